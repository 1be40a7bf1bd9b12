"""Born leader: which friend would make the most of one more Action."""

from msgspec.structs import replace

from flareboard.games.zombicide.actions.talents import LendAction
from flareboard.games.zombicide.actions.turns import EndTurn
from flareboard.games.zombicide.aids.autopilot.planner import Planner
from flareboard.games.zombicide.aids.autopilot.reasons import advice_for
from flareboard.games.zombicide.play import ZombicidePlay, zone_of
from flareboard.games.zombicide.state import Turn
from flareboard.table.autopilot import Advice
from flareboard.table.state import Piece
from flareboard.table.steps import AnyAction

WORTH_LENDING = 0.5


def best_loan(play: ZombicidePlay) -> Advice[AnyAction] | None:
    friends = [friend for friend in play.survivors() if LendAction(friend.id).refusal(play) is None]
    loans = [loan for friend in friends if (loan := _loan_to(play, friend))]
    return max(loans, key=lambda loan: loan[0])[1] if loans else None


def _loan_to(play: ZombicidePlay, friend: Piece) -> tuple[float, Advice[AnyAction]] | None:
    state = replace(play.state, turn=Turn(friend.id, "lent"))
    lent = ZombicidePlay(state, play.box, play.mission, play.choices).with_memo()
    planner = Planner(lent, friend)
    best = next(plan for plan in planner.plans() if plan.first.refusal(lent) is None)
    if best.first == EndTurn():
        return None
    if (gain := best.value - planner.appraisal_of(planner.start).of_ending(planner.start)) < WORTH_LENDING:
        return None
    use = advice_for(planner, best).what
    reason = f"Born leader is free, and they can {use[0].lower()}{use[1:]}."
    what = f"Lend {play.name_of(friend)} an Action"
    return gain, Advice(LendAction(friend.id), what, reason, (zone_of(friend),))
