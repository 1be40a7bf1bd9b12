"""Using My box's tables as a player does."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit

from tests.ui.forms.filling import click_row


def _index(dialog, row, heading):
    rows = dialog.browser.page.rows
    return rows.index(row, [*map(rows.heading, rows.columns)].index(heading))


def _row(dialog):
    return dialog.browser.page.view.currentIndex().row()


def column(dialog, heading):
    return [_index(dialog, row, heading).data() for row in range(dialog.browser.page.rows.rowCount())]


def cell(dialog, heading):
    return _index(dialog, _row(dialog), heading).data()


def click_cell(dialog, row, heading):
    view, index = dialog.browser.page.view, _index(dialog, row, heading)
    view.scrollTo(index)
    click_row(view, view.visualRect(index))


def open_field(dialog):
    return next((each for each in dialog.browser.page.findChildren(QLineEdit) if each.isVisible()), None)


def type_keys(dialog, text):
    """A tab and a line break are those keys."""
    for letter in text:
        key = {"\t": Qt.Key.Key_Tab, "\n": Qt.Key.Key_Return}.get(letter, letter)
        QTest.keyClick(open_field(dialog) or dialog.browser.page.view, key)
        QApplication.processEvents()


def type_cell(dialog, heading, text, enter=True):
    """In the current row, which is current again afterwards."""
    QApplication.processEvents()
    row = _row(dialog)
    if not open_field(dialog):
        click_cell(dialog, row, heading)
    type_keys(dialog, f"{text}\n" if enter else str(text))
    if enter:
        click_cell(dialog, row, heading)
