"""Tracks with their markers, and heaps of shared tokens."""

import math
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from flareboard.table.components import TrackKind
from flareboard.table.free_hand import SetTrack
from flareboard.ui.base import paint, theme
from flareboard.ui.base.cards import CardFace, source_note
from flareboard.ui.base.widgets.painted_panel import Hotspot
from flareboard.ui.model.dashboards import Meter, Setter
from flareboard.ui.screens.play.panels.panel import PADDING, Panel

_TRACK_HEIGHT = 36
_GAUGE_HEIGHT = 32
_THINNEST_CELL = 4
_HEAP_SIZE = (48, 26)
_STEPPED_HEAP = 78


class _Track(NamedTuple):
    kind: TrackKind
    art: str
    value: int
    id: str

    @property
    def meter(self) -> Meter:
        return Meter(self.kind.name, self.value, self.kind.high or 0, setter=Setter(SetTrack, self.id))


class TrackPanel(Panel):
    content: tuple[list[_Track], list[Meter]]

    def read(self) -> tuple[list[_Track], list[Meter]]:
        play, view = self.controller.shown, self.controller.view
        kinds = {track: play.box.tracks[track] for track in view.shown_tracks(play)}
        tracks = [
            _Track(kind, kind.art or track, play.state.tracks[track], track) for track, kind in kinds.items()
        ]
        return tracks, view.gauges(play)

    def draw(self, painter: QPainter, width: float) -> float:
        tracks, gauges = self.content
        y, inner = 2.0, width - 2 * PADDING
        for track in tracks:
            if track.kind.high is not None:
                self._draw_track(
                    painter, track, track.kind.high, QRectF(PADDING, y, inner, _TRACK_HEIGHT - 3)
                )
                y += _TRACK_HEIGHT
        for gauge in gauges:
            self._draw_gauge(painter, gauge, QRectF(PADDING, y, inner, _GAUGE_HEIGHT - 3))
            y += _GAUGE_HEIGHT
        heaps = [track for track in tracks if track.kind.high is None]
        per_row = max(1, int(inner // (_STEPPED_HEAP if self.by_hand else _HEAP_SIZE[0])))
        for index, heap in enumerate(heaps):
            row, place = divmod(index, per_row)
            corner = QPointF(PADDING + place * inner / per_row, y + row * (_HEAP_SIZE[1] + 3))
            self._draw_heap(painter, heap, QRectF(corner.x(), corner.y(), inner / per_row - 3, _HEAP_SIZE[1]))
        return y + math.ceil(len(heaps) / per_row) * (_HEAP_SIZE[1] + 3) + 2

    def _draw_track(self, painter: QPainter, track: _Track, high: int, rect: QRectF) -> None:
        kind, value = track.kind, track.value
        self._add_hotspot(track, rect)
        self._draw_title(painter, track.meter, rect)
        spaces = high - kind.low + 1
        cells = max(1, min(spaces, int(rect.width() // _THINNEST_CELL)))  # A long track's spaces share them.
        reached, *marks = ((number - kind.low) * cells // spaces for number in (value, *kind.marks))
        step = rect.width() / cells
        for index in range(cells):
            marked = index in marks
            cell = QRectF(rect.x() + index * step, rect.y() + 20, step - 1.5, 9)
            passed = theme.colour(self.game_art.accent, 130) if index <= reached else theme.HOVER
            ahead = theme.colour(theme.BAD, 255 if index > reached else 110)
            paint.plate(
                painter, cell.adjusted(0, -3, 0, 3) if marked else cell, ahead if marked else passed, radius=2
            )
        self.add_track(track.meter, QRectF(rect.x(), rect.y() + 18, rect.width(), 13), kind.low)
        marker = paint.square(QPointF(rect.x() + (reached + 0.5) * step - 0.75, rect.y() + 24.5), 13)
        paint.plate(painter, marker, theme.TEXT, theme.INK, radius=6.5, edge_width=2)

    def _draw_title(self, painter: QPainter, meter: Meter, rect: QRectF) -> None:
        title = QRectF(rect.x(), rect.y(), rect.width(), 15)
        paint.line(painter, title.adjusted(0, 0, -42, 0), meter.label, theme.font(11), theme.MUTED)
        figures = f"{meter.value} / {meter.most}"
        paint.line(painter, title, figures, theme.font(11, bold=True), align=paint.RIGHT)

    def _draw_gauge(self, painter: QPainter, gauge: Meter, rect: QRectF) -> None:
        self.hotspots.append(Hotspot(rect, gauge.label, f"{gauge.label}: {gauge.value} of {gauge.most}"))
        self._draw_title(painter, gauge, rect)
        cells = QRectF(rect.x(), rect.y() + 17, rect.width() + 2, 9)
        paint.pips(painter, cells, gauge.value, gauge.most, gauge.colour or self.game_art.accent)
        self.add_pips(gauge, cells)

    def _draw_heap(self, painter: QPainter, heap: _Track, rect: QRectF) -> None:
        self._add_hotspot(heap, rect)
        paint.plate(painter, rect, theme.BACKGROUND)
        if self.by_hand:
            paint.stepper(painter, stepper := rect.adjusted(24, 0, 0, 0), heap.value)
            self.add_stepper(heap.meter, stepper)
        else:
            figure = rect.adjusted(22, 0, 0, 0)
            paint.line(painter, figure, str(heap.value), theme.font(13, bold=True), align=paint.CENTRE)
        self.game_art.draw(painter, heap.art, QRectF(rect.x() + 3, rect.y() + 3, 20, 20))

    def _add_hotspot(self, track: _Track, rect: QRectF) -> None:
        kind, art = track.kind, track.art if self.game_art.find(track.art) else "flag"
        card = CardFace(kind.name, art, kind.text, "Track", source=source_note(self.game_art.game_id, kind))
        self.hotspots.append(
            Hotspot(rect, kind.name, card=card, click=None if self.by_hand else self.explain_tracks)
        )
