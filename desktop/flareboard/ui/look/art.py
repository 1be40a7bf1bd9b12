"""Our SVG pictures, drawn once at each size that the screen needs."""

import math
from dataclasses import dataclass
from functools import cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPixmap, QPixmapCache
from PySide6.QtSvg import QSvgRenderer

from flareboard.files.resources import ASSETS
from flareboard.table.components import Box
from flareboard.ui.look import theme

MISSING_PICTURE = "icons/cards"
ICON_PIXELS = 64


@cache
def _picture_names() -> frozenset[str]:
    return frozenset(path.relative_to(ASSETS).with_suffix("").as_posix() for path in ASSETS.rglob("*.svg"))


@cache
def _renderer(picture: str) -> QSvgRenderer:
    return QSvgRenderer(str(ASSETS / f"{picture}.svg"))


def die_art(box: Box, die: str, face: str = "") -> str:
    """The picture of a face, by default the die's first."""
    face = face or box.dice[die].faces[0]
    return f"die-{box.dice[die].art or die}-{'alert' if face == '!' else face}"


@dataclass(frozen=True)
class Look:
    """A game's accent and pictures. A name is sought in the game's folder, then among the icons."""

    game_id: str = ""
    accent: str = theme.ACCENT

    def find(self, name: str) -> str | None:
        candidates = (f"{self.game_id}/{name}", f"icons/{name}", name)
        return next((picture for picture in candidates if picture in _picture_names()), None)

    def pixmap(self, name: str, width: int, height: int, icon_colour: str = theme.TEXT) -> QPixmap:
        picture = self.find(name) or MISSING_PICTURE
        key = f"{picture} {width} {height} {icon_colour}"
        pixmap = QPixmap()
        if not QPixmapCache.find(key, pixmap):
            pixmap = _render(picture, width, height, icon_colour)
            QPixmapCache.insert(key, pixmap)
        return pixmap

    def icon(self, name: str, icon_colour: str = theme.TEXT) -> QIcon:
        return QIcon(self.pixmap(name, ICON_PIXELS, ICON_PIXELS, icon_colour))

    def draw(self, painter: QPainter, name: str, rect: QRectF, icon_colour: str = theme.TEXT) -> None:
        """Fill `rect` with a picture. Only the one-colour icons take `icon_colour`."""
        device = painter.deviceTransform()
        scale = math.hypot(device.m11(), device.m12())
        width, height = (max(1, round(side * scale)) for side in (rect.width(), rect.height()))
        pixmap = self.pixmap(name, width, height, icon_colour)
        painter.drawPixmap(rect, pixmap, QRectF(pixmap.rect()))


def _render(picture: str, width: int, height: int, icon_colour: str) -> QPixmap:
    pixmap = QPixmap(width, height)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        _renderer(picture).render(painter)
        if picture.startswith("icons/"):
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
            painter.fillRect(pixmap.rect(), QColor(icon_colour))
    return pixmap
