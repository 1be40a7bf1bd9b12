"""How dangerous each enemy is, and each space."""

from math import ceil
from operator import itemgetter
from typing import NamedTuple

from flareboard.board.hex_routes import network
from flareboard.board.hexes import distance
from flareboard.games.deep_rock import terms
from flareboard.games.deep_rock.actions.supplies import SUPPLY_PRICE
from flareboard.games.deep_rock.aids.autopilot import worth
from flareboard.games.deep_rock.aids.autopilot.orders import enemies_named
from flareboard.games.deep_rock.play import DeepRockPlay
from flareboard.games.deep_rock.rules.bites import is_disabled
from flareboard.games.deep_rock.rules.combat import creature_harm
from flareboard.games.deep_rock.rules.movement import CROSSES, ground
from flareboard.games.deep_rock.rules.survey import Survey, memoized
from flareboard.table.state import Piece, Space
from flareboard.table.wording import counted

# The attacks that a kill prevents.
FEW_ATTACKS = 1.5  # An Exploder has only one, and an appendage soon rises again.
USUAL_ATTACKS = 4
MANY_ATTACKS = 8  # A trampler attacks as it arrives, so running from it is no use.

SUPPORT_HARM = 0.8  # What a creature that never bites is reckoned to cost, in health.
BLAST_HARM = 1.2
URGENCY = (1.0, 0.8, 0.4)  # By the activations that an enemy needs before it can attack.
DISTANT = 0.1
BROOD = 12.0  # The menace of all the Grunts that a nexus would go on to hatch.
FRAIL = 2  # A Dwarf with no more health than this is covered by the others.
COVERING = 1.5  # How many times over an enemy counts that can attack him.
FIT = 3  # The health that every Dwarf should have before trouble is stirred up.
# The attacks that a Dwarf can expect before his next turn from an enemy in reach, and from one a move away.
IN_REACH = 0.9
A_MOVE_AWAY = 0.2
CALM = 7.0  # The menace of about one Patrol Bot and a Grunt.
LATE = 12  # On the swarm track
TROUBLES = {"breeds": "it keeps hatching Grunts", "wards": "it shields the creatures around it"}


@memoized
def harm_of(survey: Survey, kind: str) -> float:
    """The health that one attack of such an enemy costs on average, with conditions counted in."""
    card, faces = survey.play.box.creatures[kind], survey.play.box.dice[terms.CREATURE_DIE].faces
    if card.behaviour in TROUBLES:
        return SUPPORT_HARM
    if card.behaviour == "explodes":
        return BLAST_HARM
    harms = [creature_harm([face], card.alert) for face in faces]
    total = sum(harm.damage + bool(harm.condition) * worth.CONDITION / worth.HEALTH for harm in harms)
    return card.dice * total / len(faces)


@memoized
def menace(survey: Survey, enemy: Piece) -> float:
    """What it is worth to be rid of an enemy."""
    if breeds(survey.play, enemy):
        return BROOD
    delay = _soonest(survey, enemy)[0]
    urgency = URGENCY[delay] if delay < len(URGENCY) else DISTANT
    if endangered_friend(survey, enemy) not in (None, survey.play.acting):
        urgency *= COVERING
    return _attacks_if_spared(survey.play, enemy) * harm_of(survey, enemy.kind) * worth.HEALTH * urgency


def is_frail(dwarf: Piece) -> bool:
    return 0 < (dwarf.health or 0) <= FRAIL


def endangered_friend(survey: Survey, enemy: Piece) -> Piece | None:
    """A Dwarf who is nearly out, and whom this enemy can attack from where it is."""
    play = survey.play
    frail = [d for d in play.dwarves if is_frail(d) and not survey.is_sheltered(d)]
    if frail and any(attacker.enemy is enemy and attacker.harm for attacker in _attackers(survey)):
        return next((d for d in frail if can_attack(survey, enemy, play.space_of(d), d)), None)
    return None


def breeds(play: DeepRockPlay, enemy: Piece) -> bool:
    return play.box.creatures[enemy.kind].behaviour == "breeds"


def why_feared(survey: Survey, enemy: Piece, subject: str = "it") -> str:
    """A clause on what an enemy would do if it were spared."""
    play, (delay, dwarf) = survey.play, _soonest(survey, enemy)
    if trouble := TROUBLES.get(play.box.creatures[enemy.kind].behaviour):
        return trouble
    if friend := endangered_friend(survey, enemy):
        return f"{subject} can attack {play.the(friend)}, who has {friend.health} health left"
    if dwarf is None or delay >= len(URGENCY):
        return "it would make trouble later"
    if delay == 0:
        return f"it can attack {play.the(dwarf)} from where it is"
    return f"it is about {counted(delay, 'move')} from attacking {play.the(dwarf)}"


def _attacks_if_spared(play: DeepRockPlay, enemy: Piece) -> float:
    card = play.box.creatures[enemy.kind]
    if card.behaviour == "explodes" or enemy.kind == terms.APPENDAGE:
        return FEW_ATTACKS
    return MANY_ATTACKS if card.movement == "tramples" else USUAL_ATTACKS


@memoized
def is_calm(survey: Survey) -> bool:
    """Whether this is a good moment to stir up more trouble, or there is no time left to wait for one."""
    play = survey.play
    if play.state.tracks[terms.SWARM] >= LATE:
        return True
    can_heal = play.funds >= SUPPLY_PRICE
    if can_heal and any((dwarf.health or 0) < FIT for dwarf in play.dwarves):
        return False
    return sum(menace(survey, enemy) for enemy in play.enemies if not breeds(play, enemy)) < CALM


def best_left_asleep(survey: Survey) -> bool:
    return survey.play.caretaker_mode == "dormant" and not is_calm(survey)


def _soonest(survey: Survey, enemy: Piece) -> tuple[int, Piece | None]:
    """Whom an enemy could attack first, and after how many activations."""
    play = survey.play
    exposed = [d for d in play.conscious_dwarves if d.at not in survey.pod_spaces]
    delays = ((_delay(survey, enemy, dwarf), dwarf) for dwarf in exposed)
    return min(delays, key=itemgetter(0), default=(len(URGENCY), None))


def _delay(survey: Survey, enemy: Piece, dwarf: Piece) -> int:
    """How many activations an enemy needs before it can attack this Dwarf."""
    play = survey.play
    card, gap = play.box.creatures[enemy.kind], play.gap(enemy, dwarf)
    if can_attack(survey, enemy, play.space_of(dwarf), dwarf):
        return 0
    if not card.move:
        return 1 if gap <= card.range else len(URGENCY)
    if gap > card.range + card.move * len(URGENCY):
        return len(URGENCY)
    caves = network(survey.grid, ground(survey, *CROSSES[card.movement]))
    steps = caves.steps(play.space_of(dwarf), play.space_of(enemy))
    return len(URGENCY) if steps is None else max(1, ceil((steps - card.range) / card.move))


def can_attack(survey: Survey, enemy: Piece, space: Space, dwarf: Piece) -> bool:
    card, start = survey.play.box.creatures[enemy.kind], survey.play.space_of(enemy)
    if card.movement == "tramples":
        return distance(start, space) <= card.move + card.range
    return survey.in_line_of_fire(start, space, card.range, dwarf)


@memoized
def danger(survey: Survey, dwarf: Piece, space: Space) -> float:
    """What a Dwarf can expect to lose by ending his turn on a space."""
    if not survey.play.is_dwarf(dwarf) or space in survey.pod_spaces or space in survey.shield_zone:
        return 0
    harm = 0.0
    for enemy, start, reach, bite in _attackers(survey):
        if distance(start, space) <= reach:
            harm += bite * (IN_REACH if can_attack(survey, enemy, space, dwarf) else A_MOVE_AWAY)
    return harm * worth.health_price(dwarf)


def why_safer(survey: Survey, dwarf: Piece, end: Space) -> str:
    play = survey.play
    escaped = [
        enemy
        for enemy, *_ in _attackers(survey)
        if can_attack(survey, enemy, play.space_of(dwarf), dwarf)
        and not can_attack(survey, enemy, end, dwarf)
    ]
    if escaped:
        return f"It gets out of the reach of {enemies_named(play, escaped)} before the next card."
    return "Fewer enemies can get at him there."


class Attacker(NamedTuple):
    enemy: Piece
    space: Space
    reach: int  # With a move first.
    harm: float


@memoized
def _attackers(survey: Survey) -> list[Attacker]:
    play = survey.play
    return [
        Attacker(enemy, play.space_of(enemy), card.move + card.range, harm_of(survey, enemy.kind))
        for enemy in play.enemies
        if (card := play.box.creatures[enemy.kind]).behaviour not in TROUBLES and not is_disabled(enemy)
    ]
