"""A backtracking parser that reads words by the templates that write them, and finds every reading."""

from collections.abc import Iterable, Iterator, Mapping, Set
from functools import cache
from typing import Any

from msgspec import inspect

from flareboard.table.components import Box
from flareboard.table.meanings import DIE_FACES
from flareboard.table.phrases import components_for, fields_of
from flareboard.table.templates import (
    Fixed,
    Group,
    Node,
    Slot,
    Tally,
    Text,
    fields_in,
    leaves,
    parsed,
)
from flareboard.table.token_memo import Notes, Readings, Trie
from flareboard.table.tokens import tokens_of
from flareboard.table.word_reader import WordReader
from flareboard.table.wording import listed, plural

Values = dict[str, Any]
Found = Iterator[tuple[int, Any]]  # Each reading: the index of the token after it, and what it means.

_SUBJECT = "who"
_MOST_OF_A_KIND = 20
_MOST_READINGS = 200  # Of one list. Only a line that is ambiguous again and again has more.


@cache
def line_template(record: Any) -> str:
    return f"<{'|'.join(filter(None, (record.short, record.wording)))}>{record.ending}"


@cache
def _template_of(record: Any) -> Node:
    return parsed(line_template(record))


@cache
def _fields_of_clauses(record: Any) -> set[str]:
    def within(node: Node) -> set[str]:
        if not isinstance(node, Group):
            return set()
        return fields_in(node) if node.joint == "&" else set[str]().union(*map(within, node.parts))

    return within(_template_of(record))


def _holds_records(kind: inspect.Type) -> bool:
    return isinstance(kind.types[0] if isinstance(kind, inspect.UnionType) else kind, inspect.StructType)


def _records_in(kind: inspect.Type) -> tuple[Any, ...]:
    members = kind.types if isinstance(kind, inspect.UnionType) else (kind,)
    return tuple([member.cls for member in members if isinstance(member, inspect.StructType)])


@cache
def keywords_of(record: Any) -> frozenset[str]:
    """Every word in the templates of a record, and of those that it holds."""
    words: set[str] = set()
    for leaf in leaves(_template_of(record)):
        if isinstance(leaf, Text):
            words.update(token.word for token in tokens_of(f"{leaf.singular} {leaf.plural}"))
        elif isinstance(leaf, Slot):
            kind = fields_of(record)[leaf.fields[0]].type
            kind = getattr(kind, "value_type", kind)
            words.update(*map(keywords_of, _records_in(getattr(kind, "item_type", kind))))
    return frozenset(words)


class LineParser(WordReader):
    def __init__(self, line: str, box: Box, keywords: Set[str], memo: Trie) -> None:
        super().__init__(line, keywords, memo)
        self._box = box
        self._card_ends: list[int] = []
        self._without_subject: set[tuple[int, int]] = set()

    def readings(self, record: Any) -> list[Values]:
        """The fields that each reading of the whole line sets."""
        found = _distinct(self._node(_template_of(record), record, 0, {}))
        for end in self._nothing(0):
            if self._after_separators(end) == len(self.tokens):
                found = _distinct([*found, *self._values(record, len(self.tokens))])
        self._card_ends = [self._after_separators(end) for end, _ in found]
        return [each[1] for each, end in zip(found, self._card_ends, strict=True) if end == len(self.tokens)]

    def notes(self) -> Notes:
        """Where the words so far make a whole card, nothing in particular is wanted."""
        notes = super().notes()
        notes.wanted = dict.fromkeys(self._card_ends, "") | notes.wanted
        return notes

    # Templates

    def _values(self, record: Any, at: int) -> list[tuple[int, Values]]:
        return self.remembered(
            record, at, lambda: _distinct(self._node(_template_of(record), record, at, {}))
        )

    def _node(self, node: Node, record: Any, at: int, values: Values) -> Readings:
        """The innermost loop, where a `match` on classes would cost a third more."""
        if isinstance(node, Group):
            return self._group(node, record, at, values)
        if isinstance(node, Text):
            return [
                (end, values) for end, _ in self.remembered(node, at, lambda: self._either_form(node, at))
            ]
        if isinstance(node, Slot):
            return [*self._slot(node, record, at, values)]
        if isinstance(node, Fixed):
            fits = values.get(node.field, node.value) == node.value
            return [(at, values | {node.field: node.value})] if fits else []
        return [*self._tally(node, record, at, values)]

    def _group(self, group: Group, record: Any, at: int, values: Values) -> Readings:
        if group.joint == "|":
            return [each for option in group.parts for each in self._node(option, record, at, values)]
        if group.joint == "&":
            return [*self._in_any_order(group.parts, record, at, values)]
        found = [(at, values)]
        for part in group.parts:
            found = [each for end, so_far in found for each in self._node(part, record, end, so_far)]
            found = _distinct(found) if len(found) > 1 else found
        return found

    def _either_form(self, text: Text, at: int) -> Readings:
        ends = self._text(text.singular, at) | self._text(text.plural, at, text.plural != text.singular)
        return [(end, None) for end in sorted(ends)]

    def _slot(self, slot: Slot, record: Any, at: int, values: Values) -> Found:
        if slot.form == "v":
            yield at, values
            return
        for end, value in self._value(fields_of(record)[slot.fields[0]].type, record, slot, at):
            if all(values.get(field, value) == value for field in slot.fields):
                yield end, values | dict.fromkeys(slot.fields, value)
            else:
                self.note("problems", at, "The line has already said otherwise.")

    def _in_any_order(self, clauses: tuple[Node, ...], record: Any, at: int, values: Values) -> Found:
        """Read clauses in any order. They are memoised unless they could clash with earlier values."""
        if not values.keys().isdisjoint(_fields_of_clauses(record)):
            return self._clauses(clauses, record, at, values)
        alone = self.remembered((record, id(clauses)), at, lambda: [*self._clauses(clauses, record, at, {})])
        return ((end, values | more) for end, more in alone)

    def _clauses(self, clauses: tuple[Node, ...], record: Any, at: int, values: Values) -> Found:
        found = [(at, values)]
        for end, so_far in found:  # It grows as clauses are read.
            start = self._after_separators(end)
            for clause in clauses:
                for longer in self._node(clause, record, start, so_far):
                    if longer[0] > start and longer[1] != so_far and longer not in found:
                        found.append(longer)
        return iter(found)

    def _tally(self, tally: Tally, record: Any, at: int, values: Values) -> Found:
        found = [(at, values)]
        for end, so_far in found:  # It grows by a word at a time.
            start = self._after_separators(end) if end > at else end
            after, number = next(self._number(start, 1, _MOST_OF_A_KIND), (start, 1))
            for field, word in tally.words.items():
                total, most = so_far.get(field, 0) + number, fields_of(record)[field].type.le  # type: ignore[attr-defined]
                for stop in self._text(word, after):
                    if total > most:
                        self.note("refusals", after, f"There can be at most {most} of these.")
                    else:
                        found.append((stop, so_far | {field: total}))
        return iter(found[1:])

    # Values

    def _value(self, kind: inspect.Type, record: Any, slot: Slot, at: int) -> Found:
        if _holds_records(kind):
            found = self.remembered(id(kind), at, lambda: self._any_of(_records_in(kind), at))
            for end, (member, has_no_subject) in found:
                if has_no_subject:
                    self._without_subject.add((at, end))
                yield end, member
        elif isinstance(kind, inspect.UnionType):
            yield from self._value(kind.types[0], record, slot, at)
        elif isinstance(kind, inspect.IntType):
            assert kind.ge is not None and kind.le is not None
            if slot.form == "-":
                yield from ((end, -number) for end, number in self._number(at, 1, -kind.ge))
            elif slot.form == "minus":
                yield from ((end, -number) for end, number in self._number(at, -kind.le, -kind.ge))
            else:
                yield from self._number(at, kind.ge, kind.le)
        elif isinstance(kind, inspect.ListType):
            yield from self._at_most(kind.max_length, self._list(kind.item_type, record, slot, at))
        elif isinstance(kind, inspect.DictType):
            yield from self._table(kind, record, slot, at)
        elif isinstance(kind, inspect.StrType):
            self.note("wanted", at, "words in quotes")
            if (token := self.token(at)) and token.quoted is not None:
                yield at + 1, token.quoted
        else:
            count = self.tokens[at - 1].number if 0 < at <= len(self.tokens) else None
            many = slot.form == "s" or (slot.form in ("n", "#") and count not in (None, 1))
            rule = record, slot, id(kind), many
            yield from self.remembered(rule, at, lambda: [*self._choice(kind, record, slot, at, many)])

    def _any_of(self, records: tuple[Any, ...], at: int) -> Readings:
        return [
            (end, (record(**values), _SUBJECT in fields_of(record) and _SUBJECT not in values))
            for record in records
            for end, values in self._values(record, at)
        ]

    def _list(self, kind: inspect.Type, record: Any, slot: Slot, at: int) -> Found:
        # An empty list of names may mean "all of them", so "nothing" must not give one.
        if isinstance(kind, inspect.UnionType) or fields_of(record)[slot.fields[0]].default != []:
            yield from ((end, []) for end in self._nothing(at))
        found: list[tuple[int, list[Any]]] = [(at, [])]
        for end, items in found:  # It grows by an item at a time.
            start = self._after_separators(end) if items else end
            if (items and start == end) or len(found) > _MOST_READINGS:
                continue
            counts = self._number(start, 1, _MOST_OF_A_KIND) if slot.form == "#" else ()
            for after, count in [(start, 1), *counts]:
                for stop, item in self._value(kind, record, slot, after):
                    if items and (after, stop) in self._without_subject and _names_a_subject(items[-1]):
                        self.note("refusals", after, 'Say whom it is for, such as "you" or "everyone".')
                    elif (longer := (stop, items + [item] * count)) not in found:
                        found.append(longer)
        yield from found[1:]

    def _at_most(self, most: int | None, lists: Found) -> Found:
        for end, items in lists:
            if most is None or len(items) <= most:
                yield end, items
            else:
                self.note("refusals", end - 1, f"There can be at most {most} of these.")

    def _table(self, kind: inspect.DictType, record: Any, slot: Slot, at: int) -> Found:
        found: list[tuple[int, Values]] = [(at, {})]
        for end, rows in found:  # It grows by a row at a time.
            for after, key in self._value(kind.key_type, record, slot, self._after_separators(end)):
                if key not in rows and len(found) <= _MOST_READINGS:
                    row = self._value(kind.value_type, record, slot, after)
                    found += [(stop, rows | {key: value}) for stop, value in row]
        return iter(found[1:])

    def _number(self, at: int, least: int, most: int) -> Found:
        number = token.number if (token := self.token(at)) else None
        if number is None:
            self.note("wanted", at, "a number")
        elif least <= number <= most:
            yield at + 1, number
        else:
            self.note("problems", at, f"It must be from {least} to {most}.")

    def _choice(self, kind: inspect.Type, record: Any, slot: Slot, at: int, many: bool) -> Found:
        """Read a name. A whole one outranks an id, and an id a short form. A quoted id always fits."""
        names = self._names(kind, record, slot.form)
        if (token := self.token(at)) and token.quoted in names:
            yield at + 1, token.quoted
        ranks: list[list[tuple[int, str]]] = [[], [], []]
        for value, name in names.items():
            ends = self._text(plural(name) if many else name, at) | self._text(name, at, False)
            ranks[0] += [(end, value) for end in ends]
            ranks[1] += [(end, value) for end in self._text(value, at, False)]
            if isinstance(kind, inspect.Metadata):
                ranks[2] += [(end, value) for end in self._short_forms(name, at)]
        for phrase, value in record.synonyms.items():
            ranks[1] += [(end, value) for end in self._text(phrase, at, False) if value in names]
        for end in sorted({end for rank in ranks for end, _ in rank if end > at}):
            meant = next(filter(None, ([value for stop, value in rank if stop == end] for rank in ranks)))
            if len(meant) == 1:
                yield end, meant[0]
            else:
                is_one_name = len({names[value] for value in meant}) < len(meant)
                options = [f'"{value}"' if is_one_name else names[value] for value in meant]
                self.note("problems", end - 1, f"It could be {listed(options, 'or')}.")

    def _names(self, kind: inspect.Type, record: Any, form: str) -> Mapping[str, str]:
        components = components_for(kind, self._box, form)
        if isinstance(kind, inspect.LiteralType):
            values = [str(value) for value in kind.values if value]
        elif DIE_FACES in (meaning := getattr(kind, "extra", {}))["sections"]:
            values = [face for die in self._box.dice.values() for face in die.faces]
        elif meaning["by_name"]:
            return {each.name: each.name for each in components.values()}
        else:
            return {id_: each.name for id_, each in components.items()}
        return {value: record.value_names.get(value, value.replace("-", " ")) for value in values}


def _names_a_subject(effect: Any) -> bool:
    """After "everyone loses 1 HP", a bare "and discards an item" must not be read as "you"."""
    field = fields_of(effect.__class__).get(_SUBJECT)
    return field is not None and getattr(effect, _SUBJECT) != field.default


def _distinct(found: Iterable[tuple[int, Values]]) -> list[tuple[int, Values]]:
    kept: list[tuple[int, Values]] = []
    for each in found:
        if each not in kept:
            kept.append(each)
    return kept
