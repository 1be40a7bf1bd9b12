from collections import Counter

import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QMessageBox

from flareboard.files.boxes import game_named
from flareboard.files.catalogue import installed_games, shipped_box
from flareboard.files.my_box import corrections
from flareboard.games.deep_rock.rules.caves import LISTED
from flareboard.tools.box_editing import Key, with_drafts
from flareboard.tools.simulate import decide
from flareboard.ui.base.art import game_art_for
from flareboard.ui.dialogs.box.categories import recipes
from flareboard.ui.dialogs.box.new_card import NewCardDialog
from flareboard.ui.dialogs.forms.vocabulary import Vocabulary
from flareboard.ui.games.deep_rock.editor.segment_pad import HexSheet
from tests.support import start_mission, take_first_options
from tests.ui.forms.filling import type_into
from tests.ui.hand import button_named, click, open_window


def asked_for_a_cave(qtbot):
    """The hand, and the dialog that it has opened."""
    match = start_mission("deep-rock/rival-02", real_cards=True)
    pilot = match.setup.game.autopilot()
    while not (match.question and match.question.topic == "segment"):
        decide(match, pilot)
    match.answer(LISTED)
    hand = open_window(qtbot, match)
    click(button_named(hand.window, "Card not listed"))
    return hand, hand.window.findChild(NewCardDialog)


def test_a_hidden_segment_is_drawn_into_its_place_and_kept(qtbot):
    hand, dialog = asked_for_a_cave(qtbot)
    match, sheet = hand.match, dialog.findChild(HexSheet)
    spaces = match.state.segments[match.snapshot.agenda[0].step.index].spaces
    click(button_named(dialog, "Pit"))
    for cell in sheet.room[:3]:
        QTest.mouseClick(sheet, Qt.MouseButton.LeftButton, pos=sheet.position_of(cell).toPoint())
    click(button_named(dialog, "Play this card"))
    take_first_options(match)
    assert Counter(match.state.terrain[space] for space in spaces) == {"pit": 3, "floor": len(spaces) - 3}
    assert [each.section for each in corrections("deep-rock")] == ["caves"]


def test_escape_asks_before_losing_what_was_typed(qtbot):
    hand, dialog = asked_for_a_cave(qtbot)
    type_into(dialog, "Name", "Grotto")
    QTest.keyClick(dialog, Qt.Key.Key_Escape)
    assert dialog.isVisible()
    click(button_named(dialog.findChild(QMessageBox), "Throw it away"))
    assert (hand.match.question.kind, corrections("deep-rock")) == ("card", [])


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
