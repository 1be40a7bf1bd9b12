from flareboard.tools.targets import resolve_target
from flareboard.ui.model.marks import Preview
from tests.ui.hand import open_window


def test_a_card_that_hops_away_from_the_pointer_is_not_hidden_by_the_caption(qtbot):
    hand = open_window(qtbot, resolve_target("zombicide/crossover-03", {}).start(0))
    board_area, controller = hand.table.board_area, hand.controller
    card = controller.view.piece_card(controller.play, controller.view.active_piece(controller.play))
    hops = 0
    for space in board_area.scene.board_layout.centres:
        hand.point_at(space)
        board_area.show_preview(Preview(warning="A caption as wide as any. " * 5))
        board_area.show_hovered_card(card)
        if board_area.hovered_card.x() < board_area.width() / 2:
            hops += 1
            assert not board_area.hovered_card.geometry().intersects(board_area.caption.geometry())
    assert hops
