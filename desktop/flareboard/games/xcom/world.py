"""The world board as a graph: spaces are its nodes, and the ways between them its edges."""

from functools import cache
from typing import TYPE_CHECKING, Literal, NamedTuple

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

Way = Literal["deploy", "recruit", "descend", "border"]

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

    world: networkx.DiGraph[Space] = networkx.DiGraph()
    world.add_edge(POOL, RESERVE, way="recruit")
    world.add_edges_from(((RESERVE, space) for space in TASK_SPACES), way="deploy")
    world.add_edges_from(((ORBIT, continent) for continent in CONTINENTS), way="descend")
    world.add_edges_from([*_BORDERS, *((second, first) for first, second in _BORDERS)], way="border")
    networkx.freeze(world)
    return world


@cache
def onward(space: Space, way: Way) -> tuple[Space, ...]:
    return tuple(end for end, edge in world_graph()[space].items() if edge["way"] == way)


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
