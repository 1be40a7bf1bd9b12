"""A Dwarf's move: its route, what he finds on the way, and what shoots at him."""

from functools import partial

from flareboard.board.hex_routes import Route
from flareboard.games.deep_rock import terms
from flareboard.games.deep_rock.play import DeepRockPlay
from flareboard.games.deep_rock.rules.aftermath import wake_caretaker
from flareboard.games.deep_rock.rules.caves import clear, pickups_beside
from flareboard.games.deep_rock.rules.guns import TurretFires, turrets_covering
from flareboard.games.deep_rock.rules.loot import Gather, carried, takings
from flareboard.games.deep_rock.rules.movement import cleared_by, dwarf_can_end, dwarf_reach, immobility
from flareboard.games.deep_rock.rules.outcome import Settle
from flareboard.games.deep_rock.rules.reports import travel
from flareboard.games.deep_rock.rules.survey import Survey
from flareboard.table.questions import Option
from flareboard.table.state import Piece, Space
from flareboard.table.steps import Step

STAY = "stay"


def turrets_along(survey: Survey, dwarf: Piece, route: Route) -> list[Piece]:
    def covering(space: Space) -> list[Piece]:
        return survey.remember(("turrets", dwarf.id, space), partial(turrets_covering, survey, dwarf, space))

    turrets = (turret for space in route for turret in covering(space))
    return list({turret.id: turret for turret in turrets}.values())


def wakes_caretaker(play: DeepRockPlay, dwarf: Piece, route: Route) -> bool:
    can_wake = play.is_dwarf(dwarf) and play.caretaker_mode == "dormant"
    return can_wake and not set(play.vault_spaces()).isdisjoint(route[1:])


def drawbacks(survey: Survey, dwarf: Piece, route: Route) -> tuple[bool, int, int, int]:
    """Least for the route that leaves the Caretaker asleep, draws the least fire and picks up the most."""
    play = survey.play
    mine_head = survey.spaces_of(terms.MINE_HEAD) if carried(play, dwarf) else set()
    found = sum(len(takings(survey, dwarf, space)) + (space in mine_head) for space in route[1:])
    turned_up = len(pickups_beside(survey, route))
    shots = len(turrets_along(survey, dwarf, route))
    return wakes_caretaker(play, dwarf, route), shots, -found, -turned_up


def best_route(survey: Survey, dwarf: Piece, routes: list[Route]) -> Route:
    return min(routes, key=partial(drawbacks, survey, dwarf))


class Walk(Step[DeepRockPlay], frozen=True):
    """A move, or what is left of it after a turret has fired."""

    dwarf: str
    route: Route

    def run(self, play: DeepRockPlay) -> None:
        survey, dwarf = Survey(play), play.piece(self.dwarf)
        if dwarf.at != self.route[0] or immobility(survey, dwarf):
            return
        if not dwarf_can_end(survey, dwarf, self.route[-1]):
            return
        leg = self._first_leg(survey, dwarf)
        shots = [
            TurretFires(t.id, dwarf.id, "he moved in its range") for t in turrets_along(survey, dwarf, leg)
        ]
        if len(leg) > 1:
            self._cover(survey, dwarf, leg)
        play.then(*shots)
        if len(leg) < len(self.route):
            play.then(Walk(dwarf.id, self.route[len(leg) - 1 :]))
        else:
            play.then(Settle())

    def _first_leg(self, survey: Survey, dwarf: Piece) -> Route:
        """The route as far as the first space where he is under fire and can stand."""
        for count in range(1, len(self.route)):
            leg = self.route[:count]
            if turrets_along(survey, dwarf, leg) and survey.dwarf_can_stop(leg[-1], dwarf):
                return leg
        return self.route

    def _cover(self, survey: Survey, dwarf: Piece, leg: Route) -> None:
        play, drilled = survey.play, cleared_by(survey, dwarf, leg)
        verb = "flies" if play.dwarf_class(dwarf).flies else "moves"
        travel(play, dwarf, leg, f"{play.name_of(dwarf)} {verb} to {leg[-1]}", chosen=True)
        clear(play, drilled, f"drilled by {play.the(dwarf)}")
        play.then(*pickups_beside(survey, leg))
        if play.is_dwarf(dwarf):
            play.then(*(Gather(dwarf.id, space) for space in leg[1:] if survey.tokens_on(space)))
        if wakes_caretaker(play, dwarf, leg):
            wake_caretaker(play, f"{play.the(dwarf)} moved onto the data vault")


class FreeMove(Step[DeepRockPlay], frozen=True):
    dwarf: str
    steps: int

    def run(self, play: DeepRockPlay) -> None:
        survey, dwarf = Survey(play), play.piece(self.dwarf)
        if immobility(survey, dwarf):
            return
        routes = {
            end: best_route(survey, dwarf, ways)
            for end, ways in dwarf_reach(survey, dwarf, self.steps).items()
        }
        options = [Option(end, end, space=end, path=list(route)) for end, route in routes.items()]
        prompt = f"{play.name_of(dwarf)} may move up to {self.steps}. Where to?"
        end = play.choose("free move", prompt, [Option(STAY, "Stay"), *options])
        if end != STAY:
            play.then(Walk(dwarf.id, routes[end]))
