"""An attack as it stands before the roll, and what each number of hits would do. The odds share it."""

from collections.abc import Sequence
from typing import NamedTuple

from flareboard.games.zombicide.play import ZombicidePlay, zone_of
from flareboard.games.zombicide.rules import combat
from flareboard.games.zombicide.rules.weapons import Armament, in_line_of_fire, targets_in
from flareboard.table.events import Verdict
from flareboard.table.state import Piece, Space


class Volley(NamedTuple):
    armament: Armament
    targets: list[combat.Target]
    free_choice: bool
    bystanders: list[Piece]
    fewest_dice: int  # Without Full auto.
    dice: int
    mark: combat.Target | None = None  # The Xeno that it is concentrated on.

    @property
    def is_expert(self) -> bool:
        return self.mark is not None and self.armament.is_expert(self.dice)

    @property
    def damage(self) -> int:
        return self.armament.damage + self.is_expert

    @property
    def endangered(self) -> list[Piece]:
        return [] if self.is_expert else self.bystanders

    @property
    def marks(self) -> list[combat.Target]:
        """Those that it may be concentrated on, the toughest first."""
        return combat.toughest_first(self.targets, free_choice=self.free_choice)

    @property
    def hits_to_kill(self) -> int:
        return -(-self.mark.toughness // self.damage) if self.mark else 1

    @property
    def useful_hits(self) -> int:
        """No re-roll is offered from this many on."""
        if self.endangered:
            return self.dice
        return min(self.dice, self.hits_to_kill if self.mark else len(self.fallen(len(self.targets))))

    def fallen(self, hits: int) -> list[combat.Target]:
        """Before Reaper, and with the most dangerous taken first."""
        if self.mark:
            return [self.mark] if combat.concentration_kills(self.mark, hits, self.damage) else []
        return combat.kills(self.targets, hits, self.damage, free_choice=self.free_choice)

    def judge(self, faces: Sequence[int], earlier: Sequence[int] = ()) -> list[Verdict]:
        """Hits that kill nothing are blocked, and misses that become Friendly Fire do harm."""
        needed = self.armament.needed
        hit: Verdict = "hit" if self.fallen(combat.count_hits([*earlier, *faces], needed)) else "blocked"
        miss: Verdict = "harm" if self.endangered else "miss"
        return [hit if combat.count_hits([face], needed) else miss for face in faces]


def volley_at(play: ZombicidePlay, armament: Armament, zone: Space, extra_dice: int) -> Volley:
    """With all the dice that it may roll, and not concentrated."""
    targets = targets_in(play, zone, zone_of(armament.bearer))
    dice = armament.dice + extra_dice
    most = dice + armament.dice_for_numbers(len(targets))
    bystanders = in_line_of_fire(play, armament, zone)
    return Volley(armament, targets, armament.picks_targets(zone), bystanders, dice, most)


def reapable(
    armament: Armament, fallen: Sequence[combat.Target], standing: Sequence[combat.Target]
) -> list[combat.Target]:
    """Those of which Reaper takes one more."""
    if not armament.skills.has("reaper", *armament.scopes):
        return []
    kinds = [target.kind for target in fallen]
    return [target for target in standing if target.kind in kinds and target not in fallen]
