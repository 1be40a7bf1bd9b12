"""Minor ties: those between spaces that come to the same thing, which are settled without asking."""

from collections.abc import Callable, Hashable, Sequence
from hashlib import blake2b

from flareboard.table.checklist_lines import Alternative, Tie
from flareboard.table.questions import Option


def is_minor(options: Sequence[Option], stakes: Callable[[Option], Hashable]) -> bool:
    return len({stakes(option) for option in options if option.space}) == 1


def tie_id(topic: str, subject: str, options: Sequence[Option]) -> str:
    """The same whenever the same piece has the same options, however its move was come by."""
    whole = "|".join([topic, subject, *(option.id for option in options)])
    return blake2b(whole.encode(), digest_size=6).hexdigest()


def settled_tie(name: str, options: Sequence[Option], answer: str) -> Tie:
    taken = next(option for option in options if option.id == answer)
    others = [
        Alternative(option.id, option.label, option.space, option.path)
        for option in options
        if option.space and option is not taken
    ]
    return Tie(name, taken.space or "", others)
