"""A printed or reported component says which of its figures are ours."""

import pytest
from PySide6.QtWidgets import QCheckBox, QLabel

from flareboard.files.catalogue import installed_games, load_box, shipped_box
from flareboard.files.my_box import my_box_file
from flareboard.ui.base.cards import source_note
from tests.ui.box.cells import cell, type_cell
from tests.ui.box.test_my_box import pick, press, rows


@pytest.mark.parametrize("game_id", installed_games())
def test_stand_ins_name_real_fields_of_printed_or_reported_components(game_id):
    for _, section in shipped_box(game_id).sections():
        for key, component in section.items():
            assert set(component.stand_ins) <= {*component.__struct_fields__} - {"source", "stand_ins"}, key
            assert component.source in ("printed", "reported") or not component.stand_ins, key


def test_the_figures_are_named_as_the_forms_name_them():
    note = source_note("xcom", shipped_box("xcom").assets["situation-room"])
    assert note.text == "As printed. Our stand-ins: Used in, Credit cost, Salvage cost, Units placed on it"


def test_the_filter_lists_a_partly_printed_card_and_its_form_hides_the_field(opened):
    dialog = opened("dark-sector")
    next(box for box in dialog.findChildren(QCheckBox) if "stand-in" in box.text()).click()
    pick(dialog, "Punch-Gun")
    assert dialog.browser.preview.card.face.source.text == "As printed. Our stand-ins: Slots"
    assert "Stand ins" not in [label.text() for label in dialog.findChildren(QLabel)]
    dialog.browser.focusProxy().setText("Surgical Drone")
    assert rows(dialog) == []


@pytest.mark.parametrize("slots", [1, 2])
def test_confirming_or_correcting_leaves_nothing_of_ours(opened, slots):
    dialog = opened("dark-sector")
    pick(dialog, "Sniper Rifle")
    if slots == 1:
        press(dialog, "Mine is the same")
    else:
        type_cell(dialog, "Does", f"{cell(dialog, 'Does')}, 2 slots")
    press(dialog, "Save")
    rifle = load_box("dark-sector").items["sniper-rifle"]
    assert (rifle.slots, rifle.source, rifle.stand_ins) == (slots, "yours", [])
    assert "stand_ins" not in my_box_file("dark-sector").read_text()


def test_a_correction_that_is_typed_back_confirms_nothing(opened):
    dialog = opened("dark-sector")
    pick(dialog, "Sniper Rifle")
    printed = cell(dialog, "Does")
    type_cell(dialog, "Does", f"{printed}, 2 slots")
    assert dialog.browser.preview.card.face.source.source == "yours"
    type_cell(dialog, "Does", printed)
    assert dialog.browser.preview.card.face.source.text == "As printed. Our stand-ins: Slots"
