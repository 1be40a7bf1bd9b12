"""One attack, from the roll to the last Xeno removed and the last stray shot."""

from collections.abc import Hashable, Sequence

from flareboard.games.zombicide.components import (
    ACTIVATED,
    CAMOUFLAGED,
    DIE,
    NOISE,
)
from flareboard.games.zombicide.play import ZombicidePlay, zone_of
from flareboard.games.zombicide.rules.combat import Target, adds_a_die, count_hits, exposed, killable
from flareboard.games.zombicide.rules.damage import eliminate, pick_victim, renew_toughness, wound
from flareboard.games.zombicide.rules.experience import gain_xp
from flareboard.games.zombicide.rules.goals import current_goals
from flareboard.games.zombicide.rules.inventory import attached_to, held_in, throw_away
from flareboard.games.zombicide.rules.movement import HIT_AND_RUN
from flareboard.games.zombicide.rules.volley import Volley, reapable, volley_at
from flareboard.games.zombicide.rules.weapons import FLIPPED_BY, Armament, armament_named, targets_in
from flareboard.games.zombicide.rulings import EXTRA_KILLS, MISSED_ROLL
from flareboard.table import changes
from flareboard.table.events import Event
from flareboard.table.marked_spaces import finish_mark, goal_for
from flareboard.table.mission_rules import DestroyMarks
from flareboard.table.questions import Option
from flareboard.table.roll_results import Reading, Symbol
from flareboard.table.state import Piece, Space
from flareboard.table.steps import Step
from flareboard.table.triggers import set_off
from flareboard.table.wording import counted

# The topics of its questions.
FULL_AUTO, TARGET, REROLL, ADD_DICE, REAP = "full-auto", "target", "reroll", "add-dice", "reap"
RISKS_FRIENDLY_FIRE = "Risks Friendly Fire"


class Strike(Step[ZombicidePlay], frozen=True):
    survivor: str
    armament: str
    zone: Space
    concentrated: bool = False
    extra_dice: int = 0

    def run(self, play: ZombicidePlay) -> None:
        survivor = play.piece(self.survivor)
        armament = armament_named(play, survivor, self.armament)
        if armament is None:
            return
        self._announce(play, survivor, armament)
        if armament.is_blast:
            _blast(play, survivor, armament, self.zone)
        elif (volley := volley_at(play, armament, self.zone, self.extra_dice)).targets:
            self._roll_for(play, self._as_chosen(play, volley))

    def _announce(self, play: ZombicidePlay, survivor: Piece, armament: Armament) -> None:
        origin = zone_of(armament.bearer)
        weapon = f"two {armament.name}s" if armament.copies > 1 else f"the {armament.name}"
        text = f"{play.name_of(survivor)} attacks {self.zone} with {weapon}"
        why = "Concentrated Attack" if self.concentrated else ""
        chore = f"Place a Noise token in {origin}" if armament.weapon.noisy else ""
        token = f"noise {play.state.pieces_made}" if chore else ""  # The checklist's line is about that.
        play.tell(
            Event("attack", text, why, [armament.bearer.id], [origin, self.zone], chore=chore, about=token)
        )
        play.animate_as("blast" if armament.is_blast else "melee" if armament.weapon.melee else "shot")
        survivor.set_condition(CAMOUFLAGED, False)
        if armament.is_machine:
            armament.bearer.set_condition(ACTIVATED)
        if armament.weapon.noisy:
            play.place(NOISE, origin)

    def _as_chosen(self, play: ZombicidePlay, volley: Volley) -> Volley:
        prompt = f"Roll {volley.dice} dice instead of {volley.fewest_dice}?"
        if volley.dice > volley.fewest_dice and not _uses_skill(play, FULL_AUTO, prompt, volley.bystanders):
            volley = volley._replace(dice=volley.fewest_dice)
        if self.concentrated:
            return volley._replace(mark=_pick(play, volley.marks, "Concentrate on which Xeno?"))
        return volley

    def _roll_for(self, play: ZombicidePlay, volley: Volley) -> None:
        armament = volley.armament
        faces = _roll(play, volley, self.zone)
        hits = count_hits(faces, armament.needed)
        if play.faces_known:  # Otherwise the roll's own line gives the hits, as they were told.
            play.note(counted(hits, "hit"), f"on {armament.needed}+, with Damage {volley.damage}")
        if volley.mark is None:
            play.then(AssignHits(self.survivor, self.armament, self.zone, hits))
        elif fallen := volley.fallen(hits):
            slain = _with_reaped(play, armament, fallen, volley.targets)
            _remove_xenos(play, play.piece(self.survivor), armament, slain)
        renew_toughness(play)
        stray = FriendlyFire(tuple(piece.id for piece in volley.endangered), armament.damage)
        play.then(*[stray] * (len(faces) - hits if volley.endangered else 0))


def _uses_skill(play: ZombicidePlay, topic: str, prompt: str, endangered: Sequence[Piece] = ()) -> bool:
    """Whether a Skill that can add kills is used. Where it endangers nobody, few players want to be asked."""
    if endangered:
        options = [Option("yes", "Yes", RISKS_FRIENDLY_FIRE, is_risky=True), Option("no", "No")]
        return play.choose(topic, f"{prompt} Each miss is Friendly Fire.", options) == "yes"
    return play.follows(EXTRA_KILLS, "use") or play.confirm(topic, prompt)


def _rolls_again(play: ZombicidePlay, armament: Armament, hits: int, dice: int) -> bool:
    prompt = f"{counted(hits, 'hit')} of {dice}. Re-roll all the dice?"
    options = [Option("yes", "Re-roll"), Option("no", "Keep")]
    if hits:
        return play.choose(REROLL, prompt, options, armament.id) == "yes"
    return play.follows(MISSED_ROLL, "reroll") or play.settle_tie(REROLL, prompt, options) == "yes"


def _reading(play: ZombicidePlay, volley: Volley, zone: Space, earlier: Sequence[int]) -> Reading:
    """For real dice, of which `earlier` lie on the table already."""
    armament, bearer = volley.armament, volley.armament.bearer
    hit = Symbol("hit", lambda _, face: count_hits([int(face)], armament.needed))
    six = Symbol("6", lambda _, face: armament.explodes and adds_a_die(int(face), armament.roll_bonus), "6s")

    def outcome(faces: list[str]) -> Hashable:
        hits = count_hits([*earlier, *map(int, faces)], armament.needed)
        added = sum(six.on_face(DIE, face) for face in faces)
        if volley.endangered:
            return hits, added
        most = volley.hits_to_kill if volley.mark else len(volley.fallen(len(volley.targets)))
        return "enough" if hits >= most else (hits if added or not volley.mark else 0, added)

    ask = f"How many hits on {armament.needed}+{', and how many 6s' if armament.explodes else ''}?"
    headline = f"{play.name_of(bearer)}'s {armament.name} at {zone}"
    if armament.is_machine:
        headline = f"{play.name_of(bearer)} at {zone}"
    reading = Reading(headline, ask, [hit, six], outcome, roller=bearer.id, source=bearer.at, targets=[zone])
    return reading._replace(judge=lambda faces: volley.judge([int(face) for face in faces], earlier))


def _roll(play: ZombicidePlay, volley: Volley, zone: Space) -> list[int]:
    """A re-roll is offered only when there are fewer hits than could be of use."""
    armament, dice = volley.armament, volley.dice

    def roll(number: int, purpose: str, earlier: Sequence[int] = (), reminder: str = "") -> list[int]:
        reading = _reading(play, volley, zone, earlier)._replace(rerolls=reminder)
        return [int(face) for face in play.roll([DIE] * number, purpose, reading)]

    times = "" if armament.rerolls == 1 else f", up to {armament.rerolls} times"
    reminder = f"You may re-roll them all first{times}." if armament.rerolls else ""
    faces = roll(dice, armament.name, (), reminder)
    for _ in range(0 if play.rerolled_by_hand else armament.rerolls):
        hits = count_hits(faces, armament.needed)
        if hits >= volley.useful_hits or not _rolls_again(play, armament, hits, dice):
            break
        faces = roll(dice, f"{armament.name}, re-rolled")
    latest = faces if armament.explodes else []
    while sixes := sum(adds_a_die(face, armament.roll_bonus) for face in latest):
        prompt = f"Roll 6: add {counted(sixes, 'die', 'dice')}?"
        if not _uses_skill(play, ADD_DICE, prompt, volley.endangered):
            break
        latest = roll(sixes, "Roll 6: +1 die", faces, "These are the added dice.")
        faces = faces + latest
    return faces


class AssignHits(Step[ZombicidePlay], frozen=True):
    survivor: str
    armament: str
    zone: Space
    hits: int

    def run(self, play: ZombicidePlay) -> None:
        survivor = play.piece(self.survivor)
        if (armament := armament_named(play, survivor, self.armament)) is None:
            return
        standing = targets_in(play, self.zone, zone_of(armament.bearer))
        free_choice = armament.picks_targets(self.zone)
        fallen = []
        for hits_left in range(self.hits, 0, -1):
            if not (candidates := killable(standing, armament.damage, free_choice=free_choice)):
                break
            prompt = f"{counted(hits_left, 'hit')} to assign. Which Xeno falls?"
            target = candidates[0] if hits_left >= len(candidates) else _pick(play, candidates, prompt)
            fallen.append(target)
            standing.remove(target)
        if self.hits and not fallen and standing:
            shield = exposed(standing, free_choice=free_choice)[0]
            play.note("The hits do nothing", f"the {shield.kind.name} needs Damage {shield.toughness}")
        _remove_xenos(play, survivor, armament, _with_reaped(play, armament, fallen, standing))


def _pick(play: ZombicidePlay, candidates: list[Target], prompt: str) -> Target:
    """Xenos of one kind are alike, so the player picks a kind."""
    by_kind: dict[str, Target] = {}
    for target in candidates:
        by_kind.setdefault(play.piece(target.id).kind, target)
    options = [
        Option(kind, target.kind.name, art=target.kind.art or kind) for kind, target in by_kind.items()
    ]
    return by_kind[play.settle_tie(TARGET, prompt, options)]


def _with_reaped(
    play: ZombicidePlay, armament: Armament, fallen: list[Target], standing: list[Target]
) -> list[Piece]:
    """Those that fall, with one more of their kinds for Reaper."""
    twins = reapable(armament, fallen, standing)
    if twins and _uses_skill(play, REAP, "Reaper: kill one more?"):
        fallen = [*fallen, _pick(play, twins, "Reaper: which Xeno falls as well?")]
    return [play.piece(target.id) for target in fallen]


def _remove_xenos(play: ZombicidePlay, survivor: Piece, armament: Armament, xenos: list[Piece]) -> None:
    if not xenos:
        return
    names = play.counted(xenos)
    changes.remove(play, xenos, f"{names} eliminated", chore=f"Remove {names} from {xenos[0].at}")
    gain_xp(play, survivor, sum(play.xeno_kind(xeno).xp for xeno in xenos), "")
    for xeno in xenos:
        set_off(play, "kill", survivor, xeno.at, xeno.kind)
    turn = play.state.turn
    if turn and turn.survivor == survivor.id and armament.skills.has("hit-and-run"):
        turn.bonus = HIT_AND_RUN


def caught_in_blast(play: ZombicidePlay, zone: Space) -> list[Piece]:
    return play.people(zone) + [machine for machine in play.machines() if machine.at == zone]


def _blast(play: ZombicidePlay, survivor: Piece, armament: Armament, zone: Space) -> None:
    """Hellfire and Seismic Grenades kill everything in the Zone."""
    if spent := attached_to(survivor, armament.id) or held_in(survivor, armament.id):
        throw_away(play, survivor, spent)
    _remove_xenos(play, survivor, armament, play.xenos(zone))
    for victim in caught_in_blast(play, zone):
        eliminate(play, victim, armament.name)
    for mark in play.state.pieces_at(zone):
        if isinstance(goal_for(current_goals(play), mark), DestroyMarks):
            finish_mark(play, survivor, mark, "destroyed")
    active, inactive = FLIPPED_BY[armament.weapon.blast]
    for token in play.state.pieces_at(zone):
        if token.kind == active:
            token.kind = inactive
            text = f"{zone} is now {play.name_of(token)}"
            play.tell(Event("note", text, armament.name, spaces=[zone], chore=text))


class FriendlyFire(Step[ZombicidePlay], frozen=True):
    """One miss."""

    bystanders: tuple[str, ...]
    damage: int

    def run(self, play: ZombicidePlay) -> None:
        candidates = [piece for piece in play.people() if piece.id in self.bystanders]
        if candidates and not play.casualty():
            prompt = f"Friendly Fire: who takes {self.damage} Damage?"
            victim = pick_victim(play, candidates, self.damage, None, prompt)
            wound(play, victim, self.damage, "Friendly Fire")
