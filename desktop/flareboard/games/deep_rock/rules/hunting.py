"""How a creature chooses: whom to attack, whom to head for, and by which route."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from flareboard.board.hex_routes import Network, Route
from flareboard.board.hexes import distance, reading_order
from flareboard.games.deep_rock import terms
from flareboard.games.deep_rock.rules.movement import (
    cleared_by,
    creature_network,
    creature_routes,
    route_order,
)
from flareboard.games.deep_rock.rules.survey import Survey
from flareboard.table.state import Piece, Space

UNREACHABLE = 10_000


class Quarry(NamedTuple):
    piece: Piece
    steps: int


def targets(survey: Survey, creature: Piece) -> list[Piece]:
    """Whom a creature goes for. Of equally near targets it takes the one listed first."""
    play = survey.play
    dwarves = [dwarf for dwarf in play.latest_first() if play.is_conscious(dwarf)]
    exposed = [dwarf for dwarf in dwarves if not survey.is_sheltered(dwarf)]
    listed = [*survey.pieces_of(terms.LURE), *exposed, *survey.pieces_of(terms.SENTRY_GUN)]
    return [target for target in listed if target.kind not in play.box.creatures[creature.kind].ignores]


def why_it_stays(survey: Survey, creature: Piece) -> str:
    """Of a hunter that neither attacks nor moves."""
    wanted = targets(survey, creature)
    if not wanted:
        return "nobody is exposed"
    quarry = nearest_by_route(survey, creature, wanted, creature_network(survey, creature))
    return "it can get no nearer" if quarry else "it has no route to a target"


def nearest_in_sight(survey: Survey, attacker: Piece, candidates: Iterable[Piece], reach: int) -> list[Piece]:
    """Those in range and sight that share the shortest range, in the order given."""
    seen = [other for other in candidates if survey.aim_at(attacker, other, reach)]
    least = min((survey.play.gap(attacker, other) for other in seen), default=0)
    return [other for other in seen if survey.play.gap(attacker, other) == least]


def victim_of(survey: Survey, creature: Piece) -> Piece | None:
    """Whom the creature can attack from where it stands. Hacked turrets come last."""
    play = survey.play
    reach, wanted = play.box.creatures[creature.kind].range, targets(survey, creature)
    in_sight = nearest_in_sight(survey, creature, wanted, reach)
    if not in_sight:
        return next(iter(nearest_in_sight(survey, creature, play.hacked_turrets, reach)), None)
    if survey.pieces_of(terms.LURE):
        quarry = nearest_by_route(survey, creature, wanted, creature_network(survey, creature))
        if quarry and quarry.piece.kind == terms.LURE and quarry.piece not in in_sight:
            return None
    return in_sight[0]


def could_attack_from(survey: Survey, creature: Piece, target: Piece, space: Space) -> bool:
    reach = survey.play.box.creatures[creature.kind].range
    return survey.in_line_of_fire(space, survey.play.space_of(target), reach, creature)


def within_reach_from(survey: Survey, creature: Piece, space: Space) -> frozenset[str]:
    """The ids of whom it might attack if it stood there: the nearest of those in range and sight.

    Among equals a L.U.R.E. comes first and the sentry gun last. Between Dwarves it hangs on whose turn it is.
    """
    play = survey.play
    seen = (each for each in targets(survey, creature) if could_attack_from(survey, creature, each, space))
    has_blast = bool(play.box.creatures[creature.kind].blast_die)  # That hits every neighbour alike.
    order = {} if has_blast else {terms.LURE: -1, terms.SENTRY_GUN: 1}
    ranks = {each.id: (distance(space, play.space_of(each)), order.get(each.kind, 0)) for each in seen}
    return frozenset(target for target, rank in ranks.items() if rank == min(ranks.values()))


def exposure_on(survey: Survey, figure: Piece, space: Space) -> frozenset[str]:
    """The ids of all whom a creature could attack from there, or who could attack a friend there."""
    play = survey.play
    if play.is_hostile(figure):
        return within_reach_from(survey, figure, space)
    return frozenset(
        enemy.id
        for enemy in play.enemies
        if survey.in_line_of_fire(play.space_of(enemy), space, play.box.creatures[enemy.kind].range, figure)
    )


def nearest_by_route(
    survey: Survey, creature: Piece, candidates: Iterable[Piece], net: Network
) -> Quarry | None:
    play, here = survey.play, survey.play.space_of(creature)

    def steps_to(other: Piece) -> int | None:
        """All hunters share one search from each target. A Warden's flock is too many for that."""
        there = play.space_of(other)
        return net.steps(here, there) if play.is_hostile(other) else net.steps(there, here)

    measured = ((other, steps_to(other)) for other in candidates)
    reachable = [Quarry(other, steps) for other, steps in measured if steps is not None]
    return min(reachable, key=lambda quarry: quarry.steps, default=None)


def activation_order(survey: Survey, kind: str) -> list[Piece]:
    """The creatures of one kind, beginning with the one nearest a Dwarf."""
    play = survey.play
    dwarves = play.conscious_dwarves

    def nearness(creature: Piece) -> tuple[int, tuple[int, int]]:
        confined = bool(survey.pieces_of(terms.INHIBITOR_FIELD))
        net = survey.remember((kind, confined and creature.id), lambda: creature_network(survey, creature))
        quarry = nearest_by_route(survey, creature, dwarves, net)
        return quarry.steps if quarry else UNREACHABLE, reading_order(play.space_of(creature))

    creatures = survey.pieces_of(kind)
    return sorted(creatures, key=nearness) if len(creatures) > 1 else creatures


def approaches(
    survey: Survey,
    creature: Piece,
    quarry: Quarry,
    net: Network,
    arrived: Callable[[Space], bool],
    limit: int,
) -> list[Route]:
    """The equally good routes: to the first space on the way that has `arrived`, or as near as can be."""
    from_start = net.distances(survey.play.space_of(creature), limit)
    to_quarry = net.distances(survey.play.space_of(quarry.piece))
    ranked: dict[tuple[bool, int, int], list[Space]] = {}
    for space, steps in from_start.items():
        left = to_quarry.get(space, UNREACHABLE)
        if steps and left < quarry.steps:
            halts = steps + left == quarry.steps and arrived(space)
            ranked.setdefault((not halts, 0 if halts else left, steps), []).append(space)
    for rank in sorted(ranked):
        routes = [route for end in ranked[rank] for route in creature_routes(survey, creature, net, end)]
        if routes:
            return _distinct(survey, creature, sorted(routes, key=route_order))
    return []


def _distinct(survey: Survey, creature: Piece, routes: list[Route]) -> list[Route]:
    """One route for each different outcome."""
    card, mines = survey.play.box.creatures[creature.kind], survey.spaces_of(terms.PROXIMITY_MINE)
    in_the_way = mines | survey.spaces_of(terms.GRUNT) if card.movement == "tramples" else mines
    outcomes: dict[tuple[object, ...], Route] = {}
    for route in routes:
        ending = route[-2:] if creature.facing is not None else route[-1:]
        touched = [] if card.movement == "flies" else [space for space in route if space in in_the_way]
        outcomes.setdefault((ending, *cleared_by(survey, creature, route), *touched), route)
    return list(outcomes.values())
