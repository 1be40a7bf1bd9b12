"""The drone, below the chapter in play."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from flareboard.games.dark_sector import wording
from flareboard.games.dark_sector.components import Drone
from flareboard.games.dark_sector.play import SectorPlay
from flareboard.games.dark_sector.state import RECHARGING
from flareboard.ui.base import paint, theme
from flareboard.ui.base.art import GameArt, die_art
from flareboard.ui.games.dark_sector.cards import crew_art
from flareboard.ui.games.dark_sector.geometry import DRONE_CARD
from flareboard.ui.model.regions import Region, region


def drone_region(game_art: GameArt, play: SectorPlay) -> Region:
    drone, card = play.drone, play.drone_card
    if drone is None or card is None:
        return region(DRONE_CARD, _paint_no_drone)
    table, recharging = card.advanced, RECHARGING in drone.conditions
    faces = [die_art(play.box, table.die, face) for face in table.results] if table else []
    return region(DRONE_CARD, _paint_drone, game_art, card, crew_art(play, drone), recharging, faces)


def _paint_no_drone(painter: QPainter) -> None:
    paint.plate(painter, DRONE_CARD, theme.PANEL, theme.LINE, radius=10)
    paint.line(painter, DRONE_CARD, "No drone", theme.font(13), theme.MUTED, paint.CENTRE)


def _paint_drone(
    painter: QPainter, game_art: GameArt, card: Drone, art: str, recharging: bool, faces: list[str]
) -> None:
    """`faces` has a picture for each result of its Advanced function."""
    rect = DRONE_CARD
    paint.plate(painter, rect, theme.PANEL, theme.LINE, radius=10)
    state, colour = ("Recharging", theme.WARNING) if recharging else ("Ready", theme.GOOD)
    label = QRectF(rect.x(), rect.bottom() - 26, 80, 18)
    paint.line(painter, label, state, theme.font(11, bold=True), colour, paint.CENTRE)
    if card.has_stand_ins:
        game_art.draw(painter, "icons/stand-in", QRectF(rect.right() - 18, rect.y() + 8, 11, 11), theme.MUTED)
    painter.setOpacity(0.4 if recharging else 1)
    game_art.draw(painter, art, QRectF(rect.x() + 6, rect.y() + 16, 68, 68))
    line = QRectF(rect.x() + 82, rect.y() + 6, rect.width() - 88, 17)
    paint.line(painter, line, card.name, theme.font(13, bold=True))
    basic = f"Basic: {wording.effects_phrase(card.basic)}"
    paint.line(painter, line.translated(0, 17), basic, theme.font(11), theme.MUTED)
    if card.advanced is None:
        paint.line(painter, line.translated(0, 34), "Once per combat", theme.font(11), theme.MUTED)
        return
    line = line.translated(0, 36)
    for face, effects in zip(faces, card.advanced.results.values(), strict=True):
        game_art.draw(painter, face, QRectF(line.x(), line.y() + 1, 16, 16))
        text = wording.effects_phrase(effects).removeprefix("you ")
        paint.line(painter, line.adjusted(20, 0, 0, 0), text, theme.font(10))
        line = line.translated(0, 18)
