"""Where a creature would go if it alone activated again and again, found by running its own steps ahead."""

from typing import NamedTuple

from flareboard.games.deep_rock.aids.forecast import HUNTERS
from flareboard.games.deep_rock.play import DeepRockPlay
from flareboard.games.deep_rock.rules.activation import ActivateCreature
from flareboard.games.deep_rock.rules.bites import is_disabled
from flareboard.games.deep_rock.rules.hunting import victim_of, why_it_stays
from flareboard.games.deep_rock.rules.movement import cleared_by
from flareboard.games.deep_rock.rules.survey import Survey
from flareboard.table.forecast import Way, routes_taken
from flareboard.table.foresight import Foresight, Halt
from flareboard.table.state import Piece, Space


class Leg(NamedTuple):
    """One activation."""

    route: Way  # Empty if it only shakes off a condition.
    removed: list[Space]  # The rock and stalagmites that become floor.


class Pursuit(NamedTuple):
    legs: list[Leg]
    victim: Piece | None  # Whom it can attack after them.
    halt: Halt | None  # Why it could not be followed further.
    hindrance: str = ""  # Why a hunter goes no further.

    @property
    def stops(self) -> list[Space]:
        return [leg.route[-1] for leg in self.legs if leg.route]

    @property
    def removed(self) -> list[Space]:
        return [space for leg in self.legs for space in leg.removed]


def pursuit(play: DeepRockPlay, creature: Piece) -> Pursuit:
    """It ends, since each move brings the creature nearer to a target that stands still."""
    future, behaviour = Foresight(play), play.creature(creature).behaviour
    legs: list[Leg] = []
    while not future.halt and behaviour in (*HUNTERS, "wards"):
        survey, moved = Survey(future.play), future.play.piece(creature.id)
        was_disabled = is_disabled(moved)
        if behaviour in HUNTERS and not was_disabled and (victim := victim_of(survey, moved)):
            return Pursuit(legs, victim, None)
        route = routes_taken(future.run(ActivateCreature(creature.id))).get(creature.id, ())
        if not (route or was_disabled):
            return Pursuit(legs, None, future.halt, why_it_stays(survey, moved) * (behaviour in HUNTERS))
        gone = {space for leg in legs for space in leg.removed}
        legs.append(Leg(route, [s for s in cleared_by(Survey(play), creature, route) if s not in gone]))
    return Pursuit(legs, None, future.halt)
