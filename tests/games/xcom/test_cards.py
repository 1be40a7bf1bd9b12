"""Each effect does what its words say, and each card in the box does something."""

from typing import get_args

import msgspec
import pytest

from flareboard.files.catalogue import shipped_box
from flareboard.games.xcom import effects as do
from flareboard.games.xcom.actions.resolution import ResolveCrisis
from flareboard.games.xcom.components import Crisis
from flareboard.games.xcom.rules.effects import ApplyEffect, carry_out
from flareboard.games.xcom.rules.round import BeginStage
from flareboard.games.xcom.rules.tasks import dice_for, possible_teams
from flareboard.games.xcom.rules.upgrades import ANSWERS_TO_A_ROLL, has_effect
from flareboard.table.census import discrepancies
from flareboard.table.components import Amendment
from flareboard.table.free_hand import SetTrack
from tests.games.xcom.scenes import Scene
from tests.support import script_dice, start_mission, take_first_options

BOX = shipped_box("xcom")
UPGRADES = {key: card for key, card in (BOX.assets | BOX.techs).items() if card.effects}
POOL = "Recruitment pool"


def busy_table():
    """Something for every effect to act on, under our own director."""
    scene = Scene()
    scene.match = start_mission("xcom/annihilation")
    scene.play.discard_all("tech-hand", "techs")
    scene.state.decks["techs"].shuffle(with_discards=True)
    scene.state.panic = dict.fromkeys(scene.state.panic, 2) | {"Asia": 4, "Africa": 1}
    scene.tracks.update({"credits": 5, "base-damage": 4})
    scene.deal("salvage", "enemies", "sectoid", "sectoid", "floater")
    scene.deal("Base", "enemies", "sectopod")
    scene.deal("Mission", "missions", "crash-site")
    scene.put("Orbit", "ufo", "ufo", "satellite")
    scene.put("Asia", "ufo", "ufo", "exalt-marker", "interceptor")
    scene.put("Base", "heavy")
    scene.put("Mission", "sniper")
    scene.put("Lab 1", "scientist")
    scene.put("Lab 3", "scientist", condition="exhausted")
    scene.play.cards_on("commander", "assets")[1].turned = True
    return scene


def start_project(scene):
    tech = next(key for key in ("relief-convoys", "powered-armour") if key in scene.state.decks["techs"].pool)
    scene.deal("Lab 1", "techs", tech, tokens=1)


def changes_the_table(scene, effect):
    before = msgspec.json.encode(scene.state)
    scene.match.run(ApplyEffect(effect, "Test"))
    take_first_options(scene.match)
    assert discrepancies(scene.play) == []
    return msgspec.json.encode(scene.state) != before


def test_every_effect_has_a_rule_and_words():
    for kind in get_args(do.Effect):
        assert kind in carry_out.registry or kind in ANSWERS_TO_A_ROLL
        assert kind().words()[0].isupper()


@pytest.mark.parametrize("deck", ["crises", "missions", "destruction"])
def test_every_effect_of_every_card_changes_the_table(deck):
    cards = BOX.cards(deck).values()
    fields = ("effects", "reward", "meld_reward", "loss")
    effects = {repr(e): e for card in cards for field in fields for e in getattr(card, field, [])}
    for effect in effects.values():
        scene = busy_table()
        start_project(scene)
        assert changes_the_table(scene, effect), effect


@pytest.mark.parametrize("key", UPGRADES)
def test_every_asset_and_tech_can_be_used_to_some_effect(key):
    card, scene = UPGRADES[key], busy_table()
    if key not in [owned.held.card for owned in scene.play.upgrades()]:
        scene.own(key)
    for owned in scene.play.upgrades():
        owned.held.turned = owned.held.card != key
    start_project(scene)
    scene.deal("crisis-pool", "crises", "burnout")
    if card.used_in[0] != "timed":
        scene.state.prompt = None
        scene.match.run(BeginStage(card.used_in[0]))
        scene.tracks["threat"] = 3
    if has_effect(card, *ANSWERS_TO_A_ROLL):
        scene.roll("-" * dice_for(scene.play, scene.task, possible_teams(scene.play, scene.task)[0]), 1)
        assert scene.options == [key, "keep"]
    else:
        assert scene.using(key) in scene.match.legal_actions()
        assert all(changes_the_table(scene, effect) for effect in card.effects)


@pytest.mark.parametrize(
    ("where", "raised"),
    [
        ("most-panicked", {"Asia"}),
        ("least-panicked", {"Africa"}),
        ("beside-most-panicked", {"Europe", "Africa", "Australia"}),
        ("headquarters", {"North America"}),
        ("south-america", {"South America"}),
        ("every-continent", {"North America", "South America", "Europe", "Africa", "Asia", "Australia"}),
    ],
)
def test_panic_goes_where_the_card_points(where, raised):
    scene = busy_table()
    before = dict(scene.state.panic)
    scene.suffer(do.RaisePanic(amount=2, where=where))
    assert scene.state.panic == {c: panic + 2 * (c in raised) for c, panic in before.items()}


@pytest.mark.parametrize(
    ("effect", "measure", "change"),
    [
        (do.LowerPanic(amount=2), lambda s: s.state.panic["Asia"], -2),
        (do.AddUfos(amount=2, where="europe"), lambda s: s.count("Europe", "ufo"), 2),
        (do.DestroyUfos(amount=3, where="in-orbit"), lambda s: len(s.state.pieces_of("ufo")), -2),
        (do.DivertUfos(), lambda s: s.count("Asia", "ufo"), -1),
        (do.LandUfos(amount=3), lambda s: s.count("Asia", "ufo"), 2),
        (do.RepairBase(amount=2), lambda s: s.tracks["base-damage"], -2),
        (do.AddEnemies(amount=2), lambda s: len(s.cards("Base", "enemies")), 2),
        (do.GainFunds(amount=2), lambda s: s.tracks["emergency-fund"], 2),
        (do.LoseFunds(amount=12), lambda s: s.tracks["emergency-fund"], -10),
        (do.LoseUnits(amount=2), lambda s: len(s.play.units(POOL)), 2),
        (do.LoseUnits(amount=2, unit="satellite"), lambda s: len(s.play.ready_units("Reserve")), -2),
        (do.ScrapUnits(amount=2), lambda s: len(s.play.units(of="soldier")), -2),
        (do.ReadyUnits(unit="scientist"), lambda s: len(s.play.ready_units("Lab 3")), 1),
        (do.RecruitUnits(amount=3, unit="interceptor"), lambda s: s.count("Reserve", "interceptor"), 2),
        (do.RedeployUnits(), lambda s: s.count("Base", "assault"), 1),
        (do.Promote(amount=6), lambda s: sum("elite" in u.conditions for u in s.play.units()), 4),
        (do.DrawTechs(amount=2), lambda s: len(s.cards("tech-hand", "techs")), 2),
        (do.LoseResearch(amount=2), lambda s: s.play.cards_on("Lab 1", "techs")[0].tokens, -1),
        (do.GainSalvage(amount=2), lambda s: len(s.cards("salvage", "enemies")), 2),
        (do.LoseSalvage(amount=2), lambda s: len(s.cards("salvage", "enemies")), -2),
        (do.ExhaustCards(amount=2), lambda s: sum(o.held.turned for o in s.play.upgrades()), 2),
        (do.ReadyCard(), lambda s: sum(o.held.turned for o in s.play.upgrades()), -1),
        (do.HastenFinalMission(amount=2), lambda s: s.tracks["countdown"], -2),
    ],
    ids=lambda value: value.words() if isinstance(value, do.BaseEffect) else "",
)
def test_an_effect_does_as_much_as_it_says_and_the_table_allows(effect, measure, change):
    scene = busy_table()
    start_project(scene)
    before = measure(scene)
    scene.suffer(effect)
    take_first_options(scene.match)
    assert measure(scene) - before == change


def test_a_cut_lowers_only_the_next_budget(scene):
    scene.suffer(do.CutNextBudget(amount=2))
    budgets = []
    for _ in range(2):
        scene.begin("recruit")
        while scene.state.stage != "timed":
            scene.go_on()
        scene.announce("budget", 10)
        budgets.append(scene.tracks["credits"])
    assert budgets == [8, 10]


def dogfight(scene, *cards):
    scene.own(*cards)
    jets = scene.put("Asia", "interceptor", "interceptor")
    scene.put("Asia", "ufo", "ufo", "ufo")
    scene.begin("global-defence")
    return jets


def test_a_crisis_can_raise_the_starting_threat(scene):
    scene.suffer(do.RaiseThreat(amount=2, tasks="global-defence"))
    dogfight(scene)
    assert scene.roll("--", 8).threat == 3


def test_the_laboratory_trades_salvage_for_a_die_on_each_roll_of_one_task(scene):
    scene.own("laboratory")
    for lab, tech in (("Lab 1", "plasma-carbines"), ("Lab 2", "beam-rifles")):
        scene.deal(lab, "techs", tech)
        scene.put(lab, "scientist")
    scene.begin("research")
    scene.refuses(scene.using("laboratory"), "costs 1 salvage")
    scene.deal("salvage", "enemies", "sectoid")
    scene.use("laboratory")
    assert [len(scene.roll(faces, 8).faces) for faces in ("+-", "+-", "-")] == [2, 2, 1]
    assert scene.cards("salvage", "enemies") == []


def test_a_bonus_for_the_next_roll_lasts_one_roll(scene):
    dogfight(scene, "beam-cannons")
    scene.use("beam-cannons")
    assert [len(scene.roll(faces, 8).faces) for faces in ("---", "--")] == [3, 2]


def test_bonus_dice_need_a_die_to_add_to_and_tokens_do_not_raise_the_threat(scene):
    scene.own("beam-rifles", "sentry-guns", "guided-warheads")
    scene.deal("Base", "enemies", "sectopod")
    scene.begin("base-defence")
    scene.refuses(scene.using("beam-rifles"), "at least one die")
    scene.use("sentry-guns")
    assert (scene.task.tokens, scene.tracks["threat"]) == (1, 1)


@pytest.mark.parametrize(
    ("card", "reroll", "ufos", "jets"),
    [
        ("alloy-airframes", [], 2, 2),
        ("chaff-launchers", ["2"], 2, 2),
        ("chaff-launchers", ["1"], 2, 0),
        ("adaptive-autopilots", ["success"], 1, 0),
    ],
)
def test_cards_that_answer_a_roll(scene, card, reroll, ufos, jets):
    dogfight(scene, card)
    scene.refuses(scene.using(card), "offered after a roll")
    scene.roll("+-", 1)
    script_dice(scene.match, *reroll)
    scene.answer(card)
    assert (scene.count("Asia", "ufo"), scene.count("Asia", "interceptor")) == (ufos, jets)
    assert scene.match.question is None


def test_no_card_is_offered_for_a_roll_that_it_cannot_help(scene):
    dogfight(scene, "alloy-airframes", "adaptive-autopilots")
    scene.roll("++", 2)
    assert scene.match.question is None


def test_a_single_use_card_is_discarded(scene):
    dogfight(scene, "pulse-mine")
    scene.use("pulse-mine")
    assert (scene.count("Asia", "ufo"), scene.state.decks["techs"].discard) == (1, ["pulse-mine"])


def test_a_crisis_can_be_averted(scene):
    scene.own("early-warning-net")
    scene.deal("salvage", "enemies", "sectoid")
    scene.deal("crisis-pool", "crises", "market-crash")
    scene.begin("crises")
    scene.use("early-warning-net")
    assert (scene.cards("crisis-pool", "crises"), scene.tracks["emergency-fund"]) == ([], 10)


def test_a_real_card_that_we_lack_can_be_entered_and_resolved_by_hand():
    scene = Scene(real_cards=True)
    real = Crisis(name="Tax Revolt", source="yours", text="Halve the fund.", effects=[do.ByHand()])
    scene.announce("crisis")
    scene.go_on()
    scene.begin("crises")
    scene.act(ResolveCrisis())
    scene.match.answer("tax-revolt", Amendment("crises", "tax-revolt", msgspec.to_builtins(real)))
    scene.act(SetTrack("emergency-fund", 5))
    scene.answer("done")
    assert (scene.tracks["emergency-fund"], scene.match.question, discrepancies(scene.play)) == (5, None, [])


def test_a_task_whose_squad_has_fallen_waits_for_the_skyranger_at_the_same_threat(scene):
    scene.own("skyranger")
    scene.deal("Base", "enemies", "muton")
    scene.put("Base", "sniper")
    scene.begin("base-defence")
    scene.roll("-", 1)
    scene.use("skyranger")
    scene.answer(scene.in_reserve("support"))
    assert scene.roll("+", 8).threat == 2


def test_a_crisis_that_exhausts_units_at_work_cannot_be_shrugged_off_onto_the_reserve(scene):
    scene.put("Lab 1", "scientist")
    scene.suffer(do.LoseUnits(amount=2, unit="scientist", on_the_board=True))
    assert scene.play.ready_units("Lab 1") == []
    assert len(scene.play.ready_units("Reserve", "scientist")) == 6


def test_the_log_says_which_part_of_a_card_found_nothing_to_act_on(scene):
    events = scene.suffer(do.DrawExalt(), do.LoseSalvage())
    assert (events[-1].text, events[-1].why) == ("There is no salvage", "Test 0")
