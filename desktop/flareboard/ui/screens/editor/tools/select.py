"""Selecting by a click or a box, and dragging the selection."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPolygonF

from flareboard.table.editing import Item, shift_between, without
from flareboard.tools.editing.groups import Group
from flareboard.ui.base import theme
from flareboard.ui.screens.editor.controller import EditorController
from flareboard.ui.screens.editor.highlights import cells_of, highlight, paint_ghost
from flareboard.ui.screens.editor.tools.tool import GroupTransform, Tool


class SelectTool(Tool):
    def __init__(self, controller: EditorController) -> None:
        super().__init__(controller)
        self._start = QPointF()
        self._adding = False
        self._dragging = False
        self._carried: Group | None = None  # While it is None, a drag draws a box.

    def hint(self) -> str:
        if self.controller.selection.items:
            return "Drag to move. R turns, F flips, Delete erases. Click again for what lies beneath."
        if self.controller.document.items:
            return "Click to select, drag to move. For a box, drag from an empty place or hold Shift."
        return "Drag something from the palette onto the board, or click it and then the board."

    def press(self, position: QPointF, *, adding: bool) -> None:
        self._start, self._adding = position, adding

    def drag(self, start: QPointF, end: QPointF) -> None:
        controller, under = self.controller, self.items_under(self._start)
        if not self._dragging and under and not self._adding:
            if not any(item in controller.selection.items for item in under):
                controller.select(under[:1])
            self._carried = controller.selection
        self._dragging = True

    def release(self, position: QPointF) -> None:
        if self._carried:
            self.controller.rearrange("Move", self._carried_to(self._carried, position))
        elif self._dragging:
            self._select_within(QRectF(self._start, position).normalized())
        else:
            self._click(self.items_under(position))
        self.cancel()

    def cancel(self) -> None:
        self._dragging, self._carried = False, None

    def reorient(self, transform: GroupTransform) -> bool:
        self._carried = transform(self._carried) if self._carried else None
        return self._carried is not None

    def paint(self, painter: QPainter) -> None:
        if self.pointer is None:
            return
        if self._carried:
            items = self._carried_to(self._carried, self.pointer).items
            paint_ghost(painter, self.controller.renderer, items, fits=self.fits(items))
        elif self._dragging:
            highlight(painter, [QPolygonF(QRectF(self._start, self.pointer))], theme.INFO, 40, 1)
        else:
            hovered = cells_of(self.controller.renderer, self.items_under(self.pointer)[:1])
            highlight(painter, hovered, theme.TEXT, 18, 1)

    def _carried_to(self, group: Group, position: QPointF) -> Group:
        snap = self.controller.renderer.snap
        return group.shifted(shift_between(snap(self._start, group), snap(position, group)))

    def _click(self, under: list[Item]) -> None:
        chosen = list(self.controller.selection.items)
        if self._adding and under:
            self.controller.select(without(chosen, under[:1]) if under[0] in chosen else [*chosen, under[0]])
        elif len(chosen) == 1 and chosen[0] in under:
            kinds = list(dict.fromkeys(under))
            self.controller.select([kinds[(kinds.index(chosen[0]) + 1) % len(kinds)]])
        elif not self._adding:
            self.controller.select(under[:1])

    def _select_within(self, box: QRectF) -> None:
        """An item is in the box if the middle of each of its cells is."""
        controller = self.controller
        kept = set(controller.selection.items if self._adding else ())

        def is_within(item: Item) -> bool:
            return all(
                box.contains(controller.renderer.centre(point)) for point in controller.kit.covers(item)
            )

        controller.select([item for item in controller.document.items if item in kept or is_within(item)])
