import pytest
from msgspec.structs import replace

from flareboard.files.catalogue import shipped_box
from flareboard.tools.box_table import BoxTable


def gear_cell(box, *cards):
    """What the cell shows, having checked that it reads back."""
    table = BoxTable(box, "survivors")
    cell = table.cell(replace(box.survivors["cole"], starts_with=list(cards)), "starts_with")
    assert table.format.read(cell, table.fields["starts_with"].type) == list(cards)
    return cell


def test_namesakes_are_told_apart_by_their_decks():
    box = shipped_box("zombicide")
    assert gear_cell(box, "starting-smg") == f"SMG ({box.decks[box.equipment['starting-smg'].deck].name})"


def test_a_name_with_a_comma_or_a_twin_in_its_own_deck_is_still_shown_as_a_name():
    box = shipped_box("zombicide")
    odd = replace(box.equipment["smg"], name="Gun, big", deck="")
    box = replace(box, equipment={**box.equipment, "a": odd, "b": odd})
    assert gear_cell(box, "a", "b") == "Gun big, Gun big (2)"


@pytest.mark.parametrize("typed", ["quantum rift", "quantum-rift"])
def test_a_choice_is_shown_as_words_and_read_either_way(typed):
    table = BoxTable(box := shipped_box("dark-sector"), "crew")
    assert table.cell(box.crew["grohm"], "pack") == "quantum rift"
    assert table.component({"pack": typed}, box.crew["cook"]).pack == "quantum-rift"
