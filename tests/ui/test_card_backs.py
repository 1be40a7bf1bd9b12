"""A click on the back of a real card."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from flareboard.games.dark_sector.rules.inventory import DrawItem
from flareboard.games.zombicide.actions.searching import Find
from flareboard.games.zombicide.components import INVADER_PILE
from tests.support import start_mission
from tests.ui.hand import open_window


def test_a_dwarf_plays_it_by_saying_what_it_does(qtbot):
    hand = open_window(qtbot, start_mission("deep-rock/rival-01", real_cards=True))
    hand.click_hotspot("Rock 'n' Stone, unnamed")
    hand.press("Play it")
    QTest.keyClicks(QApplication.focusWidget(), "gain 2 gold")
    hand.key(Qt.Key.Key_Return)
    assert (hand.match.state.tracks["gold"], hand.match.state.pieces["gunner"].unnamed) == (2, ["throwables"])


def test_the_tracker_discards_it(qtbot):
    hand = open_window(qtbot, start_mission("deep-rock/rival-01", tracker=True))
    hand.click_hotspot("Throwable, unnamed")
    assert (hand.match.question, hand.match.state.pieces["gunner"].unnamed) == (None, ["rock-n-stone"])


def test_one_in_a_backpack_is_asked_about(qtbot):
    match = start_mission("zombicide/first-mission", real_cards=True)
    match.state.decks[INVADER_PILE].shuffle()
    match.run(Find(match.state.team[0], INVADER_PILE, "a Search", may_wait=True))
    open_window(qtbot, match).click_hotspot("Not named yet")
    assert match.question.subject == INVADER_PILE


def test_one_in_the_item_pool_is_asked_about(qtbot):
    match = start_mission("dark-sector/first-mission")
    match.state.settings.real_cards = True
    match.state.decks["items"].shuffle()
    match.run(DrawItem("item-pool", "reward"))
    open_window(qtbot, match).click_space("loot/0/")
    assert match.question.subject == "items"
