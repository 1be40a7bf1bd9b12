"""Validates a save whose bytes are sound: it finds absurd figures, and names that refer to nothing.

It asks only what the rules and the window rely on, since Free hand may leave the table in any order.
"""

from collections.abc import Container, Iterable, Iterator
from contextlib import suppress
from functools import cache, cached_property
from typing import Any

from msgspec import Struct

from flareboard.errors import FlareboardError
from flareboard.files.boxes import track_problems
from flareboard.limits import LARGEST_FIGURE, MOST_PIECES_IN_PLAY
from flareboard.table.components import Amendment, Box, Record
from flareboard.table.engine import Engine
from flareboard.table.events import Event
from flareboard.table.setup import Setup
from flareboard.table.snapshot import AnySnapshot
from flareboard.table.state import PILES, Deck, Piece, State
from flareboard.table.steps import Step

# What the fields of a game's own records and steps hold, by their names. The four games share these words.
_SPACE_FIELDS = {"at", "to", "near", "space", "spaces", "zone", "zones", "route", "path", "headquarters"}
_COMPONENT_FIELDS = {"card", "deck", "die", "dice", "xeno", "track", "skill", "chosen_skills"}
_HERO_FIELDS = {"team", "crew", "dwarf", "survivor", "reader", "rollers"}
_CLOCK_ENDING = "ms"
_LONGEST_NAME_TOLD = 40


class NonsenseError(Exception):
    """Its message ends a sentence, such as 'there is no kind of piece "nobody"'."""


class Inspector:
    def __init__(self, setup: Setup) -> None:
        self._setup, self._engine = setup, Engine(setup)

    def check(self, packed_snapshot: bytes) -> None:
        """Raises NonsenseError, or msgspec.DecodeError."""
        start, snapshot = self._start, self._engine.unpack(packed_snapshot)
        state, box = snapshot.state, self._engine.view(snapshot.state).box
        _check_box(box)
        _check_table(state, box, start)
        _check_fields(snapshot, box)
        if snapshot.question and not (snapshot.agenda and snapshot.question.options):
            raise NonsenseError("a question waits that cannot be answered")

    def try_playing_on(self, packed_snapshot: bytes) -> None:
        """Finds what only the rules can. It loads all of them, so an opening does without it."""
        game, snapshot = self._setup.game, self._engine.unpack(packed_snapshot)
        try:
            game.objectives(view := self._engine.view(snapshot.state))
            if snapshot.question:
                with suppress(FlareboardError):
                    self._engine.answer(snapshot, snapshot.question.options[0].id)
            elif not snapshot.state.outcome:
                game.legal_actions(view)
        except (LookupError, ValueError) as error:
            raise NonsenseError(f"the rules cannot go on from it ({error})") from error

    @cached_property
    def _start(self) -> State:
        setup = self._setup
        _check_box(setup.box)
        try:
            problems, start = setup.game.box_problems(setup.box), self._engine.laid_out()
        except Exception as error:  # It was laid out once, so whatever fails now has been changed since.
            raise NonsenseError("its mission cannot be laid out with its components") from error
        if problems:
            raise NonsenseError(f"its components are faulty ({problems[0]})")
        _check_table(start, self._engine.view(start).box, start)
        return start


def _check_box(box: Box) -> None:
    _known("section of the box", (deck.section for deck in box.decks.values()), box.__struct_fields__)
    for problem in track_problems(box):
        raise NonsenseError(f"its components are faulty ({problem})")


def _check_table(state: State, box: Box, start: State) -> None:
    if len(state.pieces) > MOST_PIECES_IN_PLAY:
        raise NonsenseError(f"it has more than {MOST_PIECES_IN_PLAY:,} pieces")
    for what, found, laid, known in (
        ("space", state.terrain, start.terrain, start.terrain),
        ("track", state.tracks, start.tracks, box.tracks),
        ("deck", state.decks, start.decks, box.decks),
    ):
        _known(what, found, known)
        if lost := laid.keys() - found.keys():
            raise NonsenseError(f'the {what} "{min(lost)}" is missing')
    _known("terrain", set(state.terrain.values()), {*box.terrains, *start.terrain.values()})
    for deck_id, deck in state.decks.items():
        cards = set(deck.manifest).union(*map(deck.pile, PILES))
        _known("card", cards, getattr(box, box.decks[deck_id].section))
    for piece_id, piece in state.pieces.items():
        _known("piece", [piece.id], [piece_id])
        _check_piece(piece, state, box)


def _check_piece(piece: Piece, state: State, box: Box) -> None:
    _known("kind of piece", [piece.kind], box.piece_kinds)
    _known("condition", piece.conditions, box.conditions)
    if piece.at is not None and state.terrain:
        _known("space", [piece.at], state.terrain)
    if (piece.health or 0) < 0:
        raise NonsenseError(f"a piece has {piece.health:,} health")
    _known("deck", piece.unnamed, state.decks)
    for held in piece.cards:
        _known("deck", [held.deck], state.decks)
        _known("card", [held.card], getattr(box, box.decks[held.deck].section))


def _check_fields(snapshot: AnySnapshot, box: Box) -> None:
    state: State = snapshot.state
    components = {key for _, section in box.sections() for key in section}
    for part in (state, [task.step for task in snapshot.agenda], snapshot.question):
        for record, field, value in _values_in(part):
            if isinstance(value, int):
                if field.rpartition("_")[2] != _CLOCK_ENDING:
                    _check_figure(field, value)
            elif isinstance(record, Record | Event):  # A card may outlive what it names.
                continue
            elif field in _SPACE_FIELDS and state.terrain:
                _known("space", {value} - components, state.terrain)  # An Action may be lent "to" a hero.
            elif field in _COMPONENT_FIELDS or (field == "kind" and isinstance(record, Step)):
                _known("component", [value], components)
            elif field in _HERO_FIELDS and part is state:  # A step skips a piece that has gone.
                _known("hero", [value], state.pieces)


def _values_in(value: Any, record: object = None, field: str = "") -> Iterator[tuple[object, str, Any]]:
    """Each number and name, with the record and the field that hold it."""
    if isinstance(value, Struct):
        for name in _fields_to_visit(type(value)):
            if inner := getattr(value, name):
                yield from _values_in(inner, value, name)
    elif isinstance(value, dict | list | tuple):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from _values_in(inner, record, field)
    elif value and isinstance(value, int | str):
        yield record, field, value


@cache
def _fields_to_visit(kind: type[Struct]) -> tuple[str, ...]:
    """Without those that have a check of their own, which is quicker."""
    checked = {State: ("terrain",), Deck: PILES, Piece: ("id", "kind", "at"), Amendment: ("fields",)}
    skipped = [name for base, names in checked.items() if issubclass(kind, base) for name in names]
    return tuple(name for name in kind.__struct_fields__ if name not in skipped)


def _check_figure(what: str, figure: int) -> None:
    if abs(figure) > LARGEST_FIGURE:
        raise NonsenseError(f'"{what}" holds a figure past the limit of {LARGEST_FIGURE:,}')


def _known(what: str, names: Iterable[str], known: Container[str]) -> None:
    for name in names:
        if name not in known:
            raise NonsenseError(f'there is no {what} "{name[:_LONGEST_NAME_TOLD]}"')
