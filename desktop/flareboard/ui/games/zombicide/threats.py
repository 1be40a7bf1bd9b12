"""The threat forecast over the tiles. Only the Xenos that bear on the destination are drawn."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from flareboard.games.zombicide.actions.moving import Move
from flareboard.games.zombicide.aids.forecast import ZoneForecast, forecast
from flareboard.games.zombicide.play import ZombicidePlay, zone_of
from flareboard.table.wording import counted
from flareboard.ui.games.zombicide.geometry import foot_of
from flareboard.ui.games.zombicide.overlays import broken_door, crossing
from flareboard.ui.model.forecast_notes import (
    NO_ATTACK,
    SAFE,
    cached_per_decision,
    closing_notes,
    tally_of,
)
from flareboard.ui.model.marks import Area, Mark, Note, Preview, Tag, Tone


@cached_per_decision
def threat_preview(play: ZombicidePlay, move: Move) -> Preview:
    seen = forecast(play, move)
    lookouts = sorted({zone_of(xeno) for xeno in seen.watchers})
    watching = Area(lookouts, "warning", "outline", "Xenos that see there")
    doors = [broken_door(play, zones) for zones in seen.broken_doors]
    marks = [watching, *_ways_in(play, seen), *doors, *_verdict(seen)]
    return Preview(marks, notes=[*_notes(play, seen), *closing_notes(seen)])


def _ways_in(play: ZombicidePlay, seen: ZoneForecast) -> Iterator[Mark]:
    """One arrow for each border, with the number that cross it."""
    crossings = Counter(step for threat in seen.threats for step in pairwise(threat.route))
    attacking = {step for threat in seen.those_that("attacks") for step in pairwise(threat.route)}
    for step, number in crossings.items():
        tone: Tone = "enemy" if step in attacking else "attack"
        legend = "Xenos come in to attack" if step in attacking else "Xenos come in"
        yield crossing(play, step, tone, str(number), legend)


def _verdict(seen: ZoneForecast) -> Iterator[Mark]:
    foot = foot_of(seen.space)
    if seen.those_that("attacks"):
        yield Area([seen.space], "enemy", "strong", "Attacked there")
        yield Tag(foot, "Fatal!" if seen.eliminated else f"{seen.damage} Damage", "enemy")
    elif seen.threats:
        yield Tag(foot, counted(len(seen.threats), "Xeno"), "attack")
    elif seen.is_safe:
        yield Tag(foot, "Safe", "move")


def _notes(play: ZombicidePlay, seen: ZoneForecast) -> Iterator[Note]:
    if seen.outcome and seen.outcome.won:
        return
    if seen.is_safe:
        yield SAFE
    elif attackers := tally_of(seen, "attacks"):
        yield Note(f"If the enemy activates next: {seen.damage} Damage from {attackers}.", "enemy")
    elif seen.halt is None:
        yield NO_ATTACK
    if arrivals := tally_of(seen, "arrives"):
        yield Note(f"Arriving without an attack: {arrivals}.", "attack")
    yield Note(" · ".join(_senses(play, seen)), "warning")


def _senses(play: ZombicidePlay, seen: ZoneForecast) -> Iterator[str]:
    yield f"Noise {seen.noise}, the loudest" if seen.is_loudest else f"Noise {seen.noise}"
    yield f"seen by {play.counted(seen.watchers)}" if seen.watchers else "out of the Xenos' sight"
    if seen.broken_doors:
        yield f"{counted(len(seen.broken_doors), 'door')} destroyed"
