"""Builds the menus and their buttons from the table of entries, and keeps them up to date."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction, QActionGroup, QIcon, QKeySequence
from PySide6.QtWidgets import QMenu, QToolButton

from flareboard.files.resources import ASSETS
from flareboard.ui.base import preferences
from flareboard.ui.base.sizes import MENU_BAR_HEIGHT
from flareboard.ui.base.widgets import basic
from flareboard.ui.base.widgets.menu_buttons import MenuButtons
from flareboard.ui.menus.text_size import TextSizeMenu
from flareboard.ui.model.game_view import OverlayToggle
from flareboard.ui.screens.play.actions import ENTRIES, EVERYONE, TIMELINE, Entry, lens_entry
from flareboard.ui.screens.play.screen import PlayScreen
from flareboard.ui.screens.play.teammates_menu import TeammatesMenu

if TYPE_CHECKING:
    from flareboard.ui.window import Window


class Menus(QObject):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._window = window
        self.actions = {entry.label: self._action(entry) for entry in ENTRIES}
        self.buttons: dict[str, QToolButton] = {}
        bar = window.menuBar()
        bar.setNativeMenuBar(False)  # It holds the toolbar, which a native bar cannot.
        bar.setMinimumHeight(MENU_BAR_HEIGHT)
        menus = {title: bar.addMenu(title) for title in dict.fromkeys(entry.menu for entry in ENTRIES)}
        self.back_to_editor = basic.button("Back to the editor", window.editor.go_back, "primary")
        self.back_to_editor.setShortcut("F5")
        self.back_to_editor.setStyleSheet("padding: 2px 10px; margin: 2px 4px")
        self.back_to_editor.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        bar.setCornerWidget(self.back_to_editor, Qt.Corner.TopLeftCorner)
        self._toolbar = MenuButtons(bar, self.back_to_editor)
        for entry in ENTRIES:
            if entry.after_separator:
                menus[entry.menu].addSeparator()
            menus[entry.menu].addAction(self.actions[entry.label])
            if entry.in_toolbar:
                action = self.actions[entry.label]
                self.buttons[entry.label] = self._toolbar.add(action, starts_group=entry.after_separator)
        self._menus = menus
        self._editor_menus: list[QMenu] = []
        bar.setCornerWidget(self._toolbar)
        self.overlays = menus["&View"].addMenu("&Overlays")
        self._lens_actions: dict[OverlayToggle, QAction] = {}
        self.teammates = TeammatesMenu(window, lambda: window.table)
        menus["&Play"].insertMenu(self.actions[EVERYONE], self.teammates)
        self._add_animation_menu(menus["&View"])
        self.text_size = TextSizeMenu(window)
        menus["&View"].addMenu(self.text_size)
        self._panels = menus["&View"].addMenu("&Panels")
        self._panels.aboutToShow.connect(self._list_panels)

    def refresh(self) -> None:
        table = self._window.table
        self.back_to_editor.setVisible(self._window.editor.is_waiting)
        self._toolbar.setVisible(table is not None)
        self._panels.setEnabled(table is not None)
        self.teammates.setEnabled(table is not None and not table.controller.in_timeline)
        self._show_editor_menus()
        self._show_lenses(table)
        for entry in ENTRIES:
            action = self.actions[entry.label]
            action.setEnabled(entry.at_table is None or (table is not None and entry.works_at(table)))
            action.setChecked(bool(table and entry.checked and entry.checked(table)))

    def _show_lenses(self, table: PlayScreen | None) -> None:
        toggles = table.controller.view.toggles if table else ()
        if toggles != tuple(self._lens_actions):
            for action in self._lens_actions.values():
                self.overlays.removeAction(action)
                action.deleteLater()
            self._lens_actions = {lens: self._action(lens_entry(lens)) for lens in toggles}
            self.overlays.addActions(list(self._lens_actions.values()))
        self.overlays.menuAction().setVisible(bool(toggles))
        for lens, action in self._lens_actions.items():
            action.setChecked(table is not None and lens in table.controller.view.toggles_on)

    def add_timeline_menu(self, menu: QMenu) -> None:
        """Below the entry that opens it."""
        listed = self._menus["&Play"].actions()
        self._menus["&Play"].insertMenu(listed[listed.index(self.actions[TIMELINE]) + 1], menu)

    def _show_editor_menus(self) -> None:
        """They take the place of those for playing."""
        bar, editor = self._window.menuBar(), self._window.editor.shown
        for menu in self._editor_menus:
            bar.removeAction(menu.menuAction())
        self._editor_menus = list(editor.commands.menus.values()) if editor else []
        for menu in self._editor_menus:
            bar.insertMenu(self._menus["&View"].menuAction(), menu)
        self._menus["&Play"].menuAction().setVisible(editor is None)
        for entry in ENTRIES:
            if entry.menu == "&View":
                self.actions[entry.label].setVisible(editor is None)

    def _action(self, entry: Entry) -> QAction:
        action = basic.action(entry.label, self, partial(self._run, entry), repeats=entry.repeats)
        action.setShortcuts([QKeySequence(key) for key in entry.keys])
        action.setCheckable(entry.checked is not None)
        action.setIconVisibleInMenu(entry.checked is None)
        if entry.icon:
            action.setIcon(QIcon(str(ASSETS / "icons" / f"{entry.icon}.svg")))  # Drawn when first shown.
        keys = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        action.setToolTip(f"{entry.hint or entry.label} ({keys})" if keys else entry.hint)
        return action

    def _run(self, entry: Entry) -> None:
        table = self._window.table
        if table and not entry.during_drag:
            table.board_area.board.cancel_drag()
        if entry.in_window:
            entry.in_window(self._window)
        elif entry.at_table and table:
            entry.at_table(table)
        self.refresh()

    def _add_animation_menu(self, view: QMenu) -> None:
        menu, group = view.addMenu("&Animation"), QActionGroup(self)
        for name in preferences.PACES:
            action = menu.addAction(name, partial(preferences.remember, "animation", name))
            action.setCheckable(True)
            action.setChecked(name == preferences.animation())
            group.addAction(action)

    def _list_panels(self) -> None:
        self._panels.clear()
        if table := self._window.table:
            self._panels.addActions([dock.toggleViewAction() for dock in table.docks.docks.values()])
