"""What the board shows, and the cards, dice and words that float over it."""

from collections.abc import Sequence

from PySide6.QtCore import QTimer

from flareboard.table.events import Event
from flareboard.ui.base.cards import CardFace
from flareboard.ui.model.marks import Mark, Preview
from flareboard.ui.model.match_controller import MatchController
from flareboard.ui.scene.board_widget import BoardHit
from flareboard.ui.scene.effects.moments import headline_of
from flareboard.ui.screens.play.board_frame import BoardFrame

_NOTICE_MILLISECONDS = 5000
_SPOTLIGHT_MILLISECONDS = 2500


class BoardArea(BoardFrame):
    def __init__(self, controller: MatchController) -> None:
        super().__init__(controller)
        self.notice = ""
        self.is_covered = False  # By a page, which hides the caption's strip too.
        self._pointed_preview = self._typed_preview = Preview()
        self._notice_timer = QTimer(self, singleShot=True, interval=_NOTICE_MILLISECONDS)
        self._notice_timer.timeout.connect(lambda: self.tell(""))
        self._spotlight_timer = QTimer(self, singleShot=True, interval=_SPOTLIGHT_MILLISECONDS)
        self._spotlight_timer.timeout.connect(self._uncover_board)
        self.board.pointed.connect(self._clear_dice_under_pointer)
        controller.notice_posted.connect(self.tell)
        controller.card_hovered.connect(self._show_panels_card)

    def show_table(self) -> None:
        self._show_lane()
        self.scene.show_play(self.controller.play)
        self.board.set_bounds(self.scene.board_layout.bounds)
        self.end_screen.refresh()
        self._spotlight_timer.start()
        self._arrange()

    def show_overlay(self, marks: Sequence[Mark]) -> None:
        self.scene.show_overlay(marks)
        self._show_legend()
        self._arrange()
        self.place_dice()

    def show_typed_preview(self, preview: Preview) -> None:
        """What the words in the bar would do. It stays, wherever the pointer is."""
        if preview != self._typed_preview:
            self._typed_preview = preview
            self.show_preview(self._pointed_preview)

    def show_preview(self, pointed: Preview) -> None:
        self._pointed_preview, preview = pointed, pointed.joined(self._typed_preview)
        self.scene.show_hover_marks(preview.marks)
        self._show_words()
        if preview.odds or self._has_odds:
            self.chart.show_odds(preview.odds, self.tallest)
        self._has_odds = preview.odds is not None
        self._show_legend()
        self._arrange()

    def show_hovered_card(self, face: CardFace | None, *, is_from_panel: bool = False) -> None:
        self._card_is_from_panel = is_from_panel
        self.hovered_card.show_face(face or self._typed_card)
        self._arrange()

    def show_typed_card(self, face: CardFace | None) -> None:
        """It stays for as long as the pointer is on no other card."""
        if face != self._typed_card:
            self._typed_card = face
            self.show_hovered_card(None)

    def spotlight(self, event: Event) -> None:
        """Put a roll or a drawn card on show."""
        view, play = self.controller.view, self.controller.play
        if event.kind == "roll":
            self.dice.show_roll(event, play.box)
        elif event.card and view.spotlights(play, event.card):
            back = play.box.decks[event.card.deck].art or event.card.deck
            self.drawn.show_drawn(view.card_face(play, event.card), back, event.spaces)
            self._arrange()

    def tumble_dice(self, progress: float) -> None:
        if progress == 0:
            self.place_dice()
        self.dice.tumble(progress)

    def stage(self, event: Event, is_animated: bool) -> None:
        """Make way for an animated moment, or else tell it in a line."""
        if is_animated:
            self.clear_spotlight()
            self.hovered_card.show_face(None)
            self.show_preview(Preview())
        else:
            self.moment_line.add(headline_of(event, self.controller.view, self.controller.play))

    def hold_spotlight(self) -> None:
        """Until the next `show_table`."""
        self._spotlight_timer.stop()
        self.moment_line.put_away()

    def clear_spotlight(self) -> None:
        self.hold_spotlight()
        self.dice.put_away()
        self.drawn.show_face(None)

    def tell(self, notice: str) -> None:
        self.notice = notice
        self._show_words()
        if notice:
            self._notice_timer.start()
        self._arrange()

    def _show_panels_card(self, face: CardFace | None) -> None:
        self.show_hovered_card(face, is_from_panel=True)

    def _show_words(self) -> None:
        """A notice goes in the strip under a map, so as to hide none of it."""
        preview = self._pointed_preview.joined(self._typed_preview)
        in_strip = self.controller.view.has_map and not self.is_covered
        self.caption.notice = self.notice if in_strip and self.notice not in preview.warning else ""
        self.caption.show_preview(preview)
        self.notice_plate.show_preview(Preview(warning="" if in_strip else self.notice))

    def _show_legend(self) -> None:
        if self.controller.view.has_map:
            self.legend.show_marks([*self.scene.hover.marks, *self.scene.overlay.marks])

    def _uncover_board(self) -> None:
        """The dice are put away, and a card that hides a space, unless a question may be about them."""
        question, spaces = self.controller.match.question, self.scene.board_layout.cells
        if not question or question.kind == "card":
            self.dice.put_away()
        if not question and any(map(self.drawn.geometry().contains, self._points_of(spaces))):
            self.drawn.show_face(None)

    def _clear_dice_under_pointer(self, spot: BoardHit) -> None:
        is_resting = self._spotlight_timer.isActive() and not self.controller.match.question
        if is_resting and any(map(self.dice.geometry().contains, self._points_of([spot.space]))):
            self.dice.put_away()
