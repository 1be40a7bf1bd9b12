"""Whole missions beside the real box, with cards that we do not ship, and what an owner meets in them."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from flareboard.table.census import discrepancies
from flareboard.table.storyteller import damage_taken
from flareboard.ui.base.widgets import basic
from flareboard.ui.base.widgets.painted_panel import PaintedPanel
from flareboard.ui.screens.play.panels.dock_provider import DECKS
from tests.support import start_mission
from tests.ui.caves import GUNNER, figure, in_the_hall, lit, only
from tests.ui.hand import open_window
from tests.ui.owner import Owner

BESIDE_THE_BOX = {"real_dice": True, "real_cards": True, "settles_minor_ties": True}
SWARMING = {
    "events": ["Chittering: 2 grunts at exit 2, activate", "everyone takes 2 damage, swarm +2"],
    "swarms": ["Big one: 3 grunts at exit 1, slasher at exit 2"],
    "caretaker-events": ["appendages rise, swarm +2"],
    "supplies": ["4 primary, 2 secondary, 3 health"],
}


def play_out(qtbot, mission, cards):
    owner = Owner(open_window(qtbot, start_mission(mission, **BESIDE_THE_BOX)), cards)
    match = owner.hand.match
    for _ in range(200):
        if not match.state.outcome:
            owner.hand.paint_now_and_then()
            owner.decide()
    assert (bool(match.state.outcome), discrepancies(match.view)) == (True, [])
    return owner


def test_a_whole_sabotage(qtbot):
    owner = play_out(qtbot, "deep-rock/rival-02", SWARMING)
    assert owner.rolls > 2
    assert "Chittering" in [card.name for card in owner.hand.match.view.box.events.values()]


def test_a_whole_zombicide_mission(qtbot):
    owner = play_out(qtbot, "zombicide/crossover-01", {"xenos": ["121: 1/2/3/4 workers", "121"]})
    assert owner.hand.match.state.outcome.won
    assert owner.told > 2


def test_a_panel_that_a_scroll_bar_would_shorten_comes_to_rest(qtbot):
    class Square(PaintedPanel):
        drawings = 0

        def draw(self, painter, width):
            self.drawings += 1
            return width if self.drawings < 50 else 0

    area = basic.scroll_area(basic.container(basic.column(square := Square(), basic.STRETCH, spacing=0)))
    qtbot.addWidget(area)
    area.resize(200, 197)
    area.show()
    for _ in range(60):
        QApplication.processEvents()
    assert square.drawings < 10


def test_a_throwable_is_aimed_as_soon_as_it_is_named(qtbot):
    hand = open_window(qtbot, start_mission("deep-rock/rival-02", **BESIDE_THE_BOX))
    hand.drag("gunner", "J4")
    hand.press("name/gunner/throwables")
    hand.tell("Big bang: 3 explosion dice, range 6, triangle")
    assert hand.table.bar.prompt.text() == "Big bang: click where it lands"


def test_the_tracker_by_keys_and_buttons(qtbot):
    hand = in_the_hall(qtbot, GUNNER, figure("exit", 2, 14))
    decks, gunner = hand.table.docks.docks[DECKS], only(hand, "gunner").id
    hand.controller.set_way("tracker")
    hand.key(Qt.Key.Key_Slash)
    hand.tell("swarm +1")
    assert hand.board.hasFocus()
    for button in ("exit-1", "count", "2 Slashers"):
        hand.press(button)
    assert (len(hand.match.state.pieces_of("slasher")), decks.isHidden()) == (2, True)
    hand.click_piece(gunner)
    hand.key(Qt.Key.Key_2)
    assert damage_taken(hand.match.store.read(hand.match.store.cursor).events) == {gunner: 3}
    hand.controller.set_way("box")
    assert not decks.isHidden()


def test_a_tracked_survivor_shows_a_weapon_s_range(qtbot):
    hand = open_window(qtbot, start_mission("zombicide/crossover-01", tracker=True))
    hand.click_piece("miles")
    assert {"B2", "C2"} <= lit(hand, "Pistol: Range 0–1") <= {"A1", "B1", "B2", "B3", "C2"}
