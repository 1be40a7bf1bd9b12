"""A game's renderer for the editor's canvas: its geometry, and how its items are painted."""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache
from typing import Any, Generic, TypeVar

from msgspec.structs import replace
from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter, QPolygonF

from flareboard.table.editing import AnyKit, Item, Point
from flareboard.table.play import PlayT
from flareboard.table.state import Space
from flareboard.tools.editing.document import Document
from flareboard.tools.editing.groups import Group
from flareboard.ui.model.game_view import GameView
from flareboard.ui.model.sprites import Sprite
from flareboard.ui.scene.sprite_item import depth, paint_sprite

KitT = TypeVar("KitT", bound=AnyKit)

_CROWDED_SCALE = 0.62
_MOST_REMEMBERED = 20_000  # Sprites. Every frame of a stroke looks through all the items.


class MapRenderer(ABC, Generic[KitT, PlayT]):
    """Works in the coordinates of the game's own scene."""

    part: str  # What the player can draw: "segment".
    crowd_radius: float  # How far from a cell's centre the pieces that share it stand.

    def __init__(self, view: GameView[PlayT], kit: KitT) -> None:
        self.kit = kit
        self.view = view
        self.game_art = self.view.game_art
        self._known_sprite = lru_cache(maxsize=_MOST_REMEMBERED)(self.sprite)

    # Geometry

    @abstractmethod
    def bounds(self, play: PlayT) -> QRectF: ...

    def used_bounds(self, play: PlayT) -> QRectF:
        """Without the room that the editor keeps for more."""
        return self.bounds(play)

    @abstractmethod
    def cell(self, point: Point) -> QPolygonF: ...

    @abstractmethod
    def centre(self, point: Point) -> QPointF: ...

    @abstractmethod
    def points_at(self, position: QPointF) -> Sequence[Point]:
        """The points that a click here could mean, likeliest first. The last is the cell itself."""

    def items_under(self, document: Document, position: QPointF) -> list[Item]:
        """Topmost first."""
        return document.items_at(*self.points_at(position))

    def snap(self, position: QPointF, group: Group) -> Point:
        """Where the group's grip goes when it is carried to this position."""
        return self.points_at(position)[-1]

    @abstractmethod
    def step(self, group: Group, across: int, down: int) -> Point:
        """How far an arrow key moves the group."""

    def cells(self, item: Item) -> list[QPolygonF]:
        return [self.cell(point) for point in self.kit.covers(item)]

    def extent(self, items: Iterable[Item]) -> QRectF:
        extent = QRectF()
        for item in items:
            for cell in self.cells(item):
                extent |= cell.boundingRect()
        return extent

    @abstractmethod
    def dirty_rect(self, play: PlayT, changed: Collection[Item]) -> QRectF:
        """The area to repaint after these items were added or removed."""

    # Painting

    @abstractmethod
    def paint_terrain(self, painter: QPainter, play: PlayT, area: QRectF) -> None:
        """The terrain, as in play. Only `area` need be right."""

    @abstractmethod
    def paint_grid(self, painter: QPainter, play: PlayT, area: QRectF, *, over_picture: bool) -> None:
        """The lines and names that help in placing things."""

    @abstractmethod
    def sprite(self, item: Item) -> Sprite | None:
        """None for an item that is part of the terrain."""

    @abstractmethod
    def paint_terrain_item(self, painter: QPainter, item: Item) -> None:
        """A part of the terrain by itself, as in the palette or under the pointer."""

    @abstractmethod
    def paint_on_paper(self, painter: QPainter, play: PlayT, items: Sequence[Item]) -> None:
        """The whole map for the sheet: light on ink, and with its parts named."""

    def paint_pieces(self, painter: QPainter, items: Iterable[Item], area: QRectF | None = None) -> None:
        spots: dict[tuple[float, float], list[Sprite]] = defaultdict(list)
        for item in items:
            if (sprite := self._known_sprite(item)) and (area is None or area.contains(sprite.x, sprite.y)):
                spots[sprite.x, sprite.y].append(sprite)
        for sprite in sorted((each for crowd in spots.values() for each in self._spread(crowd)), key=depth):
            painter.translate(sprite.x, sprite.y)
            paint_sprite(painter, self.game_art, sprite)
            painter.translate(-sprite.x, -sprite.y)

    def paint_items(self, painter: QPainter, items: Sequence[Item]) -> None:
        for item in items:
            if self.sprite(item) is None:
                self.paint_terrain_item(painter, item)
        self.paint_pieces(painter, items)

    def _spread(self, crowd: list[Sprite]) -> list[Sprite]:
        if len(crowd) == 1:
            return crowd
        spread = []
        for index, sprite in enumerate(crowd):
            aside = QLineF.fromPolar(self.crowd_radius, 150 - 360 * index / len(crowd)).p2()
            x, y = sprite.x + aside.x(), sprite.y + aside.y()
            spread.append(replace(sprite, x=x, y=y, size=sprite.size * _CROWDED_SCALE))
        return spread

    # Rules

    @abstractmethod
    def seen_from(self, play: PlayT, space: Space) -> Collection[Space]: ...


AnyMapRenderer = MapRenderer[Any, Any]
