"""The interface of every tool. Positions are in the scene."""

from collections.abc import Callable, Iterator, Sequence

from PySide6.QtCore import QLineF, QPointF
from PySide6.QtGui import QPainter

from flareboard.table.editing import Item
from flareboard.tools.editing.groups import Group
from flareboard.ui.model.marks import Mark
from flareboard.ui.screens.editor.controller import EditorController

GroupTransform = Callable[[Group], Group]

_STROKE_STEP = 24  # Well under the size of any cell, so that a quick stroke skips none.


class Tool:
    def __init__(self, controller: EditorController) -> None:
        self.controller = controller
        self.pointer: QPointF | None = None  # None while it is off the canvas.

    def hint(self) -> str:
        """What can be done now, in a line."""
        raise NotImplementedError

    def press(self, position: QPointF, *, adding: bool) -> None:
        """`adding` means that Shift or Ctrl is held."""

    def drag(self, start: QPointF, end: QPointF) -> None:
        """The pointer went from `start` to `end` with its button down."""

    def release(self, position: QPointF) -> None:
        """Ends the gesture, which makes at most one undo step."""

    def cancel(self) -> None:
        """Ends the gesture and leaves no trace of it."""

    def reorient(self, transform: GroupTransform) -> bool:
        """Turn or flip what is being placed or dragged. False if nothing is."""
        return False

    def paint(self, painter: QPainter) -> None:
        """Whatever follows the pointer."""

    def marks(self) -> Sequence[Mark]:
        """Overlays as in play."""
        return ()

    def items_under(self, position: QPointF | None) -> list[Item]:
        """Topmost first."""
        controller = self.controller
        return [] if position is None else controller.renderer.items_under(controller.document, position)

    def fits(self, items: Sequence[Item]) -> bool:
        return self.controller.kit.refusal(self.controller.mission, items) is None


def along(start: QPointF, end: QPointF) -> Iterator[QPointF]:
    line = QLineF(start, end)
    steps = int(line.length() // _STROKE_STEP) + 1
    return (line.pointAt(step / steps) for step in range(1, steps + 1))
