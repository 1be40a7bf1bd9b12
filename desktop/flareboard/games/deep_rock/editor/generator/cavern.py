"""The shape of a new cave: open segments, the tunnels between them, hidden segments and obstacles."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from random import Random
from typing import Literal, NamedTuple

from flareboard.board.hex_routes import network
from flareboard.board.hexes import distance, hex_of, laid_shape, reading_order
from flareboard.games.deep_rock.components import DeepRockBox
from flareboard.games.deep_rock.mission import Board, Segment
from flareboard.games.deep_rock.setup import FLARE_MARK, TERRAIN_MARKS
from flareboard.games.deep_rock.terms import CAVES, FLOOR
from flareboard.table.designing import DeadEndError, any_of, best_of, shuffled
from flareboard.table.state import Space

GRID = Board().grid
TURNS = range(6)
_MIDDLE = "H7"
_LONGEST_TUNNEL = 2
_TUNNEL_CHANCE = 0.7  # Otherwise the team must dig.
_CHOICES_WEIGHED = 12


class Spot(NamedTuple):
    """One way to lay a shape."""

    at: Space
    turn: int
    marks: dict[Space, str]
    reach: float  # How far from the middle of the board it lies.


class Cavern:
    """Grows on the printed board, so that it can be set up on the real one."""

    def __init__(self, box: DeepRockBox, random: Random) -> None:
        self._box, self._random = box, random
        self.segments: list[Segment] = []
        self.chambers: list[list[Space]] = []  # The floor of each open segment. The team lands in the first.
        self.tunnels: list[Space] = []
        self.stalagmites: list[Space] = []
        self.flares: list[Space] = []  # The symbols that get a pickup.
        self.hidden: list[Space] = []
        self._open: list[Space] = []
        self._blocked: set[Space] = set()

    @property
    def floor(self) -> list[Space]:
        return [space for space in self._open if space not in self._blocked]

    @property
    def walls(self) -> list[Space]:
        """The rock that can be mined from the floor."""
        return [space for space in GRID.around(self.floor) if space not in self._open]

    @property
    def hidden_caves(self) -> int:
        return sum(segment.face_down == CAVES for segment in self.segments)

    def add_chamber(self, shape: str, reach: float) -> None:
        """A short tunnel or a wall away from the others, and about `reach` from the middle of the board."""
        too_near = _widened(self._open, 1) | _widened(self.hidden, 1)
        near = _widened(self._open, _LONGEST_TUNNEL + 1) or set(GRID.spaces)
        spots = [s for s in self._spots(shape) if too_near.isdisjoint(s.marks) and near & s.marks.keys()]
        spot = best_of(self._random, spots, lambda spot: -abs(spot.reach - reach), _CHOICES_WEIGHED)
        is_landing = not self.chambers
        self.segments.append(Segment(shape=shape, at=spot.at, turn=spot.turn, flares=not is_landing))
        self._open += spot.marks
        self._blocked.update(s for s, mark in spot.marks.items() if TERRAIN_MARKS.get(mark, FLOOR) != FLOOR)
        self.flares += [s for s, mark in spot.marks.items() if mark == FLARE_MARK and not is_landing]
        floor = [space for space in spot.marks if space not in self._blocked]
        for chamber in self.chambers:
            if len(self.chambers) == 1 or self._random.random() < _TUNNEL_CHANCE:
                self._dig_between(chamber, floor)
        self.chambers.append(floor)

    def add_hidden(self, shape: str, deck: Literal["caves", "crescents"]) -> None:
        """Behind one wall, and as snugly as it will go, which leaves room for the next."""
        too_near = _widened([*self._open, *self.hidden], 1)
        near = _widened(self._open, 2)
        spots = [s for s in self._spots(shape) if too_near.isdisjoint(s.marks) and near & s.marks.keys()]
        spot = best_of(self._random, spots, lambda s: -len(set(GRID.around(s.marks)) - too_near), among=4)
        self.segments.append(Segment(shape=shape, at=spot.at, turn=spot.turn, face_down=deck))
        self.hidden += spot.marks

    def add_pit(self, shape: str, kept_clear: Iterable[Space]) -> None:
        """Only where it can be walked round."""
        room = self._room_for_obstacles(kept_clear)
        spots = shuffled(self._random, (s for s in self._spots(shape) if room.issuperset(s.marks)))
        if spot := next((spot for spot in spots if not self._would_divide(spot.marks)), None):
            self.segments.append(Segment(shape=shape, at=spot.at, turn=spot.turn))
            self._blocked.update(spot.marks)

    def add_stalagmite(self, kept_clear: Iterable[Space]) -> None:
        room = sorted(self._room_for_obstacles(kept_clear), key=reading_order)
        space = any_of(self._random, (space for space in room if not self._would_divide([space])))
        self.stalagmites.append(space)
        self._blocked.add(space)

    def _spots(self, shape: str) -> Sequence[Spot]:
        if shape not in self._box.shapes:
            raise DeadEndError
        return _spots_for(self._box.shapes[shape].drawing)

    def _dig_between(self, one: Sequence[Space], other: Sequence[Space]) -> None:
        ends = [(start, end) for start in one for end in other]
        start, end = best_of(self._random, ends, lambda pair: -distance(*pair))
        rock = frozenset(GRID.spaces) - _widened(self.hidden, 1) - set(self._open)
        if route := next(network(GRID, rock).routes(start, end, _LONGEST_TUNNEL + 1), None):
            self.tunnels += route[1:-1]
            self._open += route[1:-1]

    def _room_for_obstacles(self, kept_clear: Iterable[Space]) -> set[Space]:
        crowded = _widened([*self.tunnels, *self._blocked], 1)
        return set(self.floor) - crowded - {*kept_clear, *self.flares}

    def _would_divide(self, obstacle: Iterable[Space]) -> bool:
        floor = frozenset(self.floor).difference(obstacle)
        beside = [space for space in GRID.around(obstacle) if space in floor]
        return not beside or not set(beside) <= network(GRID, floor).distances(beside[0]).keys()


def _widened(spaces: Iterable[Space], by: int) -> set[Space]:
    return {near for space in spaces for near in GRID.within(space, by)}


@lru_cache(maxsize=32)
def _spots_for(drawing: str) -> Sequence[Spot]:
    spots = []
    for at in GRID.spaces:
        for turn in TURNS:
            laid = laid_shape(drawing, hex_of(at), turn)
            marks = {space: mark for cell, mark in laid.items() if (space := GRID.space(cell))}
            if len(marks) == len(laid):
                reach = sum(distance(space, _MIDDLE) for space in marks) / len(marks)
                spots.append(Spot(at, turn, marks, reach))
    return spots
