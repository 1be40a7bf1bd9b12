"""The panel of the budget, and of the panic, threat and base damage tracks."""

from collections.abc import Iterator
from typing import NamedTuple, cast

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from flareboard.games.xcom.actions.free_hand import SetPanic
from flareboard.games.xcom.actions.tracker import SetBaseDamage
from flareboard.games.xcom.play import XcomPlay
from flareboard.games.xcom.rules.panic import CALMEST
from flareboard.games.xcom.terms import BASE_DAMAGE, CREDITS, FUND, THREAT
from flareboard.games.xcom.world import CONTINENTS
from flareboard.table.components import Component
from flareboard.table.free_hand import SetTrack
from flareboard.table.state import Space
from flareboard.ui.base import paint, theme
from flareboard.ui.base.cards import CardFace, source_note
from flareboard.ui.base.widgets.painted_panel import Hotspot
from flareboard.ui.games.xcom import style
from flareboard.ui.games.xcom.geometry import side_by_side
from flareboard.ui.model.dashboards import Meter, Setter
from flareboard.ui.screens.play.panels.panel import PADDING, Panel

_FIGURE_HEIGHT = 38
_TRACK_HEIGHT = 17
_LABEL_WIDTH = 80


class _Figure(NamedTuple):
    track: str
    face: CardFace
    value: str
    label: str
    meter: Meter
    alarming: bool = False


class _TrackRow(NamedTuple):
    label: str
    face: CardFace
    track: style.Track
    meter: Meter
    least: int


def _face(component: Component) -> CardFace:
    source = source_note("xcom", component)
    return CardFace(component.name, component.art or "flag", component.text, "Track", source=source)


def money(play: XcomPlay) -> list[Meter]:
    return [
        Meter(play.box.tracks[track].name, play.state.tracks[track], 0, setter=Setter(SetTrack, track))
        for track in (CREDITS, FUND)
    ]


def panic_meter(play: XcomPlay, continent: Space) -> Meter:
    colour, setter = style.PANIC_COLOURS[play.panic_zone(continent)], Setter(SetPanic, continent)
    return Meter(f"{continent}: panic", play.state.panic[continent], play.box.panic.spaces, colour, setter)


def damage_meter(play: XcomPlay) -> Meter:
    kind = play.box.tracks[BASE_DAMAGE]
    return Meter(kind.name, play.state.tracks[BASE_DAMAGE], kind.high or 0, theme.BAD, Setter(SetBaseDamage))


def _figures(play: XcomPlay) -> list[_Figure]:
    credits, face = play.state.tracks[CREDITS], _face(play.box.tracks[CREDITS])
    purse, fund = money(play)
    has_budget = bool(credits) or not play.is_tracker  # An owner may keep it only at the table.
    is_over = has_budget and play.spare_credits < 0
    if play.state.stage in ("timed", "audit"):
        budget = _Figure(CREDITS, face, f"{play.cost} of {credits}", "Budget used", purse, is_over)
    else:
        budget = _Figure(CREDITS, face, str(credits), "Credits left", purse)
    return [
        budget,
        _Figure(FUND, _face(play.box.tracks[FUND]), str(play.state.tracks[FUND]), "Emergency fund", fund),
    ]


def _track_rows(play: XcomPlay) -> Iterator[_TrackRow]:
    panic, tracks, threat = _face(play.box.panic), play.state.tracks, play.box.tracks[THREAT]
    for continent in CONTINENTS:
        yield _TrackRow(
            continent,
            panic,
            style.panic_track(play, continent),
            panic_meter(play, continent),
            CALMEST,
        )
    threats = [style.ALIEN] * ((threat.high or threat.low) - threat.low + 1)
    threat_track = style.Track(threats, tracks[THREAT] - threat.low)
    threat_meter = Meter(
        threat.name, tracks[THREAT], threat.high or threat.low, setter=Setter(SetTrack, THREAT)
    )
    for kind, track, meter in (
        (play.box.tracks[BASE_DAMAGE], style.damage_track(play), damage_meter(play)),
        (threat, threat_track, threat_meter),
    ):
        yield _TrackRow(f"{kind.name} {meter.value}", _face(kind), track, meter, kind.low)


def _paint_figure(painter: QPainter, cell: QRectF, figure: _Figure, by_hand: bool) -> None:
    paint.plate(painter, cell, theme.BACKGROUND, theme.BAD if figure.alarming else None)
    font, colour = theme.font(16, bold=True), theme.BAD if figure.alarming else theme.TEXT
    paint.line(painter, cell.adjusted(0, 2, 0, -15), figure.value, font, colour, paint.CENTRE)
    paint.line(painter, cell.adjusted(0, 21, 0, -2), figure.label, theme.font(10), theme.MUTED, paint.CENTRE)
    for sign, align in (("\N{MINUS SIGN}", paint.LEFT), ("+", paint.RIGHT)) if by_hand else ():
        paint.line(painter, cell.adjusted(4, 2, -4, -15), sign, theme.font(13), theme.MUTED, align)


def _paint_track(painter: QPainter, row: QRectF, label: str, track: style.Track) -> None:
    words = QRectF(row.x(), row.y(), _LABEL_WIDTH, row.height())
    paint.line(painter, words, label, theme.font(10), theme.MUTED)
    style.track(painter, row.adjusted(_LABEL_WIDTH, 4, 0, -4), *track)


class SituationPanel(Panel):
    content: tuple[list[_Figure], list[_TrackRow], bool]

    def read(self) -> object:
        play = cast(XcomPlay, self.controller.shown)
        is_setting_up = play.follows_app and (play.state.round, play.state.stage) == (1, "timed")
        return _figures(play), list(_track_rows(play)), is_setting_up and not self.controller.in_timeline

    def can_set(self, meter: Meter) -> bool:
        """The official app's starting panic is copied with no need of Free hand."""
        _, tracks, is_setting_up = self.content
        return self.by_hand or (
            is_setting_up and any(row.meter is meter for row in tracks[: len(CONTINENTS)])
        )

    def draw(self, painter: QPainter, width: float) -> float:
        (figures, tracks, _), row = self.content, QRectF(PADDING, 2, width - 2 * PADDING, _FIGURE_HEIGHT)
        for figure, cell in zip(figures, side_by_side(row, len(figures), widest=row.width()), strict=True):
            self.layers.paint(painter, cell, _paint_figure, cell, figure, self.by_hand)
            self.hotspots.append(Hotspot(cell, figure.track, card=figure.face))
            self.add_stepper(figure.meter, cell)
        row = QRectF(row.x(), row.bottom() + 6, row.width(), _TRACK_HEIGHT)
        for number, (label, face, track, meter, least) in enumerate(tracks, 1):
            self.layers.paint(painter, row, _paint_track, row, label, track)
            cells = row.adjusted(_LABEL_WIDTH, 0, 0, 0)
            self.hotspots.append(
                Hotspot(row, label, "", face, None if self.can_set(meter) else self.explain_tracks)
            )
            self.add_track(meter, cells, least, cells)
            row = row.translated(0, _TRACK_HEIGHT + 4 * (number == len(CONTINENTS)))
        return row.y() + 4
