"""What the bar and the team panel say, as data."""

from dataclasses import dataclass

from flareboard.ui.base.cards import CardFace


@dataclass(frozen=True)
class Meter:
    label: str
    value: int
    most: int
    colour: str = ""


@dataclass(frozen=True)
class Status:
    """Whose turn it is, and what is left of it."""

    title: str
    detail: str = ""
    art: str = ""
    actions: Meter | None = None


@dataclass(frozen=True)
class Item:
    """Something that a hero has. Pointing at it shows its card, and clicking presses its command."""

    label: str
    art: str
    card: CardFace | None = None
    meter: Meter | None = None
    command: str = ""
    faded: bool = False


@dataclass(frozen=True)
class Dashboard:
    piece: str
    name: str
    art: str
    colour: str
    card: CardFace
    detail: str = ""
    active: bool = False
    health: Meter | None = None
    conditions: tuple[Item, ...] = ()
    rows: tuple[Item, ...] = ()  # A line each, as for weapons.
    chips: tuple[Item, ...] = ()  # Small cards side by side.
