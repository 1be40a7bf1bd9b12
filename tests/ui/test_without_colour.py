"""What the rules name by its colour can be told apart in grey."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from flareboard.ui.base import paint
from flareboard.ui.base.startup import application
from flareboard.ui.games.xcom import style
from tests.support import start_mission
from tests.ui.hand import open_window


def test_zombicide_s_coloured_doors_and_spawn_zones_say_their_colour(qtbot, monkeypatch):
    written = set()
    monkeypatch.setattr(paint, "line", lambda _painter, _rect, text, *_, **__: written.add(text))
    hand = open_window(qtbot, start_mission("zombicide/crossover-10"))
    hand.board.grab()
    play = hand.controller.play
    doors = {play.door_colour(door) for door, state in play.state.doors.items() if state == "closed"} - {None}
    spawns = {play.box.tokens[spawn.kind].colour for spawn in play.tokens("spawn")} - {None, "", "red"}
    assert doors
    assert spawns
    assert doors | spawns <= written


def test_each_part_of_xcom_s_panic_track_has_its_own_mark(qapp):
    application()
    marks = set()
    for colour in style.PANIC_COLOURS.values():
        picture = QImage(60, 8, QImage.Format.Format_RGB32)
        picture.fill(colour)
        with QPainter(picture) as painter:
            style.track(painter, QRectF(0, 0, 60, 8), [colour] * 3, marker=2)
        marks.add(
            frozenset((x, y) for x in range(18) for y in range(8) if picture.pixelColor(x, y) != colour)
        )
    assert len(marks) == len(style.PANIC_COLOURS) == 3
    assert all(marks)
