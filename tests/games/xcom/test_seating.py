import pytest

from flareboard.errors import FlareboardError
from flareboard.games.xcom.actions.flow import Continue
from flareboard.games.xcom.actions.resolution import ResolveCrisis, RollTask
from flareboard.games.xcom.components import Crisis, Tech
from flareboard.games.xcom.effects import DestroyUfos
from flareboard.games.xcom.rules.tasks import dice_for, possible_teams
from flareboard.games.xcom.state import Prompt
from flareboard.table.teammates import suggestion, teammate_move
from tests.games.xcom.scenes import Scene
from tests.support import start_mission
from tests.teammates import choices_of, hand_over, hand_over_all_but, let_teammates_play


def test_a_role_deploys_at_its_own_prompt_and_leaves_the_app_to_the_player():
    scene = Scene()
    scene.put("Orbit", "ufo", "ufo")
    scene.announce("budget", 5)
    scene.announce("deploy-satellites")
    hand_over_all_but(scene.match, "central-officer")
    assert teammate_move(scene.match) is None
    hand_over_all_but(scene.match)
    let_teammates_play(scene.match)
    assert scene.count("Orbit", "satellite") >= 2 and scene.state.prompt.kind == "deploy-satellites"
    with pytest.raises(FlareboardError, match="cannot hear the official app"):
        suggestion(scene.match)


@pytest.mark.parametrize(("kept", "overspends"), [("commander", False), ("squad-leader", True)])
def test_only_the_commander_can_let_a_role_spend_beyond_the_budget(kept, overspends):
    scene = Scene()
    scene.put("Orbit", "ufo", "ufo", "ufo")
    scene.announce("budget", 1)
    scene.announce("deploy-satellites")
    hand_over_all_but(scene.match, kept)
    let_teammates_play(scene.match)
    assert scene.count("Orbit", "satellite") >= 1 and (scene.play.spare_credits < 0) == overspends


def test_a_teammate_leaves_credits_for_a_danger_that_is_the_players_to_meet():
    def satellites(*over_asia):
        scene = Scene()
        scene.tracks["emergency-fund"], scene.state.panic["Asia"] = 0, 6
        scene.put("Orbit", "ufo", "ufo")
        scene.put("Asia", *over_asia)
        scene.announce("budget", 3)
        scene.announce("deploy-satellites")
        hand_over_all_but(scene.match, "commander")
        let_teammates_play(scene.match)
        return scene.count("Orbit", "satellite")

    assert satellites("ufo", "ufo", "ufo") < satellites()


def test_the_closing_window_waits_for_any_role_that_is_kept():
    match = start_mission("xcom/suppression")
    match.state.prompt, match.state.upcoming = Prompt("closing-window"), []
    hand_over_all_but(match, "squad-leader")
    assert Continue() not in choices_of(let_teammates_play(match))
    hand_over_all_but(match)
    assert Continue() in choices_of(let_teammates_play(match, 10))


def dogfight(*cards):
    scene = Scene()
    scene.own(*cards)
    scene.put("Asia", "ufo", "interceptor")
    scene.put("Europe", "ufo", "interceptor")
    scene.begin("global-defence")
    return scene


def test_a_roll_waits_while_the_player_has_a_card_for_it():
    scene = dogfight("mission-control")
    hand_over(scene.match, "commander")
    move = teammate_move(scene.match)
    assert isinstance(move.advice.choice, RollTask)
    assert move.waits_because == "You could use Mission Control first."
    hand_over(scene.match, "commander", "central-officer")
    assert not teammate_move(scene.match).waits_because


@pytest.mark.parametrize(("kept", "is_used"), [("commander", False), ("squad-leader", True)])
def test_a_teammate_never_sends_the_players_units_into_danger(kept, is_used):
    scene = dogfight("mission-control")
    scene.put("Africa", "ufo", "ufo")
    hand_over_all_but(scene.match, kept)
    move = teammate_move(scene.match)
    assert bool(move and move.advice.choice == scene.using("mission-control")) == is_used


def test_a_card_is_used_only_by_the_role_that_holds_it():
    scene = dogfight("air-command")
    hand_over(scene.match, "squad-leader")
    assert teammate_move(scene.match) is None
    hand_over(scene.match, "commander")
    assert teammate_move(scene.match).advice.choice == scene.using("air-command")


@pytest.mark.parametrize(("kept", "is_used"), [("chief-scientist", False), ("commander", True)])
def test_a_card_that_costs_salvage_needs_the_chief_scientist(kept, is_used):
    scene = Scene()
    scene.own("field-hospital")
    enemy, other = sorted(set(scene.state.decks["enemies"].pool))[:2]
    scene.deal("salvage", "enemies", other)
    scene.deal("Base", "enemies", enemy)
    scene.put("Base", "assault", "sniper", "heavy", "support")
    scene.begin("base-defence")
    dice = dice_for(scene.play, scene.task, possible_teams(scene.play, scene.task)[0])
    scene.roll("-" * dice, alien=1)
    hand_over_all_but(scene.match, kept)
    assert scene.options == ["field-hospital", "keep"]
    assert (teammate_move(scene.match) is not None) == is_used


def two_raids_and_a_laser():
    scene = Scene()
    laser = Tech(
        name="Laser", role="squad-leader", used_in=["global-defence"], effects=[DestroyUfos(amount=2)]
    )
    scene.own(card := scene.invent("techs", laser))
    scene.put("Asia", "ufo", "ufo")
    scene.put("Europe", "ufo", "ufo")
    hand_over(scene.match, "squad-leader")
    return scene, card


def test_the_holder_of_a_card_answers_each_of_its_questions():
    scene, card = two_raids_and_a_laser()
    scene.begin("global-defence")
    scene.use(card)
    for _ in range(2):
        assert teammate_move(scene.match).advice.choice in ("Asia", "Europe")
        scene.answer("Asia")


def test_a_crisis_is_the_whole_teams_even_if_a_card_has_its_name():
    scene, _ = two_raids_and_a_laser()
    scene.deal("crisis-pool", "crises", scene.invent("crises", Crisis(name="Laser", effects=[DestroyUfos()])))
    scene.begin("crises")
    scene.act(ResolveCrisis())
    assert scene.options == ["Europe", "Asia"] and teammate_move(scene.match) is None
