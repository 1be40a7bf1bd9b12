"""What a game gives its story: the figures to chart, the milestones and a scorecard."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Generic, Literal, NamedTuple

from flareboard.table.events import Event
from flareboard.table.play import AnyPlay, PlayT
from flareboard.table.state import Piece

Tone = Literal["gain", "setback", "news"]


class Gauge(NamedTuple):
    """One figure that is charted round by round."""

    name: str
    value: int
    most: int = 0  # The top of its scale, if it has one.


class Milestone(NamedTuple):
    text: str
    tone: Tone


class Scorecard(NamedTuple):
    """A figure under each heading for each hero, or for each place."""

    headings: tuple[str, ...]
    rows: Sequence[tuple[str, tuple[int, ...]]]


class Storyteller(Generic[PlayT]):
    """What is worth telling of one game. By itself, it tells only of rounds, objectives and the result."""

    # One decision can end a round and begin the next. Its moments belong to the old one, unless this is set.
    moments_open_rounds = False

    def gauges(self, play: PlayT) -> list[Gauge]:
        """The same two or three at every step."""
        return []

    def milestones(self, play: PlayT) -> Iterable[Milestone]:
        """All that holds now. The step at which one comes true is a key moment."""
        return ()

    def scorecard(self, play: PlayT, events: Sequence[Event]) -> Scorecard:
        """From the last table, and all the events that led to it."""
        return Scorecard((), [])


def team_health(play: AnyPlay, team: Sequence[Piece], name: str) -> Gauge:
    full = sum(play.kind_of(hero).health or 0 for hero in team)
    return Gauge(name, sum(hero.health or 0 for hero in team), full)


def damage_taken(events: Iterable[Event]) -> Counter[str]:
    """By piece, with health taken off by hand. Healing is not set against it."""
    taken: Counter[str] = Counter()
    for event in events:
        if event.kind in ("damage", "free-hand") and event.amount > 0:
            taken.update(dict.fromkeys(event.pieces, event.amount))
    return taken
