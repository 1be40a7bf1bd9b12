"""Qt sets Markdown tight, with white table rules. This gives it air and our colours."""

import re
from collections.abc import Iterator

from PySide6.QtGui import QColor, QTextBlock, QTextCharFormat, QTextCursor, QTextDocument, QTextTable

from flareboard.ui.base import theme

_TOPIC_LEVEL = 2
_ABOVE_HEADING = 22
_PARAGRAPH_GAP = 10
_LIST_GAP = 4
_CELL_PADDING = 6


def blocks(document: QTextDocument) -> Iterator[QTextBlock]:
    block = document.begin()
    while block.isValid():
        yield block
        block = block.next()


def anchor_of(heading: QTextBlock) -> str:
    """The name by which a Markdown link points at it."""
    return re.sub(r"[^\w -]", "", heading.text().lower()).replace(" ", "-")


def is_topic(block: QTextBlock) -> bool:
    return block.blockFormat().headingLevel() == _TOPIC_LEVEL


def typeset(document: QTextDocument, accent: str) -> None:
    one_layout = QTextCursor(document)
    one_layout.beginEditBlock()
    for block in blocks(document):
        _space(block)
        if is_topic(block):
            _colour(block, accent)
    for frame in document.rootFrame().childFrames():
        if isinstance(frame, QTextTable):
            _rule(frame)
    one_layout.endEditBlock()


def _space(block: QTextBlock) -> None:
    cursor, layout = QTextCursor(block), block.blockFormat()
    if cursor.currentTable() or layout.nonBreakableLines():  # A cell, or a line of code.
        return
    gap = _LIST_GAP if block.textList() else _PARAGRAPH_GAP
    layout.setTopMargin(_ABOVE_HEADING if layout.headingLevel() >= _TOPIC_LEVEL else gap)
    layout.setBottomMargin(gap)
    cursor.setBlockFormat(layout)


def _colour(block: QTextBlock, colour: str) -> None:
    coloured = QTextCharFormat()
    coloured.setForeground(QColor(colour))
    cursor = QTextCursor(block)
    cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock, QTextCursor.MoveMode.KeepAnchor)
    cursor.mergeCharFormat(coloured)


def _rule(table: QTextTable) -> None:
    layout = table.format()
    layout.setBorderBrush(QColor(theme.LINE))
    layout.setCellPadding(_CELL_PADDING)
    layout.setTopMargin(_PARAGRAPH_GAP)
    table.setFormat(layout)
