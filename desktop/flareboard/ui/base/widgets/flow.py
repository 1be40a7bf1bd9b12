"""A flow layout: widgets in rows that wrap, which Qt has no layout for."""

from collections.abc import Iterable

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from flareboard.ui.base.widgets import basic


class FlowWidget(QWidget):
    def __init__(self, widgets: Iterable[QWidget] = (), gap: int = 6) -> None:
        super().__init__()
        self.widgets: list[QWidget] = []
        self._gap = gap
        self.set_widgets(widgets)

    def set_widgets(self, widgets: Iterable[QWidget]) -> None:
        for widget in self.widgets:
            basic.discard(widget)
        self.widgets = list(widgets)
        for widget in self.widgets:
            widget.setParent(self)
            widget.show()
        self.arrange(self.width())

    def arrange(self, width: int) -> int:
        """Lay the widgets that are not hidden out to this width, and return the height that they take."""
        x = y = row_height = 0
        for widget in self.widgets:
            if widget.isHidden():
                continue
            size = widget.sizeHint().expandedTo(widget.minimumSize()).boundedTo(widget.maximumSize())
            if x and x + size.width() > width:
                x, y, row_height = 0, y + row_height + self._gap, 0
            widget.setGeometry(x, y, size.width(), size.height())
            x += size.width() + self._gap
            row_height = max(row_height, size.height())
        self.setFixedHeight(y + row_height)
        return y + row_height

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self.arrange(event.size().width())
