"""Whose decision each one is, so that the autopilot can play some heroes while the player keeps the rest."""

from typing import ClassVar, Generic, NamedTuple

from flareboard.table.play import AnyPlay, PlayT
from flareboard.table.questions import Question
from flareboard.table.steps import Action, AnyAction, AnyStep
from flareboard.table.wording import listed

Owners = set[str]  # A decision is a teammate's only when all of these heroes are handed over.

PLAYER = "<player>"  # The owner of what only a person can do, such as reading a real card.


class Hero(NamedTuple):
    """A seat at the table: a Dwarf, a Survivor, a crewmember or a role."""

    id: str  # Of its piece.
    name: str


class Seating(Generic[PlayT]):
    """Says whose each decision is. This base class gives every one to the whole team."""

    def heroes(self, play: PlayT) -> list[Hero]:
        pieces = play.state.pieces.values()
        return [Hero(piece.id, play.name_of(piece)) for piece in pieces if play.kind_of(piece).side == "hero"]

    def everyone(self, play: PlayT) -> Owners:
        return {hero.id for hero in self.heroes(play)}

    def owners_of_action(self, play: PlayT, action: AnyAction) -> Owners:
        """Whoever acts, and whoever has something that the action spends or moves."""
        return self.everyone(play)

    def owners_of_question(self, play: PlayT, step: AnyStep, question: Question) -> Owners:
        """`step` is the one that asks."""
        return self.everyone(play)

    def chance_to_cut_in(self, play: PlayT, action: AnyAction, kept: Owners) -> str:
        """What the player could do only before this action of a teammate's, which therefore waits."""
        return ""

    def caveat(self, play: PlayT) -> str:
        """What the autopilot cannot do in this game as it was set up."""
        return ""


class SetTeammates(Action[AnyPlay], frozen=True):
    """Hand these heroes to the autopilot, and take back all others."""

    any_time: ClassVar[bool] = True
    heroes: tuple[str, ...]

    def run(self, play: AnyPlay) -> None:
        before, play.state.teammates = play.state.teammates, list(self.heroes)
        pieces = play.state.pieces.values()
        given = [play.name_of(p) for p in pieces if p.id in self.heroes and p.id not in before]
        taken = [play.name_of(p) for p in pieces if p.id in before and p.id not in self.heroes]
        if given:
            play.note(f"The autopilot takes over: {listed(given)}")
        if taken:
            play.note(f"You take back: {listed(taken)}")


def swap_hands(play: AnyPlay, hero: str) -> SetTeammates:
    """Hand a hero over, or take back one who is."""
    return SetTeammates(tuple(sorted({*play.state.teammates} ^ {hero})))
