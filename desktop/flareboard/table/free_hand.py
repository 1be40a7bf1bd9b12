"""Changes that the player makes outside the rules. They are logged and undone like any other."""

from typing import Any, ClassVar

import msgspec

from flareboard.limits import LARGEST_FIGURE
from flareboard.table.components import Amendment
from flareboard.table.corrections import clash, component_in, fit_table
from flareboard.table.events import Event
from flareboard.table.play import AnyPlay, PlayT
from flareboard.table.settings_changes import ChangeSettings as ChangeSettings  # For scripts, as is the next.
from flareboard.table.settings_changes import TurnLesson as TurnLesson
from flareboard.table.state import Held, Outcome, Piece, Pile, Space
from flareboard.table.steps import Action

PILE_NAMES: dict[Pile, str] = {
    "top": "the top of the deck",
    "pool": "the shuffled deck",
    "bottom": "the bottom of the deck",
    "in_play": "the table",
    "discard": "the discards",
    "aside": "the cards set aside",
}


def _too_large(figure: int) -> str | None:
    """The refusal of a figure that would keep the save from opening."""
    return f"That cannot go past {LARGEST_FIGURE:,}." if abs(figure) > LARGEST_FIGURE else None


def by_hand(play: AnyPlay) -> str:
    """The log's reason for a change outside the rules. The Tracker gives none, as there every change is."""
    return "" if play.is_tracker else "Free hand"


class HandChange(Action[PlayT], frozen=True):
    """The base of every change outside the rules. A game's own subclass names its kind of play."""

    any_time: ClassVar[bool] = True
    needs_turns: ClassVar[bool] = False

    def logged(self, play: PlayT, text: str, *spaces: Space | None, **details: Any) -> None:
        """Log the change and apply what follows from it. `details` are more fields of its event."""
        lit = [space for space in spaces if space]
        play.tell(Event("free-hand", text, by_hand(play), spaces=lit, **details))
        play.tidy_after_free_hand()


class FreeHand(HandChange[AnyPlay], frozen=True):
    """A change that works in any game."""


class PlacePiece(FreeHand, frozen=True):
    kind: str
    at: Space

    def refusal(self, play: AnyPlay) -> str | None:
        kind = play.box.piece_kinds[self.kind]
        if kind.side == "hero":
            return "Heroes join at set-up."
        if not play.in_stock(self.kind):
            return f"The box has no {kind.name} left: all {kind.count} are in the game."
        return play.placement_refusal(self.kind, self.at)

    def run(self, play: AnyPlay) -> None:
        piece = play.place(self.kind, self.at)
        self.logged(play, f"{play.name_of(piece)} placed on {self.at}", self.at)


class MovePiece(FreeHand, frozen=True):
    piece: str
    to: Space

    def refusal(self, play: AnyPlay) -> str | None:
        piece = play.piece(self.piece)
        return play.placement_refusal(piece.kind, self.to, piece)

    def run(self, play: AnyPlay) -> None:
        piece = play.piece(self.piece)
        start, piece.at = piece.at, self.to
        self.logged(play, f"{play.name_of(piece)} moved to {self.to}", start, self.to)
        play.moved_by_hand(piece, start)


class RemovePiece(FreeHand, frozen=True):
    piece: str

    def refusal(self, play: AnyPlay) -> str | None:
        if play.kind_of(play.piece(self.piece)).side == "hero":
            return "A hero stays in the game. Set the health to 0 instead."
        return None

    def run(self, play: AnyPlay) -> None:
        piece = play.piece(self.piece)
        play.remove(piece)
        self.logged(play, f"{play.name_of(piece)} removed", piece.at)


class SetHealth(FreeHand, frozen=True):
    piece: str
    health: int

    def refusal(self, play: AnyPlay) -> str | None:
        piece = play.piece(self.piece)
        if piece.health is None:
            return f"{play.name_of(piece)} has no health to change."
        return "Health cannot go below 0." if self.health < 0 else _too_large(self.health)

    def run(self, play: AnyPlay) -> None:
        piece = play.piece(self.piece)
        before, piece.health = piece.health or 0, self.health
        play.health_set_by_hand(piece, before)
        text = f"{play.name_of(piece)}: {play.health_name} set to {self.health}"
        self.logged(play, text, piece.at, pieces=[piece.id], amount=before - self.health)


class SetCondition(FreeHand, frozen=True):
    piece: str
    condition: str
    present: bool

    def run(self, play: AnyPlay) -> None:
        piece = play.piece(self.piece)
        piece.set_condition(self.condition, self.present)
        when, name = "now" if self.present else "no longer", play.box.conditions[self.condition].name
        self.logged(play, f"{play.name_of(piece)} is {when} {name.lower()}", piece.at)


class SetCounter(FreeHand, frozen=True):
    piece: str
    counter: str
    value: int

    def refusal(self, play: AnyPlay) -> str | None:
        return "That cannot go below 0." if self.value < 0 else _too_large(self.value)

    def run(self, play: AnyPlay) -> None:
        piece = play.piece(self.piece)
        piece.counters[self.counter] = self.value
        self.logged(play, f"{play.name_of(piece)}: {self.counter.replace('-', ' ')} set to {self.value}")


class TurnPiece(FreeHand, frozen=True):
    piece: str
    facing: int

    def run(self, play: AnyPlay) -> None:
        piece = play.piece(self.piece)
        piece.facing = self.facing
        self.logged(play, f"{play.name_of(piece)} turned", piece.at)


class ChangeSpace(FreeHand, frozen=True):
    space: Space
    terrain: str

    def refusal(self, play: AnyPlay) -> str | None:
        if self.space not in play.state.terrain:
            return "That is off the board."
        return play.terrain_refusal(self.space, self.terrain)

    def run(self, play: AnyPlay) -> None:
        play.state.terrain[self.space] = self.terrain
        self.logged(play, f"{self.space} is now {play.box.terrains[self.terrain].name.lower()}", self.space)


class SetTrack(FreeHand, frozen=True):
    track: str
    value: int

    def refusal(self, play: AnyPlay) -> str | None:
        track = play.box.tracks[self.track]
        if self.value < track.low:
            return f"{track.name} cannot go below {track.low}."
        if track.high is not None and self.value > track.high:
            return f"{track.name} ends at {track.high}."
        return _too_large(self.value)

    def run(self, play: AnyPlay) -> None:
        play.state.tracks[self.track] = self.value
        self.logged(play, f"{play.box.tracks[self.track].name} set to {self.value}")


class MoveCard(FreeHand, frozen=True):
    """Move a card from a pile or a piece's hand to another. A holder, where named, outranks the pile."""

    deck: str
    card: str
    source: Pile = "pool"
    target: Pile = "discard"
    from_holder: str = ""
    to_holder: str = ""

    def refusal(self, play: AnyPlay) -> str | None:
        if self.from_holder:
            cards = [held.card for held in play.piece(self.from_holder).cards if held.deck == self.deck]
        elif self.source == "in_play":
            return "The rules are using that card now."
        else:
            cards = play.state.decks[self.deck].pile(self.source)
        return None if self.card in cards else "That card is not there."

    def run(self, play: AnyPlay) -> None:
        deck, before = play.state.decks[self.deck], None
        if self.from_holder:
            before = self._take_from(play, play.piece(self.from_holder))
        else:
            deck.move(self.card, self.source, "in_play")
        if self.to_holder:
            holder = play.piece(self.to_holder)
            play.given_by_hand(play.give(holder, self.deck, self.card), before)
            place = play.name_of(holder)
        else:
            deck.move(self.card, "in_play", self.target)
            place = PILE_NAMES[self.target]
        self.logged(play, f"{play.box.card(self.deck, self.card).name} goes to {place}")

    def _take_from(self, play: AnyPlay, holder: Piece) -> Held:
        held = next(held for held in holder.cards if (held.deck, held.card) == (self.deck, self.card))
        play.give_up(holder, held, "in_play")
        return held


class DiscardUnnamed(FreeHand, frozen=True):
    piece: str
    deck: str

    def refusal(self, play: AnyPlay) -> str | None:
        return None if self.deck in play.piece(self.piece).unnamed else "That card is not there."

    def run(self, play: AnyPlay) -> None:
        holder = play.piece(self.piece)
        play.discard_unnamed(holder, self.deck)
        self.logged(play, f"{play.name_of(holder)} discards a card ({play.box.decks[self.deck].name})")


class SetCardTokens(FreeHand, frozen=True):
    piece: str
    index: int
    tokens: int
    turned: bool

    def refusal(self, play: AnyPlay) -> str | None:
        if not 0 <= self.index < len(play.piece(self.piece).cards):
            return "That card is not there."
        return "That cannot go below 0." if self.tokens < 0 else _too_large(self.tokens)

    def run(self, play: AnyPlay) -> None:
        held = play.piece(self.piece).cards[self.index]
        held.tokens, held.turned = self.tokens, self.turned
        name = play.box.card(held.deck, held.card).name
        self.logged(play, f"{name}: {self.tokens} on it{', turned' if self.turned else ''}")


class ShuffleDeck(FreeHand, frozen=True):
    deck: str
    with_discards: bool = False

    def run(self, play: AnyPlay) -> None:
        play.state.decks[self.deck].shuffle(with_discards=self.with_discards)
        extent = " with the discards" if self.with_discards else ""
        self.logged(play, f"{play.box.decks[self.deck].name} shuffled{extent}")


class RollDice(FreeHand, frozen=True):
    dice: tuple[str, ...]

    def run(self, play: AnyPlay) -> None:
        play.roll_anyway(self.dice, "Free roll")


class TickObjective(FreeHand, frozen=True):
    index: int
    done: bool
    text: str

    def run(self, play: AnyPlay) -> None:
        play.state.ticks[self.index] = self.done
        self.logged(play, f"{'Done' if self.done else 'Not done'}: {self.text}")


class EndGame(FreeHand, frozen=True):
    won: bool

    def run(self, play: AnyPlay) -> None:
        verdict = play.state.verdict
        by_hand = Outcome(self.won, "Ended by hand.")
        play.declare(verdict if verdict and verdict.won == self.won else by_hand)


class CorrectComponent(FreeHand, frozen=True):
    amendment: Amendment

    def refusal(self, play: AnyPlay) -> str | None:
        try:
            corrected = play.box.amended([self.amendment])
        except msgspec.ValidationError as error:
            return f"That correction does not fit: {error}"
        return clash(play, self.amendment, corrected)

    def run(self, play: AnyPlay) -> None:
        old = component_in(play.box, self.amendment)
        play.state.amendments.append(self.amendment)
        play.box = play.box.amended([self.amendment])
        fit_table(play, self.amendment, old)
        new = component_in(play.box, self.amendment)
        deed = "confirmed" if old and old.has_stand_ins and old.as_yours() == new else "corrected"
        play.tell(Event("free-hand", f"{self.amendment.fields['name']} {deed}", "My box"))
        play.tidy_after_free_hand()
