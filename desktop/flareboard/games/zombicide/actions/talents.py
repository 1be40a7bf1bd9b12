"""The Skills that are actions of their own."""

from typing import ClassVar

from flareboard.games.zombicide.actions.base import TurnAction
from flareboard.games.zombicide.components import SkillEffect
from flareboard.games.zombicide.mission import WalkingScientists
from flareboard.games.zombicide.play import ZombicidePlay, zone_of
from flareboard.games.zombicide.rules.experience import gain_xp
from flareboard.games.zombicide.rules.inventory import can_breathe
from flareboard.games.zombicide.rules.skills import seen_by, skills_of
from flareboard.games.zombicide.rules.turn import (
    current_turn,
    spend_action,
    use_up,
    why_unaffordable,
    why_used,
)
from flareboard.games.zombicide.rules.xenos.activation import activation_of
from flareboard.games.zombicide.rules.xenos.mold import spread_mold_of
from flareboard.games.zombicide.state import Turn
from flareboard.table import changes
from flareboard.table.events import Event
from flareboard.table.questions import Option
from flareboard.table.state import Piece, Space

TRAINING_XP = 3
TAUNT_DISTANCE = 2


class Talent(TurnAction, frozen=True):
    """Allowed once a Turn to a Survivor with the Skill."""

    effect: ClassVar[SkillEffect]
    title: ClassVar[str]

    def obstacle(self, play: ZombicidePlay, survivor: Piece) -> str | None:
        raise NotImplementedError

    def use(self, play: ZombicidePlay, survivor: Piece) -> None:
        raise NotImplementedError

    def objection(self, play: ZombicidePlay, survivor: Piece) -> str | None:
        if not skills_of(play, survivor).has(self.effect):
            return f"{play.name_of(survivor)} does not have {self.title}."
        if current_turn(play).kind == "lent":
            return f"{self.title} is used in a Survivor's own Turn."
        return why_used(play, self.effect, self.title) or self.obstacle(play, survivor)

    def perform(self, play: ZombicidePlay, survivor: Piece) -> None:
        use_up(play, self.effect)
        self.use(play, survivor)


class Train(Talent, frozen=True):
    effect: ClassVar[SkillEffect] = "training"
    title: ClassVar[str] = "Instruction"

    def obstacle(self, play: ZombicidePlay, survivor: Piece) -> str | None:
        return why_unaffordable(play)

    def use(self, play: ZombicidePlay, survivor: Piece) -> None:
        spend_action(play)
        gain_xp(play, survivor, TRAINING_XP, self.title)


class LendAction(Talent, frozen=True):
    effect: ClassVar[SkillEffect] = "born-leader"
    title: ClassVar[str] = "Born leader"
    to: str

    def obstacle(self, play: ZombicidePlay, survivor: Piece) -> str | None:
        other = play.piece(self.to)
        is_available = other is not survivor and other in play.survivors()
        return None if is_available else "Pick another Survivor on the board."

    def use(self, play: ZombicidePlay, survivor: Piece) -> None:
        play.state.lending_turn, play.state.turn = play.state.turn, Turn(self.to, "lent")
        text = f"{play.name_of(play.piece(self.to))} gets one Action now"
        play.tell(Event("note", text, self.title, [self.to]))


def _why_not_next_door(play: ZombicidePlay, survivor: Piece, zone: Space) -> str | None:
    if zone in play.open_ways().neighbours(zone_of(survivor)) and zone in seen_by(play, survivor):
        return None
    return "Pick a Zone at Range 1, in sight and with a clear way to it."


class Shove(Talent, frozen=True):
    effect: ClassVar[SkillEffect] = "shove"
    title: ClassVar[str] = "Shove"
    zone: Space

    def obstacle(self, play: ZombicidePlay, survivor: Piece) -> str | None:
        if not play.xenos(survivor.at):
            return "There are no Xenos here to Shove."
        return _why_not_next_door(play, survivor, self.zone)

    def use(self, play: ZombicidePlay, survivor: Piece) -> None:
        xenos = play.xenos(survivor.at)
        text = f"{play.name_of(survivor)} shoves {play.counted(xenos)} to {self.zone}"
        changes.move(play, xenos, [zone_of(survivor), self.zone], text, self.title)
        spread_mold_of(play, xenos, self.zone)


def _can_be_pulled(play: ZombicidePlay, piece: Piece, *, needs_air: bool) -> bool:
    walks = play.mission.rules_of(WalkingScientists) if piece.kind in play.box.scientists else []
    if walks:  # They have air of their own, and never leave their destination.
        return piece.at not in play.scientists_destinations()
    return not needs_air or can_breathe(play, piece)


class Rescue(Talent, frozen=True):
    effect: ClassVar[SkillEffect] = "lifesaver"
    title: ClassVar[str] = "Lifesaver"
    zone: Space

    def obstacle(self, play: ZombicidePlay, survivor: Piece) -> str | None:
        if reason := _why_not_next_door(play, survivor, self.zone):
            return reason
        if not play.xenos(self.zone) or not self.rescuable(play, survivor):
            return "Pick a Zone with both Xenos and a Survivor to pull out."
        return None

    def rescuable(self, play: ZombicidePlay, survivor: Piece) -> list[Piece]:
        needs_air = play.is_exterior(zone_of(survivor)) and not play.is_exterior(self.zone)
        free_to_come = [piece for piece in play.people(self.zone) if piece.owner is None]
        return [piece for piece in free_to_come if _can_be_pulled(play, piece, needs_air=needs_air)]

    def use(self, play: ZombicidePlay, survivor: Piece) -> None:
        candidates = self.rescuable(play, survivor)
        teammates, options = play.state.teammates, [Option("yes", "Yes"), Option("no", "No")]
        for piece in candidates:
            name = play.name_of(piece)
            # A teammate moves a Survivor of the player's only with their consent.
            owner = piece.id if survivor.id in teammates and piece.id in play.state.team else ""
            is_certain = len(candidates) == 1 and (not owner or owner in teammates)
            if is_certain or play.choose("rescue", f"Pull {name} out?", options, owner) == "yes":
                text = f"{play.name_of(survivor)} pulls {name} to {survivor.at}"
                changes.move(play, play.party(piece), [self.zone, zone_of(survivor)], text, self.title)


class Taunt(Talent, frozen=True):
    effect: ClassVar[SkillEffect] = "taunt"
    title: ClassVar[str] = "Taunt"
    zone: Space

    def obstacle(self, play: ZombicidePlay, survivor: Piece) -> str | None:
        distance = play.open_ways().distances(zone_of(survivor)).get(self.zone)
        if distance is None or distance > TAUNT_DISTANCE or not play.xenos(self.zone):
            return f"Pick a Zone with Xenos, at most {TAUNT_DISTANCE} away by an open path."
        return None

    def use(self, play: ZombicidePlay, survivor: Piece) -> None:
        text = f"{play.name_of(survivor)} taunts the Xenos in {self.zone}"
        play.tell(Event("note", text, spaces=[self.zone]))
        play.then(activation_of(play.xenos(self.zone), taunter=survivor.id))
