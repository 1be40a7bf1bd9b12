"""Effects in a few words, for a card that the player has given no words of its own."""

from collections.abc import Iterator
from typing import Any

from msgspec import Struct

from flareboard.ui.dialogs.forms.field_types import FieldType, field_types_in, tag_of
from flareboard.ui.dialogs.forms.vocabulary import Vocabulary


def effects_in_words(record: Struct, vocabulary: Vocabulary) -> list[str]:
    """A phrase for each effect that the record holds directly, such as "Spawn: Grunt, count 2"."""
    values = [getattr(record, name) for name in field_types_in(type(record))]
    items = [item for value in values for item in (value if isinstance(value, list) else [value])]
    return [_phrase(item, vocabulary) for item in items if isinstance(item, Struct) and tag_of(type(item))]


def _phrase(effect: Struct, vocabulary: Vocabulary) -> str:
    figures = ", ".join(_figures(effect, vocabulary))
    return vocabulary.label(tag_of(type(effect))) + (f": {figures}" if figures else "")


def _figures(record: Struct, vocabulary: Vocabulary) -> Iterator[str]:
    usual = vocabulary.blank_record(type(record))
    for name, slot in field_types_in(type(record)).items():
        value, label = getattr(record, name), vocabulary.caption(type(record), name).label.lower()
        is_telling = slot.required or slot.kind is int or value != getattr(usual, name)
        if not value or not is_telling:
            continue
        if isinstance(value, Struct):
            yield from _figures(value, vocabulary)
        elif slot.kind in (int, bool):
            yield label if value is True else f"{label} {value}"
        elif slot.kind is list:
            yield " + ".join(_named(item, slot.parts[0], vocabulary) for item in value)
        else:
            yield _named(value, slot, vocabulary)


def _named(value: Any, slot: FieldType, vocabulary: Vocabulary) -> str:
    return next((entry.label for entry in vocabulary.entries(slot) if entry.value == value), str(value))
