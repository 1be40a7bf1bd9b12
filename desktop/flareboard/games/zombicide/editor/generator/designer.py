"""A new mission: a station, stocked for its objective."""

from collections.abc import Iterable

from flareboard.board.zone_plan import Edge, Zone
from flareboard.board.zone_routes import routes
from flareboard.games.zombicide import components as named
from flareboard.games.zombicide.components import ROOMS, Colour, Level, ZombicideBox
from flareboard.games.zombicide.editor.generator import stories
from flareboard.games.zombicide.editor.generator.station import EXTERIOR, OUTLINES, Station, TilePosition
from flareboard.games.zombicide.floor import floor_plan
from flareboard.games.zombicide.mission import (
    CarryObjectives,
    Door,
    Landmark,
    Placement,
    PlantCharges,
    RallyScientists,
    ReachExit,
    SpawnLevels,
    StartWithOxygen,
    TakeObjectives,
    TakePrototypes,
    Tile,
    ZombicideMission,
)
from flareboard.table.designing import DeadEndError, Designer, any_of, spread_out

_PILES = (named.INVADER_PILE, named.DARK_SIDE_PILE)
_NEAREST_SPAWN, _NEAREST_EXIT = 3, 5  # Zones from the start.
_SPAWN = "spawn-zone"
# By threat: the change in Spawn Zones, where one that wakes at Yellow is a half, and the groups of guards.
_OPPOSITION = {
    -3: (-1.0, 0),
    -2: (-1.0, 1),
    -1: (-0.5, 0),
    0: (0.0, 0),
    1: (0.0, 2),
    2: (0.5, 1),
    3: (1.0, 1),
    4: (1.0, 3),
    5: (1.5, 3),
    6: (2.0, 4),
}
_GUARDS = (("worker", 4), ("driller-tank", 2), ("driller-worker", 4), ("hunter", 3))
_RED_OBJECTIVE, _CRATE = "red-objective", "prototype-crate"


class TileDesigner(Designer[ZombicideBox, ZombicideMission]):
    themes = stories.THEMES
    place_names = stories.PLACE_NAMES

    def design(self) -> ZombicideMission:
        title, briefing = self.story(self.random.choice(stories.WARNINGS))
        self._mission = ZombicideMission(
            game="zombicide", title=title, briefing=briefing, tiles=self._build_tiles()
        )
        self._plan = floor_plan(self._mission, self.box)
        self._routes = routes(self._plan)
        self._taken: list[Zone] = []
        self._place_start_exit_and_spawns()
        self._set_objective()
        self._mission.goals.append(ReachExit(stage=2, scientists=bool(self._mission.scientists)))
        self._add_extras()
        self._add_opposition()
        return self._mission

    # The map

    def _build_tiles(self) -> list[Tile]:
        """One half from each box, or both from the same. The surface takes the place of some tiles."""
        station, slots = Station(self.box, self.random), self._outline()
        outdoors = self.by_size(1, 2, 2) if self.theme == stories.EVACUATION else 0
        slots = slots[: len(slots) - outdoors]
        west, east = self.random.choice(_PILES), self.random.choice(_PILES)
        for number, slot in enumerate(slots):
            station.build(slot, west if number < len(slots) / 2 else east)
        for addition in (station.add_airlock, station.add_open_ground)[:outdoors]:
            addition()
        return station.tiles

    def _outline(self) -> list[TilePosition]:
        rows = self.random.choice(OUTLINES[self.size]).split()
        slots = [(x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark == "#"]
        across, down = self.random.choice((1, -1)), self.random.choice((1, -1))
        return [(across * column, down * row) for column, row in sorted(slots)]

    def _place_start_exit_and_spawns(self) -> None:
        start = self._mission.start = any_of(self.random, self._corridors())
        if len(self._routes.distances(start)) < len(self._plan.cells):
            raise DeadEndError
        self._taken.append(start)
        ways_out = self._zones_of([EXTERIOR]) or self._edge_corridors()
        self._put(named.EXIT, self._remote(z for z in ways_out if self._steps(start, z) >= _NEAREST_EXIT))
        self._spawns: list[Zone] = []  # The best sites are set aside first, and used as the threat needs.
        for _ in range(self.by_size(1, 2, 2)):
            self._spawns.append(self._remote(self._spawn_sites()))
            self._taken.append(self._spawns[-1])

    # What there is to do

    def _set_objective(self) -> None:
        mission, number = self._mission, self.by_size(2, 3, 4)
        match self.theme:
            case stories.RESCUE:
                mission.scientists = self._shut_rooms(self.by_size(2, 3, 3))
                mission.goals.append(RallyScientists(count=len(mission.scientists)))
            case stories.SALVAGE:
                self._put(_CRATE, *self._shut_rooms(number))
                mission.goals.append(TakePrototypes(count=number))
            case stories.SEARCH:
                self._lock_a_room("green")
                self._put("hidden-objective", *self._rooms(number))
            case stories.DEMOLITION:
                self._add_charges_goal(number)
            case stories.EVACUATION:
                self._put(_RED_OBJECTIVE, *self._shut_rooms(number))
                mission.goals.append(TakeObjectives(count=number))
                mission.rules.append(StartWithOxygen(text="Every Survivor starts with an Oxygen Tank."))

    def _lock_a_room(self, key: Colour) -> None:
        """Only a dead end, so that the lock bars the way to nothing else."""
        dead_ends = [room for room in self._zones_of(ROOMS) if len(self._routes.neighbours(room)) == 1]
        vault = self._remote(room for room in dead_ends if self._sole_door(room))
        self._put("purple-objective", vault)
        self._mission.doors.append(Door(self._sole_door(vault), colour=key))
        self._mission.hidden_objectives = [key]
        self._mission.goals += [
            TakeObjectives(colour=key, text=f"Find the {key.title()} Objective, the key to the locked room."),
            TakeObjectives(colour="purple", text="Take the Purple Objective from the locked room."),
        ]

    def _add_charges_goal(self, number: int) -> None:
        self._put("yellow-objective", self._remote(self._corridors()))
        self._put(_RED_OBJECTIVE, *self._rooms(number + 1))
        self._mission.goals.append(PlantCharges(count=number, marker="yellow"))
        self._mission.rules += [
            CarryObjectives(text="Each Red Objective is a charge, and stays with whoever takes it."),
            Landmark(colour="yellow", text="The Yellow Objective marks the weak point, and is never taken."),
        ]

    def _add_extras(self) -> None:
        self._put(named.OPEN_PIT, self._remote(self._corridors()))
        if self.theme != stories.SALVAGE:
            self._put(_CRATE, *self._rooms(self.by_size(1, 1, 2)))
        if self.theme in (stories.RESCUE, stories.SALVAGE):
            self._put(_RED_OBJECTIVE, *self._rooms(self.by_size(1, 2, 3)))

    # What stands in the way

    def _add_opposition(self) -> None:
        """It comes last, so that the threat changes nothing else."""
        more_spawns, guards = _OPPOSITION[self.threat]
        steady, half = divmod(max(1.0, self.by_size(1.5, 2.0, 2.0) + more_spawns), 1)
        for _ in range(int(steady)):
            self._put(_SPAWN, self._next_spawn_site())
        if half:
            self._add_late_spawn("yellow")
        elif self.size == "large" and self.threat >= 0:
            self._add_late_spawn("orange")
        for kind, count in _GUARDS[:guards]:
            if posts := [zone for zone in self._corridors() if self._is_far_from_start(zone)]:
                self._taken.append(post := self._remote(posts))
                self._mission.pieces.append(Placement(kind, post, count))

    def _add_late_spawn(self, level: Level) -> None:
        self._put("purple-spawn-zone", self._next_spawn_site())
        text = f"The Purple Spawn Zone works from {level.title()} on."
        self._mission.rules.append(SpawnLevels(spawn="purple", lowest=level, text=text))

    def _next_spawn_site(self) -> Zone:
        """On a small board, one that has no room left at its edge opens farther in."""
        if self._spawns:
            return self._spawns.pop(0)
        return self._remote(self._spawn_sites() or filter(self._is_far_from_start, self._corridors()))

    # Finding room

    def _zones_of(self, kinds: Iterable[str]) -> list[Zone]:
        """Those that nothing has been put in."""
        return [zone for zone, kind in self._plan.kinds.items() if kind in kinds and zone not in self._taken]

    def _corridors(self) -> list[Zone]:
        return self._zones_of(self.box.terrains.keys() - ROOMS - {EXTERIOR})

    def _edge_corridors(self) -> list[Zone]:
        """The corridors that run off the board."""
        zones = self._plan.zones
        ways = [border for border, edge in self._plan.edges.items() if edge is not Edge.WALL]
        on_rim = {zones.get(cell) for border in ways if not set(border) <= zones.keys() for cell in border}
        return [zone for zone in self._corridors() if zone in on_rim]

    def _spawn_sites(self) -> list[Zone]:
        return [zone for zone in self._edge_corridors() if self._is_far_from_start(zone)]

    def _is_far_from_start(self, zone: Zone) -> bool:
        return self._steps(self._mission.start, zone) >= _NEAREST_SPAWN

    def _rooms(self, number: int) -> list[Zone]:
        rooms = spread_out(self.random, self._zones_of(ROOMS), number, self._steps, self._taken)
        self._taken += rooms
        return rooms

    def _shut_rooms(self, number: int) -> list[Zone]:
        rooms = self._rooms(number)
        self._mission.doors += [Door(door) for door in dict.fromkeys(map(self._sole_door, rooms)) if door]
        return rooms

    def _sole_door(self, room: Zone) -> str:
        """Nothing, if there is another way in."""
        ways = [way for zone in self._routes.neighbours(room) for way in self._routes.passages(room, zone)]
        return ways[0].name if len(ways) == 1 and ways[0].edge.is_door else ""

    def _remote(self, zones: Iterable[Zone]) -> Zone:
        return spread_out(self.random, zones, 1, self._steps, self._taken)[0]

    def _steps(self, start: Zone, end: Zone) -> int:
        return self._routes.distances(start)[end]

    def _put(self, kind: str, *zones: Zone) -> None:
        self._mission.pieces += [Placement(kind, zone) for zone in zones]
        self._taken += zones
