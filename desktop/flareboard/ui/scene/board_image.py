"""The board as a still picture, for previews, thumbnails and sheets."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QColor, QImage, QPainter

from flareboard.table.play import AnyPlay
from flareboard.ui.base import paint, theme
from flareboard.ui.model.game_view import AnyView
from flareboard.ui.scene.sprite_item import depth, paint_sprite


def paint_board(painter: QPainter, view: AnyView, play: AnyPlay, rect: QRectF) -> None:
    """Fit the whole board, with its pieces, into `rect`."""
    layout = view.layout(play)
    scale = min(rect.width() / layout.bounds.width(), rect.height() / layout.bounds.height())
    painter.save()
    painter.setRenderHints(paint.SMOOTH)
    painter.translate(rect.center())
    painter.scale(scale, scale)
    painter.translate(-layout.bounds.center())
    painter.save()
    view.paint_terrain(painter, play, layout)
    painter.restore()
    for sprite in sorted(view.sprites(play, layout), key=depth):
        painter.translate(sprite.x, sprite.y)
        paint_sprite(painter, view.game_art, sprite)
        painter.translate(-sprite.x, -sprite.y)
    painter.restore()


def board_image(view: AnyView, play: AnyPlay, size: QSize, pixel_ratio: float = 1) -> QImage:
    image = QImage(size * pixel_ratio, QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(pixel_ratio)
    image.fill(QColor(theme.BACKGROUND))
    with QPainter(image) as painter:
        paint_board(painter, view, play, QRectF(0, 0, size.width(), size.height()))
    return image
