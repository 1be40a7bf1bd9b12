"""Going back to an earlier version of a mission, and asking before one is replaced."""

import textwrap
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from PySide6.QtWidgets import QWidget

from flareboard.errors import FlareboardError
from flareboard.files.versions import Version, earlier_versions
from flareboard.table.mission import Mission
from flareboard.tools.editing.differences import contents, differences
from flareboard.tools.editing.history import read_for_editing
from flareboard.tools.editing.kits import load_kit
from flareboard.ui.base.widgets import basic
from flareboard.ui.base.widgets.versions_dialog import VersionsDialog

_LONGEST_LINE = 240


def show_versions(
    parent: QWidget,
    title: str,
    origin: str,
    path: Path,
    present: Mission | None,
    restore: Callable[[Version], object],
) -> None:
    def describe(version: Version) -> list[str]:
        earlier = read_for_editing(origin, version.path)
        kit = load_kit(earlier.game, origin)
        if present and present.game == earlier.game:
            return differences(kit, present, earlier)
        name, *rest = contents(kit, earlier)
        return [f"{name} comes back.", *rest]

    with basic.problems_shown(parent):
        VersionsDialog(f'"{title}"', earlier_versions(path), describe, restore, parent).open()


def describe_loss(origin: str, replacement: Mission | None = None, present: Mission | None = None) -> str:
    """What is lost if a mission is replaced or deleted. By default the mission is the one in its file."""
    with suppress(FlareboardError):
        present = present or read_for_editing(origin)
        kit = load_kit(present.game, origin)
        is_alike = replacement is not None and replacement.game == present.game
        lines = differences(kit, present, replacement) if replacement and is_alike else contents(kit, present)
        return "\n".join(textwrap.shorten(line, _LONGEST_LINE, placeholder="…") for line in lines)
    return "It cannot be read as a mission."
