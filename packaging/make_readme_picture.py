"""Films the README's opening picture in the real window, by turning the replay's clock by hand.

python packaging/make_readme_picture.py
"""

import os
import tempfile
from pathlib import Path

from PIL import Image, ImageQt
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from flareboard.benchmark.animating import frames_of
from flareboard.benchmark.tables import table_in
from flareboard.benchmark.timing import let_qt_catch_up
from flareboard.games.deep_rock.actions.tracker import DoEffects
from flareboard.games.deep_rock.effects import Activate, AppendagesAttack, Effect
from flareboard.tools.positions import open_position
from flareboard.ui.base.startup import application
from flareboard.ui.window import Window

PICTURE = Path(__file__).resolve().parent.parent / "docs" / "pictures" / "rivals.webp"
FRAME, PAUSE = 60, 2300  # Milliseconds
WIDTH, QUALITY = 1200, 68
POSITION = '''
game = "deep-rock"
map = """
# # # # # # # # # # # # # # #
 # . . # # # # # # # . . . # #
# . . . # # # # # # . . . . . #
 # . . # # # . ^ # . . . . . #
# # # # # . . . . . . . . . . #
 # # # # . . . . . . . . . # #
# # # # . . o o . . # # . . # #
 # . . ^ . o o . . # # # # # #
# . . . o . . . ^ # # # # # # #
 # . . # # # # # # # # # # # #
# # # # # # # # # # # # # # #
"""
figures = [
  { kind = "gunner", at = [4, 20] },
  { kind = "scout", at = [4, 14] },
  { kind = "nemesis", at = [1, 3] },
  { kind = "patrol-bot", at = [8, 4] },
  { kind = "caretaker", at = [2, 22], conditions = ["awake"] },
  { kind = "appendage", at = [1, 23] },
  { kind = "appendage", at = [3, 21] },
  { kind = "appendage", at = [3, 25] },
  { kind = "power-station", at = [9, 3], conditions = ["hacked"] },
  { kind = "power-station", at = [6, 26], conditions = ["hacked"] },
]
'''
DICE = ("bite", "blank", "bite", "blank", "blank", "bite", "blank", "blank")


class Film:
    def __init__(self, window: Window) -> None:
        self._window, self._table = window, table_in(window)
        self._frames: list[Image.Image] = []
        self._durations: list[int] = []

    def inspect(self, kind: str) -> None:
        board, (piece, *_) = self._table.board_area.board, self._table.controller.play.state.pieces_of(kind)
        point, shift = board.point_of(piece.at or ""), Qt.KeyboardModifier.ShiftModifier
        QTest.mouseClick(board.viewport(), Qt.MouseButton.LeftButton, shift, point)
        self.hold(PAUSE)

    def play(self, effect: Effect) -> None:
        controller = self._table.controller
        controller.select(None)
        QTest.mouseMove(self._table.bar)
        controller.act(DoEffects((effect,)))
        for next_frame in frames_of(self._table.playback, FRAME):
            self.hold(FRAME)
            next_frame()

    def hold(self, milliseconds: int) -> None:
        let_qt_catch_up()
        frame = ImageQt.fromqimage(self._window.grab().toImage()).convert("RGB")
        frame.thumbnail((WIDTH, WIDTH), Image.Resampling.LANCZOS)
        self._frames.append(frame)
        self._durations.append(milliseconds)

    def save(self) -> None:
        first, *rest = self._frames
        first.save(PICTURE, append_images=rest, duration=self._durations, quality=QUALITY, minimize_size=True)
        print(f"{PICTURE.name}: {sum(self._durations) / 1000:.0f} s, {PICTURE.stat().st_size // 1000} kB")


def main() -> None:
    application()
    match = open_position(POSITION).match
    match.snapshot.luck.scripted.extend(DICE)
    window = Window()
    window.resize(1366, 768)
    window.play(match)
    window.show()
    let_qt_catch_up()
    film = Film(window)
    for kind in ("nemesis", "patrol-bot", "caretaker"):
        film.inspect(kind)
    for effect in (Activate(), Activate(), AppendagesAttack()):
        film.play(effect)
    film.hold(PAUSE // 2)
    film.save()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(FLAREBOARD_HOME=home, QT_QPA_PLATFORM="offscreen")
        main()
