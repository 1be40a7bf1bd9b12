"""The parts of the tracing dialog around its picture."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QRectF, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QCheckBox, QWidget

from flareboard.files.pictures import KINDS
from flareboard.ui.base import paint, theme
from flareboard.ui.base.art import GameArt
from flareboard.ui.base.picture_paste import drop_invitation
from flareboard.ui.base.widgets import basic
from flareboard.ui.base.widgets.controls import SpinBox
from flareboard.ui.base.widgets.input_guard import allow_repeats
from flareboard.ui.screens.editor.trace.tracer import Tracer

_BADGE = 22
_PICTURE_HINTS = (
    "Use a photo, a scan or a screenshot of the mission's page, or the rulebook's PDF.",
    "For a photo, lay the page flat, keep glare off it, and get the whole map in. An angle is fine.",
)
_HANDLE_HINT = "A click brings the nearest handle. The keys 1 to 4 pick one, and the arrow keys nudge it."


class StepIndicator(QWidget):
    """The steps in a row, with the current one highlighted."""

    def __init__(self, names: Sequence[str], accent: str) -> None:
        super().__init__()
        self._names, self._accent, self._current = names, accent, 0
        self.setFixedHeight(_BADGE + 4)

    def show_step(self, step: int) -> None:
        self._current = step
        self.setAccessibleName(f"Step {step + 1} of {len(self._names)}: {self._names[step]}")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        font, left = theme.font(14, bold=True), 2.0
        with paint.smoothly(self) as painter:
            for step, name in enumerate(self._names):
                is_current, badge = step == self._current, QRectF(left, 2, _BADGE, _BADGE)
                words = QRectF(badge.right() + 8, 2, paint.text_width(name, font), _BADGE)
                paint.plate(painter, badge, self._accent if is_current else theme.RAISED, radius=_BADGE / 2)
                ink = theme.INK if is_current else theme.MUTED
                paint.line(painter, badge, str(step + 1), font, ink, paint.CENTRE)
                paint.line(painter, words, name, font, theme.TEXT if is_current else theme.MUTED)
                left = words.right() + 32


class DropZone(QWidget):
    def __init__(self, game_art: GameArt, browse: Callable[[], object]) -> None:
        super().__init__()
        choose = basic.button("Choose a file…", browse, "primary")
        column = drop_invitation("Drop or paste the mission's page here", KINDS, _PICTURE_HINTS, choose)
        icon = basic.picture(game_art.icon("picture", theme.MUTED), 64)
        column.insertWidget(1, icon, alignment=Qt.AlignmentFlag.AlignCenter)
        self.setLayout(column)

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.smoothly(self) as painter:
            painter.setBrush(theme.colour(theme.BACKGROUND))
            painter.setPen(paint.pen(theme.FAINT, 1.5, Qt.PenStyle.DashLine))
            painter.drawRoundedRect(paint.inset(QRectF(self.rect()), 1), 10, 10)


class CornerPanel(QWidget):
    page_picked = Signal(int)
    turn_requested = Signal()
    file_requested = Signal()

    def __init__(self, tracer: Tracer) -> None:
        super().__init__()
        self.page = basic.named(SpinBox(prefix="Page ", minimum=1), "Page of the PDF")
        self.page.setKeyboardTracking(False)
        self.page.valueChanged.connect(self.page_picked)
        self.snapping = QCheckBox("Then snap to the printed grid")
        self.snapping.setChecked(tracer.snaps)
        game_art = tracer.controller.game_art
        turn = allow_repeats(basic.button("Turn", self.turn_requested.emit, icon=game_art.icon("rotate")))
        turn.setToolTip("Turn the picture a quarter, until the map is upright.")
        another = basic.button("Another file…", self.file_requested.emit, icon=game_art.icon("folder"))
        picture = basic.heading("The picture"), self.page, basic.row(turn, another)
        size: list[basic.Part] = (
            [basic.heading("The board"), fields, 14] if (fields := tracer.size_fields()) else []
        )
        hints = basic.label(tracer.corner_hint, 14), basic.label(_HANDLE_HINT, 12, "muted")
        corners = basic.heading("The corners"), *hints, self.snapping
        self.setLayout(basic.column(*picture, 14, *size, *corners, basic.STRETCH, spacing=10))
        self.snapping.setVisible(tracer.snaps)

    def show_page(self, page: int, pages: int) -> None:
        with QSignalBlocker(self.page):
            self.page.setMaximum(pages)
            self.page.setSuffix(f" of {pages}")
            self.page.setValue(page)
        self.page.setVisible(pages > 1)
