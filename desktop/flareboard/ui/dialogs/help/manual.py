"""The player's guide and the pages that it links, read without a browser or a network."""

import re
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QImage, QTextDocument
from PySide6.QtWidgets import QWidget

from flareboard.files.resources import DOCS
from flareboard.ui.base import theme
from flareboard.ui.base.sizes import size_to_fit
from flareboard.ui.base.widgets import basic
from flareboard.ui.dialogs.help.markdown_style import anchor_of, blocks
from flareboard.ui.dialogs.help.reference import ReferenceDialog

_LINK = re.compile(r"(?P<picture>!?)\[(?P<words>[^\]]*)\]\((?P<file>[^)#\s]*)(?P<topic>#[^)]*)?\)")
_PICTURE = QTextDocument.ResourceType.ImageResource.value
_BESIDE_PICTURE = 300  # The list of topics, and the margins.


class _Visit(NamedTuple):
    path: Path
    scrolled: int


class ManualDialog(ReferenceDialog):
    def __init__(self, page: str, parent: QWidget) -> None:
        super().__init__("Help", "", theme.ACCENT, parent)
        size_to_fit(self, 1100, 700)  # Wide enough for a picture of the window to be read.
        self._path = DOCS / page
        self._history: list[_Visit] = []
        self.back = basic.button("Back", self._go_back)
        self.side.insertWidget(0, self.back)
        self.page.anchorClicked.connect(self._follow)
        self._show_page()

    def _follow(self, link: QUrl) -> None:
        if not link.isLocalFile():  # Markdown makes a link of any address that is written out.
            return
        self._history.append(_Visit(self._path, self.page.verticalScrollBar().value()))
        self._path = Path(link.toLocalFile())
        self._show_page()
        for block in blocks(self.page.document()):
            if block.blockFormat().headingLevel() and anchor_of(block) == link.fragment():
                self.scroll_to(block)

    def _go_back(self) -> None:
        self._path, scrolled = self._history.pop()
        self._show_page()
        self.page.verticalScrollBar().setValue(scrolled)

    def _show_page(self) -> None:
        self._pictures: dict[str, Path] = {}
        markdown = _LINK.sub(self._offline, self._path.read_text(encoding="utf-8"))
        self.setWindowTitle(markdown.partition("\n")[0].lstrip("# "))
        self.page.setFocus()  # Or a disabled Back would pass it to the list, which picks its first topic.
        self.back.setEnabled(bool(self._history))
        self.show_markdown(markdown)
        document = self.page.document()
        for name, path in self._pictures.items():
            document.addResource(_PICTURE, QUrl(name), self._fitted(path))
            document.markContentsDirty(0, document.characterCount())

    def _offline(self, link: re.Match[str]) -> str:
        """Only what we ship stays a link or a picture. Anything else becomes plain words."""
        page, words = self._path, link["words"]
        target = (page.parent / link["file"]).resolve() if link["file"] else page
        if target.is_file() and link["picture"]:
            name = f"picture-{len(self._pictures)}"  # Qt would read a real address again, at full size.
            self._pictures[name] = target
            return f"![{words}]({name})"
        if target.is_file() and target.suffix == ".md":
            return f"[{words}]({target.as_uri()}{link['topic'] or ''})"
        return words

    def _fitted(self, path: Path) -> QImage:
        picture, ratio = QImage(str(path)), self.devicePixelRatio()
        width = round(min(picture.width(), self.width() - _BESIDE_PICTURE) * ratio)
        fitted = picture.scaledToWidth(width, Qt.TransformationMode.SmoothTransformation)
        fitted.setDevicePixelRatio(ratio)
        return fitted
