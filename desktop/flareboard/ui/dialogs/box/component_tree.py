"""The list of a box's decks and sections. Those that are no table list their components too."""

from collections.abc import Iterator
from typing import NamedTuple

from PySide6.QtCore import QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QColor, QIcon
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

from flareboard.table.components import Card, Component
from flareboard.table.wording import sentence
from flareboard.tools.box_editing import BoxEditor, Key
from flareboard.ui.base import theme
from flareboard.ui.base.art import GameArt
from flareboard.ui.base.cards import source_note
from flareboard.ui.base.widgets import basic
from flareboard.ui.dialogs.box.card_preview import art_of
from flareboard.ui.dialogs.box.categories import Category, categories
from flareboard.ui.dialogs.forms.vocabulary import Vocabulary

_NAME, _COUNT = range(2)
_MARKS = {"stand-in": "icons/stand-in", "yours": "icons/box"}


def source_icon(game_art: GameArt, component: Component) -> QIcon:
    mark = _MARKS.get("stand-in" if component.has_stand_ins else component.source, "icons/book")
    return game_art.icon(mark, game_art.accent if component.source == "yours" else theme.FAINT)


class TreeEntry(NamedTuple):
    category: Category
    key: Key | None = None  # None for the category itself.

    @property
    def keys(self) -> list[Key]:
        return [self.key] if self.key else self.category.keys


class Row(QTreeWidgetItem):
    def __init__(self, entry: TreeEntry) -> None:
        super().__init__()
        self.entry = entry


class ComponentTree(QTreeWidget):
    picked = Signal()

    def __init__(self, box_editor: BoxEditor, game_art: GameArt) -> None:
        super().__init__()
        self._rows: list[Row] = []
        self._search_words: list[str] = []
        self._opened: set[tuple[str, str]] = set()  # The categories that were expanded before a search.
        self._box_editor, self._game_art = box_editor, game_art
        self.setAccessibleName("Components")
        self.setColumnCount(2)
        self.setHeaderHidden(True)
        self.setIndentation(14)
        self.setIconSize(QSize(20, 20))
        self.setExpandsOnDoubleClick(False)
        self.header().setStretchLastSection(False)
        self.header().setSectionResizeMode(_NAME, QHeaderView.ResizeMode.Stretch)
        self.setColumnWidth(_COUNT, 40)
        self.currentItemChanged.connect(self.picked)
        self.itemClicked.connect(lambda row: self.expandItem(row))
        self.itemExpanded.connect(self.refresh)

    @property
    def entry(self) -> TreeEntry | None:
        row = self.currentItem()
        return row.entry if isinstance(row, Row) else None

    def fill(self, search: str, *, stand_ins_only: bool) -> None:
        """List what matches by name or, failing that, by text. What is not yet saved is always listed."""
        if not self._search_words:
            self._opened = {row.entry.category.id for row in self._rows if row.isExpanded()}
        self._search_words = search.casefold().split()
        everything = categories(Vocabulary(self._game_art, self._box_editor.box))
        found = self._matches(everything, stand_ins_only, in_text=False)
        listed = {
            *(found or self._matches(everything, stand_ins_only, in_text=True)),
            *self._box_editor.drafts,
        }
        with QSignalBlocker(self):
            self._rows = []
            self.clear()
            for category in everything:
                if keys := [key for key in category.keys if key in listed]:
                    self._add_category(category._replace(keys=keys))
        self.refresh()

    def go_to(self, key: Key | None, category: Category | None = None) -> None:
        """To that component or its table if it is listed, or else to the category, or else to the first."""
        pages = [row for row in self._rows if row.entry.key or row.entry.category.is_table]
        in_category = [row for row in pages if category and row.entry.category.id == category.id]
        exact = [row for row in (*in_category, *pages) if key in row.entry.keys]
        row = next(iter(exact or in_category or pages), None)
        if row is None:
            self.picked.emit()
        else:
            self.setCurrentItem(row)
            self.scrollToItem(row)

    def set_keys(self, keys: list[Key]) -> None:
        """Of the table that is showing, which may have gained rows."""
        if entry := self.entry:
            entry.category.keys[:] = keys

    def refresh(self) -> None:
        """Rows that are folded away are left until they show, which spares drawing their pictures."""
        for row in self._rows:
            if row.entry.key is None:
                self._show_category(row)
            elif row.parent().isExpanded():
                self._show_component(row, row.entry.key)

    def _components(self, category: Category) -> Iterator[tuple[Key, Component]]:
        for key in category.keys:
            if component := key.within(self._box_editor.box):
                yield key, component

    def _matches(self, among: list[Category], stand_ins_only: bool, *, in_text: bool) -> list[Key]:
        found = []
        for category in among:
            for key, component in self._components(category):
                words = f"{category.title} {component.name} {component.text if in_text else ''}".casefold()
                passes_filter = component.has_stand_ins or not stand_ins_only
                if passes_filter and all(word in words for word in self._search_words):
                    found.append(key)
        return found

    def _add_category(self, category: Category) -> None:
        head = Row(TreeEntry(category))
        rows = [] if category.is_table else [Row(TreeEntry(category, key)) for key in category.keys]
        head.addChildren(rows)
        head.setFont(_NAME, theme.font(bold=True))
        head.setSizeHint(_NAME, QSize(0, 26))
        self.addTopLevelItem(head)
        head.setExpanded(bool(self._search_words) or category.id in self._opened)
        self._rows += [head, *rows]

    def _show_category(self, row: Row) -> None:
        category = row.entry.category
        copies = [each.count if isinstance(each, Card) else 1 for _, each in self._components(category)]
        row.setText(_COUNT, str(sum(copies)))
        row.setForeground(_COUNT, QColor(theme.MUTED))
        row.setTextAlignment(_COUNT, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self._show_name(row, category.title, category.keys)

    def _show_component(self, row: Row, key: Key) -> None:
        if (component := key.within(self._box_editor.box)) is None:
            return
        art = art_of(self._game_art, self._box_editor.box, key, component, row.entry.category.deck)
        row.setIcon(_NAME, self._game_art.icon(art, theme.FAINT))
        row.setIcon(_COUNT, source_icon(self._game_art, component))
        row.setToolTip(_COUNT, basic.plain_tip(source_note(self._game_art.game_id, component).text))
        self._show_name(row, sentence(component.name), [key])

    def _show_name(self, row: Row, name: str, keys: list[Key]) -> None:
        unsaved = any(key in self._box_editor.drafts for key in keys)
        row.setText(_NAME, name + (" •" if unsaved else ""))
        row.setForeground(_NAME, QColor(self._game_art.accent if unsaved else theme.TEXT))
