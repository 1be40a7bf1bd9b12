"""The Tracker's console: a task's dice and threat, with its exact odds. And its empty marker places."""

from collections.abc import Iterator

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from flareboard.games.xcom.actions.tracker_tasks import tracked_dice, tracked_task, tracked_team
from flareboard.games.xcom.aids.odds.rolling_on import rolling_on
from flareboard.games.xcom.play import XcomPlay
from flareboard.games.xcom.rules.tasks import Task, alien_die_for, dangers, meld_threat, odds_for, threat_for
from flareboard.games.xcom.terms import EXALT_MARKER, MELD, THREAT
from flareboard.games.xcom.world import SKIES
from flareboard.table.odds import percent
from flareboard.table.wording import counted
from flareboard.ui.base import paint, theme
from flareboard.ui.base.art import GameArt, die_art
from flareboard.ui.games.xcom import style
from flareboard.ui.games.xcom.geometry import CONSOLE_BODY, side_by_side
from flareboard.ui.games.xcom.tracker_spaces import ALIEN_DIE, ODDS, figure_cells, figure_top, marker_parts
from flareboard.ui.model.regions import Region, region

_Figure = tuple[str, str, str]  # A chance, its label and its colour.


def task_regions(game_art: GameArt, play: XcomPlay) -> Iterator[Region]:
    if (task := tracked_task(play)) is None:
        return
    ufos = f"1 for each UFO: {task.needed}" if task.space in SKIES else ""
    yield region(CONSOLE_BODY.adjusted(0, 0, -ODDS.width() - ALIEN_DIE.width() - 8, 0), _paint_labels, ufos)
    values = {"dice": tracked_dice(play, task), "needed": task.missing, "threat": play.state.tracks[THREAT]}
    for part, cell in figure_cells(play, task.space).items():
        colour = style.ALIEN if part.kind == "threat" else style.CYAN
        yield region(cell, _paint_cell, cell, part.number, colour if part.number == values[part.kind] else "")
    die = play.box.dice[die_id := alien_die_for(play, task)]
    causes = " and ".join(dangers(play, task.space, task.enemy))
    remarks = [f"Dangerous: {causes}"] * bool(causes) + ["MELD: threat +1"] * meld_threat(play, task)
    art, title = die_art(play.box, die_id, die.faces[-1]), f"Alien d{len(die.faces)}"
    yield region(ALIEN_DIE, _paint_alien_die, game_art, art, title, remarks)
    yield region(ODDS, _paint_odds, odds_figures(play, task))


def odds_figures(play: XcomPlay, task: Task) -> list[_Figure]:
    team = tracked_team(play, task)
    if not tracked_dice(play, task):
        return []
    odds = odds_for(play, task, team)
    loss = (percent(odds.loss), f"loss at threat {threat_for(play, task)}", theme.BAD)
    if not task.missing:
        return [(percent(odds.any_success), "any success", theme.GOOD), loss]
    prospect = rolling_on(play, task, team)
    return [
        (percent(odds.enough), f"{counted(task.missing, 'success', 'successes')} now", theme.GOOD),
        loss,
        (percent(prospect.finished), "done, rolling on", theme.GOOD),
        (percent(prospect.lost), "loss, rolling on", theme.BAD),
    ]


def _paint_labels(painter: QPainter, ufos: str) -> None:
    for row, label in enumerate(("Dice", "Needed", "Threat")):
        line = QRectF(CONSOLE_BODY.x() + 3, figure_top(row), 250, 22)
        paint.line(painter, line, label, theme.font(11), theme.MUTED)
    paint.line(painter, QRectF(CONSOLE_BODY.x() + 58, figure_top(1), 190, 22), ufos, theme.font(12))


def _paint_cell(painter: QPainter, cell: QRectF, number: int, highlight: str) -> None:
    paint.plate(painter, cell, highlight or style.DEEP, style.EDGE, radius=4)
    ink = theme.INK if highlight else theme.MUTED
    paint.line(painter, cell, str(number), theme.font(12, bold=bool(highlight)), ink, paint.CENTRE)


def _paint_alien_die(painter: QPainter, game_art: GameArt, art: str, title: str, remarks: list[str]) -> None:
    paint.plate(painter, ALIEN_DIE, style.DEEP, style.DANGER if remarks else style.EDGE)
    game_art.draw(painter, art, QRectF(ALIEN_DIE.x() + 6, ALIEN_DIE.y() + 4, 24, 24))
    paint.line(painter, ALIEN_DIE.adjusted(36, 4, 0, -45), title, theme.font(13, bold=True))
    text, colour = (
        ("\n".join(remarks), style.DANGER) if remarks else ("Click if a card makes it dangerous", theme.MUTED)
    )
    style.text_block(painter, ALIEN_DIE.adjusted(6, 29, -3, 0), text, 10, colour)


def _paint_odds(painter: QPainter, figures: list[_Figure]) -> None:
    if not figures:
        paint.line(
            painter, ODDS, "Send units, or click a number of dice", theme.font(12), theme.MUTED, paint.CENTRE
        )
    for (chance, label, colour), cell in zip(figures, side_by_side(ODDS, len(figures), 160, 3), strict=True):
        paint.plate(painter, cell, theme.colour(colour, 24), theme.colour(colour, 110))
        paint.line(
            painter, cell.adjusted(0, 4, 0, -22), chance, theme.font(22, bold=True), colour, paint.CENTRE
        )
        paint.line(painter, cell.adjusted(0, 46, 0, -6), label, theme.font(9), align=paint.CENTRE)


def marker_regions(game_art: GameArt, play: XcomPlay) -> Iterator[Region]:
    for part, spot in marker_parts().items() if play.is_tracker else ():
        kind = MELD if part.kind == "meld" else EXALT_MARKER
        yield region(spot, _paint_empty_marker, game_art, play.box.markers[kind].art or kind, spot)


def _paint_empty_marker(painter: QPainter, game_art: GameArt, art: str, spot: QRectF) -> None:
    painter.setPen(paint.pen(style.EDGE, 1, Qt.PenStyle.DashLine))
    painter.setBrush(theme.colour(style.DEEP, 150))
    painter.drawEllipse(paint.inset(spot, 3))
    painter.setOpacity(0.3)
    game_art.draw(painter, art, paint.inset(spot, 6))
