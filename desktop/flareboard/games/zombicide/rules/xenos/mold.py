"""Mold and Pits, which the Abominations leave behind."""

from flareboard.games.zombicide.components import (
    ACTIVE_MOLD,
    CLOSED_PIT,
    DORMANT,
    INACTIVE_MOLD,
    OBJECTIVES,
    OPEN_PIT,
    OXYGEN_ROOM,
)
from flareboard.games.zombicide.play import ZombicidePlay, zone_of
from flareboard.games.zombicide.rules.goals import is_landmark
from flareboard.games.zombicide.rules.upkeep import lose_if_impossible
from flareboard.games.zombicide.rulings import MOLD_CHAIN
from flareboard.table import changes
from flareboard.table.state import Piece, Space
from flareboard.table.steps import Step


class SpreadMold(Step[ZombicidePlay], frozen=True):
    zone: Space

    def run(self, play: ZombicidePlay) -> None:
        if play.is_exterior(self.zone) or not _lay(play, self.zone, ACTIVE_MOLD, INACTIVE_MOLD, "Spoiler"):
            return
        doomed = [token for token in play.tokens("objective", self.zone) if not is_landmark(play, token)]
        if doomed or play.state.terrain.get(self.zone) == OXYGEN_ROOM:
            play.then(*(DestroyObjective(token.id) for token in doomed), CheckMold())
        else:  # It has ruined nothing that a goal needs.
            lose_if_chained(play)


def spread_mold_of(play: ZombicidePlay, xenos: list[Piece], zone: Space) -> None:
    """These Xenos have just entered the Zone."""
    if any(play.xeno_kind(xeno).spreads_mold for xeno in xenos):
        play.then(SpreadMold(zone))


class DestroyObjective(Step[ZombicidePlay], frozen=True):
    token: str

    def run(self, play: ZombicidePlay) -> None:
        token = play.piece(self.token)
        if play.box.tokens[token.kind].colour is None and (colour := play.draw(OBJECTIVES, "lost to Mold")):
            play.discard(OBJECTIVES, colour)
        changes.remove(play, [token], f"The Objective in {token.at} is destroyed", "Mold")


class CheckMold(Step[ZombicidePlay], frozen=True):
    def run(self, play: ZombicidePlay) -> None:
        lose_if_chained(play)
        lose_if_impossible(play)


def lose_if_chained(play: ZombicidePlay) -> None:
    if joined := joined_spawns(play, chaining_mold(play)):
        reason = f"Mold joins the Spawn Zones in {joined[0]} and {joined[1]}."
        play.end(won=False, reason=reason, cause="Mold joins two Spawn Zones.")


def chaining_mold(play: ZombicidePlay) -> set[Space]:
    kinds = (ACTIVE_MOLD,) if play.follows(MOLD_CHAIN, "active") else (ACTIVE_MOLD, INACTIVE_MOLD)
    return set(play.zones_with(*kinds))


def joined_spawns(play: ZombicidePlay, mold: set[Space]) -> list[Space]:
    """The active Spawn Zones that Mold in these Zones would join, if any."""
    spawns = {zone_of(spawn) for spawn in active_spawns(play)} & mold
    chains = play.all_ways().regions_among(mold).values() if len(spawns) > 1 else ()
    return next((joined for chain in chains if len(joined := sorted(chain & spawns)) > 1), [])


def active_spawns(play: ZombicidePlay) -> list[Piece]:
    return [spawn for spawn in play.tokens("spawn") if DORMANT not in spawn.conditions]


def dig_pit(play: ZombicidePlay, zone: Space) -> None:
    _lay(play, zone, OPEN_PIT, CLOSED_PIT, "Driller Abomination")


def _lay(play: ZombicidePlay, zone: Space, active: str, inactive: str, why: str) -> bool:
    """Place a token or flip the one there to its active side. False if nothing changed."""
    laid = play.state.pieces_of(active, inactive)
    token = next((piece for piece in laid if piece.at == zone), None)
    if token is None:
        supply = play.box.tokens[active].count
        if supply is not None and len(laid) >= supply:
            return False
        token = play.place(active, zone)
    elif token.kind == active or not play.in_stock(active):
        return False
    else:
        token.kind = active
    changes.spawn(play, [token], f"{play.name_of(token)} in {zone}", why)
    return True
