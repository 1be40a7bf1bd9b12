"""Opens each page. Its dialog is imported when it is first wanted."""

from __future__ import annotations

from typing import TYPE_CHECKING

from flareboard.files.catalogue import reference_text
from flareboard.files.resources import ASSETS
from flareboard.games import GAMES
from flareboard.ui.base import theme
from flareboard.ui.base.widgets import basic

if TYPE_CHECKING:
    from flareboard.ui.window import Window

_ABOUT = (
    "Flareboard {version}\n\nAn unofficial aid for playing co-operative board games solo. It is not "
    "endorsed by any publisher, and holds no publisher's art or text.\n\nFree software under the MIT "
    "licence. It uses Qt and PySide6 under the LGPL."
)


def show_rules(window: Window) -> None:
    from flareboard.ui.dialogs.help.reference import ReferenceDialog

    game_id = window.game_in_view()
    with window.problems_shown():
        listing = GAMES[game_id]
        rules = ReferenceDialog(f"{listing.title}: rules", reference_text(game_id), listing.accent, window)
        rules.open_at(window.table.current_topic() if window.table else "")


def show_controls(window: Window) -> None:
    from flareboard.ui.dialogs.help.reference import ReferenceDialog

    page = (ASSETS / "controls.md").read_text(encoding="utf-8")
    ReferenceDialog("Mouse and keys", page, theme.ACCENT, window).open_at()


def show_manual(window: Window, page: str) -> None:
    from flareboard.ui.dialogs.help.manual import ManualDialog

    ManualDialog(page, window).open_at()


def show_about(window: Window) -> None:
    from importlib.metadata import version

    basic.show_message(window, "About Flareboard", _ABOUT.format(version=version("flareboard")))
