"""A widget that paints itself from top to bottom, with parts that can be pointed at and clicked.

The arrow keys go through the same parts, and Enter clicks.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QFocusEvent,
    QHelpEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPixmap,
    QResizeEvent,
)
from PySide6.QtWidgets import QScrollArea, QToolTip, QWidget

from flareboard.ui.base import paint, theme
from flareboard.ui.base.cards import CardFace
from flareboard.ui.base.widgets.basic import plain_tip
from flareboard.ui.base.widgets.cached_widget import drawn_picture
from flareboard.ui.base.widgets.focus import is_enter, paint_ring
from flareboard.ui.base.widgets.input_guard import allow_repeats
from flareboard.ui.base.widgets.scale import Scale
from flareboard.ui.base.widgets.tooltips import let_clicks_through_tooltip

_WIDEST_SCROLL_BAR = 16
_OVERHANG = 4  # For an edge that is drawn across the last line.
_STEPS: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Up: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Down: 1}


class Hotspot(NamedTuple):
    rect: QRectF
    name: str
    tip: str = ""
    card: CardFace | None = None
    click: Callable[[], object] | None = None
    scale: Scale | None = None

    @property
    def spoken(self) -> str:
        how = f"Now {self.scale.value}. Type a number, plus or minus" if self.scale else ""
        words = [self.name, how, self.tip, self.card.text if self.card else ""]
        return ". ".join(filter(None, words))


class PaintedPanel(QWidget):
    """Subclasses write `draw`, and call `redraw` when what they show has changed."""

    card_hovered = Signal(object)  # The card under the pointer, or None.
    height_changed = Signal()  # It needs another height.

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.hotspots: list[Hotspot] = []
        self._hovered: Hotspot | None = None
        self._hovered_cell = QRectF()
        self._focus_index = 0
        self._has_width = False  # Until it is first laid out, any drawing would be thrown away.
        self._least_height = 0
        self._picture = QPixmap()
        self.setMouseTracking(True)

    @property
    def focused(self) -> Hotspot | None:
        """The part that the keyboard is on."""
        in_turn = self._in_reading_order() if self.hasFocus() else []
        return in_turn[self._focus_index % len(in_turn)] if in_turn else None

    @property
    def pointed_scale(self) -> Scale | None:
        """The figure that the keyboard or the pointer is on."""
        hotspot = self.focused or (self._hovered and self._hotspot_at(self._hovered.rect.center()))
        return hotspot.scale if hotspot and self.isVisible() else None

    def draw(self, painter: QPainter, width: float) -> float:
        """Paint, add the hotspots, and return the height used."""
        raise NotImplementedError

    def redraw(self) -> None:
        if not self._has_width:
            return
        room = self.minimumHeight()
        self._render()
        if self.minimumHeight() > room:
            self._render()
        if self.minimumHeight() != room:
            self.height_changed.emit()
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if self.hotspots else Qt.FocusPolicy.NoFocus)
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(self.minimumWidth(), self.minimumHeight())

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._picture.devicePixelRatio() != self.devicePixelRatioF():
            self._render()
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._picture)
            painter.setRenderHints(paint.SMOOTH)
            if self._hovered and self._hovered.click:
                paint.plate(painter, self._hovered.rect, theme.colour(theme.TEXT, 18))
            if self._hovered and self._hovered.scale and not self._hovered_cell.isEmpty():
                paint.plate(painter, self._hovered_cell, theme.colour(theme.TEXT, 50), theme.TEXT, radius=3)
            if focused := self.focused:
                paint_ring(painter, paint.inset(focused.rect, -2) & QRectF(self.rect()), radius=5)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._has_width = True
        if lost := event.oldSize().width() - event.size().width():
            # Were a scroll bar to make the panel shorter, the bar would go, and come back, without end.
            self._least_height = self.minimumHeight() if 0 < lost <= _WIDEST_SCROLL_BAR else 0
            self.redraw()
            self._least_height = 0

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._hover(hotspot := self._hotspot_at(event.position()))
        cell = hotspot.scale.cell_at(event.position()) if hotspot and hotspot.scale else QRectF()
        if cell != self._hovered_cell:
            self._hovered_cell = cell
            self.update()

    def leaveEvent(self, event: QEvent) -> None:
        self._hover(None)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        hotspot = self._hotspot_at(event.position())
        if hotspot is None or event.button() != Qt.MouseButton.LeftButton:
            return
        allow_repeats(self, 0 if hotspot.scale and hotspot.scale.repeats else None)
        if hotspot.scale:
            hotspot.scale.set(hotspot.scale.value_at(event.position()))
        elif hotspot.click:
            hotspot.click()

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.show_focus()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._hover(None)
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        focused = self.focused
        if event.key() in _STEPS:
            self._focus_index += _STEPS[event.key()]
            self.show_focus()
        elif focused and focused.click and (is_enter(event) or event.key() == Qt.Key.Key_Space):
            focused.click()
        else:
            event.ignore()

    def inputMethodQuery(self, query: Qt.InputMethodQuery) -> Any:
        """Where the Menu key opens a context menu."""
        if query == Qt.InputMethodQuery.ImCursorRectangle and (focused := self.focused):
            return focused.rect.toRect()
        return super().inputMethodQuery(query)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            hotspot = self._hotspot_at(QPointF(event.pos()))
            self._show_tip(event.globalPos(), hotspot.tip if hotspot else "")
            return True
        return super().event(event)

    def _render(self) -> None:
        """Draws the picture that every paint copies, and takes the height that it needed."""
        focused, self.hotspots = self.focused, []
        self._picture = drawn_picture(
            QSize(self.width(), self.minimumHeight() + _OVERHANG),
            self.devicePixelRatioF(),
            lambda painter: self.setMinimumHeight(
                max(self._least_height, round(self.draw(painter, self.width())))
            ),
        )
        if focused:
            self._keep_focus_on(focused)

    def _keep_focus_on(self, old: Hotspot) -> None:
        """Parts above it may have come or gone. Of several with its name, it is the nearest."""
        distances = {
            index: (spot.rect.center() - old.rect.center()).manhattanLength()
            for index, spot in enumerate(self._in_reading_order())
            if spot.name == old.name
        }
        self._focus_index = min(distances, key=distances.__getitem__, default=self._focus_index)

    def _in_reading_order(self) -> list[Hotspot]:
        return sorted(self.hotspots, key=lambda spot: (round(spot.rect.top()), spot.rect.left()))

    def scroll_to(self, rect: QRectF) -> None:
        area = self.parentWidget()
        while area and not isinstance(area, QScrollArea):
            area = area.parentWidget()
        if isinstance(area, QScrollArea):
            centre = self.mapTo(area.widget(), rect.center().toPoint())
            area.ensureVisible(centre.x(), centre.y(), 0, round(rect.height() / 2))

    def show_focus(self) -> None:
        if (focused := self.focused) is None:
            return
        self.scroll_to(focused.rect)
        self._hovered, self._hovered_cell = focused, QRectF()
        self.card_hovered.emit(focused.card)
        self.setAccessibleDescription(focused.spoken)
        self._show_tip(self.mapToGlobal(focused.rect.bottomLeft().toPoint()), focused.tip)
        self.update()

    def _show_tip(self, position: QPoint, tip: str) -> None:
        QToolTip.showText(position, plain_tip(tip), self)
        let_clicks_through_tooltip()

    def hotspot_for(self, event: QContextMenuEvent) -> Hotspot | None:
        """Under the pointer, or else the one that the keyboard is on. One with a card comes first."""
        if event.reason() != QContextMenuEvent.Reason.Mouse and self.focused:
            return self.focused
        there = [spot for spot in reversed(self.hotspots) if spot.rect.contains(QPointF(event.pos()))]
        return max(there, key=lambda spot: spot.card is not None, default=None)

    def _hotspot_at(self, point: QPointF) -> Hotspot | None:
        return next((spot for spot in reversed(self.hotspots) if spot.rect.contains(point)), None)

    def _hover(self, hotspot: Hotspot | None) -> None:
        if (hotspot and hotspot.rect) != (self._hovered and self._hovered.rect):
            self._hovered = hotspot
            clickable = hotspot is not None and (hotspot.click or hotspot.scale)
            self.setCursor(Qt.CursorShape.PointingHandCursor if clickable else Qt.CursorShape.ArrowCursor)
            self.card_hovered.emit(hotspot.card if hotspot else None)
            self.update()
