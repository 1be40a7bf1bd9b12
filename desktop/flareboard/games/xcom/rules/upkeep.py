"""What each step of the resolution phase leaves behind, once the player has done all they wish in it."""

from collections.abc import Callable

from flareboard.games.xcom.play import XcomPlay
from flareboard.games.xcom.rules.base import suffer_surviving_enemies
from flareboard.games.xcom.rules.budget import audit, forfeit_spare_credits
from flareboard.games.xcom.rules.exalt import restock_supply
from flareboard.games.xcom.rules.missions import set_meld_aside
from flareboard.games.xcom.rules.panic import shift_panic, spread_panic
from flareboard.games.xcom.rules.tasks import mission_tasks
from flareboard.games.xcom.terms import EXALT, EXHAUSTED, Stage
from flareboard.games.xcom.world import CONTINENTS, FINAL_MISSION, MISSION, ORBIT, POOL, RESERVE, TASK_SPACES
from flareboard.table.events import Event
from flareboard.table.wording import counted


def _panic_from_orbit(play: XcomPlay) -> None:
    if play.ruling("orbit-panic") == "least-panicked":
        spread_panic(play, len(play.ufos(ORBIT)), "A UFO left in orbit")


def _panic_from_raids(play: XcomPlay) -> None:
    for continent in CONTINENTS:
        if (ufos := len(play.ufos(continent))) and not play.state.outcome:
            shift_panic(play, continent, ufos, f"{counted(ufos, 'UFO')} left there")


def _lose_meld(play: XcomPlay) -> None:
    set_meld_aside(play, "the mission was not completed in the round it was drawn")


def _refresh(play: XcomPlay) -> None:
    """Exhausted units that are on the board stay exhausted, and so miss the next round."""
    for owned in play.upgrades():
        owned.held.turned = False
    for unit in play.units(RESERVE, POOL, None):
        unit.set_condition(EXHAUSTED, present=False)
    play.remind("Cards, and units that are off the board, are readied")
    restock_supply(play)


def _return(play: XcomPlay) -> None:
    unfinished = [space for space in (MISSION, FINAL_MISSION) if mission_tasks(play, space)]
    if play.is_tracker:  # The real mission cards are unknown.
        unfinished = [FINAL_MISSION] if play.state.mission_completed_this_round else [MISSION, FINAL_MISSION]
    returning = [unit for unit in play.units(*TASK_SPACES, None) if unit.at not in unfinished]
    for unit in returning:
        unit.at, unit.owner = RESERVE, None
    why = "soldiers on an unfinished mission stay" if unfinished and play.units(*unfinished) else ""
    chore = "Return units to their reserves, and put discards under their decks"
    text = f"{counted(len(returning), 'unit')} back in reserve"
    play.tell(Event("note", text, why, pieces=[unit.id for unit in returning], chore=chore))
    for deck_id, deck in play.state.decks.items():
        if deck_id != EXALT:
            deck.bottom, deck.discard = deck.bottom + deck.discard, []
            deck.unnamed_discards = 0


CONSEQUENCES: dict[Stage, Callable[[XcomPlay], None]] = {
    "audit": audit,
    "recruit": forfeit_spare_credits,
    "orbital-defence": _panic_from_orbit,
    "global-defence": _panic_from_raids,
    "base-defence": suffer_surviving_enemies,
    "mission": _lose_meld,
    "refresh": _refresh,
    "return": _return,
}
