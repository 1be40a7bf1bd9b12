import pytest
from PySide6.QtCore import Qt

from flareboard.table.free_hand import MoveCard, SetHealth
from flareboard.ui.model.marks import Area, Callout, Route, Stop
from tests.games.deep_rock.tables import table
from tests.ui.caves import GUNNER, figure, in_the_hall, lit, only
from tests.ui.hand import open_window

FLIGHT = """
# # # # # # #
 . o ^ . . # .
# # # # # # #
"""
SEAM = """
# # # # # # #
 . # # # # # .
# # # # # # #
"""
CORRIDOR = """
# # # # # # # # #
 . . . . . . . . .
# # # # # # # # #
"""


def select(hand, kind):
    hand.inspect(only(hand, kind).id)


def shown(hand, kind):
    return [mark for mark in hand.table.board_area.scene.overlay.marks if isinstance(mark, kind)]


def test_a_patrol_bot_shows_its_flight_over_the_pit_and_the_stalagmite(qtbot):
    hand = in_the_hall(qtbot, figure("gunner", 1, 13), figure("patrol-bot", 1, 1), drawing=FLIGHT)
    select(hand, "patrol-bot")
    assert lit(hand, "Flies up to 3") == {"B2", "B4"}
    assert lit(hand, "Flies over") == {"B2", "B3"}
    assert [mark.text for mark in shown(hand, Callout)] == ["Stays here: it has no route to a target"]


def test_the_nemesis_shows_the_rock_that_it_would_remove(qtbot):
    hand = in_the_hall(qtbot, figure("gunner", 1, 13), figure("nemesis", 1, 1), drawing=SEAM)
    select(hand, "nemesis")
    assert lit(hand, "Rock it would remove next") == {"B2", "B3", "B4"}
    assert lit(hand, "Rock it would remove later") == {"B5", "B6"}
    assert [(stop.number, stop.space) for stop in shown(hand, Stop)] == [(1, "B4"), (2, "B6")]
    assert [mark.text for mark in shown(hand, Callout)] == ["Reaches the Gunner in 2 activations"]
    hand.point_at("B3")
    assert hand.caption.caption == "Nemesis to B3: 2 spaces · removes B2, B3"


def test_an_appendage_shows_its_six_spaces(qtbot):
    hand = in_the_hall(qtbot, figure("gunner", 1, 17), figure("appendage", 1, 1), drawing=CORRIDOR)
    select(hand, "appendage")
    assert lit(hand, "In range 6 and sight") == {"B2", "B3", "B4", "B5", "B6", "B7"}


def test_the_caretaker_shows_its_appendages_reach_before_they_rise(qtbot):
    rows = [". . . . . . . . . .", " . C . . . . . . .", ". . . . . . . G . .", " . . . . . . . . ."]
    hand = open_window(qtbot, table("\n".join(rows)).match)
    select(hand, "caretaker")
    assert lit(hand, "An appendage rises here") == {"A3", "C2", "C4"}
    assert "C8" in lit(hand, "2 appendages could strike once risen")  # From A3 and C4. C2 is behind it.
    assert [mark.text for mark in shown(hand, Callout)] == ["2 could strike the Gunner"]


def test_pointing_at_a_space_shows_every_equally_short_route(qtbot):
    hand = in_the_hall(qtbot)
    hand.point_at("C3")
    routes = {tuple(mark.spaces) for mark in hand.caption.marks if isinstance(mark, Route)}
    assert routes == {("B1", "B2", "C3"), ("B1", "C2", "C3")}


def test_a_move_into_a_turrets_fire_is_warned_of(qtbot):
    hand = in_the_hall(qtbot, GUNNER, figure("burst-turret", 1, 13), drawing=CORRIDOR)
    hand.point_at("B2")
    assert not hand.caption.warning
    hand.point_at("B3")
    assert hand.caption.warning == "This draws burst turret fire from B7."


def test_a_thrown_pattern_turns_and_warns_of_friendly_fire(qtbot):
    hand = in_the_hall(qtbot, GUNNER, figure("scout", 1, 9), figure("grunt", 1, 7))
    hand.controller.act(MoveCard("throwables", "plasma", to_holder="gunner"))
    hand.press("throw-plasma")
    hand.point_at("B4")
    assert not hand.caption.warning
    warned = {}
    for _ in range(6):
        hand.key(Qt.Key.Key_R)
        area = next(mark for mark in hand.caption.marks if isinstance(mark, Area))
        warned[frozenset(area.spaces)] = hand.caption.warning
    assert len(warned) == 6
    assert warned[frozenset({"B4", "B5", "B6"})] == "It would also hit: Scout"
    assert sum(map(bool, warned.values())) == 1


def test_pointing_at_a_creature_shows_its_printed_card(qtbot):
    hand = in_the_hall(qtbot, GUNNER, figure("nemesis", 1, 9))
    hand.point_at("B5")
    card = hand.table.board_area.hovered_card.face
    assert dict(card.stats) == {"Health": "6/6", "Range": "2", "Move": "3"}
    assert [len(pictures) for _, pictures in card.rows] == [2, 5]
    assert card.source.source == "printed"


def test_a_click_on_a_wall_beside_the_dwarf_digs_it(qtbot):
    hand = in_the_hall(qtbot, dice=["1"])
    hand.click_space("A1")
    assert hand.match.state.terrain["A1"] == "floor"


def test_a_pattern_aimed_at_an_empty_space_spares_friends_and_turns_clockwise(qtbot):
    hand = in_the_hall(qtbot, GUNNER, figure("scout", 1, 9))
    hand.controller.act(MoveCard("throwables", "plasma", to_holder="gunner"))
    hand.press("throw-plasma")
    hand.point_at("B4")
    assert not hand.caption.warning
    armed = hand.controller.armed
    offers = armed.turning_order("B4", [offer for offer in armed.offers if offer.space == "B4"])
    assert [offer.action.turn for offer in offers] == [1, 2, 3, 4, 5, 0]


@pytest.mark.parametrize(
    ("kind", "spaces"), [("praetorian", {"B1", "B2", "B3"}), ("burst-turret", {"B2", "B3", "B5", "B6"})]
)
def test_a_creature_shows_from_where_it_has_no_resistance(qtbot, kind, spaces):
    hand = in_the_hall(qtbot, figure("gunner", 1, 17), figure(kind, 1, 7), drawing=CORRIDOR)
    select(hand, kind)
    assert lit(hand, "No resistance from here") == spaces


def test_end_turn_says_which_card_comes_and_what_is_left_unused(qtbot):
    hand = in_the_hall(qtbot, GUNNER, figure("scout", 1, 9))

    def preview():
        return next(choice for choice in hand.table.bar.content.extras if choice.id == "end-turn").preview()

    assert preview().caption == "End the turn, and draw from the Event deck"
    assert preview().warning == "Actions unused: Gunner 3"
    hand.controller.act(SetHealth("gunner", 0))
    assert preview().caption == "End the turn, and draw no card"


def test_bosco_stays_selected_until_his_actions_are_spent(qtbot):
    hand = in_the_hall(qtbot, GUNNER, figure("bosco", 3, 1))
    select(hand, "bosco")
    for space in ("D2", "D3", "B2"):
        hand.click_space(space)
    assert (only(hand, "bosco").at, only(hand, "gunner").at) == ("D3", "B2")


def test_a_click_on_a_creature_beside_the_oppressor_selects_that_creature(qtbot):
    hand = in_the_hall(qtbot, GUNNER, figure("oppressor", 1, 13), figure("grunt", 2, 12))
    select(hand, "grunt")
    assert hand.controller.selected.kind == "grunt"


def test_a_second_primary_from_free_hand_has_a_button_of_its_own(qtbot):
    hand = in_the_hall(qtbot, GUNNER, figure("grunt", 1, 9))
    hand.controller.act(MoveCard("primaries", "m1000", to_holder="gunner"))
    hand.press("m1000")
    assert hand.controller.armed.label == "M1000 Classic"
