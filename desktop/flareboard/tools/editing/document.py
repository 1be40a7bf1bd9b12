"""The mission in the editor, and the missions that each edit would make of it."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from typing import get_args

from msgspec import Struct
from msgspec.structs import astuple, fields, replace

from flareboard.games import load_game
from flareboard.table.components import Box
from flareboard.table.editing import AnyKit, Item, Point, without
from flareboard.table.game import AnyGame
from flareboard.table.mission import Mission, Problem
from flareboard.table.play import AnyPlay
from flareboard.table.steps import Refusal

_PAGE_OF_STORY = ("title", "level", "briefing")
_GOALS = "goals"
_SET_BY_THE_PROGRAM = ("game",)


class Document:
    """Never changes. An edit returns another mission, or raises a Refusal with its reason."""

    def __init__(self, kit: AnyKit, mission: Mission) -> None:
        self.kit = kit
        self.mission = mission
        self.items = kit.items(mission)

    @property
    def game(self) -> AnyGame:
        return load_game(self.kit.game.id)

    @property
    def box(self) -> Box:
        box: Box = self.kit.box
        return box

    # Queries

    @cached_property
    def table(self) -> AnyPlay:
        return self.kit.table(self.mission)

    @cached_property
    def _items_by_point(self) -> dict[Point, list[Item]]:
        found = defaultdict(list)
        for item in self.bottom_up(self.items):
            for point in self.kit.covers(item):
                found[point].append(item)
        return found

    def bottom_up(self, items: Sequence[Item]) -> list[Item]:
        return sorted(items, key=lambda item: self.kit.stamp_of(item).layer)

    def items_at(self, *points: Point) -> list[Item]:
        """Topmost first, and those at an earlier point before those at a later one."""
        return [item for point in points for item in reversed(self._items_by_point.get(point, ()))]

    def strays(self) -> list[Item]:
        """The items that a shrinking board has left behind."""
        return [item for item in self.items if not self.kit.is_on_board(self.mission, item)]

    @cached_property
    def problems(self) -> list[Problem]:
        return self.kit.problems(self.mission)

    @cached_property
    def doubts(self) -> list[Problem]:
        return [*self.kit.doubts(self.mission), *map(Problem, self.game.ignored_values(self.mission))]

    def suits(self, record: Struct) -> bool:
        """False for an objective that the mission has, whatever its count, or that would be a new problem."""
        field = next((field for field in fields(self.mission) if field.name == _GOALS), None)
        if field is None or type(record) not in get_args(get_args(field.type)[0]):
            return True
        goals = getattr(self.mission, _GOALS)
        with_it = replace(self.mission, **{_GOALS: [*goals, record]})
        is_new = _without_counts(record) not in map(_without_counts, goals)
        return is_new and all(each in self.problems for each in self.kit.problems(with_it))

    def pages(self) -> dict[str, tuple[str, ...]]:
        """Every field that is not edited on the map, under a heading."""
        pages = {"Story": _PAGE_OF_STORY, **self.kit.pages}
        listed = {*_SET_BY_THE_PROGRAM, *self.kit.map_fields}.union(*pages.values())
        rest = tuple(field for field in self.mission.__struct_fields__ if field not in listed)
        if self.kit.pages:
            return pages | {"More": rest}
        rules = tuple(field for field in rest if field not in Mission.__struct_fields__)
        return pages | {"Rules": rules, "More": tuple(field for field in rest if field not in rules)}

    # Editing

    def adding(self, added: Sequence[Item]) -> Mission:
        return self._with(self.kit.put(self.items, added), added)

    def removing(self, removed: Sequence[Item]) -> Mission:
        return self._with(without(self.items, removed), ())

    def detaching(self, item: Item, point: Point) -> "Document":
        """With the symbol that is printed on the item there, if any, as an item of its own."""
        if not (parts := self.kit.detached(self.mission, item, point)):
            return self
        items = [parts[0] if each is item else each for each in self.items]
        return Document(self.kit, self.kit.with_items(self.mission, [*items, *parts[1:]]))

    def replacing(self, before: Sequence[Item], after: Sequence[Item]) -> Mission:
        return self._with(self.kit.moved(self.items, before, after), after)

    def _with(self, items: Sequence[Item], new: Sequence[Item]) -> Mission:
        if reason := self.kit.refusal(self.mission, new):
            raise Refusal(reason)
        mission: Mission = self.kit.with_items(self.mission, items)
        if too_much := self.kit.excess(mission):
            raise Refusal(too_much)
        return mission


def _without_counts(record: Struct) -> tuple[object, ...]:
    return type(record), *(value for value in astuple(record) if not isinstance(value, int))
