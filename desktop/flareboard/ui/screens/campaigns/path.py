"""A campaign as a winding path, with a round map for each mission."""

import math
from collections.abc import Iterator
from contextlib import suppress
from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import (
    QImage,
    QKeyEvent,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QRadialGradient,
    QResizeEvent,
)
from PySide6.QtWidgets import QWidget

from flareboard.errors import FlareboardError
from flareboard.table.engine import Engine
from flareboard.tools.campaigns.standing import Standing, Stop
from flareboard.tools.targets import mission_setup
from flareboard.ui.base import paint, theme
from flareboard.ui.base.art import GameArt
from flareboard.ui.base.widgets.focus import ARROWS
from flareboard.ui.base.widgets.painted_button import PaintedButton
from flareboard.ui.model.views import load_view
from flareboard.ui.scene.board_image import board_image
from flareboard.ui.screens.home.campaign_band import paint_leg, paint_marker

STATUS_WORDS = {"won": "Won", "playing": "In play", "next": "Next", "locked": "Still to come"}
_MOST_IN_A_ROW = 6
_LARGE_MAP, _SMALL_MAP = 150, 92
_HALO, _TITLE_HEIGHT = 10, 32
_SWING = 34  # How far every other stop of a single row lies below its neighbours.
_MAP_PIXELS = QSize(210, 210)
_ZOOM = 1.22  # So that a square map fills its circle.


class StopButton(PaintedButton):
    stepped = Signal(int)

    def __init__(self, stop: Stop, number: int, game_art: GameArt) -> None:
        super().__init__(f"{number}. {stop.title}", f"{stop.title}: {STATUS_WORDS[stop.status]}")
        self.stop, self.picture = stop, QImage()
        self._number, self._game_art = number, game_art
        self.setCheckable(True)
        self.setAutoExclusive(True)

    @property
    def disc(self) -> QRectF:
        side = self.height() - _TITLE_HEIGHT - 2 * _HALO
        return QRectF((self.width() - side) / 2, _HALO, side, side)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Along the path, whichever way it winds."""
        if event.key() in ARROWS:
            self.stepped.emit(sum(ARROWS[event.key()]))
        else:
            super().keyPressEvent(event)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        disc, accent, status = self.disc, self._game_art.accent, self.stop.status
        radius, is_locked = disc.width() / 2, status == "locked"
        if status in ("next", "playing"):
            glow = QRadialGradient(disc.center(), radius + _HALO)
            glow.setColorAt(radius / (radius + _HALO), theme.colour(accent, 170))
            glow.setColorAt(1, theme.colour(accent, 0))
            paint.plate(painter, paint.inset(disc, -_HALO), glow, radius=radius + _HALO)
        self._draw_map(painter, disc, is_dim=is_locked and not (self.lit or self.isChecked()))
        edge = theme.TEXT if self.isChecked() or self.lit else theme.LINE if is_locked else accent
        paint.plate(painter, paint.inset(disc, -1), None, edge, radius + 1, 4 if self.isChecked() else 2.5)
        badge = paint.square(disc.topLeft() + QPointF(radius, radius) * 0.3, 26)
        paint_marker(painter, self._game_art, badge, status, self._number)
        font = theme.font(13 if radius * 2 > _SMALL_MAP else 11, bold=True)
        title = paint.shortened(self.stop.title, font, rect.width() - 6, lines=2)
        corner, ink = QPointF(3, disc.bottom() + 7), theme.MUTED if is_locked else theme.TEXT
        paint.paragraph(painter, corner, rect.width() - 6, title, font, ink, Qt.AlignmentFlag.AlignHCenter)

    def _draw_map(self, painter: QPainter, disc: QRectF, *, is_dim: bool) -> None:
        paint.plate(painter, disc, theme.BACKGROUND, radius=disc.width() / 2)
        (outline := QPainterPath()).addEllipse(disc)
        painter.setClipPath(outline)
        painter.setOpacity(0.4 if is_dim else 1)
        painter.drawImage(paint.square(disc.center(), disc.width() * _ZOOM), self.picture)
        painter.setOpacity(1)
        painter.setClipping(False)
        if self.stop.mission is None:
            self._game_art.draw(painter, "icons/warning", paint.square(disc.center(), 36), theme.WARNING)


class CampaignPath(QWidget):
    picked = Signal(int)

    def __init__(self, standing: Standing, game_art: GameArt, maps: dict[str, QImage]) -> None:
        """`maps` is a cache by mission, which is filled while the window is idle."""
        super().__init__()
        self._game_art, self._maps = game_art, maps
        self.buttons = [StopButton(stop, n, game_art) for n, stop in enumerate(standing.stops, 1)]
        rows = math.ceil(len(self.buttons) / _MOST_IN_A_ROW)
        self._columns = math.ceil(len(self.buttons) / rows)
        self._swing = _SWING if rows == 1 else 0
        side = _LARGE_MAP if len(self.buttons) < _MOST_IN_A_ROW - 1 else _SMALL_MAP
        self._row_height = side + 2 * _HALO + _TITLE_HEIGHT
        self.setFixedHeight(rows * self._row_height + self._swing)
        for index, button in enumerate(self.buttons):
            button.setParent(self)
            button.picture = maps.get(button.stop.mission_id, QImage())
            button.clicked.connect(lambda _=False, index=index: self.picked.emit(index))
            button.stepped.connect(lambda step, index=index: self._step_to(index + step))
        self._unpainted = self._paint_maps()
        self._timer = QTimer(self, interval=0)
        self._timer.timeout.connect(self._paint_next_map)

    def resizeEvent(self, event: QResizeEvent) -> None:
        width = self.width() // self._columns
        for index, button in enumerate(self.buttons):
            row, place = divmod(index, self._columns)
            column = self._columns - 1 - place if row % 2 else place
            top = row * self._row_height + self._swing * (place % 2)
            button.setGeometry(column * width, top, width, self._row_height)

    def paintEvent(self, event: QPaintEvent) -> None:
        self._timer.start()  # No sooner, or the maps would hold up the first frame.
        with paint.smoothly(self) as painter:
            for first, second in pairwise(self.buttons):
                leg = self._leg(*(each.disc.center() + each.pos().toPointF() for each in (first, second)))
                paint_leg(painter, self._game_art, leg, 4, is_walked=first.stop.status == "won")

    def _leg(self, start: QPointF, end: QPointF) -> QPainterPath:
        leg = QPainterPath(start)
        if start.x() == end.x():  # The turn at a row's end, which goes round the title.
            reach = self.width() / self._columns * 0.62
            out = QPointF(reach if start.x() > self.width() / 2 else -reach, 0)
            leg.cubicTo(start + out, end + out, end)
        else:
            half = QPointF((end.x() - start.x()) / 2, 0)
            leg.cubicTo(start + half, end - half, end)
        return leg

    def _step_to(self, index: int) -> None:
        if 0 <= index < len(self.buttons):
            self.buttons[index].setFocus(Qt.FocusReason.TabFocusReason)
            self.buttons[index].click()

    def _paint_next_map(self) -> None:
        if next(self._unpainted, None) is None:
            self._timer.stop()

    def _paint_maps(self) -> Iterator[StopButton]:
        for button in self.buttons:
            mission_id = button.stop.mission_id
            if mission_id not in self._maps:
                with suppress(FlareboardError):  # The campaign says what is wrong with it.
                    setup = mission_setup(mission_id)
                    view, play = load_view(setup.game.id), Engine(setup).laid_out_view()
                    self._maps[mission_id] = board_image(view, play, _MAP_PIXELS, self.devicePixelRatioF())
            button.picture = self._maps.get(mission_id, QImage())
            button.update()
            yield button
