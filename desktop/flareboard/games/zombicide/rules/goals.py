"""How far each of the mission's goals has got, and whether it can still be met."""

from typing import NamedTuple

from flareboard.board.zone_routes import Routes, routes
from flareboard.games.zombicide.components import (
    EXIT,
    OBJECTIVES,
    OBJECTIVES_SET,
    OXYGEN_TANKS,
    PROTOTYPES,
    Oxygen,
)
from flareboard.games.zombicide.mission import (
    AnyGoal,
    ClearBoard,
    DeliverMarks,
    InWords,
    Landmark,
    PlantCharges,
    RallyScientists,
    ReachExit,
    Reward,
    SealAirlock,
    TakeObjectives,
    TakePrototypes,
)
from flareboard.games.zombicide.play import ZombicidePlay, memoized, zone_of
from flareboard.games.zombicide.rules.inventory import is_loaded, is_prototype
from flareboard.games.zombicide.special_rules import dropped_kinds
from flareboard.games.zombicide.wording import worded
from flareboard.table.marked_spaces import carriers, goal_progress
from flareboard.table.state import Piece, Space


class Progress(NamedTuple):
    have: int
    need: int

    @property
    def done(self) -> bool:
        return self.have >= self.need


def progress(play: ZombicidePlay, goal: AnyGoal) -> Progress:
    match goal:
        case RallyScientists():
            return Progress(sum(scientist.owner is not None for scientist in play.scientists()), goal.count)
        case TakeObjectives():
            taken = [taken for taken in play.state.taken if goal.colour in (None, taken.colour)]
            return Progress(sum(play.lies_on(objective.at, goal.tiles) for objective in taken), goal.count)
        case TakePrototypes():
            have = sum(_prototypes_held(play)) if goal.powered else play.state.prototypes_taken
            return Progress(have, goal.count)
        case PlantCharges() | SealAirlock():
            return Progress(play.state.tracks.get(OBJECTIVES_SET, 0), goal.count)
        case ReachExit():
            everyone = play.team() + (play.scientists() if goal.scientists else [])
            living = [piece for piece in everyone if piece.health]
            party = everyone if play.state.outcome and not play.state.outcome.won else living
            return Progress(sum(piece.at is None for piece in living), max(1, len(party)))
        case ClearBoard():
            return Progress(not play.xenos(), 1)
        case _:
            place = next(place for place, each in enumerate(in_order(play)) if each is goal)
            return Progress(*goal_progress(play, goal, place))


def in_order(play: ZombicidePlay) -> list[AnyGoal]:
    return sorted(play.mission.goals, key=lambda goal: goal.stage)


@memoized
def unmet(play: ZombicidePlay) -> list[AnyGoal]:
    """The goals still open, earliest stage first."""
    needed = (goal for goal in in_order(play) if not (isinstance(goal, InWords) and goal.optional))
    return [goal for goal in needed if not progress(play, goal).done]


def current_goals(play: ZombicidePlay) -> list[AnyGoal]:
    """Those of the earliest stage that is still open."""
    goals = unmet(play)
    return [goal for goal in goals if goal.stage == goals[0].stage]


def why_too_early(play: ZombicidePlay, goal: AnyGoal) -> str | None:
    earlier = [other for other in unmet(play) if other.stage < goal.stage]
    return f"The objectives go in order. First: {worded(earlier[0], play.box)}" if earlier else None


def is_landmark(play: ZombicidePlay, token: Piece) -> bool:
    colour = play.box.tokens[token.kind].colour
    return any(rule.colour == colour for rule in play.mission.rules_of(Landmark))


def could_be(play: ZombicidePlay, colour: str | None, tiles: list[str]) -> list[Piece]:
    """The Objectives on these tiles that are of this colour or, lying face down, might be."""
    tokens = play.tokens("objective")
    colours = {colour, None} if colour and _face_down(play, colour) else {colour}
    wanted = [token for token in tokens if colour is None or play.box.tokens[token.kind].colour in colours]
    return [token for token in wanted if play.lies_on(zone_of(token), tiles) and not is_landmark(play, token)]


def charges_carried(play: ZombicidePlay) -> int:
    return len(list(play.state.held_cards(OBJECTIVES)))


def is_impossible(play: ZombicidePlay, goal: AnyGoal) -> bool:
    have, need = progress(play, goal)
    dropped = dropped_kinds(play.mission)
    if isinstance(goal, TakeObjectives | TakePrototypes | PlantCharges | SealAirlock) and any(
        play.box.tokens[kind].role in ("objective", "prototype") for kind in dropped
    ):
        return False  # A trigger may yet bring what is lacking.
    match goal:
        case DeliverMarks() if goal.mark not in dropped:
            on_the_way = [piece for piece in carriers(play, goal.mark) if piece.at]
            return have + len(on_the_way) + len(play.state.pieces_of(goal.mark)) < need
        case RallyScientists():
            rewards = [rule for rule in play.mission.rules_of(Reward) if rule.gives == "scientist"]
            hidden = sum(_still_to_take(play, colour, []) for rule in rewards for colour in rule.colours)
            return len(play.scientists()) + hidden < need
        case TakeObjectives():
            return have + _still_to_take(play, goal.colour, goal.tiles) < need
        case TakePrototypes():
            crates = len(play.tokens("prototype"))
            cards = min(crates, play.state.decks[PROTOTYPES].remaining)
            return (len(_prototypes_held(play)) + cards if goal.powered else have + crates) < need
        case PlantCharges() | SealAirlock():
            return have + charges_carried(play) + _still_to_take(play, "red", []) < need
        case ReachExit():
            return _is_cut_off(play)
        case _:
            return False


@memoized
def _prototypes_held(play: ZombicidePlay) -> list[bool]:
    """For each Prototype in the team, whether it has its Energy Cell."""
    held = [(survivor, card) for survivor in play.team() for card in survivor.cards]
    named = [is_loaded(piece, card.slot) for piece, card in held if is_prototype(play, card)]
    return named + [False] * play.state.decks[PROTOTYPES].unnamed


def _face_down(play: ZombicidePlay, colour: str) -> int:
    return play.state.decks[OBJECTIVES].undrawn.count(colour)


@memoized
def _ways_left(play: ZombicidePlay) -> Routes:
    """Every way but those that are sealed, or locked with no key to be reached."""
    locked = play.unbreakable_doors()
    while True:
        ways = routes(play.plan, play.sealed_airlocks() | locked)
        reached = _within_reach(play, ways)
        colours = {door.colour for door in play.mission.doors if door.at in locked}
        found = {colour for colour in colours if any(key.at in reached for key in could_be(play, colour, []))}
        opened = {door.at for door in play.mission.doors if door.at in locked and door.colour in found}
        if not opened:
            return ways
        locked -= opened


@memoized
def _within_reach(play: ZombicidePlay, ways: Routes) -> set[Space]:
    return set().union(*(ways.regions[zone_of(survivor)] for survivor in play.survivors()))


def _still_to_take(play: ZombicidePlay, colour: str | None, tiles: list[str]) -> int:
    within_reach = _within_reach(play, _ways_left(play))
    tokens = [token for token in could_be(play, colour, tiles) if token.at in within_reach]
    if colour is None:
        return len(tokens)
    hidden = sum(play.box.tokens[token.kind].colour is None for token in tokens)
    return len(tokens) - hidden + min(hidden, _face_down(play, colour))


def _is_cut_off(play: ZombicidePlay) -> bool:
    """Whether someone has no way to an Exit, or too few can get the air to reach one."""
    exits, survivors = play.zones_with(EXIT), play.survivors()
    ways = _ways_left(play)
    if any(exits.isdisjoint(ways.regions[zone_of(survivor)]) for survivor in survivors):
        return True
    if play.is_tracker or not all(play.is_exterior(zone) for zone in exits):  # It keeps no Equipment.
        return False
    tanks = sum(isinstance(play.gear(held).effect, Oxygen) for piece in survivors for held in piece.cards)
    if play.oxygen_rooms():
        tanks += play.state.decks[OXYGEN_TANKS].remaining
    return tanks < len(survivors)
