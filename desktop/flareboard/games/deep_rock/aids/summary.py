"""A mission's content in a few lines."""

from collections import Counter
from collections.abc import Iterable, Mapping

from flareboard.games.deep_rock.checks import preview_play
from flareboard.games.deep_rock.components import DeepRockBox
from flareboard.games.deep_rock.mission import DeepRockMission
from flareboard.games.deep_rock.rules.objectives import mission_objectives
from flareboard.games.deep_rock.special_rules import rules_in_words
from flareboard.table.components import Component
from flareboard.table.rule_wording import effect_words
from flareboard.table.wording import sentence


def summary(mission: DeepRockMission, box: DeepRockBox, *, with_objectives: bool = True) -> list[str]:
    play, event = preview_play(mission, box), mission.event
    segments = [segment.shape for segment in mission.segments if not segment.face_down]
    hidden = [segment.face_down for segment in mission.segments if segment.face_down]
    others = [piece.kind for piece in mission.pieces if piece.kind not in box.creatures]
    happens = event.text or sentence(effect_words(event.effects, play.box))
    lines = {
        "Objectives": "; ".join(objective.text for objective in mission_objectives(play) if with_objectives),
        "Special rules": " ".join(rules_in_words(mission, box)),
        "Mission event": f"{event.name}. {happens}" if happens else "",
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
