"""The tile board on the editor's canvas."""

import math
from collections.abc import Collection, Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPolygonF

from flareboard.board.tiles import TILE_SIZE
from flareboard.board.zone_plan import Edge, Plan, border_name, column_name
from flareboard.games.zombicide.components import ROOMS
from flareboard.games.zombicide.editor import items as roles
from flareboard.games.zombicide.editor import points
from flareboard.games.zombicide.editor.items import DoorDetails
from flareboard.games.zombicide.editor.kit import TileKit
from flareboard.games.zombicide.mission import Tile
from flareboard.games.zombicide.play import ZombicidePlay, zone_of
from flareboard.limits import MOST_TILES_ACROSS
from flareboard.table.editing import Item, Point
from flareboard.table.state import Space
from flareboard.tools.editing.document import Document
from flareboard.tools.editing.groups import Group
from flareboard.ui.base import paint, theme
from flareboard.ui.games.zombicide.brush import COLOURS, paint_colour_name
from flareboard.ui.games.zombicide.culling import SPILL, cells_in
from flareboard.ui.games.zombicide.editor.geometry import border_near, cell_near, centre_of, shape_at
from flareboard.ui.games.zombicide.editor.loose_faces import face_picture
from flareboard.ui.games.zombicide.geometry import CELL, TILE, WALL, cell_rect, outline_of, tile_rect
from flareboard.ui.games.zombicide.terrain import FLOOR_TOKENS, paint_board_floor, paint_fittings
from flareboard.ui.games.zombicide.walls import DoorStyle, paint_walls
from flareboard.ui.model.sprites import Sprite
from flareboard.ui.screens.editor.map_renderer import MapRenderer

_LEAST_ROOM = (3, 2)  # Tiles across and down.
_RULER = 70
_DOOR_REACH = 34
_FIGURE, _TOKEN = 124, 104


class TileRenderer(MapRenderer[TileKit, ZombicidePlay]):
    part = "tile face"
    crowd_radius = 48

    # Geometry

    def bounds(self, play: ZombicidePlay) -> QRectF:
        columns, rows = _room(play)
        return QRectF(0, 0, columns * TILE, rows * TILE).adjusted(-_RULER, -_RULER, 24, 24)

    def used_bounds(self, play: ZombicidePlay) -> QRectF:
        columns, rows = play.plan.size
        return QRectF(0, 0, columns * CELL, rows * CELL).adjusted(-_RULER, -_RULER, 12, 12)

    def cell(self, point: Point) -> QPolygonF:
        return shape_at(point)

    def centre(self, point: Point) -> QPointF:
        return centre_of(point)

    def points_at(self, position: QPointF) -> Sequence[Point]:
        border, gap = border_near(position)
        return [border, cell_near(position)] if gap < _DOOR_REACH else [cell_near(position)]

    def items_under(self, document: Document, position: QPointF) -> list[Item]:
        """A token that is painted over a whole Zone can be picked anywhere in it."""
        own, play = super().items_under(document, position), document.table
        assert isinstance(play, ZombicidePlay)
        zone = play.plan.zones.get(points.cell_at(cell_near(position)))
        in_zone = document.items_at(*map(points.point_of_cell, play.plan.cells[zone])) if zone else []
        spread = [item for item in in_zone if self._is_painted(item) and item not in own]
        return sorted([*own, *spread], key=lambda item: item.role == roles.TILE)

    def snap(self, position: QPointF, group: Group) -> Point:
        if _has_tiles(group):
            return points.point_of_tile(*points.tile_at(cell_near(position)))
        return border_near(position)[0] if points.is_border(group.grip) else cell_near(position)

    def step(self, group: Group, across: int, down: int) -> Point:
        stride = points.TILE_STRIDE if _has_tiles(group) else points.CELL_STRIDE
        return across * stride, down * stride

    def dirty_rect(self, play: ZombicidePlay, changed: Collection[Item]) -> QRectF:
        """A tile may join or split the Zones beside it, and a Spawn Zone renumber the others."""
        area = paint.inset(self.extent(changed), -SPILL)
        zones = set(cells_in(play.plan, area).values())
        if any(map(self._is_painted, changed)):
            zones |= set(map(zone_of, play.tokens("spawn")))
        elif not any(item.role == roles.TILE for item in changed):
            return area
        for zone in zones:
            area |= paint.inset(outline_of(play.plan.cells[zone]).boundingRect(), WALL / 4)
        return area

    # Painting

    def paint_terrain(self, painter: QPainter, play: ZombicidePlay, area: QRectF) -> None:
        columns, rows = _room(play)
        for column in range(columns):
            for row in range(rows):
                rect = tile_rect(column, row)
                if rect.intersects(area):
                    paint.plate(painter, paint.inset(rect, 8), theme.PANEL, theme.LINE, 18, 4)
        # The painters skip all beyond the clip. Qt repaints a pixel or two more than the area.
        painter.setClipRect(paint.inset(area, -CELL / 4), Qt.ClipOperation.IntersectClip)
        paint_board_floor(painter, self.game_art, play)
        paint_fittings(painter, self.game_art, play)

    def paint_grid(self, painter: QPainter, play: ZombicidePlay, area: QRectF, *, over_picture: bool) -> None:
        columns, rows = (tiles * TILE_SIZE for tiles in _room(play))
        names = [(QPointF((n + 0.5) * CELL, -_RULER / 2), column_name(n)) for n in range(columns)]
        names += [(QPointF(-_RULER / 2, (n + 0.5) * CELL), str(n + 1)) for n in range(rows)]
        font = theme.font(38, bold=True)
        for centre, name in names:
            if area.intersects(rect := paint.square(centre, CELL)):
                paint.line(painter, rect, name, font, theme.FAINT, paint.CENTRE)
        for tile in play.mission.tiles:
            if area.intersects(tile_rect(tile.column, tile.row)):
                self._paint_tile_name(painter, tile)
        if over_picture:
            painter.setPen(paint.pen(theme.colour(theme.TEXT, 110), 3))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            for cell in play.plan.zones:
                painter.drawPolygon(shape_at(points.point_of_cell(cell)))

    def paint_on_paper(self, painter: QPainter, play: ZombicidePlay, items: Sequence[Item]) -> None:
        for cell, zone in play.plan.zones.items():
            painter.fillRect(cell_rect(cell), theme.colour(_paper_tint(play.state.terrain[zone])))
        paint_fittings(painter, self.game_art, play)
        self.paint_grid(painter, play, self.used_bounds(play), over_picture=False)
        self.paint_pieces(painter, items)

    def sprite(self, item: Item) -> Sprite | None:
        return None if item.role in (roles.TILE, roles.DOOR) or self._is_painted(item) else self._figure(item)

    def paint_terrain_item(self, painter: QPainter, item: Item) -> None:
        if item.role == roles.TILE:
            self._paint_tile(painter, item)
        elif isinstance(item.details, DoorDetails):
            border = points.border_at(item.at)
            plan = Plan(dict.fromkeys(border, ""), {border: Edge.OPEN_DOOR}, {})
            door = DoorStyle(item.details.state, item.kind or None, bool(item.kind))
            paint_walls(painter, plan, {border_name(border): door})
        else:
            token, spot = self.kit.box.tokens[item.kind], paint.square(centre_of(item.at), CELL - 16)
            if token.colour:
                colour = COLOURS[token.colour]
                paint.plate(painter, spot, theme.colour(colour, 70), colour, 16, 14)
            self.game_art.draw(painter, self.kit.stamp_of(item).art, paint.inset(spot, 20))
            if token.colour and token.colour != "red":
                paint_colour_name(painter, spot.center(), token.colour, rise=-spot.height() / 2)

    # Rules

    def seen_from(self, play: ZombicidePlay, space: Space) -> list[Space]:
        return list(play.sight().seen_from(space)) if space in play.plan.cells else []

    def _paint_tile_name(self, painter: QPainter, tile: Tile) -> None:
        """Larger than in play, since here it is what the printed page is matched by."""
        name, font = self.kit.box.face_label(tile.face), theme.font(34, bold=True)
        rect = tile_rect(tile.column, tile.row)
        width = min(paint.text_width(name, font) + 20, TILE / 2)
        plate = QRectF(rect.right() - width - 8, rect.bottom() - 50, width, 42)
        paint.plate(painter, plate, theme.TEXT, radius=8)
        paint.line(painter, plate, name, font, theme.INK, paint.CENTRE)

    def _is_painted(self, item: Item) -> bool:
        token = self.kit.box.tokens.get(item.kind) if item.role == roles.PIECE else None
        return token is not None and (token.role == "spawn" or item.kind in FLOOR_TOKENS)

    def _figure(self, item: Item) -> Sprite:
        stamp, centre = self.kit.stamp_of(item), centre_of(item.at)
        number = str(several) if (several := self.kit.number_of(item)) > 1 else ""
        size = _TOKEN if stamp.side == "token" else _FIGURE
        badges = ("icons/flag",) if item.role == roles.START else ()
        return Sprite(
            "", stamp.art, centre.x(), centre.y(), size, side=stamp.side, badges=badges, number=number
        )

    def _paint_tile(self, painter: QPainter, item: Item) -> None:
        if face := self.kit.box.faces.get(item.kind):
            with paint.placed(painter, centre_of(item.at), 90 * item.turn):
                picture = face_picture(self.game_art, face, TILE * paint.scale_of(painter.deviceTransform()))
                painter.drawPixmap(paint.square(QPointF(), TILE), picture, QRectF(picture.rect()))


def _paper_tint(terrain: str) -> str:
    if terrain == "exterior":
        return "#fdeedd"
    return "#e2edf9" if terrain in ROOMS else "#f3f3f1"


def _has_tiles(group: Group) -> bool:
    return any(item.role == roles.TILE for item in group.items)


def _room(play: ZombicidePlay) -> tuple[int, int]:
    """Tiles across and down. The board grows, so there is always a place to spare each way."""
    across, down = (
        min(MOST_TILES_ACROSS, max(least, math.ceil(cells / TILE_SIZE)) + 1)
        for least, cells in zip(_LEAST_ROOM, play.plan.size, strict=True)
    )
    return across, down
