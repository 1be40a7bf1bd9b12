"""Walls, the lines between Zones, doors and airlocks."""

from collections.abc import Mapping
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPolygonF

from flareboard.board.zone_plan import Border, Edge, Plan, border_name
from flareboard.ui.base import paint, theme
from flareboard.ui.games.zombicide.brush import (
    COLOURS,
    HAZARD,
    disc,
    hazard_stripes,
    paint_colour_name,
    rect_path,
)
from flareboard.ui.games.zombicide.culling import cells_in_view, is_far_off
from flareboard.ui.games.zombicide.geometry import (
    CELL,
    DOOR_WIDTH,
    WALL,
    border_line,
    door_rect,
    is_vertical,
    outline_of,
)

_OUTLINE = "#0d0e12"
_STEEL = "#aeb7c6"
_AIR = "#5fe3ff"
_HALF = DOOR_WIDTH / 2
_DRAWN_STATES = {Edge.CLOSED_DOOR: "closed", Edge.DESTROYED_DOOR: "destroyed"}


class DoorStyle(NamedTuple):
    state: str = "open"  # Or closed, destroyed, or, for an airlock, sealed.
    colour: str | None = None
    locked: bool = False


def paint_walls(painter: QPainter, plan: Plan, doors: Mapping[str, DoorStyle]) -> None:
    """Doors that are not listed look as the plan draws them."""
    solid, open_lines, gates = [], [], []
    in_view, far_off = cells_in_view(painter, plan), is_far_off(painter, plan)
    for border, edge in plan.edges.items():
        if border[0] not in in_view and border[1] not in in_view:
            continue
        on_rim = border[0] not in plan.zones or border[1] not in plan.zones
        line = border_line(border)
        if edge is Edge.OPEN:
            if not on_rim and plan.zones[border[0]] != plan.zones[border[1]]:
                open_lines.append(line)
        elif edge is Edge.WALL or on_rim:
            solid.append(line)
        elif far_off:
            solid.append(line)
            gates.append(border)
        else:
            jamb = (CELL - DOOR_WIDTH - WALL) / 2 / CELL
            solid += [QLineF(line.p1(), line.pointAt(jamb)), QLineF(line.pointAt(1 - jamb), line.p2())]
            gates.append(border)
    painter.setPen(QPen(theme.colour(_OUTLINE, 130), 6))
    painter.drawLines(open_lines)
    styles = {
        gate: doors.get(border_name(gate)) or DoorStyle(_DRAWN_STATES.get(plan.edges[gate], "open"))
        for gate in gates
    }
    if far_off:
        _paint_plainly(painter, plan, solid, styles)
        return
    painter.setPen(QPen(theme.colour("#ffffff", 170), 3, Qt.PenStyle.DashLine, Qt.PenCapStyle.FlatCap))
    painter.drawLines(open_lines)
    _paint_solid(painter, solid, outline_of(in_view))
    for border, style in styles.items():
        _paint_gate(painter, border, plan.edges[border], style)


def paint_face_walls(painter: QPainter, plan: Plan) -> None:
    """On the board a door at the rim leads nowhere and is drawn as wall. On a loose tile it is shown."""
    beyond = {cell: "" for border in plan.edges for cell in border}
    edges = {border: Edge.WALL if edge is Edge.CARRIES_ON else edge for border, edge in plan.edges.items()}
    paint_walls(painter, Plan({**beyond, **plan.zones}, edges, plan.kinds), {})


def _paint_plainly(
    painter: QPainter, plan: Plan, walls: list[QLineF], gates: dict[Border, DoorStyle]
) -> None:
    """Each gate is a bar of colour across its wall."""
    painter.setPen(QPen(QColor(_STEEL), WALL))
    painter.drawLines(walls)
    for border, door in gates.items():
        shut = COLOURS[door.colour] if door.colour else HAZARD
        usual = _AIR if plan.edges[border] is Edge.AIRLOCK else _OUTLINE
        colour = {"closed": shut, "sealed": COLOURS["red"]}.get(door.state, usual)
        painter.fillRect(door_rect(border), QColor(colour))


def _paint_solid(painter: QPainter, lines: list[QLineF], floor: QPainterPath) -> None:
    shadow = QPainterPath()
    for line in lines:
        shadow.moveTo(line.p1())
        shadow.lineTo(line.p2())
    painter.save()
    painter.setClipPath(floor, Qt.ClipOperation.IntersectClip)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)  # Too faint to need it, and slow with it.
    for spread in (34, 22, 10):
        painter.strokePath(shadow, paint.pen(theme.colour("#000000", 34), WALL + spread))
    painter.restore()
    for colour, width in ((_OUTLINE, WALL + 3), (_STEEL, WALL - 3), ("#6c7586", WALL - 10)):
        painter.setPen(QPen(QColor(colour), width))
        painter.drawLines(lines)


def _paint_gate(painter: QPainter, border: Border, edge: Edge, door: DoorStyle) -> None:
    with paint.placed(painter, border_line(border).center(), 90 if is_vertical(border) else 0):
        if edge is Edge.AIRLOCK:
            _paint_airlock(painter, sealed=door.state == "sealed")
            return
        paint.plate(painter, QRectF(-_HALF, -5, DOOR_WIDTH, 10), "#262a33", radius=0)
        if door.state == "closed":
            _paint_slab(painter, door)
        elif door.state == "destroyed":
            _paint_wreck(painter)
        lamp = {"open": "#6fe08a", "closed": "#ff5a4d"}.get(door.state, "#2a2d35")
        _paint_posts(painter, COLOURS[door.colour] if door.colour else lamp)
        if door.colour and door.state == "closed":
            paint_colour_name(painter, QPointF(), door.colour, rise=30)


def _paint_posts(painter: QPainter, lamp: str, depth: float = 28) -> None:
    for x in (-_HALF - 4, _HALF + 4):
        paint.plate(painter, QRectF(x - 7, -depth / 2, 14, depth), "#3d4452", _OUTLINE, 3, 2)
        disc(painter, QPointF(x, 0), 3.5, lamp)


def _paint_slab(painter: QPainter, door: DoorStyle) -> None:
    slab = QRectF(-_HALF, -13, DOOR_WIDTH, 26)
    if door.colour:
        paint.glow(painter, QPointF(), 70, COLOURS[door.colour], 110)
        paint.plate(painter, slab, COLOURS[door.colour], radius=2)
    else:
        hazard_stripes(painter, rect_path(slab))
    paint.plate(painter, slab, None, _OUTLINE, 2, 3)
    if door.locked:
        with paint.upright(painter, QPointF()):
            _paint_padlock(painter)


def _paint_padlock(painter: QPainter) -> None:
    disc(painter, QPointF(), 17, _OUTLINE, theme.TEXT)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(paint.pen(theme.TEXT, 3))
    painter.drawEllipse(QPointF(0, -4), 5, 6)
    paint.plate(painter, QRectF(-8, -3, 16, 13), theme.TEXT, radius=2)


def _paint_wreck(painter: QPainter) -> None:
    paint.glow(painter, QPointF(), 52, "#000000", 170)
    painter.setPen(paint.pen(_OUTLINE, 2))
    painter.setBrush(QColor(HAZARD).darker(125))
    stump = [(_HALF, -11), (26, -15), (34, -4), (20, 3), (33, 6), (28, 16), (_HALF, 11)]
    shard = [(8, 14), (19, 24), (3, 27)]
    for side in (-1, 1):
        for corners in (stump, shard):
            painter.drawPolygon(QPolygonF([QPointF(x * side, y * side) for x, y in corners]))


def _paint_airlock(painter: QPainter, *, sealed: bool) -> None:
    light = COLOURS["red"] if sealed else _AIR
    paint.glow(painter, QPointF(), 72, light, 90)
    chamber = QRectF(-_HALF, -19, DOOR_WIDTH, 38)
    if sealed:
        hazard_stripes(painter, rect_path(chamber), light)
    else:
        paint.plate(painter, chamber, "#17394a", radius=0)
        disc(painter, QPointF(), 9, "#17394a", light)
    painter.setPen(paint.pen(light, 4))
    painter.drawLines([QLineF(-_HALF, y, _HALF, y) for y in (chamber.top(), chamber.bottom())])
    _paint_posts(painter, light, depth=48)
