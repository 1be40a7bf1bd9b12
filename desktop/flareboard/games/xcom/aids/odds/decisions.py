"""The exact odds of a task's next roll, with the cards that answer it, and of rolling on."""

from collections.abc import Sequence
from functools import cache, partial
from typing import NamedTuple

from flareboard.games.xcom.aids.odds.rolling_on import rolling_on
from flareboard.games.xcom.dice import RollOutcome, losses, successes_of
from flareboard.games.xcom.effects import PreventLoss, RerollAlienDie, RerollMisses
from flareboard.games.xcom.play import Owned, XcomPlay
from flareboard.games.xcom.rules.rolling import ANSWER_ROLL, KEEP, could_better, result_of
from flareboard.games.xcom.rules.tasks import Task, alien_die_for, current_task, dice_for, threat_for
from flareboard.games.xcom.rules.upgrades import ANSWERS_TO_A_ROLL, affordable, has_effect, unavailable
from flareboard.games.xcom.terms import XCOM_DIE
from flareboard.table.odds import Answering, Chance, Odds
from flareboard.table.spread import Spread, certainly
from flareboard.table.state import Piece

_ROLLING_ON = "Rolling on means until the task is done or the units are lost, playing no card."


class _Roll(NamedTuple):
    """One roll's dice, and the cards that could answer them."""

    play: XcomPlay
    task: Task
    dice: int
    alien_die: str
    threat: int

    def fresh(self) -> Spread[RollOutcome]:
        loss = self.loss()
        return self.successes(self.dice).then(lambda hits: loss.map(partial(RollOutcome, hits)))

    def successes(self, dice: int) -> Spread[int]:
        return successes_of(dice, self.play.box.dice[XCOM_DIE].faces)

    def loss(self) -> Spread[bool]:
        return losses(self.play.box.dice[self.alien_die].faces, self.threat)

    def ready_cards(self, played: Sequence[Owned] = ()) -> list[Owned]:
        answers = [owned for owned in self.play.upgrades() if has_effect(owned.card, *ANSWERS_TO_A_ROLL)]
        unplayed = [owned for owned in answers if all(owned.held is not other.held for other in played)]
        return [owned for owned in unplayed if unavailable(self.play, owned, self.task) is None]

    def with_card(self, owned: Owned, result: RollOutcome) -> Spread[RollOutcome]:
        card, results = owned.card, certainly(result)
        if has_effect(card, RerollMisses):
            more = self.successes(self.dice - result.successes)
            results = more.map(lambda hits: result._replace(successes=result.successes + hits))
        if has_effect(card, RerollAlienDie) and result.loss:
            results = results.joined(self.loss(), lambda rolled, loss: rolled._replace(loss=loss))
        if has_effect(card, PreventLoss):
            results = results.map(lambda rolled: rolled._replace(loss=False))
        return results

    def answered(self, results: Spread[RollOutcome], played: Sequence[Owned] = ()) -> Spread[RollOutcome]:
        """The first card on offer is played for as long as there is one."""
        cards = self.ready_cards(played)

        def is_offered(index: int, result: RollOutcome, used: frozenset[int]) -> bool:
            if index in used or not could_better(self.play, self.task, cards[index].card, self.dice, result):
                return False
            paid = [*played, *(cards[other] for other in used), cards[index]]
            return affordable(self.play, [owned.card for owned in paid])

        @cache
        def from_here(result: RollOutcome, used: frozenset[int]) -> Spread[RollOutcome]:
            first = next((index for index in range(len(cards)) if is_offered(index, result, used)), None)
            if first is None:
                return certainly(result)
            return self.with_card(cards[first], result).then(lambda better: from_here(better, used | {first}))

        return results.then(lambda result: from_here(result, frozenset()))

    def odds(self, results: Spread[RollOutcome], note: str) -> Odds:
        needed, hits = max(1, self.task.missing), results.map(lambda result: result.successes)
        label = "to finish with this roll" if self.task.missing else "to remove an EXALT marker"
        return Odds(
            Chance(label, hits.chance(lambda number: number >= needed)),
            "Successes",
            hits.chances(),
            needed,
            risks=[Chance(f"of a loss, at threat {self.threat}", results.chance(lambda result: result.loss))],
            notes=[note],
        )

    def card_names(self, played: Sequence[Owned] = ()) -> str:
        return ", ".join(dict.fromkeys(owned.card.name for owned in self.ready_cards(played)))

    def policy(self, played: Sequence[Owned] = ()) -> str:
        names = self.card_names(played)
        return f"Played in turn whenever they can help: {names}." if names else "No re-roll."


def _next_roll(play: XcomPlay, task: Task, units: Sequence[Piece]) -> _Roll:
    return _Roll(play, task, dice_for(play, task, units), alien_die_for(play, task), threat_for(play, task))


def cards_counted(play: XcomPlay, task: Task, units: Sequence[Piece]) -> str:
    """The names of the cards that the next roll's odds take to be played."""
    return _next_roll(play, task, units).card_names()


def next_roll_odds(play: XcomPlay, task: Task, units: Sequence[Piece]) -> Odds:
    roll = _next_roll(play, task, units)
    return roll.odds(roll.answered(roll.fresh()), roll.policy())


def task_odds(play: XcomPlay, unit_ids: Sequence[str], highest_threat: int | None = None) -> Odds | None:
    """The next roll, beside what would come of rolling on."""
    task, units = current_task(play), [play.piece(unit) for unit in unit_ids]
    if task is None:
        return None
    odds = next_roll_odds(play, task, units)
    if not task.missing:
        return odds
    if highest_threat is None:
        prospect, how, note = rolling_on(play, task, units), "on", _ROLLING_ON
    else:
        prospect = rolling_on(play, task, units, highest_threat)
        how, note = f"up to threat {highest_threat}", "Rolling on counts on no card."
    return odds._replace(
        gains=[Chance(f"to finish, rolling {how}", prospect.finished)],
        risks=[*odds.risks, Chance(f"of a loss, rolling {how}", prospect.lost)],
        notes=[*odds.notes, note],
    )


def answer_odds(play: XcomPlay, answering: Answering) -> Odds | None:
    lying, task = play.state.last_roll, current_task(play)
    if answering.question.topic != ANSWER_ROLL or lying is None or task is None:
        return None
    roll, result = _Roll(play, task, len(lying.faces), lying.alien_die, lying.threat), result_of(lying)
    if answering.answer == KEEP:
        return roll.odds(certainly(result), "The dice stay as they lie.")
    owned = next(owned for owned in roll.ready_cards() if owned.held.card == answering.answer)
    return roll.odds(roll.answered(roll.with_card(owned, result), [owned]), roll.policy([owned]))
