"""The bar's plate, which says whose turn it is and how many actions are left."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from flareboard.ui.base import paint, theme
from flareboard.ui.base.art import GameArt
from flareboard.ui.base.widgets.painted_panel import PaintedPanel
from flareboard.ui.model.dashboards import Status

STATUS_WIDTH, _STATUS_HEIGHT = 202, 68


class StatusPanel(PaintedPanel):
    def __init__(self, game_art: GameArt, parent: QWidget) -> None:
        super().__init__(parent)
        self.game_art = game_art
        self.status = Status("")
        self.setGeometry(0, 0, STATUS_WIDTH, _STATUS_HEIGHT)

    def show_status(self, status: Status) -> None:
        if status != self.status:
            self.status = status
            self.setAccessibleName(f"{status.title}. {status.detail}")
            self.redraw()

    def draw(self, painter: QPainter, width: float) -> float:
        status = self.status
        left = 64 if status.art else 12
        if status.art:
            self.game_art.draw(painter, status.art, QRectF(8, 11, 48, 48))
        room, top = width - left - 4, 9 if status.actions else 16
        paint.line(painter, QRectF(left, top, room, 20), status.title, theme.font(14, bold=True))
        paint.line(painter, QRectF(left, top + 20, room, 16), status.detail, theme.font(11), theme.MUTED)
        if meter := status.actions:
            pips = QRectF(left, 50, min(room - 6, 28 * max(meter.most, meter.value)), 9)
            paint.pips(painter, pips, meter.value, meter.most, meter.colour or self.game_art.accent)
        return _STATUS_HEIGHT
