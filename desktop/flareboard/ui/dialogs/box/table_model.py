"""A table of the box for Qt. A deck's ends in an empty row, which becomes a card when it is typed into."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt, Signal
from PySide6.QtGui import QColor

from flareboard.table.components import Card, Component
from flareboard.table.wording import sentence
from flareboard.tools.box_editing import BoxEditor, Key
from flareboard.tools.box_table import DOES, BoxTable, CellError
from flareboard.tools.sheet_import import heading_of
from flareboard.ui.base import theme
from flareboard.ui.base.art import GameArt
from flareboard.ui.base.cards import source_note
from flareboard.ui.base.labels import wording_of
from flareboard.ui.base.widgets import basic
from flareboard.ui.dialogs.box.categories import Category, table_columns
from flareboard.ui.dialogs.box.component_tree import source_icon
from flareboard.ui.dialogs.box.mistyped_cells import MistypedCells

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole
_ROOT = QModelIndex()


class TableModel(QAbstractTableModel):
    """What is typed and not understood stays in its cell, in red, and changes nothing."""

    edited = Signal()

    def __init__(
        self, box_editor: BoxEditor, game_art: GameArt, category: Category, mistyped: MistypedCells
    ) -> None:
        super().__init__()
        self._editor, self._game_art, self._mistyped = box_editor, game_art, mistyped
        self.table = BoxTable(box_editor.box, category.section, category.deck)
        self.columns = table_columns(self.table, game_art.game_id)
        self.keys: list[Key | None] = [*category.keys]
        if category.deck and self.table.lines:
            self.keys.append(None)

    def component(self, row: int) -> Component | None:
        return key.within(self._editor.box) if (key := self.keys[row]) else None

    def is_absent(self, row: int) -> bool:
        """The row that adds a card, or a card with no copies."""
        component = self.component(row)
        return component is None or (isinstance(component, Card) and not component.count)

    def heading(self, column: str) -> str:
        if column == DOES or (column == "count" and issubclass(self.table.kind, Card)):
            return sentence(heading_of(column))
        return wording_of(self._game_art.game_id).caption(self.table.kind, column).label

    def problems(self) -> list[str]:
        """Of the rows that a search has left in it."""
        return [
            f'Row {self.keys.index(key) + 1}, column "{self.heading(column)}": {problem}'
            for (key, column), problem in self._mistyped.problems.items()
            if key in self.keys
        ]

    def refresh(self) -> None:
        self.table.box = self._editor.box
        self.dataChanged.emit(self.index(0, 0), self.index(len(self.keys) - 1, len(self.columns) - 1))

    def trial(self, index: Index, text: str) -> Component:
        """The row, if this were typed into that cell. Raises CellError."""
        key, column = self.keys[index.row()], self.columns[index.column()]
        if key:
            return self.table.component(
                {column: text}, key.within(self._editor.box), key.within(self._editor.saved)
            )
        cells = {each: typed for (row, each), typed in self._mistyped.texts.items() if row is None}
        cells[column] = text
        name = cells.get("name", "").strip() or sentence(cells.get(DOES, "").strip())
        return self.table.component(cells | {"name": name})

    def texts(self, indexes: Sequence[QModelIndex]) -> list[list[str | int]]:
        rows, columns = sorted({each.row() for each in indexes}), sorted({each.column() for each in indexes})
        found = filter(None, map(self.component, rows))
        return [[self.table.cell(each, self.columns[column]) for column in columns] for each in found]

    # Qt's questions

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.keys)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.columns)

    def flags(self, index: Index) -> Qt.ItemFlag:
        return super().flags(index) | Qt.ItemFlag.ItemIsEditable

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        if orientation == Qt.Orientation.Vertical:
            return (section + 1 if self.keys[section] else "+") if role == Role.DisplayRole else None
        column = self.columns[section]
        if role == Role.ToolTipRole:
            return basic.plain_tip(wording_of(self._game_art.game_id).caption(self.table.kind, column).hint)
        return self.heading(column) if role == Role.DisplayRole else None

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        row, column = index.row(), self.columns[index.column()]
        match role:
            case Role.DisplayRole:
                is_invitation = column == "name" and not self.keys[row]
                return " ".join(self._text(row, column).split()) or "Add a card" * is_invitation
            case Role.EditRole:
                return self._text(row, column, exact=True)
            case Role.ForegroundRole:
                return QColor(self._colour(row, column))
            case Role.DecorationRole if column == "name" and (component := self.component(row)):
                return source_icon(self._game_art, component)
            case Role.ToolTipRole:
                return basic.plain_tip(self._tip(row, column))
        return None

    def setData(self, index: Index, value: Any, role: int = Role.EditRole) -> bool:
        row, column = index.row(), self.columns[index.column()]
        key = self.keys[row]
        if value == self._text(row, column, exact=True):
            return True
        typed = self._mistyped.texts
        try:
            self._take(row, self.trial(index, value))
            self._mistyped.forget(key, column)
        except CellError as error:
            self._mistyped.forget_problem(key, column)
            typed[key, column] = value
            if key or any(text.strip() for at, text in typed.items() if at[0] is None):
                self._mistyped.problems[key, column if key else error.column] = str(error)
        self.refresh()
        self.edited.emit()
        return True

    def _take(self, row: int, component: Component) -> None:
        if key := self.keys[row]:
            self._editor.draft({key: component})
            return
        self.beginInsertRows(_ROOT, row + 1, row + 1)
        self.keys[row:] = [self._editor.add(self.table.section, component), None]
        self.endInsertRows()
        self.headerDataChanged.emit(Qt.Orientation.Vertical, row, row)

    def _text(self, row: int, column: str, *, exact: bool = False) -> str:
        if (typed := self._mistyped.texts.get((self.keys[row], column))) is not None:
            return typed
        return str(self.table.cell(each, column, exact=exact)) if (each := self.component(row)) else ""

    def _colour(self, row: int, column: str) -> str:
        key = self.keys[row]
        if (key, column) in self._mistyped.problems:
            return theme.BAD
        if self.is_absent(row) and (key, column) not in self._mistyped.texts:
            return theme.FAINT
        return self._game_art.accent if column == "name" and key in self._editor.drafts else theme.TEXT

    def _tip(self, row: int, column: str) -> str:
        component = self.component(row)
        source = source_note(self._game_art.game_id, component).text if component and column == "name" else ""
        lines = (self._text(row, column), source, self._mistyped.problems.get((self.keys[row], column)))
        return "\n".join(filter(None, lines))
