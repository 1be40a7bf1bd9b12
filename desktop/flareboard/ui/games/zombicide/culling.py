"""Culling and level of detail, so that painting a board costs no more than what can be seen of it."""

import math

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from flareboard.board.zone_plan import Cell, Plan, Zone
from flareboard.ui.base import paint
from flareboard.ui.games.zombicide.geometry import CELL

SPILL = 0.8 * CELL  # How far dust, or a door's glow, reaches out of its cell.
_MOST_CELLS_IN_DETAIL = 600  # At any zoom. Several times the largest printed mission.
_SMALLEST_DETAILED_CELL = 48  # Pixels


def is_far_off(painter: QPainter, plan: Plan) -> bool:
    """Whether a large board is shown so small that it is painted in plain colours."""
    pixels = CELL * paint.scale_of(painter.deviceTransform())
    return len(plan.zones) > _MOST_CELLS_IN_DETAIL and pixels < _SMALLEST_DETAILED_CELL


def cells_in_view(painter: QPainter, plan: Plan) -> dict[Cell, Zone]:
    """Those whose paint could reach the painter's device, inside its clip."""
    area = painter.worldTransform().inverted()[0].mapRect(QRectF(painter.window()))
    if painter.hasClipping():
        area &= painter.clipBoundingRect()
    return cells_in(plan, paint.inset(area, -SPILL))


def cells_in(plan: Plan, area: QRectF) -> dict[Cell, Zone]:
    columns = range(math.floor(area.left() / CELL), math.ceil(area.right() / CELL))
    rows = range(math.floor(area.top() / CELL), math.ceil(area.bottom() / CELL))
    return {cell: zone for cell, zone in plan.zones.items() if cell.column in columns and cell.row in rows}
