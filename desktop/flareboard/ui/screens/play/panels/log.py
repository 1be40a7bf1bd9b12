"""What has happened and why."""

import math

from msgspec import structs
from PySide6.QtCore import QEvent, QModelIndex, QPersistentModelIndex, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QCursor, QFocusEvent, QFont, QKeyEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QListWidget,
    QListWidgetItem,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from flareboard.table.events import Event
from flareboard.ui.base import paint, theme
from flareboard.ui.base.art import die_art
from flareboard.ui.base.widgets import basic
from flareboard.ui.base.widgets.cached_widget import paint_cached
from flareboard.ui.base.widgets.focus import paint_ring
from flareboard.ui.model.marks import Area, Route
from flareboard.ui.model.match_controller import MatchController
from flareboard.ui.screens.play.panels.panel import PADDING

_DECISIONS_SHOWN = 60
_LINES_KEPT = 400
_LINES_IN_THE_TIMELINE = 50  # Each is laid out again at every jump.
_DIE = 17
_EVENT = Qt.ItemDataRole.UserRole
_COLOURS = {"damage": "#ffb3ad", "card": "#ffe2ae", "free-hand": theme.INFO}
Index = QModelIndex | QPersistentModelIndex


class LogLines(QListWidget):
    """Pointing at a line lights its place on the board.

    Each line carries its size, or Qt would ask Python for hundreds of them whenever one is added.
    """

    def __init__(self, controller: MatchController) -> None:
        super().__init__()
        self.controller = controller
        self.setAccessibleName("Log")
        self.setProperty("role", "panel")
        self.setMouseTracking(True)
        self.setWordWrap(True)
        self.setFont(theme.font(11))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSelectionMode(QAbstractItemView.SelectionMode.NoSelection)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setMinimumHeight(60)
        self.setViewportMargins(0, 2, 0, 4)
        self._line = LogLine(self)
        self._measured_at = self.width()
        self._run: list[Event] = []  # Those that the last line stands for.
        self.setItemDelegate(self._line)
        self.verticalScrollBar().rangeChanged.connect(self.scrollToBottom)
        self.itemEntered.connect(self._point_out)
        self.currentRowChanged.connect(self._point_out_current)

    def add_event(self, event: Event) -> None:
        """A note that is told again at once is counted on its line, with each of its reasons."""
        last = self._run[-1] if self._run and self.count() else None
        is_repeat = last and event.kind == "note" and structs.replace(last, why=event.why) == event
        self._run = [*self._run, event] if is_repeat else [event]
        if is_repeat:
            self.takeItem(self.count() - 1)
            why = ", ".join(dict.fromkeys(each.why for each in self._run if each.why))
            event = structs.replace(event, text=f"{event.text} ({len(self._run)} times)", why=why)
        self.addItem(f"{event.text} {event.why}")  # An item made in Python would slow every layout.
        model, last_line = self.model(), self.model().index(self.count() - 1, 0)
        model.setData(last_line, event, _EVENT)
        model.setData(last_line, self._line.size_of(event), Qt.ItemDataRole.SizeHintRole)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self.width() != self._measured_at:
            self._measured_at = self.width()
            for item in map(self.item, range(self.count())):
                item.setSizeHint(self._line.size_of(item.data(_EVENT)))
        super().resizeEvent(event)

    def leaveEvent(self, event: QEvent) -> None:
        self._point_out_nothing()

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.setCurrentRow(self.count() - 1)
        super().focusInEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self._point_out_nothing()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Letters and digits are left to the bar."""
        if event.text():
            event.ignore()
        else:
            super().keyPressEvent(event)

    def _point_out_nothing(self) -> None:
        self.controller.marks_hovered.emit([])
        self.controller.card_hovered.emit(None)

    def _point_out_current(self, row: int) -> None:
        if row >= 0 and self.hasFocus():
            self._point_out(self.item(row))

    def _point_out(self, item: QListWidgetItem) -> None:
        controller = self.controller
        if event := item.data(_EVENT):
            spaces = [*event.spaces, *event.path[-1:]]
            controller.marks_hovered.emit([Area(spaces, "warning", "strong"), Route(event.path, "warning")])
            controller.card_hovered.emit(
                controller.view.card_face(controller.play, event.card) if event.card else None
            )


class LogLine(QStyledItemDelegate):
    def __init__(self, log: LogLines) -> None:
        super().__init__(log)
        self._log = log

    @property
    def _width(self) -> float:
        return self._log.width() - 2 * PADDING - 6

    def size_of(self, event: Event) -> QSize:
        parts = (paint.paragraph_size(text, font, self._width) for text, font, _ in self._parts(event))
        words = sum(part.height() for part in parts)
        dice = math.ceil(len(event.shown_dice) / self._dice_per_row()) * (_DIE + 2)
        return QSize(1, round(words + dice) + (10 if event.kind == "turn" else 4))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        """Each new line moves all the others, so their pictures are kept."""
        log, rect = self._log, self._log.visualRect(index)
        if log.underMouse() and rect.contains(log.viewport().mapFromGlobal(QCursor.pos())):
            painter.fillRect(rect, theme.RAISED)
        event: Event = index.data(_EVENT)
        dice = [die_art(log.controller.play.box, roll.die, roll.face) for roll in event.shown_dice]
        key = log.controller.game_art, event.kind, event.warning, event.text, event.why, dice, self._width
        paint_cached(painter, rect, key, lambda onto: self._draw(onto, event, dice))
        if log.hasFocus() and index.row() == log.currentRow():
            painter.setRenderHints(paint.SMOOTH)
            paint_ring(painter, QRectF(rect), radius=4)

    def _draw(self, painter: QPainter, event: Event, dice: list[str]) -> None:
        y = 8.0 if event.kind == "turn" else 2.0
        if event.kind == "turn":
            painter.fillRect(QRectF(PADDING, 3, self._width, 1), theme.LINE)
        for text, font, colour in self._parts(event):
            y += paint.paragraph(painter, QPointF(PADDING, y), self._width, text, font, colour)
        for number, art in enumerate(dice):
            row, place = divmod(number, self._dice_per_row())
            spot = QRectF(PADDING + place * (_DIE + 2), y + 1 + row * (_DIE + 2), _DIE, _DIE)
            self._log.controller.game_art.draw(painter, art, spot)

    def _dice_per_row(self) -> int:
        return max(1, int(self._width // (_DIE + 2)))

    def _parts(self, event: Event) -> list[tuple[str, QFont, str]]:
        heading = event.kind == "turn"
        colour = self._log.controller.game_art.accent if heading else _COLOURS.get(event.kind, theme.TEXT)
        if event.kind == "damage" and event.amount < 0:  # Healing.
            colour = theme.GOOD
        colour, bold = theme.WARNING if event.warning else colour, heading or event.warning
        parts = [(event.text, theme.font(11, bold=bold), colour), (event.why, theme.font(10), theme.MUTED)]
        return [part for part in parts if part[0]]


class LogPanel(QWidget):
    def __init__(self, controller: MatchController) -> None:
        super().__init__()
        self._controller = controller
        self.lines = LogLines(controller)
        self.setLayout(basic.column(self.lines))
        controller.rewound.connect(self._reload)
        controller.changed.connect(self.lines.scrollToBottom)
        self._reload()

    def add(self, event: Event) -> None:
        self.lines.add_event(event)
        if self.lines.count() > _LINES_KEPT:
            self.lines.takeItem(0)

    def _reload(self) -> None:
        self.lines.clear()
        lines = _LINES_IN_THE_TIMELINE if self._controller.in_timeline else _LINES_KEPT
        for event in self._controller.match.recent_events(_DECISIONS_SHOWN)[-lines:]:
            self.add(event)
