"""The place and brush tools, for a stamp from the palette or the clipboard."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from flareboard.table.editing import Item, Point
from flareboard.tools.editing.groups import Group
from flareboard.ui.screens.editor.controller import EditorController
from flareboard.ui.screens.editor.highlights import paint_ghost
from flareboard.ui.screens.editor.tools.tool import GroupTransform, Tool, along


class PlaceTool(Tool):
    def __init__(self, controller: EditorController, group: Group, verb: str = "Place") -> None:
        super().__init__(controller)
        self.group = group
        self._label = f"{verb} {group.name(controller.kit)}"

    def hint(self) -> str:
        stamps = [self.controller.kit.stamp_of(item) for item in self.group.items]
        keys = " R or a right click turns it, F flips it." if len(stamps) > 1 or stamps[0].turns else ""
        return f"{self._label}: click the map.{keys} Esc puts it down."

    def release(self, position: QPointF) -> None:
        items = self.group.items
        self.drop(position, just_one=len(items) > 1 or self.controller.kit.stamp_of(items[0]).single)

    def drop(self, position: QPointF, *, just_one: bool) -> None:
        """With `just_one` it is left selected, ready to be turned. Otherwise the tool stays active."""
        controller, held = self.controller, self._group_at(position)
        select = held if just_one else None
        placed = controller.try_change(self._label, lambda: controller.document.adding(held.items), select)
        if placed and just_one:
            controller.tool_finished.emit()

    def reorient(self, transform: GroupTransform) -> bool:
        self.group = transform(self.group)
        return True

    def paint(self, painter: QPainter) -> None:
        if self.pointer is not None:
            items = self._group_at(self.pointer).items
            paint_ghost(painter, self.controller.renderer, items, fits=self.fits(items))

    def _group_at(self, position: QPointF) -> Group:
        return self.group.held_at(self.controller.renderer.snap(position, self.group))


class BrushTool(PlaceTool):
    def __init__(self, controller: EditorController, group: Group) -> None:
        super().__init__(controller, group, "Paint")
        self._painted: set[Point] = set()

    def hint(self) -> str:
        return f"{self._label}: click or drag over the map. Esc puts the brush down."

    def press(self, position: QPointF, *, adding: bool) -> None:
        self.drag(position, position)

    def drag(self, start: QPointF, end: QPointF) -> None:
        fresh: list[Item] = []
        for held in map(self._group_at, along(start, end)):
            if held.grip not in self._painted and self.fits(held.items):
                self._painted.add(held.grip)
                fresh += held.items
        document = self.controller.document
        fresh = [item for item in fresh if item not in document.items]
        if fresh and (painted := document.adding(fresh)) != document.mission:
            self.controller.preview(painted)

    def release(self, position: QPointF) -> None:
        self.controller.change(self._label, self.controller.document.mission)
        self.controller.unflag([self.controller.kit.name_of(point) for point in self._painted])
        self._painted.clear()

    def cancel(self) -> None:
        self._painted.clear()
        self.controller.cancel_preview()
