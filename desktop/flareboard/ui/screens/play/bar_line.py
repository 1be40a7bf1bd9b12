"""The bar's line of words, under a label that says what it wants or what is wrong."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QEvent, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QResizeEvent
from PySide6.QtWidgets import QWidget

from flareboard.errors import FlareboardError
from flareboard.ui.base import theme
from flareboard.ui.base.sizes import BAR_HEIGHT
from flareboard.ui.base.widgets import basic
from flareboard.ui.base.widgets.word_line import WordLine
from flareboard.ui.screens.play.bar_content import BarContent, Choice, LineReading, LineSpec, word_choice
from flareboard.ui.screens.play.panels.checklist import TICK_ALL_KEY

_GAME_KEYS = (QKeySequence.StandardKey.Undo, QKeySequence.StandardKey.Redo)
_LABEL_HEIGHT, _FIELD_HEIGHT = 33, 31
_MOST_WORDS = 30


class BarField(WordLine):
    """It takes the keyboard by itself, so it leaves Undo and Redo to the game."""

    lent_key = ""  # It is the game's too, while the field is empty.

    def event(self, event: QEvent) -> bool:
        overriding = event.type() == QEvent.Type.ShortcutOverride
        if overriding and isinstance(event, QKeyEvent) and self._is_the_games(event):
            return False
        return super().event(event)

    def _is_the_games(self, key: QKeyEvent) -> bool:
        is_lent = bool(self.lent_key) and not self.text() and key.text() == self.lent_key.lower()
        return is_lent or any(map(key.matches, _GAME_KEYS))


class BarLine(QWidget):
    """What is typed stays, under the line's id, until it has been played."""

    changed = Signal()  # The text, and so the choices and the card.
    entered = Signal(Choice)
    finished = Signal()  # A line has been played, and no other is asked for.

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.spec: LineSpec | None = None
        self.reading = LineReading()
        self.label = basic.label()
        self.label.setParent(self)
        self.field = basic.named(BarField(self), "What the card does")
        self.field.textChanged.connect(self._on_typing)
        self.field.returnPressed.connect(lambda: self.entered.emit(self._play_button()))
        self._prompt = ""
        self._typed: dict[str, str] = {}
        self.hide()

    @property
    def has_text(self) -> bool:
        return self.spec is not None and bool(self.field.text().strip())

    def show_spec(self, spec: LineSpec | None, prompt: str) -> None:
        self.spec, self._prompt, self.reading = spec, prompt, LineReading()
        self.setVisible(spec is not None)
        if spec is None:
            return
        self.field.setPlaceholderText(spec.placeholder)
        self.field.lent_key = TICK_ALL_KEY if spec.starts_with_number else ""
        if (text := self._typed.get(spec.id, "")) != self.field.text():
            with QSignalBlocker(self.field):
                self.field.setText(text)
        self._read()

    def beside(self, content: BarContent) -> BarContent:
        """The bar's own choices or, while there is text, what could follow from it."""
        choices = content.choices
        if self.has_text:
            draft = self.reading.draft
            found = [replace(each, pick=partial(self._finish, each.pick)) for each in self.reading.found]
            following = map(word_choice, draft.next_words[:_MOST_WORDS])
            choices = [self._play_button(), *map(word_choice, draft.fixes), *found, *following]
        typing = [
            replace(each, pick=partial(self._put, each.types)) if each.types else each for each in choices
        ]
        return replace(content, choices=typing, on_board=True)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.label.setGeometry(2, 1, self.width() - 2, _LABEL_HEIGHT)
        self.field.setGeometry(0, BAR_HEIGHT - _FIELD_HEIGHT - 6, self.width(), _FIELD_HEIGHT)
        self._say(self.field.accessibleDescription(), self.label.property("role"))

    def _play_button(self) -> Choice:
        play = self.reading.play
        pick = partial(self._finish, play) if play else partial(self._say, self.reading.message, "bad")
        return Choice("play-line", "Play it", "", pick, "Enter", dimmed=play is None, primary=True)

    def _put(self, text: str) -> None:
        self.field.setText(text)
        self.field.setFocus()

    def _on_typing(self, text: str) -> None:
        if self.spec:
            self._typed[self.spec.id] = text
            self._read()
            self.changed.emit()

    def _read(self) -> None:
        self.reading = self.spec.read(self.field.text()) if self.spec and self.has_text else LineReading()
        reading = self.reading
        self.field.show_draft(reading.draft)
        if not self.has_text:
            self._say(self._prompt, "accent")
        else:
            role = "good" if reading.play else "bad" if reading.draft.wrong else "muted"
            self._say(reading.message, role)

    def _say(self, text: str, role: str) -> None:
        room = round(self.width() * 1.7)  # Two lines, less what wrapping wastes.
        self.label.setFont(theme.font(12, bold=role == "accent"))
        self.label.setText(self.label.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, room))
        self.label.setToolTip(basic.plain_tip(text))
        self.field.setAccessibleDescription(text)
        basic.set_role(self.label, role)

    def _finish(self, play: Callable[[], object]) -> None:
        """The line is emptied first, as playing may bring the same question back for another card."""
        assert self.spec
        line_id, played = self.spec.id, False
        text = self._typed.pop(line_id, "")
        try:
            played = bool(play())
        except FlareboardError as error:
            self._say(str(error), "bad")
        finally:
            if not played:
                self._typed[line_id] = text
        if played and self.spec and self.spec.id == line_id:
            self.field.clear()
        if played and not (self.spec and self.spec.takes_keyboard):
            self.finished.emit()
