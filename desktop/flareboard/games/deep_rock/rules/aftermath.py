"""What an attack does besides damage."""

from flareboard.board.hex_routes import Route
from flareboard.board.hexes import direction_toward, distance, reading_order
from flareboard.games.deep_rock import terms
from flareboard.games.deep_rock.play import DeepRockPlay
from flareboard.games.deep_rock.rules.movement import cleared_by, creature_can_end, creature_network
from flareboard.games.deep_rock.rules.readings import ALERTS
from flareboard.games.deep_rock.rules.reports import afflict, report, travel
from flareboard.games.deep_rock.rules.spawning import Emerge, push_aside
from flareboard.games.deep_rock.rules.survey import Survey
from flareboard.table.questions import Option
from flareboard.table.roll_results import Reading
from flareboard.table.state import Piece, Space
from flareboard.table.steps import Step


def disable(play: DeepRockPlay, creature: Piece, condition: str) -> None:
    """Stun or freeze a creature. Freezing replaces a stun."""
    if condition == terms.FROZEN:
        creature.set_condition(terms.STUNNED, False)
    afflict(play, creature, condition)


def wake_caretaker(play: DeepRockPlay, why: str) -> None:
    caretaker = play.first(terms.CARETAKER)
    if caretaker and play.caretaker_mode == "dormant":
        caretaker.set_condition(terms.AWAKE)
        report(play, caretaker, "The Caretaker wakes: its cards replace the events", why)
        play.mark_moment("caretaker-wakes")


def scramble_out(play: DeepRockPlay, pit: Space) -> None:
    """A Dwarf whose platform is gone ends up on the nearest floor."""
    for dwarf in play.dwarves:
        if dwarf.at == pit and not Survey(play).is_footing(pit):
            push_aside(play, dwarf, (pit,), "his platform is gone", knock_over=True)


def shoves(survey: Survey, creature: Piece, steps: int) -> dict[Space, Route]:
    """Where a creature can be driven, through open ground, with a route to each space."""
    start, net = survey.play.space_of(creature), creature_network(survey, creature)
    length = len(survey.play.footprint(creature))
    found: dict[Space, Route] = {start: (start,)}
    for end in sorted(net.distances(start, steps).keys() - {start}, key=reading_order):
        for route in net.routes(start, end, steps):
            is_open = not cleared_by(survey, creature, route) and creature_can_end(survey, creature, route)
            if is_open and all(survey.is_free(space, creature) for space in route[-length:]):
                found.setdefault(end, route)
    return found


def shove(play: DeepRockPlay, creature: Piece, route: Route, why: str) -> None:
    if len(route) > 1:
        travel(play, creature, route, f"{play.name_of(creature)} is driven to {route[-1]}", why)
        creature.facing = facing_after(creature, route)


def facing_after(creature: Piece, route: Route) -> int | None:
    turns = creature.facing is not None and len(route) > 1
    return direction_toward(route[-2], route[-1]) if turns else creature.facing


class Scare(Step[DeepRockPlay], frozen=True):
    creature: str
    source: Space
    steps: int
    instead_of: str = ""  # A stun or a freeze that the attacker may prefer.
    back_to: Space | None = None

    def run(self, play: DeepRockPlay) -> None:
        creature = play.piece(self.creature)
        name, start = play.the(creature), play.space_of(creature)
        if self.instead_of:
            condition = play.box.conditions[self.instead_of].name
            if play.confirm("scare", f"Is {name} {condition.lower()} or scared?", condition, "Scared"):
                disable(play, creature, self.instead_of)
                return
        routes = shoves(Survey(play), creature, self.steps)
        if self.back_to is not None:
            ends = [min(routes, key=lambda end: distance(end, self.back_to or start))]
        else:
            away = [end for end in routes if distance(end, self.source) > distance(start, self.source)]
            ends = [*sorted(away, key=lambda end: -distance(end, self.source)), start]
        options = [Option(e, "It stays" if e == start else e, space=e, path=list(routes[e])) for e in ends]
        shove(play, creature, routes[play.settle_tie("flee", f"Where does {name} flee?", options)], "scared")


class Hatch(Step[DeepRockPlay], frozen=True):
    """A Brood Nexus rolls its dice. Each [!] adds a Grunt beside it."""

    kind: str
    at: Space

    def run(self, play: DeepRockPlay) -> None:
        card = play.box.creatures[self.kind]
        purpose = f"{card.name} on {self.at}{' hatches a Grunt for each [!]' * play.is_tracker}"
        reading = Reading(
            ask="How many [!]?",
            symbols=[ALERTS],
            outcome=lambda faces: faces.count(terms.ALERT),
            art=card.art or self.kind,
            source=self.at,
            judge=lambda faces: ["harm" if face == terms.ALERT else "miss" for face in faces],
        )
        faces = play.roll([terms.CREATURE_DIE] * card.dice, purpose, reading)
        grunt = Emerge(terms.GRUNT, self.at, f"hatched by the {card.name}", beside=True)
        play.then(*grunt.times(faces.count(terms.ALERT)))
