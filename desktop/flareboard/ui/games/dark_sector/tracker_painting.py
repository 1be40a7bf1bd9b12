"""What the Tracker adds to the table: the odds of a round, and the enemies that wait."""

from collections.abc import Iterator

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from flareboard.games.dark_sector.aids.odds.decisions import plain_round_odds
from flareboard.games.dark_sector.play import SectorPlay
from flareboard.table.odds import percent
from flareboard.ui.base import paint, theme
from flareboard.ui.games.dark_sector import geometry
from flareboard.ui.model.regions import Region, region


def round_odds_regions(play: SectorPlay) -> Iterator[Region]:
    for close, tile in geometry.distance_tiles(play).items():
        if odds := plain_round_odds(play, close=close):
            wounds = float(sum(number * chance for number, chance in odds.spread.items()))
            figures = percent(odds.goal.chance), "to win this round", f"{wounds:.1f} wounds on average"
        else:
            figures = (
                "–",
                "no known weapon" if play.dice_left else "set out its dice",
                "can shoot" * bool(play.dice_left),
            )
        title = "All fight" if close else "All shoot"
        yield region(paint.inset(tile, -1), _paint_odds, tile, title, figures, close == play.combat.close)


def _paint_odds(
    painter: QPainter, tile: QRectF, title: str, figures: tuple[str, str, str], lit: bool
) -> None:
    paint.plate(painter, tile, theme.PANEL, theme.INFO if lit else None, radius=7, edge_width=2)
    chance, *remarks = figures
    line = QRectF(tile.x(), tile.y() + 5, tile.width(), 14)
    heading = theme.font(10, bold=True, capitals=True)
    paint.line(painter, line, title, heading, theme.INFO if lit else theme.MUTED, paint.CENTRE)
    paint.line(painter, line.adjusted(0, 14, 0, 30), chance, theme.font(24, bold=True), align=paint.CENTRE)
    for index, remark in enumerate(remarks):
        paint.line(
            painter, line.translated(0, 44 + 14 * index), remark, theme.font(10), theme.MUTED, paint.CENTRE
        )


def waiting_regions(play: SectorPlay) -> Iterator[Region]:
    """Their dice are sprites."""
    for foe, plate in geometry.waiting_enemies(play):
        yield region(
            plate, _paint_waiting, plate, f"Damage {foe.enemy.close_damage} / {foe.enemy.ranged_damage}"
        )


def _paint_waiting(painter: QPainter, plate: QRectF, damage: str) -> None:
    paint.plate(painter, plate, theme.colour(theme.INK, 205), theme.colour(theme.BAD, 170), radius=8)
    label = QRectF(plate.x(), plate.y() + 2, plate.width(), 18)
    paint.line(painter, label, damage, theme.font(10, bold=True), theme.MUTED, paint.CENTRE)
