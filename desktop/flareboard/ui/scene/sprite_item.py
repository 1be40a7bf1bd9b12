"""Drawing one miniature or token: its base, picture, wounds and conditions."""

import math
from functools import cache

from msgspec.structs import replace
from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, QSize
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPolygonF, QRadialGradient, QTransform
from PySide6.QtWidgets import QGraphicsItem, QGraphicsRectItem, QStyleOptionGraphicsItem, QWidget

from flareboard.table.components import Side
from flareboard.ui.base import paint, theme
from flareboard.ui.base.art import GameArt
from flareboard.ui.base.widgets.cached_widget import paint_cached
from flareboard.ui.model.sprites import Sprite
from flareboard.ui.scene.paint_guard import guarded

RIMS: dict[Side, str] = {"hero": theme.TEXT, "ally": "#5fd4c4", "enemy": "#e2493f"}
_SPIKES = 12
_DESIGN_SIZE = 100  # Sprites are drawn at this size and scaled.
_MOST_HEALTH_PIPS = 8
_LARGEST_HEALTH = 120


@cache
def _base(side: Side) -> QPainterPath:
    path = QPainterPath()
    if side == "enemy":
        corners = [(math.pi * n / _SPIKES, 44 if n % 2 else 50) for n in range(2 * _SPIKES)]
        path.addPolygon(QPolygonF([QPointF(r * math.sin(a), r * math.cos(a)) for a, r in corners]))
        path.closeSubpath()
    elif side == "ally":
        path.addRoundedRect(QRectF(-43, -43, 86, 86), 18, 18)
    else:
        path.addEllipse(QPointF(), 47, 47)
    return path


def paint_sprite(painter: QPainter, game_art: GameArt, sprite: Sprite, board_turn: float = 0) -> None:
    """Paint about the origin, upright. Only a piece with a facing turns with the board."""
    painter.save()
    painter.scale(sprite.size / _DESIGN_SIZE, sprite.size / _DESIGN_SIZE)
    painter.setOpacity(0.55 if sprite.faded else 1)
    painter.save()
    if sprite.facing is not None:
        painter.rotate(sprite.facing + board_turn)
    if sprite.side != "token":
        _paint_base(painter, sprite)
    _paint_picture(painter, game_art, sprite)
    painter.restore()
    painter.setOpacity(1)
    if sprite.health:
        painter.save()
        shrink = min(1, _LARGEST_HEALTH / sprite.size)  # A large figure's would hide the spaces below it.
        painter.translate(0, 42 * (1 - shrink))
        painter.scale(shrink, shrink)
        _paint_health(painter, *sprite.health)
        painter.restore()
    if sprite.facing is not None and sprite.side != "token":
        _paint_front(painter, sprite.facing + board_turn, 50 * sprite.stretch)
    for index, badge in enumerate(sprite.badges):
        spot = paint.square(QPointF(-36, -34 + index * 30), 38)
        paint.plate(painter, spot, theme.INK, theme.TEXT, radius=19, edge_width=2)
        game_art.draw(painter, badge, paint.inset(spot, 4))
    if number := sprite.number or (str(len(sprite.pieces)) if len(sprite.pieces) > 1 else ""):
        font = theme.font(30, bold=True)
        width = max(38, paint.text_width(number, font) + 14)
        spot = QRectF(54 - width, -54, width, 38)
        paint.plate(painter, spot, theme.TEXT, theme.INK, radius=12, edge_width=3)
        paint.line(painter, spot, number, font, theme.INK, paint.CENTRE)
    painter.restore()


def _paint_base(painter: QPainter, sprite: Sprite) -> None:
    painter.save()
    painter.scale(sprite.stretch, 1)
    rim = sprite.colour or RIMS[sprite.side]
    shadow = QRadialGradient(QPointF(0, 0 if sprite.active else 4), 64 if sprite.active else 58)
    shadow.setColorAt(0.72, theme.colour("#ffffff" if sprite.active else "#000000", 220))
    shadow.setColorAt(1, theme.colour("#ffffff" if sprite.active else "#000000", 0))
    painter.fillRect(QRectF(-64, -64, 128, 128), shadow)
    top = QRadialGradient(QPointF(0, -10), 60)
    top.setColorAt(0, QColor("#4a4f60"))
    top.setColorAt(1, QColor("#15171e"))
    painter.setBrush(top)
    painter.setPen(paint.pen(rim, 4 if sprite.side == "enemy" else 6))
    painter.drawPath(_base(sprite.side))
    painter.restore()


def _paint_picture(painter: QPainter, game_art: GameArt, sprite: Sprite) -> None:
    if sprite.lying:
        painter.rotate(-80)
    side = 100 if sprite.side == "token" else 90
    width, height = side * sprite.stretch**0.8, side * sprite.stretch**0.2
    art = game_art.of_piece(sprite.art, sprite.side)
    game_art.draw(painter, art, QRectF(-width / 2, -height / 2, width, height), disc=True)


def _paint_front(painter: QPainter, degrees: float, rim: float) -> None:
    """The arrowhead is notched, because a plain triangle points three ways."""
    arrow = QPolygonF(
        [QPointF(rim + 14, 0), QPointF(rim - 16, -14), QPointF(rim - 8, 0), QPointF(rim - 16, 14)]
    )
    painter.setPen(paint.pen(theme.INK, 3))
    painter.setBrush(QColor(theme.TEXT))
    painter.drawPolygon(QTransform().rotate(degrees).map(arrow))


def _paint_health(painter: QPainter, left: int, most: int) -> None:
    if max(left, most) > _MOST_HEALTH_PIPS:
        spot = QRectF(-30, 36, 60, 21)
        paint.plate(painter, spot, theme.INK, theme.BAD, radius=8, edge_width=1.5)
        paint.line(painter, spot, f"{left}/{most}", theme.font(15, bold=True), align=paint.CENTRE)
        return
    width = min(84, 17 * most)
    bar = QRectF(-width / 2 + 1, 41, width, 11)
    paint.plate(painter, bar.adjusted(-4, -3, 1.5, 3), theme.INK, radius=5)
    paint.pips(painter, bar, left, most, theme.GOOD if 2 * left > most else theme.BAD)


def depth(sprite: Sprite) -> int:
    return 2 * sprite.layer + (sprite.side != "token")


class SpriteItem(QGraphicsRectItem):
    """A rectangle, so that Qt knows its bounds without calling Python several times a frame."""

    def __init__(self, game_art: GameArt, sprite: Sprite, board_turn: float) -> None:
        super().__init__()
        self.game_art = game_art
        self.sprite = sprite
        self.setRect(paint.square(QPointF(), sprite.size * sprite.stretch * 1.32))
        self.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)
        self.setZValue(depth(sprite))
        self.setRotation(-board_turn)
        self.go_home()

    def go_home(self) -> None:
        self.setPos(self.sprite.x, self.sprite.y)

    @guarded
    def paint(self, painter: QPainter, _: QStyleOptionGraphicsItem, __: QWidget | None = None) -> None:
        """Sprites that look alike share a picture, which is copied to the nearest whole pixel."""
        look, turn = replace(self.sprite, id="", space=None, x=0, y=0), -self.rotation()
        look = replace(look, pieces=("",) * len(look.pieces))
        to_screen = painter.worldTransform()
        scale = round(math.hypot(to_screen.m11(), to_screen.m12()), 4)
        half = math.ceil(self.rect().right() * scale)

        def draw(onto: QPainter) -> None:
            onto.translate(half, half)
            onto.scale(scale, scale)
            paint_sprite(onto, self.game_art, look, turn)

        corner = to_screen.map(QPointF()).toPoint() - QPoint(half, half)
        painter.setWorldTransform(QTransform())
        paint_cached(
            painter, QRect(corner, QSize(2 * half, 2 * half)), (self.game_art, look, turn, scale), draw
        )
