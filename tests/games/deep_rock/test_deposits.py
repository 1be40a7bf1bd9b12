from collections import Counter

from flareboard.table.teammates import teammate_move
from tests.support import start_mission

MISSION = "deep-rock/rival-01"  # 17 marked walls, from A7, B12 and D4 on
POOL = {"morkite": 10, "nitra": 4, "gold": 3}


def in_the_walls(match):
    return {mineral.at: mineral.kind for mineral in match.view.minerals()}


def offered(match):
    return [option.id for option in match.question.options]


def test_beside_the_real_box_the_player_says_what_each_wall_holds():
    match = start_mission(MISSION, real_cards=True)
    assert match.question.prompt == "Which mineral did you deal into the wall on A7?"
    assert in_the_walls(match) == {}
    for kind in ("gold", "nitra", "gold"):
        match.answer(kind)
    assert in_the_walls(match) == {"A7": "gold", "B12": "nitra", "D4": "gold"}
    assert "minerals" not in match.snapshot.luck.counters


def test_a_kind_that_is_used_up_is_not_offered_and_the_last_kind_needs_no_asking():
    match = start_mission(MISSION, real_cards=True)
    for _ in range(3):
        match.answer("gold")
    assert offered(match) == ["morkite", "nitra", "deal-the-rest"]
    for _ in range(4):
        match.answer("nitra")
    assert match.question.topic != "deposit"
    assert Counter(in_the_walls(match).values()) == POOL


def test_the_rest_can_be_left_to_the_program():
    match = start_mission(MISSION, real_cards=True)
    match.answer("gold")
    match.answer("deal-the-rest")
    assert (in_the_walls(match)["A7"], Counter(in_the_walls(match).values())) == ("gold", POOL)


def test_a_teammate_does_not_answer_for_the_real_table():
    match = start_mission(MISSION, real_cards=True)
    match.state.teammates = list(match.state.team)
    assert teammate_move(match) is None


def test_on_screen_the_pool_is_dealt_at_random():
    one, other = (in_the_walls(start_mission(MISSION, seed=seed)) for seed in (1, 2))
    assert one != other
    assert Counter(one.values()) == Counter(other.values()) == POOL
