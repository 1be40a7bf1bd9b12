"""Hit areas: the parts of the scene that can be pointed at."""

from functools import lru_cache

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QPolygonF

from flareboard.games.dark_sector.play import SectorPlay
from flareboard.games.dark_sector.state import DRONE, ENEMY
from flareboard.table.state import Piece, Space
from flareboard.table.unnamed import UNNAMED
from flareboard.ui.base import paint
from flareboard.ui.games.dark_sector import geometry
from flareboard.ui.games.dark_sector.commands import Rows, loot_space
from flareboard.ui.games.dark_sector.tracker import distance_space, waiting_space
from flareboard.ui.model.layout import Layout

CHAPTER_IN_PLAY = "chapter/card"


def summary_space(member: Piece) -> Space:
    return f"{member.id}/summary"


def chapter_space(index: int) -> Space:
    return f"chapter/{index}"


@lru_cache(maxsize=4)
def _disc(radius: float) -> QPolygonF:
    return QPolygonF([QLineF.fromPolar(radius, angle).p2() for angle in range(0, 360, 10)])


def _enemy_areas(play: SectorPlay) -> dict[Space, list[QRectF]]:
    areas: dict[Space, list[QRectF]] = {}
    if play.state.combat:
        areas[ENEMY] = [geometry.subject(play)]
        for trait, rect in geometry.enemy_dice(play):
            areas.setdefault(trait, []).append(paint.inset(rect, -2))
    for index, (foe, plate) in enumerate(geometry.waiting_enemies(play)):
        areas[waiting_space(index)] = [plate]
        for trait, rect in geometry.waiting_dice(foe, plate):
            areas.setdefault(waiting_space(index, trait), []).append(paint.inset(rect, -1))
    return areas


def layout_of(play: SectorPlay, rows: Rows) -> Layout:
    areas: dict[Space, list[QRectF]] = {}
    for member in play.crew:
        commands, row = rows[member.id], geometry.crew_row(play, member)
        areas[summary_space(member)] = [geometry.row_summary(row)]
        buttons = geometry.row_buttons(row, len(commands))
        areas |= {command.id: [rect] for command, rect in zip(commands, buttons, strict=True)}
    areas |= _enemy_areas(play)
    for index, (held, card) in enumerate(geometry.loot(play)):
        areas[loot_space(index)] = [card]
        if held.card == UNNAMED and not play.is_tracker:
            continue
        for member, rect in zip(play.crew, geometry.loot_buttons(play, card), strict=True):
            areas[loot_space(index, member.id)] = [rect]
    for index, slot in enumerate(geometry.chapter_slots(play.mission)[: len(play.state.story)]):
        areas[chapter_space(index)] = [slot]
    areas |= {option.space: [rect] for option, rect in geometry.choices(play) if option.space}
    if play.chapter:
        areas[CHAPTER_IN_PLAY] = [geometry.CHAPTER_CARD]
    areas |= {distance_space(close=close): [tile] for close, tile in geometry.distance_tiles(play).items()}
    areas[DRONE] = [geometry.DRONE_CARD]
    centres = {space: rects[len(rects) // 2].center() for space, rects in areas.items()}
    for index, (_, plate) in enumerate(geometry.waiting_enemies(play)):
        centres[waiting_space(index)] = plate.adjusted(
            0, 0, 0, 18 - plate.height()
        ).center()  # Above its dice.
    cells = {space: [QPolygonF(rect) for rect in rects] for space, rects in areas.items()}
    for member in play.crew:
        centres[member.id] = geometry.figure_centre(play, member)
        cells[member.id] = [_disc(geometry.figure_size(play) / 2 + 5).translated(centres[member.id])]
    return Layout(geometry.BOUNDS, centres, cells)
