"""The ways to deploy a unit: drag it, click a lit space or slot for the best ones, or press a button."""

from collections.abc import Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from flareboard.games.xcom.actions.orders import Deploy
from flareboard.games.xcom.actions.shortcuts import DeployGroup
from flareboard.games.xcom.play import XcomPlay
from flareboard.games.xcom.rules.squads import best_addition
from flareboard.games.xcom.terms import ELITE
from flareboard.games.xcom.world import (
    CONTINENTS,
    FINAL_MISSION,
    POOL,
    RESERVE,
    TASK_SPACES,
    room_on,
    unit_for,
)
from flareboard.table.state import Piece, Space
from flareboard.ui.games.xcom.cards import piece_face
from flareboard.ui.games.xcom.commands.context import CommandContext, lit_spaces
from flareboard.ui.games.xcom.spaces import all_tiles, world_space
from flareboard.ui.games.xcom.status import team_in_words
from flareboard.ui.games.xcom.tracker_spaces import slot_parts
from flareboard.ui.model.commands import Command, Offer

_NOBODY = ""


def on_the_board(now: CommandContext) -> Iterator[Command]:
    if now.selected is None and now.play.state.prompt is None:
        return
    moves = [_intended_move(now, space) for space in (*now.play.opened_spaces, RESERVE)]
    offers = [offer for move in moves if move in now.actions for offer in _offers(now.play, move)]
    yield lit_spaces("deploy", offers, "move", partial(_intended_move, now))
    in_slots = [offer for move in moves if move in now.actions for offer in _slot_offers(now, move)]
    yield replace(lit_spaces("fill", in_slots, "move"), lit=False)


def buttons(now: CommandContext) -> Iterator[Command]:
    opened = now.play.opened_spaces
    if not opened:
        return
    if opened[0] in CONTINENTS:
        yield from (_continent_button(now, space) for space in opened)
    else:
        for_the_win = FINAL_MISSION in opened and now.play.state.final_mission_unlocked
        space = FINAL_MISSION if for_the_win else opened[0]
        yield from _group_buttons(now, space)
        if unit_for(space) == "soldier":
            yield from _soldier_buttons(now, space)
    yield _recall_button(now)


def _intended_move(now: CommandContext, clicked: Space) -> Deploy:
    """The move that a click asks for, legal or not, so that the rules can say why not."""
    space = world_space(now.play, clicked)
    return Deploy(now.selected.id, space) if now.selected else _best_move(now.play, space)


def _best_move(play: XcomPlay, space: Space) -> Deploy:
    if space not in TASK_SPACES:
        return Deploy(_NOBODY, space)
    if ready := play.distinct(play.ready_units(RESERVE, unit_for(space))):
        return Deploy(best_addition(play, space, ready).id, space)
    unready = play.units(RESERVE, of=unit_for(space))
    return Deploy(unready[0].id if unready else _NOBODY, space)


def _caption(play: XcomPlay, move: Deploy) -> str:
    unit = play.state.pieces.get(move.unit)
    return f"{play.name_of(unit)} to {move.to}" if unit else ""


def _offers(play: XcomPlay, move: Deploy) -> list[Offer]:
    """An enemy's card takes a drop as the space under it does."""
    covering = [tile.space for tile in all_tiles(play).values() if tile.within == move.to]
    return [Offer(move, _caption(play, move), space) for space in (move.to, *covering)]


def _slot_offers(now: CommandContext, move: Deploy) -> Iterator[Offer]:
    """A click on an empty slot fills those before it too. A unit that is dragged there goes alone."""
    if move.to == RESERVE:
        return
    play, present = now.play, len(now.play.units(move.to))
    group = [] if now.selected else now.group_for(move.to)
    for slot in slot_parts([move.to]):
        sent = group[: max(0, slot.number + 1 - present)]
        if len(sent) > 1:
            yield replace(_group_offer(play, sent, move.to, finishes=False), space=slot.space)
        elif sent or now.selected:
            yield Offer(move, _caption(play, move), slot.space)


def _group_offer(play: XcomPlay, group: Sequence[Piece], space: Space, *, finishes: bool) -> Offer:
    label = f"{team_in_words(play, tuple(group))} to {space}{', and on to the next prompt' * finishes}"
    return Offer(DeployGroup(tuple(unit.id for unit in group), space, finishes), label)


def _group_buttons(now: CommandContext, space: Space) -> Iterator[Command]:
    """Each has its number for a key, and finishes the prompt."""
    play, kind, first = now.play, unit_for(space), _best_move(now.play, space)
    group = now.group_for(space) if first in now.actions else []
    is_full = len(group) + len(play.units(space)) >= room_on(space)
    limit = (
        f"{space} has room for only {len(group)} more." if is_full else f"The reserve has only {len(group)}."
    )
    for size in range(1, room_on(space) + 1):
        art = "squad-leader" if kind == "soldier" else kind
        button = Command(f"send {size}", f"{'Best' if kind == 'soldier' else 'Send'} {size}", art)
        if size <= len(group):
            yield replace(button, offers=[_group_offer(play, group[:size], space, finishes=True)])
        else:
            yield replace(button, refusal=first.refusal(play) or limit)


def _continent_button(now: CommandContext, continent: Space) -> Command:
    move = _best_move(now.play, continent)
    button = now.button(f"send to {continent}", continent, "interceptor", move, _caption(now.play, move))
    return replace(button, badge=str(len(now.play.ufos(continent)) or ""))


def _soldier_buttons(now: CommandContext, space: Space) -> Iterator[Command]:
    """One for each class. MEC Troopers get theirs once one has been built."""
    play = now.play
    for key, kind in play.box.units.items():
        serving = any(unit.at != POOL for unit in play.state.pieces_of(key))
        if kind.type != "soldier" or (kind.mec and not serving):
            continue
        if ready := [unit for unit in play.ready_units(RESERVE) if unit.kind == key]:
            soldier = max(ready, key=lambda unit: ELITE in unit.conditions)
            move = Deploy(soldier.id, space)
            button = now.button(f"send {key}", kind.name, kind.art or key, move, _caption(play, move))
            yield replace(button, card=piece_face(play, soldier))
        else:
            yield Command(
                f"send {key}", kind.name, kind.art or key, refusal=f"The reserve has no {kind.name}."
            )


def _recall_button(now: CommandContext) -> Command:
    play = now.play
    deployed = play.distinct([play.piece(move.unit) for move in now.legal(Deploy) if move.to == RESERVE])
    offers = [
        Offer(
            Deploy(unit.id, RESERVE), f"{play.name_of(unit)} from {unit.at}", art=piece_face(play, unit).art
        )
        for unit in deployed
    ]
    hint = "Return a unit to the reserve. You can also drag it there."
    return Command("recall", "Take back", "undo", offers, hint, "which unit?", "No unit has been sent yet.")
