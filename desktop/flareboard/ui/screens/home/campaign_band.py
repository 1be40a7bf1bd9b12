"""The home screen's campaign: its path so far, and the way to go on."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QLinearGradient, QPainter, QPainterPath
from PySide6.QtWidgets import QPushButton

from flareboard.tools.campaigns.standing import Standing, Status
from flareboard.ui.base import paint, theme
from flareboard.ui.base.art import GameArt, game_art_for
from flareboard.ui.base.widgets import basic
from flareboard.ui.base.widgets.painted_button import PaintedButton
from flareboard.ui.model.campaign_play import continue_campaign
from flareboard.ui.model.screen import Navigator

RADIUS = 10
_WORDS_WIDTH = 300
_LONGEST_LEG = 150
_SMALLEST_NUMBERED = 15


def progress_line(standing: Standing) -> str:
    if standing.next_stop is None:
        return "Complete"
    total = len(standing.stops)
    return f"{standing.won} of {total} won" if standing.last_played else f"{total} mission{'s' * (total > 1)}"


def paint_marker(painter: QPainter, game_art: GameArt, rect: QRectF, status: Status, number: int) -> None:
    """Filled and ticked when won, ringed when next, and dim beyond."""
    accent, side = game_art.accent, rect.width()
    if status == "won":
        paint.plate(painter, rect, accent, radius=side / 2)
        game_art.draw(painter, "icons/check", paint.inset(rect, side / 5), theme.INK)
        return
    is_next = status != "locked"
    paint.plate(painter, rect, theme.INK, accent if is_next else theme.FAINT, side / 2, 2.5 if is_next else 1)
    if side >= _SMALLEST_NUMBERED:
        font = theme.font(round(side * 0.46), bold=True)
        paint.line(painter, rect, str(number), font, theme.TEXT if is_next else theme.MUTED, paint.CENTRE)


def paint_leg(
    painter: QPainter, game_art: GameArt, leg: QPainterPath, width: float, *, is_walked: bool
) -> None:
    dotted = paint.pen(theme.FAINT, width, Qt.PenStyle.DotLine)
    painter.strokePath(leg, paint.pen(game_art.accent, width) if is_walked else dotted)


def paint_progress(painter: QPainter, game_art: GameArt, rect: QRectF, standing: Standing) -> None:
    """The whole path on one line."""
    stops = standing.stops
    side = min(rect.height(), rect.width() / len(stops) * 0.8)
    step = min(_LONGEST_LEG, (rect.width() - side) / max(1, len(stops) - 1))
    centres = [QPointF(rect.x() + side / 2 + n * step, rect.center().y()) for n in range(len(stops))]
    for stop, start, end in zip(stops, centres, centres[1:], strict=False):
        (leg := QPainterPath(start)).lineTo(end)
        paint_leg(painter, game_art, leg, side / 9, is_walked=stop.status == "won")
    for number, (stop, centre) in enumerate(zip(stops, centres, strict=True), 1):
        paint_marker(painter, game_art, paint.square(centre, side), stop.status, number)


class CampaignBand(PaintedButton):
    HEIGHT = 72

    def __init__(self, navigator: Navigator, game_id: str, standing: Standing | None) -> None:
        self._title = standing.entry.campaign.title if standing else "Make a campaign of your own"
        self._kicker = f"Campaign · {progress_line(standing)}" if standing else "Campaign"
        self._next = standing.next_stop.title if standing and standing.next_stop else ""
        super().__init__(f"Campaign: {self._title}", f"{self._kicker}. {self._next}")
        self.standing, self._game_art = standing, game_art_for(game_id)
        show_all = partial(navigator.show_campaigns, game_id, standing.entry.id if standing else "")
        self.clicked.connect(lambda: show_all())
        self.buttons = [basic.button("All campaigns", show_all, "quiet", GameArt().icon("flag"))]
        self.continue_button: QPushButton | None = None  # Only once the campaign has begun.
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # Its first button does the same.
        if standing and standing.next_stop:
            text, role = ("Continue", "primary") if standing.last_played else ("Begin", "")
            icon = GameArt().icon("play", theme.INK if role else theme.TEXT)
            go = basic.button(text, partial(continue_campaign, navigator, standing), role, icon)
            if role:
                go.setStyleSheet(theme.style_sheet(self._game_art.accent))
            self.buttons.append(basic.named(go, f"{text} the campaign"))
            self.continue_button = go if standing.last_played else None
        self.setLayout(basic.row(basic.STRETCH, *self.buttons, 6, spacing=4, margin=8))
        self.setFixedHeight(self.HEIGHT)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        accent = self._game_art.accent
        glow = QLinearGradient(rect.topLeft(), rect.topRight())
        glow.setColorAt(0, theme.colour(accent).darker(340 if self.lit else 420))
        glow.setColorAt(0.5, theme.colour(theme.HOVER if self.lit else theme.RAISED))
        paint.plate(painter, rect, glow, accent if self.lit else theme.LINE, RADIUS, 1.5)
        room = self.buttons[0].x() - 32
        line = QRectF(
            16, 9 if self._next else 17, min(_WORDS_WIDTH, room * 0.55) if self.standing else room, 14
        )
        paint.line(painter, line, self._kicker, theme.font(9, bold=True, capitals=True), accent)
        paint.line(painter, line.translated(0, 19), self._title, theme.font(16, bold=True))
        if self._next:
            paint.line(painter, line.translated(0, 39), f"Next: {self._next}", theme.font(11), theme.MUTED)
        if self.standing:
            track = QRectF(line.right() + 10, rect.center().y() - 14, room - line.width() - 4, 28)
            paint_progress(painter, self._game_art, track, self.standing)
