"""Painting the cave: floor, pits, rock, the veil over hidden segments, and what is built on the floor."""

from collections import Counter
from collections.abc import Collection, Hashable
from zlib import crc32

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QPainter, QPainterPath, QPolygonF, QRadialGradient

from flareboard.board.hexes import hex_of
from flareboard.games.deep_rock import terms
from flareboard.games.deep_rock.play import DeepRockPlay
from flareboard.games.deep_rock.rules.sabotage import appendage_spaces
from flareboard.games.deep_rock.rules.survey import SOLID
from flareboard.table.state import Piece, Space
from flareboard.ui.base import paint, theme
from flareboard.ui.base.art import GameArt
from flareboard.ui.games.deep_rock.geometry import HEXES, middle_of
from flareboard.ui.model.layout import Layout, point_key

BUILT_IN_FLOOR = (terms.DROP_POD, terms.MINE_HEAD, terms.ZIPLINE)  # Painted here, not as sprites.
DARK_SIDE = QColor(16, 12, 26, 105)  # Over the floor.
_VARIANTS = 6
_FLOOR_MARKING = 0.3  # Opacity
_CRAGS = (0.27, 0.5, 0.75)  # Along an edge.
_SMALLEST_LABELLED_SCALE = 0.38
_GLOWS = {
    terms.UNKNOWN_DEPOSIT: "#aab4cf",
    "morkite": "#2fe0b0",
    terms.NITRA: "#ff4a4a",
    terms.GOLD: "#ffc93c",
    terms.AQUARQ: "#4fb0ff",
}
_SPILL = 1.6 * HEXES.side  # How far from its space's centre a feature shows, shadow and glow included.
_FLARE_GLOW = 3 * HEXES.side

_Feature = tuple[str, tuple[Space, ...]]  # Something painted, and where it lies.


def terrain_key(play: DeepRockPlay) -> Hashable:
    return tuple(play.state.terrain.values()), _structures(play)


def terrain_change(before: DeepRockPlay, after: DeepRockPlay, layout: Layout) -> QRectF:
    """The dirty rectangle round whatever was dug, mined, built or revealed."""
    old, new = _features(before), _features(after)
    patch = QRectF()
    for kind, spaces in (old - new) + (new - old):
        for space in spaces:
            patch |= paint.square(layout.centres[space], 2 * (_FLARE_GLOW if kind == terms.FLARE else _SPILL))
    return patch


def _structures(play: DeepRockPlay) -> tuple[_Feature, ...]:
    """All that is painted besides the ground."""
    pieces = play.state.pieces_of(*BUILT_IN_FLOOR, terms.FLARE, *_GLOWS)
    return (
        *((piece.kind, play.footprint(piece)) for piece in pieces),
        *(("veil" if each.hidden else "segment", tuple(each.spaces)) for each in play.state.segments),
        ("vault", tuple(play.vault_spaces())),
        ("landing-site", () if play.pod_spaces() else play.landing_site()),
    )


def _features(play: DeepRockPlay) -> Counter[_Feature]:
    ground = [(kind, (space,)) for space, kind in play.state.terrain.items()]
    return Counter([*ground, *_structures(play)])


def _closed_path(edges: list[QLineF], roughness: float = 0) -> QPainterPath:
    """An outline's edges end to end, which is far quicker to stroke than each by itself."""
    path, unused = QPainterPath(), {point_key(edge.p1()): edge for edge in edges}
    while unused:
        edge: QLineF | None = unused.popitem()[1]
        points = []
        while edge is not None:
            points += [edge.p1(), *_crags(edge, roughness)]
            edge = unused.pop(point_key(edge.p2()), None)
        path.addPolygon(points)
        path.closeSubpath()
    return path


def _crags(edge: QLineF, roughness: float) -> list[QPointF]:
    """An edge always gets the same ones, so digging disturbs nothing else."""
    if not roughness:
        return []
    seed = crc32(repr(point_key(edge.center())).encode()).to_bytes(4)
    across = QPointF(-edge.dy(), edge.dx()) * (roughness / edge.length())
    return [edge.pointAt(part) + across * (byte / 128 - 1) for part, byte in zip(_CRAGS, seed, strict=False)]


class CavePainter:
    def __init__(self, painter: QPainter, game_art: GameArt, play: DeepRockPlay, layout: Layout) -> None:
        self._painter, self._game_art, self._play, self._layout = painter, game_art, play, layout
        exposed = painter.clipBoundingRect() if painter.hasClipping() else layout.bounds
        near = paint.inset(exposed, -_SPILL)
        terrain = play.state.terrain.items()
        self._in_view = {space: kind for space, kind in terrain if near.contains(layout.centres[space])}

    def paint(self) -> None:
        open_spaces = [space for space, kind in self._in_view.items() if kind not in SOLID]
        walls = self._layout.outline(open_spaces)
        self._tile(open_spaces, "terrain-floor")
        self._shade_dark_sides()
        self._outline_segments()
        self._paint_vault()
        self._paint_pits(self._spaces_of(terms.PIT))
        self._paint_landing_site()
        self._shade_foot_of(walls)
        self._tile(self._spaces_of(terms.ROCK), "terrain-rock")
        self._veil_hidden_segments()
        self._paint_wall_tops(walls)
        self._paint_glows()
        if paint.scale_of(self._painter.worldTransform()) >= _SMALLEST_LABELLED_SCALE:
            self._name_spaces(open_spaces)
        for piece in self._play.state.pieces_of(*BUILT_IN_FLOOR):
            if piece.kind == terms.ZIPLINE:
                self._paint_zipline(piece)
            else:
                self._paint_steel_floor(piece)
        for space in self._spaces_of(terms.STALAGMITE):
            self._draw_upright(terms.STALAGMITE, self._layout.centres[space] - QPointF(0, 4), 88)

    def _shows(self, spaces: Collection[Space]) -> bool:
        return not self._in_view.keys().isdisjoint(spaces)

    def _spaces_of(self, kind: str) -> list[Space]:
        return [space for space, terrain in self._in_view.items() if terrain == kind]

    def _cells(self, spaces: Collection[Space]) -> list[QPolygonF]:
        return [self._layout.cells[space][0] for space in spaces]

    def _tile(self, spaces: Collection[Space], art: str) -> None:
        for space in spaces:
            variant = crc32(space.encode()) % _VARIANTS + 1
            rect = paint.square(self._layout.centres[space], 2 * HEXES.side + 2)
            self._game_art.draw(self._painter, f"{art}-{variant}", rect)

    def _fill(self, spaces: Collection[Space], brush: QBrush) -> None:
        area = QPainterPath()
        area.setFillRule(Qt.FillRule.WindingFill)
        for cell in self._cells(spaces):
            area.addPolygon(cell)
        self._painter.fillPath(area, brush)

    def _stroke(self, path: QPainterPath, colour: str | QColor, width: float) -> None:
        pen = paint.pen(colour, width)
        pen.setJoinStyle(Qt.PenJoinStyle.BevelJoin)
        self._painter.strokePath(path, pen)

    def _outline(self, spaces: Collection[Space], colour: QColor, width: float) -> None:
        self._stroke(_closed_path(self._layout.outline(spaces)), colour, width)

    def _shade_foot_of(self, walls: list[QLineF]) -> None:
        path = _closed_path(walls)
        self._painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)  # Too faint to show steps.
        for width in (52, 38, 24):
            self._stroke(path, theme.colour("#0a0604", 34), width)
        self._painter.setRenderHint(QPainter.RenderHint.Antialiasing)

    def _shade_dark_sides(self) -> None:
        shapes = self._play.box.shapes
        topmost = {space: each.shape for each in self._play.state.segments for space in each.spaces}
        dark = [space for space, shape in topmost.items() if shape in shapes and shapes[shape].back_of]
        self._fill([space for space in dark if space in self._in_view], QBrush(DARK_SIDE))

    def _outline_segments(self) -> None:
        for segment in self._play.state.segments:
            if not segment.hidden and self._shows(segment.spaces):
                self._outline(segment.spaces, theme.colour("#d9b98c", 80), 3)

    def _paint_vault(self) -> None:
        """Steel plating, so that nobody steps there unawares, with a mark where each appendage rises."""
        in_view = (space for space in self._play.vault_spaces() if space in self._in_view)
        if vault := [space for space in in_view if self._in_view[space] not in SOLID]:
            self._fill(vault, QBrush(theme.colour("#46566e", 205)))
            self._outline(vault, theme.colour(theme.BAD, 220), 6)
            self._outline_each(vault, theme.colour(theme.INK, 120))
            for space in appendage_spaces(self._play):
                self._draw_upright(terms.APPENDAGE, self._layout.centres[space], 56, _FLOOR_MARKING)

    def _outline_each(self, spaces: Collection[Space], colour: QColor) -> None:
        self._painter.setPen(paint.pen(colour, 2.5))
        self._painter.setBrush(Qt.BrushStyle.NoBrush)
        for cell in self._cells(spaces):
            self._painter.drawPolygon(cell)

    def _paint_pits(self, pits: list[Space]) -> None:
        self._fill(pits, QBrush(QColor("#040406")))
        rim = _closed_path(self._layout.outline(pits), 5)
        for colour, width in (("#140e0a", 30), ("#2c1f15", 18), ("#8a6c4c", 6)):
            self._stroke(rim, colour, width)
        self._outline_each(pits, theme.colour("#8a6c4c", 45))

    def _paint_wall_tops(self, walls: list[QLineF]) -> None:
        crags = _closed_path(walls, 4)
        for colour, width in (("#0d0f15", 13), ("#566078", 4)):
            self._stroke(crags, colour, width)

    def _veil_hidden_segments(self) -> None:
        for segment in (each for each in self._play.hidden_segments() if self._shows(each.spaces)):
            middle = middle_of(map(hex_of, segment.spaces))
            mist = QRadialGradient(middle, 4 * HEXES.side)
            mist.setColorAt(0, QColor("#3d3160"))
            mist.setColorAt(1, QColor("#15111f"))
            self._fill(segment.spaces, QBrush(mist))
            self._outline(segment.spaces, QColor("#7a68b8"), 3.5)
            centres = [self._layout.centres[space] for space in segment.spaces]
            nearest = min(centres, key=lambda centre: QLineF(centre, middle).length())
            crescent = segment.deck == terms.CRESCENTS
            self._draw_upright("hidden-cave", nearest if crescent else middle, 72 if crescent else 104)

    def _paint_glows(self) -> None:
        lights = {**_GLOWS, terms.FLARE: "#ffe9b0"}
        for piece in self._play.state.pieces_of(*lights):
            centre = self._layout.centres[self._play.space_of(piece)]
            radius = _FLARE_GLOW if piece.kind == terms.FLARE else 1.25 * HEXES.side
            paint.glow(self._painter, centre, radius, lights[piece.kind], 95)

    def _paint_landing_site(self) -> None:
        if (site := self._play.landing_site()) and not self._play.pod_spaces():
            self._painter.setPen(paint.pen(theme.colour(theme.WARNING, 150), 4, Qt.PenStyle.DotLine))
            self._painter.drawLines(self._layout.outline(site))
            self._draw_upright(terms.DROP_POD, middle_of(map(hex_of, site)), 130, _FLOOR_MARKING)

    def _paint_steel_floor(self, piece: Piece) -> None:
        """Of the drop pod or the mine head."""
        spaces = self._play.footprint(piece)
        self._fill(spaces, QBrush(QColor("#454c5c")))
        self._outline_each(spaces, QColor("#262a34"))
        self._outline(spaces, QColor(theme.INK), 11)
        self._painter.setPen(paint.pen(theme.WARNING, 5, Qt.PenStyle.DotLine))
        self._painter.drawLines(self._layout.outline(spaces))
        self._draw_upright(self._play.art_of(piece), middle_of(map(hex_of, spaces)), 122)

    def _paint_zipline(self, piece: Piece) -> None:
        spaces = self._play.footprint(piece)
        cable = QLineF(self._layout.centres[spaces[0]], self._layout.centres[spaces[-1]])
        for colour, width in ((theme.INK, 11), (theme.WARNING, 5)):
            self._painter.setPen(paint.pen(colour, width))
            self._painter.drawLine(cable)
        for end in (cable.p1(), cable.p2()):
            paint.plate(self._painter, paint.square(end, 30), "#8d96a8", theme.INK, radius=15, edge_width=4)

    def _name_spaces(self, spaces: list[Space]) -> None:
        painter = self._painter
        painter.setFont(theme.font(18, bold=True))
        painter.setPen(theme.colour("#f3e2c8", 95))
        for space in spaces:
            with paint.upright(painter, self._layout.centres[space]):
                painter.drawText(QRectF(-40, 14, 80, 26), paint.CENTRE, space)

    def _draw_upright(self, art: str, centre: QPointF, size: float, opacity: float = 1) -> None:
        with paint.upright(self._painter, centre):
            self._painter.setOpacity(self._painter.opacity() * opacity)
            self._game_art.draw(self._painter, art, paint.square(QPointF(), size))
