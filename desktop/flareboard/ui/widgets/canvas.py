"""A widget that paints itself from top to bottom, with parts that can be pointed at and clicked."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QHelpEvent, QMouseEvent, QPainter, QPaintEvent, QPixmap, QResizeEvent
from PySide6.QtWidgets import QToolTip, QWidget

from flareboard.ui.look import paint, theme
from flareboard.ui.look.cards import CardFace
from flareboard.ui.widgets.basic import plain_tip

_OVERHANG = 4  # For an edge that is drawn across the last line.


class Hotspot(NamedTuple):
    rect: QRectF
    name: str
    tip: str = ""
    card: CardFace | None = None
    click: Callable[[], object] | None = None


class Canvas(QWidget):
    """Subclasses write `draw`, and call `redraw` when what they show has changed."""

    peeked = Signal(object)  # The card under the pointer, or None.
    regrown = Signal()  # It needs another height.

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.hotspots: list[Hotspot] = []
        self._hovered: Hotspot | None = None
        self._picture = QPixmap()
        self.setMouseTracking(True)

    def draw(self, painter: QPainter, width: float) -> float:
        """Paint, add the hotspots, and return the height used."""
        raise NotImplementedError

    def redraw(self) -> None:
        room = self.minimumHeight()
        height = self._draw_afresh(room)
        if height > room:
            self._draw_afresh(height)
        if height != room:
            self.setMinimumHeight(height)
            self.regrown.emit()
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(self.minimumWidth(), self.minimumHeight())

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._picture.devicePixelRatio() != self.devicePixelRatioF():
            self._draw_afresh(self.minimumHeight())
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._picture)
            painter.setRenderHints(paint.SMOOTH)
            if self._hovered and self._hovered.click:
                paint.plate(painter, self._hovered.rect, theme.colour(theme.TEXT, 18))

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self.redraw()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._hover(self._hotspot_at(event.position()))

    def leaveEvent(self, event: QEvent) -> None:
        self._hover(None)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        hotspot = self._hotspot_at(event.position())
        if hotspot and hotspot.click and event.button() == Qt.MouseButton.LeftButton:
            hotspot.click()

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            hotspot = self._hotspot_at(QPointF(event.pos()))
            QToolTip.showText(event.globalPos(), plain_tip(hotspot.tip if hotspot else ""), self)
            return True
        return super().event(event)

    def _draw_afresh(self, room: int) -> int:
        """Draws the picture that every paint copies, and returns the height that it needed."""
        ratio = self.devicePixelRatioF()
        self._picture = QPixmap(QSize(self.width(), room + _OVERHANG) * ratio)
        self._picture.setDevicePixelRatio(ratio)
        self._picture.fill(Qt.GlobalColor.transparent)
        self.hotspots = []
        with QPainter(self._picture) as painter:
            painter.setRenderHints(paint.SMOOTH)
            return round(self.draw(painter, self.width()))

    def _hotspot_at(self, point: QPointF) -> Hotspot | None:
        return next((spot for spot in reversed(self.hotspots) if spot.rect.contains(point)), None)

    def _hover(self, hotspot: Hotspot | None) -> None:
        if (hotspot and hotspot.rect) != (self._hovered and self._hovered.rect):
            self._hovered = hotspot
            clickable = hotspot is not None and hotspot.click is not None
            self.setCursor(Qt.CursorShape.PointingHandCursor if clickable else Qt.CursorShape.ArrowCursor)
            self.peeked.emit(hotspot.card if hotspot else None)
            self.update()
