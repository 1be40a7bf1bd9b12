"""Each game keeps its own team and set-up from one mission to the next."""

from flareboard.ui.base import preferences
from tests.ui.hand import button_named, click, open_window
from tests.ui.test_home import chip


def set_up(hand, mission):
    hand.window.set_up(mission)
    return hand.window.current_screen


def test_a_crew_is_remembered_but_real_dice_stay_with_their_game(qtbot):
    hand = open_window(qtbot)
    guided = set_up(hand, "dark-sector/first-mission").setup.choices
    screen = set_up(hand, "dark-sector/standard")
    usual = screen.setup.choices["crew"]
    click(chip(hand, usual[0].title()))
    screen.ways.switches["real_dice"].setChecked(True)
    click(button_named(hand.window, "Start mission"))
    screen = set_up(hand, "dark-sector/standard")
    assert (screen.setup.choices["crew"], screen.ways.settings.real_dice) == (usual[1:], True)
    assert set_up(hand, "dark-sector/first-mission").setup.choices == guided
    assert not set_up(hand, "xcom/suppression").ways.settings.real_dice


def test_a_choice_that_no_longer_fits_gives_way_to_the_default(qtbot):
    hand = open_window(qtbot)
    usual = set_up(hand, "dark-sector/standard").setup.choices
    for stored in ('{"crew": ["nobody"], "drone": []}', "[not json"):
        preferences.remember("choices/dark-sector", stored)
        assert set_up(hand, "dark-sector/standard").setup.choices == usual
