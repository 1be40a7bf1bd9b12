"""Replays what the rules have already done, one event at a time."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from PySide6.QtCore import QObject, QPointF, QVariantAnimation, Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QGraphicsSimpleTextItem

from flareboard.table.engine import Beat, Engine
from flareboard.table.events import Event, EventKind
from flareboard.table.play import AnyPlay
from flareboard.ui.base import paint, theme
from flareboard.ui.base.error_reporting import catch_and_report
from flareboard.ui.model.marks import Area, Route
from flareboard.ui.scene.board_scene import ABOVE_PIECES, BoardScene
from flareboard.ui.scene.cues import MOMENT_CUES, cue_of
from flareboard.ui.scene.sprite_item import SpriteItem

# How long each kind of event is shown, in milliseconds. A move takes this long for each space.
DURATIONS: dict[EventKind, int] = {
    "move": 130,
    "attack": 330,
    "damage": 480,
    "roll": 480,
    "card": 850,
    "spawn": 300,
    "remove": 200,
    "reveal": 400,
    "track": 250,
}
_LONGEST_PLAYBACK = 9000  # A crowded enemy turn is hurried to fit.


class Clip(NamedTuple):
    milliseconds: float
    frame: Callable[[float], None] | None = None


def _duration(event: Event) -> int:
    return DURATIONS.get(event.kind, 0) * (max(1, len(event.path) - 1) if event.kind == "move" else 1)


class Playback(QObject):
    reached = Signal(Event)
    stepped = Signal(object)  # The board now shows this table.
    cued = Signal(str)  # Something is being shown now: an id from `cues.py`. Never while skipping.
    skipped = Signal()
    finished = Signal()

    def __init__(self, board: BoardScene, engine: Engine, parent: QObject) -> None:
        super().__init__(parent)
        self._board = board
        self._engine = engine
        self._scenes: Iterator[Clip] | None = None
        self._current = Clip(0)
        self._pace = 1.0
        self._skipping = False
        self._clock = QVariantAnimation(self)
        self._clock.setStartValue(0.0)
        self._clock.setEndValue(1.0)
        self._clock.valueChanged.connect(self._show_frame)
        self._clock.finished.connect(self._next_scene)

    @property
    def playing(self) -> bool:
        return self._scenes is not None

    def play(self, beats: Sequence[Beat], pace: float) -> None:
        """A `pace` of 1 is the usual duration, and 0 is none."""
        self.skip()
        length = sum(_duration(event) for beat in beats for event in beat.events)
        self._pace = pace * min(1, _LONGEST_PLAYBACK / max(1, length))
        self._skipping = pace == 0
        self._scenes = self._script(beats)
        if pace == 0:
            self._cue_stills([event for beat in beats for event in beat.events])
        self._next_scene()

    def skip(self) -> None:
        if self.playing:
            self._skipping = True
            self._clock.stop()
            self.skipped.emit()
            self._next_scene()

    def _cue_stills(self, events: Sequence[Event]) -> None:
        """With no animation, dice and staged moments are still seen."""
        dice = ["dice" for event in events if event.kind == "roll" and event.shown_dice]
        for cue in dict.fromkeys(dice + [MOMENT_CUES[event.moment] for event in events if event.moment]):
            self.cued.emit(cue)

    def _next_scene(self) -> None:
        for scene in self._scenes or ():
            if not self._skipping and scene.milliseconds:
                self._current = scene
                self._clock.setDuration(max(1, round(scene.milliseconds * self._pace)))
                self._clock.start()
                return
        self._scenes, self._current = None, Clip(0)
        self.finished.emit()

    def _show_frame(self, progress: float) -> None:
        if self._current.frame:
            self._current.frame(progress)

    def _script(self, beats: Sequence[Beat]) -> Iterator[Clip]:
        for beat in beats:
            with catch_and_report():
                yield from self._scenes_of(beat)

    def _scenes_of(self, beat: Beat) -> Iterator[Clip]:
        afterwards = 0
        for event in beat.events:
            self.reached.emit(event)
            if self._skipping or self._unseen(event, beat):
                continue
            for cue in filter(None, (cue_of(event), MOMENT_CUES.get(event.moment))):
                self.cued.emit(cue)
            if event.kind in ("spawn", "reveal", "remove", "track"):  # Seen only in the table after.
                afterwards = max(afterwards, _duration(event))
            else:
                yield from self._enact(event)
        if not self._skipping:
            self._board.show_play(play := self._table_after(beat))
            self.stepped.emit(play)
            changed = [space for event in beat.events for space in event.spaces]
            self._board.show_hover_marks([Area(changed, "warning", "strong")] if afterwards else [])
            yield Clip(afterwards)

    def _table_after(self, beat: Beat) -> AnyPlay:
        return self._engine.view(self._engine.unpack_state(beat.packed_state))

    def _unseen(self, event: Event, beat: Beat) -> bool:
        """A drawn card that is not put on show is not waited for."""
        if event.kind != "card" or event.card is None:
            return False
        return not self._board.view.spotlights(self._table_after(beat), event.card)

    def _enact(self, event: Event) -> Iterator[Clip]:
        if event.kind == "move":
            yield from self._travel(event)
        elif event.kind == "attack":
            self._board.show_hover_marks(
                [Area(event.spaces, "attack", "strong"), Route(event.path, "attack")]
            )
            yield Clip(_duration(event))
        elif event.kind == "damage" and event.amount:
            yield from self._float_damage(event)
        else:
            yield Clip(_duration(event))

    def _travel(self, event: Event) -> Iterator[Clip]:
        centres = self._board.board_layout.centres
        items = [item for item in dict.fromkeys(map(self._board.item_of, event.pieces)) if item]
        if not items or len(event.path) < 2 or not all(space in centres for space in event.path):
            return
        movers = [self._mover(item, event.pieces) for item in items]
        points = [movers[0].pos(), *(centres[space] for space in event.path[1:])]
        offsets = [mover.pos() - points[0] for mover in movers]

        def frame(progress: float) -> None:
            for mover, offset in zip(movers, offsets, strict=True):
                mover.setPos(_along(points, progress) + offset)

        self._board.show_hover_marks([Route(event.path, "choice", arrow=False, faint=True)])
        yield Clip(_duration(event), frame)
        for mover in set(movers) - set(items):
            self._board.removeItem(mover)

    def _mover(self, item: SpriteItem, moving: Sequence[str]) -> SpriteItem:
        """The item itself, or a new one for the part of a stack that leaves it."""
        leaving = tuple(piece for piece in item.sprite.pieces if piece in moving)
        if leaving == item.sprite.pieces:
            return item
        party = SpriteItem(item.game_art, replace(item.sprite, pieces=leaving), self._board.board_turn)
        self._board.addItem(party)
        return party

    def _float_damage(self, event: Event) -> Iterator[Clip]:
        centres = self._board.board_layout.centres
        start = next((centres[space] for space in event.spaces if space in centres), None)
        if start is None:
            return
        figure = QGraphicsSimpleTextItem(f"{-event.amount:+}")
        figure.setFont(theme.font(30, bold=True))
        figure.setBrush(QColor(theme.BAD if event.amount > 0 else theme.GOOD))
        figure.setPen(paint.pen(theme.INK, 1.2))
        figure.setFlag(QGraphicsSimpleTextItem.GraphicsItemFlag.ItemIgnoresTransformations)
        figure.setZValue(2 * ABOVE_PIECES)
        figure.setPos(start)
        self._board.addItem(figure)
        yield Clip(_duration(event), lambda progress: figure.setPos(start - QPointF(30, 50 + 50 * progress)))
        self._board.removeItem(figure)


def _along(points: Sequence[QPointF], progress: float) -> QPointF:
    leg, part = divmod(progress * (len(points) - 1), 1)
    start = points[int(leg)]
    return start + (points[min(int(leg) + 1, len(points) - 1)] - start) * part
