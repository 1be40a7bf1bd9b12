import pytest

from flareboard.games.deep_rock.actions import EndTurn
from flareboard.table.events import Event
from flareboard.table.free_hand import SetHealth, SetTrack
from flareboard.table.story import Moment
from flareboard.tools.stories import story_of
from tests.support import stack_deck, start_mission


def read(match):
    story = story_of(match)
    while not story.is_read:
        story.read_step()
    return story


def scorecard_of(match, *events):
    story = read(match)
    story.events += events
    return dict(story.scorecard().rows)


def hurt(piece, amount):
    return Event("damage", "", pieces=[piece], amount=amount)


def attack(by):
    return Event("attack", "", pieces=[by])


def test_a_gauge_is_traced_and_a_milestone_is_a_moment_each_time_it_comes_true():
    match = start_mission("deep-rock/rival-01")
    for health in (0, 0, 2, 0):
        match.act(SetHealth("gunner", health))
    story = read(match)
    assert story.traces["Team health"] == (10, [(0, 10), (1, 5), (3, 7), (4, 5)])  # Two Dwarves of 5 each.
    assert story.moments == [
        Moment(1, 1, "Gunner falls unconscious", "setback"),
        Moment(4, 1, "Gunner falls unconscious (again)", "setback"),
    ]


def test_a_swarm_on_a_round_s_last_card_belongs_to_that_round():
    match = start_mission("deep-rock/rival-01")
    match.act(SetTrack("swarm", 4))
    match.act(SetHealth("driller", 0))  # His turn only raises the threat, and so ends the round.
    stack_deck(match, "events", "on-the-prowl")
    match.act(EndTurn())
    swarm = next(moment for moment in read(match).moments if moment.tone == "news")
    assert (swarm.round, match.state.round) == (1, 2)


def test_what_was_undone_is_no_part_of_the_story():
    match = start_mission("deep-rock/rival-01")
    match.act(SetHealth("gunner", 0))
    match.undo()
    assert read(match).moments == []


def test_damage_dealt_leaves_out_friendly_fire_healing_and_other_attackers():
    match = start_mission("deep-rock/rival-01")
    first, second = match.state.team
    own = [attack(first), hurt("grunt-1", 1), hurt("grunt-2", 2), hurt(second, 1), hurt("caretaker-3", -4)]
    others = [attack("turret-4"), hurt("grunt-5", 1), attack("grunt-6"), hurt(first, 2), hurt(first, -1)]
    assert list(scorecard_of(match, *own, *others).values()) == [(3, 2), (0, 1)]


def test_the_crew_s_healing_and_losses_are_kept_apart():
    match = start_mission("dark-sector/standard")
    first = match.state.crew[0]
    assert next(iter(scorecard_of(match, hurt(first, 3), hurt(first, -2), hurt(first, 1)).values())) == (2, 4)


@pytest.mark.parametrize(("pieces", "destroyed"), [(["ufo-1", "ufo-2"], 2), (["exalt-marker-3"], 0)])
def test_only_ufos_count_as_destroyed(pieces, destroyed):
    removal = Event("remove", "", pieces=pieces, spaces=["Asia"])
    assert scorecard_of(start_mission("xcom/suppression"), removal)["Asia"][0] == destroyed
