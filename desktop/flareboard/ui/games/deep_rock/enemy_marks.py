"""What a selected enemy shows: where it can go, its whole way to its target, and the appendages' reach.

Reach is always dots and range always stripes, so the two are told apart without colour.
"""

from collections.abc import Iterator
from functools import partial
from itertools import chain

from flareboard.board.hex_routes import Route as Way
from flareboard.board.hexes import distance
from flareboard.games.deep_rock import terms
from flareboard.games.deep_rock.aids.overlays import flown_over, strike_map
from flareboard.games.deep_rock.aids.pursuit import Pursuit, pursuit
from flareboard.games.deep_rock.play import DeepRockPlay
from flareboard.games.deep_rock.rules.survey import Survey
from flareboard.table.state import Piece, Space
from flareboard.table.wording import counted
from flareboard.ui.model.forecast_notes import cached_per_decision
from flareboard.ui.model.marks import Area, Callout, Mark, Preview, Route, Stop, Symbols

_DEEPER_BY = 0.55  # For each appendage that can strike a space.
_WAY = "Its way: a stop per activation"
_ATTACK = "Its attack from there"
_HALTS = {
    "reveal": "Something face down is turned up",
    "rule": "A special rule is set off",
    "choice": "You have a choice",
}


def reach_marks(survey: Survey, creature: Piece, ends: dict[Space, list[Way]]) -> list[Mark]:
    card = survey.play.creature(creature)
    crossed = flown_over(survey, chain(*ends.values())) if card.movement == "flies" else []
    return [
        Symbols(list(ends), "dot", "info", f"{card.movement.capitalize()} up to {card.move}"),
        Symbols(crossed, "wings", "info", "Flies over"),
    ]


@cached_per_decision
def pursuit_preview(play: DeepRockPlay, creature_id: str) -> Preview:
    creature = play.piece(creature_id)
    way = pursuit(play, creature)
    moves = [(number, leg) for number, leg in enumerate(way.legs, 1) if leg.route]
    marks: list[Mark] = []
    for leg in way.legs[1:]:
        marks.append(Area(leg.removed, "warning", "outline", "Rock it would remove later", weight=3))
    for leg in way.legs[:1]:
        marks.append(Area(leg.removed, "warning", "strong", "Rock it would remove next"))
    for _, leg in moves:
        marks.append(Route(leg.route, "choice", False, legend=_WAY, from_rim=leg.route[0] == creature.at))
    marks += _arrival(play, creature, way)
    marks += [Stop(leg.route[-1], number, "choice") for number, leg in moves]
    return Preview(sorted(marks, key=lambda mark: isinstance(mark, Callout)))


def _arrival(play: DeepRockPlay, creature: Piece, way: Pursuit) -> Iterator[Mark]:
    trail = [play.space_of(creature), *(space for leg in way.legs for space in leg.route[1:])]
    end, after = trail[-1], counted(len(way.legs), "activation")
    in_view = [*trail, *way.stops, *Survey(play).figures]
    if way.victim:
        target, name = play.space_of(way.victim), play.the(way.victim)
        text = f"Reaches {name} in {after}" if way.legs else f"Would attack {name} now"
        if way.legs and not way.stops:
            text = f"Recovers in {after}, then attacks {name}"
        yield Route([end, target], "enemy", dashed=True, legend=_ATTACK, from_rim=not way.stops, to_rim=True)
        on_line = min(play.grid.around([target]), key=partial(distance, end))
        yield Callout(target, text, "enemy", [*in_view, on_line])
    elif way.halt in _HALTS and way.legs:
        yield Callout(end, f"{_HALTS[way.halt]} in activation {len(way.legs)}", "warning", in_view)
    elif way.hindrance and play.creature(creature).move and not way.halt:
        yield Callout(end, f"{'Stops' if way.stops else 'Stays'} here: {way.hindrance}", "info", in_view)


@cached_per_decision
def appendage_preview(play: DeepRockPlay) -> Preview:
    """All the appendages' ranges as one map."""
    strikes, unrisen = strike_map(play)
    verb = "could strike once risen" if unrisen else "can strike"
    marks: list[Mark] = [Symbols(unrisen, "ring", "choice", "An appendage rises here")]
    for count in sorted(set(strikes.values())):
        spaces = [space for space in strikes if strikes[space] == count]
        legend = f"{counted(count, play.box.creatures[terms.APPENDAGE].name.lower())} {verb}"
        marks.append(Area(spaces, "enemy", weight=min(count, 3) * _DEEPER_BY))
        marks.append(Symbols(spaces, "strikes", "choice", legend, count))
    if play.state.team and (count := strikes[here := play.space_of(play.active)]):
        text = f"{count} {'could' if unrisen else 'can'} strike {play.the(play.active)}"
        marks.append(Callout(here, text, "enemy", clear_of=list(Survey(play).figures)))
    return Preview(marks)
