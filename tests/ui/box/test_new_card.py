from collections import Counter

import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QMessageBox

from flareboard.files.boxes import game_named
from flareboard.files.catalogue import installed_games, load_box, shipped_box
from flareboard.files.my_box import corrections, my_box_file
from flareboard.table.census import discrepancies
from flareboard.tools.box_editing import Key, with_drafts
from flareboard.tools.simulate import decide
from flareboard.ui.dialogs.box.categories import recipes
from flareboard.ui.dialogs.box.new_card import NewCardDialog
from flareboard.ui.dialogs.forms.vocabulary import Vocabulary
from flareboard.ui.games.deep_rock.editor.segment_pad import HexSheet
from flareboard.ui.model.views import game_art_for
from tests.support import start_mission, take_first_options
from tests.ui.forms.filling import click_row, type_into
from tests.ui.hand import button_named, click, open_window

MAIN_DECKS = {
    "deep-rock/rival-02": "events",
    "zombicide/crossover-01": "xenos",
    "dark-sector/standard": "act-1",
    "xcom/suppression": "crises",
}


def asked_for_a_card(qtbot, mission_id):
    """The hand, and the dialog that it has opened."""
    match = start_mission(mission_id, real_cards=True)
    pilot = match.setup.game.autopilot()
    while not (
        match.question and (match.question.kind, match.question.subject) == ("card", MAIN_DECKS[mission_id])
    ):
        decide(match, pilot)
    hand = open_window(qtbot, match)
    click(button_named(hand.window, "Card not listed"))
    return hand, hand.window.findChild(NewCardDialog)


def pick(dialog, words):
    (item, *_) = dialog.recipe_list.findItems(words, Qt.MatchFlag.MatchContains)
    dialog.recipe_list.scrollToItem(item)
    click_row(dialog.recipe_list, dialog.recipe_list.visualItemRect(item))


@pytest.mark.parametrize("mission_id", MAIN_DECKS)
def test_a_card_is_played_in_three_clicks_and_listed_next_time(qtbot, mission_id):
    hand, dialog = asked_for_a_card(qtbot, mission_id)
    game_id, deck = hand.match.setup.game.id, MAIN_DECKS[mission_id]
    pick(dialog, dialog.recipe_list.item(1).text())
    click(button_named(dialog, "Play this card"))
    (kept,) = corrections(game_id)
    take_first_options(hand.match)
    assert hand.match.state.decks[deck].manifest[kept.id] == 1
    assert discrepancies(hand.match.view) == []
    box = load_box(game_id)
    assert (box.cards(deck)[kept.id].source, box.full_deck(deck)) == (
        "yours",
        shipped_box(game_id).full_deck(deck),
    )


def test_its_figures_are_the_ones_that_the_rules_use(qtbot):
    hand, dialog = asked_for_a_card(qtbot, "dark-sector/standard")
    before = sum(piece.health or 0 for piece in hand.match.state.pieces.values())
    pick(dialog, "Lose HP")
    type_into(dialog, "Amount", 4)
    pick(dialog, "Heal")
    pick(dialog, "Lose HP")
    assert dialog.preview.face.title == "You lose 4 HP"
    click(button_named(dialog, "Play this card"))
    assert sum(piece.health or 0 for piece in hand.match.state.pieces.values()) == before - 4


def test_a_hidden_segment_is_drawn_into_its_place(qtbot):
    match = start_mission("deep-rock/rival-02", real_cards=True)
    pilot = match.setup.game.autopilot()
    while not (match.question and match.question.subject == "caves"):
        decide(match, pilot)
    spaces = match.state.segments[match.snapshot.agenda[0].step.index].spaces
    hand = open_window(qtbot, match)
    click(button_named(hand.window, "Card not listed"))
    dialog = hand.window.findChild(NewCardDialog)
    sheet = dialog.findChild(HexSheet)
    click(button_named(dialog, "Pit"))
    for cell in sheet.room[:3]:
        QTest.mouseClick(sheet, Qt.MouseButton.LeftButton, pos=sheet.position_of(cell).toPoint())
    click(button_named(dialog, "Play this card"))
    take_first_options(match)
    assert Counter(match.state.terrain[space] for space in spaces) == {"pit": 3, "floor": len(spaces) - 3}


def test_escape_asks_before_losing_what_was_typed(qtbot):
    hand, dialog = asked_for_a_card(qtbot, "xcom/suppression")
    type_into(dialog, "Name", "Blackout")
    QTest.keyClick(dialog, Qt.Key.Key_Escape)
    assert dialog.isVisible()
    click(button_named(dialog.findChild(QMessageBox), "Throw it away"))
    assert (hand.match.question.kind, corrections("xcom")) == ("card", [])


def test_a_damaged_box_does_not_stop_the_card_from_being_played(qtbot):
    hand, dialog = asked_for_a_card(qtbot, "xcom/suppression")
    my_box_file("xcom").parent.mkdir()
    my_box_file("xcom").write_text("[crises")
    click(button_named(dialog, "Play this card"))
    assert len(hand.match.state.amendments) == 1
    assert hand.notice.startswith("The card was played, but not kept in My box.")
    assert my_box_file("xcom").read_text() == "[crises"


@pytest.mark.parametrize("game_id", installed_games())
def test_every_deck_has_a_recipe_that_the_rules_accept(game_id):
    game, box = game_named(game_id), shipped_box(game_id)
    for deck, kind in box.decks.items():
        if deck == "implants":  # Picked at set-up, and never drawn.
            continue
        cards = recipes(game, Vocabulary(game_art_for(game_id), box), deck)
        boxes = (
            with_drafts(box, {Key(kind.section, "my-card"): replace(card, count=0, source="yours")})
            for card in cards
        )
        assert any("my-card" in each.cards(deck) and not game.box_problems(each) for each in boxes), deck
