"""Answers to the questions that the rules ask."""

from collections.abc import Callable, Mapping

from flareboard.games.deep_rock import terms
from flareboard.games.deep_rock.arsenal import guns
from flareboard.games.deep_rock.autopilot.cards import effects_worth
from flareboard.games.deep_rock.autopilot.combat import hit_worth, is_quarry, shot_price
from flareboard.games.deep_rock.autopilot.threats import danger, menace
from flareboard.games.deep_rock.autopilot.travel import obstacle_ahead, plan_for, progress
from flareboard.games.deep_rock.combat import area_of
from flareboard.games.deep_rock.rules.attacks import figures_under
from flareboard.games.deep_rock.rules.digging import PICKAXE, job_on
from flareboard.games.deep_rock.rules.shooting import safest_turn
from flareboard.games.deep_rock.rules.turns import event_card
from flareboard.games.deep_rock.survey import Survey
from flareboard.table.questions import Option, Question
from flareboard.table.state import Piece, Space

Worths = Mapping[str, float]  # By option. One that is left out is worth nothing.

JOBS = {"hack": 3.0, "mine": 0.8, "harvest": 0.5, "dig": -0.1, "fell": 0.2}


def best_answer(survey: Survey, question: Question) -> str:
    """A question that makes little difference gets its first option."""
    judge = JUDGES.get(question.topic)
    worths = judge(survey, question.options) if judge else {}
    return max(question.options, key=lambda option: worths.get(option.id, 0)).id


def _spaces(options: list[Option]) -> dict[str, Space]:
    return {option.id: option.space for option in options if option.space}


def _event(survey: Survey, options: list[Option]) -> Worths:
    play = survey.play
    deck = terms.EVENTS if play.state.decks[terms.EVENTS].in_play else terms.CARETAKER_EVENTS
    choices = event_card(play, deck, play.state.decks[deck].in_play[-1]).choices
    return {str(n): effects_worth(survey, play.active, choice.effects) for n, choice in enumerate(choices)}


def _reaction(survey: Survey, options: list[Option]) -> Worths:
    play, worths = survey.play, {}
    armed = {gun.id: (dwarf, gun) for dwarf in play.dwarves for gun in guns(play, dwarf)}
    for option_id, aim in _spaces(options).items():
        dwarf, gun = armed[option_id.split()[0]]
        area = area_of(play.grid, gun.attack, aim, safest_turn(survey, gun.attack, aim))
        origin, victims = play.space_of(dwarf), figures_under(survey, area)
        gain = sum(hit_worth(survey, dwarf, origin, gun.attack, victim) for victim in victims)
        worths[option_id] = gain - shot_price(gun)
    return worths


def _strike(survey: Survey, options: list[Option]) -> Worths:
    enemies = {option_id: survey.figures[space] for option_id, space in _spaces(options).items()}
    return {i: menace(survey, enemy) + is_quarry(survey.play, enemy) for i, enemy in enemies.items()}


def _free_move(survey: Survey, options: list[Option]) -> Worths:
    start = options[-1].path[0]
    dwarf = survey.figures[start]
    gains = progress(survey, dwarf, list(_spaces(options).values()))
    danger_here = danger(survey, dwarf, start)
    return {end: gain + danger_here - danger(survey, dwarf, end) for end, gain in gains.items()}


def _second_hit(survey: Survey, options: list[Option]) -> Worths:
    play, spaces = survey.play, set(_spaces(options).values())
    is_dwarfs = play.bosco is None or spaces.issubset(play.grid.neighbours[play.space_of(play.active)])
    miner = play.bosco if play.bosco and not is_dwarfs else play.active
    return {space: _job_worth(survey, miner, space) for space in spaces}


def _job_worth(survey: Survey, miner: Piece, space: Space) -> float:
    play, plan, job = survey.play, plan_for(survey, miner), job_on(survey, miner, space)
    if job == "attack":
        return hit_worth(survey, miner, play.space_of(miner), PICKAXE, survey.figures[space])
    wanted = [getattr(deed, "target", None) for deed in plan.errand.deeds] if plan else []
    if space in (*wanted, obstacle_ahead(survey, miner)):
        return 1
    return JOBS.get(job or "", 0)


def _drill(survey: Survey, options: list[Option]) -> Worths:
    return {space: 1 for dwarf in survey.play.dwarves if (space := obstacle_ahead(survey, dwarf))}


JUDGES: dict[str, Callable[[Survey, list[Option]], Worths]] = {
    "event": _event,
    "reaction": _reaction,
    "strike": _strike,
    "free move": _free_move,
    "second hit": _second_hit,
    "drill": _drill,
}
