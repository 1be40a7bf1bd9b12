"""What follows from the table as it lies: who stands where, what blocks, what can be seen."""

from collections.abc import Callable, Hashable
from functools import cached_property, wraps
from typing import Any, Concatenate, ParamSpec, TypeVar

from flareboard.board.hex_grid import Sight
from flareboard.board.hexes import distance
from flareboard.games.deep_rock import terms
from flareboard.games.deep_rock.play import DeepRockPlay
from flareboard.games.deep_rock.rulings import SIGHT
from flareboard.table.state import Piece, Space

P = ParamSpec("P")
T = TypeVar("T")

OPEN_GROUND = (terms.FLOOR, terms.PIT)
SOLID = (terms.ROCK, terms.HIDDEN)
BREAKABLE = (terms.ROCK, terms.STALAGMITE)


class _PieceIndex:
    """The pieces sorted by kind and shape. Where they are is read anew, so any code may move one."""

    def __init__(self, play: DeepRockPlay) -> None:
        self._box = play.box  # Kept alive, since its id is this index's key.
        self.by_kind: dict[str, list[Piece]] = {}
        self._small: list[Piece] = []
        self._large: list[Piece] = []
        self._lying: list[Piece] = []
        self._last_tokens: tuple[object, dict[Space, list[Piece]]] = None, {}
        self._last_large: tuple[object, dict[Space, Piece]] = None, {}
        miniatures = play.box.miniatures
        for piece in play.state.pieces.values():
            self.by_kind.setdefault(piece.kind, []).append(piece)
            if miniatures[piece.kind].stands:
                (self._small if miniatures[piece.kind].footprint == "single" else self._large).append(piece)
            else:
                self._lying.append(piece)
        self._large_tokens = [piece for piece in self._lying if miniatures[piece.kind].footprint != "single"]

    def figures(self, play: DeepRockPlay) -> dict[Space, Piece]:
        places = [(piece.at, piece.facing, piece.counters.get(terms.LENGTH)) for piece in self._large]
        if places != self._last_large[0]:
            covered = {space: piece for piece in self._large for space in play.footprint(piece)}
            self._last_large = places, covered
        figures = {piece.at: piece for piece in self._small if piece.at}
        figures.update(self._last_large[1])
        return figures

    def tokens(self, play: DeepRockPlay) -> dict[Space, list[Piece]]:
        places = [piece.at for piece in self._lying], [play.footprint(piece) for piece in self._large_tokens]
        if places != self._last_tokens[0]:
            tokens: dict[Space, list[Piece]] = {}
            for piece in self._lying:
                for space in play.footprint(piece):
                    tokens.setdefault(space, []).append(piece)
            self._last_tokens = places, tokens
        return self._last_tokens[1]


class Survey:
    """A spatial index of the table at one moment, with a cache. Take a new one after anything has moved."""

    def __init__(self, play: DeepRockPlay) -> None:
        self.play = play
        self.grid = play.grid
        self.terrain = play.state.terrain
        self.memo: dict[Hashable, Any] = {}
        index = play.state.index(id(play.box), lambda: _PieceIndex(play))
        self._by_kind = index.by_kind
        self.figures = index.figures(play)
        self.tokens = index.tokens(play)

    def remember(self, key: Hashable, work_out: Callable[[], T]) -> T:
        if key not in self.memo:
            self.memo[key] = work_out()
        answer: T = self.memo[key]
        return answer

    # Pieces

    def pieces_of(self, kind: str) -> list[Piece]:
        return self._by_kind.get(kind, [])

    def spaces_of(self, kind: str) -> set[Space]:
        pieces = self.pieces_of(kind)
        if not pieces or self.play.box.miniatures[kind].footprint == "single":  # Far quicker in a crowd.
            return {piece.at for piece in pieces if piece.at}
        return {space for piece in pieces for space in self.play.footprint(piece)}

    def zone_of(self, kind: str) -> set[Space]:
        """The spaces on or beside a piece of this kind."""
        return {near for space in self.spaces_of(kind) for near in self.grid.within(space, 1)}

    def tokens_on(self, space: Space) -> list[Piece]:
        return self.tokens.get(space, [])

    def has(self, space: Space, kind: str) -> bool:
        return any(token.kind == kind for token in self.tokens_on(space))

    def minerals_on(self, space: Space) -> list[Piece]:
        kinds = self.play.box.tokens
        return [token for token in self.tokens_on(space) if token.kind in kinds and kinds[token.kind].mineral]

    def enemy_on(self, space: Space) -> Piece | None:
        figure = self.figures.get(space)
        return figure if figure and self.play.is_hostile(figure) else None

    def is_free(self, space: Space, mover: Piece | None = None) -> bool:
        return self.figures.get(space, mover) is mover

    # Ground

    @cached_property
    def shield_zone(self) -> set[Space]:
        return self.zone_of(terms.SHIELD)

    @cached_property
    def pod_spaces(self) -> set[Space]:
        return self.spaces_of(terms.DROP_POD)

    @cached_property
    def closed_to_creatures(self) -> set[Space]:
        return self.shield_zone | self.pod_spaces | self.spaces_of(terms.FLAME)

    def is_footing(self, space: Space) -> bool:
        terrain = self.terrain[space]
        return terrain == terms.FLOOR or (terrain == terms.PIT and self.has(space, terms.PLATFORM))

    def is_vacant(self, space: Space) -> bool:
        """Floor with no figure, exit or token on it."""
        lying = [
            token for token in self.tokens_on(space) if token.kind not in (terms.PLATFORM, terms.ZIPLINE)
        ]
        return self.is_footing(space) and self.is_free(space) and not lying

    def dwarf_can_stop(self, space: Space, dwarf: Piece | None = None) -> bool:
        hovers = dwarf is not None and self.play.dwarf_class(dwarf).flies
        supported = self.terrain[space] in OPEN_GROUND if hovers else self.is_footing(space)
        barred = any(token.kind in (terms.EXIT, terms.FLAME) for token in self.tokens_on(space))
        return supported and not barred and self.is_free(space, dwarf)

    def creature_can_stop(self, space: Space, creature: Piece | None = None) -> bool:
        return (
            self.terrain[space] in OPEN_GROUND
            and self.is_free(space, creature)
            and space not in self.closed_to_creatures
        )

    def can_stop(self, space: Space, figure: Piece) -> bool:
        if figure.kind in self.play.box.dwarves:
            return self.dwarf_can_stop(space, figure)
        return self.creature_can_stop(space, figure)

    def is_sheltered(self, figure: Piece) -> bool:
        """Whether this is a Dwarf whom creatures cannot harm, in the drop pod or under the shield."""
        return (figure.at in self.pod_spaces or figure.at in self.shield_zone) and self.play.is_dwarf(figure)

    # Sight

    def blocks_sight(self, space: Space, ignoring: Piece | None = None) -> bool:
        if self.terrain[space] not in OPEN_GROUND:
            return True
        kinds, figure = self.play.box.miniatures, self.figures.get(space)
        if figure is not None and figure is not ignoring:
            if self.play.is_dwarf(figure) and self.play.is_standing(figure):
                return True
            if kinds[figure.kind].blocks_sight or kinds[figure.kind].rival:
                return True
        return any(kinds[token.kind].blocks_sight for token in self.tokens_on(space))

    def sight(self, start: Space, end: Space, ignoring: Piece | None = None) -> Sight:
        """`ignoring` is a figure that will have left its space by then."""
        corners = self.play.follows(SIGHT, "corners")
        return self.grid.sight(start, end, lambda space: self.blocks_sight(space, ignoring), corners=corners)

    def throw_line(self, start: Space, end: Space) -> Sight:
        """A throw is stopped by walls alone."""
        corners = self.play.follows(SIGHT, "corners")
        return self.grid.sight(start, end, lambda space: self.terrain[space] in SOLID, corners=corners)

    def in_line_of_fire(self, start: Space, end: Space, reach: int, ignoring: Piece | None = None) -> bool:
        return distance(start, end) <= reach and self.sight(start, end, ignoring).clear

    def aim_at(self, attacker: Piece, target: Piece, reach: int) -> Space | None:
        """A space of the target that is in range and sight of the attacker, if there is one."""
        for start in self.play.footprint(attacker):
            for end in self.play.footprint(target):
                if self.in_line_of_fire(start, end, reach):
                    return end
        return None

    def describe(self, space: Space | None) -> str:
        """What fills a space, as it reads inside a sentence."""
        if space is None:
            return "the edge of the board"
        pieces = [self.figures[space]] if space in self.figures else self.tokens_on(space)
        if pieces and self.terrain[space] in OPEN_GROUND:
            return f"{self.play.the(pieces[-1])} on {space}"
        return f"the {self.play.box.terrains[self.terrain[space]].name.lower()} on {space}"


def memoized(query: Callable[Concatenate[Survey, P], T]) -> Callable[Concatenate[Survey, P], T]:
    """Keeps a query's answers for as long as the survey lasts. Callers must not change them."""

    @wraps(query)
    def ask(survey: Survey, /, *args: P.args, **named: P.kwargs) -> T:
        key = query, *[arg.id if isinstance(arg, Piece) else arg for arg in args], *named.items()
        if key not in survey.memo:
            survey.memo[key] = query(survey, *args, **named)
        answer: T = survey.memo[key]
        return answer

    return ask
