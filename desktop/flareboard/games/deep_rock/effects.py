"""The vocabulary of cards and mission events: what can happen, as data."""

from typing import Annotated, ClassVar, Literal

from msgspec import Meta

from flareboard.table.components import Count, Record
from flareboard.table.meanings import DieId, naming
from flareboard.table.mission_rules import MarkId
from flareboard.table.roll_effect import BaseResult, RollEffect
from flareboard.table.templates import Worded

Change = Annotated[int, Meta(ge=-20, le=20)]
Few = Annotated[int, Meta(ge=0, le=20)]
Who = Literal["you", "everyone"]
Area = Literal["single", "triangle", "line", "blast", "ring"]
Chance = Literal["never", "on-hit", "always"]
CreatureId = Annotated[str, naming("creatures")]
StoredId = Annotated[str, naming("stored_tokens")]

_BESIDE_THE_DICE = (
    "range {range} & <area |>{area} & {damage} fixed damage & best die{best_die=true}"
    " & spin up {spin_up:#} & stunning {stunning_dice:#} & stuns< on a hit{stuns=on-hit}| {stuns}>"
    " & freezes< on a hit{freezes=on-hit}| {freezes}> & {rerolls} reroll/rerolls"
    " & doubles a die{doubles_a_die=true} & ignores resistance{ignores_resistance=true}"
    " & leaves flames{leaves_flames=true} & razes {razes}"
)


class Attack(Record, Worded, kw_only=True):
    """The figures of a weapon, a throwable or a blast."""

    wording = f"<with {{dice:#}} & {_BESIDE_THE_DICE}>"
    short = f"{{dice:#}}, <{_BESIDE_THE_DICE}>"
    range: Few = 1
    dice: list[DieId] = []
    area: Area = "single"
    damage: Few = 0  # Dealt whatever is rolled, and never resisted.
    best_die: bool = False  # Only the highest die counts.
    spin_up: list[DieId] = []  # Extra dice from the second shot of a turn onward.
    stunning_dice: list[DieId] = []  # Extra dice whose hits also stun.
    stuns: Chance = "never"
    freezes: Chance = "never"
    rerolls: Few = 0
    doubles_a_die: bool = False
    ignores_resistance: bool = False
    leaves_flames: bool = False
    razes: list[Literal["rock", "stalagmite", "platform"]] = []


class BaseEffect(Record, Worded, kw_only=True, tag_field="do"):
    """`when` is judged as the card is turned up, before any of its effects. `of` names a creature.

    "none-left" means that the box has no such miniature left. "no-swarm" means that this card's advance
    of the swarm marker sets off no swarm.
    """

    ending = (
        "<| if {of}< is|> in play{when=in-play}| if no {of}< is|> in play{when=not-in-play}| if no {of}< is"
        "|> left{when=none-left}| if no swarm{when=no-swarm}| if[ {of}] {when}>"
    )
    synonyms = dict.fromkeys(("all Dwarves", "every Dwarf", "each Dwarf"), "everyone")
    when: Literal["always", "in-play", "not-in-play", "none-left", "no-swarm"] = "always"
    of: CreatureId = ""


# Creatures


class Spawn(BaseEffect, kw_only=True, tag="spawn"):
    """Place creatures at an exit, or at every exit if `exit` is 0."""

    wording = (
        "[<spawn|place> ][{count} ]{kind:n} <at |on |by |from |><<every|each|all> exit{exit=0}"
        "|exit {exit}>[ (no substitutes){shortage=nothing}]"
    )
    kind: CreatureId
    count: Few = 1
    exit: Few = 0
    shortage: Literal["grunt", "nothing"] = "grunt"


class SpawnOnMarker(BaseEffect, kw_only=True, tag="spawn-on-marker"):
    """Place a creature on the [!] token, pushing aside whoever stands there."""

    wording = "[<spawn|place> ][a ]{kind} on the <marker|!>"
    kind: CreatureId


class SpawnPerDwarf(BaseEffect, kw_only=True, tag="spawn-per-dwarf"):
    """Place one creature for each Dwarf, shared evenly between the exits."""

    wording = "[<spawn|place> ][a ]{kind} <per|for each> Dwarf"
    kind: CreatureId


class Ambush(BaseEffect, kw_only=True, tag="ambush"):
    """Place creatures as near as they fit to the Dwarf."""

    wording = "ambush< by|> [{count} ]{kind:n}|[<spawn|place> ][{count} ]{kind:n} <next to|beside> you"
    kind: CreatureId
    count: Few = 1


class SpawnAt(BaseEffect, kw_only=True, tag="spawn-at"):
    """Place creatures by each mark of a kind, or else where it happened."""

    file_format: ClassVar[int] = 2
    wording = "<spawn |place |>[{count} ]{kind:n} <there|<at|on|by> [each ]{mark}>"
    kind: CreatureId
    count: Few = 1
    mark: MarkId = ""


class Escalate(BaseEffect, kw_only=True, tag="escalate"):
    """For each event card set aside, place a creature by the exit with the fewest of them."""

    wording = "[<spawn|place> ][a ]{kind} <per|for each> card set aside"
    kind: CreatureId


class Activate(BaseEffect, kw_only=True, tag="activate"):
    """Activate these kinds of creature, or all if none is named."""

    wording = "activate[ all][ <creatures|enemies|{kinds:s}>]|[all ]<creatures|{kinds:s}> activate"
    kinds: list[CreatureId] = []


class Repair(BaseEffect, kw_only=True, tag="repair"):
    """Hostile figures of these kinds regain health: all of it, unless an amount is given."""

    wording = "repair {kinds}[ by {amount}]"
    kinds: list[CreatureId]
    amount: Count | None = None


class AdvanceSwarm(BaseEffect, kw_only=True, tag="advance-swarm"):
    wording = "swarm[ threat] {by:+}|{by:+} swarm[ threat]|<advance|increase> the swarm[ threat][[ by] {by}]"
    by: Change = 1


class MissionEvent(BaseEffect, kw_only=True, tag="mission-event"):
    """Do what the mission's own event says."""

    wording = "mission[ specific] event"


class SpawnAppendages(BaseEffect, kw_only=True, tag="spawn-appendages"):
    """Appendages rise on the free marked spaces beside the Caretaker."""

    wording = "appendages rise"


class AppendagesAttack(BaseEffect, kw_only=True, tag="appendages-attack"):
    """Each appendage in range attacks the active Dwarf."""

    wording = "appendages attack"


class Shockwave(BaseEffect, kw_only=True, tag="shockwave"):
    """Every Dwarf this near the Caretaker is hurt."""

    wording = "shockwave<: {damage} damage|>< within {range}|>"
    range: Few = 1
    damage: Few = 1


# Dwarves


class Heal(BaseEffect, kw_only=True, tag="heal"):
    wording = "<{who} |><heals/heal< {amount}|>[ health]|regains/regain {amount} health>"
    amount: Few = 1
    who: Who = "you"


class Hurt(BaseEffect, kw_only=True, tag="hurt"):
    wording = (
        "{who} is/are {condition}|<{who} |>takes/take {amount} damage[ and< ends up|> {condition}]"
        "|<{who} |>loses/lose {amount} health"
    )
    amount: Few = 0
    condition: Literal["", "stunned", "webbed", "knocked-over"] = ""
    who: Who = "you"


class Rally(BaseEffect, kw_only=True, tag="rally"):
    """Stand up and shake off every condition. An unconscious Dwarf comes round with 1 health."""

    wording = "<{who} |>rallies/rally"
    who: Who = "you"


class Ammo(BaseEffect, kw_only=True, tag="ammo"):
    wording = (
        "<{who} gets/get |><{primary:+} primary|{secondary:+} secondary"
        "|{primary:+} primary and {secondary:+} secondary> ammo"
    )
    primary: Change = 0
    secondary: Change = 0
    who: Who = "you"


class DrawCards(BaseEffect, kw_only=True, tag="draw"):
    wording = (
        "draw< {count}|> <Rock and Stone< card/cards|>{deck=rock-n-stone}"
        "|throwable/throwables{deck=throwables}|upgrade/upgrades{deck=upgrades}|tool/tools{deck=tools}"
        "|{deck}[ card]>"
    )
    deck: Literal["throwables", "rock-n-stone", "upgrades", "tools"]
    count: Few = 1


class Gain(BaseEffect, kw_only=True, tag="gain"):
    """Gain minerals, or pay them if the amount is negative."""

    wording = "<pay|lose> {amount:-} {mineral}|gain< {amount}|> {mineral}"
    mineral: StoredId
    amount: Change = 1


class Prospect(BaseEffect, kw_only=True, tag="prospect"):
    """Roll the mineral die and keep what it shows."""

    wording = "roll< {rolls}|> mineral die/dice"
    rolls: Few = 1


class ExtraActions(BaseEffect, kw_only=True, tag="extra-actions"):
    """The Dwarf whose turn it is gets more actions."""

    wording = "[gain ]<{count} |>extra action/actions"
    count: Few = 1


class Dash(BaseEffect, kw_only=True, tag="dash"):
    """Move without spending an action."""

    wording = "<{who} |>moves/move {steps}< space/spaces|>"
    steps: Annotated[int, Meta(ge=1, le=6)] = 3
    who: Who = "you"


class React(BaseEffect, kw_only=True, tag="react"):
    """Shoot without spending an action. With "everyone", the sentry gun and hacked turrets fire too."""

    wording = "{who} reacts/react|reaction attacks|react"
    who: Who = "everyone"


class Strike(BaseEffect, kw_only=True, tag="strike"):
    """Make this attack on a creature in range and sight."""

    wording = "attack {attack}"
    attack: Attack


class Drill(BaseEffect, kw_only=True, tag="drill"):
    """Clear rock or stalagmites: all those beside the Dwarf, one beside him, or one anywhere."""

    wording = "drill {where}"
    where: Literal["all-around", "beside", "anywhere"]


class ScanForNitra(BaseEffect, kw_only=True, tag="scan-for-nitra"):
    """Put a Nitra with each gold still in the walls."""

    wording = "scan for Nitra"


class Drop(BaseEffect, kw_only=True, tag="drop"):
    """Leave health, minerals or tokens on each mark of a kind, or else where it happened."""

    file_format: ClassVar[int] = 2
    wording = "drop [{count} ]{token}<[ <there|here>]| <on|at> [each ]{mark}>"
    synonyms = BaseEffect.synonyms | {"health": "loose-health"}
    token: Annotated[str, naming("loose_tokens")]
    count: Few = 1
    mark: MarkId = ""


PlainEffect = (
    Spawn
    | SpawnOnMarker
    | SpawnPerDwarf
    | Ambush
    | SpawnAt
    | Escalate
    | Activate
    | Repair
    | AdvanceSwarm
    | MissionEvent
    | SpawnAppendages
    | AppendagesAttack
    | Shockwave
    | Heal
    | Hurt
    | Rally
    | Ammo
    | DrawCards
    | Gain
    | Prospect
    | ExtraActions
    | Dash
    | React
    | Strike
    | Drill
    | ScanForNitra
    | Drop
)


class Result(BaseResult, kw_only=True):
    effects: list[PlainEffect] = []


class Roll(BaseEffect, RollEffect, kw_only=True, tag="roll"):
    """Roll a die, and do what is listed for its face."""

    file_format: ClassVar[int] = 2
    wording = "roll the {die}: {results}"
    die: DieId
    results: list[Result]


Effect = PlainEffect | Roll
