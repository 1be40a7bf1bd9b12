"""Qt's controls that change under the wheel, made to do so only while they have the focus.

Without it they ignore the wheel, so the page that they are on scrolls.
"""

from collections.abc import Callable, Mapping
from typing import Any

from PySide6 import QtWidgets
from PySide6.QtCore import QEvent, QObject, QSize, Qt
from PySide6.QtGui import QIcon, QWheelEvent
from PySide6.QtWidgets import QComboBox, QSlider, QSpinBox, QStyleOptionSpinBox, QTabBar, QWidget

from flareboard.ui.base.widgets.basic import plain_tip

_SPIN_BOX_FRAME = 38  # What Qt 6.9 adds for the border, padding and arrows of theme.qss.
_NOT_BY_WHEEL = Qt.FocusPolicy.StrongFocus


def _turn_if_focused(control: QWidget, turn: Callable[[QWheelEvent], None], event: QWheelEvent) -> None:
    if control.hasFocus():
        turn(event)
    else:
        event.ignore()


class SpinBox(QSpinBox):
    def __init__(self, **properties: Any) -> None:
        super().__init__(**properties)
        self.setFocusPolicy(_NOT_BY_WHEEL)

    def wheelEvent(self, event: QWheelEvent) -> None:
        _turn_if_focused(self, super().wheelEvent, event)

    def sizeHint(self) -> QSize:
        return self._with_our_frame(super().sizeHint())

    def minimumSizeHint(self) -> QSize:
        return self._with_our_frame(super().minimumSizeHint())

    def _with_our_frame(self, hint: QSize) -> QSize:
        """Later Qts add 20 pixels more for the arrows than 6.9 does."""
        self.initStyleOption(option := QStyleOptionSpinBox())
        kind = QtWidgets.QStyle.ContentsType.CT_SpinBox  # Not imported, as its enums would slow the launch.
        frame = self.style().sizeFromContents(kind, option, QSize(0, 0), self)
        return QSize(hint.width() - frame.width() + _SPIN_BOX_FRAME, hint.height())


class ComboBox(QComboBox):
    def __init__(self, name: str = "", labels: Mapping[str, str] = {}, selected: object = None) -> None:
        """`name` is for screen readers, and `labels` are its first choices, by their values."""
        super().__init__()
        self.setFocusPolicy(_NOT_BY_WHEEL)
        self.setAccessibleName(name)
        for value, label in labels.items():
            self.add_choice(label, value)
        self.select(selected)

    def add_choice(self, label: str, value: object, hint: str = "", icon: QIcon | None = None) -> None:
        self.addItem(icon or QIcon(), label, value)
        self.setItemData(self.count() - 1, plain_tip(hint), Qt.ItemDataRole.ToolTipRole)

    def select(self, value: object) -> None:
        """The choice with that value, or else the first."""
        self.setCurrentIndex(max(0, self.findData(value)))

    def wheelEvent(self, event: QWheelEvent) -> None:
        _turn_if_focused(self, super().wheelEvent, event)


class Slider(QSlider):
    def __init__(self) -> None:
        super().__init__(Qt.Orientation.Horizontal)

    def wheelEvent(self, event: QWheelEvent) -> None:
        _turn_if_focused(self, super().wheelEvent, event)


class TabBar(QTabBar):
    def wheelEvent(self, event: QWheelEvent) -> None:
        _turn_if_focused(self, super().wheelEvent, event)


class WheelFilter(QObject):
    """The same for a control that Qt makes itself, such as the tabs of stacked docks."""

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Wheel and isinstance(watched, QWidget) and not watched.hasFocus():
            event.ignore()
            return True
        return False
