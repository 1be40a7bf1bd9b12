"""Cards that are a photo and nothing more, until the player says what they do."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import count
from typing import Any

from msgspec.structs import replace

from flareboard.errors import FlareboardError
from flareboard.table.card_lines import CardLines
from flareboard.table.components import Box, Card
from flareboard.table.game import AnyGame
from flareboard.table.line_drafts import draft_of
from flareboard.table.meanings import WHOLE_CARD
from flareboard.table.phrases import NOTHING, figures_of
from flareboard.table.wording import counted
from flareboard.tools.told_cards import CardTeller, Told

_NUMBERED = re.compile(r".* photo \d+")


def decks_for_photos(game: AnyGame, box: Box) -> list[str]:
    """Those whose cards are drawn, and can then be told in words."""
    return [deck for deck in box.decks if game.common_lines(deck) and deck not in game.face_up_decks]


def photo_cards(game: AnyGame, box: Box, deck: str, pictures: Sequence[str]) -> list[Card]:
    """A new card for each picture that the deck does not have yet."""
    blank, cards = _placeholder(game, box, deck), box.cards(deck).values()
    names, arts = {card.name for card in cards}, {card.art for card in cards if card.count}
    numbered = (f"{box.decks[deck].name} photo {number}" for number in count(1))
    unused = (name for name in numbered if name not in names)
    new = (art for picture in pictures if (art := picture + WHOLE_CARD) not in arts)
    return [replace(blank, name=next(unused), art=art, source="yours", untold=True) for art in new]


def told_photo(teller: CardTeller, photo: Told, like: Card, name: str = "") -> Told:
    """The photo's card, doing what another does. It keeps a name that the player has given it."""
    card: Any = replace(photo.card, **figures_of(like), name=teller.words(like), untold=False)
    card = card.as_new()
    if not name and not _NUMBERED.fullmatch(photo.card.name):
        return Told(photo.id, replace(card, name=photo.card.name, art=photo.card.art))
    return Told(photo.id, replace(card, name=teller.unused_name(name or card.name), art=photo.card.art))


def untold_notes(box: Box) -> Iterator[str]:
    for deck, kind in box.decks.items():
        untold = [card for card in box.cards(deck).values() if card.untold and card.count]
        if untold:
            yield (
                f"{kind.name}: you have yet to tell {counted(len(untold), 'photographed card')}. "
                "In a simulation each does nothing, or what the deck's example does where figures are needed."
            )


def _placeholder(game: AnyGame, box: Box, deck: str) -> Card:
    """A card that does nothing, or the deck's example where the rules need figures, as of a boss."""
    lines = CardLines.of_deck(box, deck)
    assert lines
    example: Card | None = draft_of(lines, game.common_lines(deck)[0]).card
    assert example
    try:
        blank = lines.read(NOTHING)
    except FlareboardError:
        blank = type(example)(name=NOTHING, deck=example.deck)
    with suppress(FlareboardError):
        CardTeller(game, box, deck).amendment(Told("blank", blank))
        return replace(example, **figures_of(blank))
    return example
