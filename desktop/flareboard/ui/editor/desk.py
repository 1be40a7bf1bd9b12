"""The editor's state, which its canvas, tools and panels share: the document, its history, the selection."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, cast
from zlib import crc32

from PySide6.QtCore import QObject, QRectF, Signal
from PySide6.QtGui import QImage, QUndoCommand, QUndoStack

from flareboard.table.editing import AnyKit, Item, StampKey, without
from flareboard.table.mission import Mission, Problem
from flareboard.table.play import AnyPlay
from flareboard.table.state import Space
from flareboard.table.steps import Refusal
from flareboard.tools.editing.document import Document
from flareboard.tools.editing.groups import Group
from flareboard.tools.editing.kits import load_kit
from flareboard.ui.editor.surface import AnySurface, load_surface
from flareboard.ui.view import look_of

_NEVER_MERGES = -1


class Picture(NamedTuple):
    """What is being traced."""

    image: QImage
    rect: QRectF
    opacity: float = 0.6


class Moment(NamedTuple):
    mission: Mission
    selection: Group


class Past(NamedTuple):
    """The undo history, as plain data."""

    steps: list[tuple[str, Moment, Moment]]
    done: int


class Change(QUndoCommand):
    def __init__(self, desk: "Desk", label: str, before: Moment, after: Moment, *, typed: bool) -> None:
        super().__init__(label)
        self._desk, self.before, self.after = desk, before, after
        self._run = crc32(label.encode()) >> 1 if typed else _NEVER_MERGES

    def id(self) -> int:
        return self._run

    def mergeWith(self, other: QUndoCommand) -> bool:
        """A run of typing in one field is one step."""
        assert isinstance(other, Change)
        self.after = other.after
        return True

    def redo(self) -> None:
        self._desk.settle(self.after)

    def undo(self) -> None:
        self._desk.settle(self.before)


class Desk(QObject):
    shown = Signal()  # Another document is on show, perhaps in the middle of a stroke.
    settled = Signal()  # A step was done, undone or redone.
    selected = Signal()
    refused = Signal(str)
    picture_changed = Signal()
    box_changed = Signal()
    flags_changed = Signal()
    stamp_wanted = Signal(Item)
    tool_finished = Signal()

    def __init__(self, mission: Mission, mission_id: str = "", parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._mission_id = mission_id
        self.look = look_of(mission.game)
        self.document = Document(load_kit(mission.game, mission_id), mission)
        self.history = QUndoStack(self)
        self.selection = Group()
        self.picture: Picture | None = None
        self.flagged: Problem | None = None
        self.is_in_gesture = False
        self._settled = mission
        self._surface: AnySurface | None = None

    @property
    def kit(self) -> AnyKit:
        return self.document.kit

    @property
    def mission(self) -> Mission:
        """As of the last whole step."""
        return self._settled

    @property
    def surface(self) -> AnySurface:
        """Only a game with a map has one."""
        if self._surface is None or self._surface.kit is not self.kit:
            self._surface = load_surface(self.kit)
        return self._surface

    @property
    def table(self) -> AnyPlay:
        return self.document.table

    # Changing the mission

    def show(self, mission: Mission) -> None:
        """Show a stroke so far. `change` or `abandon` ends it."""
        if mission is not self.document.mission:
            self.document = Document(self.kit, mission)
            self.shown.emit()

    def abandon(self) -> None:
        self.show(self._settled)

    def change(
        self, label: str, mission: Mission, select: Group | None = None, *, typed: bool = False
    ) -> None:
        """One undo step, unless it changes nothing."""
        if mission != self._settled:
            before, after = Moment(self._settled, self.selection), Moment(mission, select or Group())
            self.history.push(Change(self, label, before, after, typed=typed))

    def attempt(self, label: str, edit: Callable[[], Mission], select: Group | None = None) -> bool:
        try:
            self.change(label, edit(), select)
        except Refusal as refusal:
            self.refused.emit(str(refusal))
            return False
        return True

    def settle(self, moment: Moment) -> None:
        self._settled = moment.mission
        self.show(moment.mission)
        self._select(moment.selection)
        self.settled.emit()

    def past(self) -> Past:
        changes = [cast(Change, self.history.command(index)) for index in range(self.history.count())]
        return Past([(each.text(), each.before, each.after) for each in changes], self.history.index())

    def relive(self, past: Past) -> None:
        for label, before, after in past.steps:
            self.history.push(Change(self, label, before, after, typed=False))
        self.history.setIndex(past.done)

    # The selection

    def select(self, items: Sequence[Item]) -> None:
        self._select(Group.of(self.kit, items))

    def rearrange(self, verb: str, after: Group) -> bool:
        """Put this group in the selection's place."""
        before, label = self.selection.items, f"{verb} {self.selection.name(self.kit)}"
        return self.attempt(label, lambda: self.document.replacing(before, after.items), after)

    def erase_selection(self) -> None:
        self.change(f"Erase {self.selection.name(self.kit)}", self.document.removing(self.selection.items))

    def _select(self, group: Group) -> None:
        absent = without(group.items, self.document.items)
        self.selection = group._replace(items=tuple(without(group.items, absent)))
        self.selected.emit()

    # The box

    def reload_box(self) -> None:
        self.document = Document(load_kit(self.mission.game, self._mission_id), self.mission)
        self.box_changed.emit()
        self.settled.emit()

    def take_up(self, key: StampKey, in_place_of: Item | None = None) -> None:
        """Use a part that was just drawn: where the old one lay, or else at the pointer."""
        self.reload_box()
        stamp = self.kit.stamps[key]
        if in_place_of is not None and in_place_of in self.selection.items:
            self.rearrange("Redraw", Group.of(self.kit, [in_place_of._replace(kind=stamp.item.kind)]))
            self.unflag([self.kit.name_of(point) for point in self.kit.covers(in_place_of)])
        else:
            self.stamp_wanted.emit(stamp.item)

    # Tracing

    def lay_picture(self, image: QImage, rect: QRectF) -> None:
        self.set_picture(Picture(image, rect))

    def set_picture(self, picture: Picture | None) -> None:
        self.picture = picture
        self.picture_changed.emit()

    def flag(self, spaces: Iterable[Space], text: str) -> None:
        """Keep these spaces marked and listed until each has been painted over or redrawn."""
        flagged = tuple(spaces)
        self.flagged = Problem(text, flagged) if flagged else None
        self.flags_changed.emit()

    def unflag(self, spaces: Sequence[Space]) -> None:
        if self.flagged and not set(spaces).isdisjoint(self.flagged.spaces):
            self.flag((space for space in self.flagged.spaces if space not in spaces), self.flagged.text)
