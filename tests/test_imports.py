"""The rules for imports that import-linter cannot hold."""

import ast
import re
from fnmatch import fnmatchcase
from importlib import import_module
from pathlib import Path

import grimp
import networkx as nx

import flareboard
from flareboard.table.steps import steps_defined_in


def test_no_modules_import_each_other_in_a_cycle():
    imports = grimp.build_graph("flareboard", cache_dir=None)
    graph = nx.DiGraph(
        {module: imports.find_modules_directly_imported_by(module) for module in imports.modules}
    )
    assert len(graph.edges) > len(graph) > 100
    assert [sorted(cycle) for cycle in nx.strongly_connected_components(graph) if len(cycle) > 1] == []


HEAVY = ("networkx", "numpy", "PIL", "pypdfium2", "pillow_heif", "chardet", "importlib.metadata")
HEAVY += ("flareboard.files.pictures", "flareboard.ui.base.webp")  # They import Pillow.
HEAVY += ("flareboard.files.workbooks",)  # It imports calamine and XlsxWriter.
HEAVY += ("flareboard.ui.dialogs.photos.dialog",)  # It imports NumPy.
HEAVY += (
    "flareboard.ui.base.sound.device",
    "flareboard.ui.base.sound.mixer",
)  # They import miniaudio and NumPy.
NOT_ON_EVERY_SYSTEM = ("fcntl", "ctypes", "resource")
SCREENS = ("*.screens.*.screen", "*.home.setup_screen", "*.dialogs.box.*", "*.dialogs.help.*", "*.editor.*")
SCREENS += ("*.dialogs.saved_games", "*.home.importing", "*.home.idle_work", "*.timeline.bar", "*.handover")
SCREENS += ("*.model.match_controller",)  # With it comes all that describes a table.
ENTRY_POINTS = ("cli.py", "guarded.py", "benchmark/probe.py")  # Each command imports its own modules.


def test_a_game_imports_all_its_steps_so_that_a_save_opens_without_the_window():
    graph = grimp.build_graph("flareboard", exclude_type_checking_imports=True, cache_dir=None)
    for game in graph.find_children("flareboard.games"):
        for module in graph.find_descendants(f"{game}.actions") | graph.find_descendants(f"{game}.rules"):
            import_module(module)
        with_steps = {step.__module__ for step in steps_defined_in(game)}
        assert with_steps and not with_steps - graph.find_upstream_modules(f"{game}.game")


def sources():
    package = Path(flareboard.__file__).parent
    return {path.relative_to(package).as_posix(): path.read_text("utf-8") for path in package.rglob("*.py")}


def late_imports(source):
    """The modules that are imported anywhere but at the top level, as under `if TYPE_CHECKING`."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import | ast.ImportFrom) and node.col_offset:
            yield getattr(node, "module", node.names[0].name)


def test_only_a_whole_screen_or_a_heavy_library_is_imported_late():
    allowed = [*SCREENS, *(f"{name}*" for name in (*HEAVY, *NOT_ON_EVERY_SYSTEM))]
    late = {
        (path, module)
        for path, source in sources().items()
        if path not in ENTRY_POINTS and re.search(r"^ +(from \S+ )?import ", source, re.M)
        for module in late_imports(source)
    }
    assert ("ui/window.py", "flareboard.ui.screens.play.screen") in late
    assert [each for each in sorted(late) if not any(fnmatchcase(each[1], name) for name in allowed)] == []


def test_a_game_is_found_by_name_only_for_its_rules_and_its_view():
    finders = {path for path, source in sources().items() if re.search("import_module|find_spec", source)}
    assert finders == {"games/__init__.py", "ui/model/views.py"}


def test_the_collector_is_tuned_in_one_place():
    assert [path for path, source in sources().items() if re.search(r"\b(import|from) gc\b", source)] == [
        "garbage.py"
    ]
