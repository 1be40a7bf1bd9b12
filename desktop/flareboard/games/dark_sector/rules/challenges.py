"""Tests of the crew dice, outside combat."""

from flareboard.games.dark_sector.faces import is_double, successes
from flareboard.games.dark_sector.play import SectorPlay
from flareboard.games.dark_sector.rules.chapters import Proceed
from flareboard.games.dark_sector.rules.outcomes import applying
from flareboard.games.dark_sector.state import Attempt
from flareboard.games.dark_sector.wording import goal
from flareboard.table.state import Piece
from flareboard.table.steps import Action, Step


def face_worth(play: SectorPlay, member: Piece, face: str, needs: str) -> int:
    """Successes from a face, where a double of the wrong trait may be swapped for the right single."""
    swaps = is_double(face) and "swap-double-in-tests" in play.abilities(member)
    return max(successes(face, needs, play.split_counts), int(swaps))


class RollForTest(Action[SectorPlay], frozen=True):
    def refusal(self, play: SectorPlay) -> str | None:
        return None if play.state.stage == "test" else "There is no test to roll for."

    def run(self, play: SectorPlay) -> None:
        play.state.stage = "reading"
        play.then(MakeAttempt(), Proceed())


class MakeAttempt(Step[SectorPlay], frozen=True):
    def run(self, play: SectorPlay) -> None:
        attempt = play.state.attempts[0]
        attempt.successes += self._roll(play, play.piece(attempt.rollers.pop(0)), attempt)
        passed = attempt.successes >= attempt.test.successes
        if attempt.rollers and not passed:
            return
        test = play.state.attempts.pop(0).test
        who = "The crew" if test.who == "together" else play.name_of(play.piece(attempt.crew))
        play.note(
            f"{who} {'passes' if passed else 'fails'}", f"{goal(test)} needed, {attempt.successes} rolled"
        )
        play.then(*applying(test.if_passed if passed else test.if_failed, attempt.crew, play.chapter_name))

    def _roll(self, play: SectorPlay, member: Piece, attempt: Attempt) -> int:
        name, die, needs = play.name_of(member), play.die_of(member), attempt.test.needs
        [face] = play.roll([die], f"{name} tries for {goal(attempt.test)}")
        if self._rerolls(play, member, attempt, face_worth(play, member, face, needs)):
            play.spend(member, "reroll-in-tests")
            [face] = play.roll([die], f"{name} rerolls with {play.abilities(member)['reroll-in-tests']}")
        play.show(member, die, [face])
        worth = face_worth(play, member, face, needs)
        if worth > successes(face, needs, play.split_counts):
            swapper = play.abilities(member)["swap-double-in-tests"]
            play.note(f"{name} swaps the double for {needs.title()}", swapper)
        return worth

    def _rerolls(self, play: SectorPlay, member: Piece, attempt: Attempt, worth: int) -> bool:
        """A useless roll is rerolled unasked. So is a last roll that only a double could turn into a pass."""
        if not play.unspent(member, "reroll-in-tests"):
            return False
        falls_short = not attempt.rollers and attempt.successes + worth < attempt.test.successes
        return worth == 0 or falls_short
