"""The exact odds of an attack, and of the choices made during one."""

from collections.abc import Iterator
from fractions import Fraction

from flareboard.games.zombicide.actions.fighting import Attack, escalation_dice
from flareboard.games.zombicide.aids.odds.pool import (
    ADDED_DICE_FOLLOWED,
    Pool,
    Showing,
    Tally,
    shown_by,
    tally,
)
from flareboard.games.zombicide.play import ZombicidePlay
from flareboard.games.zombicide.rules.combat import Target, exposed
from flareboard.games.zombicide.rules.damage import hits_survived
from flareboard.games.zombicide.rules.strike import (
    ADD_DICE,
    FULL_AUTO,
    REROLL,
    TARGET,
    Strike,
    caught_in_blast,
)
from flareboard.games.zombicide.rules.turn import current_turn
from flareboard.games.zombicide.rules.volley import Volley, reapable, volley_at
from flareboard.games.zombicide.rules.weapons import Armament, armament_named
from flareboard.games.zombicide.rules.xenos.arrival import Reflexes, reflex_strikes
from flareboard.table.odds import Answering, Chance, Odds, possible
from flareboard.table.spread import Spread
from flareboard.table.state import Space
from flareboard.table.wording import counted

_KILLS = "Xenos killed"


def strike_of(play: ZombicidePlay, attack: Attack) -> Strike:
    survivor = play.piece(current_turn(play).survivor)
    extra_dice = escalation_dice(play, _armament(play, survivor.id, attack.armament))
    return Strike(survivor.id, attack.armament, attack.zone, attack.concentrated, extra_dice)


def volley_of(play: ZombicidePlay, strike: Strike) -> Volley:
    """With every die that it may roll, and if concentrated, on the toughest Xeno."""
    armament = _armament(play, strike.survivor, strike.armament)
    volley = volley_at(play, armament, strike.zone, strike.extra_dice)
    return volley._replace(mark=volley.marks[0]) if strike.concentrated else volley


def _armament(play: ZombicidePlay, survivor: str, armament_id: str) -> Armament:
    armament = armament_named(play, play.piece(survivor), armament_id)
    assert armament is not None
    return armament


def strike_odds(play: ZombicidePlay, strike: Strike) -> Odds:
    volley = volley_of(play, strike)
    if volley.armament.is_blast:
        return _blast_odds(play, strike.zone)
    pool = _pool_of(volley)
    return _odds(play, volley, pool, tally(pool))


def answer_odds(play: ZombicidePlay, answering: Answering) -> Odds | None:
    step, topic = answering.step, answering.question.topic
    if isinstance(step, Reflexes):
        offered = reflex_strikes(play, play.piece(step.survivor), step.zones)
        return next((strike_odds(play, strike) for o, strike in offered if o.id == answering.answer), None)
    before_the_roll = topic in (FULL_AUTO, TARGET) and not answering.rolls
    if not isinstance(step, Strike) or not (before_the_roll or topic in (REROLL, ADD_DICE)):
        return None
    volley = _as_answered(play, volley_of(play, step), answering)
    pool = _pool_of(volley)
    if topic == ADD_DICE:
        pool = pool._replace(rerolls=0, explodes=answering.answer == "yes")
        return _odds(play, volley, pool, tally(pool, _lying(pool, answering)))
    if topic == REROLL and answering.answer == "no":
        pool = pool._replace(rerolls=0)
        return _odds(play, volley, pool, tally(pool, shown_by(pool, list(map(int, answering.rolls[-1])))))
    pool = pool._replace(rerolls=pool.rerolls - len(answering.rolls))
    return _odds(play, volley, pool, tally(pool))


def _lying(pool: Pool, answering: Answering) -> Showing:
    """The roll that was kept and the dice added to it. Only the latest can add more."""
    added = len(answering.answers_on(ADD_DICE)) - 1
    *earlier, latest = ([int(face) for face in roll] for roll in answering.rolls[-1 - added :])
    spent = shown_by(pool, [face for roll in earlier for face in roll])
    return spent._replace(adding=0).plus(shown_by(pool, latest))


def _as_answered(play: ZombicidePlay, volley: Volley, answering: Answering) -> Volley:
    if answering.answers_on(FULL_AUTO) == ["no"]:
        volley = volley._replace(dice=volley.fewest_dice)
    picked = [mark for mark in volley.marks if play.piece(mark.id).kind in answering.answers_on(TARGET)]
    return volley._replace(mark=picked[0]) if picked else volley


def _pool_of(volley: Volley) -> Pool:
    armament, keeps_from = volley.armament, min(volley.hits_to_kill, volley.useful_hits)
    return Pool(
        volley.dice, armament.needed, armament.rerolls, keeps_from, armament.explodes, armament.roll_bonus
    )


def _odds(play: ZombicidePlay, volley: Volley, pool: Pool, rolled: Tally) -> Odds:
    in_order = volley.fallen(max(rolled.hits.ways))
    notes = list(_notes(volley, pool))
    risks = possible(_friendly_fire(play, volley, rolled.misses))
    if volley.mark:
        goal = Chance(f"to kill the {volley.mark.kind.name}", rolled.hits.chance(volley.fallen))
        damage = rolled.hits.map(lambda hits: hits * volley.damage).chances()
        reaps = reapable(volley.armament, in_order, volley.targets)
        gains = [Chance("to reap a second one", goal.chance)] if reaps else []
        return Odds(goal, "Damage", damage, volley.mark.toughness, gains, risks, notes, rolled.beyond)
    landed = rolled.hits.map(lambda hits: min(hits, len(in_order)))
    killed = landed.map(lambda hits: _with_reaped(volley, in_order[:hits]))
    clears = Chance("to clear the Zone", killed.chance(lambda number: number == len(volley.targets)))
    gains = possible([clears]) if len(volley.targets) > 1 else []
    goal = Chance("to kill a Xeno", killed.chance(bool))
    return Odds(goal, _KILLS, killed.chances(), 1, gains, risks, notes, rolled.beyond)


def _with_reaped(volley: Volley, fallen: list[Target]) -> int:
    return len(fallen) + bool(reapable(volley.armament, fallen, volley.targets))


def _friendly_fire(play: ZombicidePlay, volley: Volley, misses: Spread[int]) -> list[Chance]:
    if not volley.endangered:
        return []
    names = " or ".join(map(play.name_of, volley.endangered))
    borne = sum(hits_survived(play, friend, volley.armament.damage) for friend in volley.endangered)
    return [
        Chance(f"of Friendly Fire on {names}", misses.chance(bool)),
        Chance("that it is fatal, before any card", misses.chance(lambda number: number > borne)),
    ]


def _notes(volley: Volley, pool: Pool) -> Iterator[str]:
    if not volley.mark and len({target.kind.name for target in volley.targets}) > 1:
        first = exposed(volley.targets, free_choice=volley.free_choice)[0].kind.name
        yield (
            "The most dangerous fall first." if volley.free_choice else f"Targeting Priority: {first} first."
        )
    if pool.rerolls:
        poor = "no hit" if pool.keeps_from <= 1 else f"fewer than {pool.keeps_from} hits"
        yield f"{counted(pool.rerolls, 're-roll')}, spent on a roll with {poor}."
    else:
        yield "No re-roll."
    if pool.explodes:
        yield f"Each 6 adds a die, counted up to {ADDED_DICE_FOLLOWED} in a row."


def _blast_odds(play: ZombicidePlay, zone: Space) -> Odds:
    xenos, certain = len(play.xenos(zone)), Fraction(1)
    risks = [Chance(f"to kill {play.name_of(friend)}", certain) for friend in caught_in_blast(play, zone)]
    goal = Chance("to kill a Xeno", Fraction(xenos > 0))
    return Odds(goal, _KILLS, {xenos: certain}, 1, risks=risks, notes=["It rolls no dice."])
