"""Surprise me: drafts missions from a seed until one passes the editor's checks and a short playtest."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import closing
from itertools import islice
from random import Random
from statistics import median_low
from typing import NamedTuple

from msgspec.structs import replace

from flareboard.errors import FlareboardError, did_you_mean
from flareboard.files.boxes import game_named, load_box
from flareboard.files.packed_game import PackedSetup
from flareboard.files.progress import Progress, unwatched
from flareboard.games import GAMES
from flareboard.table.designing import SIZES, THREATS, AnyDesigner, DeadEndError, Size, Theme
from flareboard.table.mission import Mission
from flareboard.table.setup import Setup, complete_choices
from flareboard.tools.difficulty import DIFFICULTIES, Difficulty
from flareboard.tools.playtest import Report, Trial, play_trial
from flareboard.tools.workers import in_parallel

LARGEST_SEED = 999_999
AUTOPILOT_GAMES, RANDOM_GAMES = 5, 1
FEWEST_WINS = 2
FEWEST_ROUNDS = 5
MOST_TESTED = 20
_MOST_DRAFTED = 300


class NoSurpriseError(FlareboardError):
    """No draft passed its playtest."""


class Wish(NamedTuple):
    game: str
    seed: int
    objective: str
    size: Size
    difficulty: str | None = None  # Without one, any mission that is worth playing will do.


class Surprise(NamedTuple):
    setup: Setup  # At the easiest setting.
    report: Report  # Of the autopilot's games.


def objectives(game_id: str) -> Mapping[str, Theme]:
    return _designer(game_id).themes


def checked_wish(
    game_id: str, seed: int, objective: str | None, size: str, difficulty: str | None = None
) -> Wish:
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
    if difficulty is not None and difficulty not in DIFFICULTIES:
        raise FlareboardError(
            f'There is no difficulty "{difficulty}".{did_you_mean(difficulty, DIFFICULTIES)}'
        )
    return Wish(game_id, seed, objective, size, difficulty)


def surprise(
    wish: Wish,
    *,
    testing: Callable[[Setup], object] = lambda draft: None,
    progress: Progress = unwatched,
) -> Surprise:
    """A draft that is too easy or too hard is made again on the same map, with more or less opposition.

    `testing` is told of each draft, and `progress` of how far its test is. That may raise to stop.
    """
    aim, tested = _aim_of(wish), 0
    threat = aim.threat
    for attempt in range(_MOST_DRAFTED):
        progress(0)
        untried = list(THREATS)  # Those that might still suit this map.
        while untried and tested < MOST_TESTED and (setup := _draft(wish, attempt, threat)):
            tested += 1
            testing(setup)
            by_autopilot, at_random = _playtest(setup, aim, progress)
            if not aim.is_missed(by_autopilot):
                if is_worth_playing(by_autopilot, at_random):
                    return Surprise(setup, by_autopilot)
                break
            change = aim.correction(by_autopilot)
            untried = [each for each in untried if (each - threat) * change > 0]
            threat = _nearest(untried, threat + change) if untried else threat
    raise NoSurpriseError(
        "No mission of this kind and size came out both as hard as you asked and worth playing. "
        "Try another seed or size, or look at what you have changed in My box."
    )


def _nearest(threats: list[int], wanted: int) -> int:
    return max(threats[0], min(threats[-1], wanted))


def _aim_of(wish: Wish) -> Difficulty:
    if wish.difficulty is None:
        return Difficulty("Any", range(AUTOPILOT_GAMES + 1), threat=0, games=AUTOPILOT_GAMES)
    return DIFFICULTIES[wish.difficulty]


def _playtest(setup: Setup, aim: Difficulty, progress: Progress) -> tuple[Report, Report]:
    """The autopilot's games and a random player's. It stops once the difficulty can no longer be met."""
    packed, by_autopilot = PackedSetup.of(setup), Report()
    trials = [Trial(packed, seed) for seed in range(aim.games)]
    trials += [Trial(packed, seed, "random") for seed in range(RANDOM_GAMES)]
    results = in_parallel(play_trial, trials, tick=lambda: progress(by_autopilot.games / len(trials)))
    with closing(results):
        for played in islice(results, aim.games):
            by_autopilot.played.append(played)
            if aim.is_missed(by_autopilot):
                return by_autopilot, Report()
        return by_autopilot, Report(list(results))


def is_worth_playing(by_autopilot: Report, at_random: Report) -> bool:
    """It can be won, but not at once, and not by blundering about."""
    wins = [game.rounds for game in by_autopilot.played if game.outcome and game.outcome.won]
    return len(wins) >= FEWEST_WINS and median_low(wins) >= FEWEST_ROUNDS and not at_random.won


def drafts(wish: Wish, tick: Callable[[], object] = lambda: None) -> Iterator[Setup]:
    """Each map's first draft, before any playtest, always in the same order."""
    for attempt in range(_MOST_DRAFTED):
        tick()
        if setup := _draft(wish, attempt, _aim_of(wish).threat):
            yield setup


def _draft(wish: Wish, attempt: int, threat: int) -> Setup | None:
    """None unless the editor finds no problem in it and nothing doubtful."""
    designer, game, box = _designer(wish.game), game_named(wish.game), load_box(wish.game)
    random = Random(f"{wish.seed} {wish.objective} {wish.size} {attempt}")
    try:
        mission: Mission = designer(box, random, wish.objective, wish.size, threat).design()
    except DeadEndError:
        return None
    kit = game.kit(box)
    if kit.problems(mission) or kit.doubts(mission):
        return None
    mission = replace(mission, level=", ".join(filter(None, (f"Surprise {wish.seed}", wish.difficulty))))
    return Setup(game, "", mission, box, complete_choices(game, mission, box, easiest=True)[0])


def _designer(game_id: str) -> type[AnyDesigner]:
    if (designer := game_named(game_id).designer()) is None:
        raise FlareboardError(f"{GAMES[game_id].title} has no map to make.")
    return designer
