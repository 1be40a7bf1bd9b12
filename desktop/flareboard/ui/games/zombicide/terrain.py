"""All that lies under the figures, from the floor up."""

from collections.abc import Hashable, Mapping

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from flareboard.board.tiles import tile_under
from flareboard.board.zone_plan import Plan, Zone
from flareboard.games.zombicide.components import (
    ACTIVE_MOLD,
    CLOSED_PIT,
    DARK,
    DORMANT,
    EXIT,
    INACTIVE_MOLD,
    OPEN_PIT,
    SECURITY_ROOMS,
)
from flareboard.games.zombicide.mission import Tile
from flareboard.games.zombicide.play import ZombicidePlay, zone_of
from flareboard.games.zombicide.rules.xenos.phase import spawn_order
from flareboard.table.state import Piece
from flareboard.ui.base import paint, theme
from flareboard.ui.base.art import GameArt
from flareboard.ui.games.zombicide.brush import COLOURS, paint_colour_name
from flareboard.ui.games.zombicide.culling import SPILL, cells_in_view, is_far_off
from flareboard.ui.games.zombicide.decor import board_decor, face_decor
from flareboard.ui.games.zombicide.floors import paint_darkness, paint_floors
from flareboard.ui.games.zombicide.geometry import CELL, TILE, cell_rect, tile_rect, zone_centre
from flareboard.ui.games.zombicide.markings import paint_mold, paint_pit, paint_zone_frame
from flareboard.ui.games.zombicide.walls import DoorStyle, paint_face_walls, paint_walls
from flareboard.ui.model.layout import Layout

FLOOR_TOKENS = (ACTIVE_MOLD, INACTIVE_MOLD, OPEN_PIT, CLOSED_PIT, EXIT)
_SIGN = 24
_SIGN_ICONS = {"shield": SECURITY_ROOMS, "eye-off": DARK}


def floor_tokens(play: ZombicidePlay) -> list[Piece]:
    """The tokens that are painted here, and so have no sprite."""
    return play.state.pieces_of(*FLOOR_TOKENS) + play.tokens("spawn")


def floor_key(play: ZombicidePlay) -> Hashable:
    faces = tuple((tile.face, play.box.faces[tile.face].art) for tile in play.mission.tiles)
    return play.plan, faces, tuple(play.state.terrain.values())


def terrain_key(play: ZombicidePlay) -> Hashable:
    return floor_key(play), _token_styles(play), tuple(_door_styles(play).items())


def terrain_change(before: ZombicidePlay, after: ZombicidePlay, layout: Layout) -> QRectF | None:
    """The dirty rectangle round the doors and tokens that look different, if the floor does not."""
    if floor_key(before) != floor_key(after):
        return None
    patch = QRectF()
    for door, _ in _door_styles(before).items() ^ _door_styles(after).items():
        patch |= paint.square(layout.centres[door], CELL)
    for zone, _ in set(_token_styles(before)) ^ set(_token_styles(after)):
        for cell in after.plan.cells[zone]:
            patch |= paint.inset(cell_rect(cell), -SPILL)
    return patch


def _token_styles(play: ZombicidePlay) -> tuple[tuple[Zone, Hashable], ...]:
    numbers = {zone: number for number, zone in enumerate(spawn_order(play))}
    tokens = [(token.at, token) for token in floor_tokens(play) if token.at]
    return tuple((zone, (each.id, each.kind, numbers.get(zone), *each.conditions)) for zone, each in tokens)


def paint_face(painter: QPainter, game_art: GameArt, plan: Plan, *, in_mine: bool = False) -> None:
    """A tile face, or any plan, with nothing on it."""
    paint_floors(painter, plan, plan.kinds, face_decor(plan, in_mine=in_mine))
    paint_darkness(painter, plan, plan.kinds)
    paint_face_walls(painter, plan)
    _paint_signs(painter, game_art, plan, plan.kinds, named=False)


def paint_board_floor(painter: QPainter, game_art: GameArt, play: ZombicidePlay) -> None:
    plan, terrain = play.plan, play.state.terrain
    paint_floors(painter, plan, terrain, board_decor(play))
    for tile in _tiles_in_view(painter, play):
        if (art := play.box.faces[tile.face].art) and game_art.find(art):
            with paint.placed(painter, tile_rect(tile.column, tile.row).center(), 90 * tile.turns):
                game_art.draw(painter, art, paint.square(QPointF(), TILE))
    paint_darkness(painter, plan, terrain)


def paint_fittings(painter: QPainter, game_art: GameArt, play: ZombicidePlay) -> None:
    """What stands on the floor: Mold, Pits, Spawn Zones, walls, doors and signs."""
    plan, cells = play.plan, cells_in_view(painter, play.plan)
    zones = set(cells.values())
    for token in play.state.pieces_of(ACTIVE_MOLD, INACTIVE_MOLD):
        if token.at in zones:
            paint_mold(painter, plan, zone_of(token), cells, active=token.kind == ACTIVE_MOLD)
    for token in play.state.pieces_of(OPEN_PIT, CLOSED_PIT):
        if token.at in zones:
            paint_pit(painter, plan, zone_of(token), is_open=token.kind == OPEN_PIT)
    _paint_spawns_and_exits(painter, game_art, play, zones)
    paint_walls(painter, plan, _door_styles(play))
    if not is_far_off(painter, plan):
        _paint_signs(painter, game_art, plan, play.state.terrain, named=True)
        for tile in _tiles_in_view(painter, play):
            _paint_tile_number(painter, tile, play.box.face_label(tile.face))


def _tiles_in_view(painter: QPainter, play: ZombicidePlay) -> list[Tile]:
    places = set(map(tile_under, cells_in_view(painter, play.plan)))
    return [tile for tile in play.mission.tiles if (tile.column, tile.row) in places]


def _door_styles(play: ZombicidePlay) -> dict[str, DoorStyle]:
    locked = play.locked_doors()
    doors = {
        door: DoorStyle(state, play.door_colour(door), door in locked)
        for door, state in play.state.doors.items()
    }
    return doors | dict.fromkeys(play.sealed_airlocks(), DoorStyle("sealed"))


def _paint_spawns_and_exits(
    painter: QPainter, game_art: GameArt, play: ZombicidePlay, in_view: set[Zone]
) -> None:
    order = spawn_order(play)
    for spawn in (spawn for spawn in play.tokens("spawn") if spawn.at in in_view):
        kind, zone, lit = play.box.tokens[spawn.kind], zone_of(spawn), DORMANT not in spawn.conditions
        label = f"Spawn {order.index(zone) + 1}" if lit else "Dormant"
        colour = COLOURS[kind.colour or "red"]
        paint_zone_frame(painter, game_art, play.plan, zone, play.art_of(spawn), label, colour, lit=lit)
        if kind.colour and kind.colour != "red":
            paint_colour_name(painter, zone_centre(play.plan, zone), kind.colour, rise=52)
    for zone in play.zones_with(EXIT) & in_view:
        paint_zone_frame(painter, game_art, play.plan, zone, EXIT, "Exit", COLOURS["green"])


def _paint_signs(
    painter: QPainter, game_art: GameArt, plan: Plan, terrain: Mapping[Zone, str], *, named: bool
) -> None:
    """Each Zone's name, and symbols so that its kind reads without colour."""
    font = theme.font(19, bold=True)
    for zone in dict.fromkeys(cells_in_view(painter, plan).values()):
        cells, kind = plan.cells[zone], terrain[zone]
        icons = [icon for icon, kinds in _SIGN_ICONS.items() if kind in kinds]
        words = [zone if named else "", "O₂" if kind == "oxygen-room" else ""]
        text = " ".join(filter(None, words))
        text_width = paint.text_width(text, font)
        width = text_width + len(icons) * (_SIGN - 2) + 10
        if text or icons:
            corner = cell_rect(cells[0]).topLeft() + QPointF(10, 10)
            with paint.upright(painter, corner + QPointF(width / 2, _SIGN / 2)):
                plate = paint.centred(QPointF(), width, _SIGN)
                paint.plate(painter, plate, theme.colour(theme.INK, 185), radius=5)
                paint.line(painter, plate.adjusted(5, 0, 0, 0), text, font, "#d9dee8")
                for index, icon in enumerate(icons):
                    left = plate.x() + 7 + text_width + index * (_SIGN - 2)
                    game_art.draw(painter, f"icons/{icon}", QRectF(left, -10, 20, 20))


def _paint_tile_number(painter: QPainter, tile: Tile, label: str) -> None:
    font = theme.font(16, bold=True)
    width = min(paint.text_width(label, font) + 14, CELL)
    corner = tile_rect(tile.column, tile.row).bottomRight()
    with paint.upright(painter, corner - QPointF(10 + width / 2, 20)):
        plate = QRectF(-width / 2, -10, width, 20)
        paint.plate(painter, plate, theme.colour("#d9dee8", 215), radius=4)
        paint.line(painter, plate, label, font, theme.INK, paint.CENTRE)
