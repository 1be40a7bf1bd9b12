"""A plan as a player would be told it, and why it is the best."""

from flareboard.games.zombicide.actions.moving import Move, UseDoor
from flareboard.games.zombicide.actions.turns import Escape
from flareboard.games.zombicide.aids.autopilot.appraisal import Position
from flareboard.games.zombicide.aids.autopilot.attacks import Shot
from flareboard.games.zombicide.aids.autopilot.deeds import Deed
from flareboard.games.zombicide.aids.autopilot.horde import FAR, cut_off
from flareboard.games.zombicide.aids.autopilot.planner import Plan, Planner
from flareboard.games.zombicide.aids.autopilot.reliefs import Relief
from flareboard.games.zombicide.play import ZombicidePlay, zone_of
from flareboard.table.autopilot import Advice
from flareboard.table.state import Space
from flareboard.table.steps import AnyAction
from flareboard.table.wording import counted, sentence


def advice_for(planner: Planner, plan: Plan) -> Advice[AnyAction]:
    play, action = planner.play, plan.first
    if isinstance(plan.about, Shot):
        return _attack_advice(play, plan.about)
    if isinstance(plan.about, Deed | Relief):
        return deed_advice(plan.about, planner.start.zone)
    if isinstance(action, Move) and plan.then:
        return Advice(action, f"Move to {action.to}", _why_move(planner, plan.then), (action.to,))
    if isinstance(action, UseDoor):
        return _door_advice(play, action, planner.start.zone)
    if isinstance(action, Escape):
        return Advice(action, "Escape", "Whoever has left is safe, and everyone must leave to win.")
    spare = "No other Action would leave the team better off."
    return Advice(action, "End the Turn", spare if planner.start.actions else "There are no Actions left.")


def deed_advice(deed: Deed | Relief, zone: Space) -> Advice[AnyAction]:
    return Advice(deed.action, sentence(deed.task), f"{sentence(deed.motive)}.", (zone,))


def _door_advice(play: ZombicidePlay, action: UseDoor, here: Space) -> Advice[AnyAction]:
    beyond = play.plan.doorways[action.door].beyond(here)
    verb, why = "Close", "the Xenos must spend an Action to destroy it"
    if play.door_state(action.door) == "closed":
        verb, why = "Open", "the way leads through it"
    return Advice(action, f"{verb} the door to {beyond}", f"It is free, and {why}.", (beyond,))


def _attack_advice(play: ZombicidePlay, shot: Shot) -> Advice[AnyAction]:
    zone, most = shot.attack.zone, max(shot.outcomes, key=len)
    kill = sum(chance for fallen, chance in shot.outcomes.items() if fallen)
    if shot.attack.concentrated:
        what = f"Concentrate the {shot.armament.name} on the {play.name_of(play.piece(min(most)))} in {zone}"
    else:
        what = f"Attack {_horde(play, zone)} with the {shot.armament.name}"
    result = "It kills everything there"
    if not shot.armament.is_blast:
        result = f"{kill:.0%} to kill{' at least one' if len(most) > 1 else ''}"
        result += " with the re-roll" if shot.armament.rerolls else ""
    return Advice(shot.attack, what, f"{result}, and {_threat_from(play, zone)}.", (zone,))


def _threat_from(play: ZombicidePlay, zone: Space) -> str:
    distances = play.all_ways().distances(zone)
    nearest = min(play.people(), key=lambda person: distances.get(zone_of(person), FAR))
    if gap := distances.get(zone_of(nearest), FAR):
        return f"{play.name_of(nearest)} is {counted(gap, 'Zone')} from there"
    return f"any Xeno left there attacks {play.name_of(nearest)}'s Zone next"


def _why_move(planner: Planner, there: Position) -> str:
    """By what the plan does next, or else by what it gains most by."""
    following = planner.best_from(there)
    if isinstance(following.about, Shot):
        return f"It sets up an attack on {_horde(planner.play, following.about.attack.zone)}."
    if isinstance(following.about, Deed | Relief):
        return f"To {following.about.task}: {following.about.motive}."
    if isinstance(following.first, Escape):
        return "The Exit is there, and it is clear."
    if isinstance(following.first, UseDoor):
        is_closed = planner.play.door_state(following.first.door) == "closed"
        return (
            "The way leads through a door there." if is_closed else "A door there can be shut on the Xenos."
        )
    while isinstance(following.first, Move) and following.then:
        there, following = following.then, planner.best_from(following.then)
    return _why_there(planner, there)


def _why_there(planner: Planner, there: Position) -> str:
    play, here, appraisal = planner.play, planner.start, planner.appraisal_of(planner.start)
    nearer = appraisal.way_left(here.zone, here.done) - appraisal.way_left(there.zone, here.done)
    safer = appraisal.danger(here) - appraisal.danger(there)
    closer = appraisal.apart(here.zone) - appraisal.apart(there.zone)
    friends = play.survivors(there.zone)
    if friends and safer > 0 and play.xenos(there.zone):
        return f"It takes some of the blows that are meant for {play.name_of(friends[0])}."
    if nearer > 0 and nearer >= max(safer, closer):
        stop = appraisal.itinerary.stops[0]
        return f"On the way to {stop.task}: {stop.motive}."
    if closer >= safer and (besieged := [piece for piece in cut_off(play) if piece is not planner.survivor]):
        return f"It stays within reach of {play.name_of(besieged[0])}, who is cut off."
    if closer >= safer or not play.xenos():
        return "It keeps the team together."
    distances = play.all_ways().distances(here.zone)
    xeno_zone = min((zone_of(xeno) for xeno in play.xenos()), key=lambda zone: distances.get(zone, FAR))
    if play.all_ways().distances(xeno_zone).get(there.zone, FAR) > distances.get(xeno_zone, FAR):
        return f"It gets away from {_horde(play, xeno_zone)}."
    if friends:
        return f"With {play.name_of(friends[0])}, any blows can be shared out."
    return "It is the safer place to be once the Xenos have moved."


def _horde(play: ZombicidePlay, zone: Space) -> str:
    xenos = play.xenos(zone)
    if len(xenos) == 1:
        return f"the {play.name_of(xenos[0])} in {zone}"
    is_mixed = len({xeno.kind for xeno in xenos}) > 1
    return f"the {counted(len(xenos), 'Xeno') if is_mixed else play.counted(xenos)} in {zone}"
