"""The choices before a mission."""

import pytest

from flareboard.tools.targets import mission_setup


def xeno_cards(mission, **setting):
    setup = mission_setup(f"zombicide/{mission}", **setting)
    return setup.game.lay_out(setup.mission, setup.box, setup.choices).decks["xenos"].pool


@pytest.mark.parametrize("setting", [{}, {"easiest": False}])
def test_the_xeno_deck_mixes_both_boxes_and_the_blitzers(setting):
    cards = xeno_cards("crossover-01", **setting)
    blitzers, activations = (sum(word in card for card in cards) for word in ("blitzers", "activate"))
    assert (len(cards), blitzers, activations) == (54 + 54 + 6, 6, 8)


def test_the_easiest_setting_and_the_guided_game_have_the_easy_half():
    easy = xeno_cards("crossover-01", easiest=True)
    assert len(easy) == 25 + 25
    assert set(xeno_cards("first-mission")) < set(easy)
