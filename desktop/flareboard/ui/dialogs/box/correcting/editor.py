"""One component being corrected: what it does in a line of words, its other figures, and its card."""

from msgspec.structs import replace
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from flareboard.table.components import Box, Component, Die
from flareboard.table.line_drafts import Draft, draft_of
from flareboard.tools.box_editing import Key, with_drafts
from flareboard.tools.correcting import Rewording
from flareboard.ui.base.cards import CARD_WIDTH
from flareboard.ui.base.widgets import basic
from flareboard.ui.base.widgets.card_widget import CardWidget
from flareboard.ui.base.widgets.word_line import WordLine
from flareboard.ui.dialogs.box.card_preview import CardPreviewer
from flareboard.ui.dialogs.box.categories import Category, categories, stat_fields
from flareboard.ui.dialogs.box.component_form import ComponentForm
from flareboard.ui.dialogs.forms.vocabulary import Vocabulary
from flareboard.ui.model.game_view import AnyView

_MOST_WORDS_HINTED = 8


class CorrectionEditor(QWidget):
    changed = Signal()

    def __init__(self, view: AnyView, previewer: CardPreviewer, box: Box, key: Key, first: Component) -> None:
        super().__init__()
        self._previewer, self._box, self._key, self._first = previewer, box, key, first
        self._words = Rewording(box, first)
        vocabulary = Vocabulary(view.game_art, box, key.id)
        listed = (each for each in categories(vocabulary) if key in each.keys)
        self.category = next(listed, Category(vocabulary.label(key.section), key.section, "", [key]))
        self.line = basic.named(WordLine(), "What it does")
        self.line.setText(self._words.line)
        self._hint = basic.label("", 12, "muted")
        figures = [name for name in stat_fields(type(first)) if name not in self._words.fields]
        fields = ["name", *figures, "text", *([] if isinstance(first, Die) else ["art"])]
        self._form = ComponentForm(first, vocabulary, fields, view.pad(box, first, mid_game=False))
        self._card = CardWidget(view.game_art)
        self._form.setContentsMargins(0, 0, 6, 0)  # Clear of the scroll bar.
        form = basic.scroll_area(self._form)
        words = (basic.heading("What it does"), self.line, self._hint) if self._words.lines else ()
        side = basic.scroll_area(basic.column(self._card, basic.STRETCH))
        side.setFixedWidth(CARD_WIDTH + 14)
        below = basic.row(form, side, spacing=16)
        self.setLayout(basic.column(*words, below, spacing=5, grow=below))
        self.line.textChanged.connect(self._show_draft)
        self._form.changed.connect(self._show_draft)
        self._show_draft()

    @property
    def has_line(self) -> bool:
        return self._words.lines is not None

    @property
    def is_changed(self) -> bool:
        return bool(self.problem()) or self.value() != self._first.as_yours()

    def value(self) -> Component:
        edited, draft = self._form.value(), self.line.draft
        if draft.card:
            edited = self._words.applied(edited, draft.card)
        return (replace(edited, name=draft.name) if draft.name else edited).as_yours()

    def problem(self) -> str:
        return self.line.draft.error or next(iter(self._form.problems()), "")

    def _show_draft(self) -> None:
        if lines := self._words.lines:
            is_typed = self.line.text() != self._words.line
            self.line.show_draft(draft_of(lines, self.line.text(), self._first) if is_typed else Draft())
            draft = self.line.draft
            words = ", ".join(each.label for each in (draft.fixes or draft.next_words)[:_MOST_WORDS_HINTED])
            usual = f"Next: {words}" if words else "Type over the words. Tab finishes one."
            self._hint.setText(draft.error if draft.wrong else usual)
        shown = self.value() if self.is_changed else self._first
        box = with_drafts(self._box, {self._key: shown})
        self._card.show_face(self._previewer.face(box, self._key, shown, self.category))
        self.changed.emit()
