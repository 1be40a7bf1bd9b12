"""The Tracker's own steps: what follows from a piece that the player has moved or wounded."""

from itertools import islice

from flareboard.board.hex_routes import Route
from flareboard.games.deep_rock import terms
from flareboard.games.deep_rock.play import DeepRockPlay
from flareboard.games.deep_rock.rules.aftermath import wake_caretaker
from flareboard.games.deep_rock.rules.attacks import kill
from flareboard.games.deep_rock.rules.guns import TurretFires, turrets_in_range
from flareboard.games.deep_rock.rules.loot import Gather
from flareboard.games.deep_rock.rules.movement import dwarf_network
from flareboard.games.deep_rock.rules.outcome import Settle
from flareboard.games.deep_rock.rules.reports import as_by_hand, report
from flareboard.games.deep_rock.rules.survey import Survey
from flareboard.games.deep_rock.rules.turns import fresh_turn
from flareboard.games.deep_rock.rules.walking import best_route, wakes_caretaker
from flareboard.table.state import Piece, Space
from flareboard.table.steps import Step

MOST_ROUTES_COMPARED = 24


def likely_route(survey: Survey, dwarf: Piece, start: Space, end: Space) -> Route:
    """The best of the shortest ways that a dragged Dwarf can have gone. With none, just its two ends."""
    shortest = dwarf_network(survey, dwarf).routes(start, end)
    routes = list(islice(shortest, MOST_ROUTES_COMPARED))
    return best_route(survey, dwarf, routes) if routes else (start, end)


def turrets_passed(survey: Survey, dwarf: Piece, route: Route) -> list[Piece]:
    turrets = (turret for space in route for turret in turrets_in_range(survey, dwarf, space))
    return list({turret.id: turret for turret in turrets}.values())


class Arrive(Step[DeepRockPlay], frozen=True):
    """A Dwarf has been dragged from `start`. That makes him the active one, whom cards and ties go by."""

    dwarf: str
    start: Space

    def run(self, play: DeepRockPlay) -> None:
        dwarf = play.piece(self.dwarf)
        if dwarf.id != play.state.turn.dwarf and not play.state.turn.ending:
            play.state.turn = fresh_turn(play, dwarf)
        play.state.turn.guns_fired = []  # A turn may have passed untold, so the turrets always remind.
        survey, end = Survey(play), play.space_of(dwarf)
        route = likely_route(survey, dwarf, self.start, end)
        why = "he moved in its range. It fires once a turn"
        play.then(*(TurretFires(t.id, dwarf.id, why) for t in turrets_passed(survey, dwarf, route)))
        if wakes_caretaker(play, dwarf, route):
            wake_caretaker(play, f"{play.the(dwarf)} moved onto the data vault")
        told = len(play.events)
        Gather(dwarf.id, end).run(play)
        as_by_hand(play.events[told:])
        play.then(Settle())


class Wounded(Step[DeepRockPlay], frozen=True):
    """A creature's health has been lowered by hand."""

    creature: str

    def run(self, play: DeepRockPlay) -> None:
        creature = play.piece(self.creature)
        if creature.health == 0:
            kill(play, creature, play.state.turn.dwarf)
            as_by_hand(play.events[:1])
        elif creature.kind == terms.CARETAKER and terms.EYE_CLOSED not in creature.conditions:
            if play.caretaker_mode == "shielded":
                play.warn(
                    "The Caretaker's force field is still up", "hack both power stations", about="shield"
                )
                return
            wake_caretaker(play, "it was attacked")
            creature.set_condition(terms.EYE_CLOSED)
            report(play, creature, "The Caretaker's eye closes", "until the next turn")
