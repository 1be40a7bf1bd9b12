"""Saving, drafts, going back to an earlier version, and exporting."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from flareboard.errors import FlareboardError
from flareboard.files.disk import file_stem, is_there
from flareboard.files.tracings import Tracing
from flareboard.files.versions import Version
from flareboard.table.mission import Mission
from flareboard.table.setup import Setup, complete_choices
from flareboard.tools.editing.history import origin_at, read_for_editing
from flareboard.tools.editing.printed_map import cleared
from flareboard.tools.editing.session import Session
from flareboard.tools.targets import Target
from flareboard.ui.base.widgets import basic
from flareboard.ui.base.widgets.file_dialogs import write_chosen_file
from flareboard.ui.base.widgets.focus import commit_typing
from flareboard.ui.dialogs.sharing import share
from flareboard.ui.screens.editor.controller import EditorController
from flareboard.ui.screens.editor.debouncer import Debouncer
from flareboard.ui.screens.editor.sheet.page import render
from flareboard.ui.screens.editor.versions import describe_loss, show_versions

_ELSEWHERE = "Save elsewhere…"
_AS_A_DRAFT = "Keep as a draft"
_KEPT = "It stays under Earlier versions."


class SaveController(QObject):
    changed = Signal()

    def __init__(self, controller: EditorController, session: Session, screen: QWidget) -> None:
        super().__init__(screen)
        self.session: Session = session
        self._controller, self._screen = controller, screen
        self._draft_problem = ""
        self._debouncer = Debouncer(controller, self.keep_draft, self)
        controller.show_tracing(session.saved_tracing)
        controller.picture_changed.connect(self._debouncer.start)  # A slider fires many times a second.
        controller.committed.connect(self.keep_draft)
        controller.flags_changed.connect(self.keep_draft)
        controller.about_to_replace.connect(self._set_aside)

    @property
    def mission_to_save(self) -> Mission:
        return self.session.work(self._controller.mission)

    @property
    def is_saved(self) -> bool:
        return self.mission_to_save == self.session.saved and not self._controller.tracing.differs_from(
            self.session.saved_tracing
        )

    @property
    def status(self) -> str:
        session = self.session
        if not self.is_saved:
            return "The draft could not be kept" if self._draft_problem else "Not saved yet"
        if self.mission_to_save != self._controller.mission:
            return "Nothing placed yet"
        if session.shipped is None:
            return "Saved" if session.origin else "New mission"
        return "As shipped" if session.saved == session.shipped else "Saved as your copy"

    def keep_draft(self) -> None:
        """A failure is told once, since it would recur after every step."""
        had_failed = bool(self._draft_problem)
        self._write_draft()
        if self._draft_problem and not had_failed:
            news = f"No draft is being kept, so a crash would lose your changes.\n\n{self._draft_problem}"
            basic.ask(self._screen, news, {_ELSEWHERE: self.save_elsewhere})

    def confirm_leave(self, leave: Callable[[], object]) -> bool:
        """Whether the editor can be left now. If a draft cannot be kept, ask, and `leave` may follow."""
        commit_typing()
        self._write_draft()
        if self.is_saved or not self._draft_problem:
            return True
        answers: basic.Answers = {
            _ELSEWHERE: partial(self.save_elsewhere, leave),
            "Leave without saving": partial(self._abandon, leave),
        }
        basic.ask(self._screen.window(), f"Your changes are not saved.\n\n{self._draft_problem}", answers)
        return False

    def ask_to_leave(self, leave: Callable[[], object]) -> None:
        """Enter never puts a mission that cannot be played in the place of another."""
        if self.is_saved:
            leave()
            return
        self._controller.change("Put the layout back", self.mission_to_save)
        question = f'Save your changes to "{self.mission_to_save.title}"?'
        answers: dict[str, Callable[[], object]] = {
            "Save": lambda: self.save() and leave(),
            _AS_A_DRAFT: leave,
        }
        if self.session.origin and self._controller.document.problems:
            question += "\n\nIt cannot be played like this. A draft leaves the mission as it was."
            answers = {_AS_A_DRAFT: leave, **answers}
        answers["Discard"] = partial(self._abandon, leave)
        basic.ask(self._screen, question, answers)

    def save(self) -> bool:
        """Whether it went as asked. If not, the player is being told why."""
        self._sync_tracing()
        try:
            separate = self.session.save(self.mission_to_save)
        except FlareboardError as error:
            answers: basic.Answers = {_ELSEWHERE: self.save_elsewhere, "Try again": self.save}
            basic.ask(self._screen, f"The mission was not saved.\n\n{error}", answers)
            return False
        self.changed.emit()
        if separate:
            news = "Another window or program has changed this mission, so yours is saved as a separate one"
            basic.show_message(self._screen, "Two missions", f"{news}, {separate.name}. Both are kept.")
        return separate is None

    def save_elsewhere(self, then: Callable[[], object] = lambda: None) -> None:
        """`then` follows once it is saved."""

        def write(path: Path) -> None:
            if not is_there(path) or (other := origin_at(path)) == self.session.origin:
                self._save_as(path, then)
                return
            question = f"Save over {path.name}? This is what it holds:\n\n{describe_loss(other)}\n\n{_KEPT}"
            basic.confirm(self._screen, question, "Replace it", partial(self._save_as, path, then))

        write_chosen_file(self._screen, "Save elsewhere", self._file_name(".toml"), write)

    def clear_layout(self) -> None:
        blank = cleared(self._controller.document)
        self.session.cleared = self.mission_to_save, blank
        self._controller.replace_mission("Clear the layout", blank)

    def discard(self) -> None:
        self._controller.replace_mission("Discard changes", self.session.saved, self.session.saved_tracing)

    def ask_to_reset(self) -> None:
        if shipped := self.session.shipped:
            changes = describe_loss(self.session.origin, shipped, self._controller.mission)
            question = f"Go back to the mission that we ship?\n\n{changes}\n\n"
            reset = partial(self._go_back, "Reset to the shipped mission", shipped)
            basic.confirm(self._screen, f"{question}Yours stays under Earlier versions.", "Reset", reset)

    def show_versions(self) -> None:
        def restore(version: Version) -> None:
            earlier = read_for_editing(self.session.origin, version.path)
            if earlier.game != self.mission_to_save.game:
                raise FlareboardError("It is another game's mission. Restore it from the home screen.")
            self._go_back("Restore an earlier version", earlier)

        if path := self.session.path:
            mission = self._controller.mission
            show_versions(self._screen, mission.title, self.session.origin, path, mission, restore)

    def setup(self) -> Setup:
        """The mission with its default team. It must have no problems."""
        document = self._controller.document
        choices, _ = complete_choices(document.game, document.mission, document.box)
        return Setup(document.game, self.session.origin, document.mission, document.box, choices)

    def export_pack(self) -> None:
        share(self._controller.mission, self._controller.document.box, self._screen, self._controller.page)

    def export_sheet(self, suffix: str) -> None:
        write = partial(render, Target("mission", self.setup(), None))
        if path := write_chosen_file(self._screen, "Mission sheet", self._file_name(suffix), write):
            basic.show_message(self._screen, "Sheet made", f"The mission sheet is in {path}.")

    def _file_name(self, suffix: str) -> str:
        return file_stem(self._controller.mission.title) + suffix

    def _write_draft(self) -> None:
        self._debouncer.stop()
        self._sync_tracing()
        try:
            self.session.keep_draft(self.mission_to_save)
            self._draft_problem = ""
        except FlareboardError as error:
            self._draft_problem = str(error)
        self.changed.emit()

    def _sync_tracing(self) -> None:
        tracing, picture = self._controller.tracing, self._controller.picture
        self.session.drafter.tracing = tracing.with_opacity(picture.opacity) if picture else tracing

    def _save_as(self, path: Path, then: Callable[[], object]) -> None:
        self._sync_tracing()
        with basic.problems_shown(self._screen.window()):
            self.session.save_as(path, self.mission_to_save)
            self.changed.emit()
            then()

    def _go_back(self, label: str, mission: Mission) -> None:
        self._controller.replace_mission(label, mission, Tracing(self._controller.tracing.backdrop))
        self.session.cleared = None
        self.save()

    def _set_aside(self) -> None:
        with suppress(FlareboardError):  # Undo still has it, and a full disk must not bar the way out.
            self.session.set_aside(self.mission_to_save)

    def _abandon(self, leave: Callable[[], object]) -> None:
        self.discard()
        leave()
