"""A player's hand: plays any game in the real window, by mouse and keyboard events alone."""

from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication

from flareboard.games.zombicide.actions.turns import Activate
from flareboard.ui.base import preferences
from flareboard.ui.base.sizes import USUAL_SIZE
from flareboard.ui.base.startup import application
from flareboard.ui.base.widgets.painted_panel import PaintedPanel
from flareboard.ui.screens.play.screen import PlayScreen
from flareboard.ui.window import Window

LEFT = Qt.MouseButton.LeftButton


def open_window(qtbot, match=None, animation="Off"):
    """A hand at a shown window: on the home screen, or at the table of `match`."""
    application()
    preferences.remember("animation", animation)
    window = Window()
    qtbot.addWidget(window)
    window.resize(*USUAL_SIZE)
    if match is None:
        window.go_home()
    else:
        window.play(match)
    with qtbot.waitActive(window):
        window.show()
        window.activateWindow()
    return Hand(window)


def drop(widget, path):
    """A file from the desktop."""
    (data := QMimeData()).setUrls([QUrl.fromLocalFile(path)])
    how = Qt.DropAction.CopyAction, data, LEFT, Qt.KeyboardModifier.NoModifier
    for event in (QDragEnterEvent(QPoint(9, 9), *how), QDropEvent(QPointF(9, 9), *how)):
        QApplication.sendEvent(widget, event)


def click(widget):
    assert widget.isVisible()
    QTest.mouseClick(widget, LEFT)
    QApplication.processEvents()


def button_named(parent, name):
    buttons = [button for button in parent.findChildren(QAbstractButton) if button.isVisible()]
    return next(button for button in buttons if name in (button.text(), button.accessibleName()))


class Hand:
    def __init__(self, window):
        self.window = window

    @property
    def table(self):
        screen = self.window.current_screen
        return screen if isinstance(screen, PlayScreen) else None

    @property
    def controller(self):
        return self.table.controller

    @property
    def match(self):
        return self.controller.match

    @property
    def board(self):
        return self.table.board_area.board

    @property
    def notice(self):
        return self.table.board_area.notice

    @property
    def caption(self):
        return self.table.board_area.caption.preview

    def key(self, key, modifier=Qt.KeyboardModifier.NoModifier):
        QTest.keyClick(QApplication.focusWidget() or self.window, key, modifier)
        QApplication.processEvents()

    def tell(self, line):
        """Type a line wherever the keyboard is, and press Enter."""
        QTest.keyClicks(QApplication.focusWidget(), line)
        self.key(Qt.Key.Key_Return)

    def point_at(self, space):
        QTest.mouseMove(self.board.viewport(), self.board.point_of(space))

    def click_space(self, space):
        self._click_board(self.board.point_of(space))

    def click_piece(self, piece_id):
        self._click_board(self._point_of_piece(piece_id))

    def inspect(self, piece_id):
        self._click_board(self._point_of_piece(piece_id), Qt.KeyboardModifier.ShiftModifier)

    def drag(self, piece_id, space):
        viewport, end = self.board.viewport(), self.board.point_of(space)
        QTest.mousePress(viewport, LEFT, pos=self._point_of_piece(piece_id))
        QTest.mouseMove(viewport, end)
        QTest.mouseRelease(viewport, LEFT, pos=end)
        QApplication.processEvents()

    def hotspot(self, name):
        """A painted panel and its part of that name."""
        panels = [panel for panel in self.table.findChildren(PaintedPanel) if panel.isVisible()]
        return next((panel, spot) for panel in panels for spot in panel.hotspots if spot.name == name)

    def click_hotspot(self, name):
        panel, spot = self.hotspot(name)
        QTest.mouseClick(panel, LEFT, pos=(spot.rect.topLeft() + QPointF(4, 4)).toPoint())
        QApplication.processEvents()

    def press(self, choice_id):
        """Press a button of the bar, opening its tray if that is where it is."""
        button = next(button for button in self.table.bar.buttons if button.choice.id == choice_id)
        if not button.isVisible():
            self.press("more")
        click(button)

    def answer(self, option_id):
        options = self.match.question.options
        space = next((option.space for option in options if option.id == option_id), None)
        if space is not None and [option.space for option in options].count(space) == 1:
            self.click_space(space)
        else:
            offered = [button.choice.id for button in self.table.bar.buttons]
            if option_id not in offered and "word Stand-ins" in offered:
                self.press("word Stand-ins")
            self.press(option_id)

    def take(self, action):
        """Take a legal action as a player would, selecting whichever piece offers it."""
        before = self.match.store.cursor
        if self.controller.armed:
            self.key(Qt.Key.Key_Escape)
        command, offer = self._find(action)
        if isinstance(action, Activate):
            self.click_hotspot(offer.label)
        elif command.hidden and command.direct and self.controller.selected is None:
            self.click_space(offer.space)
        elif command.hidden and command.direct:
            self.drag(self.controller.selected.id, offer.space)
        else:
            self.press(command.id)
            if offer.space is not None:
                self._aim(command, offer)
        if self.match.store.cursor == before:
            self.press(offer.label)
        assert self.match.store.cursor == before + 1, self.notice

    def play_out(self, player, most_decisions=3000):
        for _ in range(most_decisions):
            if self.match.state.outcome:
                break
            if question := self.match.question:
                self.answer(player.answer(self.match.view, question))
            else:
                self.take(player.act(self.match.view))
        return self.match.state.outcome

    def paint_now_and_then(self):
        """Painting every position would double the time that a whole game takes."""
        self.window.setUpdatesEnabled(self.match.store.cursor % 20 == 0)

    def play_to_the_end(self, most_decisions=3000):
        """With the autopilot's moves."""
        autopilot = self.match.setup.game.autopilot()
        for _ in range(most_decisions):
            self.paint_now_and_then()
            if self.play_out(autopilot, most_decisions=1):
                break
        self.window.setUpdatesEnabled(True)
        QApplication.processEvents()
        return self.match.state.outcome

    def _aim(self, command, offer):
        if command.turning_order:
            turns = [each for each in command.offers if each.space == offer.space]
            for _ in range(command.turning_order(offer.space, turns).index(offer)):
                self.key(Qt.Key.Key_R)
        self.click_space(offer.space)

    def _find(self, action):
        controller, legal = self.controller, self.match.legal_actions()
        for piece in [controller.selected, *self.match.state.pieces.values()]:
            commands = controller.view.commands(controller.play, legal, piece)
            if any(offer.action == action for command in commands for offer in command.offers):
                if piece is not controller.selected:
                    self.click_piece(piece.id)
                break
        found = [
            (command, offer)
            for command in controller.commands
            for offer in command.offers
            if offer.action == action
        ]
        assert found, f"The window does not offer {action}"
        return min(found, key=lambda pair: pair[0].hidden)

    def _point_of_piece(self, piece_id):
        return self.board.mapFromScene(self.table.board_area.scene.item_of(piece_id).pos())

    def _click_board(self, point, modifier=Qt.KeyboardModifier.NoModifier):
        QTest.mouseMove(self.board.viewport(), point)
        QTest.mouseClick(self.board.viewport(), LEFT, modifier, point)
        QApplication.processEvents()
