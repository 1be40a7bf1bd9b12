"""Weighs every way to spend the rest of a Turn, and takes the first step of the best."""

from collections.abc import Iterator

from flareboard.games.zombicide.actions.trading import Arrange, Consume, is_paid_for
from flareboard.games.zombicide.actions.turns import EndRound, EndTurn, Escape
from flareboard.games.zombicide.aids.autopilot.answers import best_answer
from flareboard.games.zombicide.aids.autopilot.deeds import FOR_EXPERIENCE, Deed, gifts, trades
from flareboard.games.zombicide.aids.autopilot.loans import best_loan
from flareboard.games.zombicide.aids.autopilot.planner import Planner
from flareboard.games.zombicide.aids.autopilot.reasons import advice_for, deed_advice
from flareboard.games.zombicide.aids.autopilot.turn_order import better_openers
from flareboard.games.zombicide.play import ZombicidePlay, zone_of
from flareboard.games.zombicide.rules.turn import active_survivor, current_turn
from flareboard.table import autopilot
from flareboard.table.autopilot import Advice
from flareboard.table.questions import Question
from flareboard.table.state import Piece
from flareboard.table.steps import AnyAction
from flareboard.table.unnamed import naming_advice


class Autopilot(autopilot.Autopilot[ZombicidePlay]):
    def advise_actions(self, play: ZombicidePlay) -> Iterator[Advice[AnyAction]]:
        play = play.with_memo()
        survivor = active_survivor(play)
        if survivor is None:
            yield Advice(EndRound(), "Start the Xenos' Phase", "Every Survivor has had their Turn.")
            return
        yield from (each for each in better_openers(play, survivor) if each.choice.refusal(play) is None)
        if survivor.id in play.state.teammates:
            yield from naming_advice(play, survivor)
        for deed in _free_deeds(play, survivor):
            if deed.action.refusal(play) is None:
                yield deed_advice(deed, zone_of(survivor))
        planner = Planner(play, survivor)
        for plan in planner.plans():
            if isinstance(plan.first, EndTurn | Escape) and (loan := best_loan(play)):
                yield loan
            if plan.first.refusal(play) is None:
                yield advice_for(planner, plan)
            if plan.first == EndTurn():
                return

    def advise_answer(self, play: ZombicidePlay, question: Question) -> Advice[str]:
        return best_answer(play, question)


def _free_deeds(play: ZombicidePlay, survivor: Piece) -> Iterator[Deed]:
    for deed in trades(play, survivor.id) if current_turn(play).arranging != "no" else ():
        assert isinstance(deed.action, Arrange)
        others = {deed.action.holder, deed.action.receiver} - {survivor.id}
        if is_paid_for(play, play.piece(others.pop()) if others else None):
            yield deed
    if play.level_of(survivor) == "blue":
        passes = [gift.action for gift in gifts(play, survivor, zone_of(survivor))]
        promised = {each.index for each in passes if isinstance(each, Arrange) and each.holder == survivor.id}
        for index, held in enumerate(survivor.cards):
            if index not in promised:
                yield Deed(0, Consume(index), f"eat the {play.gear(held).name}", FOR_EXPERIENCE)
