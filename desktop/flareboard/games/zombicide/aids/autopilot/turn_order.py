"""Who should take the next Turn."""

from collections.abc import Iterator
from enum import IntEnum

from flareboard.games.zombicide.actions.turns import Activate
from flareboard.games.zombicide.aids.autopilot.errands import can_do, errands
from flareboard.games.zombicide.aids.autopilot.horde import FAR
from flareboard.games.zombicide.aids.autopilot.itinerary import pace_of
from flareboard.games.zombicide.play import ZombicidePlay, xp_of, zone_of
from flareboard.games.zombicide.rules.turn import actions_in_turn, current_turn, yet_to_act
from flareboard.games.zombicide.rules.weapons import in_hand, why_unusable
from flareboard.table.autopilot import Advice
from flareboard.table.state import Piece, Space
from flareboard.table.steps import AnyAction


class Claim(IntEnum):
    """Reasons to go next, the strongest first."""

    RESCUE = 0
    ERRAND = 1
    FIRST_KILL = 2
    NONE = 3


def better_openers(play: ZombicidePlay, survivor: Piece) -> Iterator[Advice[AnyAction]]:
    """Those with a stronger claim than the Survivor whose Turn is about to begin, the strongest first.

    No claim depends on whose Turn it is, so a Turn is never passed back.
    """
    turn, waiting = current_turn(play), yet_to_act(play)
    if play.mission.lessons:  # They count on the usual order.
        return
    if turn.begun or turn.kind != "normal" or survivor not in waiting or len(waiting) == 1:
        return
    claims = _Claims(play, waiting)
    own = claims.of(survivor)[0]
    ranked = sorted(((claims.of(piece), piece) for piece in waiting), key=lambda pair: pair[0][0])
    for (claim, reason), piece in ranked:
        if claim < own:
            name = play.name_of(piece)
            yield Advice(Activate(piece.id), f"Let {name} go first", f"{name} {reason}.", (zone_of(piece),))


class _Claims:
    def __init__(self, play: ZombicidePlay, waiting: list[Piece]) -> None:
        self._play = play
        self._ways = play.open_ways()
        self._trapped = [piece for piece in waiting if is_trapped(play, piece)]
        self._errands = [each for each in errands(play, waiting[0], play.all_ways()) if each.is_shared]
        self._xeno_zones = {zone_of(xeno) for xeno in play.xenos()}

    def of(self, survivor: Piece) -> tuple[Claim, str]:
        play, name = self._play, self._play.name_of
        if survivor in self._trapped:
            return Claim.NONE, ""
        for friend in self._trapped:
            if self._steps(survivor, zone_of(friend)) < actions_in_turn(play, survivor):
                return Claim.RESCUE, f"can get to {name(friend)}, who cannot leave the Xenos in {friend.at}"
        for errand in self._errands:
            steps = play.all_ways().distances(zone_of(survivor)).get(errand.zone, FAR)
            if steps < pace_of(play, survivor) and can_do(play, survivor, errand):
                return Claim.ERRAND, f"can {errand.task} now, and the rest can act on that"
        if not xp_of(survivor) and self._can_attack(survivor):
            return Claim.FIRST_KILL, "has no XP yet, and there are Xenos within reach"
        return Claim.NONE, ""

    def _steps(self, survivor: Piece, zone: Space) -> int:
        return self._ways.distances(zone_of(survivor)).get(zone, FAR)

    def _can_attack(self, survivor: Piece) -> bool:
        play = self._play
        nearest = min((self._steps(survivor, xeno_zone) for xeno_zone in self._xeno_zones), default=FAR)
        usable = [armament for armament in in_hand(play, survivor) if not why_unusable(play, armament)]
        return any(
            nearest - armament.ranges.stop + 1 < actions_in_turn(play, survivor) for armament in usable
        )


def is_trapped(play: ZombicidePlay, survivor: Piece) -> bool:
    """Whether leaving the Xenos in their Zone would take more than a whole Turn."""
    return len(play.xenos(survivor.at)) >= actions_in_turn(play, survivor)
