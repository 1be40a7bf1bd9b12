"""The pictures that are kept between decisions never show anything out of date."""

import pytest
from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtWidgets import QGraphicsView

from flareboard.tools.simulate import decide
from flareboard.ui.base.layer_cache import LayerCache
from flareboard.ui.model.views import load_view
from flareboard.ui.scene.board_scene import BoardScene
from flareboard.ui.screens.play.panels.panel import Panel
from tests.support import start_mission
from tests.ui.hand import open_window

SMALL = QSize(376, 264)
STEPS, DECISIONS_A_STEP = 8, 7


def test_a_part_is_drawn_again_only_for_other_facts_or_another_scale(qapp):
    layers, area, drawn = LayerCache(), QRectF(2, 0, 4, 2), []

    def fill(painter, colour):
        drawn.append(colour)
        painter.fillRect(area, QColor(colour))

    for colour, scale in (("red", 1), ("red", 1), ("blue", 1), ("blue", 2)):
        image = QImage(20, 20, QImage.Format.Format_RGB32)
        image.fill(QColor("black"))
        with QPainter(image) as painter:
            painter.scale(scale, scale)
            layers.paint(painter, area, fill, colour)
        assert image.pixelColor(6 * scale - 1, 0) == QColor(colour)
        assert image.pixelColor(6 * scale, 0) == QColor("black")
    assert drawn == ["red", "blue", "blue"]


def test_a_part_turns_with_the_board(qapp):
    image = QImage(10, 10, QImage.Format.Format_RGB32)
    image.fill(QColor("black"))
    with QPainter(image) as painter:
        painter.translate(10, 0)
        painter.rotate(90)
        LayerCache().paint(painter, QRectF(0, 0, 10, 4), QPainter.fillRect, QRectF(0, 0, 2, 2), QColor("red"))
    assert [image.pixelColor(x, y).name() for x, y in ((9, 0), (6, 0))] == ["#ff0000", "#000000"]


def small_view_of(scene):
    view = QGraphicsView(scene)
    view.setSceneRect(scene.board_layout.bounds)
    view.scale(0.35, 0.35)
    view.resize(SMALL)
    return view


@pytest.mark.parametrize("mission", ["dark-sector/standard", "xcom/suppression"])
def test_a_table_played_on_looks_as_it_would_if_drawn_afresh(qtbot, mission):
    hand = open_window(qtbot, start_mission(mission))
    hand.window.setUpdatesEnabled(False)
    controller, pilot = hand.controller, hand.match.setup.game.autopilot()
    scene = BoardScene(controller.view, controller.play)
    board = small_view_of(scene)
    for _ in range(STEPS):
        for _ in range(DECISIONS_A_STEP):
            decide(hand.match, pilot)
        controller.look_at(hand.match)
        new_view = load_view(controller.game_art.game_id)
        scene.show_play(controller.play)
        new_scene = BoardScene(new_view, controller.play)
        assert board.grab().toImage() == small_view_of(new_scene).grab().toImage()
        for panel in hand.table.findChildren(Panel):
            kept = panel.grab().toImage()
            panel.layers, panel.content = LayerCache(), None
            panel.redraw()
            assert panel.grab().toImage() == kept
