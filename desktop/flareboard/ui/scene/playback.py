"""Replays what the rules have already done, one event at a time."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QLineF, QObject, QPointF, QVariantAnimation, Signal

from flareboard.table.engine import Beat, Engine
from flareboard.table.events import Event, EventKind, Moment
from flareboard.table.play import AnyPlay
from flareboard.ui.base.error_reporting import catch_and_report
from flareboard.ui.model.marks import Area
from flareboard.ui.scene.board_widget import BoardWidget
from flareboard.ui.scene.cues import cue_of, still_cues
from flareboard.ui.scene.effects.action_effects import way_ahead
from flareboard.ui.scene.effects.board_effects import BoardEffects, part_of
from flareboard.ui.scene.effects.canvas import Effect, EffectCanvas
from flareboard.ui.scene.effects.moments import stagings_of
from flareboard.ui.scene.effects.shapes import along, phase, swell
from flareboard.ui.scene.sprite_item import SpriteItem

# How long each kind of event is shown, in milliseconds. A move takes this long for each space.
DURATIONS: dict[EventKind, int] = {
    "move": 130,
    "attack": 330,
    "damage": 560,
    "roll": 680,
    "card": 900,
    "spawn": 300,
    "remove": 200,
    "reveal": 400,
    "track": 250,
}
_BURST = 520  # A blast, a dig or a death.
_CARD_TURN = 380
_MOMENT, _LONGEST_MOMENT = 1700, 1900  # At the usual pace, and at any.
_LONGEST_PLAYBACK = 9000  # A crowded enemy turn is hurried to fit, all but its moments.
_LUNGE = 34  # In the scene.
_IN_TURN = ("move", "attack", "roll", "card")  # The rest are shown together, with the table that they leave.
_MOST_CAPTIONED = 3  # Of the events that are shown together.


class Clip(NamedTuple):
    milliseconds: float
    frame: Callable[[float], None] | None = None
    effects: Sequence[Effect] = ()
    restage: Callable[[], Effect] | None = None  # Makes its effect anew, should the board be moved.


def _duration(event: Event) -> int:
    usual = DURATIONS.get(event.kind, 0) * (max(1, len(event.path) - 1) if event.kind == "move" else 1)
    return max(usual, _BURST) if event.animation in ("blast", "dig", "death") else usual


def _caption(events: Sequence[Event]) -> str:
    """Wounds and deaths come first, since they are what the eye follows."""
    striking = [event for event in events if event.kind == "damage" or event.animation]
    told = (striking or [event for event in events if _duration(event)])[:_MOST_CAPTIONED]
    if len(told) == 1 and told[0].why:
        return f"{told[0].text} ({told[0].why})"
    times = Counter(event.text for event in told)
    return " · ".join(text if times[text] == 1 else f"{text} ×{times[text]}" for text in times)


class Playback(QObject):
    reached = Signal(Event)  # It belongs in the log now.
    previewed = Signal(Event)  # On show, but not yet in the log: dice that are rolling or may be rerolled.
    captioned = Signal(str)
    stepped = Signal(object)  # The board now shows this table.
    tumbled = Signal(float)  # How far the latest dice have got, from 0 to 1.
    turned = Signal(float)  # The same for the latest card.
    staged = Signal(Event, bool)  # A moment, and whether it is animated.
    cued = Signal(str)  # Something is being shown now: an id from `cues.py`. Never while skipping.
    skipped = Signal()
    finished = Signal()

    def __init__(self, board: BoardWidget, engine: Engine, parent: QObject) -> None:
        super().__init__(parent)
        self._board, self._scene = board, board.board_scene
        self._engine = engine
        self._effects = BoardEffects(board)
        self.canvas = EffectCanvas(board)
        self._clips: Iterator[Clip] | None = None
        self._current = Clip(0)
        self._pace = self._hurry = 1.0
        self._skipping = self._is_attack_captioned = False
        self._staged: set[Moment] = set()
        self.clock = QVariantAnimation(self)
        self.clock.setStartValue(0.0)
        self.clock.setEndValue(1.0)
        self.clock.valueChanged.connect(self._show_frame)
        self.clock.finished.connect(self._next_clip)

    @property
    def playing(self) -> bool:
        return self._clips is not None

    @property
    def is_animating(self) -> bool:
        return self.playing and not self._skipping

    def play(
        self, beats: Sequence[Beat], pace: float, seen: Sequence[Event] = (), lead_up: Sequence[Event] = ()
    ) -> None:
        """A `pace` of 1 is the usual duration, and 0 is none.

        A step that asks about its roll is told again once it is answered. So its dice are shown as the
        `lead_up` to the question, and have been `seen` by the next replay.
        """
        self.skip()
        events = [event for beat in beats for event in beat.events]
        self._pace, self._skipping, self._staged = pace, pace == 0, set()
        self._is_attack_captioned = False
        self._hurry = min(1, _LONGEST_PLAYBACK / max(1, sum(map(_duration, events))))
        previews = lead_up[_shared_start(lead_up, () if beats else seen) :]
        self._clips = self._script(beats, _shared_start(events, seen), previews)
        if pace == 0:
            self._show_stills([*events[_shared_start(events, seen) :], *previews])
        self._next_clip()

    def skip(self) -> None:
        if self.playing:
            self._skipping = True
            self.clock.stop()
            self.skipped.emit()
            self._show_frame(1.0)
            self._next_clip()

    def _show_stills(self, events: Sequence[Event]) -> None:
        """With no animation there is still a sound, and a line for each moment."""
        for cue in still_cues(events, self._scene.view):
            self.cued.emit(cue)
        for event in {event.moment: event for event in events if event.moment}.values():
            self.staged.emit(event, False)

    def _next_clip(self) -> None:
        self._current = Clip(0)
        self.canvas.show_effects(())
        for clip in self._clips or ():
            if not self._skipping and clip.milliseconds:
                self.clock.setDuration(max(1, round(clip.milliseconds)))
                self.clock.start()
                self._current = clip
                self.canvas.show_effects(clip.effects)
                self._show_frame(0.0)
                return
        self._clips = None
        self.finished.emit()

    def _show_frame(self, progress: float) -> None:
        if self.canvas.is_out_of_place:
            restage = None if self._skipping else self._current.restage
            self.canvas.show_effects([restage()] if restage else ())
        self.canvas.show_progress(progress)
        if self._current.frame:
            self._current.frame(progress)

    def _paced(self, milliseconds: float) -> float:
        return milliseconds * self._pace * self._hurry

    def _script(self, beats: Sequence[Beat], seen: int, previews: Sequence[Event]) -> Iterator[Clip]:
        for beat in beats:
            with catch_and_report():
                yield from self._clips_of(beat, seen)
            seen = max(0, seen - len(beat.events))
        for event in previews:
            if not self._skipping and event.kind in ("attack", "roll"):
                self.previewed.emit(event)
                with catch_and_report():
                    yield from self._enact(event)

    def _clips_of(self, beat: Beat, seen: int) -> Iterator[Clip]:
        for index, event in enumerate(beat.events):
            if self._skipping or index < seen or not self._has_own_clip(event, beat):
                self.reached.emit(event)
            elif event.kind == "roll":  # The log would give the result away.
                self.previewed.emit(event)
                yield from self._enact(event)
                self.reached.emit(event)
            else:
                self.reached.emit(event)
                yield from self._enact(event)
        if not self._skipping:
            yield from self._show_outcome(beat)

    def _table_after(self, beat: Beat) -> AnyPlay:
        return self._engine.view(self._engine.unpack_state(beat.packed_state))

    def _has_own_clip(self, event: Event, beat: Beat) -> bool:
        """A drawn card that is not put on show is not waited for."""
        if event.kind != "card" or event.card is None:
            return event.kind in _IN_TURN
        return self._scene.view.spotlights(self._table_after(beat), event.card)

    def _show_outcome(self, beat: Beat) -> Iterator[Clip]:
        """The table after a beat, with its wounds, deaths and arrivals all at once, and then its moments."""
        events = [event for event in beat.events if event.kind not in _IN_TURN]
        moments = {e.moment: e for e in beat.events if e.moment and e.moment not in self._staged}
        before = list(self._scene.sprite_items.values())
        self._scene.show_play(play := self._table_after(beat))
        self.stepped.emit(play)
        effects = self._effects.outcomes(events, before)
        lit = [space for event in events if event.kind in ("reveal", "track") for space in event.spaces]
        self._scene.show_hover_marks([Area(lit, "warning", "strong")] if lit and not moments else [])
        if not moments or any(event.kind == "damage" for event in events):
            yield from self._show_together(events, effects, beat, play)
        for moment, event in moments.items():
            if not self._skipping:
                self._staged.add(moment)
                self.staged.emit(event, True)
                self.cued.emit(stagings_of(self._scene.view)[moment].cue)
                stage = partial(self._effects.moment, event, play)
                yield Clip(min(_LONGEST_MOMENT, _MOMENT * self._pace), effects=[stage()], restage=stage)

    def _show_together(
        self, events: Sequence[Event], effects: Sequence[Effect], beat: Beat, play: AnyPlay
    ) -> Iterator[Clip]:
        cards = [
            each
            for event in beat.events
            if event.kind == "card"
            for each in self._effects.card_on_table(event, play)
        ]
        for cue in filter(None, dict.fromkeys([*map(cue_of, events), "card" if cards else ""])):
            self.cued.emit(cue)
        longest = max([_CARD_TURN if cards else 0, *map(_duration, events)])
        if longest:
            self._show_caption(events or beat.events)
            yield Clip(self._paced(longest), effects=[*cards, *effects])

    def _show_caption(self, events: Sequence[Event]) -> None:
        self._is_attack_captioned = events[-1].kind == "attack"
        self.captioned.emit(_caption(events))

    def _enact(self, event: Event) -> Iterator[Clip]:
        length = self._paced(_duration(event))
        if event.kind != "roll":
            self._show_caption([event])
        elif not self._is_attack_captioned:
            self.captioned.emit("")  # The dice have a heading of their own.
        if event.kind == "move":
            yield from self._travel(event, length)
        elif event.kind == "attack":
            self.cued.emit(cue_of(event))
            self._scene.show_hover_marks([Area(event.spaces, "attack")] if len(event.spaces) > 1 else [])
            yield Clip(length, self._lunge(event), self._effects.attack(event))
        elif event.kind == "card":
            self.cued.emit("card")
            yield Clip(
                length, lambda progress: self.turned.emit(phase(progress, 0, _CARD_TURN / _duration(event)))
            )
        elif event.shown_dice:
            for cue in filter(None, ("dice", event.animation)):
                self.cued.emit(cue)
            yield Clip(length, self.tumbled.emit, self._effects.attack(event) if event.animation else ())

    def _lunge(self, attack: Event) -> Callable[[float], None] | None:
        if cue_of(attack) != "melee" or (target := self._effects.target_of(attack)) is None:
            return None
        aim = self._board.mapToScene(target.centre.toPoint())
        ways = {item: QLineF(item.pos(), aim) for item in self._effects.items_of(attack)}

        def frame(progress: float) -> None:
            for item, way in ways.items():
                reach = min(0.5, _LUNGE / max(1, way.length()))
                item.setPos(way.pointAt(reach * swell(phase(progress, 0, 0.6))))

        return frame

    def _travel(self, event: Event, length: float) -> Iterator[Clip]:
        centres, items = self._scene.board_layout.centres, self._effects.items_of(event)
        if not items or len(event.path) < 2 or not all(space in centres for space in event.path):
            return
        movers = [self._mover(item, event.pieces) for item in items]
        points = [movers[0].pos(), *(centres[space] for space in event.path[1:])]
        offsets = [mover.pos() - points[0] for mover in movers]

        def frame(progress: float) -> None:
            for mover, offset in zip(movers, offsets, strict=True):
                mover.setPos(along(points, progress) + offset)

        self.cued.emit("move")
        yield Clip(length, frame, [way_ahead([QPointF(self._board.mapFromScene(point)) for point in points])])
        for mover in set(movers) - set(items):
            self._scene.removeItem(mover)

    def _mover(self, item: SpriteItem, moving: Sequence[str]) -> SpriteItem:
        """The item itself, or a new one for the part of a stack that leaves it."""
        if (leaving := part_of(item.sprite, moving)) == item.sprite:
            return item
        party = SpriteItem(item.game_art, leaving, self._scene.board_turn)
        self._scene.addItem(party)
        return party


def _shared_start(events: Sequence[Event], others: Sequence[Event]) -> int:
    """The length of their common prefix."""
    pairs = enumerate(zip(events, others, strict=False))
    return next((index for index, (one, other) in pairs if one != other), min(len(events), len(others)))
