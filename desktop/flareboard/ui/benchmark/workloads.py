"""The work that the benchmark times in an open window."""

import statistics
import sys
import time
from collections.abc import Callable
from contextlib import closing
from functools import partial
from random import Random

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from flareboard.files.saves import start_saved_match
from flareboard.table.free_hand import PlacePiece, SetHealth
from flareboard.table.luck import Luck
from flareboard.table.match import Match
from flareboard.table.setup import Setup
from flareboard.table.state import Settings
from flareboard.table.steps import AnyStep
from flareboard.tools.targets import mission_setup
from flareboard.ui import preferences
from flareboard.ui.play.screen import PlayScreen
from flareboard.ui.scene.board_widget import Spot
from flareboard.ui.view import load_view
from flareboard.ui.window import Window

SEEDS = range(9)
REPAINTS = 100
DECISIONS = 400
_UNKILLABLE = 999  # So that no activation is cut short by the end of the game.


def measure_play(window: Window, mission: str) -> dict[str, float]:
    preferences.remember("animation", "Off")
    setup = mission_setup(mission)
    figures = _decisions(setup)
    window.play(start_saved_match(setup, Luck(0)))
    _play_in(window)
    if (enemy_turn := setup.game.enemy_turn()) is not None:
        crowds = [_crowded(setup, seed) for seed in SEEDS]
        figures["enemies"] = min(len(_enemies(match)) for match in crowds)
        figures["activation_ms"] = statistics.median(
            _timed(partial(_run_through, m, enemy_turn)) for m in crowds
        )
        window.play(_crowded(setup, 0))
    figures["repaint_ms"] = _repaint(window)
    return figures | _peak_memory()


def _timed(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return 1000 * (time.perf_counter() - started)


def _let_qt_catch_up() -> None:
    """As one turn of the event loop would, which also frees the widgets that are done with."""
    QApplication.processEvents()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def _decisions(setup: Setup) -> dict[str, float]:
    """The autopilot's choices, each run by the rules and saved to disk. Its thinking is not timed."""
    times: list[float] = []
    while len(times) < DECISIONS:
        match, player = start_saved_match(setup, Luck(len(times))), setup.game.autopilot()
        with closing(match.store):
            while len(times) < DECISIONS and not match.state.outcome:
                if question := match.question:
                    times.append(_timed(partial(match.answer, player.answer(match.view, question))))
                else:
                    times.append(_timed(partial(match.act, player.act(match.view))))
    return {"decision_ms": statistics.quantiles(times, n=20)[-1], "slowest_decision_ms": max(times)}


def _table(window: Window) -> PlayScreen:
    assert window.table is not None
    return window.table


def _play_in(window: Window) -> None:
    """Play on in the window, so that the peak memory is that of a game and not of a launch."""
    seat = _table(window).seat
    player = seat.match.setup.game.autopilot()
    for _ in range(DECISIONS):
        if seat.match.state.outcome:
            return
        if question := seat.match.question:
            seat.answer(player.answer(seat.play, question))
        else:
            seat.act(player.act(seat.play))
        _let_qt_catch_up()


def _enemies(match: Match) -> list[str]:
    play = match.view
    return [piece.id for piece in play.state.pieces.values() if play.kind_of(piece).side == "enemy"]


def _crowded(setup: Setup, seed: int) -> Match:
    """The mission's start, with every enemy miniature in the box placed at random."""
    match = Match.start(setup, Luck(seed), Settings(auto_ties=True))
    _take_first_answers(match)
    play, shuffler = match.view, Random(seed)
    for piece in play.state.pieces.values():
        if play.kind_of(piece).side in ("hero", "ally") and piece.health:
            match.act(SetHealth(piece.id, _UNKILLABLE))
    spaces = list(load_view(setup.game.id).layout(play).centres)
    for kind_id, kind in play.box.piece_kinds.items():
        for _ in range(kind.count or 0 if kind.side == "enemy" else 0):
            placings = (PlacePiece(kind_id, space) for space in shuffler.sample(spaces, len(spaces)))
            if placing := next((each for each in placings if not match.refusal(each)), None):
                match.act(placing)
                _take_first_answers(match)
    return match


def _take_first_answers(match: Match) -> None:
    while question := match.question:
        match.answer(question.options[0].id)


def _run_through(match: Match, step: AnyStep) -> None:
    match.run(step)
    _take_first_answers(match)


def _repaint(window: Window) -> float:
    """The whole board, with an enemy's overlays and the pointer's."""
    table = _table(window)
    _let_qt_catch_up()
    table.seat.select(next(reversed(_enemies(table.seat.match)), None))
    table.stage.board.pointed.emit(Spot(next(iter(table.stage.scene.board_layout.centres), None)))
    _let_qt_catch_up()
    return statistics.median(_timed(table.stage.board.viewport().repaint) for _ in range(REPAINTS))


def _peak_memory() -> dict[str, float]:
    if sys.platform == "win32":
        return {}
    import resource

    unit = 1 if sys.platform == "darwin" else 1024
    return {"memory_mb": resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e6}
