"""A player who does whatever the window allows, at random: legal actions, Free hand, real dice and cards."""

from random import Random

import msgspec

from flareboard.table import free_hand as free
from flareboard.table.components import Amendment
from flareboard.table.state import PILES, Settings
from flareboard.tools.simulate import RandomPlayer
from flareboard.ui.model.commands import TrackerLine
from flareboard.ui.model.views import load_view

SHARE_OF_FREE_HAND = 0.25
SHARE_OF_CARDS_NOT_LISTED = 0.2
SHARE_OF_BUTTONS, SHARE_OF_BUTTONS_IN_THE_TRACKER = 0.05, 0.75
SHARE_OF_VERDICTS_TAKEN = 0.3
LARGEST_AMOUNT = 6


class Meddler:
    def __init__(self, match, seed):
        self.match = match
        self.random = Random(seed)
        self.player = RandomPlayer(match.setup.game, seed)
        self.decisions = []  # What was done, for a failure's report.

    def decide(self):
        """Make one decision, and return it as a function that makes it on any match."""
        method, *arguments = decision = self._next_decision()
        self.decisions.append(decision)
        getattr(self.match, method)(*arguments)
        return lambda match: getattr(match, method)(*arguments)

    def _next_decision(self):
        match, question = self.match, self.match.question
        if self.random.random() < SHARE_OF_FREE_HAND:
            return "act", self.random.choice(self._allowed_changes())
        if question is None:
            return "act", self.player.act(match.view)
        if question.kind == "card" and self.random.random() < SHARE_OF_CARDS_NOT_LISTED:
            for card in self._one_of(match.setup.game.card_recipes(match.view.box, question.subject)):
                section = match.view.box.decks[question.subject].section
                new = Amendment(section, f"unlisted-{len(self.decisions)}", msgspec.to_builtins(card))
                return "answer", new.id, new
        return "answer", self.player.answer(match.view, question)

    def _allowed_changes(self):
        return [change for change in self.changes() if self.match.refusal(change) is None]

    def changes(self):
        """One Free hand action of each kind that this table has a use for, allowed or not."""
        return [*self._piece_changes(), *self._card_changes(), *self._table_changes(), self._new_settings()]

    def _piece_changes(self):
        state, box = self.match.state, self.match.view.box
        for piece in self._one_of(state.pieces.values()):
            yield free.RemovePiece(piece.id)
            yield free.SetHealth(piece.id, self._amount())
            yield from (
                free.SetCounter(piece.id, name, self._amount()) for name in self._one_of(piece.counters)
            )
            yield from (
                free.SetCondition(piece.id, name, self._coin()) for name in self._one_of(box.conditions)
            )
            yield from (free.MovePiece(piece.id, space) for space in self._one_of(state.terrain))
            if piece.facing is not None:
                yield free.TurnPiece(piece.id, self.random.randrange(6))
            for index, held in self._one_of(enumerate(piece.cards)):
                yield free.SetCardTokens(piece.id, index, self._amount(), self._coin())
                yield free.MoveCard(held.deck, held.card, from_holder=piece.id)

    def _card_changes(self):
        state, view = self.match.state, self.match.view
        heroes = [piece.id for piece in state.pieces.values() if view.kind_of(piece).side == "hero"]
        for deck_id, deck in self._one_of(state.decks.items()):
            yield free.ShuffleDeck(deck_id, self._coin())
            for pile, card in self._one_of((name, card) for name in PILES for card in deck.pile(name)):
                target = self.random.choice([other for other in PILES if other != "in_play"])
                yield free.MoveCard(deck_id, card, pile, target)
                yield from (
                    free.MoveCard(deck_id, card, pile, to_holder=hero) for hero in self._one_of(heroes)
                )

    def _table_changes(self):
        state, box = self.match.state, self.match.view.box
        for space in self._one_of(state.terrain):
            yield from (free.PlacePiece(kind, space) for kind in self._one_of(box.piece_kinds))
            yield from (free.ChangeSpace(space, terrain) for terrain in self._one_of(box.terrains))
        for track, value in self._one_of(state.tracks.items()):
            yield free.SetTrack(track, value + self.random.randint(-3, 3))
        yield from (free.RollDice((die,)) for die in self._one_of(box.dice))

    def _new_settings(self):
        rulings = self.match.setup.game.rulings
        readings = {ruling.id: self.random.choice(list(ruling.readings)) for ruling in rulings}
        return free.ChangeSettings(Settings(self._coin(), self._coin(), self._coin(), readings))

    def _one_of(self, things):
        """A list of one of them, or of none if there are none."""
        things = list(things)
        return self.random.sample(things, min(1, len(things)))

    def _amount(self):
        return self.random.randint(0, LARGEST_AMOUNT)

    def _coin(self):
        return self.random.random() < 0.5


class MeddlerOfAllWays(Meddler):
    """Also changes the way to play, and presses what the Tracker and Free hand offer in the window."""

    def __init__(self, match, seed):
        super().__init__(match, seed)
        self.view = load_view(match.setup.game.id)

    def _next_decision(self):
        match = self.match
        is_due = match.state.settings.tracker and not match.question
        if self.random.random() < (SHARE_OF_BUTTONS_IN_THE_TRACKER if is_due else SHARE_OF_BUTTONS):
            for action in self._one_of(each for each in self._buttons() if match.refusal(each) is None):
                return "act", action
        return ("act", self.random.choice(self._allowed_changes())) if is_due else super()._next_decision()

    def _buttons(self):
        match, view, play = self.match, self.view, self.match.view
        for piece in self._one_of(play.state.pieces.values()):
            yield from filter(None, [view.removal(play, piece)])
            yield from self._offered(view.piece_offers(play, piece), view.figures(play, piece))
            if piece.at:
                yield from self._offered(view.free_hand_offers(play, piece.at), [])
                drops = [view.drop_action(play, piece, space) for space in self._one_of(play.state.terrain)]
                yield from filter(None, drops)
        for space in self._one_of(play.state.terrain):
            yield from self._offered(view.free_hand_offers(play, space), view.space_figures(play, space))
        if not match.question:
            commands = view.tracker_commands(play, match.setup.game.tracker_actions(play), None)
            for command in self.random.sample(commands, min(3, len(commands))):
                yield from self._offered(command.offers, [])
            for selected in self._one_of([None, *play.state.pieces.values()][:3]):
                if isinstance(line := view.tracker_line(play, selected), TrackerLine):
                    yield from map(line.action_for, self._one_of(play.box.cards(line.deck).values()))
        for index, objective in self._one_of(enumerate(match.setup.game.objectives(play))):
            yield free.TickObjective(index, self._coin(), objective.text)
        if self.random.random() < SHARE_OF_VERDICTS_TAKEN and play.state.verdict:
            yield free.EndGame(play.state.verdict.won)

    def _offered(self, offers, meters):
        yield from (offer.action for offer in self._one_of(offers))
        yield from (meter.setter(self._amount()) for meter in self._one_of(meters) if meter.setter)

    def _new_settings(self):
        change = super()._new_settings()
        settings = msgspec.structs.replace(
            change.settings, tracker=self._coin(), settles_minor_ties=self._coin()
        )
        return free.ChangeSettings(settings)
