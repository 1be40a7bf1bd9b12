import pytest

from flareboard.table import free_hand as free
from flareboard.table.state import Outcome, Settings
from flareboard.table.steps import Refusal
from tests.toy.game import Search, Walk, WolvesTurn


def change_way(match, way):
    return match.act(free.ChangeSettings(match.state.settings.with_way(way)))


@pytest.mark.parametrize(
    ("settings", "way"),
    [(Settings(), "screen"), (Settings(real_dice=True), "box"), (Settings(real_cards=True), "box")],
)
def test_the_switches_of_an_older_save_give_its_way(settings, way):
    assert settings.way == way


def test_the_tracker_refuses_turns(chase):
    change_way(chase, "tracker")
    with pytest.raises(Refusal, match="keeps no turns"):
        chase.act(Walk())
    change_way(chase, "screen")
    assert chase.refusal(Walk()) is None


def test_each_attack_is_announced_with_its_dice_and_does_nothing(chase):
    change_way(chase, "tracker")
    health = chase.state.pieces["runner"].health
    chase.act(free.PlacePiece("wolf", "5"))
    advance = chase.run(WolvesTurn())
    assert [event.chore for event in advance.events] == ["The wolf's attack: 2 Fang dice"] * 2
    assert (chase.question, chase.state.pieces["runner"].health) == (None, health)
    assert chase.engine.unpack_state(advance.beats[-1].packed_state).pieces == chase.state.pieces


def test_changing_to_the_tracker_drops_a_waiting_roll_or_draw(chase):
    for action in (Walk(), Search()):
        change_way(chase, "box")
        chase.act(action)
        assert chase.question.kind in ("die", "card")
        change_way(chase, "tracker")
        assert (chase.question, chase.snapshot.agenda) == (None, [])


def test_the_tracker_does_not_call_a_change_of_health_free_hand(chase):
    assert [event.why for event in chase.act(free.SetHealth("runner", 2)).events] == ["Free hand"]
    change_way(chase, "tracker")
    assert [event.why for event in chase.act(free.SetHealth("runner", 1)).events] == [""]


def test_a_free_roll_is_rolled_in_the_tracker(chase):
    change_way(chase, "tracker")
    assert [len(event.dice) for event in chase.act(free.RollDice(("fang",))).events] == [1]


def test_the_rules_warn_once_of_an_ending_and_the_player_ends_the_game(chase):
    change_way(chase, "tracker")
    chase.act(free.MovePiece("runner", str(chase.setup.mission.length)))
    told = [event.chore for _ in range(2) for event in chase.run(Walk()).events if "won" in event.chore]
    assert (told, chase.state.outcome) == (["By the rules the game is won: The runner is home."], None)
    chase.act(free.EndGame(won=True))
    assert chase.state.outcome == Outcome(True, "The runner is home.")
    chase.undo()
    chase.act(free.EndGame(won=False))
    assert chase.state.outcome == Outcome(False, "Ended by hand.")


def test_a_tick_by_hand_outranks_the_rules(chase):
    game = chase.setup.game
    assert not game.ticked_objectives(chase.view)[0].done
    chase.act(free.TickObjective(0, True, "Get home"))
    assert game.ticked_objectives(chase.view)[0].done
