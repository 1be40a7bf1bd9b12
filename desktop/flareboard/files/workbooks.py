"""Workbooks: xlsx and ods are read with calamine, and xlsx is written with XlsxWriter."""

import io
import re
import zlib
from collections.abc import Sequence
from xml.parsers import expat
from zipfile import BadZipFile, ZipFile

import xlsxwriter
from python_calamine import CalamineError, CalamineWorkbook, CellError

from flareboard.errors import FlareboardError
from flareboard.limits import MOST_SHEET_BYTES, MOST_WORKBOOK_CELLS

_MOST_PARTS = 1000
_MOST_CHARACTERS = 200_000_000  # If every cell held the longest text.
_LONGEST_CELL = 32_767  # Excel's limit.
_WIDEST_COLUMN = 60
_FORMULA_WITHOUT_VALUE = re.compile(rb'(<c r="\w{1,12}")[^<>]*><f>([^<]*)</f>(?:<v ?/>|<v></v>)?</c>')
_FORMULA_AS_TEXT = rb'\1 t="inlineStr"><is><t>=\2</t></is></c>'
_DAMAGE = (BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OSError, expat.ExpatError)


def worksheets(content: bytes, name: str) -> dict[str, list[list[str]]]:
    try:
        with CalamineWorkbook.from_filelike(_checked(content, name)) as book:
            sheets = {
                title: book.get_sheet_by_name(title, load_merged_cells=False) for title in book.sheet_names
            }
            return {
                title: [
                    [*map(_as_text, row)]
                    for row in sheet.to_python(skip_empty_area=False, preserve_errors=True)
                ]
                for title, sheet in sheets.items()
            }
    except (CalamineError, *_DAMAGE) as error:
        raise FlareboardError(f"{name} is damaged, or is no .xlsx or .ods spreadsheet.") from error


def _as_text(cell: object) -> str:
    if isinstance(cell, CellError):
        return cell.value
    return str(int(cell)) if isinstance(cell, float) and cell.is_integer() else str(cell)


def _checked(content: bytes, name: str) -> io.BytesIO:
    """A copy that is within the limits. It is zipped anew, since an archive's stated sizes may be false."""
    repacked, extent = io.BytesIO(), _Extent(name)
    with ZipFile(io.BytesIO(content)) as archive, ZipFile(repacked, "w") as copy:
        parts = {each.filename: each for each in archive.infolist()}
        wanted = [each for path, each in parts.items() if path.endswith((".xml", ".rels", "mimetype"))]
        if len(wanted) > _MOST_PARTS or sum(each.file_size for each in wanted) > MOST_SHEET_BYTES:
            raise FlareboardError(f"{name} is too large unpacked: the limit is {MOST_SHEET_BYTES:,} bytes.")
        for part in wanted:
            with archive.open(part) as file:
                # A script that writes "=1+1" stores no result, and calamine would give an empty cell.
                xml = _FORMULA_WITHOUT_VALUE.sub(_FORMULA_AS_TEXT, file.read(part.file_size + 1))
            copy.writestr(part.filename, xml)
            if xml and part.filename.endswith(".xml"):
                extent.measure(xml)
    repacked.seek(0)
    return repacked


class _Extent:
    """Measures sheets before calamine allocates every cell up to the last, which may be billions away."""

    def __init__(self, name: str) -> None:
        self._name = name
        self._row = self._rows = self._column = self._height = self._width = 0
        self._cells_before = self._filled = self._length = self._longest = 0

    def measure(self, xml: bytes) -> None:
        parser = expat.ParserCreate()
        parser.StartElementHandler, parser.CharacterDataHandler = self._start, self._count_text
        parser.Parse(xml, True)

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        match tag.rpartition(":")[2]:
            case "sheetData" | "table":
                self._cells_before += self._height * self._width
                self._row = self._height = self._width = 0
            case "row" | "table-row":
                self._rows, self._column = int(attributes.get("table:number-rows-repeated", 1)), 0
                self._row = int(attributes.get("r", self._row + self._rows))
            case "c":
                letters, digits = re.split(r"(?<!\d)(?=\d)", attributes.get("r", "0"))
                number = sum(26**at * (ord(each) - 64) for at, each in enumerate(letters.upper()[::-1]))
                self._column = number or self._column + 1
                self._row = int(digits) or self._row
                self._length = 0
            case "table-cell" | "covered-table-cell":
                columns, self._length = int(attributes.get("table:number-columns-repeated", 1)), 0
                self._column += columns
                if any("value" in key for key in attributes):
                    self._fill(columns * self._rows)
            case "v" | "is":
                self._fill(1)
            case "si":
                self._length = 0

    def _count_text(self, text: str) -> None:
        self._length += len(text)
        self._longest = max(self._longest, self._length)
        if self._filled * self._longest > _MOST_CHARACTERS:
            raise FlareboardError(f"{self._name} holds too much text.")

    def _fill(self, cells: int) -> None:
        self._filled += cells
        self._height, self._width = max(self._height, self._row), max(self._width, self._column)
        if self._cells_before + self._height * self._width > MOST_WORKBOOK_CELLS:
            raise FlareboardError(
                f"{self._name} reaches to row {self._height:,} and column {self._width:,}: "
                f"the limit is {MOST_WORKBOOK_CELLS:,} cells, empty ones included."
            )


def as_xlsx(title: str, rows: Sequence[Sequence[str | int]]) -> bytes:
    """Columns of words are formatted as text, so that "+1 die" typed into one is no formula either."""
    content = io.BytesIO()
    with xlsxwriter.Workbook(content, {"in_memory": True}) as book:
        sheet = book.add_worksheet(title)
        text, heading = book.add_format({"num_format": "@"}), book.add_format({"bold": True})
        sheet.freeze_panes(1, 1)
        for column, cells in enumerate(zip(*rows, strict=True)):
            longest = max(len(str(cell)) for cell in cells)
            if longest > _LONGEST_CELL:
                raise FlareboardError(f"A cell of an .xlsx file holds at most {_LONGEST_CELL:,} characters.")
            has_numbers = any(isinstance(cell, int) for cell in cells)
            sheet.set_column(column, column, min(longest + 2, _WIDEST_COLUMN), None if has_numbers else text)
            for row, cell in enumerate(cells):
                if isinstance(cell, int):
                    sheet.write_number(row, column, cell)
                elif cell:
                    sheet.write_string(row, column, cell, text if row else heading)
    return content.getvalue()
