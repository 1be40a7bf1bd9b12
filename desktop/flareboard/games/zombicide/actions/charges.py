"""Setting a carried Red Objective: as a charge on a marked Zone, or as a bar across an airlock."""

from flareboard.board.zone_routes import routes
from flareboard.games.zombicide.actions.base import TurnAction
from flareboard.games.zombicide.components import EXIT, OBJECTIVES, OBJECTIVES_SET
from flareboard.games.zombicide.mission import PlantCharges, SealAirlock
from flareboard.games.zombicide.play import ZombicidePlay, zone_of
from flareboard.games.zombicide.rules.goals import progress, unmet, why_too_early
from flareboard.games.zombicide.rules.turn import spend_action, why_unaffordable
from flareboard.games.zombicide.rulings import SEALING
from flareboard.table.events import Event
from flareboard.table.state import Held, Piece, Space


def setting_goal(play: ZombicidePlay) -> PlantCharges | SealAirlock | None:
    return next((goal for goal in unmet(play) if isinstance(goal, PlantCharges | SealAirlock)), None)


def setting_zones(play: ZombicidePlay, goal: PlantCharges | SealAirlock) -> list[Space]:
    if isinstance(goal, PlantCharges):
        return [zone_of(marker) for marker in play.coloured("objective", goal.marker)]
    airlock = play.airlock_on(goal.tile)
    return list(airlock.zones) if airlock else []


def charges_of(play: ZombicidePlay, survivor: Piece) -> list[tuple[Piece, Held]]:
    """Their own first, since those may take up a slot, and then their Scientists'."""
    bearers = [survivor, *play.led_by(survivor)]
    return [(bearer, held) for bearer in bearers for held in bearer.cards if held.deck == OBJECTIVES]


class SetObjective(TurnAction, frozen=True):
    def objection(self, play: ZombicidePlay, survivor: Piece) -> str | None:
        goal = setting_goal(play)
        if goal is None:
            return "There is nothing to set a Red Objective on."
        if not charges_of(play, survivor):
            return f"{play.name_of(survivor)} carries no Red Objective."
        if survivor.at not in (zones := setting_zones(play, goal)):
            return f"Red Objectives are set from {' or '.join(zones) or 'a Zone that is no longer marked'}."
        is_last = progress(play, goal).have == goal.count - 1
        shuts_out = _why_not_seal(play, goal) if isinstance(goal, SealAirlock) and is_last else None
        return why_too_early(play, goal) or shuts_out or why_unaffordable(play)

    def perform(self, play: ZombicidePlay, survivor: Piece) -> None:
        spend_action(play)
        set_objective(play, survivor, *charges_of(play, survivor)[0])


def set_objective(play: ZombicidePlay, survivor: Piece, bearer: Piece, charge: Held) -> None:
    goal = setting_goal(play)
    assert goal is not None
    play.give_up(bearer, charge)
    number = play.state.tracks[OBJECTIVES_SET] = play.state.tracks.get(OBJECTIVES_SET, 0) + 1
    text = f"{play.name_of(survivor)} sets a Red Objective: {number} of {goal.count}"
    sealed = isinstance(goal, SealAirlock) and number == goal.count
    why = "the airlock is sealed" if sealed else ""
    play.tell(Event("track", text, why, [survivor.id], spaces=setting_zones(play, goal)))


def _why_not_seal(play: ZombicidePlay, goal: SealAirlock) -> str | None:
    airlock = play.airlock_on(goal.tile)
    assert airlock is not None
    sealed = routes(play.plan, play.sealed_airlocks() | {airlock.name})

    def cut_off(pieces: list[Piece], zones: set[Space]) -> list[Piece]:
        return [piece for piece in pieces if zones and zones.isdisjoint(sealed.distances(zone_of(piece)))]

    if shut_in := cut_off(play.survivors(), play.zones_with(EXIT)):
        return f"The last token would shut {play.name_of(shut_in[0])} away from the Exit."
    outside = cut_off([piece for piece in play.scientists() if piece.at], set(play.scientists_destinations()))
    if outside and play.follows(SEALING, "wait"):
        return "The last token waits until the Scientists are inside."
    return None
