"""The tracing wizard, in three steps. Nothing reaches the editor before the last button is pressed."""

from contextlib import suppress
from enum import IntEnum
from functools import partial
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from PIL import Image
from PySide6.QtCore import QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from flareboard.errors import FlareboardError
from flareboard.files.pictures import PATTERNS, count_pages, open_picture
from flareboard.files.progress import Progress
from flareboard.files.tracings import Placement, placement_file, read_record, write_record
from flareboard.tools.tracing.finding import find_corners, settled
from flareboard.tools.tracing.lattice import PAGE_SIDE, Straight, on_paper, straighten
from flareboard.tools.tracing.perspective import Quad
from flareboard.ui.base.picture_paste import PasteAndDropFilter
from flareboard.ui.base.webp import decode_webp
from flareboard.ui.base.widgets import basic
from flareboard.ui.base.widgets.dialog import TaskDialog
from flareboard.ui.base.widgets.file_dialogs import choose_file
from flareboard.ui.base.widgets.focus import is_enter
from flareboard.ui.screens.editor.controller import EditorController
from flareboard.ui.screens.editor.map_view import load_map_view
from flareboard.ui.screens.editor.trace.board_view import BoardView
from flareboard.ui.screens.editor.trace.corner_view import CornerView
from flareboard.ui.screens.editor.trace.panels import CornerPanel, DropZone, StepIndicator
from flareboard.ui.screens.editor.trace.tracer import Tracer

_PAUSE_MS = 150  # A handle moves many times a second.
_PAGE_QUALITY = 80
_NO_BOARD = "No board was found in this picture. Turn it upright, or place the handles yourself."
_NO_GRID = "No printed grid was found near the handles. If the lines do not match, go back and move them."


class TraceStage(IntEnum):
    PICTURE = 0
    CORNERS = 1
    MAP = 2


class _Page(NamedTuple):
    path: Path
    number: int
    out_of: int
    picture: Image.Image
    found: Quad | None = None  # The corners of its board.


class _Reading(NamedTuple):
    handles: Quad
    straight: Straight
    findings: object
    shows_a_grid: bool


class TraceDialog(TaskDialog):
    def __init__(self, controller: EditorController, tracer: Tracer, parent: QWidget) -> None:
        super().__init__("Trace from a picture", parent, (1180, 660))
        self._controller, self.tracer = controller, tracer
        self._page: _Page | None = None
        self._shows_a_grid = False
        self._placement_file, self._kept = Path(), Placement([])
        self._autosave = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self.corners, self.corner_panel = CornerView(tracer), CornerPanel(tracer)
        self.board = BoardView(tracer)
        names = ("Open a picture", "Place the corners", tracer.step_name)
        self._indicator, self._steps = StepIndicator(names, controller.game_art.accent), QStackedWidget()
        self._back = basic.button("Back", partial(self._go_to, TraceStage.CORNERS))
        self._picture_only = basic.button("Lay only the picture", self.lay_picture)
        self._picture_only.setToolTip("Put it under the editor's grid, and leave the map as it is.")
        self._next = basic.button("", self.next_step, "primary")
        self._lay_out()
        self._connect()
        self._go_to(TraceStage.PICTURE)

    @property
    def step(self) -> TraceStage:
        return TraceStage(self._steps.currentIndex())

    def open_file(self, path: Path, page: int = 1) -> None:
        def load(progress: Progress) -> _Page:
            picture = on_paper(open_picture(path, PAGE_SIDE, page, progress, decode_webp))
            return self._searched(_Page(path, page, count_pages(path), picture), progress)

        self.task_bar.start("Opening the picture…", load, self._show_page)

    def reject(self) -> None:
        self.tracer.cancel(self.close_anyway)

    def done(self, result: int) -> None:
        self._keep_placement()
        self._page = None
        super().done(result)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_enter(event) and not self.corner_panel.page.hasFocus():
            replaces_a_map = self.step is TraceStage.MAP and self._controller.document.items
            if not replaces_a_map:
                self._next.click()
        else:
            super().keyPressEvent(event)

    def _lay_out(self) -> None:
        self._steps.addWidget(DropZone(self._controller.game_art, self._browse))
        for view, panel in ((self.corners, self.corner_panel), (self.board, self.tracer.panel)):
            side = basic.scroll_area(panel)
            side.setFixedWidth(Tracer.panel_width if view is self.corners else self.tracer.panel_width)
            self._steps.addWidget(basic.container(basic.row(view, side, spacing=16)))
        buttons = basic.button("Cancel", self.reject, "quiet"), self._back, self._picture_only, self._next
        foot = self.foot(*buttons)
        self.setLayout(
            basic.column(self._indicator, self._steps, foot, spacing=12, margin=14, grow=self._steps)
        )
        PasteAndDropFilter(self, lambda paths: self.open_file(paths[0]))

    def _connect(self) -> None:
        self.tracer.setParent(self)
        for signal in (self.task_bar.busy_changed, self.corners.moved, self.tracer.changed):
            signal.connect(self._refresh)
        self.corners.moved.connect(self._autosave.start)
        self._autosave.timeout.connect(self._keep_placement)
        self.tracer.changed.connect(self._keep_placement)
        self.corner_panel.file_requested.connect(self._browse)
        self.corner_panel.turn_requested.connect(self._turn)
        self.corner_panel.page_picked.connect(self._open_page)
        self.tracer.lattice_changed.connect(self.task_bar.stop)

    # Navigation

    def _go_to(self, step: TraceStage) -> None:
        self._steps.setCurrentIndex(step)
        self._indicator.show_step(step)
        self._back.setVisible(step is TraceStage.MAP)
        self._picture_only.setVisible(step is TraceStage.MAP)
        self._next.setText(self.tracer.apply_name if step is TraceStage.MAP else "Straighten")
        self._next.setVisible(step is not TraceStage.PICTURE)
        self._refresh()

    def _refresh(self) -> None:
        is_idle = not self.task_bar.is_busy
        refusal = (
            self.tracer.lattice.refusal(self.corners.handles) if self.step is TraceStage.CORNERS else None
        )
        has_a_map = self.tracer.has_a_map() and (self._shows_a_grid or bool(self.tracer.examples))
        is_ready = has_a_map if self.step is TraceStage.MAP else self._page is not None and not refusal
        if not is_idle and self.focusWidget() in (self._next, self.corners, self.board):
            self.setFocus()  # Qt would pass it to the next button, which Enter would then press.
        self._next.setEnabled(is_idle and is_ready)
        for widget in (self._back, self._picture_only, self.corners, self.board):
            widget.setEnabled(is_idle)
        self.say_problem(
            refusal or (_NO_GRID if self.step is TraceStage.MAP and not self._shows_a_grid else "")
        )

    def next_step(self) -> None:
        if self.step is TraceStage.MAP:
            self.task_bar.start("Laying the map…", self.tracer.prepare, lambda _: self._apply())
        else:
            self._straighten(snaps=self.corner_panel.snapping.isChecked())

    def _straighten(self, *, snaps: bool) -> None:
        if self._page:
            read = partial(self._read, self._page.picture, self.corners.handles, snaps)
            self.task_bar.start("Straightening…", read, self._show_board)

    # The picture

    def _browse(self) -> None:
        folder = self._page.path.parent if self._page else None
        choose_file(self, "The mission's page", f"Pictures and PDFs ({PATTERNS})", self.open_file, folder)

    def _open_page(self, number: int) -> None:
        if self._page:
            self.open_file(self._page.path, number)

    def _turn(self) -> None:
        if page := self._page:
            self.task_bar.stop()
            turned = page._replace(picture=page.picture.transpose(Image.Transpose.ROTATE_270), found=None)
            self._show_page(turned)
            if self.tracer.snaps:
                self.task_bar.start(
                    "Looking for the board…", partial(self._searched, turned), self._show_page
                )

    def _searched(self, page: _Page, progress: Progress) -> _Page:
        lattice = self.tracer.lattice
        return (
            page._replace(found=find_corners(page.picture, lattice, progress)) if self.tracer.snaps else page
        )

    def _show_page(self, page: _Page) -> None:
        self._keep_placement()
        self._page = page
        self.tracer.reset()
        self.corners.show_page(page.picture)
        if page.found:
            self.corners.place(page.found)
        self._resume_placement(page.picture)
        self.corner_panel.show_page(page.number, page.out_of)
        self._go_to(TraceStage.CORNERS)
        if not self.corner_panel.page.hasFocus():
            self.corners.setFocus()
        if self.tracer.snaps and not page.found:
            self.say_problem(_NO_BOARD)
        elif page.found and page.out_of == 1 and not self.tracer.lattice.refusal(self.corners.handles):
            self._straighten(snaps=False)  # In a book, the player may be leafing past this page.

    def _placement(self) -> Placement:
        return Placement([(float(x), float(y)) for x, y in self.corners.handles], dict(self.tracer.examples))

    def _resume_placement(self, picture: Image.Image) -> None:
        """Cancel, a crash or a wrong turn loses nothing: the work comes back with its picture."""
        self._placement_file = placement_file(picture.tobytes(), " ".join(self.tracer.corner_names()))
        kept = read_record(self._placement_file, Placement)
        if kept and len(kept.corners) == len(self.corners.handles):
            self.corners.place(list(kept.corners))
            self.tracer.resume(kept.examples)
        self._kept = self._placement()

    def _keep_placement(self) -> None:
        if self._page and (placement := self._placement()) != self._kept:
            with suppress(FlareboardError):  # Tracing works without it, and the editor reports a full disk.
                write_record(self._placement_file, placement)
                self._kept = placement

    # The map

    def _read(self, picture: Image.Image, handles: Quad, snaps: bool, progress: Progress) -> _Reading:
        lattice = self.tracer.lattice
        snapped = settled(picture, lattice, handles, lambda share: progress(share / 2)) if snaps else handles
        handles = snapped or handles
        findings = self.tracer.analyse(picture, handles, lambda share: progress((1 + share) / 2))
        straight = straighten(picture, lattice, handles, lattice.pitch)
        return _Reading(handles, straight, findings, snapped is not None)

    def _show_board(self, reading: _Reading) -> None:
        self.corners.place(reading.handles)
        self.board.show_board(reading.straight)
        self._shows_a_grid = reading.shows_a_grid
        self.tracer.begin(reading.straight, reading.findings)
        self._go_to(TraceStage.MAP)
        self.board.setFocus()

    def _apply(self) -> None:
        self._controller.lay_picture(
            self.board.image, self.board.extent, self.tracer.mission(), self._whole_page()
        )
        self.tracer.applied()
        self.accept()

    def lay_picture(self) -> None:
        self._controller.lay_picture(self.board.image, self.board.extent, page=self._whole_page())
        self.accept()

    def _whole_page(self) -> bytes:
        assert self._page is not None
        self._page.picture.save(jpeg := BytesIO(), "JPEG", quality=_PAGE_QUALITY)
        return jpeg.getvalue()


def open_trace_dialog(controller: EditorController, parent: QWidget, path: Path | None = None) -> None:
    with basic.problems_shown(parent):
        dialog = TraceDialog(controller, load_map_view(controller.mission.game).tracer(controller), parent)
        dialog.open()
        if path is not None:
            dialog.open_file(path)
