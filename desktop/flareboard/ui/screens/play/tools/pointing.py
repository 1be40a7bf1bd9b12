"""What pointing at the board shows: the tool's preview, a card, and words for a screen reader."""

from flareboard.table.state import Piece
from flareboard.ui.model.marks import Area, Preview
from flareboard.ui.scene.board_widget import BoardHit
from flareboard.ui.screens.play.board_area import BoardArea
from flareboard.ui.screens.play.tools.tool import Tool


def show_pointed(area: BoardArea, tool: Tool, spot: BoardHit) -> None:
    view, play = area.controller.view, area.controller.play
    if not area.end_screen.isHidden():
        spot = BoardHit()  # The result covers the board.
    preview = tool.hover(spot)
    cursor = [Area([spot.space], "choice", "outline")] if spot.space else []
    area.show_preview(preview.joined(Preview(cursor)))
    piece = area.controller.match.state.pieces.get(spot.piece or "")
    _describe(area, spot, piece, preview)
    lying_there = view.space_card(play, spot.space) if spot.space and not piece else None
    area.show_hovered_card(view.piece_card(play, piece) if piece else lying_there)


def rests_on_own_piece(area: BoardArea) -> bool:
    """As the keyboard's cursor does after a move. Its card would hide the board and drawn cards."""
    play, board = area.controller.play, area.board
    if (piece := play.state.pieces.get(board.spot.piece or "")) is None:
        return False
    side = play.kind_of(piece).side
    return side == "hero" or (side != "enemy" and board.cursor_mark.isVisible())


def _describe(area: BoardArea, spot: BoardHit, piece: Piece | None, preview: Preview) -> None:
    play = area.controller.play
    place = area.controller.view.space_name(play, spot.space) if spot.space else ""
    words = [place, play.kind_of(piece).name if piece else "", preview.caption, preview.warning]
    if preview.odds:
        words.append(area.chart.accessibleName())
    area.board.setAccessibleDescription(". ".join(dict.fromkeys(filter(None, words))))
