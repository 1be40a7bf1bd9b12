"""Validates a mission: whatever would stop it from being played."""

from collections import Counter
from collections.abc import Iterator

from flareboard.board.tiles import cells_of_tile
from flareboard.board.zone_routes import routes
from flareboard.errors import FlareboardError
from flareboard.games.zombicide import components as named
from flareboard.games.zombicide.components import ZombicideBox
from flareboard.games.zombicide.floor import floor_plan
from flareboard.games.zombicide.mission import (
    NeedsScientist,
    PlantCharges,
    ReachExit,
    SealAirlock,
    SpawnLevels,
    SpawnSwitch,
    TakeObjectives,
    Tile,
    WalkingScientists,
    ZombicideMission,
)
from flareboard.games.zombicide.play import ZombicidePlay, zone_of
from flareboard.games.zombicide.rules.goals import could_be, is_impossible
from flareboard.games.zombicide.setup import face_down_objectives, lay_out, setup_fields
from flareboard.games.zombicide.special_rules import mark_problems, name_problems
from flareboard.games.zombicide.wording import worded
from flareboard.table.checks import too_many_pieces, unknown
from flareboard.table.components import MARKS
from flareboard.table.mission import Choices, Problem
from flareboard.table.mission_rules import ELITE, MarkGoal
from flareboard.table.wording import counted


def mission_problems(mission: ZombicideMission, box: ZombicideBox) -> list[Problem]:
    try:
        floor_plan(mission, box)
    except FlareboardError as error:
        return [Problem(str(error))]
    if problems := [
        *_tile_problems(mission, box),
        *placement_problems(mission, box),
        *name_problems(mission, box),
    ]:
        return problems
    choices: Choices = {}
    for field in setup_fields(mission, box, choices):
        choices[field.id] = list(field.default)
    play = ZombicidePlay(lay_out(mission, box, choices), mission.changed_box(box), mission, choices)
    problems = [*_goal_problems(play), *_colour_problems(play)]
    return [*problems, *dict.fromkeys(mark_problems(play)), *_reach_problems(play)]


def piece_counts(mission: ZombicideMission) -> Counter[str]:
    counts: Counter[str] = Counter()
    for placement in mission.pieces:
        counts[placement.kind] += placement.count
    return counts


def excess(mission: ZombicideMission) -> str | None:
    return too_many_pieces(piece_counts(mission).total() + len(mission.scientists))


def _tile_problems(mission: ZombicideMission, box: ZombicideBox) -> Iterator[Problem]:
    if bool(mission.tiles) == bool(mission.map):
        yield Problem("A mission needs either tiles or a map.")
    laid: dict[str, list[Tile]] = {}
    for tile in () if mission.map else mission.tiles:
        laid.setdefault(box.faces[tile.face].tile or tile.face, []).append(tile)
    for number, tiles in laid.items():
        if len(tiles) > 1:
            cells = tuple(cell.name for tile in tiles for cell in cells_of_tile(tile.column, tile.row))
            both = " Both of its faces are in use." if len({tile.face for tile in tiles}) > 1 else ""
            yield Problem(f"Tile {number} is laid {len(tiles)} times, and the box has one.{both}", cells)
    faces = [tile.face for tile in mission.tiles]
    wanted = [face for goal in mission.goals if isinstance(goal, TakeObjectives) for face in goal.tiles]
    wanted += [goal.tile for goal in mission.goals if isinstance(goal, SealAirlock)]
    wanted += [face for rule in mission.rules_of(NeedsScientist) for face in rule.tiles]
    for text in unknown("tile in this mission called", wanted, faces):
        yield Problem(text, field="goals")


def placement_problems(mission: ZombicideMission, box: ZombicideBox) -> Iterator[Problem]:
    plan = floor_plan(mission, box)
    places = [*([mission.start] if mission.start else []), *mission.scientists]
    for place in dict.fromkeys(places + [placement.at for placement in mission.pieces]):
        if place not in plan.zones_by_name:
            yield Problem(f'"{place}" is not on the board.', (place,))
    for door in mission.doors:
        if door.at not in plan.doorways:
            yield Problem(f'There is no doorway at "{door.at}".', (door.at,))
    yield from map(Problem, unknown("piece", piece_counts(mission), box.piece_kinds))
    yield from (Problem(text, field="team") for text in unknown("Survivor", mission.team, box.survivors))
    yield from map(Problem, unknown("Xeno card", mission.left_out, box.xeno_cards))
    if too_much := excess(mission):
        yield Problem(too_much)
    for kind_id, number in piece_counts(mission).items():
        if (kind := box.piece_kinds.get(kind_id)) and kind.count is not None and number > kind.count:
            spaces = tuple(placement.at for placement in mission.pieces if placement.kind == kind_id)
            yield Problem(f"{counted(number, kind.name)} are placed, and the box has {kind.count}.", spaces)
    if len(mission.hidden_objectives) > face_down_objectives(mission, box):
        text = "There are more hidden colours than face-down Objectives."
        yield Problem(text, lacks=("piece", "hidden-objective"))


def _goal_problems(play: ZombicidePlay) -> Iterator[Problem]:
    mission = play.mission
    if not play.team():
        yield Problem("The Survivors have no starting Zone.", lacks=("start", ""))
    if not mission.goals:
        yield Problem("The mission has no objective.", field="goals")
    for goal in mission.goals:
        if isinstance(goal, ReachExit) and not play.zones_with(named.EXIT):
            yield Problem("The mission has no Exit.", lacks=("piece", named.EXIT))
        elif isinstance(goal, SealAirlock) and play.airlock_on(goal.tile) is None:
            yield Problem(f"Tile {goal.tile} has no airlock to seal.", field="goals")
        elif not isinstance(goal, MarkGoal) and is_impossible(play, goal):
            exits = tuple(sorted(play.zones_with(named.EXIT))) if isinstance(goal, ReachExit) else ()
            text = f"The board lacks what this objective needs: {worded(goal, play.box)}"
            yield Problem(text, exits, "" if exits else "goals")


def _colour_problems(play: ZombicidePlay) -> Iterator[Problem]:
    """The coloured Objectives and Spawn Zones that goals, rules and doors name must be on the board."""
    mission = play.mission
    markers = [goal.marker for goal in mission.goals if isinstance(goal, PlantCharges)]
    markers += [rule.toward for rule in mission.rules_of(WalkingScientists)]
    for colour in markers:
        if not play.coloured("objective", colour):
            text = f"No {colour.title()} Objective lies face up to mark its Zone."
            yield Problem(text, lacks=("piece", f"{colour}-objective"))
    for colour in (rule.spawn for rule in mission.rules if isinstance(rule, SpawnSwitch | SpawnLevels)):
        if not play.coloured("spawn", colour):
            text = f"There is no {colour.title()} Spawn Zone."
            yield Problem(text, lacks=("piece", f"{colour}-spawn-zone"))
    for colour in sorted({door.colour for door in mission.doors if door.colour}):
        if not could_be(play, colour, []):
            doors = tuple(door.at for door in mission.doors if door.colour == colour)
            yield Problem(f"No {colour.title()} Objective unlocks the {colour.title()} door.", doors)


def _reach_problems(play: ZombicidePlay) -> Iterator[Problem]:
    if not play.mission.start:
        return
    reached = routes(play.plan).regions[play.plan.zones_by_name[play.mission.start]]
    tokens = play.tokens("objective") + play.tokens("prototype")
    for piece in tokens + play.scientists() + play.state.pieces_of(*MARKS, ELITE):
        if zone_of(piece) not in reached:
            yield Problem(f"There is no way to the {play.name_of(piece)} in {piece.at}.", (zone_of(piece),))


def ignored_values(mission: ZombicideMission) -> Iterator[str]:
    """What the mission's file says that has no effect."""
    if mission.zones and not mission.map:
        yield '"zones" counts only with a drawn map. Tiles bring their own Zones.'
    for doorway, times in Counter(door.at for door in mission.doors).items():
        if times > 1:
            yield f'The door at "{doorway}" is listed {times} times, and a doorway holds one.'
