"""How items reach the pool and the crew, and how they are lost."""

from collections.abc import Sequence

from flareboard.games.dark_sector.play import SectorPlay
from flareboard.games.dark_sector.state import POOL
from flareboard.table.events import CardRef, Event
from flareboard.table.state import Held, Piece, Pile
from flareboard.table.steps import Step
from flareboard.table.unnamed import UNNAMED, deal, name_card

REPLICABLE_DECKS = ("items", "starting-weapons", "artefacts")


def receive(play: SectorPlay, holder: Piece, deck: str, card: str, source: Pile) -> None:
    """An item arrives fully loaded."""
    held = play.give(holder, deck, card, source=source)
    held.tokens = play.item(held).full_tokens


def name_carried(play: SectorPlay) -> None:
    """Ask what the crew's unnamed cards are, since a rule is about to look at them."""
    for member in play.crew:
        for deck in list(member.unnamed):
            name_card(play, member, deck, f"{play.name_of(member)}'s")


def hand_over(giver: Piece, held: Held, taker: Piece) -> None:
    giver.cards.remove(held)
    taker.cards.append(held)


def use_up(play: SectorPlay, member: Piece, held: Held) -> None:
    play.report(f"{play.name_of(member)} uses the {play.item(held).name}", "", member)
    if held.tokens > 1 and not play.item(held).gun:
        held.tokens -= 1
    else:
        play.give_up(member, held)


def fill_guns(play: SectorPlay, holder: Piece, why: str) -> None:
    for held, gun in play.unfilled_guns(holder):
        held.tokens = gun.capacity
        play.report(f"{play.name_of(holder)} reloads the {play.item(held).name}", why, holder)


def pick_to_give_up(play: SectorPlay, prompt: str, cards: Sequence[Held], takes_all: bool) -> Held:
    options = [play.item_option(card) for card in dict.fromkeys(held.card for held in cards)]
    picked = play.choose("give-up", prompt, options, takes_all=takes_all)
    return min((held for held in cards if held.card == picked), key=lambda held: held.tokens)


def discard_one(
    play: SectorPlay, member: Piece, cards: Sequence[Held], why: str, takes_all: bool = False
) -> None:
    name = play.name_of(member)
    held = pick_to_give_up(play, f"{why}: what does {name} discard?", cards, takes_all)
    play.give_up(member, held)
    play.report(f"{name} discards the {play.item(held).name}", why, member)


class DrawItem(Step[SectorPlay], frozen=True):
    holder: str
    why: str
    deck: str = "items"

    def run(self, play: SectorPlay) -> None:
        """A real item in the pool stays unnamed until it is taken, and a starting weapon until it matters."""
        holder = play.piece(self.holder)
        if self.holder == POOL or self.deck == "starting-weapons" or play.is_tracker:
            held = deal(play, holder, self.deck, self.why)
        else:
            card = play.draw(self.deck, self.why)
            held = play.give(holder, self.deck, card) if card else None
        if held is None:
            play.warn(f"{play.box.decks[self.deck].name}: no card is left", self.why)
        elif held.card != UNNAMED:
            held.tokens = play.item(held).full_tokens


class TakeArtefact(Step[SectorPlay], frozen=True):
    number: int

    def run(self, play: SectorPlay) -> None:
        deck = play.state.decks["artefacts"]
        deck.shuffle()
        card = next((card for card in deck.pool if play.box.items[card].artefact_number == self.number), None)
        if card is None:
            play.warn(f"Artefact {self.number} is not among those set aside")
            return
        receive(play, play.pool, "artefacts", card, "pool")
        text = f"Artefact {self.number}: {play.box.items[card].name}"
        play.tell(Event("card", text, card=CardRef("artefacts", card), chore=f"{text}, to the item pool"))


class MakeRoom(Step[SectorPlay], frozen=True):
    """Shed what does not fit, into the pool or, if it is `lost`, the discard pile."""

    crew: str
    lost: bool = False

    def run(self, play: SectorPlay) -> None:
        member = play.piece(self.crew)
        if play.free_slots(member) >= 0 or not (cards := play.movable(member)):
            return
        name, sizes = play.name_of(member), [play.item(held).slots for held in cards]
        must_all_go = play.free_slots(member) + sum(sizes) < min(sizes)
        if self.lost:
            discard_one(play, member, cards, "No room", must_all_go)
        else:
            prompt = f"No room: what does {name} put in the item pool?"
            held = pick_to_give_up(play, prompt, cards, must_all_go)
            hand_over(member, held, play.pool)
            play.report(f"{name} puts the {play.item(held).name} in the item pool", "no room", member)
        play.then(self)


class ReplicateItem(Step[SectorPlay], frozen=True):
    crew: str
    still_to_take: int = 1  # With this one.

    def run(self, play: SectorPlay) -> None:
        member = play.piece(self.crew)
        decks = {
            card: deck
            for deck in REPLICABLE_DECKS
            for card in play.state.decks[deck].discard
            if play.box.items[card].is_equipment
        }
        if not decks:
            play.note("Nothing to replicate", "the discard pile holds no weapon or gear")
            return
        prompt = f"What does {play.name_of(member)} take from the discard pile?"
        options = [play.item_option(card) for card in decks]
        copies = sum(play.state.decks[deck].discard.count(card) for card, deck in decks.items())
        card = play.choose("replicate", prompt, options, takes_all=copies <= self.still_to_take)
        receive(play, member, decks[card], card, "discard")
        play.report(f"{play.name_of(member)} takes the {play.box.items[card].name}", "replicated", member)


def pass_items_left(play: SectorPlay, why: str) -> None:
    crew = play.crew
    parcels = [play.equipment(member) for member in crew]
    for giver, parcel, taker in zip(crew, parcels, [*crew[1:], crew[0]], strict=True):
        for held in parcel:
            hand_over(giver, held, taker)
        if parcel:
            names = ", ".join(play.item(held).name for held in parcel)
            play.report(f"{play.name_of(giver)} passes to {play.name_of(taker)}: {names}", why, giver, taker)
    play.then(*(MakeRoom(member.id, lost=True) for member in crew))
