"""A house rule for campaigns. In the book, nothing carries over."""

from flareboard.games.zombicide.components import DARK_SIDE_PILE, INVADER_PILE
from flareboard.games.zombicide.play import ZombicidePlay
from flareboard.games.zombicide.rules.inventory import free_slot
from flareboard.games.zombicide.rules.upkeep import Stow
from flareboard.games.zombicide.rules.xenos.phase import BeginMission
from flareboard.table.carry_over import Carried, CarryOver, cards_from, return_card, return_unnamed
from flareboard.table.steps import AnyStep, Step

KEPT_DECKS = (INVADER_PILE, DARK_SIDE_PILE)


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
