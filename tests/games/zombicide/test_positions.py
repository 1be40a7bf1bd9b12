import pytest

from flareboard.errors import FlareboardError
from flareboard.tools.positions import open_position

MAP = """\
+-+-+-+
|a b c|
+-+=+ +
|d d|e|
+-+-+-+
"""
POSITION = f'''
game = "zombicide"
map = """\n{MAP}"""
zones = {{ d = "room" }}
figures = [{{ kind = "worker", at = "a", count = 2 }}, {{ kind = "soldier", at = "d" }}]
'''


def test_sight_range_and_reach():
    position = open_position(POSITION)
    assert (position.sight("a"), position.sight("d")) == (["b", "c"], [])
    assert (position.range("a", "c"), position.range("a", "a"), position.range("a", "e")) == (2, 0, None)
    assert (position.reach("a"), position.reach("d")) == (["b"], [])


def test_activate_answers_in_the_positions_own_form():
    answer = open_position(POSITION.replace('"worker"', '"hunter"')).activate()
    assert answer == {
        "map": MAP.replace("=", "x"),
        "figures": [{"kind": "hunter", "at": "b", "count": 2}, {"kind": "soldier", "at": "d", "health": 3}],
    }


def test_a_downed_survivor_stays_with_health_0():
    figures = open_position(POSITION.replace('at = "d"', 'at = "a", health = 1')).activate()["figures"]
    assert {"kind": "soldier", "at": "a", "health": 0} in figures


@pytest.mark.parametrize(
    ("wrong", "right", "cause"),
    [
        ('"worker"', '"werker"', 'Did you mean "worker"'),
        ('at = "a"', 'at = "q"', "not on the board"),
        ("count = 2", "count = 36", "the box has 35"),
    ],
)
def test_a_bad_position_names_its_fault(wrong, right, cause):
    with pytest.raises(FlareboardError, match=cause):
        open_position(POSITION.replace(wrong, right))
