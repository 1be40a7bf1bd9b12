"""The preview of a sheet: what importing it would change, or which of its cells are at fault."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, Qt, Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QPlainTextEdit, QTableView, QWidget

from flareboard.errors import FlareboardError
from flareboard.table.wording import sentence
from flareboard.tools import deck_sheets
from flareboard.tools.box_editing import BoxEditor
from flareboard.tools.box_table import DOES, BoxTable
from flareboard.tools.sheet_import import Import, heading_of, import_of_sheet
from flareboard.ui.base import theme
from flareboard.ui.base.widgets import basic
from flareboard.ui.base.widgets.controls import ComboBox
from flareboard.ui.base.widgets.dialog import Dialog
from flareboard.ui.dialogs.box.table_model import Index, Role
from flareboard.ui.dialogs.box.table_view import plain_grid

_WIDTHS = (90, 230, 64)
_ROOT = QModelIndex()


class _Preview(QAbstractTableModel):
    def __init__(self, table: BoxTable, changes: deck_sheets.Changes, parent: QWidget) -> None:
        super().__init__(parent)
        self._table, self._changes = table, [*changes.items()]
        self._columns = ["change", "name", "count", DOES if table.lines else "text"]

    def rowCount(self, parent: Index = _ROOT) -> int:
        return len(self._changes)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return len(self._columns)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        is_heading = orientation == Qt.Orientation.Horizontal and role == Role.DisplayRole
        return sentence(heading_of(self._columns[section])) if is_heading else None

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        key, card = self._changes[index.row()]
        before = key.within(self._table.box)
        change = ("New", theme.GOOD) if before is None else ("Changed", theme.WARNING)
        word, colour = ("As before", theme.FAINT) if before == card else change
        if role == Role.ForegroundRole and not index.column():
            return QColor(colour)
        if role == Role.DisplayRole and index.column():
            return str(self._table.cell(card, self._columns[index.column()], exact=False))
        return word if role == Role.DisplayRole else None


class ImportDialog(Dialog):
    chosen = Signal(str, object)  # The deck, and the changes to make.

    def __init__(self, box_editor: BoxEditor, deck: str, path: Path, parent: QWidget) -> None:
        super().__init__("Import a sheet", parent, (900, 560))
        self._editor, self._path = box_editor, path
        names = {deck_id: each.name for deck_id, each in box_editor.box.decks.items()}
        self._decks = ComboBox("Deck", names, deck)
        self._decks.currentIndexChanged.connect(self._read)
        self.summary = basic.label()
        self.grid = basic.named(QTableView(), "Cards of the sheet")
        plain_grid(self.grid)
        self.grid.verticalHeader().hide()
        self.problems = basic.named(QPlainTextEdit(readOnly=True, tabChangesFocus=True), "What is wrong")
        self._answers = basic.row()
        title = basic.label(path.name, 16, bold=True)
        head = basic.row(title, basic.label("Into", role="muted", wrap=False), self._decks, grow=title)
        foot = basic.row(basic.button("Cancel", self.reject), basic.STRETCH, self._answers)
        self.setLayout(
            basic.column(head, self.summary, self.grid, self.problems, foot, spacing=10, margin=16)
        )
        self._read()

    def _read(self) -> None:
        table = deck_sheets.table_of_deck(self._editor.box, self._decks.currentData())
        try:
            found = import_of_sheet(self._editor, table, deck_sheets.sheet_rows(self._path, table.deck))
        except FlareboardError as error:
            found = Import(problems=[str(error)])
        self.grid.setVisible(not found.problems)
        self.problems.setVisible(bool(found.problems))
        self.problems.setPlainText("\n\n".join(found.problems))
        basic.clear(self._answers)
        if found.problems:
            self.summary.setText("Nothing has changed. Correct the sheet and save it, or pick another deck.")
            self._offer({"Read it again": self._read})
            return
        self.summary.setText(deck_sheets.summary(table.box, found))
        self.grid.setModel(_Preview(table, found.components, self.grid))
        for column, width in enumerate(_WIDTHS):
            self.grid.setColumnWidth(column, width)
        self._offer(self._ways_to_import(table.deck, found.components))

    def _ways_to_import(self, deck: str, cards: deck_sheets.Changes) -> dict[str, Callable[[], object]]:
        """Those that differ, each with the size of the deck that it leaves."""
        others = deck_sheets.others_dropped(self._editor.box, deck, cards)
        stand_ins = {
            key: each
            for key, each in deck_sheets.stand_ins_dropped(self._editor.box, deck).items()
            if key in others
        }
        ways: dict[str, deck_sheets.Changes] = {"Import": cards}
        if stand_ins:
            ways["Import, and drop stand-ins"] = cards | stand_ins
        if others != stand_ins:
            ways["Replace the deck"] = cards | others
        sizes = {
            way: len(self._editor.with_changes(changes).full_deck(deck)) for way, changes in ways.items()
        }
        return {
            f"{way} (deck of {sizes[way]})": partial(self._choose, deck, changes)
            for way, changes in ways.items()
        }

    def _offer(self, answers: dict[str, Callable[[], object]]) -> None:
        for at, (text, answer) in enumerate(answers.items()):
            self._answers.addWidget(button := basic.button(text, answer, "" if at else "primary"))
            if not at and not self._decks.hasFocus():
                button.setFocus()

    def _choose(self, deck: str, changes: deck_sheets.Changes) -> None:
        self.accept()
        self.chosen.emit(deck, changes)
