"""Forgives another letter case in the names of components, which no type can tell from other text."""

from collections.abc import Mapping
from typing import TypeVar

import msgspec

from flareboard.files.spelling import fitted, folded
from flareboard.table.components import Box, Record

# Fields that are read by people, or drawn, and so never hold a component's id.
PROSE_FIELDS = frozenset({"briefing", "label", "level", "map", "name", "text", "title"})

RecordT = TypeVar("RecordT", bound=Record)


def with_names_from(box: Box, record: RecordT) -> RecordT:
    """A copy in which "Patrol Bot" or "PATROL-BOT" has become the id "patrol-bot"."""
    names = [component_id for _, section in box.sections() for component_id in section]
    names += [face for die in box.dice.values() for face in die.faces]
    known = {folded(name): name for name in reversed(names)}
    respelt: RecordT = fitted(_respelt(msgspec.to_builtins(record, str_keys=True), known), type(record))
    return respelt


def _respelt(value: object, known: Mapping[str, str]) -> object:
    if isinstance(value, str):
        return known.get(folded(value), value)
    if isinstance(value, list | tuple):
        return [_respelt(item, known) for item in value]
    if isinstance(value, dict):
        return {
            _respelt(key, known): inner if key in PROSE_FIELDS else _respelt(inner, known)
            for key, inner in value.items()
        }
    return value
