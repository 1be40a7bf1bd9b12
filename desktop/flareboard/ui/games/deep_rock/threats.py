"""The threat forecast over the cave. Only the creatures that bear on the destination are drawn."""

from collections.abc import Iterable, Iterator

from flareboard.games.deep_rock import terms
from flareboard.games.deep_rock.actions import LongMove, Move
from flareboard.games.deep_rock.aids.forecast import CaveForecast, forecast
from flareboard.games.deep_rock.play import DeepRockPlay
from flareboard.games.deep_rock.rules.walking import Walk
from flareboard.games.deep_rock.rulings import TURRET_TIMING
from flareboard.table.state import Space
from flareboard.table.wording import counted
from flareboard.ui.model.forecast_notes import (
    NO_ATTACK,
    SAFE,
    cached_per_decision,
    closing_notes,
    tally,
    tally_of,
)
from flareboard.ui.model.marks import Area, Mark, Note, Preview, Route, Tag


@cached_per_decision
def threat_preview(play: DeepRockPlay, move: Move | LongMove | Walk) -> Preview:
    seen = forecast(play, move)
    marks = [*_cover(seen), *_tunnels(seen), *_arrivals(seen), *_attacks(seen), *_verdict(seen)]
    return Preview(marks, notes=[*_notes(play, seen), *closing_notes(seen)])


def _cover(seen: CaveForecast) -> Iterator[Mark]:
    guns = [gun for gun in seen.those_that("covers") if gun.piece not in seen.spent]
    yield Area(seen.covered, "enemy", "outline", f"{_names(gun.name for gun in guns)} range")
    for gun in guns:
        yield Route([*gun.route, seen.space], "enemy", arrow=False, dashed=True, legend="Covers that space")


def _tunnels(seen: CaveForecast) -> Iterator[Mark]:
    drawn = {threat.route for threat in seen.threats}
    yield Area(_removed(seen), "enemy", "hatch", f"Rock removed by the {_diggers(seen)}")
    for tunnel in seen.tunnels:
        if tunnel.route not in drawn:
            yield Route(tunnel.route, "attack", faint=True)


def _arrivals(seen: CaveForecast) -> Iterator[Mark]:
    arrivals = seen.those_that("arrives")
    yield Area([threat.route[-1] for threat in arrivals], "attack", "fill", "Could attack from here later")
    for threat in arrivals:
        if len(threat.route) > 1:
            yield Route(threat.route, "attack", legend="Its route there")


def _attacks(seen: CaveForecast) -> Iterator[Mark]:
    attacks = seen.those_that("attacks")
    yield Area([threat.route[0] for threat in attacks], "enemy", "strong", "Would attack there")
    for threat in attacks:
        yield Route([*threat.route, seen.space], "enemy", arrow=False)


def _verdict(seen: CaveForecast) -> Iterator[Mark]:
    if attacks := seen.those_that("attacks"):
        yield Tag(seen.space, counted(len(attacks), "attack"), "enemy")
    elif seen.is_safe:
        yield Tag(seen.space, "Safe", "move")


def _notes(play: DeepRockPlay, seen: CaveForecast) -> Iterator[Note]:
    if seen.is_safe:
        yield SAFE
    elif attackers := tally_of(seen, "attacks"):
        yield Note(f"If the enemy activates next: attacked by {attackers}.", "enemy")
    elif seen.halt is None and all(gun.piece in seen.spent for gun in seen.those_that("covers")):
        yield NO_ATTACK
    if arrivals := tally_of(seen, "arrives"):
        close = "Close enough to attack" if seen.halt else "Then close enough to attack later"
        yield Note(f"{close}: {arrivals}.", "attack")
    guns = [play.piece(gun.piece) for gun in seen.those_that("covers")]
    turrets = [gun for gun in guns if gun.kind != terms.APPENDAGE]
    if ready := tally(play.name_of(gun) for gun in turrets if gun.id not in seen.spent):
        starts = "starts his turn, " if play.follows(TURRET_TIMING, "turn-start") else ""
        yield Note(f"{ready} can fire when he {starts}moves or acts there.", "enemy")
    if spent := tally(play.name_of(gun) for gun in turrets if gun.id in seen.spent):
        yield Note(f"In range of {spent}, with no shot left this turn.", "info")
    if appendages := tally(play.name_of(gun) for gun in guns if gun.kind == terms.APPENDAGE):
        yield Note(f"{appendages} can strike there on a Caretaker card.", "enemy")
    if seen.tunnels:
        yield Note(f"The {_diggers(seen)} would remove {', '.join(_removed(seen))}.", "attack")


def _removed(seen: CaveForecast) -> list[Space]:
    return list(dict.fromkeys(space for tunnel in seen.tunnels for space in tunnel.removed))


def _diggers(seen: CaveForecast) -> str:
    return _names(tunnel.name for tunnel in seen.tunnels)


def _names(names: Iterable[str]) -> str:
    return " and ".join(dict.fromkeys(names))
