"""No import cycle anywhere, counting late and type-only imports."""

import grimp
import networkx as nx


def test_no_modules_import_each_other_in_a_cycle():
    imports = grimp.build_graph("flareboard", cache_dir=None)
    graph = nx.DiGraph(
        {module: imports.find_modules_directly_imported_by(module) for module in imports.modules}
    )
    assert len(graph.edges) > len(graph) > 100
    assert [sorted(cycle) for cycle in nx.strongly_connected_components(graph) if len(cycle) > 1] == []
