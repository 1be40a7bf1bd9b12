"""One table declares each command of the window: its label, shortcut and enabling condition."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtGui import QKeySequence

from flareboard.ui.dialogs.help import pages
from flareboard.ui.dialogs.rulings import SWITCHES, Switch
from flareboard.ui.model.game_view import OverlayToggle
from flareboard.ui.model.match_controller import Mode
from flareboard.ui.screens.play.panels.deck_dialog import DeckDialog
from flareboard.ui.screens.play.screen import PlayScreen

if TYPE_CHECKING:
    from flareboard.ui.window import Window

Keys = QKeySequence.StandardKey
_ZOOM_STEP = 1.25
TIMELINE = "Timeline"
EVERYONE = "Hand over everyone, or take all back"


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
    during_drag: bool = False  # Every other command cancels a drag first.
    repeats: bool = False  # A held key, or a double-click on its button, runs it again.

    def works_at(self, table: PlayScreen) -> bool:
        """Nothing is played while the timeline is open."""
        plays = self.menu == "&Play" and self.label != TIMELINE
        return self.enabled(table) and not (plays and table.controller.in_timeline)


def _mode(label: str, mode: Mode, key: str, icon: str, hint: str) -> Entry:
    return Entry(
        "&Play",
        label,
        (key,),
        icon,
        at_table=lambda table: table.controller.set_mode("play" if table.controller.mode == mode else mode),
        enabled=lambda table: mode != "measure" or table.controller.view.has_map,
        checked=lambda table: table.controller.mode == mode,
        hint=hint,
        in_toolbar=True,
        after_separator=mode == "measure",
    )


def _switch(switch: Switch) -> Entry:
    def is_on(table: PlayScreen) -> bool:
        return bool(getattr(table.controller.match.state.settings, switch.setting))

    def flip(table: PlayScreen) -> None:
        on = not is_on(table)
        table.controller.change_settings(
            f"{switch.label} switched {'on' if on else 'off'}", **{switch.setting: on}
        )

    first = switch is SWITCHES[0]
    return Entry(
        "&Play",
        switch.label,
        icon=switch.icon,
        at_table=flip,
        checked=is_on,
        hint=switch.hint,
        in_toolbar=True,
        after_separator=first,
    )


def lens_entry(lens: OverlayToggle) -> Entry:
    return Entry(
        "&View",
        lens.label,
        (lens.key,),
        at_table=lambda table: table.controller.flip_toggle(lens),
        checked=lambda table: lens in table.controller.view.toggles_on,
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
    Entry("&Play", "Undo", (Keys.Undo,), "undo", at_table=lambda table: table.controller.undo(),
          enabled=lambda table: table.controller.match.can_undo, in_toolbar=True, repeats=True),
    Entry("&Play", "Redo", ("Ctrl+Shift+Z", "Ctrl+Y"), "redo", at_table=lambda table: table.controller.redo(),
          enabled=lambda table: table.controller.match.can_redo, in_toolbar=True, repeats=True),
    Entry("&Play", "Suggest a move", ("G",), "lightbulb", at_table=lambda table: table.tool_manager.suggest(),
          enabled=lambda table: not (table.controller.teammates_turn or table.controller.match.state.outcome),
          hint="What the autopilot would do now, and why.", in_toolbar=True, after_separator=True),
    Entry("&Play", EVERYONE, ("Ctrl+T",), "teammate", at_table=lambda table: table.controller.swap_everyone(),
          enabled=lambda table: not table.controller.match.state.outcome),
    Entry("&Play", "Pause teammates, or play on", ("A",), "pause",
          at_table=lambda table: table.teammates.pause_or_play_on(),
          enabled=lambda table: bool(table.controller.match.state.teammates)),
    Entry("&Play", "Undo one teammate's move", at_table=lambda table: table.controller.undo(one_move=True),
          enabled=lambda table: table.controller.match.is_teammates(table.controller.match.store.cursor)),
    Entry("&Play", TIMELINE, ("T",), "clock", at_table=lambda table: table.timeline.toggle(),
          checked=lambda table: table.controller.in_timeline,
          hint="Look back over this game, watch it again, or continue from any step.", in_toolbar=True),
    _mode("Measure", "measure", "M", "ruler", "Range and sight between any two spaces."),
    _mode("Free hand", "free-hand", "F", "hand", "Place, move, wound or remove anything, outside the rules."),
    *(_switch(switch) for switch in SWITCHES),
    Entry("&Play", "Rulings…", (), "settings", at_table=lambda table: table.edit_rulings(),
          enabled=lambda table: bool(table.controller.match.setup.game.rulings)),
    Entry("&Play", "Look through the decks…", ("D",), "search",
          at_table=lambda table: DeckDialog(table.controller, None, table).open(),
          enabled=lambda table: bool(table.controller.match.state.decks), after_separator=True),
    Entry("&Play", "Turn the pattern", ("R",), "rotate", at_table=lambda table: table.tool_manager.turn()),
    Entry("&Play", "Skip the replay", ("Space",), "skip", at_table=lambda table: table.playback.skip(),
          enabled=lambda table: table.playback.playing),
    Entry("&Play", "Cancel", ("Esc",), "cross", at_table=lambda table: table.cancel()),
    Entry("&View", "Zoom in", (Keys.ZoomIn, "Ctrl+="), "zoom-in",
          at_table=lambda table: table.board_area.board.zoom_by(_ZOOM_STEP), repeats=True),
    Entry("&View", "Zoom out", (Keys.ZoomOut,), "zoom-out",
          at_table=lambda table: table.board_area.board.zoom_by(1 / _ZOOM_STEP), repeats=True),
    Entry("&View", "Fit the board", ("Ctrl+0",), "fit", at_table=lambda table: table.board_area.board.fit()),
    Entry("&View", "Turn the board", ("Ctrl+R",), "rotate",
          at_table=lambda table: table.board_area.board.turn_by(90),
          enabled=lambda table: table.controller.view.has_map),
    Entry("&View", "Next lit space", (".",), at_table=lambda table: table.tool_manager.point_at_next_target(+1),
          after_separator=True, during_drag=True, repeats=True),
    Entry("&View", "Previous lit space", (",",), during_drag=True,
          at_table=lambda table: table.tool_manager.point_at_next_target(-1), repeats=True),
    Entry("&View", "Next piece", ("PgDown", "]"),
          at_table=lambda table: table.board_area.board.point_at_next_piece(+1), repeats=True),
    Entry("&View", "Previous piece", ("PgUp", "["),
          at_table=lambda table: table.board_area.board.point_at_next_piece(-1), repeats=True),
    Entry("&View", "Reset Layout", at_table=lambda table: table.docks.reset_layout(),
          after_separator=True),
    Entry("&Help", "Rules", ("F1",), "book", pages.show_rules,
          hint="The rules reference, open at the step in hand.", in_toolbar=True, after_separator=True),
    Entry("&Help", "Briefing", (), "flag", at_table=lambda table: table.show_briefing()),
    Entry("&Help", "Mouse and keys", (), "lightbulb", pages.show_controls),
    Entry("&Help", "Player's guide", (), "book", lambda window: pages.show_manual(window, "guide.md")),
    Entry("&Help", "Licences", (), "", lambda window: pages.show_manual(window, "licences.md"),
          after_separator=True),
    Entry("&Help", "About Flareboard", (), "info", pages.show_about),
)
# fmt: on
