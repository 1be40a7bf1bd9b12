"""The bar of the Tracker and of Free hand: the Xenos' Phase, Xeno cards and extra activations."""

from typing import ClassVar, get_args

from flareboard.games.zombicide.components import XENO_DECK, Abomination, Breed, Spawn
from flareboard.games.zombicide.play import ZombicidePlay
from flareboard.games.zombicide.rules.turn import put_turns_away
from flareboard.games.zombicide.rules.xenos.activation import activation_of
from flareboard.games.zombicide.rules.xenos.cards import needs_another_card, resolve_card
from flareboard.games.zombicide.rules.xenos.phase import BeginSpawning, HordeActs, NextSpawn, spawn_order
from flareboard.table.components import Amendment
from flareboard.table.events import CardRef, Event
from flareboard.table.free_hand import HandChange
from flareboard.table.questions import space_options
from flareboard.table.state import Pile, Space
from flareboard.table.steps import Step

_PILES_DRAWN_FROM: tuple[Pile, ...] = ("top", "pool", "bottom")
NO_CARD_DUE = "No Spawn Zone is waiting for its card."


def due_zone(play: ZombicidePlay) -> Space | None:
    """The Spawn Zone whose card the Tracker is waiting for."""
    return play.state.spawns_due[0] if play.state.awaits_card else None


def zones_due(play: ZombicidePlay) -> list[Space]:
    """That one and the active ones after it."""
    active = spawn_order(play) if play.state.awaits_card else []
    return [zone for zone in play.state.spawns_due if zone in active]


class XenosPhase(HandChange[ZombicidePlay], frozen=True):
    """End the Players' Phase, whoever has yet to act."""

    any_time: ClassVar[bool] = False

    def refusal(self, play: ZombicidePlay) -> str | None:
        state = play.state
        is_under_way = state.awaits_card or state.held_activation or state.spawns_due
        return "The Xenos' Phase is under way." if is_under_way else None

    def run(self, play: ZombicidePlay) -> None:
        put_turns_away(play)
        play.then(HordeActs(), BeginSpawning())


class ActivateXenos(HandChange[ZombicidePlay], frozen=True):
    """One more activation for a type, or for all, whatever the Danger Level."""

    any_time: ClassVar[bool] = False
    breed: Breed | None = None

    def refusal(self, play: ZombicidePlay) -> str | None:
        return None if play.xenos_of(self.breed) else f"No {(self.breed or 'Xeno').title()} is on the board."

    def run(self, play: ZombicidePlay) -> None:
        play.note(f"Extra activation: {(self.breed or 'Xeno').title()}s")
        play.then(activation_of(play.xenos_of(self.breed)))


class PlayXenoCard(HandChange[ZombicidePlay], frozen=True):
    """The card that the player has turned up. `new_card` is one that the box lacked."""

    any_time: ClassVar[bool] = False
    card: str
    new_card: Amendment | None = None

    def refusal(self, play: ZombicidePlay) -> str | None:
        box = play.box.amended([self.new_card]) if self.new_card else play.box
        return None if self.card in box.xeno_cards else "There is no such Xeno card."

    def run(self, play: ZombicidePlay) -> None:
        if self.new_card:
            play.state.amendments.append(self.new_card)
        play.then(TurnUpXenoCard(self.card))


class DrawXenoCard(HandChange[ZombicidePlay], frozen=True):
    """Free hand's, where the program keeps the deck or asks for the card."""

    any_time: ClassVar[bool] = False
    at: Space

    def refusal(self, play: ZombicidePlay) -> str | None:
        if play.is_tracker:
            return "The Tracker draws no cards. Type the number of the real one."
        return None if self.at in play.state.terrain else "That is off the board."

    def run(self, play: ZombicidePlay) -> None:
        if card := play.draw(XENO_DECK, f"Spawn Zone {self.at}", at=self.at):
            play.discard(XENO_DECK, card)
            resolve_card(play, play.box.xeno_cards[card], self.at)


class TurnUpXenoCard(Step[ZombicidePlay], frozen=True):
    card: str

    def run(self, play: ZombicidePlay) -> None:
        card, due = play.box.xeno_cards[self.card], due_zone(play)
        zone = due or self._ask_zone(play)
        self._discard(play)
        why = f"Spawn Zone {zone}" if zone else ""
        play.tell(Event("card", f"Xeno card: {card.name}", why, card=CardRef(XENO_DECK, self.card)))
        resolve_card(play, card, zone)
        if due and needs_another_card(play, card):
            play.remind(f"Draw another Xeno card for {due}")
        elif due:
            _pass_on(play)

    def _ask_zone(self, play: ZombicidePlay) -> Space:
        """Outside the Xenos' Phase. Empty for a card that needs no Zone."""
        if not isinstance(play.box.xeno_cards[self.card].effect, Spawn | Abomination):
            return ""
        zones = dict.fromkeys(spawn_order(play) or play.state.terrain)
        options = space_options(zones)
        return play.choose("summon", "Which Spawn Zone is this card for?", options)

    def _discard(self, play: ZombicidePlay) -> None:
        """Keep the deck right for leaving the Tracker. The real one may hold cards that ours lacks."""
        play.restock(XENO_DECK)
        deck = play.state.decks[XENO_DECK]
        if pile := next((pile for pile in _PILES_DRAWN_FROM if self.card in deck.pile(pile)), None):
            deck.move(self.card, pile, "discard")


class SpawnNext(HandChange[ZombicidePlay], frozen=True):
    """Go on round the board from another Spawn Zone."""

    at: Space

    def refusal(self, play: ZombicidePlay) -> str | None:
        return None if self.at in zones_due(play)[1:] else "That Spawn Zone is not waiting its turn."

    def run(self, play: ZombicidePlay) -> None:
        queue = play.state.spawns_due
        first = queue.index(self.at)
        play.state.spawns_due = queue[first:] + queue[:first]
        play.note(f"The next Xeno card is for {self.at}")


class SkipSpawn(HandChange[ZombicidePlay], frozen=True):
    """Draw no card for this Spawn Zone, or for `all` that are left, and so reach the End Phase."""

    all: bool = False

    def refusal(self, play: ZombicidePlay) -> str | None:
        return None if play.state.awaits_card else NO_CARD_DUE

    def run(self, play: ZombicidePlay) -> None:
        skipped = zones_due(play)[: None if self.all else 1]
        play.note(f"No Xeno card for {', '.join(skipped)}")
        _pass_on(play)
        if self.all:
            play.state.spawns_due = []


def _pass_on(play: ZombicidePlay) -> None:
    play.state.spawns_due.pop(0)
    play.state.awaits_card = False
    play.then(NextSpawn())


def tracker_actions(play: ZombicidePlay) -> list[HandChange[ZombicidePlay]]:
    due = zones_due(play)
    actions: list[HandChange[ZombicidePlay]] = [
        XenosPhase(),
        *(ActivateXenos(breed) for breed in (*get_args(Breed), None)),
        *(DrawXenoCard(zone) for zone in dict.fromkeys(spawn_order(play))),
        *(SpawnNext(zone) for zone in due[1:]),
        SkipSpawn(),
        SkipSpawn(all=True),
    ]
    allowed = [action for action in actions if action.refusal(play) is None]
    return [*allowed, *(PlayXenoCard(card) for card in play.box.xeno_cards if due)]
