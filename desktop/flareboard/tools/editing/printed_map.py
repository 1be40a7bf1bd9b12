"""Entering the printed map of a shipped mission in place of our stand-in layout."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from msgspec.structs import replace

from flareboard.table.editing import OWN_ENDING, Item, Stamp, StampKey
from flareboard.table.mission import Mission
from flareboard.tools.editing.document import Document


class Need(NamedTuple):
    stamp: Stamp
    left: int


def cleared(document: Document) -> Mission:
    """The mission's rules, with an empty board."""
    return replace(document.removing(document.items), layout_source="yours")


def left_to_place(document: Document, shipped: Mission) -> list[Need]:
    """What the shipped layout has more of. The player's own drawing of a part counts as that part."""
    kit = document.kit
    wanted = [item for item in kit.items(shipped) if kit.stamp_of(item).counted]
    needs = []
    for (role, kind), left in (_tally(wanted) - _tally(document.items)).items():
        own = kit.stamps.get((role, kind + OWN_ENDING))
        needs.append(Need(own or kit.stamp_of(Item(role, kind)), left))
    return needs


def _tally(items: Iterable[Item]) -> Counter[StampKey]:
    return Counter((item.role, item.kind.removesuffix(OWN_ENDING)) for item in items)
