"""Idle prompts and steps that pass by themselves, the shortcuts, and questions that cannot matter."""

from fractions import Fraction

import msgspec
import pytest

from flareboard.games.xcom import effects as do
from flareboard.games.xcom.actions.flow import Continue
from flareboard.games.xcom.actions.resolution import ResolveCrisis
from flareboard.games.xcom.actions.shortcuts import (
    DeployGroup,
    EndPhase,
    MoveWithCard,
    RollOn,
    SetAlwaysUsed,
    UseFromNowOn,
)
from flareboard.games.xcom.game import GAME
from flareboard.games.xcom.rules.round import BeginStage
from flareboard.games.xcom.state import Cue
from flareboard.table.settings_changes import ChangeSettings
from tests.games.xcom.scenes import Scene
from tests.support import assert_refused, script_dice, start_mission


def brisk(wanted=None, mission="xcom/suppression", **settings):
    return start_mission(mission, wanted, skips_idle_steps=True, **settings)


def test_passing_decides_nothing():
    """The same choices make the same game, and all that is left out is going on."""
    slow, quick, pilot = start_mission("xcom/suppression"), brisk(), GAME.autopilot()

    def table(match):
        state = msgspec.structs.replace(match.state, settings=None, checklist=None, news=[], reading_ms=0)
        return msgspec.structs.replace(state, prompt=state.prompt and state.prompt.kind)

    passed = 0
    while quick.state.round < 3:
        while table(slow) != table(quick):
            assert slow.state.round <= quick.state.round, "The two games have parted"
            if slow.question:  # One that was left out. Any answer must come to the same.
                slow.answer(slow.question.options[-1].id)
                continue
            slow.act(ResolveCrisis() if ResolveCrisis() in slow.legal_actions() else Continue())
            passed += 1
        if slow.question and slow.question.prompt != getattr(quick.question, "prompt", ""):
            slow.answer(slow.question.options[-1].id)
        elif quick.question:
            answer = pilot.answer(quick.view, quick.question)
            slow.answer(answer), quick.answer(answer)
        else:
            action = pilot.act(quick.view)
            slow.act(action), quick.act(action)
    assert passed >= 2 * 8


def test_what_has_passed_is_news_until_the_next_prompt_is_finished():
    match = brisk()
    assert [news.text for news in match.state.news] == ["6 new techs in hand", "14 credits this round"]
    match.state.upcoming = [Cue("ufos-detected", amount=1, forecast=["Asia"]), Cue("deploy-satellites")]
    match.act(Continue())
    assert match.state.prompt.kind == "deploy-satellites"
    assert [(news.text, news.spaces) for news in match.state.news] == [("1 UFO in Asia", ["Asia"])]


def test_a_timed_prompt_gains_half_the_time_of_those_that_passed():
    match = brisk({"level": ["normal"], "clock": ["timed"]})
    assert match.state.prompt.allowed_ms == 25_000 + (15_000 + 8_000) / 2
    match.state.upcoming = [Cue("deploy-satellites")]
    match.act(Continue())
    assert match.state.prompt.allowed_ms == 15_000


@pytest.mark.parametrize(("clock", "stage"), [("timed", "report"), ("untimed", "timed")])
def test_a_timed_game_waits_before_the_next_rounds_clock(clock, stage):
    match = brisk({"clock": [clock]})
    match.state.prompt = None
    match.run(BeginStage("report"))
    assert match.state.stage == stage


@pytest.mark.parametrize(
    "start",
    [lambda: brisk(real_cards=True), lambda: brisk(mission="xcom/first-mission")],
    ids=["box", "guide"],
)
def test_real_cards_and_a_lesson_keep_their_stops(start):
    assert start().state.prompt.kind == "new-technology"


def test_a_game_in_progress_can_change_its_pace():
    match = start_mission("xcom/suppression")
    match.act(ChangeSettings(msgspec.structs.replace(match.state.settings, skips_idle_steps=True)))
    match.act(Continue())
    assert match.state.prompt.kind == "research-1"


def test_a_standing_order_uses_its_card_again_next_round():
    match = brisk()
    match.act(UseFromNowOn("assets", "workshop"))
    match.state.prompt, match.state.tracks["credits"] = None, 0
    match.run(BeginStage("report"))
    assert (match.state.round, match.state.tracks["credits"]) == (2, 14 + 1)


def test_a_standing_order_answers_the_roll_that_waits_for_it():
    scene = Scene()
    scene.own("alloy-airframes")
    scene.put("Asia", "ufo", "interceptor")
    scene.begin("global-defence")
    scene.roll("-", alien=1)
    scene.match.setup.choices.update(director=["ours"], level=["easy"])
    scene.state.settings.skips_idle_steps = True
    scene.act(SetAlwaysUsed("techs", "alloy-airframes", always=True))
    assert not scene.match.question and scene.count("Asia", "interceptor") == 1


def test_the_phase_is_ended_from_the_last_deployment_and_no_sooner():
    match = brisk()
    assert_refused(match, EndPhase(), "last deployment")
    match.state.upcoming = [Cue("emergency-funding"), Cue("closing-window")]
    assert_refused(match, EndPhase(11), "0 to 10")
    match.act(EndPhase(2))
    tracks = match.state.tracks
    assert (match.state.stage, tracks["credits"], tracks["emergency-fund"]) == ("recruit", 14 + 2, 10 - 2)


def test_a_group_is_sent_whole_or_not_at_all():
    scene = Scene()
    scene.announce("deploy-interceptors")
    jets = tuple(unit.id for unit in scene.play.units("Reserve", of="interceptor"))
    scene.refuses(DeployGroup(jets[:4], "Asia"), "room for only 3")
    scene.refuses(DeployGroup(jets[:1] * 2, "Asia"), "only once")
    scene.act(DeployGroup(jets[:3], "Asia", finishes=True))
    assert (scene.count("Asia", "interceptor"), scene.state.prompt) == (3, None)


@pytest.mark.parametrize(
    "faces",
    [
        ["blank", "8"] * 4,
        ["blank", "8", "blank", "2", "blank", "8"],
        ["success", "8", "blank", "8"],
    ],
    ids=["at its limit", "at a loss", "when the task is done"],
)
def test_rolling_on_stops(faces):
    scene = Scene()
    _, jet = scene.put("Europe", "ufo", "interceptor")
    scene.put("Asia", "ufo", "interceptor")
    scene.begin("global-defence")
    script_dice(scene.match, *faces)
    scene.act(RollOn((jet,), 3))
    assert len(scene.match.snapshot.luck.scripted) == 2


def test_the_odds_of_rolling_on_end_at_its_limit():
    scene = Scene()
    _, jet = scene.put("Europe", "ufo", "interceptor")
    scene.begin("global-defence")
    odds, second_roll = GAME.odds(scene.play, RollOn((jet,), 2)), Fraction(2, 3) * Fraction(7, 8)
    assert odds.gains[0].chance == Fraction(1, 3) + second_roll / 3
    assert odds.risks[-1].chance == Fraction(1, 8) + second_roll * Fraction(2, 8)


def test_a_card_that_moves_a_piece_keeps_to_its_rules_and_its_cost():
    scene = Scene(assets=True)
    [ufo] = scene.put("Asia", "ufo")
    scene.announce("budget")
    scene.refuses(MoveWithCard("assets", "satellite-nexus", ufo, "North America"), "cannot move")
    scene.act(MoveWithCard("assets", "satellite-nexus", ufo, "Europe"))
    assert (scene.piece(ufo).at, scene.count("Reserve", "satellite")) == ("Europe", 7)
    scene.refuses(MoveWithCard("assets", "satellite-nexus", ufo, "Orbit"), "exhausted")


@pytest.mark.parametrize(("amount", "is_asked"), [(1, True), (2, False)])
@pytest.mark.parametrize(
    "effect",
    [
        lambda amount: do.ExhaustCards(amount, "squad-leader"),
        lambda amount: do.LoseUnits(amount, "soldier", on_the_board=True),
        do.DestroyUfos,
        do.RemoveExalt,
    ],
    ids=["cards", "soldiers", "UFOs", "markers"],
)
def test_nobody_is_asked_which_when_both_must_go(effect, amount, is_asked):
    scene = Scene(assets=True)
    scene.state.settings.skips_idle_steps = True
    scene.put("Base", "heavy", "sniper", "exalt-marker")
    scene.put("Asia", "ufo", "exalt-marker")
    scene.put("Europe", "ufo")
    scene.suffer(effect(amount))
    assert bool(scene.match.question) == is_asked


@pytest.mark.parametrize(("ufos", "is_asked"), [(1, True), (2, False)])
def test_a_tie_for_orbits_panic_is_asked_only_if_a_continent_escapes(ufos, is_asked):
    scene = Scene()
    scene.state.settings.skips_idle_steps = True
    scene.state.panic = dict.fromkeys(scene.state.panic, 4) | {"Asia": 1, "Europe": 1}
    scene.put("Orbit", *["ufo"] * ufos)
    scene.begin("orbital-defence")
    assert bool(scene.match.question) == is_asked
    assert is_asked or scene.state.panic["Asia"] == scene.state.panic["Europe"] == 2
