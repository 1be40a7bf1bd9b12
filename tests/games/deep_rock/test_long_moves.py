"""Several moves as one decision. A move is 1 to 3 spaces, and a Dwarf has 3 actions."""

from flareboard.games.deep_rock.actions import LongMove, Move
from flareboard.games.deep_rock.aids.forecast import forecast
from flareboard.games.deep_rock.rules.survey import Survey
from flareboard.games.deep_rock.rules.trips import moves_needed
from tests.games.deep_rock.tables import table
from tests.support import assert_refused, copy_of, start_mission


def where_and_left(t, dwarf="gunner"):
    return t[dwarf].at, t.state.turn.actions


def test_five_spaces_take_two_actions_and_one_undo():
    t = table("G . . . . . . . . . .")
    assert_refused(t.match, LongMove("gunner", "A11"), "10 steps away, and out of reach with 3 actions")
    t.act(LongMove("gunner", "A6"))
    assert where_and_left(t) == ("A6", 1)
    t.match.undo()
    assert where_and_left(t) == ("A1", 3)


def test_a_space_that_he_can_only_pass_costs_a_move_more():
    t = table("G . . e . . . .")
    assert moves_needed(t.survey, t["gunner"]) == {"A2": 1, "A3": 1, "A5": 2, "A6": 2, "A7": 3, "A8": 3}


def test_only_the_last_move_drills():
    t = table("D . . . # . .")
    assert max(moves_needed(t.survey, t["driller"]).items()) == ("A5", 2)
    t.act(LongMove("driller", "A5"))
    assert (*where_and_left(t, "driller"), t.state.terrain["A5"]) == ("A5", 1, "floor")


def test_it_stops_when_a_pickup_is_turned_up_and_the_forecast_is_for_there():
    t = table("G . . . . . . . . .")
    t.put("pickup", "A8")
    t.quieten("pickups")
    move = LongMove("gunner", "A10")
    assert forecast(t.play, move).space == "A7"
    t.act(move)
    assert where_and_left(t) == ("A7", 1)
    assert (t.events[0].text, t.events[0].why) == (
        "Gunner stops on A7, short of A10",
        "something is turned up",
    )


def test_it_stops_when_a_turret_fires():
    t = table("G . . . . . . t")
    assert LongMove("gunner", "A7").preview(t.survey).turrets == [t["burst-turret"]]
    t.act(LongMove("gunner", "A7"), "blank")
    assert where_and_left(t) == ("A4", 2)


def test_a_webbed_dwarf_is_told_why_not():
    t = table("G . . . . .")
    t["gunner"].set_condition("webbed")
    t.state.turn.wearing_off.append("webbed")
    assert_refused(t.match, LongMove("gunner", "A6"), "web holds")


def test_the_reach_is_that_of_single_moves_one_after_another():
    drawing = """
        G . e . . # . . . .
         . # # S # . g # . .
        . . . . . . . # . .
    """
    t, found = table(drawing), {}
    matches = [t.match]
    for count in (1, 2, 3):
        following = []
        for match in matches:
            for move in match.legal_actions():
                if isinstance(move, Move) and move.target not in (*found, "A1"):
                    found[move.target] = count
                    following.append(copy_of(match))
                    following[-1].act(move)
        matches = following
    assert moves_needed(t.survey, t["gunner"]) == found
    assert set(found.values()) == {1, 2, 3}


def test_it_completes_the_lesson_on_moving():
    match = start_mission("deep-rock/first-mission")
    needed = moves_needed(Survey(match.view), match.view.active)
    match.act(LongMove(match.view.active.id, max(needed, key=needed.get)))
    assert match.state.lesson == 1
