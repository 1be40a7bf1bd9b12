"""A round of combat: the crew's declared actions are carried out together, and the enemy answers."""

from collections.abc import Iterator, Mapping

from flareboard.games.dark_sector.play import SectorPlay
from flareboard.games.dark_sector.rules import support
from flareboard.games.dark_sector.rules.fighting import Fight, RerollToFight, RollToFight, fighter_of
from flareboard.games.dark_sector.rules.health import Harm, TakeFire
from flareboard.games.dark_sector.rules.orders import shoots
from flareboard.games.dark_sector.rules.outcomes import RollOnTable, applying
from flareboard.games.dark_sector.rules.shooting import Shoot, Snipe, rerolls_at_a_risk, targeting_of
from flareboard.games.dark_sector.state import FLANKING, Order
from flareboard.table.steps import AnyStep, Step

ATTACKS = ("shoot", "snipe", "fight")


def steps_of_round(play: SectorPlay, orders: Mapping[str, Order]) -> Iterator[AnyStep]:
    """Every crew die is rolled, and every reroll made, before anyone chooses a result."""
    fighters = {crew: fighter_of(play, play.piece(crew)) for crew in orders if orders[crew].kind == "fight"}
    yield from map(RollToFight, fighters)
    rerolls = [RerollToFight(crew) for crew, fighter in fighters.items() if fighter.rerolls]
    for crew in in_order_of_play(play, orders):
        if crew in fighters and fighters[crew].may_choose:
            yield from rerolls
            rerolls = []
        yield _step_for(crew, orders[crew], from_flank=play.flanker is not None)


def in_order_of_play(play: SectorPlay, orders: Mapping[str, Order]) -> list[str]:
    """Attacks come first, and among them those that leave the player a choice come last.

    A fighter whose hit brings more wounds goes ahead all the same, lest a crewmate take the die to be hit.
    """

    def place(crew: str) -> tuple[bool, ...]:
        member, order = play.piece(crew), orders[crew]
        if order.kind == "fight":
            fighter = fighter_of(play, member)
            return False, not (order.item or fighter.deals_extra_wounds), fighter.may_choose
        if order.kind in ATTACKS and targeting_of(play, member, 1)[0]:
            gun = play.box.items[order.item].gun
            return False, True, gun is not None and rerolls_at_a_risk(play, gun)
        return (order.kind not in ATTACKS,)

    return sorted(orders, key=place)


def is_exposed(play: SectorPlay, order: Order) -> bool:
    """Whether the enemy attacks whoever carries out this order."""
    if play.flanker and play.ruling("flanker") == "safe":
        return False
    if order.kind == "drone":
        return shoots(play, order) and play.ruling("sentry-drone") == "exposed"
    return order.kind in ATTACKS


def _step_for(crew: str, order: Order, *, from_flank: bool) -> AnyStep:
    match order.kind:
        case "shoot":
            return Shoot(crew, order.item, order.dice, from_flank)
        case "snipe":
            return Snipe(crew, order.item)
        case "fight":
            return Fight(crew, order.item, from_flank)
        case "reload":
            return support.Reload(crew, order.item)
        case "trade":
            return support.Trade(crew, order.source, order.item)
        case "drone":
            return support.ActivateDrone(crew, order.advanced)
        case "flank":
            return support.Flank(crew)
        case "cover":
            return support.TakeCover(crew)


class EnemyAttack(Step[SectorPlay], frozen=True):
    """Return fire comes even from a beaten enemy. In close combat only a surviving one strikes."""

    crew: str

    def run(self, play: SectorPlay) -> None:
        enemy = play.enemy
        if not play.combat.close:
            if enemy.ranged_damage:
                play.then(TakeFire(self.crew, enemy.hit_dice, enemy.ranged_damage, "Return fire"))
        elif not play.dice_left:
            return
        elif self.crew not in play.combat.blocking:
            play.then(Harm(self.crew, enemy.close_damage, "the enemy strikes"))
        elif enemy.ignores_blocks:
            play.then(Harm(self.crew, enemy.close_damage, "its blows cannot be blocked"))
        else:
            play.note(f"{play.name_of(play.piece(self.crew))} blocks", "a double")


class EndRound(Step[SectorPlay], frozen=True):
    bonus: bool = False

    def run(self, play: SectorPlay) -> None:
        combat, enemy = play.combat, play.enemy
        combat.declared, combat.rolled, combat.blocking, combat.used_items = {}, {}, [], []
        if self.bonus:
            for member in play.crew:
                member.set_condition(FLANKING, False)
            return
        combat.round += 1
        if play.dice_left:
            play.then(*applying(enemy.after_each_round, play.state.reader, play.chapter_name))
            if enemy.special_roll:
                play.then(RollOnTable(enemy.special_roll, play.state.reader, play.chapter_name))
