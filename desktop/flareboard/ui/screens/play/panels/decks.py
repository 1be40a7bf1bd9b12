"""Each deck, face down, with its discard pile beside it."""

import math
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QContextMenuEvent, QLinearGradient, QPainter

from flareboard.table.events import CardRef
from flareboard.ui.base import paint, theme
from flareboard.ui.base.art import GameArt
from flareboard.ui.base.cards import CardFace
from flareboard.ui.base.widgets import basic
from flareboard.ui.base.widgets.painted_panel import Hotspot
from flareboard.ui.screens.play.panels.deck_dialog import DeckDialog
from flareboard.ui.screens.play.panels.panel import PADDING, Panel

_CELL = (64, 55)
_CARD = (28, 38)


class _Pile(NamedTuple):
    art: str
    cards: int
    face_up: bool


class _Deck(NamedTuple):
    id: str
    name: str
    piles: tuple[_Pile, _Pile]
    top_discard: CardFace | None


class DeckPanel(Panel):
    content: list[_Deck]

    def read(self) -> list[_Deck]:
        return [self._read_deck(deck) for deck in self.controller.view.shown_decks(self.controller.shown)]

    def _read_deck(self, deck_id: str) -> _Deck:
        play, view = self.controller.shown, self.controller.view
        deck, kind = play.state.decks[deck_id], play.box.decks[deck_id]
        top = view.card_face(play, CardRef(deck_id, deck.discard[-1])) if deck.discard else None
        stock = _Pile(kind.art or deck_id, deck.remaining, face_up=False)
        discards = _Pile(top.art if top else stock.art, deck.discarded, face_up=True)
        return _Deck(deck_id, kind.name, (stock, discards), top)

    def draw(self, painter: QPainter, width: float) -> float:
        inner = width - 2 * PADDING + 4
        per_row = max(1, int(inner // _CELL[0]))
        step = inner / per_row
        for index, deck in enumerate(self.content):
            row, place = divmod(index, per_row)
            cell = QRectF(PADDING + place * step, 1 + row * _CELL[1], step - 3, _CELL[1] - 2)
            self._add_hotspots(deck, cell)
            self.layers.paint(painter, paint.inset(cell, -3), _paint_deck, self.game_art, cell, deck)
        return math.ceil(len(self.content) / per_row) * _CELL[1] + 2

    def _add_hotspots(self, deck: _Deck, cell: QRectF) -> None:
        look_through, (stock, discards) = partial(self._look_through, deck.id), deck.piles
        tip = f"{deck.name}: {stock.cards} left, {discards.cards} discarded. Click to look through."
        self.hotspots.append(Hotspot(cell, deck.name, tip, click=look_through))
        if top := deck.top_discard:
            self.hotspots.append(Hotspot(_places(cell)[1], f"{deck.name} discards", tip, top, look_through))

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        """A deck's back stands for all its cards."""
        hotspot = self.hotspot_for(event)
        if hotspot and hotspot.click and not hotspot.card:
            basic.pop_up(self, event.globalPos(), [("Find a card to correct…", hotspot.click)])
        else:
            super().contextMenuEvent(event)

    def _look_through(self, deck_id: str) -> None:
        DeckDialog(self.controller, deck_id, self).open()


def _places(cell: QRectF) -> list[QRectF]:
    """Of the deck, and of its discards."""
    return [QRectF(cell.x() + shift, cell.y() + 1, *_CARD) for shift in (0, _CARD[0] + 3)]


def _paint_deck(painter: QPainter, game_art: GameArt, cell: QRectF, deck: _Deck) -> None:
    for rect, pile in zip(_places(cell), deck.piles, strict=True):
        _paint_pile(painter, game_art, rect, pile)
    label = QRectF(cell.x(), cell.bottom() - 13, cell.width() + 3, 13)
    paint.line(painter, label, deck.name, theme.font(9), theme.MUTED)


def _paint_pile(painter: QPainter, game_art: GameArt, rect: QRectF, pile: _Pile) -> None:
    if not pile.cards:
        paint.plate(painter, rect, None, theme.LINE, radius=4)
        return
    back = QLinearGradient(rect.topLeft(), rect.bottomRight())
    back.setColorAt(0, theme.colour(game_art.accent).darker(260))
    back.setColorAt(1, theme.colour(game_art.accent).darker(600))
    edge = theme.MUTED if pile.face_up else theme.colour(game_art.accent, 200)
    paint.plate(painter, rect, theme.HOVER if pile.face_up else back, edge, radius=4)
    game_art.draw(painter, pile.art, QRectF(rect.x() + 3, rect.y() + 3, 22, 22))
    figure = rect.adjusted(0, 24, 0, -1)
    paint.line(painter, figure, str(pile.cards), theme.font(10, bold=True), align=paint.CENTRE)
