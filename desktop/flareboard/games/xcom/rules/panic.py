"""Panic, and continents that fall to it."""

from flareboard.games.xcom.effects import LowerPanic, RaisePanic, Where
from flareboard.games.xcom.play import XcomPlay
from flareboard.games.xcom.rules.effects import apply, carry_out, obstacle
from flareboard.games.xcom.world import SPACES_BY_ID, bordering
from flareboard.table.events import Event
from flareboard.table.state import Space

CALMEST = 1


def shift_panic(play: XcomPlay, continent: Space, by: int, why: str) -> None:
    """A continent that has fallen stays fallen."""
    before = play.state.panic[continent]
    after = max(CALMEST, min(play.box.panic.spaces, before + by))
    if play.panic_zone(continent) == "fallen" or after == before:
        return
    play.state.panic[continent] = after
    text = f"{continent}: panic {before} → {after}"
    chore = f"{continent}: panic {after}"
    play.tell(
        Event("track", text, why, spaces=[continent], amount=after - before, chore=chore, about=continent)
    )
    play.add_news("panic", text)
    if play.panic_zone(continent) == "fallen":
        play.warn(f"{continent} falls into panic", why, continent)
        play.mark_moment("continent-falls")
        play.check_for_defeat()


def continents_meant(play: XcomPlay, where: Where, purpose: str, topic: str = "continent") -> list[Space]:
    """The continents that a card's words point to. The player settles ties."""
    standing = play.standing_continents
    match where:
        case "every-continent":
            return standing
        case "headquarters":
            return [play.state.headquarters]
        case _ if not standing and where not in SPACES_BY_ID:  # Only the Tracker plays on so far.
            return []
        case "your-choice":
            return [play.pick_space(topic, f"{purpose}: which continent?", standing)]
        case "most-panicked" | "least-panicked":
            return [_at_the_extreme(play, topic, purpose, most=where == "most-panicked")]
        case "beside-most-panicked":
            return bordering(_at_the_extreme(play, topic, purpose, most=True))
        case _:
            return [SPACES_BY_ID[where]]


def _at_the_extreme(play: XcomPlay, topic: str, purpose: str, *, most: bool) -> Space:
    prompt = f"{purpose}: which counts as the {'most' if most else 'least'} panicked?"
    return play.pick_space(topic, prompt, _tied(play, most=most), tie=True)


def _tied(play: XcomPlay, *, most: bool) -> list[Space]:
    levels = {continent: play.state.panic[continent] for continent in play.standing_continents}
    extreme = (max if most else min)(levels.values(), default=0)
    return [continent for continent, level in levels.items() if level == extreme]


def spread_panic(play: XcomPlay, amount: int, why: str) -> None:
    """A space at a time on the least panicked continent. A tie is asked only if some of the tied escape."""
    while play.state.settings.skips_idle_steps and 0 < len(tied := _tied(play, most=False)) <= amount:
        for continent in tied:
            if play.state.outcome:
                return
            shift_panic(play, continent, 1, why)
        amount -= len(tied)
    apply(play, [RaisePanic(where="least-panicked")] * amount, why)


@carry_out.register
def _raise_panic(effect: RaisePanic, play: XcomPlay, why: str) -> None:
    for continent in continents_meant(play, effect.where, f"{why} raises panic"):
        shift_panic(play, continent, effect.amount, why)


@carry_out.register
def _lower_panic(effect: LowerPanic, play: XcomPlay, why: str) -> None:
    purpose = f"{why} lowers panic"
    if effect.where == "your-choice":
        chosen = [play.pick_space("calm", f"{purpose}: which continent?", _uneasy(play))]
    else:
        chosen = continents_meant(play, effect.where, purpose, "calm")
    for continent in chosen:
        shift_panic(play, continent, -effect.amount, why)


@obstacle.register
def _nothing_to_calm(effect: LowerPanic, play: XcomPlay) -> str | None:
    named = play.state.headquarters if effect.where == "headquarters" else SPACES_BY_ID.get(effect.where)
    if named and named not in _uneasy(play):
        return f"Panic cannot be lowered in {named}."
    return None if _uneasy(play) else "Panic is as low as it goes."


def _uneasy(play: XcomPlay) -> list[Space]:
    return [continent for continent in play.standing_continents if play.state.panic[continent] > CALMEST]
