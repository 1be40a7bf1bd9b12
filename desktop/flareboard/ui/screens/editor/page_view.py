"""The mission's whole page beside the forms, so that the book can be shut."""

from collections.abc import Callable
from functools import partial
from math import ceil

from PySide6.QtCore import QPoint, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPixmap
from PySide6.QtWidgets import (
    QGraphicsPixmapItem,
    QGraphicsScene,
    QGraphicsView,
    QStyleOptionGraphicsItem,
    QWidget,
)

from flareboard.ui.base.image_bytes import decoded
from flareboard.ui.base.widgets import basic
from flareboard.ui.base.widgets.focus import ARROWS
from flareboard.ui.base.widgets.input_guard import allow_repeats
from flareboard.ui.scene.camera import Camera
from flareboard.ui.screens.editor.controller import EditorController

_ZOOM_STEP = 1.5
_PAN_STEP = 60


class _PageCamera(Camera):
    gutter = 0

    def __init__(self, scene: QGraphicsScene) -> None:
        super().__init__(scene, QRectF(0, 0, 1, 1))
        self.setDragMode(QGraphicsView.DragMode.ScrollHandDrag)
        self.setAccessibleName("The mission's page")
        allow_repeats(self.viewport())

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.zoom_by(_ZOOM_STEP**2, event.position().toPoint())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ARROWS:
            self.pan_by(QPoint(*ARROWS[event.key()]) * -_PAN_STEP)
        else:
            super().keyPressEvent(event)


class _PageItem(QGraphicsPixmapItem):
    """A painter only samples a picture, which would break up small print. This one shrinks it first."""

    def __init__(self) -> None:
        super().__init__()
        self.setCacheMode(self.CacheMode.DeviceCoordinateCache)

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        page, scale = self.pixmap(), painter.deviceTransform().m11()
        if scale < 1 and not page.isNull():
            page = page.scaledToWidth(ceil(page.width() * scale), Qt.TransformationMode.SmoothTransformation)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawPixmap(self.pixmap().rect(), page)


class PageView(QWidget):
    """The page is decoded only once it is shown."""

    def __init__(self, controller: EditorController) -> None:
        super().__init__()
        self._controller, self._jpeg = controller, b""
        scene = QGraphicsScene(self)
        self._item = _PageItem()
        scene.addItem(self._item)
        self.camera = _PageCamera(scene)
        zooms = (
            self._button("Zoom in", "zoom-in", partial(self.camera.zoom_by, _ZOOM_STEP)),
            self._button("Zoom out", "zoom-out", partial(self.camera.zoom_by, 1 / _ZOOM_STEP)),
            self._button("Whole page", "fit", self.camera.fit),
        )
        hint = basic.label("Double-click zooms, and a drag moves.", 12, "muted")
        remove = basic.button("Remove the page", controller.remove_page, "quiet")
        bar = basic.row(*zooms, hint, remove, spacing=2, margin=4, grow=hint)
        self.setLayout(basic.column(bar, self.camera, spacing=0))

    def show_page(self, is_wanted: bool) -> None:
        self.setVisible(is_wanted)
        if is_wanted and (jpeg := self._controller.page) != self._jpeg:
            self._jpeg, pixmap = jpeg, QPixmap.fromImage(decoded(jpeg, "JPEG"))
            self._item.setPixmap(pixmap)
            self.camera.set_bounds(QRectF(0, 0, max(1, pixmap.width()), max(1, pixmap.height())))
            self.camera.fit()

    def _button(self, name: str, icon: str, pressed: Callable[[], object]) -> QWidget:
        button = basic.button("", pressed, "quiet", self._controller.game_art.icon(f"icons/{icon}"))
        button.setToolTip(name)
        return allow_repeats(basic.named(button, name))
