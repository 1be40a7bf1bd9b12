"""A real card is told in the bar by what it does."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from flareboard.files.catalogue import load_box, shipped_box
from flareboard.files.my_box import corrections, my_box_file
from flareboard.table.census import discrepancies
from flareboard.tools.simulate import decide
from tests.support import start_mission, take_first_options
from tests.ui.hand import open_window

EVENTS = ("deep-rock/rival-02", "events")


def asked_for(qtbot, mission_id, deck):
    match = start_mission(mission_id, real_cards=True)
    pilot = match.setup.game.autopilot()
    while not (match.question and (match.question.kind, match.question.subject) == ("card", deck)):
        decide(match, pilot)
    return open_window(qtbot, match)


@pytest.mark.parametrize(
    ("mission_id", "deck", "line"),
    [
        (*EVENTS, "Ours: 3 grunts at exit 2, swarm +1"),
        ("zombicide/crossover-01", "xenos", "Ours: 3/4/5/6 tanks"),
        ("dark-sector/standard", "act-1", "Ours: everyone loses 4 hp"),
        ("xcom/suppression", "crises", "Ours: panic +1 in asia and two ufos in orbit"),
    ],
)
def test_a_card_is_typed_and_played_and_is_the_first_on_offer_in_the_next_game(qtbot, mission_id, deck, line):
    hand = asked_for(qtbot, mission_id, deck)
    game_id = hand.match.setup.game.id
    stand_ins = {card.name for card in shipped_box(game_id).cards(deck).values() if card.source == "stand-in"}
    assert hand.table.bar.tray.isHidden()
    assert stand_ins.isdisjoint(button.choice.label for button in hand.table.bar.buttons)
    QTest.keyClicks(QApplication.focusWidget(), line)
    assert hand.table.board_area.hovered_card.face.title == "Ours"
    hand.key(Qt.Key.Key_Return)
    (kept,) = corrections(game_id)
    take_first_options(hand.match)
    assert hand.match.state.decks[deck].manifest[kept.id] >= 1
    assert discrepancies(hand.match.view) == []
    assert load_box(game_id).full_deck(deck) == shipped_box(game_id).full_deck(deck)
    later = asked_for(qtbot, mission_id, deck)
    assert later.table.bar.controls[1].choice.label == "Ours"


def test_a_wrong_word_changes_nothing_and_is_kept_until_tab_mends_it(qtbot):
    hand = asked_for(qtbot, *EVENTS)
    line, before = hand.table.bar.line, hand.match.store.cursor
    hand.tell("2 grunds at exit 1")
    assert (hand.match.store.cursor, line.field.draft.wrong) == (before, range(2, 8))
    assert 'Did you mean "Grunts"?' in line.label.text()
    hand.controller.undo()
    hand.controller.redo()
    assert line.field.text() == "2 grunds at exit 1"
    grunts = len(hand.match.state.pieces_of("grunt"))
    hand.key(Qt.Key.Key_Tab)
    hand.key(Qt.Key.Key_Return)
    take_first_options(hand.match)
    assert len(hand.match.state.pieces_of("grunt")) == grunts + 2


def test_a_key_that_is_typed_on_the_board_is_not_lost(qtbot):
    hand = asked_for(qtbot, *EVENTS)
    hand.board.setFocus()
    hand.key("3")
    QTest.keyClicks(QApplication.focusWidget(), " gr")
    hand.press("word Grunts")
    assert hand.table.bar.line.field.text() == "3 Grunts "


@pytest.mark.parametrize("by_name", [True, False])
def test_a_stand_in_is_played_when_it_is_asked_for(qtbot, by_name):
    hand = asked_for(qtbot, *EVENTS)
    if by_name:
        hand.tell("distant rumb")
    else:
        hand.press("word Stand-ins")
        hand.press("distant-rumbling")
    assert (hand.match.state.decks["events"].discard, corrections("deep-rock")) == (["distant-rumbling"], [])


def test_a_damaged_box_does_not_stop_the_card_from_being_played(qtbot):
    hand = asked_for(qtbot, *EVENTS)
    my_box_file("deep-rock").parent.mkdir()
    my_box_file("deep-rock").write_text("[events")
    hand.press("line swarm +1")
    assert len(hand.match.state.amendments) == 1
    assert hand.notice.startswith("The card was played, but not kept in My box.")
    assert my_box_file("deep-rock").read_text() == "[events"


def test_a_card_leaves_my_box_when_its_telling_is_undone_and_is_back_on_redo(qtbot):
    hand = asked_for(qtbot, "dark-sector/standard", "starting-weapons")
    hand.tell("Slugger: ballistic gun, 9 ammo")
    hand.controller.undo()
    assert corrections("dark-sector") == []
    hand.controller.redo()
    assert [card.fields["name"] for card in corrections("dark-sector")] == ["Slugger"]
    hand.controller.undo()
    hand.tell("Slugger: ballistic gun, 3 ammo")
    hand.controller.undo()
    hand.controller.redo()
    [kept] = corrections("dark-sector")
    assert (kept.fields["name"], kept.fields["gun"]["capacity"]) == ("Slugger", 3)
