"""A page that takes the board's place, for changing what does not lie on it, such as an inventory."""

from abc import ABC, abstractmethod

from PySide6.QtCore import QEvent, QObject

from flareboard.ui.base.widgets.painted_panel import PaintedPanel
from flareboard.ui.model.match_controller import MatchController
from flareboard.ui.screens.play.board_area import BoardArea
from flareboard.ui.screens.play.tools.tool import Tool


class Page(PaintedPanel):
    """The bar and the panels stay, so Undo and the log work as ever. `draw` fills its height."""

    def __init__(self, controller: MatchController, board_area: BoardArea) -> None:
        super().__init__(board_area)
        self.controller, self._board_area, self._board = controller, board_area, board_area.board
        self.hide()
        self._board.installEventFilter(self)

    def tool(self) -> Tool | None:
        """The tool whose bar goes with it, if it is wanted now."""
        raise NotImplementedError

    def cover_board(self, covers: bool) -> None:
        had_focus, area = self.hasFocus(), self._board_area
        area.is_covered = covers
        if covers and self.isHidden():
            area.clear_spotlight()
            for widget in (self, area.hovered_card, area.notice_plate):
                widget.raise_()
        self._board.setFocusProxy(self if covers else None)  # type: ignore[arg-type]
        if had_focus and not covers:
            self._board.setFocus()  # Before hiding, which would pass it on as Tab does.
        self.setVisible(covers)
        if covers:
            self._fit()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.Move) and not self.isHidden():
            self._fit()
        return False

    def _fit(self) -> None:
        self.move(self._board.pos())
        self.setFixedSize(self._board.size())
        self.redraw()


class PageProvider(ABC):
    @abstractmethod
    def page(self, controller: MatchController, board_area: BoardArea) -> Page:
        """Called once, when play starts."""
