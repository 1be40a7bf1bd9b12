"""The table in Zombicide's own words: who stands where, what is shut, and what can be seen."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable
from copy import copy
from functools import cached_property, wraps
from typing import Any, Concatenate, ParamSpec, Self, TypeVar

from flareboard.board.tiles import tile_under
from flareboard.board.zone_plan import Edge, Passage, Plan
from flareboard.board.zone_routes import Routes, routes
from flareboard.board.zone_sight import Sight, sight
from flareboard.games.zombicide.components import (
    ACTIVATED,
    ACTIVE_MOLD,
    CAMOUFLAGED,
    CLOSED_PIT,
    DOOR_TOKENS,
    INACTIVE_MOLD,
    INVADER_PILE,
    LEVELS,
    NOISE,
    OBJECTIVES_SET,
    OPEN_PIT,
    OXYGEN_ROOM,
    ROOMS,
    XP,
    Breed,
    Equipment,
    Level,
    XenoKind,
    ZombicideBox,
)
from flareboard.games.zombicide.floor import floor_plan
from flareboard.games.zombicide.mission import DoorState, SealAirlock, WalkingScientists, ZombicideMission
from flareboard.games.zombicide.rulings import COLOURED_DOORS, MOLD_DOORS
from flareboard.games.zombicide.state import ZombicideState
from flareboard.table.caching_dict import cached
from flareboard.table.play import Play
from flareboard.table.state import Held, Piece, Space
from flareboard.table.wording import counted

P = ParamSpec("P")
T = TypeVar("T")
Query = Callable[Concatenate["ZombicidePlay", P], T]


def zone_of(piece: Piece) -> Space:
    """Where a piece that is known to be on the board stands."""
    assert piece.at is not None
    return piece.at


def is_standing(piece: Piece) -> bool:
    return piece.at is not None and piece.health != 0


def xp_of(survivor: Piece) -> int:
    return survivor.counters.get(XP, 0)


def memoized(query: Query[P, T]) -> Query[P, T]:
    """Keeps a query's answers, but only for a table `with_memo`. Callers must not change them."""

    @wraps(query)
    def ask(play: "ZombicidePlay", /, *args: P.args, **named: P.kwargs) -> T:
        if play.memo is None:
            return query(play, *args, **named)
        if (key := (query, args, *named.items())) not in play.memo:
            play.memo[key] = query(play, *args, **named)
        answer: T = play.memo[key]
        return answer

    return ask


class ZombicidePlay(Play[ZombicideState, ZombicideBox, ZombicideMission]):
    health_name = "Armor"
    memo: dict[Hashable, Any] | None = None

    def with_memo(self) -> Self:
        """The same table, for a search that asks the same things over and over and changes nothing."""
        cached_play = copy(self)
        cached_play.memo = {}
        return cached_play

    # Figures

    def team(self) -> list[Piece]:
        """Every Survivor with a dashboard, escaped and eliminated ones included."""
        return [self.state.pieces[survivor] for survivor in self.state.team]

    @memoized
    def survivors(self, zone: Space | None = None) -> list[Piece]:
        return [piece for piece in self.team() if is_standing(piece) and zone in (None, piece.at)]

    @memoized
    def scientists(self) -> list[Piece]:
        return self.state.pieces_of(*self.box.scientists)

    def led_by(self, survivor: Piece) -> list[Piece]:
        return [piece for piece in self.scientists() if piece.owner == survivor.id and piece.health]

    def scientists_destinations(self) -> list[Space]:
        """Where they head, in a mission in which they walk by themselves."""
        colours = [rule.toward for rule in self.mission.rules_of(WalkingScientists)]
        return [zone_of(marker) for colour in colours for marker in self.coloured("objective", colour)]

    def people(self, zone: Space | None = None) -> list[Piece]:
        """Survivors and then Scientists, on the board and alive."""
        scientists = [piece for piece in self.scientists() if is_standing(piece) and zone in (None, piece.at)]
        return self.survivors(zone) + scientists

    @memoized
    def machines(self) -> list[Piece]:
        return self.state.pieces_of(*self.box.machines)

    def prey(self) -> list[Piece]:
        """All that Xenos notice and attack."""
        people = [piece for piece in self.people() if CAMOUFLAGED not in piece.conditions]
        return people + [machine for machine in self.machines() if ACTIVATED in machine.conditions]

    @memoized
    def xenos(self, zone: Space | None = None) -> list[Piece]:
        return [piece for piece in self.state.pieces_of(*self.box.xenos) if zone is None or piece.at == zone]

    def xenos_of(self, breed: Breed | None) -> list[Piece]:
        """Of one type, Drillers included, or of all."""
        kinds = (key for key, kind in self.box.xenos.items() if breed in (None, kind.breed))
        return self.state.pieces_of(*kinds)

    def xeno_counts(self) -> Counter[Space]:
        return Counter(map(zone_of, self.xenos()))

    def xeno_kind(self, xeno: Piece) -> XenoKind:
        return self.box.xenos[xeno.kind]

    def casualty(self) -> Piece | None:
        """Someone whose elimination loses the game."""
        if not self.mission.deaths_lose:
            return None
        return next((piece for piece in self.team() + self.scientists() if piece.health == 0), None)

    def is_lost(self) -> bool:
        """Whether a casualty makes it pointless to go on. The Tracker goes on until the player ends it."""
        return not self.is_tracker and self.casualty() is not None

    def party(self, survivor: Piece) -> list[Piece]:
        """A Survivor and the Scientists they lead, who move together."""
        return [survivor, *self.led_by(survivor)]

    def relocate(self, survivor: Piece, to: Space | None) -> list[Piece]:
        party = self.party(survivor)
        for piece in party:
            piece.at = to
        return party

    def level_of(self, survivor: Piece) -> Level:
        xp = xp_of(survivor)
        return next((level for level in reversed(LEVELS) if xp >= self.box.levels[level].xp), LEVELS[0])

    def gear(self, held: Held) -> Equipment:
        return self.box.equipment[held.card]

    def counted(self, pieces: Iterable[Piece]) -> str:
        """Such as "2 Workers, 1 Tank"."""
        numbers = Counter(self.name_of(piece) for piece in pieces)
        return ", ".join(counted(number, name) for name, number in numbers.items())

    # Tokens

    @memoized
    def tokens(self, role: str, zone: Space | None = None) -> list[Piece]:
        kinds = [kind_id for kind_id, kind in self.box.tokens.items() if kind.role == role]
        return [piece for piece in self.state.pieces_of(*kinds) if zone is None or piece.at == zone]

    def coloured(self, role: str, colour: str) -> list[Piece]:
        return [token for token in self.tokens(role) if self.box.tokens[token.kind].colour == colour]

    @memoized
    def zones_with(self, *kinds: str) -> set[Space]:
        return {zone_of(piece) for piece in self.state.pieces_of(*kinds)}

    def has_mold(self, zone: Space) -> bool:
        return zone in self.zones_with(ACTIVE_MOLD, INACTIVE_MOLD)

    def jams_doors(self, zone: Space) -> bool:
        is_overgrown = self.follows(MOLD_DOORS, "jam") and self.has_mold(zone)
        return is_overgrown or zone in self.zones_with(OPEN_PIT, CLOSED_PIT)

    def noise(self) -> Counter[Space]:
        return Counter(zone_of(piece) for piece in self.prey() + self.state.pieces_of(NOISE))

    # The board

    @cached_property
    def plan(self) -> Plan:
        mission, box = self.mission, self.box  # Cached with the plan, so that their ids are not reused.
        key = id(mission), id(box)
        return cached(self.state.terrain, key, lambda: (floor_plan(mission, box), mission, box))[0]

    @cached_property
    def _tile_numbers(self) -> dict[tuple[int, int], int]:
        return {(tile.column, tile.row): number for number, tile in enumerate(self.mission.tiles)}

    def is_exterior(self, zone: Space) -> bool:
        return self.state.terrain[zone] == "exterior"

    def faces_under(self, zone: Space) -> list[str]:
        return cached(self.state.terrain, (self.plan, zone), lambda: self._faces_under(zone))

    def _faces_under(self, zone: Space) -> list[str]:
        places = {tile_under(cell) for cell in self.plan.cells[zone]}
        numbers = sorted(self._tile_numbers[place] for place in places if place in self._tile_numbers)
        return [self.mission.tiles[number].face for number in numbers]

    def lies_on(self, zone: Space, faces: list[str]) -> bool:
        """Whether a Zone is on one of these tiles. An empty list means anywhere."""
        return not faces or any(face in faces for face in self.faces_under(zone))

    def piles_in(self, room: Space) -> list[str]:
        """The Equipment piles that a Search there may draw from, by the boxes of its tiles."""
        return sorted({self.box.faces[face].pile for face in self.faces_under(room)}) or [INVADER_PILE]

    def oxygen_rooms(self) -> list[Space]:
        """Those that Mold has not ruined."""
        rooms = [zone for zone, terrain in self.state.terrain.items() if terrain == OXYGEN_ROOM]
        return [room for room in rooms if not self.has_mold(room)]

    def doors_of(self, zone: Space) -> list[str]:
        return [name for name, doorway in self.plan.doorways.items() if zone in doorway.zones]

    def set_door(self, doorway: str, state: DoorState) -> None:
        """A plain door takes a token from the supply unless it is open."""
        if not self.door_colour(doorway):
            freed = (state == "open") - (self.door_state(doorway) == "open")
            self.state.tracks[DOOR_TOKENS] = max(0, self.state.tracks[DOOR_TOKENS] + freed)
        self.state.doors[doorway] = state

    def door_state(self, doorway: str) -> DoorState:
        return self.state.doors.get(doorway, "open")

    def door_colour(self, doorway: str) -> str | None:
        return next((door.colour for door in self.mission.doors if door.at == doorway), None)

    @memoized
    def locked_doors(self) -> frozenset[str]:
        keys = {taken.colour for taken in self.state.taken}
        locked = [door.at for door in self.mission.doors if door.colour and door.colour not in keys]
        return frozenset(door for door in locked if self.door_state(door) == "closed")

    def unbreakable_doors(self) -> frozenset[str]:
        return self.locked_doors() if self.follows(COLOURED_DOORS, "hold") else frozenset()

    def airlock_on(self, face: str) -> Passage | None:
        airlocks = [passage for passage in self.plan.passages.values() if passage.edge is Edge.AIRLOCK]
        return next((way for way in airlocks if all(self.lies_on(zone, [face]) for zone in way.zones)), None)

    def sealed_airlocks(self) -> frozenset[str]:
        piled = self.state.tracks.get(OBJECTIVES_SET, 0)
        met = [goal for goal in self.mission.goals if isinstance(goal, SealAirlock) and piled >= goal.count]
        return frozenset(airlock.name for goal in met if (airlock := self.airlock_on(goal.tile)))

    def closed_doors(self) -> frozenset[str]:
        return frozenset(door for door, state in self.state.doors.items() if state == "closed")

    @memoized
    def open_ways(self) -> Routes:
        """Where a figure can walk as the doors stand."""
        return routes(self.plan, self.closed_doors() | self.sealed_airlocks())

    @memoized
    def all_ways(self) -> Routes:
        """Where a figure could walk with every door open."""
        return routes(self.plan, self.sealed_airlocks())

    def xeno_ways(self) -> Routes:
        return routes(self.plan, self.sealed_airlocks() | self.unbreakable_doors())

    @memoized
    def sight(self, rooms_deep: int = 1) -> Sight:
        """Sight with no regard to darkness, as Xenos have it."""
        zones = self.state.terrain
        rooms = cached(zones, "rooms", lambda: frozenset(zone for zone in zones if zones[zone] in ROOMS))
        return sight(self.plan, rooms, self.closed_doors(), rooms_deep)
