"""The odds of the answers that are asked for in the middle of a round, with a die lying there."""

from flareboard.games.dark_sector.faces import ENGULF, HIT, Blow, best_blows, hits
from flareboard.games.dark_sector.odds.orders import (
    Round,
    Shots,
    after_blows,
    strongest_after_reroll,
    with_ammo_dice,
    wounds_from,
)
from flareboard.games.dark_sector.odds.rounds import Underway, hit_die, rest_of_round_odds, risk_of
from flareboard.games.dark_sector.play import SectorPlay
from flareboard.games.dark_sector.rules.fighting import blow_label, blows_for, fighter_of
from flareboard.games.dark_sector.rules.health import TakeFire, after_shield
from flareboard.games.dark_sector.rules.shooting import targeting_of
from flareboard.table.odds import Answering, Chance, Odds, possible
from flareboard.table.spread import Spread, certainly, total_of
from flareboard.table.state import Piece


def fighting_odds(play: SectorPlay, member: Piece, answering: Answering) -> Odds:
    """Whether to re-roll the crew die, or which result to apply."""
    order, before = play.combat.declared[member.id], Round.so_far(play)
    rounds = after_blows(play, member, order, before, _blows(play, member, before, answering))
    return rest_of_round_odds(play, Underway(member.id, rounds, certainly(0)))


def _blows(play: SectorPlay, member: Piece, before: Round, answering: Answering) -> Spread[Blow]:
    rolled = [blow for (face,) in reversed(answering.rolls) for blow in blows_for(play, member, face)]
    if answering.answer == "yes":
        return strongest_after_reroll(fighter_of(play, member), rolled, play.row, before.left)
    offered = best_blows(rolled, before.left)
    return certainly(next((blow for blow in offered if blow_label(blow) == answering.answer), offered[0]))


def shooting_odds(play: SectorPlay, member: Piece, answering: Answering) -> Odds:
    """Whether to re-roll an ammo die."""
    order, faces = play.combat.declared[member.id], answering.rolls[0]
    kept = _faces_kept(faces, targeting_of(play, member, len(faces))[1], answering)
    shots = with_ammo_dice(play, order.item, Shots.of(kept), len(faces) - len(kept))
    rounds = wounds_from(play, order, shots).map(Round.so_far(play).wounded)
    return rest_of_round_odds(play, Underway(member.id, rounds, shots.map(lambda each: each.burns)))


def _faces_kept(faces: list[str], rerolls: int, answering: Answering) -> list[str]:
    """Of the dice not asked about yet, misses are re-rolled and engulfing flames are kept."""
    answers, kept = iter(answering.answers_on(answering.question.topic)), []
    for face in faces:
        if face != HIT and rerolls and next(answers, "no" if face == ENGULF else "yes") == "yes":
            rerolls -= 1
        else:
            kept.append(face)
    return kept


def dodging_odds(play: SectorPlay, fire: TakeFire, answering: Answering) -> Odds:
    """Whether to re-roll the enemy's hits."""
    member, lying, rerolls = play.piece(fire.crew), hits(answering.rolls[0]), answering.answer == "yes"
    landed = total_of(lying, hit_die(play)) if rerolls else certainly(lying)
    loss = landed.map(lambda number: after_shield(play, member, number * fire.damage))
    return Odds(
        Chance(f"that {play.name_of(member)} is not hit", landed.chance(lambda number: not number)),
        risks=possible([risk_of(play, member, loss)]),
        notes=["No further re-roll." if rerolls else "The dice stay as they lie."],
    )
