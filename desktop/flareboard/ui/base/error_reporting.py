"""Telling the player of unexpected errors. It uses nothing else of the window, which may be what failed."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from types import TracebackType

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication, QMessageBox, QWidget

from flareboard.files import error_log


def avoid_wine_crash() -> None:
    """Wine 8 lacks the colour settings that Qt asks Windows for as it starts."""
    if sys.platform == "win32":
        from ctypes import windll

        if hasattr(windll.ntdll, "wine_get_version"):
            QApplication.setDesktopSettingsAware(False)


def show_failed_start(message: str) -> None:
    if QApplication.instance() is None:
        avoid_wine_crash()
        QApplication(["flareboard"])
    _message_box(message, None).exec()


@contextmanager
def report_errors(window: QWidget, show: Callable[[Exception], bool] = lambda _: False) -> Iterator[None]:
    """Qt carries on after an error in our code, so each is logged and shown once, however often it recurs.

    `show` may show it in a better place than a message box, and says whether it did.
    """
    seen: set[str] = set()
    usual_hook = sys.excepthook

    def report(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        if sys.stderr and sys.stderr.isatty():
            usual_hook(kind, error, trace)
        if isinstance(error, Exception) and repr(error) not in seen:
            seen.add(repr(error))
            message = f"Flareboard met an unexpected error.\n\n{error_log.record(error)}"
            QTimer.singleShot(0, window, lambda: tell(error, message))  # Not while painting.

    def tell(error: Exception, message: str) -> None:
        if not show(error):
            _message_box(message, window).open()

    sys.excepthook = report
    try:
        yield
    finally:
        sys.excepthook = usual_hook


@contextmanager
def catch_and_report() -> Iterator[None]:
    """What follows the block still runs. The error is reported like any other that nothing caught."""
    try:
        yield
    except Exception as error:
        QTimer.singleShot(0, partial(_report, error))  # Later, as at launch nothing listens yet.


def _report(error: Exception) -> None:
    sys.excepthook(type(error), error, error.__traceback__)


def _message_box(message: str, parent: QWidget | None) -> QMessageBox:
    box = QMessageBox(QMessageBox.Icon.Critical, "Flareboard", "", parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    box.setText(message)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return box
