"""A mission sheet, or a save's board, as a picture or a PDF."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QPageLayout, QPageSize, QPainter, QPdfWriter, QPicture

from flareboard.errors import FlareboardError
from flareboard.files.disk import plain_os_errors
from flareboard.games import GAMES
from flareboard.table.engine import Engine
from flareboard.table.play import AnyPlay
from flareboard.tools.editing.kits import has_map
from flareboard.tools.targets import Target
from flareboard.ui.base import paint, theme
from flareboard.ui.base.image_bytes import encoded
from flareboard.ui.base.startup import application
from flareboard.ui.model.views import load_view
from flareboard.ui.scene.board_image import board_image
from flareboard.ui.screens.editor.sheet.legend import GREY, INK, paint_legend, pieces_on_board
from flareboard.ui.screens.editor.sheet.map import SheetMap

PAGE = QRectF(0, 0, 1400, 990)  # The shape of A4, on its side.
_LEFT = QRectF(30, 30, 900, 930)
_BOARD = QRectF(30, 30, 900, 690)  # The legend lies below it.
_TEXT = QRectF(960, 30, 410, 930)
_SHARPNESS = 2
_SMALLEST_SCALE = 0.3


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
        setup, is_mission = target.setup, target.kind == "mission"
        self._play: AnyPlay = Engine(setup).laid_out_view() if is_mission else target.start(0).view
        self._map = SheetMap(setup) if is_mission and has_map(setup.game.id) else None

    def paint(self, painter: QPainter) -> None:
        painter.setRenderHints(paint.SMOOTH)
        painter.fillRect(PAGE, Qt.GlobalColor.white)
        legend = self._map.legend() if self._map else pieces_on_board(self._view.game_art, self._play)
        below = self._paint_board(painter, _BOARD if legend else _LEFT) + 14
        room = QRectF(_LEFT.x(), below, _LEFT.width(), _LEFT.bottom() - below)
        _fit(painter, room, lambda painter, width: paint_legend(painter, legend, width))
        _fit(painter, _TEXT, self._paint_text)
        note = "Drawn by Flareboard, an unofficial aid."
        if self._setup.mission.layout_source == "stand-in":
            note += " The layout is a stand-in, not a printed one."
        paint.line(
            painter, QRectF(_LEFT.x(), _LEFT.bottom() + 4, _LEFT.width(), 18), note, theme.font(12), GREY
        )

    def _paint_board(self, painter: QPainter, room: QRectF) -> float:
        """Returns where it ends."""
        if self._map:
            picture = self._map.picture(room.size().toSize() * _SHARPNESS)
        else:
            picture = board_image(self._view, self._play, room.size().toSize(), _SHARPNESS)
        place = QRectF(0, room.y(), picture.width() / _SHARPNESS, picture.height() / _SHARPNESS)
        place.moveLeft(room.center().x() - place.width() / 2)
        painter.drawImage(place, picture)
        return place.bottom()

    def _paint_text(self, painter: QPainter, width: float) -> float:
        game, mission = self._setup.game, self._setup.mission
        objectives = "\n".join(f"•  {objective.text}" for objective in game.objectives(self._play))
        summary = game.sheet_summary(self._map.mission if self._map else mission, self._setup.box)
        heading = theme.font(11, bold=True, capitals=True)
        y = 0.0
        for text, font, colour, gap in [
            (" · ".join(filter(None, [GAMES[game.id].title, mission.level])), heading, GREY, 2),
            (mission.title, theme.font(28, bold=True), INK, 6),
            (mission.briefing.strip(), theme.font(13), GREY, 14),
            ("Objectives" if objectives else "", heading, GREY, 3),
            (objectives, theme.font(14, bold=True), INK, 14),
            *((line, theme.font(13), INK, 6) for line in summary),
        ]:
            y += paint.paragraph(painter, QPointF(0, y), width, text, font, colour) + gap
        return y


def _fit(painter: QPainter, room: QRectF, draw: Callable[[QPainter, float], float]) -> None:
    """Draw something as large as it fits. `draw` takes a width and returns the height that it used."""
    scale, dry_run = 1.0, QPicture()
    with QPainter(dry_run) as trial:
        while scale > _SMALLEST_SCALE and draw(trial, room.width() / scale) * scale > room.height():
            scale *= 0.94
    painter.save()
    painter.translate(room.topLeft())
    painter.scale(scale, scale)
    draw(painter, room.width() / scale)
    painter.restore()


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
