"""Where the board lies, and each thing that floats over it. `BoardArea` says what they show."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import chain

from PySide6.QtCore import QMargins, QPoint, QRect, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from flareboard.table.state import Space
from flareboard.ui.base.cards import READABLE, CardFace
from flareboard.ui.base.widgets import basic
from flareboard.ui.base.widgets.card_widget import CardWidget
from flareboard.ui.model.marks import Area, Route
from flareboard.ui.model.match_controller import MatchController
from flareboard.ui.scene.board_scene import BoardScene
from flareboard.ui.scene.board_widget import BoardWidget
from flareboard.ui.scene.camera import GUTTER
from flareboard.ui.screens.play.caption_strip import STRIP_HEIGHT, CaptionStrip
from flareboard.ui.screens.play.dice_tray import DiceTray
from flareboard.ui.screens.play.drawn_card import DrawnCard
from flareboard.ui.screens.play.end_screen import EndScreen
from flareboard.ui.screens.play.floating import Caption
from flareboard.ui.screens.play.legend import LEGEND_HEIGHT, Legend
from flareboard.ui.screens.play.moment_line import MomentLine
from flareboard.ui.screens.play.odds_chart import OddsChart

_CAPTION_CLEARANCE = QMargins(30, 30, 30, 50)
_CARD_CLEARANCE = QMargins(20, 20, 20, 20)
_MARGIN = 8
LANE_HEIGHT = 42  # Under the board, for the selection's strip, while changes are made by hand.
_LANE_HINT = "What you select on the board can be changed here."


def _least_covering(places: Sequence[QRect], clearance: QMargins, *kept_in_view: Sequence[QPoint]) -> QRect:
    """The first that hides the fewest of the first set of points, then of the second."""
    return min(
        places, key=lambda place: [sum(map((place + clearance).contains, points)) for points in kept_in_view]
    )


def _put_on(parent: QWidget, widget: QWidget, at: QPoint) -> None:
    if widget.parentWidget() is not parent:
        widget.setParent(parent)
    widget.move(at)
    widget.show()


class BoardFrame(QWidget):
    def __init__(self, controller: MatchController) -> None:
        super().__init__()
        self.controller = controller
        self.scene = BoardScene(controller.view, controller.play)
        self.scene.setParent(self)
        self.board = BoardWidget(self.scene)
        self.board.setParent(self)  # With a layout, each card that appears would lay out the window again.
        self.setMinimumSize(480, 280)
        self.legend = Legend(self)
        self.drawn = DrawnCard(controller.game_art, self, READABLE)
        self.dice = DiceTray(controller.game_art, self)
        self.moment_line = MomentLine(controller.game_art, self)
        self.hovered_card = CardWidget(controller.game_art, self, READABLE)
        self.caption = (CaptionStrip if controller.view.has_map else Caption)(controller.game_art, self)
        self.board.foot = LEGEND_HEIGHT + STRIP_HEIGHT if controller.view.has_map else 0
        self.notice_plate = Caption(controller.game_art, self)
        self.end_screen = EndScreen(controller, self)
        self.chart = OddsChart(controller.game_art, self)
        self._card_backing = QWidget(self, autoFillBackground=True, visible=False)
        self._card_backing.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._has_odds = False
        self._arranges_later = False
        self._card_is_from_panel = False
        self._typed_card: CardFace | None = None
        self._tray: QWidget | None = None
        self.lane = basic.label(size=12, role="muted")
        self.lane.setParent(self)
        self.lane.setIndent(2 * _MARGIN)
        self.lane.hide()
        controller.selection_changed.connect(self._show_lane)

    @property
    def asked_spaces(self) -> list[Space]:
        """Those that are marked as waiting for the player."""
        areas = (mark for mark in self.scene.overlay.marks if isinstance(mark, Area))
        return [space for area in areas if area.tone == "warning" for space in area.spaces]

    @property
    def tallest(self) -> int:
        """The height that a floating thing may have."""
        return self.height() - 2 * _MARGIN

    @contextmanager
    def arranged_once(self) -> Iterator[None]:
        """What floats finds its place at the end of this block, and not after each change within it."""
        was_later, self._arranges_later = self._arranges_later, True
        try:
            yield
        finally:
            self._arranges_later = was_later
            self._arrange()
            self.place_dice()

    def keep_words_above(self, tray: QWidget) -> None:
        self._tray = tray
        self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._share_height()
        self.caption.show_preview(self.caption.preview)
        for card in (self.drawn, self.hovered_card):
            card.fit_photos(min(READABLE, self.tallest))
        self._arrange()

    def _show_lane(self) -> None:
        """It stays while nothing is selected, so that the board does not jump under the pointer."""
        controller = self.controller
        is_wanted = controller.mode == "free-hand" or controller.present.state.settings.tracker
        self.lane.setText(_LANE_HINT if controller.by_hand and not controller.play.state.outcome else "")
        if is_wanted == self.lane.isHidden():
            self.lane.setVisible(is_wanted)
            self._share_height()
            self._arrange()

    def _share_height(self) -> None:
        self.board.resize(self.width(), self.height() - (0 if self.lane.isHidden() else LANE_HEIGHT))
        self.lane.setGeometry(0, self.height() - LANE_HEIGHT, self.width(), LANE_HEIGHT)

    def place_dice(self) -> None:
        if self._arranges_later:
            return
        covered = [
            widget.geometry() for widget in (self.drawn, self.legend, self.caption) if widget.isVisible()
        ]
        self.dice.lie_beside_target(self.board, self.asked_spaces, covered)

    def _arrange(self) -> None:
        if self._arranges_later:
            return
        self.drawn.move(self._left_of(self.drawn), _MARGIN)
        middle = (self.width() - GUTTER) // 2
        self.notice_plate.move(
            max(_MARGIN, middle - self.notice_plate.width() // 2), self._top_at_foot(self.notice_plate)
        )
        self.end_screen.take_centre()
        self.notice_plate.raise_()
        self._move_to_clearest_corner(self.drawn)
        self._place_hovered_card()
        self._hide_covered_card()
        self._place_caption(middle)
        if self._has_odds:
            self.chart.keep_clear(self.board, self.scene.hover.marks, self.controller.view.read_beside_odds)

    def _foot(self) -> int:
        return self._tray.y() if self._tray and not self._tray.isHidden() else self.board.height()

    def _strip_height(self) -> int:
        return max(STRIP_HEIGHT, self.caption.height())

    def _top_at_foot(self, widget: QWidget) -> int:
        strip = LEGEND_HEIGHT + self._strip_height() if self.board.foot else 0
        return self._foot() - strip - _MARGIN - widget.height()

    def _left_of(self, widget: QWidget) -> int:
        """At the right-hand edge, or over the column that the game keeps clear."""
        view, flush_right = self.controller.view, self.width() - widget.width()
        is_typed = widget is self.hovered_card and self.hovered_card.face == self._typed_card
        column = view.typed_card_column if is_typed and view.typed_card_column else view.card_column
        if column is None:
            return flush_right - _MARGIN
        shown = self.board.mapFromScene(column).boundingRect()
        return max(0, min(shown.left() + max(0, shown.width() - widget.width()) // 2, flush_right))

    def _move_to_clearest_corner(self, card: CardWidget) -> None:
        """Where a map fills the board. Hiding a marked space is worst, and then the more pieces the worse."""
        if card.face is None or not self.controller.view.has_map:
            return
        cells = [cell for space in self.drawn.spaces for cell in self.scene.board_layout.cells.get(space, ())]
        marked = self._points_of(self.asked_spaces)
        marked += [
            corner
            for cell in cells
            if card is self.drawn
            for corner in self.board.mapFromScene(cell).toList()
        ]
        foot = self._top_at_foot(card)
        corners = [QRect(QPoint(x, y), card.size()) for y in (_MARGIN, foot) for x in (card.x(), _MARGIN)]
        card.move(_least_covering(corners, _CARD_CLEARANCE, marked, self._piece_points()).topLeft())

    def _place_hovered_card(self) -> None:
        """Over the panels to the right if it would hide part of a map, unless a panel is pointed at."""
        card, docks = self.hovered_card, self.parentWidget()
        place = QRect(QPoint(self._left_of(card), _MARGIN), card.size())
        room = docks.width() - self.geometry().right() if docks else 0
        may_leave = card.face and not self._card_is_from_panel and room >= card.width()
        if docks and may_leave and self._hides_map(place):
            self._card_backing.resize(room, card.height() + 2 * _MARGIN)
            _put_on(self._card_backing, card, QPoint((room - card.width()) // 2, _MARGIN))
            _put_on(docks, self._card_backing, QPoint(docks.width() - room, self.y()))
            self._card_backing.raise_()
        else:
            self._card_backing.hide()
            _put_on(self, card, place.topLeft())
            self._move_to_clearest_corner(card)
            self._keep_clear_of_pointer()

    def _hide_covered_card(self) -> None:
        """The drawn card would stick out from under the hovered one."""
        card = self.hovered_card
        is_covered = card.parentWidget() is self and card.geometry().intersects(self.drawn.geometry())
        self.drawn.setVisible(not is_covered)

    def _hides_map(self, place: QRect) -> bool:
        shown = self.board.mapFromScene(self.scene.board_layout.bounds).boundingRect()
        return self.controller.view.has_map and (shown - _CARD_CLEARANCE).intersects(place)

    def _keep_clear_of_pointer(self) -> None:
        space = self.board.spot.space
        if space not in self.scene.board_layout.centres:
            return
        point = self.board.point_of(space)
        card = self.hovered_card
        if (card.geometry() + _CARD_CLEARANCE).contains(point):
            card.move(self._left_of(card) if card.x() == _MARGIN else _MARGIN, _MARGIN)

    def _place_caption(self, middle: int) -> None:
        if self.board.foot:
            top = self._foot() - self._strip_height()
            self.caption.move(0, top)
            self.legend.setGeometry(0, top - LEGEND_HEIGHT, self.width(), LEGEND_HEIGHT)
            return
        self.caption.move(max(_MARGIN, middle - self.caption.width() // 2), _MARGIN)
        self._move_caption_past_card()
        self._lower_caption_if_clearer()

    def _move_caption_past_card(self) -> None:
        if self.hovered_card.isVisible() and self.hovered_card.pos() == QPoint(_MARGIN, _MARGIN):
            clear = max(self.caption.x(), self.hovered_card.geometry().right() + _MARGIN)
            self.caption.move(min(clear, self.width() - self.caption.width()), self.caption.y())

    def _lower_caption_if_clearer(self) -> None:
        """Hiding the space pointed at is worst. After that, the fewer steps of routes hidden the better."""
        routes = [mark.spaces for mark in self.scene.hover.marks if isinstance(mark, Route)]
        pointed, steps = self._points_of([self.board.spot.space]), self._points_of(chain(*routes))
        high = self.caption.geometry()
        low = high.translated(0, self._top_at_foot(self.caption) - high.y())
        self.caption.setGeometry(_least_covering([high, low], _CAPTION_CLEARANCE, pointed, steps))

    def _piece_points(self) -> list[QPoint]:
        return self._points_of(piece.at for piece in self.controller.shown.state.pieces.values())

    def _points_of(self, spaces: Iterable[Space | None]) -> list[QPoint]:
        centres = self.scene.board_layout.centres
        return [self.board.point_of(space) for space in spaces if space and space in centres]
