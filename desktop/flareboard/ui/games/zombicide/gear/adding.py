"""The menu of an empty slot in the Tracker and Free hand: the cards that could lie there."""

from functools import partial
from typing import cast

from PySide6.QtWidgets import QMenu, QWidget

from flareboard.games.zombicide.actions.gear_by_hand import AddGear
from flareboard.games.zombicide.components import Ambush, ZombicideBox
from flareboard.table.free_hand import DiscardUnnamed
from flareboard.ui.base.widgets.basic import plain_caption
from flareboard.ui.games.zombicide.gear.moves import Place
from flareboard.ui.model.match_controller import MatchController


def adding_menu(controller: MatchController, place: Place, parent: QWidget) -> QMenu:
    """A card back offers its own pile only."""
    menu, box = QMenu(parent), cast(ZombicideBox, controller.play.box)
    menu.aboutToHide.connect(menu.deleteLater)
    for deck in [place.unnamed] if place.unnamed else box.decks:
        cards = {card_id: card for card_id, card in box.equipment.items() if card.deck == deck}
        additions = [
            addition
            for card_id, card in sorted(cards.items(), key=lambda entry: entry[1].name)
            if not isinstance(card.effect, Ambush)
            if not controller.match.refusal(addition := AddGear(place.survivor, deck, card_id, place.slot))
        ]
        pile = menu.addMenu(plain_caption(box.decks[deck].name)) if additions and not place.unnamed else menu
        for addition in additions:
            card = cards[addition.card]
            entry = pile.addAction(
                controller.game_art.icon(card.art or addition.card), plain_caption(card.name)
            )
            entry.triggered.connect(partial(controller.adjust, addition))
    if place.unnamed:
        menu.addSeparator()
        discard = DiscardUnnamed(place.survivor, place.unnamed)
        menu.addAction("Discard it").triggered.connect(partial(controller.adjust, discard))
    return menu
