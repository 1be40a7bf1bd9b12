"""Times the editor on a board ten times the usual size, through real mouse events."""

import statistics
import time

from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QApplication

from flareboard.benchmark.tables import enlarged
from flareboard.benchmark.timing import Figures, milliseconds_since, percentile_95
from flareboard.table.setup import Setup
from flareboard.tools.editing.kits import has_map
from flareboard.tools.editing.session import Session
from flareboard.ui.screens.editor.canvas import MapCanvas
from flareboard.ui.screens.editor.screen import EditorScreen
from flareboard.ui.window import Window

STROKES = 8
FRAMES_IN_A_STROKE = 30
_LEFT, _NONE = Qt.MouseButton.LeftButton, Qt.MouseButton.NoButton


def measure_painting(window: Window, setup: Setup) -> Figures:
    """Strokes with the palette's first stamp. Where that is a tile, a stroke carries one and lays it."""
    if not has_map(setup.game.id):
        return {}
    window.edit(Session("", enlarged(setup.mission)))
    editor = window.current_screen
    assert isinstance(editor, EditorScreen) and editor.map is not None
    frames, endings = [], []
    for stroke in range(STROKES):
        editor.map.pick(editor.map.stamps.buttons[0].stamp.item)
        QApplication.processEvents()
        *during, ending = _stroke(editor.map.canvas, (stroke + 1) / (STROKES + 2), backward=stroke % 2 == 1)
        frames += during
        endings.append(ending)
    assert editor.controller.history.count() > STROKES / 2, "The strokes must change the map."
    return {"painting_ms": percentile_95(frames), "stroke_end_ms": statistics.median(endings)}


def _stroke(canvas: MapCanvas, height: float, *, backward: bool) -> list[float]:
    """Milliseconds from each event until the frame that it causes is drawn."""
    bounds = canvas.controller.renderer.used_bounds(canvas.controller.table)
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
    return milliseconds_since(started)
