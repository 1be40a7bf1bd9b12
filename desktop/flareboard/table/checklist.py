"""Folds each decision's events into the Checklist, which so holds the net change since the last ticks.

Lines merge by the ids of their pieces and by `Event.about`, never by their text.
The Tracker expects no ticks: there each activation has its own arrows, and they replace the last one's.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from typing import ClassVar

from msgspec import json
from msgspec.structs import replace

from flareboard.table.checklist_lines import Checklist, Decision, Line, LineKind, Tie
from flareboard.table.events import Event, made_by_teammate
from flareboard.table.play import AnyPlay
from flareboard.table.state import Space, State
from flareboard.table.steps import Action, AnyAction
from flareboard.table.wording import counted, from_to, listed, plural

MOST_LINES = 40  # Beyond it the oldest go, but never one of the latest move's.
_HIGHEST_NUMBER = 99
_LONGEST_ARROW = 9  # Spaces. One that has grown past it cuts straight to its last leg.
_HEALTH = "health"
_WHEREABOUTS: tuple[LineKind, ...] = ("move", "place")


class TickLines(Action[AnyPlay], frozen=True):
    """Tick or untick lines. A ticked one stays until the next decision, so that a slip can be unticked."""

    any_time: ClassVar[bool] = True
    after_the_end: ClassVar[bool] = True
    needs_turns: ClassVar[bool] = False
    folds_into_last: ClassVar[bool] = True
    numbers: tuple[int, ...]
    done: bool = True

    def run(self, play: AnyPlay) -> None:
        for line in play.state.checklist.lines:
            if line.number in self.numbers:
                line.ticked = self.done


def keep_tie_trail(
    checklist: Checklist,
    events: Sequence[Event],
    decision: AnyAction | Decision | None = None,
    *,
    was_asked: bool = False,
) -> Sequence[Event]:
    """Note the decision, so that its settled ties can be changed until a new move begins. Returns the events.

    Without a `decision` of the player's there is nothing to play again, so they lose their ties.
    """
    preferred, checklist.preferred = checklist.preferred, {}
    if decision is None or not was_asked:
        checklist.trail = []
        for line in checklist.lines:
            line.tie = None
    if decision is None:
        return [replace(event, tie=None) if event.tie else event for event in events]
    if checklist.trail or any(event.tie for event in events):
        taken = decision if isinstance(decision, Decision) else Decision(json.encode(decision).decode())
        checklist.trail.append(replace(taken, preferred=preferred))
    return events


def update_checklist(before: State, play: AnyPlay, events: Sequence[Event], *, goes_on: bool) -> None:
    """`play` shows the table after these events. With `goes_on`, they continue the last decision's move."""
    checklist = play.state.checklist
    on_screen = play.state.settings.way == "screen"
    if on_screen and not (checklist.lines or any(event.tie for event in events)):
        return
    goes_on = goes_on and not checklist.moved_on
    kept = [line for line in checklist.open_lines if line.tie or not on_screen]
    is_drag = play.is_tracker and _hero_was_dragged(before, play, events)
    if play.is_tracker and checklist.moved_on and not is_drag and _is_activation(events):
        kept = [line for line in kept if line.kind == "warning"]
    merger = _LineMerger(before, play, kept, goes_on=goes_on, by_teammate=made_by_teammate(events))
    if any(event.kind == "free-hand" for event in events):
        merger.forget_changes_by_hand(events)
    for event in events:
        merger.add(event)
    merger.forget_the_vanished()
    lines = [line for line in merger.lines if line.tie or not on_screen]  # There is no real table to keep up.
    has_news = not all(line.number for line in lines)
    checklist.moved_on = bool(lines) and (is_drag or not (goes_on or has_news))
    if has_news and not goes_on:
        for line in lines:
            line.older = bool(line.number)
    surplus = sorted((line for line in lines if line.older), key=lambda line: line.kind == "warning")
    del surplus[max(0, len(lines) - MOST_LINES) :]
    checklist.lines = [line for line in lines if line not in surplus]
    checklist.dropped = checklist.dropped * bool(kept) + len(surplus)
    _number(checklist.lines)


def _is_activation(events: Sequence[Event]) -> bool:
    return any(event.kind in ("move", "attack") and event.chore and not event.chosen for event in events)


def _hero_was_dragged(before: State, play: AnyPlay, events: Sequence[Event]) -> bool:
    """What that sets off, such as a turret's shot, is no activation."""
    pushed = {each for event in events if event.chore and event.kind == "move" for each in event.pieces}
    heroes = (piece for piece in play.state.pieces.values() if play.kind_of(piece).side == "hero")
    return any(hero.id not in pushed and hero.at != before.pieces.get(hero.id, hero).at for hero in heroes)


def _number(lines: list[Line]) -> None:
    """Number the new lines. The count starts again once all are ticked, or it has grown too high."""
    last = max((line.number for line in lines), default=0)
    new = [line for line in lines if not line.number]
    if last + len(new) > _HIGHEST_NUMBER:
        last, new = 0, lines
    for number, line in enumerate(new, last + 1):
        line.number = number


class _LineMerger:
    """Merges events into the open lines. One that is new or changed has no number yet, and goes last."""

    def __init__(
        self, before: State, play: AnyPlay, lines: list[Line], *, goes_on: bool, by_teammate: bool
    ) -> None:
        self.lines = lines
        self._before, self._play, self._by_teammate = before, play, by_teammate
        self._earlier = {line.number for line in lines if line.older or not goes_on}
        self._in_game = set(before.pieces)

    def forget_changes_by_hand(self, events: Sequence[Event]) -> None:
        """Drop the lines about whatever the player has set by hand: the real table has it so already."""
        state, told = self._play.state, [event for event in events if event.chore]
        for piece_id in self._before.pieces.keys() - {each for event in told for each in event.pieces}:
            was, now = self._before.pieces[piece_id], state.pieces.get(piece_id)
            if now is None or now.at != was.at:
                self._take_out(piece_id)
            if now is None:
                self._forget_figures(piece_id)
            elif now != was:
                changed = {key for key, _ in now.counters.items() ^ was.counters.items()}
                changed |= {*now.conditions} ^ {*was.conditions}
                self._forget_figures(piece_id, changed | ({_HEALTH} if now.health != was.health else set()))
        tracks = {track for track, _ in state.tracks.items() ^ self._before.tracks.items()}
        tracks -= {event.about for event in told}
        self.lines = [line for line in self.lines if line.names or line.about not in tracks]

    def forget_the_vanished(self) -> None:
        """Drop the lines of pieces that went with no event, as a token does that is turned up."""
        for piece_id in self._in_game - self._play.state.pieces.keys():
            self._take_out(piece_id)

    def add(self, event: Event) -> None:
        if event.warning:
            told = ": ".join(filter(None, [event.text, event.why]))
            self._add_note("warning", told if event.kind == "note" else event.chore or told, event)
        elif not event.chore:
            return
        elif event.kind == "move" and event.pieces and event.path:
            for piece_id in event.pieces:
                self._move(piece_id, event)
        elif event.kind == "spawn" and event.pieces and self._in_game.isdisjoint(event.pieces):
            self._in_game.update(event.pieces)
            for piece_id in event.pieces:
                self._join("place", piece_id, self._places(piece_id, event), event.tie)
        elif event.kind == "remove" and event.pieces and event.spaces:
            for piece_id in event.pieces:
                self._remove(piece_id, event)
        elif not event.chosen or self._by_teammate:
            is_attack = event.kind == "attack" and not event.about
            self._add_note("attack" if is_attack else "note", event.chore, event)

    def _move(self, piece_id: str, event: Event) -> None:
        earlier, path = self._take_out(piece_id), event.path
        if event.chosen and not self._by_teammate:
            return
        if earlier and self._play.is_tracker and earlier.number in self._earlier:
            earlier = None  # The arrow runs from where the piece was last shown.
        tie = event.tie or (earlier.tie if earlier and not earlier.number else None)
        if earlier and earlier.kind == "place":
            self._join("place", piece_id, path[-1:], tie)
            return
        if earlier:
            path = _without_loops([*earlier.path, *path])
            if len(path) > _LONGEST_ARROW:
                path = _without_loops([path[0], *event.path])
        if path[0] != path[-1]:
            self._join("move", piece_id, path, tie)

    def _remove(self, piece_id: str, event: Event) -> None:
        earlier = self._take_out(piece_id)
        self._forget_figures(piece_id)
        if earlier is None or earlier.kind == "move":
            self._join("remove", piece_id, earlier.path[:1] if earlier else self._places(piece_id, event))

    def _places(self, piece_id: str, event: Event) -> list[Space]:
        """One event may tell of pieces on several spaces."""
        piece = self._play.state.pieces.get(piece_id) or self._before.pieces.get(piece_id)
        return [piece.at] if piece and piece.at and piece.at in event.spaces else event.spaces[:1]

    def _take_out(self, piece_id: str) -> Line | None:
        """Take a piece out of the line that says where it goes, and return that line."""
        for line in self.lines:
            if line.kind in _WHEREABOUTS and piece_id in line.names:
                del line.names[piece_id]
                self._reword(line)
                self.lines = [each for each in self.lines if each is not line or line.names]
                return line
        return None

    def _forget_figures(self, piece_id: str, which: Collection[str] | None = None) -> None:
        def is_meant(line: Line) -> bool:
            return line.kind == "note" and bool(line.about) and (which is None or line.about in which)

        self.lines = [line for line in self.lines if not (piece_id in line.names and is_meant(line))]

    def _join(self, kind: LineKind, piece_id: str, way: list[Space], tie: Tie | None = None) -> None:
        """Add a piece to the line of those that go from and to the same place, or start one."""
        path, spaces = (way, []) if kind == "move" else ([], way)
        alike = (each for each in self.lines if each.kind == kind and each.number not in self._earlier)
        line = next(
            (each for each in alike if (_ends(each.path), each.spaces) == (_ends(path), spaces)), None
        )
        if line is None:
            self.lines.append(line := Line(kind, "", path=list(path), spaces=list(spaces)))
        line.names[piece_id], line.tie = self._name(piece_id), tie or line.tie
        self._reword(line)

    def _add_note(self, kind: LineKind, text: str, event: Event) -> None:
        """Add a line in place of the last about the same figure. Both go if the changes cancel out."""
        about = event.about or (_HEALTH if event.kind == "damage" and event.pieces else "")
        names = {piece_id: self._name(piece_id) for piece_id in event.pieces}
        line = Line(kind, text, names=names, spaces=list(event.spaces), about=about, amount=event.amount)
        line.tie = event.tie
        if event.kind == "attack" and kind != "note":
            line.path = list(event.path)
        for earlier in self.lines if about else ():
            if (earlier.kind, earlier.about, earlier.names.keys()) == (kind, about, names.keys()):
                self.lines.remove(earlier)
                line.amount += earlier.amount
                break
        if line.amount or not event.amount:
            self.lines.append(line)

    def _name(self, piece_id: str) -> str:
        piece = self._play.state.pieces.get(piece_id) or self._before.pieces.get(piece_id)
        return self._play.name_of(piece) if piece else ""  # One that came and went needs none.

    def _reword(self, line: Line) -> None:
        who = _listed_pieces(line.names.values())
        if line.kind == "move":
            line.text = from_to(who, line.path[0], line.path[-1])
        else:
            verb, preposition = ("Place", "on") if line.kind == "place" else ("Remove", "from")
            line.text = " ".join([verb, who, *(f"{preposition} {space}" for space in line.spaces)])


def _listed_pieces(names: Iterable[str]) -> str:
    """Such as "2 Workers and Blitzer"."""
    counts = Counter(names).items()
    return listed([counted(number, name, plural(name)) if number > 1 else name for name, number in counts])


def _ends(path: list[Space]) -> list[Space]:
    return [*path[:1], *path[-1:]]


def _without_loops(path: list[Space]) -> list[Space]:
    straight: list[Space] = []
    for space in path:
        if space in straight:
            del straight[straight.index(space) :]
        straight.append(space)
    return straight
