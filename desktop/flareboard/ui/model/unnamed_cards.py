"""How a real card that has not been named is shown and offered, alike in every game."""

from collections.abc import Iterator, Sequence

from flareboard.table.free_hand import DiscardUnnamed
from flareboard.table.play import AnyPlay
from flareboard.table.steps import AnyAction
from flareboard.table.unnamed import NameCard
from flareboard.ui.base.cards import CardFace
from flareboard.ui.model.commands import Command, Offer

UNNAMED_TITLE = "Not named yet"


def card_back(play: AnyPlay, deck_id: str) -> CardFace:
    deck = play.box.decks[deck_id]
    text = "A real card on your table. Say what it is only when it matters."
    return CardFace(UNNAMED_TITLE, deck.art or deck_id, text, deck.name)


def naming_command_id(holder: str, deck: str) -> str:
    """The command that a click on a card back presses."""
    return f"name/{holder}/{deck}"


def naming_commands(play: AnyPlay, legal: Sequence[AnyAction]) -> Iterator[Command]:
    """A hidden command for each card back, and one button for them all, which a question does without."""
    offers = []
    for action in legal:
        if isinstance(action, NameCard):
            back, holder = card_back(play, action.deck), play.name_of(play.piece(action.piece))
            offers.append(offer := Offer(action, f"{holder}: {back.kicker}", art=back.art))
            yield Command(
                naming_command_id(action.piece, action.deck), offer.label, back.art, [offer], hidden=True
            )
    if offers:
        hint = "Say what one of your real cards is."
        is_asking = all(action.any_time for action in legal)
        yield Command("name", "Name a card", "icons/cards", offers, hint, "which one?", hidden=is_asking)


def discarding_commands(play: AnyPlay) -> Iterator[Command]:
    """In the Tracker and Free hand, a click on a card back discards it."""
    for piece in play.state.pieces.values():
        for deck in dict.fromkeys(piece.unnamed):
            offer = Offer(DiscardUnnamed(piece.id, deck), "Discard")
            yield Command(naming_command_id(piece.id, deck), offer.label, "", [offer], hidden=True)
