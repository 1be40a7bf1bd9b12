"""Beside a traced cave: the selected space, and a button for each thing that it may be."""

from collections.abc import Mapping, Sequence
from functools import partial

from PySide6.QtCore import QSize, Signal
from PySide6.QtGui import QIcon, QImage, QPixmap
from PySide6.QtWidgets import QCheckBox, QGridLayout, QPushButton, QSizePolicy, QWidget

from flareboard.tools.tracing.deep_rock.legend import NO_ICON, Icon
from flareboard.ui.base.art import GameArt
from flareboard.ui.base.widgets import basic
from flareboard.ui.games.deep_rock.editor.trace_marks import GROUND_MARKS, swatch

CLOSE_UP = 72  # Pixels.
_ICON = QSize(22, 22)
_ACROSS = 3


class KindPanel(QWidget):
    picked = Signal(str)
    forget_requested = Signal()

    def __init__(self, game_art: GameArt, legend: Mapping[str, Icon]) -> None:
        super().__init__()
        self._close_up = basic.label(wrap=False)
        self._close_up.setFixedSize(CLOSE_UP, CLOSE_UP)
        self.question = basic.label(size=15, bold=True, wrap=False)
        self._hint = basic.label(size=12, role="muted", wrap=False)
        self.summary = basic.label(size=12, wrap=False)
        self.shown = QCheckBox("Show marks")
        self.shown.setChecked(True)
        self.forget = basic.button("Forget other pages", self.forget_requested.emit, "link")
        self.forget.setToolTip("Drop the examples that were given on earlier pages.")
        self._buttons: list[QPushButton] = []
        grounds = [self._button(kind, mark.name, swatch(kind)) for kind, mark in GROUND_MARKS.items()]
        fixtures, creatures = list[QPushButton](), list[QPushButton]()
        for kind, icon in sorted(legend.items(), key=lambda entry: entry[1].is_piece):  # For the Tab order.
            button = self._button(kind, icon.name, game_art.icon(icon.art))
            (creatures if icon.is_piece else fixtures).append(button)
        fixtures.append(self._button(NO_ICON, "No icon", game_art.icon("icons/cross")))
        words = basic.column(self.question, self._hint, basic.STRETCH, spacing=2)
        head = basic.container(basic.row(self._close_up, words, spacing=10, grow=words))
        head.setFixedHeight(CLOSE_UP)
        kinds = map(_grid, (fixtures, creatures, grounds))
        foot = basic.row(self.shown, basic.STRETCH, self.forget)
        self.setLayout(basic.column(head, *kinds, self.summary, foot, basic.STRETCH, spacing=9))

    def ask(self, question: str, hint: str, close_up: QImage | None) -> None:
        """With no close-up, no space is selected."""
        self.question.setText(question)
        self._hint.setText(hint)
        self._close_up.setPixmap(QPixmap.fromImage(close_up) if close_up else QPixmap())
        self._close_up.setVisible(close_up is not None)
        for button in self._buttons:
            button.setEnabled(close_up is not None)

    def _button(self, kind: str, name: str, icon: QIcon) -> QPushButton:
        button = basic.named(basic.button(f" {name}", partial(self.picked.emit, kind), icon=icon), name)
        button.setIconSize(_ICON)
        button.setStyleSheet("text-align: left; padding: 2px 5px; font-size: 12px;")
        button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)  # A long name is clipped.
        self._buttons.append(button)
        return button


def _grid(buttons: Sequence[QPushButton]) -> QWidget:
    grid = QGridLayout()
    grid.setSpacing(4)
    grid.setContentsMargins(0, 0, 0, 0)
    for column in range(_ACROSS):
        grid.setColumnStretch(column, 1)
    for number, button in enumerate(buttons):
        grid.addWidget(button, *divmod(number, _ACROSS))
    return basic.container(grid)
