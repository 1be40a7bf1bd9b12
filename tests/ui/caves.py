"""Small caves on which the shared window is tested."""

from tests.support import start_position
from tests.ui.hand import open_window

HALL = """
# # # # # # # # # #
 . . . . . . . . #
# . . . # . . . . #
 . . . . . . . . #
# # # # # # # # # #
"""
GUNNER = '{ kind = "gunner", at = [1, 1] }'  # On B1


def in_the_hall(qtbot, *figures, dice=(), animation="Off", drawing=HALL):
    text = f'game = "deep-rock"\nmap = """{drawing}"""\nfigures = [{", ".join(figures or [GUNNER])}]'
    return open_window(qtbot, start_position(text, dice=dice), animation)


def figure(kind, line, character, more=""):
    return f'{{ kind = "{kind}", at = [{line}, {character}]{more} }}'


def only(hand, kind):
    (piece,) = hand.match.state.pieces_of(kind)
    return piece


def lit(hand, legend):
    """The spaces of the standing overlay with that legend."""
    marks = hand.table.board_area.scene.overlay.marks
    return next(set(mark.spaces) for mark in marks if getattr(mark, "legend", "") == legend)


def log_lines(hand):
    lines = hand.table.docks.log.lines
    return [lines.item(row).text() for row in range(lines.count())]
