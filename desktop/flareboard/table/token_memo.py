"""Packrat parsing across lines: a rule's readings are kept under the tokens that it looked at."""

from collections.abc import Callable, Hashable
from typing import Any

from flareboard.table.tokens import Token, tokens_of

Readings = list[tuple[int, Any]]  # Each has the index of the token after it, and what it means.
Trie = dict[Hashable, Any]
_READINGS = object()


class TokenReader:
    """Without a `memo` to share with other lines, it remembers readings only by their place in this one."""

    def __init__(self, line: str, memo: Trie | None = None) -> None:
        self.tokens = tokens_of(line)
        self._keys = [*(each.word if each.quoted is None else each.typed for each in self.tokens), ""]
        self._memo, self._is_shared = ({}, False) if memo is None else (memo, True)
        self._furthest = 0

    def token(self, at: int) -> Token | None:
        """Every rule must look at tokens through this."""
        if at > self._furthest:
            self._furthest = at
        return self.tokens[at] if at < len(self.tokens) else None

    def remembered(self, rule: Hashable, at: int, read: Callable[[], Readings]) -> Readings:
        node = root = self._memo.setdefault(rule if self._is_shared else (rule, at), {})
        for last in range(at, len(self._keys)):
            if (node := node.get(self._keys[last])) is None:
                break
            if _READINGS in node:
                self.token(last)
                return [(at + length, meaning) for length, meaning in node[_READINGS]]
        before, self._furthest = self._furthest, at
        readings = read()
        for key in self._keys[at : self._furthest + 1]:
            root = root.setdefault(key, {})
        root[_READINGS] = [(end - at, meaning) for end, meaning in readings]
        self.token(before)
        return readings
