"""Hitting, working and picking up the marks of a mission's objectives."""

from flareboard.games.zombicide.actions.base import TurnAction
from flareboard.games.zombicide.play import ZombicidePlay
from flareboard.games.zombicide.rules.goals import unmet, why_too_early
from flareboard.games.zombicide.rules.turn import spend_action, why_unaffordable
from flareboard.table.marked_spaces import goal_for, why_unworkable, work_on
from flareboard.table.state import Piece


def why_not_worked(play: ZombicidePlay, survivor: Piece, mark: Piece) -> str | None:
    """Wherever the Survivor stands."""
    goal = goal_for(unmet(play), mark)
    in_order = (why_too_early(play, each) for each in unmet(play) if each is goal)
    return why_unworkable(play, goal, survivor) or next(in_order, None)


class WorkMark(TurnAction, frozen=True):
    token: str

    def objection(self, play: ZombicidePlay, survivor: Piece) -> str | None:
        mark = play.piece(self.token)
        if mark.at != survivor.at:
            return f"The {play.name_of(mark)} is not in {play.name_of(survivor)}'s Zone."
        return why_not_worked(play, survivor, mark) or why_unaffordable(play)

    def perform(self, play: ZombicidePlay, survivor: Piece) -> None:
        spend_action(play)
        work_on(play, play.mission.goals, survivor, play.piece(self.token))
