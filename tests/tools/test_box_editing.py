import pytest
from msgspec.structs import replace

from flareboard.errors import FlareboardError
from flareboard.files.catalogue import load_box, load_mission
from flareboard.files.my_box import my_box_file
from flareboard.files.writer import write_toml
from flareboard.tools.box_editing import BoxEditor, Key, salvage


def changed(editor, key, **changes):
    return {key: replace(key.within(editor.box), **changes)}


def test_two_windows_keep_each_others_corrections():
    one, other = BoxEditor("xcom"), BoxEditor("xcom")
    one.draft(changed(one, Key("enemies", "sectoid"), health=4))
    other.draft(changed(other, Key("enemies", "floater"), health=5))
    one.save()
    other.save()
    assert [load_box("xcom").enemies[enemy].health for enemy in ("sectoid", "floater")] == [4, 5]


def test_a_deck_too_thin_for_one_of_our_missions_is_not_saved():
    editor = BoxEditor("dark-sector")
    for card in editor.box.cards("boss"):
        editor.draft(changed(editor, Key("chapters", card), count=0))
    with pytest.raises(FlareboardError, match="from Bosses, which has 0"):
        editor.save()
    assert editor.drafts
    assert not my_box_file("dark-sector").exists()


def test_what_an_own_mission_needs_cannot_be_removed(home):
    editor = BoxEditor("xcom")
    brute = editor.add("enemies", replace(editor.box.enemies["sectoid"], name="Brute"))
    editor.save()
    plan = replace(load_mission("xcom/suppression"), title="Brute Force", enemies=[brute.id])
    write_toml(home / "missions" / "brutes.toml", plan)
    editor.reset(brute)
    with pytest.raises(FlareboardError, match=r'Your mission Brute Force: .*"my-brute"'):
        editor.save()


@pytest.mark.parametrize("content", [b"[enemies", b"\0\0\0\1\xff", b"format = 3", b"[ghosts.one]\nname = 1"])
def test_any_damaged_file_can_be_set_aside(content):
    path = my_box_file("xcom")
    path.parent.mkdir()
    path.write_bytes(content)
    with pytest.raises(FlareboardError, match="Open My box to mend it"):
        BoxEditor("xcom")
    name, kept = salvage("xcom")
    assert (path.with_name(name).read_bytes(), kept) == (content, 0)
    assert load_box("xcom") == BoxEditor("xcom").shipped
