import pytest

from flareboard.table import free_hand as free
from flareboard.table.census import discrepancies
from flareboard.table.components import Amendment
from flareboard.table.state import Deck, Held, Piece


def test_a_piece_is_placed_changed_and_moved(chase):
    for action in (
        free.PlacePiece("wolf", "5"),
        free.MovePiece("wolf-3", "6"),
        free.SetHealth("wolf-3", 1),
        free.SetCondition("wolf-3", "tired", True),
        free.SetCounter("wolf-3", "meals", 2),
        free.TurnPiece("wolf-3", 3),
    ):
        assert [event.kind for event in chase.act(action).events] == ["free-hand"]
    assert chase.state.pieces["wolf-3"] == Piece(
        "wolf-3", "wolf", "6", health=1, facing=3, conditions=["tired"], counters={"meals": 2}
    )


def test_no_health_removes_an_enemy_and_not_a_hero(chase):
    chase.act(free.SetHealth("wolf-2", 0))
    chase.act(free.SetHealth("runner", 0))
    assert list(chase.state.pieces) == ["runner"]


def test_a_space_is_changed(chase):
    assert chase.act(free.ChangeSpace("3", "mud")).events[0].text == "3 is now mud"
    assert chase.state.terrain["3"] == "mud"


def test_a_card_goes_from_pile_to_hand_and_is_discarded_with_its_holder(chase):
    chase.act(free.MoveCard("finds", "coin", to_holder="runner"))
    chase.act(free.SetCardTokens("runner", 0, tokens=2, turned=True))
    assert chase.state.pieces["runner"].cards == [Held("finds", "coin", tokens=2, turned=True)]
    chase.act(free.MoveCard("finds", "coin", from_holder="runner", to_holder="wolf-2"))
    chase.act(free.RemovePiece("wolf-2"))
    assert chase.state.decks["finds"].discard == ["coin"]
    assert discrepancies(chase.view) == []


def test_a_shuffle_forgets_the_order_and_takes_the_discards_if_asked(chase):
    chase.act(free.MoveCard("finds", "coin", target="top"))
    chase.act(free.MoveCard("finds", "apple", target="discard"))
    chase.act(free.ShuffleDeck("finds"))
    assert chase.state.decks["finds"].pool == ["apple", "coin"]
    chase.act(free.ShuffleDeck("finds", with_discards=True))
    assert chase.state.decks["finds"] == Deck.of(["apple", "apple", "coin"])


def test_a_correction_holds_until_it_is_undone(chase):
    chase.act(free.CorrectComponent(Amendment("dice", "fang", {"name": "Fang die", "faces": ["bite"]})))
    (event,) = chase.act(free.RollDice(("fang",) * 9)).events
    assert {roll.face for roll in event.dice} == {"bite"}
    chase.undo()
    chase.undo()
    assert chase.view.box.dice["fang"].faces == ["bite", "blank", "blank"]


def test_the_box_runs_out(chase):
    chase.act(free.PlacePiece("wolf", "5"))
    assert chase.refusal(free.PlacePiece("wolf", "5")) == "The box has no Wolf left: all 2 are in the game."


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        (free.PlacePiece("runner", "1"), "Heroes join at set-up."),
        (free.RemovePiece("runner"), "A hero stays in the game."),
        (free.MovePiece("wolf-9", "1"), "no longer in the game"),
        (free.SetHealth("runner", -1), "below 0"),
        (free.SetCounter("runner", "meals", -1), "below 0"),
        (free.ChangeSpace("99", "mud"), "off the board"),
        (free.SetTrack("gold", 6), "Gold ends at 5."),
        (free.SetTrack("gold", -1), "Gold cannot go below 0."),
        (free.MoveCard("finds", "coin", source="discard"), "not there"),
        (free.MoveCard("finds", "coin", source="in_play"), "using that card"),
        (free.SetCardTokens("runner", 0, 1, False), "not there"),
        (free.CorrectComponent(Amendment("dice", "fang", {"name": "Fang", "faces": []})), "does not fit"),
    ],
)
def test_even_free_hand_has_limits(chase, action, reason):
    assert reason in chase.refusal(action)
