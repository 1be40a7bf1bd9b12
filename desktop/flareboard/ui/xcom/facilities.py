"""Painting the labs, the base, the missions and the reserves."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from flareboard.games.xcom.components import MissionTask
from flareboard.games.xcom.play import XcomPlay
from flareboard.games.xcom.tasks import Task, dangers, icons_of, task_in_hand, tasks_done, tasks_on
from flareboard.games.xcom.terms import BASE_DAMAGE, COUNTDOWN, UNIT_ROLES
from flareboard.games.xcom.world import (
    BASE,
    CONTINENTS,
    FINAL_MISSION,
    LABS,
    MISSION,
    POOL,
    RESERVE,
    TASK_SPACES,
    spaces_opened_by,
    unit_for,
)
from flareboard.table.state import Space
from flareboard.table.wording import counted
from flareboard.ui.look import paint, theme
from flareboard.ui.look.art import Look
from flareboard.ui.xcom import geometry, style
from flareboard.ui.xcom.geometry import PANELS
from flareboard.ui.xcom.sprites import unit_sprites

_WIDEST_SKILL_ROW = 35


def paint_facilities(painter: QPainter, look: Look, play: XcomPlay) -> None:
    for lab in LABS:
        _paint_lab(painter, look, play, lab)
    _paint_base(painter, look, play)
    _paint_mission(painter, look, play)
    _paint_final_mission(painter, look, play)
    for space, name in ((RESERVE, "Reserve"), (POOL, "Recruit pool")):
        style.glass(painter, PANELS[space], style.CYAN if space == RESERVE else style.GLASS)
        corner = QPointF(PANELS[space].x() + 8, PANELS[space].y() + 8)
        paint.paragraph(painter, corner, 60, name, theme.font(9, bold=True, capitals=True), theme.MUTED)
    _paint_slots(painter, play)
    _paint_soldiers_skills(painter, look, play)


def _frame(painter: QPainter, play: XcomPlay, space: Space, subtitle: str = "") -> None:
    panel, colour = PANELS[space], style.ROLE_COLOURS[UNIT_ROLES[unit_for(space)]]
    style.glass(painter, panel, colour, style.DANGER if dangers(play, space) else style.EDGE)
    heading = QRectF(panel.x() + 8, panel.y() + 3, panel.width() - 16, 16)
    paint.line(painter, heading, space, style.HEADING, colour)
    rest = heading.adjusted(paint.text_width(space, style.HEADING) + 8, 0, -48, 0)
    paint.line(painter, rest, subtitle, theme.font(11, bold=True))


def _paint_empty(painter: QPainter, rect: QRectF, words: str) -> None:
    paint.line(painter, rect, words, theme.font(11), theme.FAINT, paint.CENTRE)


def _paint_lab(painter: QPainter, look: Look, play: XcomPlay, lab: Space) -> None:
    _frame(painter, play, lab)
    row = PANELS[lab].adjusted(6, 20, -4, -40)
    tasks = tasks_on(play, lab)
    if not tasks or tasks[0].held is None:
        _paint_empty(painter, row, "No project")
        return
    task, tech = tasks[0], play.box.techs[tasks[0].held.card]
    paint.line(painter, row.adjusted(2, 0, 0, -14), task.name, theme.font(11, bold=True))
    look.draw(painter, tech.art or "research", QRectF(row.x() + 2, row.y() + 14, 16, 16))
    style.success_tokens(painter, look, task.tokens, task.needed, row.adjusted(22, 16, 0, 0))


def _paint_base(painter: QPainter, look: Look, play: XcomPlay) -> None:
    _frame(painter, play, BASE)
    row = QRectF(PANELS[BASE].x() + 48, PANELS[BASE].y() + 8, 146, 6)
    style.track(painter, row, style.damage_colours(play), play.state.tracks[BASE_DAMAGE])
    fights, in_hand = [task for task in tasks_on(play, BASE) if task.enemy], task_in_hand(play)
    if not fights:
        _paint_empty(painter, geometry.card_row(BASE), "No enemy in the base")
    for fight, tile in zip(fights, geometry.enemy_tiles(len(fights)), strict=True):
        _paint_task(painter, look, play, fight, tile, lit=in_hand is not None and in_hand.held is fight.held)


def _paint_mission(painter: QPainter, look: Look, play: XcomPlay) -> None:
    card = play.mission_card
    _frame(painter, play, MISSION, card.name if card else "")
    if card is None:
        _paint_empty(painter, geometry.card_row(MISSION), "No mission")
    else:
        _paint_mission_tasks(painter, look, play, MISSION, card.tasks)


def _paint_final_mission(painter: QPainter, look: Look, play: XcomPlay) -> None:
    unlocked, rounds = play.state.final_mission_unlocked, play.state.tracks[COUNTDOWN]
    if unlocked:
        subtitle = "Complete it to win"
    elif play.follows_app:
        subtitle = "Locked"
    else:
        subtitle = f"Opens in {counted(rounds, 'round')}" if rounds else "About to open"
    _frame(painter, play, FINAL_MISSION, subtitle)
    painter.setOpacity(1 if unlocked else 0.45)
    _paint_mission_tasks(painter, look, play, FINAL_MISSION, play.mission.final_mission)
    painter.setOpacity(1)


def _paint_mission_tasks(
    painter: QPainter, look: Look, play: XcomPlay, space: Space, printed: list[MissionTask]
) -> None:
    done = len(printed) if _won(play, space) else tasks_done(play, space)
    under_way = tasks_on(play, space)
    for index, tile in enumerate(geometry.task_tiles(space, len(printed))):
        if index < done:
            paint.plate(painter, tile, theme.colour(theme.GOOD, 36), theme.colour(theme.GOOD, 140))
            look.draw(painter, "icons/check", paint.square(tile.center(), 26), theme.GOOD)
        elif index == done and under_way:
            _paint_task(painter, look, play, under_way[0], tile, lit=True)
        else:
            _paint_task(painter, look, play, as_printed(printed[index], space), tile)


def _won(play: XcomPlay, space: Space) -> bool:
    return space == FINAL_MISSION and play.state.outcome is not None and play.state.outcome.won


def as_printed(task: MissionTask, space: Space) -> Task:
    return Task(space, "", task.successes, icons=icons_of(task), face_down=task.enemy)


def _paint_task(
    painter: QPainter, look: Look, play: XcomPlay, task: Task, tile: QRectF, *, lit: bool = False
) -> None:
    hostile = task.face_down or task.enemy is not None
    paint.plate(painter, tile, "#25132c" if hostile else style.DEEP, theme.TEXT if lit else style.EDGE)
    if task.face_down:
        look.draw(painter, "unknown-enemy", paint.square(tile.center(), 42))
        return
    icon_size = min(15, (tile.width() - 3) / max(1, len(task.icons)) - 1)
    style.skill_icons(painter, look, task.icons, QPointF(tile.center().x(), tile.bottom() - 11), icon_size)
    if task.enemy and task.held:
        side = max(1, min(40, tile.width() - 13))
        portrait = QRectF(tile.right() - side - 1, tile.y() + 22 - side / 2, side, side)
        look.draw(painter, enemy_art(look, play, task.held.card), portrait)
        for index in range(task.needed):
            ring = QRectF(tile.x() + 4, tile.y() + 4 + index * min(12, 36 / task.needed), 11, 11)
            style.success_tokens(painter, look, task.tokens - index, 1, ring)
    else:
        size = min(20, (tile.width() - 6) / task.needed - 1)
        width = task.needed * (size + 1)
        row = QRectF(tile.center().x() - width / 2, tile.y() + 23 - size / 2, width, size)
        style.success_tokens(painter, look, task.tokens, task.needed, row)


def enemy_art(look: Look, play: XcomPlay, card: str) -> str:
    art = play.box.enemies[card].art or card
    return art if look.find(art) else "unknown-enemy"


def _paint_slots(painter: QPainter, play: XcomPlay) -> None:
    """The map shows its slots only while interceptors are being deployed."""
    opened = spaces_opened_by(play.state.prompt.kind) if play.state.prompt else ()
    for space in TASK_SPACES:
        if space in CONTINENTS and space not in opened:
            continue
        lit = space in opened and (space != FINAL_MISSION or play.state.final_mission_unlocked)
        painter.setPen(paint.pen(style.CYAN if lit else style.EDGE, 1, Qt.PenStyle.DashLine))
        painter.setBrush(theme.colour(style.DEEP, 130))
        for slot in geometry.unit_slots(space):
            painter.drawRoundedRect(paint.square(slot, 27), 6, 6)


def _paint_soldiers_skills(painter: QPainter, look: Look, play: XcomPlay) -> None:
    for sprite in unit_sprites(play):
        if icons := style.skills_of(play.unit(play.piece(sprite.id))):
            size = min(13, _WIDEST_SKILL_ROW / len(icons))
            style.skill_icons(painter, look, icons, QPointF(sprite.x, sprite.y + 23), size)
