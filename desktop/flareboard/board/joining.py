"""Which things hang together. Laying a board needs only this, so networkx can load after it is drawn."""

from collections.abc import Hashable, Iterable
from typing import TypeVar

T = TypeVar("T", bound=Hashable)


def groups_of(members: Iterable[T], links: Iterable[tuple[T, T]]) -> dict[T, set[T]]:
    """For each member, all that are linked to it by any way round. Those of a group share one set."""
    groups = {member: {member} for member in members}
    for one, other in links:
        if groups[one] is not groups[other]:
            smaller, larger = sorted((groups[one], groups[other]), key=len)
            larger |= smaller
            groups.update(dict.fromkeys(smaller, larger))
    return groups
