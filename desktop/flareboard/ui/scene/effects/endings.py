"""How victory and defeat are drawn, in any game."""

import math

from PySide6.QtGui import QPainter

from flareboard.table.events import Moment
from flareboard.ui.base import theme
from flareboard.ui.scene.effects.shapes import WHITE, ease_out, particles, phase, shard, tint
from flareboard.ui.scene.effects.stage import GOLD, RED, Stage, Staging

_CONFETTI = (theme.WARNING, theme.GOOD, theme.INFO, WHITE, theme.ACCENT)


def victory(painter: QPainter, stage: Stage, progress: float) -> None:
    """Golden rays, and confetti from both corners."""
    shown = phase(progress, 0, 0.12)
    stage.wash(painter, theme.INK, 0.55 * shown)
    stage.beams(painter, stage.rect.center(), 12, 0.35 * progress, 0.2 * shown)
    for index, bit in enumerate(particles(110)):
        flown = phase(progress, 0.2 * bit.delay, 1)
        across = (0.05 + 0.6 * bit.angle / math.tau) * ease_out(flown)
        down = 1.03 - (0.55 + 0.7 * bit.speed) * ease_out(flown) + 0.45 * flown**2
        at = stage.point(across if index % 2 else 1 - across, down)
        size = stage.reach / 110 * (1 + 1.2 * bit.size)
        shard(painter, at, size, 16 * flown * (bit.size - 0.5), tint(_CONFETTI[index % 5], 1))


def defeat(painter: QPainter, stage: Stage, progress: float) -> None:
    """The colour drains away, and ash falls."""
    drained = phase(progress, 0, 0.45)
    painter.setOpacity(drained)
    painter.drawPixmap(0, 0, stage.grey)
    painter.setOpacity(1)
    stage.wash(painter, "#0d0406", 0.6 * drained)
    stage.vignette(painter, 0.3 * drained)
    for flake in particles(60):
        down = (flake.delay + progress * (0.1 + 0.2 * flake.speed)) % 1
        at = stage.point(flake.angle / math.tau + 0.01 * math.sin(20 * down), down)
        shard(painter, at, 2 + 3 * flake.size, 9 * down, tint(theme.MUTED, 0.7 * drained))
    stage.letterbox(painter, 0.1 * ease_out(progress))


ENDINGS: dict[Moment, Staging] = {
    "victory": Staging("Victory", "{why}", "icons/trophy", GOLD, victory, "victory", banner_at=0.5),
    "defeat": Staging("Defeat", "{why}", "icons/skull", RED, defeat, "defeat", banner_at=0.5),
}
