"""Puts markup into every text that a player can type, and reads back what each widget would show of it."""

import re
from functools import cache

import msgspec
from PySide6.QtCore import Qt
from PySide6.QtGui import Qt as QtGuiNamespace
from PySide6.QtGui import QTextDocumentFragment
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QComboBox,
    QLabel,
    QLineEdit,
    QTabBar,
    QTextEdit,
)

from flareboard.files.boxes import shipped_box
from flareboard.files.catalogue import own_copy_path, shipped_missions
from flareboard.files.my_box import my_box_file
from flareboard.files.writer import to_toml

MARKUP = "zq<b>r&d<img src=x>../"
TYPED_FIELDS = {
    "advanced_name",
    "briefing",
    "label",
    "level",
    "name",
    "special_rules",
    "text",
    "title",
    "victory",
}
_ROWS_READ = 30


def marked_up(value, markup):
    if isinstance(value, dict):
        return {
            key: f"{markup} {inner}"
            if key in TYPED_FIELDS and isinstance(inner, str)
            else marked_up(inner, markup)
            for key, inner in value.items()
        }
    return [marked_up(item, markup) for item in value] if isinstance(value, list | tuple) else value


def type_markup_everywhere(game_id, markup=MARKUP):
    """Into My box, and into the player's copy of each mission."""
    paths = [my_box_file(game_id), *map(own_copy_path, shipped_missions(game_id))]
    for path, text in zip(paths, _files_with(markup, game_id), strict=True):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")


@cache
def _files_with(markup, game_id):
    records = [shipped_box(game_id), *shipped_missions(game_id).values()]
    return [to_toml(marked_up(msgspec.to_builtins(record, str_keys=True), markup)) for record in records]


def texts_on_show():
    """Where each text is and how it reads, hidden widgets and menus included."""
    for widget in QApplication.allWidgets():
        where = f"{type(widget).__name__} in {type(widget.parentWidget()).__name__}"
        for text in [_as_guessed(widget.toolTip()), widget.accessibleName(), *_own_texts(widget)]:
            yield where, text
        for action in widget.actions():
            yield from ((f"An action of {where}", text) for text in _texts_of_action(action))


def is_mangled(text):
    """A text may be cut short, or set in capitals."""
    return any(not MARKUP.startswith(found.rstrip("…")) for found in _starts_of_markup(text.lower()))


def _starts_of_markup(text):
    return re.findall(rf"zq[^…]{{0,{len(MARKUP) - 2}}}", text)


def _own_texts(widget):
    if isinstance(widget, QLabel):
        text = _without_mnemonics(widget.text()) if widget.buddy() else widget.text()
        readers = {Qt.TextFormat.PlainText: str, Qt.TextFormat.AutoText: _as_guessed}
        yield readers.get(widget.textFormat(), _as_html)(text)
    elif isinstance(widget, QAbstractButton):
        yield _without_mnemonics(widget.text())
    elif isinstance(widget, QTabBar):
        yield from (_without_mnemonics(widget.tabText(index)) for index in range(widget.count()))
    elif isinstance(widget, QTextEdit):
        yield widget.toPlainText()
    elif isinstance(widget, QLineEdit):
        yield widget.text()
    elif isinstance(widget, QComboBox):
        yield from (
            _as_guessed(widget.itemData(row, Qt.ItemDataRole.ToolTipRole)) for row in range(widget.count())
        )
    elif isinstance(widget, QAbstractItemView) and widget.model():
        yield from _tips_of_rows(widget.model(), widget.rootIndex())


def _tips_of_rows(model, parent):
    for row in range(min(_ROWS_READ, model.rowCount(parent))):
        index = model.index(row, 0, parent)
        yield _as_guessed(index.data(Qt.ItemDataRole.ToolTipRole))
        if model.inherits("QTreeModel"):
            yield from _tips_of_rows(model, index)


def _texts_of_action(action):
    yield _without_mnemonics(action.text())
    if action.toolTip() != action.iconText():  # Qt's own stand-in for a tip, which a menu never shows.
        yield _as_guessed(action.toolTip())


def _without_mnemonics(text):
    return re.sub(r"&(.)", r"\1", text)


def _as_guessed(text):
    return _as_html(text) if QtGuiNamespace.mightBeRichText(text or "") else text or ""


def _as_html(text):
    return QTextDocumentFragment.fromHtml(text).toPlainText()
