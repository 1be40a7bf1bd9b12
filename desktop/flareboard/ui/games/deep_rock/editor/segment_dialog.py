"""Drawing a segment or a hidden segment's face, to keep in My box."""

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from flareboard.board.hexes import Hex, fits, read_shape
from flareboard.errors import FlareboardError
from flareboard.files.box_drafts import Edit
from flareboard.games.deep_rock import terms
from flareboard.games.deep_rock.components import Cave, DeepRockBox, Shape
from flareboard.games.deep_rock.editor import items as roles
from flareboard.table.components import Component
from flareboard.table.editing import OWN_ENDING, Item, StampKey
from flareboard.tools.box_editing import Key
from flareboard.tools.editing.parts import key_for
from flareboard.ui.base.widgets import basic
from flareboard.ui.base.widgets.controls import ComboBox
from flareboard.ui.games.deep_rock.editor.segment_pad import SegmentPad, segment_preview
from flareboard.ui.screens.editor.controller import EditorController
from flareboard.ui.screens.editor.part_dialog import PartDialog

_ROLES = {
    roles.SEGMENT: "Open segment",
    terms.CAVES: "Face of a hidden cave",
    terms.CRESCENTS: "Face of a crescent",
}
_HELP = "Click or drag to draw. The right button erases. Once kept, it is in the palette of every mission."


class SegmentDialog(PartDialog[dict[Hex, str], DeepRockBox]):
    def __init__(self, controller: EditorController, item: Item | None, parent: QWidget) -> None:
        super().__init__(controller, "Draw a segment", item, parent)
        self._redrawn = item.kind if item and item.role == roles.SEGMENT else ""
        if has_own_drawing := self._redrawn + OWN_ENDING in self._box.shapes:
            self._redrawn += OWN_ENDING
        self.pad = SegmentPad(controller.game_art, self._box)
        self.pad.sheet.stroke_ended.connect(self.end_stroke)
        self.role = basic.named(ComboBox(), "Kind")
        for role, name in _ROLES.items():
            self.role.addItem(name, role)
        self.role.currentIndexChanged.connect(self._offer_pieces)
        if item:
            shape = self._box.shapes[self._redrawn or item.kind]
            self.role.setCurrentIndex(self.role.findData(item.role))
            self.name.setText(shape.name if self._redrawn else "")
            self.pad.load(shape.drawing)
        self._offer_pieces()
        self.lay_out([self.role], self.pad, _HELP)
        if has_own_drawing:
            self.say("You have redrawn this segment before. This is your drawing.", "accent")
        self.start_autosave()

    def drawn(self) -> dict[Hex, str]:
        return dict(self.pad.sheet.contents)

    def set_drawing(self, drawing: dict[Hex, str]) -> None:
        self.pad.sheet.contents = dict(drawing)
        self.pad.sheet.update()

    def parts(self, name: str, *, as_new: bool) -> tuple[dict[Key, Component], StampKey]:
        role, (drawing, legend) = self.role.currentData(), self.pad.drawing()
        if not drawing:
            raise FlareboardError("Draw at least one space.")
        if role == roles.SEGMENT:
            key = key_for(self._box, "shapes", name, "" if as_new else self._redrawn)
            shape = _shape(name, drawing, "".join(legend))
            if self._redrawn and not as_new:
                shape = replace(shape, back_of=self._box.shapes[self._redrawn].back_of)
            if isinstance(old := key.within(self._box), Shape):
                shape = self._redrawing(old, shape)
            return {key: shape}, (role, key.id)
        face = Cave(name=name, source="yours", art="hidden-cave", drawing=drawing, legend=legend)
        parts: dict[Key, Component] = {key_for(self._box, role, name): face}
        if (outline := self._outline_for(drawing)) is None:
            key = key_for(self._box, "shapes", f"{name} outline")
            parts[key], outline = _shape(name, drawing, "".join(set(drawing) - set(" \n"))), key.id
        return parts, (role, outline)

    def preview(self, part: Component) -> QWidget:
        assert isinstance(part, Shape | Cave)
        return segment_preview(self._controller.game_art, self._box, part.drawing)

    def as_draft(self) -> Edit:
        """Any kind is stored as a face, which can hold pieces. The id says which kind it is."""
        drawing, legend = self.pad.drawing()
        face = Cave(name=self.name.text(), drawing=drawing, legend=legend)
        return Edit(terms.CAVES, self.role.currentData(), None, face)

    def restore_draft(self, draft: Edit) -> None:
        if isinstance(face := draft.after, Cave) and face.drawing and draft.id in _ROLES:
            self.role.setCurrentIndex(self.role.findData(draft.id))
            self.name.setText(face.name)
            self.pad.load(face.drawing, face.legend)

    def _redrawing(self, old: Shape, drawn: Shape) -> Shape:
        """The pad shows no picture or text, and may spell the same drawing another way."""
        if not self.is_touched:
            return replace(old, name=drawn.name)
        is_text_ours = old.text == _shape("", old.drawing, "").text
        return replace(drawn, art=old.art, text=drawn.text if is_text_ours else old.text)

    def _outline_for(self, drawing: str) -> str | None:
        """A face is dealt into a face-down segment of the same outline."""
        shapes = self._box.shapes.items()
        return next(
            (key for key, shape in shapes if fits(read_shape(drawing), read_shape(shape.drawing))), None
        )

    def _offer_pieces(self) -> None:
        self.pad.offer_pieces(self.role.currentData() != roles.SEGMENT)


def _shape(name: str, drawing: str, as_floor: str) -> Shape:
    plain = drawing.translate(str.maketrans(as_floor, "." * len(as_floor)))
    return Shape(name=name, source="yours", text=f"{len(read_shape(plain))} spaces.", drawing=plain)
