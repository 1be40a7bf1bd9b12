import pytest

from flareboard.board.hex_grid import rectangle
from flareboard.board.hex_layout import HexLayout
from flareboard.board.hex_routes import network
from flareboard.board.hexes import (
    COMPASS,
    DIRECTIONS,
    Hex,
    direction_toward,
    distance,
    fits,
    hex_of,
    is_behind,
    name_of,
    placed,
    read_drawing,
    read_shape,
)

GRID = rectangle(9, 9)


@pytest.mark.parametrize(
    ("name", "row", "column"), [("A1", 0, 0), ("B1", 1, 1), ("F7", 5, 13), ("Z2", 25, 3), ("AA3", 26, 4)]
)
def test_a_name_is_the_row_letter_and_the_number_in_the_row(name, row, column):
    assert hex_of(name) == Hex.at(row, column)
    assert name_of(Hex.at(row, column)) == name


@pytest.mark.parametrize("text", ["", "7F", "f7", "F0", "F"])
def test_anything_else_is_not_a_name(text):
    with pytest.raises(ValueError, match="not the name of a space"):
        hex_of(text)


def test_a_space_has_six_neighbours_clockwise_from_east():
    around = [GRID.step("E5", facing) for facing in range(6)]
    assert around == ["E6", "F5", "F4", "E4", "D4", "D5"]
    assert [COMPASS[direction_toward("E5", space)] for space in around] == list(COMPASS)
    assert GRID.neighbours["A1"] == ("A2", "B1")


def test_range_counts_hexes():
    assert [distance("E5", space) for space in ("E5", "E6", "C5", "A1", "I9")] == [0, 1, 2, 6, 6]
    assert len(GRID.within("E5", 2)) == 1 + 6 + 12


def test_the_rear_is_the_wedge_between_the_two_rear_diagonals():
    behind = [space for space in GRID.within("E5", 2) if is_behind("E5", COMPASS.index("e"), space)]
    assert behind == ["C4", "D3", "D4", "E3", "E4", "F3", "F4", "G4"]


def test_a_shape_is_anchored_by_its_first_mark():
    assert read_shape("\n o\no x\n") == {Hex(0, 0): "o", Hex(-1, 1): "o", Hex(0, 1): "x"}


def test_a_crooked_drawing_is_refused():
    with pytest.raises(ValueError, match="two characters apart"):
        read_drawing(". .\n. .")


def test_a_triangle_fits_its_outline_in_three_turns_and_a_line_in_none():
    triangle = list(read_shape(" .\n. ."))
    outline = placed(triangle, hex_of("E5"), 1)
    assert [turn for _, turn in fits(triangle, outline)] == [1, 3, 5]
    assert fits(read_shape(". . ."), outline) == []


def test_all_equally_short_routes_are_found():
    open_board = network(GRID, frozenset(GRID.spaces))
    assert list(open_board.routes("E5", "C5")) == [("E5", "D4", "C5"), ("E5", "D5", "C5")]
    assert len(list(open_board.routes("E5", "A5"))) == 6  # Two steps each way, in any order.


def test_a_route_goes_around_what_is_impassable_but_may_end_on_it():
    walled = network(GRID, frozenset(GRID.spaces) - {"E6"})
    assert walled.steps("E5", "E7") == 3
    assert walled.steps("E5", "E7", limit=2) is None
    assert list(walled.routes("E5", "E6")) == [("E5", "E6")]


def test_there_is_no_route_out_of_a_closed_ring():
    shut_in = network(GRID, frozenset(GRID.spaces) - set(GRID.neighbours["E5"]))
    assert shut_in.steps("E5", "A1") is None
    assert list(shut_in.routes("E5", "A1")) == []


def test_a_point_just_inside_an_edge_belongs_to_that_hex_and_just_outside_to_its_neighbour():
    layout, cell = HexLayout(30), hex_of("D4")
    (x, y), corners = layout.centre(cell), layout.corners(cell)
    for facing, direction in enumerate(DIRECTIONS):
        (x1, y1), (x2, y2) = corners[facing], corners[(facing + 1) % 6]
        across, down = (x1 + x2) / 2 - x, (y1 + y2) / 2 - y
        assert layout.hex_at(x + across * 0.98, y + down * 0.98) == cell
        assert layout.hex_at(x + across * 1.02, y + down * 1.02) == cell.plus(direction)
