"""`flareboard trace`."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from flareboard.board.hex_layout import Pixel
from flareboard.board.hexes import Space, hex_of, reading_order
from flareboard.errors import FlareboardError, did_you_mean
from flareboard.files.pictures import open_picture
from flareboard.files.shrinking import reduction_of
from flareboard.games.deep_rock import terms
from flareboard.games.deep_rock.editor.kit import CaveKit
from flareboard.games.deep_rock.mission import Board
from flareboard.tools.editing.kits import load_kit
from flareboard.tools.tracing.deep_rock.legend import GROUNDS, NO_ICON, icons_of
from flareboard.tools.tracing.deep_rock.reader import GAME_ID, LAYOUT, CaveReader
from flareboard.tools.tracing.finding import find_corners, settled
from flareboard.tools.tracing.lattice import PAGE_SIDE, Lattice, corner_spaces, on_paper

_BY_ROWS = (0, 1, 3, 2)  # From clockwise to A1, A15, O1 and O15, and back.
_MARKS = {terms.ROCK: "#", terms.FLOOR: ".", terms.PIT: "o", terms.HIDDEN: "?"}


class Traced(NamedTuple):
    corners: dict[Space, tuple[int, int]]
    spaces: dict[Space, str]
    icons: dict[str, list[Space]]
    unsure: list[Space]
    unknown: list[Space]

    def lines(self) -> list[str]:
        rows: dict[int, str] = {}
        for space, ground in self.spaces.items():
            cell = hex_of(space)
            rows[cell.r] = rows.get(cell.r, space[0]).ljust(2 + cell.column) + _MARKS[ground]
        lists = self.icons | {"unsure": self.unsure, "unknown": self.unknown}
        return [*rows.values(), *(f"{name}: {' '.join(spaces)}" for name, spaces in lists.items() if spaces)]


def trace(
    path: Path, corners: Sequence[Pixel] | None, examples: Sequence[tuple[str, str]], page: int = 1
) -> Traced:
    """The examples are remembered only if the page could be read."""
    kit, grid = load_kit(GAME_ID), Board().grid
    assert isinstance(kit, CaveKit)
    kinds = [*GROUNDS, *icons_of(kit.box), NO_ICON]
    examples = [_checked(kind, space, kinds, grid.spaces) for kind, space in examples]
    picture, lattice = open_picture(path, PAGE_SIDE, page), Lattice.of_hexes(grid, LAYOUT)
    picture, scale = on_paper(picture), reduction_of(picture)
    if corners:
        given = [(corners[each][0] / scale, corners[each][1] / scale) for each in _BY_ROWS]
        if lattice.refusal(given):
            raise FlareboardError(
                "Those corners do not span a board. Give the middles of A1, A15, O1 and O15."
            )
        handles = settled(picture, lattice, given)
    else:
        handles = find_corners(picture, lattice)
    if not handles:
        advice = " at those corners." if corners else ". Turn it upright, or give its --corners."
        raise FlareboardError(f"No board was found in {path}{advice}")
    reader = CaveReader(kit, grid, picture, handles)
    for kind, space in examples:
        reader.teach(space, kind)
    reading, names = reader.read(), corner_spaces(grid)
    if examples:
        reader.remember()
    icons: dict[str, list[Space]] = {}
    for space in sorted(reading.icons, key=reading_order):
        icons.setdefault(reading.icons[space], []).append(space)
    return Traced(
        {names[n]: (round(handles[n][0] * scale), round(handles[n][1] * scale)) for n in _BY_ROWS},
        {space: reading.grounds[space] for space in grid.spaces},
        icons,
        sorted(reading.unsure, key=reading_order),
        sorted(reading.unknown, key=reading_order),
    )


def _checked(kind: str, space: str, kinds: Sequence[str], spaces: Sequence[Space]) -> tuple[str, Space]:
    plain_kind, plain_space = "-".join(kind.lower().split()), space.strip().upper()
    if plain_kind not in kinds:
        raise FlareboardError(f'"{kind}" is not a kind of ground or icon.{did_you_mean(plain_kind, kinds)}')
    if plain_space not in spaces:
        raise FlareboardError(f'"{space}" is not a space of the board, such as B7.')
    return plain_kind, plain_space
