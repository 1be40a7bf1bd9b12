"""Progress follows the saves, whatever happens to them."""

import pytest

from flareboard.errors import FlareboardError
from flareboard.files.branches import branch_saved_match
from flareboard.files.campaign_progress import progress_path
from flareboard.files.campaigns import Chapter, delete_campaign, save_campaign
from flareboard.files.catalogue import mission_paths, remove_own
from flareboard.files.home import missions_folder, records_file
from flareboard.files.saves import delete_save
from flareboard.table.carry_over import Carried
from flareboard.table.luck import Luck
from flareboard.tools.campaigns import stages
from flareboard.tools.campaigns.teams import delete_game, keep_team
from flareboard.tools.targets import mission_setup
from tests.campaigns.dives import DIVE, begin, own_campaign, standing, statuses, win
from tests.endings import finish, saved_game


def gold_brought_to(index):
    return stages.stage_setup(standing(), index).campaign.carried.tracks["gold"]


def test_only_a_victory_within_the_campaign_opens_the_next_mission():
    finish(saved_game("deep-rock/rival-10"), won=True)
    with pytest.raises(FlareboardError, match="Win mission 1 first"):
        begin(1)
    match = begin(0)
    assert statuses() == "playing locked locked"
    finish(match, won=False)
    assert (statuses(), standing().stops[0].defeats) == ("next locked locked", 1)
    finish(branch_saved_match(match, 0, Luck(5)), won=True)
    records_file().unlink()
    assert statuses() == "won next locked"


def test_undoing_a_victory_sets_later_games_aside_until_it_is_won_again():
    first = win(0)
    win(1)
    first.undo()
    assert statuses() == "playing locked locked"
    assert "set aside while mission 1 is not won" in standing().stops[1].note
    first.redo()
    assert statuses() == "won won next"


def test_a_replay_costs_no_progress_and_the_latest_victory_is_carried_on_from():
    win(0, gold=1)
    second = begin(1)
    finish(begin(0), won=False)
    assert statuses() == "won playing locked"
    win(0, gold=4)
    assert (statuses(), gold_brought_to(1)) == ("won next locked", 4)
    assert "follows a different victory in mission 1" in standing().stops[1].note
    second.answer("done")
    finish(second, won=True)
    assert (statuses(), gold_brought_to(1)) == ("won won next", 1)


def test_a_deleted_game_leaves_its_victory_and_its_team_as_they_last_were():
    keep_team(first := win(0, gold=2))
    first.undo()
    first.state.tracks["gold"], first.state.teammates = 5, ["driller"]
    finish(first, won=True).store.close()
    assert gold_brought_to(1) == 5
    delete_game(first.store.path)
    assert (first.store.path.exists(), statuses(), gold_brought_to(1)) == (False, "won next locked", 5)
    assert begin(1).state.teammates == ["driller"]
    assert begin(1, way="tracker").state.teammates == []


def test_a_game_is_not_deleted_while_its_team_cannot_be_kept():
    first = win(0)
    (path := progress_path(DIVE)).parent.mkdir(parents=True)
    path.write_text("run = [")
    with pytest.raises(FlareboardError, match="line 1"):
        delete_game(first.store.path)
    assert first.store.path.exists()


def test_a_result_entered_with_the_carry_over_off_says_that_it_brings_nothing():
    stages.enter_result(stages.stage_setup(standing(), 0), won=True)
    assert "starts afresh" in standing().next_stop.note


def test_a_game_with_no_rule_for_carrying_over_never_says_that_the_team_starts_afresh():
    name = own_campaign("xcom/first-mission", "xcom/suppression", game="xcom", carry_over=True), "xcom"
    stages.enter_result(stages.stage_setup(standing(*name), 0), won=True)
    assert standing(*name).next_stop.note == ""


def test_a_save_that_vanishes_before_its_team_is_noted_says_what_is_missing():
    first = win(0)
    second = begin(1)
    delete_save(first.store.path)
    assert statuses() == "won playing locked"
    delete_save(second.store.path)
    assert statuses() == "won next locked"
    with pytest.raises(FlareboardError, match="saved game of mission 1, which is gone"):
        begin(1)
    stages.set_carry_over(DIVE, is_on=False)
    assert begin(1).question is None


def test_a_deleted_mission_is_named_and_editing_the_campaign_keeps_the_victories():
    missions_folder().mkdir()
    (missions_folder() / "cave.toml").write_text(mission_paths()["deep-rock/rival-01"].read_text())
    ours = own_campaign("deep-rock/rival-10", "mine/cave", "deep-rock/rival-06")
    campaign = standing(ours).entry.campaign
    win(0, ours)
    remove_own("mine/cave")
    assert '"mine/cave" is missing' in standing(ours).next_stop.obstacle
    campaign.missions[1] = Chapter("deep-rock/rival-02")
    save_campaign(campaign, ours)
    assert statuses(ours) == "won next locked"
    win(1, ours)
    del campaign.missions[0]
    save_campaign(campaign, ours)
    assert statuses(ours) == "won next"
    delete_campaign(ours)
    assert statuses(own_campaign("deep-rock/rival-10")) == "next"


def test_a_result_entered_by_hand_counts_and_can_be_removed():
    stages.enter_result(stages.stage_setup(standing(), 0), won=True, carried=Carried(tracks={"gold": 7}))
    assert gold_brought_to(1) == 7
    win(1)
    stages.remove_result(standing().stops[0].attempt.by_hand)
    assert statuses() == "next locked locked"


def test_starting_again_keeps_the_saves_and_counts_none_of_them():
    first = win(0)
    stages.start_again(DIVE)
    assert (statuses(), first.store.path.exists()) == ("next locked locked", True)


@pytest.mark.parametrize(("text", "told"), [("run = [", "line 1"), ("format = 2", "newer Flareboard")])
def test_progress_that_cannot_be_read_is_named_and_left_alone(text, told):
    win(0)
    (path := progress_path(DIVE)).parent.mkdir(parents=True)
    path.write_text(text)
    assert (statuses(), told in standing().problem) == ("won next locked", True)
    with pytest.raises(FlareboardError, match=told):
        stages.start_again(DIVE)
    assert path.read_text() == text


@pytest.mark.parametrize(
    ("played", "after"),
    [
        ("deep-rock/first-mission", "deep-rock/rival-01"),
        ("zombicide/crossover-09", "zombicide/crossover-10"),
        ("xcom/annihilation", "xcom/suppression"),
        ("dark-sector/first-mission", "dark-sector/standard"),
    ],
)
def test_outside_a_campaign_the_next_mission_is_the_next_that_is_not_guided(played, after):
    assert stages.mission_after(mission_setup(played))[0] == after


def test_a_game_s_only_mission_is_not_offered_as_its_own_next():
    assert stages.mission_after(mission_setup("dark-sector/standard")) is None
