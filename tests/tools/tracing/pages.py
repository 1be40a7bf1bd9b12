"""Imitations of a printed mission page, and of a photo of it. They use none of the program's own art.

Rock is near-black with a thin blue outline, floor is mottled brown with glowing flares, pits are black with a
ragged brown rim, hidden caves are dark with no grid, and icons sit on top of all four.
"""

import io
from math import cos, sin, tau
from random import Random
from typing import NamedTuple

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from flareboard.board.hex_layout import HexLayout
from flareboard.board.hexes import hex_of
from flareboard.files.catalogue import load_mission
from flareboard.games.deep_rock.setup import FLARE_MARK, segment_marks
from flareboard.tools.editing.kits import load_kit
from flareboard.tools.tracing.lattice import Lattice, rectangle
from flareboard.tools.tracing.perspective import Perspective

KINDS = ("rock", "floor", "pit", "hidden")
PAGE = (2400, 1860)
PRINTED = HexLayout(side=44)
FIRST_SPACE = (1170, 480)  # The map takes the right half of the page.
ICON_COLOURS = ("#e8e4d8", "#d23c32", "#3fae57", "#f0c030", "#8a52c8", "#38b8d8", "#70757c")


class Conditions(NamedTuple):
    skew: float  # How far each corner of the page strays, as a share of its size.
    shade: float  # How much of the light the darkest part loses.
    glare: int  # Levels added at the brightest part.
    blur: float
    grain: int
    quality: int
    slip: float  # How far a handle may be from its place, in spaces.


SCAN = Conditions(skew=0.01, shade=0.1, glare=0, blur=0.5, grain=3, quality=85, slip=0.15)
PHOTO = Conditions(skew=0.06, shade=0.45, glare=14, blur=1.0, grain=8, quality=60, slip=0.3)
POOR_PHOTO = Conditions(skew=0.1, shade=0.65, glare=35, blur=1.6, grain=14, quality=35, slip=0.4)


class Cave(NamedTuple):
    mission: object
    kinds: dict
    flares: list
    occupied: list


class Photo(NamedTuple):
    image: Image.Image
    corners: list  # Where the corner spaces truly are.
    handles: list


def cave_of(mission_id):
    """A shipped map, with more pits dug, since it has too few to measure by."""
    mission, kit = load_mission(mission_id), load_kit("deep-rock", mission_id)
    state = kit.table(mission).state
    kinds = {space: kind if kind in KINDS else "floor" for space, kind in state.terrain.items()}
    luck = Random(mission_id)
    for start in luck.sample([space for space in kinds if kinds[space] == "floor"], 3):
        beside = [space for space in mission.board.grid.neighbours[start] if kinds[space] == "floor"]
        kinds |= dict.fromkeys([start, *beside[: luck.randint(1, 3)]], "pit")
    marks = [
        mark for segment in mission.segments for mark in segment_marks(mission, kit.box, segment).items()
    ]
    flares = [space for space, mark in marks if mark == FLARE_MARK and kinds[space] == "floor"]
    return Cave(mission, kinds, flares, [*mission.deposits, *mission.exits, *(p.at for p in mission.pieces)])


def examples_of(cave, seed, each=2):
    """Picked blindly, so some have an icon on them."""
    luck, examples = Random(seed), {}
    for kind in KINDS:
        spaces = [space for space in cave.kinds if cave.kinds[space] == kind]
        examples |= dict.fromkeys(luck.sample(spaces, min(each, len(spaces))), kind)
    return examples


def photo_of(cave, seed, conditions=PHOTO):
    luck = Random(seed)
    page, frame = printed_page(cave, luck), rectangle(0, 0, *PAGE)
    stray = conditions.skew
    held = [
        (x + luck.uniform(-stray, stray) * PAGE[0], y + luck.uniform(-stray, stray) * PAGE[1])
        for x, y in frame
    ]
    view = Perspective.between(frame, held)
    lattice = Lattice.of_hexes(cave.mission.board.grid, PRINTED)
    corners = [view.of(on_page(corner)) for corner in lattice.corners]
    back = Perspective.between(held, frame).coefficients
    image = page.transform(
        PAGE, Image.Transform.PERSPECTIVE, back, Image.Resampling.BILINEAR, fillcolor="#54402c"
    )
    slip = conditions.slip * lattice.pitch_between(corners)
    handles = [polar(corner, luck.uniform(0.5, 1) * slip, luck.uniform(0, tau)) for corner in corners]
    return Photo(developed(image, luck, conditions), corners, handles)


def developed(image, luck, conditions):
    tint = [luck.uniform(0.85, 1) for _ in "RGB"]
    light = noise(luck, (4, 3), 255 * (1 - conditions.shade), 255)
    tinted = Image.merge("RGB", [light.point(lambda level, share=share: level * share) for share in tint])
    image = ImageChops.multiply(image, tinted).filter(ImageFilter.GaussianBlur(conditions.blur))
    image = ImageChops.add(image, noise(luck, (4, 3), 0, conditions.glare).convert("RGB"))
    image = ImageChops.add(
        image, noise(luck, PAGE, 0, 2 * conditions.grain).convert("RGB"), 1, -conditions.grain
    )
    image.save(file := io.BytesIO(), "JPEG", quality=conditions.quality)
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
    fill("rock", ink(10, 11, 15), ink(27, 29, 37))
    fill("floor", ink(66, 44, 28), ink(146, 106, 68))
    fill("pit", ink(5, 5, 5), ink(12, 10, 9))
    blue, seam, rim = ink(48, 88, 140), luck.choice([ink(38, 26, 18), ink(170, 140, 104)]), ink(104, 72, 44)
    for kind, colour in (("rock", blue), ("floor", seam)):
        for space in spaces[kind]:
            pen.line([*outline(space), outline(space)[0]], colour, 2)
    draw_rims(pen, cave, luck, rim)
    fill("hidden", ink(18, 17, 19), ink(44, 40, 42))
    for space in cave.flares:
        glow = Image.radial_gradient("L").resize((130, 130)).point(lambda level: max(0, 210 - 1.25 * level))
        page.paste(luck.choice(["#ffd070", "#90ffb0"]), [round(at - 65) for at in centre(space)], glow)
    for space in [*cave.occupied, *(space for space in cave.kinds if luck.random() < 0.08)]:
        draw_icon(pen, centre(space), luck)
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


def draw_icon(pen, at, luck):
    at = polar(at, luck.uniform(0, 0.08) * PRINTED.width, luck.uniform(0, tau))
    radius = luck.uniform(0.2, 0.38) * PRINTED.width
    shape = (at, radius), luck.choice([4, 6, 24]), luck.uniform(0, 90)
    pen.regular_polygon(*shape, fill=luck.choice(ICON_COLOURS), outline="white", width=2)
    pen.text(at, luck.choice("123?MN"), "black", anchor="mm", font_size=round(radius))


def noise(luck, size, low, high):
    coarse = Image.frombytes("L", size, luck.randbytes(size[0] * size[1]))
    return coarse.point(lambda level: low + (high - low) * level / 255).resize(
        PAGE, Image.Resampling.BILINEAR
    )


def polar(start, length, angle):
    return start[0] + length * cos(angle), start[1] + length * sin(angle)


def on_page(point):
    return point[0] + FIRST_SPACE[0], point[1] + FIRST_SPACE[1]


def centre(space):
    return on_page(PRINTED.centre(hex_of(space)))


def outline(space):
    return [on_page(corner) for corner in PRINTED.corners(hex_of(space))]
