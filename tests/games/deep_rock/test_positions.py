"""Every file in positions/ gives the answers that its `expect` table lists."""

from pathlib import Path

import pytest

from flareboard.errors import FlareboardError
from flareboard.tools.positions import open_position

POSITIONS = sorted(Path(__file__).with_name("positions").glob("*.toml"))


def by_place(figures):
    return sorted(figures, key=lambda figure: figure["at"])


@pytest.mark.parametrize("path", POSITIONS, ids=lambda path: path.stem)
def test_a_position_gives_its_answers(path):
    opened = open_position(path)
    assert opened.position.expect
    for query, expected in opened.position.expect.items():
        name, *spaces = query.split()
        answer = getattr(open_position(path), name)(*spaces)
        if name == "activate":
            assert by_place(answer["figures"]) == by_place(expected["figures"])
            assert answer["map"] == expected.get("map", opened.position.map)
        else:
            assert (answer if name == "range" else sorted(answer)) == expected, query


def position(drawing, figures=""):
    return open_position(f'game = "deep-rock"\nmap = """\n{drawing}\n"""\nfigures = [{figures}]\n')


@pytest.mark.parametrize(
    ("drawing", "figures", "problem"),
    [
        (". x", "", '"x" at 0,2'),
        (". .\n. .", "", "crooked"),
        ("", "", "empty"),
        (". .", '{ kind = "grunt", at = [0, 1] }', "0,1 is not a space"),
        (". #", '{ kind = "grunt", at = [0, 2] }', "Grunt on 0,2 stands in rock"),
        (". .", '{ kind = "grunt", at = [0, 0] }, { kind = "scout", at = [0, 0] }', "both on 0,0"),
        (". .", '{ kind = "patrol-bat", at = [0, 0] }', 'Did you mean "patrol-bot"'),
        (". .", '{ kind = "praetorian", at = [0, 0], facing = "north" }', 'no facing "north"'),
        (". .", '{ kind = "oppressor", at = [0, 0] }', "over the edge"),
        (". .", '{ kind = "grunt", at = [0, 0], health = 0 }', "health 0"),
    ],
)
def test_a_position_that_makes_no_sense_is_refused_with_the_cause(drawing, figures, problem):
    with pytest.raises(FlareboardError, match=problem):
        position(drawing, figures)


@pytest.mark.parametrize(("space", "problem"), [("F7", "line and character"), ("0,2", "no figure")])
def test_a_query_that_makes_no_sense_is_refused_with_the_cause(space, problem):
    with pytest.raises(FlareboardError, match=problem):
        position(". .").reach(space)
