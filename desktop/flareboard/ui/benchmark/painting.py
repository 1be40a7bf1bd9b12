"""Times the editor on a board ten times the usual size, through real mouse events."""

import math
import statistics
import time
from contextlib import suppress
from itertools import product

from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QApplication

from flareboard.table.mission import Mission
from flareboard.table.steps import Refusal
from flareboard.tools.editing.document import Document
from flareboard.tools.editing.groups import Group
from flareboard.tools.editing.kits import has_map
from flareboard.tools.editing.session import Session
from flareboard.ui.editor.canvas import MapCanvas
from flareboard.ui.editor.desk import Desk
from flareboard.ui.window import Window

TIMES_THE_SIZE = 10
STROKES = 8
FRAMES_IN_A_STROKE = 30
_LEFT, _NONE = Qt.MouseButton.LeftButton, Qt.MouseButton.NoButton


def measure_painting(window: Window, mission_id: str) -> dict[str, float]:
    """Strokes with the palette's first stamp. Where that is a tile, a stroke carries one and lays it."""
    mission = Session.open(mission_id).saved
    if not has_map(mission.game):
        return {}
    window.editor.open(Session("", _enlarged(Desk(mission))))
    editor = window.editor.shown
    assert editor is not None and editor.map is not None
    frames, endings = [], []
    for stroke in range(STROKES):
        editor.map.pick(editor.map.stamps.buttons[0].stamp.item)
        QApplication.processEvents()
        *during, ending = _stroke(editor.map.canvas, (stroke + 1) / (STROKES + 2), backward=stroke % 2 == 1)
        frames += during
        endings.append(ending)
    assert editor.desk.history.count() > STROKES / 2, "The strokes must change the map."
    return {
        "painting_ms": statistics.quantiles(frames, n=20)[-1],
        "stroke_end_ms": statistics.median(endings),
    }


def _enlarged(desk: Desk) -> Mission:
    """The mission's map, repeated over a board with that many times its spaces."""
    kit, surface, mission = desk.kit, desk.surface, desk.document.removing(desk.document.items)
    whole, extent = Group.of(kit, desk.document.items), surface.extent(desk.document.items)
    growth = math.sqrt(TIMES_THE_SIZE)
    if size := kit.size(mission):
        mission = kit.resized(mission, *(math.ceil(side * growth) for side in size))
    for across, down in product(range(math.ceil(growth)), range(int(growth))):
        position = surface.centre(whole.grip) + QPointF(across * extent.width(), down * extent.height())
        with suppress(Refusal):
            mission = Document(kit, mission).adding(whole.held_at(surface.snap(position, whole)).items)
    return mission


def _stroke(canvas: MapCanvas, height: float, *, backward: bool) -> list[float]:
    """Milliseconds from each event until the frame that it causes is drawn."""
    bounds = canvas.desk.surface.used_bounds(canvas.desk.table)
    shares = [0.1 + 0.8 * step / FRAMES_IN_A_STROKE for step in range(FRAMES_IN_A_STROKE)]
    path = [bounds.topLeft() + QPointF(share * bounds.width(), height * bounds.height()) for share in shares]
    path = path[::-1] if backward else path
    return [
        _frame(canvas, QEvent.Type.MouseButtonPress, path[0]),
        *(_frame(canvas, QEvent.Type.MouseMove, position) for position in path[1:]),
        _frame(canvas, QEvent.Type.MouseButtonRelease, path[-1]),
    ]


def _frame(canvas: MapCanvas, kind: QEvent.Type, position: QPointF) -> float:
    local = QPointF(canvas.mapFromScene(position))
    button = _NONE if kind == QEvent.Type.MouseMove else _LEFT
    held = _NONE if kind == QEvent.Type.MouseButtonRelease else _LEFT
    event = QMouseEvent(kind, local, canvas.mapToGlobal(local), button, held, Qt.KeyboardModifier.NoModifier)
    started = time.perf_counter()
    QApplication.sendEvent(canvas.viewport(), event)
    QApplication.processEvents()
    return 1000 * (time.perf_counter() - started)
