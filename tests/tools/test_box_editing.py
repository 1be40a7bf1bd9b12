import pytest
from msgspec.structs import replace

from flareboard.errors import FlareboardError
from flareboard.files.catalogue import load_box, load_mission
from flareboard.files.my_box import my_box_file
from flareboard.files.writer import write_toml
from flareboard.tools.box_editing import BoxDesk, Key, salvage


def changed(desk, key, **changes):
    return {key: replace(key.within(desk.box), **changes)}


def test_two_windows_keep_each_others_corrections():
    one, other = BoxDesk("xcom"), BoxDesk("xcom")
    one.draft(changed(one, Key("enemies", "sectoid"), health=4))
    other.draft(changed(other, Key("enemies", "floater"), health=5))
    one.save()
    other.save()
    assert [load_box("xcom").enemies[enemy].health for enemy in ("sectoid", "floater")] == [4, 5]


def test_a_deck_too_thin_for_one_of_our_missions_is_not_saved():
    desk = BoxDesk("dark-sector")
    for card in desk.box.cards("boss"):
        desk.draft(changed(desk, Key("chapters", card), count=0))
    with pytest.raises(FlareboardError, match="from Bosses, which has 0"):
        desk.save()
    assert desk.drafts
    assert not my_box_file("dark-sector").exists()


def test_what_an_own_mission_needs_cannot_be_removed(home):
    desk = BoxDesk("xcom")
    brute = desk.add("enemies", replace(desk.box.enemies["sectoid"], name="Brute"))
    desk.save()
    plan = replace(load_mission("xcom/suppression"), title="Brute Force", enemies=[brute.id])
    write_toml(home / "missions" / "brutes.toml", plan)
    desk.reset(brute)
    with pytest.raises(FlareboardError, match=r'Your mission Brute Force: .*"my-brute"'):
        desk.save()


@pytest.mark.parametrize("content", [b"[enemies", b"\0\0\0\1\xff", b"format = 2", b"[ghosts.one]\nname = 1"])
def test_any_damaged_file_can_be_set_aside(content):
    path = my_box_file("xcom")
    path.parent.mkdir()
    path.write_bytes(content)
    with pytest.raises(FlareboardError, match="Open My box to mend it"):
        BoxDesk("xcom")
    name, kept = salvage("xcom")
    assert (path.with_name(name).read_bytes(), kept) == (content, 0)
    assert load_box("xcom") == BoxDesk("xcom").shipped
