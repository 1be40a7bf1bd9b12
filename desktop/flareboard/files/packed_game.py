"""A whole game in memory, compressed as it is in a save."""

import zlib
from dataclasses import dataclass, replace
from typing import NamedTuple, Self, TypeVar

import msgspec

from flareboard.files.boxes import game_named
from flareboard.limits import MOST_SAVE_RECORD_BYTES
from flareboard.table.events import Event
from flareboard.table.match import Match
from flareboard.table.mission import Choices
from flareboard.table.setup import Setup
from flareboard.table.state import Outcome
from flareboard.table.store import Entry

# To check everything would slow the opening of a very long game. The rest is checked when it is read.
_LOGS_CHECKED = 1000  # More than most whole games.
_SNAPSHOTS_CHECKED = 100  # More than the window reads back.

T = TypeVar("T")


class PackedSetup(NamedTuple):
    game: str
    mission_id: str
    title: str
    mission: bytes
    box: bytes
    choices: bytes

    @classmethod
    def of(cls, setup: Setup) -> Self:
        records = map(_packed, (setup.mission, setup.box, setup.choices))
        return cls(setup.game.id, setup.mission_id, setup.mission.title, *records)

    def unpacked(self) -> Setup:
        game = game_named(self.game)
        records = _unpacked(self.mission, game.mission_type), _unpacked(self.box, game.box_type)
        return Setup(game, self.mission_id, *records, _unpacked(self.choices, Choices))


class PackedEntry(NamedTuple):
    events: bytes
    snapshot: bytes

    @classmethod
    def of(cls, entry: Entry) -> Self:
        return cls(_packed(entry.events), zlib.compress(entry.snapshot))

    def unpacked_events(self) -> list[Event]:
        return _unpacked(self.events, list[Event])

    def unpacked(self) -> Entry:
        return Entry(_inflated(self.snapshot), self.unpacked_events())


class PackedSummary(NamedTuple):
    """What the list of saves shows of a game."""

    status: str
    outcome: bytes | None
    thumbnail: bytes | None

    @classmethod
    def of(cls, status: str, outcome: Outcome | None, thumbnail: bytes | None) -> Self:
        return cls(status, _packed(outcome) if outcome else None, thumbnail)

    def unpacked_outcome(self) -> Outcome | None:
        return _unpacked(self.outcome, Outcome) if self.outcome else None


class _Ending(msgspec.Struct):
    """As much of a snapshot as can be read without its game."""

    state: dict[str, object]


@dataclass
class PackedGame:
    setup: PackedSetup
    summary: PackedSummary
    decisions: list[PackedEntry]
    cursor: int

    @classmethod
    def of(cls, match: Match) -> Self:
        history = match.store
        decisions = [PackedEntry.of(history.read(index)) for index in range(len(history))]
        summary = PackedSummary.of("", match.state.outcome, None)
        return cls(PackedSetup.of(match.setup), summary, decisions, history.cursor)

    @property
    def is_over(self) -> bool:
        return _unpacked(self.decisions[self.cursor].snapshot, _Ending).state.get("outcome") is not None

    def copy(self) -> Self:
        return replace(self, decisions=list(self.decisions))

    def check(self) -> None:
        """Raises zlib.error if a recent log or snapshot fails its checksum."""
        for decision in self.decisions[max(0, self.cursor + 1 - _LOGS_CHECKED) :]:
            _inflated(decision.events)
        for decision in self.decisions[: self.cursor + 1][-_SNAPSHOTS_CHECKED:]:
            _inflated(decision.snapshot)


def _packed(record: object) -> bytes:
    return zlib.compress(msgspec.json.encode(record))


def _unpacked(packed: bytes, kind: type[T]) -> T:
    return msgspec.json.decode(_inflated(packed), type=kind)


def _inflated(packed: bytes) -> bytes:
    inflater = zlib.decompressobj()
    content = inflater.decompress(packed, MOST_SAVE_RECORD_BYTES)
    if not inflater.eof:
        raise zlib.error(f"a record is cut short, or larger than {MOST_SAVE_RECORD_BYTES:,} bytes")
    return content


MOST_UNPACKED_BYTES = MOST_SAVE_RECORD_BYTES  # Its name in 0.1.0, which scripts may use.
