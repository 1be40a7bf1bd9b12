"""A greedy, utility-based player: it scores all that the team could do next, and does the best."""

from collections.abc import Iterable, Iterator

from flareboard.games.deep_rock.actions import EndTurn, GetUp
from flareboard.games.deep_rock.aids.autopilot.answers import best_answer
from flareboard.games.deep_rock.aids.autopilot.cards import free_plays
from flareboard.games.deep_rock.aids.autopilot.combat import attacks
from flareboard.games.deep_rock.aids.autopilot.friends import trades
from flareboard.games.deep_rock.aids.autopilot.gear import gear
from flareboard.games.deep_rock.aids.autopilot.orders import order_for
from flareboard.games.deep_rock.aids.autopilot.satchels import detonations, satchels
from flareboard.games.deep_rock.aids.autopilot.supplies import upkeep
from flareboard.games.deep_rock.aids.autopilot.throwables import traps, tunnels
from flareboard.games.deep_rock.aids.autopilot.travel import most_a_move_is_worth, moves, work
from flareboard.games.deep_rock.aids.autopilot.worth import AT_ONCE, PROGRESS, Idea, reason_text
from flareboard.games.deep_rock.aids.autopilot.ziplines import ziplines
from flareboard.games.deep_rock.play import DeepRockPlay
from flareboard.games.deep_rock.rules.survey import Survey
from flareboard.table import autopilot
from flareboard.table.autopilot import Advice
from flareboard.table.questions import Question
from flareboard.table.state import Piece
from flareboard.table.steps import AnyAction
from flareboard.table.unnamed import naming_advice


class Autopilot(autopilot.Autopilot[DeepRockPlay]):
    def advise_actions(self, play: DeepRockPlay) -> Iterator[Advice[AnyAction]]:
        if play.state.turn.dwarf in play.state.teammates:
            yield from naming_advice(play, play.active)
        survey = Survey(play)
        for idea in _best_first(survey):
            if idea.action.objection(survey) is None:
                target = getattr(idea.action, "target", None)
                spaces = (target,) if target else ()
                yield Advice(idea.action, order_for(survey, idea.action), reason_text(idea.reason), spaces)
        spare = play.state.turn.actions
        reason = "Nothing else is worth an action here." if spare else "There are no actions left."
        yield Advice(EndTurn(), "End the turn", reason)

    def advise_answer(self, play: DeepRockPlay, question: Question) -> Advice[str]:
        return best_answer(Survey(play), question)


def _best_first(survey: Survey) -> Iterator[Idea]:
    """Routes take most of the thinking, so they wait while an idea beats anything that they could offer."""
    play = survey.play
    team = [figure for figure in (play.active, play.bosco) if figure]
    able = [figure for figure in team if play.is_standing(figure) and play.actions_left(figure)]
    ideas = [*free_plays(survey), *detonations(survey)]
    ideas += [idea for figure in team for idea in _on_the_spot(survey, figure)]
    ceiling = max((most_a_move_is_worth(survey, figure) for figure in able), default=0)
    yield from _ranked(idea for idea in ideas if idea.worth > ceiling)
    on_the_way = [
        idea
        for figure in able
        for source in (work, tunnels, ziplines, moves)
        for idea in source(survey, figure)
    ]
    yield from _ranked([*on_the_way, *(idea for idea in ideas if idea.worth <= ceiling)])


def _ranked(ideas: Iterable[Idea]) -> list[Idea]:
    return sorted((idea for idea in ideas if idea.worth > 0), key=lambda idea: -idea.worth)


def _on_the_spot(survey: Survey, figure: Piece) -> Iterator[Idea]:
    play = survey.play
    if not play.is_standing(figure):
        yield Idea(PROGRESS, GetUp(figure.id), "A Dwarf who is down cannot move or fight.")
        return
    if play.actions_left(figure):
        for source in (upkeep, trades, gear, traps, satchels):
            yield from source(survey, figure)
    elif not play.dwarf_class(figure).free_shot:
        return
    for idea in attacks(survey, figure):
        is_free = idea.action.cost(survey, figure) == 0
        yield idea._replace(worth=idea.worth + AT_ONCE) if is_free else idea
