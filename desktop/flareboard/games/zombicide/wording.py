"""A goal in words: the mission's own, or else ours from its figures."""

from flareboard.games.zombicide.mission import (
    AnyGoal,
    ClearBoard,
    OwnGoal,
    PlantCharges,
    RallyScientists,
    ReachExit,
    SealAirlock,
    TakeObjectives,
    TakePrototypes,
)
from flareboard.table.components import Box
from flareboard.table.editing import OWN_ENDING
from flareboard.table.mission_rules import SharedGoal
from flareboard.table.rule_wording import goal_words
from flareboard.table.wording import counted


def worded(goal: AnyGoal, box: Box) -> str:
    """`box` names the marks and the elite."""
    if isinstance(goal, SharedGoal):
        return goal.text.strip() or f"{goal_words(goal, box)}."
    return goal.text.strip() or _from_figures(goal)


def _as_printed(face_id: str) -> str:
    return face_id.removesuffix(OWN_ENDING)


def _from_figures(goal: OwnGoal) -> str:
    match goal:
        case RallyScientists():
            return f"Rally {counted(goal.count, 'Scientist')}."
        case TakeObjectives():
            what = f"{goal.colour.title()} Objective" if goal.colour else "Objective"
            where = f" on {' or '.join(map(_as_printed, goal.tiles))}" if goal.tiles else ""
            return f"Take {counted(goal.count, what)}{where}."
        case TakePrototypes():
            powered = ", each with an Energy Cell attached" if goal.powered else ""
            return f"Take {counted(goal.count, 'Prototype weapon')}{powered}."
        case PlantCharges():
            return (
                f"Set {counted(goal.count, 'Red Objective')} in the {goal.marker.title()} Objective's Zone."
            )
        case SealAirlock():
            piled = counted(goal.count, "Red Objective")
            return f"Pile {piled} on the airlock of tile {_as_printed(goal.tile)}."
        case ReachExit():
            return f"Leave by the Exit with every Survivor{' and Scientist' if goal.scientists else ''}."
        case ClearBoard():
            return "Clear the board of Xenos."
