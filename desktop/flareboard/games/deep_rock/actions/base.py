"""What all of the team's actions share: who acts, what it costs, and who may act at all."""

from collections.abc import Iterable, Sequence
from typing import ClassVar, NamedTuple, Self

from flareboard.board.hex_grid import Sight
from flareboard.board.hexes import distance
from flareboard.games.deep_rock import terms
from flareboard.games.deep_rock.play import DeepRockPlay
from flareboard.games.deep_rock.rules.guns import TurretsNotice
from flareboard.games.deep_rock.rules.outcome import Settle
from flareboard.games.deep_rock.rules.survey import Survey
from flareboard.table.state import Piece, Space
from flareboard.table.steps import Action
from flareboard.table.wording import sentence


class Preview(NamedTuple):
    """What an action would do, as far as that is known before any roll."""

    spaces: Sequence[Space] = ()  # Covered by the attack or the piece placed, or dug by the move.
    route: Sequence[Space] = ()
    dice: Sequence[str] = ()
    enemies: Sequence[Piece] = ()
    friends: Sequence[Piece] = ()  # Those whom the attack would hit as well.
    turrets: Sequence[Piece] = ()  # Those that the move would set off.
    wakes_caretaker: bool = False


class TeamAction(Action[DeepRockPlay], frozen=True):
    """An action of a Dwarf or Bosco. It pays and plans, and leaves questions to the steps after it."""

    title: ClassVar[str] = ""
    bosco_may: ClassVar[bool] = False
    while_down: ClassVar[bool] = False  # Allowed to a knocked-over Dwarf.
    draws_fire: ClassVar[bool] = True

    by: str

    @classmethod
    def candidates(cls, survey: Survey, actor: Piece) -> Iterable[Self]:
        """Every action of this kind that might be legal."""
        return [cls(actor.id)]

    def variants(self, survey: Survey) -> Iterable[Self]:
        """This action with each turn of its pattern."""
        return [self]

    def label(self, play: DeepRockPlay) -> str:
        """A few words for a button. Actions that differ only in their aim share them."""
        return self.title

    def cost(self, survey: Survey, actor: Piece) -> int:
        return 1

    def problem(self, survey: Survey, actor: Piece) -> str | None:
        """Why this kind of action fails here, given that the actor is fit to act."""
        return None

    def perform(self, play: DeepRockPlay, actor: Piece) -> None:
        raise NotImplementedError

    def preview(self, survey: Survey) -> Preview:
        return Preview()

    def refusal(self, play: DeepRockPlay) -> str | None:
        return self.objection(Survey(play))

    def objection(self, survey: Survey) -> str | None:
        actor = survey.play.piece(self.by)
        return self._unfitness(survey, actor) or self.problem(survey, actor)

    def _unfitness(self, survey: Survey, actor: Piece) -> str | None:
        play = survey.play
        if actor.kind not in play.box.dwarves:
            return "Only the Dwarves and Bosco take actions."
        if actor.kind == terms.BOSCO and not self.bosco_may:
            return "Bosco can only fly, shoot, use the pickaxe and revive."
        if not play.is_conscious(actor):
            return f"{sentence(play.the(actor))} is unconscious. A neighbour can help him up."
        if not self.any_time and actor.kind != terms.BOSCO and actor.id != play.state.turn.dwarf:
            return f"It is {play.the(play.active)}'s turn."
        if not self.while_down and not play.is_standing(actor):
            return f"{sentence(play.the(actor))} is knocked over, and must get up first."
        cost, left = self.cost(survey, actor), play.actions_left(actor)
        if cost and not left:
            return f"{sentence(play.the(actor))} has no actions left."
        return f"That takes {cost} actions, and {play.the(actor)} has {left}." if cost > left else None

    def run(self, play: DeepRockPlay) -> None:
        actor, turn = play.piece(self.by), play.state.turn
        cost = self.cost(Survey(play), actor)
        if actor.kind == terms.BOSCO:
            turn.bosco_actions -= cost
        else:
            turn.actions -= cost
        self.perform(play, actor)
        play.then(*([TurretsNotice(actor.id)] if self.draws_fire else []), Settle())


class FreeAction(TeamAction, frozen=True):
    def cost(self, survey: Survey, actor: Piece) -> int:
        return 0


class AnyTimeAction(FreeAction, frozen=True):
    """Allowed in anyone's turn, and to a Dwarf who is knocked over. No turret fires at it."""

    any_time: ClassVar[bool] = True
    while_down: ClassVar[bool] = True
    draws_fire: ClassVar[bool] = False


class Aimed(TeamAction, frozen=True):
    """An action that is aimed at a space."""

    target: Space

    @classmethod
    def candidates(cls, survey: Survey, actor: Piece) -> Iterable[Self]:
        return [cls(actor.id, space) for space in survey.grid.neighbours[survey.play.space_of(actor)]]

    def objection(self, survey: Survey) -> str | None:
        return super().objection(survey) if self.target in survey.grid else "That is off the board."

    def preview(self, survey: Survey) -> Preview:
        return Preview([self.target])

    def out_of_range(self, survey: Survey, actor: Piece, reach: int, what: str) -> str | None:
        gap = distance(survey.play.space_of(actor), self.target)
        if gap == 0:
            return f"Pick a space other than {survey.play.the(actor)}'s own."
        return f"{self.target} is {gap} spaces away, and {what} reaches {reach}." if gap > reach else None

    def blocked(self, survey: Survey, sight: Sight) -> str | None:
        if sight.clear:
            return None
        return f"The line to {self.target} is blocked by {survey.describe(sight.blocker)}."
