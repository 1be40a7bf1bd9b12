"""Reads a sheet, a photo of cards and a mission's page. packaging/smoke.py runs it in an installed copy.

That copy has no pytest, so this is a plain script: python -m tests.smoke_reading
"""

import json
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import pillow_heif

from flareboard.benchmark.staged_photos import staged_photo
from flareboard.files.own_pictures import picture_file
from flareboard.files.resources import ASSETS
from flareboard.tools.card_cutting.pages import keep_cards, open_pages
from tests.tools.tracing import pages
from tests.tools.tracing.measure import by_space, examples_of

DECK = ("deep-rock", "events")


def flareboard(*arguments):
    command = [sys.executable, "-I", "-B", "-X", "utf8", "-m", "flareboard", *map(str, arguments)]
    return subprocess.check_output(command, encoding="utf-8")


def copies_in_the_deck():
    cards = json.loads(flareboard("box", "show", *DECK, "--json"))
    return {card["name"]: card["copies"] for card in cards if card["copies"]}


def import_sheets(folder):
    shipped = copies_in_the_deck()
    flareboard("box", "export", *DECK, "-o", folder / "events.xlsx")
    typed = "name;copies;does\nHöhlengrollen;3;swarm +2\nÉboulement;1;activate\n"
    (folder / "events.csv").write_text(typed, encoding="cp1252")
    flareboard("box", "import", *DECK, folder / "events.csv", "--replace")
    assert copies_in_the_deck() == {"Höhlengrollen": 3, "Éboulement": 1}
    flareboard("box", "import", *DECK, folder / "events.xlsx", "--replace")
    assert copies_in_the_deck() == shipped
    print("ok: a deck is written to xlsx, and read from CSV and from xlsx")


def cut_cards(folder):
    photo = staged_photo(21)
    photo.picture.save(folder / "cards.jpg", quality=95)
    kept = keep_cards(open_pages([folder / "cards.jpg"]))
    assert len([name for name in kept if picture_file(name)]) == len(photo.cards)
    print(f"ok: {len(kept)} cards are cut from a photo")


def trace_a_page(folder):
    cave = pages.cave_of(pages.SECOND)
    pages.shared_photo(pages.SECOND).image.save(folder / "cave.jpg", quality=95)
    examples = [f"--example={kind}={space}" for kind, space in examples_of(cave.kinds, cave.icons, 0)]
    read = json.loads(flareboard("trace", folder / "cave.jpg", *examples, "--json"))
    assert (read["spaces"], by_space(read["icons"])) == (cave.kinds, cave.icons)
    print("ok: a cave is traced from a photo of its page")


def check_the_heic_notices():
    about, page = pillow_heif.libheif_info(), (ASSETS.parent / "docs" / "licences.md").read_text("utf-8")
    assert f"- libheif {about['libheif']}:" in page
    assert f"- libde265 {about['decoders']['libde265'].split()[-1]}:" in page
    assert all(path.stat().st_size < 100_000 for path in ASSETS.parents[1].rglob("libx265*"))
    print("ok: the notices name the HEIC decoder that is installed, and x265 is left out")


if __name__ == "__main__":
    with TemporaryDirectory() as name:
        for step in (import_sheets, cut_cards, trace_a_page):
            step(Path(name))
    check_the_heic_notices()
