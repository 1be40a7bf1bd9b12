"""Everything that can go on the map, as pictures to click or drag."""

from collections import defaultdict
from functools import partial

from PySide6.QtCore import QPoint, QPointF, QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QLineEdit, QToolButton, QWidget

from flareboard.table.editing import Item, Stamp
from flareboard.ui.base import paint, theme
from flareboard.ui.base.cards import SOURCE_LABELS
from flareboard.ui.base.sizes import fit_transform
from flareboard.ui.base.widgets import basic
from flareboard.ui.base.widgets.cached_widget import drawn_picture
from flareboard.ui.base.widgets.flow import FlowWidget
from flareboard.ui.screens.editor.controller import EditorController
from flareboard.ui.screens.editor.drag_button import DragButton
from flareboard.ui.screens.editor.map_renderer import AnyMapRenderer

WIDTH = 286
_BUTTON = QSize(63, 76)
_PICTURE = 44
_GAP = 3


def thumbnail(renderer: AnyMapRenderer, item: Item, side: int, pixel_ratio: float) -> QPixmap:
    sprite = renderer.sprite(item)
    extent = (
        paint.square(QPointF(sprite.x, sprite.y), sprite.size * 1.08) if sprite else renderer.extent([item])
    )

    def draw(painter: QPainter) -> None:
        painter.setTransform(fit_transform(extent, QRectF(0, 0, side, side)))
        renderer.paint_items(painter, [item])

    return drawn_picture(QSize(side, side), pixel_ratio, draw)


class StampButton(DragButton):
    def __init__(self, controller: EditorController, stamp: Stamp) -> None:
        source = SOURCE_LABELS[stamp.source] if stamp.source else ""
        super().__init__(stamp.name, "\n".join(filter(None, [stamp.name, stamp.hint, source])))
        self.stamp = stamp
        self.in_use = False
        self._controller = controller
        self._picture: QPixmap | None = None
        self.setFixedSize(_BUTTON)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        game_art = self._controller.game_art
        if self._picture is None:
            self._picture = thumbnail(
                self._controller.renderer, self.stamp.item, _PICTURE, self.devicePixelRatioF()
            )
        fill = theme.HOVER if self.lit or self.in_use else theme.RAISED
        paint.plate(painter, rect, fill, game_art.accent if self.in_use else None, edge_width=2)
        painter.drawPixmap(QPointF((rect.width() - _PICTURE) / 2, 3), self._picture)
        font, words = theme.font(9), QRectF(1, _PICTURE + 3, rect.width() - 2, rect.height() - _PICTURE - 4)
        painter.setFont(font)
        painter.setPen(theme.colour(theme.TEXT))
        name = paint.shortened(self.stamp.name, font, words.width(), lines=2)
        painter.drawText(words, paint.CENTRE | Qt.TextFlag.TextWordWrap, name)
        if self.stamp.source in ("stand-in", "yours"):
            icon, colour = (
                ("box", game_art.accent) if self.stamp.source == "yours" else ("stand-in", theme.MUTED)
            )
            game_art.draw(painter, f"icons/{icon}", QRectF(rect.right() - 11, 2, 9, 9), colour)


class Palette(QWidget):
    picked = Signal(Item)
    dragged = Signal(QPoint)  # On the screen, while a stamp is being dragged.
    dropped = Signal(QPoint)

    def __init__(self, controller: EditorController, footer: QWidget) -> None:
        super().__init__()
        self._controller = controller
        self.buttons: list[StampButton] = []
        self._groups: list[tuple[QWidget, FlowWidget]] = []
        self.search = basic.search_field("Search the palette")
        self.search.addAction(
            controller.game_art.icon("icons/search", theme.MUTED), QLineEdit.ActionPosition.LeadingPosition
        )
        self.search.textChanged.connect(self._filter)
        self.search.returnPressed.connect(self._pick_first)
        self._index = FlowWidget(gap=2)
        self._nothing = basic.label("Nothing has that name.", role="muted")
        self._list = basic.column(spacing=5)
        self.scroller = basic.scroll_area(basic.column(self._list, self._nothing, basic.STRETCH))
        self.setLayout(basic.column(self.search, self._index, self.scroller, footer, margin=8))
        self._fill()
        controller.box_changed.connect(self._fill)

    def show_in_use(self, item: Item | None) -> None:
        for button in self.buttons:
            in_use = item is not None and button.stamp.item.key == item.key
            if in_use != button.in_use:
                button.in_use = in_use
                button.update()

    def _fill(self) -> None:
        basic.clear(self._list)
        groups = defaultdict(list)
        self.buttons = [
            StampButton(self._controller, s) for s in self._controller.kit.stamps.values() if s.group
        ]
        for button in self.buttons:
            groups[button.stamp.group].append(button)
            button.pressed.connect(partial(self.picked.emit, button.stamp.item))
            button.dragged.connect(self.dragged)
            button.dropped.connect(self.dropped)
        self._groups = [
            (basic.heading(title), FlowWidget(buttons, _GAP)) for title, buttons in groups.items()
        ]
        for heading, flow in self._groups:
            heading.setContentsMargins(0, 5, 0, 0)
            self._list.addWidget(heading)
            self._list.addWidget(flow)
        self._index.set_widgets(
            self._link(title, heading) for title, (heading, _) in zip(groups, self._groups, strict=True)
        )
        self._filter()

    def _link(self, title: str, heading: QWidget) -> QWidget:
        """Known by its heading's first word."""
        link = QToolButton()
        link.setText(title.split()[0].rstrip(","))
        link.setFont(theme.font(11))
        link.setProperty("role", "chip")
        link.clicked.connect(partial(self._go_to, heading))
        return link

    def _go_to(self, heading: QWidget) -> None:
        self.search.clear()
        QTimer.singleShot(0, self, lambda: self.scroller.verticalScrollBar().setValue(heading.y()))

    def _filter(self) -> None:
        words = self.search.text().casefold().split()
        for button in self.buttons:
            known_as = f"{button.stamp.name} {button.stamp.group}".casefold()
            button.setVisible(all(word in known_as for word in words))
        for heading, flow in self._groups:
            has_any = flow.arrange(flow.width()) > 0
            heading.setVisible(has_any)
            flow.setVisible(has_any)
        self._nothing.setVisible(all(button.isHidden() for button in self.buttons))

    def _pick_first(self) -> None:
        """A name that begins as typed comes before one that only holds it."""
        typed = self.search.text().casefold().strip()
        found = [button.stamp for button in self.buttons if not button.isHidden()]
        if found:
            self.picked.emit(min(found, key=lambda stamp: not stamp.name.casefold().startswith(typed)).item)
