"""The Checklist on the board. A click on a number ticks its line, and one on "or" changes its tie."""

from collections.abc import Callable
from functools import partial
from statistics import median

from PySide6.QtCore import QEvent, QObject, QPointF, Qt
from PySide6.QtGui import QMouseEvent

from flareboard.table.checklist_lines import Alternative, Line
from flareboard.ui.model.match_controller import MatchController
from flareboard.ui.model.sprites import USUAL_SIZE
from flareboard.ui.scene.board_scene import ABOVE_PIECES
from flareboard.ui.scene.board_widget import BoardWidget
from flareboard.ui.scene.checklist_item import ChecklistItem
from flareboard.ui.scene.checklist_marks import LineMark, lay_out, lines_to_draw

_RADIUS = 9.5  # Pixels
_SLACK = 1.25  # How far beyond its edge a number takes a click.


class ChecklistArrows(QObject):
    def __init__(self, controller: MatchController, board: BoardWidget) -> None:
        super().__init__(board)
        self._controller, self._board, self._scene = controller, board, board.board_scene
        self._radius = _RADIUS
        self._shown: object = None
        self._lines: list[Line] = []
        self._pieces: dict[str, complex] = {}
        self._laid_out: tuple[float, list[LineMark]] | None = None
        self._pressed: Callable[[], object] | None = None
        self.lit: Line | None = None
        self._all_item = ChecklistItem(ABOVE_PIECES, self.marks)
        self._lit_item = ChecklistItem(ABOVE_PIECES + 3, self._lit_marks, lit=True)
        self._scene.addItem(self._all_item)
        self._scene.addItem(self._lit_item)
        board.viewport().installEventFilter(self)
        controller.changed.connect(self.refresh)
        controller.ticked.connect(self.refresh)
        controller.stepped.connect(self._hide)
        controller.line_pointed.connect(self._light)

    def marks(self) -> list[LineMark]:
        zoom = self._board.zoom
        if self._laid_out is None or self._laid_out[0] != zoom:
            self._laid_out = zoom, self._lay_out(self._lines)
        return self._laid_out[1]

    def enlarge(self, factor: float) -> None:
        self._radius = _RADIUS * factor
        self.refresh()

    def refresh(self) -> None:
        checklist = self._controller.play.state.checklist
        lines = lines_to_draw(checklist.open_lines, has_map=self._controller.view.has_map)
        items = self._scene.sprite_items.values() if checklist.lines else ()
        pieces = {
            each: complex(item.sprite.x, item.sprite.y) for item in items for each in item.sprite.pieces
        }
        if self.lit:
            self._controller.line_pointed.emit(None)
        if (shown := (lines, pieces, self._radius, self._scene.board_layout.bounds)) != self._shown:
            self._shown, self._lines, self._pieces, self._laid_out = shown, lines, pieces, None
            self._all_item.redraw(self._scene.board_layout.bounds, self._radius, visible=bool(lines))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QMouseEvent) or not (self._all_item.isVisible() or self._pressed):
            return False
        point = _complex(self._board.mapToScene(event.position().toPoint()))
        if event.type() == QEvent.Type.MouseMove:
            if event.buttons() == Qt.MouseButton.NoButton:
                self._point_at(point)
            return self._pressed is not None
        if event.button() != Qt.MouseButton.LeftButton:
            return False
        if event.type() != QEvent.Type.MouseButtonRelease:
            self._pressed = self._click_at(point)
            return self._pressed is not None
        click, self._pressed = self._pressed, None
        if click:
            click()
        return click is not None

    def _hide(self) -> None:
        """While a move is replayed, they would point at where pieces no longer are."""
        self._shown = None
        self._all_item.hide()

    def _lay_out(self, lines: list[Line]) -> list[LineMark]:
        centres = {space: _complex(at) for space, at in self._scene.board_layout.centres.items()}
        sizes = [
            item.sprite.size for item in self._scene.sprite_items.values() if item.sprite.side != "token"
        ]
        figure = median(sizes or [USUAL_SIZE]) / 2
        return lay_out(lines, centres, self._pieces, self._radius / self._board.zoom, figure)

    def _lit_marks(self) -> list[LineMark]:
        drawn = [mark for mark in self.marks() if mark.line == self.lit]
        return drawn or self._lay_out([self.lit] if self.lit else [])

    def _others(self) -> list[tuple[Alternative, complex]]:
        centres = self._scene.board_layout.centres
        others = self.lit.tie.others if self.lit and self.lit.tie else []
        return [(other, _complex(centres[other.space])) for other in others if other.space in centres]

    def _light(self, line: Line | None) -> None:
        self.lit, layout = line, self._scene.board_layout
        self._lit_item.others = [
            [*(_complex(layout.centres[space]) for space in other.path[:-1]), end]
            for other, end in self._others()
        ]
        self._lit_item.redraw(layout.bounds, self._radius, visible=line is not None)

    def _is_on(self, point: complex, centre: complex) -> bool:
        return abs(point - centre) * self._board.zoom <= self._radius * _SLACK

    def _line_at(self, point: complex) -> Line | None:
        under = [mark for mark in self.marks() if self._is_on(point, mark.number_at)]
        return min(under, key=lambda mark: abs(point - mark.number_at)).line if under else None

    def _point_at(self, point: complex) -> None:
        """A line with a tie stays lit while the pointer is on its way to another answer."""
        line = self._line_at(point)
        if line is None and any(self._is_on_the_way(point, end) for _, end in self._others()):
            return
        if line != self.lit:
            self._controller.line_pointed.emit(line)

    def _is_on_the_way(self, point: complex, end: complex) -> bool:
        slack = 3 * self._radius / self._board.zoom
        starts = [mark.number_at for mark in self._lit_marks()]
        return any(abs(point - start) + abs(point - end) < abs(end - start) + slack for start in starts)

    def _click_at(self, point: complex) -> Callable[[], object] | None:
        for other, centre in self._others():
            if self.lit and self.lit.tie and self._is_on(point, centre):
                return partial(self._controller.change_tie, self.lit.tie.id, other.id)
        line = self._line_at(point)
        return partial(self._controller.tick, [line]) if line else None


def _complex(point: QPointF) -> complex:
    return complex(point.x(), point.y())
