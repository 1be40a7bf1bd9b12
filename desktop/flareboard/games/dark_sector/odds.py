"""What the dice are likely to do, for the player to see and the autopilot to weigh."""

from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from flareboard.games.dark_sector.components import Challenge
from flareboard.games.dark_sector.faces import hit_chance, worth_choosing
from flareboard.games.dark_sector.play import SectorPlay
from flareboard.games.dark_sector.rules.challenges import face_worth
from flareboard.games.dark_sector.rules.fighting import blows_for
from flareboard.games.dark_sector.rules.health import after_shield
from flareboard.table.state import Piece


class FightOdds(NamedTuple):
    hit: float
    block: float
    wounds: float


def fight_odds(play: SectorPlay, member: Piece) -> FightOdds:
    """For one Fight action against the row as it stands, with the stronger result kept from a reroll."""
    rolls = [worth_choosing(list(blows_for(play, member, face)))[0] for face in play.faces_of(member)]
    if "reroll-in-close-combat" in play.abilities(member):
        rolls = [worth_choosing([first, second])[0] for first in rolls for second in rolls]
    block = 0 if play.enemy.ignores_blocks else fmean(blow.blocks for blow in rolls)
    return FightOdds(fmean(blow.removes > 0 for blow in rolls), block, fmean(blow.wounds for blow in rolls))


def chance_of_being_shot(play: SectorPlay, member: Piece) -> float:
    """For each hit die."""
    chance = hit_chance(play.box.dice["hit"].faces) if play.enemy.ranged_damage else 0
    return chance**2 if "reroll-hit-dice" in play.abilities(member) else chance


def worst_loss(play: SectorPlay, member: Piece) -> int:
    """The most HP that attacking this round can cost."""
    enemy = play.enemy
    damage = enemy.close_damage if play.combat.close else enemy.ranged_damage * enemy.hit_dice
    return after_shield(play, member, damage)


def pass_chance(play: SectorPlay, test: Challenge, rollers: Sequence[str], so_far: int = 0) -> float:
    """The chance of passing with these rolls, leaving a once-a-chapter reroll out."""
    chances = {so_far: 1.0}
    for crew in rollers:
        member = play.piece(crew)
        worths = [face_worth(play, member, face, test.needs) for face in play.faces_of(member)]
        after: dict[int, float] = defaultdict(float)
        for total, chance in chances.items():
            for worth in worths:
                after[total + worth] += chance / len(worths)
        chances = after
    return sum(chance for total, chance in chances.items() if total >= test.successes)
