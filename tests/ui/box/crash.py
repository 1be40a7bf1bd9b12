"""What a killed program leaves of a dialog."""

from flareboard.files.home import drafts_folder
from flareboard.ui.dialogs.box.autosave import DraftAutosave


def crash(qtbot, dialog):
    """Gets rid of the dialog, and leaves the drafts as they were while it was open."""
    qtbot.waitUntil(lambda: not any(autosave.isActive() for autosave in dialog.findChildren(DraftAutosave)))
    left = {path: path.read_bytes() for path in drafts_folder().glob("*/*.json")}
    dialog.close_anyway()
    for path, content in left.items():
        path.write_bytes(content)
