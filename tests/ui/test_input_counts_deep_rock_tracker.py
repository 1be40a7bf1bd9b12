"""Deep Rock's Tracker in the real window, with cards that we do not ship."""

import pytest
from PySide6.QtCore import Qt

from flareboard.games.deep_rock.rules.survey import Survey
from flareboard.table.census import discrepancies
from tests.support import start_mission
from tests.ui.hand import click, open_window


@pytest.fixture
def hand(qtbot):
    team, way = {"team": ["gunner", "scout"]}, {"tracker": True, "real_dice": True, "real_cards": True}
    return open_window(qtbot, start_mission("deep-rock/rival-02", team, settles_minor_ties=True, **way))


def on(hand, space):
    return hand.match.state.pieces_at(space)[-1]


def do(hand, space, button):
    hand.click_space(space)
    hand.click_hotspot(button)


def tell(hand, line):
    click(hand.table.bar.line.field)
    hand.tell(line)
    assert hand.table.bar.line.field.text() == ""


def lines(hand):
    return [line.text for line in hand.match.state.checklist.open_lines]


@pytest.mark.parametrize("by_line", [False, True])
def test_a_move_a_kill_and_a_card_take_at_most_six_inputs(hand, inputs, by_line):
    grunts = {grunt.id for grunt in hand.match.state.pieces_of("grunt")} - {on(hand, "L8").id}
    hand.drag("gunner", "J5")
    do(hand, "L8", "Kill")
    if by_line:
        tell(hand, "2 grunts at exit 1, activate")
    else:
        for button in ("exit-1", "2 Grunts", "activate"):
            hand.press(button)
    now = {grunt.id: grunt.at for grunt in hand.match.state.pieces_of("grunt")}
    assert (len(now), grunts < now.keys(), hand.match.question) == (6, True, None)
    assert not {"C8", "H8", "I10"} & {*now.values()}  # They have all moved on.
    assert inputs.count == (5 if by_line else 6)


def test_a_whole_sabotage(hand):
    match = hand.match
    hand.drag("gunner", "J5")
    do(hand, "I5", "Mine Nitra")
    hand.drag("scout", "G8")
    assert "Burst Turret F9 attacks the Scout: 1 creature die" in lines(hand)
    do(hand, "G7", "Hack the turrets")
    tell(hand, "a slasher at exit 2, activate")
    assert "Grunt H8 bites the Scout: 1 creature die" in lines(hand)
    assert any(line.startswith("Burst Turret F9 shoots") and " or " in line for line in lines(hand))
    hand.click_piece("scout")
    hand.key(Qt.Key.Key_3)
    assert match.state.pieces["scout"].health == 3
    for wall, flare, site in (("C7", "C4", "C5"), ("C9", "C11", "C10")):
        do(hand, wall, "Dig")
        hand.click_space(flare)
        hand.drag("scout", wall)
        hand.press("hack")
        hand.click_space(site)
        hand.press("next-turn")
        hand.press("next-turn")
        assert on(hand, flare).conditions == ["hacked"]
    do(hand, "K11", "Dig")
    hand.press("data-vault")
    hand.answer(match.question.options[0].id)
    assert match.view.caretaker_mode == "dormant"
    hand.drag("gunner", next(filter(Survey(match.view).is_vacant, match.view.vault_spaces())))
    assert hand.table.bar.plate.status.detail == "Next card: Caretaker"
    tell(hand, "appendages rise, appendages attack")
    vault = match.view.first("caretaker").at
    hand.click_piece(match.view.first("caretaker").id)
    hand.key(Qt.Key.Key_9)
    assert match.view.first("caretaker").conditions == ["awake", "eye-closed"]
    hand.press("next-turn")
    assert match.view.first("caretaker").conditions == ["awake"]
    do(hand, vault, "Kill")
    hand.drag("gunner", vault)
    for dwarf, seat in zip(("gunner", "scout"), match.view.pod_spaces(), strict=False):
        hand.drag(dwarf, seat)
    assert match.state.outcome is None
    hand.press("verdict")
    assert (match.state.outcome.won, discrepancies(match.view)) == (True, [])
