"""The odds of one roll against everything that it covers."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from flareboard.games.deep_rock.aids.odds.rolls import REROLL_POLICY, Faces, final_faces, runs_of
from flareboard.games.deep_rock.play import DeepRockPlay
from flareboard.games.deep_rock.rules.attacks import Blow
from flareboard.games.deep_rock.rules.combat import affects_figures, dice_of
from flareboard.games.deep_rock.rules.survey import Survey
from flareboard.games.deep_rock.rules.victims import Fate, Victim, fates
from flareboard.table.odds import Chance, Odds, possible
from flareboard.table.spread import Spread
from flareboard.table.wording import counted


def blow_odds(survey: Survey, blow: Blow, *notes: str) -> Odds | None:
    victims = blow.victims(survey)
    if not (victims and affects_figures(blow.attack)):
        return None
    runs = runs_of(survey.play.box, blow.attack)
    rerolls = blow.rerolls(survey, victims) if runs else 0
    return odds_of_rolls(survey, blow, final_faces(runs, rerolls), reroll_note(rerolls), *notes)


def reroll_note(rerolls: int) -> str:
    return f"{counted(rerolls, 're-roll')}, spent {REROLL_POLICY}." if rerolls else "No re-roll."


def odds_of_rolls(survey: Survey, blow: Blow, rolls: Spread[Faces], *notes: str) -> Odds:
    """The spread is that of the enemy aimed at, or else of the first one covered."""
    play, victims = survey.play, blow.victims(survey)
    outcomes = rolls.map(lambda faces: tuple(fates(blow.attack, blow.scored(faces), victims)))
    fate_of = {victim: _column(outcomes, index) for index, victim in enumerate(victims)}
    enemies = [victim for victim in victims if victim.hostile]
    friends = [victim for victim in victims if not victim.hostile]
    risks = possible([risk for friend in friends for risk in _friendly_fire(play, friend, fate_of[friend])])
    if not enemies:
        return Odds(Chance("to hit an enemy", Fraction(0)), risks=risks, notes=notes)
    aimed_at = survey.figures.get(blow.aim)
    target = next((enemy for enemy in enemies if aimed_at and enemy.id == aimed_at.id), enemies[0])
    fate = fate_of[target]
    others = {enemy: fate_of[enemy].chance(_falls) for enemy in enemies if enemy != target}
    where = f" on {play.piece(target.id).at}" if others else ""
    return Odds(
        Chance(f"to kill {play.the(play.piece(target.id))}{where}", fate.chance(_falls)),
        "Damage",
        fate.map(lambda each: each.result.damage).chances(),
        enough=target.health,
        gains=[*possible(_side_effects(play, target, fate)), *_other_kills(play, others)],
        risks=risks,
        notes=[*_defences(blow, target), *notes, *_left_out(play, enemies)],
    )


def _column(outcomes: Spread[tuple[Fate, ...]], index: int) -> Spread[Fate]:
    return outcomes.map(lambda outcome: outcome[index])


def _falls(fate: Fate) -> bool:
    return fate.falls


def _friendly_fire(play: DeepRockPlay, friend: Victim, fate: Spread[Fate]) -> list[Chance]:
    piece = play.piece(friend.id)
    worst = "knock out" if play.is_dwarf(piece) else "destroy"
    return [
        Chance(f"to hurt {play.the(piece)}", fate.chance(lambda each: each.result.damage)),
        Chance(f"to {worst} {play.the(piece)}", fate.chance(_falls)),
    ]


def _side_effects(play: DeepRockPlay, target: Victim, fate: Spread[Fate]) -> list[Chance]:
    can_flee = play.creature(play.piece(target.id)).move
    return [
        Chance("to freeze it instead", fate.chance(lambda each: each.result.freezes and not each.falls)),
        Chance("to stun it instead", fate.chance(lambda each: each.result.stuns and not each.falls)),
        Chance(
            "to scare it instead", fate.chance(lambda each: can_flee and each.result.scare and not each.falls)
        ),
    ]


def _other_kills(play: DeepRockPlay, chances: dict[Victim, Fraction]) -> Iterator[Chance]:
    """Creatures of one kind with one chance share a line."""
    alike: dict[tuple[str, Fraction], list[str]] = {}
    for victim, chance in chances.items():
        piece = play.piece(victim.id)
        alike.setdefault((play.the(piece), chance), []).append(play.space_of(piece))
    for (name, chance), spaces in alike.items():
        yield Chance(f"to kill {name} on {', '.join(spaces)}", chance)


def _defences(blow: Blow, target: Victim) -> Iterator[str]:
    dice = () if blow.attack.ignores_resistance else dice_of(blow.attack)
    resisted = [die for die in dict.fromkeys(target.resists) if die in dice]
    if resisted:
        yield f"It resists {', '.join(f'{target.resists.count(die)} {die}' for die in resisted)}."
    if target.frozen:
        yield "It is frozen, so hits count double."
    if target.wards:
        yield f"A Warden's shield stops up to {target.defence().ward}."


def _left_out(play: DeepRockPlay, enemies: Sequence[Victim]) -> list[str]:
    cards = [play.creature(play.piece(enemy.id)) for enemy in enemies]
    names = dict.fromkeys(card.name for card in cards if card.blast_die)
    return [f"A dying {name}'s blast is not counted." for name in names]
