import pytest

from flareboard.errors import FlareboardError
from flareboard.games.xcom.actions.resolution import LeaveTask, RollTask
from flareboard.games.xcom.effects import LowerPanic, RaisePanic
from flareboard.games.xcom.game import GAME
from flareboard.table.census import discrepancies
from flareboard.tools.simulate import decide, play_out
from tests.games.xcom.scenes import Scene
from tests.support import start_mission

MOST_DECISIONS = 3_000


def finish(plan, seed, wanted=None):
    match = start_mission(f"xcom/{plan}", wanted, seed=seed)
    outcome = play_out(match, GAME.autopilot(), MOST_DECISIONS)
    assert outcome is not None and discrepancies(match.view) == []
    return outcome


@pytest.mark.parametrize("plan", ["first-mission", "suppression", "annihilation"])
def test_each_plan_is_won_at_least_once_in_twenty_at_the_easiest(plan):
    assert any(finish(plan, seed).won for seed in range(20))


def test_an_expert_game_is_finished():
    assert finish("annihilation", 0, {"level": ["expert"]}).reason


def test_it_stops_sooner_where_less_is_at_stake():
    def move(panic):
        scene = Scene()
        scene.state.panic |= {"Asia": panic, "Africa": 8}
        scene.put("Asia", "ufo", "interceptor", "interceptor", "interceptor")
        scene.begin("global-defence")
        scene.tracks["threat"] = 5
        return type(next(GAME.autopilot().advise_actions(scene.play)).choice)

    assert (move(1), move(7)) == (LeaveTask, RollTask)


def test_it_reinforces_from_the_reserve_after_the_audit():
    scene, pilot = Scene(), GAME.autopilot()
    scene.own("mission-control")
    scene.put("Europe", "ufo", "interceptor")
    scene.put("Asia", "ufo", "ufo")
    scene.begin("global-defence")
    scene.act(next(pilot.advise_actions(scene.play)).choice)
    while question := scene.match.question:
        scene.answer(pilot.answer(scene.play, question))
    assert (scene.count("Asia", "interceptor"), scene.count("Europe", "interceptor")) == (1, 1)


def test_it_does_only_what_is_listed_as_legal():
    match, pilot = start_mission("xcom/suppression", seed=5), GAME.autopilot()
    while match.state.round < 3:
        assert match.question or pilot.act(match.view) in match.legal_actions()
        decide(match, pilot)


def test_it_cannot_follow_the_official_app():
    with pytest.raises(FlareboardError, match="our own director"):
        GAME.autopilot().act(Scene().play)


@pytest.mark.parametrize("seed", range(3))
def test_the_guide_keeps_up_with_the_first_round(seed):
    match, pilot = start_mission("xcom/first-mission", seed=seed), GAME.autopilot()
    lessons, titles = match.setup.mission.lessons, {}
    while match.state.round == 1:
        titles[match.state.prompt.kind if match.state.prompt else match.state.stage] = lessons[
            match.state.lesson
        ].title
        decide(match, pilot)
    assert titles["crisis"] == "A crisis"
    assert titles["deploy-interceptors"] == "Interceptors"
    assert titles["research"] == "Push your luck"
    assert lessons[match.state.lesson] is lessons[-1]


@pytest.mark.parametrize(("effect", "pick"), [(LowerPanic, "Europe"), (RaisePanic, "Asia")])
def test_of_two_most_panicked_continents_it_spares_the_one_with_ufos(effect, pick):
    scene = Scene()
    scene.state.panic |= {"Asia": 4, "Europe": 4}
    scene.put("Europe", "ufo", "ufo")
    scene.suffer(effect(amount=1, where="most-panicked"))
    assert GAME.autopilot().answer(scene.play, scene.match.question) == pick
