"""Each way of moving as a rule over the board's graph: what it can cross, and where it can end."""

from functools import lru_cache
from itertools import pairwise

from flareboard.board.hex_grid import HexGrid
from flareboard.board.hex_routes import Network, Route, network
from flareboard.board.hexes import reading_order
from flareboard.games.deep_rock import terms
from flareboard.games.deep_rock.rules.survey import BREAKABLE, OPEN_GROUND, SOLID, Survey
from flareboard.games.deep_rock.rulings import NEMESIS_CAVES
from flareboard.table.caching_dict import cached
from flareboard.table.state import Piece, Space

AIRSPACE = (*OPEN_GROUND, terms.STALAGMITE)
DIGGABLE = (*AIRSPACE, terms.ROCK)
CROSSES = {"walks": OPEN_GROUND, "flies": AIRSPACE, "tunnels": DIGGABLE, "tramples": DIGGABLE}


def ground(survey: Survey, *terrains: str) -> frozenset[Space]:
    terrain = survey.terrain
    return cached(terrain, terrains, lambda: _ground(" ".join(terrain), " ".join(terrain.values()), terrains))


@lru_cache(maxsize=32)
def _ground(spaces: str, terrain: str, wanted: tuple[str, ...]) -> frozenset[Space]:
    """Cached by two texts, which are far quicker to hash and compare than hundreds of names."""
    kinds = zip(spaces.split(), terrain.split(), strict=True)
    return frozenset(space for space, kind in kinds if kind in wanted)


@lru_cache(maxsize=48)
def _network(grid: HexGrid, crossable: frozenset[Space], barred: frozenset[Space]) -> Network:
    return network(grid, crossable - barred)


def open_network(survey: Survey) -> Network:
    """The caves with nobody in them."""
    return network(survey.grid, ground(survey, *OPEN_GROUND))


def route_order(route: Route) -> list[tuple[int, int]]:
    """The lowest end comes first, and then the lowest spaces on the way."""
    return [reading_order(space) for space in (route[-1], *route)]


# Creatures


def creature_network(survey: Survey, creature: Piece) -> Network:
    movement = survey.play.box.creatures[creature.kind].movement
    breaks_in = movement == "tunnels" and survey.play.follows(NEMESIS_CAVES, "crosses")
    crossable = ground(survey, *CROSSES[movement], *[terms.HIDDEN] * breaks_in)
    barred = set(survey.shield_zone)
    if movement in ("walks", "tramples"):
        barred |= _barred_to_walkers(survey)
    if movement == "tramples":
        barred |= survey.spaces_of(terms.SUPPLY_POD)
        if survey.play.first_edition:
            barred |= {space for space in ground(survey, terms.ROCK) if survey.minerals_on(space)}
    for centre in survey.spaces_of(terms.INHIBITOR_FIELD):
        inside = set(survey.grid.within(centre, 1))
        barred |= crossable - inside if creature.at in inside else inside
    return _network(survey.grid, crossable, frozenset(barred))


def _barred_to_walkers(survey: Survey) -> set[Space]:
    play = survey.play
    barred = survey.closed_to_creatures | survey.spaces_of(terms.SENTRY_GUN) | survey.spaces_of(terms.LURE)
    barred |= {play.space_of(dwarf) for dwarf in play.conscious_dwarves}
    rivals = (kind for kind, miniature in play.box.miniatures.items() if miniature.rival and miniature.stands)
    return barred.union(*map(survey.spaces_of, rivals))


def creature_can_end(survey: Survey, creature: Piece, route: Route) -> bool:
    card = survey.play.box.creatures[creature.kind]
    enters = {"tunnels": SOLID, "tramples": BREAKABLE}.get(card.movement, ())
    for space in route[-2:] if card.footprint == "long" else route[-1:]:
        occupant = survey.figures.get(space, creature)
        if occupant is not creature and not (card.movement == "tramples" and occupant.kind == terms.GRUNT):
            return False
        terrain = survey.terrain[space]
        if space in survey.closed_to_creatures or not (terrain in OPEN_GROUND or terrain in enters):
            return False
    return True


def creature_routes(survey: Survey, creature: Piece, net: Network, end: Space) -> list[Route]:
    """All equally short routes by which a creature could end one move there."""
    routes = net.routes(survey.play.space_of(creature), end, survey.play.box.creatures[creature.kind].move)
    return sorted((route for route in routes if creature_can_end(survey, creature, route)), key=route_order)


def cleared_by(survey: Survey, figure: Piece, route: Route) -> list[Space]:
    """The rock and stalagmites that become floor if the figure takes this route."""
    box = survey.play.box
    if figure.kind in box.dwarves:
        return [route[-1]] if survey.terrain[route[-1]] in BREAKABLE else []
    movement = box.creatures[figure.kind].movement
    breaks = {"tunnels": (terms.ROCK,), "tramples": BREAKABLE}.get(movement, ())
    return [space for space in route[1:] if survey.terrain[space] in breaks]


# Dwarves and Bosco


def dwarf_network(survey: Survey, dwarf: Piece, *, abilities: bool = True) -> Network:
    return survey.remember(("network", dwarf.id, abilities), lambda: _dwarf_network(survey, dwarf, abilities))


def _dwarf_network(survey: Survey, dwarf: Piece, abilities: bool) -> Network:
    box, kind = survey.play.box, survey.play.dwarf_class(dwarf)
    if kind.flies:
        return network(survey.grid, ground(survey, *AIRSPACE))
    grapples = abilities and kind.grapples
    bridged = (survey.spaces_of(terms.PLATFORM) | survey.spaces_of(terms.ZIPLINE)) & ground(survey, terms.PIT)
    crossable = ground(survey, *AIRSPACE) if grapples else ground(survey, terms.FLOOR) | bridged
    barred = {
        space
        for space, figure in survey.figures.items()
        if box.miniatures[figure.kind].rival
        or figure.kind == terms.LURE
        or (figure.kind in box.creatures and not grapples)
    }
    return network(survey.grid, crossable - barred)


def dwarf_can_end(survey: Survey, dwarf: Piece, space: Space, *, abilities: bool = True) -> bool:
    if survey.terrain[space] in BREAKABLE:
        return abilities and survey.play.dwarf_class(dwarf).drills and not survey.minerals_on(space)
    return survey.dwarf_can_stop(space, dwarf)


def dwarf_reach(
    survey: Survey, dwarf: Piece, steps: int | None = None, *, abilities: bool = True
) -> dict[Space, list[Route]]:
    """Where one move could end, with all the equally short routes to each space."""
    limit = survey.play.dwarf_class(dwarf).move if steps is None else steps
    key = ("reach", dwarf.id, limit, abilities)
    return survey.remember(key, lambda: _dwarf_reach(survey, dwarf, limit, abilities))


def _dwarf_reach(survey: Survey, dwarf: Piece, steps: int, abilities: bool) -> dict[Space, list[Route]]:
    start, net = survey.play.space_of(dwarf), dwarf_network(survey, dwarf, abilities=abilities)
    rides = {ride[-1]: [ride] for ride in zipline_rides(survey, dwarf, net, start)}
    return rides | {
        end: routes
        for end, routes in _routes_within(net, start, steps).items()
        if dwarf_can_end(survey, dwarf, end, abilities=abilities)
    }


@lru_cache(maxsize=32)
def _routes_within(net: Network, start: Space, steps: int) -> dict[Space, list[Route]]:
    routes = net.routes_within(start, steps)
    return {end: sorted(routes[end], key=route_order) for end in sorted(routes, key=reading_order)}


def zipline_rides(survey: Survey, dwarf: Piece, net: Network, start: Space) -> list[Route]:
    if survey.play.dwarf_class(dwarf).flies:
        return []
    rides = []
    for zipline in survey.pieces_of(terms.ZIPLINE):
        cable = survey.play.footprint(zipline)
        for line in (cable, cable[::-1]) if start in cable else ():
            ahead = line[line.index(start) :]
            rides += [ahead[: stop + 1] for stop in range(1, len(ahead))]
    return [ride for ride in rides if net.passable.issuperset(ride[1:]) and survey.dwarf_can_stop(ride[-1])]


def is_walkable(survey: Survey, dwarf: Piece, route: Route) -> bool:
    """Whether a route of the player's own, perhaps not the shortest, is a legal move."""
    if route in dwarf_reach(survey, dwarf).get(route[-1], []):
        return True
    return (
        route[0] == dwarf.at
        and len(route) - 1 <= survey.play.dwarf_class(dwarf).move
        and all(space in survey.grid.neighbours.get(last, ()) for last, space in pairwise(route))
        and dwarf_network(survey, dwarf).passable.issuperset(route[1:-1])
    )


def immobility(survey: Survey, dwarf: Piece) -> str | None:
    """Why a Dwarf cannot move at all now."""
    name = survey.play.the(dwarf)
    if not survey.play.is_standing(dwarf):
        return f"A Dwarf who is down cannot move, and {name} is."
    return f"The web holds {name} until his turn ends." if _is_held_by_web(survey, dwarf) else None


def _is_held_by_web(survey: Survey, dwarf: Piece) -> bool:
    """A web that lands during his own turn is for his next one."""
    turn = survey.play.state.turn
    is_fresh = dwarf.id == turn.dwarf and terms.WEBBED not in turn.wearing_off
    return terms.WEBBED in dwarf.conditions and not is_fresh


# Any figure


def reach(survey: Survey, figure: Piece, *, abilities: bool = True) -> dict[Space, list[Route]]:
    """Where any figure could end one move, with all the equally short routes to each space."""
    box = survey.play.box
    if figure.kind in box.dwarves:
        return {} if immobility(survey, figure) else dwarf_reach(survey, figure, abilities=abilities)
    if figure.kind not in box.creatures:
        return {}
    net = creature_network(survey, figure)
    near = net.distances(survey.play.space_of(figure), box.creatures[figure.kind].move)
    ends = sorted((space for space in near if space != figure.at), key=reading_order)
    return {end: routes for end in ends if (routes := creature_routes(survey, figure, net, end))}
