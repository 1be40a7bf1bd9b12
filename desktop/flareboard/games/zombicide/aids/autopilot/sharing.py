"""Spreading XP through the team, so that nobody is left at Blue while the Xenos grow with the leader."""

from collections.abc import Iterator
from itertools import permutations

from flareboard.games.zombicide.actions.talents import Train
from flareboard.games.zombicide.actions.trading import Arrange, HandOver
from flareboard.games.zombicide.aids.autopilot.horde import FAR
from flareboard.games.zombicide.components import Rations
from flareboard.games.zombicide.play import ZombicidePlay, xp_of, zone_of
from flareboard.games.zombicide.rules.inventory import free_slot
from flareboard.table.state import Piece, Space

FIRST_XP = 2.0  # What a Survivor's first XP is worth, for each round that they have gone without.
MOST_FIRST_XP = 8.0
NEAR = 2  # Zones


def first_xp_worth(play: ZombicidePlay, survivor: Piece) -> float:
    return 0.0 if xp_of(survivor) else min(MOST_FIRST_XP, FIRST_XP * (play.state.round - 1))


def is_left_to_a_friend(play: ZombicidePlay, survivor: Piece, zone: Space) -> bool:
    """Whether a spare Objective there should go to someone near who has no XP."""
    distances = play.all_ways().distances(zone)
    near = [friend for friend in play.survivors() if distances.get(zone_of(friend), FAR) <= NEAR]
    return bool(xp_of(survivor)) and not all(map(xp_of, near))


def gifts_of_xp(
    play: ZombicidePlay, survivor: Piece, zone: Space
) -> Iterator[tuple[Piece, Arrange | HandOver, str]]:
    """Rations and the Instructor, traded there to whoever needs them more: who gets what, and how."""
    for friend in sorted(play.survivors(zone), key=xp_of):
        for giver, receiver in permutations((survivor, friend)):
            if _needs_xp_more(play, receiver, giver):
                yield from ((receiver, *gift) for gift in _gifts(play, giver, receiver))


def _needs_xp_more(play: ZombicidePlay, one: Piece, other: Piece) -> bool:
    if play.level_of(other) == "blue":
        return xp_of(one) == 0 < xp_of(other)
    return play.level_of(one) == "blue"


def _gifts(play: ZombicidePlay, giver: Piece, receiver: Piece) -> Iterator[tuple[Arrange | HandOver, str]]:
    for index, held in enumerate(giver.cards):
        if isinstance(play.gear(held).effect, Rations) and (slot := free_slot(play, receiver, held)):
            yield Arrange(giver.id, index, receiver.id, slot), f"the {play.gear(held).name}"
    for scientist in play.led_by(giver):
        if play.box.skills[play.box.scientists[scientist.kind].skill].effect == Train.effect:
            yield HandOver(scientist.id, receiver.id), play.name_of(scientist)
