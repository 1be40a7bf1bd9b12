"""A small table for testing one rule at a time."""

from collections import Counter

import tomli_w

from flareboard.games.zombicide.actions.fighting import Attack
from flareboard.games.zombicide.actions.turns import EndRound, EndTurn
from flareboard.games.zombicide.rules.turn import actions_left
from flareboard.games.zombicide.rules.xenos.activation import ActivateAll
from flareboard.table.state import Held
from tests.support import BaseTable, script_dice, stack_deck, start_mission, start_position


def row(cells):
    """A map of one row, such as "a b=c"."""
    wall = "+-" * ((len(cells) + 1) // 2) + "+"
    return f"{wall}\n|{cells}|\n{wall}\n"


HALL = row("a b c d e")


class Table(BaseTable):
    @classmethod
    def of(cls, figures, drawing=HALL, noise=None, **zones):
        """`figures` reads "soldier a, 2 worker c". Keywords give Zones their kinds."""
        listed = []
        for figure in figures.split(","):
            *count, kind, zone = figure.split()
            listed.append({"kind": kind, "at": zone, "count": int(count[0]) if count else 1})
        position = {
            "game": "zombicide",
            "map": drawing,
            "zones": zones,
            "figures": listed,
            "noise": noise or {},
        }
        return cls(start_position(tomli_w.dumps(position)))

    @classmethod
    def mission(cls, number, seed=0, **wanted):
        wanted = {field.replace("_", "-"): picks for field, picks in wanted.items()}
        return cls(start_mission(f"zombicide/crossover-{number:02}", wanted, seed=seed, auto_ties=True))

    @property
    def hero(self):
        """The first Survivor, whose Turn comes first."""
        return self.survivor(0)

    @property
    def left(self):
        return actions_left(self.play)

    def survivor(self, index):
        return self.play.team()[index]

    def piece(self, kind, zone=None):
        return next(piece for piece in self.state.pieces_of(kind) if zone in (None, piece.at))

    def count(self, kind):
        """How many there are in each Zone."""
        return dict(Counter(piece.at for piece in self.state.pieces_of(kind)))

    def slots(self, index=0):
        return {held.slot: held.card for held in self.survivor(index).cards}

    def give(self, card, slot="hand-1", to=0):
        deck = self.play.box.equipment[card].deck
        self.state.decks[deck].pool.remove(card)
        self.survivor(to).cards.append(Held(deck, card, slot))
        return self

    def teach(self, *skills, to=0):
        self.state.granted_skills.setdefault(self.survivor(to).id, []).extend(skills)
        return self

    def put(self, zone, index=0):
        self.play.relocate(self.survivor(index), zone)
        return self

    def stack(self, deck, *cards):
        stack_deck(self.match, deck, *cards)
        return self

    def asking(self):
        self.state.settings.auto_ties = False
        return self

    def do(self, *actions):
        for action in actions:
            self.match.act(action)
        return self

    def answer(self, *answers):
        for answer in answers:
            self.match.answer(answer)
        return self

    def refusal(self, action):
        return self.match.refusal(action) or ""

    def attack(self, zone, dice, weapon="hand-1", concentrated=False):
        """Attack with these faces, such as "561", and check that exactly so many dice were rolled."""
        script_dice(self.match, *dice)
        self.do(Attack(weapon, zone, concentrated))
        assert self.match.question or (
            self.match.snapshot.luck.scripted,
            self.match.snapshot.luck.counters.get("dice"),
        ) == ([], None)
        return self

    def activate(self):
        self.match.run(ActivateAll())
        return self

    def end_round(self, *xeno_cards):
        self.stack("xenos", *xeno_cards)
        while self.state.turn:
            self.do(EndTurn())
        return self.do(EndRound())


def table_of(figures, cells="a b c d e", **zones):
    """With a Worker walled off in z, so that the position is not won at once."""
    return Table.of(f"{figures}, worker z", row(f"{cells}|z"), **zones)
