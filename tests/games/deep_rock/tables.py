"""Small tables for tests, drawn as a position's map with a letter for each figure.

The top line is row A, and its first space is A1. The first Dwarf drawn is the active one.
"""

from textwrap import dedent

import tomli_w

from flareboard.board.hexes import read_drawing
from flareboard.games.deep_rock.actions import EndTurn
from flareboard.games.deep_rock.rules.activation import ActivateCreatures
from flareboard.games.deep_rock.rules.arsenal import guns
from flareboard.games.deep_rock.rules.cards import Apply
from flareboard.games.deep_rock.rules.survey import Survey
from flareboard.table.components import Amendment
from flareboard.table.state import Deck
from flareboard.tools.positions import open_position
from tests.support import BaseTable, script_dice, stack_deck

LETTERS = {
    "G": "gunner",
    "S": "scout",
    "E": "engineer",
    "D": "driller",
    "B": "bosco",
    "g": "grunt",
    "w": "web-spitter",
    "x": "exploder",
    "m": "mactera",
    "s": "slasher",
    "n": "brood-nexus",
    "i": "spitball-infector",
    "p": "praetorian",
    "O": "oppressor",
    "W": "warden",
    "t": "burst-turret",
    "b": "patrol-bot",
    "N": "nemesis",
    "C": "caretaker",
    "a": "appendage",
    "P": "power-station",
    "c": "control-panel",
    "y": "sentry-gun",
    "e": "exit",
}
QUIET = "quiet"


class Table(BaseTable):
    def __init__(self, match):
        super().__init__(match)
        self.events = []

    @property
    def survey(self):
        return Survey(self.play)

    def __getitem__(self, kind):
        """The first piece of a kind, or None."""
        return self.play.first(kind)

    def spaces(self, kind):
        return sorted(piece.at for piece in self.state.pieces_of(kind))

    def hand(self, dwarf, deck):
        return [held.card for held in self[dwarf].cards if held.deck == deck]

    def gun(self, dwarf, slot):
        return next(gun for gun in guns(self.play, self[dwarf]) if gun.slot == slot)

    def put(self, kind, *spaces):
        return [self.play.put(kind, space) for space in spaces][-1]

    def give(self, dwarf, deck, card, slot=""):
        if deck in ("primaries", "secondaries"):
            self.play.give_up(
                self[dwarf], next(held for held in self[dwarf].cards if held.deck == deck), "pool"
            )
        self.play.give(self[dwarf], deck, card, slot, source="pool")

    def rule(self, ruling, reading):
        self.state.settings.rulings[ruling] = reading

    def ask_about_ties(self):
        self.state.settings.auto_ties = False

    def quieten(self, *decks):
        """Fill these decks with cards that do nothing."""
        for deck in decks:
            self.state.amendments.append(
                Amendment(self.play.box.decks[deck].section, QUIET, {"name": "Quiet"})
            )
            self.state.decks[deck] = Deck.of([QUIET] * 20)

    def drawn_from(self, deck):
        return [event.card.card for event in self.events if event.kind == "card" and event.card.deck == deck]

    def refusal(self, action):
        return self.match.refusal(action)

    def act(self, action, *dice):
        self._with_dice(lambda: self.match.act(action), dice)

    def answer(self, answer, *dice):
        self._with_dice(lambda: self.match.answer(answer), dice)

    def run(self, step, *dice):
        self._with_dice(lambda: self.match.run(step), dice)

    def activate(self, *dice):
        self.run(ActivateCreatures(), *dice)

    def apply(self, effect, *dice):
        self.run(Apply(effect, self.state.turn.dwarf, "A card"), *dice)

    def end_turn(self, *dice, event=None):
        if event:
            stack_deck(self.match, "events", event)
        self.act(EndTurn(), *dice)

    def _with_dice(self, move, dice):
        """Exactly these dice must be rolled: no more and no fewer."""
        script_dice(self.match, *dice)
        events = move().events
        self.events += events
        lead_up = self.match.question.lead_up if self.match.question else []
        rolled = [roll.face for event in (*events, *lead_up) for roll in event.dice]
        assert not self.match.snapshot.luck.scripted, "Too few dice were rolled."
        assert "dice" not in self.match.snapshot.luck.counters, f"Too many dice were rolled: {rolled}"


def table(drawing, **facings):
    """Lay a drawing out. A keyword gives the facing of the figures drawn with that letter."""
    drawing = dedent(drawing).strip("\n") + "\n"
    figures = [
        {"kind": LETTERS[mark], "at": place, "facing": facings.get(mark, "e")}
        for place, mark in read_drawing(drawing).items()
        if mark in LETTERS
    ]
    terrain = "".join("." if mark in LETTERS else mark for mark in drawing)
    return Table(
        open_position(tomli_w.dumps({"game": "deep-rock", "map": terrain, "figures": figures})).match
    )
