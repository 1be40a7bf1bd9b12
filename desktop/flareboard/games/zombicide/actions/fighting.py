"""Melee, Ranged and Machine attacks."""

from flareboard.games.zombicide.actions.base import TurnAction, why_no_zone
from flareboard.games.zombicide.play import ZombicidePlay
from flareboard.games.zombicide.rules.strike import Strike
from flareboard.games.zombicide.rules.turn import current_turn, spend_action, why_unaffordable
from flareboard.games.zombicide.rules.weapons import (
    FLIPPED_BY,
    Armament,
    armament_named,
    is_hellfire_outdoors,
    why_out_of_range,
    why_unusable,
)
from flareboard.table.state import Piece, Space


class Attack(TurnAction, frozen=True):
    armament: str
    zone: Space
    concentrated: bool = False

    def objection(self, play: ZombicidePlay, survivor: Piece) -> str | None:
        armament = armament_named(play, survivor, self.armament)
        if armament is None:
            return f"{play.name_of(survivor)} has no such weapon in hand."
        return (
            why_no_zone(play, self.zone)
            or why_unaffordable(play, *armament.action_kinds)
            or why_unusable(play, armament)
            or why_out_of_range(play, armament, self.zone)
            or self._why_no_target(play, armament)
        )

    def _why_no_target(self, play: ZombicidePlay, armament: Armament) -> str | None:
        if armament.is_blast and self.concentrated:
            return f"The {armament.name} rolls no dice, so there is nothing to concentrate."
        if is_hellfire_outdoors(play, armament, self.zone):
            return "Hellfire does not burn outdoors."
        flips = armament.is_blast and self.zone in play.zones_with(FLIPPED_BY[armament.weapon.blast][0])
        return None if flips or play.xenos(self.zone) else f"There are no Xenos in {self.zone}."

    def perform(self, play: ZombicidePlay, survivor: Piece) -> None:
        armament = armament_named(play, survivor, self.armament)
        assert armament is not None
        turn, extra_dice = current_turn(play), escalation_dice(play, armament)
        streak = [] if armament.is_machine else [*turn.streak, armament.style]
        spend_action(play, *armament.action_kinds)
        turn.streak = streak
        play.then(Strike(survivor.id, self.armament, self.zone, self.concentrated, extra_dice))


def escalation_dice(play: ZombicidePlay, armament: Armament) -> int:
    """A die for each Action of the Skill's type that this one follows without a break."""
    dice = 0
    for skill in armament.skills.matching("escalation", *armament.scopes):
        for style in reversed(current_turn(play).streak):
            if skill.scope in ("melee", "ranged") and style != skill.scope:
                break
            dice += 1
    return dice
