"""The player's faces in all four turns, to pick one with a click."""

from collections.abc import Sequence

from PySide6.QtCore import QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QIcon, QTransform
from PySide6.QtWidgets import QListView, QListWidget, QListWidgetItem

from flareboard.games.zombicide.components import ZombicideBox
from flareboard.games.zombicide.editor.kit import TURNS
from flareboard.tools.tracing.zombicide.fingerprints import Likeness
from flareboard.ui.base import theme
from flareboard.ui.base.art import GameArt
from flareboard.ui.base.widgets import basic
from flareboard.ui.games.zombicide.editor.loose_faces import face_picture

_PICTURE, _CELL = 56, QSize(63, 82)


class FacePicker(QListWidget):
    """A row for each face, with its likeliest turn first."""

    picked = Signal(str, int)  # The face's id, and its quarter turns.

    def __init__(self, game_art: GameArt) -> None:
        super().__init__()
        self._game_art = game_art
        self._offered: list[Likeness] = []
        self.setAccessibleName("Your tile faces")
        self.setViewMode(QListView.ViewMode.IconMode)
        self.setMovement(QListView.Movement.Static)
        self.setIconSize(QSize(_PICTURE, _PICTURE))
        self.setGridSize(_CELL)
        self.setFont(theme.font(11))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setStyleSheet(f"QListView::item:selected {{ background: {theme.WARNING}; color: {theme.INK}; }}")
        self.itemSelectionChanged.connect(self._on_selected)

    def offer(self, box: ZombicideBox, ranked: Sequence[Likeness], chosen: tuple[str, int] | None) -> None:
        order = list(dict.fromkeys(each.face for each in ranked))
        self._offered = sorted(ranked, key=lambda each: order.index(each.face))
        with QSignalBlocker(self):
            self.clear()
            for _, face_id, turns in self._offered:
                self.addItem(item := self._item(box, face_id, turns))
                if (face_id, turns) == chosen:
                    self.setCurrentItem(item)

    def _item(self, box: ZombicideBox, face_id: str, turns: int) -> QListWidgetItem:
        picture = face_picture(self._game_art, box.faces[face_id], _PICTURE * self.devicePixelRatioF())
        icon, name = QIcon(), box.face_label(face_id).removesuffix(" (yours)")
        for mode in (QIcon.Mode.Normal, QIcon.Mode.Selected):  # Untinted, to compare with the page.
            icon.addPixmap(picture.transformed(QTransform().rotate(90 * turns)), mode)
        item = QListWidgetItem(icon, name)
        item.setSizeHint(_CELL)
        item.setData(Qt.ItemDataRole.AccessibleTextRole, name + TURNS[turns])
        item.setToolTip(basic.plain_tip(name + TURNS[turns]))
        return item

    def _on_selected(self) -> None:
        for item in self.selectedItems():
            _, face_id, turns = self._offered[self.row(item)]
            self.picked.emit(face_id, turns)
