"""The crisis pool, and what crises do to the tasks of their round."""

from flareboard.games.xcom.effects import CancelCrisis, MakeDangerous, RaiseThreat
from flareboard.games.xcom.play import XcomPlay
from flareboard.games.xcom.rules.effects import apply, carry_out, obstacle
from flareboard.games.xcom.terms import CRISES, CRISIS_POOL
from flareboard.table.events import CardRef, Event
from flareboard.table.state import Held


def crisis_pool(play: XcomPlay) -> list[Held]:
    """From the top, where the latest lies."""
    return play.cards_on(CRISIS_POOL, CRISES)[::-1]


def resolve_top_crisis(play: XcomPlay) -> None:
    held = crisis_pool(play)[0]
    crisis = play.box.crises[held.card]
    play.give_up(play.holder(CRISIS_POOL), held)
    play.tell(Event("note", f"Crisis: {crisis.name}", crisis.rules(), card=CardRef(CRISES, held.card)))
    apply(play, crisis.effects, crisis.name)


@carry_out.register
def _cancel_crisis(effect: CancelCrisis, play: XcomPlay, why: str) -> None:
    held = crisis_pool(play)[0]
    play.give_up(play.holder(CRISIS_POOL), held)
    name = play.card_name(held)
    play.tell(Event("note", f"{name} is averted", why, chore=f"Discard {name} from the crisis pool"))


@obstacle.register
def _no_crisis(effect: CancelCrisis, play: XcomPlay) -> str | None:
    return None if crisis_pool(play) else "The crisis pool is empty."


@carry_out.register
def _make_dangerous(effect: MakeDangerous, play: XcomPlay, why: str) -> None:
    play.state.dangerous_tasks.append(effect.tasks)
    play.note(effect.words(), why)


@carry_out.register
def _raise_threat(effect: RaiseThreat, play: XcomPlay, why: str) -> None:
    extra = play.state.extra_threat
    extra[effect.tasks] = extra.get(effect.tasks, 0) + effect.amount
    play.note(effect.words(), why)
