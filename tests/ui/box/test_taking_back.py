"""Nothing in My box is lost to a crash, a slip or a look."""

import pytest
from msgspec.structs import replace
from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMessageBox

from flareboard.files.box_drafts import box_draft_file
from flareboard.files.catalogue import load_box, shipped_box
from flareboard.files.home import packs_folder
from flareboard.files.my_box import corrections, my_box_file
from flareboard.files.own_pictures import keep_image, picture_file
from flareboard.tools.box_editing import Key, keep
from flareboard.ui.base.widgets.versions_dialog import VersionsDialog
from flareboard.ui.dialogs.box.new_card import NewCardDialog
from flareboard.ui.dialogs.forms.picture import PictureDialog
from flareboard.ui.screens.home.notices import notices
from tests.ui.box import test_new_card
from tests.ui.box.cells import cell, type_cell
from tests.ui.box.crash import crash
from tests.ui.box.test_my_box import pick, press
from tests.ui.forms.filling import click_row, type_into

PRAETORIAN, GRUNT = Key("creatures", "praetorian"), Key("creatures", "grunt")


def correct(key, **figures):
    keep("deep-rock", {key: replace(key.within(load_box("deep-rock")), **figures)})


def health(key):
    return key.within(load_box("deep-rock")).health


def shown(parent, kind):
    return next(each for each in parent.findChildren(kind) if each.isVisible())


def versions(dialog, button="Earlier versions…"):
    press(dialog, button)
    return shown(dialog, VersionsDialog)


def test_a_save_is_taken_back_by_a_later_dialog_and_so_is_the_taking_back(opened):
    correct(PRAETORIAN, health=8)
    first = opened()
    pick(first, "Praetorian")
    type_cell(first, "Health", 9)
    press(first, "Save")
    press(first, "Close")
    dialog = opened()
    pick(dialog, "Praetorian")
    earlier = versions(dialog)
    assert earlier.changes.toPlainText().startswith("Praetorian (Creatures)\n")
    assert "Health: 9 → 8" in earlier.changes.toPlainText()
    QTest.keyClick(earlier.list, Qt.Key.Key_Down)
    assert "Praetorian (Creatures) goes back to ours" in earlier.changes.toPlainText()
    assert health(PRAETORIAN) == 9
    press(earlier, "Restore this version")
    assert corrections("deep-rock") == []
    assert int(cell(dialog, "Health")) == PRAETORIAN.within(shipped_box("deep-rock")).health
    press(versions(dialog), "Restore this version")
    assert health(PRAETORIAN) == 9


def test_one_component_goes_back_and_later_corrections_stay(opened):
    correct(PRAETORIAN, health=8)
    correct(PRAETORIAN, health=9)
    correct(GRUNT, health=3)
    correct(GRUNT, health=4)
    dialog = opened()
    pick(dialog, "Praetorian")
    earlier = versions(dialog, "Earlier versions of it…")
    assert earlier.list.count() == 2
    press(earlier, "Restore this version")
    assert (health(PRAETORIAN), health(GRUNT)) == (8, 4)


def test_a_removed_component_comes_back(opened):
    queen = replace(GRUNT.within(shipped_box("deep-rock")), name="Queen", source="yours")
    keep("deep-rock", {Key("creatures", "my-queen"): queen})
    dialog = opened()
    pick(dialog, "Queen")
    press(dialog, "Remove it")
    press(dialog, "Earlier versions…")
    press(shown(dialog, QMessageBox), "Save")
    earlier = shown(dialog, VersionsDialog)
    assert earlier.changes.toPlainText() == "Queen (Creatures) comes back"
    press(earlier, "Restore this version")
    assert load_box("deep-rock").creatures["my-queen"] == queen


def test_a_damaged_file_gives_way_to_an_earlier_version_and_is_kept(opened):
    correct(PRAETORIAN, health=8)
    correct(PRAETORIAN, health=9)
    my_box_file("deep-rock").write_text("[[[")
    dialog = opened()
    press(versions(dialog), "Restore this version")
    assert PRAETORIAN.within(dialog.browser.box_editor.box).health == 8
    earlier = versions(dialog)
    assert "cannot be restored" in earlier.changes.toPlainText()
    assert not earlier.restore_button.isEnabled()


def test_the_save_key_takes_what_is_being_typed(opened, qtbot):
    dialog = opened()
    with qtbot.waitActive(dialog):
        dialog.activateWindow()
    pick(dialog, "Praetorian")
    type_cell(dialog, "Health", 12, enter=False)
    QTest.keySequence(QApplication.focusWidget(), QKeySequence.StandardKey.Save)
    qtbot.waitUntil(lambda: health(PRAETORIAN) == 12)


@pytest.mark.parametrize("answer", ["Save", "Throw them away"])
def test_changes_outlive_a_crash_until_they_are_saved_or_thrown_away(opened, qtbot, answer):
    dialog = opened()
    pick(dialog, "Praetorian")
    type_cell(dialog, "Health", 9)
    crash(qtbot, dialog)
    assert "not saved" in notices("deep-rock", "")
    dialog = opened()
    assert (int(cell(dialog, "Health")), corrections("deep-rock")) == (9, [])
    assert "They are back" in dialog.message.text()
    press(dialog, "Close")
    press(shown(dialog, QMessageBox), answer)
    assert (health(PRAETORIAN) == 9, box_draft_file("deep-rock").exists()) == (answer == "Save", False)


def test_a_card_that_was_being_entered_outlives_a_crash(qtbot):
    hand, dialog = test_new_card.asked_for_a_cave(qtbot)
    type_into(dialog, "Name", "Grotto")
    card = dialog.card()
    crash(qtbot, dialog)
    press(hand.window, "Card not listed")
    dialog = shown(hand.window, NewCardDialog)
    assert dialog.card() == card
    press(dialog, "Play this card")
    assert not list(box_draft_file("deep-rock").parent.iterdir())


@pytest.mark.parametrize("is_confirmed", [True, False])
def test_a_new_picture_leaves_the_source_of_a_waiting_change_as_it_is(opened, is_confirmed):
    dialog = opened()
    pick(dialog, "Stampede")
    if is_confirmed:
        press(dialog, "Mine is the same")
    else:
        type_cell(dialog, "Copies", 0)
    press(dialog, "Picture and more…")
    press(dialog, "Picture")
    gallery = shown(dialog, PictureDialog).gallery
    click_row(gallery, gallery.visualItemRect(gallery.item(0)))
    press(dialog, "Save")
    card = load_box("deep-rock").swarms["stampede"]
    assert card.art != shipped_box("deep-rock").swarms["stampede"].art
    assert card.source == ("yours" if is_confirmed else "stand-in")


def test_a_picture_taken_from_a_pack_outlives_the_pack():
    name = keep_image(Image.new("RGB", (8, 8), "red"))
    (folder := packs_folder() / "gift" / "pictures").mkdir(parents=True)
    in_pack = picture_file(name).rename(folder / f"{name}.png")
    correct(GRUNT, art=name)
    in_pack.unlink()
    assert Image.open(picture_file(name)).getpixel((0, 0)) == (255, 0, 0)


def test_a_crash_just_after_saving_brings_back_no_older_draft(opened, qtbot):
    dialog, draft = opened(), box_draft_file("deep-rock")
    pick(dialog, "Praetorian")
    type_cell(dialog, "Health", 9)
    qtbot.waitUntil(draft.exists)
    type_cell(dialog, "Health", 8)
    press(dialog, "Save")
    assert (health(PRAETORIAN), draft.exists()) == (8, False)
