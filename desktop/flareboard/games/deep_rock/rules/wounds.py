"""Harm to the Dwarves and their allies, and the cards that they draw."""

from flareboard.games.deep_rock import terms
from flareboard.games.deep_rock.components import Harm
from flareboard.games.deep_rock.play import DeepRockPlay
from flareboard.games.deep_rock.rules.reports import afflict, change_health, report, take_off
from flareboard.table.state import Piece
from flareboard.table.steps import Step
from flareboard.table.unnamed import card_name, deal


def harm_friend(play: DeepRockPlay, friend: Piece, harm: Harm, why: str) -> None:
    """Harm a Dwarf, the sentry gun or a hacked turret. Only Dwarves suffer conditions."""
    if not friend.health:
        return
    change_health(play, friend, -harm.damage, why)
    name = play.name_of(friend)
    if not play.is_dwarf(friend):
        if friend.health == 0:
            take_off(play, friend, f"{name} is destroyed", why)
    elif friend.health == 0:
        friend.conditions = []
        report(play, friend, f"{name} falls unconscious", why)
    elif harm.condition:
        afflict(play, friend, harm.condition, why)


def help_up(play: DeepRockPlay, dwarf: Piece, why: str) -> None:
    """A knocked-over Dwarf stands. An unconscious one stands with 1 health."""
    if play.is_standing(dwarf):
        return
    if dwarf.health == 0:
        change_health(play, dwarf, 1, why)
    dwarf.set_condition(terms.KNOCKED_OVER, False)
    report(play, dwarf, f"{play.name_of(dwarf)} stands up", why)


class DrawToHand(Step[DeepRockPlay], frozen=True):
    dwarf: str
    deck: str
    why: str = ""
    at_setup: bool = False

    def run(self, play: DeepRockPlay) -> None:
        dwarf = play.piece(self.dwarf)
        held = deal(play, dwarf, self.deck, ", ".join(filter(None, (f"for {play.the(dwarf)}", self.why))))
        if held is None:
            play.warn(f"{play.box.decks[self.deck].name}: none is left to draw")
            return
        drawn = play.events[-1]  # The draw's own line says it all.
        drawn.pieces = [dwarf.id]
        if not (self.at_setup and play.is_tracker):  # The real table was set up first.
            drawn.chore = f"{play.name_of(dwarf)} takes {card_name(play, held)}"
