"""The base class of the dialogs for drawing a segment and a tile face."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic, TypeVar, cast

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QAction, QIcon, QKeySequence, QPixmap, QUndoCommand, QUndoStack
from PySide6.QtWidgets import QButtonGroup, QLineEdit, QToolButton, QWidget

from flareboard.errors import FlareboardError
from flareboard.files.box_drafts import Edit
from flareboard.files.boxes import corrected_box
from flareboard.files.disk import file_stem
from flareboard.table.components import Component
from flareboard.table.editing import Item, StampKey
from flareboard.table.play import BoxT
from flareboard.tools.box_editing import Key, keep
from flareboard.ui.base.widgets import basic
from flareboard.ui.base.widgets.dialog import Dialog
from flareboard.ui.dialogs.box.autosave import DraftAutosave
from flareboard.ui.screens.editor.controller import EditorController
from flareboard.ui.screens.editor.replace_dialog import ReplaceDialog

DrawingT = TypeVar("DrawingT")

_RECOVERED = "Flareboard closed before this drawing was kept. It is as you left it."


def brush_button(name: str, picture: QIcon | QPixmap, group: QButtonGroup) -> QToolButton:
    button = QToolButton()
    button.setText(basic.plain_caption(f" {name}"))
    button.setAccessibleName(name)
    button.setIcon(picture)
    button.setIconSize(QSize(22, 22))
    button.setCheckable(True)
    button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
    button.setFixedSize(196, 34)
    group.addButton(button)
    return button


class Stroke(QUndoCommand, Generic[DrawingT]):
    def __init__(self, show: Callable[[DrawingT], None], before: DrawingT, after: DrawingT) -> None:
        super().__init__()
        self._show, self._before, self._after = show, before, after

    def redo(self) -> None:
        self._show(self._after)

    def undo(self) -> None:
        self._show(self._before)


class PartDialog(Dialog, Generic[DrawingT, BoxT]):
    saved = Signal(str, object)  # The part's id, and the `Drafts` that would take it back out of My box.

    def __init__(
        self, controller: EditorController, title: str, item: Item | None, parent: QWidget | None
    ) -> None:
        super().__init__(title, parent, (780, 640))
        self._controller, self._item = controller, item
        self.name = basic.named(QLineEdit(placeholderText="Name"), "Name")
        self._history = QUndoStack(self)

    @property
    def _box(self) -> BoxT:
        return cast(BoxT, self._controller.kit.box)

    def drawn(self) -> DrawingT:
        """A copy of what is on the pad."""
        raise NotImplementedError

    def set_drawing(self, drawing: DrawingT) -> None:
        """The pad gets a copy."""
        raise NotImplementedError

    def parts(self, name: str, *, as_new: bool) -> tuple[dict[Key, Component], StampKey]:
        """What to keep, and the stamp that will lay it. Raises FlareboardError if it is not finished."""
        raise NotImplementedError

    def preview(self, part: Component) -> QWidget:
        raise NotImplementedError

    def as_draft(self) -> Edit:
        """All that has been entered, finished or not."""
        raise NotImplementedError

    def restore_draft(self, draft: Edit) -> None:
        raise NotImplementedError

    def lay_out(self, beside_name: Sequence[QWidget], pad: QWidget, help_text: str) -> None:
        buttons = basic.button("Cancel", self.reject), basic.button("Keep in My box", self._keep, "primary")
        steps = (
            self._step_button(self._history.createUndoAction(self), "undo", "Ctrl+Z"),
            self._step_button(self._history.createRedoAction(self), "redo", "Ctrl+Shift+Z", "Ctrl+Y"),
        )
        foot = basic.row(*steps, self.message, *buttons, grow=self.message)
        head, hint = basic.row(self.name, *beside_name), basic.label(help_text, 12, "muted")
        self.setLayout(basic.column(head, pad, hint, foot, spacing=10, margin=14, grow=pad))
        self._committed = self.drawn()
        self.mark_untouched()

    def start_autosave(self) -> None:
        """Autosave the drawing, and bring back one of the same part that a crash left."""
        name = file_stem(f"part {self._item.role} {self._item.kind}" if self._item else "new part")
        autosave = DraftAutosave(self, self._controller.mission.game, name, self._edits)
        self._history.indexChanged.connect(autosave.note_change)
        self.name.textChanged.connect(autosave.note_change)
        autosave.recover(self._recover, _RECOVERED)

    @property
    def is_touched(self) -> bool:
        return self.drawn() != self._untouched

    def mark_untouched(self) -> None:
        """What is on the pad is kept elsewhere, so that losing it loses nothing."""
        self._untouched = self.drawn()

    def end_stroke(self) -> None:
        """One undo step, unless it changed nothing."""
        if (drawn := self.drawn()) != self._committed:
            self._history.push(Stroke(self._commit, self._committed, drawn))

    def reject(self) -> None:
        self.confirm_close("This drawing has not been kept.", has_changes=self.is_touched)

    def _edits(self) -> list[Edit]:
        return [self.as_draft()] if self.is_touched else []

    def _recover(self, edits: list[Edit]) -> bool:
        self.restore_draft(edits[0])
        self.end_stroke()
        return True

    def _commit(self, drawing: DrawingT) -> None:
        self._committed = drawing
        self.set_drawing(drawing)

    def _step_button(self, action: QAction, icon: str, *keys: str) -> QWidget:
        action.setIcon(self._controller.game_art.icon(f"icons/{icon}"))
        action.setShortcuts([QKeySequence(key) for key in keys])
        return basic.named(basic.tool_button(action), icon.title())

    def _keep(self, *, as_new: bool = False, may_replace: bool = False) -> None:
        name, game_id = self.name.text().strip(), self._controller.mission.game
        with self.problems_said():
            if not name:
                self.name.setFocus()
                raise FlareboardError("Give it a name.")
            parts, stamp = self.parts(name, as_new=as_new)
            kept = corrected_box(game_id)  # Not the editor's: another window or a pack may differ from it.
            parts = {key: part for key, part in parts.items() if part != key.within(self._box)}
            earlier = {key: key.within(kept) for key in parts}
            replaced = [(old, parts[key]) for key, old in earlier.items() if old and old != parts[key]]
            if not as_new and any(key.within(self._box) not in (None, earlier[key]) for key in parts):
                self._keep_both()  # It came in the mission's pack, and would hide the one in My box.
            elif replaced and not may_replace:
                self._ask_before_replacing(*replaced[0])
            else:
                if parts:
                    keep(game_id, parts)
                self._controller.use_new_part(stamp, self._item)
                self.saved.emit(stamp[1], earlier)
                self.accept()

    def _ask_before_replacing(self, old: Component, new: Component) -> None:
        dialog = ReplaceDialog(old.name, self.preview(old), self.preview(new), self)
        dialog.replace_requested.connect(partial(self._keep, may_replace=True))
        dialog.both_requested.connect(self._keep_both)
        dialog.open()

    def _keep_both(self) -> None:
        self._controller.reload_box()  # So that its id is new to the file too.
        self._keep(as_new=True)
