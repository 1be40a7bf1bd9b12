"""What the bar and the team panel say, as data."""

from functools import partial

from msgspec import Struct

from flareboard.table.steps import AnyAction
from flareboard.ui.base.cards import CardFace


class Setter(partial[AnyAction]):
    """Makes the action that sets a figure to a new value. It compares by value, for the dirty checks."""

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Setter) and self._key() == other._key()

    def __hash__(self) -> int:
        return hash(self._key())

    def _key(self) -> tuple[object, ...]:
        return self.func, self.args, *self.keywords.items()


class Meter(Struct, frozen=True):
    label: str
    value: int
    most: int  # 0 for a figure with no limit.
    colour: str = ""
    setter: Setter | None = None  # With one, the figure is clicked or typed in the Tracker and in Free hand.
    art: str = ""


class Status(Struct, frozen=True):
    """Whose turn it is, and what is left of it."""

    title: str
    detail: str = ""
    art: str = ""
    actions: Meter | None = None


class Item(Struct, frozen=True):
    """Something that a hero has. Pointing at it shows its card, and clicking presses its command."""

    label: str
    art: str
    card: CardFace | None = None
    meter: Meter | None = None
    command: str = ""
    faded: bool = False


class Dashboard(Struct, frozen=True):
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
