"""Changes to the dashboards, in words, for the bar and for a card's menu."""

from flareboard.games.zombicide.actions.trading import Arrange, Consume, Discard, HandOver
from flareboard.games.zombicide.play import ZombicidePlay
from flareboard.games.zombicide.rules.inventory import BACKPACK, ID_CARD, attaches, free_slot, held_in
from flareboard.games.zombicide.rules.turn import current_turn
from flareboard.table.state import Held
from flareboard.ui.games.zombicide.sprites import art_of
from flareboard.ui.model.commands import Offer

GearChange = Arrange | HandOver | Discard | Consume


def holder_of(play: ZombicidePlay, change: Arrange | Discard | Consume) -> str:
    return current_turn(play).survivor if isinstance(change, Consume) else change.holder


def card_of(play: ZombicidePlay, change: Arrange | Discard | Consume) -> Held:
    return play.piece(holder_of(play, change)).cards[change.index]


def worth_listing(play: ZombicidePlay, change: GearChange) -> bool:
    """Leaves out the many moves that differ only in which slot of a kind they fill."""
    active = current_turn(play).survivor
    if not isinstance(change, Arrange):
        return not isinstance(change, Discard) or change.holder == active
    if active not in (change.holder, change.receiver):
        return False
    held, receiver = card_of(play, change), play.piece(change.receiver)
    there = held_in(receiver, change.slot) if change.slot != ID_CARD else None
    if there and attaches(play, held, there):
        return True
    best = free_slot(play, receiver, held)
    if change.holder != change.receiver:
        return change.slot == best
    if held.slot in BACKPACK:
        return change.slot not in BACKPACK and (change.slot == best or best in (*BACKPACK, None))
    return change.slot == next((slot for slot in BACKPACK if not held_in(receiver, slot)), None)


def listing_order(change: GearChange) -> tuple[bool, bool]:
    """A Survivor's own changes, then Trades, and discards last, where a slip is least likely."""
    is_trade = isinstance(change, HandOver) or (
        isinstance(change, Arrange) and change.holder != change.receiver
    )
    return isinstance(change, Discard), is_trade


def gear_offer(play: ZombicidePlay, change: GearChange) -> Offer:
    if isinstance(change, HandOver):
        scientist = play.piece(change.scientist)
        label = f"{play.name_of(scientist)} follows {play.name_of(play.piece(change.receiver))}"
        return Offer(change, label, art=art_of(play, scientist))
    held = card_of(play, change)
    gear = play.gear(held)
    if isinstance(change, Arrange):
        label = _arrangement(play, change, held)
    else:
        label = f"{'Eat' if isinstance(change, Consume) else 'Discard'} {gear.name}"
    return Offer(change, label, art=gear.art or held.card)


def _arrangement(play: ZombicidePlay, change: Arrange, held: Held) -> str:
    holder, receiver = play.piece(change.holder), play.piece(change.receiver)
    active, name = current_turn(play).survivor, play.gear(held).name
    card = name if holder.id == active else f"{play.name_of(holder)}'s {name}"
    there = held_in(receiver, change.slot) if change.slot != ID_CARD else None
    if there and attaches(play, held, there):
        whose = "" if receiver.id == active else f"{play.name_of(receiver)}'s "
        return f"Attach {card} to {whose}{play.gear(there).name}"
    if holder is not receiver:
        return f"Take {card}" if receiver.id == active else f"Give {card} to {play.name_of(receiver)}"
    if change.slot in BACKPACK:
        return f"Put {card} in the backpack"
    return f"Equip {card} in place of {play.gear(there).name}" if there else f"Equip {card}"
