"""How much of a screen a window can have, and how much of that a table's panels take."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QScreen, QTransform
from PySide6.QtWidgets import QWidget

USUAL_SIZE = (1366, 768)
SMALLEST_WINDOW = QSize(1000, 500)  # Every screen and dialog works in this much.
LEFT_DOCKS, RIGHT_DOCKS = 200, 214  # Leaves the board 60% of a 1366x768 window.
DOCK_SEPARATOR = 2
MENU_BAR_HEIGHT = 26
BAR_HEIGHT = 70
_MOST_GROWTH = 1.7
_TITLE_BAR = 30
_TASK_BAR = 40


def panel_growth(window_width: int) -> float:
    """How much wider the panels are than in the usual window. It goes by tenths, to spare redraws."""
    return min(max(1, round(window_width / USUAL_SIZE[0], 1)), _MOST_GROWTH)


def usable_size(screen: QScreen, scale: float = 1) -> QSize:
    """The largest window that it shows whole, were everything `scale` times its present size."""
    available = screen.availableSize()
    hides_its_bars = available == screen.size()  # As Wayland does.
    bars = _TITLE_BAR + (_TASK_BAR if hides_its_bars else 0)
    return QSize(round(available.width() / scale), round(available.height() / scale) - bars)


def is_big_enough(screen: QScreen, scale: float = 1) -> bool:
    return SMALLEST_WINDOW.boundedTo(usable_size(screen, scale)) == SMALLEST_WINDOW


def size_to_fit(window: QWidget, width: int, height: int) -> None:
    """Give a window this size, or as much of it as its screen has room for."""
    window.resize(QSize(width, height).boundedTo(usable_size(window.screen())))


def fit_transform(source: QRectF, target: QRectF) -> QTransform:
    """Scales `source` to fit `target`, keeping its aspect ratio, and centres it there."""
    scale = min(target.width() / source.width(), target.height() / source.height())
    shift = target.center() - source.center() * scale
    return QTransform(scale, 0, 0, scale, shift.x(), shift.y())
