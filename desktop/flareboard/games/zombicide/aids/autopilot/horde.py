"""The Xenos in rough: who stands where, how soon they could arrive, and what their cards may add."""

from bisect import bisect_left
from collections import Counter
from functools import lru_cache
from math import comb
from typing import NamedTuple

from flareboard.board.zone_routes import Routes
from flareboard.games.zombicide.components import XENO_DECK, Abomination
from flareboard.games.zombicide.play import ZombicidePlay, zone_of
from flareboard.games.zombicide.rules.xenos.mold import active_spawns
from flareboard.table.state import Piece, Space

FAR = 99

Slain = frozenset[str]  # The ids of Xenos that have been eliminated.


class Pack(NamedTuple):
    """Xenos of one kind in one Zone."""

    zone: Space
    number: int
    actions: int
    damage: int
    is_abomination: bool


class Horde:
    """The Xenos on the board, less those that a plan has killed."""

    def __init__(self, play: ZombicidePlay) -> None:
        self._play = play
        self.lairs: dict[Space, list[Piece]] = {}
        for xeno in play.xenos():
            self.lairs.setdefault(zone_of(xeno), []).append(xeno)
        self._whole = {zone: self._packs_of(zone, xenos) for zone, xenos in self.lairs.items()}
        self._packs: dict[Slain, list[Pack]] = {}

    def left_in(self, zone: Space, slain: Slain) -> list[Piece]:
        return [xeno for xeno in self.lairs.get(zone, ()) if xeno.id not in slain]

    def packs(self, slain: Slain) -> list[Pack]:
        if slain not in self._packs:
            packs = self._packs[slain] = []
            for zone, xenos in self.lairs.items():
                left = self.left_in(zone, slain)
                packs += self._whole[zone] if len(left) == len(xenos) else self._packs_of(zone, left)
        return self._packs[slain]

    def _packs_of(self, zone: Space, xenos: list[Piece]) -> list[Pack]:
        kinds = map(self._play.xeno_kind, xenos)
        alike = Counter((kind.actions, kind.damage, kind.breed == "abomination") for kind in kinds)
        return [Pack(zone, number, *figures) for figures, number in alike.items()]


class Approach(NamedTuple):
    """How Xenos would get to one Zone from each other."""

    actions: dict[Space, int]  # Destroying a closed door takes one.
    routes: dict[Space, list[Space]]  # From the Zone outward.

    def after(self, start: Space, actions: int) -> Space:
        left, route = self.actions[start] - actions, self.routes[start]
        return route[bisect_left(route, left, key=self.actions.__getitem__)]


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
