import pytest

from flareboard.games.xcom.actions.flow import Continue
from flareboard.games.xcom.actions.official_app import Announce, EnterUfo
from flareboard.games.xcom.actions.orders import AssignTech, Deploy, KeepCrisis, KeepMission, TakeFunds
from tests.support import stack_deck


def reserve(scene, of):
    return [unit.id for unit in scene.play.ready_units("Reserve", of)]


def test_the_hand_is_topped_up_to_six_techs(scene):
    scene.deal("tech-hand", "techs", "beam-rifles", "pulse-arc")
    scene.announce("new-technology")
    assert len(scene.cards("tech-hand", "techs")) == 6
    assert scene.state.decks["techs"].remaining == 34


def test_the_budget_is_what_the_app_names_and_cost_follows_each_unit(scene):
    scene.announce("budget", 11)
    scene.announce("deploy-satellites")
    first, second = reserve(scene, "satellite")[:2]
    scene.act(Deploy(first, "Orbit"))
    scene.act(Deploy(second, "Orbit"))
    assert (scene.play.cost, scene.play.spare_credits) == (2, 9)
    scene.act(Deploy(first, "Reserve"))
    assert (scene.play.cost, scene.play.spare_credits) == (1, 10)


@pytest.mark.parametrize(
    ("prompt", "unit", "space", "room"),
    [
        ("research-2", "scientist", "Lab 2", 3),
        ("deploy-satellites", "satellite", "Orbit", 4),
        ("deploy-interceptors", "interceptor", "Asia", 3),
        ("defend-base", "soldier", "Base", 4),
        ("deploy-squad", "soldier", "Mission", 4),
    ],
)
def test_each_task_takes_its_units_at_its_prompt_up_to_its_limit(scene, prompt, unit, space, room):
    scene.deal("Lab 2", "techs", "beam-rifles")
    units = reserve(scene, unit)
    scene.refuses(Deploy(units[0], space), "only at the")
    scene.announce(prompt)
    for unit_id in units[:room]:
        scene.act(Deploy(unit_id, space))
    scene.refuses(Deploy(units[room], space), f"room for only {room}")
    scene.go_on()
    scene.refuses(Deploy(units[0], "Reserve"), "only at the")


def test_units_that_cannot_be_deployed_say_why(scene):
    scene.announce("research-1")
    scientist, tired = reserve(scene, "scientist")[:2]
    scene.piece(tired).set_condition("exhausted")
    scene.refuses(Deploy(scientist, "Lab 1"), "Put a tech in Lab 1 first")
    scene.refuses(Deploy(scientist, "Orbit"), "Scientists do not work in Orbit")
    scene.refuses(Deploy(tired, "Lab 1"), "exhausted")
    scene.announce("deploy-squad")
    scene.refuses(Deploy(scene.play.units("Recruitment pool")[0].id, "Mission"), "recruited first")
    scene.refuses(Deploy(reserve(scene, "soldier")[0], "Final mission"), "locked")
    scene.refuses(Deploy(*scene.put("Asia", "ufo"), "Orbit"), "not yours")


def test_a_replaced_tech_loses_its_progress(scene):
    scene.deal("Lab 1", "techs", "powered-armour", tokens=2)
    scene.deal("tech-hand", "techs", "plasma-carbines")
    scene.announce("research-1")
    scene.refuses(AssignTech("plasma-carbines", "Lab 2"), "Research 2")
    scene.act(AssignTech("plasma-carbines", "Lab 1"))
    assert [(held.card, held.tokens) for held in scene.play.holder("Lab 1").cards] == [("plasma-carbines", 0)]
    assert scene.state.decks["techs"].discard == ["powered-armour"]


def test_two_missions_are_drawn_and_one_is_kept(scene):
    stack_deck(scene.match, "missions", "crash-site", "downed-pilot")
    scene.announce("choose-mission")
    scene.refuses(KeepMission("live-capture"), "not one of the missions drawn")
    scene.act(KeepMission("downed-pilot"))
    assert scene.cards("Mission", "missions") == ["downed-pilot"]
    assert scene.state.decks["missions"].discard == ["crash-site"]
    assert scene.state.decks["enemies"].remaining == 84, "a face-down enemy has no identity yet"


def test_a_crisis_must_be_chosen_and_the_other_is_discarded(scene):
    stack_deck(scene.match, "crises", "bread-riots", "burnout")
    scene.announce("crisis")
    scene.refuses(Continue(), "compulsory")
    scene.refuses(Announce("budget", 9), "compulsory")
    scene.act(KeepCrisis("burnout"))
    assert scene.cards("crisis-pool", "crises") == ["burnout"]
    assert scene.state.decks["crises"].discard == ["bread-riots"]


def test_emergency_funding_gives_any_amount_up_to_all(scene):
    scene.refuses(TakeFunds(1), "Emergency funding")
    scene.announce("emergency-funding")
    scene.act(TakeFunds(3))
    scene.refuses(TakeFunds(8), "holds 7 credits")
    scene.refuses(TakeFunds(-1), "at least 1")
    scene.act(TakeFunds(7))
    assert (scene.tracks["credits"], scene.tracks["emergency-fund"]) == (10, 0)


def test_ufos_are_entered_as_the_app_shows_them(scene):
    scene.refuses(EnterUfo("Asia"), "First say")
    scene.announce("ufos-detected")
    for space in ("Asia", "Asia", "Orbit"):
        scene.act(EnterUfo(space))
    assert scene.state.prompt.news == "2 UFOs in Asia, 1 UFO in Orbit"
    scene.announce("ufos-descending")
    scene.act(EnterUfo("Europe"))
    assert [scene.count(space, "ufo") for space in ("Asia", "Orbit", "Europe")] == [2, 0, 1]
    scene.refuses(EnterUfo("Europe"), "no UFO in orbit")


def test_a_ufo_meant_for_a_fallen_continent_goes_to_orbit(scene):
    scene.state.panic["Asia"] = 8
    scene.announce("ufos-detected")
    scene.act(EnterUfo("Asia"))
    assert (scene.count("Asia", "ufo"), scene.count("Orbit", "ufo")) == (0, 1)


def test_one_enemy_enters_the_base_for_each_prompt(scene):
    stack_deck(scene.match, "enemies", "muton", "sectoid")
    scene.announce("enemy-in-base")
    scene.announce("enemy-in-base")
    assert scene.cards("Base", "enemies") == ["muton", "sectoid"]


def test_no_mission_starts_once_the_final_one_is_open_but_one_in_play_stays(scene):
    scene.deal("Mission", "missions", "crash-site")
    scene.announce("final-mission-unlocked")
    scene.refuses(Announce("choose-mission"), "no new mission")
    scene.announce("deploy-squad")
    first, second = reserve(scene, "soldier")[:2]
    scene.act(Deploy(first, "Mission"))
    scene.act(Deploy(second, "Final mission"))
    assert scene.play.cost == 2


def test_a_timed_card_works_at_any_prompt_but_not_in_resolution(scene):
    scene.own("mineral-rights", "workshop")
    scene.announce("ufos-detected")
    scene.use("mineral-rights")
    assert scene.tracks["credits"] == 1
    scene.refuses(scene.using("mineral-rights"), "exhausted")
    scene.announce("closing-window")
    scene.go_on()
    scene.refuses(scene.using("workshop"), "only in: timed phase")
