"""What holds on every screen and dialog: it fits a small laptop, names its controls, and forgives slips."""

import pytest
from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractScrollArea,
    QAbstractSlider,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QLabel,
    QLineEdit,
    QMenuBar,
    QPushButton,
    QScrollBar,
    QSlider,
    QSpinBox,
    QTabBar,
    QToolButton,
    QWidget,
)

from flareboard.ui.base import sizes
from flareboard.ui.base.widgets import basic
from flareboard.ui.base.widgets.painted_panel import PaintedPanel
from tests.ui import desktop, pointing, tour
from tests.ui.desktop import show_alone

# A title bar and a task bar take 70 pixels. The last is about 1280x720 with text at 125%.
ROOMS = (QSize(1366, 698), QSize(1280, 650), QSize(1000, 500))


def described(widget):
    words = widget.accessibleName() or (widget.text() if isinstance(widget, QLabel | QAbstractButton) else "")
    return f"{type(widget).__name__} {words[:30]!r} in {type(widget.parentWidget()).__name__}"


def parts_of(top):
    return [each for each in top.findChildren(QWidget) if each.isVisible() and each.window() is top]


def misfits(top, size):
    if top.size().expandedTo(size) != size:
        yield f"is {top.width()}x{top.height()}"
    for bar in top.findChildren(QMenuBar):
        if any(button.isVisible() for button in bar.findChildren(QToolButton, "qt_menubar_ext_button")):
            yield "a menu has no room in the menu bar"
    for part in parts_of(top):
        if _sticks_out(part):
            yield f"{described(part)} sticks out"
        elif _is_squeezed(part):
            yield f"{described(part)} is squeezed into {part.size().toTuple()}"


def _sticks_out(part):
    inside, rect = part.parentWidget().rect(), part.geometry()
    if isinstance(part.parentWidget().parentWidget(), QAbstractScrollArea):  # It scrolls up and down.
        return rect.width() > inside.width()
    return not rect.isEmpty() and not inside.contains(rect)


def _is_squeezed(part):
    if part.objectName().startswith("qt_"):  # Qt's own, such as what holds a scroll bar.
        return False
    if isinstance(part, QLabel) and part.wordWrap():
        return bool(part.text()) and part.heightForWidth(part.width()) > part.height()
    if part.hasHeightForWidth() and part.layout():
        return part.layout().minimumHeightForWidth(part.width()) > part.height()
    if isinstance(part, QLabel | QPushButton) or part.layout():
        least = part.minimumSizeHint().boundedTo(part.maximumSize())
        return part.width() < least.width() or part.height() < least.height()
    return False


def nameless(top):
    for part in parts_of(top):
        is_control = part.focusPolicy() & Qt.FocusPolicy.TabFocus or isinstance(
            part, QAbstractButton | PaintedPanel
        )
        is_inner_part = isinstance(part.parentWidget(), QComboBox | QAbstractSpinBox | QLineEdit)
        if is_control and not is_inner_part and not part.focusProxy() and not _spoken_name(part).strip():
            yield f"{described(part)} has no name"


def _spoken_name(part):
    if isinstance(part, QComboBox):  # Qt would give its value for a name.
        return part.accessibleName()
    return QAccessible.queryAccessibleInterface(part).text(QAccessible.Text.Name)


def turned_by_the_wheel(top):
    for part in top.findChildren(QWidget):  # Those on other pages too.
        turns = isinstance(part, QAbstractSpinBox | QComboBox | QAbstractSlider | QTabBar)
        if turns and not isinstance(part, QScrollBar) and not part.hasFocus():
            if part.focusPolicy() == Qt.FocusPolicy.WheelFocus:
                yield f"{described(part)} takes the focus from the wheel"
            elif pointing.takes_the_wheel(part):
                yield f"{described(part)} takes the wheel without the focus"


def acting_twice(top):
    """Tried on a button of Qt's own, laid over the corner."""
    probe, clicks = QPushButton(top), []
    probe.clicked.connect(lambda: clicks.append(probe))
    probe.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    probe.show()
    pointing.clicks(probe, 2)
    probe.hide()
    probe.deleteLater()
    if len(clicks) != 1:
        yield f"a double-click acts {len(clicks)} times"


@pytest.fixture
def hand(qtbot, monkeypatch):
    monkeypatch.setattr(sizes, "usable_size", lambda screen: ROOMS[-1])
    hand = tour.set_out(qtbot, monkeypatch)
    hand.window.resize(ROOMS[-1])
    yield hand
    desktop.close_dialogs()


def faults_on_show(window):
    desktop.settle()
    top = QApplication.activeModalWidget() or QApplication.activeWindow() or window
    yield from (*turned_by_the_wheel(top), *acting_twice(top))
    for dialog in desktop.dialogs():
        yield from (*misfits(dialog, ROOMS[-1]), *nameless(dialog))
    if not desktop.dialogs():
        yield from nameless(window)
        for size in ROOMS:
            window.resize(size)
            desktop.settle()
            yield from (f"at {size.width()}: {misfit}" for misfit in misfits(window, size))


@pytest.mark.parametrize("stop", tour.STOPS)
def test_it_fits_a_small_laptop_names_its_controls_and_forgives_slips(hand, stop):
    found = {name: list(dict.fromkeys(faults_on_show(hand.window))) for name in tour.STOPS[stop](hand)}
    faults = [f"{name}: {fault}" for name, each in found.items() for fault in each]
    assert found
    assert not faults, "\n".join(faults)


def test_the_checks_notice_a_wide_row_and_a_button_with_no_name(hand):
    row = basic.row(basic.button("", print), basic.label("long " * 300, wrap=False))
    show_alone(hand.window, basic.container(row))
    faults = " ".join(faults_on_show(hand.window))
    assert "has no name" in faults
    assert "at 1366" in faults


@pytest.mark.parametrize("kind", [QComboBox, QSpinBox, QSlider, QTabBar])
def test_the_checks_notice_a_control_that_is_not_one_of_ours(hand, kind):
    show_alone(hand.window, basic.container(basic.row(control := kind())))
    if kind is QTabBar:
        control.addTab("First"), control.addTab("Second")
    desktop.settle()
    control.clearFocus()
    assert "the wheel" in " ".join(turned_by_the_wheel(hand.window))


def test_the_checks_notice_a_window_that_is_not_guarded(qtbot):
    qtbot.addWidget(unguarded := QWidget())
    unguarded.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
    unguarded.setWindowFlag(Qt.WindowType.WindowDoesNotAcceptFocus)
    with qtbot.waitExposed(unguarded):
        unguarded.show()
    assert list(acting_twice(unguarded)) == ["a double-click acts 2 times"]
