"""Spending minerals, and passing things between Dwarves."""

from collections.abc import Iterable
from typing import ClassVar, Self

from flareboard.games.deep_rock import terms
from flareboard.games.deep_rock.actions.base import Aimed, TeamAction
from flareboard.games.deep_rock.mission import Collect
from flareboard.games.deep_rock.play import DeepRockPlay
from flareboard.games.deep_rock.rules import reports
from flareboard.games.deep_rock.rules.arsenal import AMMO, room_for, secondary_card
from flareboard.games.deep_rock.rules.survey import Survey
from flareboard.table.questions import Option
from flareboard.table.state import Held, Piece
from flareboard.table.steps import Step
from flareboard.table.unnamed import UNNAMED, backs, card_name, hand_on
from flareboard.table.wording import sentence

SUPPLY_PRICE = 3
OVERCLOCK_PRICE = 1
FEWEST_SUPPLY_CARDS = 2
TRADED_DECKS = (terms.THROWABLES, terms.ROCK_N_STONE, terms.UPGRADES)
DONE = "done"


class OrderSupplies(Aimed, frozen=True):
    title: ClassVar[str] = "Order a supply pod"

    @classmethod
    def candidates(cls, survey: Survey, actor: Piece) -> Iterable[Self]:
        if survey.play.funds < SUPPLY_PRICE:
            return []
        return [cls(actor.id, space) for space, terrain in survey.terrain.items() if terrain == terms.FLOOR]

    def problem(self, survey: Survey, actor: Piece) -> str | None:
        if (funds := survey.play.funds) < SUPPLY_PRICE:
            return f"A supply pod costs {SUPPLY_PRICE} Nitra or gold, and the team has {funds}."
        if survey.terrain[self.target] != terms.FLOOR or not survey.is_vacant(self.target):
            return f"It needs empty floor, not {survey.describe(self.target)}."
        return None

    def perform(self, play: DeepRockPlay, actor: Piece) -> None:
        play.then(PayForPod(actor.id))
        if earlier := play.first(terms.SUPPLY_POD):
            why = "its leftovers go into the new one"
            reports.take_off(play, earlier, "The earlier supply pod is cleared away", why)
        pod = reports.bring_in(play, terms.SUPPLY_POD, self.target, f"ordered by {play.the(actor)}")
        pod.counters |= earlier.counters if earlier else {}
        play.then(*[LoadSupplyPod(pod.id)] * max(FEWEST_SUPPLY_CARDS, len(play.dwarves)))


class PayForPod(Step[DeepRockPlay], frozen=True):
    """Gold may replace Nitra. Nitra buys nothing else, so it goes first unless the mission wants it."""

    dwarf: str

    def run(self, play: DeepRockPlay) -> None:
        most = min(SUPPLY_PRICE, play.state.tracks[terms.NITRA])
        is_wanted = any(isinstance(goal, Collect) and goal.item == terms.NITRA for goal in play.mission.goals)
        least = min(most, max(0, SUPPLY_PRICE - play.state.tracks[terms.GOLD])) if is_wanted else most
        options = [Option(str(n), f"{n} Nitra and {SUPPLY_PRICE - n} gold") for n in range(least, most + 1)]
        nitra = int(play.choose("payment", "What pays for the supply pod?", options))
        reports.change_store(play, terms.NITRA, -nitra, "for a supply pod")
        reports.change_store(play, terms.GOLD, nitra - SUPPLY_PRICE, "for a supply pod")


class LoadSupplyPod(Step[DeepRockPlay], frozen=True):
    pod: str

    def run(self, play: DeepRockPlay) -> None:
        pod = play.piece(self.pod)
        if card_id := play.draw(terms.SUPPLIES):
            card = play.box.supplies[card_id]
            load = {
                terms.PRIMARY_AMMO: card.primary,
                terms.SECONDARY_AMMO: card.secondary,
                terms.HEALTH: card.health,
            }
            for counter, amount in load.items():
                reports.change_counter(play, pod, counter, amount)
            play.discard(terms.SUPPLIES, card_id)


def supplies_wanted(play: DeepRockPlay, dwarf: Piece, pod: Piece) -> dict[str, int]:
    """What a Dwarf would take: as much as the pod has and he has slots for."""
    room = {counter: room_for(play, dwarf, counter) for counter in AMMO.values()}
    room[terms.HEALTH] = reports.wounds_of(play, dwarf)
    taken = {counter: min(room[counter], pod.counters.get(counter, 0)) for counter in room}
    return {counter: amount for counter, amount in taken.items() if amount}


class TakeSupplies(Aimed, frozen=True):
    title: ClassVar[str] = "Take supplies"

    def problem(self, survey: Survey, actor: Piece) -> str | None:
        play, pod = survey.play, survey.figures.get(self.target)
        if pod is None or pod.kind != terms.SUPPLY_POD:
            return f"There is no supply pod on {self.target}."
        if not supplies_wanted(play, actor, pod) and not room_for(play, actor, terms.SHIELDS):
            return f"{sentence(play.the(actor))} has no room for anything in it."
        return self.out_of_range(survey, actor, 1, "his arm")

    def perform(self, play: DeepRockPlay, actor: Piece) -> None:
        pod = Survey(play).figures[self.target]
        for counter, amount in supplies_wanted(play, actor, pod).items():
            pod.counters[counter] -= amount
            if counter == terms.HEALTH:
                reports.change_health(play, actor, amount, "supplies")
            else:
                reports.change_counter(play, actor, counter, amount)
        if spent := room_for(play, actor, terms.SHIELDS):
            reports.change_counter(play, actor, terms.SHIELDS, spent)
        if not any(pod.counters.values()):
            reports.take_off(play, pod, "The supply pod is empty")


class Overclock(TeamAction, frozen=True):
    title: ClassVar[str] = "Overclock"

    def problem(self, survey: Survey, actor: Piece) -> str | None:
        secondary = secondary_card(actor)
        if secondary is None or secondary.turned:
            return f"{sentence(survey.play.the(actor))} has no secondary weapon left to overclock."
        if survey.play.state.tracks[terms.GOLD] < OVERCLOCK_PRICE:
            return f"Overclocking costs {OVERCLOCK_PRICE} gold, and the team has none."
        return None

    def perform(self, play: DeepRockPlay, actor: Piece) -> None:
        reports.change_store(play, terms.GOLD, -OVERCLOCK_PRICE, "for an overclock")
        if secondary := secondary_card(actor):
            secondary.turned = True
            text = f"{play.name_of(actor)} overclocks the {play.box.weapons[secondary.card].name}"
            reports.report(play, actor, text)


class Trade(Aimed, frozen=True):
    """Swap any number of things with a neighbour, even one who is down."""

    title: ClassVar[str] = "Trade"

    def problem(self, survey: Survey, actor: Piece) -> str | None:
        play, partner = survey.play, survey.figures.get(self.target)
        if partner is None or not play.is_dwarf(partner):
            return f"There is no Dwarf on {self.target} to trade with."
        if reason := self.out_of_range(survey, actor, 1, "a trade"):
            return reason
        if not (_offers(play, actor, partner) or _offers(play, partner, actor)):
            return "Neither has anything that the other could take."
        return None

    def perform(self, play: DeepRockPlay, actor: Piece) -> None:
        play.then(Barter(actor.id, Survey(play).figures[self.target].id))


def _offers(play: DeepRockPlay, giver: Piece, taker: Piece) -> list[str | Held]:
    """The kinds of ammo and the cards that could change hands."""
    ammo = [kind for kind in AMMO.values() if giver.counters.get(kind) and room_for(play, taker, kind)]
    cards = [held for held in [*giver.cards, *backs(giver)] if held.deck in TRADED_DECKS and not held.slot]
    return [*ammo, *cards]


def deal_id(offer: str | Held, *, giving: bool) -> str:
    return f"{'give' if giving else 'take'} {offer if isinstance(offer, str) else offer.card or offer.deck}"


class Barter(Step[DeepRockPlay], frozen=True):
    """One thing changes hands, and the trade goes on until the player is done."""

    dwarf: str
    partner: str

    def run(self, play: DeepRockPlay) -> None:
        dwarf, partner = play.piece(self.dwarf), play.piece(self.partner)
        deals, options = {}, {DONE: Option(DONE, "Done")}
        for verb, giver, taker in (("Give", dwarf, partner), ("Take", partner, dwarf)):
            way = [play.space_of(giver), play.space_of(taker)]
            for offer in _offers(play, giver, taker):
                deal = deal_id(offer, giving=giver is dwarf)
                deals[deal] = giver, taker, offer
                options[deal] = Option(deal, f"{verb} {_name(play, offer)}", path=way)
        prompt = f"{play.name_of(dwarf)} trades with {play.the(partner)}."
        answer = play.choose("trade", prompt, list(options.values()))
        if answer == DONE:
            return
        giver, taker, offer = deals[answer]
        if isinstance(offer, str):
            giver.counters[offer] -= 1
            taker.counters[offer] = taker.counters.get(offer, 0) + 1
        elif offer.card == UNNAMED:
            hand_on(giver, taker, offer.deck)
        else:
            giver.cards.remove(offer)
            taker.cards.append(offer)
        play.note(f"{play.name_of(giver)} gives {play.the(taker)} {_name(play, offer)}")
        play.then(self)


def _name(play: DeepRockPlay, offer: str | Held) -> str:
    if isinstance(offer, str):
        return f"1 {offer.replace('-', ' ')}"
    return card_name(play, offer)
