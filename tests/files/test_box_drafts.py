from pathlib import Path

import pytest
from msgspec.structs import replace

from flareboard.errors import FlareboardError
from flareboard.files.box_drafts import MY_BOX, Edit, box_draft_file, read_box_draft, write_box_draft
from flareboard.files.catalogue import installed_games, load_box, shipped_box
from flareboard.files.disk import write_text
from flareboard.table.components import TrackKind
from flareboard.tools.box_editing import BoxDesk, Key, keep

SAMPLE = Path(__file__).parents[1] / "samples" / "box-drafts" / "format-1.json"


def test_the_first_format_is_recovered_over_what_was_saved_since():
    write_text(box_draft_file("deep-rock"), SAMPLE.read_text())
    ale, tea = TrackKind(name="Ale", source="yours", high=3), TrackKind(name="Tea", source="yours")
    keep("deep-rock", {Key("tracks", "my-beer"): ale, Key("tracks", "my-tea"): tea})
    desk = BoxDesk("deep-rock")
    desk.recover(read_box_draft("deep-rock", MY_BOX))
    assert desk.box.dice["my-lucky-die"].faces == ["blank", "blank"]
    assert desk.box.tracks["my-beer"] == replace(ale, high=5)
    assert "my-tea" not in desk.box.tracks


@pytest.mark.parametrize("game_id", installed_games())
def test_every_kind_of_component_reads_back_equal(game_id):
    sections = shipped_box(game_id).sections()
    edits = [Edit(name, key, None, each) for name, section in sections for key, each in section.items()]
    write_box_draft(game_id, MY_BOX, edits)
    assert read_box_draft(game_id, MY_BOX) == edits


@pytest.mark.parametrize(
    ("old", "new"), [("}]}", ""), ('"format":1', '"format":2'), ("tracks", "trucks"), ("5", '"x"')]
)
def test_a_draft_that_cannot_be_read_is_reported_and_set_aside(old, new):
    write_text(path := box_draft_file("deep-rock"), text := SAMPLE.read_text().replace(old, new))
    with pytest.raises(FlareboardError, match=r"my-box\.damaged"):
        read_box_draft("deep-rock", MY_BOX)
    assert (path.exists(), path.with_suffix(".damaged").read_text()) == (False, text)


def test_two_additions_that_were_given_one_id_are_both_kept():
    one, other = BoxDesk("deep-rock"), BoxDesk("deep-rock")
    one.add("tracks", TrackKind(name="Beer", high=3))
    other.add("tracks", TrackKind(name="Beer", high=9))
    one.save()
    other.save()
    assert [each.high for each in load_box("deep-rock").tracks.values() if each.name == "Beer"] == [3, 9]
