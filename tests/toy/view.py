"""The toy game in the window: all that a fifth game must write."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPolygonF

from flareboard.ui.base import paint, theme
from flareboard.ui.model.commands import Command, Offer
from flareboard.ui.model.dashboards import Status
from flareboard.ui.model.game_view import GameView
from flareboard.ui.model.layout import Layout
from flareboard.ui.model.sprites import Sprite
from tests.toy.game import Search, Walk

SIDE = 100


class ToyView(GameView):
    has_map = False

    def layout(self, play):
        squares = {space: QRectF(int(space) * SIDE, 0, SIDE, 2 * SIDE) for space in play.state.terrain}
        return Layout(
            QRectF(0, 0, len(squares) * SIDE, 2 * SIDE),
            {space: square.center() for space, square in squares.items()},
            {space: [QPolygonF(square)] for space, square in squares.items()},
        )

    def terrain_key(self, play):
        return len(play.state.terrain)

    def paint_terrain(self, painter, play, layout):
        for (cell,) in layout.cells.values():
            paint.plate(painter, cell.boundingRect(), theme.RAISED, theme.LINE)

    def sprites(self, play, layout):
        sprites = []
        for piece in play.state.pieces.values():
            side = play.kind_of(piece).side
            at = layout.centres[piece.at] + QPointF(0, -SIDE / 2 if side == "hero" else SIDE / 2)
            sprites.append(Sprite(piece.id, "flag", at.x(), at.y(), 80, (piece.id,), piece.at, side))
        return sprites

    def status(self, play):
        return Status("The runner's turn", f"Round {play.state.round}")

    def commands(self, play, legal, selected):
        start = int(play.piece("runner").at)
        walks = [Offer(walk, "Walk", str(start + walk.spaces)) for walk in legal if isinstance(walk, Walk)]
        on_the_road = [walk for walk in walks if walk.space in play.state.terrain]
        return [
            Command("walk", "Walk", "pointer", on_the_road, tone="move", direct=True),
            Command("search", "Search", "search", [Offer(each) for each in legal if each == Search()]),
        ]


VIEW = ToyView
