"""How an effect is carried out. Each module of the rules registers the effects that concern it."""

from collections.abc import Iterable
from functools import singledispatch

from msgspec.structs import replace

from flareboard.games.xcom.effects import ByHand, Counted, Deed, Effect
from flareboard.games.xcom.play import XcomPlay
from flareboard.table.questions import Option
from flareboard.table.steps import Step


@singledispatch
def carry_out(effect: Deed, play: XcomPlay, why: str) -> None:
    """An effect with no rule here answers a roll, and means nothing at any other time."""


@singledispatch
def obstacle(effect: Deed, play: XcomPlay) -> str | None:
    """Why this would achieve nothing now, so that no card is spent in vain."""
    return None


class ApplyEffect(Step[XcomPlay], frozen=True):
    effect: Effect
    why: str

    def run(self, play: XcomPlay) -> None:
        if reason := obstacle(self.effect, play):
            play.note(reason.rstrip("."), self.why)
        else:
            carry_out(self.effect, play, self.why)


def apply(play: XcomPlay, effects: Iterable[Effect], why: str) -> None:
    play.then(*(ApplyEffect(effect, why) for effect in effects))


def repeat_for_the_rest(play: XcomPlay, effect: Effect, why: str) -> None:
    """Having done one of several, plan the others, so that each is a small step with its own question."""
    if isinstance(effect, Counted) and effect.amount > 1:
        apply(play, [replace(effect, amount=effect.amount - 1)], why)


@carry_out.register
def _wait_for_free_hand(effect: ByHand, play: XcomPlay, why: str) -> None:
    prompt = f"{why}: do what the card says with Free hand, then go on."
    play.choose("by-hand", prompt, [Option("done", "Done"), Option("no-effect", "It has no effect")])
    play.note(f"{why} resolved by hand")
