"""Roll again or stop? The exact odds of rolling on until the task is done or the units are lost."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from math import inf
from typing import NamedTuple

from msgspec.structs import replace

from flareboard.games.xcom.dice import losses, successes_of
from flareboard.games.xcom.play import XcomPlay
from flareboard.games.xcom.rules.tasks import (
    Task,
    alien_die_for,
    capped_threat,
    dice_for,
    threat_for,
    threat_rise,
)
from flareboard.games.xcom.terms import XCOM_DIE
from flareboard.table.odds import supposing
from flareboard.table.state import Piece


class Prospect(NamedTuple):
    finished: Fraction
    lost: Fraction  # The roll that finishes the task can bring a loss too.


def rolling_on(play: XcomPlay, task: Task, units: Sequence[Piece], highest_threat: float = inf) -> Prospect:
    """With the same units every time, and no card played."""
    xcom, alien = play.box.dice[XCOM_DIE].faces, play.box.dice[alien_die_for(play, task)].faces
    attempt = play.state.attempt
    later_dice = dice_for(supposing(play, attempt=attempt and replace(attempt, dice_for_roll=0)), task, units)
    heals, rise = bool(task.enemy and task.enemy.heals), threat_rise(play, task)

    @cache
    def prospect(missing: int, threat: int, dice: int) -> Prospect:
        if threat > highest_threat:
            return Prospect(Fraction(0), Fraction(0))
        loss = losses(alien, threat).chance(bool)
        finished, lost, no_change = Fraction(0), loss, Fraction(0)
        for hits, chance in successes_of(dice, xcom).chances().items():
            after = (task.needed if heals else missing - hits, capped_threat(play, threat + rise), later_dice)
            if hits >= missing:
                finished += chance
            elif after == (missing, threat, dice):
                no_change += chance * (1 - loss)
            elif going_on := chance * (1 - loss):
                finished += going_on * prospect(*after).finished
                lost += going_on * prospect(*after).lost
        # A roll that changes nothing is made again, which sums as a geometric series.
        changes = (1 - no_change) or 1
        return Prospect(finished / changes, lost / changes)

    return prospect(task.missing, threat_for(play, task), dice_for(play, task, units))
