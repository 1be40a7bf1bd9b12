"""The home screen's ways to edit a mission, undo that, and take up an unsaved draft."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QFrame, QMenu, QToolButton, QWidget

from flareboard.errors import FlareboardError
from flareboard.files import catalogue
from flareboard.files.catalogue import MissionEntry
from flareboard.files.drafts import Draft, drop_draft
from flareboard.tools.editing.kits import has_map
from flareboard.ui.look.art import Look
from flareboard.ui.widgets import basic


def is_own_copy(entry: MissionEntry) -> bool:
    return entry.path == catalogue.own_copy_path(entry.id)


def is_shipped(entry: MissionEntry) -> bool:
    return entry.id.startswith(f"{entry.game}/")


class OwnMissions(QObject):
    new_wanted = Signal(str)
    surprise_wanted = Signal(str)
    edit_wanted = Signal(str)
    printed_map_wanted = Signal(str)
    draft_picked = Signal(Draft)
    changed = Signal()

    def __init__(self, home: QWidget) -> None:
        super().__init__(home)
        self._home = home

    def add_button(self, tile: QWidget, entry: MissionEntry) -> None:
        """In the tile's top right corner."""
        button = basic.named(QToolButton(), f"Edit {entry.title}")
        button.setIcon(Look().icon("pencil"))
        button.setToolTip("Edit")
        button.setProperty("role", "on-picture")
        button.clicked.connect(
            lambda: self._menu(entry).popup(button.mapToGlobal(button.rect().bottomLeft()))
        )
        tile.setLayout(basic.column(basic.row(basic.STRETCH, button), basic.STRETCH, margin=6))

    def draft_row(self, draft: Draft) -> QWidget:
        row = QFrame()
        row.setProperty("role", "floating")
        words = basic.label(f'"{draft.title}" has changes that were not saved.')
        carry_on = basic.button("Carry on editing", partial(self.draft_picked.emit, draft), "primary")
        question = f'Discard the unsaved changes to "{draft.title}"?'
        discard = basic.button(
            "Discard", lambda: self._ask(question, "Discard", partial(drop_draft, draft.name))
        )
        layout = basic.row(6, words, discard, carry_on, margin=6)
        layout.setStretchFactor(words, 1)
        row.setLayout(layout)
        return row

    def _menu(self, entry: MissionEntry) -> QMenu:
        menu, remove = QMenu(self._home), partial(catalogue.remove_own, entry.id)
        menu.aboutToHide.connect(menu.deleteLater)
        menu.addAction("Edit", partial(self.edit_wanted.emit, entry.id))
        if is_own_copy(entry):
            question = f'Delete your copy of "{entry.title}", and go back to the one that we ship?'
            menu.addAction("Reset to the shipped mission…", partial(self._ask, question, "Reset", remove))
        elif not is_shipped(entry):
            menu.addAction(
                "Delete…", partial(self._ask, f'Delete "{entry.title}" for good?', "Delete", remove)
            )
        elif has_map(entry.game):
            menu.addAction("Enter the printed map", partial(self.printed_map_wanted.emit, entry.id))
        return menu

    def _ask(self, question: str, answer: str, deed: Callable[[], None]) -> None:
        basic.ask(self._home, question, {answer: partial(self._do, deed)})

    def _do(self, deed: Callable[[], None]) -> None:
        try:
            deed()
        except FlareboardError as error:
            basic.show_problem(self._home, str(error))
        self.changed.emit()
