"""One table declares each command of the window: its label, shortcut and enabling condition."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction, QActionGroup, QIcon, QKeySequence
from PySide6.QtWidgets import QMenu, QToolButton

from flareboard.files.resources import ASSETS
from flareboard.ui import preferences
from flareboard.ui.menu_tools import MenuTools
from flareboard.ui.panels.deck_dialog import DeckDialog
from flareboard.ui.play.screen import PlayScreen
from flareboard.ui.play.seat import Mode
from flareboard.ui.rulings import SWITCHES, Switch
from flareboard.ui.teammates_menu import TeammatesMenu
from flareboard.ui.text_size_menu import TextSizeMenu
from flareboard.ui.view.game_view import Lens
from flareboard.ui.widgets import basic
from flareboard.ui.widgets.room import MENU_BAR_HEIGHT

if TYPE_CHECKING:
    from flareboard.ui.window import Window

Keys = QKeySequence.StandardKey
_ZOOM_STEP = 1.25
_TIMELINE = "Timeline"
_EVERYONE = "Hand over everyone, or take all back"


class Entry(NamedTuple):
    """With `in_window` it works on any screen; with `at_table`, only during a game."""

    menu: str
    label: str
    keys: tuple[str | Keys, ...] = ()
    icon: str = ""
    in_window: Callable[[Window], object] | None = None
    at_table: Callable[[PlayScreen], object] | None = None
    enabled: Callable[[PlayScreen], bool] = lambda _: True
    checked: Callable[[PlayScreen], bool] | None = None
    hint: str = ""
    in_toolbar: bool = False
    after_separator: bool = False

    def works_at(self, table: PlayScreen) -> bool:
        """Nothing is played while the timeline is open."""
        plays = self.menu == "&Play" and self.label != _TIMELINE
        return self.enabled(table) and not (plays and table.seat.looking_back)

    during_drag: bool = False  # Every other command cancels a drag first.


def _mode(label: str, mode: Mode, key: str, icon: str, hint: str) -> Entry:
    return Entry(
        "&Play",
        label,
        (key,),
        icon,
        at_table=lambda table: table.seat.set_mode("play" if table.seat.mode == mode else mode),
        enabled=lambda table: mode != "measure" or table.seat.view.has_map,
        checked=lambda table: table.seat.mode == mode,
        hint=hint,
        in_toolbar=True,
        after_separator=mode == "measure",
    )


def _switch(switch: Switch) -> Entry:
    def is_on(table: PlayScreen) -> bool:
        return bool(getattr(table.seat.match.state.settings, switch.setting))

    def flip(table: PlayScreen) -> None:
        on = not is_on(table)
        table.seat.change_settings(f"{switch.label} switched {'on' if on else 'off'}", **{switch.setting: on})

    first = switch is SWITCHES[0]
    return Entry(
        "&Play",
        switch.label,
        (),
        switch.icon,
        None,
        flip,
        checked=is_on,
        hint=switch.hint,
        in_toolbar=True,
        after_separator=first,
    )


def _lens(lens: Lens) -> Entry:
    return Entry(
        "&View",
        lens.label,
        (lens.key,),
        at_table=lambda table: table.seat.flip_lens(lens),
        checked=lambda table: lens in table.seat.view.lenses_on,
        hint=lens.hint,
    )


# fmt: off
ENTRIES = (
    Entry("&Game", "Home", ("Ctrl+N",), "home", lambda window: window.go_home()),
    Entry("&Game", "Saved games…", ("Ctrl+L",), "folder", lambda window: window.show_saves()),
    Entry("&Game", "Open a file…", (Keys.Open,), "", lambda window: window.pick_file()),
    Entry("&Game", "Save a copy…", (Keys.Save,), "save", at_table=lambda table: table.saving.save_copy()),
    Entry("&Game", "Share as a pack…", (), "", lambda window: window.share_mission()),
    Entry("&Game", "My box…", ("Ctrl+B",), "box", lambda window: window.show_my_box(), after_separator=True),
    Entry("&Game", "Quit", ("Ctrl+Q",), "", lambda window: window.close(), after_separator=True),
    Entry("&Play", "Undo", (Keys.Undo,), "undo", at_table=lambda table: table.seat.undo(),
          enabled=lambda table: table.seat.match.can_undo, in_toolbar=True),
    Entry("&Play", "Redo", ("Ctrl+Shift+Z", "Ctrl+Y"), "redo", at_table=lambda table: table.seat.redo(),
          enabled=lambda table: table.seat.match.can_redo, in_toolbar=True),
    Entry("&Play", "Suggest a move", ("G",), "lightbulb", at_table=lambda table: table.pointer.suggest(),
          enabled=lambda table: not (table.seat.teammates_turn or table.seat.match.state.outcome),
          hint="What the autopilot would do now, and why.", in_toolbar=True, after_separator=True),
    Entry("&Play", _EVERYONE, ("Ctrl+T",), "teammate", at_table=lambda table: table.seat.swap_everyone(),
          enabled=lambda table: not table.seat.match.state.outcome),
    Entry("&Play", "Pause teammates, or play on", ("A",), "pause",
          at_table=lambda table: table.teammates.pause_or_play_on(),
          enabled=lambda table: bool(table.seat.match.state.teammates)),
    Entry("&Play", "Undo one teammate's move", at_table=lambda table: table.seat.undo(one_move=True),
          enabled=lambda table: table.seat.match.is_teammates(table.seat.match.store.cursor)),
    Entry("&Play", _TIMELINE, ("T",), "clock", at_table=lambda table: table.timeline.toggle(),
          checked=lambda table: table.seat.looking_back,
          hint="Look back over this game, watch it again, or continue from any step.", in_toolbar=True),
    _mode("Measure", "measure", "M", "ruler", "Range and sight between any two spaces."),
    _mode("Free hand", "free-hand", "F", "hand", "Place, move, wound or remove anything, outside the rules."),
    *(_switch(switch) for switch in SWITCHES),
    Entry("&Play", "Rulings…", (), "settings", at_table=lambda table: table.edit_rulings(),
          enabled=lambda table: bool(table.seat.match.setup.game.rulings)),
    Entry("&Play", "Look through the decks…", ("D",), "search",
          at_table=lambda table: DeckDialog(table.seat, None, table).open(),
          enabled=lambda table: bool(table.seat.match.state.decks), after_separator=True),
    Entry("&Play", "Turn the pattern", ("R",), "rotate", at_table=lambda table: table.pointer.turn()),
    Entry("&Play", "Skip the replay", ("Space",), "skip", at_table=lambda table: table.playback.skip(),
          enabled=lambda table: table.playback.playing),
    Entry("&Play", "Cancel", ("Esc",), "cross", at_table=lambda table: table.cancel()),
    Entry("&View", "Zoom in", (Keys.ZoomIn, "Ctrl+="), "zoom-in",
          at_table=lambda table: table.stage.board.zoom_by(_ZOOM_STEP)),
    Entry("&View", "Zoom out", (Keys.ZoomOut,), "zoom-out",
          at_table=lambda table: table.stage.board.zoom_by(1 / _ZOOM_STEP)),
    Entry("&View", "Fit the board", ("Ctrl+0",), "fit", at_table=lambda table: table.stage.board.fit()),
    Entry("&View", "Turn the board", ("Ctrl+R",), "rotate",
          at_table=lambda table: table.stage.board.turn_by(90),
          enabled=lambda table: table.seat.view.has_map),
    Entry("&View", "Next lit space", (".",), at_table=lambda table: table.pointer.point_at_next_target(+1),
          after_separator=True, during_drag=True),
    Entry("&View", "Previous lit space", (",",), during_drag=True,
          at_table=lambda table: table.pointer.point_at_next_target(-1)),
    Entry("&View", "Next piece", ("PgDown", "]"),
          at_table=lambda table: table.stage.board.point_at_next_piece(+1)),
    Entry("&View", "Previous piece", ("PgUp", "["),
          at_table=lambda table: table.stage.board.point_at_next_piece(-1)),
    Entry("&View", "Reset Layout", at_table=lambda table: table.docks.reset_layout(),
          after_separator=True),
    Entry("&Help", "Rules", ("F1",), "book", lambda window: window.show_rules(),
          hint="The rules reference, open at the step in hand.", in_toolbar=True, after_separator=True),
    Entry("&Help", "Briefing", (), "flag", at_table=lambda table: table.show_briefing()),
    Entry("&Help", "Mouse and keys", (), "lightbulb", lambda window: window.show_controls()),
    Entry("&Help", "Player's guide", (), "book", lambda window: window.show_manual("guide.md")),
    Entry("&Help", "Licences", (), "", lambda window: window.show_manual("licences.md"),
          after_separator=True),
    Entry("&Help", "About Flareboard", (), "info", lambda window: window.show_about()),
)
# fmt: on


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
        self._toolbar = MenuTools(bar, self.back_to_editor)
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
        self._lens_actions: dict[Lens, QAction] = {}
        self.teammates = TeammatesMenu(window, lambda: window.table)
        menus["&Play"].insertMenu(self.actions[_EVERYONE], self.teammates)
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
        self.teammates.setEnabled(table is not None and not table.seat.looking_back)
        self._show_editor_menus()
        self._show_lenses(table)
        for entry in ENTRIES:
            action = self.actions[entry.label]
            action.setEnabled(entry.at_table is None or (table is not None and entry.works_at(table)))
            action.setChecked(bool(table and entry.checked and entry.checked(table)))

    def _show_lenses(self, table: PlayScreen | None) -> None:
        lenses = table.seat.view.lenses if table else ()
        if lenses != tuple(self._lens_actions):
            for action in self._lens_actions.values():
                self.overlays.removeAction(action)
                action.deleteLater()
            self._lens_actions = {lens: self._action(_lens(lens)) for lens in lenses}
            self.overlays.addActions(list(self._lens_actions.values()))
        self.overlays.menuAction().setVisible(bool(lenses))
        for lens, action in self._lens_actions.items():
            action.setChecked(table is not None and lens in table.seat.view.lenses_on)

    def add_timeline_menu(self, menu: QMenu) -> None:
        """Below the entry that opens it."""
        listed = self._menus["&Play"].actions()
        self._menus["&Play"].insertMenu(listed[listed.index(self.actions[_TIMELINE]) + 1], menu)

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
        action = QAction(entry.label, self)
        action.setShortcuts([QKeySequence(key) for key in entry.keys])
        action.setCheckable(entry.checked is not None)
        action.setIconVisibleInMenu(entry.checked is None)
        if entry.icon:
            action.setIcon(QIcon(str(ASSETS / "icons" / f"{entry.icon}.svg")))  # Drawn when first shown.
        keys = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        action.setToolTip(f"{entry.hint or entry.label} ({keys})" if keys else entry.hint)
        action.triggered.connect(partial(self._run, entry))
        return action

    def _run(self, entry: Entry) -> None:
        table = self._window.table
        if table and not entry.during_drag:
            table.stage.board.cancel_drag()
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
