from math import dist

import pytest
from PIL import Image

from flareboard.board.hex_grid import rectangle as hex_rectangle
from flareboard.board.hexes import Hex, laid_shape
from flareboard.errors import FlareboardError
from flareboard.tools.tracing.finding import find_corners, settled
from flareboard.tools.tracing.fitting import fit_shapes
from flareboard.tools.tracing.lattice import Lattice, corner_spaces, on_paper, rectangle, straighten
from flareboard.tools.tracing.looks import Looks
from flareboard.tools.tracing.matching import match
from flareboard.tools.tracing.perspective import Perspective
from flareboard.tools.tracing.snapping import snap
from tests.tools.tracing import pages

HOOK = ". . . .\n .\n"


@pytest.fixture(scope="module")
def lattice():
    return Lattice.of_hexes(pages.cave_of(pages.SECOND).mission.board.grid, pages.PRINTED)


@pytest.fixture
def photo():
    return pages.shared_photo(pages.SECOND)


def test_a_perspective_takes_corners_to_corners_and_the_middle_to_where_the_diagonals_cross():
    square, trapezium = rectangle(1, 1, 2, 2), [(2, 0), (4, 0), (6, 4), (0, 4)]
    view = Perspective.between(square, trapezium)
    assert [view.of(corner) for corner in square] == [pytest.approx(corner) for corner in trapezium]
    assert view.of((2, 2)) == pytest.approx((3, 1))


def test_a_picture_taken_upside_down_is_straightened_and_cut():
    picture = Image.new("RGB", (300, 200), "white")
    picture.paste("red", (150, 50, 250, 150))
    lattice = Lattice.of_squares(2, 1, side=10)
    straight = straighten(picture, lattice, [(250, 150), (50, 150), (50, 50), (250, 50)], pitch=40)
    assert [straight.cut(cell).getcolors() for cell in lattice.cells] == [
        [(1600, (255, 0, 0))],
        [(1600, (255, 255, 255))],
    ]


def test_white_paper_shows_through_a_transparent_picture():
    assert on_paper(Image.new("RGBA", (1, 1))).getpixel((0, 0)) == (255, 255, 255)


def test_crossed_or_huddled_handles_are_refused():
    lattice = Lattice.of_squares(2, 2, side=10)
    assert lattice.refusal(rectangle(0, 0, 100, 100)) is None
    assert "crossed" in lattice.refusal([(0, 0), (100, 0), (0, 100), (100, 100)])
    assert "too small" in lattice.refusal(rectangle(0, 0, 9, 9))


def test_a_board_needs_four_corner_spaces():
    assert corner_spaces(hex_rectangle(4, 5)) == ["A1", "A5", "D4", "D1"]
    with pytest.raises(FlareboardError, match="too narrow"):
        Lattice.of_hexes(hex_rectangle(1, 5), pages.PRINTED)


def test_corners_are_found_or_settled_in_a_skewed_and_shaded_photo(lattice, photo):
    assert min(map(dist, photo.handles, photo.corners)) > 0.12 * pages.PRINTED.width
    for handles in (find_corners(photo.image, lattice), settled(photo.image, lattice, photo.handles)):
        assert max(map(dist, handles, photo.corners)) < 0.04 * pages.PRINTED.width


def test_nothing_is_found_where_no_upright_grid_is_printed(lattice, photo):
    sideways = photo.image.reduce(2).transpose(Image.Transpose.ROTATE_90)
    assert settled(sideways, lattice, rectangle(100, 100, 350, 300)) is None
    assert snap(Image.new("RGB", photo.image.size), lattice, photo.handles) is None
    assert find_corners(sideways, lattice) is None


def test_a_close_call_and_a_space_unlike_any_example_are_unsure():
    warmths = {"A1": 0, "A2": 1, "A3": 0.1, "A4": 0.55}
    looks = {space: Looks(0, warmth, 0, 0, 0) for space, warmth in warmths.items()}
    kinds, unsure = match(looks | {"A5": Looks(0, 0, 0, 0, -1)}, {"A1": "rock", "A2": "floor"})
    assert (kinds["A3"], kinds["A4"], unsure) == ("rock", "floor", {"A4", "A5"})


def test_a_shape_is_found_turned_and_flipped():
    region = set(laid_shape(HOOK, Hex(5, 5), 2, True))
    (fit,) = fit_shapes({"hook": HOOK, "pair": ". ."}, region)
    assert fit == ("hook", Hex(5, 5), 2, True, region)


def test_a_shape_covers_a_misread_space_only_where_it_may():
    whole = set(laid_shape(HOOK, Hex(5, 5), 0))
    region = whole - {Hex(6, 5)}
    assert fit_shapes({"hook": HOOK}, region) == []
    assert [fit.cells for fit in fit_shapes({"hook": HOOK}, region, may_cover=[Hex(6, 5)])] == [whole]
