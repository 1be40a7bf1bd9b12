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
from flareboard.games.zombicide.components import XENO_DECK, Abomination
from flareboard.games.zombicide.play import ZombicidePlay, zone_of
from flareboard.games.zombicide.rules.xenos.mold import active_spawns
from flareboard.table.state import Piece, Space

FAR = 99

Slain = frozenset[str]  # The ids of Xenos that have been eliminated.


class Pack(Struct, frozen=True, cache_hash=True):
    """Xenos of one kind in one Zone."""

    zone: Space
    number: int
    actions: int
    damage: int
    is_abomination: bool


Packs = tuple[Pack, ...]


class Horde:
    """The Xenos on the board, less those that a plan has killed."""

    def __init__(self, play: ZombicidePlay) -> None:
        self._play = play
        self.lairs: dict[Space, list[Piece]] = {}
        for xeno in play.xenos():
            self.lairs.setdefault(zone_of(xeno), []).append(xeno)
        self._ids = {zone: frozenset(xeno.id for xeno in xenos) for zone, xenos in self.lairs.items()}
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
            kinds = [self._play.xeno_kind(xeno) for xeno in self.lairs[zone] if xeno.id in ids]
            alike = Counter((kind.actions, kind.damage, kind.breed == "abomination") for kind in kinds)
            self._in_zone[ids] = [Pack(zone, number, *figures) for figures, number in alike.items()]
        return self._in_zone[ids]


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
    deck = play.state.decks[XENO_DECK]
    cards = [*deck.top, *deck.pool, *deck.bottom] or deck.discard
    stirring = sum(isinstance(play.box.xeno_cards[card].effect, Abomination) for card in cards)
    share, draws = stirring / max(1, len(cards)), len(active_spawns(play))
    exactly = [comb(draws, n) * share**n * (1 - share) ** (draws - n) for n in range(draws + 1)]
    return [sum(exactly[fewest:]) for fewest in range(draws + 1)]
