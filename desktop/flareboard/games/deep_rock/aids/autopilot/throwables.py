"""The throwables that do more than roll dice where they land: those that dig, wait or hold enemies back."""

from collections.abc import Iterator
from itertools import product

from flareboard.board.hexes import distance
from flareboard.games.deep_rock import terms
from flareboard.games.deep_rock.actions import Throw
from flareboard.games.deep_rock.aids.autopilot import worth
from flareboard.games.deep_rock.aids.autopilot.combat import hit_worth
from flareboard.games.deep_rock.aids.autopilot.orders import enemies_named, placed
from flareboard.games.deep_rock.aids.autopilot.routes import cost_map_for
from flareboard.games.deep_rock.aids.autopilot.threats import menace
from flareboard.games.deep_rock.aids.autopilot.travel import obstacle_ahead, plan_for
from flareboard.games.deep_rock.aids.autopilot.worth import Idea
from flareboard.games.deep_rock.components import Throwable
from flareboard.games.deep_rock.rules.combat import area_of, can_wound, turns_of
from flareboard.games.deep_rock.rules.movement import creature_network
from flareboard.games.deep_rock.rules.survey import Survey
from flareboard.table.state import Piece
from flareboard.table.wording import counted

SPRUNG = 0.7  # The chance that a creature takes the step on which a mine lies.
PENNED = 0.3  # The part of an enemy's menace that is spared by holding it up for a round.
WALL = 1.7  # The actions that digging through one takes, less the step.


def in_hand(survey: Survey, dwarf: Piece) -> dict[str, Throwable]:
    cards = survey.play.box.throwables
    return {held.card: cards[held.card] for held in dwarf.cards if held.deck == terms.THROWABLES}


def traps(survey: Survey, dwarf: Piece) -> Iterator[Idea]:
    for card_id, card in in_hand(survey, dwarf).items():
        if card.leaves == terms.PROXIMITY_MINE:
            yield from _mines(survey, dwarf, card_id)
        elif card.leaves in (terms.INHIBITOR_FIELD, terms.LURE):
            yield from _diversions(survey, dwarf, card_id)


def tunnels(survey: Survey, dwarf: Piece) -> Iterator[Idea]:
    for card_id, card in in_hand(survey, dwarf).items():
        if card.attack.razes and not can_wound(card.attack):
            yield from _tunnels(survey, dwarf, card_id)


def _mines(survey: Survey, dwarf: Piece, card_id: str) -> Iterator[Idea]:
    play, here = survey.play, survey.play.space_of(dwarf)
    attack = play.box.throwables[card_id].attack
    for enemy in play.enemies:
        card, start = play.box.creatures[enemy.kind], play.space_of(enemy)
        is_coming = card.move and card.range < distance(here, start) <= attack.range + 1
        if not is_coming or card.movement == "flies":
            continue
        gain = SPRUNG * hit_worth(survey, dwarf, here, attack, enemy, thrown=True) - worth.CARD
        if gain > 0 and (route := next(creature_network(survey, enemy).routes(here, start), None)):
            reason = f"It lies on the shortest way here for {placed(play, enemy)}."
            yield Idea(gain, Throw(dwarf.id, route[-2], card_id), reason)


def _diversions(survey: Survey, dwarf: Piece, card_id: str) -> Iterator[Idea]:
    """Either lands among creatures that must come closer to bite, and keeps them there for a round."""
    play, here = survey.play, survey.play.space_of(dwarf)
    biters = [
        enemy
        for enemy in play.enemies
        if (card := play.box.creatures[enemy.kind]).move
        if all(play.gap(enemy, each) > card.range for each in play.dwarves)
    ]
    for aim in survey.grid.within(here, play.box.throwables[card_id].attack.range) if biters else ():
        held = [enemy for enemy in biters if distance(aim, play.space_of(enemy)) <= 1]
        gain = PENNED * sum(menace(survey, enemy) for enemy in held) - worth.CARD
        if gain > 0 and all(distance(aim, play.space_of(each)) > 1 for each in play.dwarves):
            reason = f"It holds up {enemies_named(play, held)} for a round."
            yield Idea(gain, Throw(dwarf.id, aim, card_id), reason)


def _tunnels(survey: Survey, dwarf: Piece, card_id: str) -> Iterator[Idea]:
    play, plan = survey.play, plan_for(survey, dwarf)
    if plan is None or not obstacle_ahead(survey, dwarf):
        return
    attack, here = play.box.throwables[card_id].attack, play.space_of(dwarf)
    route = cost_map_for(survey, dwarf).route(here, plan.stands)
    walls = {space for space in route if survey.terrain[space] in attack.razes}
    for aim, turn in product(survey.grid.within(here, attack.range), turns_of(attack)):
        if cleared := len(walls.intersection(area_of(survey.grid, attack, aim, turn))):
            reason = f"It clears {counted(cleared, 'space')} on the way to {plan.errand.task}."
            yield Idea(WALL * cleared - worth.CARD, Throw(dwarf.id, aim, card_id, turn), reason)
