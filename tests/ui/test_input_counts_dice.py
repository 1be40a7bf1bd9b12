"""Real dice in the window: what a roll shows, and how many clicks and keys it takes."""

from pathlib import Path

from flareboard.files.saves import copy_of_saved_match
from flareboard.table.free_hand import ChangeSettings
from flareboard.table.state import Settings
from flareboard.ui.model.marks import Route
from tests.games.dark_sector.table import Table
from tests.support import stack_deck
from tests.ui.caves import GUNNER, figure, in_the_hall, only
from tests.ui.hand import click, open_window


def press(hand, label):
    click(next(each for each in hand.table.bar.buttons if each.choice.label == label))


def test_a_ranged_round_of_three_crew_takes_seven_clicks(qtbot, inputs):
    table = Table(["cook", "tanner", "smith"]).give("cook", "six-shooter").give("tanner", "pulse-carbine")
    table.give("smith", "slug-pistol").meet(3, 3, 3, ranged_damage=1)
    table.match.act(ChangeSettings(Settings(settles_minor_ties=True).with_way("box")))
    hand = open_window(qtbot, table.match)
    titles = []
    inputs.count = 0
    press(hand, next(button.choice.label for button in hand.table.bar.buttons if button.choice.primary))
    for label in ("2 hits", "1 hit", "2 hits", "Hit", "No hit", "Hit"):
        titles.append(hand.table.bar.plate.status.title)
        press(hand, label)
    assert (table.match.question, sum(table.row), table.hp, inputs.count) == (None, 4, (11, 12, 11), 7)
    assert titles == [f"Attack {number} of 6" for number in range(1, 7)]


def test_a_shot_is_one_key_which_is_its_number_of_hits(qtbot):
    hand = in_the_hall(qtbot, GUNNER, figure("web-spitter", 1, 7))
    click(hand.window.menus.buttons["real_dice"])
    hand.press("primary")
    hand.click_space("B4")
    assert hand.table.bar.prompt.text() == "Gunner's Minigun at Web Spitter B4: 3 bullet dice. How many hits?"
    hand.key("1")
    assert (hand.match.question, only(hand, "web-spitter").health) == (None, 1)


def test_a_digit_is_a_number_of_bites_whatever_else_the_dice_can_show(qtbot):
    hand = in_the_hall(qtbot, GUNNER, figure("grunt", 1, 3), figure("web-spitter", 1, 5))
    click(hand.window.menus.buttons["real_dice"])
    stack_deck(hand.match, "events", "on-the-prowl")
    hand.key("e")
    hand.key("0")  # The Grunt's one die.
    assert only(hand, "gunner").health == 5
    keys = {choice.label: choice.key for choice in hand.table.bar.content.choices}
    assert keys == {
        "No bites\nno [!]": "0",
        "No bites\n1+ [!]": "8",
        "1 bite\nno [!]": "1",
        "1 bite\n1 [!]": "9",
        "2 bites": "2",
    }


def test_each_grunt_is_named_marked_and_answered_with_one_click(qtbot, inputs):
    hand = in_the_hall(qtbot, GUNNER, figure("grunt", 1, 3), figure("grunt", 2, 2))
    click(hand.window.menus.buttons["real_dice"])
    stack_deck(hand.match, "events", "on-the-prowl")
    hand.key("e")
    seen = set()
    inputs.count = 0
    for number in (1, 2):
        status, marks = hand.table.bar.plate.status, hand.table.board_area.scene.overlay.marks
        (arrow,) = (mark.spaces for mark in marks if isinstance(mark, Route))
        assert (status.title, status.art, arrow[1]) == (f"Attack {number} of 2", "grunt", "B1")
        assert hand.table.bar.prompt.text().startswith(f"Grunt {arrow[0]} attacks the Gunner")
        seen.add(arrow[0])
        press(hand, "Bite")
    assert (hand.match.question, only(hand, "gunner").health, len(seen), inputs.count) == (None, 3, 2, 2)


def test_a_row_of_like_dice_is_counted_and_can_be_corrected(qtbot):
    table = Table(["cook", "tanner", "smith"])
    table.state.settings.real_dice = True
    hand = open_window(qtbot, table.meet(dice_per_crewmember=2).match)
    for choice in ("4", "back", "3", "1"):
        hand.press(choice)
    assert table.row == (3, 1, 2)


def test_a_save_from_0_2_0_that_waits_on_the_second_die_asks_for_the_rest(qtbot):
    hand = open_window(
        qtbot, copy_of_saved_match(Path(__file__).parents[1] / "samples/mid-roll-0.2.0.flareboard")
    )
    assert hand.table.bar.prompt.text() == "Gunner's Minigun: what did the bullet die show (2 of 3)?"
    hand.press("blank")
    hand.press("1")
    (roll,) = (event for event in hand.match.recent_events(1) if event.kind == "roll")
    assert [die.face for die in roll.shown_dice] == ["1", "blank", "1"]
