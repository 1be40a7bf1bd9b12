"""The parts of the scene that can be pointed at, by name."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPolygonF

from flareboard.games.dark_sector.play import SectorPlay
from flareboard.games.dark_sector.state import ENEMY
from flareboard.table.state import Space
from flareboard.ui.dark_sector import geometry
from flareboard.ui.dark_sector.commands import loot_space, row_commands
from flareboard.ui.look import paint
from flareboard.ui.view.layout import Layout


def chapter_space(index: int) -> Space:
    return f"chapter/{index}"


def lay_out(play: SectorPlay) -> Layout:
    areas: dict[Space, list[QRectF]] = {}
    size = geometry.figure_size(play)
    for member in play.crew:
        areas[member.id] = [paint.square(geometry.figure_centre(play, member), size)]
        commands = row_commands(play, member)
        buttons = geometry.row_buttons(geometry.crew_row(play, member), len(commands))
        areas |= {command.id: [rect] for command, rect in zip(commands, buttons, strict=True)}
    if play.state.combat:
        areas[ENEMY] = [geometry.subject(play)]
        for trait, rect in geometry.enemy_dice(play):
            areas.setdefault(trait, []).append(paint.inset(rect, -2))
    for index, (_, card) in enumerate(geometry.loot(play)):
        areas[loot_space(index)] = [card]
        for member, rect in zip(play.crew, geometry.loot_buttons(play, card), strict=True):
            areas[loot_space(index, member.id)] = [rect]
    for index, slot in enumerate(geometry.chapter_slots(play)[: len(play.state.story)]):
        areas[chapter_space(index)] = [slot]
    areas[geometry.DRONE] = [geometry.DRONE_CARD]
    centres = {space: rects[len(rects) // 2].center() for space, rects in areas.items()}
    cells = {space: [QPolygonF(rect) for rect in rects] for space, rects in areas.items()}
    return Layout(geometry.BOUNDS, centres, cells)
