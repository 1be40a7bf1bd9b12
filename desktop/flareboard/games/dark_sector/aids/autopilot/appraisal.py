"""The autopilot's rough prices for items, effects and choices, all in HP."""

from collections.abc import Sequence
from statistics import fmean

from flareboard.games.dark_sector import effects as fx
from flareboard.games.dark_sector.aids.odds.crew import pass_chance
from flareboard.games.dark_sector.components import Challenge, Choice, Item
from flareboard.games.dark_sector.play import SectorPlay

ITEM = 1.5
ABILITY = 3.0
MINOR_ABILITY = 1.0
MINOR_ABILITIES = ("reroll-tech-die", "reroll-rift-die", "reroll-in-tests", "swap-double-in-tests")
LOSS_PER_DIE_AND_DAMAGE = 0.6
FLAT_PRICES: dict[type[fx.BaseEffect], float] = {
    fx.DiscardItem: -ITEM,
    fx.LoseAmmo: -1,
    fx.Mutate: -1,
    fx.DrawIntoInventory: ITEM,
    fx.FindArtefact: ABILITY,
    fx.RollRiftDie: -1.5,
    fx.ForceCloseCombat: -1.5,
    fx.DrainDrone: -1,
}


def item_worth(item: Item) -> float:
    if item.kind == "implant":
        return 0
    worth = sum(MINOR_ABILITY if ability in MINOR_ABILITIES else ABILITY for ability in item.abilities)
    if item.gun:
        worth += 1 + item.gun.capacity / 2 if item.gun.fired_by == "shoot" else 1
    for effect in item.when_used:
        worth += item.uses * (effect.amount + 1 if isinstance(effect, fx.Heal) else ITEM)
    return worth


def _effect_worth(play: SectorPlay, effect: fx.Effect) -> float:
    per_die = LOSS_PER_DIE_AND_DAMAGE * play.enemy.close_damage
    match effect:
        case fx.LoseHp(amount=amount):
            return -amount
        case fx.Heal(amount=amount) | fx.HealOrCure(amount=amount):
            return min(amount, max(play.full_hp(member) - play.hp(member) for member in play.crew))
        case fx.RollHitDice(dice=dice, damage=damage):
            return -dice * damage / 2
        case fx.FindItems(items=items) | fx.Replicate(items=items):
            return items * ITEM
        case fx.WoundEnemy(wounds=wounds):
            return wounds * per_die
        case fx.ReinforceEnemy(dice=dice):
            return -dice * per_die
        case fx.AvoidCombat():
            return play.dice_left * per_die - play.enemy.reward_items * ITEM
    return FLAT_PRICES.get(type(effect), 0)


def effects_worth(play: SectorPlay, effects: Sequence[fx.Effect]) -> float:
    def targets(effect: fx.Effect) -> int:
        return len(play.crew) if isinstance(effect, fx.CrewEffect) and effect.who == "everyone" else 1

    return sum(_effect_worth(play, effect) * targets(effect) for effect in effects)


def _test_worth(play: SectorPlay, test: Challenge) -> float:
    def worth(rollers: list[str]) -> float:
        chance = pass_chance(play, test, rollers * test.rolls)
        passed, failed = effects_worth(play, test.if_passed), effects_worth(play, test.if_failed)
        return chance * passed + (1 - chance) * failed

    crew = play.state.crew
    if test.who in ("you", "together"):
        return worth(crew if test.who == "together" else [play.state.reader])
    each = [worth([member]) for member in crew]
    return max(each) if test.who == "anyone" else sum(each)


def choice_worth(play: SectorPlay, choice: Choice) -> float:
    worth = effects_worth(play, choice.effects) - ITEM * choice.costs_an_item
    if table := choice.roll:
        faces = play.box.dice[table.die].faces
        worth += fmean(effects_worth(play, table.results.get(face, [])) for face in faces)
    return worth + (_test_worth(play, choice.test) if choice.test else 0)
