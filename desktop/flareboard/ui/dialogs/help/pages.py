"""Opens each page. Its dialog is imported only then, to spare the launch."""

from PySide6.QtWidgets import QWidget

from flareboard.files.catalogue import reference_text
from flareboard.files.resources import ASSETS
from flareboard.games import GAMES
from flareboard.ui.base import theme
from flareboard.ui.base.widgets import basic

_ABOUT = (
    "Flareboard {version}\n\nAn unofficial aid for playing co-operative board games solo. It is not "
    "endorsed by any publisher, and holds no publisher's art or text.\n\nFree software under the MIT "
    "licence. It uses Qt and PySide6 under the LGPL."
)


def show_rules(window: QWidget, game_id: str, topic: str) -> None:
    from flareboard.ui.dialogs.help.reference import ReferenceDialog

    game = GAMES[game_id]
    ReferenceDialog(f"{game.title}: rules", reference_text(game_id), game.accent, window).open_at(topic)


def show_controls(window: QWidget) -> None:
    from flareboard.ui.dialogs.help.reference import ReferenceDialog

    page = (ASSETS / "controls.md").read_text(encoding="utf-8")
    ReferenceDialog("Mouse and keys", page, theme.ACCENT, window).open_at()


def show_manual(window: QWidget, page: str) -> None:
    from flareboard.ui.dialogs.help.manual import ManualDialog

    ManualDialog(page, window).open_at()


def show_about(window: QWidget) -> None:
    from importlib.metadata import version  # Slow to import.

    basic.show_message(window, "About Flareboard", _ABOUT.format(version=version("flareboard")))
