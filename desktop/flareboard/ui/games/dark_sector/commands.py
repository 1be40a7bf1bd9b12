"""The legal actions as buttons: in the bar, in each crewmember's row and on the items."""

from collections.abc import Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from flareboard.games.dark_sector.actions.chapters import RollForTest, TurnChapter
from flareboard.games.dark_sector.actions.combat import CloseIn, Declare, ResolveRound
from flareboard.games.dark_sector.actions.items import InstallCybernetic, MoveItem, TakeItems, UseItem
from flareboard.games.dark_sector.play import SectorPlay
from flareboard.games.dark_sector.rules import orders
from flareboard.games.dark_sector.state import POOL, Order, OrderKind
from flareboard.table.state import Piece, Space
from flareboard.table.steps import AnyAction
from flareboard.table.unnamed import UNNAMED, NameCard
from flareboard.ui.games.dark_sector import geometry
from flareboard.ui.games.dark_sector.cards import crew_art, item_art
from flareboard.ui.games.dark_sector.hand_offers import result_offers
from flareboard.ui.model.commands import Command, Offer, for_action
from flareboard.ui.model.unnamed_cards import naming_commands

ORDER_BUTTONS: dict[OrderKind, tuple[str, str, str]] = {
    "shoot": ("Shoot", "icons/shoot", "Roll ammo dice. The enemy shoots back."),
    "fight": ("Fight", "icons/melee", "Roll your crew die. The enemy strikes, unless you roll a double."),
    "reload": ("Reload", "icons/reload", "Add ammo to one weapon, or prime a loaded sniper's weapon."),
    "trade": ("Trade", "icons/trade", "Take one item from a crewmate or the item pool."),
    "cover": ("Cover", "icons/shield", "Sit the round out, unharmed."),
    "flank": ("Flank", "icons/move", "Once a chapter: act in a bonus round, for an extra wound."),
    "drone": ("Drone", "icons/overclock", "Use the drone's Basic or Advanced function."),
}
NOTHING_FOR_IT = {
    "shoot": "no ranged weapon",
    "reload": "no weapon that takes ammo",
    "trade": "nothing to take",
}
TURNING_HINT = '{} turns the next chapter, and is the "you" that it speaks of.'
CLOSING_HINT = "Begin close combat. There is no going back to range."

Rows = dict[str, list[Command]]  # The buttons in each crewmember's row.


def loot_space(index: int, crew: str = "") -> Space:
    return f"loot/{index}/{crew}"


def item_command_id(holder: str, card: str) -> str:
    return f"item/{holder}/{card}"


def button_for(order: Order) -> OrderKind:
    return "shoot" if order.kind == "snipe" else order.kind


def on_board(command: Command) -> Command:
    return replace(command, button=command.id, hidden=True)


def rows_of(play: SectorPlay) -> Rows:
    return {member.id: _row_commands(play, member) for member in play.crew}


def _row_commands(play: SectorPlay, member: Piece) -> list[Command]:
    if play.state.outcome:
        return []
    if play.fighting:
        current = orders.order_of(play, member)
        wishes: dict[OrderKind, list[Order]] = {kind: [] for kind in ORDER_BUTTONS}
        for order in orders.conceivable_orders(play, member):
            wishes[button_for(order)].append(order)
        return [_order_command(play, member, *wish, current) for wish in wishes.items()]
    if play.state.stage == "between":
        hint = TURNING_HINT.format(play.name_of(member))
        command = Command(f"{member.id}/turn", "Turn the next chapter", "icons/cards", hint=hint)
        return [on_board(for_action(play, command, TurnChapter(member.id)))]
    if play.state.stage == "test" and play.state.attempts[0].rollers[0] == member.id:
        command = Command(f"{member.id}/roll", "Roll the crew die", "icons/dice")
        return [on_board(for_action(play, command, RollForTest()))]
    return []


def _order_command(
    play: SectorPlay, member: Piece, kind: OrderKind, wished: list[Order], current: Order
) -> Command:
    label, art, hint = ORDER_BUTTONS[kind]
    space = f"{member.id}/{kind}"
    button = partial(Command, space, art=art, button=space, hidden=True)
    if kind == "fight" and not play.combat.close and not play.flanker:
        return for_action(play, button("Close in", hint=CLOSING_HINT), CloseIn())
    if not play.giving_orders:
        return button(label, hint=hint, refusal="The round is under way.")
    refusals = {order: orders.situation_refusal(play, member, order) for order in wished if order != current}
    offers = [_order_offer(play, member, order) for order, refusal in refusals.items() if refusal is None]
    if current in wished:
        declared = Declare(member.id, current)
        in_force = None if orders.order_refusal(play, member, current) else declared
        refusal = declared.refusal(play) or ""
        return button(label, offers=offers, hint=hint, refusal=refusal, in_force=in_force)
    lacking = f"{play.name_of(member)} has {NOTHING_FOR_IT.get(kind)}."
    refusal = next(filter(None, refusals.values()), lacking)
    return button(label, offers=offers, hint=hint, refusal=refusal)


def _order_offer(play: SectorPlay, member: Piece, order: Order) -> Offer:
    art = item_art(play, order.item) if order.item else ORDER_BUTTONS[button_for(order)][1]
    return Offer(Declare(member.id, order), orders.order_label(play, order), art=art)


def _item_offer(play: SectorPlay, action: AnyAction, *, named: bool) -> Offer | None:
    """`named` puts the item in the label, for a list of several."""
    match action:
        case UseItem(crew=crew):
            label, art = f"{play.name_of(play.piece(crew))} uses it", "icons/check"
        case InstallCybernetic(crew=crew):
            label, art = f"Install in {play.name_of(play.piece(crew))} (1 HP)", "icons/upgrade"
        case MoveItem(target=target) if target != POOL:
            label, art = f"Give to {play.name_of(play.piece(target))}", crew_art(play, play.piece(target))
        case MoveItem():
            label, art = "Put in the item pool", "icons/box"
        case _:
            return None
    item = play.box.items[action.item]
    if named:
        return Offer(action, f"{item.name}: {label}", art=item_art(play, action.item), hint=item.text)
    return Offer(action, label, art=art)


def _item_offers(play: SectorPlay, actions: Sequence[AnyAction], *, named: bool) -> list[Offer]:
    return [offer for action in actions if (offer := _item_offer(play, action, named=named))]


def _item_command(play: SectorPlay, legal: Sequence[AnyAction], holder: Piece, card: str) -> Command:
    actions = [
        action
        for action in legal
        if action == UseItem(holder.id, card)
        or (
            isinstance(action, MoveItem | InstallCybernetic)
            and (action.source, action.item) == (holder.id, card)
        )
    ]
    item, usable = play.box.items[card], holder.id != POOL and play.box.items[card].when_used
    refusal = (UseItem(holder.id, card) if usable else MoveItem(card, holder.id, POOL)).refusal(play)
    offers = _item_offers(play, sorted(actions, key=lambda action: isinstance(action, MoveItem)), named=False)
    command = Command(item_command_id(holder.id, card), item.name, item_art(play, card), offers, hidden=True)
    return replace(command, prompt="what happens to it?", refusal=refusal or "")


def _item_commands(play: SectorPlay, legal: Sequence[AnyAction]) -> Iterator[Command]:
    for holder in [*play.crew, play.pool]:
        yield from (_item_command(play, legal, holder, held.card) for held in play.inventory(holder))
    for index, (held, _) in enumerate(geometry.loot(play)):
        if held.card == UNNAMED:
            naming = Command(loot_space(index), "Name it", "", hint="Say what this item is, to take it.")
            yield on_board(for_action(play, naming, NameCard(POOL, held.deck)))
            continue
        yield on_board(replace(_item_command(play, legal, play.pool, held.card), id=loot_space(index)))
        for member in play.crew:
            yield on_board(_loot_command(play, loot_space(index, member.id), held.card, member))


def _loot_command(play: SectorPlay, space: Space, card: str, member: Piece) -> Command:
    item, name = play.box.items[card], play.name_of(member)
    if item.kind == "implant":
        command = Command(space, "Install", "", hint=f"{name} loses 1 HP and their implant to install this.")
        return for_action(play, command, InstallCybernetic(member.id, card, POOL))
    hint = f"{name} takes the {item.name} (free slots: {max(0, play.free_slots(member))})."
    return for_action(play, Command(space, "Take", "", hint=hint), MoveItem(card, POOL, member.id))


def _between_chapters(play: SectorPlay, selected: Piece) -> Iterator[Command]:
    hint = "Share out all that fits. Whatever stays in the pool is lost when the next chapter is turned."
    take = for_action(
        play, Command("take", "Take the items", "icons/hand", hint=hint, primary=True), TakeItems()
    )
    for member in play.crew:
        leads = member is selected and not take.offers
        label, art = f"{play.name_of(member)} turns", crew_art(play, member)
        hint = TURNING_HINT.format(play.name_of(member))
        command = Command("turn" if leads else f"turn-{member.id}", label, art, hint=hint, primary=leads)
        yield for_action(play, command, TurnChapter(member.id))
    if take.offers:
        yield take


def _in_combat(play: SectorPlay, legal: Sequence[AnyAction]) -> Iterator[Command]:
    for member in orders.acting_crew(play):
        mine = [action for action in legal if isinstance(action, Declare) and action.crew == member.id]
        offers = [_order_offer(play, member, action.order) for action in mine]
        label, hint = f"{play.name_of(member)}'s action", "Declare another action for this round."
        yield Command(f"orders-{member.id}", label, crew_art(play, member), offers, hint)
    hint = "Everyone carries out the action that is lit in their row."
    resolve = for_action(play, Command("resolve", "Resolve round", "icons/dice", hint=hint), ResolveRound())
    must_close = not resolve.offers and not play.combat.close
    if not play.combat.close:
        close_in = Command("close-in", "Close in", "icons/melee", hint=CLOSING_HINT, primary=must_close)
        yield for_action(play, close_in, CloseIn())
    yield replace(resolve, primary=not must_close)


def commands(play: SectorPlay, legal: Sequence[AnyAction], selected: Piece, rows: Rows) -> list[Command]:
    found: list[Command] = []
    if any(not action.any_time for action in legal):
        found += _next_steps(play, legal, selected)
    if uses := [action for action in legal if isinstance(action, UseItem)]:
        first, offers = play.box.items[uses[0].item], _item_offers(play, uses, named=True)
        label, hint = ("Use an item", "") if len(uses) > 1 else (f"Use {first.name}", first.text)
        found.append(Command("use", label, offers[0].art, offers, hint))
    found += [command for row in rows.values() for command in row]
    return [*found, *naming_commands(play, legal), *_item_commands(play, legal)]


def _next_steps(play: SectorPlay, legal: Sequence[AnyAction], selected: Piece) -> Iterator[Command]:
    if play.state.stage == "between":
        yield from _between_chapters(play, selected)
        moves = [action for action in legal if isinstance(action, MoveItem | InstallCybernetic)]
        offers = _item_offers(play, moves, named=True)
        yield Command("move", "Move an item", "icons/trade", offers, refusal="The crew has no items.")
    elif play.state.stage == "test":
        yield for_action(play, Command("roll", "Roll", "icons/dice", primary=True), RollForTest())
    else:
        yield from _in_combat(play, legal)
    if play.state.settings.real_cards:
        hint = f"Do what the real card says, for {play.name_of(selected)}. Click a figure to pick another."
        yield Command("result", "Apply a result", "icons/hand", result_offers(play, selected), hint)
