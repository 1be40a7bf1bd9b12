"""The choices before a mission."""

import pytest

from flareboard.errors import FlareboardError
from flareboard.files.catalogue import shipped_box
from flareboard.tools.targets import mission_setup
from tests.games.zombicide.table import Table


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


def test_the_two_smgs_go_to_whichever_survivors_the_player_likes():
    smg, prod = ["starting-smg"], ["starting-cattle-prod"]
    table = Table.mission(
        1, team=["magnus", "cole", "vivian"], magnus_gear_1=prod, cole_gear_1=smg, vivian_gear_1=smg
    )
    assert [list(table.slots(index).values()) for index in range(3)] == [prod, smg, smg]
    with pytest.raises(FlareboardError, match='there is no "starting-smg"'):
        Table.mission(1, cole_gear_1=smg, vivian_gear_1=smg)


def test_whoever_loses_their_usual_card_gets_the_one_that_was_given_up():
    everyone = [kind_id for kind_id, kind in shipped_box("zombicide").survivors.items() if kind.blue]
    table = Table.mission(1, team=everyone, baraka_gear_1=["starting-smg"])
    assert table.slots(everyone.index("jared")) == {"hand-1": "starting-cattle-prod"}
    assert table.state.decks["starting-gear"].pool == []


def test_a_set_up_from_before_gear_was_shared_out_gets_the_usual_cards():
    setup = mission_setup("zombicide/crossover-01")
    state = setup.game.lay_out(setup.mission, setup.box, {"team": ["magnus"], "xeno-deck": ["easy"]})
    assert [held.card for held in state.pieces["magnus"].cards] == ["starting-smg"]


def test_figures_that_no_source_gives_are_marked_as_ours():
    box = shipped_box("zombicide")
    guessed = [box.equipment["oxygen-tank"], *(kind for kind in box.xenos.values() if kind.driller)]
    assert [each.stand_ins for each in guessed] == [["count"]] * 6
    emergency_call, oasis = (mission_setup(f"zombicide/crossover-0{number}").mission for number in (1, 9))
    assert "stand-in" in emergency_call.goals[0].text
    assert any("stand-in" in rule.text for rule in oasis.rules)
