"""Imitations of a printed mission page, and of a photo of it. They use none of the program's own art.

Rock is near-black with a thin blue outline, floor is mottled brown with a pale line inside each space, pits
are black with a ragged brown rim, and hidden caves are dark with no grid. Icons sit a little off centre.
"""

import io
from functools import cache
from math import cos, sin, tau
from pathlib import Path
from random import Random
from typing import NamedTuple

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from flareboard.board.hex_layout import HexLayout
from flareboard.board.hexes import hex_of
from flareboard.files.catalogue import load_mission, read_mission
from flareboard.tools.editing.kits import load_kit
from flareboard.tools.tracing.lattice import Lattice, rectangle
from flareboard.tools.tracing.perspective import Perspective
from tests.tools.tracing.icons import SIDE, drawing_of

KINDS = ("rock", "floor", "pit", "hidden")
FIRST, SECOND = "deep-rock/rival-01", "deep-rock/rival-02"  # The sample of examples was taught on the first.
# Copies, so that tuning the shipped maps does not change these two pages.
FIXED_MAPS = {key: Path(__file__).parent / "maps" / f"{Path(key).name}.toml" for key in (FIRST, SECOND)}
PAGE = (2400, 1860)
MARGIN = 110  # Round a cropped map.
PRINTED = HexLayout(side=44)
FIRST_SPACE = (1170, 480)  # The map takes the right half of the page.
CREATURES = ("grunt", "grunt", "slasher", "exploder")


class Conditions(NamedTuple):
    skew: float  # How far each corner of the page strays, as a share of its size.
    shade: float  # How much of the light the darkest part loses.
    glare: int  # Levels added at the brightest part.
    blur: float
    grain: int
    quality: int
    slip: float  # How far a handle may be from its place, in spaces.


PERFECT = Conditions(skew=0, shade=0, glare=0, blur=0, grain=0, quality=95, slip=0)
SCAN = Conditions(skew=0.01, shade=0.1, glare=0, blur=0.5, grain=3, quality=85, slip=0.15)
PHOTO = Conditions(skew=0.06, shade=0.45, glare=14, blur=1.0, grain=8, quality=60, slip=0.3)
POOR_PHOTO = Conditions(skew=0.1, shade=0.65, glare=35, blur=1.6, grain=14, quality=35, slip=0.4)


class Cave(NamedTuple):
    mission: object
    kinds: dict
    icons: dict


class Photo(NamedTuple):
    image: Image.Image
    corners: list  # Where the corner spaces truly are.
    handles: list


def cave_of(mission_id, creatures=CREATURES):
    """A shipped map's ground, exits and deposits, with more pits, and with other icons strewn over it."""
    mission = read_mission(FIXED_MAPS[mission_id]) if mission_id in FIXED_MAPS else load_mission(mission_id)
    luck = Random(mission_id)
    play, grid = load_kit("deep-rock", mission_id).table(mission), mission.board.grid
    kinds = {space: kind if kind in KINDS else "floor" for space, kind in play.state.terrain.items()}
    icons = dict.fromkeys(play.landing_site(), "pod") | dict(
        zip(mission.exits, ("exit-1", "exit-2"), strict=False)
    )
    kinds |= dict.fromkeys(icons, "floor")
    icons |= dict.fromkeys(mission.deposits, "deposit")
    free = [space for space in kinds if kinds[space] == "floor" and space not in icons]
    strewn = [*creatures, *["flare"] * 5, *["stalagmite"] * 3]
    icons |= zip(luck.sample(free, len(strewn)), strewn, strict=True)
    free = [space for space in free if space not in icons]
    for start in luck.sample(free, 2):
        kinds |= dict.fromkeys([start, *[s for s in grid.neighbours[start] if s in free][:2]], "pit")
    return Cave(mission, kinds, icons)


def photo_of(cave, seed, conditions=PHOTO, *, is_cropped=False):
    luck, lattice = Random(seed), Lattice.of_hexes(cave.mission.board.grid, PRINTED)
    board = list(map(on_page, lattice.corners))
    image, view = photographed(printed_page(cave, luck), luck, conditions, board if is_cropped else None)
    corners = list(map(view.of, board))
    slip = conditions.slip * lattice.pitch_between(corners)
    handles = [polar(corner, luck.uniform(0.5, 1) * slip, luck.uniform(0, tau)) for corner in corners]
    return Photo(image, corners, handles)


@cache
def shared_photo(mission_id):
    """Made once and cropped, since a whole page takes a second to make and more to read."""
    return photo_of(cave_of(mission_id), seed=3, is_cropped=True)


def photographed(page, luck, conditions, subject=None):
    """The photo, and where each point of the page is in it."""
    frame, stray = rectangle(0, 0, *page.size), conditions.skew
    held = [
        tuple(
            at + luck.uniform(0, 2 * stray) * (-side if at else side)
            for at, side in zip(corner, page.size, strict=True)
        )
        for corner in frame
    ]
    image, view = seen(page, held, subject)
    return developed(image, luck, conditions), view


def seen(page, held, subject):
    """The page with its corners at `held`, and the view. It is cropped round any subject's corners."""
    frame, size = rectangle(0, 0, *page.size), page.size
    if subject:
        xs, ys = zip(*map(Perspective.between(frame, held).of, subject), strict=True)
        held = [(x - min(xs) + MARGIN, y - min(ys) + MARGIN) for x, y in held]
        size = [round(max(each) - min(each)) + 2 * MARGIN for each in (xs, ys)]
    back = Perspective.between(held, frame).coefficients
    image = page.transform(size, Image.Transform.PERSPECTIVE, back, Image.Resampling.BILINEAR)
    return image, Perspective.between(frame, held)


def developed(image, luck, conditions):
    tint, size = [luck.uniform(1 - conditions.shade / 3, 1) for _ in "RGB"], image.size
    lamps = (4, 3) if size[0] >= 2000 else (2, 2)  # The light varies as slowly over a part of a page.
    light = noise(luck, lamps, 255 * (1 - conditions.shade), 255, size)
    tinted = Image.merge("RGB", [light.point(lambda level, share=share: level * share) for share in tint])
    image = ImageChops.multiply(image, tinted).filter(ImageFilter.GaussianBlur(conditions.blur))
    image = ImageChops.add(image, noise(luck, lamps, 0, conditions.glare, size).convert("RGB"))
    grain = noise(luck, size, 0, 2 * conditions.grain, size).convert("RGB")
    ImageChops.add(image, grain, 1, -conditions.grain).save(
        file := io.BytesIO(), "JPEG", quality=conditions.quality
    )
    return Image.open(file).convert("RGB")


def printed_page(cave, luck):
    """Each seed has inks of its own."""

    def ink(*colour):
        strength = luck.uniform(0.8, 1.2)
        return tuple(round(level * strength + luck.uniform(-3, 3)) for level in colour)

    def fill(kind, dark, light):
        mask = Image.new("L", PAGE)
        for space in spaces[kind]:
            ImageDraw.Draw(mask).polygon(outline(space), 255)
        page.paste(dark, mask=mask)
        page.paste(light, mask=ImageChops.multiply(mask, mottle))

    page = Image.new("RGB", PAGE, ink(26, 28, 34))
    pen, spaces = (
        ImageDraw.Draw(page),
        {kind: [s for s in cave.kinds if cave.kinds[s] == kind] for kind in KINDS},
    )
    mottle = Image.blend(noise(luck, (70, 54), 0, 255), noise(luck, (340, 260), 0, 255), 0.4)
    for line in range(28):
        pen.text((110, 200 + 52 * line), "Dig, shoot and get back to the pod. " * 2, "#d8d4c8", font_size=28)
    fill("rock", ink(20, 21, 25), ink(34, 36, 44))
    fill("floor", ink(66, 44, 28), ink(146, 106, 68))
    fill("pit", ink(5, 5, 5), ink(12, 10, 9))
    draw_rims(pen, cave, luck, ink(104, 72, 44))
    fill("hidden", ink(26, 25, 27), ink(44, 40, 42))
    blue, pale = ink(60, 100, 150), ink(150, 130, 115)
    for kind, colour, share in (("rock", blue, 1), ("floor", pale, 0.85), ("pit", pale, 0.85)):
        for space in spaces[kind]:
            pen.line(2 * outline(space, share), colour, 2)
    for number, (space, kind) in enumerate(cave.icons.items()):
        side = round(SIDE * PRINTED.width / 150 * luck.uniform(0.94, 1.06))
        turned = drawing_of(kind, number).rotate(luck.uniform(0, 360) if kind == "flare" else 0)
        drawing = turned.resize((side, side), Image.Resampling.LANCZOS)
        middle = polar(centre(space), luck.uniform(0, 0.06) * PRINTED.width, luck.uniform(0, tau))
        page.paste(drawing, [round(at - side / 2) for at in middle], drawing)
    return page


def draw_rims(pen, cave, luck, colour):
    """Around each pit space on some pages, and around each whole pit on others."""
    is_around_each = luck.random() < 0.5
    for space in (space for space, kind in cave.kinds.items() if kind == "pit"):
        corners = outline(space)
        for facing in range(6):
            if is_around_each or cave.kinds.get(cave.mission.board.grid.step(space, facing)) != "pit":
                ends = [tau * (facing - 0.5 + step / 6) / 6 for step in range(6, -1, -1)]
                ragged = [polar(centre(space), luck.uniform(0.27, 0.42) * PRINTED.width, end) for end in ends]
                pen.polygon([corners[facing], corners[(facing + 1) % 6], *ragged], colour)


def noise(luck, size, low, high, stretched_to=PAGE):
    coarse = Image.frombytes("L", size, luck.randbytes(size[0] * size[1]))
    return coarse.point(lambda level: low + (high - low) * level / 255).resize(
        stretched_to, Image.Resampling.BILINEAR
    )


def polar(start, length, angle):
    return start[0] + length * cos(angle), start[1] + length * sin(angle)


def on_page(point):
    return point[0] + FIRST_SPACE[0], point[1] + FIRST_SPACE[1]


def centre(space):
    return on_page(PRINTED.centre(hex_of(space)))


def outline(space, share=1):
    return [polar(centre(space), share * PRINTED.side, tau * (corner - 0.5) / 6) for corner in range(6)]
