"""A page of our own Markdown with its headings beside it: a rules reference, or the player's guide."""

from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut, QTextBlock, QTextCursor
from PySide6.QtWidgets import QListWidget, QTextBrowser, QWidget

from flareboard.ui.base.widgets import basic
from flareboard.ui.base.widgets.dialog import Dialog
from flareboard.ui.dialogs.help.markdown_style import anchor_of, blocks, is_topic, typeset


class ReferenceDialog(Dialog):
    def __init__(self, title: str, markdown: str, accent: str, parent: QWidget) -> None:
        super().__init__(title, parent, (880, 600))
        self.page = basic.named(QTextBrowser(openLinks=False), title)
        self.page.document().setDocumentMargin(18)
        self._accent = accent
        self.topics = basic.named(QListWidget(), "Topics")
        self.topics.setFixedWidth(200)
        self.topics.setWordWrap(True)
        self.show_markdown(markdown)
        self.topics.currentRowChanged.connect(self._show_topic)
        self.search = basic.search_field()
        self.search.setFixedWidth(200)
        self.search.textChanged.connect(self._find_first)
        self.search.returnPressed.connect(self._find_next)
        self.found = basic.label(size=11, role="muted")
        self.found.hide()
        QShortcut(QKeySequence.StandardKey.Find, self, self.search.setFocus)
        self.side = basic.column(self.search, self.found, self.topics)
        self.setLayout(basic.row(self.side, self.page, spacing=10, margin=12))

    def show_markdown(self, markdown: str) -> None:
        self.topics.clear()
        self.page.setMarkdown(markdown)
        typeset(self.page.document(), self._accent)
        self._headings = [block for block in blocks(self.page.document()) if is_topic(block)]
        self.topics.addItems([block.text() for block in self._headings])

    def open_at(self, anchor: str = "") -> None:
        self.show()
        self.page.setFocus()  # With the focus, the list would pick its first topic and skip the opening.
        if anchor in (anchors := [anchor_of(heading) for heading in self._headings]):
            self.topics.setCurrentRow(anchors.index(anchor))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Typing on the page starts a search."""
        if event.text().isalnum():
            self.search.setFocus()
            self.search.setText(event.text())
        else:
            super().keyPressEvent(event)

    def _find_first(self, words: str) -> None:
        self.page.moveCursor(QTextCursor.MoveOperation.Start)
        is_found = self._find()
        self.found.setText("Press Enter for the next." if is_found else "Not on this page.")
        self.found.setVisible(bool(words.strip()))

    def _find(self) -> bool:
        """A match is brought to the middle of the page, where the eye looks for it."""
        if is_found := self.page.find(self.search.text().strip()):
            bar = self.page.verticalScrollBar()
            bar.setValue(bar.value() + self.page.cursorRect().top() - self.page.height() // 2)
        return is_found

    def _find_next(self) -> None:
        if not self._find():
            self._find_first(self.search.text())

    def _show_topic(self, row: int) -> None:
        if row < 0:  # The list was cleared.
            return
        self.scroll_to(self._headings[row])

    def scroll_to(self, heading: QTextBlock) -> None:
        top = self.page.document().documentLayout().blockBoundingRect(heading).top()
        self.page.verticalScrollBar().setValue(round(top) - 10)
