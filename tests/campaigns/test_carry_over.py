"""The expected values are those of the base game's Deep Dive, and of the Rival Incursion book."""

from dataclasses import replace
from datetime import UTC, datetime

import pytest

from flareboard.files.campaigns import list_campaigns
from flareboard.table.carry_over import Belongings, Carried, StageStart
from flareboard.table.census import discrepancies
from flareboard.table.luck import Luck
from flareboard.table.match import Match
from flareboard.table.state import Held, Settings, Stage
from flareboard.tools.simulate import decide
from flareboard.tools.targets import mission_setup
from tests.support import start_mission


def carried_into(mission_id, carried, way="screen", wanted=None):
    start = StageStart(Stage("any", mission_id, 1, datetime.now(UTC)), "", carried=carried)
    setup = replace(mission_setup(mission_id, wanted), campaign=start)
    match = Match.start(setup, Luck(0), Settings().with_way(way))
    assert not discrepancies(match.view)
    return match


def collected(match):
    return match.setup.game.carry_over().collect(match.view)


def shop(gold, way="screen", **gunner):
    kept = Belongings(2, {"primary-ammo": 1, "secondary-ammo": 0}, **gunner)
    return carried_into("deep-rock/rival-06", Carried({"gunner": kept}, {"gold": gold}), way)


def offered(match):
    return [option.id for option in match.question.options]


def test_health_ammo_cards_overclocks_and_upgrades_carry_but_not_nitra_or_rival_tools():
    match = start_mission("deep-rock/rival-10")
    play, gunner = match.view, match.state.pieces["gunner"]
    play.give(gunner, "upgrades", play.state.decks["upgrades"].pool[0], "primary", source="pool")
    next(held for held in gunner.cards if held.deck == "secondaries").turned = True
    gunner.health, cards = 2, list(gunner.cards)
    gunner.counters |= {"primary-ammo": 1, "secondary-ammo": 5, "shields": 0}
    play.give(gunner, "tools", play.state.decks["tools"].pool[0], source="pool")
    play.state.tracks |= {"nitra": 4, "gold": 3}
    match.state.pieces["driller"].health = 0

    state = carried_into("deep-rock/rival-06", collected(match)).state
    gunner = state.pieces["gunner"]
    assert (gunner.health, gunner.cards, state.pieces["driller"].health) == (2, cards, 1)
    assert gunner.counters == {"primary-ammo": 1, "secondary-ammo": 5, "shields": 1}
    assert (state.tracks["nitra"], state.tracks["gold"]) == (0, 3)


@pytest.mark.parametrize("way", ["screen", "box", "tracker"])
def test_each_gold_buys_one_thing_and_a_dwarf_at_most_one_card_of_each_kind(way):
    match = shop(6, way)
    for item in ("health", "primary-ammo", "secondary-ammo", "throwables", "rock-n-stone"):
        match.answer(item)
    assert offered(match) == ["health", "primary-ammo", "secondary-ammo", "driller", "done"]
    match.answer("driller")
    assert offered(match) == ["throwables", "rock-n-stone", "gunner", "done"]
    match.answer("throwables")
    gunner = match.state.pieces["gunner"]
    assert (gunner.health, gunner.counters["primary-ammo"], gunner.counters["secondary-ammo"]) == (3, 2, 1)
    assert [held.deck for held in gunner.cards[2:]] + gunner.unnamed == ["throwables", "rock-n-stone"]
    assert (match.question, match.state.tracks["gold"]) == (None, 0)


@pytest.mark.parametrize(("wish", "after"), [("heal", (5, 1, 0)), ("reload", (2, 5, 3))])
def test_an_upgrade_is_cashed_for_a_full_heal_or_a_full_reload(wish, after):
    upgrade = min(mission_setup("deep-rock/rival-06").box.upgrades)
    match = shop(0, cards=[Held("upgrades", upgrade, "primary")])
    match.answer(wish)
    gunner = match.state.pieces["gunner"]
    assert (gunner.health, gunner.counters["primary-ammo"], gunner.counters["secondary-ammo"]) == after
    assert (match.question, len(gunner.cards), discrepancies(match.view)) == (None, 2, [])


def test_the_autopilot_heals_the_whole_team_before_it_buys_cards():
    heroes = {kind: Belongings(4, {"primary-ammo": 5, "secondary-ammo": 3}) for kind in ("gunner", "driller")}
    match = carried_into("deep-rock/rival-06", Carried(heroes, {"gold": 2}))
    while match.question:
        decide(match, match.setup.game.autopilot())
    assert [dwarf.health for dwarf in match.view.dwarves] == [5, 5]


def test_a_card_known_by_its_back_is_dealt_on_screen_and_one_that_the_box_lacks_is_named():
    match = shop(0, cards=[Held("throwables", "banana")], unnamed=["throwables"])
    gunner = match.state.pieces["gunner"]
    assert ([held.deck for held in gunner.cards[2:]], gunner.unnamed) == (["throwables"], [])
    assert any('"banana" behind' in event.text for event in match.recent_events(1))
    assert shop(0, "box", unnamed=["throwables"]).state.pieces["gunner"].unnamed == ["throwables"]


def test_zombicides_house_rule_is_off_by_default_and_carries_only_found_equipment():
    match = start_mission("zombicide/crossover-01")
    assert match.setup.game.carry_over().is_house_rule
    assert not any(entry.campaign.carry_over for entry in list_campaigns("zombicide"))
    play, survivor = match.view, match.view.team()[0]
    own = [held.card for held in survivor.cards]
    found = play.give(
        survivor, "invader-equipment", play.state.decks["invader-equipment"].pool[0], source="pool"
    )
    play.give(survivor, "prototypes", play.state.decks["prototypes"].pool[0], source="pool")
    survivor.counters["xp"] = 20
    later = carried_into("zombicide/crossover-02", collected(match)).view.team()[0]
    assert ([held.card for held in later.cards], later.counters["xp"]) == ([*own, found.card], 0)
    assert len({held.slot for held in later.cards} - {""}) == len(later.cards)
