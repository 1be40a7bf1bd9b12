import pytest

from flareboard.board.joining import groups_of
from flareboard.board.tiles import LaidTile, lay_tiles
from flareboard.board.zone_drawing import read_drawing
from flareboard.board.zone_plan import Cell, Edge
from flareboard.errors import FlareboardError

SEAM = (Cell(2, 1), Cell(3, 1))


def face(west="|", east="|", kind="room"):
    """A walled tile with one long middle Zone, of this kind and with these two ends."""
    lines = ["+-+-+-+", "|a|b|c|", "+-+-+-+", f"{west}d d d{east}", "+-+-+-+", "|e|f|g|", "+-+-+-+"]
    return read_drawing("\n".join(lines), {"a": "vault", "d": kind}, "corridor")


def side_by_side(left, right):
    return lay_tiles([LaidTile(left, 0, 0), LaidTile(right, 1, 0)], outdoors={"exterior"})


@pytest.mark.parametrize(("turns", "corner"), [(0, "A1"), (1, "C1"), (2, "C3"), (3, "A3")])
def test_a_tile_turns_clockwise_in_quarter_steps(turns, corner):
    assert lay_tiles([LaidTile(face(), 0, 0, turns)], ()).kinds[corner] == "vault"


def test_like_zones_that_carry_on_merge_across_a_seam():
    plan = side_by_side(face(east="~"), face(west="~"))
    assert [cell.name for cell in plan.cells["A2"]] == ["A2", "B2", "C2", "D2", "E2", "F2"]


@pytest.mark.parametrize(
    ("left", "right", "edge"),
    [
        ((" ", "corridor"), (" ", "corridor"), Edge.OPEN),
        ((" ", "corridor"), ("|", "room"), Edge.WALL),
        ((" ", "corridor"), ("/", "room"), Edge.OPEN_DOOR),
        (("~", "room"), ("~", "vault"), Edge.OPEN_DOOR),
        ((" ", "corridor"), (" ", "exterior"), Edge.AIRLOCK),
        (("~", "room"), (" ", "exterior"), Edge.WALL),
        ((" ", "exterior"), (" ", "exterior"), Edge.OPEN),
    ],
)
def test_two_rims_make_one_border(left, right, edge):
    plan = side_by_side(face(east=left[0], kind=left[1]), face(west=right[0], kind=right[1]))
    assert plan.edges[SEAM] is edge
    assert plan.zones[SEAM[0]] != plan.zones[SEAM[1]]


def test_tiles_may_not_overlap():
    with pytest.raises(FlareboardError, match="Two tiles lie at column 0, row 0"):
        lay_tiles([LaidTile(face(), 0, 0), LaidTile(face(), 0, 0)], ())


def test_a_face_is_three_by_three():
    with pytest.raises(FlareboardError, match="3 by 3"):
        lay_tiles([LaidTile(read_drawing("+-+\n|a|\n+-+", {}, "room"), 0, 0)], ())


def test_things_linked_by_any_way_round_share_a_group():
    groups = groups_of("abcd", [("a", "c"), ("d", "c")])
    assert groups == {"a": set("acd"), "b": {"b"}, "c": set("acd"), "d": set("acd")}
