"""Generated photos of cards on a table, whose true corners are known. Each seed makes another."""

from collections.abc import Sequence
from io import BytesIO
from math import ceil, cos, dist, radians, sin, sqrt
from random import Random
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageChops, ImageDraw, ImageFilter

from flareboard.benchmark.staged_cards import draw_card, draw_table, noise
from flareboard.tools.tracing.lattice import rectangle
from flareboard.tools.tracing.perspective import Perspective, Quad

NEAR_ENOUGH = 0.04  # Of a card's long side, for every corner: 3.5 mm on a poker card.
_SIZE = (1600, 1200)
_SHAPES = (88 / 63, 68 / 44, 120 / 70)


class Styles(NamedTuple):
    tables: Sequence[str]
    cards: Sequence[str]


# The finder was tuned on both, with seeds below 4,000. Of the second, the later seeds are held out.
TUNED_ON = Styles(("oak", "walnut", "felt", "checks", "white", "black"), ("black", "white", "colour", "none"))
HELD_OUT = Styles(("planks", "marble", "linen", "stripes", "granite"), ("grey", "double", "banner", "black"))


class Photo(NamedTuple):
    picture: Image.Image
    cards: list[Quad]
    style: str

    def count_found(self, found: Sequence[Quad]) -> int:
        def matches(card: Quad, other: Quad) -> bool:
            near = NEAR_ENOUGH * max(dist(card[0], card[1]), dist(card[1], card[2]))
            return all(any(dist(corner, each) < near for each in other) for corner in card)

        return sum(any(matches(card, other) for other in found) for card in self.cards)


def staged_photo(seed: int, styles: Styles = TUNED_ON, cards: int | None = None) -> Photo:
    """With perspective, shadows, uneven light, glare, blur, grain and JPEG's faults."""
    random = Random(seed)
    table, style = styles.tables[seed % len(styles.tables)], random.choice(styles.cards)
    shape = random.choice(_SHAPES) ** random.choice((-1, -1, 1))
    count = random.choice((1, 4, 6, 8, 9, 12, 12, 12)) if cards is None else cards
    picture, places = draw_table(table, _SIZE, random), _places(count, shape, random)
    design = random.random()
    for place in places:
        size = round(dist(place[0], place[1])), round(dist(place[1], place[2]))
        _lay(picture, draw_card(style, size, Random(design), random), place, Random(design))
    frame, view = rectangle(0, 0, *_SIZE), _view(random)
    back = Perspective.between(frame, view).coefficients
    picture = _lit(
        picture.transform(_SIZE, Image.Transform.PERSPECTIVE, back, Image.Resampling.BILINEAR), random
    )
    picture.save(jpeg := BytesIO(), "JPEG", quality=random.randint(55, 90))
    seen = Perspective.between(view, frame)
    return Photo(
        Image.open(jpeg).convert("RGB"), [[*map(seen.of, place)] for place in places], f"{style} on {table}"
    )


def _view(random: Random) -> Quad:
    """The part of the table that is in the picture. Its far side is up to a quarter wider than its near."""
    width, height = _SIZE
    near, left, right = random.uniform(0, 0.1) * width, *(random.uniform(0, 0.05) * height for _ in range(2))
    return [(0, left), (width, right), (width - near, height - right), (near, height - left)]


def _places(count: int, shape: float, random: Random) -> list[Quad]:
    """In rough rows: a third of the time nearly touching, and otherwise askew by up to 20 degrees."""
    gap, most_turn = random.choice(((0.025, 0.6), (0.04, 6), (0.04, 20)))
    turn = radians(most_turn)
    across, down = shape + sin(turn) + gap, 1 + shape * sin(turn) + gap
    room = _SIZE[0] * 0.77, _SIZE[1] * 0.84

    def height_in(columns: int) -> float:
        return min(room[0] / (columns * across), room[1] / (ceil(max(1, count) / columns) * down))

    columns = max(range(1, count + 1), key=height_in, default=1)
    height = min(height_in(columns), 600 / sqrt(shape)) * random.uniform(0.8, 1)
    places: list[Quad] = []
    for number in range(count):
        row, column = divmod(number, columns)
        x = _SIZE[0] / 2 + (column - (columns - 1) / 2) * across * height
        y = _SIZE[1] / 2 + (row - (ceil(count / columns) - 1) / 2) * down * height
        angle = random.uniform(-turn, turn)
        upright = rectangle(-shape * height / 2, -height / 2, shape * height, height)
        places.append(
            [(x + u * cos(angle) - v * sin(angle), y + u * sin(angle) + v * cos(angle)) for u, v in upright]
        )
    return places


def _lay(table: Image.Image, card: Image.Image, place: Quad, lamp: Random) -> None:
    left, top = np.min(place, axis=0).astype(int) - 20
    right, bottom = np.max(place, axis=0).astype(int) + 20
    view = Perspective.between([(x - left, y - top) for x, y in place], rectangle(0, 0, *card.size))
    size = int(right - left), int(bottom - top)
    laid = card.transform(size, Image.Transform.PERSPECTIVE, view.coefficients, Image.Resampling.BILINEAR)
    depth = lamp.uniform(0.1, 0.6)
    shadow = laid.getchannel("A").filter(ImageFilter.GaussianBlur(lamp.uniform(1.5, 5)))
    corner = int(left) + lamp.randint(-5, 5), int(top) + lamp.randint(-5, 5)
    table.paste("black", corner, shadow.point(lambda level: round(level * depth)))
    table.paste(laid, (int(left), int(top)), laid)


def _lit(picture: Image.Image, random: Random) -> Image.Image:
    """The light falls off by up to a half. Half have the photographer's shadow, and half a lamp's glare."""
    dimmest = random.uniform(0.5, 0.85)
    light = Image.fromarray((255 * (dimmest + (1 - dimmest) * noise(_SIZE, 3, 2, random))).astype(np.uint8))
    if random.random() < 0.5:
        light = ImageChops.multiply(
            light, _patch(255, random.randint(130, 200), random.uniform(4, 30), random)
        )
    tint = [
        light.point(lambda level, share=share: round(level * share))
        for share in (1, 0.96, random.uniform(0.78, 1))
    ]
    picture = ImageChops.multiply(picture, Image.merge("RGB", tint))
    if random.random() < 0.5:
        picture = ImageChops.screen(picture, _patch(0, random.randint(90, 210), 60, random).convert("RGB"))
    picture = picture.filter(ImageFilter.GaussianBlur(random.uniform(0.5, 1.5)))
    grain = 128 + random.uniform(6, 20) * (noise(_SIZE, *_SIZE, random) - 0.5)
    return ImageChops.add(picture, Image.fromarray(grain.astype(np.uint8)).convert("RGB"), offset=-128)


def _patch(outside: int, inside: int, softness: float, random: Random) -> Image.Image:
    patch = Image.new("L", _SIZE, outside)
    x, y = (random.uniform(0.1, 0.7) * side for side in _SIZE)
    ImageDraw.Draw(patch).ellipse((x, y, x + random.uniform(200, 600), y + random.uniform(200, 600)), inside)
    return patch.filter(ImageFilter.GaussianBlur(softness))
