"""What a Survivor can spend an Action on besides moving and fighting."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

import msgspec

from flareboard.games.zombicide.actions.base import TurnAction
from flareboard.games.zombicide.actions.moving import DriveBot
from flareboard.games.zombicide.actions.objectives import Take, why_untakeable
from flareboard.games.zombicide.actions.searching import Search, why_unsearchable
from flareboard.games.zombicide.actions.talents import Train
from flareboard.games.zombicide.actions.trading import Arrange
from flareboard.games.zombicide.aids.autopilot.errands import can_do
from flareboard.games.zombicide.aids.autopilot.itinerary import Itinerary
from flareboard.games.zombicide.aids.autopilot.outfit import WELL_ARMED, Outfit
from flareboard.games.zombicide.aids.autopilot.sharing import first_xp_worth, gifts_of_xp, is_left_to_a_friend
from flareboard.games.zombicide.components import ACTIVE_MOLD, ROOMS
from flareboard.games.zombicide.play import ZombicidePlay, memoized, zone_of
from flareboard.games.zombicide.rules.turn import current_turn
from flareboard.games.zombicide.rules.weapons import Armament, on_machines, zones_in_range
from flareboard.table.state import Piece, Space

ERRAND = 10.0
SEARCH = 1.8  # For each point of firepower that a Survivor lacks.
LEAST_LACK = 0.5  # Even the well armed may find Armor, or something for a friend.
AMBUSH = 0.3  # For each Active Mold, out of which a Search may bring Xenos.
EXPERIENCE = 0.6
REMOTE = 2.0
BOT_IN_RANGE = 1.0
BOT_FOLLOWING = 0.3
BETTER_GEAR = 1.7  # For each point of firepower gained.
WORTH_AN_ACTION = 0.6
FOR_EXPERIENCE = "its XP brings the Yellow level nearer, with its extra Action"


class Deed(NamedTuple):
    gain: float
    action: TurnAction
    task: str  # Such as "take the Objective in C4".
    motive: str
    kind: str | None = None  # The kind of free Action that can pay for it.


def deeds_in(play: ZombicidePlay, survivor: Piece, zone: Space, itinerary: Itinerary) -> Iterator[Deed]:
    may_search = "search" not in current_turn(play).used
    for errand in dict.fromkeys([*itinerary.stops, *itinerary.open_errands]):
        is_open = errand.zone == zone and can_do(play, survivor, errand)
        if is_open and errand.action and (may_search or errand.action != Search()):
            yield Deed(ERRAND, errand.action, errand.task, errand.motive)
    if may_search and play.state.terrain[zone] in ROOMS and not why_unsearchable(play, survivor, zone):
        lack = max(LEAST_LACK, WELL_ARMED - Outfit(play).firepower(survivor))
        gain = SEARCH * lack - AMBUSH * len(play.zones_with(ACTIVE_MOLD))
        motive = "a better weapon is needed" if lack > LEAST_LACK else "it may turn up something useful"
        yield Deed(gain, Search(), f"Search {zone}", motive, "search")
    yield from gifts(play, survivor, zone)
    for token in play.tokens("remote", zone) if play.machines() else ():
        yield Deed(REMOTE, Take(token.id), f"take the {play.name_of(token)} in {zone}", "it works a Machine")
    if play.level_of(survivor) == "blue":
        gain = EXPERIENCE + first_xp_worth(play, survivor)
        for token in play.tokens("objective", zone):
            if not (why_untakeable(play, survivor, token) or is_left_to_a_friend(play, survivor, zone)):
                yield Deed(gain, Take(token.id), f"take the Objective in {zone}", FOR_EXPERIENCE)
        if zone == survivor.at and Train().refusal(play) is None:
            yield Deed(gain, Train(), f"use {Train.title}", FOR_EXPERIENCE)


def gifts(play: ZombicidePlay, survivor: Piece, zone: Space) -> Iterator[Deed]:
    """Only the best, since a plan would otherwise give one thing to several friends."""
    for receiver, action, gift in islice(gifts_of_xp(play, survivor, zone), 1):
        name, gain = play.name_of(receiver), 2 * EXPERIENCE + first_xp_worth(play, receiver)
        yield Deed(gain, action, f"pass {gift} to {name}", f"{name} needs the XP more")


def bot_drives(play: ZombicidePlay, survivor: Piece) -> Iterator[Deed]:
    """A Bot with nothing to attack goes where it has a target, or else after its operator."""
    weapons, home = list(on_machines(play, survivor)), play.open_ways().distances(zone_of(survivor))
    for bot in play.machines():
        own, here = [weapon for weapon in weapons if weapon.bearer is bot], zone_of(bot)
        if not own or _has_target(play, own, here):
            continue
        for zone in play.open_ways().neighbours(here):
            action, task = DriveBot(bot.id, zone), f"drive the {play.name_of(bot)} to {zone}"
            if _has_target(play, own, zone):
                yield Deed(BOT_IN_RANGE, action, task, "it has Xenos in range from there", "machine")
            elif home.get(zone, 0) < home.get(here, 0):
                yield Deed(BOT_FOLLOWING, action, task, "it keeps up with the team", "machine")


def _has_target(play: ZombicidePlay, weapons: list[Armament], stand: Space) -> bool:
    moved = [replace(weapon, bearer=msgspec.structs.replace(weapon.bearer, at=stand)) for weapon in weapons]
    return any(play.xenos(zone) for weapon in moved for zone in zones_in_range(play, weapon))


@memoized
def trades(play: ZombicidePlay, survivor_id: str) -> list[Deed]:
    """The changes of gear that leave someone better off, best first."""
    upgrades = sorted(Outfit(play).improvements(play.piece(survivor_id)), key=lambda upgrade: -upgrade[0])
    return [_trade(play, gain, change) for gain, change in upgrades if gain > 0]


def _trade(play: ZombicidePlay, gain: float, change: Arrange) -> Deed:
    holder, receiver = play.piece(change.holder), play.piece(change.receiver)
    card = play.gear(holder.cards[change.index]).name
    task = f"pass {play.name_of(holder)}'s {card} to {play.name_of(receiver)}"
    task = f"ready the {card}" if holder is receiver else task
    motive = f"that puts an idle card to use for {play.name_of(receiver)}"
    return Deed(BETTER_GEAR * gain * (gain > WORTH_AN_ACTION), change, task, motive)
