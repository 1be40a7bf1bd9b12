"""The row of tools above the map."""

from collections.abc import Mapping

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from flareboard.ui.base.widgets import basic

_TOOLS = ("Select", "Erase", "Measure")
_DEEDS = ("Turn", "Flip", "Delete")
_TRACE = "Trace from a picture…"
_NARROWEST_WORDED = 700


class ToolBar(QWidget):
    """In a narrow window the buttons lose their words."""

    def __init__(self, actions: Mapping[str, QAction]) -> None:
        super().__init__()
        self._worded = {label: basic.tool_button(actions[label]) for label in (*_TOOLS, *_DEEDS, _TRACE)}
        tools, deeds = ([self._worded[label] for label in group] for group in (_TOOLS, _DEEDS))
        fit = basic.tool_button(actions["Fit the board"], worded=False)
        self.setLayout(
            basic.row(*tools, 12, *deeds, basic.STRETCH, self._worded[_TRACE], fit, spacing=2, margin=4)
        )
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def resizeEvent(self, event: QResizeEvent) -> None:
        styles = Qt.ToolButtonStyle
        is_narrow = self.width() < _NARROWEST_WORDED
        for button in self._worded.values():
            button.setToolButtonStyle(
                styles.ToolButtonIconOnly if is_narrow else styles.ToolButtonTextBesideIcon
            )
