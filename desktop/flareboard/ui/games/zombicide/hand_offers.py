"""What the Tracker and Free hand offer for the selected piece, Zone or door, the likeliest first."""

from collections.abc import Iterator
from typing import get_args

from flareboard.games.zombicide.actions.charges import setting_goal, setting_zones
from flareboard.games.zombicide.actions.free_hand import PickSkill, ReturnAction, SetDoor, SetLeader
from flareboard.games.zombicide.actions.objectives import TAKEABLE, possible_colours
from flareboard.games.zombicide.actions.on_pieces import (
    OTHER_SIDES,
    FlipToken,
    Kill,
    Leave,
    MarkWorked,
    MoveStack,
    RallyScientist,
    Searched,
    SetCharge,
    SetStack,
    TakeToken,
    stack_of,
)
from flareboard.games.zombicide.actions.tracker import SpawnNext
from flareboard.games.zombicide.components import ACTIVATED, CAMOUFLAGED, DORMANT, EXIT, NOISE, XP
from flareboard.games.zombicide.mission import DoorState, WalkingScientists
from flareboard.games.zombicide.play import ZombicidePlay, is_standing, xp_of, zone_of
from flareboard.games.zombicide.rules.experience import choices_due
from flareboard.games.zombicide.rules.turn import active_survivor
from flareboard.table.components import MARKS
from flareboard.table.free_hand import MovePiece, PlacePiece, SetCondition, SetCounter, SetHealth
from flareboard.table.marked_spaces import deed_at, goal_for
from flareboard.table.state import Piece, Space
from flareboard.table.steps import AnyAction
from flareboard.table.wording import plural, sentence
from flareboard.ui.games.zombicide.sprites import armor_colour
from flareboard.ui.model.commands import Offer
from flareboard.ui.model.dashboards import Meter, Setter


def is_stacked(play: ZombicidePlay, piece: Piece) -> bool:
    return piece.kind in play.box.xenos or piece.kind == NOISE


def drop_action(play: ZombicidePlay, piece: Piece, zone: Space) -> AnyAction:
    """A stack moves whole, and a Scientist takes their Leader along."""
    return MoveStack(piece.id, zone) if is_stacked(play, piece) else MovePiece(piece.owner or piece.id, zone)


def figures(play: ZombicidePlay, piece: Piece) -> list[Meter]:
    if is_stacked(play, piece):
        label = "Tokens" if piece.kind == NOISE else plural(play.name_of(piece))
        return [Meter(label, len(stack_of(play, piece)), 0, setter=Setter(SetStack, piece.id))]
    if piece.health is None:
        return []
    full, colour = play.kind_of(piece).health or 0, armor_colour(piece)
    armor = Meter("Armor", piece.health, max(full, piece.health), colour, Setter(SetHealth, piece.id))
    xp = Meter("XP", xp_of(piece), 0, setter=Setter(SetCounter, piece.id, XP))
    return [armor, xp] if piece.id in play.state.team else [armor]


def conditions_for(play: ZombicidePlay, piece: Piece) -> list[str]:
    fitting = {
        CAMOUFLAGED: piece.id in play.state.team,
        ACTIVATED: piece.kind in play.box.machines,
        DORMANT: piece in play.tokens("spawn"),
    }
    return [condition for condition, fits in fitting.items() if fits]


def piece_offers(play: ZombicidePlay, piece: Piece) -> Iterator[Offer]:
    if not is_standing(piece):
        return
    if piece.kind in play.box.xenos:
        yield from _kills(play, piece)
    elif piece.kind in play.box.scientists:
        yield from _leaders(play, piece)
    elif piece.id in play.state.team:
        yield from _deeds(play, piece)
        yield from _skills_due(play, piece)
    elif piece.kind in MARKS:
        for survivor in _nearest(play, piece):
            yield from _work(play, survivor, piece, f"{play.name_of(survivor)}: ")
    else:
        yield from _takers(play, piece)


def space_offers(play: ZombicidePlay, space: Space) -> Iterator[Offer]:
    """A Zone's are for the tokens that are painted on its floor."""
    if space in play.plan.doorways:
        others = [state for state in get_args(DoorState) if state != play.door_state(space)]
        yield from (Offer(SetDoor(space, state), f"Make it {state}", art="door") for state in others)
        return
    yield Offer(PlacePiece(NOISE, space), "Add Noise", art="icons/noise")
    for survivor in play.survivors(space) if space in play.zones_with(EXIT) else ():
        yield Offer(Leave(survivor.id), f"{play.name_of(survivor)} escapes", art=play.art_of(survivor))
    for spawn in play.tokens("spawn", space):
        is_off = DORMANT in spawn.conditions
        switch = SetCondition(spawn.id, DORMANT, not is_off)
        yield Offer(switch, f"Switch {'on' if is_off else 'off'} the {play.name_of(spawn)}", art="spawn-zone")
    if SpawnNext(space).refusal(play) is None:
        yield Offer(SpawnNext(space), "Its card is next", art="deck-xenos")
    for token in play.state.pieces_at(space):
        if other := OTHER_SIDES.get(token.kind):
            yield Offer(FlipToken(token.id), f"Flip to {play.box.tokens[other].name}", art="icons/flip")


def _kills(play: ZombicidePlay, xeno: Piece) -> Iterator[Offer]:
    """For each Survivor with a line to the Zone, or else for the nearest."""
    sight, xp = play.sight(rooms_deep=2), play.xeno_kind(xeno).xp
    in_line = [survivor for survivor in play.survivors() if xeno.at in sight.seen_from(zone_of(survivor))]
    for survivor in in_line or _nearest(play, xeno):
        name, art = play.name_of(survivor), play.art_of(survivor)
        hint = f"Remove one, and give {name} {xp} XP."
        yield Offer(Kill(survivor.id, xeno.id), f"{name} kills", art=art, hint=hint)


def _leaders(play: ZombicidePlay, scientist: Piece) -> Iterator[Offer]:
    if not scientist.owner and play.mission.rules_of(WalkingScientists):
        return
    for survivor in _nearest(play, scientist):
        name, art = play.name_of(survivor), play.art_of(survivor)
        if not scientist.owner:
            yield Offer(RallyScientist(survivor.id, scientist.id), f"{name} rallies", art=art)
        elif survivor.id != scientist.owner:
            yield Offer(SetLeader(scientist.id, survivor.id), f"{name} leads", art=art)
    if scientist.owner:
        yield Offer(SetLeader(scientist.id, None), "Nobody leads", art="icons/cross")


def _takers(play: ZombicidePlay, token: Piece) -> Iterator[Offer]:
    """One Survivor's offers name the colours, which saves asking."""
    survivors = [each for each in _nearest(play, token) if TakeToken(each.id, token.id).refusal(play) is None]
    colours = possible_colours(play, token) if len(survivors) == 1 and play.state.settings.asks_late else []
    for survivor in survivors:
        name = play.name_of(survivor)
        for colour in colours:
            card = play.box.equipment[colour]
            yield Offer(
                TakeToken(survivor.id, token.id, colour), f"{name}: {colour.title()}", art=card.art or colour
            )
        if not colours:
            yield Offer(TakeToken(survivor.id, token.id), f"{name} takes it", art=play.art_of(survivor))


def _work(play: ZombicidePlay, survivor: Piece, mark: Piece, who: str = "") -> Iterator[Offer]:
    if (work := MarkWorked(survivor.id, mark.id)).refusal(play) is None:
        label = sentence(who + deed_at(play, goal_for(play.mission.goals, mark)))
        yield Offer(work, label, art=play.art_of(mark))


def _deeds(play: ZombicidePlay, survivor: Piece) -> Iterator[Offer]:
    here = zone_of(survivor)
    yield Offer(PlacePiece(NOISE, here), "Noise", art="icons/noise")
    tokens = {token.kind: token for role in TAKEABLE for token in play.tokens(role, here)}
    for token in tokens.values():
        if (take := TakeToken(survivor.id, token.id)).refusal(play) is None:
            yield Offer(take, f"Take the {play.name_of(token)}", art=play.art_of(token))
    for mark in {piece.kind: piece for piece in play.state.pieces_of(*MARKS) if piece.at == here}.values():
        yield from _work(play, survivor, mark)
    if Searched(survivor.id).refusal(play) is None:
        yield Offer(
            Searched(survivor.id), "Has Searched", art="search", hint="A special rule follows a Search."
        )
    goal = setting_goal(play)
    if goal and here in setting_zones(play, goal) and SetCharge(survivor.id).refusal(play) is None:
        yield Offer(SetCharge(survivor.id), "Set a Red Objective", art="red-objective")
    if here in play.zones_with(EXIT):
        yield Offer(Leave(survivor.id), "Escape", art="exit")
    if active_survivor(play) is survivor:
        yield Offer(ReturnAction(), "One more Action", art="plus")


def _skills_due(play: ZombicidePlay, survivor: Piece) -> Iterator[Offer]:
    for level in choices_due(play, survivor)[:1]:
        for key in play.box.survivors[survivor.kind].skills_at(level):
            skill = play.box.skills[key]
            pick = PickSkill(survivor.id, level, key)
            yield Offer(pick, f"Learn {skill.name}", art=skill.art or key, hint=skill.text)


def _nearest(play: ZombicidePlay, piece: Piece) -> list[Piece]:
    """The Survivors in its Zone, or else the nearest, who may have passed through."""
    steps = play.all_ways().distances(zone_of(piece))
    away = {survivor.id: steps.get(zone_of(survivor), len(steps)) for survivor in play.survivors()}
    return [survivor for survivor in play.survivors() if away[survivor.id] == min(away.values())]
