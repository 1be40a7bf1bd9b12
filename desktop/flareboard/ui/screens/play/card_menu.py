"""The context menu of a card, wherever one is shown at the table."""

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QMenu, QWidget

from flareboard.table.components import Component
from flareboard.ui.base.cards import CardFace
from flareboard.ui.model.match_controller import MatchController


def components_of(*faces: CardFace | None) -> list[Component]:
    """A card's back has none."""
    return [face.source.component for face in faces if face and face.source and face.source.component]


def pop_up_card_menu(controller: MatchController, parent: QWidget, face: CardFace | None, at: QPoint) -> None:
    menu = QMenu(parent)
    controller.menu_opening.emit(menu, components_of(face))
    if menu.isEmpty():
        menu.deleteLater()
    else:
        menu.aboutToHide.connect(menu.deleteLater)
        menu.popup(at)
