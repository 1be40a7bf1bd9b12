"""My box: view, correct, add and reset the components of any game."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QDialog, QStackedWidget, QWidget

from flareboard.errors import FlareboardError
from flareboard.files import sheets
from flareboard.files.box_drafts import MY_BOX
from flareboard.files.boxes import HOW_TO_MEND
from flareboard.files.catalogue import installed_games
from flareboard.files.disk import DiskError
from flareboard.files.my_box import my_box_file
from flareboard.files.packs import SUFFIX as PACK_SUFFIX
from flareboard.games import GAMES
from flareboard.tools.box_editing import BoxEditor, Key, salvage
from flareboard.tools.deck_sheets import likeliest_deck
from flareboard.ui.base import theme
from flareboard.ui.base.picture_paste import PasteAndDropFilter
from flareboard.ui.base.widgets import basic
from flareboard.ui.base.widgets.controls import ComboBox
from flareboard.ui.base.widgets.dialog import Dialog
from flareboard.ui.base.widgets.file_dialogs import write_chosen_file
from flareboard.ui.base.widgets.focus import commit_typing
from flareboard.ui.dialogs.box.autosave import DraftAutosave
from flareboard.ui.dialogs.box.component_browser import ComponentBrowser
from flareboard.ui.dialogs.box.earlier_versions import box_versions_dialog, component_versions_dialog
from flareboard.ui.dialogs.box.packs.packs_dialog import PacksDialog
from flareboard.ui.dialogs.box.packs.take_dialog import TakeDialog
from flareboard.ui.dialogs.box.pages import DamagePage
from flareboard.ui.model.match_controller import MatchController

_RECOVERED = "Flareboard closed before these changes were saved. They are back, marked with a dot."


class MyBoxDialog(Dialog):
    """Changes wait, however the player browses, until they are saved together."""

    def __init__(self, game_id: str, controller: MatchController | None, parent: QWidget | None) -> None:
        super().__init__("My box", parent, (1280, 680))
        self._controller = controller
        self._pages: dict[str, QWidget] = {}
        self._stack = QStackedWidget()
        self._games = ComboBox("Game", {each: GAMES[each].title for each in installed_games()}, game_id)
        self._games.currentIndexChanged.connect(self._show_game)
        self._undo = basic.button("Undo", self._undo_change)
        self._save = basic.button("Save", self._save_all, "primary")
        self._save.setShortcut(QKeySequence.StandardKey.Save)
        self._save_and_apply = basic.button("Save and apply to this game", self._save_all_and_apply)
        self._elsewhere = basic.button("Save elsewhere…", self._save_elsewhere)
        self._elsewhere.hide()
        title = basic.label("My box", 18, bold=True, wrap=False)
        versions = basic.button("Earlier versions…", self._show_box_versions)
        packs = basic.button("Box packs…", lambda: self._show_packs(partial(PacksDialog, self)))
        photos = basic.button("Cards from pictures…", self._cut_cards)
        head = basic.row(title, self._games, basic.STRETCH, photos, packs, versions, spacing=14)
        close = basic.button("Close", self.reject)
        foot = self.foot(self._undo, close, self._elsewhere, self._save_and_apply, self._save)
        self.setLayout(basic.column(head, self._stack, foot, spacing=12, margin=16, grow=self._stack))
        PasteAndDropFilter(self, self._open_files)
        self._show_game()

    @property
    def browser(self) -> ComponentBrowser | None:
        """None while the game's file is damaged."""
        page = self._stack.currentWidget()
        return page if isinstance(page, ComponentBrowser) else None

    def open_file(self, path: Path) -> None:
        """One that was dropped here."""
        if path.suffix.lower() in (PACK_SUFFIX, ".zip"):
            self._show_packs(partial(TakeDialog, path, self))
        elif path.suffix.lower() in sheets.READ_SUFFIXES:
            self._preview_sheet(path)
        else:
            self.say_problem(f"{path.name} is nothing that My box can take.")

    def _open_files(self, paths: list[Path]) -> None:
        from flareboard.files.pictures import PATTERNS  # Pillow is slow to import.

        if f"*{paths[0].suffix.lower()}" in PATTERNS.split():
            self._cut_cards(*paths)
        else:
            self.open_file(paths[0])

    def _cut_cards(self, *paths: Path) -> None:
        from flareboard.ui.dialogs.photos.dialog import PhotosDialog

        if browser := self.browser:
            editor = browser.box_editor
            dialog = PhotosDialog(editor.game, editor.box, browser.deck, browser.add_cards, self)
            dialog.open()
            if paths:
                dialog.open_files(paths)

    def reject(self) -> None:
        commit_typing()
        answers = {"Save": self._save_and_close, "Throw them away": self.close_anyway}
        self.confirm_close("Your changes have not been saved.", answers, has_changes=bool(self._unsaved()))

    def _preview_sheet(self, path: Path) -> None:
        with self.problems_said():
            showing = self.browser.deck if self.browser else ""
            game_id, deck = likeliest_deck(path, self._games.currentData(), showing)
            self._games.select(game_id)
            if browser := self.browser:
                browser.preview_sheet(path, deck)

    def _unsaved(self) -> list[ComponentBrowser]:
        browsers = (page for page in self._pages.values() if isinstance(page, ComponentBrowser))
        return [browser for browser in browsers if browser.box_editor.drafts or browser.has_mistyped_cells]

    def _show_game(self) -> None:
        game_id = self._games.currentData()
        self.setStyleSheet(theme.style_sheet(GAMES[game_id].accent))
        is_new = game_id not in self._pages
        if is_new:
            self._pages[game_id] = self._page_for(game_id)
            self._stack.addWidget(self._pages[game_id])
        self._stack.setCurrentWidget(self._pages[game_id])
        self._pages[game_id].setFocus()
        self._refresh()
        if is_new and (browser := self.browser):
            autosave = DraftAutosave(self, game_id, MY_BOX, browser.box_editor.edits)
            browser.changed.connect(autosave.note_change)
            autosave.recover(browser.recover, _RECOVERED)

    def _page_for(self, game_id: str) -> QWidget:
        try:
            box_editor = BoxEditor(game_id)
        except FlareboardError as error:
            problem = str(error).removesuffix(HOW_TO_MEND)
            return DamagePage(problem, partial(self._mend, game_id), partial(self._reopen, game_id))
        controller = self._controller
        browser = ComponentBrowser(
            box_editor, controller if controller and controller.match.setup.game.id == game_id else None
        )
        browser.changed.connect(self._refresh)
        browser.typing_began.connect(lambda: self._save.setEnabled(True))
        browser.said.connect(self.say)
        browser.apply_requested.connect(lambda key: self._apply(browser, [key]))
        browser.versions_requested.connect(self._show_component_versions)
        return browser

    def _reopen(self, game_id: str) -> None:
        basic.discard(self._pages.pop(game_id))
        self._show_game()

    def _mend(self, game_id: str) -> None:
        with self.problems_said():
            set_aside, kept = salvage(game_id)
            self._reopen(game_id)
            self.say(f"Mended. Corrections kept: {kept}. The damaged file is now called {set_aside}.", "good")

    def _show_box_versions(self) -> None:
        self._show_versions(partial(box_versions_dialog, self._games.currentData(), self))

    def _show_component_versions(self, key: Key, name: str) -> None:
        self._show_versions(partial(component_versions_dialog, self._games.currentData(), key, name, self))

    def _show_versions(self, make_dialog: Callable[[], QDialog]) -> None:
        """Versions are compared with what is saved, so nothing may be left waiting."""
        if (browser := self.browser) and browser.box_editor.drafts:
            answers = {"Save": lambda: self._show_versions(make_dialog) if self._save_all() else None}
            basic.ask_before_losing(
                self, "Save your changes first. They too can then be taken back.", answers
            )
            return
        with self.problems_said():
            dialog = make_dialog()
            dialog.accepted.connect(self._on_restored)
            dialog.open()

    def _show_packs(self, make_dialog: Callable[[], PacksDialog | TakeDialog]) -> None:
        """Packs are made from what is saved, and compared with it."""
        if self._unsaved():
            answers = {"Save": lambda: self._show_packs(make_dialog) if self._save_all() else None}
            basic.ask_before_losing(self, "Save your changes first.", answers)
            return
        with basic.problems_shown(self):
            dialog = make_dialog()
            dialog.box_changed.connect(self._reload_all)
            dialog.open()

    def _reload_all(self) -> None:
        for page in self._pages.values():
            if isinstance(page, ComponentBrowser):
                page.reload()

    def _on_restored(self) -> None:
        if browser := self.browser:
            browser.reload()
        else:
            self._reopen(self._games.currentData())
        self.say("Restored. What it replaced is now under Earlier versions.", "good")

    def _refresh(self) -> None:
        browser, waiting = self.browser, sum(len(each.box_editor.drafts) for each in self._unsaved())
        self._undo.setEnabled(
            browser is not None and (browser.box_editor.can_undo or browser.has_mistyped_cells)
        )
        self._save.setEnabled(waiting > 0)
        self._save_and_apply.setVisible(browser is not None and browser.controller is not None)
        self._save_and_apply.setEnabled(browser in self._unsaved())
        if browser and (problem := browser.problem()):
            self.say_problem(problem)
        else:
            self.say(f"Changed, and not yet saved: {waiting}" if waiting else "")

    def _undo_change(self) -> None:
        if browser := self.browser:
            browser.undo()

    def _save_all(self) -> bool:
        for browser in self._unsaved():
            try:
                browser.save()
            except FlareboardError as error:
                self._games.select(browser.box_editor.game.id)
                self.say_problem(f"Not saved. {error}")
                self._elsewhere.setVisible(isinstance(error, DiskError))
                return False
        self._elsewhere.hide()
        self.say("Saved. It applies to the games that you start from now on.", "good")
        return True

    def _save_elsewhere(self) -> None:
        if browser := self.browser:
            usual = my_box_file(browser.box_editor.game.id)
            if path := write_chosen_file(self, "Save elsewhere", usual.name, browser.box_editor.save_copy):
                self.say(f"Your corrections are safe in {path}. To use them, copy that to {usual}.", "good")

    def _save_and_close(self) -> None:
        if self._save_all():
            self.accept()

    def _save_all_and_apply(self) -> None:
        if browser := self.browser:
            keys = list(browser.box_editor.drafts)
            if self._save_all():
                self._apply(browser, keys)

    def _apply(self, browser: ComponentBrowser, keys: list[Key]) -> None:
        if refusal := browser.apply(keys):
            self.say_problem(f"Saved in My box, but not applied to this game. {refusal}")
        else:
            self.say("Saved, and applied to this game. Undo at the table takes it back.", "good")
