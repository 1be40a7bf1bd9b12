"""A deck's photographed cards side by side, to pick the one that is in the player's hand."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QSize
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QListWidgetItem, QWidget

from flareboard.table.components import Card
from flareboard.ui.base.art import GameArt
from flareboard.ui.base.widgets import basic
from flareboard.ui.base.widgets.dialog import Dialog

_SIDE = 190


class PhotoGallery(Dialog):
    def __init__(
        self, cards: Mapping[str, Card], game_art: GameArt, pick: Callable[[str], object], parent: QWidget
    ) -> None:
        super().__init__("Which one is it?", parent, (1240, 720))
        self._ids, self._pick = list(cards), pick
        self.photos = basic.gallery("Photographed cards", QSize(_SIDE, _SIDE), QSize(_SIDE + 8, _SIDE + 28))
        pixels = round(_SIDE * self.devicePixelRatioF())
        for card in cards.values():
            QListWidgetItem(QIcon(game_art.pixmap(card.art, pixels, pixels)), card.name, self.photos)
        self.photos.itemClicked.connect(self._choose)
        self.photos.itemActivated.connect(self._choose)
        foot = basic.row(basic.STRETCH, basic.button("Cancel", self.reject))
        self.setLayout(basic.column(self.photos, foot, margin=14))

    def _choose(self, item: QListWidgetItem) -> None:
        if self.isVisible():  # Where one click activates, both signals come.
            self.accept()
            self._pick(self._ids[self.photos.row(item)])
