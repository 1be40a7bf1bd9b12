import pytest
from PySide6.QtCore import QPoint

from flareboard.tools.targets import resolve_target
from flareboard.ui.model.marks import Area, Note, Preview
from tests.ui.hand import open_window

LONG = Preview(
    caption="Move to H8: 2 spaces · 1 action",
    warning="This draws burst turret fire from H11.",
    notes=[
        Note("Close enough to attack: 1 Patrol Bot.", "attack"),
        Note("1 Burst Turret can fire when he moves or acts there.", "enemy"),
        Note("Something face down is turned up, and the forecast stops there.", "warning"),
    ],
)


@pytest.mark.parametrize("mission", ["deep-rock/rival-03", "zombicide/crossover-03"])
def test_a_long_caption_lies_on_neither_the_map_nor_a_card(qtbot, mission):
    hand = open_window(qtbot, resolve_target(mission, {}).start(0))
    area, controller = hand.table.board_area, hand.controller
    area.show_preview(LONG)
    area.show_hovered_card(controller.view.piece_card(controller.play, controller.selected))
    the_map = hand.board.mapFromScene(area.scene.board_layout.bounds).boundingRect()
    assert area.caption.isVisible() and area.rect().contains(area.caption.geometry())
    for other in (the_map, area.hovered_card.geometry(), area.legend.geometry()):
        assert not area.caption.geometry().intersects(other)


@pytest.mark.parametrize("mission", ["deep-rock/first-sabotage", "zombicide/crossover-03"])
def test_the_legend_lies_under_the_map_and_leaves_out_the_moves_first(qtbot, mission):
    hand = open_window(qtbot, resolve_target(mission, {}).start(0))
    area, space = hand.table.board_area, next(iter(hand.table.board_area.scene.board_layout.centres))
    threats = [Area([space], "enemy", legend=f"Threat number {number}") for number in range(5)]
    moves = [Area([space], "move", legend=f"A move of {number} actions") for number in range(5)]
    area.show_overlay([*moves, *threats])
    the_map = hand.board.mapFromScene(area.scene.board_layout.bounds).boundingRect()
    assert area.legend.isVisible() and not area.legend.geometry().intersects(the_map)
    shown = [entry.tone for entry in area.legend.fitting_entries()]
    assert shown.count("enemy") == 5 > shown.count("move") > 0


def test_neither_a_hovered_card_nor_a_notice_lies_on_a_wide_map(qtbot):
    hand = open_window(qtbot, resolve_target("zombicide/crossover-03", {}).start(0))
    area, controller = hand.table.board_area, hand.controller
    area.show_hovered_card(controller.view.piece_card(controller.play, controller.selected))
    area.tell("Not there.")
    card, the_map = area.hovered_card, hand.board.mapFromScene(area.scene.board_layout.bounds).boundingRect()
    assert card.isVisible() and area.mapFromGlobal(card.mapToGlobal(QPoint())).x() > the_map.right()
    assert area.caption.accessibleName().startswith("Not there.") and area.notice_plate.isHidden()


def test_nothing_lies_over_the_panels_while_no_card_is_pointed_at(qtbot):
    hand = open_window(qtbot, resolve_target("zombicide/crossover-03", {}).start(0))
    area = hand.table.board_area
    area.board.zoom_by(3)
    area.show_hovered_card(None)
    assert area.hovered_card.parentWidget() is area
