"""The odds of the answers that are asked for in the middle of a round, with a die lying there."""

from collections.abc import Sequence
from functools import partial

from flareboard.games.dark_sector.aids.odds.orders import (
    Round,
    Shots,
    after_blows,
    with_ammo_dice,
    with_reroll,
    wounds_from,
)
from flareboard.games.dark_sector.aids.odds.rounds import Underway, hit_die, rest_of_round_odds, risk_of
from flareboard.games.dark_sector.components import TRAITS
from flareboard.games.dark_sector.dice import ENGULF, HIT, best_blows, hits
from flareboard.games.dark_sector.play import SectorPlay
from flareboard.games.dark_sector.rules.combat import in_order_of_play
from flareboard.games.dark_sector.rules.fighting import blow_id, fighter_of
from flareboard.games.dark_sector.rules.health import TakeFire, after_shield
from flareboard.games.dark_sector.rules.shooting import WHICH_DICE, dice_picked, targeting_of
from flareboard.table.odds import Answering, Chance, Odds, possible
from flareboard.table.spread import Spread, certainly, total_of
from flareboard.table.state import Piece


def fighting_odds(play: SectorPlay, member: Piece, answering: Answering) -> Odds:
    """Whether to re-roll the crew die, or which result to apply, with the crewmates' dice as they lie."""
    own = tuple(play.combat.rolled.get(member.id) or (face for (face,) in answering.rolls))
    rolls = with_reroll(fighter_of(play, member), own) if answering.answer == "yes" else certainly(own)
    lying = {*play.combat.rolled, member.id}
    waiting = [play.piece(crew) for crew in in_order_of_play(play, play.combat.declared) if crew in lying]

    def all_applied(rolled: tuple[str, ...]) -> Spread[Round]:
        rounds = certainly(Round.so_far(play))
        for each in waiting:
            faces = rolled if each is member else play.combat.rolled[each.id]
            answer = answering.answer if each is member else ""
            rounds = rounds.then(partial(_applied, play, each, faces, answer))
        return rounds

    return rest_of_round_odds(play, Underway(waiting[-1].id, rolls.then(all_applied), certainly(0)))


def _applied(
    play: SectorPlay, member: Piece, faces: Sequence[str], answer: str, before: Round
) -> Spread[Round]:
    """With the result that the answer names, or else the strongest."""
    if not before.left:
        return certainly(before)
    row = dict(zip(TRAITS, before.row, strict=True))
    offered = best_blows(list(fighter_of(play, member).ways_to_apply(faces, row)), before.left)
    blow = next((blow for blow in offered if blow_id(blow) == answer), offered[0])
    return after_blows(play, member, play.combat.declared[member.id], before, certainly(blow))


def shooting_odds(play: SectorPlay, member: Piece, answering: Answering) -> Odds:
    """Whether to re-roll an ammo die."""
    order, faces = play.combat.declared[member.id], answering.rolls[0]
    kept = _faces_kept(faces, targeting_of(play, member, len(faces))[1], answering)
    shots = with_ammo_dice(play, order.item, Shots.of(kept), len(faces) - len(kept))
    rounds = wounds_from(play, order, shots).map(Round.so_far(play).wounded)
    return rest_of_round_odds(play, Underway(member.id, rounds, shots.map(lambda each: each.burns)))


def _faces_kept(faces: list[str], rerolls: int, answering: Answering) -> list[str]:
    """Of the dice not asked about yet, misses are re-rolled and engulfing flames are kept."""
    if answering.question.topic == WHICH_DICE:
        return [face for index, face in enumerate(faces) if index not in dice_picked(answering.answer)]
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
