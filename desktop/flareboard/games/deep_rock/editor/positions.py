"""Positions: a drawn map with figures on it, whose spaces are written [line, character]."""

from typing import Annotated, Any, NamedTuple

from msgspec import Meta

from flareboard.board.hexes import COMPASS, Hex, distance, hex_of, name_of, read_drawing
from flareboard.errors import FlareboardError, did_you_mean
from flareboard.games.deep_rock import terms
from flareboard.games.deep_rock.aids.pursuit import pursuit
from flareboard.games.deep_rock.checks import crowding_problems
from flareboard.games.deep_rock.components import DeepRockBox
from flareboard.games.deep_rock.mission import Board, DeepRockMission, Placed
from flareboard.games.deep_rock.play import DeepRockPlay
from flareboard.games.deep_rock.rules.activation import ActivateCreatures
from flareboard.games.deep_rock.rules.movement import reach
from flareboard.games.deep_rock.rules.survey import Survey
from flareboard.games.deep_rock.setup import TERRAIN_MARKS
from flareboard.limits import MOST_HEXES_ACROSS
from flareboard.table.components import Record
from flareboard.table.game import Position, Positions
from flareboard.table.meanings import ConditionId, PieceKindId
from flareboard.table.mission import Choices
from flareboard.table.state import Piece, Space
from flareboard.table.steps import AnyStep

Place = tuple[int, int]


class Figure(Record, kw_only=True):
    kind: PieceKindId
    at: Place
    health: Annotated[int, Meta(ge=0, le=999)] | None = None
    facing: str = "e"
    conditions: list[ConditionId] = []


class HexPosition(Position, kw_only=True):
    map: str
    figures: list[Figure] = []


class Drawing(NamedTuple):
    """A position's map, and the way between its places and the board's spaces."""

    marks: dict[Place, str]
    shift: int  # The board's top row has even columns, so a map whose top row has odd ones moves right.

    @classmethod
    def of(cls, position: HexPosition) -> "Drawing":
        try:
            marks = read_drawing(position.map)
        except ValueError as error:
            raise FlareboardError(f"The map is crooked. {error}") from error
        if not marks:
            raise FlareboardError("The map is empty.")
        for (line, character), mark in marks.items():
            if mark not in TERRAIN_MARKS:
                raise FlareboardError(f'The map has "{mark}" at {line},{character}. Use only # . o and ^.')
        return cls(marks, sum(min(marks)) % 2)

    def space(self, place: Place) -> Space:
        if place not in self.marks:
            raise FlareboardError(f"{place[0]},{place[1]} is not a space on the map.")
        return name_of(Hex.at(place[0], place[1] + self.shift))

    def typed_space(self, text: str) -> Space:
        line, _, character = text.partition(",")
        try:
            place = int(line), int(character)
        except ValueError as error:
            raise FlareboardError(
                f'"{text}" is not a space. Write its line and character, as in 1,7.'
            ) from error
        return self.space(place)

    def place(self, space: Space) -> list[int]:
        return [hex_of(space).r, hex_of(space).column - self.shift]

    def spaces_marked(self, mark: str) -> list[Space]:
        return [self.space(place) for place in self.marks if self.marks[place] == mark]

    def board(self) -> Board:
        rows = max(line for line, _ in self.marks) + 1
        columns = (max(character for _, character in self.marks) + self.shift + 1) // 2 + 1
        if max(rows, columns) > MOST_HEXES_ACROSS:
            raise FlareboardError(f"The map is too large: the limit is {MOST_HEXES_ACROSS} spaces each way.")
        drawn = set(map(self.space, self.marks))
        return Board(rows, columns, tuple(s for s in Board(rows, columns, ()).grid.spaces if s not in drawn))


def _kind_names(box: DeepRockBox) -> dict[str, str]:
    """A kind goes by its id, or by its name in lower case with hyphens."""
    by_name = {kind.name.lower().replace(" ", "-"): kind_id for kind_id, kind in box.miniatures.items()}
    return by_name | {kind_id: kind_id for kind_id in box.miniatures}


def _known(word: str, known: list[str], what: str) -> str:
    if word.lower() not in known:
        raise FlareboardError(f'There is no {what} "{word}".{did_you_mean(word, known)}')
    return word.lower()


def _placed(figure: Figure, drawing: Drawing, box: DeepRockBox) -> Placed:
    kinds = _kind_names(box)
    kind = kinds[_known(figure.kind, list(kinds), "kind of figure")]
    if figure.health == 0 and kind not in box.classes:
        raise FlareboardError(f"Only a Dwarf stays on the board with health 0, not a {figure.kind}.")
    return Placed(
        kind=kind,
        at=drawing.space(figure.at),
        facing=COMPASS.index(_known(figure.facing, list(COMPASS), "facing")),
        health=figure.health,
        conditions=[_known(condition, list(box.conditions), "condition") for condition in figure.conditions],
    )


class HexPositions(Positions[HexPosition, DeepRockPlay]):
    position_type = HexPosition

    def mission(self, position: HexPosition, box: DeepRockBox) -> tuple[DeepRockMission, Choices]:
        drawing = Drawing.of(position)
        mission = DeepRockMission(
            game=position.game,
            title="Position",
            sandbox=True,
            board=drawing.board(),
            floor=drawing.spaces_marked("."),
            pits=drawing.spaces_marked("o"),
            stalagmites=drawing.spaces_marked("^"),
            pieces=[_placed(figure, drawing, box) for figure in position.figures],
        )
        if problems := crowding_problems(mission, box, lambda s: ",".join(map(str, drawing.place(s)))):
            raise FlareboardError(" ".join(problem.text for problem in problems))
        return mission, {"hazard": [next(iter(box.hazards))]}

    def range(self, play: DeepRockPlay, position: HexPosition, start: str, end: str) -> int:
        drawing = Drawing.of(position)
        return distance(drawing.typed_space(start), drawing.typed_space(end))

    def sight(self, play: DeepRockPlay, position: HexPosition, start: str) -> list[Any]:
        drawing, survey = Drawing.of(position), Survey(play)
        eye = drawing.typed_space(start)
        others = [space for space in play.grid.spaces if space != eye and survey.terrain[space] != terms.ROCK]
        return [drawing.place(space) for space in others if survey.sight(eye, space).clear]

    def reach(self, play: DeepRockPlay, position: HexPosition, start: str) -> list[Any]:
        drawing, survey = Drawing.of(position), Survey(play)
        figure = survey.figures.get(drawing.typed_space(start))
        if figure is None:
            raise FlareboardError(f"There is no figure on {start}.")
        return [drawing.place(space) for space in reach(survey, figure, abilities=False)]

    def route(self, play: DeepRockPlay, position: HexPosition, start: str) -> dict[str, list[Any]]:
        drawing = Drawing.of(position)
        enemy = Survey(play).enemy_on(drawing.typed_space(start))
        if enemy is None:
            raise FlareboardError(f"There is no enemy on {start}.")
        way = pursuit(play, enemy)
        rock = [space for space in way.removed if play.state.terrain[space] == terms.ROCK]
        return {"stops": [*map(drawing.place, way.stops)], "digs": [*map(drawing.place, rock)]}

    def activation(self) -> AnyStep:
        return ActivateCreatures()

    def describe(self, play: DeepRockPlay, position: HexPosition) -> dict[str, Any]:
        drawing = Drawing.of(position)
        mark_of = {terrain: mark for mark, terrain in TERRAIN_MARKS.items()}
        lines = [""] * play.mission.board.rows
        for line, character in sorted(drawing.marks):
            terrain = play.state.terrain[drawing.space((line, character))]
            lines[line] = lines[line].ljust(character) + mark_of[terrain]
        kinds = _kind_names(play.box)
        spelling = {kinds[figure.kind.lower()]: figure.kind.lower() for figure in position.figures}
        figures = [_describe(play, piece, drawing, spelling) for piece in play.state.pieces.values()]
        return {"map": "\n".join(lines) + "\n", "figures": figures}


def _describe(play: DeepRockPlay, piece: Piece, drawing: Drawing, spelling: dict[str, str]) -> dict[str, Any]:
    described = {
        "kind": spelling.get(piece.kind, piece.kind),
        "at": drawing.place(play.space_of(piece)),
        "health": piece.health,
        "facing": None if piece.facing is None else COMPASS[piece.facing % 6],
        "conditions": piece.conditions or None,
    }
    return {key: value for key, value in described.items() if value is not None}
