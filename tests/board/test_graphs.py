"""Range, routes and sight are read from each board's graph, and agree with networkx's own searches."""

from itertools import product
from math import inf
from random import Random

import networkx
import pytest

from flareboard.board.hex_grid import HexGrid, rectangle
from flareboard.board.hex_routes import graph_of
from flareboard.board.hexes import distance
from flareboard.board.zone_drawing import read_drawing
from flareboard.board.zone_plan import DIRECTIONS, Edge, border_between, border_name
from flareboard.board.zone_routes import Routes
from flareboard.board.zone_sight import Sight
from flareboard.games.deep_rock import mission as cave_mission
from flareboard.games.deep_rock.aids.autopilot.routes import BARRED, Cost, CostMap
from flareboard.games.deep_rock.rules import movement
from flareboard.games.deep_rock.rules.survey import Survey
from flareboard.games.zombicide import play as zombicide_play
from flareboard.table.luck import Luck
from flareboard.table.match import Match
from flareboard.table.state import Settings
from flareboard.tools.targets import mission_setup

SEEDS = range(4)


def started(mission):
    match = Match.start(mission_setup(mission), Luck(0), Settings(auto_ties=True))
    while question := match.question:
        match.answer(question.options[0].id)
    return match


def touching(spaces):
    """A graph made from the coordinates alone."""
    graph = networkx.empty_graph(spaces)
    graph.add_edges_from(pair for pair in product(spaces, spaces) if distance(*pair) == 1)
    return graph


def holed_grid(random):
    return HexGrid(space for space in rectangle(7, 7).spaces if random.random() < 0.7)


# Hexes


@pytest.mark.parametrize("seed", SEEDS)
def test_range_crosses_the_gaps_in_a_board_and_nothing_else_does(seed):
    grid = holed_grid(Random(seed))
    expected = touching(grid.spaces)
    assert networkx.utils.graphs_equal(networkx.Graph(graph_of(grid)), expected)
    assert grid.neighbours == {a: tuple(b for b in grid.spaces if b in expected[a]) for a in grid.spaces}
    for centre, radius in product((*grid.spaces, "J9"), (0, 1, 3, 6)):
        assert grid.within(centre, radius) == tuple(s for s in grid.spaces if distance(centre, s) <= radius)


@pytest.mark.parametrize("way", [*movement.CROSSES, "dwarves"])
def test_each_way_of_moving_finds_the_routes_that_networkx_does(way):
    play, random = started("deep-rock/rival-02").view, Random(way)
    for space in play.state.terrain:
        play.state.terrain[space] = random.choice(["floor"] * 5 + ["rock", "pit", "stalagmite", "hidden"])
    if way == "dwarves":
        movers = {dwarf.at: movement.dwarf_network(Survey(play), dwarf) for dwarf in play.dwarves}
    else:
        kind = next(kind for kind, card in play.box.creatures.items() if card.movement == way)
        movers = {"H8": movement.creature_network(Survey(play), play.place(kind, "H8"))}
    whole = touching(play.grid.spaces)
    for start, net in movers.items():
        crossable = net.passable | {start}
        assert net.distances(start) == networkx.shortest_path_length(whole.subgraph(crossable), start)
        for end in play.grid.within(start, 3):
            graph = whole.subgraph(crossable | {end})
            found = (
                networkx.all_shortest_paths(graph, start, end) if networkx.has_path(graph, start, end) else ()
            )
            assert sorted(net.routes(start, end)) == sorted(map(tuple, found))
            if end != start:
                assert sorted(net.routes_within(start, 3).get(end, [])) == sorted(net.routes(start, end, 3))


@pytest.mark.parametrize("seed", SEEDS)
def test_the_autopilots_efforts_are_those_of_networkx(seed):
    random = Random(seed)
    grid = holed_grid(random)
    kinds = [Cost(0.25), Cost(0.25), Cost(1), Cost(2, obstacle=True), Cost(0.5, foothold=False), BARRED]
    cost_map = CostMap(grid, {space: random.choice(kinds) for space in grid.spaces})
    steps = networkx.empty_graph(grid.spaces, networkx.DiGraph)
    for here, there in touching(grid.spaces).to_directed().edges:
        effort, obstacle, _ = cost_map.costs[there]
        if effort < inf and (cost_map.costs[here].foothold or not obstacle):
            steps.add_edge(here, there, weight=effort)
    for start in grid.spaces:
        ends = frozenset({start, random.choice(grid.spaces)})
        outward = networkx.single_source_dijkstra_path_length(steps, start)
        back = networkx.multi_source_dijkstra_path_length(steps.reverse(), ends)
        for space in random.sample(grid.spaces, 8):  # Each search is resumed where the last one stopped.
            goals, limit = [space, random.choice(grid.spaces)], random.choice([1, 3, inf])
            least = min(outward.get(goal, inf) for goal in goals)
            assert cost_map.least_effort(start, goals, limit) == (least if least <= limit else inf)
            assert cost_map.effort_left(space, ends) == back.get(space, inf)


# Zones


def random_plan(random, size=6):
    lines = ["+-" * size + "+"]
    for row in range(size):
        letters = "abcdefghijklmnopqrstuvwxyz"[3 * row : 3 * row + 5]
        lines.append("|" + "".join(random.choice(letters) + random.choice("    |=o") for _ in range(size)))
        lines.append("+" + "".join(random.choice("    -=o") + "+" for _ in range(size)))
    plan = read_drawing("\n".join(lines), {}, "corridor")
    return plan, frozenset(name for name in plan.doorways if random.random() < 0.5)


@pytest.mark.parametrize("seed", SEEDS)
def test_routes_between_zones_are_those_of_networkx(seed):
    plan, barred = random_plan(Random(seed))
    graph = networkx.empty_graph(plan.cells)
    graph.add_edges_from(way.zones for name, way in plan.passages.items() if name not in barred)
    graph.remove_edges_from(list(networkx.selfloop_edges(graph)))
    ways = Routes(plan, barred)
    for start in graph:
        assert ways.distances(start) == networkx.shortest_path_length(graph, start)
        assert ways.regions[start] == networkx.node_connected_component(graph, start)
        costs, _ = ways.cheapest(start, lambda here, _: ord(here))
        assert costs == networkx.shortest_path_length(graph, start, weight=lambda here, *_: ord(here))
        for goal in ways.regions[start] - {start}:
            routes = list(networkx.all_shortest_paths(graph, start, goal))
            assert ways.first_steps(start, goal) == sorted({route[1] for route in routes})
            assert ways.route(start, goal) == min(routes)


@pytest.mark.parametrize("seed", SEEDS)
def test_sight_is_the_shortest_lane_from_any_cell(seed):
    plan, shut = random_plan(Random(seed))

    def lane(start, direction):
        here, entered = start, 0
        while (ahead := here.shifted(*direction)) in plan.zones:
            border = border_between(here, ahead)
            if plan.edges[border] in (Edge.WALL, Edge.AIRLOCK) or border_name(border) in shut:
                return
            if plan.zones[ahead] != plan.zones[here]:
                entered += 1
                yield entered, start, ahead
            here = ahead

    for zone, cells in plan.cells.items():
        lines = sorted(line for cell in cells for way in DIRECTIONS for line in lane(cell, way))
        expected = {plan.zones[line[2]]: line for line in reversed(lines)} | {zone: (0, cells[0], cells[0])}
        assert Sight(plan, frozenset(), shut, 1).seen_from(zone) == expected


def test_a_wall_or_a_door_is_data_on_an_edge():
    plan = read_drawing("+-+-+-+\n|a|b=c|\n+-+-+-+", {}, "room")
    between = {
        (one, other): list(borders.values()) for one, other, borders in plan.graph.edges(data="borders")
    }
    assert between == {("a", "b"): [Edge.WALL], ("b", "c"): [Edge.CLOSED_DOOR]}


# Both games


def destinations(match):
    return [action for action in match.legal_actions() if type(action).__name__ == "Move"]


def test_no_dwarf_moves_and_nothing_is_in_range_without_the_graphs_edges(monkeypatch):
    match = started("deep-rock/rival-02")
    assert destinations(match)
    grid = HexGrid(match.view.grid.spaces)
    grid.graph.clear_edges()
    monkeypatch.setattr(cave_mission, "rectangle", lambda *_: grid)
    assert not destinations(started("deep-rock/rival-02"))
    assert grid.within("H8", 6) == ("H8",)


def test_no_survivor_moves_or_sees_without_the_graphs_edges(monkeypatch):
    match = started("zombicide/crossover-02")
    plan, zone = match.view.plan, match.view.survivors()[0].at
    assert destinations(match)
    assert len(match.view.sight().seen_from(zone)) > 1
    plan = type(plan)(plan.zones, plan.edges, plan.kinds)
    plan.graph.clear_edges()
    monkeypatch.setattr(zombicide_play, "floor_plan", lambda *_: plan)
    match = Match.start(match.setup, Luck(0), Settings(auto_ties=True))
    assert not destinations(match)
    assert list(match.view.sight().seen_from(zone)) == [zone]
