from itertools import pairwise
from random import Random

import pytest

from flareboard.files.catalogue import load_box
from flareboard.games.zombicide.editor.generator.designer import TileDesigner
from flareboard.games.zombicide.game import GAME
from flareboard.table.designing import THREATS


@pytest.mark.parametrize(("theme", "size"), [("rescue", "small"), ("search", "medium")])
def test_more_threat_is_the_same_mission_with_more_opposition(theme, size):
    box = load_box("zombicide")
    missions = [TileDesigner(box, Random(1), theme, size, threat).design() for threat in THREATS]
    spawns = {"spawn-zone": 2, "purple-spawn-zone": 1}

    def opposition(mission):
        guards = sum(piece.count for piece in mission.pieces if piece.kind in box.xenos)
        return sum(spawns.get(piece.kind, 0) for piece in mission.pieces), guards

    def the_rest(mission):
        pieces = [piece for piece in mission.pieces if piece.kind not in spawns | box.xenos]
        return mission.title, mission.tiles, mission.start, mission.goals, pieces

    assert opposition(missions[0]) < opposition(missions[3]) < opposition(missions[-1])
    for milder, harsher in pairwise(missions[2:]):
        assert opposition(milder) < opposition(harsher)
    for mission in missions:
        assert the_rest(mission) == the_rest(missions[0])
    assert GAME.problems(missions[-1], box) == []
