"""A row for each crewmember: what they are about to do, their buttons, and the dice they last rolled."""

from collections.abc import Iterator
from fractions import Fraction
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from flareboard.games.dark_sector.aids.odds.crew import fight_odds, hp_at_stake
from flareboard.games.dark_sector.aids.odds.orders import wounds_of
from flareboard.games.dark_sector.play import SectorPlay
from flareboard.games.dark_sector.rules import orders
from flareboard.games.dark_sector.rules.combat import ATTACKS
from flareboard.games.dark_sector.state import Order
from flareboard.table.odds import percent
from flareboard.table.state import Piece
from flareboard.table.wording import counted, sentence
from flareboard.ui.base import paint, theme
from flareboard.ui.base.art import GameArt, die_art
from flareboard.ui.games.dark_sector import geometry
from flareboard.ui.games.dark_sector.cards import crew_art, crew_colour, die_faces
from flareboard.ui.games.dark_sector.commands import button_for
from flareboard.ui.model.commands import Command
from flareboard.ui.model.regions import Region, region

_WORDS_WIDTH = 212
_FACE = 28
_ROLLED = 34
_ROLLED_PER_LINE = 3


class Summary(NamedTuple):
    """A crewmember's part in this round of combat."""

    action: str
    detail: str = ""
    deadly: bool = False
    button: str = ""  # The one that is lit.


def prospects(play: SectorPlay, member: Piece, order: Order) -> str:
    """What an order stands to gain and to cost."""
    loss = hp_at_stake(play, member, order)
    risk = "could die" if loss >= play.hp(member) else f"risks {loss} HP" if loss else "safe"
    if order.kind == "fight":
        fight = fight_odds(play, member)
        return f"{percent(Fraction(fight.hit))} hit · {percent(Fraction(fight.block))} block · {risk}"
    if order.kind in ("shoot", "snipe"):
        wounds = wounds_of(play, member, order)
        hits = percent(wounds.chance(bool))
        return f"{hits} wound · up to {max(wounds.ways)} · {risk}"
    return sentence(risk) if loss else "Not attacked"


def _tracked_summary(play: SectorPlay, member: Piece) -> Summary:
    title = f"{play.name_of(member)}: {play.hp(member)} HP"
    if not (play.fighting and play.dice_left):
        return Summary(title, counted(max(0, play.free_slots(member)), "free slot"))
    order = orders.order_of(play, member)
    if order.kind not in ATTACKS:  # The real weapon may be one that we were not told of.
        return Summary(title, "No known weapon can shoot")
    return Summary(title, prospects(play, member, order), hp_at_stake(play, member, order) >= play.hp(member))


def summary_of(play: SectorPlay, member: Piece) -> Summary | None:
    if play.is_tracker:
        return _tracked_summary(play, member)
    if not play.fighting:
        return None
    under_way = play.state.stage == "round"
    if not under_way and member not in orders.acting_crew(play):
        return Summary("Waits for the flanker")
    order = (play.combat.declared.get(member.id) if under_way else None) or orders.order_of(play, member)
    action, button = orders.order_label(play, order), f"{member.id}/{button_for(order)}"
    if not play.giving_orders:
        return Summary(action, play.name_of(member), button=button)
    deadly = hp_at_stake(play, member, order) >= play.hp(member)
    return Summary(action, prospects(play, member, order), deadly, button)


def crew_row_regions(
    game_art: GameArt, play: SectorPlay, member: Piece, commands: list[Command]
) -> Iterator[Region]:
    rect, colour = geometry.crew_row(play, member), crew_colour(play, member)
    yield region(rect, _paint_row, game_art, rect, crew_art(play, member), colour)
    words = QRectF(rect.x() + 53, rect.y() + 7, _WORDS_WIDTH, 18)
    if summary := summary_of(play, member):
        yield region(words.adjusted(0, 0, 2, 18), _paint_summary, summary, words)
    else:
        name, faces = play.name_of(member), die_faces(play, member)
        yield region(rect.adjusted(50, 0, -200, 0), _paint_name_and_die, game_art, name, faces, words)
    for command, place in zip(commands, geometry.row_buttons(rect, len(commands)), strict=True):
        lit = colour if summary and command.id == summary.button else ""
        yield region(
            place, _paint_button, game_art, place, command.label, command.art, bool(command.offers), lit
        )
    yield from _rolled_dice(game_art, play, member)


def _paint_row(painter: QPainter, game_art: GameArt, rect: QRectF, art: str, colour: str) -> None:
    paint.plate(painter, rect, theme.PANEL, theme.LINE, radius=8)
    paint.plate(painter, QRectF(rect.x(), rect.y(), 4, rect.height()), colour, radius=2)
    game_art.draw(painter, art, QRectF(rect.x() + 7, rect.y() + 4, 42, 42))


def _paint_summary(painter: QPainter, summary: Summary, line: QRectF) -> None:
    if not summary.detail:
        paint.line(painter, line.translated(0, 9), summary.action, theme.font(13), theme.MUTED)
        return
    paint.line(painter, line, summary.action, theme.font(13, bold=True))
    colour = theme.BAD if summary.deadly else theme.MUTED
    paint.line(painter, line.translated(0, 18), summary.detail, theme.font(11), colour)


def _paint_name_and_die(
    painter: QPainter, game_art: GameArt, name: str, faces: tuple[str, ...], line: QRectF
) -> None:
    paint.line(painter, line.adjusted(0, 0, -120, 18), name, theme.font(14, bold=True))
    step = min(_FACE + 4, 270 / len(faces))
    for index, face in enumerate(faces):
        game_art.draw(painter, face, paint.square(line.bottomLeft() + QPointF(112 + step * index, 0), _FACE))


def _paint_button(
    painter: QPainter, game_art: GameArt, rect: QRectF, label: str, art: str, enabled: bool, highlight: str
) -> None:
    ink = theme.INK if highlight else theme.TEXT if enabled else theme.FAINT
    paint.plate(painter, rect, highlight or (theme.HOVER if enabled else theme.BACKGROUND))
    if rect.width() > 2 * rect.height():
        game_art.draw(painter, art, paint.square(QPointF(rect.x() + 22, rect.center().y()), 20), ink)
        paint.line(painter, rect.adjusted(40, 0, 0, 0), label, theme.font(13, bold=True), ink)
    else:
        game_art.draw(painter, art, paint.square(QPointF(rect.center().x(), rect.y() + 14), 20), ink)
        paint.line(painter, rect.adjusted(0, 24, 0, 0), label, theme.font(10, bold=True), ink, paint.CENTRE)


def _rolled_dice(game_art: GameArt, play: SectorPlay, member: Piece) -> Iterator[Region]:
    """Beside the figure, on whichever side has room."""
    rolls = play.state.showing.get(member.id, [])[-2 * _ROLLED_PER_LINE :]
    if not rolls:
        return
    cards = [rect for _, rect in geometry.loot(play)] + [rect for _, rect in geometry.choices(play)]
    side = 1 if geometry.lane_of(play, member) == "range" else -1
    start = geometry.figure_centre(play, member) + QPointF(side * (geometry.figure_size(play) / 2 + 24), 0)
    lines = ceil(len(rolls) / _ROLLED_PER_LINE)
    for index, roll in enumerate(rolls):
        line, place = divmod(index, _ROLLED_PER_LINE)
        shift = QPointF(side * place, line - (lines - 1) / 2) * (_ROLLED + 3)
        spot = paint.square(start + shift, _ROLLED)
        if not any(spot.intersects(card) for card in cards):
            yield region(spot, game_art.draw, die_art(play.box, roll.die, roll.face), spot)
