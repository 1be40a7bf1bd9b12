"""What the whole cave would do now, and the defeats that loom."""

from collections import Counter

import pytest

from flareboard.games.deep_rock import effects
from flareboard.games.deep_rock.actions import Move, Pickaxe
from flareboard.games.deep_rock.aids.defeats import could_down_last_dwarf, looming_peril, rise_that_loses
from flareboard.games.deep_rock.aids.next_activation import next_activation
from flareboard.games.deep_rock.rules.activation import ActivateCreatures
from flareboard.table.luck import Luck
from tests.games.deep_rock.tables import table
from tests.support import copy_of, moments_of_play


def test_creatures_are_numbered_by_card_and_a_blast_counts_as_an_attack():
    seen = next_activation(table("g G x . . # # N").play, ActivateCreatures())
    assert [(line.number, line.kind) for line in seen.lines] == [(1, "attack"), (2, "attack"), (3, "move")]
    assert (seen.attacked, seen.removed, seen.lines[-1].path[-1]) == ({"A2": 2}, ["A6", "A7"], "A5")


def test_it_is_what_then_happens_when_every_die_is_blank(monkeypatch):
    compared = 0
    for match in moments_of_play("deep-rock/rival-06", every=9, most=10):
        seen, real = next_activation(match.view, ActivateCreatures()), copy_of(match)
        if seen.halt or match.question:
            continue
        with monkeypatch.context() as patch:
            patch.setattr(Luck, "roll", lambda *_: "blank")
            events = real.run(ActivateCreatures()).events
        moved = [(e.at, real.state.pieces.get(e.id, e).at) for e in match.view.enemies]
        arrows = [(line.path[0], line.path[-1]) for line in seen.lines if line.kind == "move"]
        assert sorted(arrows) == sorted((start, end) for start, end in moved if start != end)
        assert seen.attacked == Counter(event.path[-1] for event in events if " attacks " in event.text)
        compared += len(seen.lines)
    assert compared > 5


@pytest.mark.parametrize(
    ("drawing", "health", "bites", "falls"),
    [
        ("G s", 2, 2, True),
        ("G s", 3, 2, False),
        ("g G s", 3, 3, True),
        ("G . s", 1, 0, False),
        ("S G s", 1, 2, False),
    ],
)
def test_the_last_dwarf_could_fall_if_every_die_bites(drawing, health, bites, falls):
    t = table(drawing)
    t["gunner"].health = health
    assert (looming_peril(t.play) == "activation") == falls
    t.activate(*["bite"] * bites)
    assert bool(t.state.outcome) == falls


@pytest.mark.parametrize(("health", "falls"), [(2, True), (3, False)])
def test_an_exploders_blast_of_at_most_two_counts(health, falls):
    t = table("G x")
    t["gunner"].health = health
    assert (looming_peril(t.play) == "activation") == falls
    assert could_down_last_dwarf(t.play, Pickaxe("gunner", "A2")) == falls
    t.activate("2")
    assert bool(t.state.outcome) == falls


def test_a_move_into_a_turrets_range_could_down_him():
    t = table("G . . . . . t")
    t["gunner"].health = 1
    assert [could_down_last_dwarf(t.play, Move("gunner", to)) for to in ("A2", "A3")] == [False, True]


@pytest.mark.parametrize(("health", "peril"), [(2, "caretaker-card"), (3, None)])
def test_a_caretaker_card_could_down_him_with_an_appendages_two_dice(health, peril):
    t = table("G . . . a # # # # . C .\n # # # # # # # # . . . .\n# # # # # # # # # . . .")
    t["gunner"].health = health
    t["caretaker"].set_condition("awake")
    assert (t.play.caretaker_mode, looming_peril(t.play)) == ("awake", peril)


@pytest.mark.parametrize(("threat", "by", "loses"), [(19, 1, False), (19, 2, True), (20, 1, True)])
def test_the_rise_that_loses_goes_past_space_twenty(threat, by, loses):
    t = table("G .")
    t.quieten("swarms")
    t.state.tracks["swarm"] = threat
    assert (rise_that_loses(t.play) <= by) == loses
    t.apply(effects.AdvanceSwarm(by=by))
    assert bool(t.state.outcome) == loses
