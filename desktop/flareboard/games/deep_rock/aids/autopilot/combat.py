"""What an attack is worth, and which attacks are open to a figure."""

from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from itertools import product
from math import prod
from typing import NamedTuple

import msgspec

from flareboard.board.hexes import distance
from flareboard.games.deep_rock import terms
from flareboard.games.deep_rock.actions import Pickaxe, Shoot, TeamAction, Throw
from flareboard.games.deep_rock.aids.autopilot import worth
from flareboard.games.deep_rock.aids.autopilot.orders import enemies_named
from flareboard.games.deep_rock.aids.autopilot.threats import BLAST_HARM, best_left_asleep, menace, why_feared
from flareboard.games.deep_rock.aids.autopilot.worth import Idea
from flareboard.games.deep_rock.effects import Attack
from flareboard.games.deep_rock.mission import Eliminate
from flareboard.games.deep_rock.play import DeepRockPlay
from flareboard.games.deep_rock.rules.arsenal import Gun, guns, is_loaded
from flareboard.games.deep_rock.rules.attacks import defence_of, figures_under, is_exposed_to, protection
from flareboard.games.deep_rock.rules.combat import Defence, area_of, dice_of, resolve, turns_of
from flareboard.games.deep_rock.rules.digging import PICKAXE
from flareboard.games.deep_rock.rules.survey import Survey, memoized
from flareboard.table.mission_rules import ELITE, DefeatElite
from flareboard.table.state import Piece, Space

QUARRY_WOUND = 1.8  # Each point of damage to an enemy that the mission wants dead.
KILL_SHARE = 0.3  # The part of an enemy's menace that only a kill removes.
DISABLED_SHARE = 0.25
SCARCITY = 3.0
FAIR_CHANCE = 0.25  # Below this, a reason quotes the damage and not the chance to kill.
WORTH_A_MOVE = 2 * worth.PROGRESS  # A lesser menace never repays a move and an attack.


class Yield(NamedTuple):
    """What an attack does on average: its damage, and its chances to kill and to stun or freeze."""

    damage: float
    kill: float
    disable: float


class Means(NamedTuple):
    """A way of attacking, and what one use of it costs besides the action."""

    attack: Attack
    price: float
    aimed: Callable[..., TeamAction]  # Takes the target and, for a pattern, its turn.
    thrown: bool = False


def odds(play: DeepRockPlay, attack: Attack, defence: Defence, health: int) -> Yield:
    dice = tuple(tuple(play.box.dice[die].faces) for die in dice_of(attack))
    return _odds(msgspec.json.encode(attack), dice, defence._replace(resists=tuple(defence.resists)), health)


@lru_cache(maxsize=4096)
def _odds(packed_attack: bytes, dice: tuple[tuple[str, ...], ...], defence: Defence, health: int) -> Yield:
    attack = msgspec.json.decode(packed_attack, type=Attack)
    damage = kill = disable = 0.0
    for faces in product(*map(dict.fromkeys, dice)):
        chance = prod(die.count(face) / len(die) for die, face in zip(dice, faces, strict=True))
        result = resolve(attack, faces, defence)
        damage += chance * min(result.damage, health)
        kill += chance * (result.damage >= health)
        disable += chance * (result.damage < health and (result.stuns or result.freezes))
    return Yield(damage, kill, disable)


def is_quarry(play: DeepRockPlay, enemy: Piece) -> bool:
    if enemy.kind == ELITE:
        return any(isinstance(goal, DefeatElite) for goal in play.mission.goals)
    wanted = (goal.kind for goal in play.mission.goals if isinstance(goal, Eliminate))
    return enemy.kind == terms.CARETAKER or (enemy.kind in wanted and enemy.kind not in play.state.eliminated)


def hit_worth(
    survey: Survey, attacker: Piece, origin: Space, attack: Attack, victim: Piece, *, thrown: bool = False
) -> float:
    """What it is worth to cover a figure with an attack. For a friend, that is less than nothing."""
    play, health = survey.play, victim.health or 1
    if not play.is_hostile(victim):
        return -odds(play, attack, Defence(), health).damage * worth.health_price(victim)
    if protection(play, victim):
        return 0
    if victim.kind == terms.CARETAKER and best_left_asleep(survey):
        return -worth.PROGRESS
    key = "defence", victim.id, is_exposed_to(play, victim, origin, thrown=thrown)
    defence = survey.remember(key, lambda: defence_of(play, victim, origin, thrown=thrown))
    chances = odds(play, attack, defence, health)
    share = (1 - KILL_SHARE) * chances.damage / health + KILL_SHARE * chances.kill
    gain = menace(survey, victim) * (share + DISABLED_SHARE * chances.disable)
    if is_quarry(play, victim):
        gain += QUARRY_WOUND * chances.damage
    return gain - chances.kill * _death_blast(play, attacker, origin, victim)


def why_attack(
    survey: Survey, origin: Space, attack: Attack, victims: list[Piece], *, thrown: bool = False
) -> str:
    play = survey.play
    enemies = [victim for victim in victims if play.is_hostile(victim) and not protection(play, victim)]
    chances = [odds(play, attack, defence_of(play, e, origin, thrown=thrown), e.health or 1) for e in enemies]
    damage = sum(chance.damage for chance in chances)
    if not damage:
        return f"It holds up {enemies_named(play, enemies)}."
    if len(enemies) > 1:
        return f"It covers {enemies_named(play, enemies)}, for about {damage:.1f} damage in all."
    enemy, kill = enemies[0], chances[0].kill
    result = f"{kill:.0%} to kill {play.the(enemy)}"
    if kill < FAIR_CHANCE:
        result = f"About {damage:.1f} off {play.the(enemy)}'s {enemy.health} health"
    if attack.rerolls or enemy.at in survey.zone_of(terms.FLARE):
        result += " before rerolls"
    why = "the mission wants it destroyed" if is_quarry(play, enemy) else why_feared(survey, enemy)
    return f"{result}, and {why}."


def _death_blast(play: DeepRockPlay, attacker: Piece, origin: Space, victim: Piece) -> float:
    if not play.box.creatures[victim.kind].blast_die:
        return 0
    places = ((dwarf, origin if dwarf is attacker else play.space_of(dwarf)) for dwarf in play.dwarves)
    beside = (dwarf for dwarf, space in places if distance(space, play.space_of(victim)) == 1)
    return BLAST_HARM * sum(map(worth.health_price, beside))


def round_worth(rounds: int) -> float:
    """What one of so many rounds is worth. The last are saved for when they matter."""
    return worth.AMMO * (1 + SCARCITY / max(1, rounds))


def shot_price(gun: Gun) -> float:
    return round_worth(gun.ammo) if gun.feeds else 0


@memoized
def means_of(survey: Survey, figure: Piece) -> list[Means]:
    play, means = survey.play, [Means(PICKAXE, 0, partial(Pickaxe, figure.id))]
    for gun in guns(play, figure):
        if is_loaded(figure, gun):
            means.append(Means(gun.attack, shot_price(gun), partial(Shoot, figure.id, weapon=gun.id)))
    for held in figure.cards:
        card = play.box.throwables[held.card] if held.deck == terms.THROWABLES else None
        if card and not (card.leaves or card.attack.razes):
            throw = partial(Throw, figure.id, card=held.card)
            means.append(Means(card.attack, worth.CARD, throw, thrown=True))
    return means


def attacks(survey: Survey, figure: Piece) -> Iterator[Idea]:
    """Every attack from where the figure stands that would do more good than it costs."""
    for means in means_of(survey, figure):
        yield from _attacks_with(survey, figure, means)


def _attacks_with(survey: Survey, figure: Piece, means: Means) -> Iterator[Idea]:
    origin, attack = survey.play.space_of(figure), means.attack
    worths: dict[str, float] = {}
    for aim, turn in product(_aims(survey, attack, origin), turns_of(attack)):
        victims = figures_under(survey, area_of(survey.grid, attack, aim, turn))
        for victim in victims:
            if victim.id not in worths:
                worths[victim.id] = hit_worth(survey, figure, origin, attack, victim, thrown=means.thrown)
        if (gain := sum(worths[victim.id] for victim in victims) - means.price) > 0:
            action = means.aimed(aim, turn=turn) if turn else means.aimed(aim)
            yield Idea(
                gain, action, partial(why_attack, survey, origin, attack, victims, thrown=means.thrown)
            )


def _aims(survey: Survey, attack: Attack, origin: Space) -> list[Space]:
    spread = int(attack.area != "single")
    near = (space for space in survey.grid.within(origin, attack.range + spread) if survey.enemy_on(space))
    aims = dict.fromkeys(aim for space in near for aim in survey.grid.within(space, spread))
    return [aim for aim in aims if 0 < distance(origin, aim) <= attack.range]


def best_attack_from(survey: Survey, figure: Piece, space: Space) -> tuple[float, Piece | None]:
    """The best attack on a single enemy that the figure would have from a space, and on which."""
    best, mark = 0.0, None
    longest, targets = _worthwhile(survey, figure)
    for enemy, parts in targets:
        gap, aim = min([(distance(space, part), part) for part in parts])
        gain = _best_hit(survey, figure, space, enemy, gap) if gap <= longest else 0
        if gain > best and survey.sight(space, aim, figure).clear:
            best, mark = gain, enemy
    return best, mark


def _best_hit(survey: Survey, figure: Piece, space: Space, enemy: Piece, gap: int) -> float:
    def work_out() -> float:
        reaching = (m for m in means_of(survey, figure) if gap <= m.attack.range and not m.thrown)
        return max((hit_worth(survey, figure, space, m.attack, enemy) - m.price for m in reaching), default=0)

    exposed = is_exposed_to(survey.play, enemy, space)
    return survey.remember(("hit", figure.id, enemy.id, gap, exposed), work_out)


@memoized
def _worthwhile(survey: Survey, figure: Piece) -> tuple[int, list[tuple[Piece, tuple[Space, ...]]]]:
    """The figure's longest range, and each enemy that is worth a move, with its spaces."""
    play = survey.play
    return max(means.attack.range for means in means_of(survey, figure)), [
        (e, play.footprint(e))
        for e in play.enemies
        if not protection(play, e) and (is_quarry(play, e) or menace(survey, e) > WORTH_A_MOVE)
    ]
