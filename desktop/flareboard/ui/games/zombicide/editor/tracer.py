"""Tracing a board of tiles: the picture is cut into the art of their faces."""

from collections.abc import Callable
from functools import partial
from itertools import product

from msgspec.structs import replace
from PIL import Image
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSpinBox, QWidget

from flareboard.board.tiles import cells_of_tile
from flareboard.errors import FlareboardError
from flareboard.files.boxes import load_box
from flareboard.files.own_pictures import keep_image
from flareboard.files.pictures import Progress
from flareboard.games.zombicide.editor import items as roles
from flareboard.games.zombicide.editor.points import point_of_tile
from flareboard.games.zombicide.editor.sketch import Sketch
from flareboard.games.zombicide.floor import face_plan
from flareboard.games.zombicide.mission import ZombicideMission
from flareboard.table.components import Component
from flareboard.table.editing import Item
from flareboard.table.mission import Mission
from flareboard.table.wording import counted
from flareboard.tools.box_editing import Drafts, Key, keep, unused_id, with_drafts
from flareboard.tools.tracing.lattice import Lattice, Straight, rectangle
from flareboard.ui.base import paint, theme
from flareboard.ui.base.widgets import basic
from flareboard.ui.base.widgets.controls import SpinBox
from flareboard.ui.base.widgets.image_view import as_qimage
from flareboard.ui.games.zombicide.editor.face_dialog import FaceDialog
from flareboard.ui.games.zombicide.editor.geometry import TILE
from flareboard.ui.games.zombicide.walls import paint_walls
from flareboard.ui.screens.editor.controller import EditorController
from flareboard.ui.screens.editor.trace.tracer import Tracer

Place = tuple[int, int]  # Column and row.

_USUAL_SIZE = (3, 2)
_MOST_ACROSS = 8
_SIZE, _FACE, _GAP = "size", "face", "gap"  # What `examples` holds.
_HOW = "Click a tile to mark its walls, doors and Zones over its own picture."
_GAPS = "Right-click where the map has no tile, to leave a gap."
_LATER = "A tile that you do not mark now is laid as open floor with its picture. Redraw it in the editor."
_NO_WALLS = "The marked tiles have no walls yet. Select each, and click Redraw as printed."
_WHAT_STAYS = "This replaces the map's tiles, and keeps each new face in My box."


class TileTracer(Tracer):
    corner_hint = (
        "Drag the handles to the outer corners of the tiles. Where a corner has no tile, go by the grid."
    )
    step_name = "Mark the walls"
    apply_name = "Lay these tiles"

    def __init__(self, controller: EditorController) -> None:
        super().__init__(controller)
        assert isinstance(controller.mission, ZombicideMission)
        if controller.mission.map:
            raise FlareboardError(
                "This mission has a drawn map in place of tiles. Clear it under More first."
            )
        self._straight: Straight | None = None
        self._originals: Drafts = {}  # What My box had before the faces that were kept here.
        self._art: dict[Place, str] = {}
        self.across, self.down = map(self._size_field, (" across", " down"), _USUAL_SIZE)
        self._resize()
        self._summary = basic.label(role="accent")
        hints = basic.label(_HOW, 14), basic.label(_GAPS, 12, "muted"), 14, self._summary
        later, note = basic.label(_LATER, 12, "muted"), basic.label(_WHAT_STAYS, 12, "muted")
        self.panel = basic.container(
            basic.column(basic.heading("The tiles"), *hints, later, basic.STRETCH, note)
        )

    def size_fields(self) -> QWidget:
        return basic.container(basic.row(basic.label("Tiles", wrap=False), self.across, self.down))

    def begin(self, straight: Straight, findings: object) -> None:
        self._straight = straight
        self._update_summary()

    def reset(self) -> None:
        self.examples = {_SIZE: self._size}

    def resume(self, examples: dict[str, str]) -> None:
        self.examples = dict(examples)
        for field, tiles in zip((self.across, self.down), examples.get(_SIZE, "").split("x"), strict=False):
            if tiles.isdecimal():
                field.setValue(min(int(tiles), _MOST_ACROSS))

    def click(self, position: QPointF, *, removes: bool) -> None:
        if (place := self._place_at(position)) is None:
            return
        if removes or place in self._gaps:
            if self.examples.pop(gap := self._entry(_GAP, place), None) is None:
                self.examples[gap] = ""
            self._update_summary()
            return
        face_id, picture = self._marked.get(place, ""), as_qimage(self._cut(place))
        dialog = FaceDialog(self.controller, face_id, picture, self.panel, name=self._name(place))
        dialog.saved.connect(partial(self._on_face_saved, place))
        dialog.open()

    def cancel(self, close: Callable[[], object]) -> None:
        if not self._originals:
            close()
            return
        question = (
            f"While tracing, you kept {counted(len(self._originals), 'tile face')} in My box. "
            "What you take back stays under Earlier versions there."
        )
        put_back = partial(self._restore_originals, close)
        answers: basic.Answers = {"Put My box back as it was": put_back, "Leave it in My box": close}
        basic.ask_before_losing(self.panel.window(), question, answers)

    def has_a_map(self) -> bool:
        return bool(self._tiles)

    def prepare(self, progress: Progress) -> None:
        unmarked = [place for place in self._tiles if place not in self._marked]
        art: dict[Place, str] = {}
        for place in unmarked:
            progress(len(art) / len(unmarked))
            art[place] = keep_image(self._cut(place))
        self._art = art

    def mission(self) -> Mission:
        faces = self._marked | self._keep_unmarked_faces()
        kit, mission = self.controller.kit, self.controller.mission
        tiles = [Item(roles.TILE, faces[place], point_of_tile(*place)) for place in self._tiles]
        kept = [item for item in kit.items(mission) if item.role != roles.TILE]
        traced: Mission = kit.with_items(mission, [*tiles, *kept])
        return replace(traced, layout_source="yours")

    def applied(self) -> None:
        """The picture shows walls that the rules know nothing of."""
        self.controller.flag((cell.name for place in self._art for cell in cells_of_tile(*place)), _NO_WALLS)

    def paint(self, painter: QPainter, pointer: QPointF | None) -> None:
        pointed = None if pointer is None else self._place_at(pointer)
        marked, gaps = self._marked, self._gaps
        for place in self._places:
            painter.save()
            painter.translate(QPointF(*place) * TILE)
            self._paint_tile(painter, marked.get(place), is_gap=place in gaps, is_pointed=place == pointed)
            painter.restore()

    def _paint_tile(self, painter: QPainter, face_id: str | None, *, is_gap: bool, is_pointed: bool) -> None:
        whole, font = QRectF(0, 0, TILE, TILE), theme.font(30, bold=True)
        if is_gap:
            painter.fillRect(whole, theme.colour(theme.INK, 215))
            words, colour = "No tile", theme.MUTED
        elif face_id:
            paint_walls(painter, face_plan(self.controller.kit.box.faces[face_id]), {})
            words, colour = "Marked", theme.GOOD
        else:
            words, colour = "Mark walls", theme.TEXT
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.setPen(paint.pen(theme.WARNING, 10) if is_pointed else paint.pen(theme.TEXT, 2))
        painter.drawRect(paint.inset(whole, 5 if is_pointed else 0))
        tag = QRectF(0, 0, paint.text_width(words, font) + 44, 56)
        tag.moveCenter(whole.center())
        paint.plate(painter, tag, theme.colour(theme.INK, 220), colour, 28, 2)
        paint.line(painter, tag, words, font, colour, paint.CENTRE)

    def _entry(self, kind: str, place: Place) -> str:
        """Its key in `examples`. Each size has its own, so that trying another loses nothing."""
        return f"{self._size} {kind} {place[0]},{place[1]}"

    @property
    def _marked(self) -> dict[Place, str]:
        """The faces that are already in My box."""
        faces = {place: self.examples.get(self._entry(_FACE, place), "") for place in self._places}
        return {place: face for place, face in faces.items() if face in self.controller.kit.box.faces}

    @property
    def _gaps(self) -> set[Place]:
        return {place for place in self._places if self._entry(_GAP, place) in self.examples}

    @property
    def _tiles(self) -> list[Place]:
        return [place for place in self._places if place not in self._gaps]

    def _size_field(self, suffix: str, tiles: int) -> QSpinBox:
        field = SpinBox(suffix=suffix, minimum=1, maximum=_MOST_ACROSS, value=tiles)
        field.valueChanged.connect(self._resize)
        return basic.named(field, f"Tiles{suffix}")

    def _resize(self) -> None:
        columns, rows = self.across.value(), self.down.value()
        self._places = [(column, row) for row, column in product(range(rows), range(columns))]
        self.lattice = Lattice.of_squares(columns, rows, TILE)
        self._size = self.examples[_SIZE] = f"{columns}x{rows}"
        self.lattice_changed.emit()

    def _place_at(self, position: QPointF) -> Place | None:
        place = int(position.x() // TILE), int(position.y() // TILE)
        return place if place in self._places else None

    def _cut(self, place: Place) -> Image.Image:
        assert self._straight is not None
        return self._straight.cut(rectangle(place[0] * TILE, place[1] * TILE, TILE, TILE))

    def _name(self, place: Place) -> str:
        return f"Tile {self._places.index(place) + 1} of {self.controller.mission.title}"

    def _on_face_saved(self, place: Place, face_id: str, originals: Drafts) -> None:
        self._originals = {**originals, **self._originals}
        self.examples[self._entry(_FACE, place)] = face_id
        self.controller.tool_finished.emit()  # Or the editor would go on placing the new tile.
        self._update_summary()

    def _restore_originals(self, close: Callable[[], object]) -> None:
        with basic.problems_shown(self.panel.window(), "My box was not put back. "):
            keep(self.controller.mission.game, self._originals)
            self.controller.reload_box()
            close()

    def _keep_unmarked_faces(self) -> dict[Place, str]:
        drafts: dict[Key, Component] = {}
        faces, on_disk = {}, load_box(self.controller.mission.game)
        for place, art in self._art.items():
            key = Key(
                "faces", unused_id(self._name(place), with_drafts(self.controller.kit.box, drafts), on_disk)
            )
            drafts[key], faces[place] = replace(Sketch().face(self._name(place)), art=art), key.id
        if drafts:
            keep(self.controller.mission.game, drafts)
            self.controller.reload_box()
        return faces

    def _update_summary(self) -> None:
        self._summary.setText(f"{len(self._marked.keys() - self._gaps)} of {len(self._tiles)} marked")
        self.changed.emit()
