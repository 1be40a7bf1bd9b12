"""A new mission: a cavern, stocked for its objective."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain

from flareboard.board.hex_routes import network
from flareboard.board.hexes import direction_toward, distance, reading_order
from flareboard.games.deep_rock import terms
from flareboard.games.deep_rock.components import DeepRockBox, Footprint
from flareboard.games.deep_rock.editor.generator import stories
from flareboard.games.deep_rock.editor.generator.cavern import GRID, TURNS, Cavern
from flareboard.games.deep_rock.mission import (
    Collect,
    DeepRockMission,
    Eliminate,
    Explore,
    Placed,
    Sabotage,
    Site,
)
from flareboard.games.deep_rock.play import FOOTPRINTS, POWER_STATIONS, covered
from flareboard.table.designing import DeadEndError, Designer, any_of, best_of, shuffled, spread_out
from flareboard.table.editing import OWN_ENDING
from flareboard.table.state import Space

_LANDINGS = ("wedge", "oval", "triangle")
_CHAMBERS = (*_LANDINGS, "large")
_PITS = ("pit-2", "pit-3", "pit-4")
_BACK_OF_MINE_HEAD = "pit-3"  # The two are one tile.
_SPARE_PICKUPS = ("red-sugar", "loot-bug", "barley-bulb")
_EXITS = 2
_THREAT_PER_GRUNT = 3  # In the mission's own event.
_FEWEST_NITRA = 2
_NEAREST_THREAT = 4  # Spaces from the drop pod.


class CaveDesigner(Designer[DeepRockBox, DeepRockMission]):
    themes = stories.THEMES
    place_names = stories.PLACE_NAMES

    def design(self) -> DeepRockMission:
        self._cavern = Cavern(self.box, self.random)
        self._dwellers = self.random.choice(stories.DWELLERS)
        self._secondary = self._pick_secondary()
        self._mission = self._empty_mission()
        self._pod: Sequence[Space] = ()
        self._taken: list[Space] = []
        self._carve()
        self._place_drop_pod()
        self._open_exits()
        self._set_objective()
        self._set_secondary()
        self._add_obstacles()
        self._add_creatures()
        self._add_deposits()
        self._fill_pickups()
        return self._mission

    def _pick_secondary(self) -> str:
        """One objective alone is done before the swarm gathers. A sabotage is long enough without."""
        if self.theme == stories.SABOTAGE:
            return ""
        options = [
            item
            for item in stories.SECONDARY_GOALS
            if (self.theme, item) != (stories.MINING, stories.MORKITE)
        ]
        return self.random.choice(options)

    def _empty_mission(self) -> DeepRockMission:
        pick, dwellers = self.random.choice, self._dwellers
        secondary = pick(stories.SECONDARY_GOALS[self._secondary]) if self._secondary else ""
        title, briefing = self.story(secondary, pick(dwellers.warnings))
        event = dwellers.arrival.event(grunts=1 + round(self.threat / _THREAT_PER_GRUNT))
        return DeepRockMission(game="deep-rock", title=title, briefing=briefing, event=event)

    # The map

    def _carve(self) -> None:
        cavern, (caves, crescents) = self._cavern, self._hidden_segments()
        landing = self.random.choice(_LANDINGS)
        others = [shape for shape in self.by_size(_LANDINGS, _CHAMBERS, _CHAMBERS) if shape != landing]
        more = self.by_size(1, 2, 3 if caves + crescents <= 2 else 2)
        reach = self.by_size(3.5, 4.5, 5.5)
        for shape in (landing, *self.random.sample(others, more)):
            drawn = shape + OWN_ENDING if shape + OWN_ENDING in self.box.shapes else shape
            cavern.add_chamber(drawn, reach + self.random.uniform(-1, 1))
        for _ in range(caves):
            cavern.add_hidden("hidden", "caves")
        for _ in range(crescents):
            cavern.add_hidden("crescent", "crescents")
        self._mission.segments, self._mission.floor = cavern.segments, cavern.tunnels

    def _hidden_segments(self) -> tuple[int, int]:
        """How many caves, and how many crescents."""
        if self.theme == stories.SABOTAGE:
            return self.by_size(1, 2, 3), 0
        if self.theme == stories.SURVEY:
            return 0, self.by_size(2, 3, 4)
        return self.random.choice(self.by_size([(1, 0)], [(1, 0), (1, 1)], [(1, 1), (2, 1)]))

    def _place_drop_pod(self) -> None:
        landing, *others = self._cavern.chambers
        beyond = [space for chamber in others for space in chamber]

        def remoteness(site: Site) -> int:
            return sum(distance(one, other) for one in _under("rhombus", site) for other in beyond)

        pod = best_of(self.random, self._sites(terms.DROP_POD, landing), remoteness, among=6)
        self._mission.pod, self._pod = pod, _under("rhombus", pod)
        self._taken += self._pod

    def _open_exits(self) -> None:
        by_a_wall = set(GRID.around(self._cavern.walls)) - set(self._cavern.tunnels)
        in_walking_reach = network(GRID, frozenset(self._cavern.floor)).distances(self._pod[0])
        spaces = [space for space in self._far_floor() if space in by_a_wall and space in in_walking_reach]
        self._mission.exits = spread_out(self.random, spaces, _EXITS, distance, self._pod)
        self._taken += self._mission.exits

    def _add_obstacles(self) -> None:
        cavern, kept_clear = self._cavern, [*self._taken, *GRID.around(self._taken)]
        pits = [pit for pit in _PITS if pit != _BACK_OF_MINE_HEAD or not self._mission.carry_to_mine_head]
        for shape in self.random.sample(pits, self.by_size(1, 1, 2)):
            cavern.add_pit(shape, kept_clear)
        for _ in range(self.by_size(2, 3, 4)):
            cavern.add_stalagmite(self._taken)
        self._mission.stalagmites = cavern.stalagmites

    # What there is to do

    def _set_objective(self) -> None:
        mission = self._mission
        match self.theme:
            case stories.MINING:
                self._add_mining_goal(stories.MORKITE, self.by_size(6, 8, 9))
            case stories.EGGS:
                self._add_pickup_goal("egg", self.by_size(3, 4, 5))
            case stories.HAULING:
                self._add_mining_goal(terms.AQUARQ, self.by_size(2, 3, 4))
                mission.carry_to_mine_head, mission.special_rules = True, stories.HAULING_RULES
                self._place_centrally(terms.MINE_HEAD)
            case stories.HUNT:
                mission.goals.append(Eliminate(kind=self._dwellers.quarry))
                self._place_remotely(self._dwellers.quarry)
            case stories.SURVEY:
                mission.goals.append(Explore())
            case stories.SABOTAGE:
                self._add_sabotage_goal()

    def _set_secondary(self) -> None:
        if self._secondary == stories.MORKITE:
            self._add_mining_goal(self._secondary, self.by_size(4, 5, 6))
        elif self._secondary:
            self._add_pickup_goal(self._secondary, self.by_size(3, 4, 4))

    def _add_mining_goal(self, mineral: str, count: int) -> None:
        self._mission.goals.append(Collect(item=mineral, count=count))
        self._mission.minerals[mineral] = count + 1

    def _add_pickup_goal(self, pickup: str, count: int) -> None:
        if count > self.box.pickups[pickup].count:
            raise DeadEndError
        self._mission.goals.append(Collect(item=pickup, count=count))
        self._mission.pickups[pickup] = count
        lacking = max(0, sum(self._mission.pickups.values()) + 1 - self._flare_symbols())
        away_from = [*self._pod, *self._cavern.flares, *self._mission.flares]
        flares = spread_out(self.random, self._far_floor(), lacking, distance, away_from)
        self._mission.flares += flares
        self._taken += flares

    def _add_sabotage_goal(self) -> None:
        """One hidden cave is the vault, and each of the others holds a power station."""
        self._mission.goals.append(Sabotage())
        self._mission.hidden_flares = "power-station"
        for _ in range(POWER_STATIONS - (self._cavern.hidden_caves - 1)):
            self._place_remotely(terms.POWER_STATION)

    def _add_creatures(self) -> None:
        for kind in self._dwellers.kinds[: self.by_size(4, 6, 7) + min(0, self.threat)]:
            self._place(kind, any_of(self.random, self._sites(kind, self._far_floor())))
        quarry = [goal.kind for goal in self._mission.goals if isinstance(goal, Eliminate)]
        for kind in chain.from_iterable(stories.REINFORCEMENTS[: max(0, self.threat)]):
            placed = sum(piece.kind == kind for piece in self._mission.pieces)
            is_spare = kind not in quarry and placed < (self.box.creatures[kind].count or 0)
            if is_spare and (sites := self._sites(kind, self._far_floor())):
                self._place(kind, any_of(self.random, sites))

    def _add_deposits(self) -> None:
        mission = self._mission
        nitra = max(_FEWEST_NITRA, self.by_size(4, 6, 7) - (self.threat + 1) // 2)
        mission.minerals |= {terms.NITRA: nitra, terms.GOLD: self.by_size(1, 2, 3)}
        deposits = spread_out(self.random, self._cavern.walls, sum(mission.minerals.values()), distance)
        mission.deposits = sorted(deposits, key=reading_order)

    def _fill_pickups(self) -> None:
        """One for each flare symbol, so that all that the objective needs is sure to be dealt."""
        pickups = self._mission.pickups
        spares = [kind for kind in _SPARE_PICKUPS for _ in range(self.box.pickups[kind].count)]
        lacking = self._flare_symbols() - sum(pickups.values())
        pickups |= Counter(shuffled(self.random, spares)[:lacking])

    def _flare_symbols(self) -> int:
        in_caves = self._cavern.hidden_caves if self._mission.hidden_flares == "pickup" else 0
        return len(self._cavern.flares) + len(self._mission.flares) + in_caves

    # Finding room

    def _far_floor(self) -> list[Space]:
        free = [space for space in self._cavern.floor if space not in (*self._taken, *self._cavern.flares)]
        return [space for space in free if min(distance(space, pod) for pod in self._pod) >= _NEAREST_THREAT]

    def _sites(self, kind: str, floor: Sequence[Space]) -> list[Site]:
        """Wherever it fits, facing the drop pod if it can."""
        footprint, room = self.box.miniatures[kind].footprint, set(floor) - set(self._cavern.tunnels)
        sites = [Site(space, turn) for space in floor for turn in self._facings(kind, space)]
        whole = len(FOOTPRINTS[footprint])
        return [site for site in sites if len(room.intersection(_under(footprint, site))) == whole]

    def _facings(self, kind: str, space: Space) -> Sequence[int]:
        if kind in self.box.creatures and self.box.creatures[kind].weak_rear:
            return [direction_toward(space, self._pod[0])]
        return [0] if self.box.miniatures[kind].footprint == "single" else TURNS

    def _place_centrally(self, kind: str) -> None:
        floor = self._cavern.floor
        sites = self._sites(kind, self._far_floor())
        self._place(kind, best_of(self.random, sites, lambda site: -sum(distance(site.at, s) for s in floor)))

    def _place_remotely(self, kind: str) -> None:
        def remoteness(site: Site) -> int:
            return min(distance(site.at, space) for space in self._taken)

        self._place(kind, best_of(self.random, self._sites(kind, self._far_floor()), remoteness, among=3))

    def _place(self, kind: str, site: Site) -> None:
        self._mission.pieces.append(Placed(kind=kind, at=site.at, facing=site.turn))
        self._taken += _under(self.box.miniatures[kind].footprint, site)


def _under(footprint: Footprint, site: Site) -> Sequence[Space]:
    return covered(GRID, footprint, site.at, site.turn)
