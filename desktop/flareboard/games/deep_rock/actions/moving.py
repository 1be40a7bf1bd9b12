"""Moving, getting up, and lifting a neighbour."""

from collections.abc import Iterable
from typing import ClassVar, Self

from flareboard.board.hex_routes import Route
from flareboard.games.deep_rock import terms
from flareboard.games.deep_rock.actions.base import Aimed, Preview, TeamAction
from flareboard.games.deep_rock.play import DeepRockPlay
from flareboard.games.deep_rock.rules.movement import (
    cleared_by,
    dwarf_can_end,
    dwarf_network,
    dwarf_reach,
    immobility,
    is_walkable,
)
from flareboard.games.deep_rock.rules.reports import change_counter
from flareboard.games.deep_rock.rules.survey import Survey
from flareboard.games.deep_rock.rules.walking import Walk, best_route, turrets_along, wakes_caretaker
from flareboard.games.deep_rock.rules.wounds import help_up
from flareboard.table.state import Piece
from flareboard.table.wording import sentence

GETTING_UP = 2


class Move(Aimed, frozen=True):
    """Without a route, the best of the shortest ones is taken."""

    title: ClassVar[str] = "Move"
    bosco_may: ClassVar[bool] = True
    draws_fire: ClassVar[bool] = False  # Turrets fire along the way instead.

    route: Route = ()

    @classmethod
    def candidates(cls, survey: Survey, actor: Piece) -> Iterable[Self]:
        return [cls(actor.id, space) for space in dwarf_reach(survey, actor)]

    def problem(self, survey: Survey, actor: Piece) -> str | None:
        if reason := immobility(survey, actor):
            return reason
        if self.target not in dwarf_reach(survey, actor):
            return self._why_unreachable(survey, actor)
        if self.route and not (self.route[-1] == self.target and is_walkable(survey, actor, self.route)):
            return f"That route does not lead to {self.target} in one move."
        return None

    def _why_unreachable(self, survey: Survey, actor: Piece) -> str:
        play, name = survey.play, survey.play.the(actor)
        if self.target == actor.at:
            return f"{sentence(name)} is already there."
        if not dwarf_can_end(survey, actor, self.target):
            has_mineral = survey.minerals_on(self.target) and survey.is_free(self.target)
            if has_mineral and play.dwarf_class(actor).drills:
                return "The drills cannot go through a mineral. Mine it with the pickaxe first."
            return f"A move cannot end there, because of {survey.describe(self.target)}."
        steps = dwarf_network(survey, actor).steps(play.space_of(actor), self.target)
        if steps is None:
            return f"There is no open way to {self.target} for {name}."
        most = play.dwarf_class(actor).move
        return f"{self.target} is {steps} steps away, and one move takes {name} {most}."

    def _route(self, survey: Survey, actor: Piece) -> Route:
        return self.route or best_route(survey, actor, dwarf_reach(survey, actor)[self.target])

    def preview(self, survey: Survey) -> Preview:
        actor = survey.play.piece(self.by)
        route = self._route(survey, actor)
        turrets, wakes = turrets_along(survey, actor, route), wakes_caretaker(survey.play, actor, route)
        return Preview(cleared_by(survey, actor, route), route, turrets=turrets, wakes_caretaker=wakes)

    def perform(self, play: DeepRockPlay, actor: Piece) -> None:
        play.state.turn.moved |= play.is_dwarf(actor)
        play.then(Walk(actor.id, self._route(Survey(play), actor)))


class GetUp(TeamAction, frozen=True):
    title: ClassVar[str] = "Get up"
    while_down: ClassVar[bool] = True

    def cost(self, survey: Survey, actor: Piece) -> int:
        return GETTING_UP

    def problem(self, survey: Survey, actor: Piece) -> str | None:
        play = survey.play
        return f"{sentence(play.the(actor))} is already standing." if play.is_standing(actor) else None

    def perform(self, play: DeepRockPlay, actor: Piece) -> None:
        help_up(play, actor, f"for {GETTING_UP} actions")


class Lift(Aimed, frozen=True):
    """Help up a neighbour who is knocked over, or revive one who is unconscious."""

    title: ClassVar[str] = "Help up"
    bosco_may: ClassVar[bool] = True

    def problem(self, survey: Survey, actor: Piece) -> str | None:
        play, dwarf = survey.play, survey.figures.get(self.target)
        if dwarf is None or not play.is_dwarf(dwarf) or play.is_standing(dwarf):
            return f"No Dwarf is down on {self.target}."
        needs_a_revive = actor.kind == terms.BOSCO and not play.is_conscious(dwarf)
        if needs_a_revive and not actor.counters.get(terms.REVIVES):
            return "Bosco has no revives left."
        return self.out_of_range(survey, actor, 1, "a helping hand")

    def perform(self, play: DeepRockPlay, actor: Piece) -> None:
        dwarf = Survey(play).figures[self.target]
        if actor.kind == terms.BOSCO and not play.is_conscious(dwarf):
            change_counter(play, actor, terms.REVIVES, -1)
        help_up(play, dwarf, f"helped by {play.the(actor)}")
