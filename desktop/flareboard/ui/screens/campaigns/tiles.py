"""A campaign in the list, and the banner over its path."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QLinearGradient, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from flareboard.tools.campaigns.standing import Standing
from flareboard.ui.base import paint, theme
from flareboard.ui.base.art import GameArt
from flareboard.ui.base.widgets import basic
from flareboard.ui.base.widgets.painted_button import PaintedButton
from flareboard.ui.screens.home.campaign_band import RADIUS, paint_progress, progress_line
from flareboard.ui.screens.home.tiles import COVER_ASPECT, clip_round

_TROPHY = 72
_COVER_SHARE = 0.5  # Of the banner's width.


class CampaignTile(PaintedButton):
    def __init__(self, standing: Standing, game_art: GameArt) -> None:
        super().__init__(standing.entry.campaign.title, progress_line(standing))
        self.standing, self._game_art = standing, game_art
        self.setCheckable(True)
        self.setFixedHeight(80)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        standing, accent = self.standing, self._game_art.accent
        self.draw_choice(painter, accent, 36, RADIUS)
        line = QRectF(13, 10, rect.width() - 26, 14)
        kicker = " · ".join([*["Yours"] * standing.entry.is_own, progress_line(standing)])
        paint.line(painter, line, kicker, theme.font(9, bold=True, capitals=True), accent)
        paint.line(painter, line.translated(0, 18), standing.entry.campaign.title, theme.font(14, bold=True))
        paint_progress(painter, self._game_art, QRectF(13, 52, line.width(), 17), standing)


class CampaignBanner(QWidget):
    """The campaign's words, beside the game's cover. Its ending takes the briefing's place once it is won."""

    def __init__(self, standing: Standing, game_art: GameArt) -> None:
        super().__init__()
        self._game_art, campaign = game_art, standing.entry.campaign
        kicker = basic.heading(f"Campaign · {progress_line(standing)}", "accent")
        story = campaign.briefing if standing.next_stop else campaign.ending or "Every mission is won."
        words = basic.column(
            kicker, basic.label(campaign.title, 26, bold=True), basic.label(story), spacing=3
        )
        self.setLayout(row := basic.row(words, margin=16))
        row.setStretchFactor(words, 7)
        row.addStretch(3)
        if standing.next_stop is None:
            row.insertWidget(0, basic.picture(game_art.icon("icons/trophy", game_art.accent), _TROPHY))

    def paintEvent(self, event: QPaintEvent) -> None:
        rect = QRectF(self.rect())
        width = max(rect.width() * _COVER_SHARE, rect.height() * COVER_ASPECT)
        height = width / COVER_ASPECT
        cover = QRectF(rect.right() - width, (rect.height() - height) * 0.35, width, height)
        shade = QLinearGradient(cover.topLeft(), cover.topRight())
        shade.setColorAt(0.05, theme.colour(theme.INK))
        shade.setColorAt(0.7, theme.colour(theme.INK, 0))
        with paint.smoothly(self) as painter:
            clip_round(painter, rect)
            self._game_art.draw(painter, f"covers/{self._game_art.game_id}", cover)
            painter.fillRect(rect, shade)
            painter.setClipping(False)
            paint.plate(painter, rect, None, theme.LINE, RADIUS, 1.5)
