"""How far the mission's goals have been met."""

from flareboard.games.deep_rock import terms
from flareboard.games.deep_rock.mission import Collect, Eliminate, Explore, Goal, MineEverything, Sabotage
from flareboard.games.deep_rock.play import POWER_STATIONS, DeepRockPlay
from flareboard.table.components import MARKS
from flareboard.table.game import Objective
from flareboard.table.marked_spaces import goal_for, goal_progress, shared_objective
from flareboard.table.mission_rules import DestroyMarks, MarkGoal
from flareboard.table.rule_wording import goal_words
from flareboard.table.state import Piece, Space
from flareboard.table.wording import counted


def mission_objectives(play: DeepRockPlay) -> list[Objective]:
    objectives: list[Objective] = []
    for goal in play.mission.goals:
        objectives += _progress(play, goal, len(objectives))
    return objectives


def open_mark_goals(play: DeepRockPlay) -> list[MarkGoal]:
    return [goal for goal in play.mission.goals if isinstance(goal, MarkGoal) and _is_open(play, goal)]


def _is_open(play: DeepRockPlay, goal: MarkGoal) -> bool:
    done, needed = goal_progress(play, goal)
    return done < needed


def destructible(play: DeepRockPlay, space: Space) -> Piece | None:
    """A mark there that an objective wants destroyed."""
    for mark in play.state.pieces_of(*MARKS):
        if mark.at == space and isinstance(goal_for(open_mark_goals(play), mark), DestroyMarks):
            return mark
    return None


def objectives_met(play: DeepRockPlay) -> bool:
    return bool(play.mission.goals) and all(each.done or each.optional for each in mission_objectives(play))


def aboard(play: DeepRockPlay) -> int:
    """How many Dwarves are in the drop pod that has come to fetch them."""
    pod = play.pod_spaces() if play.state.pod_returned else ()
    return sum(dwarf.at in pod for dwarf in play.dwarves)


def escape_objective(play: DeepRockPlay) -> Objective:
    return _counted("Get the whole team into the drop pod", aboard(play), max(1, len(play.dwarves)))


def _counted(text: str, done: int, needed: int) -> Objective:
    return Objective(text, done >= needed, f"{min(done, needed)}/{needed}")


def _progress(play: DeepRockPlay, goal: Goal, place: int) -> list[Objective]:
    box, state = play.box, play.state
    match goal:
        case Collect():
            token = box.tokens[goal.item]
            mined, collected = f"Mine {goal.count} {token.name}", f"Collect {counted(goal.count, token.name)}"
            text = mined if token.mineral else collected
            return [_counted(text, state.tracks.get(goal.item, 0), goal.count)]
        case Sabotage():
            return sabotage(play)
        case Eliminate():
            return [
                Objective(f"Eliminate the {box.creatures[goal.kind].name}", goal.kind in state.eliminated)
            ]
        case Explore():
            dealt = [segment for segment in state.segments if segment.deck == goal.segments]
            text = f"Explore every {box.decks[goal.segments].name.lower()}"
            return [_counted(text, sum(not segment.hidden for segment in dealt), len(dealt))]
        case MineEverything():
            left = len(play.minerals())
            return [Objective("Mine every mineral in the caves", not left, f"{left} left")]
        case _:
            return [shared_objective(goal, goal_words(goal, box), *goal_progress(play, goal, place))]


def sabotage(play: DeepRockPlay) -> list[Objective]:
    caretaker, taken = play.first(terms.CARETAKER), play.state.tracks.get(terms.DATA_RACK, 0) > 0
    defeated = caretaker is None and (taken or play.first(terms.DATA_RACK) is not None)
    health = f"{caretaker.health} health" if caretaker else ""
    return [
        _counted("Find and hack the power stations", len(play.hacked(terms.POWER_STATION)), POWER_STATIONS),
        Objective("Find the data vault and defeat the Caretaker", defeated, health),
        Objective("Retrieve the data rack", taken),
    ]
