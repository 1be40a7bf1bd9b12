"""Drawing a tile face, to keep in My box."""

from copy import deepcopy
from functools import partial
from io import BytesIO
from typing import get_args

from msgspec.structs import replace
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QButtonGroup, QWidget

from flareboard.files.own_pictures import keep_image, own_and_usual, picture_file
from flareboard.games.zombicide.components import Terrain, ZombicideBox
from flareboard.games.zombicide.editing import items as roles
from flareboard.games.zombicide.editing.sketch import CELLS, Sketch
from flareboard.games.zombicide.floor import face_plan
from flareboard.table.components import Component
from flareboard.table.editing import OWN_ENDING, Item, StampKey
from flareboard.tools.box_editing import Key
from flareboard.tools.editing.parts import key_for
from flareboard.ui.editor.desk import Desk
from flareboard.ui.editor.part_dialog import PartDialog, brush_button
from flareboard.ui.scene.picture import encoded
from flareboard.ui.widgets import basic
from flareboard.ui.widgets.controls import ComboBox
from flareboard.ui.zombicide.editor.face_pad import HOW_TO_DRAW, FacePad
from flareboard.ui.zombicide.editor.places import face_picture

_SWATCH = 22


class FaceDialog(PartDialog[Sketch]):
    """With a `picture`, the walls are marked over it, and it becomes the face's art."""

    def __init__(
        self,
        desk: Desk,
        face_id: str = "",
        picture: QImage | None = None,
        parent: QWidget | None = None,
        laid: Item | None = None,
    ) -> None:
        super().__init__(desk, "Draw a tile face", laid, parent)
        box = desk.document.box
        assert isinstance(box, ZombicideBox)
        self._box, self._picture = box, picture
        self._face_id = face_id
        face = box.faces.get(face_id)
        is_fresh = face is None or (picture is not None and face.source != "yours")
        self._art = face.art if face else ""
        if picture is None and (path := picture_file(own_and_usual(self._art)[0])):
            picture = QImage(str(path))
        self.pad = FacePad(
            desk.look, Sketch() if is_fresh or not face else Sketch.of(face_plan(face)), picture
        )
        self.pad.stroke_ended.connect(self.end_stroke)
        self.number = basic.named(ComboBox(), "Printed number")
        self.number.addItem("A tile of my own", "")
        for key, other in box.faces.items():
            if other.tile and not key.endswith(OWN_ENDING):
                self.number.addItem(f"Printed tile {key}", key)
        self.number.setCurrentIndex(max(0, self.number.findData(face_id.removesuffix(OWN_ENDING))))
        self.name.setText(face.name if face else "")
        body = basic.row(basic.column(*self._brushes(desk), spacing=3), self.pad)
        body.setStretchFactor(self.pad, 1)
        self.lay_out([self.number], basic.holder(body), HOW_TO_DRAW)

    def drawn(self) -> Sketch:
        return deepcopy(self.pad.sketch)

    def put_on_pad(self, sheet: Sketch) -> None:
        self.pad.sketch = deepcopy(sheet)
        self.pad.redraw()

    def parts(self, name: str) -> tuple[dict[Key, Component], StampKey]:
        number, faces = self.number.currentData(), self._box.faces
        face = replace(self.pad.sketch.face(name), art=self._kept_art())
        if number:
            face = replace(face, tile=faces[number].tile, pile=faces[number].pile)
        is_own_again = self._face_id in faces and not faces[self._face_id].tile
        key = key_for(self._box, "faces", name, number or (self._face_id if is_own_again else ""))
        return {key: face}, (roles.TILE, key.id)

    def _kept_art(self) -> str:
        if self._picture is None:
            return self._art
        from PIL import Image  # Slow to import, and wanted only for a traced face.

        return keep_image(Image.open(BytesIO(encoded(self._picture, "PNG"))))

    def _brushes(self, desk: Desk) -> list[basic.Part]:
        group = QButtonGroup(self)
        for kind in get_args(Terrain):
            sample = Sketch()
            sample.kinds = dict.fromkeys(CELLS, kind)
            whole = face_picture(desk.look, sample.face(""), 6 * _SWATCH)
            swatch = whole.copy(2 * _SWATCH, 2 * _SWATCH, 2 * _SWATCH, 2 * _SWATCH)
            button = brush_button(self._box.terrains[kind].name, swatch, group)
            button.setToolTip(basic.plain_tip(self._box.terrains[kind].text))
            button.setChecked(kind == self.pad.floor)
            button.clicked.connect(partial(self._take_floor, kind))
        clear = basic.button("Start afresh", self._start_afresh)
        return [basic.heading("Floor"), *group.buttons(), basic.STRETCH, clear]

    def _take_floor(self, kind: Terrain) -> None:
        self.pad.floor = kind

    def _start_afresh(self) -> None:
        self.put_on_pad(Sketch())
        self.end_stroke()
