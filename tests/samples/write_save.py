"""Writes a sample save: python tests/samples/write_save.py [MISSION...]

With no mission, it writes one for each game. The tests open every file in saves/, so a released sample is
never rewritten: it is the proof that old saves still open. Add a new one when the format changes.
"""

import sys
from pathlib import Path

from flareboard.files.catalogue import GUIDED_MISSION, installed_games, list_missions
from flareboard.files.save_file import FORMAT, SUFFIX
from flareboard.files.saves import save_match_as
from flareboard.table.free_hand import ChangeSettings
from flareboard.table.state import Settings
from flareboard.tools.simulate import decide, play_out
from flareboard.tools.targets import resolve_target

SAVES = Path(__file__).parent / "saves"
DECISIONS = 20


def write_sample(mission_id):
    """Stops at a question about a real die or card, so that the save holds steps that have yet to run."""
    match = resolve_target(mission_id).start(seed=1)
    autopilot = match.setup.game.autopilot()
    play_out(match, autopilot, DECISIONS)
    match.act(ChangeSettings(Settings(real_dice=True, real_cards=True)))
    while not (match.question and match.question.kind in ("die", "card")):
        decide(match, autopilot)
    path = SAVES / f"{mission_id.replace('/', '-')}-format-{FORMAT}{SUFFIX}"
    save_match_as(match, path)
    print(path)


def first_full_mission(game_id):
    return next(entry.id for entry in list_missions(game_id) if entry.path.stem != GUIDED_MISSION)


if __name__ == "__main__":
    for mission in sys.argv[1:] or map(first_full_mission, installed_games()):
        write_sample(mission)
