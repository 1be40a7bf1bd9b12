"""From rolled faces to an outcome. Nothing here touches the table."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from flareboard.board.hex_grid import HexGrid
from flareboard.board.hexes import DIRECTIONS, ORIGIN, Hex
from flareboard.games.deep_rock import terms
from flareboard.games.deep_rock.components import Harm
from flareboard.games.deep_rock.effects import Area, Attack, Chance
from flareboard.table.events import Verdict
from flareboard.table.state import Space

SCARE_STEPS = 2
PATTERNS: dict[Area, tuple[Hex, ...]] = {
    "single": (ORIGIN,),
    "triangle": (ORIGIN, *DIRECTIONS[:2]),
    "line": (ORIGIN, DIRECTIONS[0], DIRECTIONS[0].times(2)),
    "blast": (ORIGIN, *DIRECTIONS),
    "ring": DIRECTIONS,
}
TURNABLE: tuple[Area, ...] = ("triangle", "line")


class Defence(NamedTuple):
    resists: Sequence[str] = ()
    frozen: bool = False
    ward: int = 0


class Result(NamedTuple):
    damage: int
    resisted: int = 0
    stuns: bool = False
    freezes: bool = False
    scare: int = 0  # How far the target can be driven.


def area_of(grid: HexGrid, attack: Attack, aim: Space, turn: int = 0) -> tuple[Space, ...]:
    return _area(grid, attack.area, aim, turn)


@lru_cache(maxsize=4096)
def _area(grid: HexGrid, area: Area, aim: Space, turn: int) -> tuple[Space, ...]:
    return tuple(grid.cover(PATTERNS[area], aim, turn))


def turns_of(attack: Attack) -> range:
    return range(6 if attack.area in TURNABLE else 1)


def dice_of(attack: Attack) -> list[str]:
    return [*attack.dice, *attack.stunning_dice]


def can_wound(attack: Attack) -> bool:
    return bool(dice_of(attack) or attack.damage)


def affects_figures(attack: Attack) -> bool:
    return can_wound(attack) or "always" in (attack.stuns, attack.freezes)


def symbols(face: str) -> int:
    return int(face) if face.isdecimal() else int(face == terms.BITE)


def resolve(
    attack: Attack, faces: Sequence[str], defence: Defence, aimed_at: Defence | None = None
) -> Result:
    """What an attack does to one target. `faces` are those of `dice_of(attack)`.

    One roll serves a whole area, so a die that counts twice is picked for the enemy `aimed_at`.
    """
    weights = _weights(attack, faces)
    if attack.doubles_a_die and faces:
        picks = [
            [weight * (1 + (i == pick)) for i, weight in enumerate(weights)]
            for pick in _best_first(faces, weights)
        ]
        weights = max(picks, key=lambda pick: _result(attack, faces, pick, aimed_at or defence).damage)
    return _result(attack, faces, weights, defence)


def judge_dice(attack: Attack, faces: Sequence[str], defence: Defence) -> list[Verdict]:
    """What each die adds to the result, as they are counted from the best down."""
    verdicts: list[Verdict] = ["" if face == terms.SCARE else "miss" for face in faces]
    counted = [terms.BLANK] * len(faces)
    before = resolve(attack, counted, defence)
    for index in _best_first(faces, weights := _weights(attack, faces)):
        if symbols(faces[index]) and weights[index]:
            counted[index] = faces[index]
            after = resolve(attack, counted, defence)
            if after.damage <= before.damage:
                verdicts[index] = "blocked"
            else:
                is_warded = after.damage - before.damage < symbols(faces[index])
                verdicts[index] = "partly-blocked" if is_warded or after.resisted > before.resisted else "hit"
            before = after
    return verdicts


def _result(attack: Attack, faces: Sequence[str], weights: list[int], defence: Defence) -> Result:
    doubling = 2 if defence.frozen else 1
    hits: Counter[str] = Counter()
    for die, face, weight in zip(dice_of(attack), faces, weights, strict=True):
        hits[terms.BITE if die == terms.CREATURE_DIE else die] += symbols(face) * weight * doubling
    resists = () if attack.ignores_resistance else defence.resists
    landed = hits - Counter(resists)
    total = landed.total() + attack.damage * doubling
    extras = zip(attack.stunning_dice, faces[len(attack.dice) :], strict=True)
    shocked = any(symbols(face) and landed[die] for die, face in extras)
    freezes = _happens(attack.freezes, total) and terms.FREEZE not in resists
    stuns = (shocked or _happens(attack.stuns, total)) and terms.STUN not in resists
    scares = [weight for face, weight in zip(faces, weights, strict=True) if face == terms.SCARE]
    return Result(
        damage=max(0, total - defence.ward),
        resisted=hits.total() - landed.total(),
        stuns=stuns and not (freezes or defence.frozen),
        freezes=freezes,
        scare=SCARE_STEPS * max(scares, default=0),
    )


def _weights(attack: Attack, faces: Sequence[str]) -> list[int]:
    """Whether each die counts at all."""
    weights = [1] * len(faces)
    if attack.best_die and attack.dice:
        own = range(len(attack.dice))
        best = _best_first(faces[: len(own)], weights)[0]
        weights[: len(own)] = [int(index == best) for index in own]
    return weights


def _best_first(faces: Sequence[str], weights: list[int]) -> list[int]:
    return sorted(range(len(faces)), key=lambda i: (-weights[i], -symbols(faces[i]), faces[i] != terms.SCARE))


def _happens(chance: Chance, hits: int) -> bool:
    return chance == "always" or (chance == "on-hit" and hits > 0)


def creature_harm(faces: Sequence[str], alert: Harm) -> Harm:
    """What a creature's dice do to its target. Every die counts."""
    alerts = faces.count(terms.ALERT)
    return Harm(faces.count(terms.BITE) + alerts * alert.damage, alert.condition if alerts else "")
