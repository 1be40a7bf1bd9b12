"""One game's page of My box: the tree, a table or a form, and the selected component's card."""

from collections import defaultdict
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QApplication, QCheckBox, QLayout, QLineEdit, QWidget

from flareboard.errors import FlareboardError
from flareboard.files.box_drafts import Edit
from flareboard.table.components import Card, Component
from flareboard.table.free_hand import CorrectComponent
from flareboard.tools.box_editing import BoxEditor, Key
from flareboard.tools.deck_comparison import what_deck_lacks
from flareboard.tools.deck_sheets import Changes
from flareboard.ui.base.widgets import basic
from flareboard.ui.base.widgets.focus import set_tab_order
from flareboard.ui.dialogs.box.card_preview import CardPreviewer
from flareboard.ui.dialogs.box.categories import Category, additions
from flareboard.ui.dialogs.box.component_tree import ComponentTree
from flareboard.ui.dialogs.box.import_dialog import ImportDialog
from flareboard.ui.dialogs.box.mistyped_cells import MistypedCells
from flareboard.ui.dialogs.box.pages import ComponentPage, NoticePage, Page
from flareboard.ui.dialogs.box.preview_pane import PreviewPane
from flareboard.ui.dialogs.box.table_page import TablePage
from flareboard.ui.dialogs.forms.vocabulary import Vocabulary
from flareboard.ui.model.match_controller import MatchController
from flareboard.ui.model.views import load_view

_LIST_WIDTH = 228
_NEW_ROW = "new-row"


def _tab_stops(parent: QWidget) -> list[QWidget]:
    found = filter(parent.isAncestorOf, parent.findChildren(QWidget))  # Not those in its pop-ups.
    return [each for each in found if each.focusPolicy() & Qt.FocusPolicy.TabFocus and not each.focusProxy()]


class ComponentBrowser(QWidget):
    changed = Signal()
    apply_requested = Signal(object)  # The key of a saved component that the game in progress should take.
    versions_requested = Signal(object, str)  # A component's key and name.
    typing_began = Signal()  # In a cell, which changes nothing until it is left.
    said = Signal(str, str)  # A message, and its role.

    def __init__(self, box_editor: BoxEditor, controller: MatchController | None) -> None:
        """`controller` is that of a match of this game, if one is in progress."""
        super().__init__()
        self.box_editor, self.controller = box_editor, controller
        self._view = load_view(box_editor.game.id)
        self._game_art = self._view.game_art
        self._previewer = CardPreviewer(self._view)
        self._search = basic.search_field()
        self._stand_ins = QCheckBox("Only what is still a stand-in")
        self.tree = ComponentTree(box_editor, self._game_art)
        self._add = basic.menu_button("Add")
        self.add_menu = self._add.menu()
        self.page = Page()
        self._mistyped = defaultdict[str, MistypedCells](MistypedCells)  # By the title of a table.
        self._middle = basic.column()
        self.preview = PreviewPane(self._game_art)
        finder = basic.container(basic.column(self._search, self._stand_ins, self.tree, self._add))
        finder.setFixedWidth(_LIST_WIDTH)
        self.setLayout(basic.row(finder, self._middle, self.preview, spacing=12, grow=self._middle))
        self.setFocusProxy(self._search)
        self._search.textChanged.connect(self._list_again)
        self._stand_ins.toggled.connect(self._list_again)
        self.tree.picked.connect(self._show_selected)
        self.add_menu.aboutToShow.connect(self._offer_additions)
        self.preview.confirmed.connect(self._confirm)
        self.preview.form_requested.connect(self._show_form)
        self.preview.reset_requested.connect(self._reset)
        self.preview.versions_requested.connect(self._request_versions)
        self.preview.apply_requested.connect(lambda: self.apply_requested.emit(self._key))
        self._list_again()

    @property
    def has_mistyped_cells(self) -> bool:
        return any(each.problems for each in self._mistyped.values())

    def problem(self) -> str | None:
        editor = self.box_editor
        problems = self._typing_problems() or (editor.drafts and editor.game.box_problems(editor.box))
        return problems[0] if problems else None

    @property
    def deck(self) -> str:
        """The id of the deck that is showing, if one is."""
        return entry.category.deck if (entry := self.tree.entry) else ""

    def add_cards(self, deck: str, cards: Sequence[Card]) -> None:
        """As one change, which is shown and waits to be saved."""
        self._list(self.box_editor.add_all(self.box_editor.box.decks[deck].section, cards)[0])

    def preview_sheet(self, path: Path, deck: str = "") -> None:
        dialog = ImportDialog(self.box_editor, deck or self.deck, path, self)
        dialog.chosen.connect(self._import)
        dialog.open()

    def undo(self) -> None:
        """What was typed into a table and not understood goes first."""
        if isinstance(self.page, TablePage) and self.page.problems():
            del self._mistyped[self.page.title]
            self._list_again()
        elif self.box_editor.can_undo:
            self._list_after_change(self.box_editor.undo())
        else:
            self._mistyped.clear()
            self._list_again()

    def recover(self, edits: list[Edit]) -> bool:
        self.box_editor.recover(edits)
        self._list(next(iter(self.box_editor.drafts), None))
        return True

    def reload(self) -> None:
        self.box_editor.reload()
        self._mistyped.clear()
        self._list_again()

    def save(self) -> None:
        """Raises FlareboardError, and the changes then still wait."""
        if problems := self._typing_problems():
            raise FlareboardError(problems[0])
        self.box_editor.save()
        self._show_draft()

    def apply(self, keys: list[Key]) -> str | None:
        """Correct the game in progress. Returns the reason if any of it was refused."""
        if (controller := self.controller) is None:
            return None
        reasons: list[str] = []
        note = partial(list.append, reasons)
        controller.notice_posted.connect(note)
        differing = [key for key in keys if self._game_differs(key)]
        # What is new goes first, since a correction may name it.
        for key in sorted(differing, key=lambda key: key.within(controller.play.box) is not None):
            if component := key.within(self.box_editor.saved):
                controller.act(CorrectComponent(key.amendment(component)))
            else:
                reasons.append("What you removed stays in it.")
        controller.notice_posted.disconnect(note)
        controller.interrupted.emit()
        self._show_draft()
        return reasons[0] if reasons else None

    @property
    def _key(self) -> Key | None:
        return self.page.key

    @property
    def _component(self) -> Component | None:
        return key.within(self.box_editor.box) if (key := self._key) else None

    def _typing_problems(self) -> list[str]:
        """Those in sight, or else those of a table that has been left."""
        return self.page.problems() or [
            f"{title} has a cell that is not understood: {problem}"
            for title, cells in self._mistyped.items()
            for problem in cells.problems.values()
        ]

    def _game_differs(self, key: Key) -> bool:
        saved = key.within(self.box_editor.saved)
        return self.controller is not None and key.within(self.controller.play.box) != saved

    def _list_again(self) -> None:
        self._list(self._key)

    def _list_after_change(self, key: Key) -> None:
        """The form of a table's row stays open."""
        in_form = isinstance(self.page, ComponentPage) and self.page.key == key
        self._list(key)
        if in_form and self._key == key:
            self._show_form()

    def _list(self, key: Key | None) -> None:
        entry = self.tree.entry
        self.tree.fill(self._search.text(), stand_ins_only=self._stand_ins.isChecked())
        self.tree.go_to(key, entry.category if entry else None)
        if isinstance(self.page, TablePage):
            self.page.go_to(key)

    def _show_selected(self) -> None:
        entry = self.tree.entry
        self._add.setEnabled(entry is not None and entry.category.section != "decks")
        self._add.setText(basic.plain_caption(f"Add to {entry.category.title}") if entry else "Add")
        self._show_page(self._page_for_selected())

    def _show_page(self, page: Page, *above: QLayout) -> None:
        had_focus = self.page.isAncestorOf(QApplication.focusWidget() or self)
        self.page = page
        page.drafted.connect(self._show_draft)
        basic.clear(self._middle)
        shown = page if isinstance(page, TablePage) else basic.scroll_area(page)
        self._middle.addWidget(middle := basic.container(basic.column(*above, shown, grow=shown)))
        middle.show()
        set_tab_order([self._add, *_tab_stops(middle), *_tab_stops(self.preview)])
        if had_focus:
            page.setFocus()
        self._show_draft()

    def _show_form(self) -> None:
        """Of a table's row, with what no cell can hold."""
        table, key, component = self.page, self._key, self._component
        if isinstance(table, TablePage) and key and component:
            back = basic.button("Back to the table", partial(self._list, key))
            in_table = {*table.rows.columns, *table.rows.table.said}
            form = ComponentPage(self.box_editor, self._view, key, component, in_table)
            self._show_page(form, basic.row(back, basic.STRETCH))
            back.setFocus()

    def _page_for_selected(self) -> Page:
        if (entry := self.tree.entry) is None:
            return NoticePage("Nothing matches", "Try another word, or switch the filter off.")
        if entry.key and (component := entry.key.within(self.box_editor.box)):
            return ComponentPage(self.box_editor, self._view, entry.key, component)
        if entry.category.is_table:
            return self._table_page(entry.category)
        return NoticePage(entry.category.title, "Pick one from the list to see it and to correct it.")

    def _table_page(self, category: Category) -> TablePage:
        page = TablePage(self.box_editor, self._game_art, category, self._mistyped[category.title])
        page.go_to(None)
        page.moved.connect(self._show_card)
        page.tried.connect(self._show_face)
        page.rows_changed.connect(self._list)
        page.sheet_chosen.connect(self.preview_sheet)
        page.view.typing_began.connect(self.typing_began)
        page.said.connect(self.said)
        return page

    def _import(self, deck: str, changes: Changes) -> None:
        self.box_editor.draft(changes)
        self._search.clear()
        self._list(next(iter(changes)))
        self.said.emit(f"Imported, and not yet saved. {what_deck_lacks(self.box_editor, deck)}", "accent")

    def _show_draft(self) -> None:
        for cells in self._mistyped.values():
            cells.keep_rows(lambda key: key.within(self.box_editor.box))
        if isinstance(self.page, TablePage):
            self.page.refresh()
            self.tree.set_keys([*filter(None, self.page.rows.keys)])
        self.tree.refresh()
        self._show_card()
        self.changed.emit()

    def _show_card(self) -> None:
        key, component = self._key, self._component
        if key and component:
            self._show_face(component)
            can_apply = key not in self.box_editor.drafts and self._game_differs(key)
            shipped, in_table = key.within(self.box_editor.shipped), isinstance(self.page, TablePage)
            self.preview.offer(component, shipped, can_apply=can_apply, in_table=in_table)
        else:
            self.preview.clear()

    def _show_face(self, component: Component) -> None:
        if entry := self.tree.entry:
            key = self._key or Key(entry.category.section, _NEW_ROW)
            box = self.box_editor.with_changes({key: component})
            self.preview.card.show_face(self._previewer.face(box, key, component, entry.category))

    def _offer_additions(self) -> None:
        self.add_menu.clear()
        if (entry := self.tree.entry) is None:
            return
        category, vocabulary = entry.category, Vocabulary(self._game_art, self.box_editor.box)
        if isinstance(self.page, TablePage) and None in self.page.rows.keys:
            self.add_menu.addAction("A new card", self.page.begin_new_row)
        like = self._key or category.keys[0]
        for title, component in additions(self.box_editor.game, vocabulary, category, like):
            add = partial(self._add_one, category.section, component)
            self.add_menu.addAction(basic.plain_caption(title), add)

    def _add_one(self, section: str, component: Component) -> None:
        self._list(self.box_editor.add(section, component))
        if isinstance(self.page, TablePage):
            self.page.view.edit(self.page.view.currentIndex())
        elif name := self.page.findChild(QLineEdit):
            name.setFocus()
            name.selectAll()

    def _request_versions(self) -> None:
        if component := self._component:
            self.versions_requested.emit(self._key, component.name)

    def _confirm(self) -> None:
        if (key := self._key) and (component := self._component):
            self.box_editor.draft({key: component.as_yours()})
            self._show_draft()

    def _reset(self) -> None:
        if key := self._key:
            self.box_editor.reset(key)
            self._list_after_change(key)
