"""A creature's attack on one target."""

from functools import partial

from flareboard.board.hexes import direction_toward, distance
from flareboard.games.deep_rock import terms
from flareboard.games.deep_rock.components import Harm
from flareboard.games.deep_rock.play import DeepRockPlay
from flareboard.games.deep_rock.rules.attacks import kill
from flareboard.games.deep_rock.rules.combat import creature_harm
from flareboard.games.deep_rock.rules.readings import bite_reading
from flareboard.games.deep_rock.rules.reports import relieve, report
from flareboard.games.deep_rock.rules.wounds import harm_friend
from flareboard.games.deep_rock.rulings import APPENDAGE_ALERT
from flareboard.table.events import Event
from flareboard.table.state import Piece
from flareboard.table.steps import Step
from flareboard.table.wording import sentence


def is_disabled(creature: Piece) -> bool:
    return terms.STUNNED in creature.conditions or terms.FROZEN in creature.conditions


def shakes_it_off(play: DeepRockPlay, creature: Piece) -> bool:
    """A stunned or frozen creature spends its activation on losing the token."""
    conditions = [held for held in creature.conditions if held in (terms.STUNNED, terms.FROZEN)]
    for condition in conditions:
        relieve(play, creature, condition, "that takes its whole activation")
    return bool(conditions)


def _face(play: DeepRockPlay, creature: Piece, target: Piece) -> None:
    """Turning is free. A long creature turns on the spot: its ends change places, and nothing is crushed."""
    if creature.facing is None:
        return
    parts, aim = play.footprint(creature), play.space_of(target)
    front, tail = parts[0], parts[-1]
    if len(parts) == 1:
        creature.facing = direction_toward(front, aim)
    elif play.creature(creature).footprint == "long" and distance(tail, aim) < distance(front, aim):
        creature.at, creature.facing = tail, direction_toward(front, tail)
        report(play, creature, f"{play.name_of(creature)} turns round", f"{play.the(target)} is behind it")


def bite(play: DeepRockPlay, creature: Piece, target: Piece, why: str) -> None:
    _face(play, creature, target)
    card, start, end = play.creature(creature), play.space_of(creature), play.space_of(target)
    if target.kind == terms.LURE:
        play.tell(Event("note", f"{card.name} is busy with the L.U.R.E.", why, [creature.id], spaces=[start]))
        return
    if card.behaviour == "explodes":
        kill(play, creature, why=f"it blows up beside {play.the(target)}")
        return
    text = f"{card.name} attacks {play.the(target)}"
    if play.is_tracker:  # The player resolves it later, so it must tell which of several is meant.
        text = f"{play.label(creature)} {'bites' if card.range <= 1 else 'attacks'} {play.label(target)}"
    play.tell(Event("attack", text, why, [creature.id], [start, end]))
    play.animate_as("melee" if card.range <= 1 else "shot")
    harm_of = partial(_harm_of, play, creature)
    reading = bite_reading(play, creature, target, harm_of)
    harm = harm_of(play.roll([terms.CREATURE_DIE] * card.dice, f"{card.name}'s attack", reading))
    if harm == Harm():
        play.note(f"{sentence(play.the(target))} is unharmed")
    harm_friend(play, target, harm, f"{card.name}'s attack")


def _harm_of(play: DeepRockPlay, creature: Piece, faces: list[str]) -> Harm:
    alert = play.creature(creature).alert
    if creature.kind == terms.GRUNT:
        alert = Harm(alert.damage + play.hazard.grunt_alert_damage, alert.condition)
    harm = creature_harm(faces, alert)
    only_knocks_over = creature.kind == terms.APPENDAGE and play.follows(APPENDAGE_ALERT, "no-damage")
    return Harm(0, harm.condition) if only_knocks_over and terms.ALERT in faces else harm


def worst_face(play: DeepRockPlay, creature: Piece) -> str:
    """The face of the creature die with which its attack does the most damage."""
    faces = play.box.dice[terms.CREATURE_DIE].faces
    return max(faces, key=lambda face: _harm_of(play, creature, [face]).damage)


class Bite(Step[DeepRockPlay], frozen=True):
    creature: str
    target: str
    why: str

    def run(self, play: DeepRockPlay) -> None:
        target = play.piece(self.target)
        if play.is_conscious(target):
            bite(play, play.piece(self.creature), target, self.why)
