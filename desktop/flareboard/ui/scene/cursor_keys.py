"""Where the keyboard's cursor goes next on the board."""

from collections.abc import Mapping, Sequence
from typing import TypeVar

from PySide6.QtCore import QLineF, QPoint, Qt

T = TypeVar("T")

ARROW_ANGLES: dict[int, int] = {
    Qt.Key.Key_Right: 0,
    Qt.Key.Key_Up: 89,  # Off the vertical, so that Up and Down undo each other between hexes.
    Qt.Key.Key_Left: 180,
    Qt.Key.Key_Down: 269,
}
_WIDEST_ARROW_MISS = 50  # Degrees


def nearest_ahead(points: Mapping[T, QPoint], start: QPoint, angle: int) -> T | None:
    ahead = {}
    for place, point in points.items():
        step = QLineF(start, point)
        miss = abs((step.angle() - angle + 180) % 360 - 180)
        if point != start and miss < _WIDEST_ARROW_MISS:
            ahead[place] = step.length() * (1 + miss / 90)
    return min(ahead, key=ahead.__getitem__, default=None)


def next_in_turn(places: Sequence[T], now: T | None, step: int) -> T:
    """Round and round. From elsewhere, forwards starts at the first and backwards at the last."""
    if now is None or now not in places:
        return places[0 if step > 0 else -1]
    return places[(places.index(now) + step) % len(places)]
