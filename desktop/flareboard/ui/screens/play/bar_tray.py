"""Where the bar's buttons come from, and the tray for those that do not fit in it."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QFrame, QWidget

from flareboard.ui.base.sizes import BAR_HEIGHT
from flareboard.ui.base.widgets import basic
from flareboard.ui.base.widgets.flow import FlowWidget
from flareboard.ui.screens.play.bar_button import BAR_BUTTON_HEIGHT, BarButton, ButtonSpec
from flareboard.ui.screens.play.bar_line import BarField
from flareboard.ui.screens.play.board_area import BoardArea

GAP = 5
SEARCH_FROM = 16


class ButtonPool:
    """An object pool: making and styling a widget costs far more than giving one another face."""

    def __init__(self, parent: QWidget, make: Callable[[ButtonSpec], BarButton]) -> None:
        self._parent, self._make = parent, make
        self._all: list[BarButton] = []
        self.in_use: list[BarButton] = []

    def show(self, specs: Sequence[ButtonSpec]) -> None:
        for spec in specs[len(self._all) :]:
            self._all.append(button := self._make(spec))
            button.setParent(self._parent)
        for button in self.in_use[len(specs) :]:
            button.hide()
        self.in_use = self._all[: len(specs)]
        for button, spec in zip(self.in_use, specs, strict=True):
            button.set_spec(spec)
            button.show()

    def line_up(self, specs: Sequence[ButtonSpec], left: int) -> None:
        self.show(specs)
        for button in self.in_use:
            button.move(left, (BAR_HEIGHT - BAR_BUTTON_HEIGHT) // 2)
            left += button.width() + GAP


class OverflowTray(QFrame):
    """Rises over the board with the choices that do not fit in the bar."""

    def __init__(self, board_area: BoardArea, make_button: Callable[[ButtonSpec], BarButton]) -> None:
        super().__init__(board_area)
        self.setProperty("role", "floating")
        self._board_area = board_area
        self.buttons: list[BarButton] = []
        self._flow = FlowWidget(gap=GAP)
        self._pool = ButtonPool(self._flow, make_button)
        self.search = basic.named(BarField(), "Search the answers")
        self.search.setPlaceholderText("Type to search, and Enter to take the first")
        self.search.textChanged.connect(self._filter)
        self.search.returnPressed.connect(self._take_first)
        (rows := basic.scroll_area(self._flow)).setMinimumHeight(1)  # Qt's own least is more than one row.
        self.setLayout(basic.column(self.search, rows, margin=8))
        self.hide()
        board_area.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and not self.isHidden():
            self.rise()
        return False

    def fill(self, specs: Sequence[ButtonSpec], *, searched: bool) -> None:
        self.search.clear()
        self._pool.show(specs)
        self.buttons = self._pool.in_use
        self._flow.widgets = [*self.buttons]
        self.search.setVisible(searched and len(specs) >= SEARCH_FROM)

    def rise(self) -> None:
        width = self._board_area.width() - 16
        height = self._flow.arrange(width - 28) + 20 + (0 if self.search.isHidden() else 36)
        height = min(height, self._board_area.height() // 2)
        self.setGeometry(8, self._board_area.board.height() - height - 6, width, height)
        self.show()
        # As after a resize, or the same buttons could wrap in two ways.
        self._flow.arrange(self._flow.width())
        self.raise_()
        self._board_area.keep_words_above(self)
        self.focus_search()

    def focus_search(self) -> None:
        if not self.isHidden() and not self.search.isHidden():
            self.search.setFocus()

    def _filter(self, text: str) -> None:
        for button in self.buttons:
            card = button.choice.card
            words = f"{button.choice.label} {card.text if card else ''}"
            button.setVisible(text.casefold() in words.casefold())
        if not self.isHidden():
            self.rise()

    def _take_first(self) -> None:
        if first := next((button for button in self.buttons if not button.isHidden()), None):
            first.click()
