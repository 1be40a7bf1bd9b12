"""Which action each crewmember may declare for a round, and what they do if told nothing."""

from collections.abc import Callable, Iterator

from flareboard.games.dark_sector.components import Gun
from flareboard.games.dark_sector.dice import hit_chance
from flareboard.games.dark_sector.play import SectorPlay
from flareboard.games.dark_sector.rules.readiness import taker_of, traded_refusal
from flareboard.games.dark_sector.state import RECHARGING, Order, OrderKind
from flareboard.table.state import Held, Piece

FIGHT, COVER, FLANK = Order("fight"), Order("cover"), Order("flank")
SNIPE_WOUNDS = 3
BONUS_ROUND_ORDERS = ("shoot", "snipe", "fight", "cover")
NO_WAY_BACK = "The crew is in close combat, and there is no going back to range."


def acting_crew(play: SectorPlay) -> list[Piece]:
    return [play.flanker] if play.flanker else play.crew


def conceivable_orders(play: SectorPlay, member: Piece) -> Iterator[Order]:
    """Every order that names things on the table, legal now or not."""
    yield from (FIGHT, COVER, FLANK, Order("drone"), Order("drone", advanced=True))
    yield from _weapon_orders(play, member)
    for holder in [*play.crew, play.pool]:
        if holder is not member:
            yield from (Order("trade", held.card, source=holder.id) for held in play.movable(holder))


def _weapon_orders(play: SectorPlay, member: Piece) -> Iterator[Order]:
    for held, gun in play.guns(member):
        yield Order("reload", held.card)
        if gun.fired_by == "shoot":
            rates = range(gun.highest_fire_rate, gun.lowest_fire_rate - 1, -1)
            yield from (Order("shoot", held.card, dice) for dice in rates)
        else:
            yield Order(gun.fired_by, held.card)


def legal_orders(play: SectorPlay, member: Piece) -> list[Order]:
    orders = dict.fromkeys(conceivable_orders(play, member))
    return [order for order in orders if situation_refusal(play, member, order) is None]


def order_refusal(play: SectorPlay, member: Piece, order: Order) -> str | None:
    if order not in conceivable_orders(play, member):
        return f"{play.name_of(member)} has nothing to do that with."
    return situation_refusal(play, member, order)


def order_of(play: SectorPlay, member: Piece) -> Order:
    """What was declared, for as long as it stays legal; otherwise the plainest attack."""
    declared = play.combat.declared.get(member.id)
    if declared and order_refusal(play, member, declared) is None:
        return declared
    plain = [FIGHT, *_weapon_orders(play, member)]
    legal = [order for order in plain if situation_refusal(play, member, order) is None]
    shots = [order for order in legal if order.kind in ("shoot", "snipe") and likely_wounds(play, order)]
    if shots:
        return max(shots, key=lambda order: _preference(play, order))
    if FIGHT in legal:  # A Punch-Gun is used only if declared.
        return FIGHT
    return next((order for order in legal if order.kind == "reload"), COVER)


def _preference(play: SectorPlay, shot: Order) -> tuple[bool, float]:
    """The likeliest wounds. Until the last chapter, as little as possible of ammo that never comes back."""
    gun, is_last = play.box.items[shot.item].gun, len(play.state.story) >= len(play.mission.chapter_decks)
    if gun and not gun.reload and not is_last:
        return False, -shot.dice
    return True, likely_wounds(play, shot)


def likely_wounds(play: SectorPlay, shot: Order) -> float:
    gun = play.box.items[shot.item].gun
    if gun is None:
        return 0
    per_hit = SNIPE_WOUNDS if shot.kind == "snipe" else play.enemy.wounds_per_hit(gun.ammo) * shot.dice
    return per_hit * hit_chance(play.box.dice[gun.ammo].faces)


def shoots(play: SectorPlay, order: Order) -> bool:
    drone = play.drone_card
    drone_shoots = order.advanced and drone is not None and drone.advanced_shoots
    return drone_shoots or order.kind in ("shoot", "snipe")


def reloadable_copy(play: SectorPlay, member: Piece, card: str) -> tuple[Held, Gun] | None:
    for held, gun in play.guns(member):
        unprimed = gun.fired_by == "snipe" and not held.turned
        if held.card == card and gun.reload and (held.tokens < gun.capacity or unprimed):
            return held, gun
    return None


def situation_refusal(play: SectorPlay, member: Piece, order: Order) -> str | None:
    """Why a conceivable order cannot be given now."""
    if flanker := play.flanker:
        if member is not flanker:
            return f"This is {play.name_of(flanker)}'s bonus round on the flank; the others act after it."
        if order.kind not in BONUS_ROUND_ORDERS:
            return "From the flank you can only attack or stay in cover."
    if order.item and order.kind != "trade" and (reason := traded_refusal(play, member, order.item)):
        return reason
    check = _CHECKS.get(order.kind)
    return check(play, member, order) if check else None


def _ammo_refusal(play: SectorPlay, member: Piece, order: Order) -> str | None:
    held = play.carried(member, order.item)
    if held.tokens >= max(order.dice, 1):
        return None
    name = play.item(held).name
    return f"The {name} has only {held.tokens} ammo left." if held.tokens else f"The {name} is out of ammo."


def _shoot_refusal(play: SectorPlay, member: Piece, order: Order) -> str | None:
    return NO_WAY_BACK if play.combat.close else _ammo_refusal(play, member, order)


def _snipe_refusal(play: SectorPlay, member: Piece, order: Order) -> str | None:
    if reason := _shoot_refusal(play, member, order):
        return reason
    if not play.carried(member, order.item).turned:
        return "It is loaded but not primed: take the Reload action once more."
    return None if member is play.flanker else "You can snipe only from the flank."


def _fight_refusal(play: SectorPlay, member: Piece, order: Order) -> str | None:
    if not play.combat.close and member is not play.flanker:
        return "The crew is still at range. Close in to fight."
    return _ammo_refusal(play, member, order) if order.item else None


def _reload_refusal(play: SectorPlay, member: Piece, order: Order) -> str | None:
    if reloadable_copy(play, member, order.item):
        return None
    item = play.box.items[order.item]
    return f"The {item.name} {'is fully loaded' if item.gun and item.gun.reload else 'cannot be reloaded'}."


def _trade_refusal(play: SectorPlay, member: Piece, order: Order) -> str | None:
    holder = play.piece(order.source)
    theirs = play.combat.declared.get(holder.id)
    if theirs and theirs.kind != "trade" and theirs.item == order.item:
        return f"{play.name_of(holder)} is using the {play.box.items[order.item].name} this round."
    if taker_of(play, holder, order.item) is member:
        return None
    return traded_refusal(play, holder, order.item)


def _flank_refusal(play: SectorPlay, member: Piece, order: Order) -> str | None:
    if play.combat.flank_used:
        return "The crew can flank only once a chapter."
    if play.combat.close and play.ruling("flank-from") == "range":
        return "It is too late to flank: the crew is in close combat."
    return _taken_refusal(play, member, "flank", "is already flanking")


def _drone_refusal(play: SectorPlay, member: Piece, order: Order) -> str | None:
    if play.drone is None or play.drone_card is None:
        return "The crew has no drone."
    if RECHARGING in play.drone.conditions:
        return "The drone is recharging until this combat is over."
    if order.advanced and play.drone_card.advanced is None:
        return f"The {play.drone_card.name} has no Advanced function."
    if shoots(play, order) and play.combat.close:
        return "The drone can shoot only in ranged combat."
    if member.id in play.combat.used_items:
        return f"{play.name_of(member)} has used an item this round, so cannot work the drone."
    return _taken_refusal(play, member, "drone", "is already working the drone")


def _taken_refusal(play: SectorPlay, member: Piece, kind: OrderKind, doing: str) -> str | None:
    for crew, order in play.combat.declared.items():
        if order.kind == kind and crew != member.id:
            return f"{play.name_of(play.piece(crew))} {doing} this round."
    return None


_CHECKS: dict[OrderKind, Callable[[SectorPlay, Piece, Order], str | None]] = {
    "shoot": _shoot_refusal,
    "snipe": _snipe_refusal,
    "fight": _fight_refusal,
    "reload": _reload_refusal,
    "trade": _trade_refusal,
    "flank": _flank_refusal,
    "drone": _drone_refusal,
}


def order_label(play: SectorPlay, order: Order) -> str:
    item = play.box.items[order.item].name if order.item else ""
    match order.kind:
        case "shoot":
            return f"Shoot {item} ×{order.dice}"
        case "fight" | "snipe":
            return f"{order.kind.title()} with {item}" if item else "Fight"
        case "reload":
            gun = play.box.items[order.item].gun
            return f"{'Load or prime' if gun and gun.fired_by == 'snipe' else 'Reload'} {item}"
        case "trade":
            return f"Take {item} from {play.name_of(play.piece(order.source))}"
        case "drone":
            drone = play.drone_card
            return f"Drone: {drone.advanced_name if order.advanced and drone else 'Heal'}"
    return "Flank" if order.kind == "flank" else "Take cover"
