"""Puts a game's box together from its component files and the player's corrections."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cache, lru_cache

import msgspec

from flareboard.errors import FlareboardError, did_you_mean
from flareboard.files.disk import is_there, read_text
from flareboard.files.my_box import my_box_file
from flareboard.files.names import with_known_names
from flareboard.files.reader import Document
from flareboard.files.resources import BOARDS
from flareboard.files.sizes import check_sizes
from flareboard.files.spelling import MisfitError, folded
from flareboard.games import GAMES, load_game
from flareboard.limits import LARGEST_FIGURE, MOST_CARDS_OF_A_DECK, MOST_VALUES_OF_A_COMPONENT
from flareboard.table.components import Box
from flareboard.table.game import AnyGame

HOW_TO_MEND = " Open My box to mend it."


def game_named(game_id: str) -> AnyGame:
    if game_id not in GAMES:
        raise FlareboardError(f'There is no game "{game_id}".{did_you_mean(game_id, GAMES)}')
    if not (BOARDS / game_id).is_dir():
        raise FlareboardError(f"{GAMES[game_id].title} is not part of this copy of Flareboard.")
    return load_game(game_id)


@cache
def shipped_box(game_id: str) -> Box:
    """The components as we ship them. Every caller gets the same box, so none may change it."""
    game = game_named(game_id)
    folder = BOARDS / game_id / "components"
    box: Box = game.box_type()
    for path in sorted(folder.glob("*.toml")):
        document = Document.read(path)
        part = document.as_a(game.box_type)
        document.refuse(_repeats(box, part))
        box = _overlaid(box, part)
    if problems := game.box_problems(box):
        raise FlareboardError(f"{folder}: {' '.join(problems)}")
    return box


def load_box(game_id: str) -> Box:
    """The box to play with: the player's, or ours while theirs is damaged. `box_notice` then says so."""
    try:
        return corrected_box(game_id)
    except FlareboardError:
        return shipped_box(game_id)


def box_notice(game_id: str) -> str:
    """The message to show if the game's My box file is damaged, or else nothing."""
    try:
        if is_there(my_box_file(game_id)):  # Otherwise the game need not be imported.
            corrected_box(game_id)
    except FlareboardError as error:
        return f"{error} Until then, new games use the components that we ship."
    return ""


def box_doubts(game_id: str) -> list[str]:
    """The names in a sound My box file that mean nothing to the rules."""
    path = my_box_file(game_id)
    with suppress(FlareboardError):
        if is_there(path) and (unknown := unknown_names(game_id, corrected_box(game_id))):
            return [*map(Document.read(path).explained, unknown)]
    return []


def unknown_names(game_id: str, box: Box) -> list[MisfitError]:
    ours = shipped_box(game_id)
    theirs = type(box)().amended(box.differences_from(ours))
    return with_known_names(game_named(game_id), theirs, box, ours)[1]


def corrected_box(game_id: str) -> Box:
    """The shipped components with the player's corrections. Raises if those cannot be used."""
    box, path = shipped_box(game_id), my_box_file(game_id)
    if not is_there(path):
        return box
    try:
        return _corrected_by(game_id, read_text(path), str(path))
    except FlareboardError as error:
        raise FlareboardError(f"{error}{HOW_TO_MEND}") from error


@lru_cache(maxsize=len(GAMES))
def _corrected_by(game_id: str, text: str, name: str) -> Box:
    """The home screen asks twice for each mission."""
    return with_components(game_id, shipped_box(game_id), Document.parse(text, name))


def with_components(game_id: str, box: Box, document: Document) -> Box:
    """The box with a file's components over it, if the rules can work with the result."""
    return overlay_and_unknown_names(game_id, box, document)[0]


def overlay_and_unknown_names(game_id: str, box: Box, document: Document) -> tuple[Box, list[MisfitError]]:
    game, part = game_named(game_id), document.as_a(type(box))
    with document.explaining():
        for name, section in part.sections():
            for key, component in section.items():
                check_sizes(msgspec.to_builtins(component), (name, key), MOST_VALUES_OF_A_COMPONENT)
        part, unknown = with_known_names(game, part, _overlaid(box, part), shipped_box(game_id))
        box = _overlaid(box, part)
    if problems := [*_oversized_decks(box), *track_problems(box)] or game.box_problems(box):
        likely_causes = [str(misfit) for misfit in unknown if f'"{misfit.word}"' not in " ".join(problems)]
        raise document.refusal([*problems, *likely_causes])
    return box, unknown


def with_packed_components(game_id: str, box: Box, document: Document) -> Box:
    """A one-mission pack calls a partly printed component a stand-in, since 0.2.0 knows no such thing.

    One that is ours but for its copies or its picture gets its true marks back.
    """
    box = with_components(game_id, box, document)
    restored = {}
    for name, section in shipped_box(game_id).sections():
        theirs = getattr(box, name)
        restored[name] = theirs | {
            key: marked
            for key, ours in section.items()
            if ours.stand_ins and theirs[key].source == "stand-in"
            if (marked := theirs[key].marked_like(ours))
        }
    return msgspec.structs.replace(box, **restored)


def _oversized_decks(box: Box) -> list[str]:
    return [
        f"{deck.name} has too many cards: the limit for a deck is {MOST_CARDS_OF_A_DECK:,}."
        for deck_id, deck in box.decks.items()
        if sum(card.count for card in box.cards(deck_id).values()) > MOST_CARDS_OF_A_DECK
    ]


def track_problems(box: Box) -> Iterator[str]:
    """Tracks of impossible length. Saves are checked alike, so none is started that would be refused."""
    for track in box.tracks.values():
        if max(abs(track.low), abs(track.high or 0)) > LARGEST_FIGURE:
            yield f"{track.name} is too long: the limit for a track is {LARGEST_FIGURE:,}."
        elif track.high is not None and track.high < track.low:
            yield f"{track.name} ends before it starts."


def _overlaid(box: Box, part: Box) -> Box:
    sections = {}
    for name, section in box.sections():
        ids, typed = {folded(key): key for key in section}, getattr(part, name)
        additions = {key if key in section else ids.get(folded(key), key): typed[key] for key in typed}
        if len({folded(key) for key in typed}) < len(typed):
            raise MisfitError((name,), "A component is given twice, with its id spelt in two ways.")
        sections[name] = {**section, **additions}
    return msgspec.structs.replace(box, **sections)


def _repeats(box: Box, part: Box) -> list[str]:
    return [
        f'"{name}.{component_id}" is already in another file.'
        for name, section in part.sections()
        for component_id in section
        if component_id in getattr(box, name)
    ]
