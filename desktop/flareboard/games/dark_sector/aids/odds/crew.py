"""Single figures about one crewmember, for their row and for the autopilot to weigh."""

from collections.abc import Sequence
from typing import NamedTuple

from flareboard.games.dark_sector.aids.odds.challenges import attempt_odds
from flareboard.games.dark_sector.aids.odds.orders import Round, blows_against
from flareboard.games.dark_sector.components import Challenge
from flareboard.games.dark_sector.dice import hit_chance
from flareboard.games.dark_sector.play import SectorPlay
from flareboard.games.dark_sector.rules.fighting import fighter_of
from flareboard.games.dark_sector.rules.health import after_shield
from flareboard.games.dark_sector.state import Attempt
from flareboard.table.state import Piece


class FightOdds(NamedTuple):
    hit: float
    block: float
    wounds: float


def fight_odds(play: SectorPlay, member: Piece) -> FightOdds:
    """For one Fight action against the row as it stands, with the stronger result kept from a reroll."""
    blows = blows_against(fighter_of(play, member), Round(tuple(play.row.values())))
    block = 0 if play.enemy.ignores_blocks else blows.chance(lambda blow: blow.blocks)
    wounds = sum(blow.wounds * chance for blow, chance in blows.chances().items())
    return FightOdds(float(blows.chance(lambda blow: blow.removes)), float(block), float(wounds))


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
