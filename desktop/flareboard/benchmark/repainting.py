"""Times a full repaint of a crowded board, against the same board drawn the obvious way."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QBrush, QColor, QPainter
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QGraphicsItem, QGraphicsScene, QGraphicsView, QStyleOptionGraphicsItem, QWidget

from flareboard.benchmark.tables import crowded, crowded_tenfold, enemies_of, table_in
from flareboard.benchmark.timing import Figures, let_qt_catch_up, medians, timed
from flareboard.files.resources import ASSETS
from flareboard.table.match import Match
from flareboard.table.setup import Setup
from flareboard.ui.base import paint, theme
from flareboard.ui.base.art import MISSING_PICTURE
from flareboard.ui.model.marks import Area
from flareboard.ui.scene.board_widget import BoardHit
from flareboard.ui.scene.camera import Camera
from flareboard.ui.scene.mark_item import TONES, area_brush
from flareboard.ui.screens.play.board_area import BoardArea
from flareboard.ui.window import Window

REPAINTS = 60


def measure_repaint(window: Window, setup: Setup) -> Figures:
    board_area = _staged(window, crowded(setup, 0))
    if not board_area.controller.view.has_map:
        return {"repaint_ms": _repaint_times(board_area.board)[0]}
    obvious = _drawn_the_obvious_way(board_area)
    ours, theirs = _repaint_times(board_area.board, obvious)
    obvious.close()
    (tenfold,) = _repaint_times(_staged(window, crowded_tenfold(setup, 0)).board)
    return {"repaint_ms": ours, "repaint_speedup": theirs / ours, "tenfold_repaint_ratio": tenfold / ours}


def measure_sharp_repaint(window: Window, setup: Setup) -> Figures:
    assert window.devicePixelRatioF() == 2
    return {"repaint_200_ms": _repaint_times(_staged(window, crowded(setup, 0)).board)[0]}


def _staged(window: Window, match: Match) -> BoardArea:
    """Open the match, and show an enemy's overlays and the pointer's."""
    window.play(match)
    table = table_in(window)
    let_qt_catch_up()
    table.controller.select(next(reversed(enemies_of(match)), None))
    table.board_area.board.pointed.emit(
        BoardHit(next(iter(table.board_area.scene.board_layout.centres), None))
    )
    let_qt_catch_up()
    return table.board_area


def _repaint_times(*views: QGraphicsView) -> list[float]:
    return medians(REPAINTS, *(partial(timed, view.viewport().repaint) for view in views))


class LiveSvg(QGraphicsItem):
    def __init__(self, picture: str, centre: QPointF, size: float) -> None:
        super().__init__()
        self._renderer = QSvgRenderer(str(ASSETS / f"{picture}.svg"))
        self._rect = paint.square(centre, size)

    def boundingRect(self) -> QRectF:
        return self._rect

    def paint(self, painter: QPainter, _: QStyleOptionGraphicsItem, __: QWidget | None = None) -> None:
        self._renderer.render(painter, self._rect)


def _drawn_the_obvious_way(board_area: BoardArea) -> QGraphicsView:
    """A plain item for each cell and each lit cell, and bare pictures: less than the real board shows."""
    board, scene = board_area.scene, QGraphicsScene(board_area)
    cells = board.board_layout.cells
    for cell in (cell for space in cells for cell in cells[space]):
        scene.addPolygon(cell, paint.pen(theme.LINE, 3), QBrush(QColor(theme.RAISED)))
    for area in (mark for mark in board.overlay.marks if isinstance(mark, Area)):
        for cell in (cell for space in area.spaces for cell in cells.get(space, ())):
            scene.addPolygon(cell, paint.pen(TONES[area.tone], 3), area_brush(area))
    for item in board.sprite_items.values():
        picture = board_area.controller.game_art.find(item.sprite.art) or MISSING_PICTURE
        scene.addItem(LiveSvg(picture, item.pos(), item.sprite.size))
    view = Camera(scene, board.board_layout.bounds)
    view.setRenderHints(paint.SMOOTH)
    view.setFixedSize(board_area.board.size())
    view.show()
    while not view.windowHandle().isExposed():
        let_qt_catch_up()
    return view
