"""How what was read is marked over a cave's picture."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QSize, Qt
from PySide6.QtGui import QBrush, QIcon, QPainter, QTransform

from flareboard.board.hexes import hex_of
from flareboard.games.deep_rock import terms
from flareboard.table.state import Space
from flareboard.tools.tracing.deep_rock.legend import EXITS, Icon
from flareboard.ui.base import paint, theme
from flareboard.ui.base.art import GameArt
from flareboard.ui.base.widgets.cached_widget import drawn_picture
from flareboard.ui.games.deep_rock.geometry import hex_cell, hex_centre


class _Ground(NamedTuple):
    name: str
    colour: str
    pattern: Qt.BrushStyle  # So that kinds differ without colour too.


GROUND_MARKS = {
    terms.ROCK: _Ground("Rock", "#7fa3d6", Qt.BrushStyle.NoBrush),
    terms.FLOOR: _Ground("Floor", "#62d08a", Qt.BrushStyle.SolidPattern),
    terms.PIT: _Ground("Pit", "#ff6b6b", Qt.BrushStyle.DiagCrossPattern),
    terms.HIDDEN: _Ground("Hidden cave", "#c792ff", Qt.BrushStyle.BDiagPattern),
}
_TINT, _HATCH = 45, 170  # Opacities.
_MARK_SHARE = 0.8  # Of a hex, which leaves its printed outline in sight.
_DOT = 7
_BADGE = 23
_ASIDE = QPointF(27, -27)  # A badge leaves the printed icon in sight.
_SWATCH = 104


def paint_ground(painter: QPainter, space: Space, ground: str) -> None:
    """Most of a board is rock, which gets only a dot."""
    (_, colour, pattern), centre = GROUND_MARKS[ground], hex_centre(hex_of(space))
    if pattern is Qt.BrushStyle.NoBrush:
        paint.plate(painter, paint.square(centre, 2 * _DOT), theme.colour(colour, _HATCH), radius=_DOT)
        return
    x, y = centre.x(), centre.y()
    shrunk = QTransform().translate(x, y).scale(_MARK_SHARE, _MARK_SHARE).translate(-x, -y)
    opacity = _TINT if pattern is Qt.BrushStyle.SolidPattern else _HATCH
    painter.setPen(paint.pen(colour, 3))
    painter.setBrush(QBrush(theme.colour(colour, opacity), pattern))
    painter.drawPolygon(shrunk.map(hex_cell(hex_of(space))))


def paint_icon(painter: QPainter, game_art: GameArt, space: Space, kind: str, icon: Icon) -> None:
    if kind in EXITS:
        paint_letter(painter, space, str(EXITS.index(kind) + 1), theme.TEXT)
    else:
        badge = _paint_badge(painter, hex_centre(hex_of(space)) + _ASIDE, theme.RAISED, theme.TEXT)
        game_art.draw(painter, icon.art, paint.square(badge, 1.8 * _BADGE))


def paint_letter(painter: QPainter, space: Space, letter: str, colour: str) -> None:
    badge = _paint_badge(painter, hex_centre(hex_of(space)) + _ASIDE, colour, theme.INK)
    font = theme.font(34, bold=True)
    paint.line(painter, paint.square(badge, 2 * _BADGE), letter, font, theme.INK, paint.CENTRE)


def paint_tick(painter: QPainter, game_art: GameArt, space: Space) -> None:
    badge = _paint_badge(painter, hex_centre(hex_of(space)) - _ASIDE, theme.GOOD, theme.INK, 15)
    game_art.draw(painter, "icons/check", paint.square(badge, _BADGE), theme.INK)


def swatch(ground: str) -> QIcon:
    def draw(painter: QPainter) -> None:
        painter.translate(_SWATCH / 2, _SWATCH / 2)
        paint.plate(painter, paint.square(QPointF(), _SWATCH), theme.INK, radius=_SWATCH / 4)
        paint_ground(painter, "A1", ground)

    return QIcon(drawn_picture(QSize(_SWATCH, _SWATCH), 1, draw))


def _paint_badge(painter: QPainter, centre: QPointF, fill: str, edge: str, radius: int = _BADGE) -> QPointF:
    paint.plate(painter, paint.square(centre, 2 * radius), fill, edge, radius, 3)
    return centre
