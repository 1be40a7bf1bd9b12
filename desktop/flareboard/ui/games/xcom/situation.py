"""The panel of the budget, and of the panic, threat and base damage tracks."""

from collections.abc import Callable
from functools import partial
from typing import cast

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from flareboard.games.xcom.actions.free_hand import SetPanic
from flareboard.games.xcom.play import XcomPlay
from flareboard.games.xcom.terms import BASE_DAMAGE, CREDITS, FUND, THREAT
from flareboard.games.xcom.world import CONTINENTS
from flareboard.table.components import Component
from flareboard.table.free_hand import SetTrack
from flareboard.table.steps import AnyAction
from flareboard.ui.base import paint, theme
from flareboard.ui.base.cards import CardFace, source_note
from flareboard.ui.base.widgets.painted_panel import Hotspot
from flareboard.ui.games.xcom import style
from flareboard.ui.games.xcom.geometry import side_by_side
from flareboard.ui.screens.play.panels.panel import PADDING, Panel

_FIGURE_HEIGHT = 38
_TRACK_HEIGHT = 17
_LABEL_WIDTH = 80


def _face(component: Component) -> CardFace:
    source = source_note("xcom", component)
    return CardFace(component.name, component.art or "flag", component.text, "Track", source=source)


def _paint_track(painter: QPainter, row: QRectF, label: str, track: style.Track) -> None:
    words = QRectF(row.x(), row.y(), _LABEL_WIDTH, row.height())
    paint.line(painter, words, label, theme.font(10), theme.MUTED)
    style.track(painter, row.adjusted(_LABEL_WIDTH, 4, 0, -4), *track)


class SituationPanel(Panel):
    def draw(self, painter: QPainter, width: float) -> float:
        play = cast(XcomPlay, self.controller.shown)
        row = QRectF(PADDING, 2, width - 2 * PADDING, _FIGURE_HEIGHT)
        self._draw_budget(painter, play, row)
        first_track = QRectF(row.x(), row.bottom() + 6, row.width(), _TRACK_HEIGHT)
        return self._draw_tracks(painter, play, first_track) + 4

    def _draw_budget(self, painter: QPainter, play: XcomPlay, row: QRectF) -> None:
        budget, fund = side_by_side(row, 2, widest=row.width())
        credits = play.state.tracks[CREDITS]
        if play.state.stage in ("timed", "audit"):
            over = play.spare_credits < 0
            self._draw_figure(painter, budget, f"{play.cost} of {credits}", "Budget used", alarming=over)
        else:
            self._draw_figure(painter, budget, str(credits), "Credits left")
        self._draw_figure(painter, fund, str(play.state.tracks[FUND]), "Emergency fund")
        for cell, track in ((budget, CREDITS), (fund, FUND)):
            self.hotspots.append(Hotspot(cell, track, card=_face(play.box.tracks[track])))

    def _draw_figure(
        self, painter: QPainter, cell: QRectF, value: str, label: str, *, alarming: bool = False
    ) -> None:
        paint.plate(painter, cell, theme.BACKGROUND, theme.BAD if alarming else None)
        colour = theme.BAD if alarming else theme.TEXT
        paint.line(
            painter, cell.adjusted(0, 2, 0, -15), value, theme.font(16, bold=True), colour, paint.CENTRE
        )
        paint.line(painter, cell.adjusted(0, 21, 0, -2), label, theme.font(10), theme.MUTED, paint.CENTRE)

    def _draw_tracks(self, painter: QPainter, play: XcomPlay, row: QRectF) -> float:
        """Returns where they end."""
        panic, tracks, threat = play.box.panic, play.state.tracks, play.box.tracks[THREAT]
        for continent in CONTINENTS:
            self.layers.paint(painter, row, _paint_track, row, continent, style.panic_track(play, continent))
            self._add_spaces(row, continent, panic, range(1, panic.spaces + 1), partial(SetPanic, continent))
            row = row.translated(0, _TRACK_HEIGHT)
        row = row.translated(0, 4)
        threats = [style.ALIEN] * ((threat.high or threat.low) - threat.low + 1)
        threat_track = style.Track(threats, tracks[THREAT] - threat.low)
        for name, track in ((BASE_DAMAGE, style.damage_track(play)), (THREAT, threat_track)):
            kind = play.box.tracks[name]
            self.layers.paint(painter, row, _paint_track, row, f"{kind.name} {tracks[name]}", track)
            values = range(kind.low, kind.low + len(track.colours))
            self._add_spaces(row, kind.name, kind, values, partial(SetTrack, name))
            row = row.translated(0, _TRACK_HEIGHT)
        return row.y()

    def _add_spaces(
        self, row: QRectF, name: str, kind: Component, values: range, move: Callable[[int], AnyAction]
    ) -> None:
        cells, face = style.track_cells(row.adjusted(_LABEL_WIDTH, 0, 0, 0), len(values)), _face(kind)
        for value, cell in zip(values, cells, strict=True):
            click = partial(self._move_marker, move(value))
            self.hotspots.append(Hotspot(cell.adjusted(0, 0, 1.5, 0), f"{name} {value}", "", face, click))

    def _move_marker(self, action: AnyAction) -> None:
        if self.controller.mode == "free-hand":
            self.controller.act(action)
        else:
            self.controller.notice_posted.emit(
                "The rules move the tracks. To move one yourself, switch on Free hand (F)."
            )
