"""Drawing a tile face, to keep in My box."""

from collections.abc import Callable
from copy import deepcopy
from functools import partial
from io import BytesIO
from typing import get_args

from msgspec.structs import replace
from PySide6.QtGui import QImage, QPixmap, QTransform
from PySide6.QtWidgets import QButtonGroup, QLabel, QWidget

from flareboard.files.box_drafts import Edit
from flareboard.files.own_pictures import keep_image
from flareboard.games.zombicide.components import Terrain, TileFace, ZombicideBox
from flareboard.games.zombicide.editor import items as roles
from flareboard.games.zombicide.editor.sketch import CELLS, Sketch
from flareboard.games.zombicide.floor import face_plan
from flareboard.table.components import Component
from flareboard.table.editing import OWN_ENDING, Item, StampKey
from flareboard.tools.box_editing import Key
from flareboard.tools.editing.parts import key_for
from flareboard.ui.base.image_bytes import encoded
from flareboard.ui.base.widgets import basic
from flareboard.ui.base.widgets.input_guard import allow_repeats
from flareboard.ui.games.zombicide.editor.face_pad import HOW_TO_DRAW, FacePad
from flareboard.ui.games.zombicide.editor.loose_faces import face_picture, own_picture
from flareboard.ui.games.zombicide.editor.number_box import TileNumberBox
from flareboard.ui.screens.editor.controller import EditorController
from flareboard.ui.screens.editor.part_dialog import PartDialog, brush_button

_SWATCH, _THUMBNAIL, _PREVIEW = 22, 110, 300
_PROPOSED = "These walls and doors are a guess. Check them."


class FaceDialog(PartDialog[Sketch, ZombicideBox]):
    """With a `picture`, the walls are marked over it, and it becomes the face's art.

    A new face starts as the `proposal`. For a drawn one, `turns_of` says how it lies in the picture.
    """

    def __init__(
        self,
        controller: EditorController,
        face_id: str = "",
        picture: QImage | None = None,
        parent: QWidget | None = None,
        laid: Item | None = None,
        name: str = "",
        proposal: Sketch | None = None,
        turns_of: Callable[[str], int] = lambda _: 0,
    ) -> None:
        super().__init__(controller, "Draw a tile face", laid, parent)
        self._picture, self._opened_id = picture, face_id
        self._proposal, self._turns_of = proposal or Sketch(), turns_of
        self.turns = 0  # Quarter turns clockwise, from the drawing to the page.
        self._shown_id = ""  # The face that the drawing started from.
        self._usual_name = self._shown_name = name
        self.name.setText(name)
        self.pad = FacePad(controller.game_art, Sketch(), picture)
        self.pad.stroke_ended.connect(self.end_stroke)
        self.number = basic.named(TileNumberBox(), "Printed number")
        self.number.addItem("A tile of my own", "")
        for key, other in sorted(self._box.faces.items()):
            if other.tile and not key.endswith(OWN_ENDING):
                self.number.addItem(f"Printed tile {key}{' (drawn)' if self._own_drawing(key) else ''}", key)
        self.number.setCurrentIndex(max(0, self.number.findData(face_id.removesuffix(OWN_ENDING))))
        self.number.currentIndexChanged.connect(self._pick_number)
        self.kept = basic.named(QLabel(), "In My box now")
        self.kept.setFixedSize(_THUMBNAIL, _THUMBNAIL)
        turn = (
            [allow_repeats(basic.button("Turn the picture", lambda: self._turn_picture(1)))]
            if picture
            else []
        )
        self._kept_column = basic.container(
            basic.column(basic.heading("In My box now"), self.kept, *turn, basic.STRETCH)
        )
        body = basic.row(
            basic.column(*self._brushes(controller), spacing=3), self.pad, self._kept_column, grow=self.pad
        )
        self._show_face(self._own_drawing(face_id) or face_id)
        self.lay_out([self.number], basic.container(body), HOW_TO_DRAW)
        self._show_kept()
        if picture is None:  # A traced drawing would mean nothing without its picture.
            self.start_autosave()
        else:
            self.number.setFocus()  # The page gives the number, and the name is filled in.

    def drawn(self) -> Sketch:
        return deepcopy(self.pad.sketch)

    def set_drawing(self, drawing: Sketch) -> None:
        self.pad.sketch = deepcopy(drawing)
        self.pad.redraw()

    def parts(self, name: str, *, as_new: bool) -> tuple[dict[Key, Component], StampKey]:
        number, faces = self.number.currentData(), self._box.faces
        shown, face = faces.get(self._shown_id), self._face(name)
        if number:
            face = replace(face, tile="" if as_new else faces[number].tile, pile=faces[number].pile)
        redrawn = "" if as_new else number or (self._shown_id if shown and not shown.tile else "")
        if redrawn and self._own_drawing(redrawn) == self._shown_id and face == shown:
            return {}, (roles.TILE, self._shown_id)
        key = key_for(self._box, "faces", name, redrawn)
        return {key: face}, (roles.TILE, key.id)

    def preview(self, part: Component) -> QWidget:
        assert isinstance(part, TileFace)
        label = QLabel()
        label.setPixmap(self._picture_of(part, _PREVIEW))
        return label

    def as_draft(self) -> Edit:
        return Edit("faces", self.number.currentData(), None, self.pad.sketch.face(self.name.text()))

    def restore_draft(self, draft: Edit) -> None:
        if isinstance(face := draft.after, TileFace):
            self.number.setCurrentIndex(max(0, self.number.findData(draft.id)))
            self.name.setText(face.name)
            self.set_drawing(Sketch.of(face_plan(face)))

    def _own_drawing(self, face_id: str) -> str | None:
        """The id of the player's drawing of this face, whether redrawn or corrected in My box."""
        faces, ids = self._box.faces, (face_id + OWN_ENDING, face_id)
        return next((each for each in ids if each in faces and faces[each].source == "yours"), None)

    def _pick_number(self) -> None:
        """Shows what was drawn for it before, unless that would wipe out an unsaved drawing."""
        if not self.is_touched:
            self._show_face(self._own_drawing(self.number.currentData()) or self._opened_id)
            self.end_stroke()
            self.mark_untouched()
        self._show_kept()

    def _show_face(self, face_id: str) -> None:
        face, self._shown_id = self._box.faces.get(face_id), face_id
        self.set_drawing(Sketch.of(face_plan(face)) if face else self._proposal)
        if self._picture is None:
            self.pad.set_picture(own_picture(face) if face else None)
        else:
            self._turn_picture((self._turns_of(face_id) if face else 0) - self.turns)
        if self.name.text() == self._shown_name:  # A name that was typed stays.
            self._shown_name = face.name if face else self._usual_name
            self.name.setText(self._shown_name)

    def _turn_picture(self, steps: int) -> None:
        assert self._picture is not None
        self.turns = (self.turns + steps) % 4
        self._picture = self._picture.transformed(QTransform().rotate(-90 * steps))
        self.pad.set_picture(self._picture)

    def _show_kept(self) -> None:
        kept_id = self._own_drawing(number := self.number.currentData())
        self._kept_column.setVisible(kept_id is not None)
        if kept_id:
            self.kept.setPixmap(self._picture_of(self._box.faces[kept_id], _THUMBNAIL))
        advice = "This is your drawing." if kept_id == self._shown_id else "Keep will show you both."
        self.say(f"You have drawn {number} before. {advice}" if kept_id else self._about_proposal(), "accent")

    def _about_proposal(self) -> str:
        return _PROPOSED if not self._shown_id and self._proposal != Sketch() else ""

    def _picture_of(self, face: TileFace, side: int) -> QPixmap:
        picture = face_picture(self._controller.game_art, face, side * self.devicePixelRatioF())
        picture.setDevicePixelRatio(self.devicePixelRatioF())
        return picture

    def _face(self, name: str) -> TileFace:
        """Whatever was not changed stays as the face that it started from has it."""
        drawn, shown = self.pad.sketch.face(name), self._box.faces.get(self._shown_id)
        if shown is None:
            return replace(drawn, art=self._traced_art())
        if shown.source != "yours":
            return replace(drawn, art=shown.art, pile=shown.pile)
        if self.pad.sketch == Sketch.of(face_plan(shown)):
            face = replace(shown, name=name, art=shown.art or self._traced_art())
        else:
            face = replace(
                shown, name=name, art=self._traced_art() or shown.art, map=drawn.map, zones=drawn.zones
            )
        return face if self.number.currentData() else replace(face, tile="")

    def _traced_art(self) -> str:
        if self._picture is None:
            return ""
        from PIL import Image  # Slow to import, and wanted only for a traced face.

        return keep_image(Image.open(BytesIO(encoded(self._picture, "PNG"))))

    def _brushes(self, controller: EditorController) -> list[basic.Part]:
        group = QButtonGroup(self)
        for kind in get_args(Terrain):
            sample = Sketch()
            sample.kinds = dict.fromkeys(CELLS, kind)
            whole = face_picture(controller.game_art, sample.face(""), 6 * _SWATCH)
            swatch = whole.copy(2 * _SWATCH, 2 * _SWATCH, 2 * _SWATCH, 2 * _SWATCH)
            button = brush_button(self._box.terrains[kind].name, swatch, group)
            button.setToolTip(basic.plain_tip(self._box.terrains[kind].text))
            button.setChecked(kind == self.pad.floor)
            button.clicked.connect(partial(self._set_floor, kind))
        clear = basic.button("Start afresh", self._start_afresh)
        return [basic.heading("Floor"), *group.buttons(), basic.STRETCH, clear]

    def _set_floor(self, kind: Terrain) -> None:
        self.pad.floor = kind

    def _start_afresh(self) -> None:
        self.set_drawing(Sketch())
        self.end_stroke()
