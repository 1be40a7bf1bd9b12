"""The satchel charge: lay it beside the enemy, step clear, and set it off."""

from collections.abc import Iterator, Sequence
from functools import partial

from flareboard.games.deep_rock import terms
from flareboard.games.deep_rock.actions import Detonate, Move, Throw
from flareboard.games.deep_rock.aids.autopilot import worth
from flareboard.games.deep_rock.aids.autopilot.combat import hit_worth, why_attack
from flareboard.games.deep_rock.aids.autopilot.orders import enemies_named
from flareboard.games.deep_rock.aids.autopilot.threats import danger
from flareboard.games.deep_rock.aids.autopilot.throwables import in_hand
from flareboard.games.deep_rock.aids.autopilot.travel import safe_ends
from flareboard.games.deep_rock.aids.autopilot.worth import AT_ONCE, Idea
from flareboard.games.deep_rock.rules.attacks import figures_under
from flareboard.games.deep_rock.rules.combat import area_of
from flareboard.games.deep_rock.rules.movement import immobility
from flareboard.games.deep_rock.rules.survey import Survey
from flareboard.table.state import Piece, Space

LAY_AND_LEAVE = 2  # Actions.
LAYING_SHARE = 0.75  # Of the blast's worth. The move is not all lost, since it also gets him away.


def _area(survey: Survey, centre: Space) -> Sequence[Space]:
    return area_of(survey.grid, survey.play.box.left_by(terms.SATCHEL_CHARGE), centre)


def _victims(survey: Survey, centre: Space, leaving: Piece | None = None) -> list[Piece]:
    return [each for each in figures_under(survey, _area(survey, centre)) if each is not leaving]


def _worth_on(survey: Survey, attacker: Piece, centre: Space, victims: list[Piece]) -> float:
    attack = survey.play.box.left_by(terms.SATCHEL_CHARGE)
    return sum(hit_worth(survey, attacker, centre, attack, victim, thrown=True) for victim in victims)


def _ways_clear(survey: Survey, dwarf: Piece, centre: Space) -> list[Space]:
    area = _area(survey, centre)
    return [] if immobility(survey, dwarf) else [end for end in safe_ends(survey, dwarf) if end not in area]


def blast_worth(survey: Survey, charge: Piece) -> float:
    centre = survey.play.space_of(charge)
    return _worth_on(survey, charge, centre, _victims(survey, centre))


def satchels(survey: Survey, dwarf: Piece) -> Iterator[Idea]:
    yield from _stepping_clear(survey, dwarf)
    if survey.play.actions_left(dwarf) >= LAY_AND_LEAVE:
        for card_id, card in in_hand(survey, dwarf).items():
            if card.leaves == terms.SATCHEL_CHARGE:
                yield from _laying(survey, dwarf, card_id)


def _laying(survey: Survey, dwarf: Piece, card_id: str) -> Iterator[Idea]:
    play = survey.play
    for aim in survey.grid.within(play.space_of(dwarf), play.box.throwables[card_id].attack.range):
        victims = _victims(survey, aim, leaving=dwarf)
        gain = LAYING_SHARE * _worth_on(survey, dwarf, aim, victims) - worth.CARD
        if gain > 0 and all(map(play.is_hostile, victims)) and _ways_clear(survey, dwarf, aim):
            reason = f"It covers {enemies_named(play, victims)}, and he has an action left to get clear."
            yield Idea(gain, Throw(dwarf.id, aim, card_id), reason)


def _stepping_clear(survey: Survey, dwarf: Piece) -> Iterator[Idea]:
    for charge in survey.pieces_of(terms.SATCHEL_CHARGE):
        centre = survey.play.space_of(charge)
        gain = _worth_on(survey, charge, centre, _victims(survey, centre, leaving=dwarf))
        is_in_the_way = gain > worth.CARD and dwarf.at in _area(survey, centre)
        if is_in_the_way and (ends := _ways_clear(survey, dwarf, centre)):
            safest = min(ends, key=partial(danger, survey, dwarf))
            reason = "It gets him clear of the satchel charge, which can then be set off."
            yield Idea(gain + worth.PROGRESS, Move(dwarf.id, safest), reason)


def detonations(survey: Survey) -> Iterator[Idea]:
    """Never with a Dwarf in the blast."""
    play = survey.play
    for charge in survey.pieces_of(terms.SATCHEL_CHARGE):
        centre = play.space_of(charge)
        victims = _victims(survey, centre)
        if (gain := blast_worth(survey, charge)) > worth.CARD and not any(map(play.is_dwarf, victims)):
            reason = partial(why_attack, survey, centre, play.box.left_by(charge.kind), victims, thrown=True)
            yield Idea(AT_ONCE + gain, Detonate(charge.owner or play.active.id, charge.id), reason)
