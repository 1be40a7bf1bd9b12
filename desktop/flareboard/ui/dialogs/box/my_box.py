"""My box: view, correct, add and reset the components of any game."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QDialog, QStackedWidget, QWidget

from flareboard.errors import FlareboardError
from flareboard.files.box_drafts import MY_BOX
from flareboard.files.boxes import HOW_TO_MEND
from flareboard.files.catalogue import installed_games
from flareboard.files.disk import DiskError
from flareboard.files.my_box import my_box_file
from flareboard.games import GAMES
from flareboard.tools.box_editing import BoxDesk, Key, salvage
from flareboard.ui.base import theme
from flareboard.ui.base.sizes import size_to_fit
from flareboard.ui.base.widgets import basic
from flareboard.ui.base.widgets.controls import ComboBox
from flareboard.ui.base.widgets.save_dialog import write_chosen_file
from flareboard.ui.dialogs.box.component_browser import Bench
from flareboard.ui.dialogs.box.confirm_close_dialog import GuardedDialog, ask_before_losing
from flareboard.ui.dialogs.box.draft_keeper import DraftKeeper
from flareboard.ui.dialogs.box.earlier_versions import box_versions_dialog, component_versions_dialog
from flareboard.ui.dialogs.box.pages import DamagePage
from flareboard.ui.dialogs.forms.field_editor import discard
from flareboard.ui.model.match_controller import Seat

_RECOVERED = "Flareboard closed before these changes were saved. They are back, marked with a dot."


class MyBoxDialog(GuardedDialog):
    """Changes wait, however the player browses, until they are saved together."""

    def __init__(self, game_id: str, seat: Seat | None, parent: QWidget | None) -> None:
        super().__init__("My box", parent)
        self._seat = seat
        self._pages: dict[str, QWidget] = {}
        self._stack = QStackedWidget()
        self._games = basic.named(ComboBox(), "Game")
        for each in installed_games():
            self._games.addItem(GAMES[each].title, each)
        self._games.setCurrentIndex(max(0, self._games.findData(game_id)))
        self._games.currentIndexChanged.connect(self._show_game)
        self._undo = basic.button("Undo", self._undo_change)
        self._save = basic.button("Save", self._save_all, "primary")
        self._save.setShortcut(QKeySequence.StandardKey.Save)
        self._save_and_apply = basic.button("Save and apply to this game", self._save_all_and_apply)
        self._elsewhere = basic.button("Save elsewhere…", self._save_elsewhere)
        self._elsewhere.hide()
        title = basic.label("My box", 18, bold=True, wrap=False)
        about = basic.label("Make the figures here match your real components.", role="muted", wrap=False)
        versions = basic.button("Earlier versions…", self._show_box_versions)
        head = basic.row(title, self._games, about, basic.STRETCH, versions, spacing=14)
        close = basic.button("Close", self.reject)
        foot = basic.row(self.message, self._undo, close, self._elsewhere, self._save_and_apply, self._save)
        foot.setStretch(0, 1)
        self.setLayout(layout := basic.column(head, self._stack, foot, spacing=12, margin=16))
        layout.setStretch(1, 1)
        size_to_fit(self, 1160, 660)
        self._show_game()

    @property
    def bench(self) -> Bench | None:
        """None while the game's file is damaged."""
        page = self._stack.currentWidget()
        return page if isinstance(page, Bench) else None

    def reject(self) -> None:
        if self._unsaved():
            ways_on = {
                "Save": self._save_and_close,
                "Throw them away": self.close_anyway,
            }
            ask_before_losing(self, "Your changes have not been saved.", ways_on)
        else:
            self.close_anyway()

    def _unsaved(self) -> list[Bench]:
        return [page for page in self._pages.values() if isinstance(page, Bench) and page.desk.drafts]

    def _show_game(self) -> None:
        game_id = self._games.currentData()
        self.setStyleSheet(theme.style_sheet(GAMES[game_id].accent))
        is_new = game_id not in self._pages
        if is_new:
            self._pages[game_id] = self._page_for(game_id)
            self._stack.addWidget(self._pages[game_id])
        self._stack.setCurrentWidget(self._pages[game_id])
        self._pages[game_id].setFocus()
        self._show_standing()
        if is_new and (bench := self.bench):
            keeper = DraftKeeper(self, game_id, MY_BOX, bench.desk.edits)
            bench.changed.connect(keeper.note_change)
            keeper.recover(bench.recover, _RECOVERED)

    def _page_for(self, game_id: str) -> QWidget:
        try:
            desk = BoxDesk(game_id)
        except FlareboardError as error:
            problem = str(error).removesuffix(HOW_TO_MEND)
            return DamagePage(problem, partial(self._mend, game_id), partial(self._reopen, game_id))
        seat = self._seat
        bench = Bench(desk, seat if seat and seat.match.setup.game.id == game_id else None)
        bench.changed.connect(self._show_standing)
        bench.apply_wanted.connect(lambda key: self._apply(bench, [key]))
        bench.versions_wanted.connect(self._show_component_versions)
        return bench

    def _reopen(self, game_id: str) -> None:
        discard(self._pages.pop(game_id))
        self._show_game()

    def _mend(self, game_id: str) -> None:
        try:
            set_aside, kept = salvage(game_id)
        except FlareboardError as error:
            self.say(str(error), "bad")
            return
        self._reopen(game_id)
        self.say(f"Mended. Corrections kept: {kept}. The damaged file is now called {set_aside}.", "good")

    def _show_box_versions(self) -> None:
        self._show_versions(partial(box_versions_dialog, self._games.currentData(), self))

    def _show_component_versions(self, key: Key, name: str) -> None:
        self._show_versions(partial(component_versions_dialog, self._games.currentData(), key, name, self))

    def _show_versions(self, make_dialog: Callable[[], QDialog]) -> None:
        """Versions are compared with what is saved, so nothing may be left waiting."""
        if (bench := self.bench) and bench.desk.drafts:
            ways_on = {"Save": lambda: self._show_versions(make_dialog) if self._save_all() else None}
            ask_before_losing(self, "Save your changes first. They too can then be taken back.", ways_on)
            return
        try:
            dialog = make_dialog()
        except FlareboardError as error:
            self.say(str(error), "bad")
            return
        dialog.accepted.connect(self._take_restored)
        dialog.open()

    def _take_restored(self) -> None:
        if bench := self.bench:
            bench.reload()
        else:
            self._reopen(self._games.currentData())
        self.say("Restored. What it replaced is now under Earlier versions.", "good")

    def _show_standing(self) -> None:
        bench, waiting = self.bench, sum(len(each.desk.drafts) for each in self._unsaved())
        self._undo.setEnabled(bench is not None and bench.desk.can_undo)
        self._save.setEnabled(waiting > 0)
        self._save_and_apply.setVisible(bench is not None and bench.seat is not None)
        self._save_and_apply.setEnabled(bench in self._unsaved())
        if bench and (problem := bench.problem()):
            self.say(problem, "bad")
        else:
            self.say(f"Changed, and not yet saved: {waiting}" if waiting else "")

    def _undo_change(self) -> None:
        if bench := self.bench:
            bench.undo()

    def _save_all(self) -> bool:
        for bench in self._unsaved():
            try:
                bench.save()
            except FlareboardError as error:
                self._games.setCurrentIndex(self._games.findData(bench.desk.game.id))
                self.say(f"Not saved. {error}", "bad")
                self._elsewhere.setVisible(isinstance(error, DiskError))
                return False
        self._elsewhere.hide()
        self.say("Saved. It applies to the games that you start from now on.", "good")
        return True

    def _save_elsewhere(self) -> None:
        if bench := self.bench:
            usual = my_box_file(bench.desk.game.id)
            if path := write_chosen_file(self, "Save elsewhere", usual.name, bench.desk.save_copy):
                self.say(f"Your corrections are safe in {path}. To use them, copy that to {usual}.", "good")

    def _save_and_close(self) -> None:
        if self._save_all():
            self.accept()

    def _save_all_and_apply(self) -> None:
        if bench := self.bench:
            keys = list(bench.desk.drafts)
            if self._save_all():
                self._apply(bench, keys)

    def _apply(self, bench: Bench, keys: list[Key]) -> None:
        if refusal := bench.apply(keys):
            self.say(f"Saved in My box, but not applied to this game. {refusal}", "bad")
        else:
            self.say("Saved, and applied to this game. Undo at the table takes it back.", "good")
