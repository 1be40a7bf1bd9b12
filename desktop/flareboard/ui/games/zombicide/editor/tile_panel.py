"""The panel beside a picture of tiles: how many are known, and what to do with the selected one."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from flareboard.table.wording import counted
from flareboard.ui.base.art import GameArt
from flareboard.ui.base.widgets import basic
from flareboard.ui.games.zombicide.editor.face_picker import FacePicker

_HOW = "Click a tile, and then its face below. Right-click where the map has no tile."
_HOW_FIRST = "Click a tile to check its walls, doors and Zones. Right-click where the map has no tile."
_ANSWER_FIRST = "First click each tile that has a question mark."
_NO_BOARD = "No tiles were found. Go back to check the corners and the number of tiles, or draw one anyway."
_WHAT_STAYS = "This replaces the map's tiles, and keeps each new face in My box."


class TilePanel(QWidget):
    drawing_requested = Signal(bool)  # True for a new face, False for the one that the tile has.
    answered = Signal(bool)  # Whether the selected tile is the face that was asked about.

    def __init__(self, game_art: GameArt) -> None:
        super().__init__()
        self._count, self._hint = basic.label(size=14, role="accent"), basic.label(size=12, role="muted")
        self.picker = FacePicker(game_art)
        self._new = basic.button("New face…", partial(self.drawing_requested.emit, True))
        self._correct = basic.button("Correct walls…", partial(self.drawing_requested.emit, False))
        self._question = basic.label(bold=True)
        yes = basic.button("Yes", partial(self.answered.emit, True))
        no = basic.button("No, it is new", partial(self.answered.emit, False))
        self._answers = basic.container(basic.row(yes, no))
        words = basic.heading("The tiles"), self._count, self._question, self._answers, self._hint
        buttons, foot = basic.row(self._new, self._correct), basic.label(_WHAT_STAYS, 12, "muted")
        column = basic.column(*words, buttons, self.picker, basic.STRETCH, foot)
        column.setStretchFactor(self.picker, 100)
        self.setLayout(column)

    def show_count(self, known: int, tiles: int, *, is_board: bool) -> None:
        self._count.setText(f"Known: {known} of {counted(tiles, 'tile')}" if is_board else _NO_BOARD)

    def ask(self, face_name: str, open_questions: int) -> None:
        """With no name, the selected tile is not in question."""
        self._question.setText(f"Is this tile {face_name}?" if face_name else _ANSWER_FIRST)
        self._question.setVisible(open_questions > 0)
        self._answers.setVisible(bool(face_name))

    def show_selection(self, *, is_tile: bool, has_face: bool) -> None:
        self._hint.setText(_HOW if self.picker.count() else _HOW_FIRST)
        self.picker.setVisible(bool(self.picker.count()))
        self.picker.setEnabled(is_tile)
        self._new.setEnabled(is_tile)
        self._correct.setEnabled(is_tile and has_face)
