import pytest

from flareboard.board.zone_drawing import read_drawing
from flareboard.board.zone_routes import routes
from flareboard.board.zone_sight import sight


def plan_of(*lines):
    return read_drawing("\n".join(lines), {}, "corridor")


def ranges(plan, start, rooms="", shut=(), rooms_deep=1):
    seen = sight(plan, frozenset(rooms), frozenset(shut), rooms_deep).seen_from(start)
    return {zone: line.range for zone, line in seen.items()}


ROW = plan_of("+-+-+-+-+-+", "|a b b c d|", "+-+-+-+-+-+")
SQUARE = plan_of("+-+-+", "|a b|", "+ + +", "|c d|", "+-+-+")


def test_range_counts_zones_and_not_cells():
    assert ranges(ROW, "a") == {"a": 0, "b": 1, "c": 2, "d": 3}


def test_there_are_no_diagonals():
    assert "d" not in ranges(SQUARE, "a")


def test_a_lane_ends_in_the_first_room_but_carries_on_out_of_one():
    assert ranges(ROW, "a", rooms="b") == {"a": 0, "b": 1}
    assert ranges(ROW, "b", rooms="b") == {"a": 1, "b": 0, "c": 1, "d": 2}


def test_deeper_sight_goes_one_zone_past_the_first_room():
    assert ranges(ROW, "a", rooms="bcd", rooms_deep=2) == {"a": 0, "b": 1, "c": 2}


def test_any_cell_of_a_zone_gives_a_lane():
    plan = plan_of("+-+-+", "|a|b|", "+ +-+", "|c c|", "+-+ +", "|d|e|", "+-+-+")
    assert ranges(plan, "c") == {"a": 1, "c": 0, "e": 1}
    assert ranges(plan, "a") == {"a": 0, "c": 1}


@pytest.mark.parametrize(
    ("edge", "seen"), [("|", False), ("o", False), ("/", True), ("x", True), (" ", True)]
)
def test_walls_and_airlocks_block_sight(edge, seen):
    assert ("b" in ranges(plan_of("+-+-+", f"|a{edge}b|", "+-+-+"), "a")) == seen


def test_a_shut_passage_blocks_sight():
    assert ranges(ROW, "a", shut=["C1-D1"]) == {"a": 0, "b": 1}


def test_every_shortest_route_has_a_first_step():
    assert routes(SQUARE).first_steps("a", "d") == ["b", "c"]
    assert routes(SQUARE).first_steps("d", "d") == []


def test_a_barred_passage_is_walked_round():
    assert routes(SQUARE, frozenset({"A1-B1"})).route("a", "b") == ["a", "c", "d", "b"]


def test_there_may_be_no_route():
    walled_in = routes(SQUARE, frozenset({"A1-B1", "A1-A2"}))
    assert (walled_in.first_steps("a", "d"), walled_in.route("a", "d")) == ([], ["a"])
