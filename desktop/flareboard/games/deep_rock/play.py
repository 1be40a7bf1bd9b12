"""The table as the rules of this game see it."""

from functools import cached_property, lru_cache
from typing import Literal

from msgspec.structs import replace

from flareboard.board.hex_grid import HexGrid
from flareboard.board.hexes import DIRECTIONS, ORIGIN, Hex, distance
from flareboard.games.deep_rock import terms
from flareboard.games.deep_rock.components import Creature, DeepRockBox, DwarfClass, Footprint, Hazard
from flareboard.games.deep_rock.mission import DeepRockMission
from flareboard.games.deep_rock.rulings import EDITION
from flareboard.games.deep_rock.state import DeepRockState, LaidSegment
from flareboard.table.play import Play
from flareboard.table.state import Piece, Space
from flareboard.table.wording import counted

CaretakerMode = Literal["absent", "shielded", "dormant", "awake"]

POWER_STATIONS = 2
# A piece that Free hand places needs these, or there would be nothing on it to edit.
STARTING_COUNTERS = {
    terms.SUPPLY_POD: {terms.PRIMARY_AMMO: 0, terms.SECONDARY_AMMO: 0, terms.HEALTH: 0},
    terms.ZIPLINE: {terms.LENGTH: 1},
}
EAST, SOUTH_EAST, _, WEST, _, _ = DIRECTIONS
FOOTPRINTS: dict[Footprint, tuple[Hex, ...]] = {
    "single": (ORIGIN,),
    "long": (ORIGIN, WEST),
    "triangle": (ORIGIN, EAST, SOUTH_EAST),
    "rhombus": (ORIGIN, EAST, SOUTH_EAST, EAST.plus(SOUTH_EAST)),
}


@lru_cache(maxsize=1024)
def covered(
    grid: HexGrid, footprint: Footprint, at: Space, facing: int, length: int = 0
) -> tuple[Space, ...]:
    """The spaces under a piece, starting with `at`. Only a cable has a length."""
    cells = FOOTPRINTS.get(footprint) or [EAST.times(step) for step in range(length + 1)]
    return tuple(grid.cover(cells, at, facing))


class DeepRockPlay(Play[DeepRockState, DeepRockBox, DeepRockMission]):
    @cached_property
    def grid(self) -> HexGrid:
        return self.mission.board.grid

    @property
    def hazard(self) -> Hazard:
        return self.box.hazards[self.choices.get("hazard", list(self.box.hazards))[0]]

    @property
    def first_edition(self) -> bool:
        return self.follows(EDITION, "first")

    # Pieces

    def put(self, kind: str, at: Space | None, facing: int = 0) -> Piece:
        """Place a piece with everything that its kind starts with."""
        named_by_kind = kind in self.box.dwarves and kind not in self.state.pieces
        piece = self.place(kind, at, kind if named_by_kind else "")
        self.equip(piece, facing)
        return piece

    def equip(self, piece: Piece, facing: int = 0) -> None:
        """Give a piece whatever it lacks of its starting facing, counters and side."""
        if piece.facing is None and self.box.has_facing(piece.kind):
            piece.facing = facing
        if piece.kind in self.box.dwarves:
            piece.counters = self.box.dwarves[piece.kind].counters | piece.counters
        piece.counters = STARTING_COUNTERS.get(piece.kind, {}) | piece.counters
        if piece.kind == terms.EXIT and terms.NUMBER not in piece.counters:
            piece.counters[terms.NUMBER] = max(self.exits(), default=0) + 1
        if self.is_turret(piece) and self.hacked(terms.CONTROL_PANEL):
            piece.set_condition(terms.HACKED)

    def footprint(self, piece: Piece) -> tuple[Space, ...]:
        if piece.at is None:
            return ()
        shape = self.box.miniatures[piece.kind].footprint
        if shape == "single":
            return (piece.at,)
        return covered(self.grid, shape, piece.at, piece.facing or 0, piece.counters.get(terms.LENGTH, 0))

    def space_of(self, piece: Piece) -> Space:
        """Where a piece stands. Only Bosco, during set-up, is ever off the board."""
        assert piece.at is not None
        return piece.at

    def gap(self, piece: Piece, other: Piece) -> int:
        """The range between the nearest parts of two pieces."""
        return min(distance(a, b) for a in self.footprint(piece) for b in self.footprint(other))

    def first(self, kind: str) -> Piece | None:
        return next(iter(self.state.pieces_of(kind)), None)

    def art_of(self, piece: Piece) -> str:
        art = super().art_of(piece)
        if piece.kind == terms.CARETAKER and self.caretaker_mode == "shielded":
            return f"{art}-shielded"
        if terms.EYE_CLOSED in piece.conditions and piece.kind == terms.CARETAKER:
            return f"{art}-closed"
        endings = {terms.POWER_STATION: "off", terms.HACKING_POD: "done", terms.CONTROL_PANEL: "hacked"}
        ending = "hacked" if self.is_turret(piece) else endings.get(piece.kind)
        return f"{art}-{ending}" if ending and terms.HACKED in piece.conditions else art

    # The team

    @property
    def dwarves(self) -> list[Piece]:
        return [self.state.pieces[dwarf] for dwarf in self.state.team]

    @property
    def active(self) -> Piece:
        return self.piece(self.state.turn.dwarf)

    @property
    def acting(self) -> Piece | None:
        """The active Dwarf, on a table that has one."""
        return self.state.pieces.get(self.state.turn.dwarf)

    @property
    def bosco(self) -> Piece | None:
        return self.first(terms.BOSCO)

    @property
    def dwarves_and_bosco(self) -> list[Piece]:
        return [*self.dwarves, *self.state.pieces_of(terms.BOSCO)[:1]]

    @property
    def conscious_dwarves(self) -> list[Piece]:
        return [dwarf for dwarf in self.dwarves if self.is_conscious(dwarf)]

    def latest_first(self) -> list[Piece]:
        """The Dwarves, from the active one backwards through the turn order."""
        team = self.dwarves
        now = self.state.team.index(self.state.turn.dwarf) if team else 0
        return [team[now - back] for back in range(len(team))]

    def is_dwarf(self, piece: Piece) -> bool:
        return piece.id in self.state.team

    def dwarf_class(self, piece: Piece) -> DwarfClass:
        return self.box.dwarves[piece.kind]

    def is_conscious(self, piece: Piece) -> bool:
        return piece.health != 0

    def is_standing(self, piece: Piece) -> bool:
        return piece.health != 0 and terms.KNOCKED_OVER not in piece.conditions

    @property
    def funds(self) -> int:
        """What the team has to pay for a supply pod."""
        return self.state.tracks[terms.NITRA] + self.state.tracks[terms.GOLD]

    def actions_left(self, piece: Piece) -> int:
        turn = self.state.turn
        if piece.kind == terms.BOSCO:
            return turn.bosco_actions
        return turn.actions if piece.id == turn.dwarf else 0

    def face_name(self, face: str) -> str:
        return counted(int(face), "hit") if face.isdecimal() else "[!]" if face == terms.ALERT else face

    def the(self, piece: Piece) -> str:
        """A piece's name as it reads inside a sentence."""
        return self.name_of(piece) if piece.kind == terms.BOSCO else f"the {self.name_of(piece)}"

    def label(self, piece: Piece) -> str:
        """Such as "the Gunner", or "Grunt I8" for one of which there may be several."""
        return self.the(piece) if piece.kind in self.box.dwarves else f"{self.name_of(piece)} {piece.at}"

    # The enemy

    def creature(self, piece: Piece) -> Creature:
        """A creature's card under the rulings in force."""
        card = self.box.creatures[piece.kind]
        for variant in card.variants:
            if self.state.settings.rulings.get(variant.ruling) == variant.reading:
                resists = card.resists if variant.resists is None else variant.resists
                card = replace(card, resists=resists, alert=variant.alert or card.alert)
        return card

    def is_turret(self, piece: Piece) -> bool:
        return piece.kind in self.box.turrets

    def is_hostile(self, piece: Piece) -> bool:
        return piece.kind in self.box.creatures and not (
            terms.HACKED in piece.conditions and self.is_turret(piece)
        )

    @property
    def enemies(self) -> list[Piece]:
        return [piece for piece in self.state.pieces.values() if self.is_hostile(piece)]

    def exits(self) -> dict[int, Space]:
        numbered = [piece for piece in self.state.pieces_of(terms.EXIT) if terms.NUMBER in piece.counters]
        return dict(sorted((piece.counters[terms.NUMBER], self.space_of(piece)) for piece in numbered))

    # Industrial Sabotage

    def hacked(self, kind: str) -> list[Piece]:
        return [piece for piece in self.state.pieces_of(kind) if terms.HACKED in piece.conditions]

    @property
    def hacked_turrets(self) -> list[Piece]:
        return [turret for kind in self.box.turrets for turret in self.hacked(kind)]

    @property
    def hack(self) -> Piece | None:
        """The hacking pod at work. Its owner is its power station, and it counts the turns left."""
        pods = self.state.pieces_of(terms.HACKING_POD)
        at_work = (pod for pod in pods if pod.counters.get(terms.TURNS_LEFT))
        return next((pod for pod in at_work if terms.HACKED not in pod.conditions), None)

    @property
    def caretaker_mode(self) -> CaretakerMode:
        caretaker = self.first(terms.CARETAKER)
        if caretaker is None:
            return "absent"
        if terms.AWAKE in caretaker.conditions:
            return "awake"
        return "shielded" if len(self.hacked(terms.POWER_STATION)) < POWER_STATIONS else "dormant"

    def vault_spaces(self) -> list[Space]:
        """The data vault segment: the Caretaker's three spaces and the ring around them."""
        caretaker = self.first(terms.CARETAKER)
        centre = self.footprint(caretaker) if caretaker else ()
        return [*centre, *self.grid.around(centre)]

    # The map

    def pod_spaces(self) -> tuple[Space, ...]:
        """The drop pod's spaces while it is on the board."""
        pod = self.first(terms.DROP_POD)
        return self.footprint(pod) if pod else ()

    def landing_site(self) -> tuple[Space, ...]:
        site = self.mission.pod
        return covered(self.grid, "rhombus", site.at, site.turn) if site else ()

    def hidden_segments(self) -> list[LaidSegment]:
        return [segment for segment in self.state.segments if segment.hidden]

    def minerals(self) -> list[Piece]:
        """Every mineral on the board. Those on rock are deposits, and the rest lie loose."""
        return self.state.pieces_of(*(kind for kind, token in self.box.tokens.items() if token.mineral))
