"""XCOM's Tracker, and changing to it and back."""

from fractions import Fraction

import pytest

from flareboard.games.xcom.actions import tracker, tracker_tasks
from flareboard.games.xcom.actions.flow import Continue, PassTime
from flareboard.games.xcom.actions.free_hand import SetPanic
from flareboard.games.xcom.actions.official_app import Announce
from flareboard.games.xcom.actions.orders import KeepCrisis
from flareboard.games.xcom.actions.resolution import RollTask
from flareboard.games.xcom.effects import AddUfos, DrawExalt, LoseUnits
from flareboard.games.xcom.rules.tasks import odds_for, threat_for
from flareboard.games.xcom.world import POOL
from flareboard.table.unnamed import UNNAMED
from tests.support import start_mission, taking


def tracked(*actions):
    return taking(start_mission("xcom/suppression", tracker=True), *actions)


def send(match, *spaces):
    for space in spaces:
        match.act(tracker.deployments(match.view, space)[0])
    return match


def warnings(match, action):
    return [event.text for event in match.act(action).events if event.warning]


def test_it_starts_with_no_prompt_and_draws_nothing():
    match = tracked(tracker.DoEffects((DrawExalt(),)))
    assert (match.question, match.state.prompt, match.state.pieces_of("exalt-marker")) == (None, None, [])
    assert set(match.state.panic.values()) == {1}


def test_exalt_brings_the_six_sided_die_and_meld_rolls_are_at_2_4_5():
    marks = [tracker.SetMarkers(kind, "Mission", 1) for kind in ("exalt-marker", "meld")]
    match = tracked(*marks, tracker_tasks.TrackTask("Mission"), tracker_tasks.SetTaskDice(2))
    odds = odds_for(match.view, tracker_tasks.tracked_task(match.view), ())
    assert (odds.enough, odds.loss) == (Fraction(5, 9), Fraction(2, 6))
    threats = []
    for _ in range(3):
        threats.append(threat_for(match.view, tracker_tasks.tracked_task(match.view)))
        match.act(tracker_tasks.RollAgain())
    assert threats == [2, 4, 5]


def test_each_yellow_space_passed_asks_for_a_destruction_card_and_defeat_only_warns():
    match = tracked()
    assert warnings(match, tracker.SetBaseDamage(4)).count("Draw a destruction card") == 2
    assert "Asia falls into panic" in warnings(match, SetPanic("Asia", 8))
    assert "By the rules the game is lost" in warnings(match, SetPanic("Africa", 8))
    assert (match.question, match.state.outcome) == (None, None)


def test_a_new_round_leaves_only_the_squad_of_an_unfinished_mission_and_the_ufos():
    match = send(tracked(tracker.AddUfo("Asia")), "Asia", "Mission", "Orbit")
    taking(match, tracker.DoUpkeep("global-defence"), tracker.NextRound())
    assert [unit.at for unit in match.view.units("Asia", "Mission", "Orbit")] == ["Mission"]
    assert (match.state.round, match.state.panic["Asia"], len(match.view.ufos("Asia"))) == (2, 2, 1)
    taking(match, tracker.CompleteMission(), tracker.NextRound(), "screen")
    assert (match.view.units("Mission"), match.state.prompt.kind) == ([], "new-technology")


def test_the_clock_stops_for_the_tracker_and_goes_on_where_it_was():
    match = taking(start_mission("xcom/suppression", {"clock": ["timed"]}), PassTime(1500), "tracker")
    assert match.state.prompt is None
    assert taking(match, "screen").state.prompt.elapsed_ms == 1500


def test_a_roll_that_was_waiting_is_left_to_the_table():
    match = send(tracked(tracker.AddUfo("Asia")), "Asia")
    taking(match, "screen")
    while not (rolls := [each for each in match.legal_actions() if isinstance(each, RollTask)]):
        if match.question:
            match.answer(match.question.options[0].id)
        else:
            match.act(Continue() if Continue() in match.legal_actions() else match.legal_actions()[-1])
    taking(match, "box", rolls[0])
    assert match.question.kind == "die"
    assert taking(match, "tracker").question is None
    assert rolls[0] in taking(match, "screen").legal_actions()


@pytest.mark.parametrize("where", ["most-panicked", "least-panicked", "beside-most-panicked", "your-choice"])
def test_a_card_finds_no_continent_once_every_one_has_fallen(where):
    match = tracked()
    taking(match, *(SetPanic(continent, match.view.box.panic.spaces) for continent in match.state.panic))
    taking(match, tracker.DoEffects((AddUfos(where=where),)))
    assert (match.question, match.state.pieces_of("ufo")) == (None, [])


def test_a_unit_that_the_rules_move_is_on_the_checklist():
    match = send(tracked(), "Asia")
    taking(match, tracker.DoEffects((LoseUnits(unit="interceptor", on_the_board=True),)))
    assert [line.path for line in match.state.checklist.lines] == [["Asia", POOL]]


def test_a_card_discarded_unnamed_is_out_of_its_deck_until_the_round_ends():
    match = start_mission("xcom/suppression", {"director": ["official-app"]}, real_cards=True)
    full = match.state.decks["crises"].remaining
    taking(match, Announce("crisis"), KeepCrisis(UNNAMED))
    assert (match.state.decks["crises"].remaining, match.state.decks["crises"].discarded) == (full - 2, 1)
    taking(match, "tracker", tracker.NextRound())
    assert match.state.decks["crises"].remaining == full
