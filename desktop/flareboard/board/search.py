"""Breadth-first search of a board's graph under a rule."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import networkx


def breadth_first(
    graph: networkx.Graph[str], start: str, onward: Callable[[str], Iterable[str]], limit: int | None = None
) -> dict[str, int]:
    """The steps to each space, nearest first. `onward` picks the neighbours that may be entered.

    A search of a filtered view of the graph takes four times as long.
    """
    import networkx  # Slow to import, and not needed to draw a board.

    steps = {start: 0}
    for here, there in networkx.generic_bfs_edges(graph, start, onward, limit):
        steps[there] = steps[here] + 1
    return steps
