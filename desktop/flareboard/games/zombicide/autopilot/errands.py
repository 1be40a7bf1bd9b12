"""What the mission wants done, where, and by whom."""

from collections.abc import Iterator
from typing import NamedTuple

from flareboard.board.zone_routes import Routes, routes
from flareboard.games.zombicide.actions.base import TurnAction
from flareboard.games.zombicide.actions.charges import SetObjective, charges_of, setting_zones
from flareboard.games.zombicide.actions.objectives import Rally, Take, lone_scientists, why_untakeable
from flareboard.games.zombicide.actions.searching import Search, TakeOxygen, why_unsearchable
from flareboard.games.zombicide.autopilot.outfit import is_spare_cell, unpowered
from flareboard.games.zombicide.components import EXIT, ROOMS, Oxygen
from flareboard.games.zombicide.goals import charges_carried, could_be, progress, unmet
from flareboard.games.zombicide.inventory import can_breathe
from flareboard.games.zombicide.mission import (
    AnyGoal,
    ClearBoard,
    PlantCharges,
    RallyScientists,
    ReachExit,
    SealAirlock,
    TakeObjectives,
    TakePrototypes,
)
from flareboard.games.zombicide.play import ZombicidePlay, zone_of
from flareboard.table.state import Piece, Space


class Errand(NamedTuple):
    zone: Space
    action: TurnAction | None = None  # Without one, being there is enough.


def ways_for(play: ZombicidePlay, survivor: Piece) -> Routes:
    """Where a Survivor can get to, opening doors on the way."""
    barred = play.locked_doors() | play.sealed_airlocks()
    if not can_breathe(play, survivor):
        passages = play.plan.passages.items()
        barred |= {name for name, passage in passages if any(map(play.is_exterior, passage.zones))}
    return routes(play.plan, barred)


def errands(play: ZombicidePlay, survivor: Piece) -> list[Errand]:
    """This Survivor's share of the earliest goals that are still open."""
    goals = unmet(play)
    wanted = [
        errand for goal in goals if goal.stage == goals[0].stage for errand in _for_goal(play, survivor, goal)
    ]
    within_reach = ways_for(play, survivor).distances(zone_of(survivor))
    possible = [errand for errand in wanted if errand.zone in within_reach]
    air = list(_oxygen(play, survivor))
    if possible and not any(isinstance(goal, ReachExit) and goal is goals[0] for goal in goals):
        return possible + [errand for errand in air if errand.zone in within_reach]
    return possible or [errand for errand in [*air, *_keys(play, survivor)] if errand.zone in within_reach]


def _for_goal(play: ZombicidePlay, survivor: Piece, goal: AnyGoal) -> Iterator[Errand]:
    match goal:
        case RallyScientists():
            yield from (Errand(zone_of(piece), Rally(piece.id)) for piece in lone_scientists(play))
        case TakeObjectives():
            yield from _fetch(play, survivor, could_be(play, goal.colour, goal.tiles))
        case TakePrototypes():
            yield from _fetch(play, survivor, play.tokens("prototype"))
            yield from _power_up(play, survivor) if goal.powered else ()
        case PlantCharges() | SealAirlock():
            yield from _deliver(play, survivor, goal)
        case ReachExit():
            yield from (Errand(zone) for zone in sorted(play.zones_with(EXIT)))
        case ClearBoard():
            yield from (Errand(zone_of(xeno)) for xeno in play.xenos())


def _fetch(play: ZombicidePlay, survivor: Piece, tokens: list[Piece]) -> Iterator[Errand]:
    return (
        Errand(zone_of(token), Take(token.id))
        for token in tokens
        if not why_untakeable(play, survivor, token)
    )


def _deliver(play: ZombicidePlay, survivor: Piece, goal: PlantCharges | SealAirlock) -> Iterator[Errand]:
    too_few = progress(play, goal).have + charges_carried(play) < goal.count
    if too_few:
        yield from _fetch(play, survivor, could_be(play, "red", []))
    for zone in _on_the_way_out(play, setting_zones(play, goal)):
        if charges_of(play, survivor):
            yield Errand(zone, SetObjective())
        elif not too_few:
            yield Errand(zone)


def _on_the_way_out(play: ZombicidePlay, zones: list[Space]) -> list[Space]:
    """Of an airlock's two sides, the one that leads on to an Exit."""
    ways, exits = play.all_ways(), play.zones_with(EXIT)
    return sorted(zones, key=lambda zone: sum(ways.distances(zone).get(out, 0) for out in exits))[:1]


def _power_up(play: ZombicidePlay, survivor: Piece) -> Iterator[Errand]:
    team = play.survivors()
    waiting = [piece for piece in team for _ in unpowered(play, piece)]
    bearers = [piece for piece in team for held in piece.cards if is_spare_cell(play, held)]
    if survivor in bearers:
        yield from (Errand(zone_of(piece)) for piece in waiting)
    if len(bearers) < len(waiting) + len(play.tokens("prototype")):
        rooms = [zone for zone, terrain in play.state.terrain.items() if terrain in ROOMS]
        yield from (Errand(zone, Search()) for zone in rooms if not why_unsearchable(play, survivor, zone))


def _oxygen(play: ZombicidePlay, survivor: Piece) -> Iterator[Errand]:
    has_tank = any(isinstance(play.gear(held).effect, Oxygen) for held in survivor.cards)
    if not has_tank and any(map(play.is_exterior, play.zones_with(EXIT))):
        rooms = [zone for zone, terrain in play.state.terrain.items() if terrain == "oxygen-room"]
        yield from (Errand(zone, TakeOxygen()) for zone in rooms if not play.has_mold(zone))


def _keys(play: ZombicidePlay, survivor: Piece) -> Iterator[Errand]:
    """The Objectives that may unlock a door."""
    for door in sorted(play.locked_doors()):
        yield from _fetch(play, survivor, could_be(play, play.door_colour(door), []))
