"""The one window. It shows one Screen at a time, and is the Navigator through which they lead to each other.

Each screen is imported when first shown, so that a launch loads only its own.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QPixmapCache, QShowEvent
from PySide6.QtWidgets import QMainWindow

from flareboard import garbage
from flareboard.errors import FlareboardError
from flareboard.files import sheets
from flareboard.files.box_packs import is_box_pack
from flareboard.files.campaign_packs import import_campaign, is_campaign_file
from flareboard.files.save_file import DamagedSaveError
from flareboard.files.saves import open_saved_match, start_saved_match
from flareboard.table.luck import Luck, fresh_luck
from flareboard.table.match import Match
from flareboard.table.setup import Setup
from flareboard.table.state import Settings, Way
from flareboard.tools.editing.session import Session
from flareboard.tools.targets import Target, mission_setup, resolve_target
from flareboard.ui.base import preferences, text_size, theme
from flareboard.ui.base.art import GameArt
from flareboard.ui.base.sizes import SMALLEST_WINDOW
from flareboard.ui.base.widgets import basic
from flareboard.ui.base.widgets.focus import commit_typing
from flareboard.ui.base.widgets.input_guard import InputGuard
from flareboard.ui.common_actions import common_actions
from flareboard.ui.dialogs.save_recovery import offer_backup, play_or_step_back
from flareboard.ui.menu_bar import MenuBar
from flareboard.ui.model.last_choices import with_last_choices
from flareboard.ui.model.screen import Bookmark, Screen
from flareboard.ui.screens.editor.launcher import EditorLauncher
from flareboard.ui.screens.home.notices import tell_of_damaged_box

_COLLECT_AFTER = 400  # Milliseconds after a screen is left. By then the next is drawn.


class Window(QMainWindow):
    def __init__(self) -> None:
        super().__init__()
        self.editor = EditorLauncher(self)
        self.reopen_at: list[Bookmark] = []  # Set once it has closed for another text size.
        self._screens: list[Screen] = []  # The one on show is last. An editor waits beneath its trial.
        self._input_guard = InputGuard(self)
        self._collector = QTimer(self, singleShot=True, interval=_COLLECT_AFTER)
        self._collector.timeout.connect(garbage.collect_all)
        self.menus = MenuBar(self, common_actions(self, self, self._change_text_size), self.back_to_editor)
        self.setMenuBar(self.menus)
        self.setWindowIcon(GameArt().icon("logo"))
        self.setAcceptDrops(True)
        self.setMinimumSize(SMALLEST_WINDOW)

    @property
    def current_screen(self) -> Screen:
        return self._screens[-1]

    # Going to a screen

    def go_home(self) -> None:
        from flareboard.ui.screens.home.screen import HomeScreen

        if self.confirm_leave(self.go_home):
            edited = self._screens[-1].edited_mission if self._screens else ""
            self._leave_screens()  # First, so that the home screen lists the game as it was left.
            self._push(HomeScreen(self, edited))

    def set_up(self, mission_id: str) -> None:
        try:
            self.show_setup(with_last_choices(mission_setup(mission_id)))
        except FlareboardError:
            self.editor.edit(mission_id)

    def show_setup(self, setup: Setup) -> None:
        from flareboard.ui.screens.home.setup_screen import SetupScreen

        self._replace(SetupScreen(self, setup))

    def show_campaigns(self, game_id: str, campaign_id: str = "") -> None:
        from flareboard.ui.screens.campaigns.screen import CampaignsScreen

        if self.confirm_leave(partial(self.show_campaigns, game_id, campaign_id)):
            self._replace(CampaignsScreen(self, game_id, campaign_id))

    def start(self, setup: Setup, settings: Settings) -> None:
        with self.problems_shown():
            self._start(setup, fresh_luck(), settings)

    def play(self, match: Match) -> None:
        must_collect = self._collector.isActive() or any(screen.save_path for screen in self._screens)
        self._replace(self._play_screen(match))
        if not must_collect:  # Only a game leaves enough behind to stall the first move for.
            self._collector.stop()
            garbage.keep_all()

    def play_again(self, setup: Setup) -> None:
        if len(self._screens) > 1:
            self.back_to_editor()
        elif self.confirm_leave(partial(self.play_again, setup)):
            self.show_setup(setup)
            self.current_screen.reload_box()

    def edit(self, session: Session) -> None:
        from flareboard.ui.screens.editor.screen import EditorScreen

        self._replace(EditorScreen(self, session))

    def try_out(self, match: Match) -> None:
        self._push(self._play_screen(match))

    def back_to_editor(self) -> None:
        if len(self._screens) > 1:  # F5 presses its button a moment later, when the trial may be over.
            self._pop()
            self._show_current()

    def open_file(self, path: Path) -> None:
        with self.problems_shown():
            if path.suffix.lower() in sheets.SUFFIXES:
                self.show_my_box(path)
            elif is_box_pack(path):
                self._offer_box_pack(path)
            elif is_campaign_file(path):
                self.show_campaigns(*import_campaign(path))
            else:
                self._go_to_file(path)

    def _go_to_file(self, path: Path) -> None:
        if self._has_open(path) or not self.confirm_leave(partial(self.open_file, path)):
            return
        target = resolve_target(str(path))
        if target.kind == "mission":
            from flareboard.ui.screens.home.importing import keep_and_set_up

            keep_and_set_up(self, target, self.show_setup)
        else:
            self.open_target(target)

    def open_target(self, target: Target, way: Way | None = None) -> None:
        """Go straight to the table. Raises FlareboardError if that cannot be done."""
        if target.kind == "save" and target.path:
            play_or_step_back(self, open_saved_match(target.path), self.play)
            if way:
                self.current_screen.set_way(way)
        else:
            target.keep()
            settings = Settings(rulings=preferences.rulings(target.setup.game))
            settings = settings.with_way(way or target.setup.mission.way or "screen")
            self._start(target.setup, target.luck(fresh_luck().seed), settings)

    def confirm_leave(self, leave: Callable[[], object]) -> bool:
        """Whether the screens can be left now. If there are unsaved changes, ask, and `leave` may follow."""
        commit_typing()
        return all(screen.confirm_leave(leave) for screen in self._screens)

    def _start(self, setup: Setup, luck: Luck, settings: Settings) -> None:
        self.play(start_saved_match(setup, luck, settings.with_fewer_questions()))
        tell_of_damaged_box(self, setup.game.id)

    def _play_screen(self, match: Match) -> Screen:
        from flareboard.ui.screens.play.screen import PlayScreen

        return PlayScreen(self, match)

    def _has_open(self, save: Path) -> bool:
        return any(each.save_path and each.save_path.resolve() == save.resolve() for each in self._screens)

    def _change_text_size(self, percentage: int) -> None:
        if self.confirm_leave(partial(self._change_text_size, percentage)):
            text_size.choose(percentage)
            if percentage != text_size.in_use():
                self.reopen_at = [screen.bookmark() for screen in self._screens]
                self.close()

    # The stack of screens

    def _replace(self, screen: Screen) -> None:
        self._leave_screens()
        self._push(screen)

    def _push(self, screen: Screen) -> None:
        self._screens.append(screen)
        screen.windowTitleChanged.connect(self._show_title)
        self._show_current()

    def _pop(self) -> None:
        self.current_screen.leave()
        if self.current_screen.save_path:  # A game's pictures are sized for its board, and fit no other.
            QPixmapCache.clear()
        self.takeCentralWidget()
        self._screens.pop().deleteLater()
        self._collector.start()

    def _leave_screens(self) -> None:
        while self._screens:
            self._pop()

    def _show_current(self) -> None:
        screen = self.current_screen
        self.takeCentralWidget()  # Or Qt would delete a waiting editor.
        if (style := theme.style_sheet(screen.accent)) != self.styleSheet():
            self.setStyleSheet(style)
        self.menus.show_actions(screen.action_set, in_trial=len(self._screens) > 1)
        self._show_title()
        self.setCentralWidget(screen)
        screen.show()
        screen.enter()

    def _show_title(self) -> None:
        self.setWindowTitle(" – ".join(filter(None, [self.current_screen.windowTitle(), "Flareboard"])))

    # Dialogs

    def show_saves(self) -> None:
        from flareboard.ui.dialogs.saved_games import SavesDialog

        self.current_screen.write_summary()
        dialog = SavesDialog(self.current_screen.save_path, self)
        dialog.picked.connect(self.open_file)
        dialog.rejected.connect(self._reload_box)  # A campaign may have lost a save.
        dialog.timeline_requested.connect(self._open_timeline)
        dialog.open()

    def _open_timeline(self, save: Path) -> None:
        self.open_file(save)
        if self._has_open(save) and not (timeline := self.current_screen.action_set["timeline"]).isChecked():
            timeline.trigger()

    def show_my_box(self, dropped: Path | None = None) -> None:
        from flareboard.ui.dialogs.box.my_box import MyBoxDialog

        screen = self.current_screen
        with self.problems_shown():
            dialog = MyBoxDialog(screen.game_id, screen.match_to_correct(), self)
            dialog.finished.connect(screen.reload_box)
            dialog.open()
            if dropped:
                dialog.open_file(dropped)

    def show_box_packs(self) -> None:
        from flareboard.ui.dialogs.box.packs.packs_dialog import PacksDialog

        dialog = PacksDialog(self)
        dialog.box_changed.connect(self._reload_box)
        dialog.open()

    def _offer_box_pack(self, path: Path) -> None:
        from flareboard.ui.dialogs.box.packs.take_dialog import TakeDialog

        dialog = TakeDialog(path, self)
        dialog.box_changed.connect(self._reload_box)
        dialog.open()

    def _reload_box(self) -> None:
        """The screen may be another each time."""
        self.current_screen.reload_box()

    def show_surprise(self, game_id: str) -> None:
        from flareboard.ui.screens.editor.surprise_dialog import SurpriseDialog

        with self.problems_shown():
            dialog = SurpriseDialog(game_id, self)
            dialog.play_requested.connect(self.set_up)
            dialog.edit_requested.connect(self.editor.edit)
            dialog.open()

    @contextmanager
    def problems_shown(self) -> Iterator[None]:
        try:
            yield
        except DamagedSaveError as damage:
            offer_backup(self, damage, self.play)
        except FlareboardError as error:
            basic.show_problem(self, str(error))

    # Qt's events

    def show(self) -> None:
        """At home, unless a screen has been opened."""
        if not self._screens:
            self.go_home()
        super().show()

    def showEvent(self, event: QShowEvent) -> None:
        self._input_guard.watch(self.windowHandle())

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        path = Path(next(url for url in event.mimeData().urls() if url.isLocalFile()).toLocalFile())
        if path.suffix.lower() in sheets.SUFFIXES or not self.current_screen.accept_drop(path):
            self.open_file(path)

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.confirm_leave(self.close):
            self._leave_screens()
            preferences.remember("geometry", self.saveGeometry())
        else:
            event.ignore()
