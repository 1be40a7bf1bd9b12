"""Pointy-top hexes in axial coordinates, their readable names, and shapes made of them."""

import re
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from string import ascii_uppercase
from typing import NamedTuple

Space = str  # Row letters, then the column's number: "F7".

_NAME = re.compile(r"([A-Z]{1,2})([1-9][0-9]{0,2})")


class Hex(NamedTuple):
    q: int
    r: int

    @classmethod
    def at(cls, row: int, column: int) -> "Hex":
        """From doubled columns, in which neighbours in a row are two apart."""
        return cls((column - row) // 2, row)

    @property
    def column(self) -> int:
        return 2 * self.q + self.r

    def plus(self, other: "Hex") -> "Hex":
        return Hex(self.q + other.q, self.r + other.r)

    def minus(self, other: "Hex") -> "Hex":
        return Hex(self.q - other.q, self.r - other.r)

    def times(self, factor: int) -> "Hex":
        return Hex(self.q * factor, self.r * factor)

    def turned(self, sixths: int) -> "Hex":
        """Turned clockwise about the origin."""
        q, r = self
        for _ in range(sixths % 6):
            q, r = -r, q + r
        return Hex(q, r)

    def mirrored(self) -> "Hex":
        """With left and right changed over."""
        return Hex(-self.q - self.r, self.r)

    def distance(self, other: "Hex") -> int:
        q, r = self.q - other.q, self.r - other.r
        return max(abs(q), abs(r), abs(q + r))

    def dot(self, other: "Hex") -> int:
        """Proportional to the dot product of the two as arrows on the table."""
        return self.column * other.column + 3 * self.r * other.r


ORIGIN = Hex(0, 0)
COMPASS = ("e", "se", "sw", "w", "nw", "ne")  # A facing or a turn counts clockwise from east.
DIRECTIONS = tuple(Hex(1, 0).turned(sixths) for sixths in range(6))


def is_space_name(text: str) -> bool:
    return _NAME.fullmatch(text) is not None


def row_name(row: int) -> str:
    lap, letter = divmod(row, len(ascii_uppercase))
    return (ascii_uppercase[lap - 1] if lap else "") + ascii_uppercase[letter]


def name_of(cell: Hex) -> Space:
    """Names do not depend on the board's outline, so a row with a notch starts at 2."""
    return f"{row_name(cell.r)}{cell.column // 2 + 1}"


@cache
def hex_of(space: Space) -> Hex:
    match = _NAME.fullmatch(space)
    if match is None:
        raise ValueError(f'"{space}" is not the name of a space, such as "F7".')
    row = -1
    for letter in match[1]:
        row = (row + 1) * len(ascii_uppercase) + ascii_uppercase.index(letter)
    return Hex.at(row, 2 * (int(match[2]) - 1) + row % 2)


@cache
def reading_order(space: Space) -> tuple[int, int]:
    cell = hex_of(space)
    return cell.r, cell.q


@lru_cache(maxsize=1 << 14)
def distance(start: Space, end: Space) -> int:
    return hex_of(start).distance(hex_of(end))


def direction_toward(start: Space, end: Space) -> int:
    """The facing that points most nearly at `end`."""
    arrow = hex_of(end).minus(hex_of(start))
    return max(range(6), key=lambda facing: DIRECTIONS[facing].dot(arrow))


def is_behind(space: Space, facing: int, other: Space) -> bool:
    """Whether `other` lies in the wedge between the two rear diagonals, these included."""
    arrow = hex_of(other).minus(hex_of(space)).turned(-facing)
    return arrow != ORIGIN and arrow.q <= 0 and arrow.q + arrow.r <= 0


def read_drawing(drawing: str) -> dict[tuple[int, int], str]:
    """Each mark by its line and character, with lines counted from the first that is not blank."""
    lines = drawing.splitlines()
    while lines and not lines[0].strip():
        del lines[0]
    marks = {
        (row, column): mark
        for row, line in enumerate(lines)
        for column, mark in enumerate(line)
        if mark != " "
    }
    if len({(row + column) % 2 for row, column in marks}) > 1:
        raise ValueError("Spaces must be two characters apart, with every other line shifted by one.")
    return marks


@cache
def read_shape(drawing: str) -> dict[Hex, str]:
    """A drawing's marks, counted from its first one, which is the shape's anchor."""
    marks = read_drawing(drawing)
    first_row, first_column = min(marks, default=(0, 0))
    return {Hex.at(row - first_row, column - first_column): mark for (row, column), mark in marks.items()}


def placed(shape: Iterable[Hex], anchor: Hex, turn: int) -> list[Hex]:
    return [anchor.plus(cell) for cell in _turned(tuple(shape), turn)]


@lru_cache(maxsize=512)
def _turned(shape: tuple[Hex, ...], turn: int) -> tuple[Hex, ...]:
    return tuple(cell.turned(turn) for cell in shape)


@lru_cache(maxsize=1024)
def laid_shape(drawing: str, anchor: Hex, turn: int, flipped: bool = False) -> dict[Hex, str]:
    """A drawing's marks where they come to lie. It is flipped first, and then turned."""
    shape = read_shape(drawing)
    cells = [cell.mirrored() if flipped else cell for cell in shape]
    return dict(zip(placed(cells, anchor, turn), shape.values(), strict=True))


def write_shape(marks: Mapping[Hex, str]) -> str:
    """The drawing that `read_shape` reads."""
    left, rows = min(cell.column for cell in marks), [cell.r for cell in marks]
    lines = [""] * (max(rows) - min(rows) + 1)
    for cell in sorted(marks, key=lambda cell: cell.column):
        row = cell.r - min(rows)
        lines[row] = lines[row].ljust(cell.column - left) + marks[cell]
    return "\n".join(lines) + "\n"


def fits(shape: Iterable[Hex], outline: Iterable[Hex]) -> list[tuple[Hex, int]]:
    """Every anchor and turn with which the shape fills the outline exactly."""
    cells, wanted = tuple(shape), set(outline)
    found = []
    for turn in range(6) if cells and len(cells) == len(wanted) else ():
        turned = _turned(cells, turn)
        anchor = min(wanted).minus(min(turned))
        if all(anchor.plus(cell) in wanted for cell in turned):
            found.append((anchor, turn))
    return found
