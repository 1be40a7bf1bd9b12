"""A save keeps a decision's events and the table after it. A replay needs the tables in between too."""

from collections.abc import Sequence
from copy import deepcopy

import msgspec

from flareboard.table.engine import Beat
from flareboard.table.events import Event
from flareboard.table.state import State

_OF_PIECES = ("spawn", "move", "damage", "remove")


def retold(before: State, events: Sequence[Event], after: State) -> list[Beat]:
    """Pieces come, go, move and are hurt when the events say. All else changes with the last beat."""
    beats: list[Beat] = []
    table, told = deepcopy(before), 0
    last_change = max((n for n, event in enumerate(events, 1) if event.kind in _OF_PIECES), default=0)
    for count, event in enumerate(events, 1):
        if event.kind == "reveal":  # What follows may happen on spaces that this table lacks.
            break
        if event.kind in _OF_PIECES or (event.moment and count < last_change):  # It comes before its effects.
            for piece_id in event.pieces:
                _follow(event, piece_id, table, after)
            beats.append(Beat(list(events[told:count]), msgspec.json.encode(table)))
            told = count
    return [*beats, Beat(list(events[told:]), msgspec.json.encode(after))]


def _follow(event: Event, piece_id: str, table: State, after: State) -> None:
    piece, in_the_end = table.pieces.get(piece_id), after.pieces.get(piece_id)
    if piece is None:
        if event.kind == "spawn" and in_the_end and event.spaces:
            table.pieces[piece_id] = msgspec.structs.replace(in_the_end, at=event.spaces[0])
    elif event.kind == "move" and event.path:
        piece.at, piece.facing = event.path[-1], (in_the_end or piece).facing
    elif event.kind == "damage" and piece.health is not None:
        piece.health = max(0, piece.health - event.amount)
    elif event.kind == "remove" and in_the_end is None:
        del table.pieces[piece_id]
