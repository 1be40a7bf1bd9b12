"""Several moves in a row, as one decision."""

from functools import partial
from typing import ClassVar, NamedTuple

from flareboard.games.deep_rock.actions.base import Aimed, Preview
from flareboard.games.deep_rock.actions.moving import Move
from flareboard.games.deep_rock.play import DeepRockPlay
from flareboard.games.deep_rock.rules.movement import dwarf_can_end, dwarf_network, immobility
from flareboard.games.deep_rock.rules.survey import Survey
from flareboard.games.deep_rock.rules.trips import Legs, best_legs, joined, moves_needed
from flareboard.table.foresight import Foresight
from flareboard.table.state import Piece
from flareboard.table.wording import counted

_HALTS = {
    "reveal": "something is turned up",
    "rule": "a special rule is set off",
    "choice": "there is a choice to make",
    "end": "the mission ends",
}


class Trip(NamedTuple):
    legs: Legs  # The whole way.
    moves: list[Move]  # Those that would be made.
    outlook: Preview  # Of those moves together.
    cut_short: str = ""  # Why he would stop before the end, if he would.


class LongMove(Aimed, frozen=True):
    """The fewest moves to a space. It stops after any move that brings news, and keeps the other actions.

    Each of its moves is legal by itself, so it is not listed among the legal actions.
    """

    title: ClassVar[str] = Move.title
    bosco_may: ClassVar[bool] = True
    counts_as: ClassVar[str] = "Move"

    def cost(self, survey: Survey, actor: Piece) -> int:
        return 1 if self.problem(survey, actor) else len(self.trip(survey).moves)

    def problem(self, survey: Survey, actor: Piece) -> str | None:
        play = survey.play
        if reason := immobility(survey, actor):
            return reason
        if self.target in moves_needed(survey, actor):
            return None
        steps = dwarf_network(survey, actor).steps(play.space_of(actor), self.target)
        if not (steps and dwarf_can_end(survey, actor, self.target)):
            return Move(self.by, self.target).problem(survey, actor)
        left = counted(play.actions_left(actor), "action")
        return f"{self.target} is {steps} steps away, and out of reach with {left}."

    def trip(self, survey: Survey) -> Trip:
        return survey.remember(self, partial(self._rehearsed, survey))

    def preview(self, survey: Survey) -> Preview:
        return self.trip(survey).outlook

    def run(self, play: DeepRockPlay) -> None:
        """Each move pays for itself."""
        trip = self.trip(Survey(play))
        if trip.cut_short:
            name = play.name_of(play.piece(self.by))
            play.note(f"{name} stops on {trip.moves[-1].target}, short of {self.target}", trip.cut_short)
        play.then(*trip.moves)

    def _rehearsed(self, survey: Survey) -> Trip:
        """The moves are made on a copy of the table, until one brings news."""
        legs = best_legs(survey, survey.play.piece(self.by), self.target)
        moves, future = [Move(self.by, leg[-1], leg) for leg in legs], Foresight(survey.play)
        for count, move in enumerate(moves, 1):
            outlook = move.preview(Survey(future.play))._replace(route=joined(legs[:count]))
            if count < len(moves) and (news := _news(future, move, outlook, moves[count])):
                return Trip(legs, moves[:count], outlook, news)
        return Trip(legs, moves, outlook)


def _news(future: Foresight[DeepRockPlay], move: Move, outlook: Preview, following: Move) -> str:
    """Make the move there, and say why the player would want to think again before the next."""
    if outlook.wakes_caretaker:
        return "the Caretaker wakes"
    if outlook.turrets:
        return "a turret fires"
    events = future.run(move)
    if future.halt:
        return _HALTS[future.halt]
    if future.rolls:
        return "a die is rolled"
    is_changed = any(event.kind == "spawn" for event in events) or following.refusal(future.play)
    return "the cave changes" if is_changed else ""
