"""Reorganize and Trade. One Action pays for any number of changes with one partner."""

from flareboard.games.zombicide.actions.base import TurnAction
from flareboard.games.zombicide.components import Attachment, Rations
from flareboard.games.zombicide.play import ZombicidePlay
from flareboard.games.zombicide.rules.experience import gain_xp
from flareboard.games.zombicide.rules.inventory import (
    ATTACHED,
    BODY,
    HANDS,
    ID_CARD,
    SLOTS,
    attaches,
    free_slot,
    held_in,
    is_last_air,
    is_loaded,
    put_in,
    slots_for,
    take_out,
    throw_away,
    why_kept,
)
from flareboard.games.zombicide.rules.turn import current_turn, spend_action, why_unaffordable
from flareboard.table.events import Event
from flareboard.table.state import Held, Piece

NO_SUCH_CARD = "That card is not there."


def card_at(piece: Piece, index: int) -> Held | None:
    return piece.cards[index] if 0 <= index < len(piece.cards) else None


def is_paid_for(play: ZombicidePlay, partner: Piece | None) -> bool:
    turn = current_turn(play)
    if partner is None:
        return turn.arranging != "no"
    return turn.arranging == "paid" and turn.partner in (None, partner.id)


def _partner(survivor: Piece, *involved: Piece) -> Piece | None:
    return next((piece for piece in involved if piece is not survivor), None)


def why_no_trade(play: ZombicidePlay, survivor: Piece, *involved: Piece) -> str | None:
    partner = _partner(survivor, *involved)
    if any(piece is not survivor and piece is not partner for piece in involved):
        return f"It is {play.name_of(survivor)}'s Turn, so a Trade must be with them."
    if partner and partner not in play.survivors(survivor.at):
        return f"{play.name_of(partner)} is not a Survivor in {play.name_of(survivor)}'s Zone."
    return None if is_paid_for(play, partner) else why_unaffordable(play)


def _pay(play: ZombicidePlay, survivor: Piece, *involved: Piece) -> str:
    """Returns the reason for the log."""
    turn, partner = current_turn(play), _partner(survivor, *involved)
    paid_already = is_paid_for(play, partner)
    if not paid_already:
        spend_action(play)
        turn.arranging = "paid"
    if partner:
        turn.partner = partner.id
    return "free" if paid_already else f"1 Action to {'Trade' if partner else 'Reorganize'}"


def _where_it_goes(play: ZombicidePlay, held: Held) -> str:
    effect, best = play.gear(held).effect, slots_for(play, held)[0]
    if isinstance(effect, Attachment):
        return f"it attaches to {effect.ammo.title()} weapons, or lies in the backpack"
    if best in HANDS + BODY:
        return f"it works in a {'hand' if best in HANDS else 'Body slot'}, or lies in the backpack"
    return "it takes no slot" if best == ID_CARD else "it lies in the backpack"


class Arrange(TurnAction, frozen=True):
    """Move a card to a slot. It attaches to a weapon there that takes it, and swaps with anything else."""

    holder: str
    index: int
    receiver: str
    slot: str

    def objection(self, play: ZombicidePlay, survivor: Piece) -> str | None:
        holder, receiver = play.piece(self.holder), play.piece(self.receiver)
        if (held := card_at(holder, self.index)) is None:
            return NO_SUCH_CARD
        return why_no_trade(play, survivor, holder, receiver) or self.why_no_fit(play, holder, held, receiver)

    def why_no_fit(self, play: ZombicidePlay, holder: Piece, held: Held, receiver: Piece) -> str | None:
        name, there = play.gear(held).name, self._occupant(receiver)
        if holder is receiver and held.slot in (self.slot, ATTACHED + self.slot):
            return f"The {name} is already there."
        if there and attaches(play, held, there):
            is_full = is_loaded(receiver, self.slot)
            return f"The {play.gear(there).name} is already loaded." if is_full else None
        if self.slot not in slots_for(play, held):
            return f"The {name} does not go in that slot: {_where_it_goes(play, held)}."
        if there and self._swap_slot(play, holder, held, there) is None:
            return f"There is no room for the {play.gear(there).name} that lies there."
        stays_worn = holder is receiver and self.slot.startswith("body") and held.slot.startswith("body")
        loses_air = is_last_air(play, holder, held) or (there and is_last_air(play, receiver, there))
        return "An Oxygen Tank cannot be taken off outdoors." if loses_air and not stays_worn else None

    def _occupant(self, receiver: Piece) -> Held | None:
        return held_in(receiver, self.slot) if self.slot in SLOTS else None

    def _swap_slot(self, play: ZombicidePlay, holder: Piece, held: Held, displaced: Held) -> str | None:
        return held.slot if held.slot in slots_for(play, displaced) else free_slot(play, holder, displaced)

    def perform(self, play: ZombicidePlay, survivor: Piece) -> None:
        holder, receiver = play.piece(self.holder), play.piece(self.receiver)
        why = _pay(play, survivor, holder, receiver)
        play.tell(Event("note", self.move_card(play), why, [receiver.id]))

    def move_card(self, play: ZombicidePlay) -> str:
        """Returns the line for the log."""
        holder, receiver = play.piece(self.holder), play.piece(self.receiver)
        held, there = holder.cards[self.index], self._occupant(receiver)
        place = "ID Card" if self.slot == ID_CARD else self.slot.partition("-")[0].replace("pack", "backpack")
        if there and attaches(play, held, there):
            place = play.gear(there).name
            put_in(receiver, take_out(holder, held), ATTACHED + self.slot)
        elif there and (swap_slot := self._swap_slot(play, holder, held, there)):
            moved, displaced = take_out(holder, held), take_out(receiver, there)
            put_in(receiver, moved, self.slot)
            put_in(holder, displaced, swap_slot)
        else:
            put_in(receiver, take_out(holder, held), self.slot)
        return f"{play.gear(held).name} goes to {play.name_of(receiver)}'s {place}"


class HandOver(TurnAction, frozen=True):
    """Trade a Scientist to another Leader."""

    scientist: str
    receiver: str

    def objection(self, play: ZombicidePlay, survivor: Piece) -> str | None:
        scientist, receiver = play.piece(self.scientist), play.piece(self.receiver)
        if scientist.kind not in play.box.scientists or scientist.owner is None:
            return f"{play.name_of(scientist)} has no Leader to Trade with."
        if scientist.owner == receiver.id:
            return f"{play.name_of(receiver)} already leads {play.name_of(scientist)}."
        return why_no_trade(play, survivor, play.piece(scientist.owner), receiver)

    def perform(self, play: ZombicidePlay, survivor: Piece) -> None:
        scientist, receiver = play.piece(self.scientist), play.piece(self.receiver)
        why = _pay(play, survivor, play.piece(str(scientist.owner)), receiver)
        scientist.owner = receiver.id
        text = f"{play.name_of(receiver)} now leads {play.name_of(scientist)}"
        play.tell(Event("note", text, why, [receiver.id, scientist.id]))


class Discard(TurnAction, frozen=True):
    """Free, and open to any Survivor on the board."""

    holder: str
    index: int

    def objection(self, play: ZombicidePlay, survivor: Piece) -> str | None:
        holder = play.piece(self.holder)
        held = card_at(holder, self.index) if holder in play.survivors() else None
        return why_kept(play, holder, held) if held else NO_SUCH_CARD

    def perform(self, play: ZombicidePlay, survivor: Piece) -> None:
        holder = play.piece(self.holder)
        held = holder.cards[self.index]
        throw_away(play, holder, held)
        text = f"{play.name_of(holder)} discards {play.gear(held).name}"
        play.tell(Event("note", text, pieces=[holder.id]))


class Consume(TurnAction, frozen=True):
    """Discard rations for their XP. Free."""

    index: int

    def objection(self, play: ZombicidePlay, survivor: Piece) -> str | None:
        if (held := card_at(survivor, self.index)) is None:
            return NO_SUCH_CARD
        return None if isinstance(play.gear(held).effect, Rations) else "That card cannot be eaten."

    def perform(self, play: ZombicidePlay, survivor: Piece) -> None:
        held = survivor.cards[self.index]
        gear = play.gear(held)
        assert isinstance(gear.effect, Rations)
        current_turn(play).begun = True
        throw_away(play, survivor, held)
        gain_xp(play, survivor, gear.effect.xp, gear.name)
