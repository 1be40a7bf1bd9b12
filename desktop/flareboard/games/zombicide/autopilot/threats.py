"""What the Xenos are about to do, and what shooting them is worth."""

from collections import Counter
from dataclasses import replace
from math import sqrt

import msgspec

from flareboard.games.zombicide.actions.fighting import Attack
from flareboard.games.zombicide.combat import Target, concentration_kills, hit_chances, kills, toughest_first
from flareboard.games.zombicide.components import XenoKind
from flareboard.games.zombicide.play import ZombicidePlay, zone_of
from flareboard.games.zombicide.weapons import (
    Armament,
    armaments,
    in_line_of_fire,
    targets_in,
    why_unusable,
    zones_in_range,
)
from flareboard.table.state import Piece, Space

FAR = 99
# How much it matters to kill a Xeno that is so many Actions short of attacking someone next Phase.
URGENCY = (3.0, 1.3, 0.5, 0.2)
# The chance that an Abomination so many Zones away attacks this round, given its cards' extra activations.
ABOMINATION_STRIKES = (1.0, 0.45, 0.07)
LOSING = 20.0
WOUND = 0.8


class Threats:
    def __init__(self, play: ZombicidePlay, survivor: Piece) -> None:
        self._play = play
        self._survivor = survivor
        self._ways = play.open_ways()
        self._hordes: dict[Space, list[XenoKind]] = {}
        for xeno in play.xenos():
            self._hordes.setdefault(zone_of(xeno), []).append(play.xeno_kind(xeno))
        self._people = {zone_of(piece) for piece in play.people()}
        self._armaments = armaments(play, survivor)
        self._others = [piece for piece in play.survivors() if piece is not survivor]
        self._yet_to_act = Counter(piece.at for piece in self._others if piece.id not in play.state.finished)

    def danger(self, zone: Space, cleared: Space | None = None, share: float = 0.0) -> float:
        """What the team risks by this Survivor's ending the Turn there, with a share of one horde killed."""
        distances = self._ways.distances(zone)
        damage = doom = 0.0
        for lair, kinds in self._hordes.items():
            distance, alive = distances.get(lair, FAR), 1 - share * (lair == cleared)
            for kind in kinds:
                if kind.breed != "abomination":
                    damage += alive * kind.damage * max(0, kind.actions - distance)
                elif distance < len(ABOMINATION_STRIKES):
                    doom += alive * ABOMINATION_STRIKES[distance]
        company = [piece for piece in self._others if piece.at == zone]
        own = (self._survivor.health or 0) - 1
        theirs = sum((piece.health or 0) - 1 for piece in company) + self._yet_to_act[zone]
        without_them = _harm(damage, theirs) if company else 0.0
        return _harm(damage, own + theirs) - without_them + doom * LOSING

    def best_attack(self, stand: Space) -> tuple[float, Attack | None]:
        """The most valuable attack from a Zone that endangers no friend."""
        best: tuple[float, Attack | None] = (0.0, None)
        bearer = msgspec.structs.replace(self._survivor, at=stand)
        for armament in self._armaments:
            if not armament.is_machine:
                armament = replace(armament, bearer=bearer)
            elif stand != self._survivor.at:
                continue
            if why_unusable(self._play, armament):
                continue
            for zone in zones_in_range(self._play, armament):
                if zone in self._hordes:
                    best = max([best, *self._attacks(armament, zone)], key=lambda attack: attack[0])
        return best

    def horde_value(self, zone: Space) -> float:
        return sum(self._value(kind, zone) for kind in self._hordes.get(zone, []))

    def _attacks(self, armament: Armament, zone: Space) -> list[tuple[float, Attack]]:
        play = self._play
        if armament.weapon.blast != "none":
            burns = not play.is_exterior(zone) and zone not in self._people and zone != armament.bearer.at
            return [(self.horde_value(zone), Attack(armament.id, zone))] if burns else []
        if in_line_of_fire(play, armament, zone):
            return []
        targets = targets_in(play, zone, zone_of(armament.bearer))
        free_choice = armament.picks_targets(zone)
        mark = toughest_first(targets, free_choice=free_choice)[0]
        fallen = kills(targets, armament.dice, armament.damage, free_choice=free_choice)
        plain = concentrated = 0.0
        for hits, chance in enumerate(hit_chances(armament.dice, armament.needed)):
            plain += chance * self._values(fallen[:hits], zone)
            concentrated += (
                chance * self._value(mark.kind, zone) * concentration_kills(mark, hits, armament.damage)
            )
        return [
            (plain, Attack(armament.id, zone)),
            (concentrated, Attack(armament.id, zone, concentrated=True)),
        ]

    def _values(self, targets: list[Target], zone: Space) -> float:
        return sum(self._value(target.kind, zone) for target in targets)

    def _value(self, kind: XenoKind, zone: Space) -> float:
        distances = self._ways.distances(zone)
        nearest = min((distances.get(other, FAR) for other in self._people), default=FAR)
        is_boss = kind.breed == "abomination"
        short_by = max(0, nearest + 1 - kind.actions - is_boss)
        return kind.damage * kind.actions * (1 + is_boss) * URGENCY[min(short_by, len(URGENCY) - 1)]


def _harm(damage: float, spare_armor: int) -> float:
    return damage * WOUND + LOSING * sqrt(max(0.0, damage - spare_armor))
