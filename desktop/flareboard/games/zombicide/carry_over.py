"""A house rule for campaigns. In the book, nothing carries over."""

from collections import Counter
from collections.abc import Iterator, Mapping

from flareboard.games.zombicide.components import DARK_SIDE_PILE, INVADER_PILE, Ambush, ZombicideBox
from flareboard.games.zombicide.play import ZombicidePlay
from flareboard.games.zombicide.rules.inventory import SLOTS, free_slot
from flareboard.games.zombicide.rules.upkeep import Stow
from flareboard.games.zombicide.rules.xenos.phase import BeginMission
from flareboard.table.carry_over import (
    Belongings,
    Carried,
    CarryOver,
    cards_from,
    return_card,
    return_unnamed,
)
from flareboard.table.mission import Choices, Pick, SetupField
from flareboard.table.state import Held
from flareboard.table.steps import AnyStep, Step

KEPT_DECKS = (INVADER_PILE, DARK_SIDE_PILE)
_PLACES = range(1, len(SLOTS) + 1)


class KeepEquipment(CarryOver[ZombicidePlay]):
    name = "Survivors keep what they found"
    text = (
        "Our own rule: in the book, nothing carries over. Each Survivor starts with the cards that they hold "
        "from the two Equipment piles, besides their starting gear. XP, wounds and Prototypes do not carry."
    )
    is_house_rule = True

    def collect(self, play: ZombicidePlay) -> Carried:
        return Carried({survivor.kind: cards_from(survivor, KEPT_DECKS) for survivor in play.team()})

    def opening(self, carried: Carried) -> AnyStep:
        return BringEquipment(carried)

    def result_fields(self, box: ZombicideBox, choices: Choices, brought: Carried) -> Iterator[SetupField]:
        picks = (Pick("", "Add a card…"), *_findable(box))
        for kind in choices.get("team", []):
            name, cards = box.survivors[kind].name, brought.heroes.get(kind, Belongings()).cards
            usual = {place: f"{held.deck}/{held.card}" for place, held in enumerate(cards, 1)}
            for place in _PLACES:
                field, label = f"{kind}-card-{place}", f"Card {place}"
                yield SetupField(field, label, picks, (usual.get(place, ""),), fewest=0, group=name)

    def from_result(self, box: ZombicideBox, choices: Choices, answers: Mapping[str, str]) -> Carried:
        heroes = {}
        for kind in choices.get("team", []):
            picked = (answers[f"{kind}-card-{place}"].partition("/") for place in _PLACES)
            heroes[kind] = Belongings(cards=[Held(deck, card) for deck, _, card in picked if card])
        return Carried(heroes)


def _findable(box: ZombicideBox) -> list[Pick]:
    """By name. A pile is named only where both have such a card."""
    cards = [(deck, key, box.equipment[key]) for deck in KEPT_DECKS for key in box.cards(deck)]
    times = Counter(card.name for _, _, card in cards)
    picks = [
        Pick(f"{deck}/{key}", card.name + f" ({box.decks[deck].name})" * (times[card.name] > 1))
        for deck, key, card in cards
        if not isinstance(card.effect, Ambush)
    ]
    return sorted(picks, key=lambda pick: pick.label.casefold())


class BringEquipment(Step[ZombicidePlay], frozen=True):
    carried: Carried

    def run(self, play: ZombicidePlay) -> None:
        heroes = self.carried.heroes
        team = [(survivor, heroes[survivor.kind]) for survivor in play.team() if survivor.kind in heroes]
        for survivor, kept in team:
            for card in kept.cards:
                if held := return_card(play, survivor, card):
                    held.slot = ""  # Starting gear may lie where it did.
                    held.slot = free_slot(play, survivor, held) or ""
        for survivor, kept in team:
            return_unnamed(play, survivor, kept.unnamed)
        play.note("The Survivors keep the Equipment that they found", "House rule")
        play.then(*(Stow(survivor.id) for survivor, _ in team), BeginMission())
