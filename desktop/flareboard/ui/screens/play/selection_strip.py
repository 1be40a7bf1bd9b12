"""The strip under the board that changes the selected piece or space by hand."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, QPoint, QPointF, QRectF, Signal
from PySide6.QtGui import QPainter

from flareboard.table.free_hand import SetCondition
from flareboard.table.state import Piece, Space
from flareboard.table.steps import AnyAction
from flareboard.table.wording import sentence
from flareboard.ui.base import paint, theme
from flareboard.ui.base.widgets.painted_panel import Hotspot
from flareboard.ui.base.widgets.scale import Scale
from flareboard.ui.model.dashboards import Meter
from flareboard.ui.scene.board_widget import BoardHit
from flareboard.ui.screens.play.board_area import BoardArea
from flareboard.ui.screens.play.board_frame import LANE_HEIGHT
from flareboard.ui.screens.play.panels.panel import Panel

_ROW, _GAP, _MARGIN = 34, 5, 4
_PIP, _WIDEST_PIPS, _MOST_PIPS, _STEPPER = 15, 210, 30, 70


class _Title(NamedTuple):
    label: str
    art: str


class _Button(NamedTuple):
    label: str
    art: str
    action: AnyAction | None  # None opens the menu.
    hint: str = ""
    is_on: bool | None = None  # For a condition.
    is_icon: bool = False  # Its label is then only in its hint.


_Part = _Title | Meter | _Button
_MORE = _Button(
    "More…",
    "icons/chevron-up",
    None,
    "All else that can be done here. A right click opens it too.",
    is_icon=True,
)


def _figures(meter: Meter) -> str:
    return f"{meter.value} / {meter.most}" if meter.most else str(meter.value)


def _has_pips(meter: Meter) -> bool:
    return 0 < meter.most <= _MOST_PIPS


def _width(part: _Part) -> float:
    if isinstance(part, Meter):
        if not _has_pips(part):
            return max(_STEPPER, paint.text_width(part.label, theme.font(10))) + 8
        words = paint.text_width(f"{part.label}  {_figures(part)}", theme.font(10, bold=True))
        return max(words, min(_PIP * part.most, _WIDEST_PIPS)) + 8
    if isinstance(part, _Button) and part.is_icon:
        return _ROW
    if isinstance(part, _Title):
        return paint.text_width(part.label, theme.font(13, bold=True)) + (46 if part.art else 14)
    return paint.text_width(part.label, theme.font(11)) + (38 if part.art else 18)


def _fitted(parts: list[_Part], room: float) -> list[_Part]:
    """Conditions give up their labels first, and then other buttons. The menu has what still does not fit."""
    parts = [*parts]

    def is_too_wide() -> bool:
        return sum(round(_width(part)) + _GAP for part in parts) > room

    buttons = [
        (place, part) for place, part in enumerate(parts[:-1]) if isinstance(part, _Button) and part.art
    ]
    for place, button in sorted(buttons, key=lambda each: (each[1].is_on is None, -each[0])):
        if not is_too_wide():
            return parts
        parts[place] = button._replace(
            is_icon=True, hint=". ".join(filter(None, [button.label, button.hint]))
        )
    while is_too_wide() and len(parts) > 2:
        del parts[-2]
    return parts


class SelectionStrip(Panel):
    menu_requested = Signal(BoardHit, QPoint)
    content: list[_Part]

    def __init__(self, board_area: BoardArea) -> None:
        super().__init__(board_area.controller)
        self.setParent(board_area)
        self._board_area = board_area
        self._places: list[tuple[_Part, QRectF]] = []
        self.content = []
        self.hide()
        board_area.installEventFilter(self)

    @property
    def first_figure(self) -> Scale | None:
        """The one that a typed number sets."""
        return next((spot.scale for spot in self.hotspots if spot.scale and self.content), None)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self.redraw()
        return False

    def read(self) -> list[_Part]:
        controller = self.controller
        if not controller.by_hand or controller.armed or controller.is_dragging:
            return []
        if piece := controller.selected:
            offers = self._offers(self._subject().space, piece)
            removal = controller.view.removal(controller.play, piece)
            return [
                *self._of_piece(piece, offers, removal),
                *(o for o in offers if o.action != removal),
                _MORE,
            ]
        if space := controller.selected_space:
            play, view = controller.play, controller.view
            title = _Title(sentence(view.space_name(play, space)), "")
            return [title, *view.space_figures(play, space), *self._offers(space, None), _MORE]
        return []

    def redraw(self) -> None:
        self.setVisible(bool(self.content))
        if self.content:
            self.setAccessibleName(f"Change {self.content[0].label}")
            self._lay_out()
            super().redraw()

    def draw(self, painter: QPainter, width: float) -> float:
        whole = QRectF(0, 0, width, self.height())
        paint.plate(painter, paint.inset(whole, 1), theme.PANEL, self.game_art.accent, radius=9)
        for part, rect in self._places:
            if isinstance(part, Meter):
                self._draw_meter(painter, part, rect.adjusted(2, 0, -4, 0))
            elif isinstance(part, _Title):
                self.layers.paint(painter, rect, self._draw_title, part, rect)
            else:
                face = "" if part.is_icon else part.label, part.art
                self.layers.paint(painter, paint.inset(rect, -1), self._draw_button, face, part.is_on, rect)
                name = (
                    f"{part.label}: {'yes' if part.is_on else 'no'}" if part.is_on is not None else part.label
                )
                self.hotspots.append(Hotspot(rect, name, part.hint, click=self._click(part, rect)))
        return whole.height()

    def _of_piece(self, piece: Piece, offers: list[_Button], removal: AnyAction | None) -> Iterator[_Part]:
        play, view = self.controller.play, self.controller.view
        card = view.piece_card(play, piece)
        yield _Title(play.name_of(piece), card.art)
        yield from view.figures(play, piece)
        if removal:
            named = (each for each in offers if each.action == removal)
            yield next(named, _Button("Remove", "icons/trash", removal))._replace(hint="Delete")
        for condition_id in view.conditions_for(play, piece):
            condition, is_on = play.box.conditions[condition_id], condition_id in piece.conditions
            toggle = SetCondition(piece.id, condition_id, not is_on)
            art = condition.art or condition_id
            yield _Button(
                condition.name, art if self.game_art.find(art) else "", toggle, condition.text, is_on
            )

    def _offers(self, space: Space | None, piece: Piece | None) -> list[_Button]:
        play, view = self.controller.play, self.controller.view
        own = view.piece_offers(play, piece) if piece else []
        offers = own or (view.free_hand_offers(play, space) if space else [])
        art = partial(self.game_art.of_option, box=self.controller.play.box)
        return [_Button(each.label, art(each.art), each.action, each.hint) for each in offers]

    def _click(self, button: _Button, rect: QRectF) -> Callable[[], object]:
        if button.action:
            return partial(self.controller.adjust, button.action)
        return lambda: self.menu_requested.emit(self._subject(), self.mapToGlobal(rect.topLeft().toPoint()))

    def _subject(self) -> BoardHit:
        piece = self.controller.selected
        if piece is None:
            return BoardHit(self.controller.selected_space)
        item = self._board_area.scene.item_of(piece.id)  # In a game with no map, only its sprite has a space.
        return BoardHit(piece.at or (item.sprite.space if item else None), piece.id)

    def _lay_out(self) -> None:
        area, left = self._board_area, _MARGIN + 2
        self._places = []
        for part in _fitted(self.content, area.width() - 2 * _MARGIN):
            self._places.append((part, place := QRectF(left, _MARGIN, round(_width(part)), _ROW)))
            left += round(place.width()) + _GAP
        self.setFixedSize(area.width(), LANE_HEIGHT)
        self.move(0, area.height() - LANE_HEIGHT)

    def _draw_title(self, painter: QPainter, title: _Title, rect: QRectF) -> None:
        if title.art:
            self.game_art.draw(painter, title.art, QRectF(rect.x(), rect.y(), _ROW, _ROW))
        words = rect.adjusted(39 if title.art else 6, 0, 0, 0)
        paint.line(painter, words, title.label, theme.font(13, bold=True))

    def _draw_meter(self, painter: QPainter, meter: Meter, rect: QRectF) -> None:
        title, cells = QRectF(rect.x(), rect.y(), rect.width(), 14), rect.adjusted(0, 15, 0, 0)
        paint.line(painter, title, meter.label, theme.font(10), theme.MUTED)
        if _has_pips(meter):
            paint.line(painter, title, _figures(meter), theme.font(10, bold=True), align=paint.RIGHT)
            paint.pips(painter, cells, meter.value, meter.most, meter.colour or self.game_art.accent)
            self.add_pips(meter, cells, rect)
        else:
            paint.stepper(painter, cells, meter.value)
            self.add_stepper(meter, cells)

    def _draw_button(
        self, painter: QPainter, face: tuple[str, str], is_on: bool | None, rect: QRectF
    ) -> None:
        label, art = face
        fill = self.game_art.accent if is_on else theme.RAISED if is_on is None else theme.BACKGROUND
        ink = theme.INK if is_on else theme.TEXT if is_on is None else theme.MUTED
        paint.plate(painter, rect, fill, theme.LINE, radius=7 if is_on is None else _ROW / 2)
        if art:
            self.game_art.draw(painter, art, paint.square(QPointF(rect.x() + 17, rect.center().y()), 19), ink)
        paint.line(painter, rect.adjusted(30 if art else 9, 0, 0, 0), label, theme.font(11), ink)
