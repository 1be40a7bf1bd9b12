"""The eraser tool."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from flareboard.table.editing import Item, Point
from flareboard.tools.editing.document import Document
from flareboard.tools.editing.groups import Group
from flareboard.ui.base import theme
from flareboard.ui.screens.editor.controller import EditorController
from flareboard.ui.screens.editor.highlights import cells_of, highlight
from flareboard.ui.screens.editor.tools.tool import Tool, along


class EraseTool(Tool):
    """A stroke keeps to the layer that it first met, so sweeping up tokens spares the tile beneath."""

    def __init__(self, controller: EditorController) -> None:
        super().__init__(controller)
        self._erased: list[Item] = []
        self._visited: set[Point] = set()

    def hint(self) -> str:
        return "Erase: click or drag over whatever lies on top."

    def press(self, position: QPointF, *, adding: bool) -> None:
        self.drag(position, position)

    def drag(self, start: QPointF, end: QPointF) -> None:
        controller = self.controller
        for position in along(start, end):
            point, (document, under) = controller.renderer.points_at(position)[0], self._topmost(position)
            if under and point not in self._visited and self._is_in_layer(under[0]):
                self._erased.append(under[0])
                controller.preview(document.removing(under))
            self._visited.add(point)

    def release(self, position: QPointF) -> None:
        name = Group(tuple(self._erased)).name(self.controller.kit)
        self.controller.change(f"Erase {name}", self.controller.document.mission)
        self.cancel()

    def cancel(self) -> None:
        self._erased, self._visited = [], set()
        self.controller.cancel_preview()

    def paint(self, painter: QPainter) -> None:
        doomed = [item for item in self._topmost(self.pointer)[1] if self._is_in_layer(item)]
        highlight(painter, cells_of(self.controller.renderer, doomed), theme.BAD, 80)

    def _topmost(self, position: QPointF | None) -> tuple[Document, list[Item]]:
        """A symbol printed on a tile is erased by itself, from a document in which it is an item."""
        document, renderer = self.controller.document, self.controller.renderer
        if position is None or not (under := self.items_under(position)):
            return document, []
        document = document.detaching(under[0], renderer.points_at(position)[0])
        return document, renderer.items_under(document, position)[:1]

    def _is_in_layer(self, item: Item) -> bool:
        stamp_of = self.controller.kit.stamp_of
        return not self._erased or stamp_of(item).layer == stamp_of(self._erased[0]).layer
