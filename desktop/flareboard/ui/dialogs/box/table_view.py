"""The grid of My box, which is typed into as a spreadsheet is."""

from PySide6.QtCore import QEvent, QModelIndex, QObject, QSize, Qt, Signal
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemDelegate,
    QCompleter,
    QHeaderView,
    QLineEdit,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from flareboard.files.sheets import as_separated
from flareboard.table.line_drafts import Draft, draft_of
from flareboard.tools.box_table import DOES
from flareboard.ui.base import theme
from flareboard.ui.base.widgets import basic
from flareboard.ui.base.widgets.focus import is_enter
from flareboard.ui.base.widgets.word_line import WordLine
from flareboard.ui.dialogs.box.frozen_names import FrozenNames
from flareboard.ui.dialogs.box.table_model import Index, TableModel

ROW_HEIGHT = 28
_WIDTHS = {"name": 200, DOES: 380, "text": 96}
_WIDEST, _PADDING, _ROWS_MEASURED = 240, 22, 40
_Hint = QAbstractItemDelegate.EndEditHint


def plain_grid(grid: QTableView) -> None:
    """The look that every table has."""
    grid.setTabKeyNavigation(False)  # Tab leaves it, unless a cell is being typed into.
    grid.setWordWrap(False)
    grid.setCornerButtonEnabled(False)
    for corner in grid.findChildren(QAbstractButton):
        basic.named(corner, "Corner of the table")
    grid.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
    grid.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
    grid.horizontalHeader().setStretchLastSection(True)
    grid.horizontalHeader().setHighlightSections(False)
    grid.verticalHeader().setHighlightSections(False)
    grid.verticalHeader().setDefaultSectionSize(ROW_HEIGHT)
    grid.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)


class _CellEditors(QStyledItemDelegate):
    def __init__(self, view: "TableView") -> None:
        super().__init__(view)
        self._view, self._rows = view, view.rows

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        column, table = self._rows.columns[index.column()], self._rows.table
        field = WordLine(parent) if column == DOES else QLineEdit(parent)
        field.setFont(theme.font())
        if isinstance(field, WordLine):
            field.textChanged.connect(lambda: self._read(field))
        elif choices := table.format.choices(table.fields[column].type):
            completer = QCompleter([*filter(None, choices.values())], field)
            completer.setCompletionMode(QCompleter.CompletionMode.InlineCompletion)
            completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
            field.setCompleter(completer)
        self._view.typing_began.emit()
        return basic.named(field, self._rows.heading(column))

    def setEditorData(self, editor: QWidget, index: Index) -> None:
        if isinstance(editor, QLineEdit) and not editor.isModified():
            editor.setText(index.data(Qt.ItemDataRole.EditRole))
            if isinstance(editor, WordLine):
                self._read(editor)

    def eventFilter(self, editor: QObject, event: QEvent) -> bool:
        """Tab finishes a word before it moves on, and Enter moves down. Neither leaves a wrong line."""
        is_press = event.type() == QEvent.Type.KeyPress
        if is_press and isinstance(event, QKeyEvent) and isinstance(editor, QLineEdit):
            has_fix = isinstance(editor, WordLine) and editor.draft.fixes and not editor.hasSelectedText()
            if has_fix and event.key() == Qt.Key.Key_Tab:
                return False
            is_leaving = is_enter(event) or event.key() == Qt.Key.Key_Tab
            if is_leaving and isinstance(editor, WordLine) and editor.draft.error and editor.text().strip():
                self._view.line_refused.emit(editor.draft.error)
                return True
            if is_enter(event):
                self._finish(editor)
                return True
        return super().eventFilter(editor, event)

    def _finish(self, field: QLineEdit) -> None:
        if isinstance(field, WordLine) and field.draft.card and (lines := self._rows.table.lines):
            field.setText(lines.write(field.draft.card))  # Its last word may be only begun.
        self.commitData.emit(field)
        self.closeEditor.emit(field, _Hint.NoHint)
        self._view.move_down()

    def _read(self, field: WordLine) -> None:
        assert self._rows.table.lines
        field.show_draft(draft_of(self._rows.table.lines, field.text(), may_name=False))
        self._view.line_typed.emit(field.draft)


class TableView(QTableView):
    line_typed = Signal(Draft)
    line_refused = Signal(str)
    typing_began = Signal()
    typing_ended = Signal()
    paste_requested = Signal()

    def __init__(self, rows: TableModel, name: str) -> None:
        super().__init__()
        self.rows, self._is_adding = rows, False
        rows.setParent(self)
        self.setAccessibleName(name)
        self.setModel(rows)
        self.setItemDelegate(_CellEditors(self))
        self.setIconSize(QSize(16, 16))
        self.setSelectionMode(QTableView.SelectionMode.ContiguousSelection)
        plain_grid(self)
        for at, column in enumerate(rows.columns):
            self.setColumnWidth(at, _WIDTHS.get(column) or self._fitting_width(at))
        self.names = FrozenNames(self)
        plain_grid(self.names)
        rows.rowsInserted.connect(self._note_addition)

    def go_to(self, row: int, column: int = 0) -> None:
        self.setCurrentIndex(self.rows.index(row, column))
        self.scrollTo(self.currentIndex())

    def move_down(self) -> None:
        """From a card that has just been added, on to what it does, and then to the next one's name."""
        row, column = self.currentIndex().row(), self.currentIndex().column()
        if not (self._is_adding or self.rows.keys[row] is None):
            self.go_to(min(row + 1, len(self.rows.keys) - 1), column)
        elif column < (does := self.rows.columns.index(DOES)):
            self.go_to(row, does)
        else:
            self.go_to(len(self.rows.keys) - 1)

    def scrollTo(
        self, index: Index, hint: QTableView.ScrollHint = QTableView.ScrollHint.EnsureVisible
    ) -> None:
        super().scrollTo(index, hint)
        self.names.uncover(self.rows.index(index.row(), index.column()))

    def updateGeometries(self) -> None:
        super().updateGeometries()
        if names := self.findChild(FrozenNames):  # Qt lays it out before that is made.
            names.follow()

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        self._is_adding &= current.row() == previous.row()

    def closeEditor(self, editor: QWidget, hint: _Hint) -> None:
        self.typing_ended.emit()
        super().closeEditor(editor, hint)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Paste):
            self.paste_requested.emit()
        elif event.matches(QKeySequence.StandardKey.Copy):
            QGuiApplication.clipboard().setText(as_separated(self.rows.texts(self.selectedIndexes()), "\t"))
        elif is_enter(event):
            self.edit(self.currentIndex())
        elif event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self.rows.setData(self.currentIndex(), "")
        else:
            super().keyPressEvent(event)

    def _fitting_width(self, column: int) -> int:
        rows = range(min(self.rows.rowCount(), _ROWS_MEASURED))
        texts = [
            self.rows.heading(self.rows.columns[column]),
            *(self.rows.index(row, column).data() for row in rows),
        ]
        return min(_WIDEST, max(map(self.fontMetrics().horizontalAdvance, texts)) + _PADDING)

    def _note_addition(self, _: QModelIndex) -> None:
        self._is_adding = True
