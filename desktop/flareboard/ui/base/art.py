"""Our SVG pictures and the player's own, drawn once at each size that the screen needs."""

from functools import cache, lru_cache

from msgspec import Struct
from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QIcon, QImage, QPainter, QPixmap, QPixmapCache
from PySide6.QtSvg import QSvgRenderer

from flareboard.files.own_pictures import is_own_picture, own_and_usual, picture_file
from flareboard.files.resources import ASSETS
from flareboard.games import GAMES
from flareboard.table.components import Box, PieceKind
from flareboard.table.meanings import WHOLE_CARD
from flareboard.ui.base import paint, theme

MISSING_PICTURE = "icons/cards"
_SIDE_ICONS = {"enemy": "icons/skull", "token": "icons/star"}
ICON_PIXELS = 96  # Sharp on a screen at 200%, up to the size of the logo.
_DISC_MARGIN = 0.08  # Of a photo on a base, so that the rim shows.
_LARGEST_CACHED_PHOTO = 200  # Pixels
_SMOOTH = QPainter.RenderHint.SmoothPixmapTransform


@cache
def _is_shipped(picture: str) -> bool:
    folder, _, name = picture.rpartition("/")
    return picture == "logo" or (folder in ("icons", "covers", *GAMES) and name in _pictures_in(folder))


@cache
def _shipped_as(game_id: str, name: str) -> str | None:
    return next(filter(_is_shipped, (f"{game_id}/{name}", f"icons/{name}", name)), None)


@cache
def _pictures_in(folder: str) -> frozenset[str]:
    return frozenset(path.stem for path in (ASSETS / folder).glob("*.svg"))


@lru_cache(maxsize=16)  # What they draw is cached too, and a parsed picture is large.
def _renderer(picture: str) -> QSvgRenderer:
    return QSvgRenderer(str(ASSETS / f"{picture}.svg"))


def die_art(box: Box, die: str, face: str = "") -> str:
    """The picture of a face, by default the die's first."""
    face = face or box.dice[die].faces[0]
    return f"die-{box.dice[die].art or die}-{'alert' if face == '!' else face}"


class GameArt(Struct, frozen=True):
    """A game's accent and pictures. A name is sought in the game's folder, then among the icons."""

    game_id: str = ""
    accent: str = theme.ACCENT

    def find(self, name: str) -> str | None:
        own, usual = own_and_usual(name)
        if own and picture_file(own):
            return own
        return _shipped_as(self.game_id, usual)

    def of_piece(self, name: str, side: str) -> str:
        """That picture or, for a piece of the player's own that has none, the icon of its side."""
        return name if self.find(name) else _SIDE_ICONS.get(side, "icons/teammate")

    def of_kind(self, kind_id: str, kind: PieceKind) -> str:
        return self.of_piece(kind.art or kind_id, kind.side)

    def of_option(self, name: str, box: Box) -> str:
        """An option that is about a kind of piece names the picture by that kind's id."""
        return self.of_piece(name, kind.side) if (kind := box.piece_kinds.get(name)) else name

    def gallery(self) -> list[str]:
        """The names of the game's own pictures, with the faces of dice last."""
        return sorted(_pictures_in(self.game_id), key=lambda name: (name.startswith("die-"), name))

    def pixmap(
        self, name: str, width: int, height: int, icon_colour: str = theme.TEXT, *, disc: bool = False
    ) -> QPixmap:
        picture = self.find(name) or (name if name.startswith("die-") else MISSING_PICTURE)
        key = f"{picture} {width} {height} {icon_colour} {disc}"
        pixmap = QPixmap()
        if not QPixmapCache.find(key, pixmap):
            pixmap = _render(picture, width, height, icon_colour, disc)
            # Large photos would crowd out all else, and what shows one keeps its own copy.
            if not (name.endswith(WHOLE_CARD) and max(width, height) > _LARGEST_CACHED_PHOTO):
                QPixmapCache.insert(key, pixmap)
        return pixmap

    def icon(self, name: str, icon_colour: str = theme.TEXT) -> QIcon:
        return QIcon(self.pixmap(name, ICON_PIXELS, ICON_PIXELS, icon_colour))

    def draw(
        self, painter: QPainter, name: str, rect: QRectF, icon_colour: str = theme.TEXT, *, disc: bool = False
    ) -> None:
        """Fill `rect` with a picture. Only one-colour icons take `icon_colour`, and only photos `disc`."""
        device = painter.deviceTransform()
        scale = paint.scale_of(device)
        width, height = max(1, round(rect.width() * scale)), max(1, round(rect.height() * scale))
        pixmap = self.pixmap(name, width, height, icon_colour, disc=disc)
        smooth = painter.testRenderHint(_SMOOTH)
        if not device.isRotating():
            # On whole pixels it is copied as it is, which is both sharper and far quicker.
            on_screen = QRectF(device.mapRect(rect).topLeft().toPoint(), pixmap.size())
            rect = device.inverted()[0].mapRect(on_screen)
            painter.setRenderHint(_SMOOTH, False)
        painter.drawPixmap(rect, pixmap, QRectF(pixmap.rect()))
        painter.setRenderHint(_SMOOTH, smooth)


def game_art_for(game_id: str) -> GameArt:
    return GameArt(game_id, GAMES[game_id].accent)


def _render(picture: str, width: int, height: int, icon_colour: str, disc: bool) -> QPixmap:
    pixmap = QPixmap(width, height)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        if is_own_picture(picture):
            _paint_own(painter, QImage(str(picture_file(picture))), pixmap.size(), disc)
        elif not _is_shipped(picture):
            _paint_plain_face(painter, picture.rpartition("-")[2], QRectF(pixmap.rect()))
        else:
            _renderer(picture).render(painter)
        if picture.startswith("icons/"):
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
            painter.fillRect(pixmap.rect(), QColor(icon_colour))
    return pixmap


def _paint_own(painter: QPainter, image: QImage, room: QSize, disc: bool) -> None:
    """Centred, in its own proportions. It is whole, unless it has a background and sits on a base."""
    if image.isNull():
        return
    cropped = disc and not image.hasAlphaChannel()
    fit = Qt.AspectRatioMode.KeepAspectRatioByExpanding if cropped else Qt.AspectRatioMode.KeepAspectRatio
    image = image.scaled(room, fit, Qt.TransformationMode.SmoothTransformation)
    if cropped:
        painter.setRenderHints(paint.SMOOTH)
        outline = paint.inset(QRectF(0, 0, room.width(), room.height()), room.height() * _DISC_MARGIN)
        paint.plate(painter, outline, theme.INK, radius=outline.height() / 2)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
    painter.drawImage((room.width() - image.width()) // 2, (room.height() - image.height()) // 2, image)


def _paint_plain_face(painter: QPainter, face: str, rect: QRectF) -> None:
    """For a face that the player has given a die, which we have not drawn."""
    painter.setRenderHints(paint.SMOOTH)
    side = rect.height()
    paint.plate(painter, paint.inset(rect, side / 16), theme.TEXT, radius=side / 6)
    mark = {"blank": "", "alert": "!"}.get(face, face[:2].capitalize())
    paint.line(painter, rect, mark, theme.font(max(1, round(side / 2)), bold=True), theme.INK, paint.CENTRE)
