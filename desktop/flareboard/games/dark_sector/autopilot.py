"""A careful player, who sees only what is on the table."""

from flareboard.games.dark_sector import effects as fx
from flareboard.games.dark_sector.appraisal import choice_worth, item_worth
from flareboard.games.dark_sector.odds import chance_of_being_shot, fight_odds, worst_loss
from flareboard.games.dark_sector.play import SectorPlay
from flareboard.games.dark_sector.rules import orders
from flareboard.games.dark_sector.rules.challenges import RollForTest
from flareboard.games.dark_sector.rules.chapters import TurnChapter
from flareboard.games.dark_sector.rules.combat import CloseIn, Declare, ResolveRound
from flareboard.games.dark_sector.rules.items import MoveItem, UseItem
from flareboard.games.dark_sector.state import POOL, Order
from flareboard.table.questions import Question
from flareboard.table.state import Held, Piece
from flareboard.table.steps import AnyAction

WORTH_THE_DRONE = 2  # HP missing.
DANGEROUS = 2  # Close damage that is worth a grenade.
OUTCLASSED = 1.6  # How much better a crewmate's prospects must be to leave the fight to them.
ROLLS_TO_KEEP = ("large", "small", "safe", "disruption", "success")


class Autopilot:
    def act(self, play: SectorPlay) -> AnyAction:
        if use := _item_to_use(play):
            return use
        if play.state.stage == "test":
            return RollForTest()
        if play.state.stage == "orders":
            return _combat_move(play)
        return _repacking(play) or TurnChapter(max(play.crew, key=play.hp).id)

    def answer(self, play: SectorPlay, question: Question) -> str:
        """The rules list the most promising option first, except where that takes judgement."""
        options = [option.id for option in question.options]
        if question.topic == "choice" and (chapter := play.chapter):
            return max(options, key=lambda number: choice_worth(play, chapter.choices[int(number)]))
        if question.topic in ("give-up", "replicate"):
            best = min if question.topic == "give-up" else max
            return best(options, key=lambda card: item_worth(play.box.items[card]))
        if question.topic.removeprefix("reroll-") in ROLLS_TO_KEEP:
            return "no"
        return options[0]


def _item_to_use(play: SectorPlay) -> UseItem | None:
    for member in play.crew:
        for held in play.inventory(member):
            use = UseItem(member.id, held.card)
            if use.refusal(play) is None and _is_timely(play, member, play.item(held).when_used[0]):
                return use
    return None


def _is_timely(play: SectorPlay, member: Piece, effect: fx.Effect) -> bool:
    match effect:
        case fx.Heal(amount=amount, who=who) | fx.HealOrCure(amount=amount, who=who):
            patients = [member] if who == "you" else play.crew
            return any(play.full_hp(patient) - play.hp(patient) >= amount for patient in patients)
        case fx.WoundEnemy(wounds=wounds):
            return play.enemy.close_damage >= DANGEROUS and play.dice_left >= wounds
        case fx.ReloadAll():
            at_range = play.fighting and not play.combat.close
            return at_range and any(not held.tokens for held, _ in play.guns(member))
    return True


def _repacking(play: SectorPlay) -> MoveItem | None:
    """Every swap raises the worth of what the crew carries, so this comes to an end."""

    def worth(held: Held) -> float:
        return item_worth(play.item(held))

    def spare(member: Piece) -> Held | None:
        return min(play.movable(member), key=worth, default=None)

    for member in play.crew:
        if play.free_slots(member) < 0 and (least := spare(member)):
            return MoveItem(least.card, member.id, POOL)
    for found in sorted(filter(worth, play.movable(play.pool)), key=worth, reverse=True):
        item = play.item(found)
        takers = sorted(play.crew, key=lambda member: len(play.guns(member)) if item.gun else play.hp(member))
        for member in sorted(takers, key=lambda member: play.free_slots(member) < item.slots):
            least = spare(member)
            freed = play.item(least).slots if least and worth(least) < worth(found) else 0
            if play.free_slots(member) + freed >= item.slots:
                return MoveItem(found.card, POOL, member.id)
    return None


def _combat_move(play: SectorPlay) -> AnyAction:
    if not play.flanker:
        if not play.combat.close and not _range_pays(play):
            return CloseIn()
        for member in sorted(play.crew, key=play.hp):
            if member.id not in play.combat.declared and (order := _support_order(play, member)):
                return Declare(member.id, order)
    if ResolveRound().refusal(play) is None:
        return ResolveRound()
    return Declare(max(play.crew, key=play.hp).id, orders.FIGHT) if play.combat.close else CloseIn()


def _range_pays(play: SectorPlay) -> bool:
    """Whether a wound costs fewer HP at range than it would in close combat."""
    shots = [
        (member, order) for member in play.crew if (order := orders.order_of(play, member)).kind == "shoot"
    ]
    if not shots:
        return False
    dealt = sum(orders.likely_wounds(play, order) for _, order in shots)
    taken = sum(chance_of_being_shot(play, member) * worst_loss(play, member) for member, _ in shots)
    fights = [fight_odds(play, member) for member in play.crew]
    dealt_close = sum(odds.wounds for odds in fights)
    taken_close = sum(1 - odds.block for odds in fights) * play.enemy.close_damage
    return taken * dealt_close <= taken_close * dealt


def _support_order(play: SectorPlay, member: Piece) -> Order | None:
    """Something better than the default order, provided that a crewmate keeps attacking."""
    planned = {other.id: orders.order_of(play, other) for other in play.crew}
    mine = planned.pop(member.id)
    if not any(order.kind in ("shoot", "fight") for order in planned.values()):
        return None
    wishes = []
    if play.full_hp(member) - play.hp(member) >= WORTH_THE_DRONE:
        wishes += [Order("drone", advanced=True)] if _drone_regenerates(play) else []
        wishes.append(Order("drone"))
    if mine.kind == "shoot":
        wishes.append(orders.FLANK)
    if _should_hang_back(play, member):
        wishes.append(orders.COVER)
    legal = orders.legal_orders(play, member)
    return next((order for order in wishes if order in legal and order != mine), None)


def _drone_regenerates(play: SectorPlay) -> bool:
    table = play.drone_card.advanced if play.drone_card else None
    results = table.results.values() if table else []
    return any(isinstance(effect, fx.Heal) for effects in results for effect in effects)


def _should_hang_back(play: SectorPlay, member: Piece) -> bool:
    healthiest = max(play.crew, key=play.hp)
    if member is not healthiest and play.hp(member) <= worst_loss(play, member):
        return True
    if not play.combat.close or play.enemy.after_each_round or play.enemy.special_roll:
        return False

    def promise(fighter: Piece) -> float:
        return fight_odds(play, fighter).wounds * play.hp(fighter)

    return promise(member) * OUTCLASSED < max(map(promise, play.crew))
