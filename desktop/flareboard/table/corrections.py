"""Fits a game in progress to a component that has been corrected under it."""

from collections import Counter

from flareboard.table.components import Amendment, Box, Card, Component, DeckKind, PieceKind, TrackKind
from flareboard.table.play import AnyPlay
from flareboard.table.state import Deck, Pile

_PILES_TO_THIN: tuple[Pile, ...] = ("pool", "discard", "aside", "bottom", "top")


def component_in(box: Box, amendment: Amendment) -> Component | None:
    component: Component | None = getattr(box, amendment.section).get(amendment.id)
    return component


def can_be_fitted(component: Component | None) -> bool:
    """Whether `fit_table` knows what follows from it. It cannot lay a tile again, for one."""
    return isinstance(component, PieceKind | Card | TrackKind)


def clash(play: AnyPlay, amendment: Amendment, corrected: Box) -> str | None:
    """Why the table as it lies could not go on with the corrected box."""
    old, new = component_in(play.box, amendment), component_in(corrected, amendment)
    if isinstance(new, PieceKind) and (pieces := play.state.pieces_of(amendment.id)):
        if new.count is not None and new.count < len(pieces):
            return f"This game is using {len(pieces)} of {new.name}, so the box cannot have only {new.count}."
        if isinstance(old, PieceKind) and (old.side != new.side or bool(old.health) != bool(new.health)):
            return f"{new.name} is in this game, so it cannot change sides, or gain or lose all its health."
    if isinstance(new, Card) and isinstance(old, Card) and old.deck != new.deck:
        return f"{new.name} cannot move to another deck during a game."
    if isinstance(new, DeckKind) and not (isinstance(old, DeckKind) and old.section == new.section):
        return "A deck cannot be added or replaced during a game."
    return None


def fit_table(play: AnyPlay, amendment: Amendment, old: Component | None) -> None:
    """Bring the table into line with `play.box`, in which the component used to be `old`."""
    new, state = component_in(play.box, amendment), play.state
    if isinstance(new, PieceKind) and isinstance(old, PieceKind):
        _keep_wounds(play, amendment.id, (new.health or 0) - (old.health or 0))
    if isinstance(new, Card):
        for deck_id, deck in state.decks.items():
            if play.box.decks[deck_id].section == amendment.section and new.deck in ("", deck_id):
                _recount(deck, amendment.id, old.count if isinstance(old, Card) else 0, new.count)
    if isinstance(new, TrackKind) and (old is None or amendment.id in state.tracks):
        value = max(new.low, state.tracks.get(amendment.id, new.low))
        state.tracks[amendment.id] = value if new.high is None else min(value, new.high)


def _keep_wounds(play: AnyPlay, kind: str, gained: int) -> None:
    """A correction neither fells a piece nor revives one."""
    for piece in play.state.pieces_of(kind):
        if piece.health:
            piece.health = max(1, piece.health + gained)


def _recount(deck: Deck, card: str, old_count: int, new_count: int) -> None:
    """Copies that are held or in play stay, and a card that set-up left out stays out."""
    if new_count == old_count:
        return
    manifest = Counter(deck.manifest)
    while old_count <= manifest[card] < new_count:
        deck.put(card, "pool")
        manifest[card] += 1
    for pile in map(deck.pile, _PILES_TO_THIN):
        while manifest[card] > new_count and card in pile:
            pile.remove(card)
            manifest[card] -= 1
    deck.manifest = dict(+manifest)
