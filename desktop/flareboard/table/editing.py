"""What a game gives the editor: its map as a list of items, and the stamps that make them."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any, ClassVar, Generic, NamedTuple, Protocol

from msgspec import Struct

from flareboard.table.components import PieceKind, Side, Source
from flareboard.table.mission import Problem
from flareboard.table.play import AnyPlay, BoxT, MissionT
from flareboard.table.state import Space

Point = tuple[int, int]  # In the game's own lattice, where moving a group adds the same to each point.
StampKey = tuple[str, str]

NEW_TITLE = "Untitled mission"
OWN_ENDING = "-mine"  # The id of the player's own drawing of a shipped part ends so.
GROUND, SURFACE, TOKENS, FIGURES = range(4)  # Layers, from the bottom up.


class Details(Struct, frozen=True):
    """Whatever else can be said of an item. The side panel makes a form of its fields."""


class Item(NamedTuple):
    """One thing on the map: a tile, a painted space, a token or a figure."""

    role: str  # Which of the mission's lists it belongs to.
    kind: str = ""  # The component's id, where the role has several.
    at: Point = (0, 0)
    turn: int = 0
    flipped: bool = False
    details: Details = Details()

    @property
    def key(self) -> StampKey:
        return self.role, self.kind

    def shifted(self, by: Point) -> "Item":
        return self._replace(at=(self.at[0] + by[0], self.at[1] + by[1]))


class Stamp(NamedTuple):
    """An entry of the palette."""

    item: Item
    name: str
    group: str = ""  # The palette's heading. Without one, the stamp is not offered.
    art: str = ""
    hint: str = ""
    layer: int = TOKENS
    side: Side = "token"
    source: Source | None = None
    brush: bool = False  # Dragging paints with it.
    single: bool = False  # A map seldom has two, so placing one ends the placing.
    turns: bool = False
    plain: bool = False  # Its details mean nothing for it, as health does for a token.
    drawn: bool = False  # A part that the player can redraw.
    counted: bool = True  # Whether the printed map surely has as many as the stand-in layout.


def by_role(items: Iterable[Item]) -> defaultdict[str, list[Item]]:
    groups = defaultdict(list)
    for item in items:
        groups[item.role].append(item)
    return groups


def piece_stamp(item: Item, kind: PieceKind, group: str, *, is_figure: bool) -> Stamp:
    art, layer = kind.art or item.kind, FIGURES if is_figure else TOKENS
    return Stamp(item, kind.name, group, art, kind.text, layer, kind.side, plain=not is_figure)


def shift_between(start: Point, end: Point) -> Point:
    return end[0] - start[0], end[1] - start[1]


def without(items: Iterable[Item], removed: Iterable[Item]) -> list[Item]:
    """Of several equal items, only as many go as are named."""
    surplus, kept = Counter(removed), []
    for item in items:
        if surplus.get(item):
            surplus[item] -= 1
        else:
            kept.append(item)
    return kept


def middle_point(points: Sequence[Point]) -> Point:
    across, down = (sum(axis) / len(points) for axis in zip(*points, strict=True))
    return min(points, key=lambda point: (point[0] - across) ** 2 + (point[1] - down) ** 2)


class Checker(Protocol):
    """The part of a Game that its kit uses."""

    id: str
    mission_type: type[Any]

    def problems(self, mission: Any, box: Any) -> list[str]: ...


class Kit(Generic[BoxT, MissionT]):
    """Serves as it is for a game with no map. Others return a subclass from `Game.kit`."""

    map_fields: ClassVar[tuple[str, ...]] = ()  # The mission's fields that are edited on the map.
    pages: ClassVar[Mapping[str, tuple[str, ...]]] = {}  # The other fields, under their headings.

    def __init__(self, game: Checker, box: BoxT) -> None:
        self.game = game
        self.box = box

    def blank(self) -> MissionT | None:
        """The mission to start from, if one can be made from nothing."""
        if not self.map_fields:
            return None
        make: type[MissionT] = self.game.mission_type
        return make(game=self.game.id, title=NEW_TITLE, source="yours", layout_source="yours")

    def problems(self, mission: MissionT) -> list[Problem]:
        """What stops the mission from being played."""
        return [Problem(text) for text in self.game.problems(mission, self.box)]

    def excess(self, mission: MissionT) -> str | None:
        """The limit that the map is past, if any. Such a mission is neither opened nor made."""
        return None

    def doubts(self, mission: MissionT) -> list[Problem]:
        """What is playable, but probably not meant."""
        return []

    # The palette

    def make_stamps(self) -> Iterable[Stamp]:
        return ()

    @cached_property
    def stamps(self) -> Mapping[StampKey, Stamp]:
        return {stamp.item.key: stamp for stamp in self.make_stamps()}

    def stamp_of(self, item: Item) -> Stamp:
        """An item whose component has left the box gets a stamp too, so that it can be seen and erased."""
        return self.stamps.get(item.key) or Stamp(item, f'Unknown "{item.kind}"', art="icons/warning")

    # The map

    def items(self, mission: MissionT) -> list[Item]:
        """Raises FlareboardError if the mission names a place that no board could have."""
        return []

    def with_items(self, mission: MissionT, items: Sequence[Item]) -> MissionT:
        return mission

    def table(self, mission: MissionT) -> AnyPlay:
        """As much of the table as can be laid, whatever is wrong with the mission."""
        raise NotImplementedError

    def covers(self, item: Item) -> Sequence[Point]:
        return (item.at,)

    def name_of(self, point: Point) -> Space:
        raise NotImplementedError

    def place_of(self, item: Item) -> str:
        """Where it lies, in words to set up a real table by."""
        return self.name_of(item.at)

    def number_of(self, item: Item) -> int:
        """How many pieces it stands for."""
        return 1

    def point_of(self, space: Space) -> Point | None:
        raise NotImplementedError

    def is_on_board(self, mission: MissionT, item: Item) -> bool:
        return True

    def refusal(self, mission: MissionT, items: Sequence[Item]) -> str | None:
        """Why these cannot be put where they are."""
        if all(self.is_on_board(mission, item) for item in items):
            return None
        return "That would hang over the edge of the board."

    def size(self, mission: MissionT) -> tuple[int, int] | None:
        """Columns and rows, for a board that does not grow by itself."""
        return None

    def resized(self, mission: MissionT, columns: int, rows: int) -> MissionT:
        return mission

    # Arranging

    def put(self, items: Sequence[Item], added: Sequence[Item]) -> list[Item]:
        """The items with more on top, less whatever those take the place of."""
        return [*items, *added]

    def moved(self, items: Sequence[Item], before: Sequence[Item], after: Sequence[Item]) -> list[Item]:
        return self.put(without(items, before), after)

    def detached(self, mission: MissionT, item: Item, point: Point) -> list[Item] | None:
        """If a symbol is printed on the item at this point: the item without it, and then its symbols."""
        return None

    def as_it_shows(self, mission: MissionT) -> MissionT:
        """The same map without the parts that were painted over, to set up a real table by."""
        return mission

    def grip(self, items: Sequence[Item]) -> Point:
        """The point by which a group is carried, and about which it turns."""
        return middle_point([point for item in items for point in self.covers(item)])

    def turned(self, item: Item, pivot: Point, steps: int) -> Item:
        """Turned clockwise."""
        return item

    def flipped(self, item: Item, pivot: Point) -> Item:
        return item


AnyKit = Kit[Any, Any]
