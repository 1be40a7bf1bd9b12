"""How Zombicide's moments are drawn."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from flareboard.table.events import Moment
from flareboard.ui.base import theme
from flareboard.ui.scene.effects.action_effects import slashes
from flareboard.ui.scene.effects.canvas import Spot
from flareboard.ui.scene.effects.shapes import phase, ripple, swell, tint
from flareboard.ui.scene.effects.stage import (
    GOLD,
    Stage,
    Staging,
    presence,
)

_TAPE = 34  # Pixels


def danger_level(painter: QPainter, stage: Stage, progress: float) -> None:
    """Hazard tape runs along the edges, and chevrons climb."""
    shown, rect = presence(progress), stage.rect
    stage.wash(painter, theme.INK, 0.45 * shown)
    stage.vignette(painter, 0.45 * shown)
    painter.setPen(Qt.PenStyle.NoPen)
    wing, drop = rect.width() * 0.2, rect.height() * 0.14
    for index in range(5):
        climbed = (index / 5 + 0.7 * progress) % 1
        tip = stage.point(0.5, 0.9 - climbed)
        corners = (
            (0, 0),
            (wing, drop),
            (wing, 1.6 * drop),
            (0, 0.6 * drop),
            (-wing, 1.6 * drop),
            (-wing, drop),
        )
        painter.setBrush(tint(stage.colour, 0.5 * shown * swell(climbed)))
        painter.drawPolygon([tip + QPointF(*corner) for corner in corners])
    for top, way in ((_TAPE * (shown - 1), 1), (rect.height() - _TAPE * shown, -1)):
        painter.fillRect(QRectF(0, top, rect.width(), _TAPE), tint(theme.INK, 1))
        painter.setBrush(tint(stage.colour, 1))
        for left in range(-3 * _TAPE, round(rect.width()) + _TAPE, 2 * _TAPE):
            corner = QPointF(left + way * 240 * progress % (2 * _TAPE), top)
            painter.drawConvexPolygon(
                [corner + QPointF(*p) * _TAPE for p in ((1, 0), (2, 0), (1, 1), (0, 1))]
            )


def abomination(painter: QPainter, stage: Stage, progress: float) -> None:
    """Heavy steps in the dark, and claws across the screen."""
    shown = presence(progress)
    stage.darken(painter, 0.75 * shown)
    stage.vignette(painter, shown * (0.15 + 0.3 * (1 - 3 * progress % 1)))
    for step in range(3):
        ripple(
            painter,
            stage.focus.centre,
            stage.reach / 2,
            stage.colour,
            phase(progress, step / 4, step / 4 + 0.4),
        )
    far_side = stage.point(0.7 if stage.focus.centre.x() < stage.rect.center().x() else 0.3, 0.5)
    slashes(
        painter,
        Spot(far_side, stage.rect.height() * 0.55),
        stage.colour,
        phase(progress, 0.25, 0.95),
        "#050a02",
    )


STAGINGS: dict[Moment, Staging] = {
    "danger-level": Staging(
        "Danger Level: {about}", "{text}", "icons/warning", GOLD, danger_level, "alarm", banner_at=0.5
    ),
    "abomination": Staging(
        "{name}", "It appears in {place}", "icons/skull", "#a6e22e", abomination, "awakening", shake=7
    ),
}
