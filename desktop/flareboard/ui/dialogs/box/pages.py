"""What the middle of My box shows: one component's form, a deck's counts, or a damaged file."""

from collections.abc import Callable
from functools import partial

import msgspec
from PySide6.QtCore import QUrl, Signal
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QLabel, QWidget

from flareboard.files.home import my_box_folder
from flareboard.table.components import Card, Component, Die
from flareboard.tools.box_editing import BoxEditor, Key
from flareboard.ui.base.art import GameArt
from flareboard.ui.base.cards import source_note
from flareboard.ui.base.widgets import basic
from flareboard.ui.dialogs.box.card_preview import art_of
from flareboard.ui.dialogs.box.categories import Category, stat_fields
from flareboard.ui.dialogs.box.component_form import ComponentForm
from flareboard.ui.dialogs.forms.field_types import field_types_in
from flareboard.ui.dialogs.forms.simple import NumberBox
from flareboard.ui.dialogs.forms.vocabulary import Vocabulary
from flareboard.ui.model.game_view import AnyView

_SOURCE_WIDTH = 170


class Page(QWidget):
    drafted = Signal()

    def problems(self) -> list[str]:
        return []


class ComponentPage(Page):
    def __init__(self, box_editor: BoxEditor, view: AnyView, key: Key, component: Component) -> None:
        super().__init__()
        self._box_editor, self._key, self._last = box_editor, key, component
        self._typing = False
        kind = type(component)
        vocabulary = Vocabulary(view.game_art, box_editor.box, key.id)
        words = ["name", "text"] if kind is Die else ["name", "art", "text"]  # Each face has its own picture.
        pad = view.pad(box_editor.box, component, mid_game=False)
        self._form = ComponentForm(component, vocabulary, [*words, *stat_fields(kind)], pad)
        self._form.changed.connect(self._draft)
        self.setLayout(basic.column(self._form))

    def problems(self) -> list[str]:
        return self._form.problems()

    def _draft(self) -> None:
        """While its figures are as they were, it keeps its source: a new picture confirms nothing."""
        edited, saved = self._form.value(), self._key.within(self._box_editor.saved)
        if edited == self._last:
            return
        earlier = (each for each in (self._key.within(self._box_editor.box), saved) if each)
        repictured = (msgspec.structs.replace(each, art=edited.art) for each in earlier)
        typing = (edited.name, edited.text) != (self._last.name, self._last.text)
        draft = next((each for each in repictured if each.as_yours() == edited.as_yours()), edited.as_yours())
        self._box_editor.draft({self._key: draft}, continues=typing and self._typing)
        self._last, self._typing = edited, typing
        self.drafted.emit()


class CountsPage(Page):
    """How many copies of each card a deck has. A count says nothing of a card's figures, or their source."""

    def __init__(self, box_editor: BoxEditor, game_art: GameArt, category: Category) -> None:
        super().__init__()
        self._box_editor = box_editor
        about = "The copies of each card in your deck. A card with none is still listed for real cards."
        layout = basic.column(
            basic.label(category.title, 16, bold=True), basic.label(about, 12, "muted"), spacing=5
        )
        for key in category.keys:
            if isinstance(card := key.within(box_editor.box), Card):
                picture = QLabel()
                picture.setPixmap(
                    game_art.icon(art_of(game_art, box_editor.box, key, card, category.deck)).pixmap(24)
                )
                copies = basic.named(
                    NumberBox(0, field_types_in(type(card))["count"].most or card.count), card.name
                )
                copies.setFixedWidth(80)
                copies.setValue(card.count)
                copies.valueChanged.connect(partial(self._draft, key, card))
                source = basic.label(source_note(game_art.game_id, card).text, 11, "muted")
                source.setFixedWidth(_SOURCE_WIDTH)
                line = basic.row(
                    picture, basic.label(card.name), source, basic.container(basic.row(copies)), 6
                )
                line.setStretch(1, 1)
                layout.addLayout(line)
        layout.addStretch()
        self.setLayout(layout)

    def _draft(self, key: Key, card: Card, count: int) -> None:
        ours = [field for field in card.stand_ins if field != "count" or count == card.count]
        self._box_editor.draft({key: msgspec.structs.replace(card, count=count, stand_ins=ours)})
        self.drafted.emit()


class NoticePage(Page):
    def __init__(self, title: str, text: str) -> None:
        super().__init__()
        self.column = basic.column(
            basic.label(title, 16, bold=True), basic.label(text, role="muted"), spacing=12
        )
        self.setLayout(basic.column(self.column, basic.STRETCH))


class DamagePage(NoticePage):
    def __init__(self, problem: str, mend: Callable[[], object], try_again: Callable[[], object]) -> None:
        way_out = (
            "Mending keeps every correction that still makes sense, and sets the damaged file aside under "
            "another name. Nothing is deleted, and your saved games are not affected. "
            "Or go back to one of the Earlier versions."
        )
        super().__init__("This game's My box file cannot be used", way_out)
        self.column.insertWidget(1, basic.label(problem, role="bad"))
        folder = QUrl.fromLocalFile(my_box_folder())
        self.column.addLayout(
            basic.row(
                basic.button("Mend it", mend, "primary"),
                basic.button("Show the folder", lambda: QDesktopServices.openUrl(folder)),
                basic.button("Try again", try_again),
                basic.STRETCH,
            )
        )
