"""A staged moment: its headline, and the banner that carries it over the game's own drawing."""

import math
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QLinearGradient, QPainter, QPixmap

from flareboard.table.events import Event, Moment
from flareboard.table.play import AnyPlay
from flareboard.table.wording import sentence
from flareboard.ui.base import paint, theme
from flareboard.ui.base.widgets.cached_widget import drawn_picture
from flareboard.ui.model.game_view import AnyView
from flareboard.ui.scene.effects.canvas import Effect, Spot
from flareboard.ui.scene.effects.endings import ENDINGS
from flareboard.ui.scene.effects.shapes import ease_out, glow, overshoot, phase, stamp, tint
from flareboard.ui.scene.effects.stage import (
    GOLD,
    ORANGE,
    RED,
    Stage,
    Staging,
    StagingProvider,
    presence,
)

_NAMED_COLOURS = {"yellow": GOLD, "orange": ORANGE, "red": RED}  # For a moment that is about one.


class Headline(NamedTuple):
    title: str
    detail: str
    art: str
    colour: str


def stagings_of(view: AnyView) -> dict[Moment, Staging]:
    return {**ENDINGS, **(view.stagings if isinstance(view, StagingProvider) else {})}


def headline_of(event: Event, view: AnyView, play: AnyPlay) -> Headline:
    staging = stagings_of(view)[event.moment]
    name, art = sentence(event.moment), staging.art
    if piece := next(filter(None, map(play.state.pieces.get, event.pieces)), None):
        name, art = play.name_of(piece), play.kind_of(piece).art or piece.kind
    elif event.card and event.moment == "boss":
        face = view.card_face(play, event.card)
        name, art = face.title, face.art
    words = {"name": name, "text": event.text, "why": sentence(event.why), "about": event.about.title()}
    words["place"] = ", ".join(event.spaces)
    colour = _NAMED_COLOURS.get(event.about, staging.colour)
    return Headline(staging.title.format_map(words), staging.detail.format_map(words), art, colour)


def staged(moment: Moment, headline: Headline, still: QPixmap, focus: Spot, view: AnyView) -> Effect:
    """Over `still`, a picture of the whole board."""
    staging = stagings_of(view)[moment]
    stage = Stage(still, focus, headline.colour, view.game_art, headline.art)
    size = QSize(round(stage.rect.width()), round(min(150, max(84, stage.rect.height() * 0.16))))
    band = drawn_picture(size, still.devicePixelRatio(), lambda painter: _paint_band(painter, stage, size))
    down = staging.banner_at or (0.78 if focus.centre.y() < stage.rect.center().y() else 0.2)
    middle = QPointF(stage.point(0.5, down).toPoint())

    @cache
    def words() -> QPixmap:
        """Made when they first show, as the first frame has enough to do."""
        return drawn_picture(
            QSize(size.width(), round(size.height() * 1.4)),
            still.devicePixelRatio(),
            lambda painter: _paint_words(painter, stage, headline, size.height()),
        )

    def draw(painter: QPainter, progress: float) -> None:
        painter.drawPixmap(0, 0, still)
        if shake := staging.shake * presence(progress) * (1 - progress):
            painter.drawPixmap(
                round(shake * math.sin(95 * progress)), round(shake * math.cos(71 * progress)), still
            )
        if progress > 0:
            painter.save()
            staging.draw(painter, stage, progress)
            painter.restore()
            _paint_banner(painter, band, words, middle, progress)

    return Effect(stage.rect, draw, is_opaque=True)


def _paint_banner(
    painter: QPainter, band: QPixmap, words: Callable[[], QPixmap], middle: QPointF, progress: float
) -> None:
    """The band unrolls, and the words slide in along it."""
    painter.setRenderHints(paint.SMOOTH, False)
    painter.setOpacity(presence(progress))
    painter.save()
    painter.translate(middle)
    painter.scale(1, max(0.02, ease_out(phase(progress, 0.02, 0.14))))
    stamp(painter, band, QPointF())
    painter.restore()
    if opacity := min(presence(progress), phase(progress, 0.08, 0.16)):
        painter.setOpacity(opacity)
        stamp(painter, words(), middle - QPointF(round(90 * (1 - overshoot(phase(progress, 0.08, 0.26)))), 0))


def _paint_band(painter: QPainter, stage: Stage, size: QSize) -> None:
    def fading(colour: str, opacity: float) -> QLinearGradient:
        gradient = QLinearGradient(0, 0, size.width(), 0)
        gradient.setStops(
            [(at, tint(colour, opacity * share)) for at, share in ((0, 0.1), (0.2, 1), (0.8, 1), (1, 0.1))]
        )
        return gradient

    painter.fillRect(0, 0, size.width(), size.height(), fading(theme.INK, 0.93))
    for top in (0, size.height() - 2):
        painter.fillRect(0, top, size.width(), 2, fading(stage.colour, 1))


def _paint_words(painter: QPainter, stage: Stage, headline: Headline, band: float) -> None:
    """The portrait stands taller than the band."""
    side = band * (0.7 if headline.art.startswith("icons/") else 1.25)
    room, middle = stage.rect.width() - side - 60, band * 0.7
    title, detail = theme.font(round(band * 0.38), bold=True, capitals=True), theme.font(round(band * 0.16))
    if (wanted := paint.text_width(headline.title, title)) > room:
        title = theme.font(max(14, int(title.pixelSize() * room / wanted) - 1), bold=True, capitals=True)
    width = min(room, max(paint.text_width(headline.title, title), paint.text_width(headline.detail, detail)))
    portrait = paint.square(QPointF((stage.rect.width() - width - 20) / 2, middle), side)
    glow(painter, portrait.center(), band * 0.7, headline.colour, 0.45)
    stage.game_art.draw(painter, headline.art, portrait, headline.colour)
    line = QRectF(
        portrait.right() + 20, middle - band * (0.37 if headline.detail else 0.25), width + 2, band / 2
    )
    paint.line(painter, line, headline.title, title, headline.colour)
    paint.line(painter, line.translated(0, band * 0.35), headline.detail, detail)
