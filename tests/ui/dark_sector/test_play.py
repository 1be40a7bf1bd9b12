"""Escape the Dark Sector in the real window, by mouse and keys."""

import msgspec
import pytest
from PySide6.QtCore import QSize, Qt
from PySide6.QtTest import QTest

from flareboard.games.dark_sector.actions.chapters import RollForTest, TurnChapter
from flareboard.games.dark_sector.components import Challenge
from flareboard.games.dark_sector.game import GAME
from flareboard.games.dark_sector.rules.orders import order_of
from flareboard.games.dark_sector.state import POOL, Order
from flareboard.table.components import Amendment
from flareboard.table.luck import Luck
from flareboard.tools.simulate import RandomPlayer, decide
from flareboard.ui import window
from flareboard.ui.games.dark_sector import cards, crew_rows, foreground, geometry
from flareboard.ui.model.views import load_view
from flareboard.ui.scene.board_image import board_image
from flareboard.ui.screens.play.tools.free_hand_menu import FreeHandMenu
from tests.games.dark_sector.table import ALL_PACKS, Table
from tests.support import packed, script_dice, stack_deck, start_mission, winning_seed
from tests.ui.hand import button_named, click, open_window
from tests.ui.keyboard import Keyboard

FOUR_CREW = {"crew": ["abbot", "grohm", "vesk", "oolu"], "packs": ALL_PACKS, "drone": ["replication-drone"]}


def order(hand, crew):
    return order_of(hand.match.view, hand.match.state.pieces[crew])


def test_the_standard_mission_is_won_from_the_home_screen(qtbot, monkeypatch):
    monkeypatch.setattr(window, "fresh_luck", lambda: Luck(winning_seed("dark-sector/standard")))
    hand = open_window(qtbot)
    for name in ("Escape the Dark Sector", "Breakout", "Start mission"):
        click(button_named(hand.window, name))
    hand.key("e")
    assert len(hand.match.state.story) == 1
    assert hand.play_to_the_end().won
    assert len(hand.match.state.story) == 14
    assert hand.table.board_area.end_screen.isVisible()


def test_the_guided_game_reaches_its_last_lesson_by_the_keyboard_alone(qtbot):
    hand = open_window(qtbot, start_mission("dark-sector/first-mission"))
    while len(hand.match.state.story) < 5:
        hand.key("1" if hand.match.question else "e")
        assert not hand.notice
    assert hand.table.docks.lesson_panel.title.text() == "The last door"


def test_a_row_button_declares_an_action_and_a_dimmed_one_says_why_not(qtbot):
    hand = open_window(qtbot, Table().give("cook", "hand-cannon").meet(might=3).match)
    hand.click_space("tanner/flank")
    hand.click_space("cook/shoot")
    assert (order(hand, "cook"), order(hand, "tanner")) == (Order("shoot", "hand-cannon", 1), Order("flank"))
    before = packed(hand.match)
    hand.click_space("cook/flank")
    assert (hand.notice, packed(hand.match)) == ("Tanner is already flanking this round.", before)


def test_the_lit_action_shows_its_odds_and_no_warning(qtbot):
    hand = open_window(qtbot, Table().give("cook", "hand-cannon").meet(might=3).match)
    hand.click_space("tanner/flank")
    hand.point_at("cook/summary")
    hand.point_at("tanner/flank")
    assert hand.caption.odds is not None
    assert not hand.caption.warning


def test_the_full_stop_leads_to_the_buttons_of_a_row(qtbot):
    keys = Keyboard(open_window(qtbot, Table().give("cook", "hand-cannon").meet(might=3).match).window)
    keys.click_space("tanner/flank")
    assert order(keys, "tanner") == Order("flank")


def test_the_small_print_of_the_chapter_and_of_a_row_can_be_pointed_at(qtbot):
    hand = open_window(qtbot, Table().give("cook", "hand-cannon").meet(might=3).match)
    hand.point_at("chapter/card")
    assert hand.table.board_area.hovered_card.face.title == hand.controller.play.chapter.name
    assert "Wounds per hit: ballistic" in hand.table.board_area.hovered_card.face.text
    hand.point_at("cook/summary")
    assert hand.caption.caption.startswith("Shoot Hand Cannon")
    assert "% wound" in hand.caption.caption


def test_a_wound_is_dealt_by_clicking_a_die_in_the_row(qtbot):
    table = Table().give("cook", "hand-cannon").meet(1, 1, 1).resolve("hit", "miss", "miss")
    open_window(qtbot, table.match).click_space("wisdom")
    assert table.row == (1, 1, 0)


def test_items_are_taken_in_the_scene_and_used_or_handed_on_from_the_sheets(qtbot):
    table = Table().set_hp(tanner=5).give(POOL, "stim-shot", "drone-commander")
    hand = open_window(qtbot, table.match)
    hand.click_space("loot/1/cook")
    assert table.play.implant(table.play.crew[0]).card == "drone-commander"
    hand.click_space("loot/0/cook")
    hand.click_hotspot("Stim Shot")
    hand.press("Give to Tanner")
    hand.click_hotspot("Stim Shot")
    hand.press("Tanner uses it")
    assert table.hp == (11, 7)
    hand.key(Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    assert (table.hp, table.items("tanner")) == ((11, 5), ["stim-shot"])


def test_a_real_enemy_is_entered_and_a_real_result_applied(qtbot):
    table = Table().turn()
    table.state.settings.real_cards = True
    hand = open_window(qtbot, table.match)
    hand.key("e")
    script_dice(table.match, "wisdom", "wisdom")
    hand.tell("might")
    assert (table.row, table.state.stage, table.play.chapter.source) == ((1, 0, 2), "orders", "yours")
    hand.press("result")
    hand.press("Everyone loses 2 HP")
    assert table.hp == (10, 10)


def test_free_hand_adds_a_die_to_the_row(qapp):
    table = Table().meet(might=1)
    commands = load_view("dark-sector").tracker_commands(table.play, GAME.tracker_actions(table.play), None)
    [add] = next(command.offers for command in commands if command.id == "add-wisdom")
    assert table.act(add.action).row == (1, 0, 1)


@pytest.mark.parametrize("wanted", [None, FOUR_CREW])
def test_every_legal_action_and_every_answer_with_a_space_can_be_clicked(qapp, wanted):
    match, view = start_mission("dark-sector/standard", wanted, seed=3), load_view("dark-sector")
    player = RandomPlayer(GAME, 3)
    while not match.state.outcome:
        play, legal = match.view, match.legal_actions()
        commands, layout = view.commands(play, legal, None), view.layout(play)
        offered = [offer.action for command in commands for offer in command.offers if not command.hidden]
        assert set(legal) == set(offered)
        options = match.question.options if match.question else []
        for space in filter(None, [*(each.button for each in commands), *(each.space for each in options)]):
            assert layout.space_at(layout.centres[space]) == space
        decide(match, player)


def test_every_chapter_is_drawn_with_its_own_picture_and_all_its_dice_in_the_scene(qapp):
    view = load_view("dark-sector")
    for card, chapter in Table().play.box.chapters.items():
        match = start_mission("dark-sector/standard", FOUR_CREW)
        match.state.decks["start"].substitute(card, match.state.decks["start"].pool[0])
        stack_deck(match, "start", card)
        match.act(TurnChapter("abbot"))
        play = match.view
        assert view.game_art.find(chapter.art or card), card
        assert all(geometry.backdrop(play).contains(die) for _, die in geometry.enemy_dice(play)), card
        assert not board_image(view, play, QSize(94, 66)).isNull()


@pytest.mark.parametrize(
    ("space", "heading", "entry"),
    [
        ("tanner", "Free hand on Tanner", "Tanner loses 1 HP"),
        ("tanner/cover", "Free hand on Tanner", "Tanner heals 1 HP"),
        ("enemy", "Free hand on the enemy", "Return to range, with the flank ready"),
        ("drone", "Free hand on the drone", "Swap it for the Sentry Drone"),
    ],
)
def test_the_free_hand_menu_names_what_was_clicked_and_places_nothing(qtbot, space, heading, entry):
    hand = open_window(qtbot, Table().meet(might=1).match)
    hand.controller.set_mode("free-hand")
    hand.click_space(space)
    hand.click_hotspot("More…")
    menu = hand.window.findChild(FreeHandMenu)
    labels = [action.text() for action in menu.actions()]
    menu.close()
    assert {heading, entry} <= set(labels)
    assert not any(label.startswith("Place") for label in labels)


def test_undo_works_while_the_line_for_a_real_card_has_the_keyboard(qtbot):
    table = Table().turn()
    table.state.settings.real_cards = True
    hand = open_window(qtbot, table.match)
    hand.key("e")
    assert table.match.question.kind == "card"
    QTest.keyClick(hand.table.bar.line.field, Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    assert table.match.question is None


def test_the_parts_of_the_scene_that_are_kept_never_go_stale(qapp):
    match, kept = start_mission("dark-sector/first-mission"), load_view("dark-sector")
    size = QSize(235, 165)
    while not match.state.outcome:
        decide(match, GAME.autopilot())
        fresh = type(kept)(kept.game_art)
        assert board_image(kept, match.view, size) == board_image(fresh, match.view, size)


@pytest.mark.parametrize(("hp", "risk"), [(3, "risks 2 HP"), (2, "could die")])
def test_a_row_warns_of_an_attack_that_could_be_fatal(hp, risk):
    play = Table().set_hp(cook=hp).meet(might=3, close_damage=2).play
    assert crew_rows.prospects(play, play.crew[0], Order("fight")).endswith(risk)


def test_an_item_with_no_text_says_what_it_does():
    play = Table().play
    [recipe] = [card for card in GAME.card_recipes(play.box, "items") if card.name == "Healing gear"]
    play.box = play.box.amended([Amendment("items", "mine", msgspec.to_builtins(recipe))])
    assert cards.item_face(play, "mine").text == "Use it: you heal 2 HP."


def test_the_scene_says_that_a_test_was_failed_until_the_next_chapter():
    table = Table().turn(test=Challenge(rolls=1)).act(RollForTest(), "wisdom")
    assert foreground.verdict(table.play)[0] == "Test failed"
    assert foreground.verdict(table.turn().play)[0] == "Chapter complete"
