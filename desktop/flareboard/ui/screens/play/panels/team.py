"""A dashboard for each hero."""

import math
from collections.abc import Callable, Collection
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from flareboard.ui.base import paint, theme
from flareboard.ui.base.widgets.painted_panel import Hotspot
from flareboard.ui.model.dashboards import Dashboard, Item, Meter
from flareboard.ui.screens.play.panels.hand_over import draw_switch
from flareboard.ui.screens.play.panels.panel import Panel

_HEAD = 50
_ROW = 23
_CHIP = 29
_GAP = 5
_SWITCH_AT = QPointF(20, -6)  # Across the foot of the portrait.


def _health_bar(head: QRectF) -> QRectF:
    return QRectF(head.x() + 46, head.y() + 33, head.width() - 74, 8)


def _row_bar(meter: Meter, row: QRectF) -> QRectF:
    width = min(55, 11 * max(meter.most, meter.value))
    return QRectF(row.right() - width + 2, row.center().y() - 5, width, 10)


class TeamPanel(Panel):
    content: tuple[list[Dashboard], Collection[str], bool]

    def read(self) -> tuple[list[Dashboard], Collection[str], bool]:
        play = self.controller.shown
        return self.controller.view.dashboards(play), self.controller.match.state.teammates, play.is_tracker

    def draw(self, painter: QPainter, width: float) -> float:
        y = 0.0
        for dashboard in self.content[0]:
            y += self._draw_dashboard(painter, dashboard, QRectF(_GAP, y, width - 2 * _GAP, 0)) + _GAP
        return y

    def _draw_dashboard(self, painter: QPainter, dashboard: Dashboard, rect: QRectF) -> float:
        """Draw one below the top of `rect`, and return its height."""
        left, width = rect.x() + 6, rect.width() - 12
        per_row = max(1, int((width + 3) // (_CHIP + 3)))
        chip_rows = math.ceil(len(dashboard.chips) / per_row)
        rect.setHeight(_HEAD + len(dashboard.rows) * _ROW + chip_rows * (_CHIP + 3) + 6)
        edge = dashboard.colour if dashboard.active else theme.LINE
        self.layers.paint(painter, rect, paint.plate, rect, theme.RAISED, edge, 8, 1 + dashboard.active)
        head = QRectF(left, rect.y() + 4, width, _HEAD - 6)
        self.hotspots.append(
            Hotspot(head, dashboard.name, "", dashboard.card, partial(self._pick, dashboard))
        )
        self.layers.paint(painter, paint.inset(head, -2), self._draw_head, dashboard, head)
        if health := dashboard.health:
            self.add_pips(replace(health, label=f"{dashboard.name}: {health.label}"), _health_bar(head))
        if not self.content[2]:
            switch_at = head.bottomLeft() + _SWITCH_AT
            self.hotspots.append(draw_switch(painter, self.controller, dashboard.piece, switch_at))
        for index, condition in enumerate(dashboard.conditions):
            spot = QRectF(head.right() - 18 - 19 * index, head.y(), 18, 18)
            self.game_art.draw(painter, condition.art, spot)
            self.hotspots.append(Hotspot(spot, condition.label, condition.label, condition.card))
        y = rect.y() + _HEAD
        for item in dashboard.rows:
            self._add_item(painter, self._draw_row, item, row_rect := QRectF(left, y, width, _ROW - 1))
            if meter := item.meter:
                self.add_pips(replace(meter, label=f"{item.label}: {meter.label}"), _row_bar(meter, row_rect))
            y += _ROW
        for index, item in enumerate(dashboard.chips):
            row, place = divmod(index, per_row)
            spot = QRectF(left + place * (_CHIP + 3), y + 2 + row * (_CHIP + 3), _CHIP, _CHIP)
            self._add_item(painter, self._draw_chip, item, spot)
            if item.meter:
                self.add_stepper(replace(item.meter, label=item.label, most=0), spot)
        return rect.height()

    def _draw_head(self, painter: QPainter, dashboard: Dashboard, rect: QRectF) -> None:
        self.game_art.draw(painter, dashboard.art, QRectF(rect.x(), rect.y() + 2, 40, 40))
        text = rect.adjusted(46, 0, 0, 0)
        name_room = text.width() - 19 * len(dashboard.conditions)
        paint.line(
            painter, QRectF(text.x(), text.y(), name_room, 17), dashboard.name, theme.font(13, bold=True)
        )
        detail = QRectF(text.x(), text.y() + 16, text.width(), 14)
        paint.line(
            painter, detail, dashboard.detail, theme.font(10), theme.TEXT if dashboard.active else theme.MUTED
        )
        if health := dashboard.health:
            colour = health.colour or (theme.GOOD if 2 * health.value > health.most else theme.BAD)
            bar = _health_bar(rect)
            paint.pips(painter, bar, health.value, health.most, colour)
            figure = QRectF(bar.right() - 8, bar.y() - 4, 36, 16)
            paint.line(
                painter, figure, f"{health.value}/{health.most}", theme.font(10, bold=True), align=paint.RIGHT
            )

    def _draw_row(self, painter: QPainter, item: Item, rect: QRectF) -> None:
        painter.setOpacity(0.45 if item.faded else 1)
        self.game_art.draw(painter, item.art, paint.square(QPointF(rect.x() + 11, rect.center().y()), 21))
        meter_width = _row_bar(item.meter, rect).width() if item.meter else 0
        paint.line(painter, rect.adjusted(26, 0, -meter_width - 3, 0), item.label, theme.font(11))
        if meter := item.meter:
            bar = _row_bar(meter, rect)
            paint.pips(painter, bar, meter.value, meter.most, meter.colour or self.game_art.accent)

    def _draw_chip(self, painter: QPainter, item: Item, rect: QRectF) -> None:
        painter.setOpacity(0.45 if item.faded else 1)
        paint.plate(painter, rect, theme.BACKGROUND, (item.card and item.card.colour) or theme.LINE, radius=5)
        self.game_art.draw(painter, item.art, paint.inset(rect, 3))
        if item.meter:
            spot = QRectF(rect.right() - 13, rect.bottom() - 13, 13, 13)
            paint.plate(painter, spot, theme.TEXT, radius=4)
            paint.line(
                painter, spot, str(item.meter.value), theme.font(10, bold=True), theme.INK, paint.CENTRE
            )

    def _add_item(
        self, painter: QPainter, draw: Callable[[QPainter, Item, QRectF], None], item: Item, rect: QRectF
    ) -> None:
        self.layers.paint(painter, paint.inset(rect, -1), draw, replace(item, command=""), rect)
        click = partial(self.controller.press, item.command) if item.command else None
        self.hotspots.append(Hotspot(rect, item.label, "" if item.card else item.label, item.card, click))

    def _pick(self, dashboard: Dashboard) -> None:
        self.controller.interrupted.emit()
        self.controller.select(dashboard.piece)
