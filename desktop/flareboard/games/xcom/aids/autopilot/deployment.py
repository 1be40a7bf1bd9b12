"""How the autopilot spends its budget in the timed phase."""

from flareboard.games.xcom.actions.orders import AssignTech, Deploy, KeepCrisis, KeepMission, TakeFunds
from flareboard.games.xcom.aids.autopilot.values import crisis_harm, mission_worth, tech_worth
from flareboard.games.xcom.play import XcomPlay
from flareboard.games.xcom.rules.squads import best_addition, known_demands, strength
from flareboard.games.xcom.rules.tasks import tasks_done, tasks_on
from flareboard.games.xcom.state import Prompt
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
from flareboard.table.autopilot import Advice
from flareboard.table.state import Piece, Space
from flareboard.table.steps import AnyAction
from flareboard.table.unnamed import naming_advice
from flareboard.table.wording import counted

SCIENTISTS_PER_LAB = dict(zip(LABS, (2, 1, 0), strict=True))
SQUAD_SIZE = 3
FUNDS_PER_ROUND = 2
MOST_KEPT_FOR_RECRUITS = 3
UNITS_WANTED: dict[UnitType, int] = {"soldier": 7, "interceptor": 5}

Order = Advice[AnyAction]


def next_order(play: XcomPlay, prompt: Prompt) -> Order | None:
    """None when the prompt can be finished."""
    if order := _about_unnamed_cards(play, prompt):
        return order
    match prompt.kind:
        case "crisis":
            return _choose_crisis(play)
        case "choose-mission":
            return _choose_mission(play)
        case "research-1" | "research-2" | "research-3":
            return _research(play, spaces_opened_by(prompt.kind)[0])
        case "deploy-squad":
            return _deploy_squad(play)
        case "defend-base":
            enemies = len(play.all_cards_on(BASE, ENEMIES))
            why = f"The base holds {counted(enemies, 'enemy', 'enemies')}: a soldier for each, and one more."
            return _fill(play, BASE, enemies + 1, why) if enemies else None
        case "deploy-satellites":
            ufos = len(play.ufos(ORBIT))
            return _fill(play, ORBIT, ufos, f"Orbit has {counted(ufos, 'UFO')}: a satellite for each.")
        case "deploy-interceptors":
            return _scramble_interceptors(play)
        case "emergency-funding":
            return _take_funds(play)
    return None


def _about_unnamed_cards(play: XcomPlay, prompt: Prompt) -> Order | None:
    """The autopilot has to be told the real cards that this prompt's decision is about."""
    places = [space for space in spaces_opened_by(prompt.kind) if space in (*LABS, BASE, MISSION)]
    if places and places[0] in LABS:
        is_idle = SCIENTISTS_PER_LAB[places[0]] and not play.all_cards_on(places[0], TECHS)
        places = [TECH_HAND] if is_idle else []
    orders = (order for place in (ON_OFFER, *places) for order in naming_advice(play, play.holder(place)))
    return next(orders, None)


def why_finished(play: XcomPlay, prompt: Prompt) -> str:
    """Why `next_order` has none."""
    spaces = spaces_opened_by(prompt.kind)
    if prompt.kind == "emergency-funding":
        return "The fund is best kept for later." if play.state.tracks[FUND] else "The fund is empty."
    if prompt.kind == "choose-mission" and play.mission_card:
        return "The mission in hand is already under way."
    if not spaces:
        return "Nothing here needs doing."
    if not play.ready_units(RESERVE, unit_for(spaces[0])):
        return f"The reserve has no ready {unit_for(spaces[0])} left."
    if _allowance(play) <= 0:
        return "The budget will stretch no further."
    return "The credits are better spent elsewhere."


def _allowance(play: XcomPlay) -> int:
    fund = play.state.tracks[FUND]
    from_fund = fund if play.state.final_mission_unlocked else min(fund, FUNDS_PER_ROUND)
    return play.spare_credits + from_fund


def _kept_for_recruits(play: XcomPlay) -> int:
    return min(MOST_KEPT_FOR_RECRUITS, sum(shortage(play, unit) for unit in UNITS_WANTED))


def shortage(play: XcomPlay, unit: UnitType) -> int:
    in_service = len(play.units(of=unit)) - len(play.units(POOL, of=unit))
    return max(0, UNITS_WANTED[unit] - in_service)


def _fill(play: XcomPlay, space: Space, wanted: int, why: str) -> Order | None:
    ready = play.ready_units(RESERVE, unit_for(space))
    if ready and len(play.units(space)) < min(wanted, room_on(space)) and _allowance(play) > 0:
        unit = best_addition(play, space, play.distinct(ready))
        return Advice(Deploy(unit.id, space), f"{play.name_of(unit)} to {space}", why, (space,))
    return None


def _recall(play: XcomPlay, unit: Piece, why: str) -> Order:
    return Advice(Deploy(unit.id, RESERVE), f"{play.name_of(unit)} back to the reserve", why)


def _take_funds(play: XcomPlay) -> Order | None:
    wanted = min(play.state.tracks[FUND], _kept_for_recruits(play) - play.spare_credits)
    if wanted <= 0:
        return None
    overspent = play.spare_credits < 0
    why = "The budget is overspent, which would raise panic." if overspent else "It will pay for recruits."
    return Advice(TakeFunds(wanted), f"Take {counted(wanted, 'credit')} from the fund", why)


def _choose_crisis(play: XcomPlay) -> Order | None:
    offered = [held.card for held in play.cards_on(ON_OFFER, CRISES)]
    if not offered:
        return None
    mildest = min(offered, key=lambda card: crisis_harm(play.box.crises[card]))
    what = f"Accept {play.box.crises[mildest].name}"
    return Advice(KeepCrisis(mildest), what, "The other crisis looks at least as harmful.")


def _choose_mission(play: XcomPlay) -> Order | None:
    offered = [held.card for held in play.cards_on(ON_OFFER, MISSIONS)]
    if not offered or (play.mission_card and tasks_done(play, MISSION)):
        return None
    best = max(offered, key=lambda card: mission_worth(play.box.missions[card]))
    what = f"Take on {play.box.missions[best].name}"
    return Advice(KeepMission(best), what, "It gives the most reward for its difficulty.", (MISSION,))


def _research(play: XcomPlay, lab: Space) -> Order | None:
    wanted = SCIENTISTS_PER_LAB[lab]
    if project := play.all_cards_on(lab, TECHS):
        why = f"{play.card_name(project[0])} is worth {counted(wanted, 'scientist')} a round."
        return _fill(play, lab, wanted, why)
    hand = [held.card for held in play.cards_on(TECH_HAND, TECHS)]
    if not wanted or not hand:
        return None
    best = max(hand, key=lambda card: tech_worth(play.box.techs[card]))
    what = f"Research {play.box.techs[best].name} in {lab}"
    return Advice(AssignTech(best, lab), what, "No tech in hand does more for its cost.", (lab,))


def _deploy_squad(play: XcomPlay) -> Order | None:
    final = play.state.final_mission_unlocked
    if final and (stragglers := play.units(MISSION)):
        return _recall(play, stragglers[0], "The final mission needs every soldier.")
    space = FINAL_MISSION if final else MISSION
    if not tasks_on(play, space):
        return None
    squad, next_task = play.units(space), known_demands(play, space)[:1]
    if len(squad) >= room_on(space) and not strength(play, next_task, squad):
        relief = [unit for unit in play.ready_units(RESERVE, "soldier") if strength(play, next_task, [unit])]
        return _recall(play, squad[0], "Nobody in the squad can roll for the next task.") if relief else None
    size = room_on(space) if final else SQUAD_SIZE
    return _fill(play, space, size, f"It takes {size} soldiers, and this one suits its tasks best.")


def _scramble_interceptors(play: XcomPlay) -> Order | None:
    def urgency(continent: Space) -> float:
        ufos = len(play.ufos(continent))
        return (ufos + play.state.panic[continent] / 2) / (1 + len(play.units(continent)))

    if _allowance(play) <= _kept_for_recruits(play):
        return None
    raided = [continent for continent in play.standing_continents if play.ufos(continent)]
    for continent in sorted(raided, key=urgency, reverse=True):
        ufos, panic = len(play.ufos(continent)), play.state.panic[continent]
        why = f"With {counted(ufos, 'UFO')} and panic at {panic}, it needs cover most."
        if order := _fill(play, continent, ufos + 1, why):
            return order
    return None
