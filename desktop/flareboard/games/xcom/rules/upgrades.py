"""Assets and researched techs: when they can be used, and what that costs."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from flareboard.games.xcom.components import Upgrade
from flareboard.games.xcom.effects import (
    ExhaustCards,
    PreventLoss,
    ReadyCard,
    RemoveAsset,
    RerollAlienDie,
    RerollMisses,
)
from flareboard.games.xcom.play import Owned, XcomPlay
from flareboard.games.xcom.rules.effects import carry_out, obstacle, one_at_a_time
from flareboard.games.xcom.rules.research import discard_salvage, salvage
from flareboard.games.xcom.rules.tasks import Task, current_task
from flareboard.games.xcom.rules.units import pick_unit
from flareboard.games.xcom.terms import ASSETS, CREDITS
from flareboard.games.xcom.world import RESERVE
from flareboard.table.events import CardRef, Event
from flareboard.table.questions import Option
from flareboard.table.wording import counted

ANSWERS_TO_A_ROLL = (RerollMisses, RerollAlienDie, PreventLoss)


def has_effect(card: Upgrade, *kinds: type) -> bool:
    return any(isinstance(effect, kinds) for effect in card.effects)


def unavailable(play: XcomPlay, owned: Owned, task: Task | None) -> str | None:
    """Why the card cannot be paid for and played at this point of the round, whatever it does."""
    card = owned.card
    if not card.effects:
        return f"{card.name} is never exhausted: it works by itself."
    if owned.held.turned:
        return f"{card.name} is exhausted until the refresh."
    if play.state.stage not in card.used_in:
        return f"{card.name} is used only in: {card.timing().lower()}."
    if task and task.enemy and task.enemy.name.casefold() in map(str.casefold, card.not_against):
        return f"{card.name} cannot be used against a {task.enemy.name}."
    return _unaffordable(play, card)


def affordable(play: XcomPlay, cards: Sequence[Upgrade]) -> bool:
    """Whether all of these could be paid for, one after another."""
    together = replace(
        cards[0],
        credit_cost=sum(card.credit_cost for card in cards),
        salvage_cost=sum(card.salvage_cost for card in cards),
        crew=[unit for card in cards for unit in card.crew],
    )
    return _unaffordable(play, together) is None


def _unaffordable(play: XcomPlay, card: Upgrade) -> str | None:
    if play.state.tracks[CREDITS] < card.credit_cost:
        return f"{card.name} costs {counted(card.credit_cost, 'credit')} from the budget."
    if len(salvage(play)) < card.salvage_cost:
        return f"{card.name} costs {card.salvage_cost} salvage, and you have {len(salvage(play))}."
    for unit in card.crew:
        if len(play.ready_units(RESERVE, unit)) < card.crew.count(unit):
            return f"{card.name} needs {counted(card.crew.count(unit), f'ready {unit}')} from the reserve."
    return None


def use_refusal(play: XcomPlay, owned: Owned) -> str | None:
    if reason := unavailable(play, owned, current_task(play)):
        return reason
    if has_effect(owned.card, *ANSWERS_TO_A_ROLL):
        return f"{owned.card.name} is offered after a roll that it can help."
    obstacles = [obstacle(effect, play) for effect in owned.card.effects]
    return obstacles[0] if all(obstacles) else None


def usable(play: XcomPlay) -> list[Owned]:
    now = (owned for owned in play.upgrades() if play.state.stage in owned.card.used_in)
    return [owned for owned in now if use_refusal(play, owned) is None]


def pay_for(play: XcomPlay, owned: Owned) -> None:
    holder, held, card = owned
    chore = f"{'Discard' if card.single_use else 'Exhaust'} {card.name}"
    text = f"The {play.name_of(holder)} uses {card.name}"
    play.tell(Event("note", text, card=CardRef(held.deck, held.card), chore=chore))
    for kind in card.crew:
        unit = pick_unit(play, "crew", f"Who goes on {card.name}?", play.ready_units(RESERVE, kind))
        unit.at, unit.owner = None, held.card
        text = f"{play.name_of(unit)} goes on {card.name}"
        play.tell(Event("note", text, pieces=[unit.id], chore=text))
    play.shift(CREDITS, -card.credit_cost, card.name)
    discard_salvage(play, card.salvage_cost, card.name)
    held.turned = True
    if card.single_use:
        play.give_up(holder, held)


def card_options(by_id: Mapping[str, Owned]) -> list[Option]:
    return [Option(key, card.name, card.rules(), card.art) for key, (_, _, card) in by_id.items()]


def _pick_card(play: XcomPlay, topic: str, prompt: str, cards: Sequence[Owned], wanted: int = 1) -> Owned:
    by_id = {owned.held.card: owned for owned in cards}
    return by_id[play.choose(topic, prompt, card_options(by_id), takes_all=wanted >= len(cards))]


def _can_be_readied(play: XcomPlay) -> list[Owned]:
    """Cards that ready cards are left out, or two of them would ready each other for ever."""
    return [owned for owned in play.upgrades() if owned.held.turned and not has_effect(owned.card, ReadyCard)]


@carry_out.register
def _ready_card(effect: ReadyCard, play: XcomPlay, why: str) -> None:
    owned = _pick_card(play, "ready-card", f"{why}: ready which card?", _can_be_readied(play))
    owned.held.turned = False
    play.note(f"{owned.card.name} is readied", why, chore=f"Ready {owned.card.name}")


@obstacle.register
def _none_exhausted(effect: ReadyCard, play: XcomPlay) -> str | None:
    return None if _can_be_readied(play) else "No other card is exhausted."


def _can_be_exhausted(effect: ExhaustCards, play: XcomPlay) -> list[Owned]:
    ready = (owned for owned in play.upgrades() if owned.card.effects and not owned.held.turned)
    return [owned for owned in ready if owned.holder.id == effect.role]


@one_at_a_time
def _exhaust_cards(effect: ExhaustCards, play: XcomPlay, why: str) -> None:
    cards = _can_be_exhausted(effect, play)
    owned = _pick_card(play, "exhaust-card", f"{why}: exhaust which card?", cards, effect.amount)
    owned.held.turned = True
    play.note(f"{owned.card.name} is exhausted", why, chore=f"Exhaust {owned.card.name}")


@obstacle.register
def _none_ready(effect: ExhaustCards, play: XcomPlay) -> str | None:
    return None if _can_be_exhausted(effect, play) else f"The {effect.place()} has no ready card."


def _named_asset(effect: RemoveAsset, play: XcomPlay) -> Owned | None:
    assets = (owned for owned in play.upgrades() if owned.held.deck == ASSETS)
    return next((owned for owned in assets if owned.card.name.casefold() == effect.asset.casefold()), None)


@carry_out.register
def _remove_asset(effect: RemoveAsset, play: XcomPlay, why: str) -> None:
    if owned := _named_asset(effect, play):
        play.give_up(owned.holder, owned.held, "aside")
        play.note(f"{owned.card.name} is removed from the game", why, chore=effect.words())


@obstacle.register
def _asset_already_gone(effect: RemoveAsset, play: XcomPlay) -> str | None:
    return None if _named_asset(effect, play) else f"{effect.asset} is not in play."
