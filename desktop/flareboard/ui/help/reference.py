"""A page of our own Markdown with its headings beside it: a rules reference, or the player's guide."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QTextBlock, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QDialog, QListWidget, QTextBrowser, QWidget

from flareboard.ui.widgets import basic
from flareboard.ui.widgets.room import size_to_fit

_TOPIC_LEVEL = 2


class ReferenceDialog(QDialog):
    def __init__(self, title: str, markdown: str, accent: str, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.page = basic.named(QTextBrowser(openLinks=False), title)
        self.page.document().setDocumentMargin(18)
        self._accent = accent
        self.topics = basic.named(QListWidget(), "Topics")
        self.topics.setFixedWidth(200)
        self.topics.setWordWrap(True)
        self.show_markdown(markdown)
        self.topics.currentRowChanged.connect(self._scroll_to)
        self.side = basic.column(self.topics)
        self.setLayout(basic.row(self.side, self.page, spacing=10, margin=12))
        size_to_fit(self, 880, 600)

    def show_markdown(self, markdown: str) -> None:
        self.topics.clear()
        self.page.setMarkdown(markdown)
        self._headings = self._style_headings(self._accent)
        self.topics.addItems([block.text() for block in self._headings])

    def open_at(self, topic: str = "") -> None:
        self.show()
        if topic and (found := self.topics.findItems(topic, Qt.MatchFlag.MatchContains)):
            self.topics.setCurrentItem(found[0])

    def _style_headings(self, accent: str) -> list[QTextBlock]:
        headings = []
        coloured = QTextCharFormat()
        coloured.setForeground(QColor(accent))
        block = self.page.document().begin()
        while block.isValid():
            layout = block.blockFormat()
            if layout.headingLevel() == _TOPIC_LEVEL:
                headings.append(block)
                layout.setTopMargin(20)
                layout.setBottomMargin(6)
                cursor = QTextCursor(block)
                cursor.setBlockFormat(layout)
                cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock, QTextCursor.MoveMode.KeepAnchor)
                cursor.mergeCharFormat(coloured)
            block = block.next()
        return headings

    def _scroll_to(self, row: int) -> None:
        if row < 0:  # The list was cleared.
            return
        top = self.page.document().documentLayout().blockBoundingRect(self._headings[row]).top()
        self.page.verticalScrollBar().setValue(round(top) - 10)
