"""The exact odds of a test of the crew dice."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from flareboard.games.dark_sector.components import Challenge
from flareboard.games.dark_sector.play import SectorPlay
from flareboard.games.dark_sector.rules.challenges import TEST_REROLL, face_worth
from flareboard.games.dark_sector.state import Attempt
from flareboard.games.dark_sector.wording import goal
from flareboard.table.odds import Chance, Odds
from flareboard.table.spread import Spread, certainly, evenly
from flareboard.table.state import Piece


class Progress(NamedTuple):
    successes: int = 0
    spent: frozenset[str] = frozenset()  # The cards whose re-roll has gone since the odds were asked for.
    passes: int = 0  # Of the attempts before this one.


def attempt_odds(play: SectorPlay, attempt: Attempt, start: Spread[Progress] | None = None) -> Odds:
    """`start` takes the place of the successes so far, when a die is already lying there."""
    test = attempt.test
    ends = _rolled_out(play, test, attempt.rollers, start or certainly(Progress(attempt.successes)))
    successes = ends.map(lambda end: end.successes)
    who = "the crew" if test.who == "together" else play.name_of(play.piece(attempt.crew))
    passes = Chance(f"that {who} passes", successes.chance(lambda total: total >= test.successes))
    notes = [f"It takes {goal(test)}.", _policy(play, attempt.rollers)]
    return Odds(passes, "Successes", successes.chances(), test.successes, notes=notes)


def everyone_odds(play: SectorPlay, attempts: Sequence[Attempt]) -> Odds:
    ends = certainly(Progress())
    for attempt in attempts:
        ends = _rolled_out(play, attempt.test, attempt.rollers, ends).map(partial(_marked, attempt.test))
    passes, everyone = ends.map(lambda end: end.passes), len(attempts)
    notes = [f"Each needs {goal(attempts[0].test)}.", _policy(play, play.state.crew)]
    all_pass = Chance("that everyone passes", passes.chance(lambda number: number == everyone))
    return Odds(all_pass, "Crew who pass", passes.chances(), everyone, notes=notes)


def reroll_odds(play: SectorPlay, face: str, *, rerolls: bool) -> Odds:
    """The current test, once its roller has thrown `face` and may use their gear."""
    attempt = play.state.attempts[0]
    member, needs = play.piece(attempt.rollers[0]), attempt.test.needs
    gear = _gear(play, member, frozenset()) if rerolls else None
    worths = _worths(play, member, needs) if gear else certainly(face_worth(play, member, face, needs))
    so_far = Progress(attempt.successes, frozenset([gear] if gear else []))
    rest = Attempt(attempt.test, attempt.crew, attempt.rollers[1:])
    return attempt_odds(play, rest, worths.map(partial(_added, attempt.test, so_far)))


def _rolled_out(
    play: SectorPlay, test: Challenge, rollers: Sequence[str], progress: Spread[Progress]
) -> Spread[Progress]:
    for member in map(play.piece, rollers):
        progress = progress.then(partial(_roll, play, test, member, _worths(play, member, test.needs)))
    return progress


def _roll(
    play: SectorPlay, test: Challenge, member: Piece, worths: Spread[int], so_far: Progress
) -> Spread[Progress]:
    if so_far.successes >= test.successes:
        return certainly(so_far)
    gear = _gear(play, member, so_far.spent) if any(worths.ways) else None

    def settle(worth: int) -> Spread[Progress]:
        if worth or gear is None:
            return certainly(_added(test, so_far, worth))
        return worths.map(partial(_added, test, so_far._replace(spent=so_far.spent | {gear})))

    return worths.then(settle)


def _worths(play: SectorPlay, member: Piece, needs: str) -> Spread[int]:
    return evenly(play.faces_of(member)).map(lambda face: face_worth(play, member, face, needs))


def _added(test: Challenge, so_far: Progress, worth: int) -> Progress:
    return so_far._replace(successes=min(test.successes, so_far.successes + worth))


def _marked(test: Challenge, end: Progress) -> Progress:
    return end._replace(successes=0, passes=end.passes + (end.successes >= test.successes))


def _gear(play: SectorPlay, member: Piece, spent: frozenset[str]) -> str | None:
    gone = spent.union(play.state.spent.get(TEST_REROLL, []))
    return next((held.card for held in play.cards_with(member, TEST_REROLL) if held.card not in gone), None)


def _policy(play: SectorPlay, rollers: Sequence[str]) -> str:
    cards = dict.fromkeys(_gear(play, play.piece(crew), frozenset()) for crew in dict.fromkeys(rollers))
    names = " and ".join(play.box.items[card].name for card in cards if card)
    return f"{names}: an unspent re-roll goes on the first roll with no success." if names else "No re-roll."
