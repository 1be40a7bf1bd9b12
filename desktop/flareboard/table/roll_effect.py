"""The effect that rolls a die and has other effects for each face. Both games with a map have one."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, TypeVar

from flareboard.table.components import Record
from flareboard.table.meanings import DieFace
from flareboard.table.templates import Worded

EffectT = TypeVar("EffectT")


class BaseResult(Record, Worded, kw_only=True):
    wording = "on {faces} ({effects})"
    faces: list[DieFace]
    effects: list[Any] = []  # Each game narrows this to its own.


class RollEffect:
    """A mixin, since each game's effects have a base class of their own."""

    __slots__ = ()
    die: str
    results: Sequence[BaseResult]


def with_results(listed: Iterable[EffectT]) -> Iterator[EffectT]:
    """Each effect, and those that a roll may lead to."""
    for effect in listed:
        yield effect
        for result in effect.results if isinstance(effect, RollEffect) else ():
            yield from result.effects
