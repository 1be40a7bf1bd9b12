"""Proposing a tile's walls and doors. A wall is a thick ridge along a border, and a door interrupts it."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from flareboard.board.tiles import TILE_SIZE
from flareboard.board.zone_plan import Border, Edge
from flareboard.games.zombicide.editor.sketch import BORDERS, CELLS, Sketch, is_on_rim
from flareboard.tools.tracing.arrays import Floats
from flareboard.tools.tracing.zombicide.cutting import CELL

_DEPTH = 16  # Pixels to each side of a border.
_ENDS, _MIDDLE = np.r_[5:16, CELL - 16 : CELL - 5], slice(CELL // 2 - 6, CELL // 2 + 6)  # Along it.
_FLOORS = slice(0, _DEPTH - 8), slice(_DEPTH + 8, None)  # Across it.
_INNER, _RIM = slice(_DEPTH - 6, _DEPTH + 6), slice(_DEPTH, _DEPTH + 5)
_THINNEST = 4  # Pixels. A tile has only half of a wall on its rim.
_DIMMEST = 25  # Added to every level, so that noise in the dark does not count as contrast.
_FAINTEST_WALL, _FAINTEST_LINE = 0.05, 0.06  # Differences of the levels' logarithms.
_WALL_SHARE, _RIM_SHARE, _DOOR_SHARE = 0.4, 0.6, 0.7  # Of the height of the page's usual wall.


class _Strip(NamedTuple):
    """The colours across a border, at its two ends and in its middle."""

    ends: Floats
    middle: Floats
    is_on_rim: bool

    @property
    def floors(self) -> Floats:
        return np.array([np.median(self.ends[side], axis=0) for side in _FLOORS[self.is_on_rim :]])

    def ridge(self, width: int) -> tuple[float, NDArray[np.intp]]:
        """How far the `width` most unlike rows near the border are from both floors, and which they are."""
        span, width = (_RIM, width // 2) if self.is_on_rim else (_INNER, width)
        colours, floors = self.ends[span], self.floors
        unlike = np.abs(colours - colours.clip(floors.min(axis=0), floors.max(axis=0))).mean(axis=1)
        rows = unlike.argsort()[-width:]
        return float(unlike[rows[0]]), span.start + rows


def propose(tiles: Sequence[Image.Image]) -> list[Sketch]:
    """For the tiles of one page, which show together how walls stand out."""
    strips = [{border: _strip(levels, border) for border in BORDERS} for levels in map(_levels, tiles)]
    heights = [strip.ridge(_THINNEST)[0] for tile in strips for strip in tile.values() if not strip.is_on_rim]
    usual_height = float(np.quantile(heights, 0.8))
    return [_with_rooms({at: _edge(strip, usual_height) for at, strip in tile.items()}) for tile in strips]


def _with_rooms(edges: dict[Border, Edge]) -> Sketch:
    """A Zone that opens onto no other but by a door is a room, and runs on where its rim shows no wall."""
    sketch = Sketch(edges)
    for cell in CELLS:
        zone = sketch.zone_of(cell)
        bounds = {edges[at] for at in BORDERS if not is_on_rim(at) and (at[0] in zone) != (at[1] in zone)}
        if bounds and Edge.OPEN not in bounds:
            sketch.kinds[cell] = "room"
            edges |= {at: Edge.CARRIES_ON for at in BORDERS if cell in at and edges[at] is Edge.OPEN}
    return sketch


def _levels(tile: Image.Image) -> Floats:
    return np.log(np.asarray(tile, np.float32) + _DIMMEST)


def _strip(levels: Floats, border: Border) -> _Strip:
    """At the rim, the tile lies on the second side."""
    one, other = border
    line, place = (other.column, other.row) if one.row == other.row else (other.row, other.column)
    lying = levels.swapaxes(0, 1) if one.row == other.row else levels
    rows = (line * CELL + np.arange(-_DEPTH, _DEPTH)).clip(0, TILE_SIZE * CELL - 1)
    strip = lying[rows[::-1] if line == TILE_SIZE else rows, place * CELL : (place + 1) * CELL]
    ends, middle = (np.median(strip[:, part], axis=1) for part in (_ENDS, _MIDDLE))
    return _Strip(ends, middle, line % TILE_SIZE == 0)


def _edge(strip: _Strip, usual_height: float) -> Edge:
    height, rows = strip.ridge(_THINNEST)
    if height > max(_FAINTEST_WALL, usual_height * (_RIM_SHARE if strip.is_on_rim else _WALL_SHARE)):
        change = np.abs(strip.middle[rows] - strip.ends[rows]).mean(axis=0).max()
        return Edge.OPEN_DOOR if change > _DOOR_SHARE * max(height, usual_height) else Edge.WALL
    if strip.is_on_rim:
        return Edge.OPEN
    marked = max(strip.ridge(1)[0], float(np.ptp(strip.floors, axis=0).mean()) / 2)
    return Edge.OPEN if marked > _FAINTEST_LINE else Edge.CARRIES_ON
