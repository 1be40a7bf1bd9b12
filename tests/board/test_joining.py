import networkx
import pytest

from flareboard.board.joining import groups_of


@pytest.mark.parametrize("seed", range(5))
def test_the_groups_are_a_graphs_connected_components(seed):
    graph = networkx.gnm_random_graph(60, 45, seed=seed)
    groups = groups_of(graph.nodes, graph.edges)
    assert groups == {node: networkx.node_connected_component(graph, node) for node in graph}
