"""The Checklist: what the real table still lacks, a numbered line each. A click ticks one."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QEvent, QPointF, QRectF
from PySide6.QtGui import QFocusEvent, QMouseEvent, QPainter

from flareboard.table.checklist_lines import Line, Tie
from flareboard.table.wording import counted
from flareboard.ui.base import paint, theme
from flareboard.ui.base.widgets.painted_panel import Hotspot
from flareboard.ui.model.match_controller import MatchController
from flareboard.ui.scene.checklist_item import paint_number
from flareboard.ui.screens.play.panels.panel import PADDING, Panel

TICK_ALL_KEY = "K"
_TEXT_SIZE = 11


class Content(NamedTuple):
    rows: list[tuple[Line, str]]
    dropped: int
    on_screen: bool
    headline: tuple[str, ...]  # In full screen: whose turn it is, and the question.
    size: int


def _urgency(line: Line) -> tuple[bool, ...]:
    """Warnings come first, and then the latest move's lines, of which attacks lead."""
    return line.kind != "warning", line.older, line.kind != "attack"


class ChecklistPanel(Panel):
    content: Content

    def __init__(self, controller: MatchController) -> None:
        super().__init__(controller)
        self._factor = 1.0
        self._lit: Line | None = None
        self._rows: list[tuple[QRectF, Line]] = []
        self.setAccessibleName("Checklist")
        controller.stepped.disconnect(self.refresh)  # The lines come once the move has been shown.
        controller.ticked.connect(self.refresh)
        controller.line_pointed.connect(self._light)

    @property
    def is_wanted(self) -> bool:
        state = self.controller.play.state
        return state.settings.way != "screen" or bool(state.checklist.lines) or self._factor > 1

    @property
    def news_height(self) -> int:
        """Down to the last warning or line of the latest move."""
        ends = (row.bottom() for row, line in self._rows if line.kind == "warning" or not line.older)
        return round(max(ends, default=0)) + 2

    def enlarge(self, factor: float) -> None:
        self._factor = factor
        self.refresh()

    def read(self) -> Content:
        controller, state = self.controller, self.controller.play.state
        lines = sorted(state.checklist.lines, key=_urgency)
        headline: tuple[str, ...] = ()
        if self._factor > 1:
            status, question = controller.view.status(controller.play), controller.match.question
            headline = (status.title, question.prompt if question else status.detail)
        rows, size = [(line, self._words(line)) for line in lines], round(_TEXT_SIZE * self._factor)
        return Content(rows, state.checklist.dropped, state.settings.way == "screen", headline, size)

    def draw(self, painter: QPainter, width: float) -> float:
        content, y, self._rows = self.content, 4.0, []
        small, room = theme.font(round(content.size * 0.9)), width - 2 * PADDING
        for text, colour in zip(content.headline, (theme.TEXT, self.game_art.accent), strict=False):
            font = theme.font(round(content.size * 1.1), bold=True)
            y += paint.paragraph(painter, QPointF(PADDING, y), room, text, font, colour) + 6
        if content.on_screen and not content.rows:
            return y
        y = self._draw_title(painter, width, y)
        if any(not line.ticked for line, _ in content.rows):
            for index, (line, words) in enumerate(content.rows):
                if index and line.older and line.kind != "warning" and not content.rows[index - 1][0].older:
                    y += paint.paragraph(
                        painter, QPointF(PADDING, y + 3), room, "Earlier", small, theme.MUTED
                    )
                    y += 5
                y = self._draw_line(painter, width, y, line, words)
            foot = f"and {counted(content.dropped, 'older line')}, in the Log" if content.dropped else ""
        else:
            foot = "All done." if content.rows else "Nothing to copy onto your table."
        return y + paint.paragraph(painter, QPointF(PADDING, y + 2), room, foot, small, theme.MUTED) + 6

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        self._point_at(event.position())

    def leaveEvent(self, event: QEvent) -> None:
        super().leaveEvent(event)
        self._point_at(QPointF(-1, -1))

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self._point_at(QPointF(-1, -1))

    def show_focus(self) -> None:
        super().show_focus()
        if self.focused:
            self._point_at(self.focused.rect.center())

    def _words(self, line: Line) -> str:
        """A figure's health or token is told with where it stands now, if it has any like it."""
        play = self.controller.play
        piece = play.state.pieces.get(next(iter(line.names), ""))
        is_figure = line.kind == "note" and line.about and self.controller.view.has_map
        if is_figure and piece and piece.at and play.kind_of(piece).side != "hero":
            return f"{line.text} ({piece.at})"
        return line.text

    def _draw_title(self, painter: QPainter, width: float, y: float) -> float:
        content, lines = self.content, [line for line, _ in self.content.rows]
        left = sum(not line.ticked for line in lines)
        row = QRectF(PADDING, y, width - 2 * PADDING, content.size + 8)
        title = "Ties settled" if content.on_screen else f"Checklist {left or ''}"
        font = theme.font(round(content.size * 0.9), bold=True, capitals=True)
        paint.line(painter, row, title, font, theme.MUTED)
        if lines and not content.on_screen:
            label, name = (f"Tick all  {TICK_ALL_KEY}", "Tick all") if left else ("Bring back", "Bring back")
            font = theme.font(round(content.size * 0.9), bold=True)
            row.setLeft(row.right() - paint.text_width(label, font) - 14)
            paint.plate(painter, row, theme.RAISED, theme.LINE)
            paint.line(painter, row, label, font, theme.TEXT, paint.CENTRE)
            self.hotspots.append(Hotspot(row, name, click=partial(self.controller.tick, lines, bool(left))))
        return row.bottom() + 3

    def _draw_line(self, painter: QPainter, width: float, y: float, line: Line, words: str) -> float:
        size, is_warning = self.content.size, line.kind == "warning" and not line.ticked
        radius, font = size * 0.4 + 4, theme.font(size, bold=is_warning)
        left = PADDING + 2 * radius + size / 2
        room = width - left - PADDING + 3
        row = QRectF(3, y, width - 6, max(paint.paragraph_size(words, font, room).height(), 2 * radius) + 5)
        if is_warning:
            paint.plate(painter, row, theme.colour(theme.WARNING, 40), theme.WARNING)
        if line == self._lit:
            paint.plate(painter, row, theme.colour(theme.TEXT, 34))
        centre = QPointF(PADDING + radius, y + 2.5 + radius)
        if line.ticked:
            self.game_art.draw(painter, "icons/check", paint.square(centre, 1.6 * radius), theme.GOOD)
        else:
            paint_number(painter, centre, radius, line)
        colour = theme.WARNING if is_warning else theme.FAINT if line.ticked else theme.TEXT
        paint.paragraph(painter, QPointF(left, y + 3), room, words, font, colour)
        name = f"{line.number}. {words}{' (ticked)' * line.ticked}"
        self.hotspots.append(Hotspot(row, name, click=partial(self.controller.tick, [line], not line.ticked)))
        bottom = row.bottom()
        if line.tie:
            after = QPointF(left + paint.text_width(words, font) + 5, bottom - size - 7)
            bottom = max(bottom, self._draw_others(painter, after, left, width, line.tie))
        self._rows.append((QRectF(0, y, width, bottom + 1 - y), line))
        return bottom + 1

    def _draw_others(self, painter: QPainter, start: QPointF, left: float, width: float, tie: Tie) -> float:
        """They follow the words, and wrap to `left`."""
        font, height = theme.font(round(self.content.size * 0.9)), self.content.size + 4
        x, y = start.x(), start.y()
        for other in tie.others:
            label = f"or {other.label}"
            wide = min(paint.text_width(label, font) + 12, width - left - PADDING)
            if x + wide > width - PADDING + 1:
                x, y = left, y + height + 3
            chip = QRectF(x, y, wide, height)
            paint.plate(painter, chip, None, theme.FAINT, height / 2)
            paint.line(painter, paint.inset(chip, 1), label, font, theme.MUTED, paint.CENTRE)
            change = partial(self.controller.change_tie, tie.id, other.id)
            self.hotspots.append(Hotspot(chip, label, "Settle this tie the other way", click=change))
            x += wide + 3
        return y + height + 1

    def _point_at(self, point: QPointF) -> None:
        line = next((line for row, line in self._rows if row.contains(point)), None)
        if line != self._lit:
            self.controller.line_pointed.emit(line)

    def _light(self, line: Line | None) -> None:
        self._lit = line
        self.redraw()
        if not self.underMouse():
            for row in (row for row, each in self._rows if each == line):
                self.scroll_to(row)
