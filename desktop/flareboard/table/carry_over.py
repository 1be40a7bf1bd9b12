"""What a team takes from one mission of a campaign into the next. Each game says what that is."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping
from typing import Any, Generic, NamedTuple

from flareboard.table.components import Count, Record
from flareboard.table.mission import Choices, SetupField
from flareboard.table.play import AnyPlay, PlayT
from flareboard.table.state import Held, Piece, Stage
from flareboard.table.steps import AnyStep
from flareboard.table.unnamed import NameCard


class Belongings(Record):
    """What one hero carries over."""

    health: Count | None = None
    counters: dict[str, Count] = {}
    cards: list[Held] = []
    unnamed: list[str] = []  # For each card that is known only by its back, its deck.


class Carried(Record):
    heroes: dict[str, Belongings] = {}  # By the kind of piece.
    tracks: dict[str, Count] = {}


class StageStart(NamedTuple):
    """How a game begins as a stage of a campaign."""

    stage: Stage
    heading: str  # Such as "First Descent, part 2 of 3".
    story: str = ""
    carried: Carried | None = None
    fixed: Collection[str] = ()  # The set-up fields that what is carried has settled.


class CarryOver(ABC, Generic[PlayT]):
    name: str
    text: str  # The whole rule, and which parts of it are ours.
    is_house_rule: bool
    turned_word = "turned over"  # What a card on its other side is called.

    @abstractmethod
    def collect(self, play: PlayT) -> Carried:
        """From the table as the mission ended."""

    @abstractmethod
    def opening(self, carried: Carried) -> AnyStep:
        """It takes the place of the game's own opening."""

    def fixed_fields(self, choices: Choices) -> Collection[str]:
        """Those of the last mission's choices that cannot be made again."""
        return ()

    @abstractmethod
    def result_fields(self, box: Any, choices: Choices, brought: Carried) -> Iterable[SetupField]:
        """What to ask about a mission won at the real table. A hero's fields share a `group`.

        What was `brought` into it, and is seldom lost, makes their defaults. A hero's fields with
        `fewest=0` are the places of a list, and only the first empty one is shown.
        """

    @abstractmethod
    def from_result(self, box: Any, choices: Choices, answers: Mapping[str, str]) -> Carried:
        """`answers` has a pick for each of the `result_fields`."""


AnyCarryOver = CarryOver[Any]


def cards_from(piece: Piece, decks: Collection[str]) -> Belongings:
    cards = [held for held in piece.cards if held.deck in decks]
    return Belongings(cards=cards, unnamed=[deck for deck in piece.unnamed if deck in decks])


def return_card(play: AnyPlay, piece: Piece, held: Held) -> Held | None:
    """Take a carried card out of its fresh deck. None, with a warning, if My box no longer has it."""
    deck = play.state.decks.get(held.deck)
    if not (deck and deck.pool and held.card in play.box.cards(held.deck)):
        play.warn(f'{play.name_of(piece)} leaves "{held.card}" behind', "the box no longer has that card")
        return None
    play.ensure_in_pool(held.deck, held.card)
    return play.give(piece, held.deck, held.card, held.slot, source="pool")


def return_unnamed(play: AnyPlay, piece: Piece, decks: Iterable[str]) -> None:
    """Hand back unnamed cards, after every `return_card`. Without real cards, luck names them."""
    for deck_id in decks:
        if (deck := play.state.decks.get(deck_id)) and deck.unseen:
            deck.unnamed += 1
            piece.unnamed.append(deck_id)
            if not play.state.settings.asks_late:
                play.then(NameCard(piece.id, deck_id))
