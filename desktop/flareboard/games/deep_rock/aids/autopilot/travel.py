"""Sharing out the errands, and taking the next step on one."""

from collections.abc import Callable, Iterator
from functools import partial
from math import inf
from typing import NamedTuple

from flareboard.games.deep_rock import terms
from flareboard.games.deep_rock.actions import Deploy, Move, Pickaxe
from flareboard.games.deep_rock.aids.autopilot import worth
from flareboard.games.deep_rock.aids.autopilot.combat import QUARRY_WOUND, best_attack_from, is_quarry
from flareboard.games.deep_rock.aids.autopilot.friends import covering
from flareboard.games.deep_rock.aids.autopilot.goals import DELIVERY, Errand, errands, haste, rescues
from flareboard.games.deep_rock.aids.autopilot.orders import placed
from flareboard.games.deep_rock.aids.autopilot.routes import cost_map_for
from flareboard.games.deep_rock.aids.autopilot.supplies import detours
from flareboard.games.deep_rock.aids.autopilot.threats import best_left_asleep, danger, menace, why_safer
from flareboard.games.deep_rock.aids.autopilot.worth import Idea
from flareboard.games.deep_rock.rules.attacks import protection
from flareboard.games.deep_rock.rules.movement import dwarf_reach
from flareboard.games.deep_rock.rules.survey import Survey, memoized
from flareboard.table.state import Piece, Space
from flareboard.table.wording import sentence

MOVE_COST = 0.05  # What any move costs, so that a figure with nowhere to go stays put.
ROUNDING = 1e-9  # So that a bound never rules out an equal bid.


class Plan(NamedTuple):
    effort: float
    stands: frozenset[Space]
    errand: Errand

    @property
    def bid(self) -> float:
        return self.effort + self.errand.delay


@memoized
def plan_for(survey: Survey, figure: Piece) -> Plan | None:
    """Whoever is nearest to an errand gets it, and the rest choose among what is left."""
    play, claimed = survey.play, set[str]()
    team = {each.id: each for each in play.dwarves_and_bosco if play.is_conscious(each)}
    if figure.id not in team:
        return None
    while (own := _best_plan(survey, figure, claimed)) and own.errand.claim:
        plans = {
            bidder: plan
            for bidder, each in team.items()
            if (plan := own if bidder == figure.id else _best_plan(survey, each, claimed, own.bid))
        }
        winner, plan = min(plans.items(), key=lambda item: item[1].bid)
        if winner == figure.id:
            break
        del team[winner]
        claimed |= {plan.errand.claim} - {""}
    return own


def _best_plan(survey: Survey, figure: Piece, claimed: set[str], to_beat: float = inf) -> Plan | None:
    """Rescues and detours mostly underbid every other errand, which then need not even be listed."""
    urgent = survey.remember(
        ("urgent", figure.id),
        lambda: [*rescues(survey, figure), *covering(survey, figure), *detours(survey, figure)],
    )
    plan = _lowest_bid(survey, figure, urgent, claimed, to_beat)
    if min(to_beat, plan.bid if plan else inf) < DELIVERY:
        return plan
    others = survey.remember(("errands", figure.id), lambda: list(errands(survey, figure)))
    return _lowest_bid(survey, figure, [plan.errand, *others] if plan else others, claimed, to_beat)


def _lowest_bid(
    survey: Survey, figure: Piece, wanted: list[Errand], claimed: set[str], to_beat: float
) -> Plan | None:
    """The first errand wins among equals. No route is sought for one that cannot win."""
    here, plans = survey.play.space_of(figure), dict[int, Plan]()
    for number, errand in sorted(enumerate(wanted), key=lambda item: item[1].delay):
        limit = min(errand.limit, to_beat - errand.delay + ROUNDING)
        if limit < 0 or errand.claim in claimed:
            continue
        cost_map = cost_map_for(survey, figure)
        if cost_map.least_effort(here, errand.stands, limit) == inf:
            continue
        stands = frozenset(
            space
            for space in errand.stands
            if cost_map.costs[space].foothold and (survey.is_free(space, figure) or survey.enemy_on(space))
        )
        if stands and (effort := cost_map.least_effort(here, stands, limit)) < inf:
            plans[number] = Plan(effort, stands, errand)
            to_beat = min(to_beat, plans[number].bid)
    return min((plans[number] for number in sorted(plans)), key=lambda plan: plan.bid, default=None)


def obstacle_ahead(survey: Survey, figure: Piece) -> Space | None:
    """The neighbouring space that must be cleared before the figure can go on."""
    plan, cost_map = plan_for(survey, figure), cost_map_for(survey, figure)
    if plan is None or not plan.effort:
        return None
    space = cost_map.next_step(survey.play.space_of(figure), plan.stands)
    return space if cost_map.costs[space].obstacle else None


def work(survey: Survey, figure: Piece) -> Iterator[Idea]:
    """The errand's own deed, or clearing the way to it."""
    if (plan := plan_for(survey, figure)) is None:
        return
    errand = plan.errand
    yield from (Idea(worth.PROGRESS, deed, f"{sentence(errand.motive)}.") for deed in errand.deeds)
    if space := obstacle_ahead(survey, figure):
        for deed in (Pickaxe(figure.id, space), Deploy(figure.id, space, terms.PLATFORM)):
            yield Idea(worth.PROGRESS, deed, f"It clears the way to {errand.task}.")


def progress(survey: Survey, figure: Piece, ends: list[Space]) -> dict[Space, float]:
    """How much nearer to its errand each of these spaces is, with the best counted as a full action."""
    plan = plan_for(survey, figure)
    if plan is None:
        return dict.fromkeys(ends, 0)
    cost_map = cost_map_for(survey, figure)
    gains = {end: plan.effort - cost_map.effort_left(end, plan.stands) for end in ends}
    best = max(gains.values(), default=0)
    unit = best if best > MOVE_COST and not obstacle_ahead(survey, figure) else max(best, 1)
    return {end: worth.PROGRESS * max(-1, gain / unit) for end, gain in gains.items()}


def safe_ends(survey: Survey, figure: Piece) -> list[Space]:
    """Where one move could end without waking the Caretaker too soon."""
    avoided = survey.play.vault_spaces() if best_left_asleep(survey) else []
    return [end for end in dwarf_reach(survey, figure) if end not in avoided]


def moves(survey: Survey, figure: Piece) -> Iterator[Idea]:
    """With actions to spare a move may set up an attack. The last one also seeks cover."""
    play = survey.play
    weigh = last_step if play.actions_left(figure) == 1 else _early_step
    hurry = haste(survey, figure)
    for end, gain in progress(survey, figure, safe_ends(survey, figure)).items():
        value, reason = weigh(survey, figure, end, gain * hurry)
        if value > MOVE_COST:
            yield Idea(value - MOVE_COST, Move(figure.id, end), reason)


def most_a_move_is_worth(survey: Survey, figure: Piece) -> float:
    play = survey.play
    nearer = worth.PROGRESS * haste(survey, figure)
    if play.actions_left(figure) == 1:
        return nearer + danger(survey, figure, play.space_of(figure))
    targets = [enemy for enemy in play.enemies if not protection(play, enemy)]
    prizes = (menace(survey, e) + QUARRY_WOUND * (e.health or 0) * is_quarry(play, e) for e in targets)
    return max(nearer, max(prizes, default=0) / 2)


def last_step(survey: Survey, figure: Piece, end: Space, nearer: float) -> tuple[float, Callable[[], str]]:
    safer = danger(survey, figure, survey.play.space_of(figure)) - danger(survey, figure, end)
    reason = partial(why_safer, survey, figure, end) if safer > nearer else partial(_why_go, survey, figure)
    return nearer + safer, reason


def _early_step(survey: Survey, figure: Piece, end: Space, nearer: float) -> tuple[float, Callable[[], str]]:
    attack, enemy = best_attack_from(survey, figure, end)
    if enemy and (set_up := (attack + min(nearer, 0)) / 2) > nearer:
        return set_up, lambda: f"It sets up an attack on {placed(survey.play, enemy)}."
    return nearer, partial(_why_go, survey, figure)


def _why_go(survey: Survey, figure: Piece) -> str:
    plan = plan_for(survey, figure)
    return f"On the way to {plan.errand.task}: {plan.errand.motive}." if plan else "There is nowhere better."
