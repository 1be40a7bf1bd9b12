"""Tracks with their markers, and heaps of shared tokens."""

import math
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from flareboard.table.components import TrackKind
from flareboard.ui.base import paint, theme
from flareboard.ui.base.cards import CardFace, source_note
from flareboard.ui.base.widgets.painted_panel import Hotspot
from flareboard.ui.model.dashboards import Meter
from flareboard.ui.screens.play.panels.panel import PADDING, Panel
from flareboard.ui.screens.play.panels.track_dialog import TrackDialog

_TRACK_HEIGHT = 36
_GAUGE_HEIGHT = 32
_THINNEST_CELL = 4
_HEAP_SIZE = (48, 26)


class _Track(NamedTuple):
    kind: TrackKind
    art: str
    value: int


class TrackPanel(Panel):
    content: tuple[list[_Track], list[Meter]]

    def read(self) -> tuple[list[_Track], list[Meter]]:
        play, view = self.controller.shown, self.controller.view
        kinds = {track: play.box.tracks[track] for track in view.shown_tracks(play)}
        tracks = [_Track(kind, kind.art or track, play.state.tracks[track]) for track, kind in kinds.items()]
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
        per_row = max(1, int(inner // _HEAP_SIZE[0]))
        for index, heap in enumerate(heaps):
            row, place = divmod(index, per_row)
            corner = QPointF(PADDING + place * inner / per_row, y + row * (_HEAP_SIZE[1] + 3))
            self._draw_heap(painter, heap, QRectF(corner.x(), corner.y(), inner / per_row - 3, _HEAP_SIZE[1]))
        return y + math.ceil(len(heaps) / per_row) * (_HEAP_SIZE[1] + 3) + 2

    def _draw_track(self, painter: QPainter, track: _Track, high: int, rect: QRectF) -> None:
        kind, _, value = track
        self._add_hotspot(track, rect)
        self._draw_title(painter, Meter(kind.name, value, high), rect)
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

    def _draw_heap(self, painter: QPainter, heap: _Track, rect: QRectF) -> None:
        self._add_hotspot(heap, rect)
        paint.plate(painter, rect, theme.BACKGROUND)
        self.game_art.draw(painter, heap.art, QRectF(rect.x() + 3, rect.y() + 3, 20, 20))
        figure = rect.adjusted(22, 0, 0, 0)
        paint.line(painter, figure, str(heap.value), theme.font(13, bold=True), align=paint.CENTRE)

    def _add_hotspot(self, track: _Track, rect: QRectF) -> None:
        kind, art = track.kind, track.art if self.game_art.find(track.art) else "flag"
        card = CardFace(kind.name, art, kind.text, "Track", source=source_note(self.game_art.game_id, kind))
        self.hotspots.append(Hotspot(rect, kind.name, card=card, click=self._edit))

    def _edit(self) -> None:
        if self.controller.mode == "free-hand":
            TrackDialog(self.controller, self).open()
        else:
            self.controller.notice_posted.emit(
                "The rules move the tracks. To move one yourself, switch on Free hand (F)."
            )
