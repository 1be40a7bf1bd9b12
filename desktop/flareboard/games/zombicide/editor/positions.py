"""Positions on a drawn map of Zones."""

from collections import Counter
from typing import Any

from flareboard.board.zone_drawing import redraw
from flareboard.board.zone_plan import Edge
from flareboard.errors import FlareboardError
from flareboard.games.zombicide.checks import placement_problems
from flareboard.games.zombicide.components import NOISE, Terrain, ZombicideBox
from flareboard.games.zombicide.mission import ClearBoard, Placement, ZombicideMission
from flareboard.games.zombicide.play import ZombicidePlay
from flareboard.games.zombicide.rules.xenos.activation import ActivateAll
from flareboard.table.components import Count
from flareboard.table.game import Position, Positions
from flareboard.table.mission import Choices
from flareboard.table.steps import AnyStep

DOOR_EDGES = {"open": Edge.OPEN_DOOR, "closed": Edge.CLOSED_DOOR, "destroyed": Edge.DESTROYED_DOOR}


class ZonePosition(Position, kw_only=True):
    map: str
    zones: dict[str, Terrain] = {}
    figures: list[Placement] = []
    noise: dict[str, Count] = {}


class ZonePositions(Positions[ZonePosition, ZombicidePlay]):
    position_type = ZonePosition

    def mission(self, position: ZonePosition, box: ZombicideBox) -> tuple[ZombicideMission, Choices]:
        if not position.map.strip():
            raise FlareboardError("The map is empty.")
        noise = [Placement(NOISE, zone, tokens) for zone, tokens in position.noise.items() if tokens]
        mission = ZombicideMission(
            game=position.game,
            title="Position",
            map=position.map,
            zones=position.zones,
            pieces=position.figures + noise,
            deaths_lose=False,
            goals=[ClearBoard(text="Eliminate every Xeno.")],
        )
        if problem := next(placement_problems(mission, box), None):
            raise FlareboardError(problem.text)
        return mission, {"xeno-deck": ["full"]}

    def range(self, play: ZombicidePlay, position: ZonePosition, start: str, end: str) -> int | None:
        line = play.sight().seen_from(_zone(play, start)).get(_zone(play, end))
        return line.range if line else None

    def sight(self, play: ZombicidePlay, position: ZonePosition, start: str) -> list[Any]:
        zone = _zone(play, start)
        return sorted(set(play.sight().seen_from(zone)) - {zone})

    def reach(self, play: ZombicidePlay, position: ZonePosition, start: str) -> list[Any]:
        figures = [
            piece for piece in play.state.pieces_at(_zone(play, start)) if piece.kind not in play.box.tokens
        ]
        if not figures:
            raise FlareboardError(f'There is no figure in zone "{start}".')
        return play.open_ways().neighbours(_zone(play, start))

    def activation(self) -> AnyStep:
        return ActivateAll()

    def describe(self, play: ZombicidePlay, position: ZonePosition) -> dict[str, Any]:
        hordes = Counter((xeno.kind, xeno.at) for xeno in play.xenos())
        figures: list[dict[str, Any]] = [
            {"kind": kind, "at": zone, "count": number} for (kind, zone), number in hordes.items()
        ]
        for piece in play.team() + play.scientists() + play.machines():
            conditions = {"conditions": piece.conditions} if piece.conditions else {}
            figures.append({"kind": piece.kind, "at": piece.at, "health": piece.health, **conditions})
        doors = {
            play.plan.doorways[door].border: DOOR_EDGES[state] for door, state in play.state.doors.items()
        }
        return {"map": redraw(position.map, doors), "figures": figures}


def _zone(play: ZombicidePlay, name: str) -> str:
    if name not in play.plan.zones_by_name:
        raise FlareboardError(f'There is no zone "{name}" on the map.')
    return play.plan.zones_by_name[name]
