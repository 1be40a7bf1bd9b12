import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog

from flareboard.files.catalogue import load_box, shipped_box
from flareboard.files.my_box import my_box_file
from flareboard.ui.dialogs.box.import_dialog import ImportDialog
from flareboard.ui.dialogs.box.my_box import MyBoxDialog
from tests.ui.box.cells import click_cell, column, open_field, type_keys
from tests.ui.box.test_my_box import pick, press, rows
from tests.ui.forms.filling import click_row
from tests.ui.hand import drop


def at_the_empty_row(opened, game_id, deck):
    dialog = opened(game_id)
    pick(dialog, shipped_box(game_id).decks[deck].name)
    click_cell(dialog, len(column(dialog, "Name")) - 1, "Name")
    return dialog


def own_cards(game_id, deck):
    return [card for card in load_box(game_id).cards(deck).values() if card.source == "yours"]


@pytest.mark.parametrize(
    ("game_id", "deck", "line", "figure"),
    [
        ("deep-rock", "events", "swarm +3", lambda card: card.effects[0].by),
        ("zombicide", "xenos", "2/3/4/5 tanks", lambda card: card.effect.yellow),
        ("dark-sector", "act-2", "might, damage 3", lambda card: card.enemy.close_damage),
        ("xcom", "enemies", "health 3", lambda card: card.health),
    ],
)
def test_cards_are_typed_straight_in_row_after_row(opened, no_trial_set_ups, game_id, deck, line, figure):
    dialog = at_the_empty_row(opened, game_id, deck)
    type_keys(dialog, f"=1+1\t4\t{line}")
    assert dialog.browser.preview.card.face.title == "=1+1"
    type_keys(dialog, f"\nSecond\n{line}\n")
    press(dialog, "Save")
    cards = own_cards(game_id, deck)
    assert [(card.name, card.count, figure(card)) for card in cards] == [("=1+1", 4, 3), ("Second", 1, 3)]


def test_a_wrong_word_is_pointed_at_and_kept_until_it_is_mended(opened, no_trial_set_ups):
    dialog = at_the_empty_row(opened, "deep-rock", "events")
    type_keys(dialog, "Typo\n2 grunds at exit 1\n")
    assert open_field(dialog).draft.wrong == range(2, 8)
    assert 'Did you mean "Grunts"?' in dialog.browser.page.hint.text()
    click_cell(dialog, 0, "Name")
    pick(dialog, "Creatures")
    press(dialog, "Save")
    assert 'has a cell that is not understood: "grunds"' in dialog.message.text()
    pick(dialog, shipped_box("deep-rock").decks["events"].name)
    press(dialog, "Save")
    assert dialog.message.text().startswith('Not saved. Row 27, column "Does": "grunds"')
    click_cell(dialog, 26, "Does")
    type_keys(dialog, "\n")
    QTest.keyClick(open_field(dialog), Qt.Key.Key_End)
    type_keys(dialog, "\t\n")
    press(dialog, "Save")
    (card,) = own_cards("deep-rock", "events")
    assert (card.effects[0].kind, card.effects[0].count, card.art) == ("grunt", 2, "grunt")


def test_pasted_rows_are_one_undo_step_and_a_bad_one_pastes_nothing(opened):
    dialog = at_the_empty_row(opened, "deep-rock", "swarms")
    before = column(dialog, "Name")
    QGuiApplication.clipboard().setText("Few\t2\t2 grunts at exit 1\r\nMany\tlots\t5 grunts at exit 2\r\n")
    press(dialog, "Paste rows")
    assert (
        dialog.message.text() == 'Nothing was pasted. Row 2, column "copies": "lots" is not a whole number.'
    )
    QGuiApplication.clipboard().setText("Few\t2\t2 grunts at exit 1\r\nMany\t3\t5 grunts at exit 2\r\n")
    press(dialog, "Paste rows")
    assert column(dialog, "Name") == [*before[:-1], "Few", "Many", before[-1]]
    press(dialog, "Undo")
    assert (column(dialog, "Name"), dialog.browser.box_editor.drafts) == (before, {})


def test_figures_are_pasted_over_the_cells_from_the_current_one(opened, no_trial_set_ups):
    dialog = opened()
    pick(dialog, "Creatures")
    click_cell(dialog, 0, "Health")
    QGuiApplication.clipboard().setText("17\n18\n")
    QTest.keySequence(dialog.browser.page.view, QKeySequence.StandardKey.Paste)
    press(dialog, "Save")
    first, second, third, *_ = load_box("deep-rock").creatures.values()
    assert (first.health, second.health, second.source) == (17, 18, "yours")
    assert third in shipped_box("deep-rock").creatures.values()
    view = dialog.browser.page.view
    for at in (view.rows.columnCount() - 1, 1):
        view.go_to(0, at)
        assert view.visualRect(view.currentIndex()).left() >= view.columnWidth(0)
        assert view.names.isVisible() == (at > 1)


def test_dropping_stand_ins_says_what_the_deck_lacks(opened):
    dialog = at_the_empty_row(opened, "deep-rock", "events")
    type_keys(dialog, "Mine\t2\tactivate\n")
    press(dialog, "Drop stand-ins")
    assert dialog.message.text().startswith("The deck now has 2 cards, 50 fewer than the 52 that we ship.")
    assert '"mission event"' in dialog.message.text()
    assert "activate" not in dialog.message.text()
    dialog = at_the_empty_row(opened, "dark-sector", "boss")
    press(dialog, "Drop stand-ins")
    assert "It cannot be saved like that." in dialog.message.text()


@pytest.mark.parametrize(("is_dropped", "expected"), [(True, 3), (False, 6)])
def test_52_events_from_a_sheet_take_at_most_6_inputs(
    owner_at_home, inputs, tmp_path, monkeypatch, is_dropped, expected
):
    path = tmp_path / "mine.csv"
    path.write_text("name,does\n" + "".join(f"Card {n},swarm +{n % 3 + 1}\n" for n in range(52)))
    hand = owner_at_home

    def box():
        return hand.window.findChild(MyBoxDialog)

    def click_events():
        row = next(row for row in rows(box()) if row.entry.category.deck == "events")
        tree = box().browser.tree
        assert tree.viewport().rect().contains(tree.visualItemRect(row))
        click_row(tree, tree.visualItemRect(row))

    if is_dropped:
        drop(hand.window, path)
    else:
        monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(path), ""))
        press(hand.window, "My box")
        click_events()
        press(box(), "Import…")
    press(box().findChild(ImportDialog), "Import, and drop stand-ins (deck of 52)")
    assert not my_box_file("deep-rock").exists()
    press(box(), "Save")
    saved = load_box("deep-rock")
    assert [saved.events[card].name for card in saved.full_deck("events")] == [f"Card {n}" for n in range(52)]
    assert inputs.count + (not is_dropped) == expected  # The system's file dialog takes one more.


def test_a_dropped_sheet_finds_its_game_and_is_one_undo_step(opened, tmp_path):
    (path := tmp_path / "mine.csv").write_text("name;does\nRiots;panic +1 in Asia\nRaid;2 UFOs in orbt\n")
    dialog = opened()
    dialog.open_file(path)
    preview = dialog.findChild(ImportDialog)
    assert preview.problems.toPlainText().startswith('Row 3, column "does": "orbt"')
    path.write_text(path.read_text().replace("orbt", "orbit"))
    press(preview, "Read it again")
    assert dialog.browser.box_editor.drafts == {}
    press(preview, "Import, and drop stand-ins (deck of 2)")
    assert dialog.browser.box_editor.box.full_deck("crises") == ["my-riots", "my-raid"]
    press(dialog, "Undo")
    assert dialog.browser.box_editor.drafts == {}
