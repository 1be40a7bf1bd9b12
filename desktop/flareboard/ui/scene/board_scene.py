"""The scene's layers: terrain, lit areas, pieces, and lines on top."""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from itertools import chain

from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import (
    QGraphicsItem,
    QGraphicsRectItem,
    QGraphicsScene,
    QStyleOptionGraphicsItem,
    QWidget,
)

from flareboard.table.play import AnyPlay
from flareboard.table.state import Space
from flareboard.ui.base import paint
from flareboard.ui.model.game_view import AnyView
from flareboard.ui.model.layout import Layout
from flareboard.ui.model.marks import Area, Arrows, Mark, Route
from flareboard.ui.model.regions import Region
from flareboard.ui.scene.forecast_item import ForecastItem
from flareboard.ui.scene.mark_item import MarkItem
from flareboard.ui.scene.paint_guard import guarded
from flareboard.ui.scene.sprite_item import SpriteItem, depth

ABOVE_PIECES = 1000


class RegionItem(QGraphicsRectItem):
    def __init__(self, region: Region, terrain: QGraphicsItem) -> None:
        super().__init__(region.area, terrain)
        self.region = region
        self.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)

    @guarded
    def paint(self, painter: QPainter, _: QStyleOptionGraphicsItem, __: QWidget | None = None) -> None:
        painter.setRenderHints(paint.SMOOTH)
        self.region.paint(painter)


class TerrainItem(QGraphicsRectItem):
    """One cached picture of a map, or the parent of a cached item for each of a table's regions."""

    def __init__(self, view: AnyView, play: AnyPlay) -> None:
        super().__init__()
        self._view = view
        self._play = play
        self._key: Hashable = view.terrain_key(play)
        self.board_layout = view.layout(play)
        self.setPen(Qt.PenStyle.NoPen)
        self.setRect(self.board_layout.bounds)
        self.setZValue(-ABOVE_PIECES)
        self.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)
        self._regions: list[RegionItem] = []
        self._show_regions()

    def show_play(self, play: AnyPlay) -> None:
        before, self._play = self._play, play
        if (key := self._view.terrain_key(play)) == self._key:
            return
        self._key, layout = key, self._view.layout(play)
        if layout is self.board_layout and (patch := self._view.terrain_change(before, play, layout)):
            self.update(patch)
        else:
            self.board_layout = layout
            self.setRect(layout.bounds)
            self.update()
        self._show_regions()

    def _show_regions(self) -> None:
        unused = defaultdict[object, list[RegionItem]](list)
        for kept in self._regions:
            unused[kept.region.draw].append(kept)
        self._regions = []
        for order, region in enumerate(self._view.regions(self._play)):
            if item := next((item for item in unused[region.draw] if item.region == region), None):
                unused[region.draw].remove(item)
            else:
                item = RegionItem(region, self)
            item.setZValue(order)
            self._regions.append(item)
        for item in chain(*unused.values()):
            self.scene().removeItem(item)
        self.setFlag(QGraphicsItem.GraphicsItemFlag.ItemHasNoContents, bool(self._regions))

    @guarded
    def paint(self, painter: QPainter, _: QStyleOptionGraphicsItem, __: QWidget | None = None) -> None:
        painter.setRenderHints(paint.SMOOTH)
        self._view.paint_terrain(painter, self._play, self.board_layout)


def _is_trail(mark: Mark) -> bool:
    return isinstance(mark, Route) and mark.is_trail


class MarkLayers:
    """Areas lie under the pieces. Lines, tags and the rim of a strong area lie over them."""

    def __init__(self, scene: QGraphicsScene, order: int) -> None:
        self.marks: Sequence[Mark] = ()
        self._under = MarkItem(order - ABOVE_PIECES)
        self._over = MarkItem(order + ABOVE_PIECES)
        self._arrows = ForecastItem(order + ABOVE_PIECES + 0.5)
        for item in (self._under, self._over, self._arrows):
            scene.addItem(item)

    def set_marks(self, marks: Sequence[Mark], layout: Layout) -> None:
        self.marks = marks
        low = [mark for mark in marks if isinstance(mark, Area) or _is_trail(mark)]
        high = [m for m in marks if (m.style == "strong" if isinstance(m, Area) else not _is_trail(m))]
        self._under.set_marks(low, layout)
        self._over.set_marks(high, layout)
        self._arrows.set_lines([line for m in marks if isinstance(m, Arrows) for line in m.lines], layout)


class BoardScene(QGraphicsScene):
    def __init__(self, view: AnyView, play: AnyPlay) -> None:
        super().__init__()
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.view = view
        self.board_turn = 0
        self.sprite_items: dict[str, SpriteItem] = {}
        self._terrain = TerrainItem(view, play)
        self.addItem(self._terrain)
        self.overlay = MarkLayers(self, 1)
        self.hover = MarkLayers(self, 2)
        self.show_play(play)

    @property
    def board_layout(self) -> Layout:
        return self._terrain.board_layout

    def show_play(self, play: AnyPlay) -> None:
        self._terrain.show_play(play)
        wanted = {sprite.id: sprite for sprite in self.view.sprites(play, self.board_layout)}
        for sprite_id, item in list(self.sprite_items.items()):
            if wanted.get(sprite_id) == item.sprite:
                item.go_home()
            else:
                self.removeItem(self.sprite_items.pop(sprite_id))
        for sprite_id, sprite in wanted.items():
            if sprite_id not in self.sprite_items:
                item = self.sprite_items[sprite_id] = SpriteItem(self.view.game_art, sprite, self.board_turn)
                self.addItem(item)

    def show_overlay(self, marks: Sequence[Mark]) -> None:
        """Overlays that stay until the selection or the table changes."""
        self.overlay.set_marks(marks, self.board_layout)

    def show_hover_marks(self, marks: Sequence[Mark]) -> None:
        """Overlays that follow the pointer."""
        self.hover.set_marks(marks, self.board_layout)

    def turn_to(self, degrees: int) -> None:
        self.board_turn = degrees
        for item in self.sprite_items.values():
            item.setRotation(-degrees)
            item.update()

    def item_of(self, piece_id: str) -> SpriteItem | None:
        return next((item for item in self.sprite_items.values() if piece_id in item.sprite.pieces), None)

    def piece_item_at(self, point: QPointF) -> SpriteItem | None:
        """The topmost piece under a point, and the nearest where a large one overlaps its neighbour."""
        gaps = {item: QLineF(item.pos(), point).length() for item in self.sprite_items.values()}
        under = [
            item
            for item, gap in gaps.items()
            if item.sprite.pieces and gap <= item.sprite.size * item.sprite.stretch / 2
        ]
        return max(under, key=lambda item: (depth(item.sprite), -gaps[item]), default=None)

    def piece_item_on(self, space: Space) -> SpriteItem | None:
        on = [
            item for item in self.sprite_items.values() if item.sprite.pieces and item.sprite.space == space
        ]
        return max(on, key=lambda item: depth(item.sprite), default=None)
