from random import Random

import pytest
from PIL import Image

from flareboard.benchmark.staged_cards import draw_card
from flareboard.benchmark.staged_photos import HELD_OUT, Photo, staged_photo
from flareboard.errors import FlareboardError
from flareboard.files.own_pictures import picture_file
from flareboard.tools.card_cutting.pages import cut, find_cards, keep_cards, open_pages, turned
from flareboard.tools.tracing.lattice import rectangle


def printed_sheet(columns, rows, count, gap, margin, style, size=(150, 210)):
    width, height = size[0] + gap, size[1] + gap
    paper = Image.new("RGB", (columns * width - gap + 2 * margin, rows * height - gap + 2 * margin), "white")
    places, random = [], Random(0)
    for number in range(count):
        corner = margin + number % columns * width, margin + number // columns * height
        paper.paste(draw_card(style, size, Random(0), random), corner)
        places.append(rectangle(*corner, *size))
    return Photo(paper, places, style)


def test_cards_on_a_checked_cloth_are_found_in_reading_order():
    photo = staged_photo(21)
    found = find_cards(photo.picture)
    pairs = zip(photo.cards, found, strict=True)
    assert [photo._replace(cards=[laid]).count_found([card]) for laid, card in pairs] == [1] * 12


@pytest.mark.parametrize("seed", [2014, 2025], ids=["dark banners on granite", "not cut in halves"])
def test_cards_with_faint_edges_are_found_whole(seed):
    photo = staged_photo(seed, HELD_OUT)
    found = find_cards(photo.picture)
    assert photo.count_found(found) == len(found) == len(photo.cards)


def test_a_bare_table_has_no_cards():
    assert find_cards(staged_photo(3, cards=0).picture) == []


@pytest.mark.parametrize(
    "layout",
    [(3, 3, 9, 0, 60, "black"), (10, 7, 66, 0, 0, "none"), (2, 4, 7, 12, 40, "colour", (210, 150))],
    ids=["touching", "edge to edge", "gaps"],
)
def test_a_sheet_is_divided_and_its_empty_places_are_left_out(layout):
    printed = printed_sheet(*layout)
    found = find_cards(printed.picture)
    assert printed.count_found(found) == len(found) == len(printed.cards)


def test_every_page_of_a_pdf_is_cut_and_kept_small(tmp_path):
    first, second = (
        printed_sheet(2, 2, 4, 9, 40, "black").picture,
        printed_sheet(2, 2, 2, 9, 40, "colour").picture,
    )
    first.save(path := tmp_path / "cards.pdf", save_all=True, append_images=[second])
    pages = open_pages([path])
    assert [(page.name, len(page.cards)) for page in pages] == [
        ("cards.pdf, page 1", 4),
        ("cards.pdf, page 2", 2),
    ]
    kept = picture_file(keep_cards(pages[1:])[0])
    with Image.open(kept) as card:
        assert card.size == pytest.approx((600, 840), abs=8)
    assert kept.stat().st_size < 300_000


def test_a_turn_is_a_quarter_clockwise():
    picture = Image.new("RGB", (100, 200), "blue")
    picture.paste("red", (0, 0, 100, 50))
    card = cut(picture, turned(rectangle(0, 0, 100, 200)), 200, 2)
    assert (card.size, card.getpixel((190, 50)), card.getpixel((10, 50))) == (
        (200, 100),
        (255, 0, 0),
        (0, 0, 255),
    )


def test_too_many_pages_are_refused_before_any_is_opened(tmp_path):
    page = Image.new("RGB", (8, 8))
    page.save(path := tmp_path / "rulebook.pdf", save_all=True, append_images=[page] * 40)
    with pytest.raises(FlareboardError, match="41 pictures or pages: the limit is 40"):
        open_pages([path], lambda _: pytest.fail("A page was opened."))
