"""Killed at any instant, a game, a campaign, a mission and My box each reopen at their last completed step.

FLAREBOARD_KILLS is the number of kills in each test.
"""

import multiprocessing
import os
import random
import signal
import sys
import time
from contextlib import suppress
from functools import partial
from itertools import count
from zlib import crc32

import pytest
from msgspec.json import encode
from msgspec.structs import replace

from flareboard.files.backups import Backups
from flareboard.files.boxes import corrected_box
from flareboard.files.catalogue import mission_paths, shipped_paths, unreadable_missions
from flareboard.files.drafts import draft_problems
from flareboard.files.saves import copy_of_saved_match, open_saved_match, save_match_as
from flareboard.games import GAMES
from flareboard.table.carry_over import Carried
from flareboard.table.free_hand import EndGame
from flareboard.table.steps import Refusal
from flareboard.tools.box_editing import BoxDesk, Key, keep
from flareboard.tools.campaigns import stages
from flareboard.tools.editing.document import Document
from flareboard.tools.editing.kits import load_kit
from flareboard.tools.editing.session import Session
from flareboard.tools.simulate import RandomPlayer, decide
from tests.campaigns.dives import begin, own_campaign, standing
from tests.support import packed, start_mission
from tests.tools.test_editing import random_edit

KILLS = int(os.environ.get("FLAREBOARD_KILLS", "3"))
SHARE_OF_SAVES = 0.3
# A fork starts much sooner, but Windows has none, and on a Mac it is not safe.
PROCESSES = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")
KILL_SIGNAL = signal.SIGTERM if sys.platform == "win32" else signal.SIGKILL  # As the exit code reports it.

pytestmark = pytest.mark.parametrize("game_id", GAMES)


def digest(mission):
    return crc32(encode(mission, order="deterministic"))


def killed(work, subject, chance):
    """Kill the work at random, and return what it was last about to write and had last written."""
    news, witness = PROCESSES.Pipe(duplex=False)
    child = PROCESSES.Process(target=work, args=[subject, witness])
    child.start()
    witness.close()
    heard = [news.recv(), news.recv()]
    time.sleep(chance.uniform(0, 0.05))
    child.kill()
    child.join()
    with news, suppress(EOFError):
        while True:
            heard.append(news.recv())
    assert child.exitcode == -KILL_SIGNAL
    return heard[-2:]


def play_for_ever(path, witness):
    """Tells the witness of each position before it is saved, and again when it has been."""
    match = open_saved_match(path)
    player, save = RandomPlayer(match.setup.game), match.store.save

    def witnessed_save():
        position = crc32(match.store.read(match.store.cursor).snapshot)
        witness.send(position)
        save()
        witness.send(position)

    match.store.save = witnessed_save
    while True:
        if match.state.outcome:
            match.store.seek(0)
            match.redo()
        decide(match, player)


def edit_for_ever(mission_id, witness):
    session = Session.open(mission_id)
    document = Document(load_kit(session.saved.game), session.recovered or session.saved)
    chance = random.Random(repr(document.mission))
    while True:
        mission = replace(document.mission, briefing=str(chance.random()))
        if document.items:
            with suppress(Refusal):
                mission = random_edit(document, chance)
        document = Document(document.kit, mission)
        witness.send(digest(mission))
        session.keep_draft(mission)
        witness.send(digest(mission))
        if chance.random() < SHARE_OF_SAVES:
            session.save(mission)


def correct_for_ever(game_id, witness):
    desk = BoxDesk(game_id)
    die_id, die = next(iter(desk.box.dice.items()))
    for number in count():
        desk.draft({Key("dice", die_id): replace(die, text=str(number))})
        witness.send(str(number))
        desk.save()
        witness.send(str(number))


def test_a_killed_game_reopens_at_the_last_completed_step(game_id, tmp_path):
    path, chance = tmp_path / "killed.flareboard", random.Random(game_id)
    match = start_mission(f"{game_id}/first-mission", real_dice=True)
    match.legal_actions()  # Loads what each child would otherwise load again.
    save_match_as(match, path)
    for _ in range(KILLS):
        last_steps = killed(play_for_ever, path, chance)
        assert crc32(packed(copy_of_saved_match(path))) in last_steps
    for backup in Backups(path).newest_first():
        assert copy_of_saved_match(backup).can_undo


def play_to_a_question_and_wait(path, witness):
    match = open_saved_match(path)
    player = RandomPlayer(match.setup.game)
    decide(match, player)
    while not match.question:
        decide(match, player)
    witness.send(match.question)
    witness.send(crc32(packed(match)))
    time.sleep(600)


def test_a_game_killed_during_a_question_asks_it_again(game_id, tmp_path):
    path = tmp_path / "killed.flareboard"
    save_match_as(start_mission(f"{game_id}/first-mission", real_dice=True, real_cards=True), path)
    question, position = killed(play_to_a_question_and_wait, path, random.Random(game_id))
    reopened = copy_of_saved_match(path)
    assert (reopened.question, crc32(packed(reopened))) == (question, position)


def campaign_for_ever(name, witness):
    """Tells how many missions are won, before and after each victory is written."""
    while True:
        now = standing(*name)
        if now.next_stop is None:
            witness.send(0)
            stages.start_again(now.entry.id)
            witness.send(0)
            continue
        if now.won % 3 == 2:
            setup = stages.stage_setup(now, now.won)
            carried = Carried() if setup.game.carry_over() else None
            win = partial(stages.enter_result, setup, won=True, carried=carried)
        else:
            game = now.next_stop.attempt
            match = open_saved_match(game.save) if game else begin(now.won, *name)
            win = partial(match.act, EndGame(won=True))
        witness.send(now.won + 1)
        win()
        witness.send(now.won + 1)


def test_a_killed_campaign_goes_on_from_its_last_completed_victory(game_id):
    chance = random.Random(game_id)
    name = own_campaign(*[f"{game_id}/first-mission"] * 5, game=game_id), game_id
    begin(0, *name).store.close()  # Loads what each child would otherwise load again.
    for _ in range(KILLS):
        last_counts = killed(campaign_for_ever, name, chance)
        now = standing(*name)
        assert now.won in last_counts
        assert not now.problem and not any(stop.note for stop in now.stops)
        assert now.next_stop is None or stages.stage_setup(now, now.won).campaign


def test_a_killed_editor_reopens_at_the_last_completed_edit(game_id):
    mission_id, chance = f"{game_id}/first-mission", random.Random(game_id)
    for _ in range(KILLS):
        last_edits = killed(edit_for_ever, mission_id, chance)
        session = Session.open(mission_id)
        assert digest(session.recovered or session.saved) in last_edits
        assert (unreadable_missions(), draft_problems()) == ([], [])
    assert list(mission_paths()) == list(shipped_paths())


def test_my_box_killed_while_saving_holds_the_last_completed_save(game_id):
    chance = random.Random(game_id)
    keep(game_id, {})  # Loads what each child would otherwise load again.
    for _ in range(KILLS):
        last_saves = killed(correct_for_ever, game_id, chance)
        assert next(iter(corrected_box(game_id).dice.values())).text in last_saves
