"""A mission's content in a few lines."""

from collections import Counter

from flareboard.games.zombicide.components import ZombicideBox
from flareboard.games.zombicide.floor import floor_plan
from flareboard.games.zombicide.mission import ZombicideMission
from flareboard.games.zombicide.special_rules import rules_in_words
from flareboard.games.zombicide.wording import worded
from flareboard.table.wording import counted


def summary(mission: ZombicideMission, box: ZombicideBox, *, with_objectives: bool = True) -> list[str]:
    plan = floor_plan(mission, box)
    placed: Counter[str] = Counter()
    for placement in mission.pieces:
        placed[box.piece_kinds[placement.kind].name] += placement.count
    if mission.scientists:
        placed["lone Scientist"] = len(mission.scientists)
    hidden = ", ".join(colour.title() for colour in mission.hidden_objectives)
    tiles = ", ".join(sorted(box.face_label(tile.face) for tile in mission.tiles)) or "a drawn map"
    goals = mission.goals if with_objectives else []
    return [
        f"Tiles: {tiles}",
        f"Board: {counted(len(plan.cells), 'Zone')}, {counted(len(plan.doorways), 'doorway')}",
        f"Pieces: {', '.join(f'{name} ×{number}' for name, number in placed.items())}",
        *([f"Among the face-down Objectives: {hidden}. The rest are Red."] if hidden else []),
        *(f"Objective {goal.stage}: {worded(goal, mission.changed_box(box))}" for goal in goals),
        *(f"Special rule: {rule}" for rule in rules_in_words(mission, box, with_automatic=True)),
    ]
