"""Hit areas that are a part of a space of the world, which one click changes. Most are the Tracker's."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from PySide6.QtCore import QRectF

from flareboard.games.xcom.play import XcomPlay
from flareboard.games.xcom.terms import BASE_DAMAGE, THREAT
from flareboard.games.xcom.world import (
    BASE,
    CONTINENTS,
    FINAL_MISSION,
    MISSION,
    ORBIT,
    SKIES,
    TASK_SPACES,
)
from flareboard.table.state import Space
from flareboard.ui.base import paint
from flareboard.ui.games.xcom import geometry, style
from flareboard.ui.games.xcom.geometry import CONSOLE_BODY, NAMEPLATES, PANELS

TaskFigure = Literal["dice", "needed", "threat"]
PartKind = Literal["task", "panic", "damage", "slot", "ufo", "exalt", "meld", "danger", TaskFigure]

ALIEN_DIE = QRectF(CONSOLE_BODY.x() + 268, CONSOLE_BODY.y(), 142, CONSOLE_BODY.height())
ODDS = CONSOLE_BODY.adjusted(ALIEN_DIE.right() + 6 - CONSOLE_BODY.x(), 0, 0, 0)
_SEPARATOR = "/"
_FIGURE_CELLS = 8
_SLOT = 31


class Part(NamedTuple):
    within: Space
    kind: PartKind
    number: int = 0  # A track's value, or which slot.

    @property
    def space(self) -> Space:
        return _SEPARATOR.join(map(str, self))


def whole_of(space: Space) -> Space:
    return space.partition(_SEPARATOR)[0]


def figure_cells(play: XcomPlay, space: Space) -> dict[Part, QRectF]:
    """Three rows in the console. In the sky the UFOs say what is needed."""
    threat, cells = play.box.tracks[THREAT], {}
    rows: dict[TaskFigure, range] = {
        "dice": range(1, _FIGURE_CELLS + 1),
        "needed": range(0) if space in SKIES else range(1, _FIGURE_CELLS + 1),
        "threat": range(threat.low, (threat.high or _FIGURE_CELLS) + 1)[:_FIGURE_CELLS],
    }
    for row, (kind, values) in enumerate(rows.items()):
        for place, value in enumerate(values):
            cells[Part(space, kind, value)] = QRectF(
                CONSOLE_BODY.x() + 56 + 26 * place, figure_top(row), 24, 22
            )
    return cells


def figure_top(row: int) -> float:
    return CONSOLE_BODY.y() + 25 * row


def marker_parts() -> dict[Part, QRectF]:
    spots = {
        Part(space, "exalt"): geometry.marker_spot(space) for space in TASK_SPACES if space != FINAL_MISSION
    }
    spots[Part(MISSION, "meld")] = geometry.marker_spot(MISSION, 1)
    return {part: paint.square(spot, geometry.MARKER_SIZE) for part, spot in spots.items()}


def slot_parts(spaces: Iterable[Space]) -> dict[Part, QRectF]:
    return {
        Part(space, "slot", number): paint.square(spot, _SLOT)
        for space in spaces
        for number, spot in enumerate(geometry.unit_slots(space))
    }


def parts(play: XcomPlay) -> dict[Part, QRectF]:
    """Bottom first. Outside the Tracker there are only the slots that the prompt has opened."""
    if not play.is_tracker:
        return slot_parts(play.opened_spaces)
    found = {
        Part(ORBIT, "task"): QRectF(PANELS[ORBIT].topLeft(), PANELS[ORBIT].topRight()).adjusted(0, 0, 0, 24)
    }
    for continent in CONTINENTS:
        plate = NAMEPLATES[continent]
        found[Part(continent, "task")] = plate.adjusted(0, -4, 0, -14)
        cells = style.track_cells(geometry.panic_row(continent), play.box.panic.spaces)
        found |= {
            Part(continent, "panic", n): cell.adjusted(0, -3, 1.5, 6) for n, cell in enumerate(cells, 1)
        }
    damage, low = style.damage_track(play), play.box.tracks[BASE_DAMAGE].low
    cells = style.track_cells(geometry.DAMAGE_ROW, len(damage.colours))
    found |= {Part(BASE, "damage", n): cell.adjusted(0, -7, 1.5, 7) for n, cell in enumerate(cells, low)}
    for space in SKIES:
        if play.ufos(space):
            found[Part(space, "ufo")] = paint.square(geometry.ufo_spot(space), geometry.UFO_SIZE - 2)
    found |= slot_parts(TASK_SPACES)
    if attempt := play.state.attempt:
        found |= figure_cells(play, attempt.space) | {Part(attempt.space, "danger"): ALIEN_DIE}
    return found | marker_parts()
