"""The About box."""

from importlib.metadata import version

from PySide6.QtWidgets import QWidget

from flareboard.ui.widgets import basic

_ABOUT = (
    "Flareboard {version}\n\nAn unofficial aid for playing co-operative board games solo. It is not "
    "endorsed by any publisher, and holds no publisher's art or text.\n\nFree software under the MIT "
    "licence. It uses Qt and PySide6 under the LGPL."
)


def show_about(window: QWidget) -> None:
    basic.show_message(window, "About Flareboard", _ABOUT.format(version=version("flareboard")))
