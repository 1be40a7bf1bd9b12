"""Laying, turning and flipping things in a cave."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import combinations

from msgspec.structs import replace

from flareboard.board.hexes import (
    COMPASS,
    ORIGIN,
    Hex,
    hex_of,
    is_space_name,
    laid_shape,
    placed,
    reading_order,
)
from flareboard.games.deep_rock import checks, terms
from flareboard.games.deep_rock.components import DeepRockBox, Footprint
from flareboard.games.deep_rock.editor import items as roles
from flareboard.games.deep_rock.editor.items import (
    ExitDetails,
    SegmentDetails,
    items_of,
    space_at,
    with_items,
)
from flareboard.games.deep_rock.editor.sides import turned_over
from flareboard.games.deep_rock.editor.stamps import cave_stamps
from flareboard.games.deep_rock.mission import Board, DeepRockMission
from flareboard.games.deep_rock.play import FOOTPRINTS, DeepRockPlay
from flareboard.games.deep_rock.setup import FLARE_MARK, TERRAIN_MARKS
from flareboard.table.editing import Item, Kit, Point, Stamp, without
from flareboard.table.mission import Problem
from flareboard.table.rule_checks import goal_doubts
from flareboard.table.state import Space

_ONE_TO_A_SPACE = (roles.EXIT, roles.DEPOSIT, roles.FLARE)
_ONE_TO_A_MAP = (roles.POD, roles.START)
_BARE = SegmentDetails(stock_flare_symbols=False)
_WEST = 3  # A facing's mirror image is this many sixths, less the facing.


class CaveKit(Kit[DeepRockBox, DeepRockMission]):
    map_fields = ("segments", "pod", "exits", "starts", "pieces", *roles.SPACE_LISTS.values())
    pages = {
        "Pools": ("minerals", "pickups"),  # First, as a new objective starts from what they hold.
        "Objectives": ("goals",),
        "Mission event": ("event",),
        "Special rules": ("special_rules", "hidden_flares", "carry_to_mine_head", "sandbox"),
        "Triggers": ("triggers",),
        "Changes": ("elite", "creatures", "tokens"),
    }

    def problems(self, mission: DeepRockMission) -> list[Problem]:
        return checks.mission_problems(mission, self.box)

    def excess(self, mission: DeepRockMission) -> str | None:
        return checks.excess(mission)

    def doubts(self, mission: DeepRockMission) -> list[Problem]:
        tiles = [item for item in items_of(mission) if item.role in roles.TILES]
        play = self.table(mission)
        about_pits = *checks.cut_off(play), *checks.starts_in_pits(play)
        return [*self._overlaps(tiles), *about_pits, *goal_doubts(mission.goals)]

    def make_stamps(self) -> Iterable[Stamp]:
        return cave_stamps(self.box)

    # The map

    def items(self, mission: DeepRockMission) -> list[Item]:
        return items_of(mission)

    def with_items(self, mission: DeepRockMission, items: Sequence[Item]) -> DeepRockMission:
        return with_items(mission, items)

    def table(self, mission: DeepRockMission) -> DeepRockPlay:
        """With no team, and with the minerals not yet dealt."""
        grid, box = mission.board.grid, self.box
        lists = (*roles.SPACE_LISTS.values(), "exits")
        valid = replace(
            mission,
            segments=[segment for segment in mission.segments if segment.shape in box.shapes],
            pieces=[piece for piece in mission.pieces if piece.kind in box.miniatures and piece.at in grid],
            pod=mission.pod if mission.pod and mission.pod.at in grid else None,
            minerals={},
            **{field: [at for at in getattr(mission, field) if at in grid.neighbours] for field in lists},
        )
        return checks.preview_play(valid, box)

    def marks(self, item: Item) -> Mapping[Hex, str]:
        """What a segment shows on each of its hexes."""
        shape = self.box.shapes.get(item.kind)
        return laid_shape(shape.drawing if shape else ".", Hex(*item.at), item.turn, item.flipped)

    def covers(self, item: Item) -> Sequence[Point]:
        if item.role in roles.TILES:
            return tuple(self.marks(item))
        footprint = self._footprint(item)
        return (item.at,) if footprint == "single" else _under(footprint, item.at, item.turn)

    def name_of(self, point: Point) -> Space:
        return space_at(point)

    def place_of(self, item: Item) -> str:
        first, *others = sorted(map(space_at, self.covers(item)), key=reading_order)
        if isinstance(item.details, ExitDetails):
            return f"{first} (no. {item.details.number})"
        if others:
            return f"{first} to {others[-1]}{', flipped' if item.flipped else ''}"
        return f"{first} facing {COMPASS[item.turn].upper()}" if self.stamp_of(item).turns else first

    def point_of(self, space: Space) -> Point | None:
        return hex_of(space) if is_space_name(space) else None

    def is_on_board(self, mission: DeepRockMission, item: Item) -> bool:
        grid = mission.board.grid
        return all(grid.space(Hex(*point)) for point in self.covers(item))

    def size(self, mission: DeepRockMission) -> tuple[int, int]:
        return mission.board.columns, mission.board.rows

    def resized(self, mission: DeepRockMission, columns: int, rows: int) -> DeepRockMission:
        """Only a board of the printed size has the printed notches. A mission's own notches stay."""
        printed = Board()
        if mission.board.without not in ((), printed.without):
            spaces = set(Board(rows, columns, ()).grid.spaces)
            own = tuple(space for space in mission.board.without if space in spaces)
            return replace(mission, board=Board(rows, columns, own))
        is_printed = (columns, rows) == (printed.columns, printed.rows)
        return replace(mission, board=printed if is_printed else Board(rows, columns, ()))

    # Arranging

    def put(self, items: Sequence[Item], added: Sequence[Item]) -> list[Item]:
        gone = {claim for item in added for claim in self._displaces(item)}
        result = [item for item in items if (item.role, item.at) not in gone and item[:2] not in gone]
        result += [item for item in added if item.role in roles.TILES]
        tiles = [item for item in result if item.role in roles.TILES]
        for item in added:
            if item.role == roles.EXIT:
                result = _with_exit(result, item)
            elif item.role not in roles.TILES and not self._is_redundant(item, tiles):
                result.append(item)
        return result

    def moved(self, items: Sequence[Item], before: Sequence[Item], after: Sequence[Item]) -> list[Item]:
        """Flare symbols that were detached from a segment still move with it."""
        goes_to: dict[Point, Point] = {}
        for old, new in zip(before, after, strict=False):
            if old.key == new.key and (old.role, old.details) == (roles.SEGMENT, _BARE):
                goes_to.update(zip(self.marks(old), self.marks(new), strict=True))
        flares = [item for item in without(items, before) if item.role == roles.FLARE and item.at in goes_to]
        carried = [flare._replace(at=goes_to[flare.at]) for flare in flares]
        return super().moved(items, [*before, *flares], [*after, *carried])

    def detached(self, mission: DeepRockMission, item: Item, point: Point) -> list[Item] | None:
        """A segment's flare symbols, as items of their own."""
        if item.role != roles.SEGMENT or self.marks(item).get(Hex(*point)) != FLARE_MARK:
            return None
        play = self.table(mission)
        stocked = {pickup.at for pickup in play.state.pieces_of(terms.PICKUP)} - set(mission.flares)
        flares = [
            at for at, mark in self.marks(item).items() if mark == FLARE_MARK and space_at(at) in stocked
        ]
        if point not in flares:
            return None
        return [item._replace(details=_BARE), *(Item(roles.FLARE, at=at) for at in flares)]

    def as_it_shows(self, mission: DeepRockMission) -> DeepRockMission:
        """A pit tile that was painted over gives way to what is left of it."""
        terrain, items = self.table(mission).state.terrain, items_of(mission)

        def is_pit(point: Point) -> bool:
            return terrain.get(space_at(point)) == terms.PIT

        pits = [item for item in items if item.role == terms.PIT or self._is_pit_tile(item)]
        filled = [item for item in pits if not all(map(is_pit, self.covers(item)))]
        spaces = dict.fromkeys(point for item in filled for point in self.covers(item))
        paint = [item for item in items if item.role in roles.PAINTED and item.at in spaces]
        left = [Item(terms.PIT, at=point) for point in spaces if is_pit(point)]
        repainted = [item for item in paint if item.role != terms.PIT]
        return with_items(mission, self.put(without(items, [*filled, *paint]), [*left, *repainted]))

    def turned(self, item: Item, pivot: Point, steps: int) -> Item:
        centre = Hex(*pivot)
        turn = (item.turn + steps) % 6 if self.stamp_of(item).turns else item.turn
        return item._replace(at=Hex(*item.at).minus(centre).turned(steps).plus(centre), turn=turn)

    def flipped(self, item: Item, pivot: Point) -> Item:
        centre = Hex(*pivot)
        item = item._replace(at=Hex(*item.at).minus(centre).mirrored().plus(centre))
        if item.role in roles.TILES:
            item = item._replace(turn=-item.turn % 6, flipped=not item.flipped)
            return turned_over(self.box, item) if item.role == roles.SEGMENT else item
        if not self.stamp_of(item).turns:
            return item
        # These two spread from one direction to the next, which change places in a mirror.
        spread = self._footprint(item) in ("triangle", "rhombus")
        return item._replace(turn=(_WEST - item.turn - spread) % 6)

    def _footprint(self, item: Item) -> Footprint:
        if item.role == roles.POD:
            return "rhombus"
        miniature = self.box.miniatures.get(item.kind) if item.role == roles.PIECE else None
        return miniature.footprint if miniature else "single"

    def _displaces(self, item: Item) -> list[tuple[str, Point | str]]:
        """Roles, each with the point or the kind at which an older item must give way."""
        if item.role in roles.TILES:
            return [(role, point) for role in (terms.ROCK, terms.FLOOR) for point in self.covers(item)]
        if item.role in roles.PAINTED:
            return [(role, item.at) for role in roles.PAINTED]
        if item.role in _ONE_TO_A_SPACE:
            return [(item.role, item.at)]
        return [item.key] if item.role in _ONE_TO_A_MAP else []

    def _is_redundant(self, item: Item, tiles: Sequence[Item]) -> bool:
        """Paint is not kept where the board already shows it, nor on the back of a hidden segment."""
        if item.role not in roles.PAINTED:
            return False
        for tile in reversed(tiles):
            if mark := self.marks(tile).get(Hex(*item.at)):
                return tile.role in roles.FACE_DOWN or TERRAIN_MARKS.get(mark, terms.FLOOR) == item.role
        return item.role == terms.ROCK

    def _is_pit_tile(self, item: Item) -> bool:
        return item.role == roles.SEGMENT and set(self.marks(item).values()) == {"o"}

    def _overlaps(self, tiles: Sequence[Item]) -> Iterator[Problem]:
        """Pits are made to lie on other segments."""
        caves = [tile for tile in tiles if not self._is_pit_tile(tile)]
        for one, other in combinations(caves, 2):
            if shared := sorted(self.marks(one).keys() & self.marks(other).keys()):
                names = f"{self.stamp_of(one).name} and {self.stamp_of(other).name}"
                spaces = tuple(map(space_at, shared))
                yield Problem(f"{names} overlap at {spaces[0]}.", spaces)


@lru_cache(maxsize=1024)
def _under(footprint: Footprint, at: Point, turn: int) -> Sequence[Point]:
    return placed(FOOTPRINTS.get(footprint, (ORIGIN,)), Hex(*at), turn)


def _with_exit(items: list[Item], new: Item) -> list[Item]:
    """An exit's number is its place among the others."""
    assert isinstance(new.details, ExitDetails)
    exits = [item for item in items if item.role == roles.EXIT]
    exits.insert(new.details.number - 1 if new.details.number else len(exits), new)
    return [*(item for item in items if item.role != roles.EXIT), *exits]
