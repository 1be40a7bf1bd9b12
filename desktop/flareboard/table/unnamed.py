"""Lazy evaluation of real cards: one that is drawn stays unnamed until the rules need to know it.

Its holder lists only its deck. The deck counts it as gone, while its pool lists all that it could be.
"""

from collections.abc import Iterator
from typing import ClassVar

from flareboard.table.autopilot import Advice
from flareboard.table.events import Event
from flareboard.table.play import AnyPlay
from flareboard.table.state import Held, Piece
from flareboard.table.steps import Action, AnyAction, Step

UNNAMED = ""  # In place of a card's id, where an action or a view speaks of such a card.


def deal(play: AnyPlay, piece: Piece, deck_id: str, why: str = "") -> Held | None:
    """Draw a card for a piece. A real one comes back as UNNAMED. None if the deck has run out."""
    deck = play.state.decks[deck_id]
    is_told = play.was_told(f"draw {deck_id}")  # An earlier release's save may wait on this very draw.
    if play.state.settings.asks_late and not (deck.top or is_told):
        play.restock(deck_id)
        if deck.unseen:
            deck.unnamed += 1
            piece.unnamed.append(deck_id)
            play.tell(Event("note", f"{play.box.decks[deck_id].name}: a card is drawn", why))
            return Held(deck_id, UNNAMED)
    card = play.draw(deck_id, why)
    return None if card is None else play.give(piece, deck_id, card)


def backs(piece: Piece, deck_id: str = "") -> list[Held]:
    """A piece's unnamed cards, of one deck or of all."""
    return [Held(deck, UNNAMED) for deck in piece.unnamed if deck_id in ("", deck)]


def card_name(play: AnyPlay, held: Held) -> str:
    """As it reads inside a sentence."""
    if held.card == UNNAMED:
        return f"a card ({play.box.decks[held.deck].name})"
    return play.box.card(held.deck, held.card).name


def hand_on(giver: Piece, taker: Piece, deck_id: str) -> None:
    giver.unnamed.remove(deck_id)
    taker.unnamed.append(deck_id)


def name_card(play: AnyPlay, piece: Piece, deck_id: str, why: str = "") -> Held | None:
    """Find out what one unnamed card is, as a draw does. None if there is none, and in the Tracker."""
    if deck_id not in piece.unnamed or play.is_tracker:
        return None
    play.put_back_unnamed(piece, deck_id)
    deck = play.state.decks[deck_id]
    stacked, deck.top = deck.top, []  # They were put there after this card had left.
    card = play.draw(deck_id, why or play.name_of(piece))
    deck.top = stacked
    if card is None:
        return None
    held = play.give(piece, deck_id, card)
    play.after_naming(piece, held)
    return held


class NameCard(Action[AnyPlay], frozen=True):
    """Say what an unnamed card is. It costs nothing, and the card stays where it is."""

    any_time: ClassVar[bool] = True
    piece: str
    deck: str

    def refusal(self, play: AnyPlay) -> str | None:
        return None if self.deck in play.piece(self.piece).unnamed else "That card is not there."

    def run(self, play: AnyPlay) -> None:
        name_card(play, play.piece(self.piece), self.deck)


def naming_actions(*holders: Piece) -> list[AnyAction]:
    return [NameCard(piece.id, deck) for piece in holders for deck in dict.fromkeys(piece.unnamed)]


def naming_advice(play: AnyPlay, holder: Piece) -> Iterator[Advice[AnyAction]]:
    """The autopilot asks to see the cards that it is to decide about."""
    for deck in dict.fromkeys(holder.unnamed):
        what = f"Name {card_name(play, Held(deck, UNNAMED))}"
        yield Advice(NameCard(holder.id, deck), what, "The autopilot weighs only the cards that you name.")


class DealUnknowns(Step[AnyPlay], frozen=True):
    """With the real cards put away, luck decides whatever is still unknown."""

    def run(self, play: AnyPlay) -> None:
        pieces = play.state.pieces.values()
        play.then(*(NameCard(piece.id, deck) for piece in pieces for deck in piece.unnamed))
        play.deal_unknown_tokens()
