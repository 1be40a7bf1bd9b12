import pytest

from flareboard.table.census import discrepancies
from flareboard.table.components import Amendment
from flareboard.table.free_hand import ChangeSettings, RemovePiece, SetTrack
from flareboard.table.play import LEAVE_TO_LUCK
from flareboard.table.state import Held, Settings
from flareboard.table.steps import Refusal
from tests.support import script_dice, stack_deck, start_mission
from tests.toy.game import Search, Walk

pytestmark = pytest.mark.usefixtures("toy")


def option_ids(match):
    return [option.id for option in match.question.options]


def test_a_step_that_asks_shows_the_table_as_it_was_and_keeps_its_rolls(chase):
    script_dice(chase, "bite", "bite", "blank", "blank")
    chase.act(Walk(1))
    assert (chase.question.kind, chase.question.topic) == ("tie", "limb")
    assert [roll.face for roll in chase.question.lead_up[0].dice] == ["bite", "bite"]
    assert chase.state.pieces["runner"].health == 9
    chase.answer("leg")
    runner = chase.state.pieces["runner"]
    assert (runner.health, runner.counters) == (7, {"leg": 1})


def test_a_tie_settled_automatically_takes_the_first_option():
    match = start_mission("toy/chase", dice=["bite", "bite"], auto_ties=True)
    match.act(Walk(1))
    assert match.state.pieces["runner"].counters == {"arm": 1}


def test_only_free_hand_may_cut_into_a_question(chase):
    chase.act(Search())
    question = chase.question
    assert chase.refusal(Walk(1)) == "Answer this first: Keep it?"
    assert chase.legal_actions() == []
    chase.act(SetTrack("gold", 3))
    assert (chase.question, chase.state.tracks["gold"]) == (question, 3)


@pytest.mark.parametrize("answer", ["maybe", LEAVE_TO_LUCK])
def test_an_answer_that_was_not_offered_is_refused(chase, answer):
    chase.act(Search())
    with pytest.raises(Refusal, match="not one of the answers"):
        chase.answer(answer)


def test_a_step_whose_piece_is_gone_is_skipped(chase):
    script_dice(chase, "bite", "bite")
    chase.act(Walk(1))
    chase.act(RemovePiece("wolf-2"))
    assert (chase.question, chase.state.pieces["runner"].health) == (None, 9)


def test_real_dice_are_asked_for_one_at_a_time():
    match = start_mission("toy/chase", dice=["blank"], real_dice=True)
    match.act(Walk(1))
    assert (match.question.subject, option_ids(match)) == ("fang", ["bite", "blank"])
    match.answer("bite")
    assert "(2 of 2)" in match.question.prompt
    (roll,) = match.answer(LEAVE_TO_LUCK).events
    assert [die.face for die in roll.dice] == ["bite", "blank"]


def test_real_dice_can_be_put_away_in_the_middle_of_a_roll():
    match = start_mission("toy/chase", dice=["blank"], real_dice=True)
    match.act(Walk(1))
    match.answer("bite")
    match.act(ChangeSettings(Settings(real_dice=False)))
    assert (match.question, match.state.pieces["runner"].health) == (None, 8)


def test_a_real_card_is_the_one_that_the_player_names():
    match = start_mission("toy/first-mission", real_cards=True)
    match.act(Search())
    assert (match.question.kind, option_ids(match)) == ("card", ["apple", "coin"])
    match.answer("coin")
    match.answer("yes")
    assert match.state.pieces["runner"].cards == [Held("finds", "coin")]
    assert match.state.decks["finds"].pool == ["apple", "apple"]


def test_a_card_known_to_be_on_top_is_not_asked_for():
    match = start_mission("toy/first-mission", real_cards=True)
    stack_deck(match, "finds", "coin")
    match.act(Search())
    assert match.question.topic == "keep"


def test_a_card_not_listed_takes_the_place_of_a_stand_in():
    match = start_mission("toy/first-mission", real_cards=True)
    match.act(Search())
    match.answer("pear", Amendment("finds", "pear", {"name": "Pear", "source": "yours"}))
    match.answer("no")
    deck = match.state.decks["finds"]
    assert (deck.pool, deck.discard) == (["apple", "apple"], ["pear"])
    assert discrepancies(match.view) == []
    match.undo()
    match.undo()
    assert "pear" not in match.view.box.finds


def test_an_empty_deck_takes_its_discards_back():
    match = start_mission("toy/first-mission")
    for _ in range(4):
        match.act(Search())
        events = match.answer("no").events
    deck = match.state.decks["finds"]
    assert events[0].text == "Finds: the discards are shuffled back."
    assert (len(deck.pool), len(deck.discard)) == (2, 1)
