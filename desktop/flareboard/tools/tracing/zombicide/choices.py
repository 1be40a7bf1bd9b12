"""What the player has said about the tiles in a picture: which face lies where, and where there is none."""

from collections.abc import Container
from itertools import product
from typing import NamedTuple

Place = tuple[int, int]  # Column and row.
Laid = tuple[str, int]  # A face's id, and its quarter turns clockwise.

_FACE, _TURNS, _GAP, _NEW = "face", "turns", "gap", "new"


class TileChoices(NamedTuple):
    """A view of a placement's `examples`. Each size has its own keys, so trying another loses nothing."""

    examples: dict[str, str]
    columns: int
    rows: int

    @property
    def size(self) -> str:
        return f"{self.columns}x{self.rows}"

    @property
    def places(self) -> list[Place]:
        """In reading order."""
        return [(column, row) for row, column in product(range(self.rows), range(self.columns))]

    @property
    def tiles(self) -> list[Place]:
        return [place for place in self.places if not self.is_gap(place)]

    def is_gap(self, place: Place) -> bool:
        return self._key(_GAP, place) in self.examples

    def toggle_gap(self, place: Place) -> None:
        if self.examples.pop(key := self._key(_GAP, place), None) is None:
            self.examples[key] = ""

    def is_new(self, place: Place) -> bool:
        """Whether the player has said that it is none of the known faces."""
        return self._key(_NEW, place) in self.examples

    def call_new(self, place: Place) -> None:
        self.examples[self._key(_NEW, place)] = ""

    def choose(self, place: Place, face_id: str, turns: int) -> None:
        self.examples.update({self._key(_FACE, place): face_id, self._key(_TURNS, place): str(turns)})

    def chosen(self, faces: Container[str]) -> dict[Place, Laid]:
        """Those that are still among `faces`."""
        chosen = {}
        for place in self.tiles:
            face_id, turns = (self.examples.get(self._key(kind, place), "") for kind in (_FACE, _TURNS))
            if face_id in faces:
                chosen[place] = face_id, int(turns) % 4 if turns.isdecimal() else 0
        return chosen

    def _key(self, kind: str, place: Place) -> str:
        return f"{self.size} {kind} {place[0]},{place[1]}"
