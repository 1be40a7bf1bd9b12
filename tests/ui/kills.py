"""Kills the real window at random moments, and opens it again: `python3 packaging/dev.py kills`.

It fails if more is lost than the step under way, or if the window reports any problem.
tests/ui/victim.py is the side that is killed.
"""

import argparse
import json
import os
import random
import subprocess
import sys
import time
from itertools import cycle, islice, product
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Timer

ACTIVITIES = ("play", "edit", "box", "campaign")
MISSIONS = ("deep-rock/rival-02", "zombicide/crossover-02", "dark-sector/standard", "xcom/annihilation")
LONGEST_SECONDS = 1.5
SHARE_KILLED_WHILE_OPENING = 0.2
PATIENCE_SECONDS = 300


class Player:
    """One activity in one mission, with a home of its own that lasts from kill to kill."""

    def __init__(self, activity, mission, folder):
        self.activity, self.mission = activity, mission
        self.home = folder / activity / mission
        self.may_find = None  # The last completed step, and those under way. None before the first sitting.
        self.steps = 0

    def sit(self, seed, kill_after, seconds):
        """Open the window, and kill it so many seconds after it first says `kill_after`."""
        command = [sys.executable, "-m", "tests.ui.victim", self.activity, self.mission, str(seed)]
        variables = os.environ | {"FLAREBOARD_HOME": str(self.home)}
        heard = []
        with subprocess.Popen(command, env=variables, stdout=subprocess.PIPE) as window:
            (watchdog := Timer(PATIENCE_SECONDS, window.kill)).start()
            for line in window.stdout:
                heard.append(json.loads(line))
                if heard[-1][0] == kill_after:
                    time.sleep(seconds)
                    break
            was_at_work = window.poll() is None and kill_after in dict(heard)
            window.kill()
            watchdog.cancel()
            heard += [json.loads(line) for line in window.stdout if line.endswith(b"\n")]
        log = self.home / "flareboard.log"
        self._require(not log.exists(), log.exists() and log.read_text(encoding="utf-8"))
        self._require(was_at_work, "the window stopped or hung before it was killed")
        for word, state in heard:
            self.follow(word, state)

    def follow(self, word, state):
        if word == "found" and self.may_find:
            self._require(state in self.may_find, f"it opened at {state}, and not at one of {self.may_find}")
        if word in ("found", "done"):
            self.may_find = [state]
        elif word == "doing" and self.may_find:
            self.may_find.append(state)
        self.steps += word == "done"

    def _require(self, holds, complaint):
        if not holds:
            sys.exit(f"{self.activity} in {self.mission}: {complaint}")


def kill_and_reopen(kills, rng, folder):
    """Returns how many steps were completed."""
    players = [Player(activity, mission, folder) for mission, activity in product(MISSIONS, ACTIVITIES)]
    for player in islice(cycle(players), kills):
        is_opening = player.may_find and rng.random() < SHARE_KILLED_WHILE_OPENING
        player.sit(rng.getrandbits(32), "shown" if is_opening else "done", rng.uniform(0, LONGEST_SECONDS))
    for player in players[:kills]:
        player.sit(0, "found", 0)
    return sum(player.steps for player in players)


def main():
    parser = argparse.ArgumentParser("dev.py kills")
    parser.add_argument("kills", type=int, nargs="?", default=160)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--on-screen", action="store_true", help="it is otherwise unseen")
    asked = parser.parse_args()
    if not asked.on_screen:
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        steps = kill_and_reopen(asked.kills, random.Random(asked.seed), Path(folder))
    print(f"Nothing was lost. Kills: {asked.kills}. Steps completed: {steps}.")


if __name__ == "__main__":
    main()
