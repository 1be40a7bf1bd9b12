"""Where everything lies in the scene. The game has no map, so its spaces are things to point at."""

from math import ceil
from typing import Literal

from PySide6.QtCore import QPointF, QRectF

from flareboard.games.dark_sector.components import Trait
from flareboard.games.dark_sector.mission import SectorMission
from flareboard.games.dark_sector.play import SectorPlay
from flareboard.games.dark_sector.rules.chapters import open_choices
from flareboard.games.dark_sector.rules.orders import order_of
from flareboard.games.dark_sector.state import Foe
from flareboard.table.questions import Option
from flareboard.table.state import Held, Piece
from flareboard.table.unnamed import backs

Lane = Literal["range", "close", "flank"]

BOUNDS = QRectF(0, 0, 940, 660)
PROGRESS = QRectF(4, 4, 736, 70)
BELOW_PROGRESS = BOUNDS.adjusted(0, PROGRESS.bottom() + 6, 0, 0)
PART_LABELS = QRectF(0, 0, 756, 20)
CHAPTER_CARD = QRectF(670, 82, 266, 450)
BESIDE_CHAPTER_CARD = CHAPTER_CARD.translated(-CHAPTER_CARD.width(), 0)
DRONE_CARD = QRectF(670, 538, 266, 118)
_LEFT, _BACKDROP_TOP, _BACKDROP_WIDTH, _BOTTOM = 4, 82, 658, 656
_ROW_STEP = 54
_BUTTONS_WIDTH = 392
_GAP = 4
_DICE_PER_LINE = 9
_WAITING = (112, 72)
_ODDS_HEIGHT = 82
_CHOICE = (248, 96)
_LARGE_LOOT, _SMALL_LOOT = (152, 232), (112, 100)
_MOST_LARGE_LOOT, _SMALL_LOOT_PER_LINE, _MOST_LOOT = 3, 4, 12


def backdrop(play: SectorPlay) -> QRectF:
    return QRectF(
        _LEFT, _BACKDROP_TOP, _BACKDROP_WIDTH, _BOTTOM - _BACKDROP_TOP - _ROW_STEP * len(play.state.crew) - 2
    )


def chapter_slots(mission: SectorMission) -> list[QRectF]:
    """A small card for each chapter of the mission, with a gap between its parts."""
    parts = mission.parts
    gaps = 12 * (len(parts) - 1)
    step = min(50, (PROGRESS.width() - gaps) / len(mission.chapter_decks))
    slots, x = [], PROGRESS.x()
    for part in parts:
        slots += [QRectF(x + step * n, PROGRESS.y() + 16, step * 0.9, 54) for n in range(part.cards)]
        x += step * part.cards + 12
    return slots


def crew_row(play: SectorPlay, member: Piece) -> QRectF:
    top = backdrop(play).bottom() + 6 + _ROW_STEP * play.state.crew.index(member.id)
    return QRectF(_LEFT, top, _BACKDROP_WIDTH, _ROW_STEP - _GAP)


def row_summary(row: QRectF) -> QRectF:
    """Left of the buttons."""
    return row.adjusted(0, 0, -_BUTTONS_WIDTH - _GAP, 0)


def row_buttons(row: QRectF, count: int) -> list[QRectF]:
    """Side by side at the right of a crewmember's row. A lone button is a wide one."""
    step = _BUTTONS_WIDTH / max(count, 2)
    left = row.right() - step * count
    return [
        QRectF(left + step * n, row.y() + _GAP, step - _GAP, row.height() - 2 * _GAP) for n in range(count)
    ]


def figure_size(play: SectorPlay) -> float:
    return min(104, (backdrop(play).height() - 44) / len(play.crew) - 6)


def lanes(play: SectorPlay) -> dict[Lane, QRectF]:
    """Where the crew can stand in combat."""
    area = backdrop(play)
    edges: dict[Lane, tuple[float, float]]
    edges = {"range": (8, 132), "close": (146, 132), "flank": (area.width() - 116, 108)}
    return {name: QRectF(area.x() + x, area.y() + 8, w, area.height() - 16) for name, (x, w) in edges.items()}


def lane_of(play: SectorPlay, member: Piece) -> Lane:
    if member is play.flanker:
        return "flank"
    return "close" if play.fighting and play.combat.close else "range"


def figure_centre(play: SectorPlay, member: Piece) -> QPointF:
    name = lane_of(play, member)
    lane, crew = lanes(play)[name], play.state.crew
    if name == "flank":
        return lane.center() + QPointF(0, 20)
    step = min(136, (lane.height() - 26) / len(crew))
    down = (crew.index(member.id) - (len(crew) - 1) / 2) * step
    hangs_back = (
        play.fighting and not play.is_tracker and order_of(play, member).kind not in ("shoot", "fight")
    )
    return QPointF(lane.center().x() - 10 * hangs_back, lane.center().y() - 10 + down)


def subject(play: SectorPlay) -> QRectF:
    """The enemy, or whatever else the chapter is about."""
    area = backdrop(play)
    floor = min((rect.top() + 14 for _, rect in choices(play)), default=area.bottom() - 34)
    side = max(60, min(256, floor - area.top() - (102 if play.state.combat or play.state.attempts else 50)))
    return QRectF(area.x() + 414 - side / 2, floor - side, side, side)


def enemy_dice(play: SectorPlay) -> list[tuple[Trait, QRectF]]:
    if play.state.combat is None or play.state.attempts:
        return []
    traits = [trait for trait, count in play.row.items() for _ in range(count)]
    lines = 1 if len(traits) <= _DICE_PER_LINE else 2
    per_line = ceil(len(traits) / lines)
    step = min(50 if lines == 1 else 36, 360 / max(1, per_line))
    centre = backdrop(play).x() + 464 if per_line > 5 else subject(play).center().x()
    top = backdrop(play).y() + 36
    dice = []
    for index, trait in enumerate(traits):
        line, place = divmod(index, per_line)
        corner = QPointF(centre + (place - per_line / 2) * step + 2, top + line * step)
        dice.append((trait, QRectF(corner.x(), corner.y(), step - 4, step - 4)))
    return dice


def waiting_enemies(play: SectorPlay) -> list[tuple[Foe, QRectF]]:
    """Up the right edge of the scene."""
    (width, height), corner = _WAITING, backdrop(play).bottomRight()
    return [
        (foe, QRectF(corner.x() - width - 8, corner.y() - 4 - (height + 4) * place, width, height))
        for place, foe in enumerate(play.state.combat.waiting if play.state.combat else (), 1)
    ]


def waiting_dice(foe: Foe, plate: QRectF) -> list[tuple[Trait, QRectF]]:
    traits = [trait for trait, count in foe.row.items() for _ in range(count)]
    per_line = max(4, ceil(len(traits) / 2))
    step, corner = (plate.width() - 10) / per_line, plate.topLeft() + QPointF(6, 20)
    return [
        (trait, QRectF(n % per_line * step, n // per_line * step, step - 2, step - 2).translated(corner))
        for n, trait in enumerate(traits)
    ]


def distance_tiles(play: SectorPlay) -> dict[bool, QRectF]:
    """The Tracker's odds of a round at range and in close combat, at the foot of the chapter card."""
    if not (play.is_tracker and play.state.combat):
        return {}
    width, top = (CHAPTER_CARD.width() - 26) / 2, CHAPTER_CARD.bottom() - _ODDS_HEIGHT - 10
    return {
        close: QRectF(CHAPTER_CARD.x() + 10 + close * (width + 6), top, width, _ODDS_HEIGHT)
        for close in (False, True)
    }


def choices(play: SectorPlay) -> list[tuple[Option, QRectF]]:
    """The chapter's choices, two to a line along the foot of the scene."""
    options, area = open_choices(play) if play.state.stage == "choice" else [], backdrop(play)
    width, height = _CHOICE
    top = area.bottom() - 4 - ceil(len(options) / 2) * (height + 6)
    return [
        (option, QRectF(area.x() + 146 + n % 2 * (width + 6), top + n // 2 * (height + 6), width, height))
        for n, option in enumerate(options)
    ]


def loot(play: SectorPlay) -> list[tuple[Held, QRectF]]:
    """The item pool, laid out between chapters."""
    items = (
        [*play.inventory(play.pool), *backs(play.pool)][:_MOST_LOOT] if play.state.stage == "between" else []
    )
    width, height = _LARGE_LOOT if len(items) <= _MOST_LARGE_LOOT else _SMALL_LOOT
    per_line, area = min(len(items), _SMALL_LOOT_PER_LINE) or 1, backdrop(play)
    lines = ceil(len(items) / per_line)
    left = area.x() + 404 - per_line * (width + 8) / 2
    top = area.center().y() + 14 - lines * (height + 6) / 2
    return [
        (held, QRectF(left + n % per_line * (width + 8), top + n // per_line * (height + 6), width, height))
        for n, held in enumerate(items)
    ]


def loot_buttons(play: SectorPlay, card: QRectF) -> list[QRectF]:
    """One for each crewmember, along the foot of an item in the pool."""
    step = (card.width() - 8) / len(play.crew)
    height = 40 if card.height() == _LARGE_LOOT[1] else 26
    return [
        QRectF(card.x() + 6 + step * n, card.bottom() - height - 6, step - 4, height)
        for n in range(len(play.crew))
    ]
