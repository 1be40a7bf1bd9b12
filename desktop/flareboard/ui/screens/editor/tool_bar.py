"""The editor's two rows of buttons: along its top, and above the map."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget

from flareboard.ui.base import theme
from flareboard.ui.base.art import GameArt
from flareboard.ui.base.widgets import basic
from flareboard.ui.model.actions import ActionSet

_TOOLS = ("select", "erase", "measure")
_EDITS = ("turn", "flip", "delete")
_NARROWEST_WORDED = 700


def top_bar(actions: ActionSet, game_art: GameArt, tabs: QWidget, status: QWidget) -> QWidget:
    back = basic.button("Missions", actions["close"].trigger, "quiet", game_art.icon("icons/chevron-left"))
    exports = actions.as_menu("pack", "pdf", "png")
    export = basic.button("Export", lambda: exports.popup(basic.below(export)))
    save = basic.button("Save", actions["save"].trigger)
    play_icon = game_art.icon("icons/play", theme.INK)
    play = basic.button("Play now", actions["play"].trigger, "primary", play_icon)
    steps = (basic.tool_button(actions[step], worded=False) for step in ("undo", "redo"))
    bar = QFrame()
    bar.setProperty("role", "top-bar")
    bar.setLayout(basic.row(back, tabs, basic.STRETCH, status, *steps, export, save, play, margin=6))
    return bar


class ToolBar(QWidget):
    """In a narrow window the buttons lose their words."""

    def __init__(self, actions: ActionSet) -> None:
        super().__init__()
        self._worded = {name: basic.tool_button(actions[name]) for name in (*_TOOLS, *_EDITS, "trace")}
        tools, edits = ([self._worded[name] for name in group] for group in (_TOOLS, _EDITS))
        fit = basic.tool_button(actions["fit"], worded=False)
        self.setLayout(
            basic.row(*tools, 12, *edits, basic.STRETCH, self._worded["trace"], fit, spacing=2, margin=4)
        )
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def resizeEvent(self, event: QResizeEvent) -> None:
        styles = Qt.ToolButtonStyle
        is_narrow = self.width() < _NARROWEST_WORDED
        for button in self._worded.values():
            button.setToolButtonStyle(
                styles.ToolButtonIconOnly if is_narrow else styles.ToolButtonTextBesideIcon
            )
