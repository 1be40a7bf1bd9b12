"""Looking after the other Dwarves: covering one who is in danger, and sharing ammo."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from flareboard.games.deep_rock import terms
from flareboard.games.deep_rock.actions import Trade
from flareboard.games.deep_rock.aids.autopilot.combat import round_worth
from flareboard.games.deep_rock.aids.autopilot.goals import Errand, hunting
from flareboard.games.deep_rock.aids.autopilot.threats import endangered_friend, is_frail, why_feared
from flareboard.games.deep_rock.aids.autopilot.worth import Idea
from flareboard.games.deep_rock.play import DeepRockPlay
from flareboard.games.deep_rock.rules.arsenal import room_for
from flareboard.games.deep_rock.rules.attacks import protection
from flareboard.games.deep_rock.rules.survey import Survey
from flareboard.table.state import Piece
from flareboard.table.wording import sentence

COVER = -13.0  # As an errand's delay: after reviving, and before most detours.
COVER_WITHIN = 2.0  # Actions. From farther off, help would come too late.
AMMO_WEIGHTS = {terms.PRIMARY_AMMO: 1.0, terms.SECONDARY_AMMO: 0.5}
WORTH_A_TRADE = 0.5


class Handover(NamedTuple):
    """Rounds of one kind that would do more good in another Dwarf's hands."""

    worth: float
    giver: Piece
    taker: Piece
    ammo: str


def covering(survey: Survey, figure: Piece) -> Iterator[Errand]:
    """A Dwarf who is nearly out himself sees to that first."""
    for enemy in survey.play.enemies if not is_frail(figure) else ():
        friend = endangered_friend(survey, enemy)
        if friend and not protection(survey.play, enemy):
            errand, task = hunting(survey, figure, enemy), f"cover {survey.play.the(friend)}"
            motive = why_feared(survey, enemy, subject=survey.play.the(enemy))
            yield replace(errand, task=task, delay=COVER, limit=COVER_WITHIN, motive=motive)


def handovers(play: DeepRockPlay, dwarf: Piece, partner: Piece) -> list[Handover]:
    """A teammate gives to a Dwarf whom the player has kept, and never takes from him."""
    may_take = dwarf.id not in play.state.teammates or partner.id in play.state.teammates
    ways = [(dwarf, partner), (partner, dwarf)] if may_take else [(dwarf, partner)]
    found = []
    for giver, taker in ways:
        for ammo, weight in AMMO_WEIGHTS.items():
            rich, poor = giver.counters.get(ammo, 0), taker.counters.get(ammo, 0)
            rounds = range(min((rich - poor) // 2, room_for(play, taker, ammo)))
            gain = weight * sum(round_worth(poor + 1 + each) - round_worth(rich - each) for each in rounds)
            if gain > 0 and play.is_conscious(taker):
                found.append(Handover(gain, giver, taker, ammo))
    return found


def why_hand_over(play: DeepRockPlay, handover: Handover) -> str:
    _, giver, taker, ammo = handover
    lack = f"{sentence(play.the(taker))} has {taker.counters.get(ammo) or 'no'} {ammo.replace('-', ' ')}"
    return f"{lack}, and {play.the(giver)} has {giver.counters[ammo]}."


def trades(survey: Survey, dwarf: Piece) -> Iterator[Idea]:
    play = survey.play
    for partner in play.dwarves if play.is_dwarf(dwarf) else ():
        found = handovers(play, dwarf, partner) if play.gap(dwarf, partner) == 1 else []
        if (gain := sum(handover.worth for handover in found)) > WORTH_A_TRADE:
            reason = why_hand_over(play, max(found, key=lambda handover: handover.worth))
            yield Idea(gain, Trade(dwarf.id, play.space_of(partner)), reason)
