"""A mission sheet, or a save's board, as a picture or a PDF."""

from collections import Counter
from pathlib import Path

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QPageLayout, QPageSize, QPainter, QPdfWriter

from flareboard.errors import FlareboardError
from flareboard.files.disk import plain_os_errors
from flareboard.games import GAMES
from flareboard.table.engine import Engine
from flareboard.table.play import AnyPlay
from flareboard.tools.targets import Target
from flareboard.ui.app import application
from flareboard.ui.look import paint, theme
from flareboard.ui.scene.picture import board_picture, encoded
from flareboard.ui.view import load_view

PAGE = QRectF(0, 0, 1400, 990)  # The shape of A4, on its side.
_BOARD = QRectF(30, 30, 900, 930)
_TEXT = QRectF(960, 30, 410, 930)
_SHARPNESS = 2
_INK, _GREY = "#15171d", "#555c6d"
_LEGEND_ROW = 34


def render(target: Target, out: Path) -> None:
    writers = {".png": _as_png, ".pdf": _as_pdf}
    if out.suffix.lower() not in writers:
        raise FlareboardError(f"{out}: the file's name must end in .png or .pdf.")
    application(offscreen=True)
    content = writers[out.suffix.lower()](Sheet(target))
    with plain_os_errors(out, "written"):
        out.write_bytes(content)


class Sheet:
    def __init__(self, target: Target) -> None:
        self._setup = target.setup
        self._view = load_view(target.setup.game.id)
        engine = Engine(target.setup)
        self._play: AnyPlay = (
            engine.view(engine.laid_out()) if target.kind == "mission" else target.start(0).view
        )

    def paint(self, painter: QPainter) -> None:
        painter.setRenderHints(paint.SMOOTH)
        painter.fillRect(PAGE, Qt.GlobalColor.white)
        painter.drawImage(_BOARD, board_picture(self._view, self._play, _BOARD.size().toSize(), _SHARPNESS))
        self._paint_legend(painter, self._paint_text(painter))
        note = "Drawn by Flareboard, an unofficial aid."
        if self._setup.mission.layout_source == "stand-in":
            note += " The layout is a stand-in, not the printed one."
        paint.line(
            painter, QRectF(_BOARD.x(), _BOARD.bottom() + 4, _BOARD.width(), 18), note, theme.font(12), _GREY
        )

    def _paint_text(self, painter: QPainter) -> float:
        game, mission = self._setup.game, self._setup.mission
        objectives = "\n".join(f"•  {objective.text}" for objective in game.objectives(self._play))
        heading = theme.font(11, bold=True, capitals=True)
        y = _TEXT.y()
        for text, font, colour, gap in [
            (" · ".join(filter(None, [GAMES[game.id].title, mission.level])), heading, _GREY, 2),
            (mission.title, theme.font(28, bold=True), _INK, 6),
            (mission.briefing.strip(), theme.font(13), _GREY, 14),
            ("Objectives" if objectives else "", heading, _GREY, 3),
            (objectives, theme.font(14, bold=True), _INK, 14),
            ("\n".join(game.summary(mission, self._setup.box)), theme.font(12), _INK, 14),
        ]:
            y += paint.paragraph(painter, QPointF(_TEXT.x(), y), _TEXT.width(), text, font, colour) + gap
        return y

    def _paint_legend(self, painter: QPainter, top: float) -> None:
        play = self._play
        counts = Counter(piece.kind for piece in play.state.pieces.values() if piece.at)
        rows = (len(counts) + 1) // 2
        step = min(_LEGEND_ROW, (_TEXT.bottom() - top) / max(1, rows))
        for index, (kind_id, count) in enumerate(counts.items()):
            kind, (column, row) = play.box.piece_kinds[kind_id], divmod(index, rows)
            cell = QRectF(
                _TEXT.x() + column * _TEXT.width() / 2, top + row * step, _TEXT.width() / 2, step - 3
            )
            picture = QRectF(cell.x(), cell.y(), cell.height(), cell.height())
            paint.plate(painter, picture, theme.RAISED)
            self._view.look.draw(painter, kind.art or kind_id, paint.inset(picture, 2))
            paint.line(
                painter, cell.adjusted(step + 4, 0, 0, 0), f"{count} × {kind.name}", theme.font(12), _INK
            )


def _as_png(sheet: Sheet) -> bytes:
    image = QImage(PAGE.size().toSize() * _SHARPNESS, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        painter.scale(_SHARPNESS, _SHARPNESS)
        sheet.paint(painter)
    return encoded(image, "PNG")


def _as_pdf(sheet: Sheet) -> bytes:
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    pdf = QPdfWriter(buffer)
    pdf.setResolution(300)
    landscape = QPageLayout.Orientation.Landscape
    pdf.setPageLayout(QPageLayout(QPageSize(QPageSize.PageSizeId.A4), landscape, QMarginsF()))
    with QPainter(pdf) as painter:
        painter.scale(pdf.width() / PAGE.width(), pdf.width() / PAGE.width())
        sheet.paint(painter)
    return bytes(buffer.data().data())
