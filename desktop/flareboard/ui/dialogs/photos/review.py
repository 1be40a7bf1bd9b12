"""The cards that were found, beside the picture that they lie in, and the ways to correct them."""

from collections.abc import Callable, Sequence
from functools import partial

from PIL import Image
from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QListWidgetItem, QPushButton, QWidget

from flareboard.errors import FlareboardError
from flareboard.limits import MOST_CARDS_ACROSS
from flareboard.tools.card_cutting.pages import Page, card_round, check_count, divided, thumbnail, turned
from flareboard.tools.tracing.perspective import Quad, is_clockwise
from flareboard.ui.base.widgets import basic
from flareboard.ui.base.widgets.controls import ComboBox, SpinBox
from flareboard.ui.base.widgets.image_view import as_qimage
from flareboard.ui.base.widgets.input_guard import allow_repeats
from flareboard.ui.dialogs.photos.outline_view import OutlineView

_PANEL_WIDTH = 400
_THUMBNAIL = QSize(112, 112)
_HELP = "Click a card, and drag a corner to correct it. Double-click a card that was missed."


class Review(QWidget):
    changed = Signal()
    refused = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.pages: list[Page] = []
        self._picture = Image.Image()  # Only the page that is showing is decoded.
        self._selected: int | None = None
        self._before: list[list[tuple[list[Quad], list[Image.Image]]]] = []
        self._is_dragging = False
        self.view = OutlineView()
        self.cards = basic.gallery("The cards, as they will be cut", _THUMBNAIL, _THUMBNAIL + QSize(10, 26))
        self._chooser = ComboBox("Picture")
        self._columns, self._rows = (
            basic.named(
                SpinBox(minimum=1, maximum=MOST_CARDS_ACROSS, value=3, suffix=f" {way}"), f"Cards {way}"
            )
            for way in ("across", "down")
        )
        self._undo = self._button("Undo", "Ctrl+Z", self._take_back)
        self._for_one = [
            self._button("Turn", "R", partial(self._replace, lambda card: [turned(card)])),
            self._button("Not a card", "Delete", partial(self._replace, lambda card: [])),
            basic.button("Divide it into", partial(self._replace, self._divided)),
        ]
        self._lay_out()
        self._chooser.currentIndexChanged.connect(self._show_page)
        self.cards.currentRowChanged.connect(self._select)
        self.view.card_picked.connect(self.cards.setCurrentRow)
        self.view.card_wanted.connect(self._add_card)
        self.view.moved.connect(self._move_corner)

    @property
    def count(self) -> int:
        return sum(len(page.cards) for page in self.pages)

    @property
    def is_corrected(self) -> bool:
        return bool(self._before)

    @property
    def _page(self) -> Page:
        return self.pages[self._chooser.currentIndex()]

    def add_pages(self, pages: Sequence[Page]) -> None:
        first = len(self.pages)
        self.pages += pages
        for earlier in self._before:
            earlier += [(list(page.cards), list(page.thumbnails)) for page in pages]
        self._chooser.addItems([page.name for page in pages])
        self._chooser.setCurrentIndex(first)
        self._chooser.setVisible(len(self.pages) > 1)

    def _button(self, text: str, key: str, pressed: Callable[[], object]) -> QPushButton:
        button = basic.button(text, pressed)
        button.setShortcut(key)
        button.setToolTip(key)
        return button

    def _lay_out(self) -> None:
        turn, drop, divide = self._for_one
        divide.setToolTip("For a sheet: put the corners round all its cards, and then divide it.")
        turn_all = self._button("Turn all", "Shift+R", self._turn_all)
        add = self._button("Add a card", "A", self._add_card)
        panel = basic.container(
            basic.column(
                self.cards,
                basic.row(allow_repeats(turn), allow_repeats(turn_all), drop, add, spacing=6),
                basic.row(divide, self._columns, self._rows, self._undo, spacing=6),
            )
        )
        panel.setFixedWidth(_PANEL_WIDTH)
        help_line = basic.label(_HELP, role="muted")
        left = basic.column(self.view, basic.row(self._chooser, help_line, grow=help_line), grow=self.view)
        self.setLayout(basic.row(left, panel, spacing=14, grow=left))

    # Showing

    def _show_page(self) -> None:
        self._picture = self._page.picture()
        self.view.show_picture(as_qimage(self._picture), QRectF(0, 0, *self._picture.size))
        self._list(None)

    def _list(self, selected: int | None) -> None:
        self.cards.clear()
        for number, image in enumerate(self._page.thumbnails, self._first_number()):
            QListWidgetItem(_icon(image), str(number), self.cards).setTextAlignment(
                Qt.AlignmentFlag.AlignHCenter
            )
        self.cards.setCurrentRow(-1 if selected is None else min(selected, self.cards.count() - 1))
        self._select(self.cards.currentRow())
        self._undo.setEnabled(bool(self._before))
        self.changed.emit()

    def _select(self, row: int) -> None:
        self._selected = row if 0 <= row < len(self._page.cards) else None
        self._is_dragging = False
        self.view.show_cards(self._page.cards, self._first_number(), self._selected)
        for widget in (*self._for_one, self._columns, self._rows):
            widget.setEnabled(self._selected is not None)

    def _first_number(self) -> int:
        return 1 + sum(len(page.cards) for page in self.pages[: self._chooser.currentIndex()])

    # Correcting

    def _remember(self) -> None:
        self._before.append([(list(page.cards), list(page.thumbnails)) for page in self.pages])
        self._undo.setEnabled(True)

    def _take_back(self) -> None:
        for page, earlier in zip(self.pages, self._before.pop(), strict=True):
            page.cards, page.thumbnails = earlier
        self._list(self._selected)

    def _put(self, start: int, stop: int, cards: Sequence[Quad]) -> None:
        try:
            check_count(self.count + len(cards) - (stop - start))
        except FlareboardError as error:
            self.refused.emit(str(error))
            return
        self._remember()
        self._page.cards[start:stop] = cards
        self._page.thumbnails[start:stop] = [thumbnail(self._picture, card) for card in cards]
        self._list(start)

    def _replace(self, change: Callable[[Quad], Sequence[Quad]]) -> None:
        if (index := self._selected) is not None:
            self._put(index, index + 1, change(self._page.cards[index]))

    def _divided(self, card: Quad) -> list[Quad]:
        return divided(card, self._columns.value(), self._rows.value())

    def _add_card(self, centre: QPointF | None = None) -> None:
        centre, last = centre or self.view.extent.center(), len(self._page.cards)
        self._put(last, last, [card_round((centre.x(), centre.y()), self._page.cards, self._picture.size)])
        self.view.setFocus()

    def _turn_all(self) -> None:
        """On every page, since a PDF's pages lie alike."""
        self._remember()
        for page in self.pages:
            page.cards = [*map(turned, page.cards)]
            page.thumbnails = [each.transpose(Image.Transpose.ROTATE_270) for each in page.thumbnails]
        self._list(self._selected)

    def _move_corner(self) -> None:
        """While the handles are crossed, the card keeps its last true outline."""
        index, corners = self._selected, self.view.handles
        if index is not None and is_clockwise(corners):
            if not self._is_dragging:
                self._remember()
            self._is_dragging = True
            self._page.cards[index], self._page.thumbnails[index] = corners, thumbnail(self._picture, corners)
            self.cards.item(index).setIcon(_icon(self._page.thumbnails[index]))


def _icon(image: Image.Image) -> QIcon:
    """In the middle of a square, so that cards of any shape line up."""
    side = max(image.size)
    square = QPixmap(side, side)
    square.fill(Qt.GlobalColor.transparent)
    with QPainter(square) as painter:
        painter.drawImage((side - image.width) // 2, (side - image.height) // 2, as_qimage(image))
    return QIcon(square)
