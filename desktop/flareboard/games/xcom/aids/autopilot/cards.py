"""When the autopilot uses an asset or a tech."""

from flareboard.games.xcom import effects as do
from flareboard.games.xcom.aids.autopilot import values
from flareboard.games.xcom.aids.autopilot.prospects import worth_by_number
from flareboard.games.xcom.play import Owned, XcomPlay
from flareboard.games.xcom.rules.attempts import open_tasks
from flareboard.games.xcom.rules.crises import crisis_pool
from flareboard.games.xcom.rules.director import CLOSING, DEPLOYMENTS
from flareboard.games.xcom.rules.research import salvage
from flareboard.games.xcom.rules.tasks import Task, current_task
from flareboard.games.xcom.rules.units import openings
from flareboard.games.xcom.rules.upgrades import has_effect
from flareboard.games.xcom.state import Prompt
from flareboard.games.xcom.terms import FIGHTS, FUND, THREAT, UnitType
from flareboard.games.xcom.world import BASE, FINAL_MISSION, RESERVE, SKIES
from flareboard.table.state import Space
from flareboard.table.unnamed import UNNAMED

WORTH_A_MOVE = 0.5  # Credits
HARMFUL_CRISIS = 1.5


def why_use(play: XcomPlay, owned: Owned, *, would_stop: bool) -> str | None:
    """None keeps the card for later. `would_stop` is whether it has no roll that it wants to make."""
    if has_effect(owned.card, do.DrawTechs, do.ByHand) and not has_effect(owned.card, do.ReadyUnits):
        return None
    if play.state.prompt:
        return _at_prompt(play, owned, play.state.prompt)
    return _in_resolution(play, owned, current_task(play), would_stop)


def _at_prompt(play: XcomPlay, owned: Owned, prompt: Prompt) -> str | None:
    card, seen = owned.card, play.state.prompts_seen
    is_closing = prompt.kind in CLOSING
    if card.credit_cost:
        means = play.spare_credits + (play.state.tracks[FUND] if prompt.kind == "emergency-funding" else 0)
        pays_well = values.worth(play, card.effects) >= card.credit_cost and means >= card.credit_cost
        return "It is worth more than it costs." if is_closing and pays_well else None
    if has_effect(card, do.RevealExalt) and not has_effect(card, do.RemoveExalt):
        is_due = any(cue.kind == "exalt-marker" for cue in play.state.upcoming)
        return "A marker is to be drawn, and a harmless one may turn up." if is_due else None
    if has_effect(card, do.DivertUfos):
        is_time = prompt.kind == "deploy-satellites" or (is_closing and "deploy-satellites" not in seen)
        return "A UFO is cheaper to fight in orbit." if is_time else None
    if has_effect(card, do.GainCredits, do.ReadyUnits, do.RecruitUnits, do.BuildMec, do.DestroyUfos):
        can_wait = bool(card.crew) or has_effect(card, do.DestroyUfos)
        is_time = is_closing or prompt.kind in DEPLOYMENTS or not can_wait
        return "The deployments can make use of it." if is_time else None
    return "Everyone is deployed, so its cost can be spared." if is_closing else None


def _in_resolution(play: XcomPlay, owned: Owned, task: Task | None, would_stop: bool) -> str | None:
    card, effect = owned.card, owned.card.effects[0]
    match effect:
        case do.RedeployUnits(unit=unit):
            gain = max(reinforcements(play, unit).values(), default=0)
            is_worth_it = play.ready_units(RESERVE, unit) and gain >= WORTH_A_MOVE
            return "A unit that joins after the audit costs nothing." if is_worth_it else None
        case do.CancelCrisis():
            top = crisis_pool(play)[0].card
            is_bad = top == UNNAMED or values.crisis_harm(play, play.box.crises[top]) >= HARMFUL_CRISIS
            return "The next crisis is a harmful one." if is_bad else None
        case do.DestroyUfos(amount):
            left = sum(len(play.ufos(space)) for space in SKIES)
            is_last_chance = task is None and play.state.stage == card.used_in[-1]
            return "No roll is left for these UFOs." if is_last_chance and left >= amount else None
        case do.LowerThreat(amount):
            is_whole = play.state.tracks[THREAT] - amount >= play.box.tracks[THREAT].low
            return "The threat has risen." if task and task.missing and (is_whole or would_stop) else None
        case do.AddDice() | do.AddSuccesses():
            return _for_task(play, owned, task, would_stop) if task and task.missing else None
    return "This is its first chance to help."


def _for_task(play: XcomPlay, owned: Owned, task: Task, would_stop: bool) -> str | None:
    card, effect = owned.card, owned.card.effects[0]
    if isinstance(effect, do.AddDice) and would_stop:
        return None
    if card.single_use and isinstance(effect, do.Counted) and effect.amount > task.missing:
        return None
    if card.salvage_cost and play.state.stage not in FIGHTS and len(salvage(play)) <= card.salvage_cost:
        return None  # The last salvage may save a squad.
    saved_for_the_end = task.space == BASE and "final-mission" in card.used_in and play.units(FINAL_MISSION)
    if saved_for_the_end and values.damage_cost(play, len(open_tasks(play))) < values.DEFEAT:
        return None
    later = {space for space, _ in open_tasks(play) if space in SKIES}
    if any(len(play.ufos(space)) > task.missing for space in later):
        return None
    return "No task still to come needs it more."


def reinforcements(play: XcomPlay, unit: UnitType) -> dict[Space, float]:
    """What one more unit would add to each task that it could join."""
    gains = {}
    for space in openings(play, unit):
        *_, without, with_it = worth_by_number(play, space, len(play.ready_units(space)) + 1)
        gains[space] = with_it - without
    return gains
