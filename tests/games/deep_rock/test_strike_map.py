"""The appendages' three ranges as one map, against the cards that raise them and make them strike."""

import random

import pytest

from flareboard.games.deep_rock import effects
from flareboard.games.deep_rock.aids.overlays import strike_map
from flareboard.games.deep_rock.rules.cards import Apply
from flareboard.games.deep_rock.rulings import APPENDAGE_SIGHT
from flareboard.table.luck import Luck
from tests.games.deep_rock.tables import table

VAULT = """
. . . . . . . . . . . .
 . . . . . ^ . . . . .
. . . C . . . # . . . .
 . . . . . . . . . G .
. . w . . . . . . . . .
"""


@pytest.mark.parametrize("reading", APPENDAGE_SIGHT.readings)
def test_the_map_says_how_many_then_strike(monkeypatch, reading):
    monkeypatch.setattr(Luck, "roll", lambda *_: "blank")
    t = table(VAULT)
    t.rule(APPENDAGE_SIGHT.id, reading)
    strikes, unrisen = strike_map(t.play)
    t.apply(effects.SpawnAppendages())
    assert len(unrisen) == 3
    assert t.spaces("appendage") == sorted(unrisen)
    assert strike_map(t.play) == (strikes, [])
    spaces = random.Random(1).sample(list(filter(t.survey.is_vacant, t.state.terrain)), 20)
    for space in spaces:
        t["gunner"].at = space
        events = t.match.run(Apply(effects.AppendagesAttack(), "gunner", "")).events
        assert sum(event.kind == "attack" for event in events) == strikes[space], space
    assert {0, 1, 2} <= {strikes[space] for space in spaces}
