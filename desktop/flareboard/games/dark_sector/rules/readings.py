"""How real dice are read: what the player counts, and which rolls come to the same."""

from collections.abc import Callable, Hashable

from flareboard.games.dark_sector.dice import ENGULF, hits
from flareboard.games.dark_sector.play import SectorPlay
from flareboard.games.dark_sector.state import ENEMY
from flareboard.table.events import Verdict
from flareboard.table.roll_results import Reading, Symbol
from flareboard.table.state import Piece

HITS = Symbol("hit", lambda _, face: hits([face]))
FLAMES = Symbol("engulfing", lambda _, face: face == ENGULF, "engulfing")


def own_roll(member: Piece, outcome: Callable[[list[str]], Hashable] = tuple) -> Reading:
    return Reading(outcome=outcome, roller=member.id, source=member.id)


def attack_by(member: Piece, headline: str, rerolls: str) -> Reading:
    return Reading(
        headline, rerolls=rerolls, roller=member.id, source=member.id, targets=[ENEMY], is_attack=True
    )


def counting_hits(reading: Reading, outcome: Callable[[list[str]], Hashable]) -> Reading:
    return reading._replace(ask="How many hits?", symbols=[HITS, FLAMES], outcome=outcome)


def hits_count_as(reading: Reading, hit: Verdict) -> Reading:
    """For ammo dice and the enemy's hit dice."""
    return reading._replace(judge=lambda faces: [hit if hits([face]) else "miss" for face in faces])


def attack_on(play: SectorPlay, member: Piece, rerolls: str) -> Reading:
    art = play.chapter.art or play.state.story[-1].card if play.chapter else ""
    source = ENEMY if play.state.combat else None
    return Reading(rerolls=rerolls, art=art, source=source, targets=[member.id], is_attack=True)
