"""The keyboard's place on the board: four corners, which no overlay resembles."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath
from PySide6.QtWidgets import QGraphicsItem, QStyleOptionGraphicsItem, QWidget

from flareboard.ui.base import paint, theme
from flareboard.ui.scene.board_scene import ABOVE_PIECES
from flareboard.ui.scene.paint_guard import guarded

_ARM = 0.28  # Of the shorter side.
_LONGEST_ARM = 40
_STROKES = ((theme.INK, 7), (theme.TEXT, 3))


class CursorItem(QGraphicsItem):
    def __init__(self) -> None:
        super().__init__()
        self.rect = QRectF()
        self.setZValue(ABOVE_PIECES)  # Under the tags, which a small cell leaves no room beside.
        self.hide()

    def frame(self, rect: QRectF) -> None:
        self.prepareGeometryChange()
        self.rect = rect
        self.show()

    def boundingRect(self) -> QRectF:
        return paint.inset(self.rect, -_LONGEST_ARM)

    @guarded
    def paint(self, painter: QPainter, _: QStyleOptionGraphicsItem, __: QWidget | None = None) -> None:
        painter.setRenderHints(paint.SMOOTH)
        for colour, width in _STROKES:
            pen = paint.pen(colour, width * painter.device().devicePixelRatioF())
            pen.setCosmetic(True)
            painter.strokePath(self._corners(), pen)

    def _corners(self) -> QPainterPath:
        rect, path = self.rect, QPainterPath()
        arm = min(_LONGEST_ARM, _ARM * min(rect.width(), rect.height()))
        for x, across in ((rect.left(), arm), (rect.right(), -arm)):
            for y, down in ((rect.top(), arm), (rect.bottom(), -arm)):
                path.addPolygon([QPointF(x + across, y), QPointF(x, y), QPointF(x, y + down)])
        return path
