"""One answer for a roll leaves the same table as its faces do, entered one by one."""

from collections import Counter
from random import Random

import msgspec
import pytest

from flareboard.table import rolling
from flareboard.table.questions import LEAVE_TO_LUCK, faces_answer
from flareboard.table.roll_results import results_of
from flareboard.tools.simulate import decide
from tests.support import copy_of, start_mission

ROLLS_OF_A_KIND, SAMPLES = 1, 4
GAMES = [
    ("deep-rock/first-mission", 90, {"Blow", "SwingPickaxe"}),
    ("zombicide/first-mission", 60, {"Strike"}),
    ("dark-sector/standard", 90, {"Shoot", "TakeFire", "MakeAttempt"}),
    ("xcom/first-mission", 90, {"RollTask"}),
]


@pytest.fixture
def readings(monkeypatch):
    """How each roll was read. A roll with one result is asked too, so that it is checked."""
    seen = []

    def spy(dice, sides, reading, face_name):
        results = results_of(dice, sides, reading, face_name)
        random = Random(len(seen))
        rolls = [[random.choice(sides[die]) for die in dice] for _ in range(SAMPLES)] if results else []
        by_tally = {}
        for faces in [*(result.faces for result in results), *rolls]:
            tally = [sum(map(each.on_face, dice, faces)) for each in reading.symbols] or faces
            assert by_tally.setdefault(tuple(tally), reading.outcome(faces)) == reading.outcome(faces)
        answers = {reading.outcome(result.faces): result for result in results}
        pairs = [(result.faces, result) for result in results]
        seen.append((reading, [*pairs, *((faces, answers[reading.outcome(faces)]) for faces in rolls)]))
        return results * 2 if len(results) == 1 else results

    monkeypatch.setattr(rolling, "results_of", spy)
    return seen


def table_after(match, answers):
    """Once the rules rest, and without the pictures of the dice."""
    match = copy_of(match)
    for answer in answers:
        match.answer(answer)
    while question := match.question:
        match.answer(question.options[0].id)
    table = msgspec.to_builtins(match.state)
    return {key: value for key, value in table.items() if key not in ("showing", "last_roll", "checklist")}


def check_rolls(match, readings, decisions, of_a_kind=ROLLS_OF_A_KIND):
    checked, autopilot = Counter(), match.setup.game.autopilot()
    for _ in range(decisions):
        if match.state.outcome:
            break
        roll = match.question and match.question.roll
        if not roll:
            decide(match, autopilot)
            continue
        reading, pairs = readings[-1]
        kind = type(match.snapshot.agenda[0].step).__name__, *roll.dice, bool(reading.rerolls)
        checked[kind] += 1
        for faces, result in pairs if checked[kind] <= of_a_kind else ():
            one_by_one = [faces_answer(faces)] if reading.rerolls else faces
            assert table_after(match, [result.id]) == table_after(match, one_by_one), (kind, faces, result)
        match.answer(faces_answer([LEAVE_TO_LUCK] * len(roll.dice)))
    return checked


@pytest.mark.parametrize(("mission", "decisions", "steps"), GAMES)
def test_each_result_gives_the_table_that_its_faces_do(readings, mission, decisions, steps):
    checked = check_rolls(start_mission(mission, seed=1, real_dice=True, auto_ties=True), readings, decisions)
    assert {step for step, *_ in checked} >= steps
