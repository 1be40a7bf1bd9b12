"""What comes in the box: the unchanging facts about pieces, cards, dice and tracks."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import Annotated, Any, Literal, Self

import msgspec
from msgspec import Meta, Struct

from flareboard.limits import MOST_COPIES
from flareboard.table.meanings import WHOLE_CARD, DieFace, Picture

Source = Literal["printed", "reported", "stand-in", "yours"]
Side = Literal["hero", "ally", "enemy", "token"]
Count = Annotated[int, Meta(ge=0, le=MOST_COPIES)]
MARKS = ("star-mark", "circle-mark", "square-mark", "triangle-mark", "cross-mark", "diamond-mark")


class Record(Struct, forbid_unknown_fields=True, omit_defaults=True):
    """Data that people may type into a file, so an unknown key is a mistake."""


class Component(Record, kw_only=True):
    name: str
    source: Source = "stand-in"
    art: Picture = ""  # Empty means the picture named like the component's id.
    text: str = ""
    stand_ins: list[str] = []  # Which fields of a printed or reported component hold figures of ours.

    @property
    def has_stand_ins(self) -> bool:
        """Whether all of it, or any of its figures, is ours."""
        return self.source == "stand-in" or (self.source != "yours" and bool(self.stand_ins))

    def as_yours(self) -> Self:
        """A copy marked as corrected or confirmed by the player, with no stand-in figures left."""
        return msgspec.structs.replace(self, source="yours", stand_ins=[])

    def marked_like(self, known: "Component") -> Self | None:
        """A copy with the source of `known`, or None if their figures differ. Art and copies may."""
        marked = msgspec.structs.replace(self, source=known.source, stand_ins=known.stand_ins)
        plain = msgspec.structs.replace(marked, art=known.art)
        if isinstance(plain, Card) and isinstance(known, Card) and plain.count != known.count:
            plain = msgspec.structs.replace(plain, count=known.count)
            marked = msgspec.structs.replace(marked, stand_ins=[n for n in known.stand_ins if n != "count"])
        return marked if plain == known else None


class PieceKind(Component, kw_only=True):
    side: Side = "token"
    count: Count | None = None  # None means that the box never runs out.
    health: Count | None = None


class Card(Component, kw_only=True):
    """Anything drawn blind: a card, a face-down token or a hidden tile."""

    count: Count = 1
    deck: str = ""  # Needed only where several decks share one section of the box.
    untold: bool = False  # Only photographed so far, with placeholders for its figures.

    @property
    def is_photographed(self) -> bool:
        return self.art.endswith(WHOLE_CARD)


class Die(Component, kw_only=True):
    faces: Annotated[list[DieFace], Meta(min_length=1)]


class DeckKind(Component, kw_only=True):
    section: str  # The field of the box that holds this deck's cards.
    reshuffles: bool = True
    tokens: bool = False  # A pool of face-down tokens or tiles rather than cards.


class TrackKind(Component, kw_only=True):
    low: int = 0
    high: int | None = None  # None makes it a heap of tokens instead of a row of spaces.
    marks: list[int] = []


class Amendment(Struct):
    """A component added or corrected during a game."""

    section: str
    id: str
    fields: dict[str, Any]


class Box(Record, kw_only=True, dict=True):
    """A game's components, in sections that map an id to a component. Each game adds its own sections."""

    dice: dict[str, Die] = {}
    decks: dict[str, DeckKind] = {}
    tracks: dict[str, TrackKind] = {}
    conditions: dict[str, Component] = {}
    terrains: dict[str, Component] = {}

    def sections(self) -> Iterator[tuple[str, Mapping[str, Component]]]:
        for name in self.__struct_fields__:
            yield name, getattr(self, name)

    @cached_property
    def piece_kinds(self) -> Mapping[str, PieceKind]:
        return {
            kind_id: kind
            for _, section in self.sections()
            for kind_id, kind in section.items()
            if isinstance(kind, PieceKind)
        }

    @property
    def marks(self) -> Mapping[str, PieceKind]:
        """The tokens that mean only what a mission makes of them."""
        return {mark: self.piece_kinds[mark] for mark in MARKS if mark in self.piece_kinds}

    def cards(self, deck: str) -> Mapping[str, Card]:
        section: dict[str, Card] = getattr(self, self.decks[deck].section)
        return {card_id: card for card_id, card in section.items() if card.deck in ("", deck)}

    def card(self, deck: str, card_id: str) -> Card:
        section: dict[str, Card] = getattr(self, self.decks[deck].section)
        return section[card_id]

    def deck_field(self, deck: str) -> str:
        """What a new card of this deck has as its `deck`: nothing, unless decks share the section."""
        sharing = sum(each.section == self.decks[deck].section for each in self.decks.values())
        return deck if sharing > 1 else ""

    def full_deck(self, deck: str) -> list[str]:
        if deck not in self._full_decks:
            self._full_decks[deck] = [
                id_ for id_, card in self.cards(deck).items() for _ in range(card.count)
            ]
        return [*self._full_decks[deck]]

    @cached_property
    def _full_decks(self) -> dict[str, list[str]]:
        """Checking a box lays out every mission several times."""
        return {}

    def differences_from(self, other: Self) -> list[Amendment]:
        """What this box adds to the other, or has differently."""
        return [
            Amendment(name, component_id, msgspec.to_builtins(component))
            for name, section in self.sections()
            for component_id, component in section.items()
            if getattr(other, name).get(component_id) != component
        ]

    def amended(self, amendments: Sequence[Amendment]) -> Self:
        if not amendments:
            return self
        sections = msgspec.to_builtins(self)
        for amendment in amendments:
            sections.setdefault(amendment.section, {})[amendment.id] = amendment.fields
        return msgspec.convert(sections, type(self))
