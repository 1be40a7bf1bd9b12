"""Saving, drafts, going back to an earlier version, and exporting."""

import re
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QObject, QRectF, Signal
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QFileDialog, QWidget

from flareboard.errors import FlareboardError
from flareboard.files.drafts import Backdrop
from flareboard.table.setup import Setup, complete_choices
from flareboard.tools.editing.session import Session
from flareboard.tools.targets import Target
from flareboard.ui.box.sharing import share
from flareboard.ui.editor.desk import Desk, Picture
from flareboard.ui.editor.lull import Lull
from flareboard.ui.scene.picture import encoded
from flareboard.ui.widgets import basic


class Filing(QObject):
    changed = Signal()

    def __init__(self, desk: Desk, session: Session, screen: QWidget) -> None:
        super().__init__(screen)
        self.session: Session = session
        self._desk, self._screen = desk, screen
        self._draft_problem = ""
        self._lull = Lull(desk, self.keep_draft, self)
        if kept := session.backdrop:
            desk.set_picture(Picture(QImage.fromData(kept.jpeg), QRectF(*kept.place), kept.opacity))
        self._drafted_picture = desk.picture
        desk.picture_changed.connect(self._lull.start)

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
        self._lull.stop()
        if (picture := self._desk.picture) is not self._drafted_picture:
            self._drafted_picture, self.session.backdrop = picture, _as_backdrop(picture) if picture else None
        problem = ""
        try:
            self.session.keep_draft(self._desk.mission)
        except FlareboardError as error:
            problem = str(error)
            if not self._draft_problem:
                basic.show_problem(self._screen, f"No draft is being kept. {problem}")
        self._draft_problem = problem
        self.changed.emit()

    def save(self) -> bool:
        return self._told("The mission was not saved.", lambda: self.session.save(self._desk.mission))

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

        stem = "-".join(re.findall(r"\w+", self._desk.mission.title.lower())) or "mission"
        kind = f"{suffix[1:].upper()} (*{suffix})"
        name, _ = QFileDialog.getSaveFileName(
            self._screen, "Mission sheet", str(Path.home() / f"{stem}{suffix}"), kind
        )
        path = Path(name if name.lower().endswith(suffix) else name + suffix)
        if name and self._told(
            "The sheet was not made.", lambda: render(Target("mission", self.setup(), None), path)
        ):
            basic.show_message(self._screen, "Sheet made", f"The mission sheet is in {path}.")

    def _told(self, failure: str, work: Callable[[], None]) -> bool:
        try:
            work()
        except FlareboardError as error:
            basic.show_problem(self._screen, f"{failure} {error}")
            return False
        self.changed.emit()
        return True


def _as_backdrop(picture: Picture) -> Backdrop:
    rect = picture.rect
    place = rect.x(), rect.y(), rect.width(), rect.height()
    return Backdrop(encoded(picture.image, "JPEG"), place, picture.opacity)
