"""Tracing a board of tiles: each is recognised, picked from the faces drawn before, or drawn."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from PIL import Image
from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSpinBox, QWidget

from flareboard.board.tiles import cells_of_tile
from flareboard.errors import FlareboardError
from flareboard.files.own_pictures import keep_image
from flareboard.files.progress import Progress
from flareboard.games.zombicide.editor import items as roles
from flareboard.games.zombicide.editor.points import point_of_tile
from flareboard.games.zombicide.mission import ZombicideMission
from flareboard.table.editing import Item
from flareboard.table.mission import Mission
from flareboard.table.wording import counted
from flareboard.tools.box_editing import Drafts, keep
from flareboard.tools.tracing.lattice import Lattice, Straight, rectangle
from flareboard.tools.tracing.perspective import Quad
from flareboard.tools.tracing.zombicide.choices import Laid, Place, TileChoices
from flareboard.tools.tracing.zombicide.fingerprints import Likeness
from flareboard.tools.tracing.zombicide.known_faces import KnownFaces
from flareboard.tools.tracing.zombicide.new_faces import keep_new_faces
from flareboard.tools.tracing.zombicide.reading import Reading, TileReading, lookalikes, read_tiles
from flareboard.ui.base import theme
from flareboard.ui.base.widgets import basic
from flareboard.ui.base.widgets.controls import SpinBox
from flareboard.ui.base.widgets.image_view import as_qimage
from flareboard.ui.games.zombicide.editor.face_dialog import FaceDialog
from flareboard.ui.games.zombicide.editor.loose_faces import Tag, paint_traced_tile
from flareboard.ui.games.zombicide.editor.tile_panel import TilePanel
from flareboard.ui.games.zombicide.geometry import TILE
from flareboard.ui.screens.editor.controller import EditorController
from flareboard.ui.screens.editor.trace.tracer import Tracer

_USUAL_SIZE = (3, 2)
_MOST_ACROSS = 8
_SIZE = "size"  # Its key in `examples`.
_UNCHECKED = "The walls of the marked tiles are a guess. Select each, and click Redraw as printed."


class TileTracer(Tracer):
    corner_hint = (
        "Drag the handles to the outer corners of the tiles. Where a corner has no tile, go by the grid."
    )
    step_name = "Check the tiles"
    apply_name = "Lay these tiles"
    panel: TilePanel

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
        self._readings: dict[Place, TileReading] = {}
        self.across, self.down = map(self._size_field, (" across", " down"), _USUAL_SIZE)
        self._resize()
        self._shows_a_board, self._selected = False, (0, 0)
        self._known = KnownFaces(controller.kit.box)
        self.panel = TilePanel(controller.game_art)
        self.panel.picker.picked.connect(self._pick)
        self.panel.drawing_requested.connect(self._open_dialog)
        self.panel.answered.connect(self._answer)

    def size_fields(self) -> QWidget:
        return basic.container(basic.row(basic.label("Tiles", wrap=False), self.across, self.down))

    def analyse(self, picture: Image.Image, handles: Quad, progress: Progress) -> Reading:
        unchecked = {face for face in self._known.faces if not self._known.is_checked(face)}
        return read_tiles(picture, self.lattice, handles, self._known.gallery(), unchecked)

    def begin(self, straight: Straight, findings: object) -> None:
        assert isinstance(findings, Reading)
        self._straight, self._shows_a_board = straight, findings.shows_a_board
        self._readings = dict(zip(self._choices.places, findings.tiles, strict=True))
        self._select_next()

    def reset(self) -> None:
        self.examples = {_SIZE: self._choices.size}

    def resume(self, examples: dict[str, str]) -> None:
        self.examples = dict(examples)
        for field, tiles in zip((self.across, self.down), examples.get(_SIZE, "").split("x"), strict=False):
            if tiles.isdecimal():
                field.setValue(min(int(tiles), _MOST_ACROSS))

    def click(self, position: QPointF, *, removes: bool) -> None:
        if (place := self._place_at(position)) is None:
            return
        if removes or self._choices.is_gap(place):
            self._selected = place
            self.delete()
            return
        is_again = place == self._selected and place not in self._faces
        self._select(place)
        if is_again or not self._known.faces:
            self._open_dialog(is_new=place not in self._faces)

    def step(self, across: int, down: int) -> None:
        if (place := (self._selected[0] + across, self._selected[1] + down)) in self._choices.places:
            self._select(place)

    def delete(self) -> None:
        """Makes a gap of a tile, or a tile of a gap."""
        self._choices.toggle_gap(self._selected)
        self._select(self._selected)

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
        return bool(self._choices.tiles) and self._is_board and not self._lookalikes

    def prepare(self, progress: Progress) -> None:
        unmarked = [place for place in self._choices.tiles if place not in self._faces]
        art: dict[Place, str] = {}
        for place in unmarked:
            progress(len(art) / len(unmarked))
            art[place] = keep_image(self._cut(place))
        self._art = art

    def mission(self) -> Mission:
        proposed = self._keep_unmarked_faces()
        faces = self._faces | {place: (face_id, 0) for place, face_id in proposed.items()}
        for place in [*self._chosen, *proposed]:
            is_checked = place not in proposed and self._known.is_checked(faces[place][0])
            self._learn(place, *faces[place], is_checked=is_checked)
        kit, mission = self.controller.kit, self.controller.mission
        tiles = [
            Item(roles.TILE, faces[at][0], point_of_tile(*at), faces[at][1]) for at in self._choices.tiles
        ]
        kept = [item for item in kit.items(mission) if item.role != roles.TILE]
        traced: Mission = kit.with_items(mission, [*tiles, *kept])
        return replace(traced, layout_source="yours")

    def applied(self) -> None:
        mission = self.controller.mission
        assert isinstance(mission, ZombicideMission)
        unchecked = [tile for tile in mission.tiles if not self._known.is_checked(tile.face)]
        cells = (cell for tile in unchecked for cell in cells_of_tile(tile.column, tile.row))
        self.controller.flag((cell.name for cell in cells), _UNCHECKED)

    def paint(self, painter: QPainter, pointer: QPointF | None) -> None:
        pointed = None if pointer is None else self._place_at(pointer)
        box, faces = self.controller.kit.box, self._faces
        for place, reading in self._readings.items():
            face_id, turns = faces.get(place, ("", 0))
            is_gap = self._choices.is_gap(place)
            face = None if is_gap else box.faces.get(face_id) or reading.proposal.face("")
            frame = theme.WARNING if place == self._selected else theme.TEXT if place == pointed else ""
            paint_traced_tile(painter, place, face, turns, self._tag(place), frame)

    def _tag(self, place: Place) -> Tag:
        label, faces = self.controller.kit.box.face_label, self._faces
        if self._choices.is_gap(place):
            return Tag("No tile", theme.MUTED)
        if place in faces and self._known.is_checked(faces[place][0]):
            return Tag(label(faces[place][0]), theme.GOOD)
        if place in faces:
            return Tag("Seen before: check walls", theme.WARNING)
        like = self._lookalikes.get(place)
        return Tag(f"{label(like.face)}?" if like else "New: check walls", theme.WARNING)

    @property
    def _is_board(self) -> bool:
        return self._shows_a_board or bool(self._chosen)

    @property
    def _lookalikes(self) -> dict[Place, Likeness]:
        """Drawn faces that tiles may be. Each must be answered, or it could enter My box twice."""
        faces, choices = self._faces, self._choices
        free = set(filter(self._known.is_checked, self._known.faces)) - {face for face, _ in faces.values()}
        unnamed = {at: each for at, each in self._readings.items() if not (at in faces or choices.is_gap(at))}
        return {at: like for at, like in lookalikes(unnamed, free).items() if not choices.is_new(at)}

    @property
    def _choices(self) -> TileChoices:
        return TileChoices(self.examples, self.across.value(), self.down.value())

    @property
    def _chosen(self) -> dict[Place, Laid]:
        return self._choices.chosen(self.controller.kit.box.faces)

    @property
    def _faces(self) -> dict[Place, Laid]:
        seen = {place: each.recognised for place, each in self._readings.items()}
        return {place: (each.face, each.turns) for place, each in seen.items() if each} | self._chosen

    @property
    def _unsettled(self) -> list[Place]:
        faces = self._faces
        return [
            at for at in self._choices.tiles if at not in faces or not self._known.is_checked(faces[at][0])
        ]

    def _size_field(self, suffix: str, tiles: int) -> QSpinBox:
        field = SpinBox(suffix=suffix, minimum=1, maximum=_MOST_ACROSS, value=tiles)
        field.valueChanged.connect(self._resize)
        return basic.named(field, f"Tiles{suffix}")

    def _resize(self) -> None:
        self._readings = {}
        self.lattice = Lattice.of_squares(self._choices.columns, self._choices.rows, TILE)
        self.examples[_SIZE] = self._choices.size
        self.lattice_changed.emit()

    def _place_at(self, position: QPointF) -> Place | None:
        place = int(position.x() // TILE), int(position.y() // TILE)
        return place if place in self._choices.places else None

    def _cut(self, place: Place) -> Image.Image:
        assert self._straight is not None
        return self._straight.cut(rectangle(place[0] * TILE, place[1] * TILE, TILE, TILE))

    def _name(self, place: Place) -> str:
        return f"Tile {self._choices.places.index(place) + 1} of {self.controller.mission.title}"

    def _open_dialog(self, is_new: bool) -> None:
        place, reading = self._selected, self._readings[self._selected]
        face_id, turns = ("", 0) if is_new else self._faces[place]

        def turns_of(shown: str) -> int:
            likeliest = reading.candidates({shown: self.controller.kit.box.faces[shown]})[0]
            return turns if shown == face_id else likeliest.turns

        picture, name = as_qimage(self._cut(place)), self._name(place)
        dialog = FaceDialog(
            self.controller, face_id, picture, self.panel, None, name, reading.proposal, turns_of
        )
        dialog.saved.connect(lambda kept, originals: self._on_face_saved(kept, dialog.turns, originals))
        dialog.open()

    def _on_face_saved(self, face_id: str, turns: int, originals: Drafts) -> None:
        self._originals = {**originals, **self._originals}
        self._known = KnownFaces(self.controller.kit.box)
        self._learn(self._selected, face_id, turns, is_checked=True)
        self._pick(face_id, turns)
        self.controller.tool_finished.emit()  # Or the editor would go on placing the new tile.
        self._select_next()

    def _pick(self, face_id: str, turns: int) -> None:
        self._choices.choose(self._selected, face_id, turns)
        self._update_summary()

    def _answer(self, is_same: bool) -> None:
        like = self._lookalikes[self._selected]
        if is_same:
            self._choices.choose(self._selected, like.face, like.turns)
        else:
            self._choices.call_new(self._selected)
        self._select_next()

    def _learn(self, place: Place, face_id: str, turns: int, *, is_checked: bool) -> None:
        self._known.learn(face_id, self._readings[place].image.rotate(90 * turns), is_checked=is_checked)
        self._known.save()

    def _select_next(self) -> None:
        self._select([*self._lookalikes, *self._unsettled, *self._choices.places][0])

    def _select(self, place: Place) -> None:
        self._selected, ranked = place, self._readings[place].candidates(self._known.faces)
        self.panel.picker.offer(self.controller.kit.box, ranked, self._faces.get(place))
        self._update_summary()

    def _restore_originals(self, close: Callable[[], object]) -> None:
        with basic.problems_shown(self.panel.window(), "My box was not put back. "):
            keep(self.controller.mission.game, self._originals)
            self.controller.reload_box()
            close()

    def _keep_unmarked_faces(self) -> dict[Place, str]:
        if not self._art:
            return {}
        faces = {
            place: replace(self._readings[place].proposal.face(self._name(place)), art=art)
            for place, art in self._art.items()
        }
        ids = keep_new_faces(self.controller.kit.box, faces)
        self.controller.reload_box()
        self._known = KnownFaces(self.controller.kit.box)
        return ids

    def _update_summary(self) -> None:
        tiles = self._choices.tiles
        self.panel.show_count(len(tiles) - len(self._unsettled), len(tiles), is_board=self._is_board)
        like = self._lookalikes.get(self._selected)
        self.panel.ask(self.controller.kit.box.face_label(like.face) if like else "", len(self._lookalikes))
        self.panel.show_selection(is_tile=self._selected in tiles, has_face=self._selected in self._faces)
        self.changed.emit()
