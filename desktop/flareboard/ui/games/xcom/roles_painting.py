"""Painting the parts of a role's dashboard: its plate, its piles, and a line for each card."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from flareboard.games.xcom.terms import EXHAUSTED
from flareboard.table.events import CardRef
from flareboard.ui.base import paint, theme
from flareboard.ui.base.art import GameArt
from flareboard.ui.base.cards import CardFace
from flareboard.ui.games.xcom import style
from flareboard.ui.screens.play.panels.hand_over import SWITCH_WIDTH

HEAD = 28
_ROOMY_PILE = 34
_FADED = 0.4
_ICON = 16
_ROOMY_LINE = 120


class Pile(NamedTuple):
    """Units in reserve, or cards. One with no art keeps the place of units that have run out."""

    art: str = ""
    size: int = 0
    name: str = ""
    tip: str = ""
    face: CardFace | None = None
    unit: str = ""  # The one on top.
    faded: bool = False


class CardRow(NamedTuple):
    ref: CardRef
    face: CardFace
    lit: bool
    exhausted: bool
    always: bool | None = None  # Whether it has a standing order. None where it can have none.


def head_of(plate: QRectF) -> QRectF:
    return QRectF(plate.x() + 5, plate.y() + 3, plate.width() - 10, HEAD - 5)


def paint_plate(
    painter: QPainter, game_art: GameArt, plate: QRectF, face: CardFace, colour: str, active: bool
) -> None:
    paint.plate(painter, plate, theme.RAISED, colour if active else theme.LINE, 8, 2 if active else 1)
    head = head_of(plate)
    game_art.draw(painter, face.art, QRectF(head.x(), head.y(), 23, 23))
    paint.line(painter, head.adjusted(27, 0, -SWITCH_WIDTH, 0), face.title, theme.font(13, bold=True), colour)


def paint_piles(painter: QPainter, game_art: GameArt, row: QRectF, piles: list[tuple[QRectF, Pile]]) -> None:
    if not piles:
        paint.line(painter, row, "The reserve is empty", theme.font(10), theme.FAINT)
    for cell, pile in piles:
        painter.setOpacity(_FADED if pile.faded else 1)
        _paint_pile(painter, game_art, cell, pile)
    painter.setOpacity(1)


def _paint_pile(painter: QPainter, game_art: GameArt, cell: QRectF, pile: Pile) -> None:
    figure = str(pile.size)
    paint.plate(painter, cell, theme.BACKGROUND, radius=5)
    game_art.draw(painter, pile.art, paint.square(QPointF(cell.x() + 12, cell.center().y()), 21))
    if cell.width() >= _ROOMY_PILE:
        paint.line(painter, cell.adjusted(0, 0, -4, 0), figure, theme.font(11, bold=True), align=paint.RIGHT)
    elif pile.size > 1:
        chip = QRectF(cell.right() - 11, cell.bottom() - 12, 11, 12)
        paint.plate(painter, chip, theme.TEXT, radius=3)
        paint.line(painter, chip, figure, theme.font(9, bold=True), theme.INK, paint.CENTRE)


def paint_card_line(painter: QPainter, game_art: GameArt, row: QRectF, card: CardRow) -> None:
    _, face, lit, exhausted, always = card
    if lit:
        paint.plate(painter, row, theme.colour(style.CYAN, 50), theme.colour(style.CYAN, 170), radius=4)
    painter.setOpacity(_FADED if exhausted else 1)
    game_art.draw(painter, face.art, QRectF(row.x() + 2, row.y() + 1, 15, 15))
    has_glass = exhausted and (always is None or row.width() >= _ROOMY_LINE)
    name = row.adjusted(21, 0, -_ICON * (has_glass + (always is not None)), 0)
    paint.line(painter, name, face.title, theme.font(11), theme.TEXT if lit else style.PROSE)
    painter.setOpacity(1)
    if has_glass:
        game_art.draw(painter, EXHAUSTED, QRectF(name.right(), row.y() + 1, 15, 15))
    if always is not None:
        switch = always_switch(row)
        if always:
            paint.plate(painter, paint.inset(switch, 1), style.GOLD, radius=4)
        game_art.draw(painter, "icons/rotate", paint.inset(switch, 3), theme.INK if always else theme.MUTED)


def always_switch(row: QRectF) -> QRectF:
    return QRectF(row.right() - row.height(), row.y(), row.height(), row.height())
