"""What would happen to a hero who made a move, if the enemy activated next."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, NamedTuple

from flareboard.table.events import Event
from flareboard.table.foresight import Halt
from flareboard.table.state import Outcome, Space

Menace = Literal[
    "attacks",  # In that activation.
    "arrives",  # It ends the activation where it could attack in the next.
    "covers",  # It has the space in range, and fires at some other time than an activation.
]
Way = tuple[Space, ...]


class Threat(NamedTuple):
    menace: Menace
    piece: str
    name: str
    route: Way  # From where it stands now to where it threatens from. One space, if it stays.


@dataclass(frozen=True, kw_only=True)
class Forecast:
    """Each game adds what is its own, such as the rock removed or the Damage dealt."""

    space: Space
    threats: list[Threat]
    events: list[Event]  # The activation, as the log would tell it up to each roll.
    halt: Halt | None  # Why it could not be followed to its end.
    outcome: Outcome | None

    def those_that(self, menace: Menace) -> list[Threat]:
        return [threat for threat in self.threats if threat.menace == menace]

    @property
    def is_safe(self) -> bool:
        return not self.threats and self.halt is None


def routes_taken(events: Iterable[Event]) -> dict[str, Way]:
    """The whole way that each piece travels, over all its moves."""
    routes: dict[str, Way] = {}
    for event in events:
        if event.kind == "move":
            for piece in event.pieces:
                routes[piece] = (*routes.get(piece, event.path[:1]), *event.path[1:])
    return routes
