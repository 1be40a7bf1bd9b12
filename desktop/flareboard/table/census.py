"""The check that no card or miniature has been created or lost."""

from collections import Counter

from flareboard.table.play import AnyPlay
from flareboard.table.state import PILES


def discrepancies(play: AnyPlay) -> list[str]:
    return [*_card_discrepancies(play), *_piece_discrepancies(play)]


def _card_discrepancies(play: AnyPlay) -> list[str]:
    found = []
    for deck_id, deck in play.state.decks.items():
        counted = Counter(card for pile in PILES for card in deck.pile(pile))
        counted.update(held.card for _, held in play.state.held_cards(deck_id))
        counted.subtract(deck.manifest)
        found += [f"{deck_id}: {surplus:+} {card}" for card, surplus in counted.items() if surplus]
        in_hands = sum(piece.unnamed.count(deck_id) for piece in play.state.pieces.values())
        if in_hands != deck.unnamed:
            found.append(f"{deck_id}: {in_hands - deck.unnamed:+} unnamed")
    return found


def _piece_discrepancies(play: AnyPlay) -> list[str]:
    in_game = Counter(piece.kind for piece in play.state.pieces.values())
    return [
        f"{kind}: {number} in the game, {owned} in the box"
        for kind, number in in_game.items()
        if (owned := play.box.piece_kinds[kind].count) is not None and number > owned
    ]
