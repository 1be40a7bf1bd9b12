"""Drawing a segment: its shape, its terrain and the icons on it."""

from collections.abc import Mapping
from functools import partial
from string import ascii_letters

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPaintEvent, QTransform
from PySide6.QtWidgets import QButtonGroup, QWidget

from flareboard.board.hex_grid import rectangle
from flareboard.board.hexes import Hex, hex_of, read_shape, write_shape
from flareboard.games.deep_rock import terms
from flareboard.games.deep_rock.components import DeepRockBox
from flareboard.games.deep_rock.setup import FLARE_MARK, TERRAIN_MARKS
from flareboard.table.editing import middle_point
from flareboard.ui.base import paint, theme
from flareboard.ui.base.art import GameArt
from flareboard.ui.base.sizes import fit_transform
from flareboard.ui.base.widgets import basic
from flareboard.ui.base.widgets.controls import ComboBox
from flareboard.ui.games.deep_rock.editor.loose_hexes import MARKS, paint_marks
from flareboard.ui.games.deep_rock.geometry import HEXES, hex_cell, hex_centre
from flareboard.ui.model.drawing_pad import DrawingPad
from flareboard.ui.model.sprites import Sprite
from flareboard.ui.scene.sprite_item import paint_sprite
from flareboard.ui.screens.editor.part_dialog import brush_button
from flareboard.ui.screens.editor.tools.tool import along

ERASER = ""
_FLOOR = MARKS[terms.FLOOR]
_ROOM = [hex_of(space) for space in rectangle(11, 11).spaces]
_BRUSHES = (
    ("Floor", _FLOOR, "terrain-floor-1"),
    ("Pit", MARKS[terms.PIT], "terrain-pit"),
    ("Stalagmite", MARKS[terms.STALAGMITE], terms.STALAGMITE),
    ("Flare symbol", FLARE_MARK, terms.FLARE),
    ("Erase", ERASER, "icons/eraser"),
)
_FREE_LETTERS = [letter for letter in ascii_letters if letter not in (*TERRAIN_MARKS, FLARE_MARK)]


class HexSheet(QWidget):
    """Each hex holds a terrain's mark, or the kind of the piece that stands on its floor."""

    changed = Signal()
    stroke_ended = Signal()

    def __init__(self, game_art: GameArt, box: DeepRockBox) -> None:
        super().__init__()
        self.contents: dict[Hex, str] = {}
        self.room = _ROOM
        self.keeps_outline = False
        self.brush = _FLOOR
        self._last: QPointF | None = None
        self._game_art, self._box = game_art, box
        self.setMinimumSize(400, 340)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)  # Or Ctrl+Z would go to the field last typed in.
        self.setAccessibleName("Segment")

    def position_of(self, cell: Hex) -> QPointF:
        return self._to_widget().map(hex_centre(cell))

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.smoothly(self) as painter:
            paint.plate(painter, QRectF(self.rect()), theme.BACKGROUND, theme.LINE)
            painter.setTransform(self._to_widget())
            painter.setPen(paint.pen(theme.LINE, 3))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            for cell in self.room:
                painter.drawPolygon(hex_cell(cell))
            paint_marks(painter, self._game_art, self.contents)
            for cell, content in self.contents.items():
                if kind := self._box.miniatures.get(content):
                    sprite = Sprite("", kind.art or content, 0, 0, side=kind.side)
                    with paint.placed(painter, hex_centre(cell)):
                        paint_sprite(painter, self._game_art, sprite)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._last = None
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        """The right button always erases."""
        position = self._to_widget().inverted()[0].map(event.position())
        brush = self.brush if event.buttons() & Qt.MouseButton.LeftButton else ERASER
        passed = along(position if self._last is None else self._last, position)
        self._last = position
        for cell in {HEXES.hex_at(point.x(), point.y()) for point in passed}.intersection(self.room):
            if brush or self.keeps_outline:
                self.contents[cell] = brush or _FLOOR
            else:
                self.contents.pop(cell, None)
        self.update()
        self.changed.emit()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.stroke_ended.emit()

    def _to_widget(self) -> QTransform:
        extent = QRectF()
        for cell in self.room:
            extent |= hex_cell(cell).boundingRect()
        return fit_transform(extent, paint.inset(QRectF(self.rect()), 8))


def segment_preview(game_art: GameArt, box: DeepRockBox, drawing: str) -> QWidget:
    sheet = HexSheet(game_art, box)
    sheet.contents = dict(read_shape(drawing))
    sheet.room = list(sheet.contents)
    sheet.setMinimumSize(200, 200)
    sheet.setEnabled(False)
    return sheet


class SegmentPad(DrawingPad):
    """A sheet of hexes with its brushes."""

    def __init__(self, game_art: GameArt, box: DeepRockBox) -> None:
        super().__init__()
        self.sheet = HexSheet(game_art, box)
        self.sheet.changed.connect(self.changed)
        self._brushes = QButtonGroup(self)
        for name, mark, art in _BRUSHES:
            button = brush_button(name, game_art.icon(art), self._brushes)
            button.clicked.connect(partial(self._set_brush, mark))
        self._brushes.buttons()[0].setChecked(True)
        self._piece_brush = brush_button("A creature or token", game_art.icon("icons/plus"), self._brushes)
        self._piece_brush.clicked.connect(self._use_piece_brush)
        self.pieces = basic.named(ComboBox(), "Icon")
        for kind_id, kind in {**box.creatures, **box.tokens}.items():
            self.pieces.addItem(game_art.icon(game_art.of_kind(kind_id, kind)), kind.name, kind_id)
        self.pieces.currentIndexChanged.connect(self._use_piece_brush)
        self.pieces.activated.connect(self._use_piece_brush)
        *terrain, _ = self._brushes.buttons()
        brushes = basic.column(*terrain, 8, self._piece_brush, self.pieces, basic.STRETCH, spacing=3)
        self.setLayout(basic.row(brushes, self.sheet, grow=self.sheet))

    def offer_pieces(self, offered: bool) -> None:
        """Only the face of a hidden segment has pieces printed on it."""
        self._piece_brush.setVisible(offered)
        self.pieces.setVisible(offered)
        if not offered and self._piece_brush.isChecked():
            self._brushes.buttons()[0].click()

    def load(self, drawing: str, legend: Mapping[str, str] | None = None, *, fixed: bool = False) -> None:
        """With `fixed`, the outline is locked, as when it must fill a face-down segment on the board."""
        shape = read_shape(drawing)
        shift = Hex(*middle_point(_ROOM)).minus(Hex(*middle_point(list(shape))))
        contents = {cell.plus(shift): (legend or {}).get(mark, mark) for cell, mark in shape.items()}
        self.sheet.contents, self.sheet.keeps_outline = contents, fixed
        self.sheet.room = list(contents if fixed else dict.fromkeys([*_ROOM, *contents]))
        self.sheet.update()

    def drawing(self) -> tuple[str, dict[str, str]]:
        """The drawing, which is empty if the sheet is, and its legend."""
        contents = self.sheet.contents
        kinds = sorted({content for content in contents.values() if len(content) > 1})
        letters = dict(zip(kinds, _FREE_LETTERS, strict=False))
        marks = {cell: letters.get(content, content[0]) for cell, content in contents.items()}
        return write_shape(marks) if marks else "", {letter: kind for kind, letter in letters.items()}

    def _set_brush(self, brush: str) -> None:
        self.sheet.brush = brush

    def _use_piece_brush(self) -> None:
        self._piece_brush.setChecked(True)
        self._set_brush(self.pieces.currentData())
