"""The panel of the budget, and of the panic, threat and base damage tracks."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple, cast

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


class _Figure(NamedTuple):
    track: str
    face: CardFace
    value: str
    label: str
    alarming: bool = False


class _TrackRow(NamedTuple):
    name: str
    label: str
    face: CardFace
    track: style.Track
    moves: dict[int, AnyAction]  # What puts the marker on each value.


def _face(component: Component) -> CardFace:
    source = source_note("xcom", component)
    return CardFace(component.name, component.art or "flag", component.text, "Track", source=source)


def _figures(play: XcomPlay) -> list[_Figure]:
    credits, face = play.state.tracks[CREDITS], _face(play.box.tracks[CREDITS])
    if play.state.stage in ("timed", "audit"):
        budget = _Figure(CREDITS, face, f"{play.cost} of {credits}", "Budget used", play.spare_credits < 0)
    else:
        budget = _Figure(CREDITS, face, str(credits), "Credits left")
    return [
        budget,
        _Figure(FUND, _face(play.box.tracks[FUND]), str(play.state.tracks[FUND]), "Emergency fund"),
    ]


def _track_rows(play: XcomPlay) -> Iterator[_TrackRow]:
    panic, tracks, threat = _face(play.box.panic), play.state.tracks, play.box.tracks[THREAT]
    moves: dict[int, AnyAction]
    for continent in CONTINENTS:
        moves = {value: SetPanic(continent, value) for value in range(1, play.box.panic.spaces + 1)}
        yield _TrackRow(continent, continent, panic, style.panic_track(play, continent), moves)
    threats = [style.ALIEN] * ((threat.high or threat.low) - threat.low + 1)
    threat_track = style.Track(threats, tracks[THREAT] - threat.low)
    for name, track in ((BASE_DAMAGE, style.damage_track(play)), (THREAT, threat_track)):
        kind = play.box.tracks[name]
        moves = {value: SetTrack(name, value) for value in range(kind.low, kind.low + len(track.colours))}
        yield _TrackRow(kind.name, f"{kind.name} {tracks[name]}", _face(kind), track, moves)


def _paint_figure(painter: QPainter, cell: QRectF, figure: _Figure) -> None:
    paint.plate(painter, cell, theme.BACKGROUND, theme.BAD if figure.alarming else None)
    font, colour = theme.font(16, bold=True), theme.BAD if figure.alarming else theme.TEXT
    paint.line(painter, cell.adjusted(0, 2, 0, -15), figure.value, font, colour, paint.CENTRE)
    paint.line(painter, cell.adjusted(0, 21, 0, -2), figure.label, theme.font(10), theme.MUTED, paint.CENTRE)


def _paint_track(painter: QPainter, row: QRectF, label: str, track: style.Track) -> None:
    words = QRectF(row.x(), row.y(), _LABEL_WIDTH, row.height())
    paint.line(painter, words, label, theme.font(10), theme.MUTED)
    style.track(painter, row.adjusted(_LABEL_WIDTH, 4, 0, -4), *track)


class SituationPanel(Panel):
    content: tuple[list[_Figure], list[_TrackRow]]

    def read(self) -> object:
        play = cast(XcomPlay, self.controller.shown)
        return _figures(play), list(_track_rows(play))

    def draw(self, painter: QPainter, width: float) -> float:
        (figures, tracks), row = self.content, QRectF(PADDING, 2, width - 2 * PADDING, _FIGURE_HEIGHT)
        for figure, cell in zip(figures, side_by_side(row, len(figures), widest=row.width()), strict=True):
            self.layers.paint(painter, cell, _paint_figure, cell, figure)
            self.hotspots.append(Hotspot(cell, figure.track, card=figure.face))
        row = QRectF(row.x(), row.bottom() + 6, row.width(), _TRACK_HEIGHT)
        for number, (name, label, face, track, moves) in enumerate(tracks, 1):
            self.layers.paint(painter, row, _paint_track, row, label, track)
            cells = style.track_cells(row.adjusted(_LABEL_WIDTH, 0, 0, 0), len(moves))
            for (value, move), cell in zip(moves.items(), cells, strict=True):
                click = partial(self._move_marker, move)
                self.hotspots.append(Hotspot(cell.adjusted(0, 0, 1.5, 0), f"{name} {value}", "", face, click))
            row = row.translated(0, _TRACK_HEIGHT + 4 * (number == len(CONTINENTS)))
        return row.y() + 4

    def _move_marker(self, action: AnyAction) -> None:
        if self.controller.mode == "free-hand":
            self.controller.act(action)
        else:
            self.controller.notice_posted.emit(
                "The rules move the tracks. To move one yourself, switch on Free hand (F)."
            )
