"""Minor ties: those whose answers come to the same thing, which are settled without asking."""

from collections.abc import Callable, Hashable, Sequence
from hashlib import blake2b

from flareboard.table.checklist_lines import Alternative, Tie
from flareboard.table.events import Event
from flareboard.table.questions import Option

Result = Callable[[Option], Hashable]  # What an answer comes to.


def distinct(options: Sequence[Option], result: Result) -> list[Option]:
    """The first of those that come to each result."""
    firsts: dict[Hashable, Option] = {}
    for option in options:
        firsts.setdefault(result(option), option)
    return list(firsts.values())


def is_minor(options: Sequence[Option], stakes: Result) -> bool:
    return len(set(map(stakes, _answers(options)))) == 1


def _answers(options: Sequence[Option]) -> Sequence[Option]:
    """The options with a space. Others only lead to more questions, as "Choose one by one" does."""
    return [option for option in options if option.space]


def tie_id(topic: str, subject: str, options: Sequence[Option]) -> str:
    """A hash that is the same whenever the same piece has the same options."""
    whole = "|".join([topic, subject, *(option.id for option in options)])
    return blake2b(whole.encode(), digest_size=6).hexdigest()


def settled_tie(name: str, options: Sequence[Option], answer: str) -> Tie:
    taken = next(option for option in options if option.id == answer)
    others = [
        Alternative(option.id, option.label, option.space or "", option.path)
        for option in _answers(options)
        if option is not taken
    ]
    return Tie(name, taken.space or "", others)


def decided(tie: Tie, event: Event) -> bool:
    """Whether this change, made after the tie by the same step, is the one that it decided."""
    arrives = event.kind in ("move", "spawn") and tie.space in (event.path[-1:] or event.spaces)
    return arrives or event.kind == "damage"
