"""How a flat page looks from an angle."""

from collections.abc import Sequence
from typing import NamedTuple, Self

from flareboard.board.hex_layout import Pixel

Quad = Sequence[Pixel]  # Four corners, clockwise from the top left.
_Row = tuple[float, float, float]


class Perspective(NamedTuple):
    """A homography: a 3 by 3 matrix that takes the points of one plane to those of another."""

    across: _Row
    down: _Row
    depth: _Row

    @classmethod
    def between(cls, start: Quad, end: Quad) -> "Perspective":
        return cls._from_unit_square(end)._after(cls._from_unit_square(start)._inverse())

    def of(self, point: Pixel) -> Pixel:
        across, down, depth = (row[0] * point[0] + row[1] * point[1] + row[2] for row in self)
        return across / depth, down / depth

    @property
    def coefficients(self) -> list[float]:
        """As Pillow takes them."""
        return [value / self.depth[2] for row in self for value in row][:-1]

    @classmethod
    def _from_unit_square(cls, quad: Quad) -> Self:
        (x0, y0), (x1, y1), (x2, y2), (x3, y3) = quad
        skew_x, skew_y = x0 - x1 + x2 - x3, y0 - y1 + y2 - y3
        area = (x1 - x2) * (y3 - y2) - (x3 - x2) * (y1 - y2)
        lean_across = (skew_x * (y3 - y2) - (x3 - x2) * skew_y) / area
        lean_down = ((x1 - x2) * skew_y - skew_x * (y1 - y2)) / area
        return cls(
            (x1 - x0 + lean_across * x1, x3 - x0 + lean_down * x3, x0),
            (y1 - y0 + lean_across * y1, y3 - y0 + lean_down * y3, y0),
            (lean_across, lean_down, 1),
        )

    def _inverse(self) -> "Perspective":
        """Up to a factor, which does not matter in a perspective."""
        first, second, third = zip(*self, strict=True)
        return Perspective(_cross(second, third), _cross(third, first), _cross(first, second))

    def _after(self, earlier: "Perspective") -> "Perspective":
        first, second, third = zip(*earlier, strict=True)
        return Perspective(*((_dot(row, first), _dot(row, second), _dot(row, third)) for row in self))


def is_clockwise(quad: Quad) -> bool:
    """Whether it turns right at every corner, as any view of a rectangle from the front does."""

    def turn(before: Pixel, at: Pixel, after: Pixel) -> float:
        return (at[0] - before[0]) * (after[1] - at[1]) - (at[1] - before[1]) * (after[0] - at[0])

    return all(turn(quad[corner - 2], quad[corner - 1], quad[corner]) > 0 for corner in range(4))


def _dot(one: Sequence[float], other: Sequence[float]) -> float:
    return sum(a * b for a, b in zip(one, other, strict=True))


def _cross(one: Sequence[float], other: Sequence[float]) -> _Row:
    (a, b, c), (x, y, z) = one, other
    return b * z - c * y, c * x - a * z, a * y - b * x
