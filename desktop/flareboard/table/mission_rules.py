"""Objectives and rules for one mission, as data that both games with a map share."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any, ClassVar, TypeVar

from msgspec import Meta, structs

from flareboard.table.components import MARKS, Component, PieceKind, Record
from flareboard.table.meanings import naming

ELITE = "elite"  # The id of the kind of piece that a mission's elite is.
_CHANGED = "Changed for this mission."

MarkId = Annotated[str, naming("marks")]
Times = Annotated[int, Meta(ge=1, le=99)]
ComponentT = TypeVar("ComponentT", bound=Component)
KindT = TypeVar("KindT", bound=PieceKind)


class SharedGoal(Record, kw_only=True, tag_field="do"):
    file_format: ClassVar[int] = 2
    text: str = ""  # Without any, it is worded from its figures.


class MarkGoal(SharedGoal, kw_only=True):
    """Something to be done at each mark of one kind. A mark that is done leaves the board."""

    mark: MarkId = MARKS[0]
    count: Times | None = None  # None means all of them.


class DestroyMarks(MarkGoal, kw_only=True, tag="destroy"):
    """Hit marked spaces with a pickaxe, or drill or blast the walls that they lie in."""

    hits: Times = 1


class ReachMarks(MarkGoal, kw_only=True, tag="reach"):
    """End a move on each marked space."""


class WorkMarks(MarkGoal, kw_only=True, tag="work"):
    """Spend actions at each mark, as to repair or switch on something."""

    actions: Times = 1


class DeliverMarks(MarkGoal, kw_only=True, tag="deliver"):
    """Pick up marks for an action, one at a time, and end a move on another mark with each."""

    to: MarkId = MARKS[1]


class DefeatElite(SharedGoal, kw_only=True, tag="defeat-elite"):
    """Kill the elite, which is described under Changes."""


class InWords(SharedGoal, kw_only=True, tag="in-words"):
    """Anything else. You tick it yourself, in the Mission panel."""

    text: str
    optional: bool = False  # The mission can be won without it.


class BaseTrigger(Record, kw_only=True):
    """Effects that follow whenever something happens. Each game narrows its moments and effects."""

    file_format: ClassVar[int] = 2
    on: str = "round"
    of: str = ""  # The kind of piece that it must happen to, if not any.
    every: Times = 1
    once: bool = False
    text: str = ""  # Without effects, the player is told to resolve this by hand.
    effects: list[Any] = []


class KindChange(Record, kw_only=True):
    """A kind of piece as it is in one mission. Each field that has a value replaces the box's."""

    file_format: ClassVar[int] = 2
    kind: str
    name: str = ""

    def figures(self) -> Iterator[tuple[str, object]]:
        for field in self.__struct_fields__:
            if field not in ("kind", "name", "mark") and (value := getattr(self, field)) is not None:
                yield field, value

    def applied_to(self, kind: ComponentT) -> ComponentT:
        figures = dict(self.figures())
        text = f"{kind.text.removesuffix(_CHANGED).strip()} {_CHANGED}".strip() if figures else kind.text
        return structs.replace(kind, name=self.name.strip() or kind.name, text=text, **figures)


def with_changes(section: Mapping[str, ComponentT], *changes: KindChange) -> dict[str, ComponentT]:
    """A change to a kind that the section lacks is left to the mission's checks."""
    changed = dict(section)
    for change in changes:
        if change.kind in changed:
            changed[change.kind] = change.applied_to(changed[change.kind])
    return changed


def with_elite(section: dict[str, KindT], elite: KindChange | None) -> dict[str, KindT]:
    """The elite is a kind of its own, which borrows the ordinary one's picture and miniature."""
    if elite is None or (usual := section.get(elite.kind)) is None:
        return section
    kind = structs.replace(usual, name=f"Elite {usual.name}", art=usual.art or elite.kind, count=None)
    return section | {ELITE: elite.applied_to(kind)}
