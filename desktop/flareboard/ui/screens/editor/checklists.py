"""The side panel's checklists: the pieces still to place, and the problems."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPoint, QRectF, QSize, Signal
from PySide6.QtGui import QPainter, QPixmap, QResizeEvent
from PySide6.QtWidgets import QWidget

from flareboard.table.mission import Mission, Problem
from flareboard.tools.editing.printed_map import left_to_place
from flareboard.ui.base import paint, theme
from flareboard.ui.base.widgets import basic
from flareboard.ui.screens.editor.controller import EditorController
from flareboard.ui.screens.editor.debouncer import Debouncer
from flareboard.ui.screens.editor.drag_button import DragButton
from flareboard.ui.screens.editor.palette import thumbnail

_MOST_LISTED = 30
_PADDING = 5


class ToDoRow(DragButton):
    """A row of a checklist: an icon and wrapped text."""

    def __init__(self, text: str, picture: QPixmap, pressed: Callable[[], object]) -> None:
        super().__init__(text)
        self._text, self._picture = text, picture
        self._side = picture.deviceIndependentSize().width()
        self.pressed.connect(pressed)

    def sizeHint(self) -> QSize:
        return QSize(100, self.minimumHeight())

    def resizeEvent(self, event: QResizeEvent) -> None:
        words = paint.paragraph_size(self._text, theme.font(12), self._words().width())
        self.setFixedHeight(round(max(words.height(), self._side)) + 2 * _PADDING)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        paint.plate(painter, rect, theme.HOVER if self.lit else theme.RAISED)
        painter.drawPixmap(_PADDING + 1, _PADDING, self._picture)
        painter.setFont(theme.font(12))
        painter.setPen(theme.colour(theme.TEXT))
        painter.drawText(self._words(), paint.LEFT | paint.WRAP, self._text)

    def _words(self) -> QRectF:
        return QRectF(self.rect()).adjusted(self._side + 2 * _PADDING + 2, 0, -_PADDING, 0)


class ToDoList(QWidget):
    """Refilled a moment after each step."""

    dragged = Signal(QPoint)
    dropped = Signal(QPoint)

    def __init__(self, controller: EditorController) -> None:
        super().__init__()
        self.controller = controller
        self.lines: list[ToDoRow] = []
        self._heading = basic.heading("")
        self._note = basic.label(size=12, role="muted")
        self._column = basic.column(spacing=3)
        self.setLayout(basic.column(self._heading, self._note, self._column, spacing=5))
        self._debouncer = Debouncer(controller, self.refresh, self)

    @property
    def is_stale(self) -> bool:
        return self._debouncer.isActive()

    def refresh(self) -> None:
        raise NotImplementedError

    def fill(self, heading: str, note: str, lines: list[ToDoRow]) -> None:
        self._heading.setText(heading)
        self._note.setText(note)
        self._note.setVisible(bool(note))
        basic.clear(self._column)
        self.lines = lines
        for line in lines:
            line.dragged.connect(self.dragged)
            line.dropped.connect(self.dropped)
            self._column.addWidget(line)


class ProblemList(ToDoList):
    picked = Signal(Problem)

    def __init__(self, controller: EditorController) -> None:
        super().__init__(controller)
        controller.flags_changed.connect(self.refresh)

    def refresh(self) -> None:
        controller, document = self.controller, self.controller.document
        doubts = [*document.doubts, *([controller.flagged] if controller.flagged else [])]
        listed = [(problem, theme.BAD) for problem in document.problems]
        listed += [(doubt, theme.WARNING) for doubt in doubts]
        lines = [
            ToDoRow(problem.text, self._icon("warning", colour), partial(self.picked.emit, problem))
            for problem, colour in listed[:_MOST_LISTED]
        ]
        if document.problems and (strays := document.strays()):
            erase = partial(controller.change, "Erase what is off the board", document.removing(strays))
            lines.insert(
                0, ToDoRow("Erase all that is off the board", self._icon("eraser", theme.TEXT), erase)
            )
        if controller.flagged:
            accept = controller.accept_flagged
            lines.append(ToDoRow("The marked spaces are right", self._icon("check", theme.GOOD), accept))
        heading = f"Problems ({len(listed)})" if listed else "Problems"
        self.fill(heading, "" if listed else "None. The mission is ready to play.", lines)

    def _icon(self, name: str, colour: str) -> QPixmap:
        return self.controller.game_art.icon(f"icons/{name}", colour).pixmap(16)


class ToPlaceList(ToDoList):
    """Shown while the printed map of a shipped mission is being entered."""

    def __init__(self, controller: EditorController, shipped: Mission | None) -> None:
        super().__init__(controller)
        self._shipped = shipped

    def refresh(self) -> None:
        controller, shipped = self.controller, self._shipped
        is_wanted = (
            shipped is not None and shipped.layout_source != controller.mission.layout_source == "yours"
        )
        needs = left_to_place(controller.document, shipped) if shipped and is_wanted else []
        lines = [
            ToDoRow(
                f"{left} × {stamp.name}",
                thumbnail(controller.renderer, stamp.item, 22, self.devicePixelRatioF()),
                partial(controller.stamp_requested.emit, stamp.item),
            )
            for stamp, left in needs
        ]
        self.fill("Left to place", "As in our layout. Where your page differs, follow the page.", lines)
        self.setVisible(bool(lines))
