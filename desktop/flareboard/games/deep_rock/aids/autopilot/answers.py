"""Answers to the questions that the rules ask."""

from collections.abc import Callable, Mapping
from functools import partial

from flareboard.board.hexes import distance
from flareboard.games.deep_rock import terms
from flareboard.games.deep_rock.actions.supplies import deal_id
from flareboard.games.deep_rock.aids.autopilot.cards import effects_worth, merit
from flareboard.games.deep_rock.aids.autopilot.combat import hit_worth, is_quarry, shot_price, why_attack
from flareboard.games.deep_rock.aids.autopilot.friends import handovers, why_hand_over
from flareboard.games.deep_rock.aids.autopilot.satchels import blast_worth
from flareboard.games.deep_rock.aids.autopilot.shopping import shop_verdicts
from flareboard.games.deep_rock.aids.autopilot.threats import menace, why_feared
from flareboard.games.deep_rock.aids.autopilot.travel import last_step, obstacle_ahead, plan_for, progress
from flareboard.games.deep_rock.aids.autopilot.worth import PROGRESS, Reason, reason_text
from flareboard.games.deep_rock.rules.arsenal import guns
from flareboard.games.deep_rock.rules.attacks import endangered_by, figures_under
from flareboard.games.deep_rock.rules.combat import area_of
from flareboard.games.deep_rock.rules.digging import PICKAXE, job_on
from flareboard.games.deep_rock.rules.guns import ONE_BY_ONE, gun_attack
from flareboard.games.deep_rock.rules.rerolls import KEEP
from flareboard.games.deep_rock.rules.shooting import safest_turn
from flareboard.games.deep_rock.rules.survey import Survey
from flareboard.games.deep_rock.rules.turns import event_card
from flareboard.table.autopilot import Advice
from flareboard.table.play import LEAVE_TO_LUCK
from flareboard.table.questions import Option, Question
from flareboard.table.state import Piece, Space
from flareboard.table.wording import sentence

Verdicts = Mapping[str, tuple[float, Reason]]  # Each option's worth. One that is left out is worth nothing.

JOBS = {
    "hack": (3.0, "It turns the turrets to the team's side."),
    "mine": (0.8, "Minerals pay for supplies."),
    "wreck": (3.0, "The mission needs it destroyed."),
    "harvest": (0.5, "It is free for the taking."),
    "fell": (0.2, "A stalagmite may yield a mineral."),
    "dig": (-0.1, "Every other use is worse."),
}
FRIENDLY_FIRE = 3.0
WORST_BLAST = 2  # No free shot is worth a blast that could knock a Dwarf out.
INDIFFERENT = "No other choice looks better."


def best_answer(survey: Survey, question: Question) -> Advice[str]:
    """A question that makes little difference gets its first option."""
    judge = JUDGES.get(question.topic)
    verdicts = judge(survey, question.options) if judge else {}
    best = max(question.options, key=lambda option: verdicts.get(option.id, (0,))[0])
    _, reason = verdicts.get(best.id, (0, PASSES.get(question.topic, INDIFFERENT)))
    what = f"Move to {best.space}" if question.topic == "free move" and best.space else best.label
    return Advice(best.id, what, reason_text(reason), (best.space,) if best.space else ())


def _spaces(options: list[Option]) -> dict[str, Space]:
    return {option.id: option.space for option in options if option.space}


def _deposit(survey: Survey, options: list[Option]) -> Verdicts:
    return {LEAVE_TO_LUCK: (1, "Naming a mineral would be cheating.")}


def _event(survey: Survey, options: list[Option]) -> Verdicts:
    play, verdicts = survey.play, {}
    deck = terms.EVENTS if play.state.decks[terms.EVENTS].in_play else terms.CARETAKER_EVENTS
    for number, choice in enumerate(event_card(play, deck, play.state.decks[deck].in_play[-1]).choices):
        gain = effects_worth(survey, play.active, choice.effects)
        why = merit(survey, play.active, choice.effects) if gain > 0 else "it costs the team least just now"
        verdicts[str(number)] = gain, f"{sentence(why)}."
    return verdicts


def _reaction(survey: Survey, options: list[Option]) -> Verdicts:
    play, verdicts = survey.play, {}
    armed = {gun.id: (dwarf, gun) for dwarf in play.dwarves for gun in guns(play, dwarf)}
    for option_id, aim in _spaces(options).items():
        dwarf, gun = armed[option_id.split()[0]]
        area = area_of(play.grid, gun.attack, aim, safest_turn(survey, gun.attack, aim))
        origin, victims = play.space_of(dwarf), figures_under(survey, area)
        gain = sum(hit_worth(survey, dwarf, origin, gun.attack, victim) for victim in victims)
        verdicts[option_id] = gain - shot_price(gun), partial(why_attack, survey, origin, gun.attack, victims)
    return verdicts


def _guns(survey: Survey, options: list[Option]) -> Verdicts:
    return {ONE_BY_ONE: (1, "Each gun can then take the best target that is left.")}


def _gun_reaction(survey: Survey, options: list[Option]) -> Verdicts:
    play, verdicts = survey.play, {}
    for option in (option for option in options if option.path):
        gun, enemy = survey.figures[option.path[0]], play.piece(option.id)
        origin, attack = play.space_of(gun), gun_attack(play, gun)
        gain = hit_worth(survey, gun, origin, attack, enemy)
        if any(play.is_dwarf(f) and (f.health or 0) <= WORST_BLAST for f in endangered_by(survey, enemy)):
            gain = -PROGRESS
        elif enemy.kind == terms.CARETAKER and not play.state.turn.ending:
            gain = -PROGRESS  # The turn's one attack is kept for a Dwarf's heavier gun.
        verdicts[option.id] = gain or -PROGRESS, partial(why_attack, survey, origin, attack, [enemy])
    return verdicts


def _reroll(survey: Survey, options: list[Option]) -> Verdicts:
    """The rules list a blank first where rerolling it is the usual thing."""
    return {} if options[0].id == KEEP else {options[0].id: (1, "A blank cannot come out worse.")}


def _take_back(survey: Survey, options: list[Option]) -> Verdicts:
    verdicts = {}
    for option_id, space in _spaces(options).items():
        lit = sum(bool(survey.enemy_on(near)) for near in survey.grid.within(space, 1))
        verdicts[option_id] = -lit, "It has the fewest enemies by it."
    return verdicts


def _worst_enemy(survey: Survey, options: list[Option]) -> Verdicts:
    verdicts = {}
    for option_id, space in _spaces(options).items():
        enemy = survey.figures[space]
        wanted = is_quarry(survey.play, enemy)
        why = "the mission wants it destroyed" if wanted else why_feared(survey, enemy)
        gain = menace(survey, enemy) + wanted - FRIENDLY_FIRE * len(endangered_by(survey, enemy))
        verdicts[option_id] = gain, f"It is the worst of them: {why}."
    return verdicts


def _farthest_off(survey: Survey, options: list[Option]) -> Verdicts:
    team = [survey.play.space_of(dwarf) for dwarf in survey.play.dwarves]
    gaps = {i: sum(distance(space, dwarf) for dwarf in team) for i, space in _spaces(options).items()}
    if len(set(gaps.values())) == 1:
        return {}
    return {option_id: (gap, "That keeps it farthest from the team.") for option_id, gap in gaps.items()}


def _free_move(survey: Survey, options: list[Option]) -> Verdicts:
    dwarf = survey.figures[options[-1].path[0]]
    gains = progress(survey, dwarf, list(_spaces(options).values()))
    return {end: last_step(survey, dwarf, end, gain) for end, gain in gains.items()}


def _second_hit(survey: Survey, options: list[Option]) -> Verdicts:
    play, spaces = survey.play, set(_spaces(options).values())
    is_dwarfs = play.bosco is None or spaces.issubset(play.grid.neighbours[play.space_of(play.active)])
    miner = play.bosco if play.bosco and not is_dwarfs else play.active
    return {space: _job_verdict(survey, miner, space) for space in spaces}


def _job_verdict(survey: Survey, miner: Piece, space: Space) -> tuple[float, Reason]:
    play, job = survey.play, job_on(survey, miner, space)
    if job == "attack":
        enemy = survey.figures[space]
        gain = hit_worth(survey, miner, play.space_of(miner), PICKAXE, enemy)
        return gain, lambda: f"The hit is free, and {why_feared(survey, enemy)}."
    if plan := plan_for(survey, miner):
        if space in (getattr(deed, "target", None) for deed in plan.errand.deeds):
            return PROGRESS, f"{sentence(plan.errand.motive)}."
        if space == obstacle_ahead(survey, miner):
            return PROGRESS, f"It clears the way to {plan.errand.task}."
    return JOBS.get(job or "", (0, INDIFFERENT))


def _sticky(survey: Survey, options: list[Option]) -> Verdicts:
    """The victim is hit wherever it runs, so only its neighbours there count."""
    play, victim = survey.play, survey.figures[options[0].path[0]]
    verdicts = {}
    for option_id, end in _spaces(options).items():
        beside = [
            other for other in figures_under(survey, survey.grid.neighbours[end]) if other is not victim
        ]
        gain = sum(menace(survey, other) if play.is_hostile(other) else -FRIENDLY_FIRE for other in beside)
        verdicts[option_id] = gain, "The blast does most to the enemy there, and least to the team."
    return verdicts


def _satchel_charge(survey: Survey, options: list[Option]) -> Verdicts:
    set_off, wait = options
    if any(blast_worth(survey, charge) > 0 for charge in survey.pieces_of(terms.SATCHEL_CHARGE)):
        return {set_off.id: (1, "The blast would hurt the enemy more than the team.")}
    return {wait.id: (1, "The blast would do no more good than harm.")}


def _trade(survey: Survey, options: list[Option]) -> Verdicts:
    play, dwarf = survey.play, survey.play.active
    spaces = {space for option in options for space in option.path}
    return {
        deal_id(each.ammo, giving=each.giver is dwarf): (each.worth, why_hand_over(play, each))
        for partner in play.dwarves
        if partner.at in spaces
        for each in handovers(play, dwarf, partner)
    }


def _drill(survey: Survey, options: list[Option]) -> Verdicts:
    play = survey.play
    ahead = {space: dwarf for dwarf in play.dwarves if (space := obstacle_ahead(survey, dwarf))}
    return {space: (PROGRESS, f"It is in {play.the(dwarf)}'s way.") for space, dwarf in ahead.items()}


JUDGES: dict[str, Callable[[Survey, list[Option]], Verdicts]] = {
    "deposit": _deposit,
    "event": _event,
    "shop": shop_verdicts,
    "reaction": _reaction,
    "strike": _worst_enemy,
    "gun target": _worst_enemy,
    "guns": _guns,
    "gun reaction": _gun_reaction,
    "reroll": _reroll,
    "take back": _take_back,
    "route": _farthest_off,
    "exit": _farthest_off,
    "flee": _farthest_off,
    "free move": _free_move,
    "second hit": _second_hit,
    "drill": _drill,
    "trade": _trade,
    "sticky": _sticky,
    terms.SATCHEL_CHARGE: _satchel_charge,
}
# Why the option that no judge has weighed is taken.
PASSES = {
    "event": "The offer is not worth its price.",
    "reaction": "No shot is worth its ammo.",
    "free move": "No space within reach is better than this one.",
    "second hit": "Nothing beside him is worth hitting.",
    "reroll": "A reroll could as well come out worse.",
    "gun reaction": "No shot would do more good than harm.",
    "trade": "The ammo is fairly shared.",
    "ammo": "The other weapon keeps its own.",
    "pattern": "That covers the fewest friends, and then the most enemies.",
    "payment": "The mission needs the Nitra.",
    "station": "It is the nearer.",
    "scare": "It then misses its next activation.",
    "share hits": "One hit alone would not kill it.",
}
