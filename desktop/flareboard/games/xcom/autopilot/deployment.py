"""How the autopilot spends its budget in the timed phase."""

from flareboard.games.xcom.actions.orders import AssignTech, Deploy, KeepCrisis, KeepMission, TakeFunds
from flareboard.games.xcom.autopilot.values import crisis_harm, mission_worth, tech_worth
from flareboard.games.xcom.play import XcomPlay
from flareboard.games.xcom.squads import best_addition, known_demands, strength
from flareboard.games.xcom.state import Prompt
from flareboard.games.xcom.tasks import tasks_done, tasks_on
from flareboard.games.xcom.terms import CRISES, ENEMIES, FUND, MISSIONS, ON_OFFER, TECH_HAND, TECHS, UnitType
from flareboard.games.xcom.world import (
    BASE,
    FINAL_MISSION,
    LABS,
    MISSION,
    ORBIT,
    POOL,
    RESERVE,
    room_on,
    spaces_opened_by,
    unit_for,
)
from flareboard.table.state import Space
from flareboard.table.steps import Action

SCIENTISTS_PER_LAB = dict(zip(LABS, (2, 1, 0), strict=True))
SQUAD_SIZE = 3
FUNDS_PER_ROUND = 2
MOST_KEPT_FOR_RECRUITS = 3
UNITS_WANTED: dict[UnitType, int] = {"soldier": 7, "interceptor": 5}


def next_order(play: XcomPlay, prompt: Prompt) -> Action[XcomPlay] | None:
    """None when the prompt can be finished."""
    match prompt.kind:
        case "crisis":
            crises = [held.card for held in play.cards_on(ON_OFFER, CRISES)]
            mildest = min(crises, key=lambda card: crisis_harm(play.box.crises[card]), default=None)
            return KeepCrisis(mildest) if mildest else None
        case "choose-mission":
            return _choose_mission(play)
        case "research-1" | "research-2" | "research-3":
            return _research(play, spaces_opened_by(prompt.kind)[0])
        case "deploy-squad":
            return _deploy_squad(play)
        case "defend-base":
            enemies = len(play.cards_on(BASE, ENEMIES))
            return _fill(play, BASE, enemies + 1) if enemies else None
        case "deploy-satellites":
            return _fill(play, ORBIT, len(play.ufos(ORBIT)))
        case "deploy-interceptors":
            return _scramble_interceptors(play)
        case "emergency-funding":
            wanted = min(play.state.tracks[FUND], _kept_for_recruits(play) - play.spare_credits)
            return TakeFunds(wanted) if wanted > 0 else None
    return None


def _allowance(play: XcomPlay) -> int:
    fund = play.state.tracks[FUND]
    from_fund = fund if play.state.final_mission_unlocked else min(fund, FUNDS_PER_ROUND)
    return play.spare_credits + from_fund


def _kept_for_recruits(play: XcomPlay) -> int:
    return min(MOST_KEPT_FOR_RECRUITS, sum(shortage(play, unit) for unit in UNITS_WANTED))


def shortage(play: XcomPlay, unit: UnitType) -> int:
    in_service = len(play.units(of=unit)) - len(play.units(POOL, of=unit))
    return max(0, UNITS_WANTED[unit] - in_service)


def _fill(play: XcomPlay, space: Space, wanted: int) -> Deploy | None:
    ready = play.ready_units(RESERVE, unit_for(space))
    if ready and len(play.units(space)) < min(wanted, room_on(space)) and _allowance(play) > 0:
        return Deploy(best_addition(play, space, play.distinct(ready)).id, space)
    return None


def _choose_mission(play: XcomPlay) -> KeepMission | None:
    offered = [held.card for held in play.cards_on(ON_OFFER, MISSIONS)]
    if not offered or (play.mission_card and tasks_done(play, MISSION)):
        return None
    return KeepMission(max(offered, key=lambda card: mission_worth(play.box.missions[card])))


def _research(play: XcomPlay, lab: Space) -> Action[XcomPlay] | None:
    wanted = SCIENTISTS_PER_LAB[lab]
    if play.cards_on(lab, TECHS):
        return _fill(play, lab, wanted)
    hand = [held.card for held in play.cards_on(TECH_HAND, TECHS)]
    if not wanted or not hand:
        return None
    return AssignTech(max(hand, key=lambda card: tech_worth(play.box.techs[card])), lab)


def _deploy_squad(play: XcomPlay) -> Deploy | None:
    final = play.state.final_mission_unlocked
    if final and (stragglers := play.units(MISSION)):
        return Deploy(stragglers[0].id, RESERVE)
    space = FINAL_MISSION if final else MISSION
    if not tasks_on(play, space):
        return None
    squad, next_task = play.units(space), known_demands(play, space)[:1]
    if len(squad) >= room_on(space) and not strength(play, next_task, squad):
        relief = [unit for unit in play.ready_units(RESERVE, "soldier") if strength(play, next_task, [unit])]
        return Deploy(squad[0].id, RESERVE) if relief else None
    return _fill(play, space, room_on(space) if final else SQUAD_SIZE)


def _scramble_interceptors(play: XcomPlay) -> Deploy | None:
    def urgency(continent: Space) -> float:
        ufos = len(play.ufos(continent))
        return (ufos + play.state.panic[continent] / 2) / (1 + len(play.units(continent)))

    if _allowance(play) <= _kept_for_recruits(play):
        return None
    raided = [continent for continent in play.standing_continents if play.ufos(continent)]
    for continent in sorted(raided, key=urgency, reverse=True):
        if order := _fill(play, continent, len(play.ufos(continent)) + 1):
            return order
    return None
