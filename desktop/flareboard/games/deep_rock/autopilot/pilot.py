"""Weighs everything that the team could do next, and does the best of it."""

from collections.abc import Iterator

from flareboard.games.deep_rock.actions import EndTurn, GetUp
from flareboard.games.deep_rock.autopilot.answers import best_answer
from flareboard.games.deep_rock.autopilot.cards import free_plays
from flareboard.games.deep_rock.autopilot.combat import attacks
from flareboard.games.deep_rock.autopilot.gear import gear
from flareboard.games.deep_rock.autopilot.orders import order_for
from flareboard.games.deep_rock.autopilot.supplies import upkeep
from flareboard.games.deep_rock.autopilot.travel import moves, work
from flareboard.games.deep_rock.autopilot.worth import AT_ONCE, PROGRESS, Idea, worded
from flareboard.games.deep_rock.play import DeepRockPlay
from flareboard.games.deep_rock.survey import Survey
from flareboard.table import autopilot
from flareboard.table.autopilot import Advice
from flareboard.table.questions import Question
from flareboard.table.state import Piece
from flareboard.table.steps import AnyAction


class Autopilot(autopilot.Autopilot[DeepRockPlay]):
    def advise_actions(self, play: DeepRockPlay) -> Iterator[Advice[AnyAction]]:
        survey = Survey(play)
        ideas = [idea for idea in _ideas(survey) if idea.worth > 0]
        for idea in sorted(ideas, key=lambda idea: -idea.worth):
            if idea.action.objection(survey) is None:
                target = getattr(idea.action, "target", None)
                spaces = (target,) if target else ()
                yield Advice(idea.action, order_for(survey, idea.action), worded(idea.reason), spaces)
        spare = play.state.turn.actions
        reason = "Nothing else is worth an action here." if spare else "There are no actions left."
        yield Advice(EndTurn(), "End the turn", reason)

    def advise_answer(self, play: DeepRockPlay, question: Question) -> Advice[str]:
        return best_answer(Survey(play), question)


def _ideas(survey: Survey) -> Iterator[Idea]:
    play = survey.play
    yield from free_plays(survey)
    for figure in (play.active, play.bosco):
        if figure and play.is_standing(figure):
            yield from _ideas_for(survey, figure)
        elif figure:
            yield Idea(PROGRESS, GetUp(figure.id), "A Dwarf who is down cannot move or fight.")


def _ideas_for(survey: Survey, figure: Piece) -> Iterator[Idea]:
    if survey.play.actions_left(figure):
        for source in (work, upkeep, gear, moves):
            yield from source(survey, figure)
    elif not survey.play.dwarf_class(figure).free_shot:
        return
    for idea in attacks(survey, figure):
        is_free = idea.action.cost(survey, figure) == 0
        yield idea._replace(worth=idea.worth + AT_ONCE) if is_free else idea
