"""The threat forecast, as far as it reads alike in every game."""

import logging
from collections import Counter
from collections.abc import Callable, Iterable
from functools import wraps
from typing import TypeVarTuple
from weakref import WeakKeyDictionary

from flareboard.table.forecast import Forecast, Menace
from flareboard.table.play import PlayT
from flareboard.table.wording import counted
from flareboard.ui.model.marks import Note, Preview

Move = TypeVarTuple("Move")  # Whatever a preview is of, if it is not of the table as it lies.

SAFE = Note("Safe here if the enemy activates next.", "move")
NO_ATTACK = Note("No attack if the enemy activates next.", "move")
_FAILED = Note("There is no forecast, because of a fault in the program.", "warning")
HALTS = {
    "reveal": "Something face down is turned up, and the forecast stops there.",
    "rule": "A special rule is set off, and the forecast stops there.",
    "choice": "You would have a choice to make, and the forecast stops there.",
}
_log = logging.getLogger(__name__)


def cached_per_decision(work_out: Callable[[PlayT, *Move], Preview]) -> Callable[[PlayT, *Move], Preview]:
    """Keep each move's preview for as long as its view of the table, which every decision replaces."""
    known: WeakKeyDictionary[PlayT, dict[tuple[*Move], Preview]] = WeakKeyDictionary()

    @wraps(work_out)
    def remembered(play: PlayT, *move: *Move) -> Preview:
        previews = known.setdefault(play, {})
        if move not in previews:
            try:
                previews[move] = work_out(play, *move)
            except Exception:  # The rules have only been rehearsed, so pointing must go on working.
                _log.exception("A forecast failed")
                previews[move] = Preview(notes=[_FAILED])
        return previews[move]

    return remembered


def tally(names: Iterable[str]) -> str:
    """Such as "2 Grunts, 1 Slasher"."""
    return ", ".join(counted(number, name) for name, number in Counter(names).items())


def tally_of(forecast: Forecast, menace: Menace) -> str:
    return tally(threat.name for threat in forecast.those_that(menace))


def closing_notes(forecast: Forecast) -> list[Note]:
    """Why the forecast goes no further, if it was cut short."""
    if outcome := forecast.outcome:
        lost = Note(f"If the enemy activates next, the mission is lost: {outcome.reason}", "enemy")
        return [Note("This wins the mission.", "move") if outcome.won else lost]
    return [Note(HALTS[forecast.halt], "warning")] if forecast.halt else []
