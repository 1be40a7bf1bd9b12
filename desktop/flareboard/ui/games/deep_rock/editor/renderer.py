"""The cave on the editor's canvas."""

import math
from collections.abc import Collection, Sequence

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPolygonF

from flareboard.board.hexes import Hex, hex_of, row_name
from flareboard.games.deep_rock import terms
from flareboard.games.deep_rock.editor import items as roles
from flareboard.games.deep_rock.editor.items import ExitDetails, PieceDetails
from flareboard.games.deep_rock.editor.kit import CaveKit
from flareboard.games.deep_rock.play import DeepRockPlay
from flareboard.games.deep_rock.rules.survey import SOLID, Survey
from flareboard.table.editing import Item, Point
from flareboard.table.state import Space
from flareboard.tools.editing.groups import Group
from flareboard.ui.base import paint, theme
from flareboard.ui.games.deep_rock.editor.loose_hexes import (
    MARKS,
    fill_hexes,
    paint_face_down,
    paint_marks,
    paint_pit,
)
from flareboard.ui.games.deep_rock.editor.paper import paint_ground, paint_segment_names, paint_steel_floor
from flareboard.ui.games.deep_rock.geometry import HEXES, hex_cell, hex_centre, middle_of
from flareboard.ui.games.deep_rock.sprites import CLASS_COLOURS
from flareboard.ui.games.deep_rock.terrain import DARK_SIDE
from flareboard.ui.model.sprites import Sprite
from flareboard.ui.screens.editor.map_renderer import MapRenderer

_SIZES = {1: 90, 2: 150, 3: 150, 4: 150}  # Of a figure, by the spaces that it covers.
_TOKEN_SIZE = 70
_EDGE_REACH = 34  # How far a wall's shadow or a pit's rim spills out of its space.
_GLOW_REACH = 2.2 * HEXES.side
_RULER = 52
_SMALLEST_GRIDDED_SCALE = 0.3


class CaveRenderer(MapRenderer[CaveKit, DeepRockPlay]):
    part = "segment"
    crowd_radius = 24

    # Geometry

    def bounds(self, play: DeepRockPlay) -> QRectF:
        return self.view.layout(play).bounds.adjusted(-_RULER, -_RULER + 14, 6, 6)

    def cell(self, point: Point) -> QPolygonF:
        return hex_cell(point)

    def centre(self, point: Point) -> QPointF:
        return hex_centre(point)

    def points_at(self, position: QPointF) -> Sequence[Point]:
        return [HEXES.hex_at(position.x(), position.y())]

    def step(self, group: Group, across: int, down: int) -> Point:
        """Up and down zigzag, so as to keep to a column."""
        is_indented = group.grip[1] % 2
        if down:
            return (-is_indented, 1) if down > 0 else (1 - is_indented, -1)
        return across, 0

    def dirty_rect(self, play: DeepRockPlay, changed: Collection[Item]) -> QRectF:
        """An exit may renumber the others, and a start may lift the drop pod off the board."""
        if any(item.role in (roles.EXIT, roles.START) for item in changed):
            return self.bounds(play)
        may_glow = any(item.role not in roles.PAINTED for item in changed)
        return paint.inset(self.extent(changed), -(_GLOW_REACH if may_glow else _EDGE_REACH))

    # Painting

    def paint_terrain(self, painter: QPainter, play: DeepRockPlay, area: QRectF) -> None:
        """With the segments' flare symbols, which show which way each one lies."""
        near = _cropped(play, area)
        self.view.paint_terrain(painter, near, self.view.layout(play))
        self._paint_flares(painter, near)

    def _paint_flares(self, painter: QPainter, play: DeepRockPlay) -> None:
        placed = {*play.mission.flares, *(piece.at for piece in play.mission.pieces)}
        for space in {play.space_of(pickup) for pickup in play.state.pieces_of(terms.PICKUP)} - placed:
            self.game_art.draw(painter, terms.FLARE, paint.square(hex_centre(hex_of(space)), _TOKEN_SIZE))

    def paint_grid(self, painter: QPainter, play: DeepRockPlay, area: QRectF, *, over_picture: bool) -> None:
        if over_picture or painter.worldTransform().m11() >= _SMALLEST_GRIDDED_SCALE:
            painter.setPen(paint.pen(theme.colour(theme.TEXT, 110 if over_picture else 22), 2))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            for space in _spaces_in(play, paint.inset(area, -HEXES.side)):
                painter.drawPolygon(hex_cell(hex_of(space)))
        if over_picture:  # It would hide a pit that the page does not have.
            for space in _spaces_in(play, paint.inset(area, -HEXES.side)):
                if play.state.terrain[space] == terms.PIT:
                    paint_pit(painter, hex_of(space))
        if area.left() < 0 or area.top() < 0:
            _paint_rulers(painter, play)

    def sprite(self, item: Item) -> Sprite | None:
        if item.role in roles.PAINTED or item.role in roles.TILES or _is_steel_floor(item):
            return None
        stamp, points = self.kit.stamp_of(item), self.kit.covers(item)
        middle = middle_of(points)
        details, is_figure = item.details, stamp.side != "token"
        return Sprite(
            "",
            stamp.art,
            middle.x(),
            middle.y(),
            _SIZES[len(points)] if is_figure or item.role == roles.EXIT else _TOKEN_SIZE,
            side=stamp.side,
            colour=CLASS_COLOURS.get(item.kind, ""),
            badges=details.conditions if isinstance(details, PieceDetails) else (),
            number=str(details.number or "") if isinstance(details, ExitDetails) else "",
            facing=60 * item.turn if stamp.turns and is_figure and len(points) < 3 else None,
        )

    def paint_terrain_item(self, painter: QPainter, item: Item) -> None:
        points = self.kit.covers(item)
        if item.role in roles.FACE_DOWN:
            paint_face_down(painter, self.game_art, points)
        elif _is_steel_floor(item):
            paint_marks(painter, self.game_art, {Hex(*point): MARKS[terms.FLOOR] for point in points})
            picture = paint.square(self.extent([item]).center(), 170)
            self.game_art.draw(painter, self.kit.stamp_of(item).art, picture)
        else:
            marks = self.kit.marks(item) if item.kind else {Hex(*item.at): MARKS[item.role]}
            paint_marks(painter, self.game_art, marks)
            if (shape := self.kit.box.shapes.get(item.kind)) and shape.back_of:
                fill_hexes(painter, marks, DARK_SIDE)

    def paint_on_paper(self, painter: QPainter, play: DeepRockPlay, items: Sequence[Item]) -> None:
        paint_ground(painter, self.game_art, play)
        _paint_rulers(painter, play)
        self._paint_flares(painter, play)
        segments = [item for item in items if item.role == roles.SEGMENT]
        others = [item for item in items if item.role not in (roles.SEGMENT, terms.FLOOR, terms.PIT)]
        for item in filter(_is_steel_floor, others):
            paint_steel_floor(painter, self.game_art, self.kit.covers(item), self.kit.stamp_of(item).art)
        self.paint_pieces(painter, items)
        used = {point for item in others for point in self.kit.covers(item)}
        used |= {hex_of(piece.at) for piece in play.state.pieces.values() if piece.at}
        named = [(self.kit.stamp_of(item).name, self.kit.covers(item)) for item in segments]
        paint_segment_names(painter, named, used)

    # Rules

    def seen_from(self, play: DeepRockPlay, space: Space) -> list[Space]:
        survey = Survey(play)
        open_spaces = (other for other, terrain in play.state.terrain.items() if terrain not in SOLID)
        return [other for other in open_spaces if other != space and survey.sight(space, other).clear]


def _is_steel_floor(item: Item) -> bool:
    return item.role == roles.POD or item.key == (roles.PIECE, terms.MINE_HEAD)


def _spaces_in(play: DeepRockPlay, area: QRectF) -> list[Space]:
    """Those whose centres lie in the area, in reading order."""
    half, pitch, board = HEXES.width / 2, 1.5 * HEXES.side, play.mission.board
    rows = range(max(0, math.ceil(area.top() / pitch)), min(board.rows, int(area.bottom() / pitch) + 1))
    columns = range(
        max(0, math.ceil(area.left() / half)), min(2 * board.columns, int(area.right() / half) + 1)
    )
    spaces = (
        play.grid.space(Hex.at(row, column)) for row in rows for column in columns if row % 2 == column % 2
    )
    return [space for space in spaces if space]


def _cropped(play: DeepRockPlay, area: QRectF) -> DeepRockPlay:
    """As much of the table as shows in an area, so that painting a corner costs a corner."""
    state = play.state
    near = _spaces_in(play, paint.inset(area, -HEXES.side - _EDGE_REACH))
    reaching, lit = set(near), set(_spaces_in(play, paint.inset(area, -_GLOW_REACH - 2 * HEXES.side)))
    cropped = replace(
        state,
        terrain={space: state.terrain[space] for space in near},
        segments=[segment for segment in state.segments if not reaching.isdisjoint(segment.spaces)],
        pieces={
            key: piece
            for key, piece in state.pieces.items()
            if piece.at in lit or piece.kind == terms.DROP_POD
        },
    )
    return DeepRockPlay(cropped, play.box, play.mission, play.choices)


def _paint_rulers(painter: QPainter, play: DeepRockPlay) -> None:
    board, font = play.mission.board, theme.font(28, bold=True)
    left, top = -(HEXES.width + _RULER) / 2 - 6, -HEXES.side - _RULER / 2
    names = [(QPointF(left, hex_centre((0, row)).y()), row_name(row)) for row in range(board.rows)]
    names += [(QPointF(column * HEXES.width, top), str(column + 1)) for column in range(board.columns)]
    for centre, name in names:
        paint.line(painter, paint.square(centre, 60), name, font, theme.FAINT, paint.CENTRE)
