"""Pictures that are pasted or dropped, as files, so that they are opened like any that is picked."""

from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

from PySide6.QtCore import QEvent, QMimeData, QObject, Qt
from PySide6.QtGui import QDropEvent, QImage, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QVBoxLayout, QWidget

from flareboard.errors import FlareboardError
from flareboard.files.disk import plain_os_errors
from flareboard.ui.base.widgets import basic

_HARDLY_COMPRESSED = 85  # Qt's "quality" of a PNG.


@cache
def _scratch() -> TemporaryDirectory[str]:
    return TemporaryDirectory(prefix="flareboard-")


def has_files(data: QMimeData) -> bool:
    return data.hasImage() or any(url.isLocalFile() for url in data.urls())


def files_in(data: QMimeData) -> list[Path]:
    """Raises FlareboardError if there are none."""
    if paths := [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]:
        return paths
    if not data.hasImage() or (image := QImage(data.imageData())).isNull():
        raise FlareboardError("There is no picture to paste. Copy one first.")
    with plain_os_errors(Path("The pasted picture"), "written"):
        path = Path(mkdtemp(dir=_scratch().name), "Pasted picture.png")
    if not image.save(str(path), None, _HARDLY_COMPRESSED):
        raise FlareboardError("The pasted picture could not be kept. Is the disk full?")
    return [path]


def drop_invitation(title: str, kinds: str, hints: Sequence[str], *buttons: QWidget) -> QVBoxLayout:
    """What a dialog shows until it has a picture, in the middle of its room."""
    heading = basic.label(title, 20, bold=True)
    of_files, advice = basic.label(kinds, role="muted"), basic.label("\n".join(hints), role="muted")
    for label in (heading, of_files, advice):
        label.setAlignment(Qt.AlignmentFlag.AlignCenter)
    choices = basic.row(basic.STRETCH, *buttons, basic.STRETCH)
    return basic.column(basic.STRETCH, heading, of_files, 10, choices, 28, advice, basic.STRETCH)


class PasteAndDropFilter(QObject):
    """Lets a dialog take files by drop and by Paste, wherever in it the keyboard is."""

    def __init__(self, dialog: QWidget, take: Callable[[list[Path]], object]) -> None:
        super().__init__(dialog)
        self._dialog, self._take = dialog, take
        dialog.setAcceptDrops(True)
        dialog.installEventFilter(self)
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusChanged.connect(self._follow_focus)

    def paste(self) -> None:
        self._open(QApplication.clipboard().mimeData())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if (
            isinstance(event, QKeyEvent)
            and event.matches(QKeySequence.StandardKey.Paste)
            and _holds_a_picture()
        ):
            event.accept()
            if kind == QEvent.Type.KeyPress and not event.isAutoRepeat():
                self.paste()
            return True
        if isinstance(event, QDropEvent) and has_files(event.mimeData()):
            event.acceptProposedAction()
            if kind == QEvent.Type.Drop:
                self._open(event.mimeData())
            return True
        return False

    def _follow_focus(self, before: QWidget | None, now: QWidget | None) -> None:
        if now and now.window() is self._dialog:
            now.installEventFilter(self)

    def _open(self, data: QMimeData | None) -> None:
        with basic.problems_shown(self._dialog):
            self._take(files_in(data or QMimeData()))


def _holds_a_picture() -> bool:
    """A spreadsheet copies a picture of its cells along with their text, and the text is what is meant."""
    data = QApplication.clipboard().mimeData()
    return data is not None and has_files(data) and (data.hasUrls() or not data.hasText())
