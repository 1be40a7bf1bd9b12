"""A tie is asked only where it changes who can be attacked or what is dug up. One settled can change."""

import pytest

from flareboard.games.deep_rock import terms
from flareboard.games.deep_rock.actions import EndTurn
from flareboard.games.deep_rock.actions.tracker import DoEffects
from flareboard.games.deep_rock.effects import Activate
from flareboard.table.checklist import TickLines
from flareboard.table.checklist_lines import Checklist
from flareboard.table.steps import Refusal
from flareboard.table.tie_changes import change_tie
from tests.games.dark_sector.test_combat import armed
from tests.games.deep_rock.tables import table
from tests.games.zombicide.table import Table
from tests.support import copy_of

OPEN_CAVE = "G . . . .\n . . . g ."
ROCK = """
    G . . # # # # # # #
     . . # # # # # # # #
    # # # # # # # # # #
     # # # # # # # # # #
    # # # # # # # # N #
"""
SQUARE = "+-+-+\n|a b|\n+ + +\n|c d|\n+-+-+\n"


def minor(t, *, settled=True, **settings):
    t.state.settings.auto_ties, t.state.settings.settles_minor_ties = False, settled
    for name, value in settings.items():
        setattr(t.state.settings, name, value)
    return copy_of(t.match)


def activated(drawing, **settings):
    match = minor(table(drawing), **settings)
    match.act(DoEffects((Activate(),)))
    return match


def ties(match):
    return [line.tie for line in match.state.checklist.lines if line.tie]


def bare(match):
    """The snapshot without what says how it was come by."""
    snapshot = copy_of(match).snapshot
    snapshot.state.checklist, snapshot.state.settings.settles_minor_ties = Checklist(), False
    return snapshot


def test_two_spaces_beside_the_same_dwarf_are_not_asked_unless_every_tie_is():
    assert activated(OPEN_CAVE, settled=False).question.kind == "tie"
    match = activated(OPEN_CAVE)
    (tie,) = ties(match)
    assert (match.question, {tie.space, tie.others[0].space}) == (None, {"A2", "B1"})


def test_a_tie_is_asked_if_one_space_is_beside_a_second_dwarf():
    assert activated(f"{OPEN_CAVE}\nS . . . .").question.kind == "tie"


def test_a_tie_is_asked_if_one_way_crosses_a_mine():
    t = table(OPEN_CAVE)
    t.put(terms.PROXIMITY_MINE, "B1")
    match = minor(t)
    match.act(DoEffects((Activate(),)))
    assert match.question.kind == "tie"


def test_the_nemesis_is_asked_its_way_only_if_it_could_dig_something_up():
    assert activated(ROCK, settled=False).question.kind == "tie"
    assert activated(ROCK).question is None
    t = table(ROCK)
    t.put(terms.GOLD, "E7")
    match = minor(t, skips_idle_steps=True)
    match.act(DoEffects((Activate(),)))
    assert ["E7" in option.path for option in match.question.options] == [False, True]


def test_a_changed_tie_gives_the_table_of_that_answer_and_keeps_later_dice_and_ticks():
    cave = "G . . . .\n . . . g .\n. . . . .\n . . . . .\nS s . . g"
    match, asked = activated(cave, real_dice=True), activated(cave, real_dice=True, settled=False)
    assert match.question.kind == "die"
    while match.question:
        match.answer(match.question.options[0].id)
    tie = ties(match)[0]
    match.act(TickLines(tuple(line.number for line in match.state.checklist.lines if not line.tie)))
    decisions, ticked = len(match.store), [line.text for line in match.state.checklist.lines if line.ticked]
    change_tie(match, tie.id, tie.others[0].id)
    while asked.question:
        ids = [option.id for option in asked.question.options]
        asked.answer(tie.others[0].id if tie.others[0].id in ids else ids[0])
    assert (bare(match), len(match.store)) == (bare(asked), decisions)
    assert [line.text for line in match.state.checklist.lines if line.ticked] == ticked != []
    assert (ties(match)[0].space, ties(match)[0].others[0].space) == (tie.others[0].space, tie.space)


def test_once_play_has_gone_on_a_tie_says_why_it_stays():
    match = activated(OPEN_CAVE, real_dice=True)
    (tie,) = ties(match)
    match.act(EndTurn())
    with pytest.raises(Refusal, match="Play has gone on"):
        change_tie(match, tie.id, tie.others[0].id)


@pytest.mark.parametrize(
    ("figures", "is_asked"), [("worker a, soldier d", False), ("spoiler-abomination a, soldier d", True)]
)
def test_xenos_split_unasked_unless_they_leave_mold(figures, is_asked):
    t = Table.of(figures, SQUARE)
    minor(t)
    assert (t.activate().match.question is not None) == is_asked


def test_beside_the_box_a_wound_takes_a_die_that_can_be_changed():
    t = armed().meet(1, 1, 1)
    minor(t, real_cards=True)
    t.resolve("hit", "miss", "miss")
    assert (t.match.question, sum(t.row)) == (None, 2)
    assert len(ties(t.match)[0].others) == 2
