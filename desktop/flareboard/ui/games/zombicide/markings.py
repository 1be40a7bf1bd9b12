"""The tokens that cover a whole Zone, painted as part of its floor: Mold, Pits, Spawn Zones and Exits."""

from collections.abc import Container
from random import Random

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPainterPathStroker, QRadialGradient

from flareboard.board.zone_plan import Cell, Plan, Zone
from flareboard.ui.base import paint, theme
from flareboard.ui.base.art import GameArt
from flareboard.ui.games.zombicide.brush import disc, hazard_stripes, ragged, scatter
from flareboard.ui.games.zombicide.culling import is_far_off
from flareboard.ui.games.zombicide.geometry import WALL, cell_rect, outline_of, zone_centre

_LIVE_MOLD = ("#1c2a0d", "#4a6b16", "#7fa628", "#e2f27a")
_BURNT_MOLD = ("#1d1d1c", "#383835", "#50504b", "#74726a")
_PIT_RADIUS = 76
_FRAME = 13


def paint_mold(painter: QPainter, plan: Plan, zone: Zone, in_view: Container[Cell], *, active: bool) -> None:
    base, body, crest, pustule = _LIVE_MOLD if active else _BURNT_MOLD
    shape, far_off = outline_of(plan.cells[zone]), is_far_off(painter, plan)
    painter.save()
    painter.setClipPath(shape, Qt.ClipOperation.IntersectClip)
    painter.fillPath(shape, theme.colour(body if far_off else base, 190))
    for cell in [] if far_off else [cell for cell in plan.cells[zone] if cell in in_view]:
        rect, random = cell_rect(cell), Random(f"{cell.name} mold")
        for _ in range(7):
            paint.glow(painter, scatter(rect, random), random.uniform(45, 80), body, 210)
        for _ in range(5):
            _paint_growth(painter, scatter(paint.inset(rect, 16), random), (base, crest, pustule), random)
    painter.restore()


def _paint_growth(painter: QPainter, root: QPointF, colours: tuple[str, str, str], random: Random) -> None:
    """Tendrils that creep out from a cluster of pustules."""
    shade, vein, pustule = colours
    tendrils = QPainterPath()
    for _ in range(6):
        tendrils.moveTo(root)
        near, far, tip = (scatter(paint.square(root, reach), random) for reach in (70, 120, 150))
        tendrils.cubicTo(near, far, tip)
    painter.strokePath(tendrils, paint.pen(shade, 7))
    painter.strokePath(tendrils, paint.pen(vein, 3))
    paint.glow(painter, root, 34, pustule, 70)
    for radius in (13, 9, 7, 5):
        centre = scatter(paint.square(root, 30), random)
        disc(painter, centre, radius, vein, shade)
        disc(painter, centre - QPointF(radius / 5, radius / 5), radius / 2, pustule)


def paint_pit(painter: QPainter, plan: Plan, zone: Zone, *, is_open: bool) -> None:
    centre, random = zone_centre(plan, zone), Random(f"{zone} pit")
    paint.glow(painter, centre, _PIT_RADIUS + 22, "#000000", 220)
    painter.setPen(paint.pen("#1c130e", 3))
    painter.setBrush(QColor("#84664d"))
    painter.drawPolygon(ragged(centre, _PIT_RADIUS + 6, 22, 0.2, random))
    depth = QRadialGradient(centre, _PIT_RADIUS - 10)
    for stop, colour in ((0, "#8f2f12"), (0.22, "#1c0805"), (0.6, "#000000"), (1, "#33231a")):
        depth.setColorAt(stop, QColor(colour))
    painter.setBrush(depth if is_open else QColor("#40342b"))
    painter.drawPolygon(ragged(centre, _PIT_RADIUS - 12, 18, 0.16, random))
    for _ in range(0 if is_open else 16):
        painter.setBrush(QColor(random.choice(("#7d7268", "#675d55", "#8f8377"))))
        painter.drawPolygon(ragged(scatter(paint.square(centre, 80), random), 21, 6, 0.3, random))


def paint_zone_frame(
    painter: QPainter,
    game_art: GameArt,
    plan: Plan,
    zone: Zone,
    art: str,
    label: str,
    colour: str,
    *,
    lit: bool = True,
) -> None:
    """A striped frame that shows round any crowd, with a sign in the middle."""
    shape, centre = outline_of(plan.cells[zone]), zone_centre(plan, zone)
    stroker = QPainterPathStroker()
    stroker.setWidth(WALL + 2 * _FRAME)
    painter.save()
    painter.setClipPath(shape, Qt.ClipOperation.IntersectClip)
    painter.setOpacity(1 if lit else 0.5)
    painter.fillPath(shape, theme.colour(colour, 36 if lit else 0))
    hazard_stripes(painter, stroker.createStroke(shape), colour)
    with paint.upright(painter, centre):
        game_art.draw(painter, art, paint.square(QPointF(0, 4), 80))
        painter.setOpacity(1)
        font = theme.font(19, bold=True, capitals=True)
        width = paint.text_width(label, font) + 18
        plate = QRectF(-width / 2, 63, width, 28)
        paint.plate(painter, plate, theme.INK, colour, 6, 2)
        paint.line(painter, plate, label, font, colour if lit else theme.MUTED, paint.CENTRE)
    painter.restore()
