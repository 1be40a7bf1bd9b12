"""Debounces a window's input, so that a double-click or a held key acts once.

The second click often lands on another button, screen or window than the first, so no one widget can tell.
It is dropped here, before any widget sees it, unless both clicks are on a control that is meant to repeat.
"""

from typing import NamedTuple, TypeVar

from PySide6.QtCore import QEvent, QObject, QPoint, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QWindow
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSlider,
    QAbstractSpinBox,
    QApplication,
    QLabel,
    QLineEdit,
    QPlainTextEdit,
    QTextEdit,
    QWidget,
)

from flareboard.ui.base.widgets.focus import is_enter
from flareboard.ui.base.widgets.key_positions import pass_on_as_meant
from flareboard.ui.base.widgets.tooltips import let_clicks_through_tooltip

WidgetT = TypeVar("WidgetT", bound=QWidget)

_REPEATS_AFTER = "repeatsAfter"
_PRESSES = (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick)
_TEXT_AREAS = QPlainTextEdit | QTextEdit
_TAKE_DOUBLE_CLICKS = QLineEdit | QLabel | QAbstractSpinBox | QAbstractSlider


def allow_repeats(widget: WidgetT, after_ms: int | None = 0) -> WidgetT:
    """Let a quick second click reach `widget` from this long after the first, or with None, never."""
    widget.setProperty(_REPEATS_AFTER, after_ms)
    return widget


def _repeats_after(widget: QWidget) -> int | None:
    is_viewport = isinstance(widget.parentWidget(), QAbstractItemView | _TEXT_AREAS)
    is_arrow = isinstance(widget, QAbstractButton) and widget.autoRepeat()
    if is_viewport or is_arrow or isinstance(widget, _TAKE_DOUBLE_CLICKS):
        return 0
    after: int | None = widget.property(_REPEATS_AFTER)
    return after


def _identity(widget: QWidget | None) -> object:
    """Equal for a control and the one that is built in its place. An object name tells like ones apart."""
    return widget and (type(widget), widget.objectName(), widget.window().winId())


def _acts_once(event: QKeyEvent) -> bool:
    """Unlike an arrow, or a key that types into the focused field."""
    focus = QApplication.focusWidget()
    if is_enter(event):
        return not isinstance(focus, _TEXT_AREAS)
    if event.text() and event.text().isprintable():
        return not isinstance(focus, QLineEdit | QAbstractSpinBox | _TEXT_AREAS)
    return event.key() == Qt.Key.Key_Escape


class _Click(NamedTuple):
    time: int
    position: QPoint
    button: Qt.MouseButton
    target: object


class InputGuard(QObject):
    """An event filter on the main window and on each window that takes the focus, such as a dialog.

    It filters the QWindow, which gets little but input. A filter on the application would see every event.
    """

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._first: _Click | None = None
        self._released: tuple[int, int] | None = None
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusWindowChanged.connect(self.watch)

    def watch(self, window: QWindow | None) -> None:
        if window is not None:
            window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QMouseEvent) and event.type() in _PRESSES and isinstance(watched, QWindow):
            return self._is_second_click(event, watched)  # Qt drops a release that had no press.
        if isinstance(event, QKeyEvent):
            return self._is_held(event) or (isinstance(watched, QWindow) and pass_on_as_meant(event, watched))
        if event.type() == QEvent.Type.Leave:
            let_clicks_through_tooltip()
        return False

    def _is_held(self, event: QKeyEvent) -> bool:
        """X11 repeats a key as a release and a press at one instant. On a busy machine Qt misses that."""
        stroke = event.key(), event.timestamp()
        if event.type() == QEvent.Type.KeyRelease:
            self._released = stroke
            return False
        missed = stroke == self._released and event.nativeScanCode() != 0 and not event.isAutoRepeat()
        if event.type() == QEvent.Type.ShortcutOverride:  # Each action says whether it repeats.
            event.setAccepted(missed and _acts_once(event))
            return event.isAccepted()
        return (missed or event.isAutoRepeat()) and _acts_once(event)

    def _is_second_click(self, event: QMouseEvent, window: QWindow) -> bool:
        top, first = QWidget.find(window.winId()), self._first
        widget = top and top.childAt(event.position().toPoint())
        click = _Click(event.timestamp(), event.globalPosition().toPoint(), event.button(), _identity(widget))
        if first is None or not _is_double(first, click):
            # A menu or a system dialog may have taken the first click, unseen.
            is_second = bool(event.flags() & Qt.MouseEventFlag.MouseEventCreatedDoubleClick)
            self._first = click
            return is_second and (widget is None or _repeats_after(widget) is None)
        after = _repeats_after(widget) if widget and click.target == first.target else None
        return after is None or click.time - first.time < after


def _is_double(first: _Click, second: _Click) -> bool:
    return (
        second.button == first.button
        and 0 <= second.time - first.time < QApplication.doubleClickInterval()
        and (second.position - first.position).manhattanLength() <= QApplication.startDragDistance()
    )
