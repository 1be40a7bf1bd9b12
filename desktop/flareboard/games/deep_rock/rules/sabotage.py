"""Industrial Sabotage: hacking the power stations, and the Caretaker's appendages."""

from operator import itemgetter

from flareboard.board.hexes import distance
from flareboard.games.deep_rock import terms
from flareboard.games.deep_rock.effects import Spawn
from flareboard.games.deep_rock.play import DeepRockPlay
from flareboard.games.deep_rock.rules.bites import bite
from flareboard.games.deep_rock.rules.reports import as_by_hand, bring_in, report
from flareboard.games.deep_rock.rules.spawning import ForceIn
from flareboard.games.deep_rock.rules.survey import Survey
from flareboard.games.deep_rock.rules.swarm import spawn_at_exits
from flareboard.games.deep_rock.rulings import APPENDAGE_SIGHT
from flareboard.table.events import Event
from flareboard.table.questions import Option
from flareboard.table.state import Piece, Space
from flareboard.table.steps import Step

HACKING_RANGE = 3
HACKING_TURNS = 2  # This turn and the next Dwarf's.
ALARMED_EXITS = (1, 2)


def live_stations(play: DeepRockPlay) -> list[Piece]:
    stations = play.state.pieces_of(terms.POWER_STATION)
    return [station for station in stations if terms.HACKED not in station.conditions]


def stations_near(play: DeepRockPlay, space: Space) -> list[Piece]:
    """Those that a hacking pod there could work on, nearest first."""
    gaps = [(distance(play.space_of(station), space), station) for station in live_stations(play)]
    return [station for gap, station in sorted(gaps, key=itemgetter(0)) if gap <= HACKING_RANGE]


class BeginHack(Step[DeepRockPlay], frozen=True):
    dwarf: str
    space: Space
    station: str = ""  # If it is known which.

    def run(self, play: DeepRockPlay) -> None:
        options = [
            Option(station.id, f"The one on {station.at}", art=station.kind, space=station.at)
            for station in stations_near(play, self.space)
            if self.station in ("", station.id)
        ]
        if not options:
            return
        station = play.piece(play.choose("station", "Which power station does the pod hack?", options))
        pod = bring_in(play, terms.HACKING_POD, self.space, f"to hack the power station on {station.at}")
        pod.owner, pod.counters[terms.TURNS_LEFT] = station.id, HACKING_TURNS
        if play.is_tracker:
            as_by_hand(play.events)
            todo = "draw swarm cards for two turns, and press Next turn after each"
            play.warn("A hack is on", todo, about="hack")
        for number in ALARMED_EXITS:
            spawn_at_exits(play, Spawn(kind=terms.PATROL_BOT, exit=number))


class CountDownHack(Step[DeepRockPlay], frozen=True):
    def run(self, play: DeepRockPlay) -> None:
        if (pod := play.hack) is None:
            return
        pod.counters[terms.TURNS_LEFT] -= 1
        if pod.counters[terms.TURNS_LEFT]:
            play.note("The hack goes on until the end of the next Dwarf's turn")
            return
        pod.set_condition(terms.HACKED)
        report(play, pod, "The hack is complete: flip the hacking pod")
        if station := play.state.pieces.get(pod.owner or ""):
            station.set_condition(terms.HACKED)
        if not live_stations(play) and len(play.hacked(terms.POWER_STATION)) > 1:
            text, why = "The Caretaker's force field is down", "both power stations are hacked"
            caretakers = [piece.id for piece in play.state.pieces_of(terms.CARETAKER)]
            play.tell(Event("note", text, why, caretakers, moment="shield-falls"))


def appendage_spaces(play: DeepRockPlay) -> list[Space]:
    """The three marked spaces, each of which touches two of the Caretaker's own."""
    caretaker = play.first(terms.CARETAKER)
    centre = set(play.footprint(caretaker) if caretaker else ())
    ring = play.grid.around(centre)
    return [space for space in ring if len(centre.intersection(play.grid.around([space]))) > 1]


def rising_appendages(play: DeepRockPlay, why: str) -> list[ForceIn]:
    spaces = tuple(space for space in appendage_spaces(play) if play.state.terrain[space] != terms.HIDDEN)
    return [ForceIn(terms.APPENDAGE, space, why, spaces, knock_over=True) for space in spaces]


def appendage_reaches(survey: Survey, appendage: Piece, space: Space) -> bool:
    play = survey.play
    start, reach = play.space_of(appendage), play.box.creatures[appendage.kind].range
    if play.follows(APPENDAGE_SIGHT, "needed"):
        return survey.in_line_of_fire(start, space, reach)
    return space in survey.grid.within(start, reach)


class AppendageStrikes(Step[DeepRockPlay], frozen=True):
    appendage: str

    def run(self, play: DeepRockPlay) -> None:
        survey, appendage, dwarf = Survey(play), play.piece(self.appendage), play.active
        if not play.is_conscious(dwarf) or survey.is_sheltered(dwarf):
            return
        if appendage_reaches(survey, appendage, play.space_of(dwarf)):
            bite(play, appendage, dwarf, f"the active Dwarf, {play.gap(appendage, dwarf)} away")
        else:
            text = f"The appendage on {appendage.at} cannot reach {play.the(dwarf)}"
            play.note(text, "no range or no sight")
