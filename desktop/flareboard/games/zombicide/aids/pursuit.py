"""Where a Xeno would go if it alone activated again and again, found by running its own steps ahead."""

from typing import NamedTuple

from flareboard.games.zombicide.play import ZombicidePlay, zone_of
from flareboard.games.zombicide.rules.xenos.activation import activation_of
from flareboard.table.foresight import Foresight
from flareboard.table.state import Piece, Space


class Pursuit(NamedTuple):
    way: list[Space]  # From where it stands.
    stops: list[Space]  # Where each activation leaves it. It stays put to destroy a door.
    prey: list[str]  # The names of those whom it would then stand with.


def pursuit(play: ZombicidePlay, xeno: Piece) -> Pursuit:
    """Noise is taken to last. The limit is for a Xeno that is drawn to and fro."""
    future, way = Foresight(play), [zone_of(xeno)]
    stops: list[Space] = []
    while not (prey := [play.name_of(each) for each in play.prey() if each.at == way[-1]]):
        if future.halt or len(stops) > 2 * len(play.plan.cells):
            break
        events = future.run(activation_of([xeno]))
        own = [event for event in events if xeno.id in event.pieces and event.kind in ("move", "attack")]
        if not own:
            break
        way += [event.path[-1] for event in own if event.kind == "move"]
        stops.append(way[-1])
    return Pursuit(way, stops, prey)
