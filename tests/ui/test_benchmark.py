"""The benchmark's own workings. Nothing here depends on how long anything takes."""

import pytest

from flareboard.benchmark import long_games, runner, teammates
from flareboard.benchmark.measures import report
from flareboard.benchmark.routes import USUAL_CAVE, Chase
from flareboard.benchmark.tables import crowded, enemies_of
from flareboard.benchmark.workloads import WORKLOADS
from flareboard.errors import FlareboardError
from flareboard.files.saves import copy_of_saved_match
from flareboard.tools.targets import mission_setup
from tests.support import packed


def test_our_routes_are_as_long_as_those_of_a_search_for_each_pair():
    chase = Chase(*USUAL_CAVE)
    ours = chase.by_fields()
    assert len(ours) > 100
    assert ours == chase.by_pairs(chase.floor_view())


def test_a_crowded_board_holds_every_enemy_in_the_box(qapp):
    setup = mission_setup("zombicide/crossover-02")
    assert len(enemies_of(crowded(setup, 0))) == sum(kind.count for kind in setup.box.xenos.values())


@pytest.mark.parametrize("mission", ["deep-rock/rival-02", "zombicide/crossover-02"])
def test_most_of_a_crowd_moves_or_attacks_in_the_turn_that_is_timed(qapp, mission):
    match = crowded(mission_setup(mission), 0)
    enemies = set(enemies_of(match))
    events = match.run(match.setup.game.enemy_turn()).events
    busy = {piece for event in events if event.kind in ("move", "attack") for piece in event.pieces}
    assert len(busy & enemies) > len(enemies) / 2


@pytest.mark.parametrize(
    ("mission", "heroes"),
    [
        ("deep-rock/rival-02", 4),
        ("zombicide/crossover-02", 12),
        ("dark-sector/standard", 4),
        ("xcom/suppression", 4),
    ],
)
def test_teammates_are_timed_in_the_largest_team(monkeypatch, mission, heroes):
    monkeypatch.setattr(teammates, "DECISIONS", 3)
    assert teammates.measure_teammates(mission_setup(mission))["teammates"] == heroes


def test_the_early_and_the_late_save_stand_at_the_same_table():
    saves = long_games.early_and_late_saves(mission_setup("dark-sector/standard"))
    early, late = map(copy_of_saved_match, saves)
    assert (early.store.cursor, late.store.cursor) == (50, 5000)
    assert packed(early) == packed(late)


def test_a_figure_on_the_wrong_side_of_its_target_is_marked():
    _, launch, routes = report({
        "a": {"launch_ratio": 2.9, "routes_speedup": 29.0},
        "a longer name": {"launch_ratio": 3.1, "routes_speedup": 31.0},
    }).splitlines()  # fmt: skip
    assert launch.split()[-3:] == ["2.9", "MISSED", "3.1"]
    assert routes.split()[-3:] == ["MISSED", "29.0", "31.0"]


def test_a_mission_that_is_not_shipped_is_refused():
    with pytest.raises(FlareboardError, match='only the shipped missions, and "mine/cave" is not one'):
        runner.run(["mine/cave"], as_json=False)


def test_every_part_has_its_work_and_another_is_refused():
    assert set(runner.PARTS) == {"launch", "home", "start", "memory", "cutting", "photographed", *WORKLOADS}
    with pytest.raises(FlareboardError, match=r'no part "rootes".*"routes"'):
        runner.run([], as_json=False, parts=["rootes"])
