"""What lies over the backdrop: the lanes of combat, the enemy's row, a test, choices or the item pool."""

from fractions import Fraction

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QLinearGradient, QPainter

from flareboard.games.dark_sector.aids.odds.crew import pass_chance
from flareboard.games.dark_sector.play import SectorPlay
from flareboard.games.dark_sector.state import Attempt
from flareboard.games.dark_sector.wording import goal
from flareboard.table.odds import percent
from flareboard.table.questions import Option
from flareboard.table.wording import counted
from flareboard.ui.base import paint, theme
from flareboard.ui.base.art import GameArt
from flareboard.ui.base.layer_cache import LayerCache
from flareboard.ui.games.dark_sector import geometry
from flareboard.ui.games.dark_sector.loot import paint_loot

GLASS = theme.colour(theme.INK, 205)
_SMALL_CAPS = 10


def paint_stage(painter: QPainter, layers: LayerCache, game_art: GameArt, play: SectorPlay) -> None:
    if play.fighting:
        _paint_lanes(painter, layers, play)
    if play.state.attempts:
        _paint_test(painter, game_art, play, play.state.attempts[0])
    else:
        _paint_row(painter, play)
    for option, rect in geometry.choices(play):
        _paint_choice(painter, option, rect)
    if geometry.loot(play):
        paint_loot(painter, game_art, play)
    elif play.chapter and play.state.stage == "between":
        _paint_banner(painter, play, *verdict(play))


def _paint_lanes(painter: QPainter, layers: LayerCache, play: SectorPlay) -> None:
    occupied = {geometry.lane_of(play, member) for member in play.crew}
    for name, lane in geometry.lanes(play).items():
        text = "Flank: used" if name == "Flank" and play.combat.flank_used and name not in occupied else name
        layers.paint(painter, lane, _paint_lane, lane, text, name in occupied)


def _paint_lane(painter: QPainter, lane: QRectF, text: str, occupied: bool) -> None:
    colour = (theme.BAD if text == "Close combat" else theme.INFO) if occupied else theme.FAINT
    wash = QLinearGradient(lane.topLeft(), lane.bottomLeft())
    wash.setColorAt(0.2, theme.colour(colour, 0))
    wash.setColorAt(1, theme.colour(colour, 80 if occupied else 30))
    paint.plate(painter, lane, wash, radius=8)
    label = QRectF(lane.x(), lane.bottom() - 22, lane.width(), 20)
    ink = theme.TEXT if occupied else theme.MUTED
    paint.line(painter, label, text, theme.font(_SMALL_CAPS, bold=True, capitals=True), ink, paint.CENTRE)


def verdict(play: SectorPlay) -> tuple[str, str]:
    """How the chapter ended, and in what colour to say so."""
    if play.chapter and play.chapter.enemy:
        return "The way is clear", theme.GOOD
    return ("Test failed", theme.WARNING) if play.state.test_failed else ("Chapter complete", theme.GOOD)


def _paint_banner(painter: QPainter, play: SectorPlay, text: str, colour: str) -> None:
    banner = QRectF(geometry.subject(play).center().x() - 100, geometry.stage(play).y() + 22, 200, 34)
    paint.plate(painter, banner, GLASS, colour, radius=17)
    paint.line(painter, banner, text, theme.font(13, bold=True, capitals=True), colour, paint.CENTRE)


def _paint_row(painter: QPainter, play: SectorPlay) -> None:
    """The tray for the enemy's dice, which are sprites."""
    dice = geometry.enemy_dice(play)
    if not dice:
        return
    tray = dice[0][1]
    for _, rect in dice:
        tray = tray.united(rect)
    spare = max(10, (170 - tray.width()) / 2)
    tray.adjust(-spare, -24, spare, 9)
    paint.plate(painter, tray, GLASS, theme.colour(theme.BAD, 170), radius=10)
    wounds = play.combat.wounds
    text = f"{counted(wounds, 'wound')} to deal" if wounds else f"{counted(len(dice), 'die', 'dice')} to beat"
    font = theme.font(_SMALL_CAPS, bold=True, capitals=True)
    label = QRectF(tray.x(), tray.y(), tray.width(), 24)
    paint.line(painter, label, text, font, theme.WARNING if wounds else theme.MUTED, paint.CENTRE)


def _paint_choice(painter: QPainter, option: Option, rect: QRectF) -> None:
    paint.plate(painter, rect, theme.colour(theme.RAISED, 245), radius=3)
    line, font = QRectF(rect.x() + 10, rect.y() + 6, rect.width() - 20, 20), theme.font(12)
    paint.line(painter, line, option.label, theme.font(14, bold=True))
    text = paint.shortened(option.hint, font, line.width(), 4)
    paint.paragraph(painter, line.bottomLeft() + QPointF(0, 2), line.width(), text, font)


def _paint_test(painter: QPainter, game_art: GameArt, play: SectorPlay, attempt: Attempt) -> None:
    test = attempt.test
    tray = QRectF(geometry.subject(play).center().x() - 160, geometry.stage(play).y() + 10, 320, 94)
    paint.plate(painter, tray, GLASS, theme.colour(game_art.accent, 200), radius=10)
    who = "The crew" if test.who == "together" else play.name_of(play.piece(attempt.crew))
    line = QRectF(tray.x() + 8, tray.y() + 4, tray.width() - 16, 20)
    paint.line(painter, line, f"{who} needs {goal(test)}", theme.font(14, bold=True), align=paint.CENTRE)
    art = "icons/shield" if test.needs == "double" else f"die-chapter-{test.needs}"
    step = min(46, line.width() / test.successes)
    for index in range(test.successes):
        spot = paint.square(tray.center() + QPointF((index - (test.successes - 1) / 2) * step, 1), step - 6)
        game_art.draw(painter, art, spot)
        if index < attempt.successes:
            paint.plate(painter, spot, theme.colour(theme.INK, 170), theme.GOOD, radius=8, edge_width=2)
            game_art.draw(painter, "icons/check", paint.inset(spot, 6), theme.GOOD)
    chance = pass_chance(play, test, attempt.rollers, attempt.successes)
    odds = f"{counted(len(attempt.rollers), 'roll')} left · {percent(Fraction(chance))} to pass"
    paint.line(painter, line.translated(0, 67), odds, theme.font(12), theme.MUTED, paint.CENTRE)
