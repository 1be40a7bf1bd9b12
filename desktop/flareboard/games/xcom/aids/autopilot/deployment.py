"""The autopilot's orders at each prompt of the timed phase."""

from flareboard.games.xcom.actions.orders import AssignTech, Deploy, KeepCrisis, KeepMission, TakeFunds
from flareboard.games.xcom.aids.autopilot.budget import shares
from flareboard.games.xcom.aids.autopilot.prospects import worth_by_number, worth_of_mission
from flareboard.games.xcom.aids.autopilot.values import crisis_harm, tech_worth
from flareboard.games.xcom.play import XcomPlay
from flareboard.games.xcom.rules.squads import best_addition, known_demands, strength
from flareboard.games.xcom.rules.tasks import tasks_on
from flareboard.games.xcom.state import Prompt
from flareboard.games.xcom.terms import CRISES, ENEMIES, FUND, MISSIONS, ON_OFFER, TECH_HAND, TECHS
from flareboard.games.xcom.world import (
    BASE,
    CONTINENTS,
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

WORTH_RESEARCHING = 1.0  # Credits for each success.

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
        case "defend-base" | "deploy-satellites" | "deploy-interceptors":
            return _send_share(play, *spaces_opened_by(prompt.kind))
        case "emergency-funding":
            return _take_funds(play)
    return None


def _about_unnamed_cards(play: XcomPlay, prompt: Prompt) -> Order | None:
    """The autopilot has to be told the real cards that this prompt's decision is about."""
    places = [space for space in spaces_opened_by(prompt.kind) if space in (*LABS, BASE, MISSION)]
    if places and places[0] in LABS:
        is_idle = not play.all_cards_on(places[0], TECHS)
        places = [TECH_HAND] if is_idle else []
    orders = (order for place in (ON_OFFER, *places) for order in naming_advice(play, play.holder(place)))
    return next(orders, None)


def why_finished(play: XcomPlay, prompt: Prompt) -> str:
    """Why `next_order` has none."""
    spaces = spaces_opened_by(prompt.kind)
    if prompt.kind == "emergency-funding":
        return "The fund is best kept for later." if play.state.tracks[FUND] else "The fund is empty."
    if prompt.kind == "choose-mission" and play.mission_card:
        return "The mission in hand is the better prospect."
    if not spaces:
        return "Nothing here needs doing."
    if not play.ready_units(RESERVE, unit_for(spaces[0])):
        return f"The reserve has no ready {unit_for(spaces[0])} left."
    if play.spare_credits <= 0:
        return "The budget will stretch no further."
    return "The credits are better left for the other tasks, or for recruits."


def _send_share(play: XcomPlay, *spaces: Space) -> Order | None:
    plan = shares(play)
    if (space := next((space for space in spaces if plan[space]), None)) is None:
        return None
    unit = best_addition(play, space, play.distinct(play.ready_units(RESERVE, unit_for(space))))
    if Deploy(unit.id, space).refusal(play):
        return None
    wanted = counted(len(play.units(space)) + plan[space], unit_for(space))
    why = f"{_at_stake(play, space)} worth {wanted}, after the other tasks' share of the budget."
    return Advice(Deploy(unit.id, space), f"{play.name_of(unit)} to {space}", why, (space,))


def _at_stake(play: XcomPlay, space: Space) -> str:
    if space in CONTINENTS:
        return f"With {counted(len(play.ufos(space)), 'UFO')} and panic at {play.state.panic[space]}, it is"
    if space == ORBIT:
        return f"With {counted(len(play.ufos(space)), 'UFO')} there now, it is"
    if space == BASE:
        return f"With {counted(len(play.all_cards_on(BASE, ENEMIES)), 'enemy', 'enemies')} there now, it is"
    return "The project is" if space in LABS else "The mission is"


def _recall(play: XcomPlay, unit: Piece, why: str) -> Order:
    return Advice(Deploy(unit.id, RESERVE), f"{play.name_of(unit)} back to the reserve", why)


def _take_funds(play: XcomPlay) -> Order | None:
    wanted = min(play.state.tracks[FUND], shares(play)[POOL] - play.spare_credits)
    if wanted <= 0:
        return None
    overspent = play.spare_credits < 0
    why = "The budget is overspent, which would raise panic." if overspent else "It will pay for recruits."
    return Advice(TakeFunds(wanted), f"Take {counted(wanted, 'credit')} from the fund", why)


def _choose_crisis(play: XcomPlay) -> Order | None:
    offered = [held.card for held in play.cards_on(ON_OFFER, CRISES)]
    if not offered:
        return None
    mildest = min(offered, key=lambda card: crisis_harm(play, play.box.crises[card]))
    what = f"Accept {play.box.crises[mildest].name}"
    return Advice(KeepCrisis(mildest), what, "The other crisis looks at least as harmful.")


def _choose_mission(play: XcomPlay) -> Order | None:
    offered = [held.card for held in play.cards_on(ON_OFFER, MISSIONS)]
    squad = room_on(MISSION)
    worths = {card: worth_of_mission(play, play.box.missions[card], squad) for card in offered}
    if not offered or worth_by_number(play, MISSION, squad)[-1] >= max(worths.values()):
        return None
    best = max(offered, key=worths.__getitem__)
    what = f"Take on {play.box.missions[best].name}"
    return Advice(KeepMission(best), what, "It gives the most reward for its difficulty.", (MISSION,))


def _research(play: XcomPlay, lab: Space) -> Order | None:
    if play.all_cards_on(lab, TECHS):
        return _send_share(play, lab)
    hand = {held.card: play.box.techs[held.card] for held in play.cards_on(TECH_HAND, TECHS)}
    worths = {card: tech_worth(play, tech) / tech.research for card, tech in hand.items()}
    if max(worths.values(), default=0) < WORTH_RESEARCHING * (1 + LABS.index(lab)):
        return None
    best = max(worths, key=worths.__getitem__)
    what = f"Research {hand[best].name} in {lab}"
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
    return _send_share(play, space)
