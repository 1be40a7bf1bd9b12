"""Single figures about one crewmember, for their row and for the autopilot to weigh."""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from flareboard.games.dark_sector.challenge_odds import attempt_odds
from flareboard.games.dark_sector.components import Challenge
from flareboard.games.dark_sector.faces import hit_chance, worth_choosing
from flareboard.games.dark_sector.play import SectorPlay
from flareboard.games.dark_sector.rules.fighting import blows_for
from flareboard.games.dark_sector.rules.health import after_shield
from flareboard.games.dark_sector.state import Attempt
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
    return float(attempt_odds(play, Attempt(test, play.state.crew[0], list(rollers), so_far)).goal.chance)
