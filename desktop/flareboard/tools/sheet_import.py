"""What a sheet's rows would change in a table of the box, or else which cells are at fault."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches
from functools import cache
from itertools import chain, repeat
from typing import NamedTuple
from unicodedata import normalize

from flareboard.errors import FlareboardError
from flareboard.files.sheets import ROWS_SEARCHED_FOR_HEADINGS, Rows
from flareboard.files.spelling import folded
from flareboard.limits import MOST_SHEET_ROWS
from flareboard.table.components import Component
from flareboard.tools.box_editing import BoxEditor, Key, unused_ids
from flareboard.tools.box_table import DOES, BoxTable, CellError

MOST_PROBLEMS = 20
_HEADINGS = {"count": "copies", "art": "picture"}
_OTHER_HEADINGS = {
    "name": ("card", "card-name", "title"),
    "count": ("qty", "quantity", "in-the-box"),
    DOES: ("effect", "effects"),
    "text": ("description",),
}
_NEAR_ENOUGH_FOR_A_TYPO = 0.75
_SPREADSHEET_ERRORS = ("#NAME?", "#VALUE!", "#REF!", "#DIV/0!", "#N/A", "#NUM!", "#NULL!", "#ERROR!")


def heading_of(column: str) -> str:
    return _HEADINGS.get(column, column).replace("_", " ")


@cache
def _columns_by_heading(columns: tuple[str, ...]) -> dict[str, str]:
    others = {each: column for column in columns for each in _OTHER_HEADINGS.get(column, ())}
    return others | {folded(each): column for column in columns for each in (column, heading_of(column))}


def headings_in(row: Sequence[str], columns: Sequence[str] = ("name", "count", DOES, "text")) -> int:
    """How many columns the row names. It is no row of headings without "name"."""
    known = _columns_by_heading(tuple(columns))
    found = {known[word] for cell in row if (word := folded(cell)) in known}
    return len(found) if "name" in found else 0


class Row(NamedTuple):
    number: int  # As the spreadsheet shows it.
    cells: dict[str, str]  # By column.
    key: Key | None = None  # What it changes. None is found by its name, or else added.


@dataclass
class Import:
    components: dict[Key, Component] = field(default_factory=dict)  # In the sheet's order.
    problems: list[str] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)  # The headings of columns that mean nothing here.


def import_of_sheet(editor: BoxEditor, table: BoxTable, rows: Rows) -> Import:
    try:
        start, columns = _header(table, rows)
        typed = list(_rows_below(rows, start, columns))
    except FlareboardError as error:
        return Import(problems=[str(error)])
    found = import_of_rows(editor, table, typed)
    found.left_out = [cell for cell, column in zip(rows[start], columns, strict=True) if column == ""]
    return found


def import_of_rows(editor: BoxEditor, table: BoxTable, rows: Sequence[Row]) -> Import:
    if not 0 < len(rows) <= MOST_SHEET_ROWS:
        problem = f"There are too many rows: the limit is {MOST_SHEET_ROWS:,}."
        return Import(problems=[problem if rows else "There is no row below the headings."])
    found, keys = Import(), _keys(editor, table, rows)
    for row, key in zip(rows, keys, strict=True):
        try:
            found.components[key] = _component(table, row, key, key.within(editor.shipped))
        except CellError as error:
            found.problems.append(f'Row {row.number}, column "{heading_of(error.column)}": {error}')
            if len(found.problems) == MOST_PROBLEMS:
                break
    found.problems = found.problems or list(_rule_problems(editor, table, rows, found))[:MOST_PROBLEMS]
    return found


def _header(table: BoxTable, rows: Rows) -> tuple[int, list[str | None]]:
    """Its index, and each cell's column: "" under a heading that means nothing, and None under none."""
    counts = [headings_in(row, table.columns) for row in rows[:ROWS_SEARCHED_FOR_HEADINGS]]
    if not any(counts):
        raise FlareboardError('No column is headed "name". Put headings above: name, copies, does, text.')
    start, known = counts.index(max(counts)), _columns_by_heading(tuple(table.columns))
    columns = [known.get(folded(cell), "") if cell.strip() else None for cell in rows[start]]
    absent = [heading_of(column) for column in table.columns if column not in columns]
    for cell, column in zip(rows[start], columns, strict=True):
        if column and columns.count(column) > 1:
            raise FlareboardError(f'Row {start + 1}: two columns hold "{heading_of(column)}".')
        if column == "" and (near := get_close_matches(cell.lower(), absent, 1, _NEAR_ENOUGH_FOR_A_TYPO)):
            raise FlareboardError(f'Row {start + 1}: there is no column "{cell}". Did you mean "{near[0]}"?')
    return start, columns


def _rows_below(rows: Rows, start: int, columns: list[str | None]) -> Iterator[Row]:
    for number, row in enumerate(rows[start + 1 :], start + 2):
        if not "".join(row).strip() or row == rows[start]:
            continue
        for at, cell in enumerate(row):
            if cell.strip() and (at >= len(columns) or columns[at] is None):
                advice = "Give it one, or put quotes round a cell that holds a comma."
                raise FlareboardError(f'Row {number}, column {at + 1}: "{cell}" has no heading. {advice}')
        padded = row + [""] * (len(columns) - len(row))
        cells = {
            column: normalize("NFC", cell) for column, cell in zip(columns, padded, strict=False) if column
        }
        if "".join(cells.values()).strip() and not _is_total(cells):
            yield Row(number, cells)


def _is_total(cells: dict[str, str]) -> bool:
    """A row that only adds up the copies."""
    words = [
        cell.strip(" :").casefold() for column, cell in cells.items() if column != "count" and cell.strip()
    ]
    return words in (["total"], ["sum"])


def _keys(editor: BoxEditor, table: BoxTable, rows: Sequence[Row]) -> list[Key]:
    """The second row with a name is the second card with it, so that importing twice changes nothing."""
    named: defaultdict[str, list[Key]] = defaultdict(list)
    spoken_for = {row.key for row in rows}
    for id_, component in table.components.items():
        if (key := Key(table.section, id_)) not in spoken_for:
            named[_plain(component.name)].append(key)
    in_turn = {name: iter(keys) for name, keys in named.items()}
    keys = [row.key or next(in_turn.get(_plain(row.cells["name"]), iter(())), None) for row in rows]
    new = (row.cells["name"] for row, key in zip(rows, keys, strict=True) if key is None)
    ids = unused_ids(new, editor.box, editor.saved)
    return [key or Key(table.section, next(ids)) for key in keys]


def _plain(name: str) -> str:
    return " ".join(normalize("NFC", name).casefold().replace("’", "'").split())


def _component(table: BoxTable, row: Row, key: Key, shipped: Component | None) -> Component:
    for column, text in row.cells.items():
        if text in _SPREADSHEET_ERRORS:
            raise CellError(column, f"The spreadsheet took it for a formula ({text}). Type ' before it.")
    before, cells = key.within(table.box), row.cells
    if before and row.key is None and before.source != "yours":
        cells = cells | {"name": before.name}  # It differs in letter case at most.
    if "source" not in cells and cells.get(DOES, "").strip():
        cells = cells | {"source": "yours"}  # Words copied from a real card confirm even those of ours.
    return table.component(cells, before, shipped)


def _rule_problems(editor: BoxEditor, table: BoxTable, rows: Sequence[Row], found: Import) -> Iterator[str]:
    """A game's checks begin with the name of the component at fault."""
    known = set(editor.game.box_problems(editor.box))
    column = next((each for each in (DOES, "drawing") if each in table.columns), "name")
    for problem in editor.game.box_problems(editor.with_changes(found.components)):
        if problem not in known:
            names = zip(rows, (each.name for each in found.components.values()), strict=True)
            blamed = [(len(name), row.number) for row, name in names if problem.startswith(name)]
            yield f'Row {max(blamed)[1]}, column "{column}": {problem}' if blamed else problem


def import_of_paste(
    editor: BoxEditor, table: BoxTable, rows: Rows, keys: Sequence[Key | None], columns: Sequence[str]
) -> Import:
    """Rows with headings are a sheet. Others lie over these keys and columns, and then make new rows."""
    if any(headings_in(row) > 1 for row in rows[:ROWS_SEARCHED_FOR_HEADINGS]):
        return import_of_sheet(editor, table, rows)
    pasted = []
    for number, (row, key) in enumerate(zip(rows, chain(keys, repeat(None)), strict=False), 1):
        if "".join(row[len(columns) :]).strip():
            return Import(problems=[f"Row {number} has more cells than the table has columns."])
        if "".join(row).strip():
            cells = dict(zip(columns, row, strict=False))
            pasted.append(Row(number, cells if key else {"name": ""} | cells, key))
    if not pasted:
        return Import(problems=["Copy some rows first: name, copies, does."])
    return import_of_rows(editor, table, pasted)
