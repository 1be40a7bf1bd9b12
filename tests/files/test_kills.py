"""Killed at any instant, a game reopens at its last step. FLAREBOARD_KILLS=50 makes 200 kills in all."""

import multiprocessing
import os
import random
import signal
import time
from contextlib import suppress

import pytest

from flareboard.files.backups import Backups
from flareboard.files.saves import copy_of_saved_match, open_saved_match, save_match_as
from flareboard.games import GAMES
from flareboard.tools.simulate import RandomPlayer, decide
from tests.support import packed, start_mission

KILLS_PER_GAME = int(os.environ.get("FLAREBOARD_KILLS", "3"))


def play_for_ever(path, witness):
    """Tells the witness of each position before it is saved, and again when it has been."""
    match = open_saved_match(path)
    player, save = RandomPlayer(match.setup.game), match.store.save

    def witnessed_save():
        position = hash(match.store.read(match.store.cursor).snapshot)
        witness.send(position)
        save()
        witness.send(position)

    match.store.save = witnessed_save
    while True:
        if match.state.outcome:
            match.store.seek(0)
            match.redo()
        decide(match, player)


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot fork")
@pytest.mark.parametrize("game_id", GAMES)
def test_a_killed_game_reopens_at_the_last_completed_step(game_id, tmp_path):
    path, chance = tmp_path / "killed.flareboard", random.Random(game_id)
    match = start_mission(f"{game_id}/first-mission", real_dice=True)
    match.legal_actions()  # Loads what each child would otherwise load again.
    save_match_as(match, path)
    forking = multiprocessing.get_context("fork")
    for _ in range(KILLS_PER_GAME):
        news, witness = forking.Pipe(duplex=False)
        child = forking.Process(target=play_for_ever, args=[path, witness])
        child.start()
        witness.close()
        heard = [news.recv(), news.recv()]
        time.sleep(chance.uniform(0, 0.05))
        child.kill()
        child.join()
        with news, suppress(EOFError):
            while True:
                heard.append(news.recv())
        assert child.exitcode == -signal.SIGKILL
        assert hash(packed(copy_of_saved_match(path))) in heard[-2:]
    for backup in Backups(path).newest_first():
        assert copy_of_saved_match(backup).can_undo
