"""What a game adds to tracing: its grid, and what it makes of the straightened picture."""

from collections.abc import Callable

from PIL import Image
from PySide6.QtCore import QObject, QPointF, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from flareboard.files.progress import Progress
from flareboard.table.mission import Mission
from flareboard.tools.tracing.lattice import Lattice, Straight
from flareboard.tools.tracing.perspective import Quad
from flareboard.ui.base import paint, theme
from flareboard.ui.base.widgets.corner_handles import CORNER_NAMES
from flareboard.ui.screens.editor.controller import EditorController


class Tracer(QObject):
    """Works in the coordinates of the game's own scene. `analyse` and `prepare` must not touch the window."""

    changed = Signal()
    lattice_changed = Signal()

    corner_hint: str
    step_name: str  # Of the last step, which is the game's own.
    apply_name: str
    grid_pen = paint.pen(theme.WARNING, 2)
    snaps = False  # Whether its grid is of printed hexes, which can be found.
    panel_width = 280

    lattice: Lattice
    panel: QWidget  # Beside the picture, in the last step.

    def __init__(self, controller: EditorController) -> None:
        super().__init__()
        self.controller = controller
        self.examples: dict[str, str] = {}  # What the player has clicked. It is kept with the picture.

    def corner_names(self) -> list[str]:
        return list(CORNER_NAMES)

    def size_fields(self) -> QWidget | None:
        """For a board whose size only the picture can tell."""
        return None

    def analyse(self, picture: Image.Image, handles: Quad, progress: Progress) -> object:
        """The slow part of reading the picture. `begin` is given the result."""
        return None

    def begin(self, straight: Straight, findings: object) -> None:
        raise NotImplementedError

    def reset(self) -> None:
        """Another picture has been opened, or this one has been turned."""

    def resume(self, examples: dict[str, str]) -> None:
        """The picture has been worked on before."""

    def paint(self, painter: QPainter, pointer: QPointF | None) -> None:
        raise NotImplementedError

    def click(self, position: QPointF, *, removes: bool) -> None:
        raise NotImplementedError

    def step(self, across: int, down: int) -> None:
        """An arrow key was pressed on the picture."""

    def delete(self) -> None:
        """Delete was pressed on the picture."""

    def cancel(self, close: Callable[[], object]) -> None:
        """One that has written to My box asks about that first."""
        close()

    def has_a_map(self) -> bool:
        raise NotImplementedError

    def prepare(self, progress: Progress) -> None:
        """The slow part of making the mission."""

    def mission(self) -> Mission:
        """With the traced map. Raises FlareboardError."""
        raise NotImplementedError

    def applied(self) -> None:
        """The mission is now in the editor."""
