"""What putting a card down somewhere does and costs, alike on the page and on the dashboards."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from flareboard.games.zombicide.actions.free_hand import SetLeader
from flareboard.games.zombicide.actions.gear_by_hand import DiscardGear, MoveGear
from flareboard.games.zombicide.actions.trading import Arrange, Discard, HandOver, is_paid_for
from flareboard.games.zombicide.play import ZombicidePlay
from flareboard.games.zombicide.rules.inventory import (
    ATTACHED,
    BACKPACK,
    SLOTS,
    attaches,
    empty_backpack_slots,
    free_slot,
    held_in,
    is_equipped,
)
from flareboard.games.zombicide.rules.turn import current_turn, why_unaffordable
from flareboard.table.state import Held, Piece
from flareboard.table.steps import AnyAction
from flareboard.ui.base.cards import CardFace

# Besides the slots, a card can be put down on these.
DISCARD_PILE = "discard-pile"
BEST_SLOT = ""


class Place(NamedTuple):
    """A slot, or something in one that can be picked up."""

    rect: QRectF
    survivor: str
    slot: str
    card_index: int | None = None
    scientist: str | None = None
    card: CardFace | None = None
    unnamed: str = ""  # The deck of a card back that lies there.

    def holds_same(self, other: "Place") -> bool:
        own = (self.survivor, self.card_index, self.scientist)
        return self.card is not None and own == (other.survivor, other.card_index, other.scientist)


def card_at(places: Sequence[Place], point: QPointF) -> Place | None:
    """The topmost, where `places` are listed from the bottom up."""
    return next((place for place in reversed(places) if place.card and place.rect.contains(point)), None)


def backs_by_slot(survivor: Piece) -> dict[str, str]:
    """Unnamed cards fill the backpack from its far end. Each is known by its deck."""
    return dict(zip(reversed(empty_backpack_slots(survivor)), survivor.unnamed, strict=False))


def move_of(play: ZombicidePlay, lifted: Place, target: Place, *, by_hand: bool) -> AnyAction | None:
    """The rules may yet refuse it."""
    is_trade, slot = target.survivor != lifted.survivor, target.slot.removeprefix(ATTACHED)
    if lifted.card_index is None:
        if not is_trade or slot == DISCARD_PILE:
            return None
        return (SetLeader if by_hand else HandOver)(str(lifted.scientist), target.survivor)
    if slot == DISCARD_PILE:
        return (DiscardGear if by_hand else Discard)(lifted.survivor, lifted.card_index)
    held = play.piece(lifted.survivor).cards[lifted.card_index]
    if is_trade and slot == BEST_SLOT:
        slot = free_slot(play, play.piece(target.survivor), held) or BACKPACK[-1]
    if slot == BEST_SLOT or (not is_trade and slot == held.slot):
        return None
    return (MoveGear if by_hand else Arrange)(lifted.survivor, lifted.card_index, target.survivor, slot)


def outcome_of(play: ZombicidePlay, move: AnyAction) -> str:
    """A legal move in a few words, with its price."""
    match move:
        case MoveGear():
            return _arrangement(play, move.change)
        case Arrange():
            return f"{_arrangement(play, move)}: {_price_between(play, move.holder, move.receiver)}"
        case HandOver():
            price = _price_between(play, str(play.piece(move.scientist).owner), move.receiver)
            return f"{play.name_of(play.piece(move.receiver))} leads: {price}"
        case SetLeader():
            return f"{play.name_of(play.piece(str(move.leader)))} leads"
    return "Discard: free" if isinstance(move, Discard) else "Discard"


def price_of_changes(play: ZombicidePlay, partner: Piece | None) -> str:
    """Of the next one, among the active Survivor's own cards or with this partner."""
    if is_paid_for(play, partner):
        return "paid for" if current_turn(play).arranging == "paid" else "free"
    return "no Actions left" if why_unaffordable(play) else "1 Action"


def _price_between(play: ZombicidePlay, *survivors: str) -> str:
    partners = (play.piece(each) for each in survivors if each != current_turn(play).survivor)
    return price_of_changes(play, next(partners, None))


def _arrangement(play: ZombicidePlay, change: Arrange) -> str:
    held, receiver = play.piece(change.holder).cards[change.index], play.piece(change.receiver)
    if there := held_in(receiver, change.slot) if change.slot in SLOTS else None:
        return f"{'Attach to' if attaches(play, held, there) else 'Swap with'} the {play.gear(there).name}"
    if change.holder != change.receiver:
        return f"Give to {play.name_of(receiver)}"
    works = is_equipped(play, Held(held.deck, held.card, change.slot))
    return "Equip" if works else "Put in the backpack"
