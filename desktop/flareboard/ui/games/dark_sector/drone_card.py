"""The drone, below the chapter in play."""

from typing import NamedTuple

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


class DroneOnShow(NamedTuple):
    card: Drone
    art: str
    recharging: bool
    faces: tuple[str, ...]  # A picture for each result of its Advanced function.


def drone_on_show(play: SectorPlay) -> DroneOnShow | None:
    drone, card = play.drone, play.drone_card
    if drone is None or card is None:
        return None
    table = card.advanced
    faces = tuple(die_art(play.box, table.die, face) for face in table.results) if table else ()
    return DroneOnShow(card, crew_art(play, drone), RECHARGING in drone.conditions, faces)


def paint_drone_card(painter: QPainter, game_art: GameArt, drone: DroneOnShow | None) -> None:
    rect = DRONE_CARD
    paint.plate(painter, rect, theme.PANEL, theme.LINE, radius=10)
    if drone is None:
        paint.line(painter, rect, "No drone", theme.font(13), theme.MUTED, paint.CENTRE)
        return
    state, colour = ("Recharging", theme.WARNING) if drone.recharging else ("Ready", theme.GOOD)
    label = QRectF(rect.x(), rect.bottom() - 26, 80, 18)
    paint.line(painter, label, state, theme.font(11, bold=True), colour, paint.CENTRE)
    if drone.card.has_stand_ins:
        game_art.draw(painter, "icons/stand-in", QRectF(rect.right() - 18, rect.y() + 8, 11, 11), theme.MUTED)
    painter.setOpacity(0.4 if drone.recharging else 1)
    game_art.draw(painter, drone.art, QRectF(rect.x() + 6, rect.y() + 16, 68, 68))
    _paint_functions(painter, game_art, drone, QRectF(rect.x() + 82, rect.y() + 6, rect.width() - 88, 17))
    painter.setOpacity(1)


def _paint_functions(painter: QPainter, game_art: GameArt, drone: DroneOnShow, line: QRectF) -> None:
    card = drone.card
    paint.line(painter, line, card.name, theme.font(13, bold=True))
    basic = f"Basic: {wording.effects_phrase(card.basic)}"
    paint.line(painter, line.translated(0, 17), basic, theme.font(11), theme.MUTED)
    if card.advanced is None:
        paint.line(painter, line.translated(0, 34), "Once per combat", theme.font(11), theme.MUTED)
        return
    line = line.translated(0, 36)
    for face, effects in zip(drone.faces, card.advanced.results.values(), strict=True):
        game_art.draw(painter, face, QRectF(line.x(), line.y() + 1, 16, 16))
        text = wording.effects_phrase(effects).removeprefix("you ")
        paint.line(painter, line.adjusted(20, 0, 0, 0), text, theme.font(10))
        line = line.translated(0, 18)
