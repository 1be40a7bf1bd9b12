"""Which soldier suits a task best, from what the player can see of it."""

from collections.abc import Sequence
from itertools import combinations

from flareboard.games.xcom.play import XcomPlay
from flareboard.games.xcom.rules.tasks import Icon, icons_of, mission_tasks, tasks_done, tasks_on, unit_dice
from flareboard.games.xcom.world import BASE, RESERVE, room_on, unit_for
from flareboard.table.state import Piece, Space


def known_demands(play: XcomPlay, space: Space) -> list[tuple[Icon, ...]]:
    """The icons of each task that lies face up there, the next one first."""
    later = [] if space == BASE else mission_tasks(play, space)[tasks_done(play, space) + 1 :]
    now = [task.icons for task in tasks_on(play, space) if not task.face_down]
    return [*now, *(icons_of(task) for task in later if not task.enemy)]


def strength(play: XcomPlay, demands: Sequence[tuple[Icon, ...]], squad: Sequence[Piece]) -> int:
    """The dice of the squad's best team for each task, added up."""
    teams = [team for size in range(len(squad) + 1) for team in combinations(squad, size)]
    return sum(max(unit_dice(play, icons, team) or 0 for team in teams) for icons in demands)


def best_addition(
    play: XcomPlay, space: Space, candidates: Sequence[Piece], joining: Sequence[Piece] = ()
) -> Piece:
    if unit_for(space) != "soldier":
        return candidates[0]
    demands = known_demands(play, space)

    def rating(soldier: Piece) -> tuple[bool, int, int]:
        """First that the next task can be rolled at all, then the dice, then a mix of classes."""
        squad = [*play.units(space), *joining, soldier]
        can_begin = strength(play, demands[:1], squad) > 0
        return can_begin, strength(play, demands, squad), len({unit.kind for unit in squad})

    return max(candidates, key=rating)


def best_additions(play: XcomPlay, space: Space) -> list[Piece]:
    """The reserve's ready units in the order in which they would be sent, as many as there is room for."""
    ready, group = play.ready_units(RESERVE, unit_for(space)), list[Piece]()
    for _ in range(min(len(ready), room_on(space) - len(play.units(space)))):
        group.append(best_addition(play, space, play.distinct(ready), group))
        ready.remove(group[-1])
    return group
