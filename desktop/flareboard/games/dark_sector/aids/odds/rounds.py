"""The exact odds of a whole round of combat: the wounds dealt, and what each crewmember stands to lose."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from flareboard.games.dark_sector.aids.odds.orders import Round, after_order, self_harm
from flareboard.games.dark_sector.aids.odds.tables import final_face, reroll_note, results_of
from flareboard.games.dark_sector.dice import hits
from flareboard.games.dark_sector.play import SectorPlay
from flareboard.games.dark_sector.rules.combat import in_order_of_play, is_exposed
from flareboard.games.dark_sector.rules.fighting import fighter_of
from flareboard.games.dark_sector.rules.health import after_shield
from flareboard.games.dark_sector.rules.shooting import targeting_of
from flareboard.games.dark_sector.state import Order
from flareboard.table.odds import Chance, Odds, possible
from flareboard.table.spread import Spread, certainly, evenly, total_of
from flareboard.table.state import Piece


class Underway(NamedTuple):
    """What may come of the order that is being carried out."""

    crew: str
    rounds: Spread[Round]
    self_harm: Spread[int]


def round_odds(play: SectorPlay, orders: Mapping[str, Order], *notes: str) -> Odds:
    """`play` is at the distance at which the round is fought."""
    return _odds(play, orders, None, *notes)


def rest_of_round_odds(play: SectorPlay, underway: Underway) -> Odds:
    return _odds(play, play.combat.declared, underway, "The rest of the round, with that answer.")


def _odds(play: SectorPlay, orders: Mapping[str, Order], underway: Underway | None, *notes: str) -> Odds:
    waiting, rounds, own_harm = in_order_of_play(play, orders), certainly(Round.so_far(play)), {}
    if underway:
        waiting = waiting[waiting.index(underway.crew) + 1 :]
        rounds, own_harm = underway.rounds, {underway.crew: underway.self_harm}
    to_come = {crew: orders[crew] for crew in waiting}
    for crew, order in to_come.items():
        rounds = after_order(play, play.piece(crew), order, rounds)
        own_harm[crew] = self_harm(play, play.piece(crew), order)
    left = rounds.map(lambda end: end.left)
    risks = [
        _risk(play, play.piece(crew), order, rounds, own_harm.get(crew, certainly(0)))
        for crew, order in orders.items()
    ]
    policies = dict.fromkeys([*_attack_policies(play, to_come), *_defence_policies(play, orders)])
    return Odds(
        Chance("to beat the enemy", left.chance(lambda dice: not dice)),
        "Wounds",
        left.map(lambda dice: play.dice_left - dice).chances(),
        enough=play.dice_left,
        gains=list(_drone_results(play, to_come)),
        risks=possible(risks),
        notes=[*notes, *(policies or ["No other re-roll." if underway else "No re-roll."]), *_left_out(play)],
    )


def _risk(
    play: SectorPlay, member: Piece, order: Order, rounds: Spread[Round], own_harm: Spread[int]
) -> Chance:
    attack = _enemy_attack(play, member, rounds) if is_exposed(play, order) else certainly(0)
    shielded = attack.map(lambda amount: after_shield(play, member, amount))
    return risk_of(play, member, shielded.joined(own_harm, int.__add__))


def risk_of(play: SectorPlay, member: Piece, loss: Spread[int]) -> Chance:
    """Death, if it can come to that."""
    name = play.name_of(member)
    if death := loss.chance(lambda lost: lost >= play.hp(member)):
        return Chance(f"that {name} dies, unless healed", death)
    return Chance(f"that {name} loses HP", loss.chance(bool))


def hit_die(play: SectorPlay) -> Spread[int]:
    return evenly(hits([face]) for face in play.box.dice["hit"].faces)


def _enemy_attack(play: SectorPlay, member: Piece, rounds: Spread[Round]) -> Spread[int]:
    enemy = play.enemy
    if play.combat.close:
        struck = rounds.map(lambda end: end.left and (enemy.ignores_blocks or member.id not in end.blocking))
        return struck.map(lambda is_struck: enemy.close_damage if is_struck else 0)
    first = hit_die(play)
    die = first.joined(first, min) if "reroll-hit-dice" in play.abilities(member) else first
    return total_of(enemy.hit_dice, die).map(lambda shots: shots * enemy.ranged_damage)


def _drone_results(play: SectorPlay, orders: Mapping[str, Order]) -> Iterator[Chance]:
    card = play.drone_card
    for crew, order in orders.items():
        if order.advanced and card and card.advanced and not card.advanced_shoots:
            gains, _ = results_of(card.advanced, final_face(play, card.advanced, [play.piece(crew)]))
            yield from (Chance(f"drone: {gain.label}", gain.chance) for gain in gains)


def _attack_policies(play: SectorPlay, orders: Mapping[str, Order]) -> Iterator[str]:
    for crew, order in orders.items():
        member, card = play.piece(crew), play.drone_card
        abilities = play.abilities(member)
        if order.kind == "fight" and fighter_of(play, member).rerolls:
            yield f"{abilities['reroll-in-close-combat']} re-rolls, and the stronger result is kept."
        if order.kind in ("shoot", "snipe") and (implant := targeting_of(play, member, 1)[0]):
            yield f"{implant} re-rolls misses."
        if order.advanced and card and card.advanced and (note := reroll_note(play, card.advanced, [member])):
            yield note


def _defence_policies(play: SectorPlay, orders: Mapping[str, Order]) -> Iterator[str]:
    for crew, order in orders.items():
        reflexes = play.abilities(play.piece(crew)).get("reroll-hit-dice")
        if reflexes and is_exposed(play, order) and not play.combat.close:
            yield f"{reflexes} re-rolls the enemy's hits."


def _left_out(play: SectorPlay) -> list[str]:
    follows = not play.flanker and (play.enemy.after_each_round or play.enemy.special_roll)
    return ["What the enemy does after the round is not counted."] if follows else []
