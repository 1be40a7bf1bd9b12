"""Times the enemy's turn with the whole box on the board, and again with ten times as much of both."""

import statistics
from functools import partial

from flareboard.benchmark.tables import crowded, crowded_tenfold, enemies_of, take_first_answers
from flareboard.benchmark.timing import Figures, timed
from flareboard.table.match import Match
from flareboard.table.setup import Setup
from flareboard.table.steps import AnyStep

SEEDS = range(9)
TENFOLD_SEEDS = range(3)


def measure_activation(setup: Setup) -> Figures:
    if (enemy_turn := setup.game.enemy_turn()) is None:
        return {}
    crowds = [crowded(setup, seed) for seed in SEEDS]
    hordes = [crowded_tenfold(setup, seed) for seed in TENFOLD_SEEDS]
    counts = {
        "enemies": min(len(enemies_of(match)) for match in crowds),
        "tenfold_enemies": min(len(enemies_of(match)) for match in hordes),
    }
    usual, tenfold = (
        statistics.median(timed(partial(_run_through, match, enemy_turn)) for match in matches)
        for matches in (crowds, hordes)
    )
    return counts | {"activation_ms": usual, "tenfold_activation_ratio": tenfold / usual}


def _run_through(match: Match, step: AnyStep) -> None:
    match.run(step)
    take_first_answers(match)
