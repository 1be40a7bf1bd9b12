"""The board's spaces: what is done on each, and the graph of the continents' borders."""

from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from flareboard.games.xcom.terms import PromptKind, Stage, TaskStage, UnitType
from flareboard.table.state import Space

if TYPE_CHECKING:
    import networkx

CONTINENTS = ("North America", "South America", "Europe", "Africa", "Asia", "Australia")
LABS = ("Lab 1", "Lab 2", "Lab 3")
ORBIT = "Orbit"
BASE = "Base"
MISSION = "Mission"
FINAL_MISSION = "Final mission"
RESERVE = "Reserve"
POOL = "Recruitment pool"

_BORDERS = (
    ("North America", "South America"),
    ("North America", "Europe"),
    ("South America", "Africa"),
    ("Europe", "Africa"),
    ("Europe", "Asia"),
    ("Africa", "Asia"),
    ("Asia", "Australia"),
)


class _TaskSpace(NamedTuple):
    stage: TaskStage  # The step that resolves it.
    unit: UnitType
    room: int
    prompt: PromptKind  # The one that sends units there.


_TASKS: dict[Space, _TaskSpace] = {
    LABS[0]: _TaskSpace("research", "scientist", 3, "research-1"),
    LABS[1]: _TaskSpace("research", "scientist", 3, "research-2"),
    LABS[2]: _TaskSpace("research", "scientist", 3, "research-3"),
    ORBIT: _TaskSpace("orbital-defence", "satellite", 4, "deploy-satellites"),
    **dict.fromkeys(CONTINENTS, _TaskSpace("global-defence", "interceptor", 3, "deploy-interceptors")),
    BASE: _TaskSpace("base-defence", "soldier", 4, "defend-base"),
    MISSION: _TaskSpace("mission", "soldier", 4, "deploy-squad"),
    FINAL_MISSION: _TaskSpace("final-mission", "soldier", 4, "deploy-squad"),
}
TASK_SPACES = tuple(_TASKS)
SPACES = (*TASK_SPACES, RESERVE, POOL)
SKIES = (ORBIT, *CONTINENTS)  # Wherever a UFO can be.


@cache
def world_graph() -> "networkx.DiGraph[Space]":
    import networkx  # Slow to import, and not needed to put a game on the table.

    return networkx.DiGraph([*_BORDERS, *((second, first) for first, second in _BORDERS)])


def bordering(continent: Space) -> list[Space]:
    return list(world_graph()[continent])


@cache
def spaces_resolved_in(stage: Stage) -> tuple[Space, ...]:
    return tuple(space for space in TASK_SPACES if stage_of(space) == stage)


@cache
def spaces_manned_by(unit: UnitType) -> tuple[Space, ...]:
    return tuple(space for space in TASK_SPACES if unit_for(space) == unit)


@cache
def spaces_opened_by(prompt: PromptKind) -> tuple[Space, ...]:
    return tuple(space for space in TASK_SPACES if prompt_for(space) == prompt)


def stage_of(space: Space) -> TaskStage:
    return _TASKS[space].stage


def unit_for(space: Space) -> UnitType:
    return _TASKS[space].unit


def prompt_for(space: Space) -> PromptKind:
    return _TASKS[space].prompt


def room_on(space: Space) -> int:
    return _TASKS[space].room


def id_of(space: Space) -> str:
    """A space as files spell it, and the id of the piece that holds its cards."""
    return space.lower().replace(" ", "-")


SPACES_BY_ID = {id_of(space): space for space in SPACES}
