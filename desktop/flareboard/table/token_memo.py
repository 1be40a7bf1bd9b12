"""Packrat parsing across lines: a rule's readings are kept under the tokens that it looked at."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from typing import Any, Literal

from flareboard.table.tokens import Token, tokens_of

Readings = list[tuple[int, Any]]  # Each has the index of the token after it, and what it means.
Trie = dict[Hashable, Any]
NoteKind = Literal["expected", "wanted", "problems", "refusals"]
_Log = list[tuple[int, Any]]  # At a token: a note, or the log of a rule that began there.
_RESULT = object()


@dataclass
class Notes:
    """What could have stood at each token, which gives both the errors and the completions."""

    expected: dict[int, dict[str, None]] = field(default_factory=dict)  # Ordered sets of phrases.
    wanted: dict[int, str] = field(default_factory=dict)  # What cannot be offered, such as "a number".
    problems: dict[int, str] = field(default_factory=dict)  # Why a token did not fit.
    refusals: dict[int, str] = field(default_factory=dict)  # The same, for words that were understood.


class TokenReader:
    """A packrat parser's base. Lines that share a `memo`, as keystrokes do, read each phrase only once."""

    def __init__(self, line: str, memo: Trie) -> None:
        self.tokens = tokens_of(line)
        self._keys = [*(each.word if each.quoted is None else each.typed for each in self.tokens), ""]
        self._memo, self._furthest = memo, 0
        self._log: _Log = []

    def token(self, at: int) -> Token | None:
        """Every rule must look at tokens through this."""
        if at > self._furthest:
            self._furthest = at
        return self.tokens[at] if at < len(self.tokens) else None

    def note(self, kind: NoteKind, at: int, text: str) -> None:
        self._log.append((at, (kind, text)))

    def notes(self) -> Notes:
        """What was expected at each token. It is built on demand, since a line that parses needs none."""
        notes, seen = Notes(), set[tuple[int, int]]()

        def replay(log: _Log, start: int) -> None:
            for offset, entry in log:
                at = start + offset
                if type(entry) is list:
                    if (id(entry), at) not in seen:
                        seen.add((id(entry), at))
                        replay(entry, at)
                elif entry[0] == "expected":
                    notes.expected.setdefault(at, {})[entry[1]] = None
                else:
                    getattr(notes, entry[0])[at] = entry[1]

        replay(self._log, 0)
        return notes

    def remembered(self, rule: Hashable, at: int, read: Callable[[], Readings]) -> Readings:
        node = root = self._memo.setdefault(rule, {})
        for last in range(at, len(self._keys)):
            if (node := node.get(self._keys[last])) is None:
                break
            if result := node.get(_RESULT):
                self.token(last)
                self._log.append((at, result[1]))
                return [(at + length, meaning) for length, meaning in result[0]]
        furthest, outer_log = self._furthest, self._log
        self._furthest, self._log = at, []
        readings = read()
        log = [(place - at, entry) for place, entry in self._log]
        for key in self._keys[at : self._furthest + 1]:
            root = root.setdefault(key, {})
        root[_RESULT] = [(end - at, meaning) for end, meaning in readings], log
        self._log = outer_log
        self._log.append((at, log))
        self.token(furthest)
        return readings
