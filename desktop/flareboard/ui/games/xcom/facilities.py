"""Painting the labs, the base, the missions and the reserves."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from flareboard.games.xcom.play import XcomPlay
from flareboard.games.xcom.rules.tasks import dangers, tasks_on
from flareboard.games.xcom.terms import COUNTDOWN, UNIT_ROLES
from flareboard.games.xcom.world import (
    BASE,
    CONTINENTS,
    FINAL_MISSION,
    LABS,
    MISSION,
    ORBIT,
    POOL,
    RESERVE,
    unit_for,
)
from flareboard.table.state import Space
from flareboard.table.wording import counted
from flareboard.ui.base import paint, theme
from flareboard.ui.base.art import GameArt
from flareboard.ui.games.xcom import geometry, style
from flareboard.ui.games.xcom.geometry import PANELS
from flareboard.ui.games.xcom.sprites import unit_spots
from flareboard.ui.games.xcom.task_tiles import TaskTile, fight_tiles, mission_tiles, paint_tile
from flareboard.ui.model.regions import Region, region
from flareboard.ui.model.unnamed_cards import UNNAMED_TITLE

_WIDEST_SKILL_ROW = 35
_LOCKED_OPACITY = 0.45
_SUPPLIES = {RESERVE: "Reserve", POOL: "Recruit pool"}


class _Project(NamedTuple):
    name: str
    art: str
    tokens: int
    needed: int


class _Contents(NamedTuple):
    subtitle: str = ""
    placeholder: str = ""
    project: _Project | None = None
    tiles: Sequence[TaskTile] = ()
    locked: bool = False
    damage: style.Track | None = None


def facility_regions(game_art: GameArt, play: XcomPlay) -> Iterator[Region]:
    opened = play.opened_spaces
    facilities = {lab: _lab(play, lab) for lab in LABS} | {BASE: _base(game_art, play)}
    facilities |= {MISSION: _mission(game_art, play), FINAL_MISSION: _final_mission(game_art, play)}
    if play.is_tracker:
        facilities = {space: _tracked(play, space, contents) for space, contents in facilities.items()}
    for space, contents in facilities.items():
        panel, colour = PANELS[space], style.ROLE_COLOURS[UNIT_ROLES[unit_for(space)]]
        yield region(panel, style.glass, panel, colour, style.DANGER if dangers(play, space) else style.EDGE)
        yield region(panel, _paint_facility, game_art, space, contents, colour)
        yield _slots_region(space, space in opened and not contents.locked)
    # The continents show their slots only while interceptors can be deployed.
    for space in (ORBIT, *(continent for continent in CONTINENTS if continent in opened or play.is_tracker)):
        yield _slots_region(space, space in opened)
    for space in _SUPPLIES:
        yield region(PANELS[space], _paint_supply, space)
    for (unit, *_), spot in unit_spots(play):
        if icons := style.skills_of(play.unit(unit)):
            centre, size = spot + QPointF(0, 23), min(13, _WIDEST_SKILL_ROW / len(icons))
            area = paint.square(centre, (size + 1) * len(icons))
            yield region(area, style.skill_icons, game_art, icons, centre, size)


def _tracked(play: XcomPlay, space: Space, contents: _Contents) -> _Contents:
    """The real cards lie on the player's table, and the real invasion plan is not ours."""
    if space != FINAL_MISSION and (contents.tiles or contents.project):
        return contents
    is_done = space == MISSION and play.state.mission_completed_this_round
    return _Contents(placeholder="Complete" if is_done else "Click for its odds", damage=contents.damage)


def _lab(play: XcomPlay, lab: Space) -> _Contents:
    tasks = tasks_on(play, lab)
    if play.holder(lab).unnamed:
        return _Contents(project=_Project(UNNAMED_TITLE, "research", 0, 0))
    if not tasks or tasks[0].held is None:
        return _Contents(placeholder="No project")
    task, tech = tasks[0], play.box.techs[tasks[0].held.card]
    return _Contents(project=_Project(task.name, tech.art or "research", task.tokens, task.needed))


def _base(game_art: GameArt, play: XcomPlay) -> _Contents:
    tiles = fight_tiles(game_art, play)
    placeholder = "" if tiles else "No enemy in the base"
    return _Contents(placeholder=placeholder, tiles=tiles, damage=style.damage_track(play))


def _mission(game_art: GameArt, play: XcomPlay) -> _Contents:
    if (card := play.mission_card) is None:
        return _Contents(
            placeholder=f"Your mission: {UNNAMED_TITLE.lower()}"
            if play.holder(MISSION).unnamed
            else "No mission"
        )
    return _Contents(card.name, tiles=mission_tiles(game_art, play, MISSION, card.tasks))


def _final_mission(game_art: GameArt, play: XcomPlay) -> _Contents:
    unlocked, rounds = play.state.final_mission_unlocked, play.state.tracks[COUNTDOWN]
    if unlocked:
        subtitle = "Complete it to win"
    elif play.follows_app:
        subtitle = "Locked"
    else:
        subtitle = f"Opens in {counted(rounds, 'round')}" if rounds else "About to open"
    tiles = mission_tiles(game_art, play, FINAL_MISSION, play.mission.final_mission)
    return _Contents(subtitle, tiles=tiles, locked=not unlocked)


def _paint_facility(
    painter: QPainter, game_art: GameArt, space: Space, contents: _Contents, colour: str
) -> None:
    panel = PANELS[space]
    heading = QRectF(panel.x() + 8, panel.y() + 3, panel.width() - 16, 16)
    paint.line(painter, heading, space, style.HEADING, colour)
    rest = heading.adjusted(paint.text_width(space, style.HEADING) + 8, 0, -48, 0)
    paint.line(painter, rest, contents.subtitle, theme.font(11, bold=True))
    row = panel.adjusted(6, 20, -4, -40) if space in LABS else geometry.card_row(space)
    paint.line(painter, row, contents.placeholder, theme.font(11), theme.FAINT, paint.CENTRE)
    if project := contents.project:
        paint.line(painter, row.adjusted(2, 0, 0, -14), project.name, theme.font(11, bold=True))
        game_art.draw(painter, project.art, QRectF(row.x() + 2, row.y() + 14, 16, 16))
        style.success_tokens(painter, game_art, project.tokens, project.needed, row.adjusted(22, 16, 0, 0))
    if contents.damage:
        style.track(painter, geometry.DAMAGE_ROW, *contents.damage)
    painter.setOpacity(_LOCKED_OPACITY if contents.locked else 1)
    for tile in contents.tiles:
        paint_tile(painter, game_art, tile)


@cache
def _slots_region(space: Space, is_open: bool) -> Region:
    """Dashed outlines are slow to draw, so they are kept apart from what changes more often."""
    slots = [paint.square(centre, 27) for centre in geometry.unit_slots(space)]
    return region(paint.inset(slots[0].united(slots[-1]), -1), _paint_slots, slots, is_open)


def _paint_slots(painter: QPainter, slots: list[QRectF], is_open: bool) -> None:
    painter.setPen(paint.pen(style.CYAN if is_open else style.EDGE, 1, Qt.PenStyle.DashLine))
    painter.setBrush(theme.colour(style.DEEP, 130))
    for slot in slots:
        painter.drawRoundedRect(slot, 6, 6)


def _paint_supply(painter: QPainter, space: Space) -> None:
    style.glass(painter, PANELS[space], style.CYAN if space == RESERVE else style.GLASS)
    corner, font = PANELS[space].topLeft() + QPointF(8, 8), theme.font(9, bold=True, capitals=True)
    paint.paragraph(painter, corner, 60, _SUPPLIES[space], font, theme.MUTED)
