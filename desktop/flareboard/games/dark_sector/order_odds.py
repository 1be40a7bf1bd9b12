"""What one crewmember's order may do in a round of combat."""

from collections.abc import Sequence
from functools import cache, lru_cache, partial
from typing import NamedTuple

from flareboard.games.dark_sector import effects as fx
from flareboard.games.dark_sector.components import TRAITS, Gun
from flareboard.games.dark_sector.faces import ENGULF, Blow, Fighter, best_blows, hits
from flareboard.games.dark_sector.play import SectorPlay
from flareboard.games.dark_sector.rules.fighting import fighter_of
from flareboard.games.dark_sector.rules.orders import SNIPE_WOUNDS
from flareboard.games.dark_sector.rules.shooting import targeting_of
from flareboard.games.dark_sector.state import Order
from flareboard.games.dark_sector.table_odds import final_face
from flareboard.table.spread import Spread, certainly, evenly
from flareboard.table.state import Piece

_MOST_REMOVED = 2  # By one face, which is a double.


class Round(NamedTuple):
    """A round so far."""

    row: tuple[int, ...]  # The chapter dice of each trait.
    wounds: int = 0  # Still to be assigned.
    blocking: frozenset[str] = frozenset()

    @property
    def left(self) -> int:
        return max(0, sum(self.row) - self.wounds)

    def wounded(self, wounds: int) -> "Round":
        return self._replace(wounds=min(sum(self.row), self.wounds + wounds))


class Shots(NamedTuple):
    hits: int = 0
    burns: int = 0
    misses: int = 0

    def plus(self, other: "Shots") -> "Shots":
        return Shots(self.hits + other.hits, self.burns + other.burns, self.misses + other.misses)


def after_order(play: SectorPlay, member: Piece, order: Order, rounds: Spread[Round]) -> Spread[Round]:
    if order.kind == "fight":
        return _after_fight(play, member, order, rounds)
    return rounds.joined(wounds_of(play, member, order), Round.wounded)


def own_goals(play: SectorPlay, member: Piece, order: Order) -> Spread[int]:
    """The HP that the order's own dice cost its crewmember, before any shield."""
    if order.kind == "shoot":
        return _shots(play, member, order.item, order.dice).map(lambda shots: shots.burns)
    if order.kind == "drone":
        return _drone_effects(play, member, order).map(lambda effects: effects.hp_lost)
    return certainly(0)


def wounds_of(play: SectorPlay, member: Piece, order: Order) -> Spread[int]:
    """For any order but Fight, whose wounds depend on the row."""
    match order.kind:
        case "shoot":
            wounds = _gun_wounds(play, member, order.item, order.dice)
            return wounds.map(lambda dealt: dealt and dealt + _flank_bonus(play))
        case "snipe":
            bullseye = max(SNIPE_WOUNDS, *play.row.values())
            return _shots(play, member, order.item, 1).map(lambda shots: bullseye * shots.hits)
        case "drone":
            return _drone_effects(play, member, order).map(lambda effects: effects.wounds)
    return certainly(0)


def _flank_bonus(play: SectorPlay) -> int:
    return play.mission.flank_bonus if play.flanker else 0


def _gun(play: SectorPlay, weapon: str) -> Gun:
    return play.box.items[weapon].gun or Gun()


def _gun_wounds(play: SectorPlay, member: Piece, weapon: str, dice: int) -> Spread[int]:
    per_hit = play.enemy.wounds_per_hit(_gun(play, weapon).ammo)
    return _shots(play, member, weapon, dice).map(lambda shots: shots.hits * per_hit)


def _shots(play: SectorPlay, member: Piece, weapon: str, dice: int) -> Spread[Shots]:
    """As many misses are re-rolled as may be. Engulfing flames are kept."""
    faces = evenly(play.box.dice[_gun(play, weapon).ammo].faces)
    die = faces.map(lambda face: Shots(hits([face]), int(face == ENGULF), 1 - hits([face])))
    _, most = targeting_of(play, member, dice)

    def roll(number: int, lying: Shots) -> Spread[Shots]:
        shots = certainly(lying._replace(misses=0))
        for _ in range(number):
            shots = shots.joined(die, Shots.plus)
        return shots

    return roll(dice, Shots()).then(lambda first: roll(min(most, first.misses), first))


class _DroneEffects(NamedTuple):
    wounds: int
    hp_lost: int


def _drone_effects(play: SectorPlay, member: Piece, order: Order) -> Spread[_DroneEffects]:
    def summed(effects: Sequence[fx.Effect]) -> _DroneEffects:
        wounds = sum(effect.wounds for effect in effects if isinstance(effect, fx.WoundEnemy))
        return _DroneEffects(wounds, sum(e.amount for e in effects if isinstance(e, fx.LoseHp)))

    card = play.drone_card
    if card and order.advanced and (table := card.advanced):
        return final_face(play, table, [member]).map(lambda face: summed(table.results.get(face, [])))
    return certainly(summed(card.basic if card else []))


def _after_fight(play: SectorPlay, member: Piece, order: Order, rounds: Spread[Round]) -> Spread[Round]:
    punch = _gun_wounds(play, member, order.item, 1) if order.item else certainly(0)
    fighter, bonus = fighter_of(play, member), _flank_bonus(play)

    @cache
    def after_fighting(row: tuple[int, ...], wounds: int) -> Spread[Round]:
        before = Round(row, wounds)
        if not before.left:
            return certainly(before)
        return blows_against(fighter, before).then(partial(landed, before))

    def landed(before: Round, blow: Blow) -> Spread[Round]:
        row = tuple(
            dice - blow.removes * (t == blow.trait) for t, dice in zip(TRAITS, before.row, strict=True)
        )
        after = Round(row, before.wounds, frozenset([member.id] if blow.blocks else []))
        if not blow.removes:
            return certainly(after)
        return punch.map(lambda wounds: after.wounded(blow.extra_wounds + bonus + wounds))

    def fight(before: Round) -> Spread[Round]:
        ends = after_fighting(before.row, before.wounds)
        return ends.map(lambda end: Round(end.row, end.wounds, end.blocking | before.blocking))

    return rounds.then(fight)


def blows_against(fighter: Fighter, so_far: Round) -> Spread[Blow]:
    return _blows(fighter, tuple(min(dice, _MOST_REMOVED) for dice in so_far.row), so_far.left)


@lru_cache(maxsize=4096)
def _blows(fighter: Fighter, dice: tuple[int, ...], left: int) -> Spread[Blow]:
    """The die is re-rolled whenever that could help, and the strongest result is applied."""
    row, die = dict(zip(TRAITS, dice, strict=True)), evenly(fighter.faces)
    ways = {face: list(fighter.ways_to_apply(face, row)) for face in die.ways}

    def applied(first: str) -> Spread[Blow]:
        if fighter.rerolls and fighter.could_improve(ways[first], row, left):
            return die.map(lambda second: best_blows([*ways[second], *ways[first]], left)[0])
        return certainly(best_blows(ways[first], left)[0])

    return die.then(applied)
