"""Validates a mission: whatever would stop it from being played."""

from flareboard.errors import did_you_mean
from flareboard.games.xcom.components import XcomBox
from flareboard.games.xcom.mission import InvasionPlan


def mission_problems(plan: InvasionPlan, box: XcomBox) -> list[str]:
    return [
        f'The enemy deck lists "{enemy}", which is not in the box.{did_you_mean(enemy, box.enemies)}'
        for enemy in plan.enemies
        if enemy not in box.enemies
    ]
