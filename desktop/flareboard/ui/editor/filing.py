"""Saving, drafts, going back to an earlier version, and exporting."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, QRectF, Signal
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QWidget

from flareboard.errors import FlareboardError
from flareboard.files.disk import file_stem
from flareboard.files.drafts import Backdrop
from flareboard.table.setup import Setup, complete_choices
from flareboard.tools.editing.session import Session
from flareboard.tools.targets import Target
from flareboard.ui.box.sharing import share
from flareboard.ui.editor.desk import Desk, Picture
from flareboard.ui.editor.lull import Lull
from flareboard.ui.scene.picture import encoded
from flareboard.ui.widgets import basic
from flareboard.ui.widgets.saving import write_chosen_file

_ELSEWHERE = "Save elsewhere…"


class Filing(QObject):
    changed = Signal()

    def __init__(self, desk: Desk, session: Session, screen: QWidget) -> None:
        super().__init__(screen)
        self.session: Session = session
        self._desk, self._screen = desk, screen
        self._draft_problem = ""
        self._lull = Lull(desk, self.keep_draft, self)
        if kept := session.drafter.backdrop:
            desk.set_picture(Picture(QImage.fromData(kept.jpeg), QRectF(*kept.place), kept.opacity))
        self._drafted_picture = desk.picture
        desk.picture_changed.connect(self._lull.start)  # A slider changes the picture many times a second.
        desk.settled.connect(self.keep_draft)

    @property
    def is_saved(self) -> bool:
        return self._desk.mission == self.session.saved

    @property
    def status(self) -> str:
        session = self.session
        if not self.is_saved:
            return "The draft could not be kept" if self._draft_problem else "Not saved yet"
        if session.shipped is None:
            return "Saved" if session.origin else "New mission"
        return "As shipped" if session.saved == session.shipped else "Saved as your copy"

    def keep_draft(self) -> None:
        """A failure is told once, since it would recur after every step."""
        was_in_trouble = bool(self._draft_problem)
        self._write_draft()
        if self._draft_problem and not was_in_trouble:
            news = f"No draft is being kept, so a crash would lose your changes.\n\n{self._draft_problem}"
            basic.ask(self._screen, news, {_ELSEWHERE: self.save_elsewhere})

    def holds_back(self, leave: Callable[[], object]) -> bool:
        """Whether work would be lost by leaving. If so, the player is asked, and `leave` may follow."""
        self._write_draft()
        if self.is_saved or not self._draft_problem:
            return False
        answers: dict[str, Callable[[], object]] = {
            _ELSEWHERE: lambda: self.save_elsewhere() and leave(),
            "Leave without saving": partial(self._abandon, leave),
        }
        basic.ask(self._screen.window(), f"Your changes are not saved.\n\n{self._draft_problem}", answers)
        return True

    def save(self) -> bool:
        """Whether it went as asked. If not, the player is being told why."""
        try:
            separate = self.session.save(self._desk.mission)
        except FlareboardError as error:
            answers = {_ELSEWHERE: self.save_elsewhere, "Try again": self.save}
            basic.ask(self._screen, f"The mission was not saved.\n\n{error}", answers)
            return False
        self.changed.emit()
        if separate:
            news = "Another window or program has changed this mission, so yours is saved as a separate one"
            basic.show_message(self._screen, "Two missions", f"{news}, {separate.name}. Both are kept.")
        return separate is None

    def save_elsewhere(self) -> bool:
        write = partial(self.session.save_as, mission=self._desk.mission)
        path = write_chosen_file(self._screen, "Save elsewhere", self._file_name(".toml"), write)
        self.changed.emit()
        return path is not None

    def discard(self) -> None:
        self._desk.change("Discard changes", self.session.saved)

    def reset(self) -> None:
        if shipped := self.session.shipped:
            self._desk.change("Reset to the shipped mission", shipped)
            self.save()

    def setup(self) -> Setup:
        """The mission with its default team. It must have no problems."""
        document = self._desk.document
        choices, _ = complete_choices(document.game, document.mission, document.box)
        return Setup(document.game, self.session.origin, document.mission, document.box, choices)

    def export_pack(self) -> None:
        share(self._desk.mission, self._desk.document.box, self._screen)

    def export_sheet(self, suffix: str) -> None:
        from flareboard.ui.sheet import render  # It imports the window, which imports the editor.

        write = partial(render, Target("mission", self.setup(), None))
        if path := write_chosen_file(self._screen, "Mission sheet", self._file_name(suffix), write):
            basic.show_message(self._screen, "Sheet made", f"The mission sheet is in {path}.")

    def _file_name(self, suffix: str) -> str:
        return file_stem(self._desk.mission.title) + suffix

    def _write_draft(self) -> None:
        self._lull.stop()
        if (picture := self._desk.picture) is not self._drafted_picture:
            self._drafted_picture = picture
            self.session.drafter.backdrop = _as_backdrop(picture) if picture else None
        try:
            self.session.keep_draft(self._desk.mission)
            self._draft_problem = ""
        except FlareboardError as error:
            self._draft_problem = str(error)
        self.changed.emit()

    def _abandon(self, leave: Callable[[], object]) -> None:
        self.discard()
        leave()


def _as_backdrop(picture: Picture) -> Backdrop:
    rect = picture.rect
    place = rect.x(), rect.y(), rect.width(), rect.height()
    return Backdrop(encoded(picture.image, "JPEG"), place, picture.opacity)
