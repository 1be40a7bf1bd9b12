"""Files as someone who is no programmer types, saves and names them."""

import zipfile

import pytest
from PIL import Image

from flareboard.cli import main
from flareboard.errors import FlareboardError
from flareboard.files.boxes import corrected_box
from flareboard.files.catalogue import read_mission, shipped_missions, shipped_paths
from flareboard.files.disk import read_text
from flareboard.files.ignored_files import ignored_files
from flareboard.files.reader import Document
from flareboard.tools.targets import resolve_target

CAVE = 'game = "deep-rock"\ntitle = "Cave"\nsandbox = true\n'


def put(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def test_a_space_that_is_spelt_like_a_component_stays_a_space(home, tmp_path):
    put(home / "my-box/deep-rock.toml", '[conditions.b2]\nname = "Vitamin"')
    assert read_mission(put(tmp_path / "cave.toml", f'{CAVE}floor = ["B2", "b3"]')).floor == ["B2", "B3"]


def test_a_zone_that_is_spelt_like_a_component_stays_a_zone(home, tmp_path):
    put(home / "my-box/zombicide.toml", '[conditions.A]\nname = "Angry"')
    text = 'game = "zombicide"\ntitle = "Hall"\nmap = "+-+\\n|a|\\n+-+"\nstart = "a"\n'
    text += 'pieces = [{ kind = "worker", at = "a" }]\ngoals = [{ do = "clear-board" }]'
    assert read_mission(put(tmp_path / "hall.toml", text)).start == "a"


def test_leading_zeros_and_the_order_of_a_doorway_do_not_matter(tmp_path):
    ours = shipped_missions("zombicide")["zombicide/crossover-01"]
    text, door = shipped_paths()["zombicide/crossover-01"].read_text(encoding="utf-8"), ours.doors[0].at
    text = text.replace(door, " – ".join(door.split("-")[::-1])).replace('"06-V"', '"6v"')
    mission = read_mission(put(tmp_path / "typed.toml", text))
    assert (mission.doors, mission.tiles) == (ours.doors, ours.tiles)
    cave = read_mission(put(tmp_path / "cave.toml", f'{CAVE}board = {{ without = ["b02"] }}'))
    assert cave.board.without == ("B2",)


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16-le", "utf-32"])
def test_a_long_file_whose_only_accent_is_its_last_letter(encoding, tmp_path):
    text = "# Rock and stone\n" * 14_000 + "# Café"
    assert read_text(put(tmp_path / "long.toml", text.encode(encoding))) == text


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("a = “Bob’s cave”", "Bob’s cave"),
        ('a = [{ b = “x", c = "y” }, ‘z’]', [{"b": "x", "c": "y"}, "z"]),
        ("a = “““\none\ntwo”””", "one\ntwo"),
        ('a = [False, TRUE, "True, “she” said"]  # “True”', [False, True, "True, “she” said"]),
    ],
)
def test_a_slip_that_can_mean_only_one_thing_is_read(typed, meant):
    assert Document.parse(typed, "typed").table == {"a": meant}


@pytest.mark.parametrize(
    ("typed", "cure"),
    [
        ("a = Lost Mule", "Put quotes round"),
        ("a = yes", "true or false"),
        ("a: 1", "= in place of the colon"),
        ("special rules = 1", "A key has no spaces"),
        ('a = "open', "closing quote"),
        ('a = """open', "closing quote"),
        ('a = "the "big" one"', "a quote inside a text"),
        ("a = “the “big” one”", "straight quotes"),
        ('a = "C:\\maps"', "backslash twice"),
        ("a =", "value is missing"),
        ("a = 1,", "mark at the end"),
        ('a = "A1", "A2"', "square brackets"),
        ("a = 07", "leading 0"),
        ('a = ["A1" "A2"]', "comma is missing"),
        ("a = { b = 1 c = 2 }", "comma between its parts"),
        ("first = 2", "given twice"),
        ("[weapons.my gun]", "hyphen for each space"),
        ("// note", "comment with #"),
    ],
)
def test_any_other_slip_is_explained_with_its_line(typed, cure):
    with pytest.raises(FlareboardError, match=f"on line 2\\. .*{cure}"):
        Document.parse(f"first = 1\n{typed}\nlast = 1\n", "typed")


def test_a_dies_faces_may_be_typed_as_numbers(home):
    put(home / "my-box/deep-rock.toml", '[dice.pickaxe]\nname = "Pickaxe"\nfaces = ["blank", 1, 2]')
    assert corrected_box("deep-rock").dice["pickaxe"].faces == ["blank", "1", "2"]


def test_check_points_out_a_value_that_has_no_effect(tmp_path, capsys):
    text = f'{CAVE}board = {{ without = ["Z99"] }}\nfloor = ["B2"]\npits = ["B2"]'
    assert main(["check", str(put(tmp_path / "cave.toml", text))]) == 0
    off_the_board, covered = capsys.readouterr().err.splitlines()
    assert 'without "Z99", but has no such space' in off_the_board
    assert '"B2" is in both floor and pits' in covered


def test_a_key_added_at_the_end_of_a_file_is_sent_above_the_headings(tmp_path):
    with pytest.raises(FlareboardError, match=r'line 6, in event: "pits" belongs to the whole file'):
        read_mission(put(tmp_path / "cave.toml", f'{CAVE}[event]\nname = "Boo"\npits = ["A1"]'))


@pytest.mark.parametrize(
    ("name", "content", "kind"),
    [
        ("cave.toml", "{\\rtf1\\ansi game}", "rich text"),
        ("cave.toml", "<!DOCTYPE html>\n<html>", "web page"),
        ("cave.toml", '{"game": "xcom"}', "JSON"),
        ("cave.toml", "%PDF-1.4\n", "a PDF"),
        ("cave.flarepack", b"7z\xbc\xaf\x27\x1c\0\4", "a ZIP file"),
        ("cards.csv", "name,copies\nBoo,2\n", "a spreadsheet"),
        ("cave.toml", "", "is empty"),
        ("cards.toml", '[events.boo]\nname = "Boo"', "holds components"),
    ],
)
def test_a_file_of_another_kind_is_named_for_what_it_is(name, content, kind, tmp_path):
    with pytest.raises(FlareboardError, match=kind):
        resolve_target(str(put(tmp_path / name, content)))


def test_a_picture_and_a_word_document_are_named(tmp_path):
    Image.new("RGB", (700, 700)).save(tmp_path / "page.tif")
    with zipfile.ZipFile(tmp_path / "cave.docx", "w") as document:
        document.writestr("word/document.xml", "<w/>")
    for name, kind in (("page.tif", "a picture"), ("cave.docx", "a Word document")):
        with pytest.raises(FlareboardError, match=kind):
            resolve_target(str(tmp_path / name))


@pytest.mark.parametrize(
    ("name", "cure"),
    [
        ("missions/cave.toml.txt", 'named "cave.toml"'),
        ("missions/cave.flarepack", "Open it with"),
        ("my-box/xcom.toml.txt", 'Rename it to "xcom.toml"'),
        ("my-box/Dark Sector.toml", 'Rename it to "dark-sector.toml"'),
        ("my-box/cards.toml", "deep-rock.toml, zombicide.toml"),
        ("my-copies/deep-rock/rival-2.toml", 'Rename it to "deep-rock/rival-02.toml"'),
        ("saves/old/game.flareboard", "no subfolder"),
        ("packs/cave.flarepack", "Open it with"),
        ("pictures/grunt.png", "in My box"),
        ("cave.toml", 'folder "missions"'),
    ],
)
def test_no_file_is_ignored_without_a_word(name, cure, home, capsys):
    put(home / name, CAVE)
    assert main(["missions"]) == 0
    (told,) = capsys.readouterr().err.splitlines()
    assert told.startswith(f"{home / name} is not read.")
    assert cure in told


def test_what_is_read_or_is_the_systems_own_passes_in_silence(home):
    for name in ("missions/a/cave.toml", "missions/.DS_Store", "my-box/xcom.toml", "my-box/Thumbs.db"):
        put(home / name, "")
    assert ignored_files() == []


@pytest.mark.parametrize(
    ("name", "text", "told"),
    [
        ("shopping.txt", "Milk and eggs\n", "it is text, but no mission"),
        ("player.ini", "[sound]\nvolume=loud\n", "it is text, but no mission"),
        ("cave.txt", 'game = "deep-rock"\ntitle = Cave\n', "on line 2. Put quotes"),
    ],
)
def test_text_that_was_never_a_mission_is_not_corrected_as_one(name, text, told):
    with pytest.raises(FlareboardError, match=told):
        Document.parse(text, name)
