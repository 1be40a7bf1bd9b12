"""The buttons for items and ammo, in the Tracker and in Free hand."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from flareboard.games.dark_sector.actions import tracker_items as items
from flareboard.games.dark_sector.components import Ammo, Gun, Item
from flareboard.games.dark_sector.play import SectorPlay
from flareboard.games.dark_sector.state import POOL
from flareboard.table.state import Held, Piece
from flareboard.table.steps import AnyAction
from flareboard.table.unnamed import UNNAMED
from flareboard.ui.games.dark_sector import geometry
from flareboard.ui.games.dark_sector.cards import crew_art, item_art
from flareboard.ui.games.dark_sector.commands import loot_space, on_board
from flareboard.ui.model.commands import Command, Offer, for_action

_COMMON_AMMO: tuple[Ammo, ...] = ("ballistic", "energy")
_COMMON_CAPACITIES = (2, 3, 4)
_OR_TYPE_IT = "which? For any other, click the figure and type it."


def command_id(holder: str, index: int | None) -> str:
    """An unnamed item has no index."""
    return f"by-hand/{holder}/{index}"


def index_of(holder: Piece, held: Held) -> int:
    return next(index for index, each in enumerate(holder.cards) if each is held)


def _for_each_gun(play: SectorPlay, command: Command, actions: list[items.OnItem]) -> Command:
    legal = [(action, action.held(play).card) for action in actions if action.refusal(play) is None]
    offers = [Offer(action, play.box.items[card].name, art=item_art(play, card)) for action, card in legal]
    return replace(command, offers=offers, prompt="which weapon?")


def fire(play: SectorPlay, member: Piece) -> Command:
    shots: list[items.OnItem] = [
        items.SetAmmo(member.id, index_of(member, held), held.tokens - gun.lowest_fire_rate)
        for held, gun in play.guns(member)
    ]
    refusal = "No ammo is left." if shots else "To count its ammo, click the weapon and say what it is."
    hint = "Spend the ammo of one shot, at the lowest fire rate."
    command = Command(f"{member.id}/fire", "Fire", "icons/shoot", hint=hint, refusal=refusal)
    return _for_each_gun(play, command, shots)


def reload(play: SectorPlay, member: Piece) -> Command:
    loads: list[items.OnItem] = [
        items.ReloadGun(member.id, index_of(member, held)) for held, _ in play.guns(member)
    ]
    hint, refusal = "Add a weapon's reload value to its ammo.", "No weapon takes more ammo."
    command = Command(f"{member.id}/reload", "Reload", "icons/reload", hint=hint, refusal=refusal)
    return _for_each_gun(play, command, loads)


def _giving(play: SectorPlay, holder: str, *, names: bool) -> Iterator[Offer]:
    """The player's own items, plain weapons, and then the printed ones. No stand-in is offered."""

    def known(*sources: str) -> Iterator[Offer]:
        for card, item in play.box.items.items():
            if item.source in sources and item.deck != "implants" and item not in plain:
                yield Offer(items.GiveItem(holder, item, names), item.name, art=item_art(play, card))

    guns = [Gun(ammo=ammo, capacity=ammo_dice) for ammo in _COMMON_AMMO for ammo_dice in _COMMON_CAPACITIES]
    plain = [items.as_told(Item(name="", kind="weapon", gun=gun)) for gun in guns]
    yield from known("yours")
    for gun, item in zip(guns, plain, strict=True):
        label = f"{gun.ammo.title()}, {gun.capacity} ammo"
        yield Offer(items.GiveItem(holder, item, names), label, art=f"die-{gun.ammo}-hit")
    yield from known("printed", "reported")


def new_item(play: SectorPlay, member: Piece) -> Command:
    offers = [Offer(items.GiveItem(member.id), "Leave it unnamed", art="crate")]
    offers += _giving(play, member.id, names=False)
    hint = f"Give {play.name_of(member)} an item, named or not."
    return Command(f"{member.id}/item", "Item", "icons/plus", offers, hint, _OR_TYPE_IT)


def _offer(play: SectorPlay, action: AnyAction) -> Offer | None:
    match action:
        case items.SpendItem():
            return Offer(action, "Use it", art="icons/check")
        case items.ReloadGun():
            return Offer(action, "Reload", art="icons/reload")
        case items.InstallImplant():
            return Offer(action, "Install it", art="icons/upgrade")
        case items.PassItem(taker="") | items.PassUnnamed(taker=""):
            return Offer(action, "Discard it", art="icons/trash")
        case items.PassItem() | items.PassUnnamed():
            taker = play.piece(action.taker)
            return Offer(action, f"Give to {play.name_of(taker)}", art=crew_art(play, taker))
    return None


def _command(play: SectorPlay, actions: Sequence[AnyAction], holder: Piece, held: Held | None) -> Command:
    index = index_of(holder, held) if held else None
    own = [
        action
        for action in actions
        if isinstance(action, items.OnItem | items.PassUnnamed)
        if (action.holder, getattr(action, "index", None)) == (holder.id, index)
    ]
    offers = [offer for action in own if (offer := _offer(play, action))]
    if held is None:
        offers += _giving(play, holder.id, names=True)
    name, art = (play.item(held).name, item_art(play, held.card)) if held else ("Unnamed item", "crate")
    prompt = "what happens to it?" if held else "what is it, or what happens to it?"
    return Command(command_id(holder.id, index), name, art, offers, prompt=prompt, confirms=True, hidden=True)


def item_commands(play: SectorPlay, actions: Sequence[AnyAction]) -> Iterator[Command]:
    for holder in (*play.crew, play.pool):
        yield from (
            _command(play, actions, holder, held) for held in holder.cards if held.card in play.box.items
        )
        if holder.unnamed:
            yield _command(play, actions, holder, None)
    for place, (held, _) in enumerate(geometry.loot(play)):
        named = None if held.card == UNNAMED else held
        yield on_board(replace(_command(play, actions, play.pool, named), id=loot_space(place)))
        for member in play.crew:
            take: AnyAction = items.PassUnnamed(POOL, member.id)
            if named:
                take = items.PassItem(POOL, index_of(play.pool, named), member.id)
            command = Command(
                loot_space(place, member.id), "Take", "", hint=f"{play.name_of(member)} takes it."
            )
            yield on_board(for_action(play, command, take))
