"""A board's grid, and a picture straightened to lie under it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from math import ceil, dist
from typing import NamedTuple, Self

from PIL import Image

from flareboard.board.hex_grid import HexGrid
from flareboard.board.hex_layout import HexLayout, Pixel
from flareboard.board.hexes import Space, hex_of
from flareboard.errors import FlareboardError
from flareboard.tools.tracing.perspective import Perspective, Quad, is_clockwise

PAGE_SIDE = 3200  # Pixels along a page's longest side, which leave a map on half of it sharp.
_LONGEST_SIDE = 2400  # Of a straightened picture.
_FEWEST_PIXELS_ACROSS_A_CELL = 10


@dataclass(frozen=True)
class Lattice:
    """In the coordinates of the game's scene."""

    cells: Sequence[Sequence[Pixel]]  # Each one's outline.
    corners: Quad  # Where the four handles belong.
    pitch: float  # The width of a cell.

    @classmethod
    def of_hexes(cls, grid: HexGrid, layout: HexLayout) -> Self:
        corners = [layout.centre(hex_of(space)) for space in corner_spaces(grid)]
        if not is_clockwise(corners):
            raise FlareboardError("This board is too narrow to trace. Give it more rows or columns.")
        return cls([layout.corners(hex_of(space)) for space in grid.spaces], corners, layout.width)

    @classmethod
    def of_squares(cls, columns: int, rows: int, side: float) -> Self:
        places = product(range(rows), range(columns))
        cells = [rectangle(column * side, row * side, side, side) for row, column in places]
        return cls(cells, rectangle(0, 0, columns * side, rows * side), side)

    @cached_property
    def bounds(self) -> tuple[float, float, float, float]:
        """Left, top, width and height."""
        xs, ys = zip(*(point for cell in self.cells for point in cell), strict=True)
        return min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)

    def pitch_between(self, handles: Quad) -> float:
        """How many of the picture's pixels a cell is across."""
        return self.pitch * _perimeter(handles) / _perimeter(self.corners)

    def refusal(self, handles: Quad) -> str | None:
        if not is_clockwise(handles):
            return "The handles have crossed. Put each back on its own corner."
        if self.pitch_between(handles) < _FEWEST_PIXELS_ACROSS_A_CELL:
            return "The board is too small in this picture. Spread the handles, or use a larger picture."
        return None


class Straight(NamedTuple):
    """A picture seen squarely, and where it lies in the scene."""

    image: Image.Image
    origin: Pixel
    scale: float  # Pixels to a unit of the scene.

    def pixel(self, point: Pixel) -> Pixel:
        return (point[0] - self.origin[0]) * self.scale, (point[1] - self.origin[1]) * self.scale

    def cut(self, outline: Quad) -> Image.Image:
        """What lies in an upright rectangle of the scene."""
        return self.image.crop((*self.pixel(outline[0]), *self.pixel(outline[2])))


def straighten(
    picture: Image.Image, lattice: Lattice, handles: Quad, pitch: float, margin: float = 0
) -> Straight:
    """With cells `pitch` pixels across, or fewer on a huge board, and `margin` cells to spare all round."""
    left, top, width, height = lattice.bounds
    spare = margin * lattice.pitch
    scale = min(pitch / lattice.pitch, _LONGEST_SIDE / max(width, height))
    size = ceil((width + 2 * spare) * scale), ceil((height + 2 * spare) * scale)
    frame = Straight(picture, (left - spare, top - spare), scale)
    # A transform only samples, so thin lines would flicker unless the picture were reduced first.
    factor = max(1, round(lattice.pitch_between(handles) / (lattice.pitch * scale)))
    view = Perspective.between(
        [frame.pixel(corner) for corner in lattice.corners], [(x / factor, y / factor) for x, y in handles]
    )
    image = picture.reduce(factor).transform(
        size, Image.Transform.PERSPECTIVE, view.coefficients, Image.Resampling.BILINEAR
    )
    return frame._replace(image=image)


def on_paper(picture: Image.Image) -> Image.Image:
    """White shows through wherever it is transparent."""
    if picture.mode == "RGB":
        return picture
    paper = Image.new("RGB", picture.size, "white")
    paper.paste(picture, mask=picture)
    return paper


def corner_spaces(grid: HexGrid) -> list[Space]:
    """Clockwise from the top left."""
    top, bottom = (
        [space for space in grid.spaces if hex_of(space).r == hex_of(end).r]
        for end in (grid.spaces[0], grid.spaces[-1])
    )
    return [top[0], top[-1], bottom[-1], bottom[0]]


def centres_of(grid: HexGrid, layout: HexLayout) -> Mapping[Space, Pixel]:
    return {space: layout.centre(hex_of(space)) for space in grid.spaces}


def rectangle(left: float, top: float, width: float, height: float) -> Quad:
    return [(left, top), (left + width, top), (left + width, top + height), (left, top + height)]


def _perimeter(quad: Quad) -> float:
    return sum(dist(quad[corner - 1], quad[corner]) for corner in range(4))
