"""Painting the console along the foot of the board, which shows whatever is to be decided now."""

from collections import Counter
from collections.abc import Iterator

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from flareboard.games.xcom.components import MissionCard, Tech
from flareboard.games.xcom.play import XcomPlay
from flareboard.games.xcom.rules.tasks import icons_of
from flareboard.games.xcom.terms import ALIEN_PROMPTS, CREDITS, FIGHTS, FUND, STAGE_NAMES
from flareboard.games.xcom.world import spaces_resolved_in
from flareboard.table.components import Component
from flareboard.table.unnamed import UNNAMED
from flareboard.table.wording import counted
from flareboard.ui.base import paint, theme
from flareboard.ui.base.art import GameArt
from flareboard.ui.base.cards import CardFace
from flareboard.ui.games.xcom import status, style
from flareboard.ui.games.xcom.cards import card_face
from flareboard.ui.games.xcom.dice_table import dice_table_regions
from flareboard.ui.games.xcom.geometry import CLOCK, CONSOLE, CONSOLE_BODY, CONSOLE_HEADING, side_by_side
from flareboard.ui.games.xcom.spaces import console_tiles, prompt_keys
from flareboard.ui.games.xcom.tracker_console import task_regions
from flareboard.ui.model.regions import Region, region

_NARROW_CARD = 200
_COST_WIDTH = 21
_SHORT_TIMINGS = {
    frozenset(FIGHTS): "Fights",
    frozenset(("mission", "final-mission")): "Missions",
    frozenset(("orbital-defence", "global-defence")): "UFOs",
}


def console_regions(game_art: GameArt, play: XcomPlay) -> Iterator[Region]:
    title, advice, colour = status.headline(play)
    yield region(CONSOLE, style.glass, CONSOLE, colour, colour)
    has_clock = play.state.timed and play.state.prompt is not None
    yield region(CONSOLE_HEADING, _paint_heading, title, advice, colour, _balance(play), has_clock)
    is_tracked = play.is_tracker and not play.state.outcome
    yield from (_tracked_regions if is_tracked else _body_regions)(game_art, play)


def _tracked_regions(game_art: GameArt, play: XcomPlay) -> Iterator[Region]:
    state = play.state
    if state.attempt:
        yield from task_regions(game_art, play)
    else:
        cost = play.cost if state.stage in ("timed", "audit") else 0
        yield region(CONSOLE_BODY, _paint_budget, game_art, state.tracks[CREDITS], cost, state.tracks[FUND])


def _balance(play: XcomPlay) -> int | None:
    """The credits to spend, while the prompt keys take the place of the coins."""
    return play.spare_credits if prompt_keys(play) and "budget" in play.state.prompts_seen else None


def _in_words(spare: int) -> str:
    return f"{counted(spare, 'credit')} to spend" if spare >= 0 else f"{-spare} over budget"


def _paint_heading(
    painter: QPainter, title: str, advice: str, colour: str, spare: int | None, has_clock: bool
) -> None:
    heading = QRectF(8, CONSOLE.y() + 4, CONSOLE.width() - 16 - has_clock * CLOCK.width(), 17)
    if spare is not None:
        figures = theme.font(12, bold=True)
        paint.line(
            painter, heading, _in_words(spare), figures, style.GOLD if spare >= 0 else theme.BAD, paint.RIGHT
        )
        heading.setRight(heading.right() - paint.text_width(_in_words(spare), figures) - 10)
    font = theme.font(12, bold=True, capitals=True)
    paint.line(painter, heading, title, font, colour)
    paint.line(painter, heading.adjusted(paint.text_width(title, font) + 10, 0, 0, 0), advice, theme.font(11))


def _body_regions(game_art: GameArt, play: XcomPlay) -> Iterator[Region]:
    state, stage, prompt = play.state, play.state.stage, play.state.prompt
    if outcome := state.outcome:
        art = "commander" if outcome.won else "panic"
        score = "" if outcome.score is None else f"Score: {outcome.score}"
        yield region(CONSOLE_BODY, _paint_news, game_art, art, outcome.reason, score)
    elif tiles := console_tiles(play):
        for tile in tiles:
            held, face = tile.held, card_face(game_art, play, tile.held)
            if held.card == UNNAMED:
                yield region(tile.rect, style.card_back, game_art, face.art, tile.rect)
            else:
                card = play.box.card(held.deck, held.card)
                yield region(tile.rect, _paint_card, game_art, card, face, tile.rect)
    elif keys := prompt_keys(play):
        for key, rect in keys.items():
            kind, is_current = play.box.prompts[key], prompt is not None and prompt.kind == key
            is_spent = key in state.prompts_seen and key not in ALIEN_PROMPTS and not is_current
            yield region(
                rect, _paint_prompt_key, game_art, rect, kind, key in ALIEN_PROMPTS, is_spent, is_current
            )
    elif prompt and prompt.alien:
        kind = play.box.prompts[prompt.kind]
        yield region(CONSOLE_BODY, _paint_news, game_art, kind.art, prompt.news or kind.name, "")
    elif prompt or stage in ("audit", "recruit", "refresh", "return"):
        cost = play.cost if prompt or stage == "audit" else 0
        yield region(CONSOLE_BODY, _paint_budget, game_art, state.tracks[CREDITS], cost, state.tracks[FUND])
    elif spaces_resolved_in(stage):
        yield from dice_table_regions(game_art, play)
    elif stage == "report":
        yield region(CONSOLE_BODY, _paint_report, status.report(play))
    elif stage == "crises":
        news, detail = "No more crises to turn over", "The log says what each crisis does."
        yield region(CONSOLE_BODY, _paint_news, game_art, "crisis", news, detail)
    else:
        rect = paint.inset(CONSOLE_BODY, 4)
        yield region(CONSOLE_BODY, style.text_block, rect, play.mission.briefing, 13, theme.MUTED)


def _paint_news(painter: QPainter, game_art: GameArt, art: str, news: str, detail: str) -> None:
    body = CONSOLE_BODY
    game_art.draw(painter, art, QRectF(body.x() + 8, body.y() + 5, 62, 62))
    words_at = body.adjusted(84, 0, 0, -20 if detail else 0)
    paint.line(painter, words_at, news, theme.font(19, bold=True))
    paint.line(painter, words_at.translated(0, 24), detail, theme.font(12), theme.MUTED)


def _paint_budget(painter: QPainter, game_art: GameArt, credits: int, cost: int, emergency_fund: int) -> None:
    """A coin for each credit: dim once a unit has spent it, and a red ring for each one overspent."""
    body = CONSOLE_BODY.adjusted(6, 0, -6, 0)
    coins = side_by_side(QRectF(body.x(), body.y() + 6, body.width(), 34), max(credits, cost), 34, gap=3)
    for index, cell in enumerate(coins):
        coin = paint.square(cell.center(), min(cell.width(), cell.height()))
        if index >= credits:
            paint.plate(
                painter, paint.inset(coin, 2), theme.colour(theme.BAD, 70), theme.BAD, coin.width(), 2
            )
        else:
            painter.setOpacity(0.25 if index < cost else 1)
            game_art.draw(painter, "credit", coin)
            painter.setOpacity(1)
    line, spare = QRectF(body.x(), body.y() + 47, body.width(), 20), credits - cost
    paint.line(
        painter, line, _in_words(spare), theme.font(14, bold=True), theme.TEXT if spare >= 0 else theme.BAD
    )
    fund = f"Emergency fund: {emergency_fund}"
    sums = f"{counted(cost, 'unit')} on the board · budget {credits} · {fund.lower()}" if cost else fund
    paint.line(painter, line, sums, theme.font(12), theme.MUTED, paint.RIGHT)


def _paint_report(painter: QPainter, figures: list[tuple[str, str]]) -> None:
    for (label, value), cell in zip(figures, side_by_side(CONSOLE_BODY, len(figures), 200), strict=True):
        paint.plate(painter, cell, style.DEEP, style.EDGE)
        heading = QRectF(cell.x() + 8, cell.y() + 5, cell.width() - 12, 14)
        paint.line(painter, heading, label, theme.font(11), theme.MUTED)
        style.text_block(painter, cell.adjusted(8, 22, -6, -2), value, 20 if len(value) < 10 else 12)


def _paint_prompt_key(
    painter: QPainter,
    game_art: GameArt,
    key: QRectF,
    card: Component,
    alien: bool,
    is_spent: bool,
    is_current: bool,
) -> None:
    painter.setOpacity(0.35 if is_spent else 1)
    edge = theme.TEXT if is_current else style.ALIEN if alien else style.CYAN
    paint.plate(painter, key, "#3a1524" if alien else "#12304a", edge, 4, 1.6 if is_current else 0.6)
    game_art.draw(painter, card.art, paint.square(QPointF(key.x() + 11, key.center().y()), 16))
    paint.line(painter, key.adjusted(22, 0, 0, 0), card.name, theme.font(10))


def _paint_card(painter: QPainter, game_art: GameArt, card: Component, face: CardFace, rect: QRectF) -> None:
    paint.plate(painter, rect, style.DEEP, face.colour or style.CYAN)
    inner = rect.adjusted(6, 3, -5, -3)
    if isinstance(card, Tech):
        _paint_tech(painter, game_art, card, face, inner)
    elif isinstance(card, MissionCard):
        _paint_mission(painter, game_art, card, inner)
    else:
        if inner.width() > _NARROW_CARD:
            game_art.draw(painter, face.art, QRectF(inner.x() + 2, inner.center().y() - 25, 50, 50))
            inner.setLeft(inner.x() + 62)
        _paint_title(painter, inner, face.title)
        style.text_block(painter, inner.adjusted(0, 21, 0, 0), face.text, 11)
    if card.has_stand_ins:
        mark = QRectF(rect.right() - 14, rect.bottom() - 14, 10, 10)
        game_art.draw(painter, "icons/stand-in", mark, theme.FAINT)


def _paint_title(painter: QPainter, card: QRectF, title: str) -> None:
    paint.line(painter, QRectF(card.x(), card.y() + 2, card.width(), 17), title, theme.font(13, bold=True))


def _paint_tech(painter: QPainter, game_art: GameArt, tech: Tech, face: CardFace, rect: QRectF) -> None:
    paint.line(painter, QRectF(rect.x(), rect.y(), rect.width(), 14), tech.name, theme.font(10, bold=True))
    words, room = tech.summary(with_costs=False), rect.adjusted(0, 14, 2, -12)
    style.text_block(
        painter, room, words, next((size for size in (10, 9) if _fits(words, size, room)), 8), style.PROSE
    )
    foot = QRectF(rect.x(), rect.bottom() - 11, rect.width() - 11, 10)
    style.success_tokens(painter, game_art, 0, tech.research, foot)
    _paint_costs(painter, game_art, cost_pictures(tech), foot)
    first_words = ", ".join(STAGE_NAMES[stage].split()[0] for stage in tech.used_in)
    stage = _SHORT_TIMINGS.get(frozenset(tech.used_in), first_words)
    paint.line(painter, foot.adjusted(11 * tech.research + 2, 0, 0, 0), stage, theme.font(9), face.colour)


def cost_pictures(tech: Tech) -> Counter[str]:
    crew = Counter("assault" if unit == "soldier" else unit for unit in tech.crew)
    return crew + Counter(credit=tech.credit_cost, salvage=tech.salvage_cost)


def _fits(words: str, size: int, room: QRectF) -> bool:
    return paint.paragraph_size(words, theme.font(size), room.width()).height() <= room.height()


def _paint_costs(painter: QPainter, game_art: GameArt, costs: Counter[str], foot: QRectF) -> None:
    """What each use costs, as a figure and a picture at the right of `foot`, which gives up that room."""
    for art, number in costs.items():
        chip = QRectF(foot.right() - _COST_WIDTH, foot.y() - 2, _COST_WIDTH, foot.height() + 3)
        paint.plate(painter, chip, style.EDGE, radius=4)
        paint.line(painter, chip.adjusted(2, 0, 0, 0), str(number), theme.font(9, bold=True))
        game_art.draw(painter, art, QRectF(chip.right() - 13, chip.y() + 0.5, 12, 12))
        foot.setRight(chip.left() - 1)


def _paint_mission(painter: QPainter, game_art: GameArt, mission: MissionCard, rect: QRectF) -> None:
    left = QRectF(rect.x(), rect.y(), 162, rect.height())
    _paint_title(painter, left, mission.name)
    tiles = side_by_side(left.adjusted(0, 25, 0, -3), len(mission.tasks), widest=52, gap=3)
    for task, tile in zip(mission.tasks, tiles, strict=True):
        paint.plate(painter, tile, "#25132c" if task.enemy else style.GLASS, style.EDGE, radius=5)
        if task.enemy:
            game_art.draw(painter, "unknown-enemy", paint.square(tile.center(), 32))
        else:
            icons = icons_of(task)
            style.skill_icons(painter, game_art, icons, tile.center(), min(15, 48 / max(1, len(icons)) - 1))
    style.text_block(painter, rect.adjusted(left.width() + 8, 1, -6, 2), mission.rules(before_meld="\n"), 10)
