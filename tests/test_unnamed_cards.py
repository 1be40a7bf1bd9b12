"""Real cards stay unnamed until the rules need them, in every game."""

import msgspec
import pytest

from flareboard.games.dark_sector.actions.chapters import TurnChapter
from flareboard.games.dark_sector.actions.items import TakeItems
from flareboard.games.dark_sector.rules.inventory import DrawItem
from flareboard.games.deep_rock.actions import PlayUnnamed
from flareboard.games.deep_rock.actions.supplies import Barter
from flareboard.games.deep_rock.components import HandCard
from flareboard.games.deep_rock.effects import Gain, Heal
from flareboard.games.deep_rock.rules.wounds import DrawToHand
from flareboard.games.xcom.actions.orders import AssignTech, KeepMission
from flareboard.games.xcom.actions.resolution import ResolveCrisis
from flareboard.games.xcom.effects import DrawExalt, GainSalvage, RevealExalt
from flareboard.games.xcom.rules.effects import ApplyEffect
from flareboard.games.zombicide.actions.searching import Find
from flareboard.games.zombicide.components import INVADER_PILE, Ambush, Weapon
from flareboard.games.zombicide.rules.inventory import BACKPACK
from flareboard.games.zombicide.rules.upkeep import Settle
from flareboard.table.census import discrepancies
from flareboard.table.components import Amendment
from flareboard.table.free_hand import ChangeSettings, DiscardUnnamed, MoveCard
from flareboard.table.questions import Option, Question
from flareboard.table.snapshot import Task
from flareboard.table.state import Held, Settings
from flareboard.table.teammates import teammate_move
from flareboard.table.unnamed import UNNAMED, NameCard
from tests.games.xcom.scenes import Scene
from tests.support import start_mission

HAND = ["throwables", "rock-n-stone"]


@pytest.fixture
def cave():
    match = start_mission("deep-rock/rival-01", real_cards=True)
    yield match
    assert discrepancies(match.view) == []


def held(match, piece, deck):
    return [each.card for each in match.state.pieces[piece].cards if each.deck == deck]


def tell_card(match, *effects):
    card = HandCard(name="Mine", source="yours", effects=list(effects))
    match.answer("mine", Amendment("rock_n_stone", "mine", msgspec.to_builtins(card)))


def test_dwarves_start_with_card_backs_that_the_decks_count_as_drawn(cave):
    assert (cave.question, [dwarf.unnamed for dwarf in cave.view.dwarves]) == (None, [HAND, HAND])
    assert cave.state.decks["throwables"].remaining == 16 - 2


def test_the_census_notices_a_lost_card_back():
    match = start_mission("deep-rock/rival-01", real_cards=True)
    match.state.pieces["gunner"].unnamed.pop()
    assert discrepancies(match.view) == ["rock-n-stone: -1 unnamed"]


def test_a_card_is_told_and_played_in_the_middle_of_another_question(cave):
    cave.run(Barter("gunner", "driller"))
    assert PlayUnnamed("driller") in cave.legal_actions()
    cave.act(PlayUnnamed("driller"))
    tell_card(cave, Gain(mineral="gold", amount=2))
    assert (cave.state.tracks["gold"], cave.question.topic) == (2, "trade")
    assert cave.state.decks["rock-n-stone"].discard == ["mine"]


def test_a_card_that_would_do_nothing_stays_in_the_hand(cave):
    cave.act(PlayUnnamed("gunner"))
    tell_card(cave, Heal(amount=1))
    assert held(cave, "gunner", "rock-n-stone") == ["mine"]


def test_a_card_is_traded_and_discarded_without_being_named(cave):
    cave.run(Barter("gunner", "driller"))
    cave.answer("give throwables")
    cave.act(DiscardUnnamed("driller", "rock-n-stone"))
    assert [dwarf.unnamed for dwarf in cave.view.dwarves] == [["rock-n-stone"], ["throwables"] * 2]


def test_a_card_stacked_later_is_not_taken_for_the_one_in_hand(cave):
    stacked, other = cave.state.decks["throwables"].pool[:2]
    cave.act(MoveCard("throwables", stacked, "pool", "top"))
    cave.act(NameCard("gunner", "throwables"))
    cave.answer(other)
    assert (held(cave, "gunner", "throwables"), cave.state.decks["throwables"].top) == ([other], [stacked])


def test_the_tracker_leaves_cards_unknown_and_the_screen_deals_them_even_mid_question(cave):
    cave.act(NameCard("gunner", "throwables"))
    cave.act(ChangeSettings(Settings().with_way("tracker")))
    assert (cave.question, cave.state.pieces["gunner"].unnamed) == (None, HAND)
    cave.act(ChangeSettings(Settings()))
    assert cave.question is None
    assert [len(held(cave, dwarf, deck)) for dwarf in cave.state.team for deck in HAND] == [1] * 4


def test_an_earlier_save_that_waits_on_a_draw_keeps_the_answer(cave):
    card = cave.state.decks["throwables"].pool[0]
    cave.snapshot.agenda = [Task(DrawToHand("gunner", "throwables"))]
    cave.snapshot.question = Question(
        "draw throwables#1", "card", "Which?", [Option(card, card)], "throwables"
    )
    cave.answer(card)
    assert held(cave, "gunner", "throwables") == [card]


def test_a_teammate_asks_for_its_own_cards_when_its_turn_comes(cave):
    cave.state.teammates = ["driller"]
    assert teammate_move(cave) is None
    cave.state.teammates = ["gunner"]
    assert teammate_move(cave).advice.choice == NameCard("gunner", "throwables")


def test_xcom_asks_nothing_in_the_timed_phase_and_then_only_for_what_was_kept():
    scene = Scene(real_cards=True)
    for prompt in ("new-technology", "crisis", "enemy-in-base", "research-1"):
        scene.announce(prompt)
    scene.act(AssignTech(UNNAMED, "Lab 1"))
    scene.put("Lab 1", "scientist")
    scene.announce("choose-mission")
    scene.act(KeepMission(UNNAMED))
    scene.announce("budget", 1)
    scene.announce("closing-window")
    scene.go_on()
    asked = []
    while scene.state.stage != "report":
        if question := scene.match.question:
            asked.append(question.subject)
            scene.answer({"enemies": "sectoid", "crises": "burnout"}.get(question.subject, scene.options[0]))
        elif ResolveCrisis() in scene.match.legal_actions():
            scene.act(ResolveCrisis())
        else:
            scene.go_on()
    assert [deck for deck in asked if deck] == ["enemies", "crises", "techs"]  # No squad went on the mission.
    assert (scene.play.holder("tech-hand").unnamed, discrepancies(scene.play)) == (["techs"] * 5, [])


def test_an_enemy_acts_on_entering_the_base_once_it_is_named():
    scene = Scene(real_cards=True)
    scene.announce("enemy-in-base")
    scene.act(NameCard("base", "enemies"))
    scene.answer("thin-man")
    assert sum("exhausted" in unit.conditions for unit in scene.play.units(of="scientist")) == 1


@pytest.mark.parametrize("has_meld", [True, False])
def test_the_meld_marker_stays_only_on_a_mission_with_such_a_reward(has_meld):
    scene = Scene(real_cards=True)
    scene.announce("choose-mission")
    scene.act(KeepMission(UNNAMED))
    scene.act(NameCard("mission", "missions"))
    scene.answer(
        next(key for key, card in scene.play.box.missions.items() if bool(card.meld_reward) == has_meld)
    )
    assert scene.count("Mission", "meld") == has_meld


def test_salvage_is_never_named():
    scene = Scene(real_cards=True)
    scene.suffer(GainSalvage(amount=2))
    assert (scene.match.question, scene.play.holder("salvage").unnamed) == (None, ["enemies"] * 2)


def test_of_two_exalt_markers_turned_up_only_the_one_drawn_is_told():
    scene = Scene(real_cards=True)
    scene.suffer(RevealExalt(amount=2))
    assert scene.match.question is None
    scene.match.run(ApplyEffect(DrawExalt(), "the app"))
    scene.answer("asia")
    assert (scene.count("Asia", "exalt-marker"), scene.match.question, discrepancies(scene.play)) == (
        1,
        None,
        [],
    )


def test_dark_sector_asks_only_for_items_that_are_taken():
    match = start_mission("dark-sector/first-mission")
    match.state.settings.real_cards, match.state.decks["items"].top = True, []
    match.run(DrawItem("item-pool", "reward"))
    match.act(TakeItems())
    gun = next(option.id for option in match.question.options if match.view.box.items[option.id].gun)
    match.answer(gun)
    assert [each.tokens > 0 for _, each in match.state.held_cards("items") if each.card == gun] == [True]
    match.run(DrawItem("item-pool", "reward"))
    match.state.decks["start"].shuffle()
    match.act(TurnChapter(match.state.crew[0]))
    assert (match.view.pool.unnamed, match.question.subject) == ([], "start")


@pytest.fixture
def search():
    match = start_mission("zombicide/first-mission", real_cards=True)
    match.state.decks[INVADER_PILE].shuffle()
    survivor = match.state.team[0]
    match.run(Find(survivor, INVADER_PILE, "a Search", may_wait=True))
    assert match.question is None
    return match, survivor


def found(match, *, ambush):
    gear = match.view.box.cards(INVADER_PILE)
    return next(key for key, card in gear.items() if isinstance(card.effect, Ambush if ambush else Weapon))


def test_naming_a_searched_card_later_does_not_equip_it_for_free(search):
    match, survivor = search
    match.act(NameCard(survivor, INVADER_PILE))
    match.answer(card := found(match, ambush=False))
    assert Held(INVADER_PILE, card, "pack-1") in match.state.pieces[survivor].cards


def test_an_ambush_is_resolved_when_it_is_named(search):
    match, survivor = search
    match.act(NameCard(survivor, INVADER_PILE))
    match.answer(card := found(match, ambush=True))
    assert (held(match, survivor, INVADER_PILE), match.state.decks[INVADER_PILE].discard) == ([], [card])


def test_an_unnamed_card_takes_room_in_the_backpack(search):
    match, survivor = search
    for slot in BACKPACK:
        match.view.give(
            match.state.pieces[survivor], INVADER_PILE, match.state.decks[INVADER_PILE].pool[-1], slot, "pool"
        )
    match.run(Settle())
    assert match.question.subject == INVADER_PILE
