"""The Xenos in rough: who stands where, how soon they could arrive, and what their cards may add."""

from collections import Counter
from functools import lru_cache
from math import comb
from typing import NamedTuple

import networkx as nx

from flareboard.board.zone_routes import Routes
from flareboard.games.zombicide.components import XENO_DECK, Abomination, XenoKind
from flareboard.games.zombicide.play import ZombicidePlay
from flareboard.games.zombicide.xenos.mold import active_spawns
from flareboard.table.state import Space

FAR = 99


class Pack(NamedTuple):
    """Xenos of one kind in one Zone."""

    zone: Space
    number: int
    actions: int
    damage: int
    is_abomination: bool


def packs_of(zone: Space, kinds: list[XenoKind]) -> list[Pack]:
    alike = Counter((kind.actions, kind.damage, kind.breed == "abomination") for kind in kinds)
    return [Pack(zone, number, *figures) for figures, number in alike.items()]


class Approach(NamedTuple):
    """How Xenos would get to one Zone from each other."""

    actions: dict[Space, int]  # Destroying a closed door takes one.
    routes: dict[Space, list[Space]]  # From the Zone outward.

    def after(self, start: Space, actions: int) -> Space:
        left = self.actions[start] - actions
        return next(zone for zone in self.routes[start] if self.actions[zone] >= left)


@lru_cache(maxsize=2048)
def approach(ways: Routes, closed: frozenset[str], zone: Space) -> Approach:
    def actions(one: Space, other: Space, _: object) -> int:
        return 1 + is_shut(ways, closed, one, other)

    lengths, routes = nx.single_source_dijkstra(ways.graph, zone, weight=actions)
    assert isinstance(lengths, dict) and isinstance(routes, dict)
    return Approach(lengths, routes)


def is_shut(ways: Routes, closed: frozenset[str], one: Space, other: Space) -> bool:
    return bool(closed) and all(passage.name in closed for passage in ways.passages(one, other))


def abomination_strikes(play: ZombicidePlay) -> list[float]:
    """The chance that an Abomination 0, 1, 2… Actions away attacks this round: each of its cards adds one."""
    deck = play.state.decks[XENO_DECK]
    cards = [*deck.top, *deck.pool, *deck.bottom] or deck.discard
    stirring = sum(isinstance(play.box.xeno_cards[card].effect, Abomination) for card in cards)
    share, draws = stirring / max(1, len(cards)), len(active_spawns(play))
    exactly = [comb(draws, n) * share**n * (1 - share) ** (draws - n) for n in range(draws + 1)]
    return [sum(exactly[fewest:]) for fewest in range(draws + 1)]
