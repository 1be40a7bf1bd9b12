"""Lists a file's earlier versions, and says what restoring each would change."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QListWidget, QPlainTextEdit, QWidget

from flareboard.errors import FlareboardError
from flareboard.files.versions import Version
from flareboard.ui.base.widgets import basic
from flareboard.ui.base.widgets.dialog import Dialog

_LIST_WIDTH = 300


def _caption(version: Version) -> str:
    what = "Unsaved, discarded" if version.is_unsaved else "Until"
    return f"{what} {version.replaced:%d %b %Y, %H:%M:%S}"


class VersionsDialog(Dialog):
    """`describe` gives a line for each change. It and `restore` may raise FlareboardError, which is shown."""

    def __init__(
        self,
        subject: str,
        versions: Sequence[Version],
        describe: Callable[[Version], Sequence[str]],
        restore: Callable[[Version], object],
        parent: QWidget | None,
    ) -> None:
        super().__init__("Earlier versions", parent, (820, 460))
        self._versions, self._describe, self._restore = versions, describe, restore
        self.list = basic.named(QListWidget(), "Earlier versions")
        self.list.setFixedWidth(_LIST_WIDTH)
        self.list.addItems([_caption(version) for version in versions])
        self.changes = basic.named(QPlainTextEdit(readOnly=True), "What restoring it would change")
        self.changes.setTabChangesFocus(True)
        self.restore_button = basic.button("Restore this version", self._restore_picked, "primary")
        title = basic.label(f"Earlier versions of {subject}", 18, bold=True)
        left = basic.column(basic.heading("Newest first"), self.list)
        right = basic.column(basic.heading("Restoring it would change"), self.changes)
        note = basic.label("What you have now stays in this list, so you can come back.", role="muted")
        foot = basic.row(note, basic.button("Cancel", self.reject), self.restore_button, grow=note)
        self.setLayout(basic.column(title, basic.row(left, right, spacing=16), foot, spacing=12, margin=16))
        self.list.setCurrentRow(0)
        self.list.currentRowChanged.connect(self._show_picked)
        self._show_picked()

    def _show_picked(self) -> None:
        if not self._versions:
            self._refuse("There is no earlier version yet. One is kept whenever you save a change.")
            return
        try:
            lines = self._describe(self._versions[self.list.currentRow()])
        except FlareboardError as error:
            self._refuse(f"This version cannot be restored. {error}")
        else:
            self.changes.setPlainText("\n".join(lines) or "Nothing: it is the same as what you have now.")
            self.restore_button.setEnabled(True)

    def _restore_picked(self) -> None:
        try:
            self._restore(self._versions[self.list.currentRow()])
        except FlareboardError as error:
            self.changes.setPlainText(f"Not restored. {error}")
        else:
            self.accept()

    def _refuse(self, reason: str) -> None:
        self.changes.setPlainText(reason)
        self.restore_button.setEnabled(False)
