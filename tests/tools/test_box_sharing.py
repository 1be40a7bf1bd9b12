import shutil
import zipfile
from pathlib import Path

import pytest
from msgspec.structs import replace

from flareboard.cli import main
from flareboard.errors import FlareboardError
from flareboard.files import my_box, packs
from flareboard.files.box_packs import is_box_pack, read_box_pack
from flareboard.files.catalogue import box_for, load_box, load_mission, mission_paths, shipped_box
from flareboard.files.own_pictures import picture_file
from flareboard.files.receipts import list_receipts
from flareboard.files.tracings import Tracing, read_tracing
from flareboard.files.writer import write_toml
from flareboard.tools import box_editing
from flareboard.tools.box_sharing.parts import share_mission, share_parts
from flareboard.tools.box_sharing.removing import remove
from flareboard.tools.box_sharing.taking import OfferedPack
from tests.other_owner import AMBUSH, GRUNT, LURKER, PAGE, fill_box, share_box

SAMPLES = Path(__file__).parents[1] / "samples"
SAMPLE = SAMPLES / "box.flarepack"  # `fill_box`, shared with its page.

pytestmark = pytest.mark.usefixtures("no_trial_set_ups")


def take(path, *names):
    offer = OfferedPack(read_box_pack(path))
    return offer.take(part for part in offer.pack.parts if part.name in names or not names)


def correct(key, **changes):
    component = replace(key.within(load_box("deep-rock")).as_yours(), **changes)
    my_box.remember("deep-rock", key.amendment(component))


def grunt_health():
    return GRUNT.within(load_box("deep-rock")).health


def own_ids():
    return [each for each in mission_paths() if each.startswith("mine/")]


def test_a_whole_box_reaches_another_home_without_its_traced_page(tmp_path, monkeypatch):
    with monkeypatch.context() as elsewhere:
        elsewhere.setenv("FLAREBOARD_HOME", str(tmp_path / "maker"))
        fill_box()
        theirs, pack = [load_box("deep-rock"), load_box("zombicide")], share_box(tmp_path / "a.flarepack")
    take(pack)
    assert [load_box("deep-rock"), load_box("zombicide")] == theirs
    assert picture_file(AMBUSH.within(theirs[0]).art)
    assert load_mission("mine/lost-mule").title == "Lost Mule"
    assert load_mission("deep-rock/rival-01").briefing == "As in my book."
    assert read_tracing("mine/lost-mule") == Tracing()
    assert set(OfferedPack(read_box_pack(pack)).effects.values()) == {"same"}


def test_the_offer_says_what_it_would_replace_and_removing_brings_that_back():
    correct(GRUNT, health=9)
    before = load_box("deep-rock")
    effects = {part.id: effect for part, effect in OfferedPack(read_box_pack(SAMPLE)).effects.items()}
    assert [effects[each] for each in ("grunt", "05-R", "my-ambush")] == [
        "replaces-yours",
        "replaces-ours",
        "new",
    ]
    take(SAMPLE)
    assert (grunt_health(), read_tracing("mine/lost-mule")) == (4, PAGE)
    remove(list_receipts()[0][0])
    assert (load_box("deep-rock"), load_box("zombicide")) == (before, shipped_box("zombicide"))
    assert (own_ids(), read_tracing("mine/lost-mule"), list_receipts()) == ([], Tracing(), ([], []))
    assert load_mission("deep-rock/rival-01").briefing != "As in my book."


def test_a_part_brings_what_it_names_and_nothing_else():
    take(SAMPLE, "Ambush")
    assert {each.id for each in my_box.corrections("deep-rock")} == {"my-ambush", "my-lurker"}
    assert own_ids() == []


def test_removing_keeps_what_was_changed_since_and_what_that_needs():
    receipt = take(SAMPLE)
    correct(AMBUSH, count=1)
    write_toml(mission_paths()["mine/lost-mule"], replace(load_mission("mine/lost-mule"), level="Hard"))
    removal = remove(receipt)
    assert {each.name for each in removal.changed_since} == {"Ambush", "Lost Mule"}
    assert {each.id for each in my_box.corrections("deep-rock")} == {AMBUSH.id, LURKER.id}
    assert (load_mission("mine/lost-mule").level, read_tracing("mine/lost-mule")) == ("Hard", PAGE)


@pytest.mark.parametrize("health", [4, 6])
def test_two_packs_can_be_removed_in_the_order_in_which_they_came(tmp_path, health):
    grunt = next(part for part in read_box_pack(SAMPLE).parts if part.id == "grunt")
    parts = [type(grunt)("deep-rock", *GRUNT, replace(grunt.record, health=health))]
    share_parts(second := tmp_path / "second.flarepack", "Second", parts, parts)
    correct(GRUNT, health=9)
    first = take(SAMPLE, grunt.name)
    take(second)
    remove(first)
    assert grunt_health() == health
    remove(list_receipts()[0][0])
    assert grunt_health() == 9


def test_a_write_that_fails_leaves_nothing_taken(home):
    (home / "missions").write_text("in the way")
    with pytest.raises(FlareboardError, match="could not be"):
        take(SAMPLE)
    assert (load_box("deep-rock"), list_receipts()) == (shipped_box("deep-rock"), ([], []))


def test_the_sample_receipt_still_removes_its_pack(home):
    take(SAMPLE, GRUNT.within(shipped_box("deep-rock")).name)
    shutil.copy(SAMPLES / "receipt-format-1.json", home / "receipts/1.json")
    (home / "receipts/2.json").write_text("{")
    (receipt,), (problem,) = list_receipts()
    remove(receipt)
    assert (grunt_health(), "2.json is damaged" in problem) == (9, True)


def rezipped(path, extra):
    with zipfile.ZipFile(SAMPLE) as source, zipfile.ZipFile(path, "w") as archive:
        for name, content in ({name: source.read(name) for name in source.namelist()} | extra).items():
            archive.writestr(f"Box\\{name}", content)
    return path


def test_check_summarises_it_alike_when_it_was_zipped_again(tmp_path, home, capsys):
    assert main(["check", str(SAMPLE)]) == 0
    summary = capsys.readouterr().out
    assert "A box pack: 2 missions, 4 components, 1 picture, 1 traced page" in summary
    assert main(["check", str(rezipped(tmp_path / "Box.zip", {"deep-rock/.DS_Store": "x"}))]) == 0
    assert (capsys.readouterr().out, list(home.iterdir())) == (summary, [])


@pytest.mark.parametrize(
    ("extra", "reason"),
    [
        ({"deep-rock/missions/../../x.toml": ""}, "does not belong"),
        ({"chess/components.toml": ""}, "does not belong"),
        ({"deep-rock/components.toml": "[creatures.grunt]\nnmae = 1"}, 'Did you mean "name"'),
        ({"xcom/missions/a.toml": 'game = "zombicide"'}, "xcom/missions/a.toml"),
        ({"deep-rock/copies/rival-01.tracing": "x"}, "is no traced page"),
        ({f"pictures/own-{'0' * 20}.png": "x"}, "not the picture that its name says"),
        ({f"xcom/missions/{number}.toml": "" for number in range(3000)}, "3,000 files"),
    ],
)
def test_a_bad_box_pack_is_refused_with_its_cause(tmp_path, extra, reason):
    with pytest.raises(FlareboardError, match=reason):
        read_box_pack(rezipped(tmp_path / "bad.flarepack", extra))


def test_a_partly_printed_card_is_shared_in_the_keys_that_0_2_0_knows(tmp_path):
    ours, key = shipped_box("xcom"), box_editing.Key("assets", "situation-room")
    box = box_editing.with_drafts(ours, {key: replace(key.within(ours), art="radar")})
    share_mission(load_mission("xcom/suppression"), box, path := tmp_path / "m.flarepack")
    written = zipfile.ZipFile(path).read("components.toml")
    assert (b"stand_ins" in written, b"printed" in written) == (False, False)
    assert key.within(packs.read_pack(path).box) == key.within(box)
    assert key.within(box_for(packs.import_pack(path), "xcom")) == key.within(box)


def test_a_mission_is_shared_in_the_first_format_while_its_pictures_fit(tmp_path, monkeypatch):
    take(SAMPLE, "Ambush")
    mission, box, path = load_mission("deep-rock/rival-02"), load_box("deep-rock"), tmp_path / "m.flarepack"
    share_mission(mission, box, path)
    assert zipfile.ZipFile(path).read("pack.toml") == b"format = 1\n"
    monkeypatch.setattr(packs, "MOST_PACK_PICTURES", 0)
    share_mission(mission, box, path)
    assert is_box_pack(path)
    assert {part.name for part in read_box_pack(path).parts} == {mission.title, "Ambush", "Lurker"}
