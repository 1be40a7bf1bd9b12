"""Single figures about one crewmember, for their row and for the autopilot to weigh."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from flareboard.games.dark_sector import effects as fx
from flareboard.games.dark_sector.aids.odds.challenges import attempt_odds
from flareboard.games.dark_sector.aids.odds.orders import Round, blows_against, self_harm
from flareboard.games.dark_sector.components import Challenge
from flareboard.games.dark_sector.dice import hit_chance
from flareboard.games.dark_sector.play import SectorPlay
from flareboard.games.dark_sector.rules.combat import is_exposed
from flareboard.games.dark_sector.rules.fighting import fighter_of
from flareboard.games.dark_sector.rules.health import after_shield
from flareboard.games.dark_sector.state import Attempt, Order
from flareboard.table.odds import supposing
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
    """The most HP that the enemy's attack can cost this round."""
    enemy = play.enemy
    damage = enemy.close_damage if play.combat.close else enemy.ranged_damage * enemy.hit_dice
    return after_shield(play, member, damage)


def hp_at_stake(play: SectorPlay, member: Piece, order: Order) -> int:
    """The most that a round with this order can cost: its own dice, the enemy's attack, and its special."""
    if order.kind == "fight" and not play.combat.close:  # From the flank, which closes in.
        play = supposing(play, combat=replace(play.combat, close=True))
    attack = worst_loss(play, member) if is_exposed(play, order) else 0
    return max(self_harm(play, member, order).ways) + attack + _worst_after_round(play, member)


def _worst_after_round(play: SectorPlay, member: Piece) -> int:
    if play.flanker:  # Nothing follows a bonus round.
        return 0
    spared = "others" if member.id == play.state.reader else "you"

    def cost(effect: fx.Effect) -> int:
        match effect:
            case fx.LoseHp() if effect.who != spared:
                return after_shield(play, member, effect.amount)
            case fx.RollHitDice() if effect.who != spared:
                return after_shield(play, member, effect.dice * effect.damage)
        return 0

    enemy = play.enemy
    results = enemy.special_roll.results.values() if enemy.special_roll else []
    rolled = max((sum(map(cost, effects)) for effects in results), default=0)
    return sum(map(cost, enemy.after_each_round)) + rolled


def pass_chance(play: SectorPlay, test: Challenge, rollers: Sequence[str], so_far: int = 0) -> float:
    return float(attempt_odds(play, Attempt(test, play.state.crew[0], list(rollers), so_far)).goal.chance)
