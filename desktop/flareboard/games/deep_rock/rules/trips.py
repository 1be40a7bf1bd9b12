"""Several moves in a row: how many it takes to reach each space, and the best way there."""

from functools import cache, partial
from typing import NamedTuple

from flareboard.board.hex_routes import Route
from flareboard.board.hexes import reading_order
from flareboard.games.deep_rock.rules.movement import dwarf_can_end, dwarf_network, zipline_rides
from flareboard.games.deep_rock.rules.survey import BREAKABLE, Survey, memoized
from flareboard.games.deep_rock.rules.walking import drawbacks
from flareboard.table.state import Piece, Space

Legs = tuple[Route, ...]  # One for each move.


class _Search(NamedTuple):
    moves: dict[Space, int]
    before: dict[Space, list[Space]]  # Where the last of those moves could start.


def joined(legs: Legs) -> Route:
    return (legs[0][0], *(space for leg in legs for space in leg[1:]))


def moves_needed(survey: Survey, dwarf: Piece) -> dict[Space, int]:
    """The fewest moves to each space that his actions can take him to. Only the last one may drill."""
    return _search(survey, dwarf).moves


def best_legs(survey: Survey, dwarf: Piece, target: Space) -> Legs:
    """Of the ways that take the fewest moves, the safest, then the richest, then the shortest."""
    play, net, before = survey.play, dwarf_network(survey, dwarf), _search(survey, dwarf).before
    steps = play.dwarf_class(dwarf).move

    def merit(legs: Legs) -> tuple[object, ...]:
        route = joined(legs)
        wakes, shots, found, _ = drawbacks(survey, dwarf, route)
        return wakes, shots, found, len(route), [-len(leg) for leg in legs]

    def routes(start: Space, end: Space) -> list[Route]:
        rides = [ride for ride in zipline_rides(survey, dwarf, net, start) if ride[-1] == end]
        return list(net.routes(start, end, steps)) or rides

    @cache
    def best_to(end: Space) -> Legs:
        ways = [(*best_to(start), leg) for start in before.get(end, ()) for leg in routes(start, end)]
        return min(ways, key=merit, default=())

    return best_to(target)


@memoized
def _search(survey: Survey, dwarf: Piece) -> _Search:
    """A search in which one step is one whole move."""
    here, can_end = survey.play.space_of(dwarf), cache(partial(dwarf_can_end, survey, dwarf))
    found, stops = _Search({}, {}), [here]
    for count in range(1, survey.play.actions_left(dwarf) + 1):
        reached: dict[Space, list[Space]] = {}
        for start in stops:
            for end in _one_move_from(survey, dwarf, start).difference(found.moves, [here]):
                if can_end(end):
                    reached.setdefault(end, []).append(start)
        ends = sorted(reached, key=reading_order)
        found.moves.update(dict.fromkeys(ends, count))
        found.before.update(reached)
        stops = [end for end in ends if survey.terrain[end] not in BREAKABLE]
    return found


def _one_move_from(survey: Survey, dwarf: Piece, start: Space) -> set[Space]:
    """Whether or not he could end there. It lists no routes, which would take ten times as long."""
    kind, net = survey.play.dwarf_class(dwarf), dwarf_network(survey, dwarf)
    field = net.distances(start, kind.move)
    ends = {*field, *(ride[-1] for ride in zipline_rides(survey, dwarf, net, start))}
    if kind.drills:
        ends.update(*(survey.grid.neighbours[space] for space, steps in field.items() if steps < kind.move))
    return ends
