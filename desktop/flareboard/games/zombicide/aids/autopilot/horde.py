"""The Xenos in rough: who stands where, how soon they could arrive, and what their cards may add."""

from bisect import bisect_left
from collections import Counter
from functools import lru_cache
from itertools import chain
from math import comb
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from flareboard.board.zone_routes import Routes
from flareboard.games.zombicide.components import XENO_DECK, Abomination, Breed, ExtraActivation, XenoCard
from flareboard.games.zombicide.play import ZombicidePlay, memoized, zone_of
from flareboard.games.zombicide.rules.turn import ACTIONS_A_TURN
from flareboard.games.zombicide.rules.xenos.phase import cards_a_round
from flareboard.table.state import Piece, Space

FAR = 99

Slain = frozenset[str]  # The ids of Xenos that have been eliminated.
Moved = tuple[tuple[str, Space], ...]  # The pieces that a Skill has moved, each with its new Zone.


class Pack(Struct, frozen=True, cache_hash=True):
    """Xenos of one kind in one Zone."""

    zone: Space
    number: int
    actions: int
    damage: int
    breed: Breed


Packs = tuple[Pack, ...]


class Horde:
    """The Xenos on the board, where a plan has moved them, less those that it has killed."""

    def __init__(self, play: ZombicidePlay, moved: Moved = ()) -> None:
        self._play = play
        places = dict(moved)
        self.by_zone: dict[Space, list[Piece]] = {}
        for xeno in play.xenos():
            self.by_zone.setdefault(places.get(xeno.id, zone_of(xeno)), []).append(xeno)
        self._ids = {zone: frozenset(xeno.id for xeno in xenos) for zone, xenos in self.by_zone.items()}
        self._in_zone: dict[Slain, list[Pack]] = {}
        self._packs: dict[Slain, Packs] = {}

    def left_in(self, zone: Space, slain: Slain) -> frozenset[str]:
        return self._ids.get(zone, frozenset()) - slain

    def packs(self, slain: Slain) -> Packs:
        if slain not in self._packs:
            in_zones = [self._packs_of(zone, ids - slain) for zone, ids in self._ids.items()]
            self._packs[slain] = tuple(chain.from_iterable(in_zones))
        return self._packs[slain]

    def _packs_of(self, zone: Space, ids: frozenset[str]) -> list[Pack]:
        if ids not in self._in_zone:
            kinds = [self._play.xeno_kind(xeno) for xeno in self.by_zone[zone] if xeno.id in ids]
            alike = Counter((kind.actions, kind.damage, kind.breed) for kind in kinds)
            self._in_zone[ids] = [Pack(zone, number, *figures) for figures, number in alike.items()]
        return self._in_zone[ids]


def cut_off(play: ZombicidePlay) -> list[Piece]:
    """The Survivors whose own Zone, or every way out of it, holds more Xenos than they could walk through."""
    crowds, ways = play.xeno_counts(), play.all_ways()
    overrun = {zone for zone, number in crowds.items() if number >= ACTIONS_A_TURN}
    return [
        survivor
        for survivor in (play.survivors() if overrun else ())
        if survivor.at in overrun or overrun.issuperset(ways.neighbours(zone_of(survivor)))
    ]


class Approach(NamedTuple):
    """How Xenos would get to one Zone from each other."""

    actions: dict[Space, int]  # Destroying a closed door takes one.
    routes: dict[Space, list[Space]]  # From the Zone outward.

    def after_moving(self, pack: Pack) -> Pack:
        left, route = self.actions[pack.zone] - pack.actions, self.routes[pack.zone]
        return replace(pack, zone=route[bisect_left(route, left, key=self.actions.__getitem__)])


@lru_cache(maxsize=2048)
def approach(ways: Routes, closed: frozenset[str], zone: Space) -> Approach:
    shut = shut_steps(ways, closed)
    return Approach(*ways.cheapest(zone, lambda here, there: 1 + ((here, there) in shut)))


@lru_cache(maxsize=256)
def shut_steps(ways: Routes, closed: frozenset[str]) -> set[tuple[Space, Space]]:
    """The neighbouring Zones that have only closed doors between them, both ways round."""
    steps = ((zone, other) for zone in ways.graph for other in ways.neighbours(zone))
    return {step for step in steps if all(passage.name in closed for passage in ways.passages(*step))}


def abomination_strikes(play: ZombicidePlay) -> list[float]:
    """The chance that an Abomination 0, 1, 2… Actions away attacks this round: each of its cards adds one."""
    cards = _cards_left(play)
    stirring = sum(isinstance(card.effect, Abomination) for card in cards)
    share, draws = stirring / max(1, len(cards)), cards_a_round(play)
    exactly = [comb(draws, n) * share**n * (1 - share) ** (draws - n) for n in range(draws + 1)]
    return [sum(exactly[fewest:]) for fewest in range(draws + 1)]


def extra_activations(play: ZombicidePlay) -> dict[Breed, float]:
    """The chance that a card makes each type act again this round."""
    cards = [] if play.state.danger == "blue" else _cards_left(play)
    copies = Counter(card.effect.breed for card in cards if isinstance(card.effect, ExtraActivation))
    draws = cards_a_round(play) if copies else 0
    return {breed: 1 - (1 - copies[breed] / len(cards)) ** draws for breed in sorted(copies)}


@memoized
def _cards_left(play: ZombicidePlay) -> list[XenoCard]:
    """The Xeno cards that have not been seen, which a player can count too."""
    deck = play.state.decks[XENO_DECK]
    return [play.box.xeno_cards[card] for card in deck.undrawn or deck.discard]
