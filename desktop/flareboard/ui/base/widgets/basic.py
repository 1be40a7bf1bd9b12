"""Factories for Qt widgets, layouts and message boxes. Text that they are given stays plain text."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from html import escape
from typing import TypeVar

from PySide6.QtCore import QObject, QPoint, QSize, Qt, QTimer
from PySide6.QtGui import QAction, QIcon, QKeyEvent
from PySide6.QtWidgets import (
    QApplication,
    QBoxLayout,
    QDialog,
    QHBoxLayout,
    QLabel,
    QLayout,
    QLineEdit,
    QListWidget,
    QMenu,
    QMessageBox,
    QPushButton,
    QScrollArea,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from flareboard.errors import FlareboardError
from flareboard.ui.base import theme
from flareboard.ui.base.widgets.focus import commit_typing, is_enter
from flareboard.ui.base.widgets.input_guard import allow_repeats

BoxT = TypeVar("BoxT", bound=QBoxLayout)
WidgetT = TypeVar("WidgetT", bound=QWidget)
STRETCH = None
_ENDLESS_WORD = re.compile(r"\w{30}")
Answers = Mapping[str, Callable[[], object]]  # Each button's text, and what it does.
Part = QWidget | QLayout | int | None  # A number is a gap in pixels.


class _Button(QPushButton):
    """Enter presses it while it has the focus, and never otherwise."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_enter(event):
            self.click()
        else:
            super().keyPressEvent(event)


def plain_tip(text: str) -> str:
    """A tooltip that wraps and shows `text` as it is."""
    return f'<p style="white-space: pre-wrap">{escape(text)}</p>' if text else ""


def plain_caption(text: str) -> str:
    """Text for a button or a menu, where Qt would take an ampersand for a shortcut."""
    return text.replace("&", "&&")


def named(widget: WidgetT, name: str) -> WidgetT:
    """Give a widget the name that screen readers speak."""
    widget.setAccessibleName(name)
    return widget


def label(text: str = "", size: int = 13, role: str = "", *, bold: bool = False, wrap: bool = True) -> QLabel:
    result = QLabel()
    result.setTextFormat(Qt.TextFormat.PlainText)
    result.setText(text)
    result.setFont(theme.font(size, bold=bold))
    result.setProperty("role", role)
    result.setWordWrap(wrap)
    if _ENDLESS_WORD.search(text):  # It is cut off, rather than push the rest of its page out of sight.
        result.setMinimumWidth(1)
    return result


def search_field(name: str = "Search") -> QLineEdit:
    return named(QLineEdit(placeholderText="Search", clearButtonEnabled=True), name)


def set_role(widget: QWidget, role: str) -> None:
    """Restyle a widget that may be on show. theme.qss lists the roles."""
    if role != widget.property("role"):
        widget.setProperty("role", role)
        widget.style().polish(widget)


def picture(icon: QIcon, side: int) -> QLabel:
    result = QLabel()
    result.setPixmap(icon.pixmap(side))
    return result


def heading(text: str, role: str = "muted", *, wrap: bool = False) -> QLabel:
    result = label(text, role=role, wrap=wrap)
    result.setFont(theme.font(10, bold=True, capitals=True))
    return result


def button(
    text: str, pressed: Callable[[], object], role: str = "", icon: QIcon | None = None, tip: str = ""
) -> QPushButton:
    result = _Button(plain_caption(text))
    result.setProperty("role", role)
    result.setCursor(Qt.CursorShape.PointingHandCursor)
    result.setAutoDefault(False)
    result.setToolTip(plain_tip(tip))
    if icon is not None:
        result.setIcon(icon)
    result.clicked.connect(_after_typing(pressed))
    return result


def menu_button(text: str, icon: QIcon | None = None) -> QPushButton:
    """Its `menu()` starts empty."""
    result = QPushButton(icon or QIcon(), text, autoDefault=False)
    result.setMenu(QMenu(result, toolTipsVisible=True))
    return result


def pop_up(parent: QWidget, at: QPoint, answers: Iterable[tuple[str, Callable[[], object]]]) -> None:
    """A menu that is used once."""
    menu = QMenu(parent)
    menu.aboutToHide.connect(menu.deleteLater)
    menu.addActions([action(text, menu, chosen) for text, chosen in answers])
    menu.popup(at)


def below(widget: QWidget) -> QPoint:
    """Where on the screen its menu opens."""
    return widget.mapToGlobal(widget.rect().bottomLeft())


def action(text: str, parent: QObject, triggered: Callable[[], object], *, repeats: bool = False) -> QAction:
    """A command for a menu, a shortcut or a tool button. If it `repeats`, a held key runs it again."""
    result = QAction(text, parent, autoRepeat=repeats)
    result.triggered.connect(_after_typing(triggered))
    return result


def _after_typing(command: Callable[[], object]) -> Callable[[], None]:
    def run() -> None:
        commit_typing()
        command()

    return run


def tool_button(action: QAction, *, worded: bool = True) -> QToolButton:
    result = QToolButton()
    result.setDefaultAction(action)
    if worded:
        result.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
    result.setFont(theme.font(12))
    result.setFixedHeight(28)
    result.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    return allow_repeats(result) if action.autoRepeat() else result


def row(*parts: Part, spacing: int = 8, margin: int = 0, grow: Part = None) -> QHBoxLayout:
    return _filled(QHBoxLayout(), parts, spacing, margin, grow)


def column(*parts: Part, spacing: int = 8, margin: int = 0, grow: Part = None) -> QVBoxLayout:
    return _filled(QVBoxLayout(), parts, spacing, margin, grow)


def _filled(layout: BoxT, parts: tuple[Part, ...], spacing: int, margin: int, grow: Part) -> BoxT:
    """The part to `grow` takes the spare room."""
    layout.setSpacing(spacing)
    layout.setContentsMargins(margin, margin, margin, margin)
    for part in parts:
        if part is None:
            layout.addStretch()
        elif isinstance(part, int):
            layout.addSpacing(part)
        elif isinstance(part, QLayout):
            layout.addLayout(part, part is grow)
        else:
            layout.addWidget(part, part is grow)
    return layout


def container(layout: QLayout) -> QWidget:
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def gallery(name: str, picture: QSize, cell: QSize) -> QListWidget:
    """Pictures in rows that wrap."""
    result = named(QListWidget(), name)
    result.setViewMode(QListWidget.ViewMode.IconMode)
    result.setMovement(QListWidget.Movement.Static)
    result.setResizeMode(QListWidget.ResizeMode.Adjust)
    result.setIconSize(picture)
    result.setGridSize(cell)
    return result


def scroll_area(content: QWidget | QLayout) -> QScrollArea:
    area = QScrollArea()
    area.setViewport(QWidget())  # To wrap one of Qt's making, PySide first builds every widget type.
    area.setWidgetResizable(True)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(container(content) if isinstance(content, QLayout) else content)
    return area


def discard(widget: QWidget) -> None:
    widget.hide()
    widget.deleteLater()


def clear(layout: QLayout) -> None:
    while layout.count():
        item = layout.takeAt(0)
        if widget := item.widget():
            discard(widget)
        elif inner := item.layout():
            clear(inner)


def dialog_is_open() -> bool:
    return bool(QApplication.activeModalWidget()) or isinstance(QApplication.activeWindow(), QDialog)


def ask(parent: QWidget, question: str, answers: Answers) -> None:
    """A button for each answer, and Cancel. Enter picks the first, so that one must destroy nothing."""
    _question_box(parent, question, answers).open()


def confirm(parent: QWidget, question: str, answer: str, on_confirm: Callable[[], object]) -> None:
    """Before deleting or replacing something. Enter and Esc both cancel."""
    box = _question_box(parent, question, {answer: on_confirm})
    box.setDefaultButton(QMessageBox.StandardButton.Cancel)
    box.open()


def ask_before_losing(parent: QWidget, question: str, answers: Answers) -> None:
    """Before unsaved changes are lost. Enter and Esc both keep editing."""
    box = _message_box(parent, parent.windowTitle(), question)
    for text, then in answers.items():
        box.addButton(text, QMessageBox.ButtonRole.ActionRole).clicked.connect(_after_typing(then))
    box.setDefaultButton(box.addButton("Keep editing", QMessageBox.ButtonRole.RejectRole))
    box.open()


def _question_box(parent: QWidget, question: str, answers: Answers) -> QMessageBox:
    box = _message_box(parent, "Flareboard", question)
    box.setStandardButtons(QMessageBox.StandardButton.Cancel)
    buttons = {box.addButton(text, QMessageBox.ButtonRole.AcceptRole): then for text, then in answers.items()}
    box.setDefaultButton(next(iter(buttons)))
    box.accepted.connect(
        lambda: next(then for pressed, then in buttons.items() if pressed is box.clickedButton())()
    )
    return box


def show_problem(parent: QWidget, message: str) -> None:
    _message_box(parent, "Flareboard", message, QMessageBox.Icon.Warning).open()


@contextmanager
def problems_shown(parent: QWidget, prefix: str = "") -> Iterator[None]:
    """A FlareboardError ends the block, and is shown in a message box."""
    try:
        yield
    except FlareboardError as error:
        show_problem(parent, f"{prefix}{error}")


@contextmanager
def waiting() -> Iterator[None]:
    """The busy pointer, for a second or two of work that cannot be stopped halfway."""
    QApplication.setOverrideCursor(Qt.CursorShape.WaitCursor)
    try:
        yield
    finally:
        QApplication.restoreOverrideCursor()


def show_message(parent: QWidget, title: str, message: str) -> None:
    _message_box(parent, title, message).open()


def _message_box(
    parent: QWidget, title: str, text: str, icon: QMessageBox.Icon = QMessageBox.Icon.NoIcon
) -> QMessageBox:
    box = QMessageBox(icon, title, "", parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(text)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    if owner := parent.window().parentWidget():
        box.finished.connect(lambda: QTimer.singleShot(0, owner, lambda: _reclaim_keyboard(owner)))
    return box


def _reclaim_keyboard(window: QWidget) -> None:
    """When a dialog closes along with its question, a window manager may give the keyboard to no window."""
    (QApplication.activeModalWidget() or window).activateWindow()
