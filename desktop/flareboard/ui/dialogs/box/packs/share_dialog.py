"""Choosing what of My box goes into a box pack."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QCheckBox, QLineEdit, QWidget

from flareboard.files.box_packs import LONGEST_TITLE
from flareboard.files.disk import file_stem
from flareboard.files.packs import SUFFIX
from flareboard.tools.box_sharing.parts import own_parts, share_parts
from flareboard.ui.base.widgets import basic
from flareboard.ui.base.widgets.dialog import TaskDialog
from flareboard.ui.base.widgets.file_dialogs import write_chosen_file
from flareboard.ui.dialogs.box.packs.parts_tree import PartsTree

_USUAL_TITLE = "My box"
_ABOUT = "Your missions and components, with their pictures. Untick what should stay out."
_EMPTY = "There is nothing to share yet. Correct a component in My box, or make a mission."


class ShareDialog(TaskDialog):
    def __init__(self, parent: QWidget) -> None:
        """Raises FlareboardError if a My box file is damaged."""
        parts = own_parts()
        super().__init__("Share my box", parent, (720, 600), "No pack was made. ")
        self._parts = parts
        self.title = basic.named(QLineEdit(_USUAL_TITLE, maxLength=LONGEST_TITLE), "Title")
        self.tree = PartsTree(parts)
        self.pages = QCheckBox("Include the pages that missions were traced from")
        self.pages.setEnabled(any(part.page for part in parts))
        self._make = basic.button("Make the pack…", self._write, "primary")
        self.setLayout(
            basic.column(
                basic.label("Share my box", 18, bold=True),
                basic.label(_ABOUT if parts else _EMPTY, role="muted"),
                basic.row(basic.label("Title", wrap=False), self.title),
                self.tree,
                self.pages,
                self.foot(basic.button("Close", self.reject), self._make),
                margin=16,
                grow=self.tree,
            )
        )
        self.title.returnPressed.connect(self._make.click)
        self.tree.ticked.connect(self._refresh)
        self.task_bar.busy_changed.connect(self._refresh)
        self._refresh()
        self.title.selectAll()

    def _write(self) -> None:
        title = self.title.text().strip() or _USUAL_TITLE
        write_chosen_file(self, "Share my box", file_stem(title) + SUFFIX, partial(self._start, title))

    def _start(self, title: str, path: Path) -> None:
        write = partial(
            share_parts, path, title, self.tree.chosen, self._parts, with_pages=self.pages.isChecked()
        )
        done = f"{path.name} is made. Another owner drops it on Flareboard's window."
        self.say("")
        self.task_bar.start(
            "Packing…", lambda report: write(progress=report), lambda _: self.say(done, "good")
        )

    def _refresh(self) -> None:
        self._make.setEnabled(bool(self.tree.chosen) and not self.task_bar.is_busy)
