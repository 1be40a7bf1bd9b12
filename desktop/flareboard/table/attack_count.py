"""Which of several attacks a waiting roll is, as in "Attack 2 of 3"."""

from flareboard.table.foresight import Foresight
from flareboard.table.match import Match


def place_among_attacks(match: Match) -> tuple[int, int]:
    """Its number since the player's last action, and the total that can be foreseen."""
    assert match.question is not None
    number = 1 + sum(event.is_attack for event in match.question.lead_up)
    foresight = Foresight(match.view)
    foresight.run(*(task.step for task in match.snapshot.agenda))
    for index in range(match.store.cursor, -1, -1):
        number += sum(event.is_attack for event in match.store.events(index))
        if not index or match.engine.unpack(match.store.read(index - 1).snapshot).question is None:
            break
    return number, number + max(0, foresight.attacks - 1)
