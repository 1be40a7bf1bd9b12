"""The latest roll: dice that tumble beside their target, and are then marked with what they came to."""

import math
from collections.abc import Iterable, Sequence
from functools import reduce
from itertools import product, zip_longest
from operator import or_

from PySide6.QtCore import QLineF, QPoint, QPointF, QRect, QRectF
from PySide6.QtGui import QPainter, QPainterPath, QPolygonF

from flareboard.table.components import Box
from flareboard.table.events import Event, Verdict
from flareboard.table.state import Space
from flareboard.ui.base import paint, theme
from flareboard.ui.base.art import die_art
from flareboard.ui.scene.board_widget import BoardWidget
from flareboard.ui.scene.effects.shapes import ease_out, overshoot, phase
from flareboard.ui.screens.play.floating import FloatingWidget

_TAIL = 8  # It points at the target, from a clear margin round the tray.
_DIE, _STEP, _EDGE, _HEADING = 36, 43, _TAIL + 10, _TAIL + 25
_PER_ROW = 6
_WIDEST_HEADING = 190
_GAPS = (0, 50, 110)  # From the target, in pixels.
_AREA_PER_PIXEL = 30  # Lying a pixel further off is as bad as hiding this much of a figure.
_SETTLED = 0.6
_MARKS: dict[Verdict, tuple[str, str]] = {
    "hit": (theme.GOOD, "icons/check"),
    "partly-blocked": (theme.GOOD, "icons/shield"),
    "blocked": (theme.INFO, "icons/shield"),
    "miss": (theme.FAINT, "icons/cross"),
    "harm": (theme.BAD, "icons/skull"),
}


def _tail(inner: QRectF, aim: QPointF) -> QPainterPath:
    """A triangle from the nearest point of `inner`, as on a speech bubble."""
    x, y = min(max(aim.x(), inner.left()), inner.right()), min(max(aim.y(), inner.top()), inner.bottom())
    root, tail = QPointF(x, y), QPainterPath()
    angle = QLineF(root, aim).angle()
    corners = ((_TAIL + 4.5, 0), (9, 115), (9, -115))
    tail.addPolygon(QPolygonF([root + QLineF.fromPolar(far, angle + turn).p2() for far, turn in corners]))
    tail.closeSubpath()
    return tail


class DiceTray(FloatingWidget):
    purpose = ""
    faces: Sequence[str] = ()
    verdicts: Sequence[Verdict] = ()
    _sides: Sequence[Sequence[str]] = ()
    _targets: Sequence[Space] = ()
    _aim: QPointF | None = None
    _progress = 1.0

    def show_roll(self, roll: Event, box: Box) -> None:
        dice = roll.shown_dice
        self.purpose, self.verdicts, self._targets, self._progress = roll.text, roll.verdicts, roll.spaces, 1
        self.faces = [die_art(box, each.die, each.face) for each in dice]
        self._sides = [[die_art(box, each.die, face) for face in box.dice[each.die].faces] for each in dice]
        heading = min(_WIDEST_HEADING, paint.text_width(self.purpose, theme.font(11)))
        width = max(heading, min(len(dice), _PER_ROW) * _STEP - (_STEP - _DIE)) + 2 * _EDGE
        self.resize(math.ceil(width), _HEADING + math.ceil(len(dice) / _PER_ROW) * _STEP + 4 + _TAIL)
        self.setAccessibleName(f"{self.purpose}: {', '.join(self.verdicts)}")
        self.setVisible(bool(dice))
        self.redraw()

    def put_away(self) -> None:
        self.faces = ()
        self.hide()

    def put_away_after(self, event: Event) -> None:
        """They stay for as long as what is shown is their own result."""
        is_elsewhere = bool(event.spaces) and set(event.spaces).isdisjoint(self._targets)
        is_next_attack = event.kind == "attack" and not event.spaces  # A pickaxe's blow follows its roll.
        if event.kind in ("move", "spawn") or is_next_attack or (is_elsewhere and event.kind != "track"):
            self.put_away()

    def tumble(self, progress: float) -> None:
        self._progress = progress
        self.redraw()

    def lie_beside_target(
        self, board: BoardWidget, marked: Iterable[Space], covered: Sequence[QRect]
    ) -> None:
        """As near as it can, while hiding the least of the figures, the `marked` spaces and other widgets."""
        if self.isHidden():
            return
        scene = board.board_scene
        cells = scene.board_layout.cells

        def areas(spaces: Iterable[Space]) -> list[QRect]:
            return [
                board.mapFromScene(cell).boundingRect() for space in spaces for cell in cells.get(space, ())
            ]

        figures = {
            item: board.mapFromScene(paint.square(item.pos(), item.sprite.size)).boundingRect()
            for item in scene.sprite_items.values()
        }
        aimed = [rect for item, rect in figures.items() if item.sprite.space in self._targets]
        aimed = (aimed if scene.view.has_map else []) or areas(self._targets)
        # With no map, the middle of the board shows what the game is about, so dice keep to the top.
        idle = board.rect().center() if scene.view.has_map else QPoint(board.width() * 2 // 3, 0)
        target = reduce(or_, aimed) if aimed else QRect(idle, self.size() * 0.25)
        weighed = [(rect, 1.0) for rect in figures.values()]
        weighed += [(rect, 4) for rect in (*aimed, *areas(marked), *covered)]
        weighed += [(rect, 0.5) for rect in ([] if scene.view.has_map else areas(cells))]

        places = list(self._places_round(target, board))
        near = reduce(or_, places)
        weighed = [(rect, weight) for rect, weight in weighed if near.intersects(rect)]

        def cost(place: QRect) -> float:
            hidden = ((place & rect, weight) for rect, weight in weighed if place.intersects(rect))
            way = place.center() - target.center()
            nearness = _AREA_PER_PIXEL * math.hypot(way.x(), way.y())
            return nearness + sum(part.width() * part.height() * weight for part, weight in hidden)

        self.move(min(places, key=cost).topLeft())
        aim = QPointF(target.center() - self.pos()) if aimed else None
        if aim != self._aim:
            self._aim = aim
            self.redraw()

    def _places_round(self, target: QRect, board: BoardWidget) -> Iterable[QRect]:
        right, bottom = board.width() - self.width() - 4, board.height() - board.foot - self.height() - 4
        # With no map, a gap would put it beside the wrong continent.
        gaps = _GAPS if board.board_scene.view.has_map else (0,)
        centred, touching = target.center() - self.rect().center(), (target.size() + self.size()) * 0.5
        for gap, across, down in product(gaps, (1, -1, 0), (0, -1, 1)):
            x = centred.x() + across * (touching.width() + gap)
            y = centred.y() + down * (touching.height() + gap)
            yield QRect(QPoint(max(4, min(x, right)), max(4, min(y, bottom))), self.size())

    def draw_all(self, painter: QPainter) -> None:
        tray, outline = paint.inset(QRectF(self.rect()), _TAIL), QPainterPath()
        outline.addRoundedRect(tray, 8, 8)
        if self._aim is not None and not tray.contains(self._aim):
            outline |= _tail(paint.inset(tray, 5), self._aim)
        painter.setPen(paint.pen(theme.MUTED))
        painter.setBrush(theme.colour(theme.INK, 240))
        painter.drawPath(outline)
        self.draw(painter)

    def draw(self, painter: QPainter) -> None:
        heading = QRectF(_EDGE, _TAIL + 4, self.width() - 2 * _EDGE, 16)
        paint.line(painter, heading, self.purpose, theme.font(11), theme.MUTED, paint.CENTRE)
        left = (self.width() - (min(len(self.faces), _PER_ROW) - 1) * _STEP) / 2
        for index, (face, verdict) in enumerate(zip_longest(self.faces, self.verdicts[: len(self.faces)])):
            row, place = divmod(index, _PER_ROW)
            centre = QPointF(left + place * _STEP, _HEADING + row * _STEP + _DIE / 2)
            rolled = phase(self._progress, 0, _SETTLED * (1 - 0.09 * ((len(self.faces) - index - 1) % 4)))
            if rolled < 1:
                self._draw_tumbling(painter, index, centre, rolled)
            else:
                self._draw_settled(painter, face, verdict, paint.square(centre, _DIE))

    def _draw_tumbling(self, painter: QPainter, index: int, rest: QPointF, rolled: float) -> None:
        """It spins and bounces in, showing other faces until the last bounce."""
        left, sides = 1 - ease_out(rolled), self._sides[index]
        face = self.faces[index] if rolled > 0.7 else sides[(index + 5 * int(rolled * 9)) % len(sides)]
        painter.save()
        painter.translate(
            rest - QPointF(14 * left, 16 * (1 - rolled) * abs(math.cos(2.5 * math.pi * rolled)))
        )
        painter.rotate((-1) ** index * (400 + 50 * (index % 3)) * (1 - rolled) ** 2)
        self.game_art.draw(painter, face, paint.square(QPointF(), _DIE))
        painter.restore()

    def _draw_settled(self, painter: QPainter, face: str, verdict: Verdict, die: QRectF) -> None:
        judged = phase(self._progress, _SETTLED, _SETTLED + 0.15)
        painter.setOpacity(1 - judged * {"miss": 0.45, "blocked": 0.35}.get(verdict, 0))
        self.game_art.draw(painter, face, die)
        painter.setOpacity(judged)
        if judged and verdict in _MARKS:
            colour, icon = _MARKS[verdict]
            paint.plate(painter, paint.inset(die, -2), None, colour, radius=9, edge_width=2.5)
            badge = paint.square(die.bottomRight() - QPointF(4, 3), 18 * overshoot(judged))
            fill = theme.INFO if verdict == "partly-blocked" else colour
            paint.plate(painter, badge, fill, theme.INK, radius=badge.width() / 2, edge_width=1.5)
            self.game_art.draw(painter, icon, paint.square(badge.center(), 12), theme.INK)
        painter.setOpacity(1)
