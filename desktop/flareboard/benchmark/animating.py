"""Times every frame of every effect and moment on a crowded board, and then the window at rest."""

from collections.abc import Iterator
from functools import partial
from heapq import nsmallest
from itertools import cycle, islice

import msgspec

from flareboard.benchmark.measures import FRAME
from flareboard.benchmark.tables import crowded, next_decision, table_in
from flareboard.benchmark.timing import BEFORE_A_FIRST_MOVE, Figures, idle, percentile_95, timed_in_window
from flareboard.table.engine import Beat
from flareboard.table.events import CardRef, Event, Roll, Verdict
from flareboard.table.setup import Setup
from flareboard.ui.model.views import load_view
from flareboard.ui.scene.effects.moments import stagings_of
from flareboard.ui.scene.playback import Playback
from flareboard.ui.screens.play.screen import PlayScreen
from flareboard.ui.window import Window

_REPEATS = 3  # Of each effect, since one has too few frames for a percentile.
_SETTLING, _IDLING = 6000, 2000  # Milliseconds
_OPENING = 12  # Decisions, which put something on a table that has no map to crowd.
_DICE, _BLAST_SPACES = 6, 7
_VERDICTS: tuple[Verdict, ...] = ("hit", "blocked", "miss", "harm", "partly-blocked", "")


def measure_animation(window: Window, setup: Setup) -> Figures:
    match = crowded(setup, 0)
    for _ in range(0 if load_view(setup.game.id).has_map else _OPENING):
        next_decision(match, match)()
    window.play(match)
    table = table_in(window)
    idle(BEFORE_A_FIRST_MOVE)
    effects = [_frame_times(table, [event] * _REPEATS) for event in every_effect(table).values()]
    moments = [_frame_times(table, [event]) for event in every_moment(table).values()]
    idle(_SETTLING)
    return {
        "effect_frame_ms": max(map(percentile_95, effects)),
        "moment_frame_ms": max(map(percentile_95, moments)),
        "slowest_frame_ms": max(map(max, effects + moments)),
        "idle_cpu_ms": idle(_IDLING),
    }


def every_effect(table: PlayScreen) -> dict[str, Event]:
    """An event for each effect, between two figures that stand far apart."""
    play, view, scene = table.controller.play, table.controller.view, table.board_area.scene
    pieces = [item.sprite for item in scene.sprite_items.values() if item.sprite.pieces and item.sprite.space]
    figures = [each for each in pieces if each.side != "token"] or pieces
    figures.sort(key=lambda each: each.x + each.y)
    actor, victim = list(figures[0].pieces), list(figures[-1].pieces)
    path = [figures[0].space or "", figures[-1].space or ""]
    centres = scene.board_layout.centres
    area = nsmallest(_BLAST_SPACES, centres, lambda at: (centres[at] - centres[path[1]]).manhattanLength())
    dice = [Roll(name, die.faces[-1]) for name, die in islice(cycle(play.box.dice.items()), _DICE)]
    cards = [CardRef(deck, card) for deck in play.state.decks for card in islice(play.box.cards(deck), 1)]
    cards += [event.card for event in table.controller.match.recent_events(_OPENING) if event.card]
    card = next(card for card in cards if view.spotlights(play, card) or view.place_of_drawn(play, card))
    return {
        "move": Event("move", "A move", pieces=actor, path=path),
        "shot": Event("attack", "A shot", pieces=actor, path=path, animation="shot"),
        "melee": Event("attack", "A blow", pieces=actor, path=path, animation="melee"),
        "blast": Event("attack", "A blast", pieces=actor, path=path, spaces=area, animation="blast"),
        "dice": Event("roll", "A roll", spaces=path[1:], dice=dice, verdicts=list(_VERDICTS)),
        "card": Event("card", "A card", card=card),
        "dig": Event("note", "A dig", spaces=area[:3], animation="dig"),
        "damage": Event("damage", "A wound", pieces=victim, amount=2),
        "death": Event("remove", "A death", pieces=victim, animation="death"),
        "spawn": Event("spawn", "An arrival", pieces=victim),
    }


def every_moment(table: PlayScreen) -> dict[str, Event]:
    """The game's own and the two endings, at the first of its pieces."""
    sprites = (item.sprite for item in table.board_area.scene.sprite_items.values())
    spaces, moments = [each.space for each in sprites if each.space][:1], stagings_of(table.controller.view)
    return {moment: Event("note", "A moment", spaces=spaces, moment=moment) for moment in moments}


def frames_of(playback: Playback, milliseconds: int = FRAME) -> Iterator[partial[None]]:
    """Turn a replay's clock by hand: each call shows the next frame."""
    _advance(playback, 0)
    while playback.playing:
        yield partial(_advance, playback, milliseconds)


def _advance(playback: Playback, milliseconds: int) -> None:
    """The clock is left paused, or it would run on while the frame is painted."""
    playback.clock.setCurrentTime(playback.clock.currentTime() + milliseconds)
    if playback.playing:
        playback.clock.setPaused(True)


def _frame_times(table: PlayScreen, events: list[Event]) -> list[float]:
    """The first of each includes all that is prepared for it."""
    state = msgspec.json.encode(table.controller.play.state)
    table.board_area.clear_spotlight()

    def start() -> None:
        table.playback.play([Beat([event], state) for event in events], 1)
        _advance(table.playback, 0)

    return [timed_in_window(start), *map(timed_in_window, frames_of(table.playback))]
