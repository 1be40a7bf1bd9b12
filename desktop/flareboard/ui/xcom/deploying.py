"""The ways to deploy a unit: drag it, click a lit space for the best one, or press a button."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from flareboard.games.xcom.actions.orders import Deploy
from flareboard.games.xcom.play import XcomPlay
from flareboard.games.xcom.squads import best_addition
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
from flareboard.table.state import Piece, Space
from flareboard.ui.view.commands import Command, Offer
from flareboard.ui.view.marks import Tone
from flareboard.ui.xcom.faces import piece_face
from flareboard.ui.xcom.tiles import all_tiles, world_space


def on_the_board(command_id: str, offers: Sequence[Offer], tone: Tone) -> Command:
    """A command with no button, whose spaces are always lit."""
    return Command(command_id, "", "", offers, tone=tone, direct=True, hidden=True)


def deploy_commands(play: XcomPlay, legal: Sequence[Deploy], selected: Piece | None) -> Iterator[Command]:
    """Buttons that run out stay in the bar, dimmed, so that no key changes its meaning mid-prompt."""
    opened = spaces_opened_by(play.state.prompt.kind) if play.state.prompt else ()
    best = {space: _best_for(play, legal, space) for space in opened}
    if selected or play.state.prompt:
        moves = (
            [move for move in legal if move.unit == selected.id] if selected else filter(None, best.values())
        )
        command = on_the_board("deploy", [offer for move in moves for offer in _offers(play, move)], "move")
        yield replace(command, attempt=partial(_attempt, play, selected))
    if not opened:
        return
    if unit_for(opened[0]) == "soldier":
        for_the_win = FINAL_MISSION in opened and play.state.final_mission_unlocked
        yield from _soldier_buttons(play, FINAL_MISSION if for_the_win else opened[0])
    else:
        yield from (_space_button(play, space, move) for space, move in best.items())
    yield _recall_button(play, legal)


def _best_for(play: XcomPlay, legal: Sequence[Deploy], space: Space) -> Deploy | None:
    units = (play.piece(move.unit) for move in legal if move.to == space)
    candidates = play.distinct([unit for unit in units if unit.at == RESERVE])
    return Deploy(best_addition(play, space, candidates).id, space) if candidates else None


def _offer(play: XcomPlay, move: Deploy) -> Offer:
    return Offer(move, f"{play.name_of(play.piece(move.unit))} to {move.to}")


def _offers(play: XcomPlay, move: Deploy) -> list[Offer]:
    """An enemy's card takes a drop as the space under it does."""
    covering = [tile.space for tile in all_tiles(play).values() if tile.within == move.to]
    return [replace(_offer(play, move), space=space) for space in (move.to, *covering)]


def _attempt(play: XcomPlay, selected: Piece | None, clicked: Space) -> Deploy:
    """What a click on an unlit space meant, so that the rules can say why not."""
    space = world_space(play, clicked)
    if selected:
        return Deploy(selected.id, space)
    if space not in TASK_SPACES:
        return Deploy("", space)
    kind = unit_for(space)
    units = play.ready_units(RESERVE, kind) or play.units(RESERVE, POOL, of=kind)
    return Deploy(units[0].id if units else "", space)


def _space_button(play: XcomPlay, space: Space, move: Deploy | None) -> Command:
    kind, ufos = unit_for(space), len(play.ufos(space))
    return Command(
        f"send to {space}",
        space if space in CONTINENTS else f"Add {kind}",
        kind,
        [_offer(play, move)] if move else [],
        refusal=_attempt(play, None, space).refusal(play) or "",
        badge=str(ufos or ""),
    )


def _soldier_buttons(play: XcomPlay, space: Space) -> Iterator[Command]:
    for key, kind in play.box.units.items():
        ready = [unit for unit in play.ready_units(RESERVE) if unit.kind == key]
        serving = any(unit.at != POOL for unit in play.state.pieces_of(key))
        if kind.type != "soldier" or (kind.mec and not serving):
            continue
        button = Command(
            f"send {key}", kind.name, kind.art or key, refusal=f"The reserve has no {kind.name}."
        )
        if ready:
            soldier = max(ready, key=lambda unit: ELITE in unit.conditions)
            move = Deploy(soldier.id, space)
            refusal = move.refusal(play) or ""
            offers = [] if refusal else [_offer(play, move)]
            button = replace(button, offers=offers, refusal=refusal, card=piece_face(play, soldier))
        yield button


def _recall_button(play: XcomPlay, legal: Sequence[Deploy]) -> Command:
    deployed = play.distinct([play.piece(move.unit) for move in legal if move.to == RESERVE])
    offers = [Offer(Deploy(u.id, RESERVE), f"{play.name_of(u)} from {u.at}", art=u.kind) for u in deployed]
    hint = "Return a unit to the reserve. You can also drag it there."
    return Command("recall", "Take back", "undo", offers, hint, "which unit?", "No unit has been sent yet.")
