"""The home screen's picture buttons: a game, a mission, and a game to continue."""

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QFont, QImage, QLinearGradient, QPainter, QPainterPath

from flareboard.files.catalogue import OWN_MISSIONS, MissionEntry, own_copy_path
from flareboard.files.records import MissionRecord
from flareboard.files.saves import SaveSummary
from flareboard.games import GAMES
from flareboard.ui.base import paint, theme
from flareboard.ui.base.art import GameArt, game_art_for
from flareboard.ui.base.dates import when
from flareboard.ui.base.image_bytes import decoded
from flareboard.ui.base.sizes import fit_transform
from flareboard.ui.base.widgets.painted_button import PaintedButton
from flareboard.ui.screens.home.record_text import in_brief

COVER_ASPECT = 400 / 225
_RADIUS = 10
_RECORD_HEIGHT = 20
_TITLE_SIZES = (14, 13, 12)


def clip_round(painter: QPainter, rect: QRectF) -> None:
    path = QPainterPath()
    path.addRoundedRect(paint.inset(rect, 1), _RADIUS, _RADIUS)
    painter.setClipPath(path)


def _draw_fitted(painter: QPainter, image: QImage, rect: QRectF) -> None:
    if not image.isNull():
        whole = QRectF(image.rect())
        painter.drawImage(fit_transform(whole, rect).mapRect(whole), image)


def kicker(mission_id: str, level: str) -> str:
    """The line above a mission's title. One from a printed book is known by its number there."""
    game, _, name = mission_id.partition("/")
    number = name.rpartition("-")[2]
    parts = [f"Mission {int(number)}" if game in GAMES and number.isdecimal() else ""]
    parts += ["Your copy"] if game in GAMES and own_copy_path(mission_id).exists() else []
    parts += ["Yours"] if game == OWN_MISSIONS else []
    return " · ".join(filter(None, [*parts, level]))


class GameTile(PaintedButton):
    def __init__(self, game_id: str) -> None:
        super().__init__(GAMES[game_id].title)
        self.game_id = game_id
        self.setCheckable(True)
        self.setMinimumHeight(52)
        self.setMaximumHeight(140)

    def sizeHint(self) -> QSize:
        return QSize(280, 140)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        listing = GAMES[self.game_id]
        clip_round(painter, rect)
        height = rect.width() / COVER_ASPECT
        cover = QRectF(0, (rect.height() - height) * 0.45, rect.width(), height)
        GameArt().draw(painter, f"covers/{self.game_id}", cover)
        shade = QLinearGradient(rect.topLeft(), rect.bottomLeft())
        shade.setColorAt(0.3, theme.colour(theme.INK, 0 if self.isChecked() or self.lit else 110))
        shade.setColorAt(1, theme.colour(theme.INK, 240))
        painter.fillRect(rect, shade)
        painter.setClipping(False)
        text = QRectF(14, rect.bottom() - 46, rect.width() - 28, 22)
        paint.line(painter, text, listing.title, theme.font(17, bold=True))
        paint.line(painter, text.translated(0, 19), listing.edition, theme.font(12), listing.accent)
        edge = listing.accent if self.isChecked() or self.lit else theme.LINE
        paint.plate(painter, rect, None, edge, _RADIUS, 3 if self.isChecked() else 1.5)


class MissionTile(PaintedButton):
    TEXT_HEIGHT = 84

    def __init__(self, entry: MissionEntry, record: MissionRecord | None = None) -> None:
        super().__init__(entry.title)
        self.entry = entry
        self.record = record
        self.round_name = "Round"
        self.picture = QImage()
        self.objective = ""
        self._kicker = kicker(entry.id, entry.level)

    @property
    def picture_size(self) -> QSize:
        return QSize(self.width() - 8, self.height() - self.TEXT_HEIGHT - 6)

    @property
    def record_line(self) -> str:
        return in_brief(self.record, self.round_name) if self.record else ""

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        game_art = game_art_for(self.entry.game)
        paint.plate(painter, rect, theme.BACKGROUND, radius=_RADIUS)
        clip_round(painter, rect)
        words = QRectF(0, rect.height() - self.TEXT_HEIGHT, rect.width(), self.TEXT_HEIGHT)
        _draw_fitted(painter, self.picture, QRectF(QPointF(4, 4), self.picture_size.toSizeF()))
        painter.fillRect(words, theme.HOVER if self.lit else theme.RAISED)
        if self.record:
            self._draw_record(painter, game_art, self.record, words)
        line = QRectF(11, words.y() + 7, rect.width() - 20, 13)
        paint.line(painter, line, self._kicker, theme.font(9, bold=True, capitals=True), game_art.accent)
        paint.line(painter, line.translated(0, 16), self.entry.title, self._title_font(line.width()))
        objective = paint.shortened(self.objective, theme.font(11), line.width(), lines=2)
        paint.paragraph(
            painter, QPointF(11, words.y() + 43), line.width(), objective, theme.font(11), theme.MUTED
        )
        painter.setClipping(False)
        paint.plate(painter, rect, None, game_art.accent if self.lit else theme.LINE, _RADIUS, 1.5)

    def _draw_record(
        self, painter: QPainter, game_art: GameArt, record: MissionRecord, words: QRectF
    ) -> None:
        """A strip across the foot of the picture."""
        strip = QRectF(0, words.y() - _RECORD_HEIGHT, words.width(), _RECORD_HEIGHT)
        painter.fillRect(strip, theme.colour(theme.INK, 225))
        icon, colour = ("trophy", game_art.accent) if record.won else ("skull", theme.MUTED)
        game_art.draw(painter, f"icons/{icon}", paint.square(QPointF(17, strip.center().y()), 13), colour)
        paint.line(painter, strip.adjusted(28, 0, -4, 0), self.record_line, theme.font(11))

    def _title_font(self, width: float) -> QFont:
        """A long title shrinks a little before it is cut short."""
        fonts = [theme.font(size, bold=True) for size in _TITLE_SIZES]
        return next((font for font in fonts if paint.text_width(self.entry.title, font) <= width), fonts[-1])


class ContinueTile(PaintedButton):
    def __init__(self, save: SaveSummary) -> None:
        super().__init__(f"Continue {save.title}")
        self.save = save
        self._thumbnail = decoded(save.thumbnail or b"", "PNG")
        self.setFixedHeight(104)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        save, game_art = self.save, game_art_for(self.save.game)
        paint.plate(painter, rect, theme.HOVER if self.lit else theme.RAISED, game_art.accent, _RADIUS, 1.5)
        picture = QRectF(8, 8, 96, rect.height() - 16)
        paint.plate(painter, picture, theme.BACKGROUND)
        if self._thumbnail.isNull():
            game_art.draw(painter, "logo", paint.square(picture.center(), 56))
        _draw_fitted(painter, self._thumbnail, picture)
        line = QRectF(114, 12, rect.width() - 122, 20)
        game_art.draw(painter, "icons/play", QRectF(line.x() - 2, line.y() + 1, 18, 18), game_art.accent)
        paint.line(
            painter, line.adjusted(20, 0, 0, 0), "Continue", theme.font(16, bold=True), game_art.accent
        )
        paint.line(painter, line.translated(0, 24), save.title, theme.font(13, bold=True))
        paint.line(painter, line.translated(0, 43), save.status, theme.font(11), theme.MUTED)
        paint.line(
            painter, line.translated(0, 60), f"Saved {when(save.modified)}", theme.font(11), theme.MUTED
        )
