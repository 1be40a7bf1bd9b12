"""Prints the painted parts of the main screens that are drawn small and enlarged. Run it at 150% or 200%."""

from PIL import Image, ImageChops
from PySide6.QtWidgets import QGraphicsView, QWidget

from flareboard.games import GAMES
from flareboard.tools.targets import resolve_target
from flareboard.ui import app
from flareboard.ui.base.widgets.painted_button import PaintedButton
from flareboard.ui.base.widgets.painted_panel import PaintedPanel
from tests.ui.desktop import settle

STEEP_EDGE = 0.65  # Of the contrast. Our pictures reach 0.76 or more, and 0.55 if enlarged by half.


def is_sharp(image):
    """In an enlarged picture, no edge is made in one step within a pair of pixels."""
    size = image.size().toTuple()
    grey = Image.frombytes("RGBX", size, bytes(image.constBits()), "raw", "BGRX").convert("L")
    low, high = grey.getextrema()
    steps = ImageChops.difference(grey, ImageChops.offset(grey, 1, 0))
    columns = [steps.crop((x, 0, x + 1, size[1])).getextrema()[1] for x in range(1, size[0])]
    return min(max(columns[::2]), max(columns[1::2])) >= STEEP_EDGE * (high - low)


def check(window):
    settle()
    for part in window.findChildren(QWidget):
        if (
            isinstance(part, PaintedPanel | PaintedButton | QGraphicsView)
            and part.isVisible()
            and part.height()
        ):
            print("sharp" if is_sharp(part.grab().toImage()) else "blurred", part.accessibleName())


def main():
    app.application()
    window = app.open_window(None, app.USUAL_SIZE)
    check(window)
    for game in GAMES:
        window.play(resolve_target(f"{game}/first-mission").start(seed=0))
        check(window)
    window.editor.edit("deep-rock/first-mission")
    check(window)


if __name__ == "__main__":
    main()
