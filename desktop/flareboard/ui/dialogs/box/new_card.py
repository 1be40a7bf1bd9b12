"""Card not listed: a form for what words cannot tell, such as a cave, while the rules wait for it."""

import msgspec
from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QLineEdit, QListWidget, QListWidgetItem, QStackedWidget, QWidget

from flareboard.files.box_drafts import Edit
from flareboard.files.disk import file_stem
from flareboard.table.components import Card
from flareboard.table.events import CardRef
from flareboard.tools.box_editing import Key, with_drafts
from flareboard.tools.told_cards import CardTeller
from flareboard.ui.base.widgets import basic
from flareboard.ui.base.widgets.card_widget import CardWidget
from flareboard.ui.base.widgets.dialog import Dialog
from flareboard.ui.dialogs.box.autosave import DraftAutosave
from flareboard.ui.dialogs.box.card_preview import art_of
from flareboard.ui.dialogs.box.categories import recipes, stat_fields
from flareboard.ui.dialogs.box.component_form import ComponentForm
from flareboard.ui.dialogs.forms.vocabulary import Vocabulary
from flareboard.ui.model.match_controller import MatchController

_LIST_WIDTH = 270
_DRAFT_ID = "new-card"
_RECOVERED = "Flareboard closed while you were entering this card. It is as you left it."


class NewCardDialog(Dialog):
    def __init__(self, controller: MatchController, deck_id: str, parent: QWidget | None) -> None:
        super().__init__("Card not listed", parent, (1160, 600))
        self._controller, self._deck = controller, deck_id
        self._game, self._box = controller.match.setup.game, controller.play.box
        self._key = Key(self._box.decks[deck_id].section, _DRAFT_ID)
        self._teller = CardTeller(self._game, self._box, deck_id)
        self._vocabulary = Vocabulary(controller.game_art, self._box)
        for_this_table = controller.view.card_recipes(
            controller.play, controller.match.snapshot.agenda[0].step
        )
        self._recipes = for_this_table or recipes(self._game, self._vocabulary, deck_id)
        self._forms: dict[int, ComponentForm[Card]] = {}  # Kept, so that switching recipes loses nothing.
        self._page_numbers: dict[int, int] = {}
        self._pages = QStackedWidget()
        self.recipe_list = self._listed_recipes()
        self._name = basic.named(QLineEdit(), "Name")
        self._text = basic.named(QLineEdit(placeholderText="What it says, or what to do by hand"), "Text")
        self.preview = CardWidget(controller.game_art)
        self._play = basic.button("Play this card", self._answer, "primary")
        self._play.setDefault(True)
        self._autosave = DraftAutosave(self, self._game.id, file_stem(f"card {deck_id}"), self._edits)
        self._lay_out()
        self._name.textChanged.connect(self._show_card)
        self._text.textChanged.connect(self._show_card)
        self.recipe_list.currentRowChanged.connect(self._show_recipe)
        self.recipe_list.setCurrentRow(0)
        self._autosave.recover(self._recover, _RECOVERED)

    def card(self) -> Card:
        recipe, built = self._recipes[self.recipe_list.currentRow()], self._form.value()
        name = self._name.text().strip() or self._teller.unused_name(recipe.name)
        text = self._text.text().strip() or (recipe.text if built == recipe else "")
        return msgspec.structs.replace(built.as_yours(), name=name, text=text, count=0)

    def reject(self) -> None:
        self.confirm_close("This card has not been played.", has_changes=bool(self._edits()))

    @property
    def _form(self) -> ComponentForm[Card]:
        return self._forms[self.recipe_list.currentRow()]

    def _edits(self) -> list[Edit]:
        """Each form that was touched, the visible one last. Its name and text are as typed, or empty."""
        words = {"name": self._name.text(), "text": self._text.text()}
        shown = self.recipe_list.currentRow()
        touched = [row for row, form in self._forms.items() if form.value() != self._recipes[row]]
        if not touched and not any(words.values()):
            return []
        return [
            Edit(*self._key, self._recipes[row], msgspec.structs.replace(self._forms[row].value(), **words))
            for row in [*(row for row in touched if row != shown), shown]
        ]

    def _recover(self, edits: list[Edit]) -> bool:
        """Only onto the recipes that it was begun from: a cave must fit the outline that is asked for."""
        if not all(edit.before in self._recipes for edit in edits):
            return False
        for _, _, recipe, card in edits:
            if isinstance(recipe, Card) and isinstance(card, Card):
                row = self._recipes.index(recipe)
                self._add_form(row, msgspec.structs.replace(card, name=recipe.name, text=recipe.text))
                self.recipe_list.setCurrentRow(row)
                self._show_recipe(row)
                self._name.setText(card.name)
                self._text.setText(card.text)
        return True

    def _listed_recipes(self) -> QListWidget:
        listed = basic.named(QListWidget(), "Starting points")
        listed.setFixedWidth(_LIST_WIDTH)
        listed.setIconSize(QSize(26, 26))
        listed.setWordWrap(True)
        listed.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        for recipe in self._recipes:
            art = art_of(self._controller.game_art, self._box, self._key, recipe, self._deck)
            QListWidgetItem(self._controller.game_art.icon(art), recipe.name, listed).setToolTip(
                basic.plain_tip(recipe.text)
            )
        return listed

    def _lay_out(self) -> None:
        words = basic.row(self._name, self._text)
        words.setStretch(0, 2)
        words.setStretch(1, 3)
        recipe_step = basic.column(basic.heading("1  Pick the closest"), self.recipe_list)
        naming = basic.heading("3  Name it, if you like"), words
        form_steps = basic.column(basic.heading("2  Match its figures"), self._pages, 4, *naming)
        result = basic.column(basic.heading("Your card"), self.preview, basic.STRETCH)
        steps = basic.row(recipe_step, form_steps, result, spacing=18, grow=form_steps)
        foot = self.foot(basic.button("Cancel", self.reject), self._play)
        title = basic.label(f"{self._box.decks[self._deck].name}: a card that is not listed", 18, bold=True)
        self.setLayout(basic.column(title, steps, foot, spacing=12, margin=16))

    def _show_recipe(self, row: int) -> None:
        if row not in self._forms:
            self._add_form(row, self._recipes[row])
        self._pages.setCurrentIndex(self._page_numbers[row])
        self._show_card()

    def _add_form(self, row: int, card: Card) -> None:
        fields = [name for name in stat_fields(type(card)) if name != "count"]
        pad = self._controller.view.pad(self._box, card, mid_game=True)
        form = self._forms[row] = ComponentForm(card, self._vocabulary, fields, pad)
        form.changed.connect(self._show_card)
        self._page_numbers[row] = self._pages.addWidget(basic.scroll_area(form))

    def _show_card(self) -> None:
        self._autosave.note_change()
        card, play = self.card(), self._controller.play
        box = with_drafts(self._box, {self._key: card})
        problems = self._form.problems() or self._game.box_problems(box)
        self._play.setEnabled(not problems)
        self._name.setPlaceholderText(card.name)
        if problems:
            self.say_problem(problems[0])
            return
        self.say("It is played now, and kept in My box so that it is listed next time.")
        trial = self._game.play_type(play.state, box, play.mission, play.choices)
        self.preview.show_face(self._controller.view.card_face(trial, CardRef(self._deck, self._key.id)))

    def _answer(self) -> None:
        card, controller = self.card(), self._controller
        key = self._key._replace(id=self._teller.added(card).id)
        controller.notice_posted.connect(self.say_problem)
        played = controller.answer(key.id, key.amendment(card))
        controller.notice_posted.disconnect(self.say_problem)
        if not played:
            return
        controller.card_told.emit(key.amendment(card))
        self.accept()
