"""What the autopilot does next: use an item, repack, give an order or turn a chapter."""

from collections.abc import Iterator

from flareboard.games.dark_sector import effects as fx
from flareboard.games.dark_sector.actions.chapters import RollForTest, TurnChapter
from flareboard.games.dark_sector.actions.combat import CloseIn, Declare, ResolveRound
from flareboard.games.dark_sector.actions.items import MoveItem, UseItem
from flareboard.games.dark_sector.aids.autopilot.answers import best_answer
from flareboard.games.dark_sector.aids.autopilot.appraisal import item_worth
from flareboard.games.dark_sector.aids.odds.crew import chance_of_being_shot, fight_odds, worst_loss
from flareboard.games.dark_sector.play import SectorPlay
from flareboard.games.dark_sector.rules import orders
from flareboard.games.dark_sector.state import ENEMY, POOL, Order
from flareboard.table.autopilot import Advice, Autopilot
from flareboard.table.questions import Question
from flareboard.table.state import Held, Piece
from flareboard.table.steps import AnyAction
from flareboard.table.unnamed import naming_advice

WORTH_THE_DRONE = 2  # HP missing.
DANGEROUS = 2  # Close damage that is worth a grenade.
OUTCLASSED = 1.6  # How much better a crewmate's prospects must be to leave the fight to them.

Moves = Iterator[Advice[AnyAction]]


class SectorAutopilot(Autopilot[SectorPlay]):
    def advise_actions(self, play: SectorPlay) -> Moves:
        yield from _items_to_use(play)
        if play.state.stage == "test":
            yield Advice(RollForTest(), "Roll for the test", "The story waits on it.")
        elif play.state.stage == "orders":
            yield from _combat_moves(play)
        else:
            yield from naming_advice(play, play.pool)
            yield from _repacking(play)
            reader = max(play.crew, key=play.hp)
            what = f"Let {play.name_of(reader)} turn the next chapter"
            why = "Whoever turns it may be singled out, and nobody has more HP."
            yield Advice(TurnChapter(reader.id), what, why, (reader.id,))

    def advise_answer(self, play: SectorPlay, question: Question) -> Advice[str]:
        return best_answer(play, question)


def _items_to_use(play: SectorPlay) -> Moves:
    for member in play.crew:
        for held in play.inventory(member):
            use, item = UseItem(member.id, held.card), play.item(held)
            if use.refusal(play) is None and (why := _why_timely(play, member, item.when_used[0])):
                yield Advice(use, f"Use {play.name_of(member)}'s {item.name}", why, (member.id,))


def _why_timely(play: SectorPlay, member: Piece, effect: fx.Effect) -> str | None:
    match effect:
        case fx.Heal(amount=amount, who=who) | fx.HealOrCure(amount=amount, who=who):
            patients = [member] if who == "you" else play.crew
            if any(play.full_hp(patient) - play.hp(patient) >= amount for patient in patients):
                return "Someone is hurt enough to need all of its healing."
        case fx.WoundEnemy(wounds=wounds):
            if play.enemy.close_damage >= DANGEROUS and play.dice_left >= wounds:
                return f"This enemy hits for {play.enemy.close_damage}, and no wound is wasted on it."
        case fx.ReloadAll():
            at_range = play.fighting and not play.combat.close
            if at_range and any(not held.tokens for held, _ in play.guns(member)):
                return "A gun is empty, and the crew is still at range."
        case _:
            return "It does some good now, and frees a slot sooner."
    return None


def _repacking(play: SectorPlay) -> Moves:
    """Every swap raises the worth of what the crew carries, so this comes to an end."""

    def worth(held: Held) -> float:
        return item_worth(play.item(held))

    def spare(member: Piece) -> Held | None:
        return min(play.movable(member), key=worth, default=None)

    for member in play.crew:
        if play.free_slots(member) < 0 and (least := spare(member)):
            what = f"Put {play.name_of(member)}'s {play.item(least).name} in the pool"
            why = "There is too much to carry, and it is the least useful."
            yield Advice(MoveItem(least.card, member.id, POOL), what, why, (member.id,))
    for found in sorted(filter(worth, play.movable(play.pool)), key=worth, reverse=True):
        item = play.item(found)
        takers = sorted(play.crew, key=lambda member: len(play.guns(member)) if item.gun else play.hp(member))
        for member in sorted(takers, key=lambda member: play.free_slots(member) < item.slots):
            least = spare(member)
            freed = play.item(least).slots if least and worth(least) < worth(found) else 0
            if play.free_slots(member) + freed >= item.slots:
                what = f"Give {play.name_of(member)} the {item.name}"
                why = _why_taken(play, member, found, least)
                yield Advice(MoveItem(found.card, POOL, member.id), what, why, (member.id,))


def _why_taken(play: SectorPlay, member: Piece, found: Held, least: Held | None) -> str:
    if least and play.free_slots(member) < play.item(found).slots:
        return f"It is worth more than their {play.item(least).name}."
    return f"Of those with room, nobody has {'fewer guns' if play.item(found).gun else 'less HP'}."


def _combat_moves(play: SectorPlay) -> Moves:
    if not play.flanker:
        if not play.combat.close and not _range_pays(play):
            yield _closing_in(play)
        for member in sorted(play.crew, key=play.hp):
            if member.id not in play.combat.declared:
                yield from _support_orders(play, member)
    yield from _punches(play)
    if ResolveRound().refusal(play) is None:
        yield Advice(ResolveRound(), "Resolve the round", "No change of orders looks better.", (ENEMY,))
    elif play.combat.close:
        for member in sorted(play.crew, key=play.hp, reverse=True):
            yield _declaring(play, member, orders.FIGHT, f"Someone must, and they have {play.hp(member)} HP.")
    else:
        yield _closing_in(play)


def _punches(play: SectorPlay) -> Moves:
    for member in orders.acting_crew(play):
        if member.id not in play.combat.declared and orders.order_of(play, member) == orders.FIGHT:
            for order in orders.legal_orders(play, member):
                if order.kind == "fight" and order.item:
                    yield _declaring(play, member, order, "It is loaded, and a hit may then wound twice.")


def _closing_in(play: SectorPlay) -> Advice[AnyAction]:
    shooting = any(orders.order_of(play, member).kind == "shoot" for member in play.crew)
    why = "Each wound should cost less HP up close than at range." if shooting else "Nobody is shooting."
    return Advice(CloseIn(), "Close in", why, (ENEMY,))


def _declaring(play: SectorPlay, member: Piece, order: Order, why: str) -> Advice[AnyAction]:
    what = f"{orders.order_label(play, order)} ({play.name_of(member)})"
    return Advice(Declare(member.id, order), what, why, (member.id,))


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


def _support_orders(play: SectorPlay, member: Piece) -> Moves:
    """Whatever is better than the default order, provided that a crewmate keeps attacking."""
    planned = {other.id: orders.order_of(play, other) for other in play.crew}
    mine = planned.pop(member.id)
    if any(order.kind in ("shoot", "fight") for order in planned.values()):
        legal = orders.legal_orders(play, member)
        for order, why in _better_orders(play, member, mine):
            if order in legal and order != mine:
                yield _declaring(play, member, order, why)


def _better_orders(play: SectorPlay, member: Piece, default: Order) -> Iterator[tuple[Order, str]]:
    if (missing := play.full_hp(member) - play.hp(member)) >= WORTH_THE_DRONE:
        why = f"They are {missing} HP down, and a crewmate keeps attacking."
        if _drone_regenerates(play):
            yield Order("drone", advanced=True), why
        yield Order("drone"), why
    if default.kind == "shoot":
        yield orders.FLANK, "It earns a bonus round, while a crewmate keeps attacking."
    if why_not := _why_hang_back(play, member):
        yield orders.COVER, why_not


def _drone_regenerates(play: SectorPlay) -> bool:
    table = play.drone_card.advanced if play.drone_card else None
    results = table.results.values() if table else []
    return any(isinstance(effect, fx.Heal) for effects in results for effect in effects)


def _why_hang_back(play: SectorPlay, member: Piece) -> str | None:
    healthiest = max(play.crew, key=play.hp)
    if member is not healthiest and play.hp(member) <= worst_loss(play, member):
        return f"At {play.hp(member)} HP, attacking could be fatal."
    if not play.combat.close or play.enemy.after_each_round or play.enemy.special_roll:
        return None

    def promise(fighter: Piece) -> float:
        return fight_odds(play, fighter).wounds * play.hp(fighter)

    best = max(play.crew, key=promise)
    if promise(member) * OUTCLASSED < promise(best):
        return f"{play.name_of(best)} is far better placed for this fight, by dice and HP."
    return None
