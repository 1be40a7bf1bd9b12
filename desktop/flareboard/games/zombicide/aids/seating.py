"""Which decisions are each Survivor's."""

from flareboard.games.zombicide.actions.base import TurnAction
from flareboard.games.zombicide.actions.objectives import FindScientist
from flareboard.games.zombicide.actions.trading import Arrange, Discard, HandOver, card_at
from flareboard.games.zombicide.actions.turns import Activate
from flareboard.games.zombicide.play import ZombicidePlay
from flareboard.games.zombicide.rules.experience import ChooseSkill
from flareboard.games.zombicide.rules.inventory import attaches, held_in
from flareboard.games.zombicide.rules.strike import AssignHits, Strike
from flareboard.games.zombicide.rules.turn import current_turn, yet_to_act
from flareboard.games.zombicide.rules.upkeep import Stow
from flareboard.games.zombicide.rules.xenos.arrival import Reflexes
from flareboard.table.questions import Question
from flareboard.table.seating import PLAYER, Hero, Owners, Seating
from flareboard.table.steps import AnyAction, AnyStep
from flareboard.table.unnamed import NameCard


class ZombicideSeating(Seating[ZombicidePlay]):
    def heroes(self, play: ZombicidePlay) -> list[Hero]:
        return [Hero(survivor.id, play.name_of(survivor)) for survivor in play.team()]

    def owners_of_action(self, play: ZombicidePlay, action: AnyAction) -> Owners:
        if isinstance(action, NameCard):
            return {action.piece}
        if not isinstance(action, TurnAction) or play.state.turn is None:
            return self.everyone(play)
        return {current_turn(play).survivor, *_others_involved(play, action)}

    def owners_of_question(self, play: ZombicidePlay, step: AnyStep, question: Question) -> Owners:
        if question.topic == "by-hand":
            return {PLAYER}
        if question.subject in play.state.team:
            return {question.subject}
        if question.topic in ("victim", "sacrifice"):
            return self.everyone(play)
        if isinstance(step, Strike | AssignHits | Reflexes | Stow | ChooseSkill | FindScientist):
            return {step.survivor}
        return self.owners_of_action(play, step) if isinstance(step, TurnAction) else self.everyone(play)

    def chance_to_cut_in(self, play: ZombicidePlay, action: AnyAction, kept: Owners) -> str:
        """The team agrees who opens a round. After that, teammates settle their order among themselves."""
        turn = None if isinstance(action, Activate) else play.state.turn
        opens_round = turn and turn.kind == "normal" and not turn.begun and not play.state.finished
        if opens_round and any(survivor.id in kept for survivor in yet_to_act(play)):
            return "To go first this round, click a Survivor of yours."
        return ""


def _others_involved(play: ZombicidePlay, action: TurnAction) -> list[str]:
    match action:
        case Arrange():
            return [action.holder] if _is_gift(play, action) else [action.holder, action.receiver]
        case Discard():
            return [action.holder]
        case HandOver():
            return [str(play.piece(action.scientist).owner), action.receiver]
        case Activate():
            return [action.survivor]
    return []


def _is_gift(play: ZombicidePlay, change: Arrange) -> bool:
    """Whether the receiver keeps all that they have."""
    held = card_at(play.piece(change.holder), change.index)
    there = held_in(play.piece(change.receiver), change.slot)
    return there is None or (held is not None and attaches(play, held, there))
