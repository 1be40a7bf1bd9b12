"""The home screen's ways to edit a mission, go back to an earlier version, and resume an unsaved draft."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QFrame, QPushButton, QToolButton, QWidget

from flareboard.errors import FlareboardError
from flareboard.files import catalogue
from flareboard.files.catalogue import MissionEntry, load_mission
from flareboard.files.drafts import Draft
from flareboard.files.versions import Version, earlier_versions, restore_version
from flareboard.tools.editing.history import destination, lost_missions, origin_at, read_for_editing
from flareboard.tools.editing.kits import has_map
from flareboard.tools.editing.session import discard_draft
from flareboard.ui.base.art import GameArt
from flareboard.ui.base.widgets import basic
from flareboard.ui.screens.editor.launcher import EditorLauncher
from flareboard.ui.screens.editor.versions import describe_loss, show_versions

_MenuItems = Iterable[tuple[str, Callable[[], object]]]


def is_own_copy(entry: MissionEntry) -> bool:
    return entry.path == catalogue.own_copy_path(entry.id)


def is_shipped(entry: MissionEntry) -> bool:
    return entry.id.startswith(f"{entry.game}/")


def _has_versions(entry: MissionEntry) -> bool:
    with suppress(FlareboardError):
        return bool(earlier_versions(catalogue.own_copy_path(entry.id) if is_shipped(entry) else entry.path))
    return False


class OwnMissions(QObject):
    changed = Signal()

    def __init__(self, home: QWidget, editor: EditorLauncher) -> None:
        super().__init__(home)
        self._home, self._editor = home, editor

    def add_buttons(self, tile: QWidget, entry: MissionEntry) -> None:
        """In the tile's top corners."""
        edit = self._menu_button("pencil", "Edit", entry.title, partial(self._edit_menu, entry))
        corners = basic.row(basic.STRETCH, edit)
        if is_own_copy(entry) or _has_versions(entry):
            back = self._menu_button("undo", "Versions", entry.title, partial(self._ways_back, entry))
            back.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
            corners.insertWidget(0, back)
        tile.setLayout(basic.column(corners, basic.STRETCH, margin=6))

    def deleted_button(self, game_id: str, entries: Iterable[MissionEntry]) -> QPushButton | None:
        """The way to the missions that no longer have a tile."""
        if not (lost := list(lost_missions(game_id, {entry.path for entry in entries}))):
            return None
        answers = [
            (basic.plain_caption(title), partial(self._show_versions, title, origin_at(path), path))
            for title, path in lost
        ]
        button = basic.button(
            "Deleted missions", lambda: self._pop_up(button, answers), "quiet", GameArt().icon("trash")
        )
        return button

    def draft_row(self, draft: Draft) -> QWidget:
        row = QFrame()
        row.setProperty("role", "floating")
        words = basic.label(f'"{draft.title}" has changes that were not saved.')
        carry_on = basic.button("Carry on editing", partial(self._editor.resume, draft), "primary")
        place = "Earlier versions" if draft.origin else "Deleted missions"
        question = f'Discard the unsaved changes to "{draft.title}"?\n\nThey stay under {place}.'
        discard = basic.button(
            "Discard", lambda: self._ask(question, "Discard", partial(discard_draft, draft))
        )
        row.setLayout(basic.row(6, words, discard, carry_on, margin=6, grow=words))
        return row

    def _menu_button(self, icon: str, text: str, title: str, items: Callable[[], _MenuItems]) -> QToolButton:
        button = basic.named(QToolButton(), f"{text} {title}")
        button.setText(text)
        button.setIcon(GameArt().icon(icon))
        button.setToolTip(text)
        button.setProperty("role", "on-picture")
        button.clicked.connect(lambda: self._pop_up(button, items()))
        return button

    def _pop_up(self, button: QWidget, items: _MenuItems) -> None:
        basic.pop_up(self._home, basic.below(button), items)

    def _edit_menu(self, entry: MissionEntry) -> _MenuItems:
        yield "Edit", partial(self._editor.edit, entry.id)
        if (
            is_shipped(entry)
            and not is_own_copy(entry)
            and has_map(entry.game)
            and load_mission(entry.id).is_printed
        ):
            yield "Enter the printed map", partial(self._editor.enter_printed_map, entry.id)
        yield from self._ways_back(entry)
        if not is_shipped(entry):
            yield "Delete…", partial(self._ask_to_delete, entry)

    def _ways_back(self, entry: MissionEntry) -> _MenuItems:
        if is_own_copy(entry):
            yield "Reset to the shipped mission…", partial(self._ask_to_reset, entry)
        if _has_versions(entry):
            yield (
                "Earlier versions…",
                partial(self._show_versions, entry.title, entry.id, destination(entry.id)),
            )

    def _ask_to_reset(self, entry: MissionEntry) -> None:
        changes = describe_loss(entry.id, catalogue.shipped_missions(entry.game).get(entry.id))
        question = (
            f'Go back to "{entry.title}" as we ship it?\n\n{changes}\n\nYours stays under Earlier versions.'
        )
        self._ask(question, "Reset", partial(catalogue.remove_own, entry.id))

    def _ask_to_delete(self, entry: MissionEntry) -> None:
        question = (
            f"Delete this?\n\n{describe_loss(entry.id)}\n\nIt can be brought back from Deleted missions."
        )
        self._ask(question, "Delete", partial(catalogue.remove_own, entry.id))

    def _show_versions(self, title: str, origin: str, path: Path) -> None:
        def restore(version: Version) -> None:
            restore_version(path, version)
            self.changed.emit()

        present = None
        with suppress(FlareboardError):
            present = read_for_editing(origin)
        show_versions(self._home, title, origin, path, present, restore)

    def _ask(self, question: str, answer: str, action: Callable[[], None]) -> None:
        basic.confirm(self._home, question, answer, partial(self._do, action))

    def _do(self, action: Callable[[], None]) -> None:
        with basic.problems_shown(self._home):
            action()
        self.changed.emit()
