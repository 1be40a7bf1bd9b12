"""Times all that a decision asks for, over the autopilot's games."""

from collections import defaultdict
from contextlib import closing
from functools import partial
from random import Random
from time import perf_counter

from flareboard.benchmark.tables import next_decision, table_in
from flareboard.benchmark.timing import (
    BEFORE_A_FIRST_MOVE,
    Figures,
    idle,
    milliseconds_since,
    percentile_95,
    timed,
    timed_in_window,
)
from flareboard.files.saves import start_saved_match
from flareboard.table.luck import Luck
from flareboard.table.match import Match
from flareboard.table.setup import Setup
from flareboard.tools.playtest import playtest
from flareboard.ui.window import Window

DECISIONS = 400
ACTIONS_POINTED_AT = 8  # Before each decision.


def measure_decisions(window: Window, setup: Setup) -> Figures:
    times: dict[str, list[float]] = defaultdict(list)
    decisions = times["decision_ms"]
    while len(decisions) < DECISIONS:
        match = start_saved_match(setup, Luck(len(decisions)))
        with closing(match.store):
            while len(decisions) < DECISIONS and not match.state.outcome:
                _point_at_actions(match, times)
                decisions.append(timed(next_decision(match, match)))
                times["undo_ms"].append(timed(match.undo))
                match.redo()
    times["redraw_ms"] = _decisions_in(window, setup)
    return {key: percentile_95(each) for key, each in times.items()} | {"slowest_decision_ms": max(decisions)}


def measure_playtest(setup: Setup) -> Figures:
    return {"playtest_s": timed(partial(playtest, setup)) / 1000}


def _point_at_actions(match: Match, times: dict[str, list[float]]) -> None:
    """An action that has no forecast, or no odds, is not counted for them."""
    game, legal = match.setup.game, list(match.legal_actions())
    for action in Random(match.store.cursor).sample(legal, min(len(legal), ACTIONS_POINTED_AT)):
        for key, look_ahead in (("forecast_ms", game.forecast), ("odds_ms", game.odds)):
            started = perf_counter()
            if look_ahead(match.view, action) is not None:
                times[key].append(milliseconds_since(started))


def _decisions_in(window: Window, setup: Setup) -> list[float]:
    window.play(start_saved_match(setup, Luck(0)))
    idle(BEFORE_A_FIRST_MOVE)  # Painting the table for the first time belongs to Start mission.
    controller, times = table_in(window).controller, list[float]()
    while len(times) < DECISIONS and not controller.match.state.outcome:
        times.append(timed_in_window(next_decision(controller.match, controller)))
    return times
