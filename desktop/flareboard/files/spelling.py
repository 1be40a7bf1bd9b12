"""Fits what a person typed to a type: forgives letter case, and explains whatever else is wrong."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Any
from unicodedata import normalize

import msgspec
from msgspec import inspect

from flareboard.errors import did_you_mean

Place = tuple[str | int, ...]  # The keys and list indexes that lead to a value.

_PLAIN_WORDS = {
    "str": "text in quotes",
    "int": "a whole number",
    "float": "a decimal number",
    "bool": "true or false",
    "array": "a list in [ ]",
    "object": "a table in { }",
}


class MisfitError(Exception):
    def __init__(self, place: Place, problem: str, word: str = "", *, is_key: bool = False) -> None:
        super().__init__(problem)
        self.is_key = is_key
        self.place = place
        self.word = word  # What was typed there, by which its line can be found.

    @property
    def where(self) -> str:
        """Such as "pieces > item 2 > kind"."""
        return " > ".join(f"item {step + 1}" if isinstance(step, int) else step for step in self.place)


@lru_cache(maxsize=4096)
def folded(word: str) -> str:
    """The same for all spellings that differ only in letter case, or in what stands between words."""
    return re.sub(r"[\s_–—-]+", "-", normalize("NFKC", word).strip().casefold())


def spelt_as(word: str, known: Iterable[str]) -> str | None:
    """The known word that was meant, if `word` differs from it in no way that matters."""
    words = list(known)
    if word in words:
        return word
    if meant := next((candidate for candidate in words if folded(candidate) == folded(word)), None):
        return meant
    alike = {candidate for candidate in words if _squeezed(candidate) == _squeezed(word)}
    return alike.pop() if len(alike) == 1 else None


@lru_cache(maxsize=4096)
def _squeezed(word: str) -> str:
    """Without leading zeros, or a hyphen beside a letter: "06-V" and "6v" are alike, "1-2" and "12" not."""
    return re.sub(r"(?<!\d)0+(?=\d)|(?<=[a-z])-(?=\w)|(?<=\w)-(?=[a-z])", "", folded(word))


def known_word(word: object, known: Iterable[str], place: Place) -> str:
    words = list(known)
    if (meant := spelt_as(str(word), words)) is None:
        raise MisfitError(place, _not_known(str(word), words), str(word))
    return meant


def _not_known(word: str, known: list[str]) -> str:
    return f'"{word}" is not known here.{did_you_mean(word, known)}'


def fitted(value: object, kind: Any, place: Place = ()) -> Any:
    """`value` as an instance of `kind`. Raises MisfitError."""
    try:
        return msgspec.convert(value, kind, str_keys=True)
    except msgspec.ValidationError:
        pass
    try:
        return _converted(_respelt(value, _shape_of(kind), place), kind, place)
    except MisfitError as misfit:
        if misfit.place and misfit.is_key and misfit.word in getattr(kind, "__struct_fields__", ()):
            misfit.args = (f'"{misfit.word}" belongs to the whole file. Move it above the first [heading].',)
        raise


@cache
def _shape_of(kind: Any) -> inspect.Type:
    return inspect.type_info(kind)


def _converted(value: object, kind: Any, place: Place) -> Any:
    try:
        return msgspec.convert(value, kind, str_keys=True)
    except msgspec.ValidationError as error:
        problem = str(error).partition(" - at `")[0]
        raise MisfitError(place, f"{re.sub(r'`([^`]*)`', _in_plain_words, problem)}.") from error


def _in_plain_words(quoted: re.Match[str]) -> str:
    return " or ".join(_PLAIN_WORDS.get(name, name) for name in quoted[1].split(" | ") if name != "null")


def _respelt(value: object, shape: inspect.Type, place: Place) -> object:
    shapes = _alternatives(shape)
    if isinstance(value, dict):
        return _respelt_table(value, shapes, place)
    if isinstance(value, list):
        return _respelt_list(value, shapes, place)
    if isinstance(value, str) and (words := _fixed_words(shapes)):
        return known_word(value, words, place)
    return _with_quotes_as_needed(value, {type(shape) for shape in shapes} - {inspect.NoneType})


def _with_quotes_as_needed(value: object, kinds: set[type[inspect.Type]]) -> object:
    """A count may be typed as "2", and a die's face as 2."""
    if kinds == {inspect.IntType} and isinstance(value, str) and re.fullmatch(r"-?\d{1,9}", value):
        return int(value)
    return str(value) if kinds == {inspect.StrType} and type(value) is int else value


def _alternatives(shape: inspect.Type) -> list[inspect.Type]:
    if isinstance(shape, inspect.Metadata):
        return _alternatives(shape.type)
    if isinstance(shape, inspect.UnionType):
        return [alternative for member in shape.types for alternative in _alternatives(member)]
    return [shape]


def _fixed_words(shapes: list[inspect.Type]) -> list[str]:
    values: list[object] = []
    for shape in shapes:
        if isinstance(shape, inspect.LiteralType):
            values += shape.values
        elif isinstance(shape, inspect.EnumType):
            values += [member.value for member in shape.cls]
    return [value for value in values if isinstance(value, str)]


def _respelt_list(items: list[object], shapes: list[inspect.Type], place: Place) -> list[object]:
    for shape in shapes:
        if isinstance(shape, inspect.CollectionType):
            return [_respelt(item, shape.item_type, (*place, index)) for index, item in enumerate(items)]
        if isinstance(shape, inspect.TupleType) and len(shape.item_types) == len(items):
            return [_respelt(item, shape.item_types[i], (*place, i)) for i, item in enumerate(items)]
    return items


def _respelt_table(table: dict[str, object], shapes: list[inspect.Type], place: Place) -> dict[str, object]:
    if records := [shape for shape in shapes if isinstance(shape, inspect.StructType)]:
        return _respelt_record(table, records, place)
    for shape in shapes:
        if isinstance(shape, inspect.DictType):
            if keys := _fixed_words(_alternatives(shape.key_type)):
                table = respelt_keys(table, keys, place)
            return {key: _respelt(value, shape.value_type, (*place, key)) for key, value in table.items()}
    return table


def respelt_keys(table: dict[str, object], known: Iterable[str], place: Place) -> dict[str, object]:
    keys = list(known)
    respelt = {}
    for typed, value in table.items():
        if (key := spelt_as(typed, keys)) is None:
            raise MisfitError(place, _not_known(typed, keys), typed, is_key=True)
        if key in respelt:
            raise MisfitError(place, f'"{key}" is given twice.', typed, is_key=True)
        respelt[key] = value
    return respelt


def _respelt_record(
    table: dict[str, object], records: list[inspect.StructType], place: Place
) -> dict[str, object]:
    record = _record_meant(table, records, place)
    tag: dict[str, object] = {record.tag_field: record.tag} if record.tag_field else {}
    table = respelt_keys(table, [*tag, *(field.encode_name for field in record.fields)], place) | tag
    for field, declared in zip(record.fields, msgspec.structs.fields(record.cls), strict=True):
        key = field.encode_name
        if key in table:
            table[key] = _respelt(table[key], field.type, (*place, key))
            _converted(table[key], declared.type, (*place, key))  # Here, a mistake's place is known exactly.
        elif field.required:
            raise MisfitError(place, f'"{key}" is missing.')
    return table


def _record_meant(
    table: dict[str, object], records: list[inspect.StructType], place: Place
) -> inspect.StructType:
    tag_field = records[0].tag_field
    if tag_field is None:
        return records[0]
    by_tag = {str(record.tag): record for record in records}
    if typed_key := spelt_as(tag_field, table):
        return by_tag[known_word(table[typed_key], by_tag, (*place, tag_field))]
    if len(records) > 1:
        raise MisfitError(place, f'"{tag_field}" is missing. It is one of: {", ".join(sorted(by_tag))}.')
    return records[0]
