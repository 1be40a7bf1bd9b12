"""The ways to deploy a unit: drag it, click a lit space for the best one, or press a button."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from flareboard.games.xcom.actions.orders import Deploy
from flareboard.games.xcom.play import XcomPlay
from flareboard.games.xcom.rules.squads import best_addition
from flareboard.games.xcom.terms import ELITE
from flareboard.games.xcom.world import (
    CONTINENTS,
    FINAL_MISSION,
    POOL,
    RESERVE,
    TASK_SPACES,
    spaces_opened_by,
    unit_for,
)
from flareboard.table.state import Space
from flareboard.ui.games.xcom.cards import piece_face
from flareboard.ui.games.xcom.commands.context import CommandContext, lit_spaces
from flareboard.ui.games.xcom.spaces import all_tiles, world_space
from flareboard.ui.model.commands import Command, Offer

_NOBODY = ""


def on_the_board(now: CommandContext) -> Iterator[Command]:
    if now.selected is None and now.play.state.prompt is None:
        return
    moves = [_meant(now, space) for space in (*_opened(now.play), RESERVE)]
    offers = [offer for move in moves if move in now.actions for offer in _offers(now.play, move)]
    yield lit_spaces("deploy", offers, "move", partial(_meant, now))


def buttons(now: CommandContext) -> Iterator[Command]:
    opened = _opened(now.play)
    if not opened:
        return
    if unit_for(opened[0]) == "soldier":
        for_the_win = FINAL_MISSION in opened and now.play.state.final_mission_unlocked
        yield from _soldier_buttons(now, FINAL_MISSION if for_the_win else opened[0])
    else:
        yield from (_space_button(now, space) for space in opened)
    yield _recall_button(now)


def _opened(play: XcomPlay) -> tuple[Space, ...]:
    return spaces_opened_by(play.state.prompt.kind) if play.state.prompt else ()


def _meant(now: CommandContext, clicked: Space) -> Deploy:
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


def _space_button(now: CommandContext, space: Space) -> Command:
    kind, move = unit_for(space), _best_move(now.play, space)
    label = space if space in CONTINENTS else f"Add {kind}"
    button = now.button(f"send to {space}", label, kind, move, _caption(now.play, move))
    return replace(button, badge=str(len(now.play.ufos(space)) or ""))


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
