"""What is wrong with a mission or a box, and what a mission holds."""

from collections import Counter
from collections.abc import Iterable, Iterator

from flareboard.board.tiles import cells_of_tile, check_face
from flareboard.board.zone_routes import routes
from flareboard.errors import FlareboardError, did_you_mean
from flareboard.games.zombicide import components as named
from flareboard.games.zombicide.components import (
    LEVELS,
    Abomination,
    Ambush,
    Emerge,
    Gadget,
    Spawn,
    ZombicideBox,
)
from flareboard.games.zombicide.floor import face_plan, floor_plan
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
from flareboard.games.zombicide.rulings import RULINGS
from flareboard.games.zombicide.setup import face_down_objectives, lay_out, setup_fields
from flareboard.games.zombicide.wording import worded
from flareboard.limits import MOST_PIECES
from flareboard.table.mission import Choices, Problem
from flareboard.table.wording import counted

REQUIRED = {
    "dice": (named.DIE,),
    "levels": LEVELS,
    "tracks": (named.DOOR_TOKENS, named.OBJECTIVES_SET),
    "tokens": (
        named.NOISE,
        named.EXIT,
        named.ACTIVE_MOLD,
        named.INACTIVE_MOLD,
        named.OPEN_PIT,
        named.CLOSED_PIT,
    ),
    "decks": (
        named.XENO_DECK,
        named.INVADER_PILE,
        named.DARK_SIDE_PILE,
        named.STARTING_GEAR,
        named.OXYGEN_TANKS,
        named.PROTOTYPES,
        named.OBJECTIVES,
        named.REMOTES,
    ),
}


def mission_problems(mission: ZombicideMission, box: ZombicideBox) -> list[Problem]:
    try:
        floor_plan(mission, box)
    except FlareboardError as error:
        return [Problem(str(error))]
    if problems := [*_tile_problems(mission, box), *placement_problems(mission, box)]:
        return problems
    choices: Choices = {}
    for field in setup_fields(mission, box, choices):
        choices[field.id] = list(field.default)
    state = lay_out(mission, box, choices)
    state.settings.rulings = {ruling.id: next(iter(ruling.readings)) for ruling in RULINGS}
    play = ZombicidePlay(state, box, mission, choices)
    return [*_rule_problems(play), *_reach_problems(play)]


def excess(mission: ZombicideMission) -> str | None:
    if sum(placement.count for placement in mission.pieces) + len(mission.scientists) > MOST_PIECES:
        return f"The map has too many pieces: the limit is {MOST_PIECES:,}."
    return None


def _unknown(what: str, used: Iterable[str], known: Iterable[str]) -> Iterator[str]:
    for name in dict.fromkeys(used):
        if name not in known:
            yield f'There is no {what} "{name}".{did_you_mean(name, known)}'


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
    yield from (
        Problem(text, field="goals") for text in _unknown("tile in this mission called", wanted, faces)
    )


def placement_problems(mission: ZombicideMission, box: ZombicideBox) -> Iterator[Problem]:
    plan = floor_plan(mission, box)
    places = [*([mission.start] if mission.start else []), *mission.scientists]
    for place in dict.fromkeys(places + [placement.at for placement in mission.pieces]):
        if place not in plan.zones_by_name:
            yield Problem(f'"{place}" is not on the board.', (place,))
    yield from (
        Problem(f'There is no doorway at "{door.at}".', (door.at,))
        for door in mission.doors
        if door.at not in plan.doorways
    )
    yield from map(
        Problem, _unknown("piece", (placement.kind for placement in mission.pieces), box.piece_kinds)
    )
    yield from (Problem(text, field="team") for text in _unknown("Survivor", mission.team, box.survivors))
    yield from map(Problem, _unknown("Xeno card", mission.left_out, box.xeno_cards))
    placed: Counter[str] = Counter()
    for placement in mission.pieces:
        placed[placement.kind] += placement.count
    if too_much := excess(mission):
        yield Problem(too_much)
    for kind_id, number in placed.items():
        if (kind := box.piece_kinds.get(kind_id)) and kind.count is not None and number > kind.count:
            spaces = tuple(placement.at for placement in mission.pieces if placement.kind == kind_id)
            yield Problem(f"{counted(number, kind.name)} are placed, and the box has {kind.count}.", spaces)
    if len(mission.hidden_objectives) > face_down_objectives(mission, box):
        yield Problem(
            "There are more hidden colours than face-down Objectives.", lacks=("piece", "hidden-objective")
        )


def _rule_problems(play: ZombicidePlay) -> Iterator[Problem]:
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
        elif is_impossible(play, goal):
            exits = tuple(sorted(play.zones_with(named.EXIT))) if isinstance(goal, ReachExit) else ()
            yield Problem(
                f"The board lacks what this objective needs: {worded(goal)}", exits, "" if exits else "goals"
            )
    markers = [goal.marker for goal in mission.goals if isinstance(goal, PlantCharges)]
    markers += [rule.toward for rule in mission.rules_of(WalkingScientists)]
    yield from (
        Problem(
            f"No {colour.title()} Objective lies face up to mark its Zone.",
            lacks=("piece", f"{colour}-objective"),
        )
        for colour in markers
        if not play.coloured("objective", colour)
    )
    spawns = [rule.spawn for rule in mission.rules if isinstance(rule, SpawnSwitch | SpawnLevels)]
    yield from (
        Problem(f"There is no {colour.title()} Spawn Zone.", lacks=("piece", f"{colour}-spawn-zone"))
        for colour in spawns
        if not play.coloured("spawn", colour)
    )
    for colour in sorted({door.colour for door in mission.doors if door.colour}):
        if not could_be(play, colour, []):
            doors = tuple(door.at for door in mission.doors if door.colour == colour)
            yield Problem(f"No {colour.title()} Objective unlocks the {colour.title()} door.", doors)


def _reach_problems(play: ZombicidePlay) -> Iterator[Problem]:
    if not play.mission.start:
        return
    reached = routes(play.plan).regions[play.plan.zones_by_name[play.mission.start]]
    for piece in play.tokens("objective") + play.tokens("prototype") + play.scientists():
        if zone_of(piece) not in reached:
            yield Problem(f"There is no way to the {play.name_of(piece)} in {piece.at}.", (zone_of(piece),))


def box_problems(box: ZombicideBox) -> list[str]:
    problems = []
    for section, ids in REQUIRED.items():
        problems += [
            f'The rules need "{i}" among the {section}.' for i in ids if i not in getattr(box, section)
        ]
    if named.DIE in box.dice and not set(box.dice[named.DIE].faces) <= set("123456"):
        problems.append("The die's faces must be numbers from 1 to 6.")
    gear = [card.effect for card in box.equipment.values()]
    skills = [skill for kind in box.survivors.values() for level in LEVELS for skill in kind.skills_at(level)]
    skills += [kind.skill for kind in box.scientists.values()]
    skills += [effect.skill for effect in gear if isinstance(effect, Gadget)]
    effects = [card.effect for card in box.xeno_cards.values()]
    xenos = [effect.xeno for effect in effects if isinstance(effect, Spawn | Abomination | Emerge)]
    xenos += [effect.xeno for effect in gear if isinstance(effect, Ambush)]
    cards = [card for kind in box.survivors.values() for card in kind.starts_with]
    cards += [kind.card for kind in box.tokens.values() if kind.role == "remote"]
    problems += [*_unknown("Skill", skills, box.skills), *_unknown("Xeno", xenos, box.xenos)]
    return [*problems, *_unknown("Equipment card", cards, box.equipment), *_face_problems(box)]


def _face_problems(box: ZombicideBox) -> Iterator[str]:
    for face_id, face in box.faces.items():
        try:
            check_face(face_plan(face))
        except FlareboardError as error:
            yield f"Tile face {face_id}: {error}"


def summary(mission: ZombicideMission, box: ZombicideBox) -> list[str]:
    plan = floor_plan(mission, box)
    placed: Counter[str] = Counter()
    for placement in mission.pieces:
        placed[box.piece_kinds[placement.kind].name] += placement.count
    if mission.scientists:
        placed["lone Scientist"] = len(mission.scientists)
    hidden = ", ".join(colour.title() for colour in mission.hidden_objectives)
    tiles = ", ".join(sorted(box.face_label(tile.face) for tile in mission.tiles)) or "a drawn map"
    return [
        f"Tiles: {tiles}",
        f"Board: {counted(len(plan.cells), 'Zone')}, {counted(len(plan.doorways), 'doorway')}",
        f"Pieces: {', '.join(f'{name} ×{number}' for name, number in placed.items())}",
        *([f"Among the face-down Objectives: {hidden}. The rest are Red."] if hidden else []),
        *(f"Objective {goal.stage}: {worded(goal)}" for goal in mission.goals),
        *(f"Special rule: {rule.text}" for rule in mission.rules if rule.text),
    ]
