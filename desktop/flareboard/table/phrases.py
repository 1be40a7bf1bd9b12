"""Effects in words, filled in from their templates, so that a corrected card always reads true."""

from collections.abc import Iterable, Mapping
from functools import cache
from itertools import groupby
from typing import Any, NamedTuple

import msgspec
from msgspec import inspect

from flareboard.table.components import Box, Card, Component
from flareboard.table.templates import Fixed, Group, Node, Slot, Tally, Text, Worded, fields_in, parsed
from flareboard.table.wording import plural, sentence

NOTHING = "nothing"


class Field(NamedTuple):
    type: inspect.Type
    default: Any


@cache
def fields_of(record: type) -> dict[str, Field]:
    return {
        each.name: Field(
            inspect.type_info(each.type),
            each.default if each.default_factory is msgspec.NODEFAULT else each.default_factory(),
        )
        for each in msgspec.structs.fields(record)
    }


def component_type(box: Box, section: str) -> Any:
    """The class of the components in a section of the box."""
    table: Any = fields_of(type(box))[section].type
    return table.value_type.cls


def components_for(kind: inspect.Type, box: Box | None, form: str = "") -> dict[str, Component]:
    """The components that a field of this type can name, by id."""
    sections = (kind.extra or {}).get("sections", ()) if isinstance(kind, inspect.Metadata) else ()
    key, _, wanted = form.partition("=")
    named = {id_: each for section in sections for id_, each in getattr(box, section, {}).items()}
    return {id_: each for id_, each in named.items() if not wanted or getattr(each, key) == wanted}


class _Draft(NamedTuple):
    text: str = ""
    said: frozenset[str] = frozenset()
    is_plural: bool = False

    def plus(self, text: str, fields: Iterable[str] = (), is_plural: bool | None = None) -> "_Draft":
        is_plural = self.is_plural if is_plural is None else is_plural
        before = self.text.rstrip(", ") if text.startswith((",", ")")) else self.text
        text = text.lstrip(", ") if before.endswith("(") else text  # No comma for a part that is left out.
        return _Draft(before + text, self.said.union(fields), is_plural)


class Writer:
    """Fills in templates. Components go by their names in `box`, unless `names` has another, as "you"."""

    def __init__(self, box: Box | None = None, names: Mapping[str, str] | None = None) -> None:
        self._box, self._names = box, names or {}

    def phrase(self, record: Worded, template: str = "") -> str:
        draft = self._write(parsed(template or self.template(record)), record, _Draft())
        if draft is None:
            raise ValueError(f"The wording of {record} leaves out one of its values.")
        return draft.text.strip(" ,")

    def template(self, record: Worded) -> str:
        return f"<{record.wording}>{record.ending}"

    def name(self, value: str, kind: inspect.Type, record: Worded, is_plural: bool) -> str:
        component = components_for(kind, self._box).get(value)
        spelt_out = value.replace("-", " ") if value.islower() else value
        name = component.name if component else {**record.value_names, **self._names}.get(value, spelt_out)
        return plural(name) if is_plural else name

    def _write(self, node: Node, record: Any, draft: _Draft) -> _Draft | None:
        """The draft with this node added, or None if the node cannot say what the record holds."""
        match node:
            case Text():
                return draft.plus(node.plural if draft.is_plural else node.singular)
            case Fixed(field, value):
                return draft.plus("", [field]) if getattr(record, field) == value else None
            case Tally(words):
                marks = [word for field, word in words.items() for _ in range(getattr(record, field))]
                return draft.plus(" ".join(marks), words) if marks else None
            case Slot():
                return self._slot(node, record, draft)
            case Group("|", options):
                drafts = (self._write(option, record, draft) for option in options)
                return next((each for each in drafts if each and not _unsaid(node, record, each)), None)
            case Group("&", clauses):
                comma = ""
                for clause in (each for each in clauses if _unsaid(each, record, draft)):
                    if longer := self._write(clause, record, draft.plus(comma)):
                        draft, comma = longer, ", "
                return draft
        for part in node.parts:
            if (longer := self._write(part, record, draft)) is None:
                return None
            draft = longer
        return draft

    def _slot(self, slot: Slot, record: Any, draft: _Draft) -> _Draft | None:
        value, *others = (getattr(record, field) for field in slot.fields)
        kind = fields_of(record.__class__)[slot.fields[0]].type
        if value in (None, "", {}) or any(other != value for other in others):
            return None
        if "=" in slot.form and value not in components_for(kind, self._box, slot.form):
            return None
        if not isinstance(value, int):
            form = "s" if slot.form == "n" and draft.is_plural else slot.form
            text = self._value(value, kind, record, form)
            return draft.plus("" if slot.form == "v" else text, slot.fields, text == "you")
        if slot.form == "-":
            return draft.plus(str(-value), slot.fields, value != -1) if value < 0 else None
        text = f"-{value}" if slot.form == "minus" else format(value, slot.form)
        return draft.plus(text, slot.fields, value != 1)

    def _value(self, value: Any, kind: Any, record: Worded, form: str) -> str:
        if isinstance(value, Worded):
            return self.phrase(value)
        if isinstance(value, dict):
            keys = (self._value(key, kind.key_type, record, "") for key in value)
            rows = (self._value(row, kind.value_type, record, "") for row in value.values())
            return "; ".join(map("{}: {}".format, keys, rows))
        if form == "#":
            runs = [(len(list(run)), each) for each, run in groupby(value)]
            return " and ".join(f"{n} {self.name(each, kind.item_type, record, n > 1)}" for n, each in runs)
        if isinstance(value, list):
            joint = ", " if value and isinstance(value[0], Worded) else " and "
            return joint.join(self._value(each, kind.item_type, record, form) for each in value) or NOTHING
        if isinstance(kind, inspect.StrType):
            return '"{}"'.format(value.replace('"', '""'))
        return self.name(value, kind, record, form == "s")


def _unsaid(node: Node, record: Any, draft: _Draft) -> bool:
    fields = fields_of(record.__class__)
    return any(getattr(record, name) != fields[name].default for name in fields_in(node) - draft.said)


def figures_of(card: Card) -> dict[str, Any]:
    """The fields that its words can say. Two cards with the same figures do the same."""
    said = fields_in(parsed(f"<{card.wording}>")) if isinstance(card, Worded) else ()
    return {name: getattr(card, name) for name in said}


def text_of(card: Card, box: Box | None = None) -> str:
    """Its text. A card that was told in words has none, so it says what it does, unless its name does."""
    if card.text or card.source != "yours" or not isinstance(card, Worded):
        return card.text
    words = sentence(card.shortened(Writer(box).phrase(card)))
    return f"{words}." if words and words != card.name else ""
