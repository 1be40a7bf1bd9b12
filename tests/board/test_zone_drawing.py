import pytest

from flareboard.board.zone_drawing import read_drawing, redraw
from flareboard.board.zone_plan import Cell, Edge, column_name
from flareboard.errors import FlareboardError

MAP = """
+-+-+-+
|a b c|
+-+=+ +
|d d|e|
+-+-+-+
"""


def test_cells_with_one_letter_are_one_zone():
    plan = read_drawing(MAP, {"d": "room"}, "corridor")
    assert plan.cells["d"] == [Cell(0, 1), Cell(1, 1)]
    assert plan.kinds == {"a": "corridor", "b": "corridor", "c": "corridor", "d": "room", "e": "corridor"}
    assert plan.size == (3, 2)


def test_a_door_is_named_by_the_cells_on_either_side():
    (door,) = read_drawing(MAP, {}, "corridor").doorways.values()
    assert (door.name, door.edge, door.zones) == ("B1-B2", Edge.CLOSED_DOOR, ("b", "d"))


def test_an_indented_drawing_reads_the_same():
    indented = "\n".join(f"    {line}" for line in MAP.splitlines())
    assert read_drawing(indented, {}, "corridor").edges == read_drawing(MAP, {}, "corridor").edges


def test_redrawing_changes_only_the_named_borders():
    changes = {(Cell(1, 0), Cell(1, 1)): Edge.DESTROYED_DOOR, (Cell(2, 0), Cell(2, 1)): Edge.WALL}
    assert redraw(MAP, changes) == MAP.replace("+-+=+ +", "+-+x+-+")


def test_columns_are_lettered_past_z():
    assert [column_name(column) for column in (0, 25, 26, 27)] == ["A", "Z", "AA", "AB"]


@pytest.mark.parametrize(
    ("drawing", "kinds", "cause"),
    [
        ("", {}, "no zones"),
        (MAP.replace("a b", "a?b"), {}, '"\\?" between two cells'),
        (MAP.replace("e", "#"), {}, '"#" where row 2'),
        (MAP, {"z": "room"}, 'no zone "z"'),
    ],
)
def test_a_bad_drawing_is_refused_with_its_cause(drawing, kinds, cause):
    with pytest.raises(FlareboardError, match=cause):
        read_drawing(drawing, kinds, "corridor")
