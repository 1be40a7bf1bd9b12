"""Sharing a column's height among its panels."""

from itertools import product

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QDockWidget, QScrollArea

from flareboard.ui.base.sizes import DOCK_SEPARATOR
from flareboard.ui.screens.play.panels.panel import Panel

_MOST_FOR_NEWS = 200  # What the Checklist's latest lines may take from the panels above it.
_SHORTEST_USEFUL = 92  # A title and a row of decks.
_TALLEST_ROW = 60
TITLE_HEIGHT = 24


def distribute_height(
    wanted: dict[QDockWidget, int], room: int, lesson: QDockWidget, checklist: QDockWidget, news: int
) -> list[int]:
    """The lesson stays whole. Where room is short the others scroll, the lowest first."""
    heights = dict(wanted)
    spare = room - sum(wanted.values()) - DOCK_SEPARATOR * (len(wanted) - 1)
    others = [dock for dock in reversed(wanted) if dock is not lesson]
    news = min(_MOST_FOR_NEWS, news)
    for floor, dock in product((_SHORTEST_USEFUL, 0), others):
        useful = max(floor, news) if floor and dock is checklist else floor
        least = max(min(useful, heights[dock]), dock.minimumSizeHint().height())
        change = max(spare, least - heights[dock])
        heights[dock] += change
        spare -= change
    trimmed = 0
    for dock in (dock for dock in others if heights[dock] < wanted[dock]):
        most = heights[dock] + trimmed
        heights[dock] = _in_whole_rows(dock, most)
        trimmed = most - heights[dock]
    if trimmed:
        heights[others[0]] += trimmed
    return list(heights.values())


def _in_whole_rows(dock: QDockWidget, room: int) -> int:
    """The most of `room` that a scrolling dock can take without cutting through a row."""
    if not isinstance(area := dock.widget(), QScrollArea):
        return room
    heights = [
        TITLE_HEIGHT + panel.mapTo(area.widget(), QPoint(0, round(end))).y()
        for panel in area.findChildren(Panel)
        for end in panel.row_ends()
    ]
    least = max(room - _TALLEST_ROW, dock.minimumSizeHint().height())
    return max((height for height in heights if least <= height <= room), default=room)
