"""A dig or a door repaints only its own patch of the terrain, which must then match a whole repaint."""

import pytest
from PIL import Image, ImageChops

from flareboard.games.zombicide.actions.free_hand import SetDoor
from flareboard.table.free_hand import ChangeSpace, RemovePiece
from tests.support import start_mission
from tests.ui.hand import open_window

ROUNDING = 12  # Of 255: a clipped stroke is smoothed a little differently.


def picture_of(hand):
    image = hand.board.grab().toImage()
    return Image.frombytes("RGB", image.size().toTuple(), bytes(image.constBits()), "raw", "BGRX")


def greatest_difference(one, other):
    return max(most for _, most in ImageChops.difference(one, other).getextrema())


def digs(state):
    for space, terrain in (("J7", "floor"), ("H12", "pit"), ("K6", "floor"), ("I10", "rock")):
        yield ChangeSpace(space, terrain)
    yield RemovePiece(state.pieces_of("morkite")[0].id)


def doors(state):
    for game_art in ("destroyed", "closed", "open"):
        yield SetDoor(next(iter(state.doors)), game_art)


@pytest.mark.parametrize(
    ("mission", "changes"), [("deep-rock/first-mission", digs), ("zombicide/first-mission", doors)]
)
def test_a_repainted_patch_leaves_no_seam_and_nothing_stale(qtbot, mission, changes):
    hand = open_window(qtbot, start_mission(mission))
    scene = hand.table.board_area.scene
    for change in changes(hand.match.state):
        before, old_picture = hand.controller.play, picture_of(hand)
        assert hand.controller.act(change), hand.notice
        assert hand.controller.view.terrain_change(before, hand.controller.play, scene.board_layout)
        patched = picture_of(hand)
        for item in scene.items():
            item.update()
        assert greatest_difference(patched, picture_of(hand)) <= ROUNDING, change
        assert greatest_difference(patched, old_picture) > ROUNDING
