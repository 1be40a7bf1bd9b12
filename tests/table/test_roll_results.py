"""The answers offered for a roll of real dice, and what the log keeps of them."""

import pytest

from flareboard.table.attack_count import place_among_attacks
from flareboard.table.questions import LEAVE_TO_LUCK, faces_answer
from flareboard.table.roll_results import Reading, Symbol, results_of
from flareboard.table.rolling import NOT_NEEDED
from flareboard.table.steps import Refusal
from tests.games.dark_sector.table import Table
from tests.support import packed

SIDES = {"plain": ["1", "1", "blank"], "blast": ["1", "2", "scare"]}
SYMBOLS = [
    Symbol("hit", lambda _, face: int(face) if face.isdecimal() else 0),
    Symbol("scare", lambda _, face: face == "scare"),
]


def hits(faces):
    return sum(int(face) for face in faces if face.isdecimal())


@pytest.mark.parametrize(
    ("dice", "outcome", "labels"),
    [
        (["plain"] * 3, hits, ["No hits", "1 hit", "2 hits", "3 hits"]),
        (["plain"] * 3, lambda faces: min(hits(faces), 2), ["No hits", "1 hit", "2+ hits"]),
        (["plain"] * 3, lambda faces: max(hits(faces), 1), ["0–1 hits", "2 hits", "3 hits"]),
        (["blast"] * 2, lambda faces: hits(faces) > 0, ["No hits", "1+ hits"]),
        (
            ["blast"] * 2,
            lambda faces: (min(hits(faces), 3), hits(faces) < 3 and "scare" in faces),
            ["No hits", "1 hit", "2 hits, no scares", "2 hits, 1 scare", "3+ hits"],
        ),
    ],
)
def test_rolls_that_come_to_the_same_are_one_answer(dice, outcome, labels):
    results = results_of(dice, SIDES, Reading(symbols=SYMBOLS, outcome=outcome), str)
    assert [result.label for result in results] == labels


def shooting(might, implant=None):
    """Cook fires three dice, and then Tanner one."""
    table = Table().give("cook", "six-shooter").give("tanner", "rivet-gun").meet(might, ranged_damage=1)
    if implant:
        table.install("cook", implant)
    table.state.settings.real_dice = True
    return table.resolve()


def tell(table, label):
    answers = {result.label: result.id for result in table.match.question.roll.results}
    return table.match.answer(answers[label]).events


def test_the_log_keeps_what_was_told_and_overkill_is_not_asked():
    table = shooting(might=2)
    cooks, tanners = (event for event in tell(table, "2+ hits") if event.kind == "roll")
    assert (cooks.why, cooks.shown_dice, tanners.why, tanners.shown_dice) == ("2+ hits", [], NOT_NEEDED, [])
    assert (table.row, table.state.showing) == ((0, 0, 0), {})
    assert table.match.question.prompt.startswith("Return fire on Cook")


def test_a_count_that_fixes_the_faces_shows_them():
    (roll,) = (event for event in tell(shooting(might=9), "2 hits") if event.kind == "roll")
    assert sorted(die.face for die in roll.shown_dice) == ["hit", "hit", "miss"]


def test_a_free_reroll_is_made_before_answering_unless_the_program_rolls():
    table = shooting(might=9, implant="advanced-targeting")
    tell(table, "No hit")  # Tanner, who has nothing to decide, shoots first.
    assert "You may reroll one with Advanced Targeting first" in table.match.question.prompt
    tell(table, "No hits")
    assert table.match.question.prompt.startswith("Return fire")
    table.match.undo()
    table.match.answer(faces_answer(["miss", "miss", LEAVE_TO_LUCK]))
    assert table.match.question.prompt.startswith("Cook rerolls")


def test_attacks_are_numbered():
    table, places = shooting(might=9), []
    while table.match.question:
        places.append(place_among_attacks(table.match))
        table.match.answer(table.match.question.roll.results[0].id)
    assert places == [(1, 4), (2, 4), (3, 4), (4, 4)]


def test_a_roll_begun_die_by_die_asks_for_the_rest_at_once():
    table = shooting(might=9)
    table.match.answer("hit")
    table.match.answer(faces_answer(["miss", "hit"]))
    assert [die.face for die in table.state.showing["cook"]] == ["hit", "miss", "hit"]


@pytest.mark.parametrize("answer", ['["hit"]', '["hit", "hit", "six"]', "[1, 2, 3]", "3 hits"])
def test_an_answer_that_does_not_fit_the_dice_changes_nothing(answer):
    match = shooting(might=9).match
    before = packed(match)
    with pytest.raises(Refusal, match="not one of the answers"):
        match.answer(answer)
    assert packed(match) == before
