"""What the dialogs for drawing a segment and a tile face have in common."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QAction, QIcon, QKeySequence, QPixmap, QUndoCommand, QUndoStack
from PySide6.QtWidgets import QButtonGroup, QLineEdit, QToolButton, QWidget

from flareboard.errors import FlareboardError
from flareboard.table.components import Component
from flareboard.table.editing import Item, StampKey
from flareboard.tools.box_editing import Key, keep
from flareboard.ui.box.guarded_dialog import GuardedDialog
from flareboard.ui.editor.desk import Desk
from flareboard.ui.widgets import basic
from flareboard.ui.widgets.room import size_to_fit

SheetT = TypeVar("SheetT")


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


class Stroke(QUndoCommand, Generic[SheetT]):
    def __init__(self, show: Callable[[SheetT], None], before: SheetT, after: SheetT) -> None:
        super().__init__()
        self._show, self._before, self._after = show, before, after

    def redo(self) -> None:
        self._show(self._after)

    def undo(self) -> None:
        self._show(self._before)


class PartDialog(GuardedDialog, Generic[SheetT]):
    saved = Signal(str)  # The part's id.

    def __init__(self, desk: Desk, title: str, item: Item | None, parent: QWidget | None) -> None:
        super().__init__(title, parent)
        self._desk, self._item = desk, item
        self.name = basic.named(QLineEdit(), "Name")
        self.name.setPlaceholderText("Name")
        self._history = QUndoStack(self)
        size_to_fit(self, 780, 640)

    def drawn(self) -> SheetT:
        """A copy of what is on the pad."""
        raise NotImplementedError

    def put_on_pad(self, sheet: SheetT) -> None:
        """The pad gets a copy."""
        raise NotImplementedError

    def parts(self, name: str) -> tuple[dict[Key, Component], StampKey]:
        """What to keep, and the stamp that will lay it. Raises FlareboardError if it is not finished."""
        raise NotImplementedError

    def lay_out(self, beside_name: Sequence[QWidget], pad: QWidget, help_text: str) -> None:
        buttons = basic.button("Cancel", self.reject), basic.button("Keep in My box", self._keep, "primary")
        steps = (
            self._step_button(self._history.createUndoAction(self), "undo", "Ctrl+Z"),
            self._step_button(self._history.createRedoAction(self), "redo", "Ctrl+Shift+Z", "Ctrl+Y"),
        )
        foot = basic.row(*steps, self.message, *buttons)
        foot.setStretchFactor(self.message, 1)
        head, hint = basic.row(self.name, *beside_name), basic.label(help_text, 12, "muted")
        layout = basic.column(head, pad, hint, foot, spacing=10, margin=14)
        layout.setStretchFactor(pad, 1)
        self.setLayout(layout)
        self._at_first = self._settled = self.drawn()

    def end_stroke(self) -> None:
        """One undo step, unless it changed nothing."""
        if (drawn := self.drawn()) != self._settled:
            self._history.push(Stroke(self._settle, self._settled, drawn))

    def reject(self) -> None:
        if self.drawn() == self._at_first:
            self.close_anyway()
        else:
            self.ask_before_losing("This drawing has not been kept.", {"Throw it away": self.close_anyway})

    def _settle(self, sheet: SheetT) -> None:
        self._settled = sheet
        self.put_on_pad(sheet)

    def _step_button(self, action: QAction, icon: str, *keys: str) -> QWidget:
        action.setIcon(self._desk.look.icon(f"icons/{icon}"))
        action.setShortcuts([QKeySequence(key) for key in keys])
        return basic.named(basic.tool_button(action), icon.title())

    def _keep(self) -> None:
        name = self.name.text().strip()
        try:
            if not name:
                self.name.setFocus()
                raise FlareboardError("Give it a name.")
            parts, stamp = self.parts(name)
            keep(self._desk.mission.game, parts)
        except FlareboardError as error:
            self.say(str(error), "bad")
            return
        self._desk.take_up(stamp, self._item)
        self.saved.emit(stamp[1])
        self.accept()
