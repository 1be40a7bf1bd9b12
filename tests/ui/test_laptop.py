"""The window on a small screen, at rest, and with its panels astray."""

import pytest
from PySide6.QtCore import QAbstractAnimation, QRect, QSize, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QProgressBar, QTreeWidget

from flareboard.benchmark.tables import next_decision
from flareboard.games import GAMES
from flareboard.ui import app
from flareboard.ui.base import preferences, sizes
from flareboard.ui.base.widgets.task_bar import TaskBar
from tests.support import start_mission
from tests.ui import desktop
from tests.ui.editor.pen import editing
from tests.ui.hand import LEFT, open_window


class Screen:
    def __init__(self, size, available):
        self.size, self.availableSize = lambda: QSize(*size), lambda: QSize(*available)


def guided(qtbot, game, animation="Off"):
    hand = open_window(qtbot, start_mission(f"{game}/first-mission"), animation)
    hand.window.setUpdatesEnabled(False)  # Painting would take most of the time.
    return hand


# The window and its panels


@pytest.mark.parametrize(
    ("available", "expected"),
    [((1366, 728), (1366, 698)), ((1366, 768), (1366, 698))],
    ids=["X11", "Wayland"],
)
def test_room_is_left_for_a_title_bar_and_a_task_bar(available, expected):
    assert sizes.usable_size(Screen((1366, 768), available)) == QSize(*expected)


@pytest.mark.parametrize(
    "left_at", [None, QRect(5000, 3000, 2500, 1400)], ids=["first", "from a larger screen"]
)
def test_a_window_that_would_overflow_its_screen_fills_it(qtbot, monkeypatch, left_at):
    monkeypatch.setattr("flareboard.ui.window.SMALLEST_WINDOW", QSize(600, 500))  # This screen is 800x800.
    if left_at:
        window = open_window(qtbot).window
        window.setGeometry(left_at)
        window.close()
    app.application()
    qtbot.addWidget(window := app.open_window(None, None))
    QApplication.processEvents()
    assert window.isMaximized()
    assert window.screen().geometry().contains(window.geometry())


def test_a_panel_left_off_the_screen_comes_back(qtbot):
    hand = guided(qtbot, "deep-rock")
    for title, corner in (("Team", (9000, 9000)), ("Decks", (100, 100))):
        hand.table.docks.docks[title].setFloating(True)
        hand.table.docks.docks[title].setGeometry(*corner, 200, 300)
    hand.window.go_home()
    hand.window.play(start_mission("deep-rock/first-mission"))
    desktop.settle()
    team, decks = (hand.table.docks.docks[title] for title in ("Team", "Decks"))
    assert team.isVisible()
    assert team.screen().geometry().contains(team.geometry())
    assert decks.isFloating()


def test_a_panel_stays_closed_in_a_game_opened_straight_from_the_table(qtbot):
    hand = guided(qtbot, "xcom")
    hand.table.docks.docks["Decks"].close()
    hand.window.play(start_mission("xcom/first-mission"))
    assert hand.table.docks.docks["Decks"].isHidden()


@pytest.mark.parametrize("game", GAMES)
def test_reset_layout_puts_every_panel_back_and_the_lesson_covers_no_board(qtbot, game):
    hand = guided(qtbot, game)
    desktop.settle()
    docks, board_area = hand.table.docks, hand.table.board_area
    first, *others = docks.docks.values()
    before = board_area.geometry()
    first.setFloating(True)
    for dock in others:
        dock.close()
    desktop.choose(hand.window, "Reset the layout")
    assert all(dock.isVisible() and not dock.isFloating() for dock in docks.docks.values())
    assert board_area.geometry() == before
    assert docks.lesson_panel.visibleRegion().boundingRect() == docks.lesson_panel.rect()
    left = docks.lesson_panel.mapTo(docks, docks.lesson_panel.rect().topLeft()).x()
    is_under_the_team = left + docks.lesson_panel.width() <= board_area.x()
    assert is_under_the_team if hand.controller.view.has_map else left > board_area.geometry().right()


def test_the_lines_of_the_log_wrap_anew_when_its_panel_is_widened(qtbot):
    hand = guided(qtbot, "xcom")
    hand.key("e")
    desktop.settle()
    docks, lines = hand.table.docks, hand.table.docks.log.lines
    budget = lines.findItems("Credits", Qt.MatchFlag.MatchStartsWith)[-1]
    narrow = lines.visualItemRect(budget).height()
    docks.resizeDocks([docks.docks["Log"]], [500], Qt.Orientation.Horizontal)
    desktop.settle()
    assert 0 < lines.visualItemRect(budget).height() < narrow


def test_my_box_lists_only_what_is_in_the_box(qtbot):
    hand = guided(qtbot, "xcom")
    hand.window.show_my_box()
    tree = hand.window.findChild(QTreeWidget)
    shelves = [tree.topLevelItem(row).text(0) for row in range(tree.topLevelItemCount())]
    assert "Markers" in shelves
    assert "Card holders" not in shelves
    desktop.close_dialogs()


# Shortcuts at the worst moment


def shortcuts(window):
    """All but those that lead away from the screen."""
    leaving = ("Home", "Quit", "Close the editor", "Play now", "Playtest", "Rules")
    actions = [each for each in desktop.menu_actions(window) if not each.text().endswith(("…", *leaving))]
    return [action.shortcut() for action in actions if not action.shortcut().isEmpty()]


def assert_the_board_shows_the_table(hand):
    scene = hand.table.board_area.scene
    wanted = {
        each.id: (each.x, each.y)
        for each in hand.controller.view.sprites(hand.match.view, scene.board_layout)
    }
    assert {name: item.pos().toTuple() for name, item in scene.sprite_items.items()} == wanted


def calm_down(hand):
    desktop.close_dialogs()
    hand.window.activateWindow()
    QApplication.processEvents()
    for _ in range(2):
        hand.key(Qt.Key.Key_Escape)


@pytest.mark.parametrize("game", GAMES)
def test_no_shortcut_during_a_drag_strands_the_piece(qtbot, game):
    hand = guided(qtbot, game)
    for keys in [*shortcuts(hand.window), "E", "1"]:
        item = next(item for item in hand.table.board_area.scene.sprite_items.values() if item.sprite.pieces)
        viewport = hand.board.viewport()
        QTest.mousePress(viewport, LEFT, pos=hand.board.mapFromScene(item.pos()))
        QTest.mouseMove(viewport, viewport.rect().topLeft())
        QTest.keySequence(hand.board, keys)
        QTest.mouseRelease(viewport, LEFT, pos=viewport.rect().topLeft())
        calm_down(hand)
        assert_the_board_shows_the_table(hand)


def first_animated_decision(hand):
    """Plays up to it, and returns how many decisions come before it and a way to make it."""
    while not hand.table.playback.playing:
        earlier, decide = hand.match.store.cursor, next_decision(hand.match, hand.controller)
        decide()
    return earlier, decide


@pytest.mark.parametrize("game", GAMES)
def test_no_shortcut_during_a_replay_leaves_the_board_behind_the_table(qtbot, game):
    hand = guided(qtbot, game, animation="Slow")
    earlier, decide = first_animated_decision(hand)
    for keys in [*shortcuts(hand.window), "Ctrl+Z", "Space", "1"]:
        while hand.match.store.cursor > earlier:
            hand.controller.undo()
        decide()
        assert hand.table.playback.playing
        QTest.keySequence(hand.board, keys)
        calm_down(hand)
        assert not hand.table.playback.playing
        assert_the_board_shows_the_table(hand)


@pytest.mark.parametrize("game", ["deep-rock", "zombicide"])
def test_no_shortcut_during_a_drag_in_the_editor_escapes_undo(qtbot, game):
    pen = editing(qtbot, f"{game}/first-mission")
    before, viewport = pen.mission, pen.canvas.viewport()
    start = pen.point_of(next(piece.at for piece in pen.controller.table.state.pieces.values() if piece.at))
    pen.window.setUpdatesEnabled(False)
    pen.keys("Ctrl+A")
    for keys in [*shortcuts(pen.window), "Ctrl+Z"]:
        pen.keys("Esc", "S")
        QTest.mousePress(viewport, LEFT, pos=start)
        QTest.mouseMove(viewport, viewport.rect().center())
        QTest.keySequence(pen.canvas, keys)
        QTest.mouseRelease(viewport, LEFT, pos=viewport.rect().center())
        calm_down(pen.hand)
        assert pen.controller.document.mission == pen.mission
        pen.controller.history.setIndex(0)
        assert pen.mission == before


# At rest


def ticking(window):
    timers = [each for each in window.findChildren(QTimer) if each.isActive() and not each.isSingleShot()]
    running = QAbstractAnimation.State.Running
    return timers + [each for each in window.findChildren(QAbstractAnimation) if each.state() == running]


def test_nothing_ticks_at_home_at_set_up_or_in_the_editor(qtbot):
    window = open_window(qtbot).window
    qtbot.waitUntil(lambda: not ticking(window), timeout=60_000)
    for go_to in (window.set_up, window.editor.edit):
        go_to("zombicide/first-mission")
        desktop.settle()
        assert not ticking(window)


@pytest.mark.parametrize("game", GAMES)
def test_with_animation_off_nothing_moves_after_a_decision(qtbot, game):
    hand = guided(qtbot, game)
    for _ in range(5):
        hand.play_out(hand.match.setup.game.autopilot(), most_decisions=1)
        assert not ticking(hand.window)


@pytest.mark.parametrize("game", GAMES)
def test_at_a_table_that_is_left_alone_even_the_single_shot_timers_run_out(qtbot, game):
    window = guided(qtbot, game).window
    qtbot.waitUntil(lambda: not any(each.isActive() for each in window.findChildren(QTimer)), timeout=20_000)


def test_xcom_s_clock_ticks_only_while_it_runs(qtbot):
    hand = open_window(qtbot, start_mission("xcom/suppression"))
    if not hand.match.state.timed:
        hand.click_hotspot("Timer")
        hand.key(Qt.Key.Key_P)
    assert not ticking(hand.window)
    hand.key(Qt.Key.Key_P)
    assert ticking(hand.window)
    hand.key(Qt.Key.Key_P)
    assert not ticking(hand.window)


@pytest.mark.parametrize(("animation", "pulses"), [("Normal", True), ("Off", False)])
def test_with_animation_off_a_progress_bar_does_not_pulse(qtbot, animation, pulses):
    preferences.remember("animation", animation)
    qtbot.addWidget(bar := TaskBar())
    bar.start("Working", lambda _: None, lambda _: None)
    assert (bar.findChild(QProgressBar).maximum() == 0) == pulses
    bar.stop()
