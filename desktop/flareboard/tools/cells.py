"""A field's value as the text of one cell, and back."""

import re
from collections import Counter
from collections.abc import Mapping
from itertools import count
from typing import Any

from msgspec import inspect

from flareboard.errors import FlareboardError
from flareboard.files.spelling import MisfitError, known_word, spelt_as
from flareboard.table.card_lines import CardLines
from flareboard.table.components import Box, Card, Component
from flareboard.table.phrases import components_for
from flareboard.table.templates import Worded

_YES, _NO = ("yes", "y", "true", "1", "x"), ("no", "n", "false", "0")
_WHOLE_NUMBER = re.compile(r"[x×]?\s*([-+]?\d{1,9})(?:[.,]0+)?\s*[x×]?", re.IGNORECASE)


def plain_type(kind: Any) -> Any:
    """The type without its "or None"."""
    return kind.types[0] if isinstance(kind, inspect.UnionType) and kind.includes_none else kind


def meaning_of(kind: inspect.Type) -> dict[str, Any]:
    return getattr(kind, "extra", None) or {}


def fits_a_cell(kind: inspect.Type) -> bool:
    match kind := plain_type(kind):
        case inspect.StructType():
            return issubclass(kind.cls, Worded)
        case inspect.ListType(item_type=item) | inspect.DictType(value_type=item):
            return not isinstance(item, inspect.StructType | inspect.UnionType)
    return True


class CellFormat:
    """Components go by their names in `box`, and choices by plain words. Ids are read too."""

    def __init__(self, box: Box) -> None:
        self._box = box

    def write(self, value: Any, kind: Any) -> str | int:
        kind = plain_type(kind)
        match value:
            case None:
                return ""
            case bool():
                return "yes" if value else "no"
            case int():
                return value
            case list():
                return ", ".join(str(self.write(each, kind.item_type)) for each in value)
            case dict():
                return ", ".join(
                    f"{self.write(key, kind.key_type)} = {self.write(each, kind.value_type)}"
                    for key, each in value.items()
                )
            case Worded():
                return CardLines(self._box, type(value)).say(value)
        return self.choices(kind).get(value, str(value))

    def read(self, text: str, kind: Any) -> Any:
        """Raises FlareboardError."""
        if meaning_of(kind).get("style") == "drawing":
            return text
        text = text.strip()
        match kind := plain_type(kind):
            case inspect.StrType():
                return text
            case inspect.BoolType():
                return _known(text, (*_YES, *_NO)) in _YES
            case inspect.IntType():
                return _number(text, kind)
            case inspect.ListType():
                return [self.read(each, kind.item_type) for each in _items(text)]
            case inspect.DictType():
                pairs = (each.rpartition("=") for each in _items(text))
                return {
                    self.read(key, kind.key_type): self.read(each, kind.value_type) for key, _, each in pairs
                }
            case inspect.StructType():
                return CardLines(self._box, kind.cls).read(text)
        if not (choices := self.choices(kind)):
            return text
        by_name = {name: value for value, name in choices.items()}
        word = spelt_as(text, [*by_name, *choices]) or _known(text, tuple(by_name))
        return by_name.get(word, word)

    def choices(self, kind: inspect.Type) -> dict[str, str]:
        """What each value is called. Empty for a number or free text."""
        if isinstance(kind := plain_type(kind), inspect.LiteralType):
            return {str(value): str(value).replace("-", " ") for value in kind.values}
        meaning, components = meaning_of(kind), components_for(kind, self._box)
        if meaning.get("by_name"):
            return {each.name: each.name for each in components.values()}
        return {word: word for word in meaning.get("also", ())} | self._distinct_names(components)

    def _distinct_names(self, components: Mapping[str, Component]) -> dict[str, str]:
        """Names that read back from a list: with no separator, and with its deck after a namesake."""
        uses, names = Counter(each.name for each in components.values()), dict[str, str]()
        for key, each in components.items():
            deck = self._box.decks.get(each.deck) if isinstance(each, Card) and uses[each.name] > 1 else None
            name = re.sub(r"\s*[,;=]\s*", " ", f"{each.name} ({deck.name})" if deck else each.name).strip()
            numbered = (f"{name} ({number})" if number > 1 else name for number in count(1))
            names[key] = next(each for each in numbered if each not in names.values())
        return names


def _items(text: str) -> list[str]:
    return [each for each in re.split("[,;]", text) if each.strip()]


def _known(text: str, words: tuple[str, ...]) -> str:
    try:
        return known_word(text, words, ())
    except MisfitError as misfit:
        raise FlareboardError(str(misfit)) from misfit


def _number(text: str, kind: inspect.IntType) -> int:
    if not (found := _WHOLE_NUMBER.fullmatch(text)):
        raise FlareboardError(f'"{text}" is not a whole number.')
    number = int(found[1])
    if kind.ge is not None and kind.le is not None and not kind.ge <= number <= kind.le:
        raise FlareboardError(f"It must be from {kind.ge} to {kind.le}, not {number}.")
    return number
