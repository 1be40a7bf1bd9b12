"""Tracing a cave: the page is read, and the player names whatever is new or wrong."""

from PIL import Image
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QImage, QPainter

from flareboard.board.hexes import hex_of, reading_order
from flareboard.errors import FlareboardError
from flareboard.files.progress import Progress
from flareboard.games.deep_rock.editor.kit import CaveKit
from flareboard.games.deep_rock.mission import DeepRockMission
from flareboard.table.state import Space
from flareboard.table.wording import counted
from flareboard.tools.editing.groups import Group
from flareboard.tools.tracing.deep_rock.laying import laid_in
from flareboard.tools.tracing.deep_rock.legend import NO_ICON, icons_of
from flareboard.tools.tracing.deep_rock.reader import CaveReader, Reading
from flareboard.tools.tracing.lattice import Lattice, Straight, corner_spaces, rectangle
from flareboard.tools.tracing.perspective import Quad
from flareboard.ui.base import paint, theme
from flareboard.ui.base.widgets.image_view import lightened
from flareboard.ui.games.deep_rock.editor import trace_marks as marks
from flareboard.ui.games.deep_rock.editor.trace_panel import CLOSE_UP, KindPanel
from flareboard.ui.games.deep_rock.geometry import HEXES, hex_cell
from flareboard.ui.screens.editor.controller import EditorController
from flareboard.ui.screens.editor.trace.tracer import Tracer

_MISREAD = "The marked spaces may have been misread. Paint over any that differs from the picture."
_NOTHING_READ = Reading({}, {}, set(), set(), [])


class CaveTracer(Tracer):
    corner_hint = "Drag each handle to the middle of the board's corner space."
    step_name = "Check the map"
    apply_name = "Use this map"
    grid_pen = paint.pen(theme.colour(theme.WARNING, 60))  # Faint, or it would hide the printed grid.
    snaps = True
    panel_width = 420
    panel: KindPanel

    def __init__(self, controller: EditorController) -> None:
        super().__init__(controller)
        assert isinstance(controller.kit, CaveKit) and isinstance(controller.mission, DeepRockMission)
        self._kit, self._mission = controller.kit, controller.mission
        self._grid, self._legend = self._mission.board.grid, icons_of(self._kit.box)
        self._reader: CaveReader | None = None
        self._straight: Straight | None = None
        self.lattice = Lattice.of_hexes(self._grid, HEXES)
        self.reading = _NOTHING_READ
        self.selected: Space | None = None
        self.panel = KindPanel(controller.game_art, self._legend)
        self.panel.picked.connect(self._teach)
        self.panel.forget_requested.connect(self._forget)
        self.panel.shown.toggled.connect(self.changed)

    def corner_names(self) -> list[str]:
        return corner_spaces(self._grid)

    def analyse(self, picture: Image.Image, handles: Quad, progress: Progress) -> CaveReader:
        reader = CaveReader(self._kit, self._grid, picture, handles, progress)
        for space, kind in dict(self.examples).items():
            reader.teach(space, kind)
        reader.read()  # It keeps its comparisons, so the window's own reading is quick.
        return reader

    def begin(self, straight: Straight, findings: object) -> None:
        assert isinstance(findings, CaveReader)
        self._straight, self._reader = straight, findings
        self._read()

    def reset(self) -> None:
        self.examples, self._reader = {}, None

    def resume(self, examples: dict[Space, str]) -> None:
        spaces, kinds = set(self._grid.spaces), {*marks.GROUND_MARKS, *self._legend, NO_ICON}
        self.examples = {space: kind for space, kind in examples.items() if space in spaces and kind in kinds}

    def click(self, position: QPointF, *, removes: bool) -> None:
        if space := self._space_at(position):
            self._select(space)
            if removes:
                self.delete()

    def step(self, across: int, down: int) -> None:
        here = hex_of(self.selected or self._grid.spaces[0])
        q, r = self.controller.renderer.step(Group(grip=here), across, down)
        self._select(self._grid.space(here._replace(q=here.q + q, r=here.r + r)) or self._grid.space(here))

    def delete(self) -> None:
        if self._reader and (space := self.selected) and self.examples.pop(space, None):
            self._reader.take_back(space)
            self._read()
            self._select(space)

    def has_a_map(self) -> bool:
        return self._reader is not None

    def mission(self) -> DeepRockMission:
        return laid_in(self._kit, self._mission, self.reading)

    def applied(self) -> None:
        assert self._reader is not None
        reading = self.reading
        unboxed = {space for space, kind in reading.icons.items() if not self._legend[kind].is_in_box}
        doubted = reading.unsure | reading.unknown
        notes = [_MISREAD] * bool(doubted) + self._left_out()
        self.controller.flag(sorted(doubted | unboxed, key=reading_order), " ".join(notes))
        try:
            self._reader.remember()
        except FlareboardError as error:
            self.controller.refused.emit(f"The examples were not kept. {error}")
        self._reader = None  # It is large.

    def _space_at(self, position: QPointF) -> Space | None:
        return self._grid.space(HEXES.hex_at(position.x(), position.y()))

    def _teach(self, kind: str) -> None:
        if self._reader and self.selected:
            self._reader.take_back(self.selected)
            self._reader.teach(self.selected, kind)
            self.examples = self._reader.examples
            self._read()

    def _forget(self) -> None:
        if self._reader:
            self._reader.forget_other_pages()
            self._read()

    def _read(self) -> None:
        """The plainest unknown icon is asked about next."""
        assert self._reader is not None
        self.reading = reading = self._reader.read()
        looks, lines = self._reader.looks, []
        if reading.icons:
            lines.append(f"Icons were read on {counted(len(reading.icons), 'space')}.")
        if reading.unknown:
            lines.append(f"! marks {counted(len(reading.unknown), 'unknown icon')}.")
        if reading.unsure:
            lines.append(f"? marks {counted(len(reading.unsure), 'space')} of unsure ground.")
        self.panel.summary.setText("\n".join(lines + self._left_out()))
        self.panel.forget.setVisible(self._reader.knows_other_pages)
        self._select(max(sorted(reading.unknown), key=lambda space: looks[space].ink, default=None))

    def _left_out(self) -> list[str]:
        icons = (self._legend[kind] for kind in sorted(set(self.reading.icons.values())))
        return [f"{icon.name} is not in My box, so it is left out." for icon in icons if not icon.is_in_box]

    def _select(self, space: Space | None) -> None:
        self.selected = space
        if space is None:
            hint = "If a space is wrong, click it, and then what it is."
            self.panel.ask("Does the map match the page?", hint, None)
        elif space in self.reading.unknown:
            hint = "One click teaches it, for this page and later ones."
            self.panel.ask(f"What is on {space}?", hint, self._close_up(space))
        else:
            kind, ground = self.reading.icons.get(space), marks.GROUND_MARKS[self.reading.grounds[space]]
            is_example = space in self.examples
            hint = "Your example. Delete takes it back." if is_example else "If not, click what it is."
            name = self._legend[kind].name if kind else ground.name
            self.panel.ask(f"{space}: {name}", hint, self._close_up(space))
        self.changed.emit()

    def _close_up(self, space: Space) -> QImage:
        assert self._straight is not None
        (x, y), side = HEXES.centre(hex_of(space)), HEXES.side
        cut = self._straight.cut(rectangle(x - side, y - side, 2 * side, 2 * side))
        return lightened(cut.resize((CLOSE_UP, CLOSE_UP)))

    def paint(self, painter: QPainter, pointer: QPointF | None) -> None:
        pointed = None if pointer is None else self._space_at(pointer)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for space, colour, width in ((pointed, theme.MUTED, 5), (self.selected, theme.TEXT, 10)):
            if space:
                painter.setPen(paint.pen(colour, width))
                painter.drawPolygon(hex_cell(hex_of(space)))
        if self.panel.shown.isChecked():
            self._paint_reading(painter)

    def _paint_reading(self, painter: QPainter) -> None:
        reading, game_art = self.reading, self.controller.game_art
        for space, ground in reading.grounds.items():
            marks.paint_ground(painter, space, ground)
        for space, kind in reading.icons.items():
            marks.paint_icon(painter, game_art, space, kind, self._legend[kind])
        for space in reading.unsure:
            marks.paint_letter(painter, space, "?", theme.INFO)
        for space in reading.unknown:
            marks.paint_letter(painter, space, "!", theme.WARNING)
        for space in self.examples:
            marks.paint_tick(painter, game_art, space)
