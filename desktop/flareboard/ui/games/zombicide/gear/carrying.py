"""A page whose cards are carried from place to place: by a drag, by two clicks, or by the keyboard."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QEvent, QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QContextMenuEvent,
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPixmap,
)
from PySide6.QtWidgets import QApplication

from flareboard.table.steps import AnyAction
from flareboard.ui.base import paint, theme
from flareboard.ui.base.cards import READABLE, CardFace
from flareboard.ui.base.layer_cache import LayerCache
from flareboard.ui.base.widgets.cached_widget import drawn_picture
from flareboard.ui.base.widgets.card_widget import CardWidget
from flareboard.ui.base.widgets.focus import ARROWS, came_by_keys
from flareboard.ui.base.widgets.painted_panel import Hotspot
from flareboard.ui.games.zombicide.gear.moves import Place, card_at
from flareboard.ui.games.zombicide.gear.page_painter import CARD
from flareboard.ui.games.zombicide.gear.slot_card import paint_slot_card
from flareboard.ui.model.match_controller import MatchController
from flareboard.ui.screens.play.board_area import BoardArea
from flareboard.ui.screens.play.card_menu import pop_up_card_menu
from flareboard.ui.screens.play.page import Page

_WORDS_WIDTH = 380
_MARGIN = 8


def is_drag(start: QPointF, now: QPointF) -> bool:
    return (now - start).manhattanLength() >= QApplication.startDragDistance()


class Target(NamedTuple):
    """Where the lifted card could be put down, and either what that would do or why it is refused."""

    place: Place
    move: AnyAction | None
    words: str
    is_legal: bool


class CarryingPage(Page):
    """A subclass's `draw` lists the `places` and `targets`, from the bottom up, in widget coordinates."""

    def __init__(self, controller: MatchController, board_area: BoardArea) -> None:
        super().__init__(controller, board_area)
        self.places: list[Place] = []
        self.targets: list[Target] = []
        self.lifted: Place | None = None
        self.can_lift = False
        self.layers = LayerCache()
        self._pressed_at: QPointF | None = None
        self._pointer = QPointF(-1, -1)
        self._key_cursor: QPointF | None = None
        self._ghost: QPixmap | None = None
        self._close_up = CardWidget(controller.game_art, self, READABLE)
        self.card_hovered.connect(self._show_close_up)

    def lift(self, place: Place | None) -> None:
        self.lifted, self._ghost = place, None
        self._close_up.show_face(None)
        self.controller.notice_posted.emit("")
        self.controller.selection_changed.emit()

    def put_down(self, point: QPointF) -> None:
        """A refused card stays lifted, for another try."""
        target = self._target_at(point)
        if target is None or target.move is None:
            self.lift(None)
        elif target.is_legal:
            self.controller.adjust(target.move)
        else:
            self.controller.notice_posted.emit(target.words)

    def discard(self, place: Place | None) -> None:
        raise NotImplementedError

    @property
    def focused(self) -> Hotspot | None:
        """Kept as a point, since the parts come and go as cards move."""
        if (cursor := self._key_cursor) is None or not self.hasFocus():
            return None
        return min(self.hotspots, key=lambda spot: QLineF(spot.rect.center(), cursor).length(), default=None)

    def event(self, event: QEvent) -> bool:
        is_shortcut = event.type() == QEvent.Type.ShortcutOverride
        if is_shortcut and isinstance(event, QKeyEvent) and self._is_ours(event):
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ARROWS:
            self._step(QPointF(*ARROWS[event.key()]))
        elif not self._is_ours(event):
            super().keyPressEvent(event)
        elif event.key() == Qt.Key.Key_Escape:
            self.lift(None)
        else:
            self.discard(self.lifted or (self.focused and card_at(self.places, self.focused.rect.center())))

    def focusInEvent(self, event: QFocusEvent) -> None:
        if came_by_keys(event) and self._key_cursor is None:
            self._step(QPointF())
        super().focusInEvent(event)

    def cover_board(self, covers: bool) -> None:
        if not covers:
            self.lifted = self._key_cursor = self._pressed_at = self._ghost = None
        self._close_up.show_face(None)
        super().cover_board(covers)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._key_cursor, self._pointer = None, event.position()
        self._pressed_at = event.position() if event.button() == Qt.MouseButton.LeftButton else None

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._pointer, start = event.position(), self._pressed_at
        if start is not None and is_drag(start, self._pointer):
            self._pressed_at = None
            self._begin_drag(card_at(self.places, start))
        super().mouseMoveEvent(event)
        if self.lifted:
            self._key_cursor = None
            self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        was_dragged, self._ghost, self._pressed_at = self._ghost is not None, None, None
        if was_dragged:
            self.put_down(event.position())
            if self.lifted:  # It was refused, and slides back.
                self.lifted = None
                self.controller.selection_changed.emit()
        elif self.lifted and not any(
            spot.click and spot.rect.contains(event.position()) for spot in self.hotspots
        ):
            self.put_down(event.position())
        else:
            super().mouseReleaseEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if hotspot := self.hotspot_for(event):
            pop_up_card_menu(self.controller, self, hotspot.card, event.globalPos())

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.lifted:
            return
        with paint.smoothly(self) as painter:
            if self._ghost is not None:
                painter.drawPixmap(self._pointer - QPointF(CARD.width() / 2, CARD.height() / 2), self._ghost)
            point = self.focused.rect.center() if self.focused else self._pointer
            if (target := self._target_at(point)) and target.words:
                self._paint_words(painter, target, point)

    def _is_ours(self, event: QKeyEvent) -> bool:
        if event.key() == Qt.Key.Key_Escape:
            return self.lifted is not None
        return self.can_lift and event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace)

    def _begin_drag(self, place: Place | None) -> None:
        if self.can_lift and place and (face := place.card):
            self.lift(place)
            game_art, rect = self.controller.game_art, QRectF(QPointF(), CARD)
            draw = partial(paint_slot_card, game_art=game_art, face=face, rect=rect)
            self._ghost = drawn_picture(CARD.toSize(), self.devicePixelRatioF(), draw)

    def _step(self, way: QPointF) -> None:
        """To the nearest part that lies that way, where a step aside counts for more than one ahead."""

        def distance(spot: Hotspot) -> float:
            ahead = QPointF.dotProduct(spot.rect.center() - here, way)
            low, high, at = (
                (spot.rect.top(), spot.rect.bottom(), here.y())
                if way.x()
                else (spot.rect.left(), spot.rect.right(), here.x())
            )
            return ahead + 3 * max(low - at, at - high, 0)

        if self.focused:
            here = self.focused.rect.center()
            that_way = [
                spot for spot in self.hotspots if QPointF.dotProduct(spot.rect.center() - here, way) > 1
            ]
            self._key_cursor = min(that_way, key=distance, default=self.focused).rect.center()
        elif first := next((spot for spot in self.hotspots if spot.click), None):
            self._key_cursor = first.rect.center()
        self.show_focus()

    def _target_at(self, point: QPointF) -> Target | None:
        return next((target for target in reversed(self.targets) if target.place.rect.contains(point)), None)

    def _paint_words(self, painter: QPainter, target: Target, point: QPointF) -> None:
        font, colour = theme.font(13, bold=True), theme.GOOD if target.is_legal else theme.BAD
        plate = paint.paragraph_size(target.words, font, _WORDS_WIDTH).adjusted(-10, -6, 12, 6)
        plate.moveCenter(point - QPointF(0, CARD.height() / 2 + plate.height() / 2 + 4))
        plate.moveLeft(max(0, min(plate.left(), self.width() - plate.width())))
        plate.moveTop(max(0, plate.top()))
        paint.plate(painter, plate, theme.INK, colour, 8, 1.5)
        paint.paragraph(painter, plate.topLeft() + QPointF(10, 6), _WORDS_WIDTH, target.words, font, colour)

    def _show_close_up(self, face: CardFace | None) -> None:
        """At the far side, over the Skills, and never while it could hide a slot that is wanted."""
        card, point = self._close_up, self.focused.rect.center() if self.focused else self._pointer
        card.fit_photos(min(READABLE, self.height() - 2 * _MARGIN))
        card.show_face(None if self.lifted else face)
        left = _MARGIN if point.x() > self.width() / 2 else self.width() - card.width() - _MARGIN
        card.move(left, self.height() - card.height() - _MARGIN)
