import pytest

from flareboard.games.xcom.actions.flow import Continue
from flareboard.games.xcom.actions.resolution import Recruit, ResolveCrisis
from flareboard.games.xcom.effects import LowerPanic, RaisePanic
from flareboard.games.xcom.terms import SALVAGE
from tests.games.xcom.scenes import Scene
from tests.support import take_first_options

POOL = "Recruitment pool"


def test_the_steps_come_in_order(scene):
    scene.tracks["credits"] = 7
    scene.deal("crisis-pool", "crises", "market-crash")
    scene.deal("Lab 1", "techs", "beam-rifles")
    scene.deal("Base", "enemies", "sectoid")
    scene.deal("Mission", "missions", "crash-site")
    scene.state.final_mission_unlocked = True
    scene.put("Lab 1", "scientist")
    scene.put("Orbit", "satellite", "exalt-marker")
    scene.put("Asia", "interceptor", "ufo")
    for space in ("Base", "Mission", "Final mission"):
        scene.put(space, "mec-trooper" if space == "Final mission" else "assault")
    scene.announce("closing-window")
    stops = []
    while scene.state.round == 1:
        scene.act(ResolveCrisis() if ResolveCrisis() in scene.match.legal_actions() else Continue())
        stops.append(scene.state.stage)
    assert list(dict.fromkeys(stops)) == [
        *("recruit", "crises", "research", "orbital-defence", "global-defence", "base-defence"),
        *("mission", "final-mission", "report", "timed"),
    ]


def test_a_step_in_which_nothing_can_be_done_is_skipped_but_still_has_its_consequence(scene):
    scene.put("Asia", "ufo", "ufo")
    scene.begin("audit")
    assert (scene.state.stage, scene.state.panic["Asia"]) == ("report", 3)


def test_a_step_without_a_task_waits_for_a_card_that_is_marked_for_it(scene):
    scene.own("power-cells", "beam-rifles")
    rifles = next(owned.held for owned in scene.play.upgrades() if owned.held.card == "beam-rifles")
    rifles.turned = True
    scene.deal(SALVAGE, "enemies", "sectoid")
    scene.begin("audit")
    assert scene.state.stage == "base-defence"
    scene.use("power-cells")
    assert [owned.held.card for owned in scene.play.upgrades() if owned.held.turned] == ["power-cells"]


def test_a_step_without_a_task_does_not_wait_for_a_card_that_needs_one(scene):
    scene.own("beam-rifles")
    scene.begin("audit")
    assert scene.state.stage == "report"


@pytest.mark.parametrize("card", ["orbital-railgun", "pulse-mine"])
def test_a_step_without_units_waits_if_a_card_could_act(scene, card):
    scene.own(card)
    scene.put("Orbit", "ufo")
    scene.begin("audit")
    assert scene.state.stage == "orbital-defence"
    scene.use(card)
    assert scene.count("Orbit", "ufo") == 0


def test_a_card_holds_up_only_the_steps_that_have_a_task_for_it(scene):
    scene.own("skyranger")
    scene.deal("Mission", "missions", "crash-site")
    scene.begin("audit")
    assert scene.state.stage == "mission"
    scene.use("skyranger")
    scene.answer(scene.options[0])
    assert (scene.count("Mission", "assault"), scene.task.name) == (1, "Task 1")
    scene.go_on()
    assert scene.state.stage == "report"


def test_the_audit_charges_for_units_on_the_board_but_not_on_cards(scene):
    scene.own("workshop")
    scene.announce("budget", 5)
    scene.use("workshop")
    scene.put("Mission", "heavy", "sniper")
    scene.put("Orbit", "satellite")
    scene.begin("audit")
    assert len(scene.play.units(None)) == 2
    assert (scene.state.stage, scene.tracks["credits"]) == ("recruit", 5 + 1 - 3)


@pytest.mark.parametrize(
    ("ruling", "expected"), [("most-panicked", {"Asia": 6, "Europe": 1}), ("least-panicked", {"Europe": 3})]
)
def test_each_credit_short_raises_panic_by_one(ruling, expected):
    scene = Scene(rulings={"shortfall": ruling})
    scene.state.panic = dict.fromkeys(scene.state.panic, 3) | {"Asia": 4, "Europe": 1}
    scene.tracks["credits"] = 1
    scene.put("Orbit", "satellite", "satellite", "satellite")
    scene.begin("audit")
    assert scene.state.panic == dict.fromkeys(scene.state.panic, 3) | {"Asia": 4} | expected


def test_spare_credits_buy_soldiers_and_interceptors_and_the_rest_is_lost(scene):
    scene.tracks["credits"] = 3
    soldier, jet = scene.play.units(POOL, of="soldier")[0].id, scene.play.units(POOL, of="interceptor")[0].id
    scene.refuses(Recruit(soldier), "after the audit")
    scene.begin("audit")
    scene.act(Recruit(soldier))
    scene.act(Recruit(jet))
    assert (scene.piece(soldier).at, scene.piece(jet).at, scene.tracks["credits"]) == (
        "Reserve",
        "Reserve",
        1,
    )
    scene.go_on()
    assert (scene.tracks["credits"], scene.tracks["emergency-fund"]) == (0, 10)


def test_nobody_is_recruited_without_a_credit(scene):
    scene.tracks["credits"] = 1
    scene.begin("audit")
    first, second = scene.play.units(POOL, of="interceptor")
    scene.act(Recruit(first.id))
    scene.refuses(Recruit(second.id), "no credit")


def test_every_crisis_is_resolved_from_the_top(scene):
    scene.deal("crisis-pool", "crises", "market-crash", "gathering-fleet")
    scene.begin("crises")
    scene.act(ResolveCrisis())
    assert (scene.count("Orbit", "ufo"), scene.tracks["emergency-fund"]) == (2, 10)
    scene.refuses(Continue(), "Every crisis")
    scene.act(ResolveCrisis())
    assert scene.tracks["emergency-fund"] == 8


def test_each_ufo_left_in_orbit_panics_the_calmest_continent_and_the_player_breaks_ties(scene):
    scene.state.panic = dict.fromkeys(scene.state.panic, 3) | {"Asia": 1, "Europe": 2}
    scene.put("Orbit", "ufo", "ufo")
    scene.begin("orbital-defence")
    assert (scene.state.panic["Asia"], scene.options) == (2, ["Europe", "Asia"])
    scene.answer("Europe")
    assert (scene.state.panic["Europe"], scene.count("Orbit", "ufo")) == (3, 2)


def test_a_ruling_can_spare_the_panic_from_orbit():
    scene = Scene(rulings={"orbit-panic": "none"})
    scene.put("Orbit", "ufo")
    scene.begin("orbital-defence")
    assert (scene.state.stage, set(scene.state.panic.values())) == ("report", {1})


def test_surviving_ufos_raise_their_continents_panic_and_stay(scene):
    scene.put("Africa", "ufo", "ufo", "ufo", "interceptor", "interceptor")
    scene.begin("global-defence")
    scene.roll("+-", 8)
    scene.go_on()
    assert (scene.state.panic["Africa"], scene.count("Africa", "ufo")) == (3, 2)


def test_a_fallen_continents_ufos_go_to_orbit_at_the_report(scene):
    scene.state.panic["Africa"] = 7
    scene.put("Africa", "ufo", "ufo")
    scene.begin("global-defence")
    assert (scene.state.stage, scene.state.outcome) == ("report", None)
    assert (scene.count("Africa", "ufo"), scene.count("Orbit", "ufo")) == (0, 2)


def test_a_fallen_continent_stays_fallen(scene):
    scene.state.panic |= {"Africa": 8, "Asia": 3}
    scene.suffer(LowerPanic(where="every-continent"), LowerPanic(where="africa"), RaisePanic())
    assert (scene.state.panic["Africa"], scene.state.panic["Asia"]) == (8, 3)


def test_the_second_fallen_continent_loses_the_game(scene):
    scene.state.panic |= {"Africa": 8, "Asia": 7}
    scene.suffer(RaisePanic())
    assert (scene.state.outcome.won, scene.state.outcome.reason) == (
        False,
        "Africa and Asia have fallen into panic.",
    )


def test_each_surviving_enemy_deals_one_damage_and_is_cleared():
    scene = Scene("annihilation")
    scene.deal("Base", "enemies", "muton", "sectoid")
    scene.begin("base-defence")
    take_first_options(scene.match)
    assert (scene.tracks["base-damage"], scene.cards("Base", "enemies")) == (2, [])


def test_the_last_space_destroys_the_base(scene):
    scene.tracks["base-damage"] = 8
    scene.deal("Base", "enemies", "sectoid")
    scene.begin("base-defence")
    assert (scene.state.outcome.won, scene.state.outcome.reason) == (False, "The XCOM base is destroyed.")


def test_a_unit_exhausted_on_the_board_misses_exactly_one_round(scene):
    scene.own("mineral-rights")
    scene.use("mineral-rights")
    [on_board] = scene.put("Orbit", "satellite", condition="exhausted")
    in_reserve = scene.play.units("Reserve", of="scientist")[0]
    in_reserve.set_condition("exhausted")
    scene.begin("refresh")
    assert (scene.piece(on_board).at, scene.piece(on_board).conditions) == ("Reserve", ["exhausted"])
    assert scene.piece(in_reserve.id).conditions == []
    assert not any(owned.held.turned for owned in scene.play.upgrades())
    scene.begin("refresh")
    assert scene.piece(on_board).conditions == []


def test_units_return_but_a_squad_stays_on_an_unfinished_mission_and_is_paid_for(scene):
    scene.own("workshop")
    scene.use("workshop")
    scene.deal("Mission", "missions", "crash-site")
    scene.put("Mission", "heavy")
    scene.put("Base", "sniper")
    scene.put("Asia", "interceptor")
    scene.begin("return")
    assert [unit.kind for unit in scene.play.units() if unit.at not in ("Reserve", POOL)] == ["heavy"]
    assert (scene.state.round, scene.play.cost) == (2, 1)


def test_discards_go_under_their_decks(scene):
    scene.state.decks["crises"].move("burnout", "pool", "discard")
    scene.begin("return")
    assert (scene.state.decks["crises"].bottom, scene.state.decks["crises"].discard) == (["burnout"], [])


def test_the_final_mission_wins_and_is_scored(scene):
    scene.state.final_mission_unlocked = True
    scene.play.holder("Final mission").counters.update({"tasks-done": 2, "success-tokens": 1})
    scene.state.panic |= {"Asia": 8, "Europe": 5, "Africa": 7}
    scene.tracks["base-damage"] = 3
    scene.put("Orbit", "ufo", "ufo")
    scene.put("Final mission", "heavy")
    scene.begin("final-mission")
    scene.roll("+-", 8)
    assert scene.state.outcome is None, "Suppression's last task needs 3 successes"
    scene.roll("+-", 8)
    in_pool = 4 + 3 + 2
    assert (scene.state.outcome.won, scene.state.outcome.score) == (True, 100 - 2 - in_pool - 4 - 6 - 5)
