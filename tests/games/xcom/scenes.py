"""Sets up XCOM tables for tests: a bare board at a chosen prompt or step, with what a test puts on it."""

import msgspec

from flareboard.games.xcom.actions.flow import Continue
from flareboard.games.xcom.actions.official_app import Announce
from flareboard.games.xcom.actions.resolution import ResolveCrisis, RollTask, UseCard
from flareboard.games.xcom.components import Crisis
from flareboard.games.xcom.rules.round import BeginStage
from flareboard.games.xcom.rules.tasks import current_task, possible_teams
from flareboard.games.xcom.world import RESERVE, id_of
from flareboard.table.components import Amendment
from tests.support import BaseTable, assert_refused, script_dice, start_mission


class Scene(BaseTable):
    """It follows the official app, so that nothing happens that the test did not ask for."""

    def __init__(self, plan="suppression", *, assets=False, **settings):
        every_enemy = list(start_mission("xcom/suppression").setup.box.enemies)
        wanted = {"director": ["official-app"], "enemies": every_enemy}
        super().__init__(start_mission(f"xcom/{plan}", wanted, **settings))
        if not assets:
            for owned in list(self.play.upgrades()):
                self.play.give_up(owned.holder, owned.held, "pool")

    @property
    def tracks(self):
        return self.state.tracks

    @property
    def task(self):
        return current_task(self.play)

    # Arranging

    def put(self, space, *kinds, condition=None):
        """Units come from the reserve, or else from wherever they are. Returns their ids."""
        placed = []
        for kind in kinds:
            if kind in self.play.box.units:
                others = [unit for unit in self.state.pieces_of(kind) if unit.at != space]
                piece = min(others, key=lambda unit: unit.at != RESERVE)
                piece.at = space
            else:
                piece = self.play.place(kind, space)
            if kind == "exalt-marker":
                self.play.give(piece, "exalt", id_of(space), source="pool")
            if condition:
                piece.set_condition(condition)
            placed.append(piece.id)
        return placed

    def deal(self, place, deck, *cards, tokens=0):
        for card in cards:
            self.play.give(self.play.holder(place), deck, card, source="pool").tokens = tokens

    def own(self, *cards):
        for card in cards:
            deck = "assets" if card in self.play.box.assets else "techs"
            self.deal(self.play.box.card(deck, card).role, deck, card)

    def invent(self, deck, card):
        """Add a card to the deck's pool, and return its id."""
        card_id = id_of(card.name)
        self.state.amendments.append(Amendment(deck, card_id, msgspec.to_builtins(card)))
        self.state.decks[deck].substitute(card_id, self.state.decks[deck].pool[-1])
        return card_id

    # Playing

    def begin(self, stage):
        self.match.run(BeginStage(stage))

    def announce(self, prompt, credits=0):
        self.match.act(Announce(prompt, credits))

    def act(self, action):
        return self.match.act(action)

    def go_on(self):
        self.match.act(Continue())

    def answer(self, *answers):
        for answer in answers:
            self.match.answer(str(answer))

    def use(self, card):
        self.match.act(self.using(card))

    def using(self, card):
        return UseCard("assets" if card in self.play.box.assets else "techs", card)

    def roll(self, xcom, alien, units=None):
        """`xcom` has a character for each XCOM die: "+" for a success and "-" for a blank."""
        script_dice(self.match, *({"+": "success", "-": "blank"}[face] for face in xcom), str(alien))
        units = units or [unit.id for unit in possible_teams(self.play, self.task)[0]]
        self.match.act(RollTask(tuple(units)))
        assert self.match.snapshot.luck.scripted == [], "fewer dice were rolled than the test expected"
        return self.state.last_roll

    def suffer(self, *effects):
        """Resolve a crisis with these effects."""
        card = self.invent("crises", Crisis(name=f"Test {len(self.state.amendments)}", effects=list(effects)))
        self.deal("crisis-pool", "crises", card)
        self.begin("crises")
        return self.match.act(ResolveCrisis()).events

    # Looking

    def count(self, space, kind):
        return sum(piece.kind == kind for piece in self.state.pieces_at(space))

    def cards(self, place, deck):
        return [held.card for held in self.play.cards_on(place, deck)]

    def in_reserve(self, kind):
        return next(unit.id for unit in self.play.units(RESERVE) if unit.kind == kind)

    def piece(self, piece_id):
        return self.state.pieces[piece_id]

    def refuses(self, action, words):
        assert_refused(self.match, action, words)
