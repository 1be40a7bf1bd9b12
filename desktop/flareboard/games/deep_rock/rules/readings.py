"""How real dice are read: what the player counts, and which rolls come to the same."""

from collections.abc import Callable, Hashable, Sequence

from flareboard.games.deep_rock import terms
from flareboard.games.deep_rock.components import Harm
from flareboard.games.deep_rock.effects import Attack
from flareboard.games.deep_rock.play import DeepRockPlay
from flareboard.games.deep_rock.rules.combat import Defence, Result, dice_of, judge_dice, symbols
from flareboard.games.deep_rock.rules.victims import Fate, Victim, fates
from flareboard.table.events import Verdict
from flareboard.table.roll_results import Reading, Symbol
from flareboard.table.state import Piece
from flareboard.table.wording import counted, listed

HITS = Symbol("hit", lambda _, face: symbols(face))
SCARES = Symbol("scare", lambda _, face: face == terms.SCARE)
BITES = Symbol("bite", lambda _, face: face == terms.BITE)
ALERTS = Symbol("[!]", lambda _, face: face == terms.ALERT, "[!]")
_MOST_NAMED = 2


def named(play: DeepRockPlay, piece: Piece) -> str:
    """With its space, where there may be others like it."""
    return f"{play.name_of(piece)} {piece.at}" if piece.kind in play.box.creatures else play.name_of(piece)


def attack_headline(play: DeepRockPlay, name: str, victims: Sequence[Victim]) -> str:
    names = [named(play, play.piece(victim.id)) for victim in victims]
    return f"{name} at {listed(names) if len(names) <= _MOST_NAMED else f'{len(names)} figures'}"


def reroll_reminder(rerolls: int) -> str:
    return f"You may reroll {counted(rerolls, 'die', 'dice')} first." if rerolls else ""


def attack_symbols(play: DeepRockPlay, attack: Attack, victims: Sequence[Victim]) -> list[Symbol]:
    """There are none where it matters which die shows what."""
    dice = dice_of(attack)
    singles_out_a_die = (
        attack.best_die or attack.doubles_a_die or set(attack.dice) & set(attack.stunning_dice)
    )
    if len(dice) == 1 or singles_out_a_die:
        return []
    if set(dice) == {terms.CREATURE_DIE}:
        return [BITES, ALERTS]
    is_resisted = any(set(victim.resists) & set(dice) for victim in victims)
    if not attack.stunning_dice and (len(set(dice)) == 1 or not is_resisted):
        return [HITS, SCARES, ALERTS]
    return [*(_hits_of(play, die) for die in dict.fromkeys(dice)), SCARES, ALERTS]


def _hits_of(play: DeepRockPlay, kind: str) -> Symbol:
    name = play.box.dice[kind].name.removesuffix(" die")
    return Symbol(f"{name} hit", lambda die, face: symbols(face) if die == kind else 0)


def judge_attack(attack: Attack, faces: Sequence[str], victims: Sequence[Victim]) -> list[Verdict]:
    """A die that hurts one enemy and not another is partly blocked."""
    met = zip(victims, fates(attack, faces, victims), strict=True)
    defences = {fate.defence for victim, fate in met if victim.hostile}
    if not defences:
        return ["harm" if each == "hit" else each for each in judge_dice(attack, faces, Defence())]
    by_die = zip(*(judge_dice(attack, faces, defence) for defence in defences), strict=True)
    return [verdicts[0] if len(set(verdicts)) == 1 else "partly-blocked" for verdicts in by_die]


def explain_result(result: Result, defence: Defence) -> str:
    reasons = [
        "frozen, so hits count double" if defence.frozen else "",
        f"{result.resisted} resisted" if result.resisted else "",
        f"the Warden's shield stops up to {defence.ward}" if defence.ward else "",
    ]
    return "; ".join(filter(None, reasons))


def lasting_effect(play: DeepRockPlay, victim: Victim, fate: Fate) -> Hashable:
    """What stays on the table. Damage beyond a figure's health does not."""
    result = fate.result
    if not victim.hostile:
        return min(result.damage, victim.health)
    if fate.falls:
        return "falls"
    flees = result.scare if play.creature(play.piece(victim.id)).move else 0
    return result.damage, result.stuns, result.freezes, flees


def bite_reading(
    play: DeepRockPlay, creature: Piece, target: Piece, harm_of: Callable[[list[str]], Harm]
) -> Reading:
    def outcome(faces: list[str]) -> Hashable:
        harm = harm_of(faces)
        if harm.damage >= (target.health or 0):
            return "falls"
        return harm.damage, harm.condition if play.is_dwarf(target) else ""

    counts, ask = [BITES, ALERTS], "What do they show?"
    if harm_of([terms.ALERT]) == harm_of([terms.BITE]):
        counts = [Symbol("bite", lambda _, face: face in (terms.BITE, terms.ALERT))]
        ask = "How many bites, counting each [!] as one?"
    several = play.creature(creature).dice > 1
    return Reading(
        f"{named(play, creature)} attacks {play.the(target)}",
        ask if several else "",
        counts if several else (),
        outcome,
        roller=creature.id,
        source=creature.at,
        targets=[play.space_of(target)],
        is_attack=True,
        judge=lambda faces: ["miss" if harm_of([face]) == Harm() else "harm" for face in faces],
    )
