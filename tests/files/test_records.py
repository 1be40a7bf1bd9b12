import os
import shutil
from itertools import count

import pytest

from flareboard.errors import FlareboardError
from flareboard.files import records
from flareboard.files.branches import branch_saved_match
from flareboard.files.home import backups_folder, records_file, saves_folder
from flareboard.files.records import update_records
from flareboard.files.saves import copy_of_saved_match, delete_save, open_saved_match
from flareboard.table.luck import Luck
from flareboard.tools.simulate import simulate
from flareboard.tools.targets import resolve_target
from tests.endings import finish, saved_game
from tests.teammates import hand_over_all_but, let_teammates_play

MISSION = "toy/chase"
OTHER_LUCK = Luck(99)
_SECONDS = count(1_700_000_000)

pytestmark = pytest.mark.usefixtures("toy")


def record(*just_played):
    """A test is quicker than a file system's clock, so those saves are given a later time by hand."""
    for match in just_played:
        os.utime(match.store.path, (moment := next(_SECONDS), moment))
    return update_records().missions.get(MISSION)


def tally(*just_played):
    found = record(*just_played)
    return found and (found.played, found.won)


def copy_of(match):
    return open_saved_match(shutil.copy(match.store.path, saves_folder() / "copy.flareboard").resolve())


def test_only_finished_games_count():
    saved_game(MISSION, 0, decisions=1)
    assert tally() is None
    finish(saved_game(MISSION, 1), won=True)
    finish(saved_game(MISSION, 2), won=False)
    assert tally() == (2, 1)


@pytest.mark.parametrize(
    ("endings", "best"),
    [
        ([(False, 9, None), (True, 7, None), (True, 5, None), (False, 2, None)], (True, 5, None)),
        ([(False, 3, None), (False, 9, None), (False, 4, None)], (False, 9, None)),
        ([(True, 4, 10), (True, 8, 12), (False, 2, 30)], (True, 8, 12)),
    ],
)
def test_the_best_result_and_the_latest(endings, best):
    games = [
        finish(saved_game(MISSION, number), won=won, in_round=in_round, score=score)
        for number, (won, in_round, score) in enumerate(endings)
    ]
    found = record(*games)
    assert (found.best.won, found.best.round, found.best.score) == best
    assert found.latest.round == endings[-1][1]


def test_undoing_the_end_takes_it_back_and_another_ending_takes_its_place():
    match = finish(saved_game(MISSION), won=True)
    assert tally(match) == (1, 1)
    match.undo()
    assert tally(match) is None
    assert tally(finish(match, won=False)) == (1, 0)


def test_looking_at_a_finished_game_does_not_make_it_the_latest():
    first, second = (finish(saved_game(MISSION, n), won=False, in_round=n) for n in (1, 2))
    record(first, second)
    assert record(first).latest.round == 2


def test_a_result_outlasts_its_save():
    match = finish(saved_game(MISSION), won=True)
    record()
    delete_save(match.store.path)
    assert tally() == (1, 1)


def test_a_damaged_save_keeps_its_result():
    match = finish(saved_game(MISSION), won=True)
    record()
    match.store.path.write_bytes(b"scribble")
    assert tally() == (1, 1)


def test_copies_are_one_game():
    match = finish(saved_game(MISSION), won=True)
    copy = copy_of(match)
    assert tally(match, copy) == (1, 1)
    copy.undo()
    assert tally(copy) == (1, 1)
    assert tally(finish(copy, won=False)) == (1, 1)


def test_a_renamed_save_is_still_one_game_whose_end_can_be_undone():
    match = finish(saved_game(MISSION), won=True)
    record()
    renamed = open_saved_match(match.store.path.rename(saves_folder() / "renamed.flareboard"))
    assert tally() == (1, 1)
    renamed.undo()
    assert tally(renamed) is None


def test_a_branch_is_another_game_even_if_undone_to_before_it_began():
    match = finish(saved_game(MISSION, decisions=2), won=False)
    branch = branch_saved_match(match, 2, OTHER_LUCK)
    assert tally(match, branch) == (1, 0)
    branch.undo()
    assert tally(finish(branch, won=True)) == (2, 1)


def test_a_branch_shares_the_past_but_not_the_luck_and_leaves_the_original_whole():
    match = saved_game(MISSION, decisions=3)
    before = match.store.path.read_bytes()
    branch = copy_of_saved_match(branch_saved_match(match, 2, OTHER_LUCK).store.path)
    assert match.store.path.read_bytes() == before
    assert (len(branch.store), len(match.store)) == (3, 4)
    assert branch.state == match.engine.unpack(match.store.read(2).snapshot).state
    assert branch.recent_events(3) == [event for step in range(3) for event in match.store.events(step)]
    assert branch.snapshot.luck == OTHER_LUCK


def test_there_is_no_continuing_from_the_end():
    with pytest.raises(FlareboardError, match="over at this step"):
        branch_saved_match(finish(saved_game(MISSION), won=True), 1, OTHER_LUCK)


@pytest.mark.parametrize("seed", [0, 2**40])
def test_whatever_the_seed_simulations_do_not_count_nor_do_games_continued_from_them(seed):
    begun = saved_game(MISSION).store.path
    for name, target in (("whole", MISSION), ("rest", str(begun))):
        simulate(resolve_target(target), seed=seed, save=saves_folder() / f"{name}.flareboard")
    finish(branch_saved_match(open_saved_match(saves_folder() / "whole.flareboard"), 1, OTHER_LUCK), won=True)
    assert sorted(update_records().saves.values()) == [False, True, True, True]
    assert tally() is None


def test_the_autopilots_part_in_a_game_is_counted():
    finish(saved_game(MISSION, 1), won=True, in_round=9)
    match = saved_game(MISSION, 2)
    hand_over_all_but(match)
    let_teammates_play(match, most=2)
    found = record(finish(match, won=True))
    assert (found.won, found.won_with_autopilot) == (2, 1)
    assert (found.best.by_autopilot, found.best.decisions) == (2, 4)


def test_only_a_save_that_has_changed_is_opened_again(monkeypatch):
    games = [finish(saved_game(MISSION, number), won=True) for number in range(3)]
    record()
    opened, read_ends = [], records.read_ends
    monkeypatch.setattr(records, "read_ends", lambda path: opened.append(path) or read_ends(path))
    assert tally(games[1]) == (3, 3)
    assert opened == [games[1].store.path]


@pytest.mark.parametrize("damage", [b'{"save": 3}', b"\xff\x00 rubbish", b"[" * 100_000], ids=len)
def test_a_damaged_line_costs_only_itself_and_the_file_is_kept(damage):
    games = [finish(saved_game(MISSION, number), won=True) for number in range(3)]
    record(*games)
    delete_save(games[0].store.path)
    label, _newest, *others = records_file().read_bytes().splitlines()
    records_file().write_bytes(damaged := b"\n".join([label, damage, *others]))
    assert "damaged" in update_records().problem
    assert tally() == (3, 3)
    assert update_records().problem == ""
    assert [path.read_bytes() for path in backups_folder().glob("damaged-records-*")] == [damaged]


def test_records_from_a_newer_flareboard_are_left_alone():
    finish(saved_game(MISSION), won=True)
    records_file().write_text('{"format": 2}\n')
    assert "newer Flareboard" in update_records().problem
    assert tally() == (1, 1)
    assert records_file().read_text() == '{"format": 2}\n'
