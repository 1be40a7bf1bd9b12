"""The mission sheet's map and its list of parts, drawn as the editor draws them: before anything is dealt."""

from collections import defaultdict

from PySide6.QtCore import QSize
from PySide6.QtGui import QColor, QImage

from flareboard.table.editing import Item, StampKey
from flareboard.table.mission import Mission
from flareboard.table.setup import Setup
from flareboard.tools.editing.document import Document
from flareboard.tools.editing.kits import kit_for
from flareboard.ui.base import paint
from flareboard.ui.screens.editor.map_view import load_renderer
from flareboard.ui.screens.editor.palette import thumbnail
from flareboard.ui.screens.editor.sheet.legend import PICTURE_PIXELS, LegendEntry

_MOST_PLACES_NAMED = 24


class SheetMap:
    def __init__(self, setup: Setup) -> None:
        kit = kit_for(setup.game, setup.box)
        self.mission: Mission = kit.as_it_shows(setup.mission)
        self._document = Document(kit, self.mission)
        self._renderer = load_renderer(self._document.kit)

    def picture(self, room: QSize) -> QImage:
        """As large as fits."""
        renderer, table, items = self._renderer, self._document.table, self._document.items
        bounds = renderer.used_bounds(table)
        scale = min(room.width() / bounds.width(), room.height() / bounds.height())
        image = QImage((bounds.size() * scale).toSize(), QImage.Format.Format_RGB32)
        image.fill(QColor("white"))
        with paint.smoothly(image) as painter:
            painter.scale(scale, scale)
            painter.translate(-bounds.topLeft())
            renderer.paint_on_paper(painter, table, items)
        return image

    def legend(self) -> list[LegendEntry]:
        """In the order of setting up: tiles, then what lies on them."""
        kit, alike = self._document.kit, defaultdict[StampKey, list[Item]](list)
        for item in self._document.bottom_up(self._document.items):
            alike[item.key].append(item)
        entries = []
        for items in alike.values():
            stamp, number = kit.stamp_of(items[0]), sum(map(kit.number_of, items))
            places = (
                ", ".join(map(kit.place_of, items)) if len(items) <= _MOST_PLACES_NAMED else "As on the map"
            )
            picture = thumbnail(self._renderer, stamp.item, PICTURE_PIXELS, 1)
            entries.append(LegendEntry(picture, f"{number} × {stamp.name}", places))
        return entries
