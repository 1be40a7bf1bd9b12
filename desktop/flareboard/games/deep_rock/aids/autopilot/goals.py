"""The mission's objectives, broken down into errands."""

from collections.abc import Collection, Iterable, Iterator
from math import inf

from msgspec import Struct
from msgspec.structs import replace

from flareboard.board.hexes import distance
from flareboard.games.deep_rock import terms
from flareboard.games.deep_rock.actions import CallHackingPod, Lift, Pickaxe, TeamAction, WorkMark
from flareboard.games.deep_rock.aids.autopilot.combat import is_quarry, means_of
from flareboard.games.deep_rock.aids.autopilot.orders import placed
from flareboard.games.deep_rock.aids.autopilot.threats import is_calm
from flareboard.games.deep_rock.mission import Collect, Explore, Goal, MineEverything, Sabotage
from flareboard.games.deep_rock.play import POWER_STATIONS
from flareboard.games.deep_rock.rules.loot import can_hold, carried
from flareboard.games.deep_rock.rules.objectives import objectives_met, open_mark_goals
from flareboard.games.deep_rock.rules.sabotage import HACKING_RANGE, live_stations
from flareboard.games.deep_rock.rules.survey import OPEN_GROUND, Survey, memoized
from flareboard.table.marked_spaces import load_of, verb_for
from flareboard.table.mission_rules import DeliverMarks, DestroyMarks, MarkGoal, ReachMarks
from flareboard.table.state import Piece, Space

# How many actions further away an errand is made to seem.
RESCUE = -15.0
DELIVERY = -2.0
LATER = 4.0
IF_NEED_BE = 15.0
LAST = 30.0

HASTE = 2.0
RESCUE_HASTE = 3.0
LOST_TURNS = "each turn that he misses raises the swarm threat"
MAY_HOLD = "it may hold what the mission needs"


class Errand(Struct, frozen=True):
    """Get to one of `stands`, and do one of `deeds` there if there are any."""

    task: str  # Such as "take the Nitra on G12".
    stands: Collection[Space]
    deeds: tuple[TeamAction, ...] = ()
    claim: str = ""  # Only one figure goes on errands with the same claim.
    delay: float = 0
    limit: float = inf  # The most actions that the way there is worth.
    motive: str = "the mission needs it"


@memoized
def is_mission_done(survey: Survey) -> bool:
    return objectives_met(survey.play)


def errands(survey: Survey, figure: Piece) -> Iterator[Errand]:
    """None has a lower delay than `DELIVERY`."""
    play = survey.play
    if is_mission_done(survey) and play.is_dwarf(figure):
        yield Errand("board the drop pod", survey.pod_spaces, motive="every objective is met")
        return
    for goal in play.mission.goals:
        yield from _toward(survey, figure, goal)
    yield from _hunts(survey, figure)
    if load := carried(play, figure):
        delay, motive = DELIVERY if terms.AQUARQ in load else LATER, "a load counts only once it is there"
        yield Errand("unload at the mine head", survey.spaces_of(terms.MINE_HEAD), delay=delay, motive=motive)
    meeting_place = play.landing_site() if play.is_dwarf(figure) else play.footprint(play.active)
    task = "wait by the landing site" if play.is_dwarf(figure) else f"join {play.the(play.active)}"
    yield Errand(task, survey.grid.around(meeting_place), delay=LAST, motive="no other job is free")


def haste(survey: Survey, figure: Piece) -> float:
    """How many times a step toward the figure's errand is worth an ordinary one."""
    play = survey.play
    if not all(map(play.is_conscious, play.dwarves)):
        return RESCUE_HASTE
    return HASTE if is_mission_done(survey) and play.is_dwarf(figure) else 1


def _toward(survey: Survey, figure: Piece, goal: Goal) -> Iterator[Errand]:
    match goal:
        case Collect():
            yield from _collecting(survey, figure, goal)
        case MineEverything():
            yield from fetching(survey, figure, survey.play.minerals())
        case Explore():
            yield from _exploring(survey, goal.segments)
        case Sabotage():
            yield from _sabotaging(survey, figure)
        case MarkGoal() if goal in open_mark_goals(survey.play):
            yield from _at_marks(survey, figure, goal)


def _at_marks(survey: Survey, figure: Piece, goal: MarkGoal) -> Iterator[Errand]:
    play = survey.play
    if isinstance(goal, DeliverMarks) and (load := load_of(figure)):
        task = f"deliver the {play.box.marks[load].name}"
        yield from [Errand(task, survey.spaces_of(goal.to), delay=DELIVERY)] * (load == goal.mark)
        return
    for mark in survey.pieces_of(goal.mark):
        space = play.space_of(mark)
        if isinstance(goal, DestroyMarks) or survey.terrain[space] not in OPEN_GROUND:
            yield beside(survey, "hit", mark, Pickaxe(figure.id, space))
        elif isinstance(goal, ReachMarks) and play.is_dwarf(figure):
            yield Errand(f"reach {placed(play, mark)}", (space,), claim=mark.id)
        elif play.is_dwarf(figure):
            errand = beside(survey, verb_for(goal), mark, WorkMark(figure.id, mark.id))
            yield replace(errand, stands=(space, *errand.stands))


def beside(survey: Survey, verb: str, piece: Piece, deed: TeamAction) -> Errand:
    play = survey.play
    return Errand(
        f"{verb} {placed(play, piece)}", survey.grid.neighbours[play.space_of(piece)], (deed,), piece.id
    )


def fetching(survey: Survey, figure: Piece, tokens: Iterable[Piece]) -> Iterator[Errand]:
    play = survey.play
    for token in tokens:
        space = play.space_of(token)
        if not can_hold(figure, token.kind):
            continue
        if survey.terrain[space] not in OPEN_GROUND or play.box.tokens[token.kind].taken_by == "pickaxe":
            yield beside(survey, "get", token, Pickaxe(figure.id, space))
        elif space == figure.at:  # It fell at his feet, so he must step off and on again.
            yield Errand(f"pick up {placed(play, token)}", survey.grid.neighbours[space], claim=token.id)
        else:
            yield Errand(f"pick up {placed(play, token)}", play.footprint(token), claim=token.id)


def rescues(survey: Survey, figure: Piece) -> Iterator[Errand]:
    play = survey.play
    for dwarf in play.dwarves:
        if not play.is_conscious(dwarf):
            errand = beside(survey, "revive", dwarf, Lift(figure.id, play.space_of(dwarf)))
            yield replace(errand, delay=RESCUE, motive=LOST_TURNS)


def _collecting(survey: Survey, figure: Piece, goal: Collect) -> Iterator[Errand]:
    play, in_sight = survey.play, survey.pieces_of(goal.item)
    in_hand = sum(carried(play, dwarf).get(goal.item, 0) for dwarf in play.dwarves)
    missing = goal.count - play.state.tracks.get(goal.item, 0) - in_hand
    if missing <= 0:
        return
    yield from fetching(survey, figure, in_sight)
    if missing <= len(in_sight):
        return
    if goal.item in play.state.unknown_minerals:
        yield from fetching(survey, figure, survey.pieces_of(terms.UNKNOWN_DEPOSIT))
    face_down = survey.pieces_of(terms.PICKUP)
    for pickup in face_down:
        stands = survey.grid.within(play.space_of(pickup), 1)
        yield Errand(f"turn up the pickup on {pickup.at}", stands, claim=pickup.id, motive=MAY_HOLD)
    if play.mission.hidden_flares == "pickup":
        surely_needed = missing > len(in_sight) + len(face_down)
        yield from _exploring(survey, terms.CAVES, 0 if surely_needed else IF_NEED_BE)


def _exploring(survey: Survey, deck: str, delay: float = 0) -> Iterator[Errand]:
    for segment in survey.play.hidden_segments():
        if segment.deck == deck:
            corner, stands = segment.spaces[0], survey.grid.around(segment.spaces)
            yield Errand(
                f"open the hidden cave at {corner}", stands, claim=corner, delay=delay, motive=MAY_HOLD
            )


def _sabotaging(survey: Survey, figure: Piece) -> Iterator[Errand]:
    """Each hack brings two swarms, so the team takes one cave or station at a time, together."""
    play, racks = survey.play, survey.pieces_of(terms.DATA_RACK)
    if play.state.tracks.get(terms.DATA_RACK):
        return
    if not survey.pieces_of(terms.CARETAKER):
        yield from fetching(survey, figure, racks)
    stations = [s for s in live_stations(play) if not (play.hack and play.hack.owner == s.id)]
    stages = {play.space_of(station): _hacking(survey, figure, station) for station in stations}
    if len(survey.pieces_of(terms.POWER_STATION)) < POWER_STATIONS or not racks:
        stages |= {errand.claim: replace(errand, claim="") for errand in _exploring(survey, terms.CAVES)}
    if stages:
        team = [play.space_of(dwarf) for dwarf in play.dwarves]
        yield stages[min(stages, key=lambda space: sum(distance(at, space) for at in team))]


def _hacking(survey: Survey, figure: Piece, station: Piece) -> Errand:
    """The pod stays for good, so it goes where it leaves the most room to pass."""
    grid = survey.grid
    sites = list(filter(survey.is_vacant, grid.within(survey.play.space_of(station), HACKING_RANGE)))
    sites.sort(key=lambda site: -sum(map(survey.is_footing, grid.neighbours[site])))
    stands = {space for site in sites for space in grid.neighbours[site]}
    calls = tuple(CallHackingPod(figure.id, site) for site in sites if is_calm(survey))
    task = f"hack {placed(survey.play, station)}"
    return Errand(task, stands, calls, motive="the power stations keep the Caretaker's force field up")


def _hunts(survey: Survey, figure: Piece) -> Iterator[Errand]:
    play = survey.play
    for enemy in play.enemies:
        is_shielded = enemy.kind == terms.CARETAKER and play.caretaker_mode == "shielded"
        if is_quarry(play, enemy) and not is_shielded:
            yield hunting(survey, figure, enemy)


def hunting(survey: Survey, figure: Piece, enemy: Piece) -> Errand:
    """Get within reach of an enemy. Attacking it is then worth it for its own sake."""
    parts = survey.play.footprint(enemy)
    reach = max(means.attack.range for means in means_of(survey, figure) if not means.thrown)
    stands = {
        space
        for part in parts
        for space in survey.grid.within(part, reach)
        if survey.terrain[space] == terms.FLOOR and survey.sight(space, part, figure).clear
    }
    return Errand(f"destroy {placed(survey.play, enemy)}", stands | set(survey.grid.around(parts)))
