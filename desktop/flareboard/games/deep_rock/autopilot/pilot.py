"""Weighs everything that the team could do next, and does the best of it."""

from collections.abc import Iterator

from flareboard.games.deep_rock.actions import EndTurn, GetUp
from flareboard.games.deep_rock.autopilot.answers import best_answer
from flareboard.games.deep_rock.autopilot.cards import AT_ONCE, free_plays, gear
from flareboard.games.deep_rock.autopilot.combat import attacks
from flareboard.games.deep_rock.autopilot.supplies import upkeep
from flareboard.games.deep_rock.autopilot.travel import moves, work
from flareboard.games.deep_rock.autopilot.worth import PROGRESS, Idea
from flareboard.games.deep_rock.play import DeepRockPlay
from flareboard.games.deep_rock.survey import Survey
from flareboard.table.questions import Question
from flareboard.table.state import Piece
from flareboard.table.steps import AnyAction


class Autopilot:
    """It remembers nothing, so it can take over any game at any point."""

    def act(self, play: DeepRockPlay) -> AnyAction:
        survey = Survey(play)
        ideas = [idea for idea in _ideas(survey) if idea.worth > 0]
        ideas.sort(key=lambda idea: -idea.worth)
        return next((action for _, action in ideas if action.objection(survey) is None), EndTurn())

    def answer(self, play: DeepRockPlay, question: Question) -> str:
        return best_answer(Survey(play), question)


def _ideas(survey: Survey) -> Iterator[Idea]:
    play = survey.play
    yield from free_plays(survey)
    for figure in (play.active, play.bosco):
        if figure and play.is_standing(figure):
            yield from _ideas_for(survey, figure)
        elif figure:
            yield Idea(PROGRESS, GetUp(figure.id))


def _ideas_for(survey: Survey, figure: Piece) -> Iterator[Idea]:
    if survey.play.actions_left(figure):
        for source in (work, upkeep, gear, moves):
            yield from source(survey, figure)
    elif not survey.play.dwarf_class(figure).free_shot:
        return
    for gain, action in attacks(survey, figure):
        is_free = action.cost(survey, figure) == 0
        yield Idea(gain + AT_ONCE * is_free, action)
