"""The autopilot at the player's table: its moves for the heroes handed over, and its suggestions."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from flareboard.errors import FlareboardError
from flareboard.table.autopilot import Advice
from flareboard.table.events import Event
from flareboard.table.match import Match
from flareboard.table.seating import PLAYER, Owners
from flareboard.table.steps import AnyAction
from flareboard.table.wording import listed

AnyAdvice = Advice[AnyAction | str]

MOST_MOVES_IN_A_ROUND = 600


class TeammateMove(NamedTuple):
    heroes: Owners
    who: str
    advice: AnyAdvice
    asked: str = ""  # The question that it answers.
    waits_because: str = ""  # The player has a chance to cut in first.

    @property
    def headline(self) -> str:
        what = self.advice.what
        return what if self.who in what else f"{self.who}: {what}"

    @property
    def explanation(self) -> str:
        """An answer such as "H9" means nothing without its question."""
        return f"{self.asked} {self.advice.reason}".strip()

    @property
    def remark(self) -> Event:
        """Its line in the log, which also marks the decision as a teammate's."""
        spaces = list(self.advice.spaces)
        return Event("note", self.headline, self.explanation, spaces=spaces, by_teammate=True)


def teammate_move(match: Match) -> TeammateMove | None:
    """The best move that is wholly the teammates' to make. None leaves the decision to the player."""
    handed_over = set(match.state.teammates)
    if not handed_over:
        return None
    play, seating = match.view, match.setup.game.seating()
    kept = seating.everyone(play) - handed_over
    for advice, owners in _advice_and_owners(match):
        if owners <= handed_over:
            names = [hero.name for hero in seating.heroes(play) if hero.id in owners]
            who = "The team" if len(names) > 1 and not kept else listed(names)
            if isinstance(advice.choice, str):
                asked = match.question.prompt if match.question else ""
                return TeammateMove(owners, who, advice, asked)
            chance = seating.chance_to_cut_in(play, advice.choice, kept) if kept else ""
            return TeammateMove(owners, who, advice, waits_because=chance)
    return None


def suggestion(match: Match) -> AnyAdvice:
    """The autopilot's choice for the decision in hand. Raises FlareboardError where it has none."""
    for advice, _ in _advice_and_owners(match):
        return advice
    if match.state.outcome:
        raise FlareboardError("The game is over.")
    if match.question:
        raise FlareboardError("Only you can answer this, from what is on your own table.")
    raise FlareboardError(match.setup.game.seating().caveat(match.view) or "There is nothing to suggest.")


def _advice_and_owners(match: Match) -> Iterator[tuple[AnyAdvice, Owners]]:
    """What the autopilot would do, best first, and whose decision each is."""
    game, play, question = match.setup.game, match.view, match.question
    if play.state.outcome:
        return
    pilot, seating = game.autopilot(), game.seating()
    if question is None:
        for advice in pilot.advise_actions(play):
            yield advice, seating.owners_of_action(play, advice.choice)
    elif question.kind in ("choice", "tie"):
        owners = seating.owners_of_question(play, match.snapshot.agenda[0].step, question)
        if PLAYER not in owners:
            answer = pilot.advise_answer(play, question)
            places = [option.space for option in question.options if option.id == answer.choice]
            yield replace(answer, spaces=answer.spaces or tuple(filter(None, places))), owners


class CircleWatch:
    """Notices when teammates would play on for ever."""

    def __init__(self) -> None:
        self._round = 0
        self._seen: set[int] = set()

    def forget(self) -> None:
        self._seen.clear()

    def check(self, match: Match) -> None:
        """Call before each move. The autopilot has no memory, so a table that comes twice comes for ever."""
        if match.state.round != self._round:
            self._round = match.state.round
            self.forget()
        table = hash(match.engine.pack(match.snapshot))
        if table in self._seen or len(self._seen) >= MOST_MOVES_IN_A_ROUND:
            raise FlareboardError("The autopilot is going round in circles.")
        self._seen.add(table)
