import io
import zipfile
from pathlib import Path

import pytest
from msgspec.structs import replace
from PIL import Image

from flareboard.cli import main
from flareboard.errors import FlareboardError
from flareboard.files import my_box, packs
from flareboard.files.catalogue import list_missions, load_box, load_mission
from flareboard.files.own_pictures import keep_image, name_for, picture_file
from flareboard.table.components import Amendment
from flareboard.tools.targets import mission_setup
from tests.support import start_mission

SAMPLE = Path(__file__).parents[1] / "samples" / "pack.flarepack"


def wolf(health, art=""):
    return Amendment("figures", "wolf", {"name": "Wolf", "side": "enemy", "health": health, "art": art})


def files_in(folder):
    return sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file())


def png(side):
    Image.new("1", (side, 1)).save(written := io.BytesIO(), "PNG")
    return written.getvalue()


def picture_entry(content):
    return {f"pictures/{name_for(content)}.png": content}


@pytest.fixture
def pack(toy, home, tmp_path, monkeypatch):
    """Made in another home, with a tough wolf that has its own picture."""
    with monkeypatch.context() as elsewhere:
        elsewhere.setenv("FLAREBOARD_HOME", str(tmp_path / "maker"))
        my_box.rewrite("toy", [wolf(7, keep_image(Image.new("RGB", (40, 30), "red")))])
        keep_image(Image.new("RGB", (40, 30), "blue"))
        mission = replace(load_mission("toy/chase"), title="../Big Bad Wolf")
        packs.export_pack(mission, load_box("toy"), tmp_path / "wolf.flarepack")
    return tmp_path / "wolf.flarepack"


def rewrite(pack, changes):
    with zipfile.ZipFile(pack) as archive:
        files = {name: archive.read(name) for name in archive.namelist()} | changes
    with zipfile.ZipFile(pack, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            if content is not None:
                archive.writestr(name, content)


def test_a_pack_plays_in_an_empty_home_and_writes_only_in_its_folder(pack, home):
    mission_id = packs.import_pack(pack)
    kind = start_mission(mission_id).view.box.figures["wolf"]
    assert (kind.health, Image.open(picture_file(kind.art)).getpixel((0, 0))) == (7, (255, 0, 0))
    assert mission_id.startswith("pack/big-bad-wolf-")
    inside = ["components.toml", "mission.toml", "pack.toml", f"pictures/{kind.art}.png"]
    assert files_in(home) == [f"packs/{mission_id.removeprefix('pack/')}/{name}" for name in inside]


def test_its_components_apply_to_its_mission_alone(pack):
    my_box.rewrite("toy", [wolf(4)])
    mine = my_box.my_box_file("toy").read_bytes()
    healths = [
        mission_setup(each).box.figures["wolf"].health for each in (packs.import_pack(pack), "toy/chase")
    ]
    assert (healths, my_box.my_box_file("toy").read_bytes()) == ([7, 4], mine)


@pytest.mark.parametrize(
    ("renamed", "litter"),
    [
        (
            lambda name: f"Wolf pack/{name}",
            ["Wolf pack/", "Wolf pack/.DS_Store", "__MACOSX/Wolf pack/._pack.toml"],
        ),
        (lambda name: name.replace("/", "\\"), ["pictures\\", "pictures\\Thumbs.db", "desktop.ini"]),
        (lambda name: f"./{name}", ["./"]),
        (lambda name: name, [".directory", "mission.toml~", "mission.toml.bak", ".mission.toml.swp"]),
    ],
    ids=["Finder", "Windows", "tar", "edited"],
)
def test_a_pack_that_was_zipped_again_is_the_same_pack(pack, renamed, litter):
    files = packs.read_pack(pack).files
    with zipfile.ZipFile(pack, "w") as archive:
        for name, content in [*((name, b"") for name in litter), *((renamed(n), files[n]) for n in files)]:
            archive.writestr(name, content)
    assert packs.read_pack(pack).files == files


def test_an_entry_whose_name_is_lost_is_refused(pack):
    pack.write_bytes(pack.read_bytes().replace(b"mission.toml", b"\0ission.toml"))
    with pytest.raises(FlareboardError, match="does not belong in a pack"):
        packs.import_pack(pack)


def test_importing_twice_lists_it_once(pack):
    assert packs.import_pack(pack) == packs.import_pack(pack)
    assert [entry.title for entry in list_missions("toy")].count("../Big Bad Wolf") == 1


def test_checking_a_pack_imports_nothing(pack, home, capsys):
    assert main(["check", str(pack)]) == 0
    assert (capsys.readouterr().out.splitlines()[0], files_in(home)) == ("../Big Bad Wolf", [])


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"../outside.toml": "x"}, "does not belong in a pack"),
        ({"pictures/../../outside.png": "x"}, "does not belong in a pack"),
        ({"pack.toml": None}, "is not a Flareboard pack"),
        ({"mission.toml": None}, "has no mission.toml"),
        ({"pack.toml": "format = 4", "sounds/howl.ogg": "x"}, "made by a newer Flareboard"),
        ({"mission.toml": "title = "}, "mission.toml is not valid TOML"),
        ({"mission.toml": b"\xff\xfe\xfd"}, "not a text file"),
        ({"mission.toml": " " * 1_000_001}, "mission.toml is too large"),
        ({"components.toml": 'dice.fang = { name = "Fang die", faces = ["blank"] }'}, "needs a bite"),
        ({f"pictures/own-{'0' * 20}.png": png(1)}, "not the picture that its name says"),
        (picture_entry(b"GIF89a"), "is not a PNG picture"),
        (picture_entry(png(4097)), "4096 pixels a side"),
        ({f"pictures/own-{number:020}.png": "" for number in range(500)}, "too many pictures"),
    ],
)
def test_a_bad_pack_is_refused_with_its_cause_and_writes_nothing(pack, home, changes, reason):
    rewrite(pack, changes)
    with pytest.raises(FlareboardError, match=reason):
        packs.import_pack(pack)
    assert list(home.iterdir()) == []


def test_a_small_file_that_unpacks_too_large_is_refused(pack, monkeypatch):
    monkeypatch.setattr(packs, "MOST_PACK_BYTES", 20_000)
    rewrite(pack, picture_entry(bytes(20_001)))
    with pytest.raises(FlareboardError, match="20,000 bytes, unpacked"):
        packs.read_pack(pack)


def test_a_cut_or_wrong_file_is_refused(pack):
    pack.write_bytes(pack.read_bytes()[:200])
    with pytest.raises(FlareboardError, match="not copied whole"):
        packs.read_pack(pack)
    pack.write_bytes(png(1))
    with pytest.raises(FlareboardError, match="is not a Flareboard pack"):
        packs.read_pack(pack)


def test_a_flipped_byte_anywhere_gives_the_pack_or_a_plain_error(pack):
    whole, sound = pack.read_bytes(), packs.read_pack(pack).mission
    for place in range(0, len(whole), 3):
        pack.write_bytes(whole[:place] + bytes([whole[place] ^ 0xFF]) + whole[place + 1 :])
        try:
            assert packs.read_pack(pack).mission == sound
        except FlareboardError as error:
            assert str(pack) in str(error)


def test_the_sample_pack_still_opens():
    match = start_mission(packs.import_pack(SAMPLE))
    brute = match.view.box.enemies["my-brute"]
    assert (match.setup.mission.title, brute.health) == ("Brute Force", 3)
    assert "my-brute" in match.state.decks["enemies"].manifest
    assert picture_file(brute.art) is not None
