"""Several moves in one gesture. Each is only a run of legal actions, so none is listed among them."""

from typing import ClassVar

from flareboard.games.xcom.actions.flow import Continue
from flareboard.games.xcom.actions.orders import Deploy, TakeFunds
from flareboard.games.xcom.actions.resolution import RollTask, UseCard
from flareboard.games.xcom.components import Upgrade
from flareboard.games.xcom.effects import DivertUfos, RedeployUnits
from flareboard.games.xcom.play import XcomPlay
from flareboard.games.xcom.rules.attempts import Regroup
from flareboard.games.xcom.rules.director import CLOSING
from flareboard.games.xcom.rules.rolling import result_of, roll_for
from flareboard.games.xcom.rules.round import move_on_if_idle
from flareboard.games.xcom.rules.tasks import current_task, threat_for
from flareboard.games.xcom.rules.ufos import diversions
from flareboard.games.xcom.rules.units import openings
from flareboard.games.xcom.rules.upgrades import pay_for
from flareboard.games.xcom.terms import EXHAUSTED, FUND, UFO
from flareboard.games.xcom.world import CONTINENTS, POOL, RESERVE, room_on
from flareboard.table.state import Piece, Space
from flareboard.table.steps import Action, Step


class DeployGroup(Action[XcomPlay], frozen=True):
    units: tuple[str, ...]
    to: Space
    finishes: bool = False  # The prompt ends with it.

    def refusal(self, play: XcomPlay) -> str | None:
        if not self.units or len(set(self.units)) < len(self.units):
            return "Pick at least one unit, and each only once."
        if reason := next(filter(None, (Deploy(unit, self.to).refusal(play) for unit in self.units)), None):
            return reason
        if self.to == RESERVE or len(self.units) <= (room := room_on(self.to) - len(play.units(self.to))):
            return None
        return f"{self.to} has room for only {room} more."

    def run(self, play: XcomPlay) -> None:
        for unit in self.units:
            Deploy(unit, self.to).run(play)
        if self.finishes:
            play.then(Continue())


class EndPhase(Action[XcomPlay], frozen=True):
    """Finish this prompt and the closing ones, taking these credits from the emergency fund on the way."""

    credits: int = 0

    def refusal(self, play: XcomPlay) -> str | None:
        state = play.state
        if not state.prompt or play.follows_app or any(cue.kind not in CLOSING for cue in state.upcoming):
            return "The timed phase can be ended only from its last deployment on."
        most = 0 if state.prompt.kind == "closing-window" else state.tracks[FUND]
        return Continue().refusal(play) if 0 <= self.credits <= most else f"Take from 0 to {most} credits."

    def run(self, play: XcomPlay) -> None:
        if self.credits:
            TakeFunds(self.credits).run(play)
        play.then(Continue(), FinishClosingPrompts(play.state.round))


class FinishClosingPrompts(Step[XcomPlay], frozen=True):
    round: int

    def run(self, play: XcomPlay) -> None:
        if play.state.prompt and play.state.round == self.round:
            play.then(Continue(), self)


def moves_by_card(play: XcomPlay, card: Upgrade, piece: Piece) -> list[Space]:
    """Where a card that only moves one piece could move this one."""
    match card.effects:
        case [DivertUfos(1)] if piece.kind == UFO and piece.at in CONTINENTS:
            return diversions(play, piece.at)
        case [RedeployUnits(1, unit)] if piece in play.units(of=unit) and unit not in card.crew:
            is_fit = piece.at not in (POOL, None) and EXHAUSTED not in piece.conditions
            return [space for space in openings(play, unit) if is_fit and space != piece.at]
    return []


class MoveWithCard(Action[XcomPlay], frozen=True):
    """Use a card that moves a UFO or a unit, with the answers to its two questions."""

    deck: str
    card: str
    piece: str
    to: Space

    def refusal(self, play: XcomPlay) -> str | None:
        use = UseCard(self.deck, self.card)
        owned, piece = use.owned(play), play.piece(self.piece)
        if owned and self.to not in moves_by_card(play, owned.card, piece):
            return f"{owned.card.name} cannot move the {play.name_of(piece)} to {self.to}."
        return use.refusal(play)

    def run(self, play: XcomPlay) -> None:
        if owned := UseCard(self.deck, self.card).owned(play):
            pay_for(play, owned)
            piece = play.piece(self.piece)
            play.move(
                piece, self.to, f"{play.name_of(piece)} moves from {piece.at} to {self.to}", owned.card.name
            )
            play.then(Regroup())
        if play.state.prompt is None:
            move_on_if_idle(play)


class SetAlwaysUsed(Action[XcomPlay], frozen=True):
    """A standing order for a card. If a roll is waiting for that card, it answers it."""

    any_time: ClassVar[bool] = True
    deck: str
    card: str
    always: bool

    def refusal(self, play: XcomPlay) -> str | None:
        return None if UseCard(self.deck, self.card).owned(play) else "No role has that card."

    def run(self, play: XcomPlay) -> None:
        others = [card for card in play.state.always_used if card != self.card]
        play.state.always_used = [*others, self.card] if self.always else others
        when = "at every first chance" if self.always else "only when you say"
        play.note(f"{play.box.card(self.deck, self.card).name} is used {when}")


class UseFromNowOn(Action[XcomPlay], frozen=True):
    deck: str
    card: str

    def refusal(self, play: XcomPlay) -> str | None:
        return UseCard(self.deck, self.card).refusal(play)

    def run(self, play: XcomPlay) -> None:
        play.then(SetAlwaysUsed(self.deck, self.card, always=True), UseCard(self.deck, self.card))


class RollOn(Action[XcomPlay], frozen=True):
    """Roll, and again while the threat is within the limit. A loss or a finished task ends it sooner."""

    units: tuple[str, ...]
    highest_threat: int

    def refusal(self, play: XcomPlay) -> str | None:
        task = current_task(play)
        if task and (threat := threat_for(play, task)) > self.highest_threat:
            return f"The next roll is already at threat {threat}."
        return RollTask(self.units).refusal(play)

    def run(self, play: XcomPlay) -> None:
        if task := current_task(play):
            roll_for(play, task, [play.piece(unit) for unit in self.units])
            play.then(KeepRolling(self.units, self.highest_threat))


class KeepRolling(Step[XcomPlay], frozen=True):
    units: tuple[str, ...]
    highest_threat: int

    def run(self, play: XcomPlay) -> None:
        roll, task, again = play.state.last_roll, current_task(play), RollOn(self.units, self.highest_threat)
        is_same_task = roll and task and task.space == roll.space and task.missing and not roll.achieved
        if roll and is_same_task and not result_of(roll).loss and again.refusal(play) is None:
            play.then(again)
        else:
            move_on_if_idle(play)
