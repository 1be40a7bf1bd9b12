"""A game of Escape the Dark Sector, arranged for one rule at a time."""

import msgspec

from flareboard.games.dark_sector.actions.chapters import TurnChapter
from flareboard.games.dark_sector.actions.combat import CloseIn, Declare, ResolveRound
from flareboard.games.dark_sector.components import Chapter, Enemy
from flareboard.games.dark_sector.rules.inventory import receive
from flareboard.games.dark_sector.rules.orders import order_of
from flareboard.games.dark_sector.state import INSTALLED, POOL, Order
from flareboard.table.census import discrepancies
from flareboard.table.components import Amendment
from tests.support import BaseTable, assert_refused, script_dice, start_mission

ALL_PACKS = ["twisted-tech", "quantum-rift", "mutations"]


class Table(BaseTable):
    """The crew starts with no implants and no weapons, and ties are put to the player."""

    def __init__(self, crew=("cook", "tanner"), drone="surgical-drone", packs=ALL_PACKS, **rulings):
        wanted = {"crew": crew, "packs": packs, "drone": [drone]}
        rulings = {name.replace("_", "-"): reading for name, reading in rulings.items()}
        super().__init__(start_mission("dark-sector/standard", wanted, rulings=rulings))
        for member in self.play.crew:
            for held in list(member.cards):
                self.play.give_up(member, held, "aside")

    @property
    def row(self):
        return tuple(self.play.row.values())

    @property
    def hp(self):
        return tuple(member.health for member in self.play.crew)

    def set_hp(self, **health):
        for crew, value in health.items():
            self.state.pieces[crew].health = value
        return self

    def items(self, holder):
        return [held.card for held in self.play.inventory(self.state.pieces[holder])]

    def held(self, holder, card):
        return self.play.carried(self.state.pieces[holder], card)

    def give(self, holder, *cards):
        for card in cards:
            deck = self.play.box.items[card].deck
            pile = "pool" if card in self.state.decks[deck].pool else "aside"
            receive(self.play, self.state.pieces[holder], deck, card, pile)
        return self

    def install(self, crew, implant):
        self.give(crew, implant).held(crew, implant).slot = INSTALLED
        return self

    def discard(self, *cards):
        for card in cards:
            self.give(POOL, card).play.give_up(self.play.pool, self.held(POOL, card))
        return self

    def act(self, action, *faces):
        """Take an action, which must roll exactly these faces before the rules next wait for one."""
        script_dice(self.match, *faces)
        self.match.act(action)
        return self._checked()

    def answer(self, *answers):
        for answer in answers:
            self.match.answer(answer)
        return self._checked()

    def _checked(self):
        luck = self.match.snapshot.luck
        assert "dice" not in luck.counters, "More dice were rolled than the test expects."
        assert self.match.question or not luck.scripted, "Fewer dice were rolled than the test expects."
        assert discrepancies(self.play) == []
        return self

    def refusal(self, action):
        return assert_refused(self.match, action)

    def turn(self, *faces, by=None, **fields):
        """Turn a chapter with these fields, in place of the next one."""
        deck = self.play.mission.chapter_decks[len(self.state.story)]
        card = self.state.decks[deck].pool[0]
        chapter = Chapter(deck=deck, **{"name": "Trial", **fields})
        self.state.amendments.append(Amendment("chapters", card, msgspec.to_builtins(chapter)))
        self.state.decks[deck].move(card, "pool", "top")
        return self.act(TurnChapter(by or self.state.crew[0]), *faces)

    def meet(self, might=0, cunning=0, wisdom=0, **figures):
        """Begin a combat with exactly this row."""
        row = {"might_dice": might, "cunning_dice": cunning, "wisdom_dice": wisdom}
        return self.turn(enemy=Enemy(**row, **{"dice_per_crewmember": 0, "reward_items": 0, **figures}))

    def close_in(self):
        return self.act(CloseIn())

    def declare(self, crew, kind, item="", **details):
        order = Order(kind, item, **details)
        if order == order_of(self.play, self.state.pieces[crew]):
            return self
        return self.act(Declare(crew, order))

    def refuses(self, crew, kind, item="", **details):
        return self.refusal(Declare(crew, Order(kind, item, **details)))

    def resolve(self, *faces):
        return self.act(ResolveRound(), *faces)
