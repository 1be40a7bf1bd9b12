"""Where hexes lie in a picture."""

from math import cos, radians, sin, sqrt
from typing import NamedTuple

from flareboard.board.hexes import DIRECTIONS, Hex

Pixel = tuple[float, float]


class HexLayout(NamedTuple):
    """The centre of A1 is at (0, 0)."""

    side: float

    @property
    def width(self) -> float:
        return self.side * sqrt(3)

    def centre(self, cell: Hex) -> Pixel:
        return cell.column * self.width / 2, cell.r * self.side * 1.5

    def corners(self, cell: Hex) -> list[Pixel]:
        """Clockwise. Corner n and the next one end the edge that faces direction n."""
        x, y = self.centre(cell)
        angles = [radians(60 * corner - 30) for corner in range(6)]
        return [(x + self.side * cos(angle), y + self.side * sin(angle)) for angle in angles]

    def hex_at(self, x: float, y: float) -> Hex:
        row = round(y / (self.side * 1.5))
        guess = Hex(round(x / self.width - row / 2), row)

        def squared_distance(cell: Hex) -> float:
            centre_x, centre_y = self.centre(cell)
            return (centre_x - x) ** 2 + (centre_y - y) ** 2

        return min([guess, *(guess.plus(direction) for direction in DIRECTIONS)], key=squared_distance)
