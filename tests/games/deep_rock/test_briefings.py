"""The stand-in maps against what the book's briefings say of them."""

import networkx as nx

from flareboard.board.hexes import distance
from flareboard.games.deep_rock.rules.survey import SOLID
from tests.support import start_mission

FAR = 6  # Spaces: two whole moves.


def cave(number):
    """Every deposit shows its mineral, as dealt."""
    return start_mission(f"deep-rock/rival-{number:02}", auto_ties=True).view


def spaces_of(play, *kinds):
    return [space for piece in play.state.pieces_of(*kinds) for space in play.footprint(piece)]


def minerals(play):
    return [mineral.at for mineral in play.minerals()]


def open_spaces(play):
    return {space for space, terrain in play.state.terrain.items() if terrain not in SOLID}


def hidden(play, deck):
    return [space for each in play.hidden_segments() if each.deck == deck for space in each.spaces]


def gap(spaces, others):
    return min(distance(space, other) for space in spaces for other in others)


def test_1_a_nemesis_is_near_the_landing_zone_with_several_bots_about():
    play = cave(1)
    assert gap(spaces_of(play, "nemesis"), play.landing_site()) <= FAR
    assert len(spaces_of(play, "patrol-bot")) == 3


def test_2_and_8_the_turrets_have_a_control_panel():
    assert [len(spaces_of(cave(number), "control-panel")) for number in (2, 8)] == [1, 1]


def test_3_most_minerals_are_at_the_far_end_by_the_crescents():
    play = cave(3)
    far = [at for at in minerals(play) if gap([at], play.landing_site()) > FAR]
    assert sum(gap([at], hidden(play, "crescents")) <= 3 for at in far) > len(minerals(play)) / 2


def test_4_the_aquarqs_line_one_pocket_far_from_the_hidden_cave():
    play = cave(4)
    aquarqs = spaces_of(play, "aquarq")
    assert "aquarq" not in play.mission.minerals
    assert any(set(aquarqs) <= set(play.grid.neighbours[space]) for space in open_spaces(play))
    assert gap([*aquarqs, *spaces_of(play, "mine-head")], hidden(play, "caves")) >= FAR


def test_5_no_mineral_can_be_mined_without_digging_to_it():
    play = cave(5)
    assert gap(minerals(play), open_spaces(play)) > 1


def test_6_the_team_lands_in_a_sealed_chamber_with_every_mineral_in_its_walls():
    play = cave(6)
    caves = play.grid.graph.subgraph(open_spaces(play))
    chamber = nx.node_connected_component(caves, play.landing_site()[0])
    assert set(minerals(play)) <= set(play.grid.around(chamber))
    assert chamber.isdisjoint([*play.exits().values(), *(enemy.at for enemy in play.enemies)])


def test_7_is_the_smallest_cave_and_all_tunnel_beyond_the_landing_with_minerals_throughout():
    play = cave(7)
    floor = open_spaces(play)
    assert len(floor) < min(len(open_spaces(cave(number))) for number in (1, 2, 3, 4, 8, 11, 12)) * 0.6
    beyond = [space for space in floor if gap([space], play.landing_site()) > 3]
    assert max(len(floor.intersection(play.grid.neighbours[space])) for space in beyond) <= 3
    assert max(gap([space], minerals(play)) for space in floor) <= 3


def test_8_is_the_largest_cave():
    assert max(range(1, 13), key=lambda number: len(open_spaces(cave(number)))) == 8


def test_10_has_morkite_to_spare_beyond_the_big_cave_and_hardly_any_nitra():
    play = cave(10)
    assert play.mission.minerals["morkite"] > 6
    assert play.mission.minerals["nitra"] < 3
    big = max(play.hidden_segments(), key=lambda segment: len(segment.spaces)).spaces
    landing = play.landing_site()
    assert gap(minerals(play), landing) > max(gap([space], landing) for space in big)


def test_12_has_its_exits_by_the_landing_and_every_mineral_past_the_enemy():
    play = cave(12)
    landing = play.landing_site()
    assert max(gap([space], landing) for space in play.exits().values()) < FAR
    assert gap(minerals(play), landing) >= gap(spaces_of(play, "nemesis"), landing)
    assert gap(minerals(play), landing) >= 10  # The board is 15 across.
