"""Working and picking up the marks of a mission's objectives."""

from collections.abc import Iterable
from typing import Self

from flareboard.games.deep_rock.actions.base import TeamAction
from flareboard.games.deep_rock.play import DeepRockPlay
from flareboard.games.deep_rock.rules.objectives import open_mark_goals
from flareboard.games.deep_rock.rules.survey import OPEN_GROUND, Survey
from flareboard.table.components import MARKS
from flareboard.table.marked_spaces import deed_at, goal_for, why_unworkable, work_on
from flareboard.table.mission_rules import DestroyMarks
from flareboard.table.state import Piece
from flareboard.table.wording import sentence


def why_not_worked(play: DeepRockPlay, dwarf: Piece, mark: Piece) -> str | None:
    """Wherever the Dwarf stands."""
    goal = goal_for(open_mark_goals(play), mark)
    if isinstance(goal, DestroyMarks):
        return "Use the pickaxe on it."
    if play.state.terrain[play.space_of(mark)] not in OPEN_GROUND:
        return "Dig it out first."
    return why_unworkable(play, goal, dwarf)


class WorkMark(TeamAction, frozen=True):
    piece: str

    @classmethod
    def candidates(cls, survey: Survey, actor: Piece) -> Iterable[Self]:
        return [cls(actor.id, mark.id) for mark in survey.play.state.pieces_of(*MARKS)]

    def label(self, play: DeepRockPlay) -> str:
        mark = play.piece(self.piece)
        return f"{sentence(deed_at(play, goal_for(play.mission.goals, mark)))} on {mark.at}"

    def problem(self, survey: Survey, actor: Piece) -> str | None:
        play, mark = survey.play, survey.play.piece(self.piece)
        return "Stand on it or beside it." if play.gap(actor, mark) > 1 else why_not_worked(play, actor, mark)

    def perform(self, play: DeepRockPlay, actor: Piece) -> None:
        work_on(play, play.mission.goals, actor, play.piece(self.piece))
