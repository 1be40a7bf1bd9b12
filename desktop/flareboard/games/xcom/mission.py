"""An invasion plan: its card, and the schedule that our own director follows for it."""

from typing import Annotated

from msgspec import Meta

from flareboard.games.xcom.components import Few, MissionTasks
from flareboard.games.xcom.effects import Amount, Effect
from flareboard.table.components import Record
from flareboard.table.meanings import naming
from flareboard.table.mission import Mission

EnemyId = Annotated[str, naming("enemies")]


class Wave(Record):
    """One round of the invasion, before the difficulty level adds to it."""

    ufos: Annotated[int, Meta(ge=0, le=24)] = 0
    crises: Few = 0
    enemies: Few = 0
    exalt_markers: Few = 0


class InvasionPlan(Mission, kw_only=True):
    """Where a lesson's `until` names a prompt or a step, the page turns when that one is over."""

    enemies: Annotated[list[EnemyId], Meta(min_length=1)]  # The kinds that make up the enemy deck.
    waves: Annotated[list[Wave], Meta(min_length=1)]  # The last one repeats.
    countdown: Amount  # Rounds until the final mission. Each completed mission takes one more off.
    final_mission: MissionTasks
    on_red_damage: list[Effect] = []
    fixed_order: bool = False  # Prompts come in their listed order, as a guided game needs.

    def wave(self, round_number: int) -> Wave:
        return self.waves[min(round_number, len(self.waves)) - 1]
