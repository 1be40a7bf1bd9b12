import pytest
from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog, QLabel, QMessageBox, QTreeWidgetItemIterator

from flareboard.board.zone_plan import Cell
from flareboard.files.catalogue import installed_games, load_box, shipped_box
from flareboard.files.my_box import corrections, my_box_file
from flareboard.games.zombicide.floor import face_plan
from flareboard.table.free_hand import PlacePiece
from flareboard.ui.base.art import game_art_for
from flareboard.ui.dialogs.box.my_box import MyBoxDialog
from flareboard.ui.dialogs.box.table_page import TablePage
from flareboard.ui.dialogs.forms.picture import PictureDialog
from flareboard.ui.games.zombicide.editor.face_pad import FacePad
from tests.support import start_mission
from tests.ui.box.cells import click_cell, column, type_cell
from tests.ui.forms.filling import choose, click_row, type_into
from tests.ui.hand import button_named, click, open_window


def rows(dialog):
    return [each.value() for each in QTreeWidgetItemIterator(dialog.browser.tree)]


def pick(dialog, name):
    """A deck or a section, a component in the list, or a row of a table."""
    browser = dialog.browser
    browser.focusProxy().setText(name)
    for row in sorted(rows(dialog), key=lambda row: row.text(0).rstrip(" •") != name):
        browser.tree.scrollToItem(row)
        click_row(browser.tree, browser.tree.visualItemRect(row))
        if row.text(0).rstrip(" •") == name:
            return
        if isinstance(browser.page, TablePage) and name in column(dialog, "Name"):
            click_cell(dialog, column(dialog, "Name").index(name), "Name")
            return
    pytest.fail(f"{name} is not listed.")


def press(parent, name):
    click(button_named(parent, name))


def test_a_survivor_who_is_in_no_team_is_shown_as_at_the_table(opened):
    dialog = opened("zombicide")
    pick(dialog, "Radka")
    assert dialog.browser.preview.card.face.text.startswith("Sniper.")


def test_a_correction_is_saved_as_yours_and_can_be_reset(opened):
    dialog = opened()
    pick(dialog, "Praetorian")
    type_cell(dialog, "Health", 9)
    assert (dialog.browser.preview.card.face.source.source, corrections("deep-rock")) == ("yours", [])
    press(dialog, "Save")
    praetorian = load_box("deep-rock").creatures["praetorian"]
    assert (praetorian.health, praetorian.source) == (9, "yours")
    press(dialog, "Reset it")
    press(dialog, "Save")
    assert corrections("deep-rock") == []


def test_a_component_is_added_as_a_copy_and_removed(opened):
    dialog = opened("xcom")
    pick(dialog, "Sectoid")
    menu = dialog.browser.add_menu
    menu.popup(dialog.pos())
    QTest.mouseClick(menu, Qt.MouseButton.LeftButton, pos=menu.actionGeometry(menu.actions()[1]).center())
    type_cell(dialog, "Name", "Sectoid <b>Elder</b>")
    press(dialog, "Save")
    (added,) = corrections("xcom")
    assert (added.section, added.fields["name"], added.fields["art"]) == (
        "enemies",
        "Sectoid <b>Elder</b>",
        "sectoid",
    )
    press(dialog, "Remove it")
    press(dialog, "Save")
    assert load_box("xcom") == shipped_box("xcom")


def test_a_deck_count_leaves_a_stand_in_marked_as_one(opened):
    dialog = opened()
    pick(dialog, "Stampede")
    type_cell(dialog, "Copies", 0)
    press(dialog, "Save")
    card = load_box("deep-rock").swarms["stampede"]
    assert (card.count, card.source) == (0, "stand-in")


def test_the_filter_lists_only_what_is_still_a_stand_in(opened):
    dialog = opened()
    pick(dialog, "Bosco")
    press(dialog, "Mine is the same")
    press(dialog, "Save")
    type_into(dialog, "Search", "")
    press(dialog, "Only what is still a stand-in")
    box = load_box("deep-rock")
    listed = {key for row in rows(dialog) for key in row.entry.keys}
    held = {(name, key): each for name, section in box.sections() for key, each in section.items()}
    assert listed == {key for key, each in held.items() if each.source == "stand-in" or each.stand_ins}
    assert held["dwarves", "bosco"].source == "yours"


def test_browsing_resetting_and_closing_lose_nothing(opened):
    dialog = opened()
    pick(dialog, "Grunt")
    type_cell(dialog, "Name", "Glyphid")
    press(dialog, "Reset it")
    press(dialog, "Undo")
    pick(dialog, "Slasher")
    choose(dialog, "Game", "XCOM")
    QTest.keyClick(dialog, Qt.Key.Key_Escape)
    press(dialog.findChild(QMessageBox), "Keep editing")
    assert (dialog.isVisible(), corrections("deep-rock")) == (True, [])
    press(dialog, "Close")
    press(dialog.findChildren(QMessageBox)[-1], "Save")
    assert (dialog.isVisible(), load_box("deep-rock").creatures["grunt"].name) == (False, "Glyphid")


def test_what_the_rules_could_not_play_is_not_saved(opened):
    dialog = opened("xcom")
    pick(dialog, "Alien die")
    choose(dialog, "Faces", "Success")
    press(dialog, "Save")
    assert dialog.message.text() == "Not saved. Every face of the alien die must be a number."
    assert not my_box_file("xcom").exists()


def test_a_tile_face_is_drawn_on(opened):
    dialog, (face_id, face) = opened("zombicide"), next(iter(shipped_box("zombicide").faces.items()))
    pick(dialog, face.name)
    choose(dialog, "Floor", shipped_box("zombicide").terrains["oxygen-room"].name)
    pad = dialog.browser.page.findChild(FacePad)
    QTest.mouseClick(pad, Qt.MouseButton.LeftButton, pos=pad.position_of(Cell(0, 0)).toPoint())
    plan = face_plan(dialog.browser.box_editor.box.faces[face_id])
    assert plan.kinds[plan.zones[Cell(0, 0)]] == "oxygen-room"


def test_a_damaged_file_is_mended_and_kept(opened):
    path = my_box_file("deep-rock")
    path.parent.mkdir()
    path.write_text(typed := '[tracks.gold]\nname = "Loot"\n[dice.bullet]\nname = "Die"\nfaces = 3\n')
    dialog = opened()
    assert any("dice > bullet > faces" in label.text() for label in dialog.findChildren(QLabel))
    press(dialog, "Mend it")
    assert (
        dialog.browser.box_editor.box.tracks["gold"].name
        == load_box("deep-rock").tracks["gold"].name
        == "Loot"
    )
    assert path.with_name("deep-rock.damaged-1.toml").read_text() == typed


def test_an_own_picture_is_drawn_on_the_card_until_it_goes_missing(
    qtbot, opened, home, tmp_path, monkeypatch
):
    def red_pixels():
        card = dialog.browser.preview.card.grab().toImage()
        return sum(card.pixelColor(card.width() // 2, y).name() == "#ff0000" for y in range(card.height()))

    Image.new("RGB", (2000, 1500), "red").save(photo := tmp_path / "photo.png")
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(photo), ""))
    dialog = opened()
    pick(dialog, "Grunt")
    press(dialog, "Picture and more…")
    press(dialog, "Picture")
    picker = dialog.findChild(PictureDialog)
    with qtbot.waitSignal(picker.picked):
        button_named(picker, "Use my own picture…").click()
        assert picker.task_bar.isVisible()
    press(dialog, "Save")
    (kept,) = (home / "pictures").iterdir()
    assert (load_box("deep-rock").creatures["grunt"].art, Image.open(kept).size) == (
        f"{kept.stem}~grunt",
        (512, 384),
    )
    assert red_pixels() > 40
    assert (
        load_box("deep-rock").creatures["grunt"].source == shipped_box("deep-rock").creatures["grunt"].source
    )
    kept.unlink()
    dialog.browser.preview.card.redraw()
    assert (red_pixels(), game_art_for("deep-rock").find(f"{kept.stem}~grunt")) == (0, "deep-rock/grunt")


def test_a_game_in_progress_keeps_its_copy_until_the_correction_is_applied(qtbot):
    hand = open_window(qtbot, start_mission("deep-rock/rival-02", {"team": ["gunner", "scout"]}))
    hand.key(Qt.Key.Key_B, Qt.KeyboardModifier.ControlModifier)
    dialog = hand.window.findChild(MyBoxDialog)
    pick(dialog, "Gunner")
    type_cell(dialog, "Health", 7)
    press(dialog, "Save")
    assert hand.match.state.pieces_of("gunner")[0].health == 5
    press(dialog, "Apply to this game")
    pick(dialog, "Scout")
    type_cell(dialog, "Health", 4)
    press(dialog, "Save and apply to this game")
    assert [hand.match.state.pieces_of(kind)[0].health for kind in ("gunner", "scout")] == [7, 4]
    hand.controller.act(PlacePiece("exploder", "E7"))
    pick(dialog, "Exploder")
    type_cell(dialog, "In the box", 0)
    press(dialog, "Save and apply to this game")
    assert "not applied to this game. This game is using 1 of Exploder" in dialog.message.text()


def test_a_correction_at_set_up_reaches_the_game_that_then_starts(qtbot):
    hand = open_window(qtbot)
    hand.window.set_up("deep-rock/rival-02")
    hand.key(Qt.Key.Key_B, Qt.KeyboardModifier.ControlModifier)
    dialog = hand.window.findChild(MyBoxDialog)
    pick(dialog, "Gunner")
    type_cell(dialog, "Health", 7)
    press(dialog, "Save")
    press(dialog, "Close")
    press(hand.window, "Start mission")
    assert hand.match.state.pieces_of("gunner")[0].health == 7


@pytest.mark.parametrize("game_id", installed_games())
def test_every_shelf_opens_and_fits_a_small_screen(opened, game_id):
    dialog = opened(game_id)
    for row in rows(dialog):
        if row.parent() is None:
            dialog.browser.tree.setCurrentItem(row.child(0) or row)
            assert dialog.browser.preview.card.face.title
            assert dialog.browser.problem() is None
    assert (dialog.width() <= 1280, dialog.height() <= 680, dialog.browser.box_editor.drafts) == (
        True,
        True,
        {},
    )
