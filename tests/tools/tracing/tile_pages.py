"""Imitations of a printed page with a map of tiles. They use none of the program's own art.

A box has one style for all its faces, so that they share floors, walls and doors and differ only in layout
and clutter. Pipes run beside walls, furniture touches them, and each page prints tokens and numbers on top.
"""

from functools import cache
from random import Random
from typing import NamedTuple

from PIL import Image, ImageChops, ImageDraw

from flareboard.board.zone_plan import Edge
from flareboard.files.boxes import shipped_box
from flareboard.games.zombicide.floor import face_plan
from flareboard.tools.tracing.lattice import rectangle
from tests.tools.tracing.pages import PAGE, SCAN, developed, polar, seen

TOKEN_COLOURS = ("#e8e4d8", "#d23c32", "#3fae57", "#f0c030", "#8a52c8", "#38b8d8", "#70757c")
CELL = 120
SIDE = 3 * CELL
SLIP = 0.1  # A handle's slip in `Conditions` is in hexes, which are about this share of a tile.


class TilePhoto(NamedTuple):
    image: Image.Image
    handles: list


def plan_of(face_id):
    return face_plan(shipped_box("zombicide").faces[face_id])


@cache
def printed_face(face_id, box):
    """`box` seeds the style."""
    style, luck, plan = Random(box), Random(f"{box} {face_id}"), plan_of(face_id)
    is_wall_dark = style.random() < 0.6
    floors = {kind: _colour(style, 55, 150) for kind in ("corridor", "room", "exterior", "other")}
    wall = _colour(style, 10, 45) if is_wall_dark else _colour(style, 165, 225)
    door = style.choice([None, None, "#d8b020", "#b03a30", "#58a8c8"])
    thickness, gap, plate = style.randint(9, 17), style.uniform(0.3, 0.5), style.choice([20, 30, 40, 60])
    line = style.choice(["#d8d8d0", "#d8c040", "#202020"])
    face = Image.new("RGB", (SIDE, SIDE))
    pen = ImageDraw.Draw(face)
    for cell, zone in plan.zones.items():
        floor = floors.get(plan.kinds[zone], floors["other"])
        for x in range(cell.column * CELL, (cell.column + 1) * CELL, plate):
            for y in range(cell.row * CELL, (cell.row + 1) * CELL, plate):
                seam = None if plan.kinds[zone] == "exterior" else tuple(level - 14 for level in floor)
                pen.rectangle((x, y, x + plate, y + plate), floor, seam)
    for cell in plan.zones:
        _clutter(pen, cell, luck)
    for border, edge in plan.edges.items():
        start, end = _ends(border)
        if edge is Edge.OPEN and len({plan.zones.get(cell) for cell in border} - {None}) == 2:
            pen.line([start, end], line, 2)
        elif edge not in (Edge.OPEN, Edge.CARRIES_ON):
            share = 0 if edge is Edge.WALL else gap
            near, far = (_between(start, end, 0.5 + way * share / 2) for way in (-1, 1))
            if door and share:
                pen.line([near, far], door, thickness - 2)
            pen.line([start, near], wall, thickness)
            pen.line([far, end], wall, thickness)
    grime = Image.frombytes("L", (24, 24), luck.randbytes(576)).point(lambda level: 205 + level // 5)
    return ImageChops.multiply(face, grime.resize(face.size, Image.Resampling.BICUBIC).convert("RGB"))


def photo_of_tiles(tiles, across, seed, conditions=SCAN, *, is_cropped=False):
    """`tiles` has a picture and its quarter turns for each place, in reading order."""
    luck, down = Random(seed), -(-len(tiles) // across)
    page, side = page_of_text(luck), luck.randint(240, 440)
    left, top = luck.randint(900, 1000), luck.randint(300, 500)
    for place, (face, turns) in enumerate(tiles):
        tile = face.rotate(-90 * turns).resize((SIDE, SIDE))
        _print_tokens(ImageDraw.Draw(tile), luck)
        corner = left + place % across * side, top + place // across * side
        page.paste(tile.resize((side, side), Image.Resampling.BICUBIC), corner)
    frame, stray = rectangle(0, 0, *PAGE), conditions.skew
    held = [
        (x + luck.uniform(-stray, stray) * PAGE[0], y + luck.uniform(-stray, stray) * PAGE[1])
        for x, y in frame
    ]
    block = rectangle(left, top, across * side, down * side)
    image, view = seen(page, held, block if is_cropped else None)
    corners = map(view.of, block)
    slip = conditions.slip * SLIP * side
    handles = [polar(corner, luck.uniform(0.5, 1) * slip, luck.uniform(0, 6.28)) for corner in corners]
    return TilePhoto(developed(image, luck, conditions), handles)


def page_of_text(luck, across=2):
    paper, ink = luck.choice([("#e6e0d2", "#202020"), ("#20242c", "#d8d4c8")])
    page = Image.new("RGB", PAGE, paper)
    for line in range(28):
        words = " ".join(luck.choices(["Take", "the", "Objective", "and", "leave."], k=5 * across))
        ImageDraw.Draw(page).text((90, 200 + 52 * line), words, ink, font_size=28)
    return page


def _colour(luck, low, high):
    grey = luck.randint(low, high)
    return tuple(max(0, grey + luck.randint(-14, 14)) for _ in "RGB")


def _ends(border):
    one, other = border
    x, y = other.column * CELL, other.row * CELL
    return (x, y), ((x, y + CELL) if one.row == other.row else (x + CELL, y))


def _between(start, end, share):
    return tuple(a + (b - a) * share for a, b in zip(start, end, strict=True))


def _clutter(pen, cell, luck):
    left, top = cell.column * CELL, cell.row * CELL
    for _ in range(luck.randint(0, 3)):
        size = luck.choice([(luck.randint(12, 40), luck.randint(12, 40)), (90, 5), (5, 90)])
        x, y = left + luck.randint(4, CELL - 4 - size[0]), top + luck.randint(4, CELL - 4 - size[1])
        luck.choice([pen.rectangle, pen.ellipse])((x, y, x + size[0], y + size[1]), _colour(luck, 25, 190))


def _print_tokens(pen, luck):
    """Up to five tokens, some of them across a border, and the tile's number."""
    for _ in range(luck.randint(0, 4)):
        _print_token(pen, [luck.randint(0, 2) * CELL + luck.randint(35, 85) for _ in "xy"], luck)
    if luck.random() < 0.5:
        x, y = luck.randint(0, SIDE - 90), luck.randint(0, SIDE - 45)
        pen.rectangle((x, y, x + 90, y + 45), luck.choice(TOKEN_COLOURS), "white", 2)
    pen.text(
        (SIDE - 70, SIDE - 40),
        f"{luck.randint(1, 18)}-R",
        "white",
        font_size=26,
        stroke_width=2,
        stroke_fill="black",
    )


def _print_token(pen, at, luck):
    at, radius = polar(at, luck.uniform(0, 6), luck.uniform(0, 6.28)), luck.uniform(15, 29)
    shape = (at, radius), luck.choice([4, 6, 24]), luck.uniform(0, 90)
    pen.regular_polygon(*shape, fill=luck.choice(TOKEN_COLOURS), outline="white", width=2)
    pen.text(at, luck.choice("123?MN"), "black", anchor="mm", font_size=round(radius))
