"""Saved games that stand or end just as a test wants them to."""

from flareboard.files.saves import start_saved_match
from flareboard.table.luck import Luck
from flareboard.table.state import Outcome
from flareboard.table.store import Entry
from flareboard.tools.simulate import RandomPlayer, play_out
from flareboard.tools.targets import mission_setup


def saved_game(mission_id, number=0, *, decisions=0, wanted=None):
    """As the window starts one, then played at random. Each `number` is another game."""
    match = start_saved_match(mission_setup(mission_id, wanted), Luck(number))
    play_out(match, RandomPlayer(match.setup.game, number), decisions)
    return match


def finish(match, *, won, in_round=1, score=None):
    """One more step, which ends the game."""
    snapshot = match.engine.unpack(match.engine.pack(match.snapshot))
    snapshot.state.outcome, snapshot.state.round = Outcome(won, "It is over.", score), in_round
    match.store.append(Entry(match.engine.pack(snapshot), []))
    match.go_to(match.store.cursor)
    return match
