import pytest

from flareboard.errors import FlareboardError
from flareboard.tools.targets import at_its_hardest, mission_setup

pytestmark = pytest.mark.usefixtures("toy")


def test_a_field_takes_what_is_wanted_or_else_the_easiest_or_the_usual():
    assert mission_setup("toy/chase", {"health": ["1"]}).choices == {"health": ["1"]}
    assert mission_setup("toy/chase").choices == {"health": ["9"]}
    assert mission_setup("toy/chase", easiest=False).choices == {"health": ["3"]}


def test_without_a_hardest_pick_the_usual_one_is_the_hardest():
    easiest = mission_setup("toy/chase")
    assert at_its_hardest(easiest).choices == {"health": ["3"]}
    assert at_its_hardest(easiest, {"health": ["1"]}).choices == {"health": ["1"]}


@pytest.mark.parametrize(
    ("picked", "reason"),
    [(["2"], "Choose from: 1, 3, 9"), (["1", "1"], "only once"), (["1", "3"], "pick 1"), ([], "pick 1")],
)
def test_a_wrong_pick_is_refused(picked, reason):
    with pytest.raises(FlareboardError, match=f"Health: .*{reason}"):
        mission_setup("toy/chase", {"health": picked})
