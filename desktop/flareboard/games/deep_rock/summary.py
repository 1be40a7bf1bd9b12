"""A mission's content in a few lines, and starting points for real cards that the box lacks."""

from collections import Counter
from collections.abc import Iterable, Mapping

from flareboard.games.deep_rock import effects, terms
from flareboard.games.deep_rock.components import DeepRockBox, EventCard, SwarmCard
from flareboard.games.deep_rock.mission import DeepRockMission
from flareboard.games.deep_rock.play import DeepRockPlay
from flareboard.games.deep_rock.rules.objectives import mission_objectives
from flareboard.games.deep_rock.setup import lay_out
from flareboard.table.components import Card, Component


def summary(mission: DeepRockMission, box: DeepRockBox) -> list[str]:
    play = DeepRockPlay(lay_out(mission, box, {}), box, mission, {})
    segments = [segment.shape for segment in mission.segments if not segment.face_down]
    hidden = [segment.face_down for segment in mission.segments if segment.face_down]
    others = [piece.kind for piece in mission.pieces if piece.kind not in box.creatures]
    lines = {
        "Objectives": "; ".join(objective.text for objective in mission_objectives(play)),
        "Special rules": mission.special_rules,
        "Mission event": f"{mission.event.name}. {mission.event.text}" if mission.event.effects else "",
        "Board": f"{len(play.grid.spaces)} spaces, {len(mission.exits)} exits",
        "Segments": _tally(segments, box.shapes),
        "Face down": _tally(hidden, box.decks),
        "Creatures": _tally((p.kind for p in mission.pieces if p.kind in box.creatures), box.creatures),
        "Other pieces": _tally(others, box.miniatures),
        "Minerals": _tally(Counter(mission.minerals).elements(), box.tokens),
        "Pickups": _tally(Counter(mission.pickups).elements(), box.pickups),
    }
    return [f"{heading}: {text}" for heading, text in lines.items() if text]


def _tally(ids: Iterable[str], components: Mapping[str, Component]) -> str:
    return ", ".join(f"{count} × {components[kind].name}" for kind, count in Counter(ids).items())


def card_recipes(box: DeepRockBox, deck: str) -> list[Card]:
    grunts, activate = effects.Spawn(kind=terms.GRUNT, exit=1), effects.Activate()
    if deck == terms.PICKUPS:
        return [Card(name="Something else, placed with Free hand", art=box.decks[deck].art)]
    if deck == terms.SWARMS:
        return [
            SwarmCard(
                name=f"{creature.name} at {where}", art=kind, spawns=[effects.Spawn(kind=kind, exit=number)]
            )
            for kind, creature in box.creatures.items()
            if creature.move
            for number, where in ((0, "every exit"), (1, "one exit"))
        ]
    recipes: dict[str, list[effects.Effect]] = {
        "Nothing happens, or I will use Free hand": [],
        "Activate all creatures": [activate],
        "Place creatures": [grunts],
        "Place creatures, then activate all": [grunts, activate],
        "Swarm threat +1": [effects.AdvanceSwarm()],
        "Swarm threat +2": [effects.AdvanceSwarm(by=2)],
        "Reaction attacks, then activate all": [effects.React(), activate],
        "Take damage": [effects.Hurt(amount=1)],
        "Regain health": [effects.Heal()],
    }
    if deck == terms.CARETAKER_EVENTS:
        recipes |= {
            "Appendages rise": [effects.SpawnAppendages()],
            "Appendages attack": [effects.AppendagesAttack()],
        }
    elif deck == terms.EVENTS:
        recipes["Mission-specific event"] = [effects.MissionEvent()]
    else:
        return list(box.cards(deck).values())
    return [EventCard(name=name, art=box.decks[deck].art, effects=listed) for name, listed in recipes.items()]
