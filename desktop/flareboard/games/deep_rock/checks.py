"""Validates a mission: whatever would stop it from being played."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import combinations

from flareboard.board.hex_grid import rectangle
from flareboard.board.hex_routes import network
from flareboard.board.hexes import fits, hex_of, read_shape
from flareboard.games.deep_rock import terms
from flareboard.games.deep_rock.box_checks import effect_problems
from flareboard.games.deep_rock.components import DeepRockBox
from flareboard.games.deep_rock.effects import MissionEvent
from flareboard.games.deep_rock.mission import Board, Collect, DeepRockMission, Eliminate, Explore
from flareboard.games.deep_rock.play import FOOTPRINTS, POWER_STATIONS, DeepRockPlay
from flareboard.games.deep_rock.rules.caves import is_vault
from flareboard.games.deep_rock.rules.survey import OPEN_GROUND, SOLID, Survey
from flareboard.games.deep_rock.setup import FLARE_MARK, lay_out, segment_marks
from flareboard.games.deep_rock.special_rules import dropped_kinds, mark_problems, name_problems
from flareboard.games.deep_rock.state import LaidSegment
from flareboard.limits import MOST_SEGMENTS
from flareboard.table.checks import too_many_pieces, unknown
from flareboard.table.components import MARKS
from flareboard.table.mission import Problem
from flareboard.table.roll_effect import with_results
from flareboard.table.state import Space


def mission_problems(mission: DeepRockMission, box: DeepRockBox) -> list[Problem]:
    if too_much := excess(mission):
        return [Problem(too_much)]
    if problems := [
        *map(Problem, _unknown_names(mission, box)),
        *name_problems(mission, box),
        *_off_the_board(mission),
    ]:
        return list(dict.fromkeys(problems))
    problems = crowding_problems(mission, box)
    if not mission.sandbox:
        play = preview_play(mission, box)
        problems += [
            *_map_problems(play),
            *_segment_problems(play),
            *_team_problems(play),
            *_goal_problems(play),
            *mark_problems(play),
        ]
    return list(dict.fromkeys(problems))


def excess(mission: DeepRockMission) -> str | None:
    if len(mission.segments) > MOST_SEGMENTS:
        return f"The map has too many segments: the limit is {MOST_SEGMENTS}."
    return too_many_pieces(len([*mission.pieces, *mission.exits, *mission.deposits, *mission.flares]))


def preview_play(mission: DeepRockMission, box: DeepRockBox) -> DeepRockPlay:
    """The mission laid out with no team."""
    return DeepRockPlay(lay_out(mission, box, {}), mission.changed_box(box), mission, {})


def _unknown_names(mission: DeepRockMission, box: DeepRockBox) -> Iterator[str]:
    minerals, stored = box.mineral_tokens, box.stored_tokens
    yield from unknown("segment shape", [segment.shape for segment in mission.segments], box.shapes)
    yield from unknown("kind of piece", [piece.kind for piece in mission.pieces], box.miniatures)
    yield from unknown("condition", [c for piece in mission.pieces for c in piece.conditions], box.conditions)
    yield from unknown("class", mission.starts, box.classes)
    yield from unknown("mineral", mission.minerals, minerals)
    yield from unknown("pickup", mission.pickups, box.pickups)
    yield from unknown("thing to collect", [g.item for g in mission.goals if isinstance(g, Collect)], stored)
    yield from unknown("creature", [g.kind for g in mission.goals if isinstance(g, Eliminate)], box.creatures)
    yield from effect_problems(mission.event.effects, box)
    if any(isinstance(effect, MissionEvent) for effect in with_results(mission.event.effects)):
        yield "The mission's own event cannot call for itself."


def _off_the_board(mission: DeepRockMission) -> Iterator[Problem]:
    listed = {
        "A segment": [segment.at for segment in mission.segments],
        "Rock": mission.rock,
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
    for name in mission.board.without:
        if not re.fullmatch(r"[A-Z]+\d+", name):
            yield Problem(f'The board is without "{name}", which is not the name of a space.')
    for what, spaces in listed.items():
        for space in spaces:
            if space not in grid:
                yield Problem(f'{what} is on "{space}", which is not on the board.', (space,))


def crowding_problems(
    mission: DeepRockMission, box: DeepRockBox, written: Callable[[Space], str] = str
) -> list[Problem]:
    """Figures that stand where none can. `written` spells a space as the file does."""
    play, problems = preview_play(mission, box), []
    taken: dict[Space, str] = {}
    for piece in play.state.pieces.values():
        kind, spaces = play.box.miniatures[piece.kind], play.footprint(piece)
        if len(spaces) < len(FOOTPRINTS.get(kind.footprint, ())):
            text = f"The {kind.name} on {written(spaces[0])} hangs over the edge of the board."
            problems.append(Problem(text, spaces))
        for space in spaces if kind.stands else ():
            terrain = play.state.terrain[space]
            name = box.terrains[terrain].name.lower()
            if terrain not in OPEN_GROUND:
                problems.append(Problem(f"The {kind.name} on {written(space)} stands in {name}.", (space,)))
            if space in taken:
                text = f"The {kind.name} and the {taken[space]} are both on {written(space)}."
                problems.append(Problem(text, (space,)))
            taken[space] = kind.name
    return problems


def _map_problems(play: DeepRockPlay) -> Iterator[Problem]:
    mission, box, terrain = play.mission, play.box, play.state.terrain
    for kind, number in Counter(piece.kind for piece in play.state.pieces.values()).items():
        if (owned := box.miniatures[kind].count) is not None and number > owned:
            spaces = tuple(map(play.space_of, play.state.pieces_of(kind)))
            text = f"The map has {number} of the {box.miniatures[kind].name}, and the box has {owned}."
            yield Problem(text, spaces)
    for piece in play.state.pieces.values():
        token, spaces = box.tokens.get(piece.kind), play.footprint(piece)
        under = terrain[play.space_of(piece)]
        if piece.kind in box.dwarves:
            text = f"The {play.name_of(piece)} cannot be a piece on the map. The team is chosen at set-up."
            yield Problem(text, spaces)
        elif piece.kind in MARKS and under != terms.HIDDEN:
            continue  # It may mark a wall.
        elif token and under in SOLID and not (token.mineral and under == terms.ROCK):
            yield Problem(f"The {token.name} on {piece.at} is not on open ground.", spaces)
    for space in mission.deposits:
        if terrain[space] != terms.ROCK:
            yield Problem(f"The deposit on {space} is not in rock.", (space,))
    minerals, walls = sum(mission.minerals.values()), len(set(mission.deposits))
    if not minerals == walls == len(mission.deposits):
        text = f"The map's deposits ({walls}) must match the pool's minerals ({minerals}), one to a space."
        yield Problem(text, lacks=("deposit", "")) if minerals > walls else Problem(text, field="minerals")
    if not mission.exits:
        yield Problem("The map needs an exit for creatures to come from.", lacks=("exit", ""))


def _segment_problems(play: DeepRockPlay) -> Iterator[Problem]:
    mission, box, terrain = play.mission, play.box, play.state.terrain
    for tile in mission.segments:
        if len(segment_marks(mission, box, tile)) < len(read_shape(box.shapes[tile.shape].drawing)):
            yield Problem(f"The segment on {tile.at} hangs over the edge of the board.", (tile.at,))
    hidden = play.hidden_segments()
    covers = Counter(space for segment in hidden for space in segment.spaces)
    for segment in hidden:
        where, spaces = f"The face-down segment on {segment.spaces[0]}", tuple(segment.spaces)
        if any(terrain[space] != terms.HIDDEN or covers[space] > 1 for space in segment.spaces):
            yield Problem(f"{where} is partly covered by something else.", spaces)
        elif touching := [s for s in play.grid.around(segment.spaces) if terrain[s] not in SOLID]:
            text = f"{where} touches the open space {touching[0]}, so it would be turned up at once."
            yield Problem(text, tuple(touching))
        alike = sum((other.deck, other.shape) == (segment.deck, segment.shape) for other in hidden)
        if alike > len(_faces(play, segment, with_vault=mission.is_sabotage)):
            yield Problem(f"{where} has too few faces in the box that fit it.", spaces)


def _faces(play: DeepRockPlay, segment: LaidSegment, *, with_vault: bool = False) -> list[str]:
    """The drawings that could be dealt into a face-down segment."""
    caves = [cave for cave in play.box.faces(segment.deck).values() if with_vault or not is_vault(cave)]
    outline = tuple(segment.spaces)
    return [cave.drawing for cave in caves if _fills(cave.drawing, outline) for _ in range(cave.count)]


@lru_cache(maxsize=256)
def _fills(drawing: str, outline: tuple[Space, ...]) -> bool:
    return bool(fits(read_shape(drawing), map(hex_of, outline)))


def _team_problems(play: DeepRockPlay) -> Iterator[Problem]:
    mission, survey = play.mission, Survey(play)
    if mission.pod is None:
        yield Problem("The map needs a place for the drop pod.", lacks=("pod", ""))
    elif len(play.landing_site()) < len(FOOTPRINTS["rhombus"]):
        text = f"The drop pod on {mission.pod.at} hangs over the edge of the board."
        yield Problem(text, play.landing_site())
    hidden = {space for segment in play.hidden_segments() for space in segment.spaces}
    for space in play.landing_site():
        if space in hidden or space in mission.exits or not (mission.starts or survey.is_free(space)):
            yield Problem(f"The drop pod's space {space} is taken by something else.", (space,))
    if mission.starts and len(set(mission.starts.values())) < len(play.box.classes):
        text = "If the Dwarves start apart, each class needs a space of its own."
        yield Problem(text, tuple(mission.starts.values()))
    for kind, space in mission.starts.items():
        if space not in hidden and not survey.dwarf_can_stop(space):
            text = f"The {play.box.dwarves[kind].name} cannot start on {space}: it is not free floor."
            yield Problem(text, (space,))


def _goal_problems(play: DeepRockPlay) -> Iterator[Problem]:
    mission, box = play.mission, play.box
    if not mission.goals:
        yield Problem("The mission needs an objective.", field="goals")
    for goal in mission.goals:
        if isinstance(goal, Collect) and goal.item in dropped_kinds(mission):
            continue
        if isinstance(goal, Collect) and (sure := _sure_to_find(play, goal.item)) < goal.count:
            needed = f"{goal.count} × {box.tokens[goal.item].name}"
            text = f"The objective needs {needed}, but the map is sure of only {sure}."
            yield Problem(f"{text} Place more, or add them under Pools.", field="goals")
        if isinstance(goal, Eliminate) and not play.first(goal.kind):
            text = f"The {box.creatures[goal.kind].name} to be eliminated is not on the map."
            yield Problem(text, lacks=("piece", goal.kind))
        if isinstance(goal, Explore) and not any(s.deck == goal.segments for s in play.hidden_segments()):
            text = f"There is no {box.decks[goal.segments].name.lower()} on the map to explore."
            yield Problem(text, lacks=(goal.segments, ""))
    if mission.carry_to_mine_head and not play.first(terms.MINE_HEAD):
        yield Problem("The map needs a mine head to carry things to.", lacks=("piece", terms.MINE_HEAD))
    if mission.is_sabotage:
        yield from _sabotage_problems(play)


def _sabotage_problems(play: DeepRockPlay) -> Iterator[Problem]:
    caves = [segment for segment in play.hidden_segments() if segment.deck == terms.CAVES]
    stations = len(play.state.pieces_of(terms.POWER_STATION))
    if not (play.first(terms.CARETAKER) and play.first(terms.DATA_RACK)):
        fitting = [s for s in caves if len(_faces(play, s, with_vault=True)) > len(_faces(play, s))]
        if not fitting:
            text = "An Industrial Sabotage needs a face-down cave that the data vault fits."
            yield Problem(text, lacks=(terms.CAVES, ""))
        caves = caves[1:]
    if stations + (len(caves) if play.mission.hidden_flares == "power-station" else 0) < POWER_STATIONS:
        yield Problem(
            f"An Industrial Sabotage needs {POWER_STATIONS} power stations: on the map, or on the hidden "
            "flares of face-down caves besides the vault.",
            field="hidden_flares",
        )


def cut_off(play: DeepRockPlay) -> Iterator[Problem]:
    """Rock can be dug, so only pits cut a place off. Some classes cross them, so this stops no game."""
    mission, grid = play.mission, play.grid
    starts = [space for space in [*mission.starts.values(), *play.landing_site()] if space in grid]
    ground = frozenset(space for space, terrain in play.state.terrain.items() if terrain != terms.PIT)
    if not starts or len(ground) == len(grid.spaces):
        return
    aims = (*play.box.stored_tokens, terms.PICKUP, terms.POWER_STATION, terms.MINE_HEAD, *MARKS)
    wanted = [*mission.deposits, *(s for segment in play.hidden_segments() for s in segment.spaces[:1])]
    wanted += map(play.space_of, play.state.pieces_of(*aims))
    reached = network(grid, ground).distances(starts[0])
    if lost := tuple(space for space in wanted if space in ground and space not in reached):
        yield Problem(f"No Dwarf can walk or dig to {lost[0]}: pits cut it off.", lost)


def starts_in_pits(play: DeepRockPlay) -> Iterator[Problem]:
    """The rules allow it, but a dark figure on a page is easily taken for a pit."""
    for piece in play.state.pieces_of(*play.box.creatures):
        pits = tuple(space for space in play.footprint(piece) if play.state.terrain.get(space) == terms.PIT)
        if pits and (creature := play.box.creatures[piece.kind]).movement != "flies":
            yield Problem(f"The {creature.name} on {pits[0]} starts in a pit. Should that be floor?", pits)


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


def ignored_values(mission: DeepRockMission) -> Iterator[str]:
    """What the mission's file says that has no effect."""
    board = mission.board
    whole = rectangle(board.rows, board.columns)
    for space in board.without:
        if space not in whole and space not in Board().without:
            yield f'The board is without "{space}", but has no such space to leave out.'
    painted = {name: getattr(mission, name) for name in ("rock", "floor", "pits", "stalagmites")}
    for under, over in combinations(painted, 2):  # In the order in which they are laid.
        for space in sorted(set(painted[under]) & set(painted[over])):
            yield f'"{space}" is in both {under} and {over}, so it is left out of {under}.'
