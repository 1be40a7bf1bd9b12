"""What a game gives the table."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Generic, Protocol, TypeVar

from msgspec import Struct, structs

from flareboard.errors import FlareboardError
from flareboard.table.autopilot import Autopilot
from flareboard.table.carry_over import CarryOver
from flareboard.table.components import Card, Component, Record
from flareboard.table.designing import AnyDesigner
from flareboard.table.editing import AnyKit, Kit
from flareboard.table.forecast import Forecast
from flareboard.table.mission import Choices, Ruling, SetupField
from flareboard.table.odds import Answering, Odds
from flareboard.table.play import AnyPlay, BoxT, MissionT, PlayT, StateT
from flareboard.table.questions import Question
from flareboard.table.seating import Seating
from flareboard.table.steps import Action, AnyAction, AnyStep
from flareboard.table.storyteller import Storyteller

PlayT_contra = TypeVar("PlayT_contra", bound=AnyPlay, contravariant=True)


class Player(Protocol[PlayT_contra]):
    """Plays from the player's view, which has no seed to peek at."""

    def act(self, play: PlayT_contra) -> AnyAction: ...

    def answer(self, play: PlayT_contra, question: Question) -> str: ...


class Position(Record, kw_only=True):
    """A map and figures with no mission, for tests and bug reports. Each game adds its own keys."""

    game: str
    dice: list[str] = []
    expect: Any = None


PositionT = TypeVar("PositionT", bound=Position)


class Positions(ABC, Generic[PositionT, PlayT]):
    """How a game reads positions and answers questions about them. Spaces are as a position writes them."""

    position_type: type[PositionT]

    @abstractmethod
    def mission(self, position: PositionT, box: Any) -> tuple[Any, Choices]:
        """A mission and choices that lay this position out. Raises FlareboardError if it makes no sense."""

    @abstractmethod
    def range(self, play: PlayT, position: PositionT, start: str, end: str) -> int | None: ...

    @abstractmethod
    def sight(self, play: PlayT, position: PositionT, start: str) -> list[Any]: ...

    @abstractmethod
    def reach(self, play: PlayT, position: PositionT, start: str) -> list[Any]: ...

    def route(self, play: PlayT, position: PositionT, start: str) -> dict[str, list[Any]]:
        """The `stops` and `digs` of an enemy that alone activates until it can attack."""
        raise FlareboardError("Only a position on hexes has routes.")

    @abstractmethod
    def activation(self) -> AnyStep:
        """The step that activates every enemy once."""

    @abstractmethod
    def describe(self, play: PlayT, position: PositionT) -> dict[str, Any]:
        """The table in the position's own form: its `map` and `figures`."""


class Objective(Struct):
    text: str
    done: bool = False
    progress: str = ""  # Such as "3/9".
    by_hand: bool = False  # Only the player can tell when it is done, and the rules go by their tick.
    optional: bool = False
    art: str = ""  # The mark that it is about.
    alone: str = ""  # Its words outside the list, if `text` leads on from the objective before.


class Game(ABC, Generic[PlayT, StateT, BoxT, MissionT]):
    """A game's rules. Its package's `game` module holds the one instance, as `GAME`."""

    id: str
    play_type: type[PlayT]
    state_type: type[StateT]
    box_type: type[BoxT]
    mission_type: type[MissionT]
    rulings: tuple[Ruling, ...] = ()
    positions: Positions[Any, PlayT] | None = None
    face_up_decks: tuple[str, ...] = ()  # Shared out at set-up, and never drawn.

    @abstractmethod
    def setup_fields(self, mission: MissionT, box: BoxT, chosen: Choices) -> Iterable[SetupField]:
        """What to choose before play. `chosen` answers each field yielded so far, for a generator to read."""

    @abstractmethod
    def lay_out(self, mission: MissionT, box: BoxT, choices: Choices) -> StateT:
        """The table as far as it can be laid without a roll, a draw or a question. Previews draw this."""

    @abstractmethod
    def opening(self) -> AnyStep:
        """The step that finishes setting up and begins the first turn."""

    @abstractmethod
    def legal_actions(self, play: PlayT) -> Sequence[Action[PlayT]]:
        """All that the player may do now. Never empty while the game is on and no question waits."""

    @abstractmethod
    def objectives(self, play: PlayT) -> list[Objective]: ...

    @abstractmethod
    def autopilot(self) -> Autopilot[PlayT]: ...

    @abstractmethod
    def problems(self, mission: MissionT, box: BoxT) -> list[str]:
        """Whatever would stop this mission from being played with this box, a sentence each."""

    @abstractmethod
    def summary(self, mission: MissionT, box: BoxT) -> list[str]:
        """The mission's content, a line each, for `flareboard check`."""

    def sheet_summary(self, mission: MissionT, box: BoxT) -> list[str]:
        """The same for the mission sheet, which lists the objectives itself."""
        return self.summary(mission, box)

    def special_rules(self, mission: MissionT, box: BoxT) -> list[str]:
        """What the player must keep in mind in this mission, a sentence each. It stays in view."""
        return []

    def ways_to_lose(self, mission: MissionT) -> list[str]:
        """For the briefing, a sentence each."""
        return []

    def tracker_actions(self, play: PlayT) -> Sequence[Action[PlayT]]:
        """What cards and phases do, such as activating the enemy, for the Tracker and Free hand to offer."""
        return []

    def ticked_objectives(self, play: PlayT) -> list[Objective]:
        """The objectives as the player sees them: a tick by hand outranks the rules."""
        ticks = play.state.ticks
        return [
            structs.replace(objective, done=ticks.get(index, objective.done))
            for index, objective in enumerate(self.objectives(play))
        ]

    def components_in_play(self, play: PlayT) -> Iterable[Component]:
        """What may come up in this game, besides the pieces laid out and whatever these name."""
        for deck_id in self.decks_in_play(play):
            yield from (play.box.card(deck_id, card) for card in play.state.decks[deck_id].manifest)

    def decks_in_play(self, play: PlayT) -> Iterable[str]:
        """Those that this mission may draw from."""
        return play.state.decks

    def seating(self) -> Seating[PlayT]:
        """Whose each decision is, when only some heroes are handed to the autopilot."""
        return Seating()

    def storyteller(self) -> Storyteller[PlayT]:
        return Storyteller()

    def carry_over(self) -> CarryOver[PlayT] | None:
        """What a campaign may carry from one mission to the next."""
        return None

    def kit(self, box: BoxT) -> AnyKit:
        """The game's part of the editor. One with a map imports it here, since playing does without it."""
        return Kit(self, box)

    def designer(self) -> type[AnyDesigner] | None:
        """The mission generator of a game with a map."""
        return None

    def box_problems(self, box: BoxT) -> list[str]:
        """Whatever in these components the rules could not work with, such as a die that does not exist."""
        return []

    def ignored_values(self, mission: MissionT) -> Iterable[str]:
        """Whatever a playable mission says to no effect, a sentence each."""
        return []

    def known_words(self, box: BoxT) -> Mapping[str, Sequence[str]]:
        """For each field of a component that is typed freely, the words that mean something to the rules."""
        return {}

    def enemy_turn(self) -> AnyStep | None:
        """The step that runs all the enemies on the board once, which the benchmark times."""
        return self.positions.activation() if self.positions else None

    def forecast(self, play: PlayT, action: AnyAction) -> Forecast | None:
        """What threatens a hero after a legal move, if the enemy activates next. None for other actions."""
        return None

    def odds(self, play: PlayT, action: AnyAction) -> Odds | None:
        """The exact odds of a legal action, or None if it stakes nothing on a roll."""
        return None

    def answer_odds(self, play: PlayT, answering: Answering) -> Odds | None:
        """The same for an answer to the waiting question."""
        return None

    def card_recipes(self, box: BoxT, deck: str) -> list[Card]:
        """Starting points for a real card that we lack: one for each common effect, named after it."""
        return list(box.cards(deck).values())

    def common_lines(self, deck: str) -> Sequence[str]:
        """What this deck's cards commonly do, in words. The first is the example of a whole card.

        One that ends in "…" only begins a line, for the player to finish. With no lines, the deck's cards
        are told by name alone.
        """
        return ()


AnyGame = Game[Any, Any, Any, Any]
