"""What the mission wants done, where, and by whom."""

from collections.abc import Iterator
from itertools import compress
from typing import NamedTuple

from flareboard.board.zone_routes import Routes
from flareboard.games.zombicide.actions.base import TurnAction
from flareboard.games.zombicide.actions.charges import SetObjective, charges_of, setting_zones
from flareboard.games.zombicide.actions.marks import WorkMark, why_not_worked
from flareboard.games.zombicide.actions.objectives import Rally, Take, lone_scientists, why_untakeable
from flareboard.games.zombicide.actions.searching import Search, TakeOxygen, why_unsearchable
from flareboard.games.zombicide.aids.autopilot.outfit import Outfit, is_spare_cell, unpowered
from flareboard.games.zombicide.components import EXIT, OXYGEN_TANKS, ROOMS, Attachment, Oxygen
from flareboard.games.zombicide.mission import (
    AnyGoal,
    ClearBoard,
    DefeatElite,
    DeliverMarks,
    PlantCharges,
    RallyScientists,
    ReachExit,
    ReachMarks,
    SealAirlock,
    TakeObjectives,
    TakePrototypes,
)
from flareboard.games.zombicide.play import ZombicidePlay, memoized, zone_of
from flareboard.games.zombicide.rules.goals import charges_carried, could_be, current_goals, progress
from flareboard.table.marked_spaces import deed_at, load_of
from flareboard.table.mission_rules import ELITE, MarkGoal
from flareboard.table.state import Piece, Space

GOOD_ENOUGH = 0.7  # A pile's share of Energy Cells, over that of the richest.
FAIR_CHANCE = 0.6  # An attack's mean Damage, as a share of what it takes to kill.


class Errand(NamedTuple):
    zone: Space
    task: str  # Such as "take the Objective in C4".
    action: TurnAction | None = None  # Without one, being there is enough.
    motive: str = "the mission needs it"
    is_visit: bool = False  # One Survivor's being there does it.

    @property
    def is_shared(self) -> bool:
        """Whether it needs doing only once, by anyone."""
        return isinstance(self.action, Take | Rally | WorkMark) or self.is_visit


def errands(play: ZombicidePlay, survivor: Piece, ways: Routes) -> list[Errand]:
    """What could be done for the earliest goals that are still open, or to unlock the way there."""
    current, within_reach = current_goals(play), ways.distances(zone_of(survivor))
    deliveries = [
        goal for goal in current if isinstance(goal, DeliverMarks) and goal.mark == load_of(survivor)
    ]
    wanted = [errand for goal in deliveries or current for errand in _for_goal(play, survivor, goal)]
    possible = [errand for errand in wanted if errand.zone in within_reach]
    return possible or [errand for errand in _keys(play) if errand.zone in within_reach]


def exits(play: ZombicidePlay) -> list[Errand]:
    if not any(isinstance(goal, ReachExit) for goal in play.mission.goals):
        return []
    motive = "everyone must leave by it"
    return [
        Errand(zone, f"reach the Exit in {zone}", motive=motive) for zone in sorted(play.zones_with(EXIT))
    ]


def _for_goal(play: ZombicidePlay, survivor: Piece, goal: AnyGoal) -> Iterator[Errand]:
    match goal:
        case RallyScientists():
            for piece in lone_scientists(play):
                yield Errand(zone_of(piece), f"rally {play.name_of(piece)} in {piece.at}", Rally(piece.id))
        case TakeObjectives():
            yield from _fetch(play, could_be(play, goal.colour, goal.tiles))
        case TakePrototypes():
            yield from _fetch(play, play.tokens("prototype"))
            yield from _power_up(play, survivor) if goal.powered else ()
        case PlantCharges() | SealAirlock():
            yield from _deliver(play, survivor, goal)
        case ReachExit():
            yield from exits(play)
        case ClearBoard():
            yield from (Errand(zone_of(xeno), f"clear {xeno.at}") for xeno in play.xenos())
        case DefeatElite():
            for elite in play.state.pieces_of(ELITE):
                yield from _against_elite(play, survivor, elite)
        case MarkGoal():
            yield from _at_marks(play, survivor, goal)


def _against_elite(play: ZombicidePlay, survivor: Piece, elite: Piece) -> list[Errand]:
    """Nobody goes after it until someone has a weapon that is likely to kill it."""
    name, outfit = play.name_of(elite), Outfit(play)
    is_armed = max(map(outfit.firepower, play.survivors())) >= FAIR_CHANCE * play.xeno_kind(elite).toughness
    searches = [] if is_armed else _searches(play, survivor, f"the {name} calls for a better weapon")
    return searches or [Errand(zone_of(elite), f"defeat the {name} in {elite.at}")]


def _searches(play: ZombicidePlay, survivor: Piece, motive: str) -> list[Errand]:
    rooms = [zone for zone, terrain in play.state.terrain.items() if terrain in ROOMS]
    searchable = [zone for zone in rooms if not why_unsearchable(play, survivor, zone)]
    return [Errand(zone, f"Search {zone}", Search(), motive) for zone in searchable]


def _at_marks(play: ZombicidePlay, survivor: Piece, goal: MarkGoal) -> Iterator[Errand]:
    if isinstance(goal, DeliverMarks):
        is_carrier, marks = load_of(survivor) == goal.mark, play.state.pieces_of(goal.mark)
        for zone in sorted(play.zones_with(goal.to)) if is_carrier or not marks else ():
            yield Errand(zone, f"{'make the delivery' if is_carrier else 'wait for the delivery'} in {zone}")
        if is_carrier:
            return
    for mark in play.state.pieces_of(goal.mark):
        if isinstance(goal, ReachMarks):
            yield Errand(zone_of(mark), f"reach the {play.name_of(mark)} in {mark.at}", is_visit=True)
        else:
            yield Errand(zone_of(mark), f"{deed_at(play, goal)} in {mark.at}", WorkMark(mark.id))


def can_do(play: ZombicidePlay, survivor: Piece, errand: Errand) -> bool:
    """Some Objectives are only for a Survivor who leads a Scientist."""
    action = errand.action
    if isinstance(action, WorkMark):
        return not why_not_worked(play, survivor, play.piece(action.token))
    return not (isinstance(action, Take) and why_untakeable(play, survivor, play.piece(action.token)))


def _fetch(play: ZombicidePlay, tokens: list[Piece]) -> Iterator[Errand]:
    for token in tokens:
        if any(not why_untakeable(play, survivor, token) for survivor in play.survivors()):
            yield Errand(zone_of(token), f"take the {play.name_of(token)} in {token.at}", Take(token.id))


def _deliver(play: ZombicidePlay, survivor: Piece, goal: PlantCharges | SealAirlock) -> Iterator[Errand]:
    too_few = progress(play, goal).have + charges_carried(play) < goal.count
    if too_few:
        yield from _fetch(play, could_be(play, "red", []))
    for zone in _on_the_way_out(play, setting_zones(play, goal)):
        if charges_of(play, survivor):
            yield Errand(zone, f"set a Red Objective in {zone}", SetObjective())
        elif not too_few:
            yield Errand(zone, f"guard {zone}", motive="the Red Objectives are to be set there")


def _on_the_way_out(play: ZombicidePlay, zones: list[Space]) -> list[Space]:
    """Of an airlock's two sides, the one that leads on to an Exit."""
    ways, exits = play.all_ways(), play.zones_with(EXIT)
    return sorted(zones, key=lambda zone: sum(ways.distances(zone).get(out, 0) for out in exits))[:1]


def _power_up(play: ZombicidePlay, survivor: Piece) -> Iterator[Errand]:
    team = play.survivors()
    waiting = [piece for piece in team for _ in unpowered(play, piece)]
    bearers = [piece for piece in team for held in piece.cards if is_spare_cell(play, held)]
    if survivor in bearers:
        yield from (
            Errand(zone_of(piece), f"bring {play.name_of(piece)} an Energy Cell") for piece in waiting
        )
    if len(bearers) < len(waiting) + len(play.tokens("prototype")):
        searches = _searches(play, survivor, "the Prototypes need Energy Cells")
        chances = [_chance_of_cell(play, search.zone) for search in searches]
        yield from compress(searches, (chance >= GOOD_ENOUGH * max(chances) for chance in chances))


def _chance_of_cell(play: ZombicidePlay, room: Space) -> float:
    return max(_share_of_cells(play, pile) for pile in play.piles_in(room))


@memoized
def _share_of_cells(play: ZombicidePlay, pile: str) -> float:
    """Of the whole pile, so that nobody changes rooms with every card that is found."""
    effects = [play.box.equipment[card].effect for card in play.box.full_deck(pile)]
    cells = sum(isinstance(effect, Attachment) and effect.ammo == "energy" for effect in effects)
    return cells / max(1, len(effects))


def oxygen(play: ZombicidePlay, survivor: Piece) -> Iterator[Errand]:
    has_tank = any(isinstance(play.gear(held).effect, Oxygen) for held in survivor.cards)
    if not has_tank and play.state.decks[OXYGEN_TANKS].pool:
        for zone in play.oxygen_rooms():
            yield Errand(zone, f"take an Oxygen Tank in {zone}", TakeOxygen(), "the way leads outdoors")


def _keys(play: ZombicidePlay) -> Iterator[Errand]:
    """The Objectives that may unlock a door."""
    for door in sorted(play.locked_doors()):
        for errand in _fetch(play, could_be(play, play.door_colour(door), [])):
            yield errand._replace(motive="it may unlock a door that is in the way")
