"""Randomness as data: a seed and a counter for each stream."""

import secrets
from collections.abc import Sequence
from hashlib import blake2b

from msgspec import Struct

from flareboard.errors import FlareboardError


class UnforeseeableError(Exception):
    """A look ahead, which has no seed, has reached a roll or a reveal."""


class Luck(Struct):
    seed: int
    counters: dict[str, int] = {}
    scripted: list[str] = []  # The next faces to be rolled, as a position lists them.

    def pick(self, stream: str, candidates: Sequence[str]) -> str:
        count = self.counters.get(stream, 0)
        self.counters[stream] = count + 1
        digest = blake2b(f"{self.seed}/{stream}/{count}".encode(), digest_size=8).digest()
        return candidates[int.from_bytes(digest) % len(candidates)]

    def roll(self, die: str, faces: Sequence[str]) -> str:
        if not self.scripted:
            return self.pick("dice", faces)
        face = self.scripted.pop(0)
        if face not in faces:
            known = ", ".join(dict.fromkeys(faces))
            raise FlareboardError(f'The next face listed is "{face}", but the {die} die has only: {known}.')
        return face


def fresh_luck() -> Luck:
    return Luck(secrets.randbits(48))
