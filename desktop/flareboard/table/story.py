"""A game's story, read from its history: where each round began, the key moments, and what to chart."""

from typing import Any, NamedTuple

from flareboard.errors import FlareboardError
from flareboard.table.events import Event
from flareboard.table.match import Match
from flareboard.table.play import AnyPlay
from flareboard.table.storyteller import (
    Gauge,
    Milestone,
    Scorecard,
    Storyteller,
    Tone,
    damage_taken,
    team_health,
)

# Scripts import the storyteller's names from here too.
__all__ = ["Gauge", "Milestone", "Scorecard", "Story", "Storyteller", "Tone", "damage_taken", "team_health"]


class Moment(NamedTuple):
    step: int
    round: int
    text: str
    tone: Tone


class Trace(NamedTuple):
    """One gauge through the game."""

    most: int
    changes: list[tuple[int, int]]  # Each a step, and the value from then on.


class Story:
    """A game's rounds, key moments and charts. It is read a step at a time, so the window stays live."""

    def __init__(self, match: Match, teller: Storyteller[Any]) -> None:
        self.last_step = match.store.cursor
        self.steps_read = 0
        self.steps_damaged = 0  # The story passes over them.
        self.round_starts: dict[int, int] = {}  # The first step of each round.
        self.traces: dict[str, Trace] = {}
        self.moments: list[Moment] = []
        self.events: list[Event] = []
        self._match, self._teller = match, teller
        self._last_table = match.view
        self._reached: list[Milestone] | None = None
        self._told: set[Milestone] = set()
        self._round = 0  # Of the last step read.

    @property
    def is_read(self) -> bool:
        return self.steps_read > self.last_step

    def read_step(self) -> None:
        step, engine = self.steps_read, self._match.engine
        self.steps_read += 1
        try:
            entry = self._match.store.read(step)
        except FlareboardError:
            self.steps_damaged += 1
            return
        play = engine.view(engine.unpack(entry.snapshot).state)
        self.events += entry.events
        self.round_starts.setdefault(play.state.round, step)
        self._trace_gauges(play, step)
        self._note_moments(play, step)

    def scorecard(self) -> Scorecard:
        return self._teller.scorecard(self._last_table, self.events)

    def _trace_gauges(self, play: AnyPlay, step: int) -> None:
        for name, value, most in self._teller.gauges(play):
            changes = self.traces.setdefault(name, Trace(most, [])).changes
            if not changes or changes[-1][1] != value:
                changes.append((step, value))

    def _note_moments(self, play: AnyPlay, step: int) -> None:
        before, self._reached = self._reached, self._milestones(play)
        during = play.state.round if self._teller.moments_open_rounds else self._round
        for reached in self._reached:
            if before is not None and reached not in before:
                again = " (again)" if reached in self._told else ""
                self.moments.append(Moment(step, during, reached.text + again, reached.tone))
                self._told.add(reached)
        self._round = play.state.round

    def _milestones(self, play: AnyPlay) -> list[Milestone]:
        objectives = self._match.setup.game.ticked_objectives(play)
        reached = [Milestone(f"Done: {each.alone or each.text}", "gain") for each in objectives if each.done]
        reached += self._teller.milestones(play)
        if outcome := play.state.outcome:
            reached.append(Milestone("Victory", "gain") if outcome.won else Milestone("Defeat", "setback"))
        return reached
