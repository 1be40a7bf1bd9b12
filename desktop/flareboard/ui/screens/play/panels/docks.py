"""The panels, docked round the board."""

from PySide6.QtCore import QByteArray, QChildEvent, QEvent, Qt, QTimer
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QApplication, QDockWidget, QMainWindow, QMenu, QScrollArea, QTabBar, QWidget

from flareboard.ui.base import preferences
from flareboard.ui.base.sizes import DOCK_SEPARATOR, LEFT_DOCKS, RIGHT_DOCKS, panel_growth
from flareboard.ui.base.widgets import basic
from flareboard.ui.base.widgets.controls import WheelFilter
from flareboard.ui.base.widgets.painted_panel import PaintedPanel
from flareboard.ui.model.match_controller import MatchController
from flareboard.ui.screens.play.panels.checklist import ChecklistPanel
from flareboard.ui.screens.play.panels.closed_tabs import ClosedTabs, title_bar
from flareboard.ui.screens.play.panels.column_heights import TITLE_HEIGHT, distribute_height
from flareboard.ui.screens.play.panels.decks import DeckPanel
from flareboard.ui.screens.play.panels.dock_provider import DECKS, LOG, MISSION, TEAM, Dock, DockProvider
from flareboard.ui.screens.play.panels.lesson import LessonPanel
from flareboard.ui.screens.play.panels.log import LogPanel
from flareboard.ui.screens.play.panels.objectives import ObjectiveList, RuleList
from flareboard.ui.screens.play.panels.team import TeamPanel
from flareboard.ui.screens.play.panels.tracks import TrackPanel

_LEFT, _RIGHT = Qt.DockWidgetArea.LeftDockWidgetArea, Qt.DockWidgetArea.RightDockWidgetArea
_WIDTHS = {_LEFT: LEFT_DOCKS, _RIGHT: RIGHT_DOCKS}
_NARROWEST = 170
_SHORTEST_LOG = 130
_LAYOUT_VERSION = 1
# Our title bars replace Qt's, whose icons each dock would otherwise read from files several times.
_NO_TITLE_ICONS = "QDockWidget { titlebar-close-icon: none; titlebar-normal-icon: none; }"
_LESSON, _CHECKLIST, _RULES = "Lesson", "Checklist", "rules"
_LESSON_MARGIN = 3
_LAYOUT_PASSES = 4  # Each takes a change one parent further up.
_SCROLL_BAR = 8  # Once it shows it narrows the text, which then goes on needing it.


class Docks(QMainWindow):
    """Each panel is as tall as what it shows, and the log, or else the last of a column, takes the rest."""

    def __init__(self, controller: MatchController, board_area: QWidget) -> None:
        super().__init__()
        self.setWindowFlags(Qt.WindowType.Widget)
        self.setStyleSheet(_NO_TITLE_ICONS)
        self.setCentralWidget(board_area)
        self.setDockOptions(QMainWindow.DockOption.AllowTabbedDocks)
        self._key = f"docks/{controller.game_art.game_id}"
        self.log = LogPanel(controller)
        self.lesson_panel = LessonPanel(controller)
        mission = basic.container(basic.column(ObjectiveList(controller), TrackPanel(controller), spacing=2))
        setup = controller.match.setup
        texts = setup.game.special_rules(setup.mission, setup.box)
        rules = RuleList(controller, texts) if texts else None
        shared = [
            Dock(TEAM, "Team", TeamPanel(controller), left=True),
            Dock(MISSION, "Mission", mission),
            *([Dock(_RULES, "Special rules", rules)] if rules else []),
            Dock(DECKS, "Decks", DeckPanel(controller)),
        ]
        own = controller.view.docks(controller) if isinstance(controller.view, DockProvider) else []
        panels = {each.replaces or each.id: each for each in [*shared, *own]}
        self.docks = {panel.id: self._add(panel) for panel in panels.values()}
        self._contents = {self.docks[panel.id]: panel.widget for panel in panels.values()}
        most = controller.view.most_heroes_over_checklist
        heroes = len(setup.game.seating().heroes(controller.play))
        fits_under_team = heroes <= most
        self._lesson_fits_under_team = heroes <= controller.view.most_heroes_over_lesson
        if most and not fits_under_team:
            self._key += "-large-team"  # A smaller team's layout would put it back.
        self.checklist = ChecklistPanel(controller)
        self._checklist = self._add_fixed(
            _CHECKLIST,
            basic.container(basic.column(self.checklist, basic.STRETCH, spacing=0)),
            _LEFT if fits_under_team else _RIGHT,
        )
        self.docks[LOG] = self._add(Dock(LOG, "Log", self.log))
        self._lesson = self._add_fixed(_LESSON, self.lesson_panel, _RIGHT, margin=_LESSON_MARGIN)
        self._checklist.setVisible(self.checklist.is_wanted)
        self._controller = controller
        self._decks_set_aside = False
        self._put_away = QByteArray()  # The layout to come back to from full screen.
        self._growth = 1.0  # What the columns' widths have been multiplied by, for a large window.
        self.closed_tabs = ClosedTabs(self.docks.values())
        self.addToolBar(Qt.ToolBarArea.RightToolBarArea, self.closed_tabs)
        for dock in self.docks.values():
            dock.toggleViewAction().triggered.connect(self._show_fixed)
        self._heights: list[int] = []
        self._first_layout = self.saveState(_LAYOUT_VERSION)
        self._restored = False
        self._show_decks()
        self._fit_widths()  # Already now, or each panel would first be drawn at its narrowest.
        self.lesson_panel.turned.connect(self._show_fixed)
        controller.changed.connect(self._show_checklist)
        controller.changed.connect(self._show_decks)
        for painted in self.findChildren(PaintedPanel):
            painted.height_changed.connect(self._fit_heights, Qt.ConnectionType.QueuedConnection)

    def menu(self) -> QMenu:
        menu = QMenu(self)
        menu.addActions([dock.toggleViewAction() for dock in self.docks.values()])
        return menu

    def restore_layout(self) -> None:
        self._restored = self.restoreState(preferences.blob(self._key), _LAYOUT_VERSION)
        if self._restored:
            self._growth = max(1, preferences.number(f"{self._key}-percent") / 100)
            if _RULES in self.docks and not preferences.text(f"{self._key}-has-rules"):
                # The layout is from missions without them, so Qt has put them last.
                self.splitDockWidget(self.docks[MISSION], self.docks[_RULES], Qt.Orientation.Vertical)
        self._show_fixed()
        self._grow()

    def remember_layout(self) -> None:
        preferences.remember(self._key, self._layout())
        preferences.remember(f"{self._key}-percent", str(round(100 * self._growth)))
        if _RULES in self.docks:
            preferences.remember(f"{self._key}-has-rules", "yes")

    def reset_layout(self) -> None:
        self.restoreState(self._first_layout, _LAYOUT_VERSION)
        self._show_fixed()
        self._fit_widths()
        QTimer.singleShot(0, self, self._refit)  # Once the panels that were closed are back in their columns.

    def put_away(self) -> None:
        """Leave only the Checklist and any lesson."""
        self._put_away = self._layout()
        self.closed_tabs.hide()
        self._decks_set_aside = False
        for dock in self.docks.values():
            dock.hide()

    def bring_back(self) -> None:
        self.lay_out_now()  # Or the Checklist's large width would still be the least.
        self.restoreState(self._put_away, _LAYOUT_VERSION)
        self._put_away = QByteArray()
        self._show_fixed()

    def enlarge_checklist(self, factor: float) -> None:
        self.checklist.enlarge(factor)
        self._checklist.setMinimumWidth(round(_NARROWEST * factor))
        self._show_checklist()

    def lay_out_now(self) -> None:
        """A changed scene paints the window ahead of pending layouts, which would then paint it again."""
        for _ in range(_LAYOUT_PASSES):
            QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
            QApplication.sendPostedEvents(self, QEvent.Type.MetaCall)
        QApplication.sendPostedEvents(None, QEvent.Type.UpdateLater)  # From each widget that was just shown.

    def childEvent(self, event: QChildEvent) -> None:
        if event.polished() and isinstance(tabs := event.child(), QTabBar):
            tabs.installEventFilter(WheelFilter(tabs))

    def showEvent(self, event: QShowEvent) -> None:
        if not self._restored:
            self._fit_widths()
        self._grow()
        self._refit()  # Only now has the style sheet reached the lesson, and set its height.

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._grow()
        self._refit()

    def _add(self, panel: Dock) -> QDockWidget:
        dock = QDockWidget(panel.title, self)
        dock.setObjectName(panel.id)
        dock.setMinimumWidth(_NARROWEST)
        for part in (panel.widget, *panel.widget.findChildren(PaintedPanel)):
            part.setAccessibleName(part.accessibleName() or panel.title)
        dock.setTitleBarWidget(title_bar(dock, TITLE_HEIGHT))
        if panel.widget is self.log:
            dock.setWidget(self.log)
        else:
            area = basic.scroll_area(basic.column(panel.widget, basic.STRETCH, spacing=0))
            area.setMinimumHeight(30)
            dock.setWidget(area)
        self.addDockWidget(_LEFT if panel.left else _RIGHT, dock)
        return dock

    def _add_fixed(self, name: str, widget: QWidget, area: Qt.DockWidgetArea, margin: int = 0) -> QDockWidget:
        """One that the game shows and hides. It lies beside the board, so that it covers none of it."""
        dock = QDockWidget(name, self)
        dock.setObjectName(name)
        dock.setFeatures(QDockWidget.DockWidgetFeature.NoDockWidgetFeatures)
        dock.setTitleBarWidget(QWidget())
        dock.setWidget(basic.scroll_area(basic.column(widget, margin=margin)))
        self.addDockWidget(area, dock)
        return dock

    def _show_fixed(self) -> None:
        is_on_screen = self._controller.play.state.settings.way == "screen"  # Else the Checklist is long.
        area = _LEFT if self._lesson_fits_under_team and is_on_screen else _RIGHT
        if self.dockWidgetArea(self._lesson) != area:
            self.addDockWidget(area, self._lesson)
        self._lesson.setVisible(self.lesson_panel.lesson is not None)
        self._checklist.setVisible(self.checklist.is_wanted)
        self._show_decks()
        self._show_closed()
        self._refit()

    def _show_closed(self) -> None:
        """Not those that the Tracker or full screen has set aside."""
        hidden = [dock for dock in self.docks.values() if dock.isHidden() and self._put_away.isEmpty()]
        self.closed_tabs.show_for([dock for dock in hidden if dock.toggleViewAction().isEnabled()])

    def _show_decks(self) -> None:
        """The Tracker draws no cards, so its counts would be wrong."""
        decks, is_tracker = self.docks[DECKS], self._controller.play.is_tracker
        decks.toggleViewAction().setEnabled(not is_tracker)
        if not decks.isHidden() if is_tracker else self._decks_set_aside:
            self._decks_set_aside = is_tracker
            decks.setHidden(is_tracker)
            self._refit()

    def _layout(self) -> QByteArray:
        """As the player has arranged it, whatever the way to play."""
        if self._decks_set_aside:
            self.docks[DECKS].show()
        layout = self.saveState(_LAYOUT_VERSION)
        self._show_decks()
        return layout

    def _show_checklist(self) -> None:
        if self._checklist.isHidden() == self.checklist.is_wanted:
            self._show_fixed()

    def _all(self) -> list[QDockWidget]:
        """From top to bottom."""
        *panels, log = self.docks.values()
        return [*panels, self._checklist, log, self._lesson]

    def _column(self, area: Qt.DockWidgetArea) -> list[QDockWidget]:
        docked = [dock for dock in self._all() if not dock.isHidden() and not dock.isFloating()]
        return [dock for dock in docked if self.dockWidgetArea(dock) == area]

    def _fit_widths(self) -> None:
        self._growth = panel_growth(self.width())
        for area, width in _WIDTHS.items():
            self._set_width(area, width * self._growth)

    def _grow(self) -> None:
        """The columns keep their share of a large window, whatever widths the player has given them."""
        growth = panel_growth(self.width())
        if growth != self._growth and self.isVisible() and self._put_away.isEmpty():
            self.lay_out_now()
            widths = {area: dock.width() for area in _WIDTHS for dock in self._column(area)[:1]}
            for area, width in widths.items():
                self._set_width(area, width * growth / self._growth)
            self._growth = growth

    def _set_width(self, area: Qt.DockWidgetArea, width: float) -> None:
        docks = self._column(area)
        self.resizeDocks(docks, [round(width)] * len(docks), Qt.Orientation.Horizontal)

    def _refit(self) -> None:
        self._heights = []
        self._fit_heights()

    def _fit_heights(self) -> None:
        wanted = {
            dock: max(self._wanted_height(dock), dock.minimumSizeHint().height()) for dock in self._all()
        }
        if (heights := [*wanted.values(), self.checklist.news_height]) == self._heights:
            return
        self._heights = heights
        for area in _WIDTHS:
            if docks := self._column(area):
                column, news = {dock: wanted[dock] for dock in docks}, self.checklist.news_height
                heights = distribute_height(column, self.height(), self._lesson, self._checklist, news)
                self.resizeDocks(docks, heights, Qt.Orientation.Vertical)

    def _wanted_height(self, dock: QDockWidget) -> int:
        if dock is self._lesson:
            width = dock.width() if dock.isVisible() else _WIDTHS[self.dockWidgetArea(dock)]
            edges = 2 * _LESSON_MARGIN
            needed = self.lesson_panel.heightForWidth(width - edges - _SCROLL_BAR)
            return max(needed, self.lesson_panel.minimumSizeHint().height()) + edges + DOCK_SEPARATOR
        if dock is self._checklist:
            return self.checklist.minimumHeight() + 2
        if not isinstance(dock.widget(), QScrollArea):
            return _SHORTEST_LOG
        content = self._contents[dock]
        shown = max(content.minimumSizeHint().height(), content.minimumHeight()) + TITLE_HEIGHT + 2
        return max(shown, dock.minimumSizeHint().height())  # Or it would take the difference from another.
