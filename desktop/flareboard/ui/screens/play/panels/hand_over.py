"""The switch on each dashboard that hands its hero to the autopilot, and shows that it has."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from flareboard.table.seating import swap_hands
from flareboard.ui.base import paint, theme
from flareboard.ui.base.widgets.painted_panel import Hotspot
from flareboard.ui.model.match_controller import MatchController

SWITCH_WIDTH = 42
_HEIGHT = 16


def draw_switch(painter: QPainter, controller: MatchController, hero: str, middle: QPointF) -> Hotspot:
    """Add the hotspot last, so that it lies over the dashboard's own."""
    name, handed_over = (
        controller.play.name_of(controller.play.piece(hero)),
        hero in controller.match.state.teammates,
    )
    rect = QRectF(0, 0, SWITCH_WIDTH, _HEIGHT)
    rect.moveCenter(middle)
    fill, ink = (controller.game_art.accent, theme.INK) if handed_over else (theme.BACKGROUND, theme.MUTED)
    paint.plate(painter, rect, fill, theme.INK if handed_over else theme.FAINT, radius=_HEIGHT / 2)
    icon = "icons/teammate" if handed_over else "icons/hand"
    controller.game_art.draw(painter, icon, paint.square(QPointF(rect.x() + 9, middle.y()), 11), ink)
    word = "Auto" if handed_over else "You"
    paint.line(painter, rect.adjusted(14, 0, -1, 0), word, theme.font(9, bold=True), ink, paint.CENTRE)
    deed = f"Take back {name}" if handed_over else f"Hand over {name}"
    tip = f"{deed} {'from' if handed_over else 'to'} the autopilot"
    return Hotspot(rect, deed, tip, click=lambda: controller.act(swap_hands(controller.play, hero)))
