"""How an effect is carried out. Each module of the rules registers the effects that concern it."""

from collections.abc import Callable, Iterable
from functools import singledispatch

from msgspec.structs import replace

from flareboard.games.xcom.effects import BaseEffect, ByHand, Counted, Effect
from flareboard.games.xcom.play import XcomPlay
from flareboard.table.questions import Option
from flareboard.table.steps import Step

_REPEATED: set[Callable[..., None]] = set()


@singledispatch
def carry_out(effect: BaseEffect, play: XcomPlay, why: str) -> None:
    """An effect with no rule here answers a roll, and means nothing at any other time."""


@singledispatch
def obstacle(effect: BaseEffect, play: XcomPlay) -> str | None:
    """Why this would achieve nothing now, so that no card is spent in vain."""
    return None


def one_at_a_time(rule: Callable[..., None]) -> Callable[..., None]:
    """Registers a rule that does one of an effect's `amount`. Each is then a step, with its own question."""
    _REPEATED.add(carry_out.register(rule))
    return rule


class ApplyEffect(Step[XcomPlay], frozen=True):
    effect: Effect
    why: str
    card: str = ""  # The asset or tech that was used, whose holder answers. Saves from 0.2.0 name none.

    def run(self, play: XcomPlay) -> None:
        effect = self.effect
        if reason := obstacle(effect, play):
            play.note(reason.rstrip("."), self.why)
            return
        carry_out(effect, play, self.why)
        is_repeated = carry_out.dispatch(type(effect)) in _REPEATED
        if is_repeated and isinstance(effect, Counted) and effect.amount > 1:
            apply(play, [replace(effect, amount=effect.amount - 1)], self.why, self.card)


def apply(play: XcomPlay, effects: Iterable[Effect], why: str, card: str = "") -> None:
    play.then(*(ApplyEffect(effect, why, card) for effect in effects))


@carry_out.register
def _wait_for_free_hand(effect: ByHand, play: XcomPlay, why: str) -> None:
    prompt = f"{why}: do what the card says with Free hand, then go on."
    play.choose("by-hand", prompt, [Option("done", "Done"), Option("no-effect", "It has no effect")])
    play.note(f"{why} resolved by hand")
