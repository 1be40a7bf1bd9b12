"""The crisis pool, and what crises do to the tasks of their round."""

from flareboard.games.xcom.effects import CancelCrisis, MakeDangerous, RaiseThreat
from flareboard.games.xcom.play import XcomPlay
from flareboard.games.xcom.rules.effects import apply, carry_out, obstacle
from flareboard.games.xcom.terms import CRISES, CRISIS_POOL, ON_OFFER
from flareboard.table.events import CardRef, Event
from flareboard.table.state import Held
from flareboard.table.unnamed import UNNAMED, name_card


def crisis_pool(play: XcomPlay) -> list[Held]:
    """From the top, where the latest lies."""
    return play.all_cards_on(CRISIS_POOL, CRISES)[::-1]


def keep_crisis(play: XcomPlay, offered: Held) -> None:
    pool = play.holder(CRISIS_POOL)
    if offered.card != UNNAMED:  # Unnamed crises count as the top ones, so none may lie under this.
        for deck in list(pool.unnamed):
            name_card(play, pool, deck, "kept earlier")
    play.note(f"{play.card_name(play.pass_card(offered, ON_OFFER, CRISIS_POOL))} joins the crisis pool")
    play.discard_all(ON_OFFER, CRISES)


def resolve_top_crisis(play: XcomPlay) -> None:
    name_card(play, play.holder(CRISIS_POOL), CRISES, "the top of the crisis pool")
    held = next(iter(crisis_pool(play)), None)
    if held is None or held.card == UNNAMED:  # The way to play, or the pool, changed while it was asked.
        return
    crisis = play.box.crises[held.card]
    play.give_up(play.holder(CRISIS_POOL), held)
    play.tell(Event("note", f"Crisis: {crisis.name}", crisis.rules(), card=CardRef(CRISES, held.card)))
    play.add_news(crisis.art or "crisis", f"{crisis.name}: {crisis.rules()}")
    apply(play, crisis.effects, crisis.name)


@carry_out.register
def _cancel_crisis(effect: CancelCrisis, play: XcomPlay, why: str) -> None:
    held = crisis_pool(play)[0]
    play.discard_from(CRISIS_POOL, held)
    name = play.card_name(held)
    play.note(f"{name} is averted", why, chore=f"Discard {name} from the crisis pool")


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
