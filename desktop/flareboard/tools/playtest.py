"""Has the autopilot play one mission many times, on all cores, and sums up how it went."""

from collections import Counter
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass, field
from functools import lru_cache
from math import sqrt
from statistics import NormalDist
from typing import NamedTuple

from flareboard.errors import FlareboardError
from flareboard.files.packed_game import PackedSetup
from flareboard.files.progress import Progress, unwatched
from flareboard.table.engine import Engine
from flareboard.table.in_place import stop_keeping_snapshots
from flareboard.table.luck import Luck
from flareboard.table.match import Match
from flareboard.table.setup import Setup
from flareboard.table.state import Outcome, Settings, Space
from flareboard.tools.simulate import PlayerName, play_out, player_named
from flareboard.tools.workers import in_parallel

USUAL_GAMES = 100
CONFIDENCE = 0.95
# A game that outlasts either is unfinished. A limit in seconds would make the result depend on the computer.
MOST_ROUNDS = 100
MOST_DECISIONS = 5_000


class Trial(NamedTuple):
    """One game for a worker to play. It holds the whole mission and box, so neither need be saved."""

    setup: PackedSetup
    seed: int
    player: PlayerName = "autopilot"
    settings: Settings | None = None


class Played(NamedTuple):
    """How one game went."""

    outcome: Outcome | None
    rounds: int
    decisions: int
    damage: Counter[Space]  # What the heroes took, by where they stood.


@dataclass
class Report:
    played: list[Played] = field(default_factory=list)  # In the order of their seeds.

    @property
    def games(self) -> int:
        return len(self.played)

    @property
    def won(self) -> int:
        return sum(game.outcome.won for game in self.played if game.outcome)

    @property
    def lost(self) -> int:
        return self.games - self.won - self.unfinished

    @property
    def unfinished(self) -> int:
        return sum(game.outcome is None for game in self.played)

    @property
    def win_rate(self) -> float:
        return self.won / self.games

    @property
    def interval(self) -> tuple[float, float]:
        return win_interval(self.won, self.games)

    @property
    def lengths(self) -> list[int]:
        """The rounds of each finished game, shortest first."""
        return sorted(game.rounds for game in self.played if game.outcome)

    @property
    def causes_of_loss(self) -> Counter[str]:
        outcomes = [game.outcome for game in self.played if game.outcome]
        return Counter(outcome.cause or outcome.reason for outcome in outcomes if not outcome.won)

    @property
    def damage(self) -> Counter[Space]:
        """Over all the games."""
        total: Counter[Space] = Counter()
        for game in self.played:
            total.update(game.damage)
        return total


def win_interval(won: int, games: int) -> tuple[float, float]:
    """Wilson's score interval, which stays honest when nearly all games are won, or nearly none."""
    spread = NormalDist().inv_cdf((1 + CONFIDENCE) / 2)
    middle = won + spread**2 / 2
    margin = spread * sqrt(won * (games - won) / games + spread**2 / 4)
    scale = games + spread**2
    return max(0, (middle - margin) / scale), min(1, (middle + margin) / scale)


def playtest(
    setup: Setup,
    games: int = USUAL_GAMES,
    seed: int = 0,
    *,
    settings: Settings | None = None,
    workers: int | None = None,
    each: Callable[[Played], object] = lambda played: None,
    progress: Progress = unwatched,
) -> Report:
    """Play the seeds from `seed` up.

    `each` is told of every game in turn, and `progress` of the share that is done. That may raise to stop.
    """
    engine = Engine(setup)
    if not setup.game.objectives(engine.laid_out_view()):
        raise FlareboardError("The mission has no objective, so there is nothing to win.")
    report, packed = Report(), PackedSetup.of(setup)
    trials = (Trial(packed, seed + number, settings=settings) for number in range(games))
    results = in_parallel(play_trial, trials, workers=workers, tick=lambda: progress(report.games / games))
    with closing(results):
        for played in results:
            report.played.append(played)
            each(played)
    return report


def play_trial(trial: Trial) -> Played:
    setup = _unpacked(trial.setup)
    match = Match.start(setup, Luck(trial.seed), trial.settings)
    stop_keeping_snapshots(match)
    heroes = _heroes(match)  # Some may have left the table by the end.
    play_out(match, player_named(trial.player, setup.game, trial.seed), MOST_DECISIONS, MOST_ROUNDS)
    damage = _damage_to(heroes | _heroes(match), match)
    return Played(match.state.outcome, match.state.round, match.store.cursor, damage)


@lru_cache(maxsize=1)
def _unpacked(packed: PackedSetup) -> Setup:
    return packed.unpacked()


def _heroes(match: Match) -> set[str]:
    play = match.view
    return {piece.id for piece in match.state.pieces.values() if play.kind_of(piece).side == "hero"}


def _damage_to(heroes: set[str], match: Match) -> Counter[Space]:
    damage: Counter[Space] = Counter()
    for event in match.recent_events(len(match.store)):
        if event.kind == "damage" and event.amount > 0 and heroes.intersection(event.pieces):
            damage.update(dict.fromkeys(event.spaces, event.amount))
    return damage
