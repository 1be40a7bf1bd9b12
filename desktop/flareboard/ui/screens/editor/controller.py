"""The editor's state, which its canvas, tools and panels share: the document, its history, the selection."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, cast
from zlib import crc32

from msgspec.structs import replace
from PySide6.QtCore import QObject, QRectF, Signal
from PySide6.QtGui import QImage, QUndoCommand, QUndoStack

from flareboard.files.tracings import Backdrop, Marks, Tracing, page_alone
from flareboard.table.editing import AnyKit, Item, StampKey, without
from flareboard.table.mission import Mission, Problem
from flareboard.table.play import AnyPlay
from flareboard.table.state import Space
from flareboard.table.steps import Refusal
from flareboard.tools.editing.document import Document
from flareboard.tools.editing.groups import Group
from flareboard.tools.editing.kits import load_kit
from flareboard.ui.base.art import game_art_for
from flareboard.ui.base.image_bytes import decoded, encoded
from flareboard.ui.dialogs.forms.vocabulary import Vocabulary
from flareboard.ui.model.layout import Layout
from flareboard.ui.screens.editor.map_renderer import AnyMapRenderer

_NEVER_MERGES = -1
_FIRST_OPACITY = 0.6


class Picture(NamedTuple):
    """The picture that is being traced, under the grid."""

    image: QImage
    rect: QRectF
    opacity: float


class EditorState(NamedTuple):
    mission: Mission
    selection: Group
    tracing: Tracing


class UndoHistory(NamedTuple):
    """The undo history, as plain data."""

    steps: list[tuple[str, EditorState, EditorState]]
    done: int


class MissionChange(QUndoCommand):
    def __init__(
        self, owner: "EditorController", label: str, before: EditorState, after: EditorState, key: str = ""
    ) -> None:
        super().__init__(label)
        self._controller, self.before, self.after = owner, before, after
        self._id = crc32(key.encode()) >> 1 if key else _NEVER_MERGES

    def id(self) -> int:
        return self._id

    def mergeWith(self, other: QUndoCommand) -> bool:
        """A run of typing in one field is one step."""
        assert isinstance(other, MissionChange)
        self.after = other.after
        return True

    def redo(self) -> None:
        self._controller.apply_state(self.after)

    def undo(self) -> None:
        self._controller.apply_state(self.before)


class EditorController(QObject):
    document_changed = Signal()  # The document was replaced, perhaps in the middle of a stroke.
    committed = Signal()  # A step was done, undone or redone.
    about_to_replace = Signal()  # The whole mission, or its whole map, is about to be replaced.
    selection_changed = Signal()
    refused = Signal(str)
    picture_changed = Signal()
    box_changed = Signal()
    flags_changed = Signal()
    stamp_requested = Signal(Item)
    tool_finished = Signal()

    def __init__(
        self,
        mission: Mission,
        load_renderer: Callable[[AnyKit], AnyMapRenderer],
        mission_id: str = "",
        parent: QObject | None = None,
    ) -> None:
        super().__init__(parent)
        self._mission_id, self._load_renderer = mission_id, load_renderer
        self.game_art = game_art_for(mission.game)
        self.document = Document(load_kit(mission.game, mission_id), mission)
        self.history = QUndoStack(self)
        self.selection = Group()
        self.picture: Picture | None = None
        self.tracing = Tracing()
        self.is_in_gesture = False
        self._committed = mission
        self._renderer: AnyMapRenderer | None = None

    @property
    def kit(self) -> AnyKit:
        return self.document.kit

    @property
    def mission(self) -> Mission:
        """As of the last undo step, without any stroke in progress."""
        return self._committed

    @property
    def flagged(self) -> Problem | None:
        marks = self.tracing.marks
        return Problem(marks.text, marks.spaces) if marks else None

    @property
    def page(self) -> bytes:
        """The mission's whole page as a JPEG, or nothing."""
        return self.tracing.backdrop.page if self.tracing.backdrop else b""

    @property
    def renderer(self) -> AnyMapRenderer:
        """Only a game with a map has one."""
        if self._renderer is None or self._renderer.kit is not self.kit:
            self._renderer = self._load_renderer(self.kit)
        return self._renderer

    @property
    def vocabulary(self) -> Vocabulary:
        return Vocabulary(self.game_art, self.document.box, is_suitable=lambda new: self.document.suits(new))

    @property
    def board_layout(self) -> Layout:
        return self.renderer.view.layout(self.table)

    @property
    def table(self) -> AnyPlay:
        return self.document.table

    # Changing the mission

    def preview(self, mission: Mission) -> None:
        """Preview a stroke so far. `change` or `cancel_preview` ends it."""
        if mission is not self.document.mission:
            self.document = Document(self.kit, mission)
            self.document_changed.emit()

    def cancel_preview(self) -> None:
        self.preview(self._committed)

    def change(
        self,
        label: str,
        mission: Mission,
        select: Group | None = None,
        *,
        merge_key: str = "",
        tracing: Tracing | None = None,
    ) -> None:
        """One undo step, unless it changes nothing. Consecutive steps with one `merge_key` merge."""
        before = EditorState(self._committed, self.selection, self.tracing)
        after = EditorState(mission, select or Group(), tracing or self.tracing)
        if mission != self._committed or after.tracing.differs_from(self.tracing):
            self.history.push(MissionChange(self, label, before, after, merge_key))

    def replace_mission(self, label: str, mission: Mission, tracing: Tracing | None = None) -> None:
        self.about_to_replace.emit()
        self.change(label, mission, tracing=tracing)

    def try_change(self, label: str, edit: Callable[[], Mission], select: Group | None = None) -> bool:
        try:
            self.change(label, edit(), select)
        except Refusal as refusal:
            self.refused.emit(str(refusal))
            return False
        return True

    def apply_state(self, state: EditorState) -> None:
        self._committed = state.mission
        self.preview(state.mission)
        self.show_tracing(state.tracing)
        self._select(state.selection)
        self.committed.emit()

    def undo_history(self) -> UndoHistory:
        changes = [cast(MissionChange, self.history.command(index)) for index in range(self.history.count())]
        return UndoHistory([(each.text(), each.before, each.after) for each in changes], self.history.index())

    def restore_history(self, history: UndoHistory) -> None:
        for label, before, after in history.steps:
            self.history.push(MissionChange(self, label, before, after))
        self.history.setIndex(history.done)

    # The selection

    def select(self, items: Sequence[Item]) -> None:
        self._select(Group.of(self.kit, items))

    def rearrange(self, verb: str, after: Group) -> bool:
        """Put this group in the selection's place."""
        before, label = self.selection.items, f"{verb} {self.selection.name(self.kit)}"
        return self.try_change(label, lambda: self.document.replacing(before, after.items), after)

    def erase_selection(self) -> None:
        self.change(f"Erase {self.selection.name(self.kit)}", self.document.removing(self.selection.items))

    def _select(self, group: Group) -> None:
        absent = without(group.items, self.document.items)
        self.selection = group._replace(items=tuple(without(group.items, absent)))
        self.selection_changed.emit()

    # The box

    def reload_box(self) -> None:
        self.document = Document(load_kit(self.mission.game, self._mission_id), self.mission)
        self.box_changed.emit()
        self.committed.emit()

    def use_new_part(self, key: StampKey, in_place_of: Item | None = None) -> None:
        """Use a part that was just drawn: where the old one lay, or else at the pointer."""
        self.reload_box()
        stamp = self.kit.stamps[key]
        if in_place_of is not None and in_place_of in self.selection.items:
            self.rearrange("Redraw", Group.of(self.kit, [in_place_of._replace(kind=stamp.item.kind)]))
            self.unflag([self.kit.name_of(point) for point in self.kit.covers(in_place_of)])
        else:
            self.stamp_requested.emit(stamp.item)

    # Tracing

    def show_tracing(self, tracing: Tracing) -> None:
        before, self.tracing = self.tracing, tracing
        if (backdrop := tracing.backdrop) != before.backdrop:
            self.picture = None
            if backdrop and backdrop.jpeg:
                image = decoded(backdrop.jpeg, "JPEG")
                self.picture = Picture(image, QRectF(*backdrop.place), backdrop.opacity)
            self.picture_changed.emit()
        if tracing.marks != before.marks:
            self.flags_changed.emit()

    def lay_picture(
        self, image: QImage, rect: QRectF, traced: Mission | None = None, page: bytes = b""
    ) -> None:
        """One undo step, with the map that was traced from it, if there is one."""
        place = rect.x(), rect.y(), rect.width(), rect.height()
        backdrop = Backdrop(encoded(image, "JPEG"), place, _FIRST_OPACITY, page)
        if traced:
            self.replace_mission("Trace the map", traced, Tracing(backdrop))
        else:
            self.change("Lay the picture", self.mission, tracing=Tracing(backdrop, self.tracing.marks))

    def remove_picture(self) -> None:
        """From under the grid. The page stays."""
        self.change("Remove the picture", self.mission, tracing=Tracing(page_alone(self.page)))

    def remove_page(self) -> None:
        backdrop = self.tracing.backdrop
        left = replace(backdrop, page=b"") if backdrop and backdrop.jpeg else None
        self.change("Remove the page", self.mission, tracing=Tracing(left, self.tracing.marks))

    def set_opacity(self, opacity: float) -> None:
        if self.picture:
            self.picture = self.picture._replace(opacity=opacity)
            self.picture_changed.emit()

    def accept_flagged(self) -> None:
        self.change("Accept the marked spaces", self.mission, tracing=Tracing(self.tracing.backdrop))

    def flag(self, spaces: Iterable[Space], text: str) -> None:
        """Keep these spaces marked until each has been painted over or redrawn. Part of the latest step."""
        flagged = tuple(spaces)
        self.show_tracing(Tracing(self.tracing.backdrop, Marks(text, flagged) if flagged else None))
        if self.history.canUndo():
            latest = cast(MissionChange, self.history.command(self.history.index() - 1))
            latest.after = latest.after._replace(tracing=self.tracing)

    def unflag(self, spaces: Sequence[Space]) -> None:
        if self.flagged and not set(spaces).isdisjoint(self.flagged.spaces):
            self.flag((space for space in self.flagged.spaces if space not in spaces), self.flagged.text)
