"""XCOM's colours, and the small signs that its board and panels share."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QLinearGradient, QPainter

from flareboard.games.xcom.components import Unit
from flareboard.games.xcom.play import PanicZone, XcomPlay
from flareboard.games.xcom.rules.tasks import Icon
from flareboard.games.xcom.terms import BASE_DAMAGE, Role
from flareboard.table.state import Space
from flareboard.ui.base import paint, theme
from flareboard.ui.base.art import GameArt

DEEP = "#070d18"
GLASS = "#111d30"
EDGE = "#27405f"
CYAN = "#4cc9ea"
GOLD = "#e9b949"
ALIEN = "#ff5f7e"
PROSE = "#c5ccdb"
DANGER = "#ff8a3d"

ROLE_COLOURS: dict[Role, str] = {
    "commander": "#e8c15a",
    "central-officer": "#5fb4ff",
    "chief-scientist": "#5fdcae",
    "squad-leader": "#f2786d",
}
PANIC_COLOURS: dict[PanicZone, str] = {"yellow": "#f0cf52", "red": "#f0524f", "fallen": "#ff8a1f"}

HEADING = theme.font(10, bold=True, capitals=True)


class Track(NamedTuple):
    colours: Sequence[str]
    marker: int


def glass(painter: QPainter, rect: QRectF, tint: str, edge: str = EDGE) -> None:
    """A dark plate, lit from above in one colour."""
    paint.plate(painter, rect, GLASS, radius=8)
    light = QLinearGradient(rect.topLeft(), rect.bottomLeft())
    light.setColorAt(0, theme.colour(tint, 46))
    light.setColorAt(0.6, theme.colour(tint, 0))
    paint.plate(painter, rect, light, edge, radius=8)


def text_block(painter: QPainter, rect: QRectF, text: str, size: int, colour: str = theme.TEXT) -> None:
    """Wrapped text, cut short where it would leave `rect`."""
    font = theme.font(size)
    lines = max(1, int(rect.height() // paint.paragraph_size("X", font, rect.width()).height()))
    shown = paint.shortened(text, font, rect.width(), lines)
    paint.paragraph(painter, rect.topLeft(), rect.width(), shown, font, colour)


def skills_of(unit: Unit) -> list[Icon]:
    speciality = [Icon(unit.speciality, True)] if unit.speciality else []
    return [*speciality, *(Icon(skill, False) for skill in unit.skills)]


def skill_icons(
    painter: QPainter, game_art: GameArt, icons: Sequence[Icon], centre: QPointF, size: float
) -> None:
    for index, icon in enumerate(icons):
        spot = paint.square(centre + QPointF((index - (len(icons) - 1) / 2) * (size + 1), 0), size)
        fill, edge = ("#8a6414", GOLD) if icon.gold else (DEEP, theme.FAINT)
        paint.plate(painter, spot, fill, edge, radius=3)
        game_art.draw(painter, f"skill-{icon.skill}", paint.inset(spot, size / 7))


def success_tokens(painter: QPainter, game_art: GameArt, tokens: int, needed: int, row: QRectF) -> None:
    """A ring for each success needed, from the left of `row`, with a token on each one gained."""
    step = min(row.height() + 1, row.width() / max(1, needed))
    for index in range(needed):
        spot = QRectF(row.x() + index * step, row.y(), row.height(), row.height())
        paint.plate(painter, paint.inset(spot, 0.5), DEEP, CYAN, radius=row.height())
        if index < tokens:
            game_art.draw(painter, "success", paint.inset(spot, -1))


def track_cells(row: QRectF, spaces: int) -> list[QRectF]:
    step = row.width() / spaces
    return [QRectF(row.x() + index * step, row.y(), step - 1.5, row.height()) for index in range(spaces)]


def track(painter: QPainter, row: QRectF, colours: Sequence[str], marker: int) -> None:
    """Spaces are bright up to the marker, which stands on the one with that index."""
    cells = track_cells(row, len(colours))
    for index, (cell, colour) in enumerate(zip(cells, colours, strict=True)):
        paint.plate(painter, cell, theme.colour(colour, 255 if index <= marker else 84), radius=2)
        _mark_kind(painter, cell, colour)
    at = cells[max(0, min(marker, len(cells) - 1))]
    paint.plate(painter, paint.square(at.center(), row.height() + 3), theme.TEXT, DEEP, row.height(), 1.5)


def _mark_kind(painter: QPainter, cell: QRectF, colour: str) -> None:
    """So that it reads without colour: a dot on yellow, a stroke on red, and a cross at the end."""
    box = paint.square(cell.center(), cell.height() - 1)
    rising, falling = QLineF(box.bottomLeft(), box.topRight()), QLineF(box.topLeft(), box.bottomRight())
    painter.setPen(paint.pen(theme.INK, 2 if colour == PANIC_COLOURS["yellow"] else 1.3))
    if colour == PANIC_COLOURS["yellow"]:
        painter.drawPoint(box.center())
    elif colour == PANIC_COLOURS["red"]:
        painter.drawLine(rising)
    elif colour == PANIC_COLOURS["fallen"]:
        painter.drawLines([rising, falling])


def panic_track(play: XcomPlay, continent: Space) -> Track:
    yellow, red = play.box.panic.first_red - 1, play.box.panic.spaces - play.box.panic.first_red
    colours = [PANIC_COLOURS["yellow"]] * yellow + [PANIC_COLOURS["red"]] * red + [PANIC_COLOURS["fallen"]]
    return Track(colours, play.state.panic[continent] - 1)


def damage_track(play: XcomPlay) -> Track:
    damage = play.box.tracks[BASE_DAMAGE]
    last = damage.high or 0
    colours = {0: theme.INFO}
    colours |= dict.fromkeys(damage.marks, PANIC_COLOURS["yellow"])
    colours |= dict.fromkeys(damage.red, PANIC_COLOURS["red"])
    spaces = [colours.get(space, theme.MUTED) for space in range(last)]
    return Track([*spaces, PANIC_COLOURS["fallen"]], play.state.tracks[BASE_DAMAGE] - damage.low)


def card_back(painter: QPainter, game_art: GameArt, art: str, rect: QRectF) -> None:
    """A real card that has not been named."""
    paint.plate(painter, rect, GLASS, EDGE)
    paint.plate(painter, paint.inset(rect, 3), DEEP, EDGE, radius=4)
    game_art.draw(painter, art, paint.square(rect.center(), min(rect.width(), rect.height()) * 0.62))
