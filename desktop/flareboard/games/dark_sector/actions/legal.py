"""Every decision that is open to the player. Free hand is not among them."""

from collections.abc import Iterator

from flareboard.games.dark_sector.actions.chapters import RollForTest, TurnChapter
from flareboard.games.dark_sector.actions.combat import CloseIn, Declare, ResolveRound
from flareboard.games.dark_sector.actions.items import InstallCybernetic, MoveItem, TakeItems, UseItem
from flareboard.games.dark_sector.play import SectorPlay
from flareboard.games.dark_sector.rules.orders import legal_orders, order_of
from flareboard.table.steps import Action
from flareboard.table.unnamed import naming_actions


def legal_actions(play: SectorPlay) -> list[Action[SectorPlay]]:
    actions = [action for action in dict.fromkeys(_candidates(play)) if action.refusal(play) is None]
    if play.giving_orders:
        for member in play.crew:
            current = order_of(play, member)
            actions += [Declare(member.id, order) for order in legal_orders(play, member) if order != current]
    return actions


def _candidates(play: SectorPlay) -> Iterator[Action[SectorPlay]]:
    yield from (ResolveRound(), CloseIn(), RollForTest(), TakeItems())
    yield from naming_actions(play.pool, *play.crew)
    for member in play.crew:
        yield TurnChapter(member.id)
        yield from (UseItem(member.id, held.card) for held in play.inventory(member))
    if play.state.stage != "between":
        return
    holders = [*play.crew, play.pool]
    for holder in holders:
        for held in play.inventory(holder):
            yield from (MoveItem(held.card, holder.id, target.id) for target in holders)
            yield from (InstallCybernetic(member.id, held.card, holder.id) for member in play.crew)
