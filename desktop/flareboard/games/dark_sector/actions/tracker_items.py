"""The Tracker's items and ammo: given, fired, reloaded, handed on and dropped, named or not."""

from collections.abc import Iterator
from itertools import count

from msgspec import to_builtins
from msgspec.structs import replace

from flareboard.games.dark_sector.components import Item
from flareboard.games.dark_sector.play import SectorPlay
from flareboard.games.dark_sector.rules.chapters import CheckVictory
from flareboard.games.dark_sector.rules.inventory import hand_over, receive, use_up
from flareboard.games.dark_sector.rules.orders import reloadable_copy
from flareboard.games.dark_sector.rules.outcomes import applying
from flareboard.games.dark_sector.rules.support import Reload
from flareboard.games.dark_sector.state import INSTALLED
from flareboard.table.components import Amendment
from flareboard.table.free_hand import HandChange
from flareboard.table.state import Held, Pile
from flareboard.table.unnamed import hand_on

ITEMS = "items"
_OFF_THE_TABLE: tuple[Pile, ...] = ("pool", "discard", "aside", "top", "bottom")


class GiveItem(HandChange[SectorPlay], frozen=True):
    """Without `item` it stays unnamed. With `names` it replaces one of the holder's unnamed items."""

    holder: str
    item: Item | None = None
    names: bool = False
    new_card: Amendment | None = None  # The item under its id in My box, if the game lacks it.

    def refusal(self, play: SectorPlay) -> str | None:
        play.piece(self.holder)
        deck = play.state.decks[self.item.deck if self.item else ITEMS]
        is_left = any(map(deck.pile, _OFF_THE_TABLE)) if self.item else deck.unseen
        return None if is_left else "Every card of that deck is in use."

    def run(self, play: SectorPlay) -> None:
        holder = play.piece(self.holder)
        if self.item is None:
            play.state.decks[ITEMS].unnamed += 1
            holder.unnamed.append(ITEMS)
        else:
            if self.names and holder.unnamed:
                play.put_back_unnamed(holder, holder.unnamed[0])
            if self.new_card:
                _amend(play, self.new_card)
            card = _known_as(play, self.item)
            receive(play, holder, self.item.deck, card, _pile_with(play, self.item.deck, card))
        self.logged(
            play, f"{play.name_of(holder)} gets {f'the {self.item.name}' if self.item else 'an item'}"
        )


def _known_as(play: SectorPlay, item: Item) -> str:
    """The id of this item in the box, which gains it if need be."""
    if known := next((card for card, each in play.box.items.items() if each == item), None):
        return known
    card = next(each for each in (f"told-item-{number}" for number in count(1)) if each not in play.box.items)
    _amend(play, Amendment("items", card, to_builtins(item)))
    return card


def _amend(play: SectorPlay, amendment: Amendment) -> None:
    play.state.amendments.append(amendment)
    play.box = play.box.amended([amendment])


def _pile_with(play: SectorPlay, deck_id: str, card: str) -> Pile:
    """The real box is always right, so a card that we lack takes the place of one of ours."""
    deck = play.state.decks[deck_id]
    if pile := next((pile for pile in _OFF_THE_TABLE if card in deck.pile(pile)), None):
        return pile
    spare = [(each, pile) for pile in _OFF_THE_TABLE for each in deck.pile(pile)]
    given_up, pile = min(spare, key=lambda at: play.box.items[at[0]].source != "stand-in")
    deck.move(given_up, pile, "pool")
    deck.substitute(card, given_up)
    return "pool"


def as_told(item: Item) -> Item:
    """A real item that was told in words. It adds no copy to a deck."""
    named = item if item.name.strip() else item.as_new()
    return replace(named, count=0, art=item.as_new().art, deck="items").as_yours()


class OnItem(HandChange[SectorPlay], frozen=True):
    holder: str
    index: int  # Among the holder's cards.

    def refusal(self, play: SectorPlay) -> str | None:
        cards = play.piece(self.holder).cards
        if self.index not in range(len(cards)) or cards[self.index].card not in play.box.items:
            return "That item is not there."
        return self.problem(play, cards[self.index])

    def problem(self, play: SectorPlay, held: Held) -> str | None:
        return None

    def held(self, play: SectorPlay) -> Held:
        return play.piece(self.holder).cards[self.index]


class SetAmmo(OnItem, frozen=True):
    """Or the uses left, for an item that has several."""

    tokens: int

    def problem(self, play: SectorPlay, held: Held) -> str | None:
        item = play.item(held)
        if 0 <= self.tokens <= item.full_tokens:
            return None
        return f"The {item.name} holds from 0 to {item.full_tokens}."

    def run(self, play: SectorPlay) -> None:
        held = self.held(play)
        held.tokens, held.turned = self.tokens, held.turned and self.tokens > 0
        name = play.name_of(play.piece(self.holder))
        self.logged(play, f"{name}'s {play.item(held).name}: {self.tokens} left")


class ReloadGun(OnItem, frozen=True):
    def problem(self, play: SectorPlay, held: Held) -> str | None:
        return None if reloadable_copy(play, play.piece(self.holder), held.card) else "It takes no more ammo."

    def run(self, play: SectorPlay) -> None:
        play.then(Reload(self.holder, self.held(play).card))


class SpendItem(OnItem, frozen=True):
    def problem(self, play: SectorPlay, held: Held) -> str | None:
        can_use = self.holder in play.state.crew and play.item(held).when_used
        return None if can_use else "It cannot be used up."

    def run(self, play: SectorPlay) -> None:
        item = play.item(held := self.held(play))
        use_up(play, play.piece(self.holder), held)
        play.then(*applying(item.when_used, self.holder, item.name, held.card), CheckVictory())


class PassItem(OnItem, frozen=True):
    """With no taker it is discarded."""

    taker: str = ""

    def problem(self, play: SectorPlay, held: Held) -> str | None:
        return "It is already there." if self.taker and play.piece(self.taker).id == self.holder else None

    def run(self, play: SectorPlay) -> None:
        holder, held = play.piece(self.holder), self.held(play)
        if self.taker:
            hand_over(holder, held, play.piece(self.taker))
            held.slot = ""
        else:
            play.give_up(holder, held)
        self.logged(play, _passed(play, self.holder, f"the {play.item(held).name}", self.taker))


class InstallImplant(OnItem, frozen=True):
    """The HP that it costs is the player's to take off, since it may be a correction."""

    def problem(self, play: SectorPlay, held: Held) -> str | None:
        fits = self.holder in play.state.crew and play.item(held).kind == "implant" and held.slot != INSTALLED
        return None if fits else "Only a crewmember's spare implant can be installed."

    def run(self, play: SectorPlay) -> None:
        member, new = play.piece(self.holder), self.held(play)
        if old := play.implant(member):
            play.give_up(member, old)
        new.slot = INSTALLED
        self.logged(play, f"{play.name_of(member)} installs {play.item(new).name}")
        play.remind(f"Installing costs {play.name_of(member)} 1 HP")


class PassUnnamed(HandChange[SectorPlay], frozen=True):
    """With no taker it is discarded."""

    holder: str
    taker: str = ""

    def refusal(self, play: SectorPlay) -> str | None:
        if self.taker and play.piece(self.taker).id == self.holder:
            return "It is already there."
        return None if play.piece(self.holder).unnamed else "That item is not there."

    def run(self, play: SectorPlay) -> None:
        holder = play.piece(self.holder)
        if self.taker:
            hand_on(holder, play.piece(self.taker), holder.unnamed[0])
        else:
            play.discard_unnamed(holder, holder.unnamed[0])
        self.logged(play, _passed(play, self.holder, "an item", self.taker))


def _passed(play: SectorPlay, holder: str, item: str, taker: str) -> str:
    giver = play.name_of(play.piece(holder))
    return f"{play.name_of(play.piece(taker))} takes {item}" if taker else f"{giver} discards {item}"


def item_actions(play: SectorPlay) -> Iterator[HandChange[SectorPlay]]:
    takers = [*play.state.crew, ""]
    for holder in (*play.crew, play.pool):
        if play.is_tracker:  # With turns, a crewmember's items must be known.
            yield GiveItem(holder.id)
            yield from (PassUnnamed(holder.id, taker) for taker in takers)
        for index, held in enumerate(holder.cards):
            yield from (each(holder.id, index) for each in (SpendItem, ReloadGun, InstallImplant))
            yield from (PassItem(holder.id, index, taker) for taker in takers)
            yield SetAmmo(holder.id, index, held.tokens - 1)
