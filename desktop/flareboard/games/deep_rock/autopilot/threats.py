"""How dangerous each enemy is, and each space."""

from math import ceil

from flareboard.board.hexes import distance
from flareboard.games.deep_rock import terms
from flareboard.games.deep_rock.autopilot import worth
from flareboard.games.deep_rock.combat import creature_harm
from flareboard.games.deep_rock.movement import creature_network
from flareboard.games.deep_rock.play import DeepRockPlay
from flareboard.games.deep_rock.survey import Survey
from flareboard.table.state import Piece, Space

# The attacks that a kill prevents.
FEW_ATTACKS = 1.5  # An Exploder has only one, and an appendage soon rises again.
USUAL_ATTACKS = 4
MANY_ATTACKS = 8  # A trampler attacks as it arrives, so running from it is no use.

SUPPORT_HARM = 0.8  # What a creature that never bites is reckoned to cost, in health.
BLAST_HARM = 1.2
URGENCY = (1.0, 0.8, 0.4)  # By the activations that an enemy needs before it can attack.
DISTANT = 0.1
ACTIVATION_CHANCE = 0.5
CALM = 7.0  # The menace of about one Patrol Bot and a Grunt.
LATE = 12  # On the swarm track


def harm_of(play: DeepRockPlay, enemy: Piece) -> float:
    """The health that one of its attacks costs on average, with conditions counted in."""
    card, faces = play.box.creatures[enemy.kind], play.box.dice[terms.CREATURE_DIE].faces
    if card.behaviour in ("breeds", "wards"):
        return SUPPORT_HARM
    if card.behaviour == "explodes":
        return BLAST_HARM
    harms = [creature_harm([face], card.alert) for face in faces]
    total = sum(harm.damage + bool(harm.condition) * worth.CONDITION / worth.HEALTH for harm in harms)
    return card.dice * total / len(faces)


def menace(survey: Survey, enemy: Piece) -> float:
    """What it is worth to be rid of an enemy."""
    return survey.remember(("menace", enemy.id), lambda: _menace(survey, enemy))


def _menace(survey: Survey, enemy: Piece) -> float:
    play = survey.play
    return _attacks_if_spared(play, enemy) * harm_of(play, enemy) * worth.HEALTH * _urgency(survey, enemy)


def _attacks_if_spared(play: DeepRockPlay, enemy: Piece) -> float:
    card = play.box.creatures[enemy.kind]
    if card.behaviour == "explodes" or enemy.kind == terms.APPENDAGE:
        return FEW_ATTACKS
    return MANY_ATTACKS if card.movement == "tramples" else USUAL_ATTACKS


def is_calm(survey: Survey) -> bool:
    """Whether this is a good moment to stir up more trouble, or there is no time left to wait for one."""
    if survey.play.state.tracks[terms.SWARM] >= LATE:
        return True
    return survey.remember("calm", lambda: sum(menace(survey, e) for e in survey.play.enemies) < CALM)


def best_left_asleep(survey: Survey) -> bool:
    return survey.play.caretaker_mode == "dormant" and not is_calm(survey)


def _urgency(survey: Survey, enemy: Piece) -> float:
    play = survey.play
    exposed = [d for d in play.dwarves if play.is_conscious(d) and d.at not in survey.pod_spaces]
    delays = (_delay(survey, enemy, dwarf) for dwarf in exposed)
    delay = min(delays, default=len(URGENCY))
    return URGENCY[delay] if delay < len(URGENCY) else DISTANT


def _delay(survey: Survey, enemy: Piece, dwarf: Piece) -> int:
    """How many activations an enemy needs before it can attack this Dwarf."""
    play = survey.play
    card, gap = play.box.creatures[enemy.kind], play.gap(enemy, dwarf)
    if card.behaviour == "breeds":
        return gap // play.box.creatures[terms.GRUNT].move
    if can_attack(survey, enemy, play.space_of(dwarf), dwarf):
        return 0
    if not card.move:
        return 1 if gap <= card.range else len(URGENCY)
    if gap > card.range + card.move * len(URGENCY):
        return len(URGENCY)
    steps = creature_network(survey, enemy).steps(play.space_of(dwarf), play.space_of(enemy))
    return len(URGENCY) if steps is None else max(1, ceil((steps - card.range) / card.move))


def can_attack(survey: Survey, enemy: Piece, space: Space, dwarf: Piece) -> bool:
    card, start = survey.play.box.creatures[enemy.kind], survey.play.space_of(enemy)
    if card.movement == "tramples":
        return distance(start, space) <= card.move + card.range
    return survey.in_line_of_fire(start, space, card.range, dwarf)


def danger(survey: Survey, dwarf: Piece, space: Space) -> float:
    """What a Dwarf can expect to lose by ending his turn on a space."""
    play = survey.play
    if not play.is_dwarf(dwarf) or space in survey.pod_spaces or space in survey.shield_zone:
        return 0
    attackers = survey.remember("attackers", lambda: _attackers(play))
    harm = sum(harm for enemy, harm in attackers if can_attack(survey, enemy, space, dwarf))
    return harm * ACTIVATION_CHANCE * worth.health_price(dwarf)


def _attackers(play: DeepRockPlay) -> list[tuple[Piece, float]]:
    ready = (enemy for enemy in play.enemies if {terms.STUNNED, terms.FROZEN}.isdisjoint(enemy.conditions))
    return [(enemy, harm_of(play, enemy)) for enemy in ready if not play.box.creatures[enemy.kind].ward]
