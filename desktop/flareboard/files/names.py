"""Forgives letter case in the names of components and spaces, and finds the names that mean nothing."""

import re
from collections.abc import Callable, Sequence
from functools import cache
from typing import Annotated, Any, NamedTuple, TypeVar, get_args, get_origin

import msgspec
from msgspec import Meta, Struct

from flareboard.files.spelling import MisfitError, Place, known_word, spelt_as
from flareboard.table.components import Box, Card, Component, Record
from flareboard.table.game import AnyGame
from flareboard.table.meanings import DIE_FACES

# Fields that are read by people, or drawn, and so never hold a component's id.
PROSE_FIELDS = frozenset({"briefing", "label", "level", "map", "name", "text", "title"})
_SPACE = r"([a-z]{1,2})(\d{1,9})"
_SPACE_OR_DOORWAY = re.compile(rf"{_SPACE}(?:[\s/–—-]+{_SPACE})?", re.IGNORECASE | re.ASCII)

RecordT = TypeVar("RecordT", bound=Record)


class _Meaning(NamedTuple):
    """What the text in a field stands for, as `table.meanings` marks it."""

    field: str = ""
    required: bool = False  # Otherwise empty text means none.
    sections: tuple[str, ...] = ()
    also: tuple[str, ...] = ()
    by_name: bool = False
    style: str = ""

    @property
    def is_name(self) -> bool:
        return bool(self.sections or self.also)

    def words_in(self, box: Box) -> list[str]:
        words = list(self.also)
        for section in self.sections:
            if section == DIE_FACES:
                words += [face for die in box.dice.values() for face in die.faces]
            else:
                words += [each.name if self.by_name else key for key, each in getattr(box, section).items()]
        return words


Speller = Callable[[str, _Meaning, Place], str]


def with_names_from(box: Box, record: RecordT, moments: Sequence[str] = ()) -> RecordT:
    """A mission or position in which "Patrol Bot" has become "patrol-bot", and "f7" the space "F7".

    `moments` are what a lesson can wait for. Unknown names are left to the game's checks. Only a field
    that is marked as naming components is matched with them, since a space may be spelt like one.
    """

    def spelt(word: str, meaning: _Meaning, _: Place) -> str:
        if meaning.field == "until":
            return spelt_as(word, moments) or word
        if meaning.field == "command":
            return word.lower()
        if meaning.sections:
            return spelt_as(word, meaning.words_in(box)) or word
        return _as_a_space(word)

    respelt: RecordT = _respelt(record, spelt)
    return respelt


def components_named_in(record: Record, box: Box) -> list[Component]:
    """The components that a record refers to, such as a card's creature or a mission's tile faces."""
    named: list[Component] = []

    def note(word: str, meaning: _Meaning, _: Place) -> str:
        for section in (getattr(box, name) for name in meaning.sections if name != DIE_FACES):
            if meaning.by_name:
                named.extend(each for each in section.values() if each.name == word)
            elif word in section:
                named.append(section[word])
        return word

    _respelt(record, note)
    return named


def _as_a_space(word: str) -> str:
    """F7 for "f07", and the doorway D2-D3 for "d3-d2". Any other word stays as it is."""
    if not _SPACE_OR_DOORWAY.fullmatch(word.strip()):
        return word
    found = re.findall(_SPACE, word, re.IGNORECASE)
    spaces = sorted((len(letters), letters.upper(), int(number)) for letters, number in found)
    return "-".join(f"{letters}{number}" for _, letters, number in spaces)


def with_known_names(game: AnyGame, part: Box, box: Box, ours: Box) -> tuple[Box, list[MisfitError]]:
    """The components in `part` of `box` with every name as it is known, and the names that are not.

    Those are left as they are: a die may have a face of the player's own, or a card outlive what it names.
    """
    unmarked, unknown = _words_by_field(game, box, ours), []

    @cache
    def words_for(meaning: _Meaning) -> dict[str, None]:
        if DIE_FACES in meaning.sections:  # The rules know only our faces, and numbers.
            return dict.fromkeys(meaning.words_in(ours))
        return dict.fromkeys(
            [*meaning.words_in(box), *meaning.words_in(ours), *unmarked.get(meaning.field, ())]
        )

    def spelt(word: str, meaning: _Meaning, place: Place) -> str:
        known = words_for(meaning)
        if not known or word in known or (DIE_FACES in meaning.sections and word.isdecimal()):
            return word
        try:
            return known_word(word, known, place)
        except MisfitError as misfit:
            if meaning.field == "section":  # Without one, a deck's cards could not even be looked up.
                raise
            unknown.append(misfit)
            return word

    return _respelt(part, spelt), unknown


def _words_by_field(game: AnyGame, box: Box, ours: Box) -> dict[str, Sequence[str]]:
    """What may stand in the fields whose type does not say."""
    cards = [card for _, section in ours.sections() for card in section.values() if isinstance(card, Card)]
    return {
        "deck": [*box.decks, *(card.deck for card in cards if card.deck)],
        "section": [deck.section for deck in ours.decks.values()],
        "ruling": [ruling.id for ruling in game.rulings],
        "reading": [reading for ruling in game.rulings for reading in ruling.readings],
        **game.known_words(box),
    }


def _respelt(record: Any, spelt: Speller, place: Place = ()) -> Any:
    def inside(value: Any, keys: _Meaning, values: _Meaning, place: Place) -> Any:
        if isinstance(value, Struct):
            return _respelt(value, spelt, place)
        if isinstance(value, list | tuple):
            return type(value)(inside(item, keys, values, (*place, i)) for i, item in enumerate(value))
        if isinstance(value, dict):
            table = {spelt(key, keys, place) if keys.is_name else key: each for key, each in value.items()}
            if len(table) < len(value):
                raise MisfitError(place, "The same name is given twice.")
            return {key: inside(each, keys, values, (*place, key)) for key, each in table.items()}
        if isinstance(value, str) and (value or values.required):
            return spelt(value, values, place)
        return value

    kind: type[Struct] = type(record)
    changed = {}
    for keys, values in _meanings_in(kind):
        value = getattr(record, values.field)
        if values.field in PROSE_FIELDS or values.style or isinstance(value, int) or value == []:
            continue
        # A mere copy of a default would be written out with the record.
        if (respelt := inside(value, keys, values, (*place, values.field))) != value:
            changed[values.field] = respelt
    return msgspec.structs.replace(record, **changed)


@cache
def _meanings_in(record: type[Struct]) -> list[tuple[_Meaning, _Meaning]]:
    """For each field, what its keys stand for if it is a table, and what its values stand for."""
    meanings = []
    for field in msgspec.structs.fields(record):
        bare = get_args(field.type)[0] if get_origin(field.type) is Annotated else field.type
        parts = get_args(bare) if get_origin(bare) is dict else (str, field.type)
        keys, values = (_Meaning(field.name, field.required, **_marks_on(part)) for part in parts)
        meanings.append((keys, values))
    return meanings


def _marks_on(annotation: Any) -> dict[str, Any]:
    if isinstance(annotation, Meta):
        return annotation.extra or {}
    return {key: mark for part in get_args(annotation) for key, mark in _marks_on(part).items()}
