"""The threat forecast, through the window."""

from PySide6.QtCore import Qt

from flareboard.games.deep_rock.rules.walking import STAY, FreeMove
from flareboard.games.zombicide.actions.moving import Move
from flareboard.table.free_hand import RemovePiece
from flareboard.ui.model.marks import Area, Cross, Route, Tag
from tests.games.deep_rock.tables import table
from tests.games.zombicide.table import Table, table_of
from tests.support import packed
from tests.ui.desktop import menu_named
from tests.ui.hand import open_window

SAFE = "Safe here if the enemy activates next."


def notes(hand):
    return [note.text for note in hand.caption.notes]


def marks(hand, kind):
    return [mark for mark in hand.table.board_area.scene.hover.marks if isinstance(mark, kind)]


def lit(hand):
    return {area.legend: set(area.spaces) for area in marks(hand, Area) if area.legend and area.spaces}


def legend(hand):
    return [entry.legend for entry in hand.table.board_area.legend.entries]


def test_pointing_at_a_cave_space_shows_who_would_attack_and_arrive(qtbot):
    hand = open_window(qtbot, table("g . . G . . . . # N").match)
    before = packed(hand.match)
    hand.point_at("A2")
    assert notes(hand)[0] == "If the enemy activates next: attacked by 1 Grunt."
    assert lit(hand)["Would attack there"] == {"A1"}
    assert marks(hand, Tag) == [Tag("A2", "1 attack", "enemy")]
    hand.point_at("A5")
    assert notes(hand) == [
        "No attack if the enemy activates next.",
        "Then close enough to attack later: 1 Grunt, 1 Nemesis.",
        "The Nemesis would remove A9.",
    ]
    assert lit(hand) == {"Rock removed by the Nemesis": {"A9"}, "Could attack from here later": {"A4", "A7"}}
    assert ("A10", "A9", "A8", "A7") in [tuple(route.spaces) for route in marks(hand, Route)]
    assert legend(hand) == [
        "Rock removed by the Nemesis",
        "Could attack from here later",
        "Its route there",
        "Move: 2 actions",
        "Move: 1 action",
        "Click to attack",
    ]
    assert packed(hand.match) == before


def test_turrets_and_appendages_show_their_range_and_a_space_beyond_it_is_safe(qtbot):
    hand = open_window(qtbot, table("a . . . . . . . G . . . . . t").match)
    hand.point_at("A7")
    assert lit(hand) == {"Appendage range": {f"A{number}" for number in range(2, 8)}}
    hand.point_at("A11")
    assert lit(hand) == {"Burst Turret range": {"A11", "A12", "A13", "A14"}}
    hand.point_at("A10")
    assert (notes(hand), marks(hand, Tag)) == ([SAFE], [Tag("A10", "Safe", "move")])
    assert legend(hand) == ["Move: 3 actions", "Move: 2 actions", "Move: 1 action"]


def test_a_turret_that_has_fired_this_turn_is_no_threat(qtbot):
    cave = table("G . . . . . t")
    cave.state.turn.guns_fired.append(cave["burst-turret"].id)
    hand = open_window(qtbot, cave.match)
    hand.point_at("A4")
    assert notes(hand) == [
        "No attack if the enemy activates next.",
        "In range of 1 Burst Turret, with no shot left this turn.",
    ]
    assert (lit(hand), hand.caption.warning) == ({}, "")


def test_a_range_is_not_cut_short_by_the_dwarf_who_is_about_to_move(qtbot):
    hand = open_window(qtbot, table("a . G . . . . .").match)
    hand.point_at("A5")
    assert lit(hand) == {"Appendage range": {f"A{number}" for number in range(2, 8)}}
    assert notes(hand) == ["1 Appendage can strike there on a Caretaker card."]


def test_a_free_move_has_a_forecast_for_each_answer(qtbot):
    cave = table("g G . . . . . t")
    cave.run(FreeMove("gunner", 2))
    hand = open_window(qtbot, cave.match)
    hand.point_at("A4")
    assert hand.caption.warning == "This draws burst turret fire from A8."
    assert notes(hand) == [
        "Then close enough to attack later: 1 Grunt.",
        "1 Burst Turret can fire when he starts his turn, moves or acts there.",
    ]
    next(button for button in hand.table.bar.buttons if button.choice.id == STAY).setFocus()
    assert notes(hand) == ["If the enemy activates next: attacked by 1 Grunt."]


def test_a_free_moves_many_answers_do_not_cover_the_forecast(qtbot):
    cave = table(". . . . .\n . . . . .\n. . G . .\n . . . . .\n. . . . .")
    cave.run(FreeMove("gunner", 2))
    bar = open_window(qtbot, cave.match).table.bar
    assert bar.tray.buttons
    assert (bar.tray.isVisible(), bar.buttons[0].choice.id) == (False, STAY)


def test_the_forecast_is_switched_in_the_view_menu_and_by_its_key(qtbot):
    hand = open_window(qtbot, table("G . . .").match)
    _, switch = menu_named(hand.window, "Overlays").actions()
    assert (switch.text(), switch.isChecked()) == ("Threats", True)
    switch.trigger()
    hand.point_at("A2")
    assert notes(hand) == []
    hand.key(Qt.Key.Key_H)
    assert notes(hand) == [SAFE]


def test_the_forecast_follows_the_table_when_it_changes(qtbot):
    hand = open_window(qtbot, table("G . . . g").match)
    hand.point_at("A2")
    assert notes(hand) != [SAFE]
    hand.controller.act(RemovePiece(hand.match.view.first("grunt").id))
    assert notes(hand) == [SAFE]


def test_pointing_at_a_zone_shows_the_damage_the_ways_in_and_what_the_xenos_sense(qtbot):
    hand = open_window(qtbot, table_of("soldier a, hunter d, worker d, tank f", "a b c d e=f").match)
    hand.point_at("c")
    assert notes(hand) == [
        "If the enemy activates next: 1 Damage from 1 Hunter.",
        "Arriving without an attack: 1 Worker.",
        "Noise 1, the loudest · seen by 1 Hunter, 1 Worker · 1 door destroyed",
    ]
    assert [route.label for route in marks(hand, Route) if route.label] == ["2"]
    assert (marks(hand, Cross), [tag.text for tag in marks(hand, Tag)]) == ([Cross("E1-F1")], ["1 Damage"])
    assert legend(hand) == ["Xenos that see there", "Xenos come in to attack", "Attacked there"]


def test_a_loss_elsewhere_is_said_to_wait_on_the_enemys_activation(qtbot):
    game = Table.mission(1)
    friend = game.survivor(1)
    here, there, *_ = (move.to for move in game.match.legal_actions() if isinstance(move, Move))
    friend.at, friend.health = there, 1
    game.play.place("worker", there)
    hand = open_window(qtbot, game.match)
    hand.point_at(here)
    assert notes(hand)[-1].startswith("If the enemy activates next, the mission is lost: ")


def test_a_zone_out_of_reach_is_safe(qtbot):
    hand = open_window(qtbot, table_of("soldier a, worker e").match)
    hand.point_at("b")
    assert notes(hand)[0] == SAFE
