"""The side panel's forms: the selected thing, the board's size and the picture being traced."""

from collections.abc import Callable
from functools import partial
from typing import Any

from msgspec.structs import fields, replace
from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QFrame, QLabel, QLayout, QWidget

from flareboard.table.editing import Item
from flareboard.tools.editing.groups import Group
from flareboard.ui.base.widgets import basic
from flareboard.ui.base.widgets.controls import Slider, SpinBox
from flareboard.ui.dialogs.forms.form import Form
from flareboard.ui.screens.editor.controller import EditorController
from flareboard.ui.screens.editor.palette import thumbnail

_PICTURE = 44
_SMALLEST_BOARD, _LARGEST_BOARD = 3, 120


class SelectionPanel(QFrame):
    def __init__(self, controller: EditorController, redraw: Callable[[Item], None]) -> None:
        super().__init__()
        self._controller = controller
        self._redraw = redraw
        self._is_typing = False
        self._column = basic.column(spacing=5, margin=10)
        self.setProperty("role", "bar")
        self.setLayout(self._column)
        controller.selection_changed.connect(self._show)
        self.hide()

    def _show(self) -> None:
        if self._is_typing:
            return
        basic.clear(self._column)
        items = self._controller.selection.items
        self.setVisible(bool(items))
        if len(items) > 1:
            self._column.addWidget(basic.label(f"{len(items)} things selected", 14, bold=True))
        elif items:
            self._column.addLayout(self._heading(items[0]))
            self._add_details(items[0])

    def _heading(self, item: Item) -> QLayout:
        controller, picture = self._controller, QLabel()
        picture.setPixmap(thumbnail(controller.renderer, item, _PICTURE, self.devicePixelRatioF()))
        name = basic.label(controller.kit.stamp_of(item).name, 14, bold=True)
        place = basic.label(controller.kit.place_of(item), 12, "muted")
        words = basic.column(name, place, spacing=0)
        return basic.row(picture, words, grow=words)

    def _add_details(self, item: Item) -> None:
        controller = self._controller
        vocabulary, details = controller.vocabulary, item.details
        for field in () if controller.kit.stamp_of(item).plain else fields(details):
            label = vocabulary.caption(type(details), field.name).label
            form: Form[Any] = Form(field.type, getattr(details, field.name), vocabulary, label=label)
            form.changed.connect(partial(self._on_edited, field.name, form))
            if field.type is not bool:
                self._column.addWidget(basic.label(label, 12, "muted"))
            self._column.addWidget(form)
        if controller.kit.stamp_of(item).drawn:
            icon = controller.game_art.icon("icons/pencil")
            self._column.addWidget(basic.button("Redraw as printed…", partial(self._redraw, item), icon=icon))

    def _on_edited(self, field: str, form: Form[Any]) -> None:
        """The form stays as it is meanwhile, so that it keeps the keyboard."""
        controller = self._controller
        for item in controller.selection.items:
            changed = item._replace(details=replace(item.details, **{field: form.value()}))
            self._is_typing = True
            controller.rearrange("Change", Group((changed,), controller.selection.grip))
            self._is_typing = False
        if not controller.selection.items:
            self._show()


class BoardSizePanel(QWidget):
    def __init__(self, controller: EditorController) -> None:
        super().__init__()
        self._controller = controller
        self._spin_boxes = [basic.named(SpinBox(), name) for name in ("Columns", "Rows")]
        for spin_box in self._spin_boxes:
            spin_box.setKeyboardTracking(False)
            spin_box.setToolTip(spin_box.accessibleName())
            spin_box.valueChanged.connect(self._on_edited)
        columns, rows = self._spin_boxes
        self.setLayout(basic.row(basic.heading("Board"), basic.STRETCH, columns, basic.label("×"), rows))
        controller.committed.connect(self._show)
        self._show()

    def _show(self) -> None:
        size = self._controller.kit.size(self._controller.mission)
        if size is None:
            self.hide()
        for spin_box, length in zip(self._spin_boxes, size or (), strict=False):
            with QSignalBlocker(spin_box):
                # A typed mission may go beyond what is offered here.
                spin_box.setRange(min(_SMALLEST_BOARD, length), max(_LARGEST_BOARD, length))
                spin_box.setValue(length)

    def _on_edited(self) -> None:
        controller, (columns, rows) = self._controller, self._spin_boxes
        resized = controller.kit.resized(controller.mission, columns.value(), rows.value())
        controller.change("Resize the board", resized, merge_key="board")


class PicturePanel(QWidget):
    def __init__(self, controller: EditorController) -> None:
        super().__init__()
        self._controller = controller
        self._opacity = basic.named(Slider(), "Picture's opacity")
        self._opacity.setMaximum(100)
        self._opacity.valueChanged.connect(lambda percent: controller.set_opacity(percent / 100))
        remove = basic.button("Remove", controller.remove_picture, "quiet")
        heading = basic.row(basic.heading("Picture"), basic.STRETCH, remove)
        self.setLayout(basic.column(heading, self._opacity, spacing=0))
        controller.picture_changed.connect(self._show)
        self._show()

    def _show(self) -> None:
        self.setVisible(self._controller.picture is not None)
        if picture := self._controller.picture:
            with QSignalBlocker(self._opacity):
                self._opacity.setValue(round(100 * picture.opacity))
