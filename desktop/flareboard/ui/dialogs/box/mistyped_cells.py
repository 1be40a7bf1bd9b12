"""What was typed into a table and not understood. It outlasts a search, or a look at another deck."""

from collections.abc import Callable
from dataclasses import dataclass, field

from flareboard.tools.box_editing import Key

Cell = tuple[Key | None, str]  # Its row and its column. The row that adds a card has no key.


@dataclass
class MistypedCells:
    texts: dict[Cell, str] = field(default_factory=dict)
    problems: dict[Cell, str] = field(default_factory=dict)

    def forget(self, row: Key | None, column: str) -> None:
        self.forget_problem(row, column)
        _drop(self.texts, _read_together(row, column))

    def forget_problem(self, row: Key | None, column: str) -> None:
        _drop(self.problems, _read_together(row, column))

    def keep_rows(self, exists: Callable[[Key], object]) -> None:
        for cells in (self.texts, self.problems):
            _drop(cells, lambda cell: bool(cell[0] and not exists(cell[0])))


def _read_together(row: Key | None, column: str) -> Callable[[Cell], bool]:
    """A new row is read as a whole, and any other a cell at a time."""
    return lambda cell: cell[0] == row and (row is None or cell[1] == column)


def _drop(cells: dict[Cell, str], is_dropped: Callable[[Cell], bool]) -> None:
    for cell in [*filter(is_dropped, cells)]:
        del cells[cell]
