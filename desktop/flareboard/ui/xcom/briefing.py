"""Painting the column beside the world: the invasion plan, the crisis pool, and what is to come."""

from collections import Counter

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from flareboard.games.xcom.effects import CutNextBudget, Effect, MakeDangerous, RaiseThreat, in_words
from flareboard.games.xcom.play import XcomPlay
from flareboard.games.xcom.rules.crises import crisis_pool
from flareboard.games.xcom.rules.director import forecast
from flareboard.games.xcom.terms import ENEMIES, STAGE_NAMES, STAGES
from flareboard.games.xcom.world import spaces_resolved_in
from flareboard.table.wording import counted
from flareboard.ui.look import paint, theme
from flareboard.ui.look.art import Look
from flareboard.ui.look.cards import paint_source
from flareboard.ui.xcom import style
from flareboard.ui.xcom.facilities import enemy_art
from flareboard.ui.xcom.geometry import LOWER_PANEL, MIDDLE_PANEL, PLAN

_TALLEST_CARD = 76
_LINE = 18


def paint_briefing(painter: QPainter, look: Look, play: XcomPlay) -> None:
    if spaces_resolved_in(play.state.stage) and not play.state.outcome:
        _paint_dice_tray(painter, look)
    else:
        _paint_plan(painter, look, play)
    if not play.state.prompts_seen and play.state.round == 1 and play.state.stage == "timed":
        _paint_invaders(painter, look, play)
        return
    outlook = outlook_panel(play)
    _paint_crises(painter, look, play, LOWER_PANEL if outlook is MIDDLE_PANEL else MIDDLE_PANEL)
    if play.state.stage != "timed":
        _paint_steps(painter, play, outlook)
    elif play.follows_app:
        _paint_prompts_entered(painter, play, outlook)
    else:
        _paint_forecast(painter, look, play, outlook)


def outlook_panel(play: XcomPlay) -> QRectF:
    """What is to come lies at the foot, clear of hovered cards, except while a lesson lies there."""
    return MIDDLE_PANEL if play.state.lesson < len(play.mission.lessons) else LOWER_PANEL


def _paint_crises(painter: QPainter, look: Look, play: XcomPlay, panel: QRectF) -> None:
    if not crisis_pool(play) and (hardships := in_force(play)):
        text = "\n\n".join(f"{each.words()}." for each in hardships)
        style.text_block(
            painter, _frame(painter, panel, "Crises in force", style.ALIEN), text, 12, style.PROSE
        )
    else:
        _paint_crisis_pool(painter, look, play, panel)


def in_force(play: XcomPlay) -> list[Effect]:
    """What resolved crises have left hanging over the table."""
    state = play.state
    lasting: list[Effect] = [MakeDangerous(tasks) for tasks in dict.fromkeys(state.dangerous_tasks)]
    lasting += [RaiseThreat(amount, tasks) for tasks, amount in state.extra_threat.items()]
    return [*lasting, CutNextBudget(state.budget_cut)] if state.budget_cut else lasting


def _frame(painter: QPainter, panel: QRectF, title: str, colour: str) -> QRectF:
    """Returns the room under the title."""
    style.glass(painter, panel, colour)
    paint.line(
        painter, QRectF(panel.x() + 8, panel.y() + 3, panel.width() - 16, 16), title, style.HEADING, colour
    )
    return panel.adjusted(8, 22, -8, -6)


def _paint_dice_tray(painter: QPainter, look: Look) -> None:
    """The window lays each roll here, so while tasks are rolled the plan makes way."""
    style.glass(painter, PLAN, style.GLASS)
    look.draw(
        painter, "icons/dice", paint.square(QPointF(PLAN.center().x(), PLAN.bottom() - 44), 48), style.EDGE
    )


def _paint_plan(painter: QPainter, look: Look, play: XcomPlay) -> None:
    room, plan = _frame(painter, PLAN, "Invasion plan", style.GOLD), play.mission
    paint.line(painter, QRectF(room.x(), room.y(), room.width(), 22), plan.title, theme.font(18, bold=True))
    text = "Win by completing the final mission. Lose if two continents fall, or the base does."
    if plan.on_red_damage:
        text += f"\nRed base damage: {in_words(plan.on_red_damage)}"
    style.text_block(painter, room.adjusted(0, 26, 0, -14), text, 11, style.PROSE)
    paint_source(painter, look, plan.source, QRectF(room.x(), room.bottom() - 13, room.width(), 14))


def _paint_invaders(painter: QPainter, look: Look, play: XcomPlay) -> None:
    """Before the first prompt, the column introduces the enemy deck."""
    room = _frame(painter, MIDDLE_PANEL.united(LOWER_PANEL), "The invaders", style.ALIEN)
    kinds = list(play.state.decks[ENEMIES].manifest)
    for kind, line in zip(kinds, _lines(room, len(kinds), _TALLEST_CARD), strict=True):
        side = line.height() - 4
        look.draw(painter, enemy_art(look, play, kind), QRectF(line.x(), line.y(), side, side))
        paint.line(
            painter, line.adjusted(side + 6, 0, 0, 0), play.box.enemies[kind].name, theme.font(12, bold=True)
        )


def _paint_crisis_pool(painter: QPainter, look: Look, play: XcomPlay, panel: QRectF) -> None:
    room, pool = _frame(painter, panel, "Crisis pool", style.ALIEN), crisis_pool(play)
    if not pool:
        paint.line(painter, room, "Empty", theme.font(11), theme.FAINT, paint.CENTRE)
        return
    for held, line in zip(pool, _lines(room, len(pool), _TALLEST_CARD), strict=True):
        crisis, card = play.box.crises[held.card], line.adjusted(-2, 0, 2, -3)
        paint.plate(painter, card, style.DEEP, theme.colour(style.ALIEN, 120))
        look.draw(painter, crisis.art or "crisis", QRectF(card.x() + 4, card.y() + 3, 16, 16))
        name = QRectF(card.x() + 24, card.y() + 3, card.width() - 28, 16)
        paint.line(painter, name, crisis.name, theme.font(11, bold=True))
        if card.height() > 2 * _LINE:
            style.text_block(painter, card.adjusted(6, 21, -4, 0), crisis.rules(), 10, style.PROSE)


def _lines(room: QRectF, count: int, height: float = _LINE) -> list[QRectF]:
    step = min(height, room.height() / max(1, count))
    return [QRectF(room.x(), room.y() + index * step, room.width(), step) for index in range(count)]


def _paint_steps(painter: QPainter, play: XcomPlay, panel: QRectF) -> None:
    room, now = _frame(painter, panel, "Resolution phase", style.CYAN), STAGES.index(play.state.stage)
    for number, line in enumerate(_lines(room, len(STAGES) - 1), 1):
        if number == now:
            paint.plate(painter, line.adjusted(-3, 0, 3, 0), theme.colour(style.CYAN, 60), radius=4)
        colour = theme.TEXT if number == now else theme.FAINT if number < now else style.PROSE
        font = theme.font(11, bold=number == now)
        paint.line(
            painter, QRectF(line.x(), line.y(), 16, line.height()), str(number), font, colour, paint.RIGHT
        )
        paint.line(painter, line.adjusted(24, 0, 0, 0), STAGE_NAMES[STAGES[number]], font, colour)


def _paint_prompts_entered(painter: QPainter, play: XcomPlay, panel: QRectF) -> None:
    room = _frame(painter, panel, "Entered this round", style.CYAN)
    entered = Counter(play.state.prompts_seen)
    for (kind, times), line in zip(entered.items(), _lines(room, len(entered)), strict=True):
        name = play.box.prompts[kind].name
        paint.line(painter, line, f"{name} ×{times}" if times > 1 else name, theme.font(11), style.PROSE)


def still_to_come(play: XcomPlay) -> list[tuple[str, str]]:
    """What our director lets the Central Officer know of the rest of the round, each with a picture."""
    cues, known = Counter(cue.kind for cue in play.state.upcoming), forecast(play)
    unplaced = sum(cue.amount for cue in play.state.upcoming if cue.kind == "ufos-detected") - known.total()
    others = (
        (unplaced, "ufo", f"{counted(unplaced, 'UFO')}, not yet located"),
        (cues["ufos-descending"], "ufo", "UFOs descending"),
        (cues["crisis"], "crisis", counted(cues["crisis"], "crisis", "crises")),
        (cues["enemy-in-base"], "base", f"{counted(cues['enemy-in-base'], 'enemy', 'enemies')} in the base"),
        (cues["exalt-marker"], "exalt-marker", counted(cues["exalt-marker"], "EXALT marker")),
    )
    located = [("ufo", f"{counted(ufos, 'UFO')} in {space}") for space, ufos in known.items()]
    return located + [(art, text) for number, art, text in others if number]


def _paint_forecast(painter: QPainter, look: Look, play: XcomPlay, panel: QRectF) -> None:
    room, coming = _frame(painter, panel, "Forecast", style.CYAN), still_to_come(play)
    if not coming:
        paint.line(painter, room, "No more alien activity", theme.font(11), theme.FAINT, paint.CENTRE)
    for (art, text), line in zip(coming, _lines(room, len(coming), 26), strict=True):
        look.draw(painter, art, paint.square(QPointF(line.x() + 11, line.center().y()), line.height() - 4))
        paint.line(painter, line.adjusted(28, 0, 0, 0), text, theme.font(12), style.PROSE)
