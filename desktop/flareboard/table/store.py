"""Where a game's history is kept: a line of entries and a cursor that undo and redo move."""

from typing import NamedTuple, Protocol

from flareboard.table.events import Event


class Entry(NamedTuple):
    """One decision of the player's: what followed from it, and the packed snapshot afterwards."""

    snapshot: bytes
    events: list[Event]


class Store(Protocol):
    @property
    def cursor(self) -> int:
        """The index of the entry in play, or -1 when there is none yet."""

    def __len__(self) -> int: ...

    def read(self, index: int) -> Entry: ...

    def events(self, index: int) -> list[Event]:
        """An entry's events alone, which is cheaper than reading it."""

    def append(self, entry: Entry) -> None:
        """Drop whatever lies after the cursor, add this, and move to it, all or nothing."""

    def amend(self, entry: Entry) -> None:
        """Drop whatever lies after the cursor, and put this in place of the entry in play."""

    def seek(self, index: int) -> None: ...

    def close(self) -> None: ...


class MemoryStore:
    def __init__(self) -> None:
        self.cursor = -1
        self._entries: list[Entry] = []

    def __len__(self) -> int:
        return len(self._entries)

    def read(self, index: int) -> Entry:
        return self._entries[index]

    def events(self, index: int) -> list[Event]:
        return self._entries[index].events

    def append(self, entry: Entry) -> None:
        self.cursor += 1
        self.amend(entry)

    def amend(self, entry: Entry) -> None:
        self._entries[self.cursor :] = [entry]

    def seek(self, index: int) -> None:
        self.cursor = index

    def close(self) -> None:
        """There is nothing to let go of."""
