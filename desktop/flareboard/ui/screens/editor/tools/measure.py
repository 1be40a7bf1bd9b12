"""Range and sight on the map as it stands, by the game's own rules."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF

from flareboard.table.state import Space
from flareboard.ui.model.marks import Area, Mark, Preview
from flareboard.ui.screens.editor.controller import EditorController
from flareboard.ui.screens.editor.tools.tool import Tool


class MeasureTool(Tool):
    def __init__(self, controller: EditorController) -> None:
        super().__init__(controller)
        self._from: QPointF | None = None  # A position, since an edit may rename the space there.
        self._seen: tuple[object, Area] | None = None

    def hint(self) -> str:
        if (start := self._space_at(self._from)) is None:
            return "Range and sight: click the space to look from."
        return self._measured().caption or f"All that {start} sees is lit. Point at a space for its range."

    def release(self, position: QPointF) -> None:
        self._from = position

    def marks(self) -> Sequence[Mark]:
        if (start := self._space_at(self._from)) is None:
            return ()
        return [self._seen_from(start), Area([start], "info", "strong"), *self._measured().marks]

    def _seen_from(self, start: Space) -> Area:
        key = (self.controller.document, start)
        if self._seen is None or self._seen[0] != key:
            self._seen = key, Area(self.controller.renderer.seen_from(self.controller.table, start), "info")
        return self._seen[1]

    def _measured(self) -> Preview:
        start, end = self._space_at(self._from), self._space_at(self.pointer)
        if start is None or end in (None, start):
            return Preview()
        return self.controller.renderer.view.measure(self.controller.table, start, end)

    def _space_at(self, position: QPointF | None) -> Space | None:
        return None if position is None else self.controller.board_layout.space_at(position)
