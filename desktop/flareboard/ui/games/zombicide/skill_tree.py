"""A Survivor's Skill tree: a column for each Danger Level, or a strip of icons where there is no room."""

from collections.abc import Collection, Mapping, Sequence
from typing import Literal, NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from flareboard.games.zombicide.components import LEVELS, Level, Skill, SurvivorKind, ZombicideBox
from flareboard.games.zombicide.play import ZombicidePlay
from flareboard.games.zombicide.rules.skills import CHOSEN_LEVELS, levels_reached
from flareboard.table.state import Piece
from flareboard.ui.base import paint, theme
from flareboard.ui.base.art import GameArt
from flareboard.ui.base.cards import paint_source
from flareboard.ui.base.widgets.painted_panel import Hotspot, PaintedPanel
from flareboard.ui.games.zombicide.brush import COLOURS

Standing = Literal["taken", "offered", "ahead", "passed"]
_OPACITY: dict[Standing, float] = {"taken": 1, "offered": 1, "ahead": 0.62, "passed": 0.3}
_WORDS: dict[Standing, str] = {
    "taken": "taken",
    "offered": "on offer",
    "ahead": "to come",
    "passed": "not taken",
}
_ROOM_FOR_TEXT = 90  # A node this tall says what its Skill does.


class SkillNode(NamedTuple):
    level: Level
    xp: int
    id: str
    skill: Skill
    standing: Standing

    @property
    def art(self) -> str:
        return self.skill.art or self.id

    @property
    def tip(self) -> str:
        return f"{self.skill.name}\n{self.level.title()}, {_WORDS[self.standing]}\n{self.skill.text}".strip()

    def hotspot(self, rect: QRectF) -> Hotspot:
        return Hotspot(rect, self.skill.name, self.tip)


Placed = list[tuple[QRectF, SkillNode]]


def tree_of(play: ZombicidePlay, survivor: Piece, offered: Level | None = None) -> list[SkillNode]:
    chosen, kind = play.state.chosen_skills.get(survivor.id, {}), play.box.survivors[survivor.kind]
    return _nodes(play.box, kind, levels_reached(play, survivor), chosen, offered)


def _nodes(
    box: ZombicideBox,
    kind: SurvivorKind,
    reached: Collection[Level],
    chosen: Mapping[Level, str],
    offered: Level | None = None,
) -> list[SkillNode]:
    def standing(level: Level, skill: str) -> Standing:
        if level == offered:
            return "offered"
        if level not in reached or (level in CHOSEN_LEVELS and level not in chosen):
            return "ahead"
        return "taken" if chosen.get(level, skill) == skill else "passed"

    return [
        SkillNode(level, box.levels[level].xp, skill, box.skills[skill], standing(level, skill))
        for level in LEVELS
        for skill in kind.skills_at(level)
    ]


def paint_strip(painter: QPainter, game_art: GameArt, nodes: Sequence[SkillNode], rect: QRectF) -> Placed:
    gap = 4  # Between levels.
    step = min(rect.height() + 1, (rect.width() - gap * (len(LEVELS) - 1)) / max(1, len(nodes)))
    placed = []
    for index, node in enumerate(nodes):
        spot = QRectF(rect.x() + index * step + gap * LEVELS.index(node.level), rect.y(), step - 1, step - 1)
        _paint_plate(painter, node, spot, 4)
        _paint_icon(painter, game_art, node, paint.inset(spot, 2))
        placed.append((spot, node))
    return placed


def _spacing(rect: QRectF) -> tuple[int, int, int]:
    """Between columns, for the headings, and between rows."""
    return (34, 30, 12) if rect.height() > 3 * _ROOM_FOR_TEXT else (10, 17, 4)


def lay_out_tree(nodes: Sequence[SkillNode], rect: QRectF) -> Placed:
    columns = [[node for node in nodes if node.level == level] for level in LEVELS]
    gap, head, between = _spacing(rect)
    width, height = (rect.width() + gap) / len(LEVELS) - gap, rect.height() - head + between
    step = height / max(3, *map(len, columns))
    placed: Placed = []
    for number, column in enumerate(columns):
        left, top = rect.x() + number * (width + gap), rect.y() + head + (height - step * len(column)) / 2
        placed += [
            (QRectF(left, top + row * step, width, step - between), node) for row, node in enumerate(column)
        ]
    return placed


def paint_tree(painter: QPainter, game_art: GameArt, placed: Placed, rect: QRectF) -> None:
    gap, head, between = _spacing(rect)
    is_large = rect.height() > 3 * _ROOM_FOR_TEXT
    for spot, node in {node.level: (spot, node) for spot, node in placed}.values():
        _paint_heading(
            painter, node, QRectF(spot.x(), rect.y(), spot.width(), head - between), 12 if is_large else 9
        )
    for spot, node in placed:
        _paint_branches(painter, spot, node, (rect.y() + head + rect.bottom()) / 2, gap / 2)
    for spot, node in placed:
        _paint_plate(painter, node, spot, 10 if is_large else 5)
        (_paint_with_text if spot.height() >= _ROOM_FOR_TEXT else _paint_name)(painter, game_art, node, spot)


def _paint_heading(painter: QPainter, node: SkillNode, rect: QRectF, size: int) -> None:
    level, xp = node.level, node.xp
    font = theme.font(size, bold=True, capitals=True)
    paint.line(painter, rect, level, font, COLOURS[level])
    words = f"{xp} XP" + ", pick 1" * (level in CHOSEN_LEVELS and rect.width() > 120)
    beside = rect.adjusted(paint.text_width(level, font) + 6, 0, 0, 0)
    paint.line(painter, beside, words, theme.font(size), theme.MUTED)


def _paint_branches(painter: QPainter, spot: QRectF, node: SkillNode, trunk: float, reach: float) -> None:
    is_lit, middle = node.standing in ("taken", "offered"), spot.center().y()
    painter.setPen(paint.pen(COLOURS[node.level] if is_lit else theme.LINE, 1.5))
    if node.level != LEVELS[0]:
        fork = spot.left() - reach
        painter.drawPolyline([QPointF(fork, trunk), QPointF(fork, middle), QPointF(spot.left(), middle)])
    if node.level != LEVELS[-1] and node.standing != "passed":
        painter.setPen(paint.pen(COLOURS[node.level] if node.standing == "taken" else theme.LINE, 1.5))
        fork = spot.right() + reach
        painter.drawPolyline([QPointF(spot.right(), middle), QPointF(fork, middle), QPointF(fork, trunk)])


def _paint_plate(painter: QPainter, node: SkillNode, rect: QRectF, radius: float) -> None:
    colour, is_lit = COLOURS[node.level], node.standing in ("taken", "offered")
    paint.plate(painter, rect, theme.BACKGROUND, radius=radius)
    edge = theme.colour(colour, 255 if is_lit else 40 if node.standing == "passed" else 90)
    width = 3 if node.standing == "offered" else 1.5 if is_lit else 1
    paint.plate(
        painter, rect, theme.colour(colour, 56 if node.standing == "taken" else 10), edge, radius, width
    )


def _paint_icon(painter: QPainter, game_art: GameArt, node: SkillNode, rect: QRectF) -> None:
    painter.setOpacity(_OPACITY[node.standing])
    game_art.draw(painter, node.art if game_art.find(node.art) else "icons/star", rect)
    painter.setOpacity(1)


def _ink(node: SkillNode) -> str:
    return {"ahead": theme.MUTED, "passed": theme.FAINT}.get(node.standing, theme.TEXT)


def _paint_name(painter: QPainter, game_art: GameArt, node: SkillNode, rect: QRectF) -> None:
    side = min(24, rect.height() - 4)
    _paint_icon(painter, game_art, node, QRectF(rect.x() + 3, rect.center().y() - side / 2, side, side))
    room = rect.adjusted(side + 6, 0, -2, 0)
    font = paint.largest_font(node.skill.name, range(11 if room.width() > 90 else 10, 8, -1), room)
    name = paint.shortened(
        node.skill.name, font, room.width(), max(1, int(rect.height() / (font.pixelSize() + 2)))
    )
    top = room.center().y() - paint.paragraph_size(name, font, room.width()).height() / 2
    paint.paragraph(painter, QPointF(room.x(), top), room.width(), name, font, _ink(node))


def _paint_with_text(painter: QPainter, game_art: GameArt, node: SkillNode, rect: QRectF) -> None:
    icon = QRectF(rect.x() + 10, rect.y() + 10, 52, 52)
    if node.standing == "offered":
        paint.glow(painter, icon.center(), 34, COLOURS[node.level], 120)
    _paint_icon(painter, game_art, node, icon)
    width, font = rect.right() - icon.right() - 16, theme.font(14, bold=True)
    name = paint.shortened(node.skill.name, font, width, 3)
    top = icon.center().y() - paint.paragraph_size(name, font, width).height() / 2
    paint.paragraph(painter, QPointF(icon.right() + 8, top), width, name, font, _ink(node))
    width, font = rect.width() - 24, theme.font(12)
    text = paint.shortened(node.skill.text, font, width, int((rect.height() - 76) / 15))
    paint.paragraph(painter, QPointF(rect.x() + 12, icon.bottom() + 8), width, text, font, _ink(node))


class SkillTreePreview(PaintedPanel):
    """At set-up."""

    def __init__(self, game_art: GameArt, box: ZombicideBox, kind: SurvivorKind) -> None:
        super().__init__()
        self._game_art, self._nodes = game_art, _nodes(box, kind, LEVELS[:1], {})
        self._title = f"{kind.name}: {'Soldier' if kind.soldier else 'Civilian'}, Armor {kind.health}"
        self._source = kind.source
        self.setAccessibleName(f"{kind.name}'s Skills")
        self.setMinimumHeight(146)

    def draw(self, painter: QPainter, width: float) -> float:
        rect = QRectF(0, 0, width, self.minimumHeight())
        paint.plate(painter, rect, theme.RAISED, theme.LINE, 8)
        paint.line(painter, QRectF(10, 5, width - 170, 18), self._title, theme.font(12, bold=True))
        paint_source(painter, self._game_art, self._source, QRectF(width - 150, 5, 146, 18))
        placed = lay_out_tree(self._nodes, tree := rect.adjusted(10, 26, -10, -8))
        paint_tree(painter, self._game_art, placed, tree)
        self.hotspots += [node.hotspot(spot) for spot, node in placed]
        return rect.height()
