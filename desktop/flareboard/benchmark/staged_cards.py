"""Made-up cards and tables, for the staged photos."""

from random import Random

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from flareboard.tools.tracing.arrays import Floats

Size = tuple[int, int]

_BORDERS = {"black": "#141416", "white": "#f2f0ea", "grey": "#55585c", "double": "#1c2740"}
_TABLES = {  # The darkest colour and the lightest.
    "oak": ((140, 95, 50), (210, 165, 110)),
    "walnut": ((40, 24, 15), (100, 64, 38)),
    "planks": ((60, 40, 25), (190, 140, 90)),
    "felt": ((20, 70, 40), (45, 115, 70)),
    "checks": ((170, 40, 40), (235, 228, 220)),
    "stripes": ((50, 80, 130), (205, 210, 215)),
    "linen": ((150, 140, 120), (220, 210, 190)),
    "white": ((222, 222, 218), (238, 238, 234)),
    "black": ((24, 24, 27), (42, 42, 46)),
    "marble": ((120, 120, 125), (235, 232, 228)),
    "granite": ((15, 15, 18), (125, 120, 118)),
}
_WORDS = ("Place", "2", "enemies", "at", "each", "exit,", "then", "activate", "all", "roll", "a", "die.")


def noise(size: Size, across: int, down: int, random: Random) -> Floats:
    """Value noise from 0 to 1, with so many bumps each way."""
    bumps = Image.frombytes("L", (across, down), random.randbytes(across * down))
    return np.asarray(bumps.resize(size, Image.Resampling.BICUBIC), np.float32) / 255


def draw_table(kind: str, size: Size, random: Random) -> Image.Image:
    y, x = np.indices(size[::-1], np.float32)
    slant, fine = random.uniform(-0.1, 0.1), noise(size, size[0] // 3, size[1] // 3, random)
    x, y = x + slant * y + 14 * noise(size, 5, 5, random), y - slant * x + 14 * noise(size, 5, 5, random)
    if kind in ("oak", "walnut", "planks"):
        rings = (y / random.uniform(20, 50) + 4 * noise(size, 3, 9, random)) % 1
        level = 0.5 * rings + 0.5 * noise(size, 25, 400, random)
        level = (0.3 + 0.7 * level) * (y % 190 > 4) if kind == "planks" else level
    elif kind in ("checks", "stripes"):
        pitch = random.uniform(40, 110)
        level = 0.425 * (x // pitch % 2 + (y if kind == "checks" else x) // pitch % 2) + 0.15 * fine
    elif kind == "linen":
        level = (noise(size, 40, 400, random) + noise(size, 500, 30, random)) / 2
    elif kind == "marble":
        level = abs(np.sin(x / 150 + 7 * noise(size, 6, 5, random) + noise(size, 40, 30, random))) ** 0.35
    else:
        level = fine if kind != "granite" else fine * noise(size, 200, 150, random)
    dark, light = (Image.new("RGB", size, colour) for colour in _TABLES[kind])
    return Image.composite(light, dark, Image.fromarray((255 * level.clip(0, 1)).astype(np.uint8)))


def draw_card(style: str, size: Size, deck: Random, random: Random) -> Image.Image:
    """`deck` decides what all the cards of a deck share."""
    (width, height), short = size, min(size)
    border, paper = short * deck.uniform(0.035, 0.07), _colour(deck, 170, 240)
    card = Image.new("RGB", size, _BORDERS.get(style) or _colour(deck, 20, 220))
    pen, split = ImageDraw.Draw(card), height * deck.uniform(0.5, 0.65)
    if style in ("none", "banner"):
        card.paste(_art(size, random))
    else:
        pen.rectangle((border, border, width - border, height - border), _colour(deck, 40, 200))
        corner = round(1.6 * border), round(border + short / 7)
        card.paste(_art((width - 2 * corner[0], round(split - corner[1] - border / 2)), random), corner)
    if style == "double":
        pen.rectangle((border / 2, border / 2, width - border / 2, height - border / 2), None, "#c8a850", 2)
    if style == "banner":
        pen.rectangle((0, 0, width, border + short / 7), _colour(deck, 20, 120))
    pen.rectangle((1.6 * border, split, width - 1.6 * border, height - 1.6 * border), paper, "black")
    pen.text(
        (2 * border, 1.2 * border),
        f"Card {random.randint(1, 99)}",
        "white",
        ImageFont.load_default(short / 10),
    )
    font = ImageFont.load_default(short / 17)
    for top in np.arange(split + short / 40, height - 2 * border - short / 14, short / 14):
        words = " ".join(random.choices(_WORDS, k=12))[: round(24 * width / short)]
        pen.text((2.2 * border, float(top)), words, "black", font)
    outline = Image.new("L", size)
    ImageDraw.Draw(outline).rounded_rectangle((0, 0, width - 1, height - 1), short * 0.05, 255)
    card.putalpha(outline)
    return card


def _colour(random: Random, least: int, most: int) -> tuple[int, int, int]:
    return random.randint(least, most), random.randint(least, most), random.randint(least, most)


def _art(size: Size, random: Random) -> Image.Image:
    art = Image.frombytes("RGB", (4, 4), bytes(level * 2 // 3 for level in random.randbytes(48)))
    art = art.resize(size, Image.Resampling.BICUBIC)
    for _ in range(7):
        x, y, reach = random.uniform(0, size[0]), random.uniform(0, size[1]), min(size) / 3
        points = [(x + random.uniform(-reach, reach), y + random.uniform(-reach, reach)) for _ in range(4)]
        ImageDraw.Draw(art).polygon(points, _colour(random, 0, 230))
    return art
