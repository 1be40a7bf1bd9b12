"""The console during a task: the next roll with its odds, and the last roll with its result."""

from collections.abc import Iterator
from copy import deepcopy
from fractions import Fraction

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from flareboard.games.xcom.aids.odds.decisions import cards_counted, next_roll_odds
from flareboard.games.xcom.play import XcomPlay
from flareboard.games.xcom.rules.naming import namings_due
from flareboard.games.xcom.rules.rolling import result_of, roll_in_words
from flareboard.games.xcom.rules.tasks import (
    Task,
    alien_die_for,
    current_task,
    dangers,
    dice_for,
    meld_threat,
    possible_teams,
    threat_for,
)
from flareboard.games.xcom.state import TaskRoll
from flareboard.games.xcom.terms import THREAT, XCOM_DIE
from flareboard.table.odds import percent
from flareboard.table.state import Piece
from flareboard.ui.base import paint, theme
from flareboard.ui.base.art import GameArt, die_art
from flareboard.ui.games.xcom import status, style
from flareboard.ui.games.xcom.geometry import CONSOLE_BODY, side_by_side
from flareboard.ui.model.marks import Area, Preview
from flareboard.ui.model.regions import Region, region

_NEXT = QRectF(CONSOLE_BODY.x() + 4, CONSOLE_BODY.y(), 244, CONSOLE_BODY.height())
_ODDS = QRectF(_NEXT.right() + 4, CONSOLE_BODY.y(), 264, CONSOLE_BODY.height())
_LAST = CONSOLE_BODY.adjusted(_ODDS.right() + 8 - CONSOLE_BODY.x(), 0, 0, 0)
_NO_ROLL = _NEXT.united(_ODDS)
_DIE = 27
_NOTE = 13  # The height of a line under the odds.


def _dice_pictures(play: XcomPlay, task: Task, team: tuple[Piece, ...]) -> list[str]:
    """The alien die shows its highest face, which tells its size."""
    alien = alien_die_for(play, task)
    xcom_dice = [die_art(play.box, XCOM_DIE)] * dice_for(play, task, team)
    return [*xcom_dice, die_art(play.box, alien, play.box.dice[alien].faces[-1])]


def odds_figures(play: XcomPlay, task: Task, team: tuple[Piece, ...]) -> list[tuple[str, str]]:
    """Each chance with its label, the loss last."""
    odds = next_roll_odds(play, task, team)
    figures = [(percent(1 - odds.spread.get(0, Fraction(0))), "any success")]
    if task.missing > 1:
        figures.append((percent(odds.goal.chance), f"all {task.missing} needed"))
    return [*figures, (percent(odds.risks[0].chance), f"loss at threat {threat_for(play, task)}")]


def odds_notes(play: XcomPlay, task: Task, team: tuple[Piece, ...]) -> list[str]:
    """Why the threat is above the track's, and which cards the odds count on."""
    notes, track = [], play.state.tracks[THREAT]
    if threat_for(play, task) > track:
        rises = ((meld_threat(play, task), "MELD"), (task.enemy.extra_threat if task.enemy else 0, task.name))
        notes.append(f"Threat {track}" + "".join(f", +{rise} for {cause}" for rise, cause in rises if rise))
    if cards := cards_counted(play, task, team):
        notes.append(f"If you use {cards}")
    return notes


def roll_preview(play: XcomPlay, task: Task, team: tuple[Piece, ...]) -> Preview:
    caption = f"{task.name}: {status.team_in_words(play, team)}"
    return Preview(
        [Area([task.space], "attack", "outline")], caption, pictures=_dice_pictures(play, task, team)
    )


def dice_table_regions(game_art: GameArt, play: XcomPlay) -> Iterator[Region]:
    task, roll = current_task(play), play.state.last_roll
    teams = possible_teams(play, task) if task else []
    if task and teams:
        title, sides = f"{task.space}: {task.name}", len(play.box.dice[alien_die_for(play, task)].faces)
        dice, remark = _dice_pictures(play, task, teams[0]), _remark(play, task, teams[0])
        danger = ", ".join(dangers(play, task.space, task.enemy))
        yield region(_NEXT, _paint_next_roll, game_art, title, dice, sides, danger, *remark)
        yield region(_ODDS, _paint_odds, odds_figures(play, task, teams[0]), odds_notes(play, task, teams[0]))
    else:
        yield region(_NO_ROLL, _paint_no_roll, _why_no_roll(play, task), status.cost_of_stopping(play))
    if roll:
        faces = [die_art(play.box, XCOM_DIE, face) for face in roll.faces]
        dice = [*faces, die_art(play.box, roll.alien_die, roll.alien_face)] if roll.faces_known else []
        yield region(_LAST, _paint_last_roll, game_art, deepcopy(roll), dice)  # A card may yet change it.


def _remark(play: XcomPlay, task: Task, team: tuple[Piece, ...]) -> tuple[str, str]:
    """The line under the next roll, and its colour."""
    who = status.team_in_words(play, team)
    return (f"Complete it, or roll on with {who}", theme.GOOD) if task.fulfilled else (who, theme.MUTED)


def _why_no_roll(play: XcomPlay, task: Task | None) -> str:
    if namings_due(play):
        return "First say which card this is"
    if task is None:
        roll = play.state.last_roll
        return (roll and roll.achieved) or "Nothing more to roll in this step"
    return f"{task.name} is ready to complete" if task.fulfilled else f"{task.space}: no unit can roll"


def _lines(area: QRectF) -> tuple[QRectF, QRectF]:
    """Above the dice, and below them."""
    return QRectF(area.x(), area.y() + 3, area.width(), 17), QRectF(area.x(), area.y() + 53, area.width(), 16)


def _paint_next_roll(
    painter: QPainter,
    game_art: GameArt,
    title: str,
    dice: list[str],
    sides: int,
    danger: str,
    remark: str,
    colour: str,
) -> None:
    above, below = _lines(_NEXT)
    paint.line(painter, above, title, theme.font(13, bold=True))
    *xcom_dice, alien_die = dice
    for shift, picture, label in ((0, xcom_dice[0], f"× {len(xcom_dice)}"), (84, alien_die, f"d{sides}")):
        spot = QRectF(_NEXT.x() + shift, _NEXT.y() + 23, _DIE, _DIE)
        game_art.draw(painter, picture, spot)
        paint.line(painter, spot.adjusted(_DIE + 5, 0, 50, 0), label, theme.font(16, bold=True))
    if danger:
        beside = QRectF(_NEXT.x() + 144, _NEXT.y() + 23, _NEXT.width() - 144, 14)
        paint.line(painter, beside, "Dangerous:", theme.font(11, bold=True), style.DANGER)
        paint.line(painter, beside.translated(0, 13), danger, theme.font(10), style.DANGER)
    paint.line(painter, below, remark, theme.font(11), colour)


def _paint_odds(painter: QPainter, figures: list[tuple[str, str]], notes: list[str]) -> None:
    cells = _ODDS.adjusted(0, 0, 0, -_NOTE * len(notes))
    for index, note in enumerate(notes):
        line = QRectF(cells.x(), cells.bottom() + 1 + index * _NOTE, cells.width(), _NOTE - 1)
        paint.line(painter, line, note, theme.font(10), theme.TEXT, paint.CENTRE)
    for index, cell in enumerate(side_by_side(cells, len(figures), widest=_ODDS.width())):
        chance, label = figures[index]
        colour = theme.BAD if index == len(figures) - 1 else theme.GOOD
        paint.plate(painter, cell, theme.colour(colour, 24), theme.colour(colour, 110))
        paint.line(
            painter, cell.adjusted(0, 2, 0, -16), chance, theme.font(25, bold=True), colour, paint.CENTRE
        )
        foot = cell.adjusted(0, cell.height() * 0.62, 0, -3)
        paint.line(painter, foot, label, theme.font(10), align=paint.CENTRE)


def _paint_no_roll(painter: QPainter, news: str, warning: str) -> None:
    line = _NO_ROLL.adjusted(4, 0, 0, -20)
    paint.line(painter, line, news, theme.font(17, bold=True))
    paint.line(painter, line.translated(0, 24), warning, theme.font(12), theme.WARNING)


def _paint_last_roll(painter: QPainter, game_art: GameArt, roll: TaskRoll, dice: list[str]) -> None:
    result = result_of(roll)
    paint.plate(painter, _LAST, style.DEEP, theme.BAD if result.loss else style.EDGE)
    area = _LAST.adjusted(8, 0, -6, 0)
    above, below = _lines(area)
    title = roll.achieved or f"Last roll: {roll.space}, threat {roll.threat}"
    paint.line(painter, above, title, theme.font(11), theme.GOOD if roll.achieved else theme.MUTED)
    row = QRectF(area.x(), area.y() + 23, area.width(), _DIE)
    if not dice:
        paint.line(painter, row, "Rolled with your own dice", theme.font(11), theme.MUTED)
    for picture, cell in zip(dice, side_by_side(row, len(dice), _DIE, gap=2) if dice else (), strict=True):
        game_art.draw(painter, picture, paint.square(cell.center(), min(_DIE, cell.width())))
    colour = theme.BAD if result.loss else theme.GOOD if result.successes else theme.TEXT
    paint.line(painter, below, roll_in_words(roll), theme.font(10 if result.loss else 12, bold=True), colour)
