"""The utility scale for every decision: 1 is an action well spent on the mission."""

from collections.abc import Callable
from typing import NamedTuple

from flareboard.games.deep_rock.actions import TeamAction
from flareboard.table.state import Piece

PROGRESS = 1.0
HEALTH = 1.5
AMMO = 0.5
CARD = 0.9
MINERAL = 0.8
CONDITION = 1.3
SWARM_STEP = 4.0
LAST_POINTS = {1: 3.0, 2: 2.0, 3: 1.3}  # How many times over a point of health counts when so few are left.
AT_ONCE = 100.0  # Whatever costs no action comes before all that does.

Reason = str | Callable[[], str]  # One that takes work to word is left until it is wanted.


class Idea(NamedTuple):
    """An action that may or may not be legal. The best legal one is taken."""

    worth: float
    action: TeamAction
    reason: Reason


def reason_text(reason: Reason) -> str:
    return reason if isinstance(reason, str) else reason()


def health_price(dwarf: Piece) -> float:
    return HEALTH * LAST_POINTS.get(dwarf.health or 1, 1)
