"""A deck, or the figures of one kind, as a table in the middle of My box."""

from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QModelIndex, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QPushButton

from flareboard.errors import FlareboardError
from flareboard.files.sheets import READ_SUFFIXES, WRITTEN_SUFFIXES, rows_of
from flareboard.table.components import Component
from flareboard.table.line_drafts import Draft
from flareboard.table.wording import counted
from flareboard.tools.box_editing import BoxEditor, Key
from flareboard.tools.box_table import DOES, BoxTable
from flareboard.tools.deck_comparison import what_deck_lacks
from flareboard.tools.deck_sheets import export_sheet, stand_ins_dropped
from flareboard.tools.sheet_import import headings_in, import_of_paste
from flareboard.ui.base.art import GameArt
from flareboard.ui.base.widgets import basic
from flareboard.ui.base.widgets.file_dialogs import choose_file, write_chosen_file
from flareboard.ui.base.widgets.flow import FlowWidget
from flareboard.ui.dialogs.box.categories import Category
from flareboard.ui.dialogs.box.mistyped_cells import MistypedCells
from flareboard.ui.dialogs.box.pages import Page
from flareboard.ui.dialogs.box.table_model import TableModel
from flareboard.ui.dialogs.box.table_view import TableView

_MOST_WORDS_OFFERED = 12
_HINT_HEIGHT = 36
_DROP_TIP = "Give every stand-in in this deck 0 copies."
_PASTE_TIP = "Add the rows that you copied from a spreadsheet."
_KINDS_OF_FILE = dict(zip(WRITTEN_SUFFIXES, ("For Excel or LibreOffice (.xlsx)", "As CSV"), strict=True))


class TablePage(Page):
    moved = Signal()  # To another row.
    tried = Signal(object)  # The component that the row would be, while a line is typed.
    rows_changed = Signal(object)  # The key of the first.
    sheet_chosen = Signal(Path)
    said = Signal(str, str)  # A message, and its role.

    def __init__(
        self, box_editor: BoxEditor, game_art: GameArt, category: Category, mistyped: MistypedCells
    ) -> None:
        super().__init__()
        self._editor, self._category, self.title = box_editor, category, category.title
        self.rows = TableModel(box_editor, game_art, category, mistyped)
        self.view = TableView(self.rows, category.title)
        self._size = basic.label(role="muted", wrap=False)
        self._drop = basic.button("Drop stand-ins", self._drop_stand_ins, tip=_DROP_TIP)
        self.hint = basic.label(size=12, role="muted")
        self.hint.setFixedHeight(_HINT_HEIGHT)
        title = basic.label(category.title, 16, bold=True, wrap=False)
        buttons = FlowWidget(self._deck_buttons() if category.deck else ())
        head = basic.row(title, self._size, 8, buttons, grow=buttons)
        self.setLayout(basic.column(head, self.view, self.hint, spacing=6, grow=self.view))
        self.setFocusProxy(self.view)
        self.rows.edited.connect(self.drafted)
        self.view.selectionModel().currentRowChanged.connect(self.moved)
        self.view.selectionModel().currentChanged.connect(self._show_hint)
        self.view.line_refused.connect(partial(self._hint, role="bad"))
        self.view.line_typed.connect(self._show_line)
        self.view.typing_ended.connect(self._show_hint)
        self.view.typing_ended.connect(self.moved)
        self.view.paste_requested.connect(lambda: self._paste(self.view.currentIndex()))

    @property
    def key(self) -> Key | None:
        index = self.view.currentIndex()
        return self.rows.keys[index.row()] if index.isValid() else None

    def go_to(self, key: Key | None) -> None:
        """Or else to the first row that is in play, since dropped stand-ins may fill the screen."""
        keys = self.rows.keys
        in_play = (row for row in range(len(keys)) if not self.rows.is_absent(row))
        self.view.go_to(keys.index(key) if key and key in keys else next(in_play, 0))
        self.view.scrollTo(self.view.currentIndex(), TableView.ScrollHint.PositionAtCenter)

    def begin_new_row(self) -> None:
        self.view.go_to(len(self.rows.keys) - 1)
        self.view.edit(self.view.currentIndex())

    def problems(self) -> list[str]:
        return self.rows.problems()

    def refresh(self) -> None:
        self.rows.table.box = box = self._editor.box
        self.view.viewport().update()
        if deck := self._category.deck:
            self._size.setText(counted(sum(card.count for card in box.cards(deck).values()), "card"))
            self._drop.setEnabled(bool(stand_ins_dropped(box, deck)))

    def _deck_buttons(self) -> list[QPushButton]:
        paste = basic.button("Paste rows", lambda: self._paste(QModelIndex()), tip=_PASTE_TIP)
        export = basic.menu_button("Export")
        for suffix, kind in _KINDS_OF_FILE.items():
            export.menu().addAction(basic.action(f"{kind}…", export, partial(self._export, suffix)))
        return [self._drop, paste, basic.button("Import…", self._choose_sheet), export]

    def _show_hint(self) -> None:
        column, table = self.rows.columns[self.view.currentIndex().column()], self.rows.table
        examples = self._editor.game.common_lines(table.deck) if table.deck else ()
        choices = {} if column == DOES else table.format.choices(table.fields[column].type)
        if column == DOES:
            self._hint(f"In words, such as: {examples[0]}" if examples else "In words.")
        elif choices:
            self._hint(f"Choose from: {_some([*filter(None, choices.values())])}")
        else:
            self._hint("Type into any cell." + " The last row adds a card." * (None in self.rows.keys))

    def _show_line(self, draft: Draft) -> None:
        offers = [each.label for each in draft.fixes or draft.next_words]
        if draft.wrong or (draft.error and not offers):
            self._hint(draft.error + " Tab takes it." * bool(draft.fixes), "bad")
        elif offers:
            self._hint(f"{'Tab finishes the word' if draft.fixes else 'Next'}: {_some(offers)}")
        else:
            self._hint("Enter keeps it.")
        if draft.card and (lines := self.rows.table.lines):
            with suppress(FlareboardError):
                self.tried.emit(self.rows.trial(self.view.currentIndex(), lines.say(draft.card)))

    def _hint(self, text: str, role: str = "muted") -> None:
        self.hint.setText(text)
        basic.set_role(self.hint, role)

    def _drop_stand_ins(self) -> None:
        self._editor.draft(stand_ins_dropped(self._editor.box, self._category.deck))
        self.view.setFocus()
        self.drafted.emit()
        self.said.emit(what_deck_lacks(self._editor, self._category.deck), "accent")

    def _paste(self, at: QModelIndex) -> None:
        """Over the cells from `at` on, or without it as more rows."""
        keys = self.rows.keys[at.row() :] if at.isValid() else []
        try:
            rows = rows_of(QGuiApplication.clipboard().text(), headings_in)
        except FlareboardError as error:
            self.said.emit(f"Nothing was pasted. {error}", "bad")
            return
        columns = self.rows.columns[max(0, at.column()) :]
        found = import_of_paste(self._editor, self._table(), rows, keys, columns)
        if found.problems:
            self.said.emit(f"Nothing was pasted. {found.problems[0]}", "bad")
        else:
            self._take(found.components)

    def _take(self, changes: Mapping[Key, Component]) -> None:
        self._editor.draft(changes)
        self.rows_changed.emit(next(iter(changes)))

    def _table(self) -> BoxTable:
        return BoxTable(self._editor.box, self._category.section, self._category.deck)

    def _choose_sheet(self) -> None:
        kinds = f"Sheets ({' '.join(f'*{suffix}' for suffix in READ_SUFFIXES)})"
        choose_file(self, "Import a sheet", kinds, self.sheet_chosen.emit)

    def _export(self, suffix: str) -> None:
        name = f"{self._editor.game.id}-{self._category.deck}{suffix}"
        if path := write_chosen_file(self, "Export", name, partial(export_sheet, self._table())):
            self.said.emit(f"Written to {path}.", "good")


def _some(words: list[str]) -> str:
    return " · ".join(words[:_MOST_WORDS_OFFERED]) + " …" * (len(words) > _MOST_WORDS_OFFERED)
