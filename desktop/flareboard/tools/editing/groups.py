"""Items that move together: the selection, the clipboard, or what is being placed."""

from collections.abc import Sequence
from typing import NamedTuple, Self

from flareboard.table.editing import AnyKit, Item, Point, shift_between


class Group(NamedTuple):
    """It keeps its grip as it turns, so a full turn brings it back to where it was."""

    items: tuple[Item, ...] = ()
    grip: Point = (0, 0)

    @classmethod
    def of(cls, kit: AnyKit, items: Sequence[Item]) -> Self:
        return cls(tuple(items), kit.grip(items)) if items else cls()

    def shifted(self, by: Point) -> "Group":
        grip = self.grip[0] + by[0], self.grip[1] + by[1]
        return Group(tuple(item.shifted(by) for item in self.items), grip)

    def held_at(self, point: Point) -> "Group":
        return self.shifted(shift_between(self.grip, point))

    def turned(self, kit: AnyKit, steps: int) -> "Group":
        return Group(tuple(kit.turned(item, self.grip, steps) for item in self.items), self.grip)

    def flipped(self, kit: AnyKit) -> "Group":
        return Group(tuple(kit.flipped(item, self.grip) for item in self.items), self.grip)

    def name(self, kit: AnyKit) -> str:
        return kit.stamp_of(self.items[0]).name if len(self.items) == 1 else f"{len(self.items)} things"
