"""Sharing a mission as a pack."""

from functools import partial

from PySide6.QtWidgets import QWidget

from flareboard.files.box_packs import is_box_pack
from flareboard.files.disk import file_stem
from flareboard.files.packs import SUFFIX
from flareboard.table.components import Box
from flareboard.table.mission import Mission
from flareboard.tools.box_sharing.parts import share_mission
from flareboard.ui.base.widgets import basic
from flareboard.ui.base.widgets.file_dialogs import write_chosen_file


def share(mission: Mission, box: Box, parent: QWidget, page: bytes = b"") -> None:
    """A traced mission's page is somebody else's work, so it goes in only if the player asks."""
    export = partial(_export, mission, box, parent)
    if page:
        question = "Put the mission's page in the pack too? Share only a page that you are free to pass on."
        basic.ask(
            parent, question, {"Leave it out": partial(export, b""), "Put it in": partial(export, page)}
        )
    else:
        export(page)


def _export(mission: Mission, box: Box, parent: QWidget, page: bytes) -> None:
    """Ask where to put the pack, write it, and say how that went."""
    name = file_stem(mission.title) + SUFFIX
    write = partial(share_mission, mission, box, page=page)
    if path := write_chosen_file(parent, "Share as a pack", name, write):
        done = f"{path.name} holds the mission, with your own components and pictures for this game."
        if is_box_pack(path):
            done += " With so many pictures it is a box pack, which goes into My box and needs version 0.3.0."
            done += " Its page is left out." if page else ""
        basic.show_message(parent, "Pack made", f"{done}\n\nTo play it, drop it on Flareboard's window.")
