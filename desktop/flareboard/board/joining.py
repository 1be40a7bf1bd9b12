"""Connected components, by member."""

from collections.abc import Hashable, Iterable
from typing import TypeVar

T = TypeVar("T", bound=Hashable)


def groups_of(members: Iterable[T], links: Iterable[tuple[T, T]]) -> dict[T, set[T]]:
    """For each member, all that are linked to it by any way round. Those of a group share one set."""
    import networkx  # Slow to import, and not needed before a board is laid.

    graph: networkx.Graph[T] = networkx.Graph()
    graph.add_nodes_from(members)
    graph.add_edges_from(links)
    groups = {member: group for group in networkx.connected_components(graph) for member in group}
    return {member: groups[member] for member in graph}
