"""Drawing a tile face in My box."""

from typing import get_args

from flareboard.games.zombicide.components import Terrain, TileFace, ZombicideBox
from flareboard.games.zombicide.editor.sketch import Sketch
from flareboard.games.zombicide.floor import face_plan
from flareboard.ui.base.art import GameArt
from flareboard.ui.base.widgets import basic
from flareboard.ui.dialogs.forms.simple import DropDown
from flareboard.ui.dialogs.forms.vocabulary import Entry
from flareboard.ui.games.zombicide.editor.face_pad import HOW_TO_DRAW, FacePad
from flareboard.ui.games.zombicide.editor.loose_faces import own_picture
from flareboard.ui.model.drawing_pad import DrawingPad


class TilePad(DrawingPad):
    def __init__(self, game_art: GameArt, box: ZombicideBox, face: TileFace) -> None:
        super().__init__()
        self._pad = FacePad(game_art, Sketch.of(face_plan(face)), own_picture(face))
        self._pad.changed.connect(self.changed)
        floors = [Entry(kind, box.terrains[kind].name, box.terrains[kind].text) for kind in get_args(Terrain)]
        self._floor = basic.named(DropDown(game_art, floors), "Floor")
        self._floor.select(self._pad.floor)
        self._floor.currentIndexChanged.connect(self._set_floor)
        tools = basic.column(
            basic.heading("Floor"), self._floor, basic.label(HOW_TO_DRAW, 12, "muted"), basic.STRETCH
        )
        self.setLayout(basic.row(self._pad, tools, spacing=12))

    def drawn(self) -> dict[str, object]:
        face = self._pad.sketch.face("")
        return {"map": face.map, "zones": face.zones}

    def _set_floor(self) -> None:
        self._pad.floor = self._floor.entry.value
