"""Surprise me: drafts missions from a seed until one passes the editor's checks and a short playtest."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import closing
from itertools import islice, tee
from random import Random
from statistics import median_low
from typing import NamedTuple

from msgspec.structs import replace

from flareboard.errors import FlareboardError, did_you_mean
from flareboard.files.boxes import game_named, load_box
from flareboard.files.packed_game import PackedSetup
from flareboard.games import GAMES
from flareboard.table.designing import SIZES, AnyDesigner, DeadEndError, Size, Theme
from flareboard.table.mission import Mission
from flareboard.table.setup import Setup, complete_choices
from flareboard.tools.playtest import Report, Trial, play_trial
from flareboard.tools.workers import in_parallel

LARGEST_SEED = 999_999
AUTOPILOT_GAMES, RANDOM_GAMES = 5, 1
FEWEST_WINS = 2
FEWEST_ROUNDS = 5
MOST_TESTED = 20
_MOST_DRAFTED = 300


class Wish(NamedTuple):
    game: str
    seed: int
    objective: str
    size: Size


class Surprise(NamedTuple):
    setup: Setup  # At the easiest setting.
    report: Report  # Of the autopilot's games.


def objectives(game_id: str) -> Mapping[str, Theme]:
    return _designer(game_id).themes


def checked_wish(game_id: str, seed: int, objective: str | None, size: str) -> Wish:
    """From what was typed. Without an objective, the seed picks one."""
    known = list(objectives(game_id))
    if not 0 <= seed <= LARGEST_SEED:
        raise FlareboardError(f"The seed must be a whole number from 0 to {LARGEST_SEED}.")
    if objective is None:
        objective = known[seed % len(known)]
    if objective not in known:
        title = GAMES[game_id].title
        raise FlareboardError(f'{title} has no objective "{objective}".{did_you_mean(objective, known)}')
    if size not in SIZES:
        raise FlareboardError(f'There is no size "{size}".{did_you_mean(size, SIZES)}')
    return Wish(game_id, seed, objective, size)


def surprise(
    wish: Wish,
    *,
    testing: Callable[[Setup], object] = lambda draft: None,
    progress: Callable[[float], object] = lambda share: None,
) -> Surprise:
    """`testing` is told of each draft, and `progress` of how far its test is. That may raise to stop."""
    games, report = AUTOPILOT_GAMES + RANDOM_GAMES, Report()

    def tick() -> None:
        progress(report.games / games)

    to_play, to_judge = tee(islice(drafts(wish, tick), MOST_TESTED))
    trials = (trial for setup in to_play for trial in _trials(setup))
    results = in_parallel(play_trial, trials, tick=tick)
    with closing(results):
        for setup in to_judge:
            testing(setup)
            report.played.clear()
            for played in islice(results, games):
                report.played.append(played)
            by_autopilot = Report(report.played[:AUTOPILOT_GAMES])
            if is_worth_playing(by_autopilot, Report(report.played[AUTOPILOT_GAMES:])):
                return Surprise(setup, by_autopilot)
    raise FlareboardError(
        "No mission of this kind and size came out both fair and worth playing. "
        "Try another seed or size, or look at what you have changed in My box."
    )


def is_worth_playing(by_autopilot: Report, at_random: Report) -> bool:
    """It can be won, but not at once, and not by blundering about."""
    wins = [game.rounds for game in by_autopilot.played if game.outcome and game.outcome.won]
    return len(wins) >= FEWEST_WINS and median_low(wins) >= FEWEST_ROUNDS and not at_random.won


def drafts(wish: Wish, tick: Callable[[], object] = lambda: None) -> Iterator[Setup]:
    """The missions in which the editor finds no problem and nothing doubtful, always in the same order."""
    designer = _designer(wish.game)
    game, box = game_named(wish.game), load_box(wish.game)
    kit = game.kit(box)
    for attempt in range(_MOST_DRAFTED):
        tick()
        random = Random(f"{wish.seed} {wish.objective} {wish.size} {attempt}")
        try:
            mission: Mission = designer(box, random, wish.objective, wish.size).design()
        except DeadEndError:
            continue
        if not (kit.problems(mission) or kit.doubts(mission)):
            mission = replace(mission, level=f"Surprise {wish.seed}")
            yield Setup(game, "", mission, box, complete_choices(game, mission, box, easiest=True)[0])


def _trials(setup: Setup) -> list[Trial]:
    packed = PackedSetup.of(setup)
    by_autopilot = [Trial(packed, seed) for seed in range(AUTOPILOT_GAMES)]
    return by_autopilot + [Trial(packed, seed, "random") for seed in range(RANDOM_GAMES)]


def _designer(game_id: str) -> type[AnyDesigner]:
    if (designer := game_named(game_id).designer()) is None:
        raise FlareboardError(f"{GAMES[game_id].title} has no map to make.")
    return designer
