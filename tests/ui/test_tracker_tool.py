"""The Tracker's shared tool, and the three ways to play."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest

from flareboard.files.records import update_records
from flareboard.table.free_hand import TickObjective
from flareboard.table.story import Story
from flareboard.tools.targets import resolve_target
from flareboard.ui.base.widgets.painted_panel import PaintedPanel
from flareboard.ui.screens.home.setup_form import PickChip
from tests.ui import desktop
from tests.ui.caves import GUNNER, figure, in_the_hall, only
from tests.ui.hand import LEFT, button_named, click, open_window
from tests.ui.test_free_hand import pick_from_menu

Key = Qt.Key


def tracking(qtbot, *figures):
    hand = in_the_hall(qtbot, *figures)
    click(hand.window.menus.buttons["way-tracker"])
    return hand


def figure_named(hand, name):
    panels = [panel for panel in hand.table.findChildren(PaintedPanel) if panel.isVisible()]
    return next((p, spot) for p in panels for spot in p.hotspots if spot.scale and spot.name == name)


def click_cell(hand, name, cell):
    """Counted from 1."""
    panel, spot = figure_named(hand, name)
    cells = spot.scale.cells
    x = cells.x() + (cell - 0.5) * cells.width() / len(spot.scale.values)
    QTest.mouseClick(panel, LEFT, pos=QPointF(x, cells.center().y()).toPoint())


def test_a_selected_creature_shows_its_reach_is_measured_from_and_dies_by_one_key(qtbot):
    hand = tracking(qtbot, GUNNER, figure("grunt", 1, 7))
    hand.click_piece(only(hand, "grunt").id)
    assert any("up to" in getattr(mark, "legend", "") for mark in hand.table.board_area.scene.overlay.marks)
    hand.point_at(only(hand, "gunner").at)
    assert "range" in hand.caption.caption
    hand.key(Key.Key_Delete)
    assert not hand.match.state.pieces_of("grunt")
    assert hand.table.tool_manager.strip.isHidden()


def test_a_typed_number_sets_the_selected_pieces_health_and_presses_no_button(qtbot):
    hand = tracking(qtbot, GUNNER, figure("nemesis", 1, 7))
    hand.click_piece(only(hand, "nemesis").id)
    assert not any(button.spec.key.isdecimal() for button in hand.table.bar.buttons)
    hand.key(Key.Key_2)
    hand.key(Key.Key_Minus)
    assert only(hand, "nemesis").health == 1
    hand.key(Key.Key_1)
    hand.key(Key.Key_0)
    assert only(hand, "nemesis").health == 10
    hand.key(Key.Key_Escape)
    panel, spot = figure_named(hand, "Swarm threat")
    QTest.mouseMove(panel, spot.rect.center().toPoint())
    hand.key(Key.Key_1)
    assert hand.match.state.tracks["swarm"] == 1 and hand.notice == "Swarm threat: 1…"
    hand.key(Key.Key_3)
    assert hand.match.state.tracks["swarm"] == 13


def test_pips_and_tracks_are_clicked_where_the_new_value_is(qtbot):
    hand = tracking(qtbot)
    hand.click_piece(only(hand, "gunner").id)
    click_cell(hand, "Health", 2)
    assert only(hand, "gunner").health == 2
    click_cell(hand, "Health", 2)
    assert only(hand, "gunner").health == 1
    click_cell(hand, "Swarm threat", 3)
    click_cell(hand, "Gold", 2)
    assert (hand.match.state.tracks["swarm"], hand.match.state.tracks["gold"]) == (3, 1)


def test_the_keyboard_reaches_a_figure_and_a_reader_hears_it(qtbot):
    hand = tracking(qtbot)
    for key in (Key.Key_PageDown, Key.Key_Return, Key.Key_Tab):
        hand.key(key)
    strip = hand.table.tool_manager.strip
    assert strip.accessibleName() == "Change Gunner"
    assert strip.accessibleDescription().startswith("Health. Now 5.")
    hand.key(Key.Key_3)
    assert only(hand, "gunner").health == 3
    assert strip.accessibleDescription().startswith("Health. Now 3.")


def test_free_hand_keeps_a_waiting_question_in_the_bar(qtbot):
    hand = in_the_hall(qtbot, GUNNER, figure("grunt", 1, 7))
    click(hand.window.menus.buttons["real_cards"])
    hand.key(Key.Key_E)
    prompt = hand.table.bar.content.prompt
    click(hand.window.menus.buttons["free-hand"])
    hand.drag(only(hand, "grunt").id, "D8")
    assert only(hand, "grunt").at == "D8"
    assert hand.match.question and hand.table.bar.content.prompt == prompt != ""


def test_a_way_is_one_click_is_kept_for_its_game_and_drops_the_fields_of_turns(qtbot):
    hand = open_window(qtbot)
    hand.window.set_up("xcom/annihilation")
    desktop.settle()
    screen = hand.window.current_screen
    click(button_named(screen, "Director: The official app"))
    click(button_named(screen, "Tracker"))
    assert screen.form.choices["director"] != ["official-app"]
    shown = {
        chip.objectName().split("/")[0] for chip in screen.form.findChildren(PickChip) if chip.isVisible()
    }
    assert shown == {"headquarters"}
    click(screen.start)
    assert hand.match.state.settings.way == "tracker"
    ways = []
    for mission in ("xcom/suppression", "xcom/first-mission", "deep-rock/rival-01"):
        hand.window.set_up(mission)
        ways.append(hand.window.current_screen.ways.settings.way)
    assert ways == ["tracker", "screen", "screen"]


def test_open_starts_a_mission_in_a_way_and_changes_a_save_to_it(qtbot):
    hand = open_window(qtbot)
    hand.window.open_target(resolve_target("deep-rock/rival-01"), "tracker")
    assert (hand.match.state.settings.way, hand.match.question) == ("tracker", None)
    save = hand.table.save_path
    hand.window.go_home()
    hand.window.open_target(resolve_target(str(save)), "box")
    assert hand.match.state.settings.way == "box"


def test_the_ending_that_the_rules_reach_is_only_offered(qtbot):
    hand = tracking(qtbot)
    hand.click_piece(only(hand, "gunner").id)
    hand.key(Key.Key_0)
    assert hand.match.state.outcome is None
    hand.press("verdict")
    assert hand.match.state.outcome.won is False


def test_a_victory_is_offered_once_every_objective_is_ticked(qtbot):
    hand = open_window(qtbot, resolve_target("zombicide/first-mission", {}).start(0))
    click(hand.window.menus.buttons["way-tracker"])
    for index, objective in enumerate(hand.match.setup.game.objectives(hand.controller.play)):
        assert "verdict" not in [choice.id for choice in hand.table.bar.content.extras]
        hand.controller.act(TickObjective(index, True, objective.text))
    hand.press("verdict")
    assert hand.match.state.outcome.won


def test_the_guided_game_is_played_as_its_lessons_say_and_is_recorded_as_tracked(qtbot):
    hand = open_window(qtbot)
    hand.window.set_up("deep-rock/first-tracker")
    desktop.settle()
    click(hand.window.current_screen.start)
    lesson = hand.table.docks.lesson_panel
    hand.drag(only(hand, "gunner").id, "J8")
    click(lesson.next)
    hand.key(Key.Key_Slash)
    hand.tell("2 grunts at exit 1, activate")
    click(lesson.next)
    hand.click_piece(only(hand, "gunner").id)
    hand.key(Key.Key_3)
    hand.key(Key.Key_Escape)
    hand.point_at(hand.match.state.pieces_of("grunt")[0].at)
    hand.key(Key.Key_Delete)
    assert (lesson.title.text(), len(hand.match.state.pieces_of("grunt"))) == ("The end", 3)
    objective = hand.match.setup.game.objectives(hand.match.view)[0].text
    hand.click_hotspot(objective)
    hand.press("table")
    pick_from_menu("End the game", "Won")
    story = Story(hand.match, hand.match.setup.game.storyteller())
    while not story.is_read:
        story.read_step()
    assert f"Done: {objective}" in [moment.text for moment in story.moments]
    assert update_records().missions["deep-rock/first-tracker"].best.tracked
    hand.key(Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    assert hand.match.state.outcome is None
