"""One game's page of My box: the tree, the selected component's form, and its card."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QLineEdit, QMenu, QPushButton, QWidget

from flareboard.errors import FlareboardError
from flareboard.files.box_drafts import Edit
from flareboard.table.components import Card, Component
from flareboard.table.free_hand import CorrectComponent
from flareboard.tools.box_editing import BoxEditor, Key
from flareboard.ui.base.widgets import basic
from flareboard.ui.dialogs.box.card_preview import CardPreviewer
from flareboard.ui.dialogs.box.categories import additions
from flareboard.ui.dialogs.box.component_tree import ComponentTree
from flareboard.ui.dialogs.box.pages import ComponentPage, CountsPage, NoticePage, Page
from flareboard.ui.dialogs.box.preview_pane import PreviewPane
from flareboard.ui.dialogs.forms.vocabulary import Vocabulary
from flareboard.ui.model.match_controller import MatchController
from flareboard.ui.model.views import load_view

_LIST_WIDTH = 290


class ComponentBrowser(QWidget):
    changed = Signal()
    apply_requested = Signal(object)  # The key of a saved component that the game in progress should take.
    versions_requested = Signal(object, str)  # A component's key and name.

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
        self.add_menu = QMenu(self)
        self._add = QPushButton("Add", autoDefault=False)
        self._add.setMenu(self.add_menu)
        self.page = Page()
        self._scroll = basic.scroll_area(self.page)
        self.preview = PreviewPane(self._game_art)
        finder = basic.container(basic.column(self._search, self._stand_ins, self.tree, self._add))
        finder.setFixedWidth(_LIST_WIDTH)
        self.setLayout(basic.row(finder, self._scroll, self.preview, spacing=16))
        self.setFocusProxy(self._search)
        self._search.textChanged.connect(self._list_again)
        self._stand_ins.toggled.connect(self._list_again)
        self.tree.picked.connect(self._show_selected)
        self.add_menu.aboutToShow.connect(self._offer_additions)
        self.preview.confirmed.connect(self._confirm)
        self.preview.reset_requested.connect(self._reset)
        self.preview.versions_requested.connect(self._request_versions)
        self.preview.apply_requested.connect(lambda: self.apply_requested.emit(self._key))
        self._list_again()

    def problem(self) -> str | None:
        problems = self.page.problems() or (
            self.box_editor.drafts and self.box_editor.game.box_problems(self.box_editor.box)
        )
        return problems[0] if problems else None

    @property
    def deck(self) -> str:
        """The id of the deck that is showing, if one is."""
        return entry.category.deck if (entry := self.tree.entry) else ""

    def add_cards(self, deck: str, cards: Sequence[Card]) -> None:
        """As one change, which is shown and waits to be saved."""
        self._list(self.box_editor.add_all(self.box_editor.box.decks[deck].section, cards)[0])

    def undo(self) -> None:
        key = self.box_editor.undo()
        self._list(None if isinstance(self.page, CountsPage) else key)

    def recover(self, edits: list[Edit]) -> bool:
        self.box_editor.recover(edits)
        self._list(next(iter(self.box_editor.drafts), None))
        return True

    def reload(self) -> None:
        self.box_editor.reload()
        self._list_again()

    def save(self) -> None:
        """Raises FlareboardError, and the changes then still wait."""
        if problems := self.page.problems():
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
        return entry.key if (entry := self.tree.entry) else None

    @property
    def _component(self) -> Component | None:
        return key.within(self.box_editor.box) if (key := self._key) else None

    def _game_differs(self, key: Key) -> bool:
        saved = key.within(self.box_editor.saved)
        return self.controller is not None and key.within(self.controller.play.box) != saved

    def _list_again(self) -> None:
        self._list(self._key)

    def _list(self, key: Key | None) -> None:
        entry = self.tree.entry
        self.tree.fill(self._search.text(), stand_ins_only=self._stand_ins.isChecked())
        self.tree.go_to(key, entry.category if entry else None)

    def _show_selected(self) -> None:
        self.page = self._page_for_selected()
        self.page.drafted.connect(self._show_draft)
        if shown := self._scroll.takeWidget():
            shown.deleteLater()
        self._scroll.setWidget(self.page)
        entry = self.tree.entry
        self._add.setEnabled(entry is not None and entry.category.section != "decks")
        self._add.setText(basic.plain_caption(f"Add to {entry.category.title}") if entry else "Add")
        self._show_draft()

    def _page_for_selected(self) -> Page:
        entry, component = self.tree.entry, self._component
        if entry is None:
            return NoticePage("Nothing matches", "Try another word, or switch the filter off.")
        if entry.key and component:
            return ComponentPage(self.box_editor, self._view, entry.key, component)
        if entry.category.deck:
            return CountsPage(self.box_editor, self._game_art, entry.category)
        return NoticePage(entry.category.title, "Pick one from the list to see it and to correct it.")

    def _show_draft(self) -> None:
        entry, key, component = self.tree.entry, self._key, self._component
        self.tree.refresh()
        if entry and key and component:
            self.preview.card.show_face(
                self._previewer.face(self.box_editor.box, key, component, entry.category)
            )
            can_apply = key not in self.box_editor.drafts and self._game_differs(key)
            self.preview.offer(component, key.within(self.box_editor.shipped), can_apply=can_apply)
        else:
            self.preview.clear()
        self.changed.emit()

    def _offer_additions(self) -> None:
        self.add_menu.clear()
        if (entry := self.tree.entry) is None:
            return
        category, vocabulary = entry.category, Vocabulary(self._game_art, self.box_editor.box)
        for title, component in additions(
            self.box_editor.game, vocabulary, category, entry.key or category.keys[0]
        ):
            self.add_menu.addAction(
                basic.plain_caption(title), partial(self._add_one, category.section, component)
            )

    def _add_one(self, section: str, component: Component) -> None:
        self._list(self.box_editor.add(section, component))
        if name := self.page.findChild(QLineEdit):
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
            self._list(key)
