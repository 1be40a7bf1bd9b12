"""Painting the column beside the world: the invasion plan, the crisis pool, and what is to come."""

from collections import Counter
from collections.abc import Iterator

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from flareboard.games.xcom.components import Crisis
from flareboard.games.xcom.effects import CutNextBudget, Effect, MakeDangerous, RaiseThreat, in_words
from flareboard.games.xcom.mission import InvasionPlan
from flareboard.games.xcom.play import XcomPlay
from flareboard.games.xcom.rules.crises import crisis_pool
from flareboard.games.xcom.rules.director import forecast
from flareboard.games.xcom.state import News
from flareboard.games.xcom.terms import ENEMIES, STAGE_NAMES, STAGES, Stage
from flareboard.table.unnamed import UNNAMED
from flareboard.table.wording import counted
from flareboard.ui.base import paint, theme
from flareboard.ui.base.art import GameArt
from flareboard.ui.base.cards import CardFace, paint_source
from flareboard.ui.games.xcom import status, style
from flareboard.ui.games.xcom.geometry import (
    LOWER_PANEL,
    MIDDLE_PANEL,
    OUTLOOK_PANELS,
    PLAN,
    column_with_news,
)
from flareboard.ui.games.xcom.task_tiles import enemy_art
from flareboard.ui.model.regions import Region, region

_TALLEST_CARD = 76
_LINE = 18
_TALLEST_LIST, _TALLEST_NEWS, _NO_NEWS = 200, 172, 50
_MOST_NEWS = 10
_NEWS_INDENT = 18
_CLICKS = (
    ("ufo", "Land or orbit", "adds a UFO"),
    ("interceptor", "An empty slot", "sends a unit"),
    ("exalt-marker", "An empty ring", "adds EXALT or MELD"),
    ("icons/trash", "A piece", "takes it off; a drag moves it"),
    ("panic", "A track", "sets panic or damage"),
    ("icons/dice", "A name", "shows that task's odds"),
)


def column_regions(game_art: GameArt, play: XcomPlay) -> Iterator[Region]:
    state = play.state
    if play.is_tracker:
        yield region(PLAN, _paint_figures, "For the app", status.report(play))
        if effects := in_force(play):
            yield region(MIDDLE_PANEL, _paint_effects, MIDDLE_PANEL, effects)
        else:
            yield region(MIDDLE_PANEL, _paint_steps, state.stage, MIDDLE_PANEL)
        yield region(LOWER_PANEL, _paint_clicks, game_art)
        return
    yield region(PLAN, _paint_plan, game_art, play.mission)
    if not state.prompts_seen and state.round == 1 and state.stage == "timed":
        kinds = state.decks[ENEMIES].manifest
        enemies = [(enemy_art(game_art, play, kind), play.box.enemies[kind].name) for kind in kinds]
        yield region(OUTLOOK_PANELS, _paint_invaders, game_art, enemies)
        return
    middle, lower = MIDDLE_PANEL, LOWER_PANEL
    if play.skips_idle_steps:
        lines = len(still_to_come(play)) if state.stage == "timed" else len(STAGES)
        heights = min(_TALLEST_LIST, 30 + 22 * max(1, lines)), _TALLEST_NEWS if state.news else _NO_NEWS
        middle, lower, lowest = column_with_news(*heights)
        yield region(lowest, _paint_news, game_art, lowest, list(state.news))
    if not (crises := _crises(play)) and (effects := in_force(play)):
        yield region(middle, _paint_effects, middle, effects)
    else:
        yield region(middle, _paint_crisis_pool, game_art, middle, crises)
    if state.stage != "timed":
        yield region(lower, _paint_steps, state.stage, lower)
    elif play.follows_app:
        entered = [
            (play.box.prompts[kind].name, times) for kind, times in Counter(state.prompts_seen).items()
        ]
        yield region(LOWER_PANEL, _paint_prompts_entered, entered)
    else:
        yield region(lower, _paint_forecast, game_art, lower, still_to_come(play))


def outlook_face(play: XcomPlay) -> CardFace:
    """The column's small print, as a card that follows the text size."""
    news = "; ".join(each.text.rstrip(".") for each in play.state.news)
    lines = [f"Just now: {news}."] if news else []
    lines += [f"{crisis.name}: {crisis.rules()}" for crisis in _crises(play)]
    lines += [f"{each.words()}." for each in in_force(play)]
    if (
        play.state.stage == "timed"
        and not (play.follows_app or play.is_tracker)
        and (coming := still_to_come(play))
    ):
        lines.append(f"Forecast: {'; '.join(text for _, text in coming)}.")
    text = "\n\n".join(lines) or "No crisis is waiting or in force."
    return CardFace("What is to come", "radar", text, "Outlook", colour=style.ALIEN)


def _crises(play: XcomPlay) -> list[Crisis]:
    unnamed = Crisis(name="Your crisis", text="You say what it is when it is resolved.")
    return [unnamed if held.card == UNNAMED else play.box.crises[held.card] for held in crisis_pool(play)]


def _paint_news(painter: QPainter, game_art: GameArt, panel: QRectF, news: list[News]) -> None:
    """Each item is wrapped if all then fit, and otherwise cut to a line. Pointing here shows them whole."""
    room, font = _frame(painter, panel, "Just now", style.GOLD), theme.font(11)
    if not news:
        paint.line(painter, room, "Nothing new", font, theme.FAINT, paint.CENTRE)
    if len(news) > _MOST_NEWS:
        news = [News("radar", f"{len(news) - _MOST_NEWS + 1} earlier: point here"), *news[1 - _MOST_NEWS :]]
    width, top = room.width() - _NEWS_INDENT, room.y()
    heights = [paint.paragraph_size(each.text, font, width).height() for each in news]
    line = paint.paragraph_size("X", font, width).height()
    while sum(heights) > room.height() and max(heights) > 1.5 * line:
        heights[heights.index(max(heights))] -= line
    gap = min(5, (room.height() - sum(heights)) / max(1, len(news)))
    for each, height in zip(news, heights, strict=True):
        game_art.draw(painter, each.art, QRectF(room.x(), top, 14, 14))
        style.text_block(painter, QRectF(room.x() + _NEWS_INDENT, top, width, height + 1), each.text, 11)
        top += height + gap


def _paint_effects(painter: QPainter, panel: QRectF, effects: list[Effect]) -> None:
    room = _frame(painter, panel, "Crises in force", style.ALIEN)
    style.text_block(painter, room, "\n\n".join(f"{each.words()}." for each in effects), 12, style.PROSE)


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


def _paint_plan(painter: QPainter, game_art: GameArt, plan: InvasionPlan) -> None:
    room = _frame(painter, PLAN, "Invasion plan", style.GOLD)
    paint.line(painter, QRectF(room.x(), room.y(), room.width(), 22), plan.title, theme.font(18, bold=True))
    text = "Win by completing the final mission. Lose if two continents fall, or the base does."
    if plan.on_red_damage:
        text += f"\nRed base damage: {in_words(plan.on_red_damage)}"
    style.text_block(painter, room.adjusted(0, 26, 0, -14), text, 11, style.PROSE)
    paint_source(painter, game_art, plan.source, QRectF(room.x(), room.bottom() - 13, room.width(), 14))


def _paint_invaders(painter: QPainter, game_art: GameArt, enemies: list[tuple[str, str]]) -> None:
    """Before the first prompt, the column introduces the enemy deck."""
    room = _frame(painter, OUTLOOK_PANELS, "The invaders", style.ALIEN)
    for (art, name), line in zip(enemies, _lines(room, len(enemies), _TALLEST_CARD), strict=True):
        side = line.height() - 4
        game_art.draw(painter, art, QRectF(line.x(), line.y(), side, side))
        paint.line(painter, line.adjusted(side + 6, 0, 0, 0), name, theme.font(12, bold=True))


def _paint_crisis_pool(painter: QPainter, game_art: GameArt, panel: QRectF, pool: list[Crisis]) -> None:
    room = _frame(painter, panel, "Crisis pool", style.ALIEN)
    if not pool:
        paint.line(painter, room, "Empty", theme.font(11), theme.FAINT, paint.CENTRE)
        return
    for crisis, line in zip(pool, _lines(room, len(pool), _TALLEST_CARD), strict=True):
        card = line.adjusted(-2, 0, 2, -3)
        paint.plate(painter, card, style.DEEP, theme.colour(style.ALIEN, 120))
        game_art.draw(painter, crisis.art or "crisis", QRectF(card.x() + 4, card.y() + 3, 16, 16))
        name = QRectF(card.x() + 24, card.y() + 3, card.width() - 28, 16)
        paint.line(painter, name, crisis.name, theme.font(11, bold=True))
        if card.height() > 2 * _LINE:
            style.text_block(painter, card.adjusted(6, 21, -4, 0), crisis.rules(), 10, style.PROSE)


def _lines(room: QRectF, count: int, height: float = _LINE) -> list[QRectF]:
    step = min(height, room.height() / max(1, count))
    return [QRectF(room.x(), room.y() + index * step, room.width(), step) for index in range(count)]


def _paint_steps(painter: QPainter, stage: Stage, panel: QRectF) -> None:
    room, now = _frame(painter, panel, "Resolution phase", style.CYAN), STAGES.index(stage)
    for number, line in enumerate(_lines(room, len(STAGES) - 1), 1):
        if number == now:
            paint.plate(painter, line.adjusted(-3, 0, 3, 0), theme.colour(style.CYAN, 60), radius=4)
        colour = theme.TEXT if number == now else theme.FAINT if number < now else style.PROSE
        font = theme.font(11, bold=number == now)
        paint.line(
            painter, QRectF(line.x(), line.y(), 16, line.height()), str(number), font, colour, paint.RIGHT
        )
        paint.line(painter, line.adjusted(24, 0, 0, 0), STAGE_NAMES[STAGES[number]], font, colour)


def _paint_figures(painter: QPainter, title: str, figures: list[tuple[str, str]]) -> None:
    room = _frame(painter, PLAN, title, style.GOLD)
    style.text_block(
        painter, room, "\n".join(f"{label}: {value}" for label, value in figures), 12, style.PROSE
    )


def _paint_clicks(painter: QPainter, game_art: GameArt) -> None:
    room = _frame(painter, LOWER_PANEL, "One click on", style.CYAN)
    for (art, thing, deed), line in zip(_CLICKS, _lines(room, len(_CLICKS), 32), strict=True):
        game_art.draw(painter, art, QRectF(line.x(), line.y() + 3, 24, 24))
        paint.line(painter, line.adjusted(30, 0, 0, -16), thing, theme.font(11, bold=True))
        paint.line(painter, line.adjusted(30, 14, 0, -3), deed, theme.font(10), style.PROSE)


def _paint_prompts_entered(painter: QPainter, entered: list[tuple[str, int]]) -> None:
    room = _frame(painter, LOWER_PANEL, "Entered this round", style.CYAN)
    for (name, times), line in zip(entered, _lines(room, len(entered)), strict=True):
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


def _paint_forecast(
    painter: QPainter, game_art: GameArt, panel: QRectF, coming: list[tuple[str, str]]
) -> None:
    room = _frame(painter, panel, "Forecast", style.CYAN)
    if not coming:
        paint.line(painter, room, "No more alien activity", theme.font(11), theme.FAINT, paint.CENTRE)
    for (art, text), line in zip(coming, _lines(room, len(coming), 26), strict=True):
        game_art.draw(
            painter, art, paint.square(QPointF(line.x() + 11, line.center().y()), line.height() - 4)
        )
        paint.line(painter, line.adjusted(28, 0, 0, 0), text, theme.font(12), style.PROSE)
