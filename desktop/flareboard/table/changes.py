"""The four changes to pieces that all games share, each with its event. A chore left out is the text."""

from collections.abc import Sequence

from flareboard.table.events import Event, EventKind
from flareboard.table.play import AnyPlay
from flareboard.table.state import Piece, Space


def move(
    play: AnyPlay,
    pieces: Sequence[Piece],
    path: Sequence[Space],
    text: str,
    why: str = "",
    chore: str = "",
    chosen: bool = False,
) -> None:
    """`chosen` says that the player picked this very move."""
    for piece in pieces:
        piece.at = path[-1]
    ids = [piece.id for piece in pieces]
    play.tell(Event("move", text, why, ids, list(path), chore=chore or text, chosen=chosen))


def spawn(
    play: AnyPlay, placed: Sequence[Piece], text: str, why: str = "", chore: str = "", *, copied: bool = False
) -> None:
    """Report pieces that `Play.place` has just put on the board. Those `copied` from a table are no chore."""
    play.tell(_event("spawn", play, placed, text, why, "" if copied else chore or text))


def remove(play: AnyPlay, pieces: Sequence[Piece], text: str, why: str = "", chore: str = "") -> None:
    play.tell(_event("remove", play, pieces, text, why, chore or text))
    if any(play.kind_of(piece).side == "enemy" for piece in pieces):
        play.animate_as("death")
    for piece in pieces:
        play.remove(piece)


def damage(play: AnyPlay, piece: Piece, amount: int, text: str, why: str, chore: str) -> None:
    """A negative amount heals. The chore may be empty, as for a piece that is about to be removed."""
    piece.health = max(0, (piece.health or 0) - amount)
    play.tell(_event("damage", play, [piece], text, why, chore, amount))


def _event(
    kind: EventKind, play: AnyPlay, pieces: Sequence[Piece], text: str, why: str, chore: str, amount: int = 0
) -> Event:
    spaces = list(dict.fromkeys(space for piece in pieces for space in play.footprint(piece)))
    return Event(kind, text, why, [piece.id for piece in pieces], spaces=spaces, amount=amount, chore=chore)
