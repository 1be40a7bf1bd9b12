"""Plays seeded games of every mission in every way at once, and checks the table after each decision.

usage: python3 packaging/dev.py soak [GAMES] [--seed FIRST]
"""

import argparse
import os
import sys
import time
import traceback
from collections import Counter
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from flareboard.files.catalogue import shipped_paths
from flareboard.files.saves import check_save, copy_of_saved_match, save_match_as
from flareboard.table.census import discrepancies
from flareboard.table.luck import Luck
from flareboard.table.match import Match
from flareboard.table.setup import Setup
from flareboard.table.state import Settings
from flareboard.tools.simulate import decide
from flareboard.tools.targets import mission_setup
from tests.meddler import MeddlerOfAllWays
from tests.support import packed

MISSIONS = list(shipped_paths())
MOST_MOVES = 400
LONGEST_UNDO = 6
OFFICIAL_APP = ["official-app"]  # Only a player can say what it announces.
MEDDLING_WEIGHTS = (3, 20, 100)  # With little meddling, a game gets as far as its last objective.


class Soaking:
    """One game. Its seed decides the mission, the set-up and every move."""

    def __init__(self, seed, folder):
        self.random = Random(seed)
        self.mission_id = MISSIONS[seed % len(MISSIONS)]
        settings = Settings(real_dice=self.random.random() < 0.5, real_cards=self.random.random() < 0.5)
        settings = settings.with_way("tracker") if self.random.random() < 1 / 3 else settings
        self.meddler = MeddlerOfAllWays(Match.start(self._any_setup(), Luck(seed), settings), seed)
        self.autopilot = self.match.setup.game.autopilot()
        self.save = folder / "soak.flareboard"
        self.positions = [packed(self.match)]  # What each entry of the history must hold.
        self.done = Counter()

    @property
    def match(self):
        return self.meddler.match

    def play(self, most_moves):
        weights = {
            self.meddle: self.random.choice(MEDDLING_WEIGHTS),
            self.follow_the_autopilot: 0 if self.match.setup.choices.get("director") == OFFICIAL_APP else 20,
            self.undo_and_redo: 1,
        }
        reloads = self.random.sample(range(most_moves // 2), 2)
        for number in range(most_moves):
            move = self.random.choices(list(weights), list(weights.values()))[0]
            self._make(self.save_and_load if number in reloads else move)
            if self.match.state.outcome:
                self.done["won" if self.match.state.outcome.won else "lost"] += 1
                break
        self._make(self.save_and_load)

    def meddle(self):
        self.meddler.decide()
        self._note_position()

    def follow_the_autopilot(self):
        if self.match.state.settings.tracker:  # It has no autopilot.
            self.meddler.decide()
        else:
            decide(self.match, self.autopilot)
        self._note_position()

    def undo_and_redo(self):
        """Play goes on from wherever this stops."""
        steps = min(self.random.randint(1, LONGEST_UNDO), self.match.store.cursor)
        for step in [self.match.undo] * steps + [self.match.redo] * self.random.randint(0, steps):
            step()
            assert packed(self.match) == self.positions[self.match.store.cursor], "Undo changed the game."

    def save_and_load(self):
        save_match_as(self.match, self.save)
        check_save(self.save)
        loaded = copy_of_saved_match(self.save)
        assert (packed(loaded), loaded.setup) == (packed(self.match), self.match.setup), "Loading changed it."
        self.meddler.match = loaded

    def _make(self, move):
        way = self.match.state.settings.way
        move()
        self.done[f"moves in the way {way}"] += 1
        self.done["changes of way"] += way != self.match.state.settings.way
        self.done[move.__name__.replace("_", " ")] += 1
        match = self.match
        assert not (found := discrepancies(match.view)), f"Created or lost: {found}"
        if not match.state.outcome and (match.question or not match.state.settings.tracker):
            assert match.question.options if match.question else match.legal_actions(), "A dead end."

    def _note_position(self):
        self.positions[self.match.store.cursor :] = [packed(self.match)]

    def _any_setup(self):
        usual, choices = mission_setup(self.mission_id), {}
        for field in usual.game.setup_fields(usual.mission, usual.box, choices):
            number = self.random.randint(field.fewest, min(field.most, len(field.picks)))
            choices[field.id] = [pick.id for pick in self.random.sample(field.picks, number)]
        return Setup(usual.game, self.mission_id, usual.mission, usual.box, choices)


def soak(seed, folder, most_moves=MOST_MOVES):
    """What was done in that game. A failure says how to repeat it."""
    game = Soaking(seed, folder)
    try:
        game.play(most_moves)
    except Exception as failure:
        failure.add_note(f"In {game.mission_id}, at step {game.match.store.cursor}: soak 1 --seed {seed}")
        failure.add_note("\n".join(["The last meddling:", *map(str, game.meddler.decisions[-6:])]))
        raise
    return game.done


def main():
    parser = argparse.ArgumentParser("dev.py soak")
    parser.add_argument("games", type=int, nargs="?", default=1000)
    parser.add_argument("--seed", type=int, default=0, help="of the first game")
    asked, done, failures = parser.parse_args(), Counter(), 0
    with TemporaryDirectory() as folder:
        os.environ["FLAREBOARD_HOME"] = folder
        for seed in range(asked.seed, asked.seed + asked.games):
            try:
                done += soak(seed, Path(folder))
            except Exception:
                failures += 1
                traceback.print_exc()
    print(f"{asked.games} games, {failures} failed, in {time.process_time():.0f} s of processor time")
    print(", ".join(f"{what}: {number:,}" for what, number in done.most_common()))
    return int(failures > 0)


if __name__ == "__main__":
    sys.exit(main())
