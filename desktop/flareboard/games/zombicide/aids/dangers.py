"""Defeats that the players could still prevent, found by running the rules ahead."""

from typing import NamedTuple

from flareboard.games.zombicide.play import ZombicidePlay, zone_of
from flareboard.games.zombicide.rules.xenos.mold import SpreadMold, chaining_mold, joined_spawns
from flareboard.games.zombicide.rules.xenos.phase import HordeActs
from flareboard.table.foresight import Foresight
from flareboard.table.state import Piece, Space


class Casualty(NamedTuple):
    name: str
    zone: Space


def casualties(play: ZombicidePlay) -> list[Casualty]:
    """Who would be eliminated if the Xenos' Phase began now, with Damage shared out as Auto ties does."""
    people = {person.id: person for person in play.people()}
    if not any(_is_at_risk(play, person) for person in people.values()):
        return []
    removals = (event for event in Foresight(play).run(HordeActs()) if event.kind == "remove")
    return [
        Casualty(play.name_of(people[event.pieces[0]]), event.spaces[0])
        for event in removals
        if event.pieces[0] in people
    ]


def _is_at_risk(play: ZombicidePlay, person: Piece) -> bool:
    """A quick upper bound on the Damage, which spares most decisions a forecast."""
    steps, most = play.all_ways().distances(zone_of(person)), 0
    walks = person.kind in play.box.scientists  # One Zone, perhaps toward them.
    for xeno in play.xenos():
        if (away := steps.get(zone_of(xeno))) is not None:
            kind = play.xeno_kind(xeno)
            most += kind.damage * max(0, kind.actions - max(0, away - walks))
    return most >= (person.health or 0)


def fatal_mold(play: ZombicidePlay) -> list[Space]:
    """The Zones where one more Mold would join two Spawn Zones."""
    mold = chaining_mold(play)
    beside = {zone for moldy in mold for zone in play.all_ways().neighbours(moldy)} - mold
    return [zone for zone in sorted(beside) if joined_spawns(play, mold | {zone}) and _takes_mold(play, zone)]


def _takes_mold(play: ZombicidePlay, zone: Space) -> bool:
    return bool(Foresight(play).run(SpreadMold(zone)))
