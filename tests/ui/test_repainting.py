"""A decision repaints only what it changed, which must then match a whole repaint."""

import pytest
from PIL import Image, ImageChops
from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QImage, QPixmapCache
from PySide6.QtWidgets import QWidget

from flareboard.benchmark.tables import next_decision
from flareboard.benchmark.timing import let_qt_catch_up
from flareboard.games.zombicide.actions.free_hand import SetDoor
from flareboard.games.zombicide.rules.xenos.phase import spawn_order
from flareboard.table.free_hand import ChangeSpace, RemovePiece
from flareboard.table.seating import SetTeammates
from flareboard.ui.screens.play.bar_button import BarButton
from flareboard.ui.screens.play.panels.panel import Panel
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


def test_revealing_a_cave_repaints_its_patch_without_a_seam(qtbot):
    hand = open_window(qtbot, start_mission("deep-rock/first-mission"))
    scene, hidden = hand.table.board_area.scene, len(hand.controller.play.hidden_segments())
    while len(hand.controller.play.hidden_segments()) == hidden:
        before = hand.controller.play
        assert next_decision(hand.match, hand.controller)()
        patched = picture_of(hand)
    patch = hand.controller.view.terrain_change(before, hand.controller.play, scene.board_layout)
    assert not patch.contains(scene.board_layout.bounds)
    for item in scene.items():
        item.update()
    assert greatest_difference(patched, picture_of(hand)) <= 2 * ROUNDING  # Of walls, in two strokes.


def test_a_spawn_zone_that_goes_renumbers_the_others(qtbot):
    hand = open_window(qtbot, start_mission("zombicide/first-mission"))
    play, old_picture = hand.controller.play, picture_of(hand)
    first = next(token for token in play.tokens("spawn") if token.at == spawn_order(play)[0])
    assert hand.controller.act(RemovePiece(first.id)), hand.notice
    patched = picture_of(hand)
    for item in hand.table.board_area.scene.items():
        item.update()
    assert greatest_difference(patched, picture_of(hand)) <= ROUNDING
    assert greatest_difference(patched, old_picture) > ROUNDING


def without_background(widget):
    image = QImage(widget.size(), QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    widget.render(image, renderFlags=QWidget.RenderFlag.DrawChildren)
    return image


def shown_by(panel):
    return without_background(panel), [hotspot[:4] for hotspot in panel.hotspots]


@pytest.mark.parametrize("mission", ["deep-rock/first-mission", "zombicide/first-mission"])
def test_kept_panels_and_buttons_look_like_new_ones(qtbot, mission):
    hand = open_window(qtbot, start_mission(mission))
    controller = hand.controller
    for decision in range(21):
        if decision == 20:
            controller.act(SetTeammates((hand.match.state.team[-1],)))
        else:
            next_decision(hand.match, controller)()
        if decision % 4:
            continue
        panels = {
            panel: shown_by(panel) for panel in hand.table.docks.findChildren(Panel) if panel.isVisible()
        }
        buttons = {button: without_background(button) for button in hand.table.bar.buttons if not button.lit}
        QPixmapCache.clear()
        for panel, shown in panels.items():
            new = type(panel)(controller)
            new.resize(panel.size())
            assert shown_by(new) == shown, (decision, panel)
        for button, picture in buttons.items():
            assert without_background(BarButton(controller.game_art, button.spec)) == picture


def test_a_button_under_the_pointer_previews_what_it_means_now(qtbot):
    hand = open_window(qtbot, start_mission("deep-rock/first-mission"))
    button = hand.table.bar.buttons[2]
    button.setAttribute(Qt.WidgetAttribute.WA_UnderMouse)
    hand.press("move")
    hand.controller.cancel()
    assert hand.table.bar.buttons[2] is button
    assert button.choice.card is not None
    assert hand.table.board_area.hovered_card.face == button.choice.card


def test_a_decision_paints_the_board_once(qtbot):
    hand, paints = open_window(qtbot, start_mission("deep-rock/first-mission")), []

    class Counter(QObject):
        def eventFilter(self, _, event):  # noqa: N802
            paints[-1] += event.type() == QEvent.Type.Paint
            return False

    let_qt_catch_up()
    paints.append(0)
    hand.board.viewport().installEventFilter(counter := Counter())
    for _ in range(12):
        paints.append(0)
        next_decision(hand.match, hand.controller)()
        let_qt_catch_up()
    hand.board.viewport().removeEventFilter(counter)
    assert max(paints) == 1
