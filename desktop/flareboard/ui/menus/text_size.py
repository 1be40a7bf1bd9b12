"""The menu of text sizes. A choice closes the window, which `app.run` opens again where it was."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QMenu

from flareboard.ui.base import text_size

if TYPE_CHECKING:
    from flareboard.ui.launch.bookmark import Bookmark
    from flareboard.ui.window import Window


class TextSizeMenu(QMenu):
    def __init__(self, window: Window) -> None:
        super().__init__("&Text size", window)
        self._window = window
        self.bookmark: Bookmark | None = None  # Set once the window has closed for another size.
        self.aboutToShow.connect(self._list_sizes)

    def _list_sizes(self) -> None:
        self.clear()
        for size in text_size.PERCENTAGES:
            fits = text_size.fits(size, self._window.screen())
            action = self.addAction(f"{size}%" if fits else f"{size}% (needs a larger screen)")
            action.setCheckable(True)
            action.setChecked(size == text_size.in_use())
            action.setEnabled(fits)
            action.triggered.connect(partial(self._choose, size))

    def _choose(self, size: int) -> None:
        from flareboard.ui.launch.bookmark import bookmark

        if self._window.held_back(partial(self._choose, size)):
            return
        text_size.choose(size)
        if size != text_size.in_use():
            self.bookmark = bookmark(self._window)
            self._window.close()
