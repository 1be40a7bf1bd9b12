"""The twelve missions against the book."""

from collections import Counter

import pytest

from flareboard.board.hexes import distance
from flareboard.files.catalogue import load_box, load_mission
from flareboard.games.deep_rock.actions import EndTurn, Move, Pickaxe, Shoot
from flareboard.games.deep_rock.game import GAME
from flareboard.games.deep_rock.mission import Collect, Eliminate, Explore, MineEverything, Sabotage
from flareboard.table.free_hand import ChangeSpace, TurnLesson
from tests.support import stack_deck, start_mission, take_first_options

SABOTAGE = Sabotage()
KILL_THE_NEMESIS = Eliminate(kind="nemesis")
EVERY_CLASS = ["scout", "gunner", "engineer", "driller"]


def collect(count, item):
    return Collect(item=item, count=count)


# Title, event and the creatures shown on the card.
CARDS = {
    1: ("Minerals A'Plenty", "Nexus Growth", {"nemesis", "patrol-bot"}),
    2: ("Technical Terrors", "Angered Wildlife", {"mactera", "grunt", "burst-turret"}),
    3: ("Fossils and Foreign Tech", "The Nemesis Appears", {"patrol-bot", "burst-turret"}),
    4: ("Aquarqs and Automatons", "Roaming rivals", {"slasher", "spitball-infector", "nemesis"}),
    5: ("Wrong Place, Wrong Time", "Bot Patrols", {"patrol-bot", "burst-turret"}),
    6: ("Off to a Great Start", "Unwanted Rumblings", {"brood-nexus"}),
    7: ("Cramped Cave", "Bothersome Bots", {"burst-turret"}),
    8: ("Can Wires Grow Back?", "Bot The Builder", {"nemesis", "patrol-bot", "burst-turret"}),
    9: ("Scattered", "Glyphid Gifts For All", {"nemesis"}),
    10: ("We're Not Doing That", "Mechanical Patrols", {"patrol-bot"}),
    11: ("Clean State", "Escalation", {"burst-turret"}),
    12: ("Hit the Ground Running", "Grunt Upon Grunt", {"patrol-bot", "nemesis", "brood-nexus"}),
}
OBJECTIVES = {
    1: [collect(9, "morkite"), collect(4, "apoca-bloom")],
    2: [SABOTAGE],
    3: [SABOTAGE, collect(4, "fossil")],
    4: [collect(4, "aquarq"), collect(5, "apoca-bloom")],
    5: [SABOTAGE],
    6: [collect(5, "morkite"), collect(4, "apoca-bloom"), collect(3, "fossil")],
    7: [SABOTAGE],
    8: [KILL_THE_NEMESIS, collect(5, "egg")],
    9: [Explore(segments="crescents"), KILL_THE_NEMESIS],
    10: [collect(6, "morkite")],
    11: [MineEverything(), collect(4, "fossil")],
    12: [SABOTAGE, collect(3, "apoca-bloom")],
}

every_mission = pytest.mark.parametrize("number", CARDS)


def mission_id(number):
    return f"deep-rock/rival-{number:02}"


def start(number, **wanted):
    match = start_mission(mission_id(number), wanted, auto_ties=True)
    take_first_options(match)
    return match


def spaces_of(match, kind):
    return [piece.at for piece in match.state.pieces_of(kind)]


def clear(match, *kinds):
    for piece in match.state.pieces_of(*kinds):
        del match.state.pieces[piece.id]


def draw_own_event(match):
    """End the turn on a Mission Event card. Returns where each kind was placed, and whether any acted."""
    stack_deck(match, "events", "mission-event")
    before = set(match.state.pieces)
    advance = match.act(EndTurn())
    placed = {}
    for beat in advance.beats:
        for piece in match.engine.unpack_state(beat.packed_state).pieces.values():
            if piece.id not in before:
                before.add(piece.id)
                placed.setdefault(piece.kind, []).append(piece.at)
    return placed, any(event.kind in ("move", "attack") for event in advance.events)


def exits(match):
    return list(match.view.exits().values())


@every_mission
def test_the_card_is_as_printed(number):
    mission, box = load_mission(mission_id(number)), load_box("deep-rock")
    creatures = {piece.kind for piece in mission.pieces if piece.kind in box.creatures}
    assert (mission.title, mission.event.name, creatures) == CARDS[number]
    assert mission.goals == OBJECTIVES[number]
    assert mission.level == ("Experienced" if number <= 4 else "Veteran")
    assert (mission.source, mission.layout_source) == ("printed", "stand-in")
    assert GAME.problems(mission, box) == []


@every_mission
def test_every_pickup_and_mineral_in_the_pools_has_a_place(number):
    """Otherwise one that an objective needs could stay in the box."""
    mission = load_mission(mission_id(number))
    match = start(number)
    unseen = [segment for segment in match.view.hidden_segments() if segment.deck == "caves"]
    later = len(unseen) if mission.hidden_flares == "pickup" else 0
    assert len(spaces_of(match, "pickup")) + later == match.state.decks["pickups"].remaining
    assert len(mission.deposits) == sum(mission.minerals.values())


@pytest.mark.parametrize("number", [2, 3, 5, 7, 12])
def test_a_sabotage_hides_the_vault_and_two_power_stations(number):
    match = start(number)
    assert Counter(segment.deck for segment in match.view.hidden_segments())["caves"] == 3
    assert match.setup.mission.hidden_flares == "power-station"


@pytest.mark.parametrize(
    ("number", "at_every_exit"),
    [(2, {"grunt": 1}), (4, {"patrol-bot": 1}), (6, {"patrol-bot": 1, "grunt": 3}), (12, {"grunt": 1})],
)
def test_events_that_fill_every_exit(number, at_every_exit):
    match = start(number)
    placed, _ = draw_own_event(match)
    assert placed.keys() >= at_every_exit.keys()
    for kind, count in at_every_exit.items():
        for space in exits(match):
            assert sum(distance(space, other) <= 2 for other in placed[kind]) == count


@pytest.mark.parametrize("number", CARDS.keys() - {8, 9})
def test_most_events_end_by_activating_everything(number):
    match = start(number)
    clear(match, "drop-pod")
    dwarf = match.view.active
    free = (space for space in match.view.grid.neighbours[dwarf.at] if not match.state.pieces_at(space))
    match.view.put("grunt", next(space for space in free if match.state.terrain[space] == "floor"))
    assert draw_own_event(match)[1]


def test_1_a_nexus_grows_on_the_token_only_if_there_is_none():
    match = start(1)
    assert draw_own_event(match)[0]["brood-nexus"] == spaces_of(match, "marker")
    assert "brood-nexus" not in draw_own_event(match)[0]


def test_1_the_nexus_pushes_aside_whoever_stands_on_the_token():
    match = start(1)
    (token,) = spaces_of(match, "marker")
    clear(match, "nemesis", "patrol-bot")
    match.state.pieces["driller"].at = token
    draw_own_event(match)
    assert distance(match.state.pieces["driller"].at, token) == 1


def test_3_the_nemesis_comes_first_then_a_bot_and_it_can_return():
    match = start(3)
    first, second = exits(match)
    assert draw_own_event(match)[0] == {"nemesis": [first]}
    assert draw_own_event(match)[0] == {"patrol-bot": [second]}
    clear(match, "nemesis")
    assert draw_own_event(match)[0].keys() == {"nemesis"}


def test_5_the_nemesis_comes_only_when_no_bot_is_left_in_the_box():
    match = start(5)
    first, second = exits(match)
    assert draw_own_event(match)[0] == {"patrol-bot": [first]}
    assert len(spaces_of(match, "patrol-bot")) == 3
    assert draw_own_event(match)[0] == {"nemesis": [second]}
    assert draw_own_event(match)[0] == {}


def test_6_starts_with_no_foe_nearby():
    view = start(6).view
    assert min(view.gap(dwarf, enemy) for dwarf in view.dwarves for enemy in view.enemies) > 4


def test_7_a_bot_comes_only_if_none_is_in_play():
    match = start(7)
    assert draw_own_event(match)[0] == {"patrol-bot": exits(match)[:1]}
    assert draw_own_event(match)[0] == {}


@pytest.mark.parametrize(("nemesis_present", "health_after"), [(True, 2), (False, 1)])
def test_8_machines_are_repaired_while_the_nemesis_lives(nemesis_present, health_after):
    match = start(8)
    if not nemesis_present:
        clear(match, "nemesis")
    damaged = match.state.pieces_of("patrol-bot", "burst-turret")
    for machine in damaged:
        machine.health = 1
    assert draw_own_event(match) == ({"patrol-bot": exits(match)[1:]}, False)
    assert {match.state.pieces[machine.id].health for machine in damaged} == {health_after}


@pytest.mark.parametrize("team", [EVERY_CLASS, ["scout", "driller"], ["engineer"]])
def test_9_each_dwarf_starts_in_his_own_cave_and_only_the_centre_has_pickups(team):
    match = start(9, team=team)
    view = match.view
    opened = [segment for segment in match.state.segments if segment.deck and not segment.hidden]
    assert [sum(dwarf.at in segment.spaces for dwarf in view.dwarves) for segment in opened] == [1] * len(
        team
    )
    assert len(spaces_of(match, "pickup")) == 2
    assert Counter(segment.deck for segment in view.hidden_segments())["crescents"] == 3
    assert view.pod_spaces() == ()


def test_9_a_grunt_comes_for_each_dwarf_unless_the_threat_brings_a_swarm():
    match = start(9, team=EVERY_CLASS)
    match.state.pieces = {i: p for i, p in match.state.pieces.items() if p.counters.get("number", 0) < 3}
    placed, activated = draw_own_event(match)
    assert (match.state.tracks["swarm"], activated, len(placed["grunt"])) == (2, False, 4)
    assert [sum(distance(space, at) <= 1 for at in placed["grunt"]) for space in exits(match)] == [2, 2]

    match.state.tracks["swarm"] = 4
    stack_deck(match, "swarms", "the-oppressor")
    assert draw_own_event(match)[0].keys() == {"oppressor"}


def test_10_five_flare_symbols_get_one_of_each_ammo_and_no_pickup():
    match = start(10)
    clear(match, "pickup")
    for segment in match.view.hidden_segments():
        match.act(ChangeSpace(match.view.grid.around(segment.spaces)[0], "floor"))
    assert match.view.hidden_segments() == []
    assert len(spaces_of(match, "ammo-primary")) == 5
    assert sorted(spaces_of(match, "ammo-secondary")) == sorted(spaces_of(match, "ammo-primary"))
    assert spaces_of(match, "pickup") == []


def test_10_a_bot_comes_out_of_exit_1():
    match = start(10)
    assert draw_own_event(match)[0] == {"patrol-bot": exits(match)[:1]}


def test_11_each_event_brings_a_bot_for_every_earlier_one():
    match, arrivals = start(11), []
    for _ in range(4):
        clear(match, "patrol-bot")
        arrivals.append(len(draw_own_event(match)[0].get("patrol-bot", [])))
    assert arrivals == [0, 1, 2, 3]
    assert match.state.decks["events"].aside == ["mission-event"] * 4


def test_12_has_more_exits_than_the_usual_two():
    assert len(exits(start(12))) > 2


def test_the_guided_game_can_be_played_as_its_lessons_say():
    match = start_mission("deep-rock/first-mission", dice=["1", "1"])
    lessons = match.setup.mission.lessons
    stack_deck(match, "events", "distant-rumbling")
    for action in (Move("gunner", "J6"), Pickaxe("gunner", "I7"), Pickaxe("gunner", "J7"), EndTurn()):
        match.act(action)
    assert lessons[match.state.lesson].title == "The swarm track"
    assert (match.state.tracks["morkite"], match.state.tracks["swarm"]) == (1, 2)

    match.act(TurnLesson(match.state.lesson + 2))
    for action in (Move("driller", "J5"), Move("driller", "J7"), Shoot("driller", "J9", "flamethrower")):
        match.act(action)
    assert lessons[match.state.lesson].title == "Undo"
    assert max(len(lesson.text.split()) for lesson in lessons) <= 45
