"""A line edit for a card's words, with inline completion and a mark under the word at fault."""

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from flareboard.table.card_lines import LONGEST_LINE
from flareboard.table.line_drafts import Draft
from flareboard.ui.base import paint, theme

_PADDING = 8


class WordLine(QLineEdit):
    """Its owner reads the text at each change, and hands back the `Draft`. Tab takes the first fix."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent, maxLength=LONGEST_LINE + 1)  # One over, so that a long paste is refused.
        self.setFont(theme.font(14))
        self.draft = Draft()

    def show_draft(self, draft: Draft) -> None:
        self.draft = draft
        self.update()

    def event(self, event: QEvent) -> bool:
        """Tab never gets as far as `keyPressEvent`."""
        is_tab = isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_Tab
        if is_tab and event.type() == QEvent.Type.KeyPress and self.draft.fixes:
            self.setText(self.draft.fixes[0].line)
            return True
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        wrong, fixes, end = self.draft.wrong, self.draft.fixes, len(self.text())
        with QPainter(self) as painter:
            painter.setClipRect(self.rect().adjusted(_PADDING, 0, -_PADDING, 0))
            if wrong:
                left, right = self._x_of(wrong.start), self._x_of(wrong.stop)
                word = QRectF(left - 1, 5, right - left + 2, self.height() - 10)
                painter.fillRect(word, theme.colour(theme.BAD, 70))
                painter.setPen(paint.pen(theme.BAD, 2))
                painter.drawLine(word.bottomLeft(), word.bottomRight())
            elif fixes and self.hasFocus():
                metrics = self.fontMetrics()
                baseline = (self.height() - metrics.height() + 1) // 2 + metrics.ascent()
                painter.setPen(theme.colour(theme.MUTED))
                painter.drawText(QPointF(self._x_of(end) + 1, baseline), fixes[0].line[end:])

    def _x_of(self, position: int) -> int:
        """Measured from the cursor, which allows for scrolling."""
        width, text = self.fontMetrics().horizontalAdvance, self.text()
        return self.cursorRect().center().x() - width(text[: self.cursorPosition()]) + width(text[:position])
