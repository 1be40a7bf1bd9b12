"""The three harder options, against the players' digest of the base rulebook."""

from collections import Counter

import pytest

from flareboard.games.deep_rock.actions import EndTurn
from flareboard.games.deep_rock.harder import without_breaks
from flareboard.games.deep_rock.rules.outcome import Settle
from flareboard.games.deep_rock.rules.swarm import RaiseThreat
from flareboard.table.census import discrepancies
from flareboard.tools.targets import at_its_hardest, mission_setup
from tests.support import stack_deck, start_mission

MISSION = "deep-rock/rival-10"


def start(*options):
    return start_mission(MISSION, {"harder": options}, auto_ties=True)


def decks_drawn(match):
    """Ends the turn. An event would be one that does nothing but activate."""
    if not match.state.decks["events"].top:
        stack_deck(match, "events", "on-the-prowl")
    return [event.card.deck for event in match.act(EndTurn()).events if event.kind == "card"]


def test_only_the_hardest_setting_has_them_all():
    assert mission_setup(MISSION).choices["harder"] == []
    hardest = at_its_hardest(mission_setup(MISSION)).choices
    assert (hardest["hazard"], len(hardest["harder"])) == (["5"], 3)


def test_three_of_the_fifty_two_events_are_taken_out():
    usual, harder = start(), start("fewer-breaks")
    assert (usual.state.decks["events"].remaining, harder.state.decks["events"].remaining) == (52, 49)
    assert discrepancies(harder.view) == []


def test_an_owners_real_card_goes_in_place_of_its_stand_in():
    deck = ["starch-nut", "ouch", "sugar-crystals", "lucky-strike", "downhill-stretch", "downhill-stretch"]
    assert Counter(without_breaks(deck)) == {"sugar-crystals": 1, "lucky-strike": 1, "downhill-stretch": 1}


@pytest.mark.parametrize(("options", "first"), [((), "events"), (("hot-exit",), "swarms")])
def test_the_pods_return_brings_one_swarm_in_place_of_an_event(options, first):
    match = start(*options)
    for dwarf, space in zip(match.view.dwarves, ("I3", "J3"), strict=True):
        dwarf.at = space
    match.state.tracks["morkite"] = 6
    match.run(Settle())
    assert match.state.pod_returned
    assert [decks_drawn(match), decks_drawn(match)] == [[first], ["events"]]


def test_a_last_stand_plays_on_past_space_twenty_until_the_swarm_cards_run_out():
    usual, match = start(), start("last-stand")
    swarms = match.state.decks["swarms"]
    while len(swarms.pool) > 2:
        swarms.move(swarms.pool[0], "pool", "discard")
    for each in (usual, match):
        each.state.tracks["swarm"] = 20
        each.run(RaiseThreat(1, "a card"))
    assert not usual.state.outcome.won
    assert decks_drawn(match) == ["swarms"]
    assert match.state.outcome is None
    assert decks_drawn(match) == []
    assert match.state.outcome.cause == "The swarm overran the caves."
