"""Optimal stopping: what rolling on a space is worth, if one stops as soon as the risk outweighs the gain."""

from collections.abc import Sequence
from functools import lru_cache
from math import comb
from typing import NamedTuple

from flareboard.games.xcom import effects as do
from flareboard.games.xcom.aids.autopilot import values
from flareboard.games.xcom.components import MissionCard, MissionTask
from flareboard.games.xcom.play import XcomPlay
from flareboard.games.xcom.rules.crises import crisis_pool
from flareboard.games.xcom.rules.director import UFO_TARGETS, forecast
from flareboard.games.xcom.rules.tasks import (
    Task,
    alien_die_for,
    dangers,
    dice_for,
    mission_tasks,
    tasks_done,
    tasks_on,
    threat_for,
    threat_rise,
)
from flareboard.games.xcom.rules.upgrades import has_effect, unavailable
from flareboard.games.xcom.terms import ALIEN_DIE, DANGEROUS_DIE, ELITE, MELD, SUCCESS, THREAT, XCOM_DIE
from flareboard.games.xcom.world import BASE, FINAL_MISSION, LABS, MISSION, ORBIT, SKIES, unit_for
from flareboard.table.state import Piece, Space
from flareboard.table.unnamed import UNNAMED

VICTORY = 60.0
DICE_PER_SOLDIER = 1.15  # Some match gold or are elite, and some match nothing.
CARRIED_OVER = 0.7  # The share of a mission's worth that its progress keeps for the next round.
MARKER_WORTH = 0.5
PROTECTED = 0.35  # What is left of a loss while a card can answer it.


class Hurdle(NamedTuple):
    """One task, or the UFOs of one space."""

    successes: int
    each: float  # The worth of a success.
    prize: float = 0  # And of the last one, besides.


class Gamble(NamedTuple):
    hit: float  # The chance of each die.
    alien_faces: int
    rise: int  # Of the threat, with each roll.
    highest_threat: int
    loss: float  # What a loss costs.


@lru_cache(maxsize=20_000)
def _rolling(gamble: Gamble, hurdles: tuple[Hurdle, ...], dice: int, threat: int, rolls: int = 6) -> float:
    """The worth of one more roll, and of playing well after it."""
    if not (hurdles and rolls and dice):
        return 0
    first, risk = hurdles[0], min(1, threat / gamble.alien_faces)
    total, next_threat = -risk * gamble.loss, min(gamble.highest_threat, threat + gamble.rise)
    for hits in range(dice + 1):
        chance = comb(dice, hits) * gamble.hit**hits * (1 - gamble.hit) ** (dice - hits)
        if hits >= first.successes:
            gain, rest = first.successes * first.each + first.prize, hurdles[1:]
        else:
            gain, rest = hits * first.each, (first._replace(successes=first.successes - hits), *hurdles[1:])
        total += chance * (gain + (1 - risk) * max(0, _rolling(gamble, rest, dice, next_threat, rolls - 1)))
    return total


def _gamble(play: XcomPlay, alien_die: str, rise: int, loss: float) -> Gamble:
    faces, sides = play.box.dice[XCOM_DIE].faces, len(play.box.dice[alien_die].faces)
    highest = play.box.tracks[THREAT].high or sides
    return Gamble(faces.count(SUCCESS) / len(faces), sides, rise, highest, round(loss, 1))


def _hurdle(successes: int, each: float, prize: float = 0) -> Hurdle:
    """Rounded, so that the cache serves from one decision to the next."""
    return Hurdle(successes, round(each, 1), round(prize, 1))


def _needs(task: MissionTask) -> int:
    return values.ENEMY_HEALTH if task.enemy else task.successes


def _mission_hurdles(needs: Sequence[int], in_all: int, reward: float) -> tuple[Hurdle, ...]:
    each = CARRIED_OVER * reward / max(in_all, sum(needs))
    last = _hurdle(needs[-1], each, (1 - CARRIED_OVER) * reward)
    return (*(_hurdle(need, each) for need in needs[:-1]), last)


def _hurdles(play: XcomPlay, space: Space, tasks: Sequence[Task], coming: int = 0) -> tuple[Hurdle, ...]:
    """`coming` counts the UFOs or enemies that are expected there too."""
    tasks = [task for task in tasks if task.missing]
    if space in SKIES:
        ufos = coming + sum(task.missing for task in tasks)
        return (_hurdle(ufos, values.ufo_worth(play, space, ufos)),) if ufos else ()
    if space == BASE:
        fights = [(task.missing, task.enemy.base_damage) for task in tasks if task.enemy]
        fights += [(values.ENEMY_HEALTH, 1)] * coming
        cost = values.damage_cost(play, sum(damage for _, damage in fights))
        return tuple(_hurdle(health, 0, damage * cost + 0.6) for health, damage in fights)
    if not tasks:
        return ()
    task = tasks[0]
    if space in LABS:
        whole = values.tech_worth(play, play.box.techs[task.held.card]) if task.held else 0
        return (_hurdle(task.missing, 0.6 * whole / task.needed, 0.4 * whole),)
    printed, card = mission_tasks(play, space), play.mission_card
    needs = [values.ENEMY_HEALTH if task.face_down else task.missing]
    needs += map(_needs, printed[tasks_done(play, space) + 1 :])
    has_meld = bool(play.markers(MELD, space))
    reward = values.mission_reward(play, card, with_meld=has_meld) if card and space == MISSION else VICTORY
    return _mission_hurdles(needs, sum(map(_needs, printed)), reward)


def _expected(play: XcomPlay, space: Space) -> int:
    """UFOs or enemies that the forecast and the crisis pool still have in store for a space."""
    pool = [play.box.crises[held.card] for held in crisis_pool(play) if held.card != UNNAMED]
    effects, upcoming = [each for crisis in pool for each in crisis.effects], play.state.upcoming
    if space == BASE:
        announced = sum(cue.kind == "enemy-in-base" for cue in upcoming)
        return announced + sum(each.amount for each in effects if isinstance(each, do.AddEnemies))
    if space not in SKIES:
        return 0
    unplaced = sum(cue.amount for cue in upcoming if cue.kind == "ufos-detected" and not cue.forecast)
    ufos = forecast(play)[space] + round(unplaced * UFO_TARGETS.count(space) / len(UFO_TARGETS))
    added = (each for each in effects if isinstance(each, do.AddUfos) and each.where == "orbit")
    return ufos + (sum(each.amount for each in added) if space == ORBIT else 0)


def worth_by_number(play: XcomPlay, space: Space, most: int) -> list[float]:
    """What none, one, two and so on units would be worth there, before their pay."""
    coming = _expected(play, space) if play.state.stage == "timed" else 0
    hurdles = _hurdles(play, space, tasks_on(play, space), coming)
    return _by_number(play, space, hurdles, most, bool(dangers(play, space)), bool(play.markers(MELD, space)))


def worth_of_mission(play: XcomPlay, card: MissionCard, squad: int) -> float:
    needs, has_meld = [_needs(task) for task in card.tasks], bool(card.meld_reward)
    reward = values.mission_reward(play, card, with_meld=has_meld)
    is_dangerous = card.dangerous or bool(play.exalt_markers(MISSION))
    hurdles = _mission_hurdles(needs, sum(needs), reward)
    return _by_number(play, MISSION, hurdles, squad, is_dangerous, has_meld)[-1]


def _by_number(
    play: XcomPlay, space: Space, hurdles: tuple[Hurdle, ...], most: int, is_dangerous: bool, has_meld: bool
) -> list[float]:
    unit, die, worths = unit_for(space), DANGEROUS_DIE if is_dangerous else ALIEN_DIE, [0.0]
    threat = play.box.tracks[THREAT].low + has_meld
    for number in range(1, most + 1):
        gamble = _gamble(play, die, 1 + has_meld, number * values.UNIT_WORTH[unit])
        dice, part = divmod(number * (DICE_PER_SOLDIER if unit == "soldier" else 1), 1)
        fewer, more = (_rolling(gamble, hurdles, int(dice) + extra, threat) for extra in (0, bool(part)))
        worths.append(max(0, fewer + part * (more - fewer)))
    return worths


def worth_of_roll(play: XcomPlay, task: Task, team: Sequence[Piece], threat: int | None = None) -> float:
    """Below zero where it is better to stop. The threat is the next roll's, unless one is given."""
    others = [
        each for each in tasks_on(play, task.space) if task.space == BASE and each.held is not task.held
    ]
    hurdles = _hurdles(play, task.space, [task, *others]) if task.missing else ()
    loss = sum(values.UNIT_WORTH[unit_for(task.space)] + (ELITE in unit.conditions) for unit in team)
    if task.space == FINAL_MISSION:  # Whoever lives goes on next round.
        loss += VICTORY / 25 * len(team)
    guards = (owned for owned in play.upgrades() if has_effect(owned.card, do.PreventLoss, do.RerollAlienDie))
    if any(unavailable(play, owned, task) is None for owned in guards):
        loss *= PROTECTED
    gamble = _gamble(play, alien_die_for(play, task), threat_rise(play, task), loss)
    at = threat_for(play, task) if threat is None else threat
    return _rolling(gamble, hurdles or (Hurdle(1, MARKER_WORTH),), dice_for(play, task, team), at)
