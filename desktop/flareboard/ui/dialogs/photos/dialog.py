"""Takes pictures of cards, and hands the cards that it cuts from them to My box as one change."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFileDialog, QStackedWidget, QWidget

from flareboard.files.pictures import KINDS, PATTERNS
from flareboard.table.components import Box, Card
from flareboard.table.game import AnyGame
from flareboard.table.wording import counted
from flareboard.tools.card_cutting.pages import Page, keep_cards, open_pages
from flareboard.tools.photo_cards import decks_for_photos, photo_cards
from flareboard.ui.base.picture_paste import PictureTaker
from flareboard.ui.base.sizes import size_to_fit
from flareboard.ui.base.webp import decode_webp
from flareboard.ui.base.widgets import basic
from flareboard.ui.base.widgets.controls import ComboBox
from flareboard.ui.base.widgets.task_bar import TaskBar
from flareboard.ui.dialogs.photos.review import Review

_HINTS = (
    "Lay up to a dozen cards of one deck on the table, a finger apart, with some table all round them.",
    "Photograph them from above, out of a lamp's glare. A sheet or a PDF of cards works too.",
    "Each card is asked what it does the first time that it comes up.",
)


class PhotosDialog(basic.Dialog):
    def __init__(
        self,
        game: AnyGame,
        box: Box,
        deck: str,
        add: Callable[[str, Sequence[Card]], object],
        parent: QWidget,
    ) -> None:
        """`deck` is the one to offer first. `add` is given a deck and its new cards."""
        super().__init__("Cards from pictures", parent)
        self._game, self._box, self._add = game, box, add
        self.review, self.task_bar, self.message = Review(), TaskBar(), basic.label(role="bad")
        self.decks = basic.named(ComboBox(), "Deck")
        for each in decks_for_photos(game, box):
            self.decks.addItem(box.decks[each].name, each)
        self.decks.setCurrentIndex(max(0, self.decks.findData(deck)))
        self._taker = PictureTaker(self, self.open_files)
        self._more = basic.button("More pictures…", self._browse)
        self._keep = basic.button("", self._cut, "primary")
        self._steps = QStackedWidget()
        self._steps.addWidget(self._invitation())
        self._steps.addWidget(self.review)
        into, cancel = (
            basic.label("Deck", role="muted", wrap=False),
            basic.button("Cancel", self.reject, "quiet"),
        )
        foot = basic.row(
            self._more, self.task_bar, self.message, into, self.decks, cancel, self._keep, grow=self.message
        )
        self.setLayout(basic.column(self._steps, foot, spacing=12, margin=14, grow=self._steps))
        size_to_fit(self, 1180, 660)
        for signal in (self.task_bar.failed, self.review.refused):
            signal.connect(self.message.setText)
        self.task_bar.busy_changed.connect(self._refresh)
        self.review.changed.connect(self._refresh)
        self.finished.connect(self.task_bar.stop)
        self._refresh()

    def open_files(self, paths: Sequence[Path]) -> None:
        if self.task_bar.is_busy:
            self.message.setText("Wait for this to finish, or stop it, and then try again.")
            return
        task = partial(open_pages, paths, webp=decode_webp, beside=list(self.review.pages))
        self.task_bar.start("Finding the cards…", task, self._show_pages)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.task_bar.is_busy:
            self.task_bar.stop()
        else:
            super().keyPressEvent(event)

    def reject(self) -> None:
        if self.review.is_corrected:
            basic.confirm(self, "Leave without adding these cards?", "Leave", partial(self.done, 0))
        else:
            super().reject()

    def _invitation(self) -> QWidget:
        title = basic.label("Drop or paste a photo of cards here", 20, bold=True)
        kinds, hints = basic.label(KINDS, role="muted"), basic.label("\n".join(_HINTS), role="muted")
        for label in (title, kinds, hints):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        choose, paste = (
            basic.button("Choose files…", self._browse, "primary"),
            basic.button("Paste", self._taker.paste),
        )
        buttons = basic.row(basic.STRETCH, choose, paste, basic.STRETCH)
        return basic.container(
            basic.column(basic.STRETCH, title, kinds, 10, buttons, 28, hints, basic.STRETCH)
        )

    def _browse(self) -> None:
        kinds = f"Pictures and PDFs ({PATTERNS});;All files (*)"
        if names := QFileDialog.getOpenFileNames(self, "Pictures of cards", str(Path.home()), kinds)[0]:
            self.open_files([*map(Path, names)])

    def _refresh(self) -> None:
        is_idle, count = not self.task_bar.is_busy, self.review.count
        self.message.clear()
        self._keep.setText(f"Add {counted(count, 'card')}" if count else "Add the cards")
        self._keep.setEnabled(is_idle and count > 0)
        self._more.setVisible(is_idle and bool(self.review.pages))
        for widget in (self._steps, self.decks):
            widget.setEnabled(is_idle)

    def _show_pages(self, pages: list[Page]) -> None:
        self.review.add_pages(pages)
        self._steps.setCurrentWidget(self.review)
        self._refresh()
        (self._keep if self.review.count else self._more).setFocus()
        if empty := [page.name for page in pages if not page.cards]:
            where = empty[0] if len(empty) == 1 else f"{len(empty)} of these pictures"
            self.message.setText(f"No card was found in {where}. Try another, or add cards by hand.")

    def _cut(self) -> None:
        self.task_bar.start("Cutting the cards…", partial(keep_cards, self.review.pages), self._hand_over)

    def _hand_over(self, pictures: list[str]) -> None:
        deck = self.decks.currentData()
        if cards := photo_cards(self._game, self._box, deck, pictures):
            self._add(deck, cards)
            self.accept()
        else:
            self.message.setText("This deck has all these cards already.")
