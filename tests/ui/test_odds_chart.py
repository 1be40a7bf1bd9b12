from fractions import Fraction

import msgspec
import pytest
from PySide6.QtCore import Qt

from flareboard.games.dark_sector.actions.combat import ResolveRound
from flareboard.games.dark_sector.components import Challenge, Choice
from flareboard.games.deep_rock.actions import Shoot
from flareboard.table.components import Amendment
from flareboard.table.free_hand import SetHealth
from flareboard.table.odds import Chance, Odds
from flareboard.ui.games.xcom.geometry import CONSOLE
from flareboard.ui.screens.play.odds_bars import bars_of, label_of
from tests.games.dark_sector.table import Table as SectorTable
from tests.games.deep_rock.tables import table as cave_of
from tests.games.xcom.scenes import Scene
from tests.games.zombicide.table import table_of
from tests.support import packed, script_dice
from tests.ui.hand import open_window


def charted(hand):
    """What the chart says, if it is on show."""
    chart = hand.table.board_area.chart
    if not chart.isVisible():
        return ""
    assert hand.table.board_area.rect().contains(chart.geometry())
    assert not chart.grab().isNull()
    return chart.accessibleName()


def focus_on(hand, choice_id):
    button = next(button for button in hand.table.bar.buttons if button.choice.id == choice_id)
    button.setFocus(Qt.FocusReason.TabFocusReason)


def arm_weapon(hand, weapon):
    shoots = (
        each
        for each in hand.controller.commands
        for offer in each.offers
        if not each.hidden and getattr(offer.action, "weapon", "") == weapon
    )
    hand.press(next(shoots).id)


def test_deep_rock_shows_a_patterns_friendly_fire_as_it_turns_and_rolls_nothing(qtbot):
    cave = cave_of(". . . . .\n E . s S .\n. . . . e")
    hand, before = open_window(qtbot, cave.match), packed(cave.match)
    arm_weapon(hand, "grenade-launcher")
    hand.point_at(cave["slasher"].at)
    shown = []
    for _ in range(6):
        shown.append(charted(hand))
        hand.key(Qt.Key.Key_R)
    assert all("81% to kill the Slasher" in words for words in shown)
    assert sum("97% to hurt the Scout" in words for words in shown) == 2
    hand.point_at("A1")
    assert charted(hand) == ""
    assert packed(cave.match) == before


def test_each_answer_to_a_reroll_has_its_chart(qtbot):
    cave = cave_of("G . w . e")
    cave.give("gunner", "upgrades", "gyro-sight", "secondary")
    cave.act(Shoot("gunner", "A3", "bulldog"), "1")
    hand = open_window(qtbot, cave.match)
    focus_on(hand, "keep")
    assert "Odds: 0% to kill" in charted(hand)
    focus_on(hand, "0")
    assert "Odds: 33% to kill" in charted(hand)
    focus_on(hand, "keep")
    hand.key(Qt.Key.Key_Return)
    assert (hand.match.question, charted(hand)) == (None, "")


def test_a_home_made_weapon_with_too_many_dice_says_why_it_has_no_chart(qtbot):
    cave = cave_of("G . g . e")
    monster = msgspec.to_builtins(cave.play.box.weapons["bulldog"])
    monster["attack"]["dice"] = ["flame", "explosion"] * 6
    cave.state.amendments.append(Amendment("weapons", "bulldog", monster))
    cave.match.act(SetHealth("gunner", 4))
    hand = open_window(qtbot, cave.match)
    arm_weapon(hand, "bulldog")
    hand.point_at("A3")
    assert charted(hand) == ""
    assert hand.caption.notes == [("No odds: these dice can fall in over 5,000 different ways.", "warning")]


def test_the_chart_hides_no_target_wherever_it_stands(qtbot):
    rows = [" " * (row % 2) + " ".join("g" * 9) for row in range(7)]
    cave = cave_of("\n".join([*rows[:3], " g g g g G g g g g", *rows[4:]]))
    hand, places = open_window(qtbot, cave.match), set()
    arm_weapon(hand, "minigun")
    for space in hand.table.tool_manager.tool.targets():
        hand.point_at(space)
        assert charted(hand)
        assert not hand.table.board_area.chart.geometry().contains(hand.board.point_of(space))
        places.add(hand.table.board_area.chart.pos())
    assert len(places) > 1


def test_zombicide_states_its_policy_and_its_cut_off(qtbot):
    table = table_of("soldier a, 2 worker b").give("sniper-rifle").teach("lucky", "roll-6-plus-1-die-combat")
    hand = open_window(qtbot, table.match)
    hand.point_at("b")
    assert "Odds: 89% to kill a Xeno" in charted(hand)
    assert "1 re-roll, spent on a roll with no hit." in charted(hand)
    assert "counted up to 5 in a row. Beyond that cut-off: 1 in 34,992." in charted(hand)


def test_dark_sector_shows_the_round_before_its_button_is_pressed(qtbot):
    hand = open_window(qtbot, SectorTable().give("cook", "slug-pistol").meet(might=2).match)
    focus_on(hand, "resolve")
    assert "44% to beat the enemy. 67% that Cook loses HP. Wounds: 0 at 11%, 1 at 44%" in charted(hand)
    hand.point_at("cook/shoot")
    assert "Odds: 0% to beat the enemy" in charted(hand)


def test_dark_sector_shows_the_test_that_a_choice_leads_to(qtbot):
    choices = [Choice(label="Force it", test=Challenge(needs="might")), Choice(label="Walk on")]
    hand = open_window(qtbot, SectorTable().turn(choices=choices).match)
    hand.point_at("choice/0")
    assert "75% that Cook passes" in charted(hand)
    hand.point_at("choice/1")
    assert charted(hand) == ""


def test_dark_sector_shows_the_rest_of_the_round_for_each_answer_to_a_reroll(qtbot):
    table = SectorTable().give("cook", "flame-thrower").install("cook", "advanced-targeting").meet(might=9)
    table.declare("cook", "shoot", "flame-thrower", dice=1).act(ResolveRound(), "miss")
    hand = open_window(qtbot, table.match)
    focus_on(hand, "no")
    assert "Wounds: 0 at 100%" in charted(hand)
    focus_on(hand, "yes")
    assert "72% that Cook loses HP. Wounds: 0 at 17%" in charted(hand)


def test_the_chart_goes_with_the_buttons_of_a_finished_attack(qtbot):
    table = table_of("soldier a, worker b").give("smg")
    hand = open_window(qtbot, table.match)
    hand.press("weapon hand-1")
    script_dice(table.match, "6", "6")
    focus_on(hand, hand.table.bar.content.choices[0].id)
    assert "56% to kill" in charted(hand)
    hand.key(Qt.Key.Key_Return)
    assert (table.play.xenos("b"), charted(hand)) == ([], "")


def test_xcom_shows_this_roll_and_rolling_on(qtbot):
    scene = Scene()
    scene.put("Asia", "interceptor", "ufo")
    scene.begin("global-defence")
    scene.tracks["threat"] = 5
    hand = open_window(qtbot, scene.match)
    focus_on(hand, next(command.id for command in hand.controller.commands if command.primary))
    assert "33% to finish with this roll. 44% to finish, rolling on. 63% of a loss" in charted(hand)
    assert not hand.table.board_area.chart.geometry().intersects(
        hand.board.mapFromScene(CONSOLE).boundingRect()
    )


@pytest.mark.parametrize("enough", [1, 6, 11])
def test_a_long_spread_is_folded_but_never_across_the_goal(enough):
    odds = Odds(Chance("", Fraction(0)), "Damage", dict.fromkeys(range(12), Fraction(1, 12)), enough)
    bars = bars_of(odds)
    assert (len(bars), sum(bar.chance for bar in bars)) == (8, 1)
    assert sum(bar.chance for bar in bars if bar.least >= enough) == Fraction(12 - enough, 12)
    assert len({label_of(bar, is_last=bar is bars[-1]) for bar in bars}) == 8
