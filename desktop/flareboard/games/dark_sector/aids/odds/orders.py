"""What one crewmember's order may do in a round of combat."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple, Self

from flareboard.games.dark_sector import effects as fx
from flareboard.games.dark_sector.aids.odds.tables import final_face
from flareboard.games.dark_sector.components import TRAITS, Gun
from flareboard.games.dark_sector.dice import ENGULF, Blow, Fighter, best_blows, hits
from flareboard.games.dark_sector.play import SectorPlay
from flareboard.games.dark_sector.rules.fighting import fighter_of
from flareboard.games.dark_sector.rules.orders import SNIPE_WOUNDS
from flareboard.games.dark_sector.rules.shooting import targeting_of
from flareboard.games.dark_sector.state import Order
from flareboard.table.spread import Spread, certainly, evenly
from flareboard.table.state import Piece

_MOST_REMOVED = 2  # By one face, which is a double.


class Round(NamedTuple):
    row: tuple[int, ...]  # The chapter dice of each trait.
    wounds: int = 0  # Still to be assigned.
    blocking: frozenset[str] = frozenset()

    @classmethod
    def so_far(cls, play: SectorPlay) -> Self:
        return cls(tuple(play.row.values()), play.combat.wounds, frozenset(play.combat.blocking))

    @property
    def left(self) -> int:
        return max(0, sum(self.row) - self.wounds)

    def wounded(self, wounds: int) -> "Round":
        return self._replace(wounds=min(sum(self.row), self.wounds + wounds))


class Shots(NamedTuple):
    hits: int = 0
    burns: int = 0
    misses: int = 0

    @classmethod
    def of(cls, faces: Sequence[str]) -> Self:
        return cls(hits(faces), faces.count(ENGULF), len(faces) - hits(faces))

    def plus(self, other: "Shots") -> "Shots":
        return Shots(self.hits + other.hits, self.burns + other.burns, self.misses + other.misses)


def after_order(play: SectorPlay, member: Piece, order: Order, rounds: Spread[Round]) -> Spread[Round]:
    if order.kind == "fight":
        return _after_fight(play, member, order, rounds)
    return rounds.joined(wounds_of(play, member, order), Round.wounded)


def self_harm(play: SectorPlay, member: Piece, order: Order) -> Spread[int]:
    """The HP that the order's own dice cost its crewmember, before any shield."""
    if order.kind == "shoot":
        return _shots(play, member, order.item, order.dice).map(lambda shots: shots.burns)
    if order.kind == "drone":
        return _drone_effects(play, member, order).map(lambda effects: effects.hp_lost)
    return certainly(0)


def wounds_of(play: SectorPlay, member: Piece, order: Order) -> Spread[int]:
    """For any order but Fight, whose wounds depend on the row."""
    if order.kind in ("shoot", "snipe"):
        dice = order.dice if order.kind == "shoot" else 1
        return wounds_from(play, order, _shots(play, member, order.item, dice))
    if order.kind == "drone":
        return _drone_effects(play, member, order).map(lambda effects: effects.wounds)
    return certainly(0)


def wounds_from(play: SectorPlay, order: Order, shots: Spread[Shots]) -> Spread[int]:
    if order.kind == "snipe":
        bullseye = max(SNIPE_WOUNDS, *play.row.values())
        return shots.map(lambda each: bullseye * each.hits)
    return _gun_wounds(play, order.item, shots).map(lambda dealt: dealt and dealt + _flank_bonus(play))


def _flank_bonus(play: SectorPlay) -> int:
    return play.mission.flank_bonus if play.flanker else 0


def _gun(play: SectorPlay, weapon: str) -> Gun:
    return play.box.items[weapon].gun or Gun()


def _gun_wounds(play: SectorPlay, weapon: str, shots: Spread[Shots]) -> Spread[int]:
    per_hit = play.enemy.wounds_per_hit(_gun(play, weapon).ammo)
    return shots.map(lambda each: each.hits * per_hit)


def _shots(play: SectorPlay, member: Piece, weapon: str, dice: int) -> Spread[Shots]:
    """As many misses are re-rolled as may be. Engulfing flames are kept."""
    _, most = targeting_of(play, member, dice)
    rolled = with_ammo_dice(play, weapon, Shots(), dice)
    return rolled.then(lambda first: with_ammo_dice(play, weapon, first, min(most, first.misses)))


def with_ammo_dice(play: SectorPlay, weapon: str, lying: Shots, dice: int) -> Spread[Shots]:
    """The hits that lie there, and so many fresh dice."""
    die = evenly(Shots.of([face]) for face in play.box.dice[_gun(play, weapon).ammo].faces)
    shots = certainly(lying._replace(misses=0))
    for _ in range(dice):
        shots = shots.joined(die, Shots.plus)
    return shots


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
    fighter = fighter_of(play, member)

    @cache
    def with_nobody_blocking(row: tuple[int, ...], wounds: int) -> Spread[Round]:
        before = Round(row, wounds)
        if not before.left:
            return certainly(before)
        return after_blows(play, member, order, before, blows_against(fighter, before))

    def fight(before: Round) -> Spread[Round]:
        ends = with_nobody_blocking(before.row, before.wounds)
        return ends.map(lambda end: Round(end.row, end.wounds, end.blocking | before.blocking))

    return rounds.then(fight)


def after_blows(
    play: SectorPlay, member: Piece, order: Order, before: Round, blows: Spread[Blow]
) -> Spread[Round]:
    punch = _gun_wounds(play, order.item, _shots(play, member, order.item, 1)) if order.item else certainly(0)
    bonus = _flank_bonus(play)

    def landed(blow: Blow) -> Spread[Round]:
        row = list(before.row)
        row[TRAITS.index(blow.trait)] -= blow.removes
        blocking = before.blocking | {member.id} if blow.blocks else before.blocking
        after = Round(tuple(row), before.wounds, blocking)
        if not blow.removes:
            return certainly(after)
        return punch.map(lambda wounds: after.wounded(blow.extra_wounds + bonus + wounds))

    return blows.then(landed)


def blows_against(fighter: Fighter, so_far: Round) -> Spread[Blow]:
    return _blows(fighter, tuple(min(dice, _MOST_REMOVED) for dice in so_far.row), so_far.left)


@lru_cache(maxsize=4096)
def _blows(fighter: Fighter, dice: tuple[int, ...], left: int) -> Spread[Blow]:
    """The die is re-rolled whenever that could help, and the strongest result is applied."""
    row = dict(zip(TRAITS, dice, strict=True))

    def applied(face: str) -> Spread[Blow]:
        rerolls = fighter.rerolls and fighter.could_improve(fighter.ways_to_apply([face], row), row, left)
        rolls: Spread[tuple[str, ...]] = with_reroll(fighter, (face,)) if rerolls else certainly((face,))
        return rolls.map(lambda rolled: best_blows(list(fighter.ways_to_apply(rolled, row)), left)[0])

    return evenly(fighter.faces).then(applied)


def with_reroll(fighter: Fighter, rolled: tuple[str, ...]) -> Spread[tuple[str, ...]]:
    return evenly(fighter.faces).map(lambda face: (*rolled, face))
