from collections import Counter

from flareboard.games.deep_rock.actions.on_space import actions_on
from flareboard.games.deep_rock.effects import ScanForNitra
from flareboard.games.deep_rock.rules.cards import Apply
from flareboard.games.deep_rock.rules.deposits import FillDeposits, NameDeposit
from flareboard.games.deep_rock.rules.digging import PickaxeHit
from flareboard.table.free_hand import ChangeSettings
from flareboard.table.state import Settings
from flareboard.table.teammates import teammate_move
from tests.support import start_mission

MISSION = "deep-rock/rival-01"  # 12 marked walls, from A7, B12 and D4 on
POOL = {"morkite": 9, "nitra": 2, "gold": 1}


def in_the_walls(match):
    return {mineral.at: mineral.kind for mineral in match.view.minerals()}


def offered(match):
    return [option.id for option in match.question.options]


def mine(match, space):
    match.run(PickaxeHit("gunner", space))


def test_beside_the_real_box_a_wall_is_asked_about_only_when_it_is_mined():
    match = start_mission(MISSION, real_cards=True)
    assert (match.question, Counter(in_the_walls(match).values())) == (None, {"unknown-deposit": 12})
    mine(match, "B12")
    assert match.question.prompt == "Which mineral is on B12?"
    match.answer("nitra")
    assert (match.state.tracks["nitra"], "B12" in in_the_walls(match)) == (1, False)
    assert "minerals" not in match.snapshot.luck.counters


def test_a_kind_that_is_used_up_is_not_offered_and_the_last_kind_needs_no_asking():
    match = start_mission(MISSION, real_cards=True)
    walls = iter(in_the_walls(match))
    for kind in ["gold", "nitra", "nitra"]:
        mine(match, next(walls))
        assert ("gold" in offered(match)) == (kind == "gold")
        match.answer(kind)
    mine(match, next(walls))
    assert (match.question, match.state.tracks["morkite"]) == (None, 1)


def test_a_scan_for_nitra_has_only_the_gold_pointed_out():
    match = start_mission(MISSION, real_cards=True)
    match.run(Apply(ScanForNitra(), "gunner", "Scanner"))
    match.answer("B12")
    assert match.question is None
    assert [nitra.at for nitra in match.state.pieces_of("nitra")] == ["B12"]


def test_switching_real_cards_off_deals_what_is_left_of_the_pool():
    match = start_mission(MISSION, real_cards=True)
    match.run(NameDeposit(match.state.pieces_at("A7")[0].id))
    match.answer("gold")
    match.act(ChangeSettings(Settings()))
    assert (in_the_walls(match)["A7"], Counter(in_the_walls(match).values())) == ("gold", POOL)


def test_a_teammate_does_not_answer_for_the_real_table():
    match = start_mission(MISSION, real_cards=True)
    match.state.teammates = list(match.state.team)
    mine(match, "A7")
    assert teammate_move(match) is None


def test_the_tracker_mines_an_unknown_deposit_without_asking():
    match = start_mission(MISSION, tracker=True)
    minings = {action.mineral: action for action in actions_on(match.view, "A7")}
    match.act(minings["gold"])
    assert (list(minings), match.state.tracks["gold"]) == (list(POOL), 1)
    assert (match.question, Counter(in_the_walls(match).values())) == (None, {"unknown-deposit": 11})


def test_an_earlier_save_goes_on_asking_wall_by_wall():
    match = start_mission(MISSION, real_cards=True)
    for deposit in match.view.minerals():
        match.view.remove(deposit)
    match.run(FillDeposits(tuple(match.setup.mission.deposits)))
    match.answer("gold")
    match.answer("deal-the-rest")
    assert (in_the_walls(match)["A7"], Counter(in_the_walls(match).values())) == ("gold", POOL)


def test_on_screen_the_pool_is_dealt_at_random():
    one, other = (in_the_walls(start_mission(MISSION, seed=seed)) for seed in (1, 2))
    assert one != other
    assert Counter(one.values()) == Counter(other.values()) == POOL
