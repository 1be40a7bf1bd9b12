"""What the autopilot thinks things are worth, in credits."""

from collections.abc import Iterable

from flareboard.games.xcom import effects as do
from flareboard.games.xcom.components import Crisis, MissionCard, Tech
from flareboard.games.xcom.play import XcomPlay
from flareboard.games.xcom.rules.effects import obstacle
from flareboard.games.xcom.terms import BASE_DAMAGE, COUNTDOWN, UnitType
from flareboard.games.xcom.world import ORBIT, POOL, SPACES_BY_ID, bordering
from flareboard.table.state import Space

CALM_PANIC = 0.7  # A space of panic at the start of the track.
PANIC_GROWTH = 2.2  # What it gains by the end.
TURNING_RED = 0.8  # A red continent pays less.
FIRST_FALL = 2.0
DEFEAT = 25.0
UFO_STAYS = 1.5  # A survivor has to be fought again.
BASE_DAMAGE_WORTH = 2.0
ROUND_SOONER = 7.0
UNIT_WORTH: dict[UnitType, float] = {"soldier": 1.3, "interceptor": 1.3, "satellite": 0.1, "scientist": 0.15}
UNITS_WANTED: dict[UnitType, int] = {"soldier": 7, "interceptor": 5}
ENEMY_HEALTH = 2  # Of one that is still face down.

# For each of an effect's amount, whether it helps or harms. One that is not listed counts as 1.
_WORTH: dict[type[do.BaseEffect], float] = {
    do.DestroyUfos: 2.8,
    do.AddUfos: 2.2,
    do.DivertUfos: 1.2,
    do.AddEnemies: 2.6,
    do.AddSuccesses: 2.4,
    do.PreventLoss: 2.2,
    do.RerollAlienDie: 1.6,
    do.RerollMisses: 1.5,
    do.CancelCrisis: 2.4,
    do.AddDice: 0.9,
    do.LowerThreat: 0.6,
    do.LoseResearch: 0.4,
    do.LoseSalvage: 0.5,
    do.GainSalvage: 0.6,
    do.DrawExalt: 0.7,
    do.RemoveExalt: 0.5,
    do.ExhaustCards: 0.8,
    do.ReadyUnits: 0.2,
    do.DrawTechs: 0.05,
    do.RevealExalt: 0.05,
}


def rounds_left(play: XcomPlay) -> float:
    """After this one, if most missions are completed."""
    return 0.7 if play.state.final_mission_unlocked else 1 + 0.6 * play.state.tracks[COUNTDOWN]


def panic_cost(play: XcomPlay, continent: Space, above: int = 0) -> float:
    """Of one more space of panic there, after `above` others."""
    track, level = play.box.panic, play.state.panic[continent] + above + 1
    if play.panic_zone(continent) == "fallen":
        return 0
    cost = CALM_PANIC + PANIC_GROWTH * (min(level, track.spaces) / track.spaces) ** 2
    if level >= track.spaces - 1 and play.continents("fallen"):
        return DEFEAT / max(1, level - track.spaces + 1) if level >= track.spaces else 2 * cost
    return cost + FIRST_FALL * (level == track.spaces) + TURNING_RED * (level == track.first_red)


def ufo_worth(play: XcomPlay, space: Space, ufos: int) -> float:
    """Of destroying one of that many, on average."""
    if space == ORBIT:
        calmest = min(play.standing_continents, key=play.state.panic.__getitem__)
        return UFO_STAYS + panic_cost(play, calmest, ufos // 4)
    return UFO_STAYS + sum(panic_cost(play, space, above) for above in range(ufos)) / max(1, ufos)


def damage_cost(play: XcomPlay, coming: int) -> float:
    """Of each point of base damage, if that much is on its way."""
    last = play.box.tracks[BASE_DAMAGE].high
    if last is None:
        return BASE_DAMAGE_WORTH
    left = last - play.state.tracks[BASE_DAMAGE] - coming
    return DEFEAT if left <= 0 else BASE_DAMAGE_WORTH * (1 + rounds_left(play) / left)


def shortage(play: XcomPlay, unit: UnitType) -> int:
    in_service = len(play.units(of=unit)) - len(play.units(POOL, of=unit))
    return max(0, UNITS_WANTED[unit] - in_service)


def _continents(play: XcomPlay, where: do.Where, *, helps: bool) -> Iterable[Space]:
    by_panic = sorted(play.standing_continents, key=play.state.panic.__getitem__)
    meant: dict[str, Iterable[Space]] = {
        "every-continent": by_panic,
        "headquarters": [play.state.headquarters],
        "most-panicked": by_panic[-1:],
        "least-panicked": by_panic[:1],
        "your-choice": by_panic[-1:] if helps else by_panic[:1],
    }
    if where == "beside-most-panicked":
        return bordering(by_panic[-1])
    return meant[where] if where in meant else [SPACES_BY_ID[where]]


def _worth(play: XcomPlay, effect: do.Effect) -> float:
    match effect:
        case do.RaisePanic(amount, where):
            spaces = _continents(play, where, helps=False)
            return sum(panic_cost(play, space, above) for space in spaces for above in range(amount))
        case do.LowerPanic(amount, where):
            return amount * sum(panic_cost(play, space) for space in _continents(play, where, helps=True))
        case do.DamageBase(amount) | do.RepairBase(amount):
            return amount * damage_cost(play, amount if isinstance(effect, do.DamageBase) else 0)
        case do.LoseUnits(amount, unit):
            return amount * (1.0 if effect.on_the_board else UNIT_WORTH[unit])
        case do.HastenFinalMission(amount):
            return amount * ROUND_SOONER
        case do.AddDice(amount, "every-roll"):
            return 2 * amount * _WORTH[do.AddDice]
    return _WORTH.get(type(effect), 1) * (effect.amount if isinstance(effect, do.Counted) else 1)


def worth(play: XcomPlay, effects: Iterable[do.Effect]) -> float:
    return sum(_worth(play, effect) for effect in effects)


def crisis_harm(play: XcomPlay, crisis: Crisis) -> float:
    """What it would take is left out if there is none of it."""
    idle = (do.LandUfos, do.LoseSalvage, do.LoseResearch)
    return worth(
        play, (each for each in crisis.effects if not (isinstance(each, idle) and obstacle(each, play)))
    )


def tech_worth(play: XcomPlay, tech: Tech) -> float:
    """For the rest of the game."""
    each_use = worth(play, tech.effects) - tech.credit_cost - 0.1 * len(tech.crew)
    if tech.single_use:
        return each_use
    return max(0, each_use) * rounds_left(play) * 0.8 / (1 + 1.5 * tech.salvage_cost)


def mission_reward(play: XcomPlay, mission: MissionCard, *, with_meld: bool) -> float:
    sooner = ROUND_SOONER if play.state.tracks[COUNTDOWN] > 1 else 0
    return sooner + worth(play, [*mission.reward, *(mission.meld_reward if with_meld else ())])
