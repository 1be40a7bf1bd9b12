"""What the creatures would do about a Dwarf's move, found by running their own rules ahead."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from flareboard.games.deep_rock import terms
from flareboard.games.deep_rock.actions import LongMove, Move
from flareboard.games.deep_rock.aids.overlays import threat_area
from flareboard.games.deep_rock.play import DeepRockPlay
from flareboard.games.deep_rock.rules.activation import ActivateCreatures
from flareboard.games.deep_rock.rules.guns import turrets_in_range
from flareboard.games.deep_rock.rules.hunting import targets
from flareboard.games.deep_rock.rules.movement import cleared_by
from flareboard.games.deep_rock.rules.sabotage import AppendageStrikes
from flareboard.games.deep_rock.rules.survey import Survey
from flareboard.games.deep_rock.rules.walking import Walk
from flareboard.table.events import Event
from flareboard.table.forecast import Forecast, Threat, Way, routes_taken
from flareboard.table.foresight import Foresight
from flareboard.table.state import Piece, Space

HUNTERS = ("hunts", "explodes")


class Tunnel(NamedTuple):
    """The rock and stalagmites that a creature turns into floor on its way."""

    name: str
    route: Way
    removed: list[Space]


@dataclass(frozen=True, kw_only=True)
class CaveForecast(Forecast):
    tunnels: list[Tunnel]
    covered: list[Space]  # All that the turrets and appendages among the threats can hit now.
    spent: list[str]  # The ids of the guns that had fired this turn before the move.


def forecast(play: DeepRockPlay, move: Move | LongMove | Walk) -> CaveForecast:
    """A move that costs no action is a bare `Walk`. A long one is judged where it would stop."""
    steps: Sequence[Move | Walk] = move.trip(Survey(play)).moves if isinstance(move, LongMove) else [move]
    last = steps[-1]
    mover, target = (last.by, last.target) if isinstance(last, Move) else (last.dwarf, last.route[-1])
    future = Foresight(play)
    future.run(*steps)
    moved, hero = Survey(future.play), future.play.piece(mover)
    guns = [*turrets_in_range(moved, hero, future.play.space_of(hero)), *_appendages(future.play, hero)]
    covering = [Threat("covers", gun.id, play.name_of(gun), (play.space_of(gun),)) for gun in guns]
    spent = list(play.state.turn.guns_fired)
    ready = [gun for gun in guns if gun.id not in spent]
    covered = sorted({space for gun in ready for space in threat_area(moved, gun, ignoring=hero)})
    events = future.run(ActivateCreatures())
    survey, routes = Survey(future.play), routes_taken(events)
    attacks = list(_attacks(play, survey, hero, events, routes))
    attackers = {attack.piece for attack in attacks}
    arrivals = [threat for threat in _arrivals(survey, hero, routes) if threat.piece not in attackers]
    stands_there = hero.at == target and future.halt != "end"  # A reveal may come on the way.
    return CaveForecast(
        space=target,
        threats=[*attacks, *arrivals, *covering] if stands_there else [],
        events=events,
        halt=future.halt,
        outcome=future.play.state.outcome,
        tunnels=list(_tunnels(Survey(play), target, routes)),
        covered=covered if stands_there else [],
        spent=spent,
    )


def _appendages(play: DeepRockPlay, hero: Piece) -> Iterator[Piece]:
    """They strike the active Dwarf when a Caretaker card says so."""
    for appendage in play.state.pieces_of(terms.APPENDAGE):
        events = Foresight(play).run(AppendageStrikes(appendage.id))
        if any(event.kind == "attack" and event.path[-1] == hero.at for event in events):
            yield appendage


def _attacks(
    present: DeepRockPlay, survey: Survey, hero: Piece, events: list[Event], routes: dict[str, Way]
) -> Iterator[Threat]:
    source = ""  # A blast comes from whatever has just left the board.
    for event in events:
        if event.kind == "remove":
            source = event.pieces[0]
        elif event.kind == "attack" and _lands_on(survey, hero, event):
            attacker = present.piece(source if event.spaces else event.pieces[0])
            route = routes.get(attacker.id, (present.space_of(attacker),))
            yield Threat("attacks", attacker.id, present.name_of(attacker), route)


def _lands_on(survey: Survey, hero: Piece, attack: Event) -> bool:
    if not attack.spaces:
        return attack.path[-1] == hero.at
    is_creatures_blast = not attack.pieces
    is_spared = not hero.health or (is_creatures_blast and survey.is_sheltered(hero))
    return hero.at in attack.spaces and not is_spared


def _arrivals(survey: Survey, hero: Piece, routes: dict[str, Way]) -> Iterator[Threat]:
    play = survey.play
    for creature in play.enemies:
        card = play.box.creatures[creature.kind]
        could_attack = card.behaviour in HUNTERS and survey.aim_at(creature, hero, card.range)
        if could_attack and hero in targets(survey, creature):
            route = routes.get(creature.id, (play.space_of(creature),))
            yield Threat("arrives", creature.id, card.name, route)


def _tunnels(present: Survey, target: Space, routes: dict[str, Way]) -> Iterator[Tunnel]:
    for creature in present.play.enemies:
        route = routes.get(creature.id, ())
        if removed := [space for space in cleared_by(present, creature, route) if space != target]:
            yield Tunnel(present.play.name_of(creature), route, removed)
