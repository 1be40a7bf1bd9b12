"""How the autopilot answers the rules' questions, and why."""

from collections.abc import Callable
from functools import partial

from flareboard.games.xcom.aids.autopilot import values
from flareboard.games.xcom.aids.autopilot.cards import reinforcements
from flareboard.games.xcom.play import XcomPlay
from flareboard.games.xcom.rules.squads import best_addition
from flareboard.games.xcom.terms import ELITE, EXHAUSTED
from flareboard.games.xcom.world import (
    BASE,
    CONTINENTS,
    FINAL_MISSION,
    LABS,
    MISSION,
    ORBIT,
    RESERVE,
    unit_for,
)
from flareboard.table.autopilot import Advice
from flareboard.table.questions import Option, Question
from flareboard.table.state import Piece, Space

# How much an EXALT marker hinders there, beside a continent with no UFO. None is one still face down.
_HINDRANCE: dict[Space | None, float] = {MISSION: 4, BASE: 3, ORBIT: 2.5, None: 2, LABS[0]: 1.5, LABS[1]: 1}
_POSTS: dict[Space | None, int] = {FINAL_MISSION: 4, MISSION: 3, BASE: 2}


def _peril(play: XcomPlay, option: Option) -> float:
    if option.space not in CONTINENTS:
        return 0
    return play.state.panic[option.space] + len(play.ufos(option.space))


def _hindrance(play: XcomPlay, option: Option) -> float:
    return _HINDRANCE.get(option.space, 1 + _peril(play, option) / 5 if option.space in CONTINENTS else 0)


def _added_hindrance(play: XcomPlay, option: Option) -> float:
    return -1 if option.space and play.exalt_markers(option.space) else _hindrance(play, option)


def _usefulness(play: XcomPlay, option: Option) -> float:
    unit = play.piece(option.id)
    is_posted = unit.at not in (RESERVE, None) and EXHAUSTED not in unit.conditions
    return _POSTS.get(unit.at, int(is_posted)) + 2 * (ELITE in unit.conditions)


def _gain_from_a_unit(play: XcomPlay, option: Option) -> float:
    return reinforcements(play, unit_for(option.id)).get(option.id, 0)


def _card_worth(play: XcomPlay, option: Option) -> float:
    return max(
        values.worth(play, owned.card.effects) for owned in play.upgrades() if owned.held.card == option.id
    )


# By topic: how options are rated, whether the highest is best, and why.
_RATINGS: dict[str, tuple[Callable[[XcomPlay, Option], float], bool, str]] = {
    **dict.fromkeys(("calm", "ufo"), (_peril, True, "Nowhere is in more peril, counting panic and UFOs.")),
    "continent": (_peril, False, "Nowhere is in less peril, counting panic and UFOs."),
    "exalt": (_added_hindrance, False, "A marker is least in the way there."),
    "remove-exalt": (_hindrance, True, "That marker is most in the way."),
    **dict.fromkeys(("lose", "crew"), (_usefulness, False, "It will be missed least.")),
    **dict.fromkeys(("promote", "ready"), (_usefulness, True, "It has the most important task.")),
    "redeploy-to": (_gain_from_a_unit, True, "One more unit gains most there."),
    "exhaust-card": (_card_worth, False, "It does least for us."),
    "ready-card": (_card_worth, True, "It does most for us."),
}


def best_answer(play: XcomPlay, question: Question) -> Advice[str]:
    options = question.options
    what, best, why = "Pick {}", options[0], "No other choice looks better."
    match question.topic:
        case topic if topic in _RATINGS:
            rating, highest, why = _RATINGS[topic]
            best = (max if highest else min)(options, key=partial(rating, play))
        case "redeploy":
            best, why = _reinforcement(play, options), "It is the best that can be spared."
        case "destruction":
            what, best, why = "{}", options[-1], "Credits are easier to spare than what would be lost."
        case "answer-roll":
            what, why = "Use {}", "It could better this roll."
        case "spend-successes":
            what, why = "{}", "The task comes before the EXALT markers."
    return Advice(best.id, what.format(best.label), why)


def _reinforcement(play: XcomPlay, options: list[Option]) -> Option:
    units: list[Piece] = [play.piece(option.id) for option in options]
    spare = [unit for unit in units if unit.at == RESERVE] or units
    gains = reinforcements(play, play.unit(units[0]).type)
    return options[units.index(best_addition(play, max(gains, key=gains.__getitem__), spare))]
