"""What an attack is likely to do, before any re-roll."""

from typing import NamedTuple

from flareboard.games.zombicide.actions.fighting import escalation_dice
from flareboard.games.zombicide.combat import concentration_kills, hit_chances, kills, toughest_first
from flareboard.games.zombicide.play import ZombicidePlay, zone_of
from flareboard.games.zombicide.weapons import Armament, in_line_of_fire, targets_in
from flareboard.table.state import Piece, Space


class Odds(NamedTuple):
    dice: int
    any_kill: float
    kills: float
    endangered: list[Piece]
    toughest: str = ""  # The name of the Xeno that it would be concentrated on.
    shield: str = ""  # Why no roll can kill anything.


def odds(play: ZombicidePlay, armament: Armament, zone: Space, *, concentrated: bool) -> Odds:
    targets = targets_in(play, zone, zone_of(armament.bearer))
    if armament.weapon.blast != "none" or not targets:
        return Odds(0, bool(targets), len(targets), play.people(zone))
    dice = armament.dice + escalation_dice(play, armament) + armament.dice_for_numbers(len(targets))
    free_choice, damage = armament.picks_targets(zone), armament.damage
    first = toughest_first(targets, free_choice=free_choice)[0]
    endangered = in_line_of_fire(play, armament, zone)
    if concentrated and armament.is_expert(dice):
        damage, endangered = damage + 1, []
    if concentrated:
        fallen = [int(concentration_kills(first, hits, damage)) for hits in range(dice + 1)]
    else:
        most = len(kills(targets, dice, damage, free_choice=free_choice))
        fallen = [min(hits, most) for hits in range(dice + 1)]
    outcomes = list(zip(hit_chances(dice, armament.needed), fallen, strict=True))
    any_kill = sum(chance for chance, number in outcomes if number)
    mean_kills = sum(chance * number for chance, number in outcomes)
    shield = "" if any_kill else f"The {first.kind.name} needs Damage {first.toughness}."
    return Odds(dice, any_kill, mean_kills, endangered, first.kind.name, shield)
