"""Declaring the crew's actions, closing in, and resolving a round."""

from flareboard.games.dark_sector.play import SectorPlay
from flareboard.games.dark_sector.rules.chapters import Proceed
from flareboard.games.dark_sector.rules.combat import EndRound, EnemyAttack, is_exposed, steps_of_round
from flareboard.games.dark_sector.rules.orders import (
    acting_crew,
    order_label,
    order_of,
    order_refusal,
    shoots,
)
from flareboard.games.dark_sector.rules.readiness import crew_refusal
from flareboard.games.dark_sector.rules.wounds import AssignWounds
from flareboard.games.dark_sector.state import Order
from flareboard.table.events import Event
from flareboard.table.steps import Action

NO_COMBAT = "The crew is not in combat."


class Declare(Action[SectorPlay], frozen=True):
    crew: str
    order: Order

    def refusal(self, play: SectorPlay) -> str | None:
        if not play.giving_orders:
            return NO_COMBAT
        if reason := crew_refusal(play, self.crew):
            return reason
        member = play.piece(self.crew)
        if reason := order_refusal(play, member, self.order):
            return reason
        if self.order == order_of(play, member):
            return f"That is already {play.name_of(member)}'s action."
        return None

    def run(self, play: SectorPlay) -> None:
        play.combat.declared[self.crew] = self.order
        play.note(f"{play.name_of(play.piece(self.crew))} declares: {order_label(play, self.order)}")


class CloseIn(Action[SectorPlay], frozen=True):
    def refusal(self, play: SectorPlay) -> str | None:
        if not play.giving_orders:
            return NO_COMBAT
        if play.combat.close:
            return "The crew is already in close combat."
        if play.flanker:
            return f"{play.name_of(play.flanker)} acts first, from the flank. A Fight from there closes in."
        return None

    def run(self, play: SectorPlay) -> None:
        play.combat.close, play.combat.declared = True, {}
        play.note("The crew closes in")


class ResolveRound(Action[SectorPlay], frozen=True):
    def refusal(self, play: SectorPlay) -> str | None:
        if not play.giving_orders:
            return NO_COMBAT
        orders = [order_of(play, member) for member in play.crew]
        if play.flanker or any(order.kind == "fight" or shoots(play, order) for order in orders):
            return None
        if play.combat.close:
            return "At least one crewmember must fight."
        return "At least one crewmember must shoot to stay at range. Otherwise, close in."

    def run(self, play: SectorPlay) -> None:
        combat, flanker = play.combat, play.flanker
        orders = {member.id: order_of(play, member) for member in acting_crew(play)}
        combat.declared = orders
        combat.close |= any(order.kind == "fight" for order in orders.values())
        play.state.stage, play.state.showing = "round", {}
        distance = "close combat" if combat.close else "at range"
        play.tell(
            Event("turn", "Bonus round, from the flank" if flanker else f"Round {combat.round}, {distance}")
        )
        play.then(*steps_of_round(play, orders), AssignWounds())
        for crew, order in orders.items():
            if is_exposed(play, order):
                play.then(EnemyAttack(crew))
        play.then(EndRound(bonus=flanker is not None), Proceed())
