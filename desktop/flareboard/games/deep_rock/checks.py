"""Whatever would stop a mission from being played, a sentence each."""

from collections import Counter
from collections.abc import Callable, Iterator

from flareboard.board.hexes import read_shape
from flareboard.games.deep_rock import terms
from flareboard.games.deep_rock.box_checks import effect_problems, unknown
from flareboard.games.deep_rock.components import DeepRockBox
from flareboard.games.deep_rock.effects import MissionEvent, SpawnOnMarker
from flareboard.games.deep_rock.layout import FLARE_MARK, lay_out, segment_marks
from flareboard.games.deep_rock.mission import Collect, DeepRockMission, Eliminate, Explore
from flareboard.games.deep_rock.play import FOOTPRINTS, POWER_STATIONS, DeepRockPlay
from flareboard.games.deep_rock.rules.caves import is_vault, orientations
from flareboard.games.deep_rock.state import LaidSegment
from flareboard.games.deep_rock.survey import OPEN_GROUND, SOLID, Survey
from flareboard.table.state import Space


def mission_problems(mission: DeepRockMission, box: DeepRockBox) -> list[str]:
    if problems := [*_unknown_names(mission, box), *_off_the_board(mission)]:
        return list(dict.fromkeys(problems))
    problems = crowding_problems(mission, box)
    if not mission.sandbox:
        play = _laid_out(mission, box)
        problems += [
            *_map_problems(play),
            *_segment_problems(play),
            *_team_problems(play),
            *_goal_problems(play),
        ]
    return list(dict.fromkeys(problems))


def _laid_out(mission: DeepRockMission, box: DeepRockBox) -> DeepRockPlay:
    return DeepRockPlay(lay_out(mission, box, {}), box, mission, {})


def _unknown_names(mission: DeepRockMission, box: DeepRockBox) -> Iterator[str]:
    minerals = [kind for kind, token in box.tokens.items() if token.mineral]
    stored = [kind for kind, token in box.tokens.items() if token.stored]
    yield from unknown("segment shape", [segment.shape for segment in mission.segments], box.shapes)
    yield from unknown("kind of piece", [piece.kind for piece in mission.pieces], box.miniatures)
    yield from unknown("condition", [c for piece in mission.pieces for c in piece.conditions], box.conditions)
    yield from unknown("class", mission.starts, box.classes)
    yield from unknown("mineral", mission.minerals, minerals)
    yield from unknown("pickup", mission.pickups, box.pickups)
    yield from unknown("thing to collect", [g.item for g in mission.goals if isinstance(g, Collect)], stored)
    yield from unknown("creature", [g.kind for g in mission.goals if isinstance(g, Eliminate)], box.creatures)
    yield from effect_problems(mission.event.effects, box)
    if any(isinstance(effect, MissionEvent) for effect in mission.event.effects):
        yield "The mission's own event cannot call for itself."


def _off_the_board(mission: DeepRockMission) -> Iterator[str]:
    listed = {
        "A segment": [segment.at for segment in mission.segments],
        "Floor": mission.floor,
        "A pit": mission.pits,
        "A stalagmite": mission.stalagmites,
        "An exit": mission.exits,
        "The drop pod": [mission.pod.at] if mission.pod else [],
        "A Dwarf's start": list(mission.starts.values()),
        "A piece": [piece.at for piece in mission.pieces],
        "A deposit": mission.deposits,
        "A flare symbol": mission.flares,
    }
    grid = mission.board.grid
    for what, spaces in listed.items():
        yield from (
            f'{what} is on "{space}", which is not on the board.' for space in spaces if space not in grid
        )


def crowding_problems(
    mission: DeepRockMission, box: DeepRockBox, written: Callable[[Space], str] = str
) -> list[str]:
    """Figures that stand where none can. `written` spells a space as the file does."""
    play, problems = _laid_out(mission, box), []
    taken: dict[Space, str] = {}
    for piece in play.state.pieces.values():
        kind, spaces = box.miniatures[piece.kind], play.footprint(piece)
        if len(spaces) < len(FOOTPRINTS.get(kind.footprint, ())):
            problems.append(f"The {kind.name} on {written(spaces[0])} hangs over the edge of the board.")
        for space in spaces if kind.stands else ():
            terrain = play.state.terrain[space]
            if terrain not in OPEN_GROUND:
                problems.append(
                    f"The {kind.name} on {written(space)} stands in {box.terrains[terrain].name.lower()}."
                )
            if space in taken:
                problems.append(f"The {kind.name} and the {taken[space]} are both on {written(space)}.")
            taken[space] = kind.name
    return problems


def _map_problems(play: DeepRockPlay) -> Iterator[str]:
    mission, box, terrain = play.mission, play.box, play.state.terrain
    for kind, number in Counter(piece.kind for piece in play.state.pieces.values()).items():
        if (owned := box.miniatures[kind].count) is not None and number > owned:
            yield f"The map has {number} of the {box.miniatures[kind].name}, and the box has {owned}."
    for piece in play.state.pieces.values():
        token, ground = box.tokens.get(piece.kind), terrain[play.space_of(piece)]
        if piece.kind in box.dwarves:
            yield f"The {play.name_of(piece)} cannot be a piece on the map. The team is chosen at set-up."
        elif token and ground in SOLID and not (token.mineral and ground == terms.ROCK):
            yield f"The {token.name} on {piece.at} is not on open ground."
    yield from (f"The deposit on {s} is not in rock." for s in mission.deposits if terrain[s] != terms.ROCK)
    minerals, walls = sum(mission.minerals.values()), len(set(mission.deposits))
    if not minerals == walls == len(mission.deposits):
        yield f"{minerals} minerals need as many deposits, each listed once. The map has {walls}."
    if not mission.exits:
        yield "The map needs an exit for creatures to come from."
    if any(isinstance(e, SpawnOnMarker) for e in mission.event.effects) and not play.first(terms.MARKER):
        yield 'The mission\'s event needs a [!] token: a piece of the kind "marker".'


def _segment_problems(play: DeepRockPlay) -> Iterator[str]:
    mission, box, terrain = play.mission, play.box, play.state.terrain
    for tile in mission.segments:
        if len(segment_marks(mission, box, tile)) < len(read_shape(box.shapes[tile.shape].drawing)):
            yield f"The segment on {tile.at} hangs over the edge of the board."
    hidden = play.hidden_segments()
    covers = Counter(space for segment in hidden for space in segment.spaces)
    for segment in hidden:
        where = f"The face-down segment on {segment.spaces[0]}"
        if any(terrain[space] != terms.HIDDEN or covers[space] > 1 for space in segment.spaces):
            yield f"{where} is partly covered by something else."
        elif touching := [s for s in play.grid.around(segment.spaces) if terrain[s] not in SOLID]:
            yield f"{where} touches the open space {touching[0]}, so it would be turned up at once."
        alike = sum((other.deck, other.shape) == (segment.deck, segment.shape) for other in hidden)
        if alike > len(_faces(play, segment, with_vault=mission.is_sabotage)):
            yield f"{where} has too few faces in the box that fit it."


def _faces(play: DeepRockPlay, segment: LaidSegment, *, with_vault: bool = False) -> list[str]:
    """The drawings that could be dealt into a face-down segment."""
    caves = [cave for cave in play.box.faces(segment.deck).values() if with_vault or not is_vault(cave)]
    return [cave.drawing for cave in caves for _ in range(cave.count) if orientations(cave, segment.spaces)]


def _team_problems(play: DeepRockPlay) -> Iterator[str]:
    mission, survey = play.mission, Survey(play)
    if mission.pod is None:
        yield "The map needs a place for the drop pod."
    elif len(play.landing_site()) < len(FOOTPRINTS["rhombus"]):
        yield f"The drop pod on {mission.pod.at} hangs over the edge of the board."
    hidden = {space for segment in play.hidden_segments() for space in segment.spaces}
    for space in play.landing_site():
        if space in hidden or space in mission.exits or not (mission.starts or survey.is_free(space)):
            yield f"The drop pod's space {space} is taken by something else."
    if mission.starts and len(set(mission.starts.values())) < len(play.box.classes):
        yield "If the Dwarves start apart, each class needs a space of its own."
    for kind, space in mission.starts.items():
        if space not in hidden and not survey.dwarf_can_stop(space):
            yield f"The {play.box.dwarves[kind].name} cannot start on {space}: it is not free floor."


def _goal_problems(play: DeepRockPlay) -> Iterator[str]:
    mission, box = play.mission, play.box
    if not mission.goals:
        yield "The mission needs an objective."
    for goal in mission.goals:
        if isinstance(goal, Collect) and (sure := _sure_to_find(play, goal.item)) < goal.count:
            needed = f"{goal.count} × {box.tokens[goal.item].name}"
            yield f"The objective needs {needed}, but the map is sure of only {sure}."
        if isinstance(goal, Eliminate) and not play.first(goal.kind):
            yield f"The {box.creatures[goal.kind].name} to be eliminated is not on the map."
        if isinstance(goal, Explore) and not any(s.deck == goal.segments for s in play.hidden_segments()):
            yield f"There is no {box.decks[goal.segments].name.lower()} on the map to explore."
    if mission.carry_to_mine_head and not play.first(terms.MINE_HEAD):
        yield 'The map needs a piece of the kind "mine-head" to carry things to.'
    if mission.is_sabotage:
        yield from _sabotage_problems(play)


def _sabotage_problems(play: DeepRockPlay) -> Iterator[str]:
    caves = [segment for segment in play.hidden_segments() if segment.deck == terms.CAVES]
    stations = len(play.state.pieces_of(terms.POWER_STATION))
    if not (play.first(terms.CARETAKER) and play.first(terms.DATA_RACK)):
        slots = [s for s in caves if len(_faces(play, s, with_vault=True)) > len(_faces(play, s))]
        if not slots:
            yield "An Industrial Sabotage needs a face-down cave that the data vault fits."
        caves = caves[1:]
    if stations + (len(caves) if play.mission.hidden_flares == "power-station" else 0) < POWER_STATIONS:
        yield (
            f"An Industrial Sabotage needs {POWER_STATIONS} power stations: on the map, or in face-down "
            'caves besides the vault, with hidden_flares = "power-station".'
        )


def _sure_to_find(play: DeepRockPlay, item: str) -> int:
    """How many there are on the map, however the pickups are dealt."""
    mission = play.mission
    spots = len(play.state.pieces_of(terms.PICKUP))
    for segment in play.hidden_segments() if mission.hidden_flares == "pickup" else ():
        flares = min((drawing.count(FLARE_MARK) for drawing in _faces(play, segment)), default=0)
        starters = sum(start in segment.spaces for start in mission.starts.values())
        spots += max(0, flares - starters) if segment.flares else 0
    left_in_the_pool = max(0, sum(mission.pickups.values()) - spots)
    return len(play.state.pieces_of(item)) + max(0, mission.pickups.get(item, 0) - left_in_the_pool)
