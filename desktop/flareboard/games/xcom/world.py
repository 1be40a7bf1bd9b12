"""The world board as a graph: spaces are its nodes, and the ways between them its edges."""

from functools import cache
from typing import Literal

import networkx as nx

from flareboard.games.xcom.terms import PromptKind, Stage, TaskStage, UnitType
from flareboard.table.state import Space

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

# Each task space: the step that resolves it, who works there, how many fit, and the prompt that sends them.
_TASKS: tuple[tuple[Space, TaskStage, UnitType, int, PromptKind], ...] = (
    (LABS[0], "research", "scientist", 3, "research-1"),
    (LABS[1], "research", "scientist", 3, "research-2"),
    (LABS[2], "research", "scientist", 3, "research-3"),
    (ORBIT, "orbital-defence", "satellite", 4, "deploy-satellites"),
    *((continent, "global-defence", "interceptor", 3, "deploy-interceptors") for continent in CONTINENTS),
    (BASE, "base-defence", "soldier", 4, "defend-base"),
    (MISSION, "mission", "soldier", 4, "deploy-squad"),
    (FINAL_MISSION, "final-mission", "soldier", 4, "deploy-squad"),
)


def _build() -> "nx.DiGraph[Space]":
    world: nx.DiGraph[Space] = nx.DiGraph()
    for space, stage, unit, room, prompt in _TASKS:
        world.add_node(space, stage=stage, unit=unit, room=room, prompt=prompt)
        world.add_edge(RESERVE, space, way="deploy")
    world.add_edge(POOL, RESERVE, way="recruit")
    world.add_edges_from(((ORBIT, continent) for continent in CONTINENTS), way="descend")
    world.add_edges_from([*_BORDERS, *((second, first) for first, second in _BORDERS)], way="border")
    nx.freeze(world)
    return world


WORLD = _build()


@cache
def onward(space: Space, way: Way) -> tuple[Space, ...]:
    return tuple(end for end, edge in WORLD[space].items() if edge["way"] == way)


TASK_SPACES = onward(RESERVE, "deploy")
SKIES = (ORBIT, *onward(ORBIT, "descend"))  # Wherever a UFO can be.


def _having(attribute: str, value: str) -> tuple[Space, ...]:
    return tuple(space for space in TASK_SPACES if WORLD.nodes[space][attribute] == value)


@cache
def spaces_resolved_in(stage: Stage) -> tuple[Space, ...]:
    return _having("stage", stage)


@cache
def spaces_manned_by(unit: UnitType) -> tuple[Space, ...]:
    return _having("unit", unit)


@cache
def spaces_opened_by(prompt: PromptKind) -> tuple[Space, ...]:
    return _having("prompt", prompt)


def stage_of(space: Space) -> TaskStage:
    stage: TaskStage = WORLD.nodes[space]["stage"]
    return stage


def unit_for(space: Space) -> UnitType:
    unit: UnitType = WORLD.nodes[space]["unit"]
    return unit


def prompt_for(space: Space) -> PromptKind:
    prompt: PromptKind = WORLD.nodes[space]["prompt"]
    return prompt


def room_on(space: Space) -> int:
    room: int = WORLD.nodes[space]["room"]
    return room


def id_of(space: Space) -> str:
    """A space as files spell it, and the id of the piece that holds its cards."""
    return space.lower().replace(" ", "-")


SPACES_BY_ID = {id_of(space): space for space in WORLD}
