from flareboard.tools.targets import resolve_target
from flareboard.ui.model.marks import Preview
from tests.ui.hand import open_window


def test_a_card_that_hops_away_from_the_pointer_is_not_hidden_by_the_caption(qtbot):
    hand = open_window(qtbot, resolve_target("zombicide/crossover-03", {}).start(0))
    stage, seat = hand.table.stage, hand.seat
    card = seat.view.piece_card(seat.play, seat.view.active_piece(seat.play))
    hops = 0
    for space in stage.scene.board_layout.centres:
        hand.point_at(space)
        stage.show_preview(Preview(warning="A caption as wide as any. " * 5))
        stage.show_peek(card)
        if stage.peek.x() < stage.width() / 2:
            hops += 1
            assert not stage.peek.geometry().intersects(stage.caption.geometry())
    assert hops
