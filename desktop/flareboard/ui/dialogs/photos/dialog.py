"""Takes pictures of cards, and hands the cards that it cuts from them to My box as one change."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QStackedWidget, QWidget

from flareboard.files.pictures import KINDS, PATTERNS
from flareboard.table.components import Box, Card
from flareboard.table.game import AnyGame
from flareboard.table.wording import counted
from flareboard.tools.card_cutting.pages import Page, keep_cards, open_pages
from flareboard.tools.photo_cards import decks_for_photos, photo_cards
from flareboard.ui.base.picture_paste import PasteAndDropFilter, drop_invitation
from flareboard.ui.base.webp import decode_webp
from flareboard.ui.base.widgets import basic
from flareboard.ui.base.widgets.controls import ComboBox
from flareboard.ui.base.widgets.dialog import TaskDialog
from flareboard.ui.base.widgets.file_dialogs import choose_files
from flareboard.ui.dialogs.photos.review import Review

_HINTS = (
    "Lay up to a dozen cards of one deck on the table, a finger apart, with some table all round them.",
    "Photograph them from above, out of a lamp's glare. A sheet or a PDF of cards works too.",
    "Each card is asked what it does the first time that it comes up.",
)


class PhotosDialog(TaskDialog):
    def __init__(
        self,
        game: AnyGame,
        box: Box,
        deck: str,
        add: Callable[[str, Sequence[Card]], object],
        parent: QWidget,
    ) -> None:
        """`deck` is the one to offer first. `add` is given a deck and its new cards."""
        super().__init__("Cards from pictures", parent, (1180, 660))
        self._game, self._box, self._add = game, box, add
        self.review = Review()
        names = {each: box.decks[each].name for each in decks_for_photos(game, box)}
        self.decks = ComboBox("Deck", names, deck)
        self._more = basic.button("More pictures…", self._browse)
        self._keep = basic.button("", self._cut, "primary")
        self._steps = QStackedWidget()
        choose = basic.button("Choose files…", self._browse, "primary")
        paste = basic.button("Paste", PasteAndDropFilter(self, self.open_files).paste)
        invitation = drop_invitation("Drop or paste a photo of cards here", KINDS, _HINTS, choose, paste)
        self._steps.addWidget(basic.container(invitation))
        self._steps.addWidget(self.review)
        into = basic.label("Deck", role="muted", wrap=False)
        foot = self.foot(into, self.decks, basic.button("Cancel", self.reject, "quiet"), self._keep)
        foot.insertWidget(0, self._more)
        self.setLayout(basic.column(self._steps, foot, spacing=12, margin=14, grow=self._steps))
        self.review.refused.connect(self.say_problem)
        self.task_bar.busy_changed.connect(self._refresh)
        self.review.changed.connect(self._refresh)
        self._refresh()

    def open_files(self, paths: Sequence[Path]) -> None:
        if self.task_bar.is_busy:
            self.say_problem("Wait for this to finish, or stop it, and then try again.")
            return
        task = partial(open_pages, paths, webp=decode_webp, beside=list(self.review.pages))
        self.task_bar.start("Finding the cards…", task, self._show_pages)

    def reject(self) -> None:
        if self.review.is_corrected:
            basic.confirm(self, "Leave without adding these cards?", "Leave", self.close_anyway)
        else:
            super().reject()

    def _browse(self) -> None:
        choose_files(self, "Pictures of cards", f"Pictures and PDFs ({PATTERNS})", self.open_files)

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
            self.say_problem(f"No card was found in {where}. Try another, or add cards by hand.")

    def _cut(self) -> None:
        self.task_bar.start("Cutting the cards…", partial(keep_cards, self.review.pages), self._hand_over)

    def _hand_over(self, pictures: list[str]) -> None:
        deck = self.decks.currentData()
        if cards := photo_cards(self._game, self._box, deck, pictures):
            self._add(deck, cards)
            self.accept()
        else:
            self.say_problem("This deck has all these cards already.")
