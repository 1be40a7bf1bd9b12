from math import dist

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from flareboard.board.hex_grid import Sight, rectangle
from flareboard.board.hex_layout import HexLayout
from flareboard.board.hex_sight import centre_lines
from flareboard.board.hexes import ORIGIN, Hex

GRID = rectangle(9, 9)
SPACES = st.sampled_from(GRID.spaces)


def sight(start, end, *blocking, corners=False):
    return GRID.sight(start, end, set(blocking).__contains__, corners=corners)


def test_sight_names_the_first_space_that_blocks_it():
    assert sight("E1", "E6", "E3", "E5") == Sight(False, "E3")


def test_the_two_ends_never_block():
    assert sight("E1", "E3", "E1", "E3").clear


def test_a_line_along_an_edge_is_blocked_only_from_both_sides():
    assert sight("E5", "C5", "D4").clear
    assert sight("E5", "C5", "D5").clear
    assert not sight("E5", "C5", "D4", "D5").clear


def test_a_line_cannot_change_sides_on_the_way():
    assert not sight("E5", "A5", "D4", "B5").clear


def test_a_line_is_blocked_by_a_hex_whose_corner_it_only_clips():
    # C1 to D3 passes through both C2 and D2, though a shortest route needs only one of them.
    assert not sight("C1", "D3", "C2").clear
    assert not sight("C1", "D3", "D2").clear


def test_the_edge_of_the_board_blocks():
    assert sight("A1", "C1", "B1") == Sight(False, "B1")
    assert not rectangle(1, 3, ("A2",)).sight("A1", "A3", lambda space: False).clear


def test_corner_to_corner_sees_past_a_single_blocker_but_not_through_a_wall():
    assert sight("C1", "D3", "C2", corners=True).clear
    assert not sight("E4", "E6", "C5", "D5", "E5", "F5", "G5", corners=True).clear


@settings(max_examples=300, derandomize=True, deadline=None)
@given(SPACES, SPACES, st.sets(SPACES, min_size=8, max_size=30), st.booleans())
def test_sight_is_symmetric(start, end, blocking, corners):
    assert (
        sight(start, end, *blocking, corners=corners).clear
        == sight(end, start, *blocking, corners=corners).clear
    )


@pytest.mark.parametrize("end", [Hex(q, r) for q in range(6) for r in range(1, 7 - q)])
def test_the_lines_agree_with_walking_along_them_in_small_steps(end):
    layout, samples = HexLayout(1), 400
    x, y = layout.centre(end)
    hair = 1e-2 / dist((0, 0), (x, y))

    def crossed(side):
        points = (
            (x * n / samples - side * y * hair, y * n / samples + side * x * hair) for n in range(samples)
        )
        return frozenset(layout.hex_at(*point) for point in points) - {ORIGIN, end}

    assert {frozenset(line) for line in centre_lines(end)} == {crossed(1), crossed(-1)}
