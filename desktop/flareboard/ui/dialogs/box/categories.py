"""The groups that My box lists: each deck, and each section of the box that is no deck."""

from collections.abc import Iterator
from typing import NamedTuple

import msgspec

from flareboard.table.components import Box, Card, Component, Die, PieceKind
from flareboard.table.game import AnyGame
from flareboard.table.templates import Worded
from flareboard.tools.box_editing import Key
from flareboard.tools.box_table import DOES, BoxTable
from flareboard.ui.base.labels import wording_of
from flareboard.ui.dialogs.forms.field_types import field_types_in
from flareboard.ui.dialogs.forms.vocabulary import Vocabulary

# These say what a component is to the rules, so they are copied and never edited.
_FIXED_FIELDS = frozenset({"source", "deck", "section", "side", "tokens"})
_WORDS_AND_PICTURE = ("name", "art", "text")


class Category(NamedTuple):
    title: str
    section: str
    deck: str
    keys: list[Key]
    is_table: bool = False  # Otherwise each of its components has a form.

    @property
    def id(self) -> tuple[str, str]:
        return self.section, self.deck


def categories(vocabulary: Vocabulary) -> list[Category]:
    """Figures first, then decks, then the rest."""
    box, found = vocabulary.box, []
    for section, components in sorted(box.sections(), key=lambda each: each[0] in Box.__struct_fields__):
        loose = dict(components)
        for deck_id, deck in box.decks.items():
            if deck.section == section:
                cards = box.cards(deck_id)
                keys = [Key(section, card) for card in cards]
                found.append(Category(deck.name, section, deck_id, keys, is_table=True))
                loose = {key: component for key, component in loose.items() if key not in cards}
        if loose and section not in wording_of(vocabulary.game_art.game_id).unlisted:
            is_table = any(isinstance(each, Card | PieceKind) for each in loose.values())
            keys = [Key(section, key) for key in loose]
            found.append(Category(vocabulary.label(section), section, "", keys, is_table))
    return sorted(found, key=lambda category: (not _holds_figures(category, box), not category.deck))


def _holds_figures(category: Category, box: Box) -> bool:
    kinds = (key.within(box) for key in category.keys)
    return any(isinstance(kind, PieceKind) and kind.side != "token" for kind in kinds)


def table_columns(table: BoxTable, game_id: str) -> list[str]:
    """Numbers before other figures. Pictures, drawings and what is rarely used are left to the form."""
    if "drawing" in table.columns:
        return ["name", "count", "text"]
    usual = [each for each in table.columns if not wording_of(game_id).caption(table.kind, each).rare]
    first = [each for each in usual if each in ("name", "count", DOES)]
    figures = [each for each in usual if each not in (*first, *_WORDS_AND_PICTURE, "source")]
    kinds = {each: field_types_in(table.kind)[each].kind for each in figures}
    return [*first, *sorted(figures, key=lambda each: (kinds[each] is not int, kinds[each] is bool)), "text"]


def stat_fields(kind: type[Component]) -> list[str]:
    return [name for name in field_types_in(kind) if name not in (*_FIXED_FIELDS, *_WORDS_AND_PICTURE)]


def recipes(game: AnyGame, vocabulary: Vocabulary, deck: str) -> list[Card]:
    """The game's starting points for a card of this deck, or else the deck's own cards."""
    box = vocabulary.box
    own_cards = list(box.cards(deck).values())
    cards = game.card_recipes(box, deck) or own_cards
    if cards == own_cards:
        cards = [*cards, *_text_only(vocabulary, box.decks[deck].section)]
    section = box.decks[deck].section
    shares_its_section = sum(other.section == section for other in box.decks.values()) > 1
    return [msgspec.structs.replace(card, deck=deck) if shares_its_section else card for card in cards]


def _text_only(vocabulary: Vocabulary, section: str) -> list[Card]:
    """A card with no effect, if this kind of card can do without."""
    kind = field_types_in(type(vocabulary.box))[section].parts[1].kind
    required = [name for name, field_type in field_types_in(kind).items() if field_type.required]
    return [kind(name="Only text, resolved by hand")] if required == ["name"] else []


def additions(
    game: AnyGame, vocabulary: Vocabulary, category: Category, like: Key
) -> Iterator[tuple[str, Component]]:
    """What a new component in this category can start as, each with its line in the menu."""
    if model := like.within(vocabulary.box):
        has_picture = vocabulary.game_art.find(like.id) or isinstance(model, Die)
        art = model.art or (like.id if has_picture else "")
        yield f"A copy of {model.name}", msgspec.structs.replace(model, name=f"{model.name} 2", art=art)
    if category.deck and not isinstance(model, Worded):  # Otherwise a card is typed into the table.
        listed = vocabulary.box.cards(category.deck).values()
        yield from (
            (card.name, card) for card in recipes(game, vocabulary, category.deck) if card not in listed
        )
