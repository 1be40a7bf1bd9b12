"""Who may act, and when a carried item may be used."""

from flareboard.games.dark_sector import effects as fx
from flareboard.games.dark_sector.play import SectorPlay
from flareboard.table.state import Piece


def crew_refusal(play: SectorPlay, *crew: str) -> str | None:
    return None if set(crew) <= set(play.state.crew) else "Only a crewmember can do that."


def reached_by(play: SectorPlay, user: Piece, effect: fx.CrewEffect) -> list[Piece]:
    """Everyone on whom the effect could fall."""
    if effect.who == "you":
        return [user]
    return [member for member in play.crew if member is not user or effect.who != "others"]


def does_good(play: SectorPlay, user: Piece, effect: fx.Effect) -> bool:
    """False of healing with nobody hurt, and of reloading with nothing to fill."""
    match effect:
        case fx.Heal():
            return any(map(play.is_hurt, reached_by(play, user, effect)))
        case fx.ReloadAll():
            return any(map(play.unfilled_guns, reached_by(play, user, effect)))
    return True


def taker_of(play: SectorPlay, holder: Piece, card: str) -> Piece | None:
    """Whoever has declared a trade for this item in the round at hand."""
    declared = play.combat.declared if play.fighting else {}
    for crew, order in declared.items():
        if (order.kind, order.source, order.item) == ("trade", holder.id, card):
            return play.piece(crew)
    return None


def traded_refusal(play: SectorPlay, holder: Piece, card: str) -> str | None:
    if taker := taker_of(play, holder, card):
        return f"{play.name_of(taker)} is taking the {play.box.items[card].name} this round."
    return None


def user_refusal(play: SectorPlay, member: Piece, card: str) -> str | None:
    item = play.box.items[card]
    if not item.when_used:
        return f"The {item.name} is not used up: it works by being carried."
    if item.usable == "in-combat" and not play.giving_orders:
        return f"The {item.name} can be used only in combat, between rounds."
    if not play.fighting:
        return None
    if item.usable == "outside-combat":
        return f"The {item.name} cannot be used in combat."
    order = play.combat.declared.get(member.id)
    if order and order.kind == "drone":
        return f"{play.name_of(member)} is working the drone this round, and cannot use items."
    return traded_refusal(play, member, card)
