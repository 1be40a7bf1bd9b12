"""The menus and dialogs on show, and waiting for Qt."""

import time

from PySide6.QtCore import QDeadlineTimer, QEvent
from PySide6.QtWidgets import QApplication, QDialog, QMenu

from flareboard.ui.base.widgets import basic
from flareboard.ui.model.screen import Screen

_ROUNDS_TO_SETTLE = 6  # A panel is measured, its dock follows, a scroll bar appears, and so again.
_PATIENCE_MS = 120_000


def settle():
    for _ in range(_ROUNDS_TO_SETTLE):
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def wait_until(is_done):
    deadline = QDeadlineTimer(_PATIENCE_MS)
    while not is_done():
        assert not deadline.hasExpired()
        QApplication.processEvents()
        time.sleep(0.01)


def dialogs():
    return [each for each in QApplication.topLevelWidgets() if isinstance(each, QDialog) and each.isVisible()]


def close_dialogs():
    for dialog in dialogs():
        dialog.done(QDialog.DialogCode.Rejected)
    settle()


def menu_actions(window):
    """All that can be chosen now. PySide's QAction.menu would take the menu from its owner."""
    menus = {menu.menuAction(): menu for menu in window.findChildren(QMenu)}
    actions = window.menuBar().actions()
    while actions:
        action = actions.pop(0)
        if action.isVisible() and action.isEnabled() and action.text():
            if action in menus:
                actions += menus[action].actions()
            else:
                yield action


def choose(window, label):
    next(action for action in menu_actions(window) if action.text() == label).trigger()
    settle()


def menu_named(window, title):
    return next(menu for menu in window.findChildren(QMenu) if menu.title().replace("&", "") == title)


def show_alone(window, widget):
    """As a screen of its own."""
    screen = Screen(window)
    screen.setLayout(basic.column(widget))
    window._replace(screen)
