"""A player with no mouse: plays any game in the real window by key events alone."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from flareboard.ui.base.widgets.painted_panel import PaintedPanel
from tests.ui.hand import Hand

Key = Qt.Key
SHIFT = Qt.KeyboardModifier.ShiftModifier
MOST_PRESSES = 300


class Keyboard(Hand):
    def repeat(self, key, until):
        for _ in range(MOST_PRESSES):
            if until():
                return
            self.key(key)
        raise AssertionError(f"{key} never leads there")

    def tab_to(self, widget):
        self.repeat(Key.Key_Tab, widget.hasFocus)

    def point_at(self, space):
        self.key(Key.Key_Period)
        self.repeat(Key.Key_Period, lambda: self.board.spot.space == space)

    def point_at_piece(self, piece_id):
        stack = self.table.board_area.scene.item_of(piece_id).sprite.pieces
        self.key(Key.Key_PageDown)
        self.repeat(Key.Key_PageDown, lambda: self.board.spot.piece in stack)

    def click_space(self, space):
        self.point_at(space)
        self.key(Key.Key_Return)

    def click_piece(self, piece_id):
        self.point_at_piece(piece_id)
        self.key(Key.Key_Return)

    def drag(self, piece_id, space):
        self.point_at_piece(piece_id)
        self.key(Key.Key_Return, SHIFT)
        self.click_space(space)

    def click_hotspot(self, name):
        panel, _ = self.hotspot(name)
        self.tab_to(panel)
        self.repeat(Key.Key_Down, lambda: panel.focused.name == name)
        self.key(Key.Key_Return)

    def press(self, choice_id):
        button = next((each for each in self.table.bar.buttons if each.choice.id == choice_id), None)
        if button is None:
            self._press_on_panel(choice_id)
        elif button.spec.key and QApplication.focusWidget() is not self.table.bar.tray.search:
            self.key(button.spec.key.lower())
        else:
            if not button.isVisible():
                self.press("more")
            self.tab_to(button)
            self.key(Key.Key_Return)

    def _press_on_panel(self, command_id):
        spots = [spot for panel in self.table.findChildren(PaintedPanel) for spot in panel.hotspots]
        self.click_hotspot(next(spot.name for spot in spots if command_id in getattr(spot.click, "args", ())))
