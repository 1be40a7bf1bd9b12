import pytest

from flareboard.errors import FlareboardError
from flareboard.table.free_hand import ChangeSettings, SetTrack
from flareboard.table.state import Outcome, Settings
from flareboard.table.steps import Refusal
from tests.support import packed, script_dice, start_mission
from tests.toy.game import Dither, Search, Walk


def test_an_action_runs_with_all_that_follows_from_it(chase):
    script_dice(chase, "bite", "blank")
    advance = chase.act(Walk(2))
    runner = chase.state.pieces["runner"]
    assert (runner.at, runner.health) == ("2", 8)
    assert [event.kind for event in advance.events] == ["move", "roll"]


def test_each_beat_holds_the_table_after_its_step(chase):
    script_dice(chase, "bite", "blank")
    beats = chase.act(Walk(2)).beats
    assert [chase.engine.unpack_state(beat.packed_state).pieces["runner"].health for beat in beats] == [9, 8]


@pytest.mark.parametrize(
    ("mistake", "reason"),
    [
        (lambda match: match.act(Walk(5)), "walks 1 or 2"),
        (lambda match: match.answer("yes"), "no question"),
        (lambda match: match.undo(), "nothing to undo"),
        (lambda match: match.redo(), "nothing to redo"),
        (lambda match: match.run(Dither()), "without end"),
    ],
)
def test_a_mistake_gives_its_reason_and_changes_nothing(chase, mistake, reason):
    before = packed(chase)
    with pytest.raises(FlareboardError, match=reason):
        mistake(chase)
    assert (packed(chase), len(chase.store)) == (before, 1)


def test_a_step_that_fails_half_way_changes_nothing(chase):
    script_dice(chase, "seven")
    with pytest.raises(FlareboardError, match="has only: bite, blank"):
        chase.act(Walk(1))
    assert chase.state.pieces["runner"].at == "0"


def test_undo_restores_the_dice_and_the_deck(chase):
    def play_a_while():
        events = []
        for _ in range(3):
            events += chase.act(Search()).events + chase.answer("no").events
        return events

    chase.act(ChangeSettings(Settings(auto_ties=True)))
    first = play_a_while()
    for _ in range(6):
        chase.undo()
    assert play_a_while() == first


def test_undo_returns_the_events_that_no_longer_happened(chase):
    events = chase.act(Walk(1)).events
    assert chase.undo() == events
    assert [event.text for event in chase.recent_events(5)] == ["The race begins"]


def test_a_new_decision_ends_redo(chase):
    chase.act(Walk(1))
    chase.undo()
    assert chase.can_redo
    chase.act(Walk(2))
    assert not chase.can_redo


def test_the_end_of_the_game_drops_the_agenda_and_refuses_actions(toy):
    match = start_mission("toy/first-mission")
    match.act(Walk(2))
    match.act(Walk(2))
    assert (match.state.outcome, match.state.round) == (Outcome(True, "The runner is home."), 2)
    assert match.legal_actions() == []
    with pytest.raises(Refusal, match="game is over"):
        match.act(SetTrack("gold", 1))
    assert match.refusal(ChangeSettings(Settings())) is None


def test_a_lesson_turns_on_the_action_that_it_teaches(toy):
    match = start_mission("toy/first-mission")
    match.act(SetTrack("gold", 1))
    assert match.state.lesson == 0
    match.act(Walk(1))
    assert match.state.lesson == 1


@pytest.mark.parametrize(("rulings", "health"), [({}, 7), ({"bites": "one"}, 8), ({"bites": "retired"}, 7)])
def test_a_ruling_has_its_first_reading_unless_a_known_one_is_chosen(toy, rulings, health):
    match = start_mission("toy/chase", dice=["bite", "bite"], auto_ties=True, rulings=rulings)
    match.act(Walk(1))
    assert match.state.pieces["runner"].health == health


def _with_wolves(match, number):
    for _ in range(number):
        match.view.place("wolf", "1")
    match.state.pieces["runner"].health = 99
    return len(match.state.pieces_of("wolf"))


def test_the_beats_of_a_long_turn_hold_their_tables_in_whatever_order_they_are_read(chase):
    wolves = _with_wolves(chase, 30)
    script_dice(chase, *["bite", "blank"] * wolves)
    beats = chase.act(Walk(1)).beats
    healths = [chase.engine.unpack_state(state).pieces["runner"].health for _, state in reversed(beats)]
    assert healths == list(range(99 - wolves, 100))


@pytest.mark.parametrize("earlier", range(20, 27))
def test_a_question_late_in_a_turn_takes_back_its_own_step_and_no_other(chase, earlier):
    _with_wolves(chase, 30)
    script_dice(chase, *["bite", "blank"] * earlier, "bite", "bite")
    chase.act(Walk(1))
    assert (chase.question.topic, chase.state.pieces["runner"].health) == ("limb", 99 - earlier)
