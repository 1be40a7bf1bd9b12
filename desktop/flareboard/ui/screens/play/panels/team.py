"""A dashboard for each hero."""

import math
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from flareboard.ui.base import paint, theme
from flareboard.ui.base.widgets.painted_panel import Hotspot
from flareboard.ui.model.dashboards import Dashboard, Item
from flareboard.ui.model.match_controller import MatchController
from flareboard.ui.screens.play.panels.hand_over import draw_switch
from flareboard.ui.screens.play.panels.panel import Panel
from flareboard.ui.screens.play.panels.piece_dialog import PieceDialog

_HEAD = 50
_ROW = 23
_CHIP = 29
_GAP = 5
_SWITCH_AT = QPointF(20, -6)  # Across the foot of the portrait.


class TeamPanel(Panel):
    def __init__(self, controller: MatchController) -> None:
        super().__init__(controller)
        self._dashboards: list[Dashboard] = []

    def redraw(self) -> None:
        self._dashboards = self.controller.view.dashboards(self.controller.shown)
        super().redraw()

    def draw(self, painter: QPainter, width: float) -> float:
        y = 0.0
        for dashboard in self._dashboards:
            y += self.draw_dashboard(painter, dashboard, QRectF(_GAP, y, width - 2 * _GAP, 0)) + _GAP
        return y

    def draw_dashboard(self, painter: QPainter, dashboard: Dashboard, rect: QRectF) -> float:
        """Draw one below the top of `rect`, and return its height."""
        left, width = rect.x() + 6, rect.width() - 12
        per_row = max(1, int((width + 3) // (_CHIP + 3)))
        chip_rows = math.ceil(len(dashboard.chips) / per_row)
        rect.setHeight(_HEAD + len(dashboard.rows) * _ROW + chip_rows * (_CHIP + 3) + 6)
        edge = dashboard.colour if dashboard.active else theme.LINE
        paint.plate(painter, rect, theme.RAISED, edge, radius=8, edge_width=2 if dashboard.active else 1)
        self._draw_head(painter, dashboard, QRectF(left, rect.y() + 4, width, _HEAD - 6))
        y = rect.y() + _HEAD
        for item in dashboard.rows:
            self._draw_row(painter, item, QRectF(left, y, width, _ROW - 1))
            y += _ROW
        for index, item in enumerate(dashboard.chips):
            row, place = divmod(index, per_row)
            self._draw_chip(
                painter, item, QRectF(left + place * (_CHIP + 3), y + 2 + row * (_CHIP + 3), _CHIP, _CHIP)
            )
        return rect.height()

    def _draw_head(self, painter: QPainter, dashboard: Dashboard, rect: QRectF) -> None:
        controller = self.controller
        piece = controller.shown.state.pieces.get(dashboard.piece)
        card = controller.view.piece_card(controller.shown, piece) if piece else None
        self.hotspots.append(Hotspot(rect, dashboard.name, card=card, click=partial(self._pick, dashboard)))
        self.game_art.draw(painter, dashboard.art, QRectF(rect.x(), rect.y() + 2, 40, 40))
        if piece:
            self.hotspots.append(draw_switch(painter, controller, piece.id, rect.bottomLeft() + _SWITCH_AT))
        text = rect.adjusted(46, 0, 0, 0)
        name_room = text.width() - 19 * len(dashboard.conditions)
        paint.line(
            painter, QRectF(text.x(), text.y(), name_room, 17), dashboard.name, theme.font(13, bold=True)
        )
        detail = QRectF(text.x(), text.y() + 16, text.width(), 14)
        paint.line(
            painter, detail, dashboard.detail, theme.font(10), theme.TEXT if dashboard.active else theme.MUTED
        )
        for index, condition in enumerate(dashboard.conditions):
            spot = QRectF(text.right() - 18 - 19 * index, text.y(), 18, 18)
            self.game_art.draw(painter, condition.art, spot)
            self.hotspots.append(Hotspot(spot, condition.label, condition.label, condition.card))
        if health := dashboard.health:
            colour = health.colour or (theme.GOOD if 2 * health.value > health.most else theme.BAD)
            bar = QRectF(text.x(), text.y() + 33, text.width() - 28, 8)
            paint.pips(painter, bar, health.value, health.most, colour)
            figure = QRectF(bar.right() - 8, bar.y() - 4, 36, 16)
            paint.line(
                painter, figure, f"{health.value}/{health.most}", theme.font(10, bold=True), align=paint.RIGHT
            )

    def _draw_row(self, painter: QPainter, item: Item, rect: QRectF) -> None:
        self._add_hotspot(item, rect)
        painter.setOpacity(0.45 if item.faded else 1)
        self.game_art.draw(painter, item.art, paint.square(QPointF(rect.x() + 11, rect.center().y()), 21))
        meter_width = min(50, 9 * max(item.meter.most, item.meter.value)) if item.meter else 0
        paint.line(painter, rect.adjusted(26, 0, -meter_width - 3, 0), item.label, theme.font(11))
        if meter := item.meter:
            bar = QRectF(rect.right() - meter_width + 2, rect.center().y() - 5, meter_width, 10)
            paint.pips(painter, bar, meter.value, meter.most, meter.colour or self.game_art.accent)
        painter.setOpacity(1)

    def _draw_chip(self, painter: QPainter, item: Item, rect: QRectF) -> None:
        self._add_hotspot(item, rect)
        painter.setOpacity(0.45 if item.faded else 1)
        paint.plate(painter, rect, theme.BACKGROUND, (item.card and item.card.colour) or theme.LINE, radius=5)
        self.game_art.draw(painter, item.art, paint.inset(rect, 3))
        if item.meter:
            spot = QRectF(rect.right() - 13, rect.bottom() - 13, 13, 13)
            paint.plate(painter, spot, theme.TEXT, radius=4)
            paint.line(
                painter, spot, str(item.meter.value), theme.font(10, bold=True), theme.INK, paint.CENTRE
            )
        painter.setOpacity(1)

    def _add_hotspot(self, item: Item, rect: QRectF) -> None:
        click = partial(self.controller.press, item.command) if item.command else None
        self.hotspots.append(Hotspot(rect, item.label, "" if item.card else item.label, item.card, click))

    def _pick(self, dashboard: Dashboard) -> None:
        self.controller.interrupted.emit()
        if self.controller.mode == "free-hand":
            PieceDialog(self.controller, dashboard.piece, self).open()
        else:
            self.controller.select(dashboard.piece)
