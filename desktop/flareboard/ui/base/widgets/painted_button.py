"""A real button, for the keyboard and screen readers, that paints its own face."""

from PySide6.QtCore import QEvent, QRectF, Qt, Signal
from PySide6.QtGui import QCursor, QEnterEvent, QFocusEvent, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton

from flareboard.ui.base import paint, theme
from flareboard.ui.base.widgets.basic import plain_tip
from flareboard.ui.base.widgets.focus import came_by_keys, commit_typing, is_enter, paint_ring
from flareboard.ui.base.widgets.tooltips import let_clicks_through_tooltip

_KEYS_IN_USE = Qt.WidgetAttribute.WA_KeyboardFocusChange


class PaintedButton(QAbstractButton):
    hovered = Signal(bool)  # By the pointer, or by the keyboard's focus.

    def __init__(self, name: str, tip: str = "") -> None:
        super().__init__()
        self.pressed.connect(commit_typing)
        self.describe(name, tip)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    @property
    def lit(self) -> bool:
        """Qt's `underMouse` stays true for a button that has moved away from a resting pointer."""
        is_pointed_at = self.underMouse() and self.rect().contains(self.mapFromGlobal(QCursor.pos()))
        return is_pointed_at or self.hasFocus()

    def describe(self, name: str, tip: str) -> None:
        self.setAccessibleName(name)
        self.setAccessibleDescription(tip)
        self.setToolTip(plain_tip(tip))

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        raise NotImplementedError

    def draw_choice(self, painter: QPainter, accent: str, tint: int = 46, radius: float = 7) -> None:
        """The plate of one that can be picked."""
        picked = self.isChecked()
        fill = theme.colour(accent, tint) if picked else theme.HOVER if self.lit else theme.RAISED
        edge = accent if picked or self.lit else theme.LINE
        paint.plate(painter, QRectF(self.rect()), fill, edge, radius, 2 if picked else 1)

    def event(self, event: QEvent) -> bool:
        is_tooltip = event.type() == QEvent.Type.ToolTip
        handled = super().event(event)
        if is_tooltip:
            let_clicks_through_tooltip()
        return handled

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.smoothly(self) as painter:
            self.draw(painter, QRectF(self.rect()))
            if self.hasFocus() and self.window().testAttribute(_KEYS_IN_USE):
                paint_ring(painter, QRectF(self.rect()))

    def enterEvent(self, event: QEnterEvent) -> None:
        self.hovered.emit(True)
        self.update()

    def leaveEvent(self, event: QEvent) -> None:
        self.hovered.emit(False)
        self.update()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if came_by_keys(event):
            self.window().setAttribute(_KEYS_IN_USE)
        self.hovered.emit(True)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.hovered.emit(False)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_enter(event):
            self.click()
        else:
            super().keyPressEvent(event)
