"""How many inputs a real card takes."""

from flareboard.table.free_hand import ChangeSettings
from flareboard.table.state import Settings
from tests.games.dark_sector.table import Table
from tests.support import script_dice
from tests.ui.caves import GUNNER, figure, in_the_hall, only
from tests.ui.hand import open_window
from tests.ui.inputs import Inputs


def before_a_real_chapter(qtbot):
    table = Table().turn()
    table.state.settings.real_cards = True
    script_dice(table.match, "wisdom", "wisdom")
    return table, open_window(qtbot, table.match)


def test_a_real_enemy_is_one_line_after_turning_its_card(qtbot):
    table, hand = before_a_real_chapter(qtbot)
    with Inputs() as inputs:
        hand.key("e")
        hand.tell("might might cunning, close damage 3, energy 2")
    enemy = table.play.enemy
    assert (table.row, enemy.close_damage, enemy.wounds_from_energy, inputs.count) == ((2, 1, 2), 3, 2, 2)


def test_a_plain_real_enemy_can_be_entered_by_the_mouse_alone(qtbot):
    table, hand = before_a_real_chapter(qtbot)
    hand.key("e")
    with Inputs() as inputs:
        for button in ("word Enemy…", "word might", "word might", "word cunning", "play-line"):
            hand.press(button)
    assert (table.row, inputs.count) == ((2, 1, 2), 5)


def test_a_deep_rock_turn_beside_the_box_with_a_new_card(qtbot):
    hand = in_the_hall(qtbot, GUNNER, figure("web-spitter", 1, 11), figure("exit", 2, 4))
    hand.controller.act(ChangeSettings(Settings(settles_minor_ties=True).with_way("box")))
    with Inputs() as inputs:
        hand.click_space("B3")
        hand.press("primary")
        hand.click_space("B6")
        assert "3 bullet dice" in hand.table.bar.prompt.text()
        hand.key("2")
        hand.key("e")
        hand.tell("2 Grunts at exit 1, activate")
        for _ in range(2):
            assert hand.table.bar.prompt.text().startswith("Grunt")
            hand.press(next(each.choice.id for each in hand.table.bar.buttons if each.choice.label == "Bite"))
    state = hand.match.state
    assert (len(state.pieces_of("grunt")), state.pieces_of("web-spitter")) == (2, [])
    assert (hand.match.question, only(hand, "gunner").health, inputs.count) == (None, 3, 8)
