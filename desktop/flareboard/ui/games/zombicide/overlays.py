"""What is lit on the board: sight and range, Noise, routes, odds, and where the horde will go."""

from collections import Counter
from collections.abc import Sequence

from flareboard.games.zombicide.actions.fighting import Attack
from flareboard.games.zombicide.actions.moving import Move
from flareboard.games.zombicide.actions.tracker import zones_due
from flareboard.games.zombicide.aids.forecast import broken_doors
from flareboard.games.zombicide.aids.odds.decisions import strike_of, volley_of
from flareboard.games.zombicide.aids.pursuit import pursuit
from flareboard.games.zombicide.components import DARK, DIE
from flareboard.games.zombicide.play import ZombicidePlay, is_standing, zone_of
from flareboard.games.zombicide.rules.movement import Mover, walking_costs
from flareboard.games.zombicide.rules.skills import seen_by
from flareboard.games.zombicide.rules.strike import caught_in_blast
from flareboard.games.zombicide.rules.turn import price
from flareboard.games.zombicide.rules.volley import Volley
from flareboard.games.zombicide.rules.weapons import armaments, span, zones_in_range
from flareboard.games.zombicide.rules.xenos.heading import Senses
from flareboard.table.events import Event
from flareboard.table.state import Piece, Space
from flareboard.table.wording import counted
from flareboard.ui.base.art import die_art
from flareboard.ui.games.zombicide.geometry import (
    corner_of,
    foot_of,
    head_of,
    middle_of,
    threshold,
    through_doorways,
)
from flareboard.ui.model.marks import Area, Callout, Cross, Mark, Preview, Route, Stop, Tag, Tone


def sight_marks(play: ZombicidePlay, piece: Piece) -> list[Mark]:
    is_xeno = piece.kind in play.box.xenos
    seen = play.sight().seen_from(zone_of(piece)) if is_xeno else seen_by(play, piece)
    ranges = {zone: line.range for zone, line in seen.items() if line.range}
    tags = [Tag(corner_of(zone), f"R{steps}", "info", raised=False) for zone, steps in ranges.items()]
    return [Area(list(seen), "info", legend=f"{play.name_of(piece)} sees, at Range"), *tags]


def noise_marks(play: ZombicidePlay) -> list[Mark]:
    noise = play.noise()
    loudest = [zone for zone, level in noise.items() if level == max(noise.values())]
    tags = [Tag(head_of(zone), f"Noise {level}", "warning", raised=False) for zone, level in noise.items()]
    return [
        Area(list(noise), "warning", "outline", "Noise"),
        Area(loudest, "warning", "strong", "Loudest"),
        *tags,
    ]


def cost_marks(play: ZombicidePlay, survivor: Piece) -> list[Mark]:
    trips = Mover(play, survivor).trips()
    tags = [Tag(corner_of(zone), str(trip.actions), "move", raised=False) for zone, trip in trips.items()]
    return [Area(list(trips), "move", "outline"), *tags]


def piece_marks(play: ZombicidePlay, piece: Piece) -> list[Mark]:
    """Reach, Range and sight at once, for the Tracker and Free hand."""
    if not is_standing(piece) or piece.kind in play.box.tokens:
        return []
    if piece.kind in play.box.xenos:
        steps = play.xeno_ways().distances(zone_of(piece))
        reach = [zone for zone, away in steps.items() if 0 < away <= play.xeno_kind(piece).actions]
        marks = [Area(reach, "enemy", "outline", "One activation's reach"), *xeno_route(play, piece)]
        return sight_marks(play, piece) + marks
    costs = walking_costs(play, piece)
    tags = [Tag(head_of(zone), str(cost), "move", raised=False) for zone, cost in costs.items()]
    walks = Area(list(costs), "move", "outline", "Actions to walk there")
    return [*sight_marks(play, piece), walks, *_weapon_marks(play, piece), *tags]


def _weapon_marks(play: ZombicidePlay, piece: Piece) -> list[Mark]:
    """A Melee weapon's reach goes without saying."""
    weapons = armaments(play, piece) if piece.id in play.state.team else []
    ranged = {each.name: each for each in weapons if not each.weapon.melee}
    return [
        Area(zones_in_range(play, each), "attack", "hatch", f"{name}: Range {span(each.ranges)}")
        for name, each in ranged.items()
    ]


def spawn_marks(play: ZombicidePlay) -> list[Mark]:
    """The Spawn Zones that wait for their cards."""
    due = zones_due(play)
    tags = [Tag(head_of(zone), "This card", "warning") for zone in due[:1]]
    return [Area(due[1:], "warning", "outline"), Area(due[:1], "warning", "strong"), *tags] if due else []


def xeno_route(play: ZombicidePlay, xeno: Piece) -> list[Mark]:
    """Its whole way, with the last activation that ends in each Zone."""
    way, stops, prey = pursuit(play, xeno)
    points = through_doorways(play.plan, way)
    if prey and len(way) > 1:  # It ends just inside, clear of their faces.
        points[-1] = threshold(points[-2], way[-1])
    numbers = {points[-1] if zone == way[-1] else zone: number for number, zone in enumerate(stops, 1)}
    marks: list[Mark] = [
        Route(points if stops else [], "choice", False, legend="Its way: a stop per activation")
    ]
    marks += [Stop(point, number, "choice") for point, number in numbers.items()]
    if prey and stops:
        who = prey[0] if len(prey) == 1 else f"{prey[0]}'s Zone"
        text = f"Reaches {who} in {counted(len(stops), 'activation')}"
        marks.append(Callout(head_of(way[-1]), text, "enemy"))
    return marks


def horde_marks(play: ZombicidePlay, events: list[Event]) -> list[Mark]:
    """An arrow for each border crossed, a cross for each door that falls, and the Damage in each Zone."""
    people = {piece.id for piece in play.people()}
    crossings: Counter[tuple[Space, ...]] = Counter()
    marks: list[Mark] = [broken_door(play, zones) for zones in broken_doors(events)]
    damage: Counter[Space] = Counter()
    fatal = set()
    for event in events:
        if event.kind == "move" and event.pieces[0] in people:
            marks.append(crossing(play, event.path, "info"))
        elif event.kind == "move":
            crossings[tuple(event.path)] += len(event.pieces)
        elif event.kind == "damage":
            damage[event.spaces[0]] += event.amount
        elif event.kind == "remove" and event.pieces[0] in people:
            fatal.add(event.spaces[0])
    marks += [crossing(play, path, "enemy", str(number)) for path, number in crossings.items()]
    for zone, amount in damage.items():
        marks.append(Tag(foot_of(zone), "Fatal!" if zone in fatal else f"{amount} Damage", "enemy"))
    return [Area(list(damage), "enemy", "strong"), *marks]


def broken_door(play: ZombicidePlay, zones: Sequence[Space]) -> Cross:
    return Cross(through_doorways(play.plan, list(zones))[1])


def crossing(
    play: ZombicidePlay, step: Sequence[Space], tone: Tone, label: str = "", legend: str = ""
) -> Route:
    """An arrow over one border. It is short, so that it covers no crowd."""
    start, passage, end = through_doorways(play.plan, list(step))
    return Route([threshold(passage, start), threshold(passage, end)], tone, label=label, legend=legend)


def move_preview(play: ZombicidePlay, survivor: Piece, move: Move) -> Preview:
    trip = Mover(play, survivor).trips()[move.to]
    notes = [price(trip.actions), *trip.skill_names, *["a free Move"] * trip.free_moves]
    if trip.toll:
        notes.insert(1, f"{trip.toll} of them " * (trip.toll < trip.actions) + "to leave the Xenos")
    xenos = play.xenos(move.to)
    return Preview(
        [Route(through_doorways(play.plan, list(trip.path)), "move")],
        f"Move to {move.to}: {', '.join(notes)}",
        f"Into {play.counted(xenos)}." if xenos else "",
    )


def attack_preview(play: ZombicidePlay, attack: Attack) -> Preview:
    volley = volley_of(play, strike_of(play, attack))
    armament = volley.armament
    marks: list[Mark] = [Area([attack.zone], "attack", "strong")]
    line = seen_by(play, armament.bearer, lit=True).get(attack.zone)
    if line and line.range:
        marks.append(Route([middle_of(line.start), middle_of(line.end)], "attack"))
    horde = play.counted(play.xenos(attack.zone)) or "no Xenos"
    manner = f", concentrated on the {volley.mark.kind.name}" if volley.mark else ""
    title = f"{attack.zone}: {horde}\n{armament.name}{manner}"
    if armament.weapon.blast != "none":
        friends = ", ".join(map(play.name_of, caught_in_blast(play, attack.zone)))
        warning = f"It would kill {friends}!" if friends else ""
        return Preview(marks, f"{title}: kills everything there", warning)
    roll = f"{counted(volley.dice, 'die', 'dice')}, hits on {armament.needed}+, Damage {volley.damage}"
    picture = die_art(play.box, DIE, str(armament.needed))
    return Preview(marks, f"{title}: {roll}", _attack_warning(play, volley), [picture])


def _attack_warning(play: ZombicidePlay, volley: Volley) -> str:
    if not volley.fallen(volley.hits_to_kill if volley.armament.explodes else volley.dice):
        shield = volley.marks[0]
        return f"The {shield.kind.name} needs Damage {shield.toughness}."
    friends = ", ".join(map(play.name_of, volley.endangered))
    return f"Each miss hits one of: {friends}." if friends else ""


def describe_zone(play: ZombicidePlay, zone: Space) -> str:
    pieces = play.state.pieces_at(zone)
    named = [piece for piece in pieces if play.kind_of(piece).side in ("hero", "ally")]
    contents = [play.name_of(piece) for piece in named] + [play.counted(p for p in pieces if p not in named)]
    heading = " · ".join([zone, play.box.terrains[play.state.terrain[zone]].name, *play.faces_under(zone)])
    lines = [heading, ", ".join(filter(None, contents))]
    if play.xenos(zone):
        attacking = zone in {piece.at for piece in play.prey()}
        lines.append("They will attack here." if attacking else f"Drawn by: {Senses(play).heading(zone).why}")
    return "\n".join(filter(None, lines))


def describe_door(play: ZombicidePlay, door: str) -> str:
    one, other = play.plan.doorways[door].zones
    colour = play.door_colour(door)
    name = f"{colour.title()} door" if colour else "Door"
    is_locked = door in play.locked_doors()
    state = "locked until that colour's Objective is taken" if is_locked else play.door_state(door)
    return f"{name} between {one} and {other}: {state}"


def measure_from(play: ZombicidePlay, start: Space, end: Space) -> Preview:
    """For a selected piece, whose sight is lit already."""
    measured = measure(play, start, end)
    lines = [mark for mark in measured.marks if not isinstance(mark, Area)]
    return Preview(lines, f"{describe_zone(play, end)}\n{measured.caption}")


def measure(play: ZombicidePlay, start: Space, end: Space) -> Preview:
    if start not in play.plan.cells or end not in play.plan.cells:
        return Preview(caption="Measure between two Zones")
    seen = play.sight().seen_from(start)
    marks: list[Mark] = [Area(list(seen), "info", legend=f"Seen from {start}")]
    if start == end:
        return Preview(marks, f"Point at another Zone to measure from {start}.")
    path = play.open_ways().route(start, end)
    marks.append(Route(through_doorways(play.plan, path), "move", dashed=True))
    walk = f"{counted(len(path) - 1, 'Move')} away" if path[-1] == end else "no open way there"
    if (line := seen.get(end)) is None:
        return Preview([*marks, Cross(end)], f"{start} to {end}: out of sight, {walk}")
    marks.append(Route([middle_of(line.start), middle_of(line.end)], "info"))
    dark = ", but dark" if play.state.terrain[end] in DARK else ""
    return Preview(marks, f"{start} to {end}: in sight{dark}, Range {line.range}, {walk}")
