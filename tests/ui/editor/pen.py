"""A hand at the editor, which works by mouse and keyboard events alone."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QFileDialog, QMenu, QMessageBox

from flareboard.tools.editing.session import Session
from flareboard.ui import app
from flareboard.ui.base import preferences
from tests.ui.hand import LEFT, Hand, button_named, click, open_window

NO_KEY = Qt.KeyboardModifier.NoModifier
SHIFT = Qt.KeyboardModifier.ShiftModifier


def at_home(qtbot, game_id):
    preferences.remember("game", game_id)
    return Pen(qtbot, open_window(qtbot))


def new_mission(qtbot, game_id):
    return _in_editor(qtbot, Session.new(game_id))


def editing(qtbot, mission_id):
    return _in_editor(qtbot, Session.open(mission_id))


def _in_editor(qtbot, session):
    app.application()
    window = app.open_window(session, app.USUAL_SIZE)
    qtbot.addWidget(window)
    with qtbot.waitActive(window):
        window.activateWindow()
    return Pen(qtbot, Hand(window))


def stroke(widget, points, modifier=NO_KEY):
    QTest.mousePress(widget, LEFT, modifier, points[0])
    for point in points[1:]:
        QTest.mouseMove(widget, point)
    QTest.mouseRelease(widget, LEFT, modifier, points[-1])
    QApplication.processEvents()


class Pen:
    def __init__(self, qtbot, hand):
        self.qtbot, self.hand, self.window = qtbot, hand, hand.window

    @property
    def editor(self):
        return self.window.current_screen

    @property
    def controller(self):
        return self.editor.controller

    @property
    def mission(self):
        return self.controller.mission

    @property
    def canvas(self):
        return self.editor.map.canvas

    @property
    def hint(self):
        return self.editor.map.hint.text()

    @property
    def page(self):
        return self.editor.pages.currentWidget()

    @property
    def dialog(self):
        return [dialog for dialog in self.window.findChildren(QDialog) if dialog.isVisible()][-1]

    @property
    def message(self):
        return next(box for box in self.window.findChildren(QMessageBox) if box.isVisible()).text()

    def press(self, name, within=None):
        click(button_named(within or self.window, name))

    def answer(self, name):
        """Press a dialog's button. With no window manager, the window must then be given the keys back."""
        self.press(name, self.dialog)
        self.window.activateWindow()
        QApplication.processEvents()

    def keys(self, *sequences):
        for sequence in sequences:
            QTest.keySequence(QApplication.focusWidget() or self.window, QKeySequence(sequence))
            QApplication.processEvents()

    def choose_from_menu(self, label):
        menu = next(menu for menu in self.window.findChildren(QMenu) if menu.isVisible())
        action = next(action for action in menu.actions() if action.text() == label)
        QTest.mouseClick(menu, LEFT, pos=menu.actionGeometry(action).center())
        QApplication.processEvents()

    def export(self, monkeypatch, label, path):
        monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(path), ""))
        self.press("Export")
        self.choose_from_menu(label)
        self.answer("OK")

    def turn_to(self, title):
        tabs = self.editor.tabs
        index = [tabs.tabText(index) for index in range(tabs.count())].index(title)
        QTest.mouseClick(tabs, LEFT, pos=tabs.tabRect(index).center())
        QApplication.processEvents()

    def listed(self, checklist):
        self.qtbot.waitUntil(lambda: not checklist.is_stale)
        QApplication.processEvents()
        return [line.accessibleName() for line in checklist.lines]

    def problems(self):
        return self.listed(self.editor.problems)

    def click_problem(self, words):
        self.press(next(text for text in self.problems() if words in text), self.editor.problems)

    # The map

    def point_of(self, space):
        return self.canvas.mapFromScene(self.controller.renderer.centre(self.controller.kit.point_of(space)))

    def pick(self, name):
        self.keys("Ctrl+F")
        QTest.keyClicks(QApplication.focusWidget(), name)
        self.keys("Return")

    def place(self, name, *spaces):
        self.pick(name)
        for space in spaces:
            self.click(space)

    def drag_on(self, name, space, *keys):
        """From the palette, pressing `keys` on the way."""
        self.editor.map.stamps.search.setText(name)
        QApplication.processEvents()
        button = button_named(self.editor.map.stamps, name)
        end = button.mapFromGlobal(self.canvas.viewport().mapToGlobal(self.point_of(space)))
        QTest.mousePress(button, LEFT)
        QTest.mouseMove(button, end)
        self.keys(*keys)
        QTest.mouseRelease(button, LEFT, pos=end)
        QApplication.processEvents()

    def hover(self, space):
        QTest.mouseMove(self.canvas.viewport(), self.point_of(space))
        QApplication.processEvents()

    def click(self, space, modifier=NO_KEY):
        self.drag(space, modifier=modifier)

    def drag(self, *spaces, modifier=NO_KEY):
        stroke(self.canvas.viewport(), [self.point_of(space) for space in spaces], modifier)
