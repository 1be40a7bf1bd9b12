"""The template language in which a record declares its wording.

{field}       the field's value; {a,b} is one number for both fields; {a_x+b_x} is a tally, "a a b"
{field:form}  n: plural after a number but 1; s: plural; #: counted; +: signed; -: negated;
                  minus: with a minus sign;
              v: no words, but the next verb agrees with it; key=value: only a component of which that is true
{field=value} no words, but the ones beside it stand for that value
die/dice      singular or plural, after a number or a subject
<a|b>         the first that leaves out only default values; [a] is short for <|a>
<a & b>       clauses in any order, each written only if it is not the default
"""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from typing import ClassVar, NamedTuple, Self

_MARKS = re.compile(r"(\{.*?\}|[<>\[\]|]| & |\w+/\w+)")


class Worded:
    """A mixin for a record that can be put into words, and read back from them."""

    __slots__ = ()
    wording: ClassVar[str]
    short: ClassVar[str] = ""  # For a line that is typed, where the wording is long. Both are understood.
    ending: ClassVar[str] = ""  # A template for the fields that a whole family of effects shares.
    value_names: ClassVar[Mapping[str, str]] = {}  # For values that do not read well as they are.
    synonyms: ClassVar[Mapping[str, str]] = {}  # More phrases that are read as a value, and never offered.
    joints: ClassVar[tuple[str, ...]] = ()  # The words after which its shorthand begins an effect anew.

    @classmethod
    def spelt_out(cls, line: str) -> str:
        """A line that was not understood, with any shorthand in it written out in full."""
        return line

    @classmethod
    def shortened(cls, line: str) -> str:
        """The inverse of `spelt_out`, where the shorthand reads better."""
        return line

    def as_new(self) -> Self:
        """With what a new card's words only imply: its picture, say, or that a weapon goes in a hand."""
        return self

    def lacks(self) -> str:
        """What a new card's words must say, and do not."""
        return ""


class Text(NamedTuple):
    singular: str
    plural: str


class Slot(NamedTuple):
    fields: tuple[str, ...]
    form: str


class Tally(NamedTuple):
    words: dict[str, str]  # By field.


class Fixed(NamedTuple):
    field: str
    value: str | int


class Group(NamedTuple):
    joint: str  # "" for a sequence, "|" for alternatives and "&" for clauses.
    parts: tuple["Node", ...]


Node = Text | Slot | Tally | Fixed | Group


@cache
def parsed(template: str) -> Group:
    return _group(filter(None, _MARKS.split(template)))


def _group(marks: Iterator[str]) -> Group:
    joint, parts = "|", list[list[Node]]([[]])
    for mark in marks:
        if mark in (">", "]"):
            break
        if mark in ("|", " & "):
            joint = mark.strip()
            parts.append([])
        elif mark == "[":
            parts[-1].append(Group("|", (Group("", ()), _group(marks))))
        else:
            parts[-1].append(_group(marks) if mark == "<" else _leaf(mark))
    return Group(joint, tuple(Group("", tuple(part)) for part in parts))


def _leaf(mark: str) -> Node:
    if not mark.startswith("{"):
        return Text(*mark.split("/")) if re.fullmatch(r"\w+/\w+", mark) else Text(mark, mark)
    fields, _, form = mark[1:-1].partition(":")
    if "=" in fields:
        field, value = fields.split("=")
        return Fixed(field, int(value) if value.isdigit() else value == "true" or value)
    if "+" in fields:
        return Tally({field: field.partition("_")[0] for field in fields.split("+")})
    return Slot(tuple(fields.split(",")), form)


def leaves(node: Node) -> list[Node]:
    return [leaf for part in node.parts for leaf in leaves(part)] if isinstance(node, Group) else [node]


def fields_in(node: Node) -> set[str]:
    match node:
        case Slot(fields) | Tally(fields):
            return set(fields)
        case Fixed(field):
            return {field}
        case Group(_, parts):
            return set().union(*map(fields_in, parts))
    return set()
