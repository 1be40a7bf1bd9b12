from collections import Counter

import pytest
from msgspec.structs import replace

from flareboard.files.catalogue import load_mission, shipped_box
from flareboard.games.deep_rock import actions
from flareboard.games.deep_rock.effects import MissionEvent, Spawn
from flareboard.games.deep_rock.game import GAME
from flareboard.games.deep_rock.mission import Board, Collect, OwnEvent, Placed, Segment
from flareboard.games.deep_rock.rules.survey import Survey
from flareboard.table.components import Amendment
from flareboard.tools.simulate import RandomPlayer, decide
from tests.games.deep_rock.tables import table
from tests.support import start_mission

BOX = shipped_box("deep-rock")


def test_the_board_has_214_spaces_in_15_rows():
    rows = Counter(space[0] for space in Board().grid.spaces)
    assert list(rows.values()) == [15, 14, 15, 14, 13, 14, 15, 14, 15, 14, 13, 14, 15, 14, 15]


@pytest.mark.parametrize(
    ("kind", "number", "miniatures", "health", "reach", "move", "dice"),
    [
        ("grunt", 1, 18, 1, 1, 3, 1),
        ("web-spitter", 2, 3, 2, 5, 3, 2),
        ("exploder", 3, 3, 1, 1, 3, 0),
        ("mactera", 4, 3, 2, 3, 3, 1),
        ("slasher", 5, 2, 2, 1, 3, 2),
        ("brood-nexus", 6, 2, 5, 0, 0, 2),
        ("spitball-infector", 7, 3, 5, 7, 0, 1),
        ("praetorian", 8, 2, 6, 2, 3, 1),
        ("oppressor", 9, 1, 7, 1, 3, 1),
        ("warden", 10, 1, 2, 3, 3, 0),
        ("patrol-bot", 26, 3, 2, 4, 3, 1),
        ("nemesis", 27, 1, 6, 2, 3, 2),
    ],
)
def test_creature_cards(kind, number, miniatures, health, reach, move, dice):
    card = BOX.creatures[kind]
    assert (card.number, card.count, card.health) == (number, miniatures, health)
    assert (card.range, card.move, card.dice) == (reach, move, dice)


def test_the_decks_are_full_size():
    sizes = {
        "events": 50 + 2,
        "swarms": 13 + 2,
        "rock-n-stone": 18 + 4,
        "caretaker-events": 7,
        "throwables": 16,
        "supplies": 9,
        "secondaries": 9,
        "upgrades": 10,
        "tools": 4,
        "crescents": 4,
    }
    assert {deck: len(BOX.full_deck(deck)) for deck in sizes} == sizes


@pytest.mark.parametrize(
    ("section", "fields", "problem"),
    [
        ("weapons", {"attack": {"dice": ["bulet"]}}, 'no die "bulet". Did you mean "bullet"?'),
        ("events", {"effects": [{"do": "spawn", "kind": "gold"}]}, 'no creature "gold"'),
        ("shapes", {"drawing": ".."}, "two characters apart"),
        ("caves", {"drawing": ". z"}, 'no mark "z"'),
        ("pickups", {}, 'no token "mine"'),
    ],
)
def test_a_component_that_the_rules_could_not_use_is_named(section, fields, problem):
    box = BOX.amended([Amendment(section, "mine", {"name": "Mine", **fields})])
    assert problem in " ".join(GAME.box_problems(box))


@pytest.mark.parametrize(
    ("changes", "problem"),
    [
        ({"exits": ["Z99"]}, "not on the board"),
        ({"exits": []}, "needs an exit"),
        ({"pod": None}, "drop pod"),
        ({"goals": []}, "needs an objective"),
        ({"goals": [Collect(item="morkite", count=2)]}, "sure of only 0"),
        ({"hidden_flares": "pickup"}, "needs 2 power stations"),
        ({"floor": ["E6"]}, "turned up at once"),
        ({"minerals": {"gold": 1}}, "deposits"),
        ({"pieces": [Placed(kind="grunt", at="A1")]}, "stands in rock"),
        ({"pieces": [Placed(kind="nemesis", at=space) for space in ("F8", "F9")]}, "the box has 1"),
        ({"segments": [Segment(shape="large", at="O1")]}, "over the edge"),
        ({"event": OwnEvent(effects=[Spawn(kind="grnt")])}, 'Did you mean "grunt"?'),
        ({"event": OwnEvent(effects=[MissionEvent()])}, "cannot call for itself"),
    ],
)
def test_a_mission_that_cannot_be_played_is_told_why(changes, problem):
    mission = replace(load_mission("deep-rock/rival-02"), **changes)
    assert problem in " ".join(GAME.problems(mission, BOX))


@pytest.mark.parametrize("deck", ["events", "swarms", "caretaker-events"])
def test_the_recipes_for_unlisted_cards_are_valid_cards(deck):
    recipes = {str(number): card for number, card in enumerate(GAME.card_recipes(BOX, deck))}
    assert recipes
    assert GAME.box_problems(replace(BOX, **{BOX.decks[deck].section: recipes})) == []


def every_aimed_action(play, actor):
    for space in play.grid.spaces:
        for kind in (actions.Move, actions.Pickaxe, actions.Lift, actions.Trade, actions.CallHackingPod):
            yield kind(actor.id, space)
        yield from (actions.OrderSupplies(actor.id, space), actions.TakeSupplies(actor.id, space))
        yield from (actions.Deploy(actor.id, space, gear) for gear in play.box.gear)
        for turn in (0, 4):
            weapons = [held.card for held in actor.cards] + play.dwarf_class(actor).built_in
            yield from (actions.Shoot(actor.id, space, weapon, turn) for weapon in weapons)
            yield from (actions.Throw(actor.id, space, held.card, turn) for held in actor.cards)


@pytest.mark.parametrize("team", [["engineer"], ["gunner", "scout", "driller"]])
def test_the_legal_actions_are_exactly_those_not_refused(team):
    match = start_mission("deep-rock/rival-02", {"team": team}, auto_ties=True)
    match.state.tracks["nitra"] = 9
    player = RandomPlayer(GAME, 3)
    for _ in range(40):
        if not (match.question or match.state.outcome):
            play, legal = match.view, set(match.legal_actions())
            survey = Survey(play)
            for actor in filter(None, (play.active, play.bosco)):
                for action in every_aimed_action(play, actor):
                    assert (action in legal) == (action.objection(survey) is None), action
        if not match.state.outcome:
            decide(match, player)


def test_figures_of_ours_on_a_printed_or_reported_component_are_named():
    box = table("G").play.box
    assert {"immune", "resists"} <= set(box.creatures["caretaker"].stand_ins)
    assert all("name" in upgrade.stand_ins for upgrade in box.upgrades.values())
    for _, section in box.sections():
        for component in section.values():
            assert set(component.stand_ins) <= set(component.__struct_fields__), component.name
