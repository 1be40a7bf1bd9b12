"""The one bar that says whose turn it is, the actions left, and what can be done now."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QWidget

from flareboard.ui.base import paint
from flareboard.ui.base.art import GameArt
from flareboard.ui.base.sizes import BAR_HEIGHT
from flareboard.ui.base.widgets import basic
from flareboard.ui.base.widgets.focus import set_tab_order
from flareboard.ui.screens.play.bar_button import BarButton, ButtonSpec
from flareboard.ui.screens.play.bar_content import BarContent, Choice, LineSpec
from flareboard.ui.screens.play.bar_line import BarLine
from flareboard.ui.screens.play.bar_status import STATUS_WIDTH, StatusPanel
from flareboard.ui.screens.play.bar_tray import GAP, SEARCH_FROM, ButtonPool, OverflowTray
from flareboard.ui.screens.play.board_area import BoardArea
from flareboard.ui.screens.play.card_menu import pop_up_card_menu

_TRAY_BUTTON_HEIGHT = 38
_HEADLINE_TOP = 12
_HEADLINE = 20
_PROMPT_WIDTHS = (230, 330, 460, 640)
_NUMBER_KEYS = "1234567890"
_LINE_WIDTHS = (230, 300, 560)  # At rest; and the least and the most while it asks or has text.
_LINE_KEY = "/"


def _width_of(specs: Sequence[ButtonSpec]) -> int:
    return sum(spec.width + GAP for spec in specs)


class ActionBar(QFrame):
    hovered = Signal(object)  # The Choice under the pointer, or None.
    picked = Signal(Choice)

    def __init__(self, game_art: GameArt, board_area: BoardArea) -> None:
        super().__init__()
        self.setProperty("role", "bar")
        self.setFixedHeight(BAR_HEIGHT)
        self.game_art = game_art
        self._board_area, self._board = board_area, board_area.board
        self.content = BarContent()
        self.tray = OverflowTray(board_area, self._make_button)
        self.plate = StatusPanel(game_art, self)
        self.prompt = basic.label(role="accent", bold=True)
        self.prompt.setParent(self)
        self.detail = basic.label(size=12)
        self.detail.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.detail.setParent(self)
        self.line = BarLine(self)
        self.line.changed.connect(self._lay_out)
        self.line.entered.connect(self.picked)
        self.line.finished.connect(self._board.setFocus)
        self._choices, self._extras = ButtonPool(self, self._make_button), ButtonPool(self, self._make_button)
        self._highlighted = ""
        self._is_stale = False

    @property
    def buttons(self) -> list[BarButton]:
        return [*self._extras.in_use, *self._choices.in_use, *self.tray.buttons]

    @property
    def controls(self) -> list[QWidget]:
        """In the order that Tab visits them."""
        in_bar = [self.line.field, *self._choices.in_use, *self._extras.in_use]
        if self.content.on_board:
            return [*in_bar, self.tray.search, *self.tray.buttons]
        return [self.tray.search, *self.tray.buttons, *in_bar]

    @property
    def hovered_choice(self) -> Choice | None:
        return next((button.choice for button in self.buttons if button.underMouse()), None)

    def show_content(self, content: BarContent, highlighted: str = "") -> None:
        self.content, self._highlighted = content, highlighted
        self._is_stale = any(button.isDown() for button in self.buttons)
        if self._is_stale:  # Changing a button between its press and its release would lose the click.
            return
        was_asking = self.line.spec is not None and self.line.spec.takes_keyboard
        stays = content.line is not None and (content.line.takes_keyboard or not was_asking)
        keeps_typing = stays and self.line.field.hasFocus()
        if not keeps_typing and any(control.hasFocus() for control in self.controls):
            self._board.setFocus()  # The button is about to mean something else.
        self.line.show_spec(content.line, content.prompt)
        self._lay_out()
        self.focus_field()

    def focus_field(self) -> None:
        """Give the keyboard to the line or the search, if one is waiting for words."""
        if self.content.line and self.content.line.takes_keyboard:
            self.line.field.setFocus()
        self.tray.focus_search()

    def press_key(self, key: str) -> None:
        """A key that was typed too soon, or on the board, still reaches a line that asks."""
        if self.content.line and key == _LINE_KEY:
            self.line.field.setFocus()
        elif self.content.line and self.content.line.takes_keyboard:
            self.line.field.setFocus()
            self.line.field.insert(key if key.isprintable() else "")
        elif button := next((button for button in self.buttons if key.upper() in [*button.spec.key]), None):
            button.click()
        elif choice := dict(zip(_NUMBER_KEYS, self.content.unseen, strict=False)).get(key):
            self.picked.emit(choice)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.show_content(self.content, self._highlighted)

    def _catch_up(self) -> None:
        if self._is_stale:
            self.show_content(self.content, self._highlighted)

    def _lay_out(self) -> None:
        content = self.content
        self.tray.hide()
        end_key = "" if content.line and content.line.takes_keyboard else "E"
        extras = [self._spec(choice, end_key if choice.primary else "") for choice in content.extras]
        right = self.width() - _width_of(extras) - 4
        self._extras.line_up(extras, right)
        left = self._show_prompt("" if content.line else content.prompt, right)
        if content.line:
            left, content = self._show_line(content.line, left, right), self.line.beside(content)
        self._offer(content, left, right - GAP)
        self._show_detail(content.detail)
        self._board_area.show_typed_preview(self.line.reading.preview)
        self._board_area.show_typed_card(
            self.line.reading.card or (content.line.card if content.line else None)
        )
        set_tab_order([self._board, *self.controls])

    def _show_line(self, line: LineSpec, left: int, right: int) -> int:
        """Returns where the buttons begin."""
        at_rest, least, most = _LINE_WIDTHS
        is_wide = self.line.has_text or (line.takes_keyboard and not self.content.compact)
        width = max(least, min(most, round((right - left) * 0.42))) if is_wide else at_rest
        self.line.setGeometry(left, 0, width, BAR_HEIGHT)
        return left + width + 10

    def _show_prompt(self, text: str, right: int) -> int:
        """Returns where the buttons begin."""
        left = STATUS_WIDTH + 6
        self.prompt.setText(text)
        self.prompt.setVisible(bool(text))
        if not text:
            return left
        room = right - left - 8
        sizes = [paint.paragraph_size(text, self.prompt.font(), min(room, width)) for width in _PROMPT_WIDTHS]
        size = next((size for size in sizes if size.height() <= 50), sizes[-1])
        width = round(size.width()) + 4
        self.prompt.setGeometry(left, 2, width, BAR_HEIGHT - 4)
        return left + width + 12

    def _show_detail(self, text: str) -> None:
        self.detail.setText(text)
        self.detail.setVisible(bool(text))
        if text:
            room = self.prompt.geometry()
            self.prompt.setGeometry(room.x(), _HEADLINE_TOP, room.width(), _HEADLINE)
            self.detail.setGeometry(room.adjusted(0, _HEADLINE_TOP + _HEADLINE, 0, 0))

    def _offer(self, content: BarContent, left: int, right: int) -> None:
        searched = len(content.choices) >= SEARCH_FROM and not content.on_board
        typing = bool(content.line and (content.line.takes_keyboard or self.line.has_text))
        has_keys = content.numbered and not (searched or typing)  # Digits would go to the search or the line.
        keys = [*_NUMBER_KEYS * has_keys, *[""] * len(content.choices)]
        wide = not content.compact and (typing or (bool(content.prompt) and not content.line))
        specs = [
            self._spec(*keyed, wide=wide)._replace(narrow=typing, roomy=True)
            for keyed in zip(content.choices, keys, strict=False)
        ]
        shown, more = len(specs), []
        if is_crowded := _width_of(specs) > right - left:
            specs = [spec._replace(roomy=False) for spec in specs]
        if is_crowded and not content.on_board and not typing and all(spec.choice.art for spec in specs):
            # Upright buttons may fit, where the tray would cover the board.
            upright = [spec._replace(wide=False, roomy=True) for spec in specs]
            specs = upright if _width_of(upright) <= right - left else specs
        if is_crowded and _width_of(specs) > right - left:
            if content.on_board:
                more = [self._spec(Choice("more", "More", "icons/chevron-up", self._toggle_tray))]
            while shown and (not more or _width_of([*specs[:shown], *more]) > right - left):
                shown -= 1
        self._choices.line_up([*specs[:shown], *more], left)
        if not self._choices.in_use:
            self.prompt.resize(right - self.prompt.x(), self.prompt.height())
        in_tray = [spec._replace(wide=True, height=_TRAY_BUTTON_HEIGHT) for spec in specs[shown:]]
        self.tray.fill(in_tray, searched=not typing)
        if self.tray.buttons and not content.on_board:
            self.tray.rise()

    def _toggle_tray(self) -> None:
        if self.tray.isHidden():
            self.tray.rise()
        else:
            self.tray.hide()

    def _spec(self, choice: Choice, key: str = "", *, wide: bool = False) -> ButtonSpec:
        key = key if choice.key is None else choice.key
        return ButtonSpec(choice, key, wide, highlighted=choice.id == self._highlighted)

    def _make_button(self, spec: ButtonSpec) -> BarButton:
        button = BarButton(self.game_art, spec)
        button.clicked.connect(lambda: self._pick(button.choice))
        button.released.connect(lambda: QTimer.singleShot(0, self, self._catch_up))
        button.hovered.connect(lambda inside: self.hovered.emit(button.choice if inside else None))
        button.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        button.customContextMenuRequested.connect(
            lambda at: pop_up_card_menu(
                self._board_area.controller, self, button.choice.card, button.mapToGlobal(at)
            )
        )
        return button

    def _pick(self, choice: Choice) -> None:
        if choice.id == "more":
            choice.pick()
            self.focus_field()
        else:
            self.picked.emit(choice)
