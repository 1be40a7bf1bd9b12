"""Continuing from an earlier step of a game, as a new game with a save of its own."""

from flareboard.errors import FlareboardError
from flareboard.files.autosave import Autosave, fresh_path
from flareboard.files.packed_game import PackedEntry, PackedGame, PackedSummary
from flareboard.files.save_checks import Inspector
from flareboard.table.luck import Luck
from flareboard.table.match import Match


def branch_saved_match(match: Match, step: int, luck: Luck) -> Match:
    """It shares the history up to `step`, and goes on with `luck`, so that the old future tells nothing."""
    engine, history = match.engine, match.store
    if engine.unpack(history.read(step).snapshot).state.outcome:
        raise FlareboardError("The game is over at this step. Go back to an earlier one first.")
    whole = history.game if isinstance(history, Autosave) else PackedGame.of(match)
    game = PackedGame(whole.setup, PackedSummary.of("", None, None), whole.decisions[: step + 1], step)
    game.decisions[step] = _with_luck(match, step, luck)
    game.decisions[0] = _with_luck(match, 0, luck)  # The records know a game by its first seed.
    autosave = Autosave(fresh_path(match.setup.mission_id), game, None, Inspector(match.setup))
    branch = Match(match.setup, autosave)
    autosave.save()
    return branch


def _with_luck(match: Match, step: int, luck: Luck) -> PackedEntry:
    entry = match.store.read(step)
    snapshot = match.engine.unpack(entry.snapshot)
    snapshot.luck = luck
    return PackedEntry.of(entry._replace(snapshot=match.engine.pack(snapshot)))
