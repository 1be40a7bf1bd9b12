"""A file past a limit is refused by name, in a process that is capped in memory and processor time."""

import json
import shutil
import sqlite3
import struct
import subprocess
import sys
import zipfile
import zlib
from contextlib import closing
from pathlib import Path

import pytest
from msgspec.structs import replace

from flareboard import limits
from flareboard.errors import FlareboardError
from flareboard.files.catalogue import shipped_paths
from flareboard.files.own_pictures import name_for
from flareboard.files.writer import write_toml
from flareboard.table.steps import Refusal
from flareboard.tools.editing.document import Document
from flareboard.tools.editing.kits import load_kit
from flareboard.tools.editing.session import Session

ROOT = Path(__file__).parents[2]
CAPS = """
import resource
resource.setrlimit(resource.RLIMIT_AS, (300_000_000,) * 2)
resource.setrlimit(resource.RLIMIT_CPU, (20,) * 2)
"""
USE_EACH_FILE = """
import json, sys
from pathlib import Path
from flareboard.errors import FlareboardError
from flareboard.files.boxes import shipped_box, with_components
from flareboard.files.pictures import open_picture
from flareboard.files.reader import Document
from flareboard.tools.targets import resolve_target

def use(path):
    if path.suffix == ".png":
        open_picture(path, 512)
    elif path.suffix == ".box":
        with_components("deep-rock", shipped_box("deep-rock"), Document.read(path))
    else:
        resolve_target(str(path)).start(seed=0).legal_actions()

answers = {}
for path in sorted(Path(sys.argv[1]).iterdir()):
    try:
        use(path)
        answers[path.name] = "opened"
    except FlareboardError as error:
        answers[path.name] = str(error)
print(json.dumps(answers))
"""


def cave(rest):
    return f'game = "deep-rock"\ntitle = "Big"\n{rest}\n'


def listed(key, item, number):
    return f"{key} = [{f'{item},' * number}]"


def hexes(rows, columns):
    return "\n".join(" " * (row % 2) + ". " * (columns - 1) for row in range(rows))


def hex_position(rows, columns):
    figures = 'figures = [{kind = "gunner", at = [0, 0]}]'
    return f'game = "deep-rock"\n{figures}\nmap = """\n{hexes(rows, columns)}"""'


def zone_position(cells, rest=""):
    drawing = "+ " * cells + "\n" + ("|" + "a " * cells + "\n" + "+ " * cells + "\n") * cells
    return f'game = "zombicide"\nmap = """\n{drawing}"""\n{rest}'


def png(side):
    """The heading of a picture of that size."""
    chunks = [b"IHDR" + struct.pack(">IIBBBBB", side, side, 8, 2, 0, 0, 0), b"IDAT", b"IEND"]
    framed = [struct.pack(">I", len(c) - 4) + c + struct.pack(">I", zlib.crc32(c)) for c in chunks]
    return b"\x89PNG\r\n\x1a\n" + b"".join(framed)


def archive_listing(entries):
    listing = (b"PK\x01\x02" + bytes(42)) * entries
    return listing + b"PK\x05\x06" + struct.pack("<4H2IH", 0, 0, 1, 1, len(listing), 0, 0)


def picture_named(content):
    return {f"pictures/{name_for(content)}.png": content}


def write(path, content):
    """A number is the size of a file that takes no room, and a dictionary is added to a sound pack."""
    if isinstance(content, dict):
        path.write_bytes((ROOT / "tests/samples/pack.flarepack").read_bytes())
        with zipfile.ZipFile(path, "a", zipfile.ZIP_DEFLATED, compresslevel=1) as pack:
            for name, member in content.items():
                pack.writestr(name, bytes(member))
    elif isinstance(content, int):
        with path.open("wb") as file:
            file.truncate(content)
    else:
        path.write_bytes(content if isinstance(content, bytes) else content.encode())


SIX_FULL_CARDS = "".join(f'[events.e{n}]\nname = "E"\ncount = 999\n' for n in range(6))
TOO_MUCH = {
    "size.toml": (2_000_000_000, "the limit is 1,000,000 bytes"),
    "text.toml": (cave(f'briefing = "{"a" * 100_001}"'), "in briefing: This text is too long"),
    "key.toml": ("a." * 400_000 + "a = 1", "too many parts: the limit is 50"),
    "inline-key.toml": ("x = {" + '"a".' * 200_000 + "a = 1}", "too many parts: the limit is 50"),
    "depth.toml": ("a = " + "[" * 400_000, "nested too deeply"),
    "records.toml": (cave(listed("pieces", "{}", 300_000)), "in pieces: There are too many here"),
    "values.toml": (cave(listed("floor", '"A1"', 40_001)), "the limit is 40,000"),
    "rows.toml": (cave("board = {rows = 1_000_000_000}"), "in board > rows: Expected a whole number <= 200"),
    "segments.toml": (cave(listed("segments", '{shape = "x", at = "H8"}', 501)), "too many segments"),
    "pieces.toml": (cave(listed("exits", '"A1"', 5001)), "too many pieces: the limit is 5,000"),
    "hexes.toml": (hex_position(201, 200), "the limit is 200 spaces each way"),
    "cells.toml": (zone_position(94), "the limit is 93 cells each way"),
    "tiles.toml": ('game = "zombicide"\ntitle = "T"\ntiles = [{face = "x", column = 31, row = 0}]', "<= 30"),
    "crowd.toml": (
        zone_position(2, listed("figures", '{kind = "noise", at = "a", count = 99}', 5000)),
        "too many pieces: the limit is 5,000",
    ),
    "copies.box": ('[events.e]\nname = "E"\ncount = 1_000_000_000', "<= 999"),
    "deck.box": (SIX_FULL_CARDS, "the limit for a deck is 5,000"),
    "track.box": ('[tracks.t]\nname = "T"\nhigh = 100_000', "the limit for a track is 99,999"),
    "backwards.box": ('[tracks.t]\nname = "T"\nlow = 3\nhigh = 2', "T ends before it starts"),
    "faces.box": ('[dice.d]\nname = "D"\n' + listed("faces", '"1"', 101), "the limit is 100"),
    "shape.box": (f'[shapes.s]\nname = "S"\ndrawing = """\n{hexes(40, 40)}"""', "the limit is 1,000 spaces"),
    "pixels.png": (png(11_000), "the limit is 120 megapixels"),
    "more-pixels.png": (png(1_000_000), "the limit is 120 megapixels"),
    "size.png": (500_000_001, "the limit is 500 MB"),
    "size.flarepack": (1_000_000_001, "the limit for a pack is 1,000,000,000 bytes"),
    "bomb.flarepack": ({f"pictures/own-{'0' * 20}.png": 100_000_001}, "100,000,000 bytes, unpacked"),
    "pictures.flarepack": ({f"pictures/own-{n:020}.png": b"" for n in range(501)}, "too many pictures"),
    "entries.flarepack": (archive_listing(800_000), "too many pictures"),
    "side.flarepack": (picture_named(png(4097)), "the limit is 4096 pixels a side"),
}
LARGEST = {
    "largest-hexes.toml": hex_position(200, 200),
    "largest-cells.toml": zone_position(93, 'figures = [{kind = "soldier", at = "a"}]'),
    "largest-board.toml": shipped_paths()["deep-rock/rival-01"].read_text(encoding="utf-8")
    + "\n[board]\nrows = 200\ncolumns = 200\n",
}


def run_capped(program, *arguments):
    caps = CAPS if sys.platform == "linux" else ""  # Only Linux holds a process to both.
    command = [sys.executable, "-c", caps + program, *arguments]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True)


@pytest.fixture(scope="module")
def answers(tmp_path_factory):
    folder = tmp_path_factory.mktemp("oversized")
    for name, content in ({name: content for name, (content, _) in TOO_MUCH.items()} | LARGEST).items():
        write(folder / name, content)
    capped = run_capped(USE_EACH_FILE, folder)
    assert capped.returncode == 0, capped.stderr[-2000:]
    return json.loads(capped.stdout)


def test_past_a_limit_the_refusal_is_short_and_names_it_and_at_the_limit_a_board_opens(answers):
    for name, (_, cause) in TOO_MUCH.items():
        assert name in answers[name]
        assert cause in answers[name]
        assert len(answers[name]) < 2000
    assert [answers[name] for name in LARGEST] == ["opened"] * len(LARGEST)


def test_a_save_that_would_unpack_to_more_than_the_memory_is_refused(tmp_path):
    (folder := tmp_path / "saves").mkdir()
    save = shutil.copy(ROOT / "tests/samples/saves/xcom-annihilation-format-1.flareboard", folder)
    packer = zlib.compressobj(1)
    record = b"".join(packer.compress(bytes(1_000_000)) for _ in range(320)) + packer.flush()
    with closing(sqlite3.connect(save)) as database, database:
        database.execute("UPDATE setup SET mission = ?", [record])
    (answer,) = json.loads(run_capped(USE_EACH_FILE, folder).stdout).values()
    assert "it is damaged" in answer


ENDLESS_CHAIN = """
from flareboard.table.play import Play
from flareboard.table.steps import Step
from flareboard.tools.targets import resolve_target

class Echo(Step[Play], frozen=True):
    def run(self, play):
        play.note("Again")
        play.then(self)

resolve_target("deep-rock/rival-02").start(seed=0).run(Echo())
"""


def test_rules_that_set_each_other_off_are_stopped_within_the_caps():
    assert "without end" in run_capped(ENDLESS_CHAIN).stderr.splitlines()[-1]


def test_the_editor_neither_opens_nor_makes_a_map_that_is_past_a_limit(tmp_path):
    ours = Session.open("deep-rock/rival-02").saved
    write_toml(path := tmp_path / "many.toml", replace(ours, segments=ours.segments[:1] * 501))
    with pytest.raises(FlareboardError, match="too many segments"):
        Session.open(str(path))
    document = Document(load_kit("deep-rock"), replace(ours, segments=ours.segments[:1] * 500))
    another = document.kit.items(replace(document.kit.blank(), segments=ours.segments[-1:]))
    with pytest.raises(Refusal, match="too many segments"):
        document.adding(another)


def test_the_manual_states_every_limit():
    table = (ROOT / "docs/files.md").read_text(encoding="utf-8").partition("## Limits")[2]
    figures = {name: f"{figure:,}" for name, figure in vars(limits).items() if name.isupper()}
    assert {name: figure for name, figure in figures.items() if f" {figure} " not in table} == {}
