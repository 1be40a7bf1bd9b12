"""Tests of the crew dice, outside combat."""

from flareboard.games.dark_sector.components import Ability
from flareboard.games.dark_sector.dice import face_name, is_double, successes
from flareboard.games.dark_sector.play import SectorPlay
from flareboard.games.dark_sector.rules.outcomes import applying
from flareboard.games.dark_sector.rules.readings import own_roll
from flareboard.games.dark_sector.state import Attempt
from flareboard.games.dark_sector.wording import goal
from flareboard.table.state import Piece
from flareboard.table.steps import Step
from flareboard.table.wording import counted

TEST_REROLL: Ability = "reroll-in-tests"
_MOST_FROM_A_FACE = 2


def face_worth(play: SectorPlay, member: Piece, face: str, needs: str) -> int:
    """Successes from a face, where a double of the wrong trait may be swapped for the right single."""
    swaps = is_double(face) and "swap-double-in-tests" in play.abilities(member)
    return max(successes(face, needs, play.split_counts), int(swaps))


class MakeAttempt(Step[SectorPlay], frozen=True):
    def run(self, play: SectorPlay) -> None:
        attempt = play.state.attempts[0]
        attempt.successes += self._roll(play, play.piece(attempt.rollers.pop(0)), attempt)
        passed = attempt.successes >= attempt.test.successes
        if attempt.rollers and not passed:
            return
        test = play.state.attempts.pop(0).test
        play.state.test_failed |= not passed
        who = "The crew" if test.who == "together" else play.name_of(play.piece(attempt.crew))
        play.note(
            f"{who} {'passes' if passed else 'fails'}", f"{goal(test)} needed, {attempt.successes} rolled"
        )
        play.then(*applying(test.if_passed if passed else test.if_failed, attempt.crew, play.chapter_name))

    def _roll(self, play: SectorPlay, member: Piece, attempt: Attempt) -> int:
        name, die, needs = play.name_of(member), play.die_of(member), attempt.test.needs

        def worth_of(faces: list[str]) -> tuple[int, int]:
            return face_worth(play, member, faces[0], needs), successes(faces[0], needs, play.split_counts)

        gear, reading = play.unspent(member, TEST_REROLL), own_roll(member, worth_of)
        reading = reading._replace(judge=lambda faces: ["hit" if worth_of(faces)[0] else "miss"])
        [face] = play.roll([die], f"{name} tries for {goal(attempt.test)}", reading)
        if gear and _rerolls(play, member, attempt, face, play.item(gear).name):
            play.spend(gear, TEST_REROLL)
            [face] = play.roll([die], f"{name} rerolls with {play.item(gear).name}", reading)
        play.show(member, die, [face])
        worth = face_worth(play, member, face, needs)
        if worth > successes(face, needs, play.split_counts):
            swapper = play.abilities(member)["swap-double-in-tests"]
            play.note(f"{name} swaps the double for {needs.title()}", swapper)
        return worth


def _rerolls(play: SectorPlay, member: Piece, attempt: Attempt, face: str, gear: str) -> bool:
    """Not asked if the roll passes the test, no face could do better, or nothing could pass it."""
    test = attempt.test
    worth = face_worth(play, member, face, test.needs)
    best = max(face_worth(play, member, other, test.needs) for other in play.faces_of(member))
    if worth == best or attempt.successes + worth >= test.successes:
        return False
    is_hopeless = attempt.successes + best + _MOST_FROM_A_FACE * len(attempt.rollers) < test.successes
    if is_hopeless and play.state.settings.skips_idle_steps:
        return False
    topic = "success" if worth and attempt.rollers else "failure"
    rolled = face_name(face) if play.faces_known else counted(worth, "success", "successes")
    prompt = f"{play.name_of(member)} rolled {rolled}. Use this chapter's {gear} reroll?"
    return play.wants_reroll(topic, prompt)
