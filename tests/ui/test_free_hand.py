from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

from flareboard.table.census import discrepancies
from flareboard.ui.base.widgets.controls import SpinBox
from flareboard.ui.screens.play.panels.deck_dialog import DeckDialog
from flareboard.ui.screens.play.panels.piece_dialog import PieceDialog
from flareboard.ui.screens.play.panels.track_dialog import TrackDialog
from tests.support import packed, start_mission
from tests.ui.caves import GUNNER, figure, in_the_hall, log_lines, only
from tests.ui.hand import button_named, click, open_window


def pick_from_menu(*labels):
    for label in labels:
        menu = QApplication.activePopupWidget()
        entry = next(action for action in menu.actions() if action.text() == label)
        menu.setActiveAction(entry)
        if QApplication.activePopupWidget() is menu:  # A submenu opens by being pointed at.
            QTest.keyClick(menu, Qt.Key.Key_Return)
        QApplication.processEvents()


def with_a_free_hand(qtbot, *figures):
    hand = in_the_hall(qtbot, *figures)
    hand.key(Qt.Key.Key_F)
    return hand


def open_menu(hand, space):
    hand.click_space(space)
    hand.click_hotspot("More…")


def test_any_piece_is_dragged_anywhere_logged_and_undone(qtbot):
    hand = with_a_free_hand(qtbot, GUNNER, figure("grunt", 1, 7))
    before = packed(hand.match)
    hand.drag(only(hand, "grunt").id, "D8")
    assert only(hand, "grunt").at == "D8"
    assert log_lines(hand) == ["Grunt moved to D8 Free hand"]
    click(hand.window.menus.buttons["undo"])
    assert packed(hand.match) == before


def test_a_space_offers_placing_changing_and_removing(qtbot):
    hand = with_a_free_hand(qtbot)
    open_menu(hand, "C5")
    pick_from_menu("Change the space", "Floor")
    open_menu(hand, "C5")
    pick_from_menu("Place an enemy", "Nemesis")
    assert only(hand, "nemesis").at == "C5"
    open_menu(hand, "D2")
    pick_from_menu("Place an enemy", "Nemesis")
    assert "no Nemesis left" in hand.notice
    open_menu(hand, "C5")
    pick_from_menu("Remove Nemesis")
    assert not hand.match.state.pieces_of("nemesis")


def test_a_hero_is_wounded_rearmed_and_stunned_from_his_dashboard(qtbot):
    hand = with_a_free_hand(qtbot)
    hand.click_hotspot("Gunner")
    hand.click_hotspot("More…")
    pick_from_menu("Edit Gunner…")
    dialog = hand.window.findChild(PieceDialog)
    for name in ("Health: one less", "Health: one less", "Secondary ammo: one more", "Stunned"):
        click(button_named(dialog, name))
    gunner = only(hand, "gunner")
    assert (gunner.health, gunner.counters["secondary-ammo"], gunner.conditions) == (3, 4, ["stunned"])


def test_a_pieces_figures_go_by_the_games_own_words(qtbot):
    hand = open_window(qtbot)
    hand.window.play(start_mission("zombicide/first-mission"))
    (dialog := PieceDialog(hand.controller, None, hand.table)).open()
    assert {"Armor", "XP"} <= {label.text() for label in dialog.findChildren(QLabel)}


def test_a_track_moves_but_not_off_its_end(qtbot):
    hand = with_a_free_hand(qtbot)
    hand.press("table")
    pick_from_menu("Tracks…")
    dialog = hand.window.findChild(TrackDialog)
    click(button_named(dialog, "Swarm threat: one less"))
    assert dialog.message.text() == "Swarm threat cannot go below 1."
    click(button_named(dialog, "Swarm threat: one more"))
    assert hand.match.state.tracks["swarm"] == 2
    for typed, kept in (("0", 2), ("9", 9)):
        [figure] = [each for each in dialog.findChildren(SpinBox) if each.value() == 2 and each.isVisible()]
        figure.selectAll()
        QTest.keyClicks(figure, f"{typed}\r")
        assert (hand.match.state.tracks["swarm"], dialog.isVisible()) == (kept, True)


def test_a_deck_is_searched_and_a_card_handed_to_a_hero(qtbot):
    hand = in_the_hall(qtbot)
    hand.click_hotspot("Throwable")
    dialog = hand.window.findChild(DeckDialog)
    assert dialog.cards.topLevelItem(0).text(0) == "In the deck, in no order (16)"
    QTest.keyClicks(dialog.search, "satchel")
    dialog.move_menu.popup(dialog.pos())
    pick_from_menu("Gunner")
    assert only(hand, "gunner").cards[-1].card == "satchel-charge"
    assert not discrepancies(hand.match.view)
