"""Sheets as rows of text: CSV, xlsx and ods in, CSV and xlsx out."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Sequence
from itertools import islice
from pathlib import Path

from flareboard.errors import FlareboardError
from flareboard.files.disk import as_text, read_start, write_bytes
from flareboard.limits import MOST_SHEET_BYTES

Rows = list[list[str]]
Cell = str | int
HeadingCount = Callable[[Sequence[str]], int]  # How many of a row's cells are known headings.

SUFFIXES = (".csv", ".tsv", ".xlsx", ".xls", ".ods")
READ_SUFFIXES = (*SUFFIXES, ".txt")  # A mission may end in .txt too.
WRITTEN_SUFFIXES = (".xlsx", ".csv")
ROWS_SEARCHED_FOR_HEADINGS = 50
_CODE_FENCE = re.compile(r"^```\w*(?=\r?$)", re.MULTILINE)  # Round a table that was copied from a chat.
_SEPARATORS = "\t,;|"
_ZIP_SIGNATURE, _OLD_EXCEL_SIGNATURE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
# What a spreadsheet would take for a formula, a number, a date or a truth value, after any apostrophes.
_NOT_TEXT = re.compile(r"'*(?:\s*[=+\-@]|[\t\r]|(?:[.(]?\d[\d\s.,:/%e+()-]*|true|false)\Z)", re.IGNORECASE)


def read_sheet(path: Path, headings_in: HeadingCount, title: str = "") -> Rows:
    """Of a workbook, the worksheet with this title, or else the one with the most headings."""
    content = read_start(path, MOST_SHEET_BYTES + 1)
    if len(content) > MOST_SHEET_BYTES:
        raise FlareboardError(f"{path.name} is too large: the limit is {MOST_SHEET_BYTES:,} bytes.")
    if content.startswith(_OLD_EXCEL_SIGNATURE):
        raise FlareboardError(f"{path.name} has a password or an old format. Save it as plain .xlsx or .csv.")
    if not content.startswith(_ZIP_SIGNATURE):
        return rows_of(as_text(content, path.name), headings_in)
    from flareboard.files.workbooks import worksheets  # Its library is slow to import.

    found = worksheets(content, path.name)
    titled = [rows for name, rows in found.items() if name.strip().casefold() == title.casefold()]
    return max(titled or found.values(), key=lambda rows: _most_headings(rows, headings_in), default=[])


def rows_of(text: str, headings_in: HeadingCount) -> Rows:
    """Its separator is the one that reveals the most headings, or a tab if none does."""

    def reader(separator: str, *, strict: bool) -> Iterable[list[str]]:
        lines = io.StringIO(_CODE_FENCE.sub("", text), newline=None)
        return csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict)

    rows: Rows = []
    try:
        best = max(_SEPARATORS, key=lambda each: _most_headings(reader(each, strict=False), headings_in))
        rows.extend([_unescaped(cell) for cell in row] for row in reader(best, strict=True))
    except csv.Error as error:
        problem = "a quotation mark is not closed or not doubled, or a cell is far too long"
        raise FlareboardError(f"Row {len(rows) + 1}: {problem}.") from error
    return rows


def _most_headings(rows: Iterable[list[str]], headings_in: HeadingCount) -> int:
    return max(map(headings_in, islice(rows, ROWS_SEARCHED_FOR_HEADINGS)), default=0)


def write_sheet(path: Path, title: str, rows: Sequence[Sequence[Cell]]) -> None:
    """The first row is the headings."""
    if path.suffix.lower() not in WRITTEN_SUFFIXES:
        raise FlareboardError(f"{path} must end in .csv or .xlsx.")
    if path.suffix.lower() == ".csv":
        content = as_separated(rows, ",").encode("utf-8-sig")  # Without the mark, Excel misreads accents.
    else:
        from flareboard.files.workbooks import as_xlsx  # Its library is slow to import.

        content = as_xlsx(title, rows)
    write_bytes(path, content)


def as_separated(rows: Iterable[Sequence[Cell]], separator: str) -> str:
    """Text is quoted, so that no spreadsheet splits it at a separator of its own."""
    text = io.StringIO()
    writer = csv.writer(text, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows(map(_escaped, row) for row in rows)
    return text.getvalue()


def _escaped(cell: Cell) -> Cell:
    """The usual guard against CSV injection: an apostrophe first."""
    return f"'{cell}" if isinstance(cell, str) and _NOT_TEXT.match(cell) else cell


def _unescaped(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _NOT_TEXT.match(cell) else cell
