import pytest

from flareboard.games.deep_rock.actions import EndTurn, Move
from flareboard.games.deep_rock.aids.forecast import forecast
from flareboard.games.deep_rock.game import GAME
from flareboard.games.deep_rock.rules.activation import ActivateCreatures
from flareboard.table.luck import Luck
from tests.games.deep_rock.tables import table
from tests.support import copy_of, moments_of_play


def threats(t, space):
    seen = forecast(t.play, Move("gunner", space))
    return [(threat.menace, threat.name, " ".join(threat.route)) for threat in seen.threats]


def test_one_creatures_roll_hides_none_of_the_later_ones():
    t = table("g . G . . . w . . b")
    assert threats(t, "A2") == [("attacks", "Grunt", "A1"), ("attacks", "Web Spitter", "A7")]


def test_a_grunt_that_has_to_run_arrives_but_does_not_bite():
    t = table("G . . . . . . g")
    assert threats(t, "A4") == [("arrives", "Grunt", "A8 A7 A6 A5")]
    assert forecast(t.play, Move("gunner", "A3")).is_safe


def test_an_attack_on_a_nearer_dwarf_is_not_his():
    assert threats(table("G . . S g"), "A2") == []


def test_an_exploder_threatens_with_its_blast():
    assert threats(table("G . x"), "A2") == [("attacks", "Exploder", "A3")]


def test_a_turret_covers_four_spaces_even_after_its_shot_and_not_through_rock():
    t = table("G . . . . . t")
    assert (threats(t, "A2"), threats(t, "A3")) == ([], [("covers", "Burst Turret", "A7")])
    t.state.turn.guns_fired.append(t["burst-turret"].id)
    assert threats(t, "A3") == [("covers", "Burst Turret", "A7")]
    assert threats(table("G . . . # . t"), "A3") == []


def test_an_appendage_reaches_six_spaces():
    t = table("G . . . . . . . a")
    assert (threats(t, "A2"), threats(t, "A3")) == ([], [("covers", "Appendage", "A9")])


def test_the_nemesis_removes_the_rock_on_its_way_to_range_two():
    t = table("G . . # # N")
    seen = forecast(t.play, Move("gunner", "A2"))
    assert [(tunnel.name, tunnel.removed) for tunnel in seen.tunnels] == [("Nemesis", ["A5", "A4"])]
    assert threats(t, "A2") == [("arrives", "Nemesis", "A6 A5 A4")]
    assert t.state.terrain["A4"] == "rock"


def test_a_stunned_creature_does_not_attack():
    t = table("G . g")
    t["grunt"].set_condition("stunned")
    assert threats(t, "A2") == [("arrives", "Grunt", "A3")]


def test_it_stops_at_a_face_down_token_with_what_is_known_by_then():
    t = table("G . . a")
    t.put("pickup", "A3")
    t.quieten("pickups")
    seen = forecast(t.play, Move("gunner", "A2"))
    assert (seen.halt, seen.is_safe) == ("reveal", False)
    assert threats(t, "A2") == [("covers", "Appendage", "A4")]


def test_a_move_that_turns_something_up_is_never_called_safe():
    t = table("G . .")
    t.put("pickup", "A3")
    t.quieten("pickups")
    assert not forecast(t.play, Move("gunner", "A2")).is_safe


def test_only_a_move_has_a_forecast():
    assert GAME.forecast(table("G .").play, EndTurn()) is None


@pytest.mark.parametrize("number", ["06", "09", "12"])
def test_the_forecast_is_what_then_happens_when_every_die_is_blank(monkeypatch, number):
    threatened = 0
    for match in moments_of_play(f"deep-rock/rival-{number}", every=7, most=12):
        for move in [action for action in match.legal_actions() if isinstance(action, Move)][::7]:
            seen, real = forecast(match.view, move), copy_of(match)
            with monkeypatch.context() as patch:  # The explosion die has no blank face to script.
                patch.setattr(Luck, "roll", lambda *_: "blank")
                events = real.act(move).events
                if seen.halt is None:
                    assert_comes_true(seen, real, move.by)
                elif seen.halt == "reveal":
                    events += [] if real.question else real.run(ActivateCreatures()).events
                    assert any(event.kind in ("card", "reveal") for event in events)
            threatened += bool(seen.threats)
    assert threatened


def assert_comes_true(seen, real, hero):
    terrain = dict(real.state.terrain)
    events = real.run(ActivateCreatures()).events
    assert seen.events == [event for event in events if not event.dice and "unharmed" not in event.text]
    at_him = f" attacks {real.view.the(real.state.pieces[hero])}"
    biters = [event.pieces[0] for event in events if event.text.endswith(at_him)]
    assert [each.piece for each in seen.those_that("attacks") if each.name != "Exploder"] == biters
    assert all(real.state.pieces[each.piece].at == each.route[-1] for each in seen.those_that("arrives"))
    removed = {space for space in terrain if terrain[space] != real.state.terrain[space]}
    assert {space for tunnel in seen.tunnels for space in tunnel.removed} == removed
