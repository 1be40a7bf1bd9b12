"""Floor plans as text: a letter for each cell, and a character for each border.

+-+-+-+
|a b c|
+-+=+ +
|d d|e|
+-+-+-+
"""

from collections.abc import Iterator, Mapping

from flareboard.board.zone_plan import DIRECTIONS, Border, Cell, Edge, Plan, Zone, border_between
from flareboard.errors import FlareboardError
from flareboard.limits import MOST_CELLS_ACROSS

EDGES = {edge.value: edge for edge in Edge} | {"-": Edge.WALL}


def read_drawing(drawing: str, kinds: Mapping[Zone, str], usual_kind: str) -> Plan:
    """Zones that `kinds` leaves out are of the usual kind. A blank cell is off the board."""
    text = _Text(drawing)
    zones = dict(text.cells())
    if any(max(cell) >= MOST_CELLS_ACROSS for cell in zones):
        raise FlareboardError(f"The map is too large: the limit is {MOST_CELLS_ACROSS} cells each way.")
    letters = set(zones.values())
    in_other_case = {letter.swapcase(): letter for letter in letters if letter.swapcase() not in letters}
    kinds = {in_other_case.get(zone, zone): kind for zone, kind in kinds.items()}
    if not zones:
        raise FlareboardError("The map has no zones. Draw each cell as a letter between its walls.")
    if unknown := sorted(set(kinds) - letters):
        raise FlareboardError(f'There is no zone "{unknown[0]}" on the map.')
    borders = [border_between(cell, cell.shifted(*direction)) for cell in zones for direction in DIRECTIONS]
    edges = {border: text.edge(border) for border in borders}
    return Plan(zones, edges, {zone: kinds.get(zone, usual_kind) for zone in zones.values()})


def redraw(drawing: str, changes: Mapping[Border, Edge]) -> str:
    """The same drawing with these borders changed."""
    text = _Text(drawing)
    for border, edge in changes.items():
        text.write(border, edge)
    return "\n".join(text.lines)


class _Text:
    def __init__(self, drawing: str) -> None:
        self.lines = drawing.replace("\r\n", "\n").split("\n")
        self._top = next((number for number, line in enumerate(self.lines) if line.strip()), 0)
        self._left = min((len(line) - len(line.lstrip()) for line in self.lines if line.strip()), default=0)

    def cells(self) -> Iterator[tuple[Cell, Zone]]:
        for row, line in enumerate(self.lines[self._top + 1 :: 2]):
            for column, letter in enumerate(line[self._left + 1 :: 2]):
                if letter.isalnum():
                    yield Cell(column, row), letter
                elif letter != " ":
                    raise FlareboardError(
                        f'The map has "{letter}" where row {row + 1} needs a zone\'s letter.'
                    )

    def edge(self, border: Border) -> Edge:
        line, place = self._place(border)
        character = self.lines[line].ljust(place + 1)[place] if line < len(self.lines) else " "
        if character not in EDGES:
            raise FlareboardError(
                f'The map has "{character}" between two cells. Use | or - for a wall, a blank for a gap, '
                "/ = or x for an open, closed or destroyed door, or o for an airlock."
            )
        return EDGES[character]

    def write(self, border: Border, edge: Edge) -> None:
        line, place = self._place(border)
        lies_flat = border[0].column == border[1].column
        character = "-" if edge is Edge.WALL and lies_flat else edge.value
        self.lines[line] = self.lines[line][:place].ljust(place) + character + self.lines[line][place + 1 :]

    def _place(self, border: Border) -> tuple[int, int]:
        one, other = border
        return self._top + one.row + other.row + 1, self._left + one.column + other.column + 1
