"""Covers the bar's buttons while a teammate has the move, and says what it is and why."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtWidgets import QFrame, QLabel, QSizePolicy, QWidget

from flareboard.ui.base.widgets import basic
from flareboard.ui.model.match_controller import MatchController
from flareboard.ui.screens.play.action_bar import ActionBar
from flareboard.ui.screens.play.teammates import TeammateController

_ICON = 28
_PAUSE_WIDTH = 112


class TeammateStrip(QFrame):
    """The bar's buttons change with each move. These stay, so that no click on them is lost."""

    def __init__(
        self, controller: MatchController, teammates: TeammateController, bar: ActionBar, parent: QWidget
    ) -> None:
        super().__init__(parent)
        self._controller, self._teammates, self._bar = controller, teammates, bar
        self.what = basic.label(size=14, role="accent", bold=True, wrap=False)
        self.why = basic.label(size=12)
        for words in (self.what, self.why):
            words.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._back = basic.button("Undo one move", lambda: controller.undo(one_move=True))
        self._pause = basic.button("", teammates.pause_or_play_on, "primary")
        self._pause.setFixedWidth(_PAUSE_WIDTH)
        buttons = (self._back, basic.button("Take back", teammates.take_back_mover), self._pause)
        for button in buttons:
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # A click leaves the keys with the board.
        self._icon = QLabel()
        text = basic.column(basic.STRETCH, self.what, self.why, basic.STRETCH, spacing=0)
        self.setLayout(row := basic.row(self._icon, text, *buttons, spacing=10, grow=text))
        row.setContentsMargins(8, 1, 12, 0)
        self.setProperty("role", "bar")
        self.setAccessibleName("Teammates")
        teammates.updated.connect(self.refresh)
        bar.installEventFilter(self)

    def refresh(self) -> None:
        teammates, match = self._teammates, self._controller.match
        move = teammates.move
        self.setVisible(teammates.in_control)
        if move is None:
            return
        waiting = teammates.waiting
        self._icon.setPixmap(
            self._controller.game_art.icon("icons/teammate", self._controller.game_art.accent).pixmap(_ICON)
        )
        self.what.setText(f"Waiting · {move.headline}" if waiting else move.headline)
        self.why.setText(f"{move.explanation} {move.waits_because if waiting else ''}".strip())
        self._pause.setText("Play on (A)" if waiting else "Pause (A)")
        self._back.setVisible(teammates.pace != "playing" and match.is_teammates(match.store.cursor))
        self._cover_buttons()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.Move):
            self._cover_buttons()
        return False

    def _cover_buttons(self) -> None:
        self.setGeometry(self._bar.geometry().adjusted(self._bar.plate.width(), 0, 0, 0))
        self.raise_()
