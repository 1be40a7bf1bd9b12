"""A row for each crewmember: what they are about to do, their buttons, and the dice they last rolled."""

from math import ceil

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from flareboard.games.dark_sector.odds.crew import fight_odds, worst_loss
from flareboard.games.dark_sector.odds.orders import wounds_of
from flareboard.games.dark_sector.play import SectorPlay
from flareboard.games.dark_sector.rules import orders
from flareboard.games.dark_sector.rules.combat import is_exposed
from flareboard.games.dark_sector.state import Order
from flareboard.games.dark_sector.wording import capitalised
from flareboard.table.odds import percent
from flareboard.table.state import Piece
from flareboard.ui.dark_sector import geometry
from flareboard.ui.dark_sector.cards import crew_art, crew_colour
from flareboard.ui.dark_sector.commands import button_for, row_commands
from flareboard.ui.look import paint, theme
from flareboard.ui.look.art import Look, die_art
from flareboard.ui.view.commands import Command

_WORDS_WIDTH = 212
_FACE = 28
_ROLLED = 34
_ROLLED_PER_LINE = 3


def _at_stake(play: SectorPlay, member: Piece, order: Order) -> int:
    return worst_loss(play, member) if is_exposed(play, order) else 0


def prospects(play: SectorPlay, member: Piece, order: Order) -> str:
    """What an order stands to gain and to cost."""
    loss = _at_stake(play, member, order)
    risk = "could die" if loss >= play.hp(member) else f"risks {loss} HP" if loss else "safe"
    if order.kind == "fight":
        fight = fight_odds(play, member)
        return f"{fight.hit:.0%} hit · {fight.block:.0%} block · {risk}"
    if order.kind in ("shoot", "snipe"):
        wounds = wounds_of(play, member, order)
        hits = percent(wounds.chance(bool))
        return f"{hits} wound · up to {max(wounds.ways)} · {risk}"
    return capitalised(risk) if loss else "Not attacked"


def paint_crew_row(painter: QPainter, look: Look, play: SectorPlay, member: Piece) -> None:
    row, colour = geometry.crew_row(play, member), crew_colour(play, member)
    paint.plate(painter, row, theme.PANEL, theme.LINE, radius=8)
    paint.plate(painter, QRectF(row.x(), row.y(), 4, row.height()), colour, radius=2)
    look.draw(painter, crew_art(play, member), QRectF(row.x() + 7, row.y() + 4, 42, 42))
    words = QRectF(row.x() + 53, row.y() + 7, _WORDS_WIDTH, 18)
    lit = ""
    if not play.fighting:
        paint.line(painter, words.adjusted(0, 0, -120, 18), play.name_of(member), theme.font(14, bold=True))
        _paint_die(painter, look, play, member, QPointF(words.x() + 112, row.center().y()))
    elif member in orders.acting_crew(play) or play.state.stage == "round":
        order = play.combat.declared.get(member.id) if play.state.stage == "round" else None
        order = order or orders.order_of(play, member)
        lit = f"{member.id}/{button_for(order)}"
        _paint_order(painter, play, member, order, words)
    else:
        paint.line(painter, words.translated(0, 9), "Waits for the flanker", theme.font(13), theme.MUTED)
    commands = row_commands(play, member)
    for command, rect in zip(commands, geometry.row_buttons(row, len(commands)), strict=True):
        _paint_button(painter, look, command, rect, colour if command.id == lit else "")
    _paint_rolled(painter, look, play, member)


def _paint_order(painter: QPainter, play: SectorPlay, member: Piece, order: Order, line: QRectF) -> None:
    paint.line(painter, line, orders.order_label(play, order), theme.font(13, bold=True))
    detail, colour = play.name_of(member), theme.MUTED
    if play.giving_orders:
        detail = prospects(play, member, order)
        colour = theme.BAD if _at_stake(play, member, order) >= play.hp(member) else colour
    paint.line(painter, line.translated(0, 18), detail, theme.font(11), colour)


def _paint_die(painter: QPainter, look: Look, play: SectorPlay, member: Piece, first: QPointF) -> None:
    faces = play.faces_of(member)
    step = min(_FACE + 4, 270 / len(faces))
    for index, face in enumerate(faces):
        spot = paint.square(first + QPointF(step * index, 0), _FACE)
        look.draw(painter, die_art(play.box, play.die_of(member), face), spot)


def _paint_button(painter: QPainter, look: Look, command: Command, rect: QRectF, lit: str) -> None:
    ink = theme.INK if lit else theme.TEXT if command.offers else theme.FAINT
    paint.plate(painter, rect, lit or (theme.HOVER if command.offers else theme.BACKGROUND))
    if rect.width() > 2 * rect.height():
        look.draw(painter, command.art, paint.square(QPointF(rect.x() + 22, rect.center().y()), 20), ink)
        paint.line(painter, rect.adjusted(40, 0, 0, 0), command.label, theme.font(13, bold=True), ink)
    else:
        look.draw(painter, command.art, paint.square(QPointF(rect.center().x(), rect.y() + 14), 20), ink)
        paint.line(
            painter, rect.adjusted(0, 24, 0, 0), command.label, theme.font(10, bold=True), ink, paint.CENTRE
        )


def _paint_rolled(painter: QPainter, look: Look, play: SectorPlay, member: Piece) -> None:
    """Beside the figure, on whichever side has room."""
    rolls = play.state.showing.get(member.id, [])[-2 * _ROLLED_PER_LINE :]
    cards = [rect for _, rect in geometry.loot(play)] + [rect for _, rect in geometry.choices(play)]
    side = 1 if geometry.lane_of(play, member) == "At range" else -1
    start = geometry.figure_centre(play, member) + QPointF(side * (geometry.figure_size(play) / 2 + 24), 0)
    lines = ceil(len(rolls) / _ROLLED_PER_LINE)
    for index, roll in enumerate(rolls):
        line, place = divmod(index, _ROLLED_PER_LINE)
        shift = QPointF(side * place, line - (lines - 1) / 2) * (_ROLLED + 3)
        spot = paint.square(start + shift, _ROLLED)
        if not any(spot.intersects(card) for card in cards):
            look.draw(painter, die_art(play.box, roll.die, roll.face), spot)
