"""What lies over the backdrop: the lanes of combat, the enemy's row, a test, choices or the item pool."""

from collections.abc import Iterator
from fractions import Fraction
from functools import reduce

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QLinearGradient, QPainter

from flareboard.games.dark_sector.aids.odds.crew import pass_chance
from flareboard.games.dark_sector.components import Challenge
from flareboard.games.dark_sector.play import SectorPlay
from flareboard.games.dark_sector.state import Attempt
from flareboard.games.dark_sector.wording import goal
from flareboard.table.odds import percent
from flareboard.table.questions import Option
from flareboard.table.wording import counted
from flareboard.ui.base import paint, theme
from flareboard.ui.base.art import GameArt
from flareboard.ui.games.dark_sector import geometry
from flareboard.ui.games.dark_sector.loot import loot_regions
from flareboard.ui.games.dark_sector.tracker_painting import waiting_regions
from flareboard.ui.model.regions import Region, region

GLASS = theme.colour(theme.INK, 205)
_SMALL_CAPS = 10
_LANE_NAMES = {"range": "At range", "close": "Close combat", "flank": "Flank"}


def foreground_regions(game_art: GameArt, play: SectorPlay) -> Iterator[Region]:
    middle, top = geometry.subject(play).center().x(), geometry.backdrop(play).y()
    if play.fighting:
        occupied = {geometry.lane_of(play, member) for member in play.crew}
        for lane, rect in geometry.lanes(play).items():
            if lane == "flank" and play.is_tracker:
                continue
            yield region(
                rect, _paint_lane, rect, lane, lane in occupied, lane == "flank" and play.combat.flank_used
            )
    if play.state.attempts:
        yield _test_region(game_art, play, play.state.attempts[0], QRectF(middle - 160, top + 10, 320, 94))
    elif dice := [rect for _, rect in geometry.enemy_dice(play)]:
        tray = reduce(QRectF.united, dice)
        spare = max(10, (170 - tray.width()) / 2)
        tray = tray.adjusted(-spare, -24, spare, 9)
        yield region(tray, _paint_enemy_tray, tray, len(dice), play.combat.wounds)
    elif play.is_tracker and play.state.combat:
        banner = QRectF(middle - 100, top + 22, 200, 34)
        yield region(banner, _paint_banner, banner, "Add its dice", theme.WARNING)
    yield from waiting_regions(play)
    for option, rect in geometry.choices(play):
        yield region(rect, _paint_choice, option, rect)
    if geometry.loot(play):
        yield from loot_regions(game_art, play)
    elif play.chapter and play.state.stage == "between" and (play.chapter.enemy or not play.is_tracker):
        banner = QRectF(middle - 100, top + 22, 200, 34)
        yield region(banner, _paint_banner, banner, *verdict(play))


def _paint_lane(painter: QPainter, rect: QRectF, lane: geometry.Lane, occupied: bool, used: bool) -> None:
    text = "Flank: used" if used and not occupied else _LANE_NAMES[lane]
    colour = (theme.BAD if lane == "close" else theme.INFO) if occupied else theme.FAINT
    wash = QLinearGradient(rect.topLeft(), rect.bottomLeft())
    wash.setColorAt(0.2, theme.colour(colour, 0))
    wash.setColorAt(1, theme.colour(colour, 80 if occupied else 30))
    paint.plate(painter, rect, wash, radius=8)
    label = QRectF(rect.x(), rect.bottom() - 22, rect.width(), 20)
    ink = theme.TEXT if occupied else theme.MUTED
    paint.line(painter, label, text, theme.font(_SMALL_CAPS, bold=True, capitals=True), ink, paint.CENTRE)


def verdict(play: SectorPlay) -> tuple[str, str]:
    """How the chapter ended, and in what colour to say so."""
    if play.chapter and play.chapter.enemy:
        return "The way is clear", theme.GOOD
    return ("Test failed", theme.WARNING) if play.state.test_failed else ("Chapter complete", theme.GOOD)


def _paint_banner(painter: QPainter, banner: QRectF, text: str, colour: str) -> None:
    paint.plate(painter, banner, GLASS, colour, radius=17)
    paint.line(painter, banner, text, theme.font(13, bold=True, capitals=True), colour, paint.CENTRE)


def _paint_enemy_tray(painter: QPainter, tray: QRectF, dice: int, wounds: int) -> None:
    """The dice themselves are sprites."""
    paint.plate(painter, tray, GLASS, theme.colour(theme.BAD, 170), radius=10)
    text = f"{counted(wounds, 'wound')} to deal" if wounds else f"{counted(dice, 'die', 'dice')} to beat"
    font = theme.font(_SMALL_CAPS, bold=True, capitals=True)
    label = QRectF(tray.x(), tray.y(), tray.width(), 24)
    paint.line(painter, label, text, font, theme.WARNING if wounds else theme.MUTED, paint.CENTRE)


def _paint_choice(painter: QPainter, option: Option, rect: QRectF) -> None:
    paint.plate(painter, rect, theme.colour(theme.RAISED, 245), radius=3)
    line, font = QRectF(rect.x() + 10, rect.y() + 6, rect.width() - 20, 20), theme.font(12)
    paint.line(painter, line, option.label, theme.font(14, bold=True))
    text = paint.shortened(option.hint, font, line.width(), 4)
    paint.paragraph(painter, line.bottomLeft() + QPointF(0, 2), line.width(), text, font)


def _test_region(game_art: GameArt, play: SectorPlay, attempt: Attempt, tray: QRectF) -> Region:
    test = attempt.test
    who = "The crew" if test.who == "together" else play.name_of(play.piece(attempt.crew))
    chance = pass_chance(play, test, attempt.rollers, attempt.successes)
    odds = f"{counted(len(attempt.rollers), 'roll')} left · {percent(Fraction(chance))} to pass"
    return region(tray, _paint_test, game_art, tray, test, who, attempt.successes, odds)


def _paint_test(
    painter: QPainter, game_art: GameArt, tray: QRectF, test: Challenge, who: str, successes: int, odds: str
) -> None:
    paint.plate(painter, tray, GLASS, theme.colour(game_art.accent, 200), radius=10)
    line = QRectF(tray.x() + 8, tray.y() + 4, tray.width() - 16, 20)
    paint.line(painter, line, f"{who} needs {goal(test)}", theme.font(14, bold=True), align=paint.CENTRE)
    art = "icons/shield" if test.needs == "double" else f"die-chapter-{test.needs}"
    step = min(46, line.width() / test.successes)
    for index in range(test.successes):
        spot = paint.square(tray.center() + QPointF((index - (test.successes - 1) / 2) * step, 1), step - 6)
        game_art.draw(painter, art, spot)
        if index < successes:
            paint.plate(painter, spot, theme.colour(theme.INK, 170), theme.GOOD, radius=8, edge_width=2)
            game_art.draw(painter, "icons/check", paint.inset(spot, 6), theme.GOOD)
    paint.line(painter, line.translated(0, 67), odds, theme.font(12), theme.MUTED, paint.CENTRE)
