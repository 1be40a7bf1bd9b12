from collections import Counter

import pytest

from flareboard.games.xcom.actions.flow import Continue
from flareboard.games.xcom.actions.official_app import Announce
from flareboard.games.xcom.actions.orders import KeepCrisis
from flareboard.games.xcom.rules.director import forecast
from flareboard.games.xcom.rules.round import BeginRound
from flareboard.games.xcom.state import Cue
from flareboard.games.xcom.terms import ALIEN_PROMPTS
from tests.support import assert_refused, start_mission


def new_round(level="normal", seed=0, orbiting=0, **changes):
    match = start_mission("xcom/suppression", {"level": [level]}, seed=seed, auto_ties=True)
    for _ in range(orbiting):
        match.view.place("ufo", "Orbit")
    match.state.panic.update(changes.get("panic", {}))
    match.state.tracks.update(changes.get("tracks", {}))
    match.run(BeginRound())
    return match


def prompts_of(match):
    """Plays the timed phase without doing anything optional."""
    seen = []
    while match.state.stage == "timed":
        if match.question:
            match.answer(match.question.options[0].id)
            continue
        seen.append(match.state.prompt)
        crises = [action for action in match.legal_actions() if isinstance(action, KeepCrisis)]
        match.act(crises[0] if crises else Continue())
    return seen


def test_a_round_has_every_prompt_in_the_usual_order():
    orders = [[prompt.kind for prompt in prompts_of(new_round(seed=seed))] for seed in range(4)]
    for kinds in orders:
        assert kinds[:2] == ["new-technology", "budget"]
        assert Counter(kinds[2:-6]) == {
            **dict.fromkeys(["research-1", "research-2", "research-3", "choose-mission"], 1),
            "ufos-detected": 2,
            "crisis": 1,
            "enemy-in-base": 1,
            "exalt-marker": 1,
        }
        assert [kind for kind in kinds if "research" in kind] == ["research-1", "research-2", "research-3"]
        assert kinds[-6:] == [
            *("deploy-squad", "defend-base", "deploy-satellites", "deploy-interceptors"),
            *("emergency-funding", "closing-window"),
        ]
    assert len({tuple(kinds) for kinds in orders}) > 1, "the middle is mixed"


@pytest.mark.parametrize("seed", range(6))
def test_each_ufo_in_orbit_can_bring_a_deployment_before_the_last_threat(seed):
    prompts = prompts_of(new_round("expert", seed, orbiting=2))
    scrambled = [index for index, prompt in enumerate(prompts) if prompt.scrambled]
    last_threat = max(index for index, prompt in enumerate(prompts) if prompt.kind in ALIEN_PROMPTS)
    assert len(scrambled) == 2 and max(scrambled) < last_threat


def test_nothing_is_scrambled_with_an_empty_orbit():
    assert not any(prompt.scrambled for prompt in prompts_of(new_round("expert")))


def test_half_of_the_ufos_in_orbit_descend():
    [descent] = [p for p in prompts_of(new_round(orbiting=3)) if p.kind == "ufos-descending"]
    assert len(descent.spaces) == 2 and "Orbit" not in descent.spaces


def test_forecasts_come_true():
    match = new_round("easy", seed=3)
    forecast = [space for cue in match.state.upcoming for space in cue.forecast]
    sighted = [space for p in prompts_of(match) if p.kind == "ufos-detected" for space in p.spaces]
    assert len(forecast) == 3 and sorted(sighted) == sorted(forecast)


def test_what_is_not_forecast_is_not_in_the_state():
    assert not any(cue.forecast for cue in new_round("expert").state.upcoming)


def test_the_budget_is_two_a_yellow_continent_and_one_a_red():
    calm = dict.fromkeys(["North America", "South America", "Europe"], 4)
    match = new_round("expert", panic={**calm, "Africa": 5, "Asia": 7, "Australia": 8})
    match.act(Continue())
    assert match.state.tracks["credits"] == 3 * 2 + 2 * 1


def test_higher_levels_send_more():
    def threats(level):
        cues = new_round(level).state.upcoming
        return sum(cue.amount or 1 for cue in cues if cue.kind in ALIEN_PROMPTS)

    assert threats("easy") < threats("normal") < threats("hard") < threats("expert")


def test_the_final_mission_opens_in_place_of_a_mission_when_the_countdown_ends():
    match = new_round(tracks={"countdown": 0})
    kinds = [prompt.kind for prompt in prompts_of(match)]
    assert "final-mission-unlocked" in kinds and "choose-mission" not in kinds
    assert match.state.final_mission_unlocked


def test_the_apps_prompts_cannot_be_entered_under_our_director():
    assert_refused(new_round(), Announce("crisis"), "own director")


def test_a_ufo_meant_for_a_fallen_continent_is_forecast_in_orbit():
    match = start_mission("xcom/suppression")
    match.state.upcoming = [Cue("ufos-detected", amount=2, forecast=["Asia", "Europe"])]
    match.state.panic["Asia"] = match.view.box.panic.spaces
    assert forecast(match.view) == {"Orbit": 1, "Europe": 1}
