"""A game's history, to be looked through and never changed."""

from flareboard.table.events import Event
from flareboard.table.steps import Refusal
from flareboard.table.store import Entry, Store

ONLY_LOOKING = "The timeline only looks. Close it to play, or continue from here as a new game."


class Past:
    """A Store with a cursor of its own. It ends at the entry in play: what was undone is hidden again."""

    def __init__(self, history: Store) -> None:
        self.cursor = history.cursor
        self._history = history
        self._length = history.cursor + 1

    def __len__(self) -> int:
        return self._length

    def read(self, index: int) -> Entry:
        return self._history.read(index)

    def events(self, index: int) -> list[Event]:
        return self._history.events(index)

    def append(self, entry: Entry) -> None:
        raise Refusal(ONLY_LOOKING)

    amend = append

    def seek(self, index: int) -> None:
        self.cursor = index

    def close(self) -> None:
        """The history belongs to the game in play."""
