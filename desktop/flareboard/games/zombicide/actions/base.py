"""What all of the active Survivor's actions have in common."""

from flareboard.games.zombicide.play import ZombicidePlay, is_standing
from flareboard.games.zombicide.rules.turn import actions_left, active_survivor, begin_next_turn, current_turn
from flareboard.games.zombicide.rules.upkeep import CheckGoals, Settle
from flareboard.games.zombicide.rules.xenos.phase import ResumeXenos
from flareboard.table.events import Event
from flareboard.table.state import Piece
from flareboard.table.steps import Action, Step


class TurnAction(Action[ZombicidePlay], frozen=True):
    def objection(self, play: ZombicidePlay, survivor: Piece) -> str | None:
        """Why the active Survivor cannot do this."""
        return None

    def perform(self, play: ZombicidePlay, survivor: Piece) -> None:
        raise NotImplementedError

    def refusal(self, play: ZombicidePlay) -> str | None:
        survivor = active_survivor(play)
        if survivor is None:
            return "Every Survivor has had their Turn. The Xenos' Phase is next."
        return self.objection(play, survivor)

    def run(self, play: ZombicidePlay) -> None:
        # Free hand may have changed the table while this action's question waited.
        if (survivor := active_survivor(play)) and self.objection(play, survivor) is None:
            self.perform(play, survivor)
            play.then(Settle(), CheckGoals(), CheckTurn())


class CheckTurn(Step[ZombicidePlay], frozen=True):
    """End a Turn that cannot go on: a lent Action is spent, or the Survivor is off the board."""

    def run(self, play: ZombicidePlay) -> None:
        if (survivor := active_survivor(play)) is None:
            return
        turn = current_turn(play)
        may_follow_up = turn.bonus or turn.arranging != "no"
        is_loan_spent = turn.kind == "lent" and not actions_left(play) and not may_follow_up
        if is_loan_spent or not is_standing(survivor):
            finish_turn(play)


def finish_turn(play: ZombicidePlay) -> None:
    state, turn = play.state, current_turn(play)
    if turn.kind == "lent":
        state.turn, state.lending_turn = state.lending_turn, None
        play.then(CheckTurn())
    elif turn.kind == "extra":
        state.turn = None
        play.then(Settle(), ResumeXenos())
    else:
        state.finished.append(turn.survivor)
        if state.interrupted_turn:
            resume_turn(play)
        else:
            begin_next_turn(play)


def resume_turn(play: ZombicidePlay) -> None:
    state = play.state
    state.turn, state.interrupted_turn = state.interrupted_turn, None
    survivor = play.piece(current_turn(play).survivor)
    play.tell(Event("turn", f"{play.name_of(survivor)}'s Turn goes on", pieces=[survivor.id]))
    play.then(CheckTurn())


def why_no_zone(play: ZombicidePlay, zone: str) -> str | None:
    return None if zone in play.state.terrain else "That is off the board."
