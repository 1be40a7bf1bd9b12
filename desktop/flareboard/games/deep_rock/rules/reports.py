"""The small changes that every rule makes, each with its line in the log and its chore for a real table."""

from collections.abc import Sequence

from flareboard.games.deep_rock.play import DeepRockPlay
from flareboard.table import changes
from flareboard.table.events import Event
from flareboard.table.state import Piece, Space
from flareboard.table.wording import counted


def bring_in(play: DeepRockPlay, kind: str, at: Space, why: str = "", facing: int = 0) -> Piece:
    piece = play.put(kind, at, facing)
    name = play.name_of(piece)
    changes.spawn(play, [piece], f"{name} placed on {at}", why, f"{name} on {at}")
    if kind in play.box.creatures and play.box.creatures[kind].movement == "tunnels":
        play.mark_moment("nemesis")
    return piece


def take_off(play: DeepRockPlay, piece: Piece, text: str, why: str = "") -> None:
    changes.remove(play, [piece], text, why, f"Remove {play.name_of(piece)} from {piece.at}")


def travel(
    play: DeepRockPlay,
    piece: Piece,
    route: Sequence[Space],
    text: str,
    why: str = "",
    *,
    chosen: bool = False,
) -> None:
    changes.move(play, [piece], route, text, why, f"{play.name_of(piece)} {route[0]} → {route[-1]}", chosen)


def report(
    play: DeepRockPlay, piece: Piece, text: str, why: str = "", token: str = "", change: int = 0
) -> None:
    """Report a change to a piece that shows on the real table as a token."""
    spaces = list(play.footprint(piece))
    chore = text if token else f"{text} ({piece.at})"  # A token goes with its piece.
    play.tell(Event("note", text, why, [piece.id], spaces=spaces, amount=change, chore=chore, about=token))


def afflict(play: DeepRockPlay, piece: Piece, condition: str, why: str = "") -> None:
    if condition not in piece.conditions:
        piece.set_condition(condition)
        name = play.box.conditions[condition].name.lower()
        report(play, piece, f"{play.name_of(piece)} is {name}", why, condition, +1)


def relieve(play: DeepRockPlay, piece: Piece, condition: str, why: str = "") -> None:
    if condition in piece.conditions:
        piece.set_condition(condition, False)
        name = play.box.conditions[condition].name.lower()
        report(play, piece, f"{play.name_of(piece)} is no longer {name}", why, condition, -1)


def wounds_of(play: DeepRockPlay, figure: Piece) -> int:
    return max(0, (play.kind_of(figure).health or 0) - (figure.health or 0))


def change_health(play: DeepRockPlay, piece: Piece, change: int, why: str = "") -> None:
    """Wound or heal, never below 0 nor above full health."""
    name, before = play.name_of(piece), piece.health or 0
    after = max(0, min(before + change, max(before, play.kind_of(piece).health or 0)))
    if lost := before - after:
        or_more = "" if after or play.faces_known else "+"  # The player told only that it was enough.
        text = f"{name} takes {lost}{or_more} damage" if lost > 0 else f"{name} regains {-lost} health"
        chore = f"{name}: {after} health" if after or play.is_dwarf(piece) else ""
        changes.damage(play, piece, lost, text, why, chore)


def change_counter(play: DeepRockPlay, piece: Piece, counter: str, change: int) -> None:
    before = piece.counters.get(counter, 0)
    now = piece.counters[counter] = max(0, before + change)
    if now != before:
        name, what = play.name_of(piece), counter.replace("-", " ")
        one = what.removesuffix("s")
        text = f"{name} {'gains' if now > before else 'spends'} {counted(abs(now - before), one, what)}"
        chore = f"{name}: {counted(now, one, what)}"
        play.tell(Event("note", text, pieces=[piece.id], amount=now - before, chore=chore, about=counter))


def change_store(play: DeepRockPlay, item: str, change: int, why: str = "") -> None:
    before = play.state.tracks.get(item, 0)
    now = play.state.tracks[item] = max(0, before + change)
    if now != before:
        name = play.box.tracks[item].name
        text, chore = f"{name} {now - before:+}, now {now}", f"{name} in the store: {now}"
        play.tell(Event("track", text, why, amount=now - before, chore=chore, about=item))


def as_by_hand(events: Sequence[Event]) -> None:
    """The player is copying these from the real table, so they leave nothing to do there."""
    for event in events:
        if event.chore and not event.warning:
            event.kind, event.chore = "free-hand", ""
