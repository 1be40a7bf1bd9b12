from collections import Counter

import msgspec
import networkx as nx
import pytest

from flareboard.files.catalogue import shipped_box
from flareboard.games.xcom import world
from flareboard.games.xcom.effects import BuildMec, RemoveAsset
from flareboard.games.xcom.game import GAME
from flareboard.table.components import Amendment
from tests.games.xcom.scenes import Scene
from tests.support import start_mission

BOX = shipped_box("xcom")
DECKS = {
    "missions": (12, 12),
    "assets": (15, 3),
    "techs": (28, 12),
    "crises": (32, 16),
    "enemies": (63, 21),
    "destruction": (0, 10),
    "exalt": (0, 24),
}


@pytest.mark.parametrize("deck", DECKS)
def test_each_deck_has_the_printed_number_of_base_and_evolution_cards(deck):
    cards = Counter(BOX.card(deck, card).evolution for card in BOX.full_deck(deck))
    assert (cards[False], cards[True]) == DECKS[deck]


@pytest.mark.parametrize("deck", DECKS)
def test_each_cards_text_says_what_its_data_does(deck):
    assert [card.text for card in BOX.cards(deck).values()] == [c.rules() for c in BOX.cards(deck).values()]


@pytest.mark.parametrize("deck", ["techs", "crises", "missions", "enemies", "destruction"])
def test_no_two_cards_of_a_deck_do_the_same(deck):
    cards = [msgspec.structs.replace(card, name="", art="") for card in BOX.cards(deck).values()]
    assert len({msgspec.json.encode(card) for card in cards}) == len(cards)


def test_only_cards_whose_text_is_in_the_rulebook_are_marked_printed():
    printed = {(d, key) for d in DECKS for key, card in BOX.cards(d).items() if card.source == "printed"}
    assets = {("assets", "situation-room"), ("assets", "cybernetics-lab")}
    assert printed == {("destruction", "skyranger"), *assets}
    assert all("used_in" in BOX.assets[card].stand_ins for _, card in assets)


def test_all_evolution_missions_and_no_others_have_a_meld_reward():
    assert all(bool(card.meld_reward) == card.evolution for card in BOX.missions.values())
    assert {len(card.tasks) for card in BOX.missions.values()} == {3}


def test_only_two_cards_build_mec_troopers():
    cards = [card for deck in DECKS for card in BOX.cards(deck).values()]
    builders = {card.name for card in cards if b'"build-mec"' in msgspec.json.encode(card)}
    assert builders == {"Cybernetics Lab", "Experimental Warfare"}
    assert BOX.assets["cybernetics-lab"].effects == [BuildMec()]


def test_destruction_cards_name_assets_that_exist():
    losses = [loss for card in BOX.destruction.values() for loss in card.loss]
    named = {loss.asset for loss in losses if isinstance(loss, RemoveAsset)}
    assert named and named <= {asset.name for asset in BOX.assets.values()}


def test_exalt_markers_show_the_five_areas():
    shown = {world.SPACES_BY_ID[marker.space] for marker in BOX.exalt_markers.values()}
    assert shown == {*world.CONTINENTS, "Orbit", *world.LABS, "Base", "Mission"}


def test_reserves_and_pool_at_the_start(scene):
    def kinds(space):
        return Counter(unit.kind for unit in scene.play.units(space))

    classes = ("assault", "heavy", "sniper", "support")
    assert kinds("Reserve") == {**dict.fromkeys(classes, 2), "interceptor": 6, "satellite": 8, "scientist": 7}
    assert kinds("Recruitment pool") == {**dict.fromkeys(classes, 1), "interceptor": 2, "mec-trooper": 3}
    assert (scene.tracks["threat"], scene.tracks["base-damage"]) == (1, 0)


def test_evolution_set_up():
    scene = Scene(assets=True)
    assert "cybernetics-lab" in scene.cards("chief-scientist", "assets")
    assert "situation-room" in scene.cards("central-officer", "assets")
    assert "counterintelligence" in scene.cards("commander", "assets")
    face_down = {deck: len(scene.state.decks[deck].pool) for deck in DECKS if deck != "assets"}
    assert face_down == {deck: sum(DECKS[deck]) for deck in face_down}


def test_the_hq_gives_the_commander_its_bonus_and_no_other():
    play = start_mission("xcom/suppression", {"headquarters": ["africa"]}).view
    bonuses = [(owned.holder.id, owned.card.headquarters) for owned in play.upgrades()]
    assert [bonus for bonus in bonuses if bonus[1]] == [("commander", "africa")]


def test_the_app_sets_the_enemy_deck_and_starting_panic():
    wanted = {"director": ["official-app"], "enemies": ["muton", "seeker"], "panic-asia": ["4"]}
    state = start_mission("xcom/annihilation", wanted).state
    assert state.decks["enemies"].manifest == {"muton": 7, "seeker": 7}
    assert (state.panic["Asia"], state.panic["Europe"]) == (4, 1)


def test_a_first_game_is_untimed_and_easy():
    match = start_mission("xcom/suppression")
    assert (match.state.timed, match.view.level.name) == (False, "Easy")


def test_the_continents_are_one_graph():
    assert nx.is_strongly_connected(world.world_graph())
    assert set(world.world_graph()) == set(world.CONTINENTS)
    assert len(world.TASK_SPACES) == 13
    assert set(world.bordering("Europe")) == {"North America", "Africa", "Asia"}


@pytest.mark.parametrize(
    ("section", "key", "change", "words"),
    [
        ("dice", "alien", {"faces": ["1", "skull"]}, "must be a number"),
        ("dice", "xcom", {"faces": ["hit"]}, 'needs a face called "success"'),
        ("tracks", "base-damage", {"high": None}, "needs a last space"),
        ("tracks", "base-damage", {"low": 1}, "counted from 0"),
        ("panic_track", "panic", {"spaces": 4}, "first red space"),
    ],
)
def test_a_box_that_cannot_be_played_says_why(section, key, change, words):
    fields = msgspec.to_builtins(getattr(BOX, section)[key]) | change
    [problem] = GAME.box_problems(BOX.amended([Amendment(section, key, fields)]))
    assert words in problem


def test_a_plan_with_an_unknown_enemy_says_which():
    plan = msgspec.structs.replace(start_mission("xcom/suppression").setup.mission, enemies=["mutton"])
    [problem] = GAME.problems(plan, BOX)
    assert '"mutton"' in problem and '"muton"' in problem


@pytest.mark.parametrize("deck", DECKS)
def test_every_recipe_is_a_card_that_fits_its_deck(deck):
    recipes = GAME.card_recipes(BOX, deck)
    added = [
        Amendment(BOX.decks[deck].section, str(n), msgspec.to_builtins(r)) for n, r in enumerate(recipes)
    ]
    assert recipes and GAME.box_problems(BOX.amended(added)) == []
