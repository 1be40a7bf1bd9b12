"""Photos and pages of cards: opening them, finding the cards, and cutting those out."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from io import BytesIO
from math import dist
from pathlib import Path

import numpy as np
from PIL import Image

from flareboard.board.hex_layout import Pixel
from flareboard.errors import FlareboardError
from flareboard.files.own_pictures import WHOLE_CARD_SIDE, keep_whole_card
from flareboard.files.pictures import Decoder, count_pages, open_picture
from flareboard.files.progress import Progress, unwatched
from flareboard.limits import MOST_CARDS_CUT, MOST_PAGES_OF_CARDS
from flareboard.tools.card_cutting.on_a_sheet import cards_on_a_sheet
from flareboard.tools.card_cutting.on_a_table import WORKING_SIDE, cards_on_a_table
from flareboard.tools.tracing.lattice import PAGE_SIDE, on_paper, rectangle
from flareboard.tools.tracing.perspective import Perspective, Quad

THUMBNAIL_SIDE = 240
_SAME_SHAPE = 0.2  # Cards whose proportions differ by less do so only through perspective.


@dataclass
class Page:
    """A picture and the cards found in it. It is kept as a JPEG, as there may be many."""

    name: str
    jpeg: bytes
    cards: list[Quad]  # Each from the corner that is to be its top left.
    thumbnails: list[Image.Image]

    def picture(self) -> Image.Image:
        return Image.open(BytesIO(self.jpeg), formats=["JPEG"])


def open_pages(
    paths: Sequence[Path],
    progress: Progress = unwatched,
    webp: Decoder | None = None,
    beside: Sequence[Page] = (),
) -> list[Page]:
    """Every page of them, with its cards found. The limits count the pages that are open `beside` them."""
    counts = {path: count_pages(path) for path in paths}
    if (total := sum(counts.values())) + len(beside) > MOST_PAGES_OF_CARDS:
        raise FlareboardError(
            f"That makes {total + len(beside):,} pictures or pages: "
            f"the limit is {MOST_PAGES_OF_CARDS} at a time."
        )
    pages: list[Page] = []
    for path, count in counts.items():
        for number in range(1, count + 1):
            step = partial(_part_of, progress, len(pages) / total, 0.5 / total)
            picture = on_paper(open_picture(path, PAGE_SIDE, number, step, webp))
            cards = find_cards(picture, partial(_part_of, progress, (len(pages) + 0.5) / total, 0.5 / total))
            check_count(len(cards) + sum(len(page.cards) for page in (*beside, *pages)))
            picture.save(jpeg := BytesIO(), "JPEG", quality=95, subsampling=0)
            name = f"{path.name}, page {number}" if count > 1 else path.name
            pages.append(Page(name, jpeg.getvalue(), cards, [thumbnail(picture, card) for card in cards]))
    return pages


def check_count(cards: int) -> None:
    if cards > MOST_CARDS_CUT:
        raise FlareboardError(f"That makes too many cards: the limit is {MOST_CARDS_CUT} at a time.")


def find_cards(picture: Image.Image, progress: Progress = unwatched) -> list[Quad]:
    """Their outlines in reading order, all upright or all on their sides, as most of them lie."""
    scale = max(picture.size) / WORKING_SIDE
    if min(picture.size) < scale * WORKING_SIDE / 10:
        return []
    size = round(picture.width / scale), round(picture.height / scale)
    small = picture.resize(size, Image.Resampling.BILINEAR, reducing_gap=1.4)
    progress(0.1)
    found = cards_on_a_sheet(small)
    found = found if len(found) else cards_on_a_table(small, progress)
    cards = [_upright([(x, y) for x, y in (card * scale).tolist()]) for card in found]
    is_wide = 2 * sum(_shape(card) > 1 for card in cards) > len(cards)
    return _in_reading_order(
        [card if (_shape(card) > 1) == is_wide else _nearest_turn(card) for card in cards]
    )


def turned(card: Quad) -> Quad:
    """The same outline, listed so that the card is cut a quarter turn clockwise."""
    return [card[-1], *card[:-1]]


def divided(card: Quad, columns: int, rows: int) -> list[Quad]:
    view = Perspective.between(rectangle(0, 0, columns, rows), card)
    return [[*map(view.of, rectangle(column, row, 1, 1))] for row in range(rows) for column in range(columns)]


def card_round(centre: Pixel, others: Sequence[Quad], picture_size: tuple[int, int]) -> Quad:
    """For one that was missed: a copy of the nearest outline, or else a card that fills half the picture."""
    height = min(picture_size) / 2
    like = min(
        others,
        key=lambda card: dist(np.mean(card, axis=0), centre),
        default=rectangle(0, 0, 0.7 * height, height),
    )
    return [(x, y) for x, y in (like - np.mean(like, axis=0) + centre).tolist()]


def thumbnail(picture: Image.Image, card: Quad) -> Image.Image:
    return cut(picture, card, THUMBNAIL_SIDE, _shape(card))


def cut(picture: Image.Image, card: Quad, longest_side: int, shape: float) -> Image.Image:
    """Straightened, `shape` times as wide as it is high, and never enlarged."""
    length = max(_sides(card))
    side = min(longest_side, length)
    size = max(1, round(side * min(1, shape))), max(1, round(side / max(1, shape)))
    (left, top), (right, bottom) = np.min(card, axis=0).astype(int), np.max(card, axis=0).astype(int) + 2
    # A transform only samples, so small print would break up unless the picture were reduced first.
    factor = max(1, round(length / side))
    part = picture.crop((left, top, right, bottom)).reduce(factor)
    view = Perspective.between(
        rectangle(0, 0, *size), [((x - left) / factor, (y - top) / factor) for x, y in card]
    )
    return part.transform(size, Image.Transform.PERSPECTIVE, view.coefficients, Image.Resampling.BILINEAR)


def keep_cards(pages: Sequence[Page], progress: Progress = unwatched) -> list[str]:
    """Cut every card into the player's own pictures, and return their names."""
    names, total = [], sum(len(page.cards) for page in pages)
    for image in (image for page in pages if page.cards for image in _cut_all(page)):
        names.append(keep_whole_card(image))
        progress(len(names) / total)
    return names


def _cut_all(page: Page) -> Iterator[Image.Image]:
    picture, shapes = page.picture(), [*map(_shape, page.cards)]
    usual = float(np.median([max(shape, 1 / shape) for shape in shapes]))
    for card, shape in zip(page.cards, shapes, strict=True):
        like_the_rest = usual if shape > 1 else 1 / usual
        is_alike = abs(shape / like_the_rest - 1) < _SAME_SHAPE
        yield cut(picture, card, WHOLE_CARD_SIDE, like_the_rest if is_alike else shape)


def _part_of(progress: Progress, start: float, length: float, share: float) -> None:
    progress(start + length * share)


def _sides(card: Quad) -> tuple[float, float]:
    """Width and height."""
    top, right, bottom, left = (dist(card[corner], card[corner - 3]) for corner in range(4))
    return (top + bottom) / 2, (left + right) / 2


def _shape(card: Quad) -> float:
    width, height = _sides(card)
    return width / height


def _levelness(card: Quad) -> float:
    return (card[1][0] - card[0][0]) / dist(card[0], card[1])


def _upright(card: Quad) -> Quad:
    return max(([*card[first:], *card[:first]] for first in range(4)), key=_levelness)


def _nearest_turn(card: Quad) -> Quad:
    return max(turned(card), turned(turned(turned(card))), key=_levelness)


def _in_reading_order(cards: list[Quad]) -> list[Quad]:
    ordered: list[Quad] = []
    waiting = sorted(cards, key=lambda card: float(np.mean(card, axis=0)[1]))
    while waiting:
        foot = max(y for _, y in waiting[0])
        row = [card for card in waiting if np.mean(card, axis=0)[1] <= foot]
        ordered += sorted(row, key=lambda card: float(np.mean(card, axis=0)[0]))
        waiting = waiting[len(row) :]
    return ordered
