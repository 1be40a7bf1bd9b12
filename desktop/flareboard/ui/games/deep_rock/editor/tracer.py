"""Tracing a cave: the player clicks a few examples, and the rest is proposed."""

from collections import Counter
from typing import NamedTuple, cast

from PIL import Image
from PySide6.QtCore import QPointF, QSize, Qt
from PySide6.QtGui import QBrush, QIcon, QPainter, QPixmap, QTransform
from PySide6.QtWidgets import QButtonGroup, QCheckBox, QPushButton

from flareboard.board.hexes import hex_of, reading_order
from flareboard.files.pictures import Progress
from flareboard.games.deep_rock import terms
from flareboard.games.deep_rock.editor.kit import CaveKit
from flareboard.games.deep_rock.mission import DeepRockMission
from flareboard.table.state import Space
from flareboard.table.wording import counted
from flareboard.tools.tracing.lattice import Lattice, Straight, centres_of, corner_spaces
from flareboard.tools.tracing.looks import Looks, looks_of
from flareboard.tools.tracing.perspective import Quad
from flareboard.ui.base import paint, theme
from flareboard.ui.base.widgets import basic
from flareboard.ui.games.deep_rock.editor.loose_hexes import hex_cell, hex_centre
from flareboard.ui.games.deep_rock.editor.traced_cave import TracedCave
from flareboard.ui.games.deep_rock.geometry import HEXES
from flareboard.ui.model.layout import outline
from flareboard.ui.screens.editor.controller import EditorController
from flareboard.ui.screens.editor.trace.tracer import Tracer


class _Kind(NamedTuple):
    name: str
    colour: str
    pattern: Qt.BrushStyle  # So that kinds differ without colour too.


_UNSURE = "The marked spaces may have been misread. Paint over any that differs from the picture."
_KINDS = {
    terms.ROCK: _Kind("Rock", "#7fa3d6", Qt.BrushStyle.NoBrush),
    terms.FLOOR: _Kind("Floor", "#62d08a", Qt.BrushStyle.SolidPattern),
    terms.PIT: _Kind("Pit", "#ff6b6b", Qt.BrushStyle.DiagCrossPattern),
    terms.HIDDEN: _Kind("Hidden cave", "#c792ff", Qt.BrushStyle.BDiagPattern),
}
_TINT, _HATCH = 70, 170  # Opacities.
_MARK_SHARE = 0.8  # Of a hex, which leaves its printed outline in sight.
_DOT = 7
_BADGE = 22
_SWATCH = 26
_HOW = "Pick a kind, then click one or two spaces of it. Skip any that this map lacks."
_MENDING = "Where a space is wrong, make it an example too. A right-click takes an example back."
_WHAT_STAYS = "This replaces the map's terrain. The pod, exits and minerals are placed in the editor."


class CaveTracer(Tracer):
    corner_hint = "Drag each handle to the middle of the board's corner space."
    step_name = "Click examples"
    apply_name = "Use this map"
    grid_pen = paint.pen(theme.colour(theme.WARNING, 60))  # Faint, or it would hide the printed grid.
    snaps = True

    def __init__(self, controller: EditorController) -> None:
        super().__init__(controller)
        assert isinstance(controller.kit, CaveKit) and isinstance(controller.mission, DeepRockMission)
        self._kit, self._mission = controller.kit, controller.mission
        self._grid = self._mission.board.grid
        self.lattice = Lattice.of_hexes(self._grid, HEXES)
        self._looks: dict[Space, Looks] = {}
        self.cave = TracedCave(self._kit, {}, {})
        self._group = QButtonGroup(self)
        self._buttons = {kind: self._kind_button(kind) for kind in _KINDS}
        self._buttons[terms.ROCK].setChecked(True)
        self._summary, self._shown = basic.label(), QCheckBox("Show it over the picture")
        self._shown.setChecked(True)
        self._shown.toggled.connect(self.changed)
        examples = basic.label(_HOW, 14), *self._buttons.values(), basic.label(_MENDING, 12, "muted")
        proposal = basic.heading("The proposal"), self._summary, self._shown
        note = basic.label(_WHAT_STAYS, 12, "muted")
        self.panel = basic.container(
            basic.column(basic.heading("Examples"), *examples, 14, *proposal, basic.STRETCH, note)
        )

    def corner_names(self) -> list[str]:
        return corner_spaces(self._grid)

    def analyse(self, picture: Image.Image, handles: Quad, progress: Progress) -> dict[Space, Looks]:
        return looks_of(picture, self.lattice, handles, centres_of(self._grid, HEXES), progress)

    def begin(self, straight: Straight, findings: object) -> None:
        self._looks = cast(dict[Space, Looks], findings)
        self._propose()

    def reset(self) -> None:
        self.examples = {}

    def resume(self, examples: dict[Space, str]) -> None:
        spaces = set(self._grid.spaces)
        self.examples = {
            space: kind for space, kind in examples.items() if space in spaces and kind in _KINDS
        }

    def click(self, position: QPointF, *, removes: bool) -> None:
        if space := self._space_at(position):
            if removes:
                self.examples.pop(space, None)
            else:
                self.examples[space] = self._chosen
            self._propose()

    def has_a_map(self) -> bool:
        return len(set(self.examples.values())) > 1

    def mission(self) -> DeepRockMission:
        return self.cave.laid_in(self._mission)

    def applied(self) -> None:
        self.controller.flag(sorted(self.cave.unsure, key=reading_order), _UNSURE)

    @property
    def _chosen(self) -> str:
        return next(kind for kind, button in self._buttons.items() if button.isChecked())

    def _space_at(self, position: QPointF) -> Space | None:
        return self._grid.space(HEXES.hex_at(position.x(), position.y()))

    def _propose(self) -> None:
        self.cave = TracedCave(self._kit, self._looks, self.examples if self.has_a_map() else {})
        clicked = Counter(self.examples.values())
        for kind, button in self._buttons.items():
            tally = f"  ·  {counted(clicked[kind], 'example')}" if clicked[kind] else ""
            button.setText(f" {_KINDS[kind].name}{tally}")
        fitted = f"{counted(len(self.cave.segments), 'known segment')} fitted."
        unsure = f"Unsure of {counted(len(self.cave.unsure), 'space')}, marked ?." if self.cave.unsure else ""
        waiting = "It appears once two kinds have an example."
        self._summary.setText(f"{fitted}\n{unsure}" if self.has_a_map() else waiting)
        self.changed.emit()

    def _kind_button(self, kind: str) -> QPushButton:
        swatch = QPixmap(4 * _SWATCH, 4 * _SWATCH)
        swatch.fill(Qt.GlobalColor.transparent)
        with QPainter(swatch) as painter:
            painter.setRenderHints(paint.SMOOTH)
            painter.translate(2 * _SWATCH, 2 * _SWATCH)
            paint.plate(painter, paint.square(QPointF(), 4 * _SWATCH), theme.INK, radius=_SWATCH)
            _paint_kind(painter, "A1", kind)
        button = basic.named(basic.button("", self.changed.emit, icon=QIcon(swatch)), _KINDS[kind].name)
        button.setCheckable(True)
        button.setIconSize(QSize(_SWATCH, _SWATCH))
        button.setStyleSheet(
            f"* {{ text-align: left; }} :checked {{ background: {theme.HOVER}; font-weight: 600; }}"
        )
        self._group.addButton(button)
        return button

    # Painting

    def paint(self, painter: QPainter, pointer: QPointF | None) -> None:
        if self._shown.isChecked():
            self._paint_proposal(painter)
        for space, kind in self.examples.items():
            badge = self._paint_badge(painter, space, _KINDS[kind].colour)
            self.controller.game_art.draw(
                painter, "icons/check", paint.square(badge, 1.5 * _BADGE), theme.INK
            )
        if pointer is not None and (pointed := self._space_at(pointer)):
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.setPen(paint.pen(_KINDS[self._chosen].colour, 7))
            painter.drawPolygon(hex_cell(hex_of(pointed)))

    def _paint_proposal(self, painter: QPainter) -> None:
        for space in self._grid.spaces:
            _paint_kind(painter, space, self.cave.kinds.get(space, terms.ROCK))
        painter.setPen(paint.pen(theme.TEXT, 5))
        for segment in self.cave.segments:
            painter.drawLines(outline(map(hex_cell, self._kit.marks(segment))))
        for space in self.cave.unsure:
            rect = paint.square(self._paint_badge(painter, space, theme.WARNING), 2 * _BADGE)
            paint.line(painter, rect, "?", theme.font(34, bold=True), theme.INK, paint.CENTRE)

    def _paint_badge(self, painter: QPainter, space: Space, colour: str) -> QPointF:
        centre = hex_centre(hex_of(space))
        paint.plate(painter, paint.square(centre, 2 * _BADGE), colour, theme.INK, _BADGE, 3)
        return centre


def _paint_kind(painter: QPainter, space: Space, kind: str) -> None:
    """Most of a board is rock, which gets only a dot."""
    (_, colour, pattern), (x, y) = _KINDS[kind], HEXES.centre(hex_of(space))
    if pattern is Qt.BrushStyle.NoBrush:
        paint.plate(painter, paint.square(QPointF(x, y), 2 * _DOT), theme.colour(colour, _HATCH), radius=_DOT)
        return
    shrunk = QTransform().translate(x, y).scale(_MARK_SHARE, _MARK_SHARE).translate(-x, -y)
    opacity = _TINT if pattern is Qt.BrushStyle.SolidPattern else _HATCH
    painter.setPen(paint.pen(colour, 3))
    painter.setBrush(QBrush(theme.colour(colour, opacity), pattern))
    painter.drawPolygon(shrunk.map(hex_cell(hex_of(space))))
