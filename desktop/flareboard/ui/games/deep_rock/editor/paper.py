"""The cave on the mission sheet: pale fills and thin lines, to spare a printer's ink."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from flareboard.board.hexes import hex_of
from flareboard.games.deep_rock import terms
from flareboard.games.deep_rock.play import DeepRockPlay
from flareboard.games.deep_rock.rules.survey import SOLID
from flareboard.table.editing import Point, middle_point
from flareboard.ui.base import paint, theme
from flareboard.ui.base.art import GameArt
from flareboard.ui.games.deep_rock.editor.loose_hexes import fill_hexes, paint_rim
from flareboard.ui.games.deep_rock.geometry import HEXES, hex_cell, hex_centre, middle_of
from flareboard.ui.model.layout import outline

_FILLS = {terms.ROCK: "#ffffff", terms.HIDDEN: "#ece7fa", terms.PIT: "#8d8f98"}
_FLOOR, _STEEL, _GRID, _SEAM = "#fbefd9", "#dde3ee", "#c9ccd4", "#8a6c4c"


def paint_ground(painter: QPainter, game_art: GameArt, play: DeepRockPlay) -> None:
    terrain, font = play.state.terrain, theme.font(18, bold=True)
    painter.setPen(paint.pen(_GRID, 2))
    for space, kind in terrain.items():
        painter.setBrush(QColor(_FILLS.get(kind, _FLOOR)))
        painter.drawPolygon(hex_cell(hex_of(space)))
    for segment in play.state.segments:
        points = [hex_of(space) for space in segment.spaces]
        paint_rim(painter, points, "#7a68b8" if segment.hidden else _SEAM)
        if segment.hidden:
            game_art.draw(painter, "hidden-cave", paint.square(hex_centre(middle_point(points)), 80))
    dug = [space for space, kind in terrain.items() if kind not in SOLID]
    painter.setPen(paint.pen(theme.INK, 6))
    painter.drawLines(outline(hex_cell(hex_of(space)) for space in dug))
    for space in dug:
        centre, colour = hex_centre(hex_of(space)), "#ffffff" if terrain[space] == terms.PIT else _SEAM
        paint.line(painter, paint.square(centre + QPointF(0, 27), 60), space, font, colour, paint.CENTRE)
        if terrain[space] == terms.STALAGMITE:
            game_art.draw(painter, terms.STALAGMITE, paint.square(centre, 80))


def paint_steel_floor(painter: QPainter, game_art: GameArt, points: Sequence[Point], art: str) -> None:
    """The drop pod or the mine head."""
    fill_hexes(painter, points, QColor(_STEEL))
    paint_rim(painter, points, theme.INK)
    game_art.draw(painter, art, paint.square(middle_of(points), 110))


def paint_segment_names(
    painter: QPainter, segments: Sequence[tuple[str, Sequence[Point]]], used: Collection[Point]
) -> None:
    """Each on a space of its own, as near its middle as it can be without covering anything."""
    font, taken = theme.font(22, bold=True), [_band(point) for point in used]
    covered: set[Point] = set()
    for name, points in reversed(segments):
        own, middle = [point for point in points if point not in covered], hex_centre(middle_point(points))
        covered.update(points)
        plates = [_band(point, paint.text_width(name, font) + 14) for point in own or points]
        plates.sort(key=lambda plate: (plate.center() - middle).manhattanLength())
        plate = min(plates, key=lambda plate: sum(map(plate.intersects, taken)))
        taken.append(plate)
        paint.plate(painter, plate, "#ffffff", theme.INK, radius=8, edge_width=2)
        paint.line(painter, plate, name, font, theme.INK, paint.CENTRE)


def _band(point: Point, width: float = 0.8 * HEXES.width) -> QRectF:
    """A band across a space, above its name."""
    return paint.centred(hex_centre(point) - QPointF(0, 8), width, 32)
