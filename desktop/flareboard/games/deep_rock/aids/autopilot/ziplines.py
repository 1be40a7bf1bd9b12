"""When a zipline is quicker than walking or digging."""

from collections.abc import Iterator

from flareboard.games.deep_rock import terms
from flareboard.games.deep_rock.actions import Deploy, Move
from flareboard.games.deep_rock.aids.autopilot.goals import haste
from flareboard.games.deep_rock.aids.autopilot.routes import cost_map_for
from flareboard.games.deep_rock.aids.autopilot.travel import Plan, plan_for, safe_ends
from flareboard.games.deep_rock.aids.autopilot.worth import PROGRESS, Idea
from flareboard.games.deep_rock.play import covered
from flareboard.games.deep_rock.rules.movement import dwarf_network, dwarf_reach, ground
from flareboard.games.deep_rock.rules.survey import Survey
from flareboard.table.state import Piece, Space

LAY_AND_RIDE = 2  # Actions.
LEAST_SAVING = 0.3  # A full-length ride over open floor saves a third of an action.
DIRECTIONS = range(6)


def ziplines(survey: Survey, dwarf: Piece) -> Iterator[Idea]:
    """Lay one from here, or first step to where one would cross a pit."""
    play, here = survey.play, survey.play.space_of(dwarf)
    if terms.ZIPLINE not in play.dwarf_class(dwarf).gear or not play.in_stock(terms.ZIPLINE):
        return
    if (plan := plan_for(survey, dwarf)) is None or plan.effort <= LAY_AND_RIDE:
        return
    step = PROGRESS * haste(survey, dwarf)
    reach, cost_map = dwarf_reach(survey, dwarf), cost_map_for(survey, dwarf)
    # A cable that is already there may make one move worth more than an action.
    to_beat = min([plan.effort, *(1 + cost_map.effort_left(end, plan.stands) for end in reach)])
    for end, effort in _rides(survey, dwarf, plan, here):
        if (saving := to_beat - effort) > LEAST_SAVING:
            reason = f"It is the quickest way to {plan.errand.task}, and the others can ride it too."
            yield Idea(step + saving, Deploy(dwarf.id, end, terms.ZIPLINE), reason)
    pits = ground(survey, terms.PIT) - survey.spaces_of(terms.ZIPLINE)
    brinks = (end for end in safe_ends(survey, dwarf) if not pits.isdisjoint(survey.grid.neighbours[end]))
    for start in brinks if play.actions_left(dwarf) > 1 else ():
        least = min((effort for _, effort in _rides(survey, dwarf, plan, start)), default=to_beat)
        if (saving := to_beat - 1 - least) > LEAST_SAVING:
            reason = f"A zipline from there crosses the pit, on the way to {plan.errand.task}."
            yield Idea(step + saving, Move(dwarf.id, start), reason)


def _rides(survey: Survey, dwarf: Piece, plan: Plan, start: Space) -> Iterator[tuple[Space, float]]:
    """Each space where a cable from `start` could end, and the whole errand's effort by way of it."""
    cost_map, length = cost_map_for(survey, dwarf), survey.play.box.gear[terms.ZIPLINE].range
    walkable = dwarf_network(survey, dwarf).passable
    for direction in DIRECTIONS:
        for space in covered(survey.grid, "cable", start, direction, length)[1:]:
            if space not in walkable and not (survey.terrain[space] == terms.PIT and survey.is_free(space)):
                break
            if survey.dwarf_can_stop(space):
                yield space, LAY_AND_RIDE + cost_map.effort_left(space, plan.stands)
