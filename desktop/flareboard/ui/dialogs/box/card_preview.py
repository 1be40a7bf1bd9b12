"""Any component as a card, the way that the game's own table would show it."""

from contextlib import suppress

from msgspec.structs import replace

from flareboard.files.boxes import game_named, shipped_box
from flareboard.files.catalogue import shipped_missions
from flareboard.table.components import Box, Card, Component, DeckKind, Die, PieceKind, TrackKind
from flareboard.table.events import CardRef
from flareboard.table.play import AnyPlay
from flareboard.table.setup import complete_choices
from flareboard.table.state import Piece
from flareboard.tools.box_editing import Key
from flareboard.ui.base.art import GameArt, die_art
from flareboard.ui.base.cards import CardFace, source_note
from flareboard.ui.base.labels import wording_of
from flareboard.ui.dialogs.box.categories import Category
from flareboard.ui.model.game_view import AnyView

_FACES_IN_A_ROW = 6


def art_of(game_art: GameArt, box: Box, key: Key, component: Component, deck: str = "") -> str:
    if isinstance(component, Die):
        return die_art(box, key.id)
    if isinstance(component, PieceKind):
        return game_art.of_kind(key.id, component)
    own = component.art or key.id
    return own if game_art.find(own) or not deck else box.decks[deck].art or deck


class CardPreviewer:
    """A view reads its cards from a table, so this keeps one laid out, with any box put beside it."""

    def __init__(self, view: AnyView) -> None:
        self._view, game_id = view, view.game_art.game_id
        self._game, box = game_named(game_id), shipped_box(game_id)
        self._mission = next(iter(shipped_missions(game_id).values()))
        self._choices, _ = complete_choices(self._game, self._mission, box)
        self._state = self._game.lay_out(self._mission, box, self._choices)
        self._state.settings.rulings = {each.id: next(iter(each.readings)) for each in self._game.rulings}

    def face(self, box: Box, key: Key, component: Component, category: Category) -> CardFace:
        deck = category.deck
        # A view may look for what only a real piece has, such as a weapon in its hand.
        with suppress(LookupError, StopIteration, ValueError):
            if isinstance(component, Card) and deck:
                return self._view.card_face(self._play(box), CardRef(deck, key.id))
            if isinstance(component, PieceKind):
                piece = Piece(key.id, key.id, health=component.health)
                return self._view.piece_card(self._play(box, piece), piece)
        art = art_of(self._view.game_art, box, key, component, deck)
        face = CardFace(
            component.name, art, component.text, category.title, source=source_note(self._game.id, component)
        )
        if isinstance(component, Die):
            faces = tuple(die_art(box, key.id, each) for each in component.faces)
            starts = range(0, len(faces), _FACES_IN_A_ROW)
            return replace(face, rows=tuple(("", faces[at : at + _FACES_IN_A_ROW]) for at in starts))
        if isinstance(component, PieceKind) and component.health:
            caption = wording_of(self._game.id).caption(type(component), "health").label  # Or "Armor".
            return replace(face, stats=((caption, str(component.health)),))
        return replace(face, stats=_figures(box, key, component))

    def _play(self, box: Box, *guests: Piece) -> AnyPlay:
        """With the `guests` on its table, since a view may look a piece up by its id."""
        state = replace(self._state, pieces={each.id: each for each in guests} | self._state.pieces)
        play: AnyPlay = self._game.play_type(state, box, self._mission, self._choices)
        return play


def _figures(box: Box, key: Key, component: Component) -> tuple[tuple[str, str], ...]:
    if isinstance(component, DeckKind):
        return (("Cards", str(len(box.full_deck(key.id)))),)
    if isinstance(component, TrackKind) and component.high is not None:
        return (("From", str(component.low)), ("To", str(component.high)))
    return ()
