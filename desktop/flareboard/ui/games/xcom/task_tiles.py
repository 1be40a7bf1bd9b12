"""The small tile of a mission's task, or of an enemy in the base."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from flareboard.games.xcom.components import MissionTask
from flareboard.games.xcom.play import XcomPlay
from flareboard.games.xcom.rules.tasks import Icon, Task, current_task, icons_of, tasks_done, tasks_on
from flareboard.games.xcom.world import BASE, FINAL_MISSION
from flareboard.table.state import Space
from flareboard.ui.base import paint, theme
from flareboard.ui.base.art import GameArt
from flareboard.ui.games.xcom import geometry, style


class TaskTile(NamedTuple):
    rect: QRectF
    needed: int = 0
    tokens: int = 0
    icons: tuple[Icon, ...] = ()
    enemy_art: str = ""
    face_down: bool = False
    lit: bool = False
    done: bool = False


def enemy_art(game_art: GameArt, play: XcomPlay, card: str) -> str:
    art = play.box.enemies[card].art or card
    return art if game_art.find(art) else "alien"


def fight_tiles(game_art: GameArt, play: XcomPlay) -> list[TaskTile]:
    fights, current = [task for task in tasks_on(play, BASE) if task.enemy], current_task(play)
    rects = geometry.enemy_tiles(len(fights) + len(play.holder(BASE).unnamed))
    named = [
        _under_way(game_art, play, fight, rect, lit=current is not None and current.held is fight.held)
        for fight, rect in zip(fights, rects, strict=False)
    ]
    return [*named, *(TaskTile(rect, face_down=True) for rect in rects[len(fights) :])]


def mission_tiles(
    game_art: GameArt, play: XcomPlay, space: Space, printed: list[MissionTask]
) -> list[TaskTile]:
    done = len(printed) if _won(play, space) else tasks_done(play, space)
    under_way, tiles = tasks_on(play, space), []
    for index, (task, rect) in enumerate(zip(printed, geometry.task_tiles(space, len(printed)), strict=True)):
        if index < done:
            tiles.append(TaskTile(rect, done=True))
        elif index == done and under_way:
            tiles.append(_under_way(game_art, play, under_way[0], rect, lit=True))
        else:
            tiles.append(TaskTile(rect, task.successes, icons=icons_of(task), face_down=task.enemy))
    return tiles


def _won(play: XcomPlay, space: Space) -> bool:
    return space == FINAL_MISSION and play.state.outcome is not None and play.state.outcome.won


def _under_way(game_art: GameArt, play: XcomPlay, task: Task, rect: QRectF, *, lit: bool) -> TaskTile:
    art = enemy_art(game_art, play, task.held.card) if task.enemy and task.held else ""
    return TaskTile(rect, task.needed, task.tokens, task.icons, art, task.face_down, lit)


def paint_tile(painter: QPainter, game_art: GameArt, tile: TaskTile) -> None:
    rect = tile.rect
    if tile.done:
        paint.plate(painter, rect, theme.colour(theme.GOOD, 36), theme.colour(theme.GOOD, 140))
        game_art.draw(painter, "icons/check", paint.square(rect.center(), 26), theme.GOOD)
        return
    hostile = tile.face_down or tile.enemy_art
    paint.plate(painter, rect, "#25132c" if hostile else style.DEEP, theme.TEXT if tile.lit else style.EDGE)
    if tile.face_down:
        game_art.draw(painter, "unknown-enemy", paint.square(rect.center(), 42))
        return
    icon_size = min(15, (rect.width() - 3) / max(1, len(tile.icons)) - 1)
    style.skill_icons(
        painter, game_art, tile.icons, QPointF(rect.center().x(), rect.bottom() - 11), icon_size
    )
    if tile.enemy_art:
        _paint_enemy(painter, game_art, tile)
    else:
        size = min(20, (rect.width() - 6) / tile.needed - 1)
        width = tile.needed * (size + 1)
        row = QRectF(rect.center().x() - width / 2, rect.y() + 23 - size / 2, width, size)
        style.success_tokens(painter, game_art, tile.tokens, tile.needed, row)


def _paint_enemy(painter: QPainter, game_art: GameArt, tile: TaskTile) -> None:
    rect = tile.rect
    side = max(1, min(40, rect.width() - 13))
    game_art.draw(
        painter, tile.enemy_art, QRectF(rect.right() - side - 1, rect.y() + 22 - side / 2, side, side)
    )
    for index in range(tile.needed):
        ring = QRectF(rect.x() + 4, rect.y() + 4 + index * min(12, 36 / tile.needed), 11, 11)
        style.success_tokens(painter, game_art, tile.tokens - index, 1, ring)
