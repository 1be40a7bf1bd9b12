"""One table declares each command of the editor: its label, shortcut and enabling condition."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QIcon, QKeySequence
from PySide6.QtWidgets import QMenu

from flareboard.ui.base import theme
from flareboard.ui.base.art import ICON_PIXELS
from flareboard.ui.base.widgets import basic
from flareboard.ui.screens.editor.map_page import MapPage
from flareboard.ui.screens.editor.tools.erase import EraseTool
from flareboard.ui.screens.editor.tools.measure import MeasureTool
from flareboard.ui.screens.editor.tools.place import PlaceTool
from flareboard.ui.screens.editor.tools.select import SelectTool
from flareboard.ui.screens.editor.tools.tool import Tool

if TYPE_CHECKING:
    from flareboard.ui.screens.editor.screen import EditorScreen

_ZOOM_STEP = 1.25
MISSION, EDIT, MAP = "&Mission", "&Edit", "M&ap"


class Command(NamedTuple):
    """With `on_map` it works only while the map is being edited."""

    menu: str
    label: str
    keys: tuple[str, ...] = ()
    icon: str = ""
    run: Callable[[EditorScreen], object] | None = None
    on_map: Callable[[MapPage], object] | None = None
    enabled: Callable[[EditorScreen], object] = lambda _: True
    tool: type[Tool] | None = None
    hint: str = ""
    after_separator: bool = False
    during_drag: bool = False  # Every other command cancels a drag first.
    repeats: bool = False  # A held key, or a double-click on its button, runs it again.


def _tool(label: str, key: str, icon: str, tool: type[Tool], hint: str) -> Command:
    return Command(
        MAP,
        label,
        (key,),
        icon,
        None,
        lambda page: page.canvas.use(tool(page.controller)),
        tool=tool,
        hint=hint,
    )


def _has_selection(editor: EditorScreen) -> bool:
    return bool(editor.controller.selection.items)


def _has_something_to_turn(editor: EditorScreen) -> bool:
    return _has_selection(editor) or bool(editor.map and isinstance(editor.map.canvas.tool, PlaceTool))


def _flip(page: MapPage) -> None:
    page.canvas.reorient("Flip", lambda group: group.flipped(page.controller.kit))


# fmt: off
COMMANDS = (
    Command(MISSION, "Save", ("Ctrl+S",), "save", lambda editor: editor.save_controller.save(),
            hint="A mission with problems can be saved too."),
    Command(MISSION, "Save elsewhere…", ("Ctrl+Shift+S",), "", lambda editor: editor.save_controller.save_elsewhere(),
            hint="Keep the mission in a file of your choosing from now on."),
    Command(MISSION, "Play now", ("F5",), "play", lambda editor: editor.play_now(),
            hint="Try the mission as it stands, and come back."),
    Command(MISSION, "Playtest", ("Shift+F5",), "dice", lambda editor: editor.start_playtest(),
            enabled=lambda editor: not editor.playtest.work.is_busy,
            hint="Have the autopilot play the mission many times, in the background."),
    Command(MISSION, "Stop the playtest", (), "", lambda editor: editor.playtest.work.stop(),
            enabled=lambda editor: editor.playtest.work.is_busy),
    Command(MISSION, "Surprise me…", (), "shuffle", lambda editor: editor.ask_for_surprise(),
            enabled=lambda editor: editor.map, hint="Have a new mission made, to play or edit."),
    Command(MISSION, "Enter the printed map", (), "book", lambda editor: editor.enter_printed_map(),
            enabled=lambda editor: editor.map and editor.save_controller.session.shipped, after_separator=True,
            hint="Keep the rules, clear the layout, and list the pieces to place."),
    Command(MISSION, "Trace from a picture…", ("Ctrl+T",), "picture", lambda editor: editor.trace(),
            enabled=lambda editor: editor.map, hint="Lay a photo, scan or PDF of the page under the grid."),
    Command(MISSION, "Export a pack to share…", (), "export", lambda editor: editor.export(),
            after_separator=True),
    Command(MISSION, "Export the sheet as PDF…", (), "", lambda editor: editor.export(".pdf")),
    Command(MISSION, "Export the sheet as PNG…", (), "", lambda editor: editor.export(".png")),
    Command(MISSION, "Discard unsaved changes", (), "", lambda editor: editor.save_controller.discard(),
            enabled=lambda editor: not editor.save_controller.is_saved, after_separator=True),
    Command(MISSION, "Earlier versions…", (), "clock", lambda editor: editor.save_controller.show_versions(),
            enabled=lambda editor: editor.save_controller.session.origin or editor.save_controller.session.path),
    Command(MISSION, "Reset to the shipped mission…", (), "", lambda editor: editor.save_controller.ask_to_reset(),
            enabled=lambda editor: editor.save_controller.session.shipped not in (None, editor.controller.mission)),
    Command(MISSION, "Close the editor", ("Ctrl+W",), "", lambda editor: editor.ask_to_leave(),
            after_separator=True),

    Command(EDIT, "Undo", ("Ctrl+Z",), "undo", lambda editor: editor.controller.history.undo(),
            enabled=lambda editor: editor.controller.history.canUndo(), repeats=True),
    Command(EDIT, "Redo", ("Ctrl+Shift+Z", "Ctrl+Y"), "redo", lambda editor: editor.controller.history.redo(),
            enabled=lambda editor: editor.controller.history.canRedo(), repeats=True),
    Command(EDIT, "Cut", ("Ctrl+X",), "", on_map=MapPage.cut, enabled=_has_selection, after_separator=True),
    Command(EDIT, "Copy", ("Ctrl+C",), "copy", on_map=MapPage.copy, enabled=_has_selection),
    Command(EDIT, "Paste", ("Ctrl+V",), "", on_map=MapPage.paste,
            enabled=lambda editor: editor.map and editor.map.clipboard),
    Command(EDIT, "Delete", ("Del", "Backspace"), "trash", on_map=lambda page: page.controller.erase_selection(),
            enabled=_has_selection),
    Command(EDIT, "Turn", ("R",), "rotate", on_map=lambda page: page.canvas.turn(1),
            enabled=_has_something_to_turn, after_separator=True, during_drag=True, repeats=True),
    Command(EDIT, "Turn back", ("Shift+R",), "", on_map=lambda page: page.canvas.turn(-1),
            enabled=_has_something_to_turn, during_drag=True, repeats=True),
    Command(EDIT, "Flip", ("F",), "flip", on_map=_flip, enabled=_has_something_to_turn, during_drag=True),
    Command(EDIT, "Select all", ("Ctrl+A",), "", on_map=MapPage.select_all, after_separator=True),
    Command(EDIT, "Put down", ("Esc",), "", on_map=MapPage.put_down, during_drag=True),

    _tool("Select", "S", "pointer", SelectTool, "Select and move."),
    _tool("Erase", "E", "eraser", EraseTool, "Erase whatever lies on top."),
    _tool("Measure", "M", "ruler", MeasureTool, "Range and sight between any two spaces."),
    Command(MAP, "Search the palette", ("Ctrl+F",), "search", on_map=MapPage.search, after_separator=True),
    Command(MAP, "Draw a new part…", (), "pencil", on_map=MapPage.draw_part),
    Command(MAP, "Redraw as printed…", (), "", on_map=lambda page: page.draw_part(page.redrawable()),
            enabled=lambda editor: editor.map and editor.map.redrawable()),
    Command(MAP, "Zoom in", ("Ctrl++", "Ctrl+="), "zoom-in",
            on_map=lambda page: page.canvas.zoom_by(_ZOOM_STEP), after_separator=True, repeats=True),
    Command(MAP, "Zoom out", ("Ctrl+-",), "zoom-out",
            on_map=lambda page: page.canvas.zoom_by(1 / _ZOOM_STEP), repeats=True),
    Command(MAP, "Fit the board", ("Ctrl+0",), "fit", on_map=lambda page: page.canvas.fit()),
)
# fmt: on


class Commands(QObject):
    def __init__(self, editor: EditorScreen) -> None:
        super().__init__(editor)
        self._editor = editor
        self.actions = {command.label: self._action(command) for command in COMMANDS}
        self.menus = {title: QMenu(title, editor) for title in (MISSION, EDIT, MAP)}
        for command in COMMANDS:
            if command.after_separator:
                self.menus[command.menu].addSeparator()
            self.menus[command.menu].addAction(self.actions[command.label])

    def refresh(self) -> None:
        editor, history = self._editor, self._editor.controller.history
        page = editor.map if editor.is_on_map else None
        for command in COMMANDS:
            action = self.actions[command.label]
            action.setEnabled(bool(command.enabled(editor)) and (command.on_map is None or page is not None))
            action.setChecked(page is not None and type(page.canvas.tool) is command.tool)
        for label, step in (("Undo", history.undoText()), ("Redo", history.redoText())):
            self.actions[label].setText(basic.plain_caption(f"{label} {step[:1].lower()}{step[1:]}".strip()))
            self.actions[label].setToolTip(basic.plain_tip(self.actions[label].text()))

    def menu_of(self, *labels: str) -> QMenu:
        menu = QMenu(self._editor)
        menu.addActions([self.actions[label] for label in labels])
        return menu

    def _action(self, command: Command) -> QAction:
        action = basic.action(command.label, self, partial(self._run, command), repeats=command.repeats)
        action.setShortcuts([QKeySequence(key) for key in command.keys])
        action.setCheckable(command.tool is not None)
        if command.icon:
            game_art, name = self._editor.controller.game_art, f"icons/{command.icon}"
            icon = game_art.icon(name)
            icon.addPixmap(game_art.pixmap(name, ICON_PIXELS, ICON_PIXELS, theme.LINE), QIcon.Mode.Disabled)
            action.setIcon(icon)
        keys = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        action.setToolTip(f"{command.hint or command.label}{f' ({keys})' if keys else ''}")
        return action

    def _run(self, command: Command) -> None:
        editor = self._editor
        if editor.map and not command.during_drag:
            editor.map.canvas.cancel_gesture()
        if command.run:
            command.run(editor)
        elif command.on_map and editor.map:
            command.on_map(editor.map)
        self.refresh()
