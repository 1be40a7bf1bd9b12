"""Picking a picture: one of the game's, or one of the player's own."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QListWidgetItem, QWidget

from flareboard.files.own_pictures import (
    in_place_of,
    is_own_picture,
    keep_picture,
    own_and_usual,
    own_pictures,
)
from flareboard.ui.base.picture_paste import PasteAndDropFilter
from flareboard.ui.base.widgets import basic
from flareboard.ui.base.widgets.dialog import TaskDialog
from flareboard.ui.base.widgets.file_dialogs import choose_file
from flareboard.ui.dialogs.forms.field_editor import FieldEditor, FieldSpec
from flareboard.ui.dialogs.forms.simple import CONTROL_HEIGHT
from flareboard.ui.dialogs.forms.vocabulary import Vocabulary

_NAME = Qt.ItemDataRole.UserRole


def _title(vocabulary: Vocabulary, name: str) -> str:
    return "Your picture" if own_and_usual(name)[0] else vocabulary.label(name.rpartition("/")[2])


class PictureEditor(FieldEditor):
    span = 2

    def __init__(self, spec: FieldSpec) -> None:
        super().__init__(spec)
        self._name = ""
        self._button = basic.button("", self._pick, "field")
        self._button.setFixedHeight(CONTROL_HEIGHT)
        self._button.setIconSize(QSize(22, 22))
        self.show_control(self._button)

    def value(self) -> str:
        return self._name

    def set_value(self, value: str) -> None:
        self._name, game_art = value, self.vocabulary.game_art
        self._button.setIcon(game_art.icon(game_art.find(value or self.vocabulary.subject) or "icons/folder"))
        title = _title(self.vocabulary, value) if value else "The usual one"
        self._button.setText(basic.plain_caption(f" {title}"))
        self.changed.emit()

    def _pick(self) -> None:
        dialog = PictureDialog(self.vocabulary, self)
        dialog.picked.connect(self._choose)
        dialog.open()

    def _choose(self, name: str) -> None:
        usual = own_and_usual(self._name)[1] or self.vocabulary.subject
        self.set_value(in_place_of(usual, name) if is_own_picture(name) else name)


class PictureDialog(TaskDialog):
    picked = Signal(str)

    def __init__(self, vocabulary: Vocabulary, parent: QWidget) -> None:
        super().__init__("Pick a picture", parent, (780, 540))
        self.gallery = basic.gallery("Pictures", QSize(56, 56), QSize(104, 90))
        for name in (*own_pictures(), *vocabulary.game_art.gallery()):
            item = QListWidgetItem(vocabulary.game_art.icon(name), _title(vocabulary, name), self.gallery)
            item.setData(_NAME, name)
        self.gallery.itemClicked.connect(self._pick_item)
        self.gallery.itemActivated.connect(self._pick_item)
        search = basic.search_field()
        search.textChanged.connect(self._filter)
        own = basic.button("Use my own picture…", self._browse, "primary")
        paste = basic.button("Paste", PasteAndDropFilter(self, lambda paths: self._open(paths[0])).paste)
        usual = basic.button("The usual one", lambda: self._choose(""))
        foot = self.foot(usual, basic.button("Cancel", self.reject))
        self.setLayout(basic.column(basic.row(search, paste, own), self.gallery, foot, margin=14))

    def _filter(self, search: str) -> None:
        for row in range(self.gallery.count()):
            item = self.gallery.item(row)
            item.setHidden(search.casefold() not in item.text().casefold())

    def _browse(self) -> None:
        from flareboard.files.pictures import PATTERNS  # Pillow is slow to import.

        choose_file(self, "Your picture", f"Pictures ({PATTERNS})", self._open)

    def _open(self, path: Path) -> None:
        from flareboard.ui.base.webp import decode_webp  # Pillow is slow to import.

        self.message.clear()
        self.task_bar.start(
            "Opening the picture…", partial(keep_picture, path, webp_decoder=decode_webp), self._choose
        )

    def _pick_item(self, item: QListWidgetItem) -> None:
        self._choose(item.data(_NAME))

    def _choose(self, name: str) -> None:
        self.picked.emit(name)
        self.accept()
