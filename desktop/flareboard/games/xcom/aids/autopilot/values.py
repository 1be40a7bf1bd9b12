"""What the autopilot thinks cards are worth. An effect that is not listed counts as 1."""

from flareboard.games.xcom import effects as do
from flareboard.games.xcom.components import Crisis, MissionCard, Tech

_WEIGHTS: dict[type[do.Deed], float] = {
    do.RaisePanic: 2,
    do.LowerPanic: 2.5,
    do.AddUfos: 1.5,
    do.DestroyUfos: 2.5,
    do.DamageBase: 2,
    do.AddEnemies: 2,
    do.AddSuccesses: 2.5,
    do.PreventLoss: 2.5,
    do.RerollAlienDie: 2,
    do.RerollMisses: 1.5,
    do.CancelCrisis: 2,
    do.GainCredits: 1.5,
    do.LoseResearch: 0.5,
    do.LoseSalvage: 0.5,
    do.DrawTechs: 0.1,
    do.RevealExalt: 0.1,
}
_CONTINENTS_HIT = {"every-continent": 5, "beside-most-panicked": 2.5, "least-panicked": 0.5}


def _weight(effects: list[do.Effect]) -> float:
    return sum(
        _WEIGHTS.get(type(effect), 1)
        * (effect.amount if isinstance(effect, do.Counted) else 1)
        * (_CONTINENTS_HIT.get(effect.where, 1) if isinstance(effect, do.OnContinents | do.AddUfos) else 1)
        for effect in effects
    )


def crisis_harm(crisis: Crisis) -> float:
    return _weight(crisis.effects)


def tech_worth(tech: Tech) -> float:
    return _weight(tech.effects) / (
        1 + tech.research + tech.salvage_cost + tech.credit_cost + tech.single_use
    )


def mission_worth(mission: MissionCard) -> float:
    difficulty = sum(2 if task.enemy else task.successes for task in mission.tasks)
    return _weight(mission.reward) / (difficulty + 2 * mission.dangerous + 2 * bool(mission.meld_reward))
