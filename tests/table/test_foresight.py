from flareboard.table.foresight import Foresight
from flareboard.table.steps import Step
from tests.support import packed, stack_deck
from tests.toy.game import Begin, Bite, Search, Walk


class Hesitate(Step, frozen=True):
    def run(self, play):
        play.confirm("go", "Go on?")


def texts(events):
    return [event.text for event in events]


def test_it_goes_on_past_a_roll_without_its_result_and_changes_nothing(chase):
    chase.state.settings.real_dice = True
    before, future = packed(chase), Foresight(chase.view)
    assert texts(future.run(Walk(2), Walk(1))) == ["The runner walks to 2", "The runner walks to 3"]
    runner = future.play.piece("runner")
    assert (runner.at, runner.health, future.halt) == ("3", 9, None)
    assert packed(chase) == before


def test_it_halts_for_good_at_a_draw(chase):
    future = Foresight(chase.view)
    assert texts(future.run(Begin(), Search(), Begin())) == ["The race begins"]
    assert (future.halt, future.run(Begin())) == ("reveal", [])


def test_it_does_not_turn_up_even_a_card_whose_place_is_settled(chase):
    stack_deck(chase, "finds", chase.state.decks["finds"].pool[0])
    future = Foresight(chase.view)
    assert (future.run(Search()), future.halt) == ([], "reveal")


def test_it_halts_at_a_choice(chase):
    future = Foresight(chase.view)
    assert (future.run(Hesitate(), Begin()), future.halt) == ([], "choice")


def test_it_halts_when_the_game_is_over(chase):
    chase.state.pieces["runner"].at = "11"
    future = Foresight(chase.view)
    assert "The race begins" not in texts(future.run(Walk(1), Begin()))
    assert (future.halt, chase.state.outcome) == ("end", None)


def test_a_step_for_a_piece_that_has_gone_is_skipped(chase):
    assert texts(Foresight(chase.view).run(Bite("no-such-wolf"), Begin())) == ["The race begins"]
