"""The whole map as one cached picture, of which an edit repaints only the part that it disturbs."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsItem, QStyleOptionGraphicsItem, QWidget

from flareboard.ui.base import paint
from flareboard.ui.scene.paint_guard import guarded
from flareboard.ui.screens.editor.controller import Desk

_LARGEST_SPRITE_REACH = 120
_LARGEST_PIECEMEAL_CHANGE = 200  # Items


class GroundItem(QGraphicsItem):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._document = desk.document
        self._bounds = desk.surface.bounds(desk.table)
        self._used = desk.surface.used_bounds(desk.table)
        self.setZValue(-2000)
        self.setFlag(QGraphicsItem.GraphicsItemFlag.ItemUsesExtendedStyleOption)
        self.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)

    def catch_up(self) -> None:
        desk, before = self._desk, self._document
        after = self._document = desk.document
        bounds, used = desk.surface.bounds(desk.table), desk.surface.used_bounds(desk.table)
        changed = set(before.items).symmetric_difference(after.items)
        if (bounds, used) != (self._bounds, self._used):
            self.prepareGeometryChange()
            self._bounds, self._used = bounds, used
            self.update()
        elif 0 < len(changed) <= _LARGEST_PIECEMEAL_CHANGE and before.kit is after.kit:
            self.update(desk.surface.disturbed(desk.table, changed))
        else:
            self.update()

    def boundingRect(self) -> QRectF:
        return self._bounds

    @guarded
    def paint(self, painter: QPainter, option: QStyleOptionGraphicsItem, _: QWidget | None = None) -> None:
        desk = self._desk
        surface = desk.surface
        area: QRectF = option.exposedRect  # type: ignore[attr-defined]  # Missing from PySide's stubs.
        painter.setRenderHints(paint.SMOOTH)
        painter.save()
        surface.paint_ground(painter, desk.table, area)
        painter.restore()
        if picture := desk.picture:
            painter.setOpacity(picture.opacity)
            painter.drawImage(picture.rect, picture.image)
            painter.setOpacity(1)
        surface.paint_grid(painter, desk.table, area, over_picture=picture is not None)
        surface.paint_pieces(painter, desk.document.items, paint.inset(area, -_LARGEST_SPRITE_REACH))
