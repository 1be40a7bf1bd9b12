"""What is drawn over the cave: reach, range, sight, routes and blasts."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import chain, cycle

from flareboard.board.hex_routes import Route as Way
from flareboard.board.hexes import distance
from flareboard.games.deep_rock import actions, terms
from flareboard.games.deep_rock.aids import overlays
from flareboard.games.deep_rock.play import DeepRockPlay
from flareboard.games.deep_rock.rules.arsenal import guns, is_loaded
from flareboard.games.deep_rock.rules.digging import job_on
from flareboard.games.deep_rock.rules.guns import drawback
from flareboard.games.deep_rock.rules.movement import cleared_by, open_network, reach
from flareboard.games.deep_rock.rules.survey import OPEN_GROUND, Survey
from flareboard.games.deep_rock.rules.trips import joined
from flareboard.games.deep_rock.rules.turns import closing_deck
from flareboard.table.state import Piece, Space
from flareboard.table.wording import counted, listed, plural
from flareboard.ui.games.deep_rock.cards import dice_pictures
from flareboard.ui.games.deep_rock.enemy_marks import appendage_preview, pursuit_preview, reach_marks
from flareboard.ui.games.deep_rock.sprites import selection_mark
from flareboard.ui.model.commands import Offer
from flareboard.ui.model.marks import Area, AreaStyle, Cross, Mark, Preview, Route, Stop, Symbols, Tag, Tone

_WEAPON_TONES: tuple[Tone, ...] = ("warning", "info", "attack")
_JOBS = {
    "attack": "hit",
    "hack": "hack",
    "mine": "mine the deposit in",
    "dig": "dig",
    "fell": "fell",
    "wreck": "hit the mark in",
}


def _names(survey: Survey, pieces: Sequence[Piece]) -> str:
    names = Counter(map(survey.play.name_of, pieces))
    return ", ".join(name if count == 1 else f"{count} {plural(name)}" for name, count in names.items())


def selection(survey: Survey, piece: Piece) -> list[Mark]:
    """Where a piece could move, what it could hit, and what it would do if it activated now."""
    play, ends = survey.play, reach(survey, piece)
    own = selection_mark(play, piece)
    if piece.kind == terms.CARETAKER:
        return [*appendage_preview(play).marks, own]
    if piece.kind not in play.box.creatures:
        movement = _movement(survey, piece, ends) if ends else _range(survey, piece)
        threat = _weapons(survey, piece) or [_threat(survey, piece, "outline" if ends else "fill")]
        return [own, *movement, *threat]
    return [
        own,
        *(reach_marks(survey, piece, ends) if ends else _range(survey, piece)),
        _threat(survey, piece, "stripes"),
        Area(overlays.weak_area(survey, piece), "move", "hatch", "No resistance from here"),
        *pursuit_preview(play, piece.id).marks,
    ]


def _movement(survey: Survey, dwarf: Piece, ends: dict[Space, list[Way]]) -> list[Mark]:
    routes = chain.from_iterable(ends.values())
    dug = {space for route in routes for space in cleared_by(survey, dwarf, route)}
    return [
        Symbols(list(ends), "dot", "move", f"Moves up to {survey.play.dwarf_class(dwarf).move}"),
        Area(sorted(dug), "warning", "hatch", "Rock it could remove"),
    ]


def _range(survey: Survey, piece: Piece) -> list[Mark]:
    extent = overlays.attack_range(survey.play, piece)
    if not extent:
        return []
    return [Area(overlays.range_area(survey, piece), "warning", "outline", f"Range {extent}")]


def _weapons(survey: Survey, dwarf: Piece) -> list[Mark]:
    """What each of a Dwarf's weapons has in range and sight. The longest is striped, the rest outlined."""
    play, by_range = survey.play, defaultdict(list)
    for gun in guns(play, dwarf) if dwarf.kind in play.box.dwarves else ():
        if is_loaded(dwarf, gun):
            by_range[gun.attack.range].append(gun.name)
    seen = overlays.threat_area(survey, dwarf) if by_range else []
    return [
        Area(
            [space for space in seen if distance(play.space_of(dwarf), space) <= extent],
            tone,
            "stripes" if extent == max(by_range) else "outline",
            f"{listed(by_range[extent])}: range {extent} and sight",
        )
        for extent, tone in zip(sorted(by_range, reverse=True), cycle(_WEAPON_TONES))
    ]


def _threat(survey: Survey, piece: Piece, style: AreaStyle) -> Area:
    play = survey.play
    if piece.kind == terms.POWER_STATION:
        legend = "A hacking pod works from here"
    elif overlays.needs_sight(play, piece):
        legend = f"In range {overlays.attack_range(play, piece)} and sight"
    else:
        legend = "In its area"
    return Area(
        overlays.threat_area(survey, piece), "enemy" if play.is_hostile(piece) else "move", style, legend
    )


def routes_to(survey: Survey, piece: Piece, routes: Sequence[Way]) -> Preview:
    """All the equally short ways for a piece to reach a space."""
    first, others = routes[0], routes[1:]
    dug = cleared_by(survey, piece, first)
    marks: list[Mark] = [Route(route, "info", arrow=False, faint=True) for route in others]
    marks += [Area(dug, "warning", "strong"), Route(first, "info")]
    facts = [f"{survey.play.name_of(piece)} to {first[-1]}: {counted(len(first) - 1, 'space')}"]
    facts += [f"{len(routes)} equal routes"] * bool(others) + [f"removes {', '.join(dug)}"] * bool(dug)
    return Preview(marks, " · ".join(facts))


def line_of_sight(survey: Survey, start: Space, end: Space) -> Preview:
    sight, gap = survey.sight(start, end), distance(start, end)
    tone: Tone = "move" if sight.clear else "enemy"
    marks: list[Mark] = [Route([start, end], tone, False, dashed=not sight.clear), Tag(end, str(gap), tone)]
    if sight.blocker:
        marks.append(Cross(sight.blocker))
    seen = "in sight" if sight.clear else f"sight blocked by {survey.describe(sight.blocker)}"
    return Preview(marks, f"{start} to {end}: range {gap}, {seen}")


def measure(survey: Survey, start: Space, end: Space) -> Preview:
    if start == end:
        return Preview(caption=f"Point at another space to measure from {start}.")
    line = line_of_sight(survey, start, end)
    both_open = all(survey.terrain[space] in OPEN_GROUND for space in (start, end))
    walk = next(open_network(survey).routes(start, end), None) if both_open else None
    if walk is None:
        return line
    marks = [Route(walk, "info", arrow=False, faint=True), *line.marks]
    return Preview(marks, f"{line.caption}; {len(walk) - 1} by the open cave")


def pointing(survey: Survey, selected: Piece | None, space: Space, *, own_turn: bool) -> Preview:
    """While the player's own figure is selected, a sight line appears only when pointing at a figure."""
    terrain = survey.play.box.terrains[survey.terrain[space]]
    figure = survey.figures.get(space)
    plain = Preview(caption=f"{space}: {survey.play.name_of(figure) if figure else terrain.name}")
    if selected is None or selected.at is None or space in survey.play.footprint(selected):
        return plain
    if not own_turn and (routes := reach(survey, selected).get(space)):
        return routes_to(survey, selected, routes)
    if own_turn and space not in survey.figures:
        return Preview(caption=f"{plain.caption}, {distance(selected.at, space)} away")
    return line_of_sight(survey, selected.at, space)


def offer_preview(survey: Survey, offer: Offer) -> Preview:
    action = offer.action
    if not isinstance(action, actions.TeamAction):
        return _end_of_turn(survey.play)
    if isinstance(action, actions.LongMove):
        return _trip_preview(survey, action)
    outlook, actor = action.preview(survey), survey.play.piece(action.by)
    price = _price(survey, actor, action)
    if isinstance(action, actions.Move):
        return _move_preview(survey, actor, outlook, price)
    facts = [offer.label]
    marks: list[Mark] = [Area(outlook.spaces, "enemy" if outlook.dice else "info", "strong")]
    if isinstance(action, actions.Pickaxe):
        job = _JOBS.get(job_on(survey, actor, action.target) or "", "harvest")
        facts = [f"Pickaxe: {job} {survey.describe(action.target)}"]
    elif isinstance(action, actions.CallHackingPod):
        facts = [f"Hacking pod on {action.target}", "brings Patrol Bots and two swarm cards"]
    elif isinstance(action, actions.Shoot | actions.Throw):
        start = survey.play.space_of(actor)
        marks.append(Route([start, action.target], "attack"))
        facts = [f"{offer.label}, range {distance(start, action.target)}"]
        facts += [f"hits {_names(survey, outlook.enemies)}"] * bool(outlook.enemies)
    marks += [Tag(survey.play.space_of(friend), "Friendly fire", "warning") for friend in outlook.friends]
    warnings = [f"It would also hit: {_names(survey, outlook.friends)}"] * bool(outlook.friends)
    warnings += filter(None, dict.fromkeys(_drawback(survey, enemy) for enemy in outlook.enemies))
    pictures = dice_pictures(survey.play, list(outlook.dice))
    return Preview(marks, " · ".join([*facts, price]), " · ".join(warnings), pictures)


def _drawback(survey: Survey, enemy: Piece) -> str:
    is_awake_caretaker = enemy.kind == terms.CARETAKER and survey.play.caretaker_mode != "dormant"
    return "" if is_awake_caretaker else drawback(survey, enemy)


def _price(survey: Survey, actor: Piece, action: actions.TeamAction) -> str:
    cost = action.cost(survey, actor)
    parts = [counted(cost, "action")] * bool(cost)
    if isinstance(action, actions.Shoot) and action.gun(survey).feeds:
        parts.append("1 ammo")
    return ", ".join(parts) or "free"


def _trip_preview(survey: Survey, move: actions.LongMove) -> Preview:
    """A numbered stop for each action. Any part that he would not get to is dotted."""
    trip = move.trip(survey)
    route, taken = trip.outlook.route, len(trip.moves)
    marks: list[Mark] = [Route(joined(trip.legs[taken:]), "move", dashed=True)] if trip.cut_short else []
    marks += [Area(trip.outlook.spaces, "warning", "hatch"), Route(route, "move", arrow=False)]
    marks += [Stop(each.target, number, "move") for number, each in enumerate(trip.moves, 1)]
    price = f"{counted(len(route) - 1, 'space')} · {counted(taken, 'action')}"
    if trip.cut_short:
        caption = f"Towards {move.target}, stopping on {route[-1]} as {trip.cut_short}: {price}"
    else:
        caption = f"{'Drill into' if trip.outlook.spaces else 'Move to'} {move.target}: {price}"
    return Preview(marks, caption).joined(hazards(survey.play, trip.outlook))


def _move_preview(survey: Survey, actor: Piece, outlook: actions.Preview, price: str) -> Preview:
    route = outlook.route
    others = [other for other in reach(survey, actor).get(route[-1], []) if other != route]
    marks: list[Mark] = [Route(other, "move", arrow=False, faint=True) for other in others]
    marks += [Area(outlook.spaces, "warning", "hatch"), Route(route, "move")]
    verb = "Drill into" if outlook.spaces else "Move to"
    caption = f"{verb} {route[-1]}: {counted(len(route) - 1, 'space')} · {price}"
    return Preview(marks, caption).joined(hazards(survey.play, outlook))


def hazards(play: DeepRockPlay, outlook: actions.Preview) -> Preview:
    """What a move sets off on the way."""
    turrets = [play.space_of(turret) for turret in outlook.turrets]
    warning = f"This draws burst turret fire from {' and '.join(turrets)}." if turrets else ""
    if outlook.wakes_caretaker:
        warning = f"Stepping onto the data vault wakes the Caretaker. {warning}"
    return Preview([Tag(space, "Will fire", "enemy") for space in turrets], warning=warning)


def _end_of_turn(play: DeepRockPlay) -> Preview:
    deck = closing_deck(play)
    draw = f"draw from the {play.box.decks[deck].name} deck" if deck else "draw no card"
    idle = [figure for figure in (play.active, play.bosco) if figure and play.actions_left(figure)]
    unused = ", ".join(f"{play.name_of(figure)} {play.actions_left(figure)}" for figure in idle)
    return Preview(caption=f"End the turn, and {draw}", warning=f"Actions unused: {unused}" if idle else "")
