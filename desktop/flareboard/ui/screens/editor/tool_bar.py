"""The row of tools above the map."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from flareboard.ui.base.widgets import basic
from flareboard.ui.model.actions import ActionSet

_TOOLS = ("select", "erase", "measure")
_EDITS = ("turn", "flip", "delete")
_NARROWEST_WORDED = 700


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
