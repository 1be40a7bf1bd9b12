"""The editor's way into tracing."""

from pathlib import Path

from PySide6.QtWidgets import QWidget

from flareboard.errors import FlareboardError
from flareboard.ui.base.widgets import basic
from flareboard.ui.screens.editor.controller import EditorController
from flareboard.ui.screens.editor.map_view import load_map_view
from flareboard.ui.screens.editor.trace.dialog import TraceDialog


def trace(controller: EditorController, parent: QWidget, path: Path | None = None) -> None:
    try:
        dialog = TraceDialog(controller, load_map_view(controller.mission.game).tracer(controller), parent)
    except FlareboardError as error:
        basic.show_problem(parent, str(error))
        return
    dialog.open()
    if path is not None:
        dialog.open_file(path)
