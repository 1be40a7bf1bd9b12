"""Starting points for a real card that the box lacks: one for each common effect."""

from flareboard.games.xcom import effects as do
from flareboard.games.xcom.components import (
    Asset,
    Crisis,
    Destruction,
    Enemy,
    MissionCard,
    MissionTask,
    Tech,
    Upgrade,
)
from flareboard.games.xcom.terms import (
    ASSETS,
    CRISES,
    DESTRUCTION,
    ENEMIES,
    EXALT,
    FIGHTS,
    MISSIONS,
    TECHS,
    CardStage,
    Role,
)
from flareboard.table.components import Card

_FIGHTS: list[CardStage] = [*FIGHTS]
_SKIES: list[CardStage] = ["orbital-defence", "global-defence"]

_POWERS: tuple[tuple[do.Effect, Role, list[CardStage]], ...] = (
    (do.AddDice(), "squad-leader", _FIGHTS),
    (do.AddSuccesses(), "squad-leader", _FIGHTS),
    (do.PreventLoss(), "squad-leader", _FIGHTS),
    (do.RerollAlienDie(), "commander", _SKIES),
    (do.RerollMisses(), "chief-scientist", ["research"]),
    (do.DestroyUfos(), "central-officer", _SKIES),
    (do.LowerPanic(where="your-choice"), "commander", ["timed"]),
    (do.GainCredits(), "commander", ["timed"]),
    (do.RemoveExalt(), "central-officer", ["timed"]),
    (do.ByHand(), "commander", ["timed"]),
)
_SETBACKS: tuple[do.Effect, ...] = (
    do.RaisePanic(),
    do.AddUfos(),
    do.DamageBase(),
    do.AddEnemies(),
    do.LoseUnits(),
    do.LoseFunds(),
    do.DrawExalt(),
    do.MakeDangerous(),
    do.ByHand(),
)
_REWARDS: tuple[do.Effect, ...] = (
    do.LowerPanic(where="your-choice"),
    do.GainFunds(),
    do.RecruitUnits(),
    do.RepairBase(),
    do.ByHand(),
)
_LOSSES: tuple[do.Effect, ...] = (do.RemoveAsset(), do.ScrapUnits(), do.ByHand())


def card_recipes(deck: str) -> list[Card]:
    """Empty for the EXALT markers, which differ only in their space."""
    tasks = [MissionTask(skills=["positioning"]), MissionTask(enemy=True), MissionTask(skills=["teamwork"])]
    recipes: dict[str, list[Card]] = {
        TECHS: _upgrades(Tech),
        ASSETS: _upgrades(Asset),
        CRISES: [Crisis(name=effect.words(), art="crisis", effects=[effect]) for effect in _SETBACKS],
        DESTRUCTION: [Destruction(name=loss.words(), art="destruction", loss=[loss]) for loss in _LOSSES],
        MISSIONS: [MissionCard(name=r.words(), art="mission", tasks=tasks, reward=[r]) for r in _REWARDS],
        ENEMIES: [
            Enemy(name="No ability", art="alien"),
            Enemy(name="Dangerous to fight", art="alien", health=2, dangerous=True),
            Enemy(name="Raises the threat", art="alien", health=2, extra_threat=1),
            Enemy(name="Takes a die away", art="alien", health=2, fewer_dice=1),
        ],
    }
    return recipes.get(deck, [])


def _upgrades(kind: type[Upgrade]) -> list[Card]:
    return [
        kind(name=effect.words(), art="research", role=role, used_in=stages, effects=[effect])
        for effect, role, stages in _POWERS
    ]


def common_lines(deck: str) -> tuple[str, ...]:
    return {
        CRISES: (
            "panic +1 in Asia, 2 UFOs in orbit",
            "panic +1 in …",
            "UFO in …",
            "1 base damage",
            "by hand",
        ),
        TECHS: ("+1 die, research 3, squad leader", "+1 die, research …", "by hand, research …"),
        ASSETS: ("destroy 1 UFO, central officer", "by hand"),
        ENEMIES: ("health 2, skills critical, gold teamwork", "health 1, skills …", "health 2, skills …"),
        MISSIONS: ("task critical, enemy, reward: funds +2", "task …", "enemy, …"),
        DESTRUCTION: ("2 base damage, or pay 3", "remove …", "by hand"),
        EXALT: ("Asia", "base", "mission", "orbit", "lab …"),
    }.get(deck, ())
