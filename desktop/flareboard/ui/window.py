"""The one window, which shows the home screen, the set-up screen, a table or the editor.

A launch into a game draws the board before anything else, so the rest is imported when it is first wanted.
"""

from __future__ import annotations

import gc
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication, QDeadlineTimer, QEventLoop, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QShowEvent
from PySide6.QtWidgets import QFileDialog, QMainWindow, QWidget

from flareboard.errors import FlareboardError
from flareboard.files import packs
from flareboard.files.records import update_records
from flareboard.files.save_file import DamagedSaveError
from flareboard.files.saves import SUFFIX, open_saved_match, start_saved_match
from flareboard.games import GAMES
from flareboard.table.luck import fresh_luck
from flareboard.table.match import Match
from flareboard.table.setup import Setup
from flareboard.table.state import Settings
from flareboard.tools.targets import Target, mission_setup, resolve_target
from flareboard.ui.base import preferences, theme
from flareboard.ui.base.art import GameArt
from flareboard.ui.base.sizes import AROUND_THE_BOARD, SMALLEST_WINDOW
from flareboard.ui.base.widgets import basic
from flareboard.ui.base.widgets.focus import commit_typing
from flareboard.ui.base.widgets.input_guard import InputGuard
from flareboard.ui.dialogs.save_recovery import offer_backup, play_or_step_back
from flareboard.ui.model import load_view
from flareboard.ui.model.match_controller import MatchController
from flareboard.ui.screens.editor.launcher import EditorLauncher
from flareboard.ui.screens.home.importing import keep_and_set_up
from flareboard.ui.screens.home.notices import tell_of_damaged_box
from flareboard.ui.screens.play.board_area import BoardArea

if TYPE_CHECKING:
    from flareboard.ui.menu_bar import Menus
    from flareboard.ui.screens.home.lobby import Lobby
    from flareboard.ui.screens.play.screen import PlayScreen

_OWN_SUFFIXES = (SUFFIX, packs.SUFFIX, ".toml")  # Any other file dropped on the editor is a picture to trace.
_LONGEST_WAIT_TO_APPEAR = 500  # Milliseconds
_SWEEP_AFTER = 400  # Milliseconds. By then the next screen is drawn.


def _sweep() -> None:
    """What survives is set aside until the next sweep, which keeps the collections during play short."""
    gc.unfreeze()
    gc.collect()
    gc.freeze()


class Window(QMainWindow):
    board_drawn = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.game_id = ""
        self.table: PlayScreen | None = None
        self.setWindowIcon(GameArt().icon("logo"))
        self.setAcceptDrops(True)
        self.setMinimumSize(SMALLEST_WINDOW)
        self._input_guard = InputGuard(self)
        self.editor = EditorLauncher(self)
        # A screen that is left keeps its pictures in cycles, which the collector would seldom come round to.
        self.sweeper = QTimer(self, singleShot=True, interval=_SWEEP_AFTER)
        self.sweeper.timeout.connect(_sweep)

    @cached_property
    def menus(self) -> Menus:
        from flareboard.ui.menu_bar import Menus

        return Menus(self)

    @cached_property
    def lobby(self) -> Lobby:
        from flareboard.ui.screens.home.lobby import Lobby

        return Lobby(self)

    # Screens

    def go_home(self) -> None:
        if self.held_back(self.go_home):
            return
        self.editor.close()
        self._leave_table()
        self.lobby.show_home()

    def set_up(self, mission_id: str) -> None:
        """A mission that cannot be played opens in the editor, which lists why."""
        try:
            self.show_setup(mission_setup(mission_id))
        except FlareboardError:
            self.editor.edit(mission_id)

    def start(self, setup: Setup, settings: Settings) -> None:
        with self.problems_shown():
            self.play(start_saved_match(setup, fresh_luck(), settings))
            tell_of_damaged_box(self, setup.game.id)

    def open_file(self, path: Path) -> None:
        in_play = self.table.save_path if self.table else None
        if (in_play and in_play.resolve() == path.resolve()) or self.held_back(lambda: self.open_file(path)):
            return
        with self.problems_shown():
            target = resolve_target(str(path))
            if target.kind == "mission":
                keep_and_set_up(self, target, self.show_setup)
            else:
                self.open_target(target)

    def open_target(self, target: Target, *, board_first: bool = False) -> None:
        """Go straight to the table. Raises FlareboardError if that cannot be done."""
        play = partial(self.play, board_first=board_first)
        if target.kind == "save" and target.path:
            play_or_step_back(self, open_saved_match(target.path), self.play, first_try=play)
        else:
            target.keep()
            settings = Settings(rulings=preferences.rulings(target.setup.game))
            play(start_saved_match(target.setup, target.luck(fresh_luck().seed), settings))
            tell_of_damaged_box(self, target.setup.game.id)

    def play(self, match: Match, *, board_first: bool = False) -> None:
        board_area = BoardArea(MatchController(match, load_view(match.setup.game.id)))
        if board_first:
            self._show_board_alone(board_area)
        from flareboard.ui.screens.play.screen import PlayScreen

        if self.table:
            self.table.docks.remember_layout()  # The new table reads it before this one is left.
        table = PlayScreen(board_area)
        for signal in (
            table.controller.advanced,
            table.controller.changed,
            table.controller.selection_changed,
        ):
            signal.connect(self.menus.refresh)
        table.board_area.end_screen.home_wanted.connect(self.go_home)
        table.board_area.end_screen.again_wanted.connect(lambda: self._play_again(match.setup))
        self._mount(table, match.setup.game.id, match.setup.mission.title)
        self.table = table
        self.menus.refresh()
        table.tool_manager.update_tool()

    def _show_board_alone(self, board_area: BoardArea) -> None:
        """At launch, the board need not wait for its menus, panels or legal moves, which load networkx."""
        frame = basic.container(basic.column(board_area))
        frame.setContentsMargins(AROUND_THE_BOARD)
        self._mount(
            frame, board_area.controller.game_art.game_id, board_area.controller.match.setup.mission.title
        )
        self.show()
        patience = QDeadlineTimer(_LONGEST_WAIT_TO_APPEAR)
        while not self.windowHandle().isExposed() and not patience.hasExpired():
            QCoreApplication.processEvents(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
        self.repaint()
        self.board_drawn.emit()

    def _play_again(self, setup: Setup) -> None:
        if self.editor.is_waiting:
            self.editor.go_back()
        elif not self.held_back(lambda: self._play_again(setup)):
            self.show_setup(setup)
            self.lobby.take_up_my_box()

    def show_setup(self, setup: Setup) -> None:
        self.lobby.show_setup(setup)

    def show_screen(self, screen: QWidget, game_id: str, title: str) -> None:
        self._mount(screen, game_id, title)
        self.menus.refresh()

    def _mount(self, screen: QWidget, game_id: str, title: str) -> None:
        self._leave_table()
        self.editor.close()
        self.game_id = game_id
        style = theme.style_sheet(GAMES[game_id].accent if game_id else theme.ACCENT)
        if style != self.styleSheet():
            self.setStyleSheet(style)
        self.name_screen(title)
        self.setCentralWidget(screen)
        screen.show()
        self.sweeper.start()

    def name_screen(self, title: str) -> None:
        self.setWindowTitle(f"{title} – Flareboard" if title else "Flareboard")

    def show_fault(self, error: Exception) -> bool:
        """Whether there was a table to show it on."""
        if table := self.table:
            table.faults.show_fault(error)
        return table is not None

    def held_back(self, leave: Callable[[], object]) -> bool:
        """Whether work is kept nowhere. If so, the player is asked, and `leave` may follow."""
        commit_typing()
        if editor := self.editor.screen:
            return editor.save_controller.holds_back(leave)
        return self.table is not None and self.table.saving.holds_back(leave)

    def _leave_table(self) -> None:
        if table := self.table:
            table.leave()
            if table.controller.present.state.outcome:
                update_records()  # Now, as the save may be gone by the next launch.
            self.table = None
            self.takeCentralWidget().deleteLater()

    # Dialogs

    def show_saves(self) -> None:
        from flareboard.ui.dialogs.saved_games import SavesDialog

        dialog = SavesDialog(self.table.save_path if self.table else None, self)
        dialog.picked.connect(self.open_file)
        dialog.timeline_wanted.connect(self._open_timeline)
        dialog.open()

    def _open_timeline(self, save: Path) -> None:
        self.open_file(save)
        if (table := self.table) and table.save_path and table.save_path.resolve() == save.resolve():
            table.timeline.open()

    def pick_file(self) -> None:
        kinds = f"Saves, packs and missions (*{SUFFIX} *{packs.SUFFIX} *.toml);;All files (*)"
        if name := QFileDialog.getOpenFileName(self, "Open", str(Path.home()), kinds)[0]:
            self.open_file(Path(name))

    def show_my_box(self) -> None:
        from flareboard.ui.dialogs.box.my_box import MyBoxDialog

        if self.table:
            self.table.timeline.close()  # Corrections reach the game in play.
        with self.problems_shown():
            dialog = MyBoxDialog(self.game_in_view(), self.table.controller if self.table else None, self)
            if editor := self.editor.shown:
                dialog.finished.connect(editor.controller.reload_box)
            dialog.finished.connect(self.lobby.take_up_my_box)
            dialog.open()

    def share_mission(self) -> None:
        from flareboard.ui.dialogs.sharing import share

        if table := self.table:
            share(table.controller.match.setup.mission, table.controller.play.box, self)
        elif editor := self.editor.shown:
            editor.export()
        elif setup := self.lobby.setup:
            share(setup.mission, setup.box, self)
        else:
            basic.show_message(self, "Share as a pack", "Pick the mission that you want to share first.")

    def game_in_view(self) -> str:
        return home.game_id if (home := self.lobby.home) else self.game_id

    @contextmanager
    def problems_shown(self) -> Iterator[None]:
        try:
            yield
        except DamagedSaveError as damage:
            offer_backup(self, damage, self.play)
        except FlareboardError as error:
            basic.show_problem(self, str(error))

    # Qt's events

    def showEvent(self, event: QShowEvent) -> None:
        self._input_guard.watch(self.windowHandle())

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        path = Path(next(url for url in event.mimeData().urls() if url.isLocalFile()).toLocalFile())
        if (editor := self.editor.shown) and editor.map and path.suffix.lower() not in _OWN_SUFFIXES:
            editor.trace(path)
        else:
            self.open_file(path)

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.held_back(self.close):
            event.ignore()
            return
        self.editor.close()
        self._leave_table()
        preferences.remember("geometry", self.saveGeometry())
