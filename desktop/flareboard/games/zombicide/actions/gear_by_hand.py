"""Equipment in the Tracker and in Free hand: it keeps to its slots, but is free, at any distance."""

from flareboard.games.zombicide.actions.trading import NO_SUCH_CARD, Arrange, card_at
from flareboard.games.zombicide.play import ZombicidePlay
from flareboard.games.zombicide.rules.inventory import ID_CARD, free_slot, held_in, slots_for, throw_away
from flareboard.table.free_hand import HandChange
from flareboard.table.state import Held, Pile

_PILES: tuple[Pile, ...] = ("pool", "discard", "top", "bottom")


class MoveGear(HandChange[ZombicidePlay], frozen=True):
    holder: str
    index: int
    receiver: str
    slot: str

    @property
    def change(self) -> Arrange:
        return Arrange(self.holder, self.index, self.receiver, self.slot)

    def refusal(self, play: ZombicidePlay) -> str | None:
        holder = play.piece(self.holder)
        held = card_at(holder, self.index)
        return self.change.why_no_fit(play, holder, held, play.piece(self.receiver)) if held else NO_SUCH_CARD

    def run(self, play: ZombicidePlay) -> None:
        self.logged(play, self.change.move_card(play))


class DiscardGear(HandChange[ZombicidePlay], frozen=True):
    holder: str
    index: int

    def refusal(self, play: ZombicidePlay) -> str | None:
        return None if card_at(play.piece(self.holder), self.index) else NO_SUCH_CARD

    def run(self, play: ZombicidePlay) -> None:
        holder = play.piece(self.holder)
        held = holder.cards[self.index]
        throw_away(play, holder, held)
        for loose in (each for each in holder.cards if not each.slot):  # The Tracker stows nothing.
            loose.slot = free_slot(play, holder, loose) or ""
        self.logged(play, f"{play.name_of(holder)} discards {play.gear(held).name}")


class AddGear(HandChange[ZombicidePlay], frozen=True):
    """Put a card from its pile in an empty slot. If they hold an unnamed card of that pile, this is it."""

    survivor: str
    deck: str
    card: str
    slot: str

    def refusal(self, play: ZombicidePlay) -> str | None:
        if self._source(play) is None:
            return NO_SUCH_CARD
        is_taken = self.slot != ID_CARD and held_in(play.piece(self.survivor), self.slot)
        if is_taken or self.slot not in slots_for(play, Held(self.deck, self.card)):
            return f"The {play.box.equipment[self.card].name} needs an empty slot that takes it."
        return None

    def _source(self, play: ZombicidePlay) -> Pile | None:
        return next((pile for pile in _PILES if self.card in play.state.decks[self.deck].pile(pile)), None)

    def run(self, play: ZombicidePlay) -> None:
        survivor = play.piece(self.survivor)
        if self.deck in survivor.unnamed:
            play.put_back_unnamed(survivor, self.deck)
        held = play.give(survivor, self.deck, self.card, self.slot, self._source(play) or "pool")
        self.logged(play, f"{play.name_of(survivor)} gets {play.gear(held).name}")
