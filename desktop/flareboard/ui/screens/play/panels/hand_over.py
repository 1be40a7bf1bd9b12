"""The switch on each dashboard that hands its hero to the autopilot, and shows that it has."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from flareboard.table.seating import swap_hands
from flareboard.ui.base import paint, theme
from flareboard.ui.base.art import GameArt
from flareboard.ui.base.widgets.cached_widget import paint_cached
from flareboard.ui.base.widgets.painted_panel import Hotspot
from flareboard.ui.model.match_controller import MatchController

SWITCH_WIDTH = 42
_SWITCH = QRectF(0, 0, SWITCH_WIDTH, 16)


def _paint(game_art: GameArt, handed_over: bool, painter: QPainter) -> None:
    fill, ink = (game_art.accent, theme.INK) if handed_over else (theme.BACKGROUND, theme.MUTED)
    icon, word = ("icons/teammate", "Auto") if handed_over else ("icons/hand", "You")
    paint.plate(painter, _SWITCH, fill, theme.INK if handed_over else theme.FAINT, radius=8)
    game_art.draw(painter, icon, paint.square(QPointF(9, 8), 11), ink)
    paint.line(painter, _SWITCH.adjusted(14, 0, -1, 0), word, theme.font(9, bold=True), ink, paint.CENTRE)


def draw_switch(painter: QPainter, controller: MatchController, hero: str, middle: QPointF) -> Hotspot:
    """Add the hotspot last, so that it lies over the dashboard's own."""
    name = controller.play.name_of(controller.play.piece(hero))
    game_art, handed_over = controller.game_art, hero in controller.match.state.teammates
    rect = _SWITCH.translated(middle - _SWITCH.center())
    paint_cached(painter, rect.toRect(), (game_art, handed_over), partial(_paint, game_art, handed_over))
    deed = f"Take back {name}" if handed_over else f"Hand over {name}"
    tip = f"{deed} {'from' if handed_over else 'to'} the autopilot"
    return Hotspot(rect, deed, tip, click=lambda: controller.act(swap_hands(controller.play, hero)))
