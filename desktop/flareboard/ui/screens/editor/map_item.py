"""The whole map as one cached graphics item. An edit repaints only its dirty rectangle."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsItem, QStyleOptionGraphicsItem, QWidget

from flareboard.ui.base import paint
from flareboard.ui.scene.paint_guard import guarded
from flareboard.ui.screens.editor.controller import EditorController

_LARGEST_SPRITE_REACH = 120
_LARGEST_PIECEMEAL_CHANGE = 200  # Items


class MapItem(QGraphicsItem):
    def __init__(self, controller: EditorController) -> None:
        super().__init__()
        self._controller = controller
        self._document = controller.document
        self._bounds = controller.renderer.bounds(controller.table)
        self._used = controller.renderer.used_bounds(controller.table)
        self.setZValue(-2000)
        self.setFlag(QGraphicsItem.GraphicsItemFlag.ItemUsesExtendedStyleOption)
        self.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)

    def sync(self) -> None:
        controller, before = self._controller, self._document
        after = self._document = controller.document
        bounds, used = controller.renderer.bounds(after.table), controller.renderer.used_bounds(after.table)
        changed = set(before.items).symmetric_difference(after.items)
        if (bounds, used) != (self._bounds, self._used):
            self.prepareGeometryChange()
            self._bounds, self._used = bounds, used
            self.update()
        elif 0 < len(changed) <= _LARGEST_PIECEMEAL_CHANGE and before.kit is after.kit:
            self.update(controller.renderer.dirty_rect(controller.table, changed))
        else:
            self.update()

    def boundingRect(self) -> QRectF:
        return self._bounds

    @guarded
    def paint(self, painter: QPainter, option: QStyleOptionGraphicsItem, _: QWidget | None = None) -> None:
        controller = self._controller
        renderer = controller.renderer
        area: QRectF = option.exposedRect  # type: ignore[attr-defined]  # Missing from PySide's stubs.
        painter.setRenderHints(paint.SMOOTH)
        painter.save()
        renderer.paint_terrain(painter, controller.table, area)
        painter.restore()
        if picture := controller.picture:
            painter.setOpacity(picture.opacity)
            painter.drawImage(picture.rect, picture.image)
            painter.setOpacity(1)
        renderer.paint_grid(painter, controller.table, area, over_picture=picture is not None)
        renderer.paint_pieces(painter, controller.document.items, paint.inset(area, -_LARGEST_SPRITE_REACH))
