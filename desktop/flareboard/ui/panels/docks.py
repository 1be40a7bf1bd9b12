"""The panels, docked round the board."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QDockWidget, QMainWindow, QScrollArea, QWidget

from flareboard.ui import preferences
from flareboard.ui.panels.decks import DeckPanel
from flareboard.ui.panels.log import LogPanel
from flareboard.ui.panels.objectives import ObjectiveList
from flareboard.ui.panels.panel import PADDING
from flareboard.ui.panels.team import TeamPanel
from flareboard.ui.panels.tracks import TrackPanel
from flareboard.ui.play.seat import Seat
from flareboard.ui.view.game_view import Dock
from flareboard.ui.widgets import basic
from flareboard.ui.widgets.canvas import Canvas

_LEFT, _RIGHT = Qt.DockWidgetArea.LeftDockWidgetArea, Qt.DockWidgetArea.RightDockWidgetArea
_WIDTHS = {_LEFT: 200, _RIGHT: 214}  # Leaves the board 60% of a 1366x768 window.
_SEPARATOR = 2
ROOM_AT_LEFT, ROOM_AT_RIGHT = _WIDTHS[_LEFT] + _SEPARATOR, _WIDTHS[_RIGHT] + _SEPARATOR
_TITLE_HEIGHT = 24
_SHORTEST_LOG = 130
_LAYOUT_VERSION = 1


class Docks(QMainWindow):
    """Each panel is as tall as what it shows, and the last of each column takes the rest."""

    def __init__(self, seat: Seat, stage: QWidget) -> None:
        super().__init__()
        self.setWindowFlags(Qt.WindowType.Widget)
        self.setCentralWidget(stage)
        self.setDockOptions(QMainWindow.DockOption.AllowTabbedDocks)
        self._key = f"docks/{seat.look.game_id}"
        self.log = LogPanel(seat)
        mission = basic.holder(basic.column(ObjectiveList(seat), TrackPanel(seat), spacing=2))
        shared = [
            Dock("Team", TeamPanel(seat), left=True),
            Dock("Mission", mission),
            Dock("Decks", DeckPanel(seat)),
        ]
        listed = [*shared, *seat.view.take_seat(seat), Dock("Log", self.log)]
        placed = {dock.replaces or dock.title: dock for dock in listed}
        panels = {dock.title: dock for dock in placed.values()}
        self.docks = {title: self._add(panel) for title, panel in panels.items()}
        self._contents = {self.docks[title]: panel.widget for title, panel in panels.items()}
        self._heights: list[int] = []
        self._first_layout = self.saveState(_LAYOUT_VERSION)
        self._restored = self.restoreState(preferences.blob(self._key), _LAYOUT_VERSION)
        for canvas in self.findChildren(Canvas):
            canvas.regrown.connect(self._fit_heights, Qt.ConnectionType.QueuedConnection)

    def remember_layout(self) -> None:
        preferences.remember(self._key, self.saveState(_LAYOUT_VERSION))

    def reset_layout(self) -> None:
        self.restoreState(self._first_layout, _LAYOUT_VERSION)
        self._fit_widths()
        self._heights = []
        self._fit_heights()

    def showEvent(self, event: QShowEvent) -> None:
        if not self._restored:
            self._fit_widths()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._heights = []
        self._fit_heights()

    def _add(self, panel: Dock) -> QDockWidget:
        dock = QDockWidget(panel.title, self)
        dock.setObjectName(panel.title)
        dock.setMinimumWidth(170)
        if panel.widget is self.log:
            dock.setTitleBarWidget(grip := basic.holder(basic.row(margin=2)))
            grip.setCursor(Qt.CursorShape.SizeAllCursor)
            dock.setWidget(self.log)
        else:
            title = basic.heading(panel.title)
            title.setIndent(PADDING)
            title.setFixedHeight(_TITLE_HEIGHT)
            dock.setTitleBarWidget(basic.holder(basic.row(title)))
            area = basic.scrolling(basic.holder(basic.column(panel.widget, basic.STRETCH, spacing=0)))
            area.setMinimumHeight(30)
            dock.setWidget(area)
        self.addDockWidget(_LEFT if panel.left else _RIGHT, dock)
        return dock

    def _column(self, area: Qt.DockWidgetArea) -> list[QDockWidget]:
        docked = [dock for dock in self.docks.values() if not dock.isHidden() and not dock.isFloating()]
        return [dock for dock in docked if self.dockWidgetArea(dock) == area]

    def _fit_widths(self) -> None:
        for area, width in _WIDTHS.items():
            docks = self._column(area)
            self.resizeDocks(docks, [width] * len(docks), Qt.Orientation.Horizontal)

    def _fit_heights(self) -> None:
        wanted = {dock: self._wanted_height(dock) for dock in self.docks.values()}
        if list(wanted.values()) == self._heights:
            return
        self._heights = list(wanted.values())
        for area in _WIDTHS:
            if docks := self._column(area):
                heights = [wanted[dock] for dock in docks]
                heights[-1] += max(0, self.height() - sum(heights) - _SEPARATOR * (len(docks) - 1))
                self.resizeDocks(docks, heights, Qt.Orientation.Vertical)

    def _wanted_height(self, dock: QDockWidget) -> int:
        if not isinstance(dock.widget(), QScrollArea):
            return _SHORTEST_LOG
        content = self._contents[dock]
        return max(content.minimumSizeHint().height(), content.minimumHeight()) + _TITLE_HEIGHT + 2
