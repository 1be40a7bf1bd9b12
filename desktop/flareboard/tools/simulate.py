"""Plays whole games without a screen."""

from collections import Counter
from dataclasses import dataclass, field
from math import inf
from pathlib import Path
from random import Random
from typing import Literal

from flareboard.files.saves import save_match_as
from flareboard.table.game import AnyGame, Player
from flareboard.table.luck import Luck
from flareboard.table.match import Match
from flareboard.table.play import AnyPlay
from flareboard.table.questions import LEAVE_TO_LUCK, Question
from flareboard.table.state import Outcome, Settings
from flareboard.table.steps import AnyAction
from flareboard.tools.targets import Target

PlayerName = Literal["autopilot", "random"]

MOST_DECISIONS = 20_000


class RandomPlayer:
    """Picks a kind of action and then one of that kind, so that a hundred moves never crowd out one shot."""

    def __init__(self, game: AnyGame, seed: int = 0) -> None:
        self._game = game
        self._random = Random(seed)

    def act(self, play: AnyPlay) -> AnyAction:
        by_kind: dict[type[AnyAction], list[AnyAction]] = {}
        for action in self._game.legal_actions(play):
            by_kind.setdefault(type(action), []).append(action)
        return self._random.choice(self._random.choice(list(by_kind.values())))

    def answer(self, play: AnyPlay, question: Question) -> str:
        return self._random.choice(question.options).id


@dataclass
class Tally:
    games: int = 0
    won: int = 0
    lost: int = 0
    unfinished: int = 0
    rounds: int = 0
    decisions: int = 0
    causes_of_loss: Counter[str] = field(default_factory=Counter)

    def add(self, match: Match) -> None:
        self.games += 1
        self.rounds += match.state.round
        self.decisions += match.store.cursor
        outcome = match.state.outcome
        if outcome is None:
            self.unfinished += 1
        elif outcome.won:
            self.won += 1
        else:
            self.lost += 1
            self.causes_of_loss[outcome.reason] += 1


def player_named(name: PlayerName, game: AnyGame, seed: int) -> Player[AnyPlay]:
    return game.autopilot() if name == "autopilot" else RandomPlayer(game, seed)


def decide(match: Match, player: Player[AnyPlay]) -> None:
    """Make one decision. Real dice and cards are left to luck, or a player could name the best of them."""
    question = match.question
    if question is None:
        match.act(player.act(match.view))
    elif question.kind in ("die", "card"):
        match.answer(LEAVE_TO_LUCK)
    else:
        match.answer(player.answer(match.view, question))


def play_out(
    match: Match, player: Player[AnyPlay], most_decisions: int = MOST_DECISIONS, most_rounds: float = inf
) -> Outcome | None:
    """Play to the end, or return None if that takes more decisions or rounds than these."""
    for _ in range(most_decisions):
        if match.state.outcome or match.state.round > most_rounds:
            break
        decide(match, player)
    return match.state.outcome


def simulate(
    target: Target,
    games: int = 1,
    seed: int = 0,
    player: PlayerName = "autopilot",
    *,
    settings: Settings | None = None,
    save: Path | None = None,
    most_decisions: int = MOST_DECISIONS,
) -> Tally:
    """Play games with the seeds `seed`, `seed` + 1 and so on, and write the last of them to `save`."""
    tally, game = Tally(), target.setup.game
    for game_seed in range(seed, seed + games):
        match = target.start(game_seed, settings)
        if target.kind != "mission":
            # Otherwise every game from a save or a position would have the same rolls.
            match.snapshot.luck = Luck(game_seed, scripted=match.snapshot.luck.scripted)
        match.state.simulated = True
        play_out(match, player_named(player, game, game_seed), most_decisions)
        tally.add(match)
        if save is not None and tally.games == games:
            save_match_as(match, save)
    return tally
