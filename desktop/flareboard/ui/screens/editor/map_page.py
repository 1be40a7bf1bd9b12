"""The map page, which connects the palette to the canvas: picking, drag and drop, and the clipboard."""

from PySide6.QtCore import QPoint, QTimer
from PySide6.QtWidgets import QWidget

from flareboard.table.editing import Item
from flareboard.table.mission import Problem
from flareboard.tools.editing.groups import Group
from flareboard.ui.base import paint, theme
from flareboard.ui.base.widgets import basic
from flareboard.ui.screens.editor.canvas import MapCanvas
from flareboard.ui.screens.editor.controller import EditorController
from flareboard.ui.screens.editor.map_view import load_map_view
from flareboard.ui.screens.editor.palette import Palette
from flareboard.ui.screens.editor.tools.place import BrushTool, PlaceTool
from flareboard.ui.screens.editor.tools.select import SelectTool
from flareboard.ui.screens.editor.tools.tool import Tool

_REFUSAL_MS = 5000
_FOOT_HEIGHT = 34
_LOCATION_WIDTH = 190
_clipboards: dict[str, Group] = {}  # By game, so that a part of one mission can be pasted into another.


class MapPage(QWidget):
    def __init__(self, controller: EditorController) -> None:
        super().__init__()
        self.controller = controller
        self.canvas = MapCanvas(controller)
        pencil = controller.game_art.icon("icons/pencil")
        draw = basic.button(f"Draw a {controller.renderer.part}…", self.draw_part, icon=pencil)
        self.stamps = Palette(controller, draw)
        self._head_column = basic.column()
        self._head = basic.container(self._head_column)
        self.hint = basic.label(size=12, role="muted")
        self.hint.setFixedHeight(_FOOT_HEIGHT)
        self.location = basic.label(size=12, bold=True, wrap=False)
        self.location.setAlignment(paint.RIGHT)
        self.location.setFixedSize(_LOCATION_WIDTH, _FOOT_HEIGHT)
        foot = basic.row(10, self.hint, self.location, 10, grow=self.hint)
        self._foot = basic.container(foot)
        self.setLayout(basic.column(self._head, self.canvas, self._foot, spacing=0))
        self._refusal = ""
        self._refusal_shown = QTimer(self, singleShot=True, interval=_REFUSAL_MS)
        self._refusal_shown.timeout.connect(self._show_refusal)

        self.stamps.picked.connect(self.pick)
        self.stamps.dragged.connect(self.drag_over)
        self.stamps.dropped.connect(self.drop)
        self.canvas.pointed.connect(self._show_hint)
        self.canvas.tool_changed.connect(self._show_tool)
        controller.stamp_requested.connect(self.pick)
        controller.refused.connect(self._show_refusal)
        controller.committed.connect(self._show_refusal)
        self._show_hint()

    def add_tool_bar(self, bar: QWidget) -> None:
        """Added afterwards, since its actions need this page."""
        self._head_column.addWidget(bar)

    def set_editable(self, editable: bool) -> None:
        """Beside a form, the map is only to be looked at."""
        self.canvas.setEnabled(editable)
        self._head.setVisible(editable)
        self._foot.setVisible(editable)
        if editable:
            self.canvas.setFocus()
        else:
            self.canvas.use(SelectTool(self.controller))
            self.controller.select([])

    def search(self) -> None:
        self.stamps.search.setFocus()
        self.stamps.search.selectAll()

    def point_at(self, problem: Problem) -> None:
        """Highlight the problem's spaces, and pick the stamp that it says is missing."""
        role, kind = problem.lacks
        offered = (button.stamp.item for button in self.stamps.buttons)
        if missing := next((item for item in offered if item.role == role and kind in ("", item.kind)), None):
            self.pick(missing)
        self.canvas.spotlight(problem.spaces)

    def pick(self, item: Item) -> None:
        group = Group.of(self.controller.kit, [item])
        self.canvas.use(
            (BrushTool if self.controller.kit.stamp_of(item).brush else PlaceTool)(self.controller, group)
        )
        self.canvas.setFocus()

    def draw_part(self, item: Item | None = None) -> None:
        load_map_view(self.controller.mission.game).part_dialog(self.controller, item, self).open()

    def redrawable(self) -> Item | None:
        """The tile or segment that is selected, or being placed."""
        tool = self.canvas.tool
        items = tool.group.items if isinstance(tool, PlaceTool) else self.controller.selection.items
        return items[0] if len(items) == 1 and self.controller.kit.stamp_of(items[0]).drawn else None

    def cancel_tool(self) -> None:
        """Esc ends one thing at a time: the drag, then the tool or the selection."""
        if not self.canvas.cancel_gesture():
            self.controller.select([])
            self.canvas.use(SelectTool(self.controller))
        self.canvas.setFocus()

    def select_all(self) -> None:
        self.canvas.use(SelectTool(self.controller))
        self.controller.select(self.controller.document.items)

    @property
    def clipboard(self) -> Group | None:
        return _clipboards.get(self.controller.mission.game)

    def copy(self) -> None:
        _clipboards[self.controller.mission.game] = self.controller.selection

    def cut(self) -> None:
        self.copy()
        self.controller.erase_selection()

    def paste(self) -> None:
        if self.clipboard:
            self.canvas.use(PlaceTool(self.controller, self.clipboard, "Paste"))
            self.canvas.setFocus()

    def drag_over(self, on_screen: QPoint) -> None:
        self.canvas.point_at(self.canvas.position_of(on_screen))

    def drop(self, on_screen: QPoint) -> None:
        """Dragging something on places just one. A brush stays active."""
        tool, position = self.canvas.tool, self.canvas.position_of(on_screen)
        if isinstance(tool, PlaceTool) and position is not None:
            tool.drop(position, just_one=not isinstance(tool, BrushTool))

    def _show_tool(self) -> None:
        tool = self.canvas.tool
        held = tool.group.items if isinstance(tool, PlaceTool) else ()
        self.stamps.show_in_use(held[0] if len(held) == 1 else None)
        self._show_refusal()

    def _show_refusal(self, refusal: str = "") -> None:
        self._refusal = refusal
        self.hint.setStyleSheet(f"color: {theme.BAD if refusal else theme.MUTED}")
        if refusal:
            self._refusal_shown.start()
        self._show_hint()

    def _show_hint(self) -> None:
        tool = self.canvas.tool
        self.hint.setText(self._refusal or tool.hint())
        self.location.setText("" if tool.pointer is None else self._describe(tool))

    def _describe(self, tool: Tool) -> str:
        """The space under the pointer, and what lies on top there."""
        controller = self.controller
        assert tool.pointer is not None
        space = controller.kit.name_of(controller.renderer.points_at(tool.pointer)[-1])
        under = [] if controller.is_in_gesture else tool.items_under(tool.pointer)
        names = [controller.kit.stamp_of(item).name for item in under[:1]]
        is_over_map = controller.renderer.bounds(controller.table).contains(tool.pointer)
        return " · ".join([*names, space]) if is_over_map else ""
