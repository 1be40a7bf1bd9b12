"""Forgives letter case in the names of components and spaces, which no type can tell from other text."""

import re
from collections.abc import Mapping
from typing import TypeVar

import msgspec

from flareboard.files.spelling import fitted, folded
from flareboard.table.components import Box, Record

# Fields that are read by people, or drawn, and so never hold a component's id.
PROSE_FIELDS = frozenset({"briefing", "label", "lessons", "level", "map", "name", "text", "title"})
_SPACES = re.compile(r"[a-z]{1,2}\d+(-[a-z]{1,2}\d+)?", re.IGNORECASE)  # "f7", or "d2-d3" for a doorway.

RecordT = TypeVar("RecordT", bound=Record)


def with_names_from(box: Box, record: RecordT) -> RecordT:
    """A copy in which "Patrol Bot" has become the id "patrol-bot", and "f7" the space "F7"."""
    names = [component_id for _, section in box.sections() for component_id in section]
    names += [face for die in box.dice.values() for face in die.faces]
    known = {folded(name): name for name in reversed(names)}
    respelt: RecordT = fitted(_respelt(msgspec.to_builtins(record, str_keys=True), known), type(record))
    return respelt


def _respelt(value: object, known: Mapping[str, str]) -> object:
    if isinstance(value, str):
        return known.get(folded(value), value.upper() if _SPACES.fullmatch(value) else value)
    if isinstance(value, list | tuple):
        return [_respelt(item, known) for item in value]
    if isinstance(value, dict):
        return {
            _respelt(key, known): inner if key in PROSE_FIELDS else _respelt(inner, known)
            for key, inner in value.items()
        }
    return value
