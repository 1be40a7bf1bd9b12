"""The attacks open to a Survivor from any Zone, and how each may turn out."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

import msgspec

from flareboard.games.zombicide.actions.fighting import Attack
from flareboard.games.zombicide.aids.autopilot.horde import Slain
from flareboard.games.zombicide.play import ZombicidePlay, zone_of
from flareboard.games.zombicide.rules.combat import (
    Target,
    concentration_kills,
    hit_chances,
    kills,
    toughest_first,
)
from flareboard.games.zombicide.rules.weapons import (
    SINGLY,
    Armament,
    in_hand,
    in_line_of_fire,
    is_hellfire_outdoors,
    on_machines,
    targets_in,
    why_unusable,
    zones_in_range,
)
from flareboard.table.state import Piece, Space

Impact = tuple[Slain, str]  # The first Xenos that a shot would kill, and its kind of blast.


class Shot(NamedTuple):
    attack: Attack
    armament: Armament
    outcomes: dict[Slain, float]  # Each with its chance.


class Aim:
    """One weapon and one Zone. Its shots depend only on who is left there, whoever else has fallen."""

    def __init__(self, armament: Armament, zone: Space, targets: list[Target]) -> None:
        self._armament, self._zone, self._targets = armament, zone, targets
        self._ids = _ids(targets)
        self._shots: dict[Slain, list[tuple[Impact, float, Shot]]] = {}

    def shots(self, slain: Slain) -> list[tuple[Impact, float, Shot]]:
        """Each with the kills that it averages."""
        if (left := self._ids - slain) not in self._shots:
            shots = self._shots[left] = []
            for shot in _shots_at(self._armament, self._zone, [t for t in self._targets if t.id in left]):
                effect = min(filter(None, shot.outcomes), key=len), self._armament.weapon.blast
                mean_kills = sum(chance * len(fallen) for fallen, chance in shot.outcomes.items())
                shots.append((effect, mean_kills, shot))
        return self._shots[left]


class Armoury:
    """It offers only attacks that endanger no friend."""

    def __init__(self, play: ZombicidePlay, survivor: Piece) -> None:
        self._play = play
        self._survivor = survivor
        self._in_hand = [armament for armament in in_hand(play, survivor) if armament.id != SINGLY]
        self._xeno_zones = {zone_of(xeno) for xeno in play.xenos()}
        self._sight = play.sight(rooms_deep=2)  # As far as any Skill lets anyone see.
        self._aims: dict[Space, list[Aim]] = {}
        self._shots: dict[tuple[Space, Slain], list[Shot]] = {}

    def shots(self, stand: Space, slain: Slain) -> list[Shot]:
        if stand not in self._aims:
            self._aims[stand] = list(self._aims_from(stand))
        if (stand, slain) not in self._shots:
            self._shots[stand, slain] = self._best_shots(stand, slain)
        return self._shots[stand, slain]

    def _best_shots(self, stand: Space, slain: Slain) -> list[Shot]:
        """Of the weapons that could kill the same Xenos, only the surest is worth thinking about."""
        best: dict[Impact, tuple[float, Shot]] = {}
        for aim in self._aims[stand]:
            for effect, mean_kills, shot in aim.shots(slain):
                if effect not in best or mean_kills > best[effect][0]:
                    best[effect] = mean_kills, shot
        return [shot for _, shot in best.values()]

    def _aims_from(self, stand: Space) -> Iterator[Aim]:
        play, bearer = self._play, msgspec.structs.replace(self._survivor, at=stand)
        carried = () if self._xeno_zones.isdisjoint(self._sight.seen_from(stand)) else self._in_hand
        for armament in (*(replace(held, bearer=bearer) for held in carried), *on_machines(play, bearer)):
            if why_unusable(play, armament):
                continue
            for zone in zones_in_range(play, armament):
                if zone in self._xeno_zones and self._is_safe(armament, zone):
                    yield Aim(armament, zone, targets_in(play, zone, zone_of(armament.bearer)))

    def _is_safe(self, armament: Armament, zone: Space) -> bool:
        play = self._play
        if not armament.is_blast:
            return not in_line_of_fire(play, armament, zone)
        is_occupied = play.people(zone) or zone == armament.bearer.at
        return not (is_occupied or is_hellfire_outdoors(play, armament, zone))


def _shots_at(armament: Armament, zone: Space, targets: Sequence[Target]) -> Iterator[Shot]:
    if not targets:
        return
    if armament.is_blast:
        yield Shot(Attack(armament.id, zone), armament, {_ids(targets): 1.0})
        return
    free_choice, chances, damage = armament.picks_targets(zone), _hit_chances(armament), armament.damage
    if fallen := kills(targets, armament.dice, damage, free_choice=free_choice):
        outcomes: dict[Slain, float] = defaultdict(float)
        for hits, chance in enumerate(chances):
            outcomes[_ids(fallen[:hits])] += chance
        yield Shot(Attack(armament.id, zone), armament, outcomes)
    mark = toughest_first(targets, free_choice=free_choice)[0]
    kill = sum(c for hits, c in enumerate(chances) if concentration_kills(mark, hits, damage))
    if kill and mark.toughness > damage:
        attack = Attack(armament.id, zone, concentrated=True)
        yield Shot(attack, armament, {_ids([]): 1 - kill, _ids([mark]): kill})


def _hit_chances(armament: Armament) -> Sequence[float]:
    """A roll with no hits is re-rolled where that is allowed."""
    miss, *hits = chances = hit_chances(armament.dice, armament.needed)
    return [miss * miss, *(chance * (1 + miss) for chance in hits)] if armament.rerolls else chances


def _ids(targets: Sequence[Target]) -> Slain:
    return frozenset(target.id for target in targets)
