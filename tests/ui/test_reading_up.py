"""The briefing, search in the rules, and lines that must be up to date."""

from fractions import Fraction

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from flareboard.games.deep_rock import terms
from flareboard.table.odds import Chance, Odds
from flareboard.ui.dialogs.briefing import BriefingDialog
from flareboard.ui.dialogs.help.reference import ReferenceDialog
from flareboard.ui.dialogs.saved_games import SavesDialog
from tests.support import start_mission
from tests.ui.hand import button_named, click, open_window


def test_the_briefing_gives_special_rules_and_ways_to_lose(qtbot):
    hand = open_window(qtbot, start_mission("zombicide/crossover-08"))
    hand.table.show_briefing()
    page = " ".join(label.text() for label in hand.window.findChild(BriefingDialog).findChildren(QLabel))
    assert page.count("wakes the Yellow Spawn Zone") == 1
    assert all(f"•  {rule.text} " in page for rule in hand.match.setup.mission.rules if rule.text)
    assert "Mold joins two active Spawn Zones" in page


def test_search_goes_through_a_page_and_starts_again(qtbot):
    dialog = ReferenceDialog("Rules", "Noise draws them.\n\nMake noise.", "#ffffff", None)
    dialog.open_at()
    QTest.keyClicks(dialog.page, "n")  # Typing on the page starts a search.
    QTest.keyClicks(dialog.search, "oise")
    found = []
    for _ in range(3):
        found.append(dialog.page.textCursor().selectedText())
        QTest.keyClick(dialog.search, Qt.Key.Key_Return)
    assert found == ["Noise", "noise", "Noise"]
    QTest.keyClicks(dialog.search, "s")
    assert dialog.found.text() == "Not on this page."


def test_a_new_game_s_picture_hides_its_minerals_and_its_save_is_listed_as_it_stands(qtbot):
    hand = open_window(qtbot)
    hand.window.set_up("deep-rock/rival-02")
    play = hand.window.current_screen._laid_out()
    in_walls = {piece.kind for space in play.mission.deposits for piece in play.state.pieces_at(space)}
    assert in_walls == {terms.UNKNOWN_DEPOSIT}
    click(button_named(hand.window, "Start mission"))
    hand.window.show_saves()
    assert hand.table.bar.plate.status.title in hand.window.findChild(SavesDialog).list.item(0).text()


def test_a_goal_beyond_one_roll_gives_way_to_the_chance_of_any_damage():
    odds = Odds(Chance("to kill", Fraction(0)), "Damage", {0: Fraction(1, 4), 2: Fraction(3, 4)}, enough=20)
    assert odds.headline == Chance("for any damage", Fraction(3, 4))
    assert odds._replace(spread={0: Fraction(1)}).headline == Chance("for any damage", Fraction(0))
