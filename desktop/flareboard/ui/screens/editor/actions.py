"""The editor's Edit and Map menus. The Mission menu is the screen's own."""

from collections.abc import Callable
from functools import partial

from flareboard.ui.model.actions import ActionSpec
from flareboard.ui.screens.editor.controller import EditorController
from flareboard.ui.screens.editor.map_page import MapPage
from flareboard.ui.screens.editor.tools.erase import EraseTool
from flareboard.ui.screens.editor.tools.measure import MeasureTool
from flareboard.ui.screens.editor.tools.place import PlaceTool
from flareboard.ui.screens.editor.tools.select import SelectTool
from flareboard.ui.screens.editor.tools.tool import Tool

_ZOOM_STEP = 1.25


# fmt: off
def undo_actions(controller: EditorController) -> list[ActionSpec]:
    history = controller.history
    return [
        ActionSpec("undo", "Undo", history.undo, ("Ctrl+Z",), "undo", enabled=history.canUndo, repeats=True),
        ActionSpec("redo", "Redo", history.redo, ("Ctrl+Shift+Z", "Ctrl+Y"), "redo", enabled=history.canRedo,
                   repeats=True),
    ]


def selection_actions(page: MapPage) -> list[ActionSpec]:
    controller, canvas = page.controller, page.canvas

    def has_selection() -> bool:
        return bool(controller.selection.items)

    def flip() -> None:
        canvas.reorient("Flip", lambda group: group.flipped(controller.kit))

    turning = partial(ActionSpec, enabled=lambda: has_selection() or isinstance(canvas.tool, PlaceTool),
                      during_drag=True)
    return [
        ActionSpec("cut", "Cut", page.cut, ("Ctrl+X",), enabled=has_selection, starts_group=True),
        ActionSpec("copy", "Copy", page.copy, ("Ctrl+C",), "copy", enabled=has_selection),
        ActionSpec("paste", "Paste", page.paste, ("Ctrl+V",), enabled=lambda: page.clipboard),
        ActionSpec("delete", "Delete", controller.erase_selection, ("Del", "Backspace"), "trash",
                   enabled=has_selection),
        turning("turn", "Turn", partial(canvas.turn, 1), ("R",), "rotate", starts_group=True, repeats=True),
        turning("turn-back", "Turn back", partial(canvas.turn, -1), ("Shift+R",), repeats=True),
        turning("flip", "Flip", flip, ("F",), "flip"),
        ActionSpec("select-all", "Select all", page.select_all, ("Ctrl+A",), starts_group=True),
        ActionSpec("put-down", "Put down", page.cancel_tool, ("Esc",), during_drag=True),
    ]


def map_actions(page: MapPage, is_shown: Callable[[], bool]) -> list[ActionSpec]:
    canvas = page.canvas

    def tool(action_id: str, label: str, kind: type[Tool], key: str, icon: str, hint: str) -> ActionSpec:
        return ActionSpec(action_id, label, lambda: canvas.use(kind(page.controller)), (key,), icon, hint,
                          checked=lambda: is_shown() and type(canvas.tool) is kind)

    return [
        tool("select", "Select", SelectTool, "S", "pointer", "Select and move."),
        tool("erase", "Erase", EraseTool, "E", "eraser", "Erase whatever lies on top."),
        tool("measure", "Measure", MeasureTool, "M", "ruler", "Range and sight between any two spaces."),
        ActionSpec("search", "Search the palette", page.search, ("Ctrl+F",), "search", starts_group=True),
        ActionSpec("draw-part", "Draw a new part…", page.draw_part, (), "pencil"),
        ActionSpec("redraw-part", "Redraw as printed…", lambda: page.draw_part(page.redrawable()),
                   enabled=page.redrawable),
        ActionSpec("zoom-in", "Zoom in", partial(canvas.zoom_by, _ZOOM_STEP), ("Ctrl++", "Ctrl+="), "zoom-in",
                   starts_group=True, repeats=True),
        ActionSpec("zoom-out", "Zoom out", partial(canvas.zoom_by, 1 / _ZOOM_STEP), ("Ctrl+-",), "zoom-out",
                   repeats=True),
        ActionSpec("fit", "Fit the board", canvas.fit, ("Ctrl+0",), "fit"),
    ]
# fmt: on
