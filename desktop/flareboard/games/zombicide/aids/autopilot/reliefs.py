"""The free Skills that part Xenos from a Survivor without a fight: Shove, Lifesaver and Taunt."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from flareboard.games.zombicide.actions.talents import TAUNT_DISTANCE, Rescue, Shove, Talent, Taunt
from flareboard.games.zombicide.aids.autopilot.horde import Moved
from flareboard.games.zombicide.aids.dangers import fatal_mold
from flareboard.games.zombicide.components import OXYGEN_ROOM
from flareboard.games.zombicide.play import ZombicidePlay, zone_of
from flareboard.games.zombicide.rules.skills import skills_of
from flareboard.table.state import Piece, Space
from flareboard.table.wording import listed

RELIEVING = (Shove.effect, Rescue.effect, Taunt.effect)


class Relief(NamedTuple):
    action: Talent
    moved: Moved
    zones: tuple[Space, ...]  # Where it takes figures from, and to.
    task: str
    motive: str


def can_relieve(play: ZombicidePlay, survivor: Piece) -> bool:
    return any(map(skills_of(play, survivor).has, RELIEVING))


def reliefs_from(play: ZombicidePlay, survivor: Piece, stand: Space) -> Iterator[Relief]:
    """What the Survivor could do if they stood there."""
    if not can_relieve(play, survivor):
        return
    there = replace(survivor, at=stand)
    for zone, steps in play.open_ways().distances(stand).items():
        if not 0 < steps <= TAUNT_DISTANCE:
            continue
        for talent, relief_of in ((Shove, _shove), (Rescue, _rescue), (Taunt, _taunt)):
            if talent(zone).objection(play, there) is None and (relief := relief_of(play, there, zone)):
                yield relief


def _shove(play: ZombicidePlay, survivor: Piece, zone: Space) -> Relief | None:
    xenos, here = play.xenos(survivor.at), zone_of(survivor)
    if any(_would_ruin(play, xeno, zone) for xeno in xenos):
        return None
    moved, task = tuple((xeno.id, zone) for xeno in xenos), f"Shove the Xenos from {here} to {zone}"
    return Relief(Shove(zone), moved, (here, zone), task, f"it is free, and clears {here}")


def _rescue(play: ZombicidePlay, survivor: Piece, zone: Space) -> Relief | None:
    friends = [piece for piece in Rescue(zone).rescuable(play, survivor) if piece.id != survivor.id]
    if not friends:
        return None
    moved = tuple((friend.id, zone_of(survivor)) for friend in friends)
    task = f"pull {listed([play.name_of(friend) for friend in friends])} out of {zone}"
    return Relief(Rescue(zone), moved, (zone,), task, "Lifesaver is free, and the Xenos there attack next")


def _taunt(play: ZombicidePlay, survivor: Piece, zone: Space) -> Relief | None:
    """Only to draw Xenos off a friend, by a way that is certain, and never so near that they attack."""
    friends = [piece for piece in play.people(zone) if survivor.id not in (piece.id, piece.owner)]
    ways, here, xenos = play.xeno_ways(), zone_of(survivor), play.xenos(zone)
    route = ways.route(zone, here)
    is_certain = route == play.open_ways().route(zone, here) and len(ways.first_steps(zone, here)) == 1
    if not friends or not is_certain or any(play.xeno_kind(xeno).actions >= len(route) for xeno in xenos):
        return None
    if any(_would_ruin(play, xeno, route[1]) for xeno in xenos):
        return None
    moved = tuple((xeno.id, route[play.xeno_kind(xeno).actions]) for xeno in xenos)
    motive = f"it is free, and draws them off {play.name_of(friends[0])}"
    return Relief(Taunt(zone), moved, tuple(route), f"Taunt the Xenos in {zone}", motive)


def _would_ruin(play: ZombicidePlay, xeno: Piece, zone: Space) -> bool:
    """Whether its Mold there could lose the mission."""
    if not play.xeno_kind(xeno).spreads_mold:
        return False
    is_needed = play.tokens("objective", zone) or play.state.terrain[zone] == OXYGEN_ROOM
    return bool(is_needed) or zone in fatal_mold(play)
