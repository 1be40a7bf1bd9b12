"""Sharing a mission as a pack."""

import re
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from flareboard.errors import FlareboardError
from flareboard.files.packs import SUFFIX, export_pack
from flareboard.table.components import Box
from flareboard.table.mission import Mission
from flareboard.ui.widgets import basic


def share(mission: Mission, box: Box, parent: QWidget) -> None:
    """Ask where to put the pack, write it, and say how that went."""
    stem = "-".join(re.findall(r"\w+", mission.title.lower())) or "mission"
    suggested = Path.home() / f"{stem}{SUFFIX}"
    name, _ = QFileDialog.getSaveFileName(parent, "Share as a pack", str(suggested), f"Packs (*{SUFFIX})")
    if not name:
        return
    path = Path(name if name.lower().endswith(SUFFIX) else name + SUFFIX)
    try:
        export_pack(mission, box, path)
    except FlareboardError as error:
        basic.show_problem(parent, f"The pack was not made. {error}")
    else:
        done = f"{path.name} holds the mission, with your own components and pictures for this game."
        basic.show_message(parent, "Pack made", f"{done}\n\nTo play it, drop it on Flareboard's window.")
