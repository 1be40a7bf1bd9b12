"""What every mission has, and the choices made before it starts."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from flareboard.errors import FlareboardError, did_you_mean
from flareboard.table.components import Record, Source
from flareboard.table.mission_rules import BaseTrigger, KindChange
from flareboard.table.state import Way

Choices = dict[str, list[str]]


class Lesson(Record):
    """One page of a guided game."""

    title: str
    text: str
    until: str = ""  # The action or `Moment` that turns the page. Without one, the player does.
    command: str = ""  # The button to point at.
    spaces: list[str] = []


class Mission(Record, kw_only=True):
    game: str
    title: str
    level: str = ""
    briefing: str = ""
    source: Source = "stand-in"  # Where the objectives and special rules come from.
    layout_source: Source = "stand-in"
    lessons: list[Lesson] = []
    way: Way | None = None  # The way to play that it starts in, for lessons that teach one.

    @property
    def is_printed(self) -> bool:
        """Whether a book has this mission, and so a map of it."""
        return self.source == "printed"

    def changed_box(self, box: Any) -> Any:
        """The box with this mission's changes to its components. Changing it twice changes no more."""
        return box

    def trigger_rules(self) -> Sequence[BaseTrigger]:
        return ()

    def elite_rule(self) -> KindChange | None:
        return None


class Problem(NamedTuple):
    """Something wrong with a mission, and where to put it right."""

    text: str
    spaces: tuple[str, ...] = ()
    field: str = ""  # The mission's field, for a problem that has no place on the map.
    lacks: tuple[str, str] = ("", "")  # The role and kind of the editor's item that is missing.


class Pick(NamedTuple):
    id: str
    label: str
    hint: str = ""
    art: str = ""


class SetupField(NamedTuple):
    """One row of the set-up screen: pick from `fewest` to `most` of `picks`, in order."""

    id: str
    label: str
    picks: tuple[Pick, ...]
    default: tuple[str, ...]  # What the set-up screen proposes.
    standard: tuple[str, ...] | None = None  # The usual setting, where that is another.
    fewest: int = 1
    most: int = 1
    group: str = ""  # Fields of one group share a line, as do one hero's weapons.
    hardest: tuple[str, ...] | None = None  # Where that is another than the usual one.
    easiest: tuple[str, ...] | None = None  # Where that is another than the default.
    heading: str = ""  # Shown above a run of groups.
    needs_turns: bool = False  # It means nothing in the Tracker, which takes its default.

    def preset(self, *, easiest: bool | None, hardest: bool) -> tuple[str, ...]:
        """`easiest` is False for the usual setting, and None for the default."""
        usual = self.default if self.standard is None else self.standard
        if hardest:
            return usual if self.hardest is None else self.hardest
        if easiest and self.easiest is not None:
            return self.easiest
        return usual if easiest is False else self.default

    def checked(self, picked: Sequence[str]) -> list[str]:
        known = [pick.id for pick in self.picks]
        for pick in picked:
            if pick not in known:
                raise FlareboardError(f'{self.label}: there is no "{pick}".{did_you_mean(pick, known)}')
        if len(set(picked)) < len(picked):
            raise FlareboardError(f"{self.label}: each can be picked only once.")
        if not self.fewest <= len(picked) <= self.most:
            amount = str(self.most) if self.fewest == self.most else f"{self.fewest} to {self.most}"
            raise FlareboardError(f"{self.label}: pick {amount}.")
        return list(picked)


class Ruling(NamedTuple):
    """A point that the rules leave open. The first reading is the default."""

    id: str
    question: str
    readings: Mapping[str, str]
    earlier: str = ""  # What a game begun before this ruling existed plays by, if not the default.

    @property
    def default(self) -> str:
        return next(iter(self.readings))
