"""Keeping the team armed and on its feet."""

from collections.abc import Iterator, Mapping
from functools import partial

from msgspec.structs import replace

from flareboard.board.hexes import distance
from flareboard.games.deep_rock import terms
from flareboard.games.deep_rock.actions import Lift, OrderSupplies, Overclock, Pickaxe, TakeSupplies
from flareboard.games.deep_rock.actions.supplies import SUPPLY_PRICE, supplies_wanted
from flareboard.games.deep_rock.aids.autopilot import worth
from flareboard.games.deep_rock.aids.autopilot.goals import (
    LOST_TURNS,
    Errand,
    beside,
    fetching,
    hunting,
    is_mission_done,
)
from flareboard.games.deep_rock.aids.autopilot.threats import breeds, is_frail, why_feared
from flareboard.games.deep_rock.aids.autopilot.worth import Idea
from flareboard.games.deep_rock.play import DeepRockPlay
from flareboard.games.deep_rock.rules.arsenal import AMMO, room_for
from flareboard.games.deep_rock.rules.loot import carried
from flareboard.games.deep_rock.rules.movement import ground
from flareboard.games.deep_rock.rules.reports import wounds_of
from flareboard.games.deep_rock.rules.survey import Survey
from flareboard.table.state import Piece
from flareboard.table.wording import sentence

PRIMARY_ROUND = 2 * worth.AMMO
NEEDY = 5.5  # A Dwarf who lacks this much orders a supply pod.
RESUPPLY_ACTIONS = 2  # Ordering a pod, and taking from it.
FOR_A_FRIEND = 0.6  # He could also order it himself.
WALK_SHARE = 0.4  # The part of a find's worth that may go on the way to it.
FIRST_FUNDS = 7.0  # What a mineral is worth to a team that cannot pay for a pod.
SPARE_FUNDS = 4.0
STALAGMITE_SHARE = 0.4  # Felling one may yield a mineral.
UPGRADE = 3.0
PANEL_PER_TURRET = 4.0
OVERCLOCK = 1.2
NEST = 8.0
LIFT = 2.0
CLOSE_BY = 4  # Spaces.
LEAD = 8.0  # A detour that pays comes before any objective but a rescue.
MAY_PAY = "it may yield a mineral toward a supply pod"


def _load_worth(dwarf: Piece, load: Mapping[str, int]) -> float:
    prices = {terms.HEALTH: worth.health_price(dwarf), terms.PRIMARY_AMMO: PRIMARY_ROUND}
    return sum(amount * prices.get(counter, worth.AMMO) for counter, amount in load.items())


def _share(play: DeepRockPlay, dwarf: Piece, pod: Piece) -> float:
    return _load_worth(dwarf, supplies_wanted(play, dwarf, pod))


def _need(play: DeepRockPlay, dwarf: Piece) -> float:
    lacking = {counter: room_for(play, dwarf, counter) for counter in AMMO.values()}
    return _load_worth(dwarf, lacking | {terms.HEALTH: wounds_of(play, dwarf)})


def upkeep(survey: Survey, figure: Piece) -> Iterator[Idea]:
    """What a figure can do for the team without moving."""
    play = survey.play
    for dwarf in play.dwarves:
        if not play.is_standing(dwarf):
            revival = 0 if play.is_conscious(dwarf) else 2 * worth.SWARM_STEP
            why = f"{sentence(LOST_TURNS)}." if revival else "It takes 1 action, and would cost him 2."
            yield Idea(LIFT + revival, Lift(figure.id, play.space_of(dwarf)), why)
    if not play.is_dwarf(figure) or figure.at in survey.pod_spaces:
        return
    for pod in survey.pieces_of(terms.SUPPLY_POD):
        take, reason = TakeSupplies(figure.id, play.space_of(pod)), partial(_why_take, play, figure, pod)
        yield Idea(_share(play, figure, pod) - worth.PROGRESS, take, reason)
    for dwarf in play.dwarves if play.funds >= SUPPLY_PRICE else ():
        if dwarf is figure or (play.is_standing(dwarf) and not is_mission_done(survey)):
            yield from _orders(survey, figure, dwarf)
    if play.funds > SUPPLY_PRICE and not is_mission_done(survey):
        why = "It improves the weapon for good, and a supply pod is still paid for."
        yield Idea(OVERCLOCK, Overclock(figure.id), why)


def _orders(survey: Survey, buyer: Piece, dwarf: Piece) -> Iterator[Idea]:
    """A pod lands anywhere, so one can be ordered for a friend, who then has an action more to fight with."""
    play, pods = survey.play, survey.pieces_of(terms.SUPPLY_POD)
    near = (pod for pod in pods if play.gap(dwarf, pod) <= play.dwarf_class(dwarf).move + 1)
    if (lack := _need(play, dwarf) - sum(_share(play, dwarf, pod) for pod in near)) >= NEEDY:
        gain = lack / RESUPPLY_ACTIONS * (1 if dwarf is buyer else FOR_A_FRIEND)
        sites = survey.grid.neighbours[play.space_of(dwarf)]
        for space in sorted(
            sites, key=lambda site: sum(distance(site, play.space_of(d)) for d in play.dwarves)
        ):
            yield Idea(gain, OrderSupplies(buyer.id, space), partial(_why_order, play, dwarf))


def _why_take(play: DeepRockPlay, dwarf: Piece, pod: Piece) -> str:
    load = supplies_wanted(play, dwarf, pod)
    amounts = (f"{amount} {counter.replace('-', ' ')}" for counter, amount in load.items())
    return f"It gives {', '.join(amounts)}."


def _why_order(play: DeepRockPlay, dwarf: Piece) -> str:
    ammo = sum(dwarf.counters.get(counter, 0) for counter in AMMO.values())
    return f"{sentence(play.the(dwarf))} has {dwarf.health} health and {ammo} ammo left."


def detours(survey: Survey, figure: Piece) -> Iterator[Errand]:
    """Errands that no objective asks for, each as far as it pays."""
    for errand, gain in _finds(survey, figure):
        if gain > worth.PROGRESS:
            limit = gain * WALK_SHARE
            yield replace(errand, limit=limit, delay=-limit - LEAD)


def _finds(survey: Survey, figure: Piece) -> Iterator[tuple[Errand, float]]:
    play = survey.play
    if is_mission_done(survey):
        return
    turrets = sum(map(play.is_turret, play.enemies))
    for panel in survey.pieces_of(terms.CONTROL_PANEL):
        errand = beside(survey, "hack", panel, Pickaxe(figure.id, play.space_of(panel)))
        yield replace(errand, motive="that turns the turrets to the team's side"), turrets * PANEL_PER_TURRET
    if not play.is_dwarf(figure):
        return
    for pod in survey.pieces_of(terms.SUPPLY_POD):
        errand = beside(survey, "take supplies from", pod, TakeSupplies(figure.id, play.space_of(pod)))
        gain = _share(play, figure, pod) - worth.PROGRESS
        yield replace(errand, claim="", motive="he is short of what it holds"), gain
    yield from _loot(survey, figure)
    for enemy in play.enemies:
        if breeds(play, enemy):
            errand = hunting(survey, figure, enemy)
            yield replace(errand, claim=enemy.id, motive=why_feared(survey, enemy)), NEST


def _loot(survey: Survey, dwarf: Piece) -> Iterator[tuple[Errand, float]]:
    play = survey.play
    for kind, token in play.box.tokens.items():
        if token.taken_by and (pieces := survey.pieces_of(kind)):
            gain, motive = _token_worth(play, dwarf, kind)
            if gain > worth.PROGRESS:
                for errand in fetching(survey, dwarf, pieces):
                    yield replace(errand, motive=motive), gain
    gain = STALAGMITE_SHARE * _mineral_worth(play)
    for space in sorted(ground(survey, terms.STALAGMITE)) if gain > worth.PROGRESS else ():
        task, swing = f"fell the stalagmite on {space}", Pickaxe(dwarf.id, space)
        yield Errand(task, survey.grid.neighbours[space], (swing,), space, motive=MAY_PAY), gain


def _mineral_worth(play: DeepRockPlay) -> float:
    loads = (carried(play, dwarf) for dwarf in play.dwarves)
    saved = play.funds + sum(load.get(terms.NITRA, 0) + load.get(terms.GOLD, 0) for load in loads)
    return FIRST_FUNDS if saved < SUPPLY_PRICE else SPARE_FUNDS * (saved < 2 * SUPPLY_PRICE)


def _friend_needs_it_more(play: DeepRockPlay, dwarf: Piece) -> bool:
    """Whether healing is better left to a Dwarf close by who is nearly out, while this one is not."""
    frail = filter(is_frail, play.dwarves)
    return not is_frail(dwarf) and any(play.gap(dwarf, friend) <= CLOSE_BY for friend in frail)


def _token_worth(play: DeepRockPlay, dwarf: Piece, kind: str) -> tuple[float, str]:
    token = play.box.tokens[kind]
    if kind in (terms.NITRA, terms.GOLD) or token.gold:
        return _mineral_worth(play), "it helps to pay for a supply pod"
    if token.refills:
        return PRIMARY_ROUND * room_for(play, dwarf, token.refills), "it refills his ammo"
    if token.heals:
        heap = len(play.state.pieces_of(kind)) if kind == terms.LOOSE_HEALTH else 1
        healed = min(token.heals * heap, wounds_of(play, dwarf)) * (not _friend_needs_it_more(play, dwarf))
        return healed * worth.health_price(dwarf) - worth.HEALTH, f"it heals {healed}"
    return UPGRADE if token.draws else 0, "it gives a card"
