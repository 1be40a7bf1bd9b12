import pytest

from flareboard.errors import FlareboardError
from flareboard.tools.targets import at_its_hardest, mission_setup

pytestmark = pytest.mark.usefixtures("toy")


def test_a_field_takes_what_is_wanted_or_else_the_easiest_or_the_usual():
    assert mission_setup("toy/chase", {"health": ["1"]}).choices == {"health": ["1"]}
    assert mission_setup("toy/chase").choices == {"health": ["9"]}
    assert mission_setup("toy/chase", easiest=False).choices == {"health": ["3"]}


@pytest.mark.parametrize(
    ("mission", "changed"),
    [
        ("deep-rock/rival-01", {"hazard": ["5"]}),
        ("zombicide/crossover-01", {"xeno-deck": ["hard"]}),
        ("xcom/suppression", {"level": ["expert"]}),
        ("toy/chase", {"health": ["3"]}),
    ],
)
def test_the_hardest_setting_changes_only_the_difficulty_and_falls_back_on_the_usual(mission, changed):
    easiest = mission_setup(mission)
    assert at_its_hardest(easiest).choices == easiest.choices | changed


@pytest.mark.parametrize(
    ("picked", "reason"),
    [(["2"], "Choose from: 1, 3, 9"), (["1", "1"], "only once"), (["1", "3"], "pick 1"), ([], "pick 1")],
)
def test_a_wrong_pick_is_refused(picked, reason):
    with pytest.raises(FlareboardError, match=f"Health: .*{reason}"):
        mission_setup("toy/chase", {"health": picked})
